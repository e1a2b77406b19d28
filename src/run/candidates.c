/* run/candidates.c: the loops and regions whose text may be replaced as a whole. */
#include "run/pipelining.h"

#include "base/scan.h"
#include "program/isa/targets.h"

static bool refuse(LoopOutcome *loop, LoopVerdict verdict, const Instr *culprit) {
    loop->verdict = verdict;
    loop->culprit = culprit;
    return false;
}

/* Each must have a line to itself, with nothing between them but comments. */
static bool has_plain_lines(const Pipeliner *pipeliner, uint32_t first, uint32_t end,
                            LoopOutcome *loop) {
    const Program *program = pipeliner->input->program;
    const Function *function = program->functions;
    bool expands = pipeliner->options->expands_macros;
    if (!program->settings)
        return refuse(loop, LOOP_NO_TARGET, NULL);
    if (program->locates_variables)
        return refuse(loop, LOOP_HAS_DEBUG_INFORMATION, NULL);
    if (end - first > MOST_BODY_NODES)
        return refuse(loop, LOOP_TOO_LONG, NULL);
    for (uint32_t i = first; i < end; i++) {
        const Instr *instr = &function->instrs[i];
        if (i > first && program->settings[i].follows_wall)
            return refuse(loop, LOOP_HAS_WALL, instr + ((instr->flags & IS_DEBUG) != 0));
        loop->pin = program->settings[i].hidden_pin;
        if (loop->pin)
            return refuse(loop, LOOP_HAS_PINNED, instr);
        if (program->settings[i].is_in_call[expands])
            return refuse(loop, LOOP_HAS_MACRO, instr);
        if (!machine_class(pipeliner->scope.machine, function, instr))
            return refuse(loop, LOOP_UNTIMED, instr);
    }
    return true;
}

static bool may_move_in_loop(const Pipeliner *pipeliner, const Instr *instr) {
    const Program *program = pipeliner->input->program;
    return program->settings && instr_sets_mode(pipeliner->locations.hooks, program->isa, instr);
}

bool loop_is_candidate(const Pipeliner *pipeliner, const LoopBody *body, LoopOutcome *loop) {
    const Program *program = pipeliner->input->program;
    const Instr *instrs = program->functions->instrs;
    uint32_t branch = body->end - 1;
    if (program->settings && !pipeliner->locations.hooks->invert)
        return refuse(loop, LOOP_NO_TARGET, NULL);
    for (uint32_t i = body->first; i < branch; i++)
        if (instrs[i].flags & (IS_TERMINATOR | IS_RETURN))
            return refuse(loop, LOOP_HAS_BLOCKS, &instrs[i]);
    for (uint32_t i = body->first; i < branch; i++) {
        loop->pin = why_pinned(program->isa, &instrs[i], &instrs[i + 1]);
        if (loop->pin && (instrs[i].pin || !(instrs[i].flags & IS_DEBUG)) &&
            !may_move_in_loop(pipeliner, &instrs[i]))
            return refuse(loop, LOOP_HAS_PINNED, &instrs[i]);
    }
    if (!has_plain_lines(pipeliner, body->first, body->end, loop))
        return false;
    const InstrSetting *setting = &program->settings[branch];
    if (setting->target != body->first)
        return refuse(loop, LOOP_HAS_BLOCKS, &instrs[branch]);
    if (!pipeliner->locations.hooks->invert(word_at(setting->printed.text)))
        return refuse(loop, LOOP_ODD_BRANCH, &instrs[branch]);
    return true;
}

uint32_t stretch_end(const Pipeliner *pipeliner, const Region *region, uint32_t first) {
    const Program *program = pipeliner->input->program;
    uint32_t end = first;
    while (
        program->settings && end < region->end && !program->settings[end].keeps_text &&
        machine_class(pipeliner->scope.machine, region->function, &region->function->instrs[end]))
        end++;
    return end;
}

bool stretch_is_candidate(const Pipeliner *pipeliner, uint32_t first, uint32_t end) {
    return end - first > 2 && has_plain_lines(pipeliner, first, end, &(LoopOutcome){0});
}
