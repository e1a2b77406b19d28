/* run/acceptance.c: new code stands only if it is proved, and faster in the simulator.
 *
 * Both are done on the text as llvm-mc reads it again, so a slip in spelling it cannot get through.
 * A loop must be at least 1% faster in its steady state, and no slower over 16 iterations. The
 * regions of a block or of another loop stand or fall together, by the rules of run/profit.c. */
#include "run/pipelining.h"

#include "verify/loop.h"

enum {
    SHORT_RUN = 16,             /* iterations */
    INSTRUCTIONS_TO_RUN = 1500, /* to reach a steady state, and again to time it */
    MOST_ROUNDS = 5
};

typedef VEC(const Instr *) Path;

typedef struct {
    Pipeliner *pipeliner;
    const Program *old, *new;
    uint32_t *new_places; /* by instruction of the old, and for its end */
    Arena arena;
} Judge;

/* Places */

static uint32_t skip_walls(const Function *function, uint32_t at) {
    while (at < function->instr_count && (function->instrs[at].flags & IS_DEBUG) &&
           !function->instrs[at].pin)
        at++;
    return at;
}

static uint32_t skip_instrs(const Function *function, uint32_t at, uint32_t count) {
    for (; count && at < function->instr_count; count--)
        at = skip_walls(function, at + 1);
    return at;
}

/* False if the new text has not the instructions that it should. */
static bool find_places(const Judge *judge) {
    const Function *old = judge->old->functions, *new = judge->new->functions;
    Change *change = judge->pipeliner->changes.items,
           *end = change + judge->pipeliner->changes.count;
    uint32_t at = skip_walls(new, 0);
    for (uint32_t i = 0; i < old->instr_count; i++) {
        const CodeReplacement *replacement = change < end ? &change->replacement : NULL;
        judge->new_places[i] = at;
        if (replacement && replacement->first == i) {
            change->new_first = at;
            change++->new_end = at = skip_instrs(new, at, replacement_size(replacement));
            i = replacement->end - 1;
        } else if (skip_walls(old, i) == i) {
            if (at == new->instr_count || new->instrs[at].opcode != old->instrs[i].opcode)
                return false;
            at = skip_instrs(new, at, 1);
        }
    }
    judge->new_places[old->instr_count] = at;
    return at == new->instr_count;
}

/* The instructions of the first run of steps in one part. An epilogue's ends at its jump. */
static Span part_of(const Judge *judge, const Change *change, LoopPart part) {
    const CodeStep *steps = change->replacement.steps,
                   *end = steps + change->replacement.step_count;
    const CodeStep *first = steps, *last = NULL;
    while (first < end && (first->kind == STEP_LABEL || first->part < part))
        first++;
    for (last = first; last < end && (last->kind == STEP_LABEL || last->part == part);)
        if (last++->kind == STEP_JUMP)
            break;
    const Function *function = judge->new->functions;
    uint32_t start =
        skip_instrs(function, change->new_first, steps_size(steps, (uint32_t)(first - steps)));
    return (Span){start, skip_instrs(function, start, steps_size(first, (uint32_t)(last - first))),
                  NULL};
}

/* Timing */

/* A pinned instruction that the model lacks would cost the whole figure. */
static void extend(Judge *judge, Path *path, const Program *program, Span span) {
    const Function *function = program->functions;
    for (const Instr *instr = &function->instrs[span.first]; instr < &function->instrs[span.end];
         instr++)
        if (!(instr->flags & IS_DEBUG) &&
            machine_class(judge->pipeliner->scope.machine, function, instr))
            (void)VEC_PUSH(&judge->arena, path, instr);
}

static uint64_t cycles_of(Judge *judge, const Program *program, const Path *path,
                          uint32_t iterations) {
    SimTask task =
        sim_task_of(judge->pipeliner->options, program->functions, judge->pipeliner->scope.machine);
    task.instrs = path->items;
    task.instr_count = path->count;
    task.iterations = iterations;
    SimResult result = {0};
    judge->arena.failed |=
        path->count && !judge->arena.failed && !simulate(&judge->arena, &task, &result);
    return result.cycles;
}

