/* report/loops/facts.c: a loop's figures, and the reason if it is not taken. */
#include "report/loops/parts.h"

#include "simulator/assumption.h"

const char *loop_title(const Terminal *term, const Pipelining *pipelining,
                       const LoopOutcome *loop) {
    return block_title(term, pipelining->program, pipelining->program->functions, loop->block);
}

static const char *why_no_faster(const Terminal *term, const LoopOutcome *loop) {
    return term_format(term, "the simulator gives the new kernel %.2f cycles an iteration%s",
                       loop->interval,
                       loop->interval < loop->written_interval ? ", which gains too little" : "");
}

const char *loop_why_not(const Terminal *term, const Result *result, const LoopOutcome *loop) {
    const char *culprit = loop->culprit ? instr_brief(term, result->setups, loop->culprit) : "";
    switch (loop->verdict) {
    case LOOP_PIPELINED:
        return NULL;
    case LOOP_AT_BOUND:
        return loop_figures(&result->pipelining, loop).side != AT_BOUND
                   ? "by the pipeliner's own timing, it is at its bound already"
                   : "it is at its bound already";
    case LOOP_NO_GAIN:
        return "no faster kernel was found that fits the free registers";
    case LOOP_NO_FASTER:
        return why_no_faster(term, loop);
    case LOOP_UNPROVED:
        return term_format(term, "the new code could not be proved: %s", loop->offence);
    case LOOP_HAS_BLOCKS:
        return "the jump back spans more than one block";
    case LOOP_HAS_PINNED:
        return term_format(term, "'%s' is held in place (%s)", culprit, pin_words(loop->pin));
    case LOOP_HAS_WALL:
        return term_format(term, "a label or a directive stands before '%s'", culprit);
    case LOOP_HAS_MACRO:
        return term_format(term, "'%s' has no line of its own%s", culprit,
                           result->options.expands_macros ? "" : "; see -expand-macros");
    case LOOP_ODD_BRANCH:
        return term_format(term, "'%s' has no opposite, with which to leave it", culprit);
    case LOOP_UNTIMED:
        return term_format(term, "the model has no figures for '%s'", culprit);
    case LOOP_TOO_LONG:
        return term_format(term, "it has more than %d instructions", MOST_BODY_NODES);
    case LOOP_HAS_DEBUG_INFORMATION:
        return "new registers would make the places of its variables false; compile with -g1";
    default:
        return term_format(term, "code for %s is only %sreordered",
                           result->pipelining.program->isa->name,
                           result->pipelining.program->settings ? "renamed and " : "");
    }
}

const char *loop_resource(const Pipelining *pipelining, const LoopOutcome *loop) {
    ResourceId resource = loop->pipeline.bounds.resource;
    return resource == NO_RESOURCE ? "the issue width"
                                   : model_resource_name(pipelining->machine->model, resource);
}

static const char *interval_of(const Terminal *term, const LoopOutcome *loop,
                               const LoopFigures *figures) {
    static const char *const standings[] = {[ABOVE_BOUND] = "; not proved the least",
                                            [AT_BOUND] = ", at the bound for in-order issue",
                                            [BELOW_BOUND] =
                                                "; the simulator is not held to the bounds below"};
    const char *standing = figures->is_least ? ", proved the least" : standings[figures->side];
    if (loop->verdict != LOOP_PIPELINED)
        return term_format(term, "%.2f cycles an iteration as written%s", figures->interval,
                           standing);
    return term_format(term, "%.2f -> %.2f cycles an iteration%s", loop->written_interval,
                       figures->interval, standing);
}

static const char *code_of(const Terminal *term, const LoopFigures *figures) {
    KernelShape shape = figures->shape;
    return term_format(term, "%u -> %u instructions: %u stage%s, %u cop%s of the kernel",
                       figures->written_size, figures->size, shape.stages, plural(shape.stages),
                       shape.copies, shape.copies == 1 ? "y" : "ies");
}

static const char *pairs_of(const Terminal *term, const LoopOutcome *loop) {
    uint32_t saved = 2 * loop->pipeline.replacement.operations.count - loop->pipeline.row_count;
    return term_format(term,
                       "a pass holds two iterations, the second from SU(%u) on, with one test and "
                       "%u instruction%s fewer; the bounds count that",
                       loop->end - loop->first, saved, plural(saved));
}

static const char *recurrence_of(const Terminal *term, const Result *result,
                                 const LoopOutcome *loop, double cycles) {
    enum {
        MOST_NAMED = 4
    };
    const IntervalBounds *bounds = &loop->pipeline.bounds;
    const char *text = "";
    for (uint32_t i = 0; i < min_u32(bounds->recurrence_length, MOST_NAMED); i++) {
        const Instr *instr = loop_instr(&result->pipelining, loop, bounds->recurrence[i]);
        text = term_format(term, "%s%s'%s'", text, i ? " -> " : "",
                           instr_brief(term, result->setups, instr));
    }
    if (bounds->recurrence_length > MOST_NAMED)
        text = term_format(term, "%s and %u more", text, bounds->recurrence_length - MOST_NAMED);
    return bounds->recurrence_length ? term_format(term, "%.2f, set by %s", cycles, text) : "none";
}

bool loop_is_held_by_memory(const Pipelining *pipelining, const LoopOutcome *loop) {
    const IntervalBounds *bounds = &loop->pipeline.bounds;
    uint32_t length = bounds->recurrence_length;
    for (uint32_t i = 0; length > 1 && i < length; i++)
        if ((loop_instr(pipelining, loop, bounds->recurrence[i])->flags & IS_STORE) &&
            (loop_instr(pipelining, loop, bounds->recurrence[(i + 1) % length])->flags & IS_LOAD))
            return bounds->recurrence_ticks > bounds->resource_ticks;
    return false;
}

const char *loop_caution(const Terminal *term, const Result *result, const LoopOutcome *loop) {
    const Pipelining *pipelining = &result->pipelining;
    const Setup *setup = result_first_asked(result);
    uint32_t count = loop->end - loop->first;
    const Instr **instrs = ARENA_NEW(term->arena, const Instr *, count);
    if (!instrs)
        return NULL;
    for (uint32_t node = 0; node < count; node++) {
        instrs[node] = loop_instr(pipelining, loop, node);
        if (setup->bare && !machine_runs(setup->bare, instrs[node]))
            return term_format(term, "%s lacks '%s', so these figures are only guesses",
                               pipelining->machine->name, instr_brief(term, setup, instrs[node]));
    }
    return schedule_assumption(term->arena, pipelining->machine, pipelining->program->functions,
                               instrs, count);
}

uint32_t loop_facts(const Terminal *term, const Result *result, const LoopOutcome *loop,
                    Note facts[MOST_LOOP_FACTS]) {
    const Pipelining *pipelining = &result->pipelining;
    LoopFigures figures = loop_figures(pipelining, loop);
    uint32_t count = 0;
    if (loop->verdict != LOOP_PIPELINED)
        facts[count++] = (Note){"not taken", loop_why_not(term, result, loop)};
    if (!loop_was_tried(loop))
        return count;
    facts[count++] = (Note){"interval", interval_of(term, loop, &figures)};
    if (loop->verdict == LOOP_PIPELINED)
        facts[count++] = (Note){"code", code_of(term, &figures)};
    if (loop->pipeline.unpaired)
        facts[count++] = (Note){"pairs", pairs_of(term, loop)};
    facts[count++] =
        (Note){"resources", term_format(term, "%.2f, set by %s", figures.resource_bound,
                                        loop_resource(pipelining, loop))};
    facts[count++] =
        (Note){"recurrence", recurrence_of(term, result, loop, figures.recurrence_bound)};
    uint32_t splits =
        excess_u32(loop->pipeline.replacement.operations.count, loop->end - loop->first);
    if (loop->verdict == LOOP_PIPELINED && splits)
        facts[count++] = (Note){
            "write-backs",
            term_format(term, "%u split into an access and an addition; the bounds count both",
                        splits)};
    if (figures.side != BELOW_BOUND && loop_is_held_by_memory(pipelining, loop))
        facts[count++] = (Note){"memory", "a load in it waits for a store; if the two never "
                                          "overlap, see -restrict"};
    if (figures.side == ABOVE_BOUND && !result->options.assumes_abi &&
        model_is_in_order(pipelining->machine->model))
        facts[count++] = (Note){"registers", "only those that are provably dead were free; see "
                                             "-assume-abi"};
    if (result->options.pipelines && !loop->may_overlap)
        facts[count++] = (Note){"one stage", "a table or a branch of its function may not reach "
                                             "across more code"};
    const char *caution = loop_caution(term, result, loop);
    if (caution)
        facts[count++] = (Note){"caution", caution};
    return count;
}