static uint64_t cycles_of_span(Judge *judge, const Program *program, Span span,
                               uint32_t iterations) {
    Path path = {0};
    extend(judge, &path, program, span);
    return cycles_of(judge, program, &path, iterations);
}

/* Cycles a pass. The count of passes has many divisors, as a state may take a few to recur. */
static double steady_state(Judge *judge, const Program *program, Span span) {
    uint32_t fitting = INSTRUCTIONS_TO_RUN / (span.end - span.first);
    uint32_t passes = fitting >= 60 ? 60 : fitting >= 24 ? 24 : fitting >= 12 ? 12 : 6;
    return (double)(cycles_of_span(judge, program, span, 2 * passes) -
                    cycles_of_span(judge, program, span, passes)) /
           passes;
}

double pipeliner_time(Pipeliner *pipeliner, const Program *program, Span span, bool repeats) {
    Judge judge = {.pipeliner = pipeliner};
    double cycles = repeats ? steady_state(&judge, program, span)
                            : (double)cycles_of_span(&judge, program, span, 1);
    pipeliner->scratch.failed |= judge.arena.failed;
    arena_free(&judge.arena);
    return cycles;
}

static bool is_faster_loop(Judge *judge, const Change *change) {
    LoopOutcome *loop = change->loop;
    KernelShape shape = loop->pipeline.shape;
    Span written = {loop->first, loop->end, NULL}, kernel = part_of(judge, change, PART_KERNEL);
    const Pipeline *unpaired = loop->pipeline.unpaired;
    uint32_t each = pipeline_iterations(&loop->pipeline), iterations = (shape.stages - 1) * each;
    loop->interval = steady_state(judge, judge->new, kernel) / (shape.copies * each);
    if (unpaired && loop->interval >= ticks_in_cycles(unpaired->ticks))
        return false;
    Path path = {0};
    if (unpaired) {
        extend(judge, &path, judge->new, part_of(judge, change, PART_ODD));
        iterations++;
    }
    extend(judge, &path, judge->new, part_of(judge, change, PART_PROLOGUE));
    for (; iterations < SHORT_RUN; iterations += shape.copies * each)
        extend(judge, &path, judge->new, kernel);
    extend(judge, &path, judge->new, part_of(judge, change, PART_EPILOGUE));
    return loop->interval <= 0.99 * loop->written_interval &&
           cycles_of(judge, judge->new, &path, 1) <=
               cycles_of_span(judge, judge->old, written, iterations);
}

static bool is_faster_span(Judge *judge, Span old) {
    Span new = {judge->new_places[old.first], judge->new_places[old.end], NULL};
    if (new.end <= new.first) /* the new text was misread, which its proof reports */
        return false;
    double before = old.loop ? steady_state(judge, judge->old, old) : 0;
    double after = old.loop ? steady_state(judge, judge->new, new) : 0;
    if (old.loop && old.loop->has_one_path)
        return after <= 0.99 * before;
    return after <= before &&
           cycles_of_span(judge, judge->new, new, 1) < cycles_of_span(judge, judge->old, old, 1);
}

/* Judging */

static const char *prove(Judge *judge, const Change *change) {
    const Pipeliner *pipeliner = judge->pipeliner;
    LoopAnswer answer = {&pipeliner->scope,    &pipeliner->locations,
                         &change->replacement, live_after(pipeliner, change->replacement.end),
                         judge->new,           change->new_first,
                         change->new_end};
    return verify_loop(&judge->arena, &answer).offence;
}

static void refuse(Change *change, const char *offence) {
    change->is_refused = true;
    if (change->loop) {
        change->loop->verdict = offence ? LOOP_UNPROVED : LOOP_NO_FASTER;
        change->loop->offence = offence;
    }
}

/* Where pairs are no faster, the code that was found for single iterations has its turn. */
static bool unpair(Change *change) {
    LoopOutcome *loop = change->loop;
    if (!loop || !loop->pipeline.unpaired)
        return false;
    loop->pipeline = *loop->pipeline.unpaired;
    change->replacement = loop->pipeline.replacement;
    return change->replacement.step_count > 0;
}

/* Returns how many it has taken back. */
static uint32_t judge_changes(Judge *judge) {
    Change *changes = judge->pipeliner->changes.items;
    uint32_t count = judge->pipeliner->changes.count, kept = 0, refused = 0;
    bool has_places = judge->new && find_places(judge), is_faster = false;
    for (uint32_t i = 0; i < count && !judge->arena.failed; i++) {
        Change *change = &changes[i];
        arena_reset(&judge->arena);
        const char *offence = has_places ? prove(judge, change) : "the new text does not read back";
        bool shares_span =
            i && !change->loop && !change[-1].loop && change[-1].span.first == change->span.first;
        if (has_places && !shares_span)
            is_faster = change->loop ? !offence && is_faster_loop(judge, change)
                                     : is_faster_span(judge, change->span);
        if (is_faster && !offence)
            continue;
        refused++;
        if (!unpair(change) || offence)
            refuse(change, offence);
    }
    for (uint32_t i = 0; i < count; i++)
        if (!changes[i].is_refused)
            changes[kept++] = changes[i];
    judge->pipeliner->changes.count = kept;
    return refused;
}

/* NULL if the text does not read, or with an error if memory ran out. */
static LoadedProgram *read_with_changes(Pipeliner *pipeliner) {
    uint32_t count = pipeliner->changes.count;
    CodeReplacement *replacements = ARENA_NEW(&pipeliner->scratch, CodeReplacement, count);
    for (uint32_t i = 0; replacements && i < count; i++)
        replacements[i] = pipeliner->changes.items[i].replacement;
    Diag reading = {0};
    LoadedProgram *loaded =
        replacements ? program_replace(pipeliner->input, replacements, count, &reading) : NULL;
    if (!replacements || reading.fault == FAULT_MEMORY)
        diag_no_memory(pipeliner->diag);
    diag_clear(&reading);
    return loaded;
}

static bool hold_kernels(const Judge *judge, LoadedProgram *loaded) {
    const Pipeliner *pipeliner = judge->pipeliner;
    for (uint32_t i = 0; i < pipeliner->changes.count; i++) {
        const Change *change = &pipeliner->changes.items[i];
        Span kernel = change->loop ? part_of(judge, change, PART_KERNEL) : (Span){0};
        program_pin(loaded, kernel.first, kernel.end, PIN_PIPELINED);
        if (change->loop) {
            change->loop->new_first = change->new_first;
            change->loop->new_end = change->new_end;
        }
    }
    return program_cut_again(loaded, pipeliner->diag) &&
           shared_keep(pipeliner->run->result->shared, loaded->shared);
}

/* Taking one change back alters no other's proof, but may alter the time of those in its span. */
const LoadedProgram *changes_accept(Pipeliner *pipeliner) {
    const Program *old = pipeliner->input->program;
    Judge judge = {pipeliner, old,
                   .new_places = ARENA_NEW(&pipeliner->scratch, uint32_t,
                                           (size_t)old->functions->instr_count + 1)};
    const LoadedProgram *accepted = NULL;
    bool has_failed = !judge.new_places;
    for (uint32_t round = 1; pipeliner->changes.count && !accepted && !has_failed; round++) {
        LoadedProgram *loaded = round <= MOST_ROUNDS ? read_with_changes(pipeliner) : NULL;
        judge.new = loaded ? loaded->program : NULL;
        if (judge_changes(&judge) == 0 && loaded && !judge.arena.failed) {
            has_failed = !hold_kernels(&judge, loaded);
            accepted = loaded;
        }
        has_failed |= judge.arena.failed || pipeliner->diag->fault != FAULT_NONE;
        if (loaded)
            shared_release(loaded->shared);
    }
    arena_free(&judge.arena);
    return has_failed ? NULL : accepted ? accepted : pipeliner->input;
}
