/* run/unmodelled.c: instructions that the model has no class for, where no report would show them.
 *
 * Our own report says which regions it could not simulate. One that is skipped leaves no such
 * trace, and neither has llvm-mca's text a place for a region without figures. */
#include "run/stages.h"

#include "simulator/hooks.h"

/* One message for each opcode is enough. */
static bool check_instr(const SimTask *task, const Setup *setup, const Instr *instr,
                        uint64_t *warned, Diag *diag) {
    const Source *source = setup->program->source;
    bool is_like = setup->options->like == LIKE_LLVM_MCA;
    if (bits_has(warned, instr->opcode) || can_decode(task, instr) ||
        (!is_like && !is_left_out(task, instr)))
        return true;
    bits_add(warned, instr->opcode);
    if (is_like && !(task->options.skip & SKIP_UNMODELLED))
        return diag_error(diag, source, instr->text.text,
                          "%s has no figures for '%.*s'; -skip-unsupported-instructions=lack-sched "
                          "leaves it out",
                          task->machine->name, STR_ARG(instr->text));
    diag_warn(diag, source, instr->text.text, "%s has no figures for '%.*s', so it is skipped",
              task->machine->name, STR_ARG(instr->text));
    return true;
}

static bool check_setup(Arena *arena, const Setup *setup, Diag *diag) {
    const Program *program = setup->program;
    uint64_t *warned = ARENA_NEW(arena, uint64_t, bits_words(program->isa->opcode_count));
    for (const Region *region = setup->regions; region < setup->regions + setup->region_count;
         region++) {
        if (!region_is_selected(&setup->options->selection, program, region))
            continue;
        SimTask task = region_sim_task(arena, setup->options, region, NULL,
                                       setup->machines[function_number(setup, region)]);
        if (!warned || !task.instrs)
            return diag_no_memory(diag);
        for (uint32_t i = 0; i < task.instr_count; i++)
            for (uint32_t part = 0; part < instr_part_count(task.instrs[i]); part++)
                if (!check_instr(&task, setup, instr_part(task.instrs[i], part), warned, diag))
                    return false;
    }
    return true;
}

bool check_unmodelled(const Result *result, Diag *diag) {
    bool is_like = result->options.like == LIKE_LLVM_MCA;
    const Machine *machine = result->setups->machine;
    bool may_have_gaps =
        result->options.mca_quirks && machine->isa->target->simulation->has_incomplete_models;
    if (!is_like && !may_have_gaps && !(result->options.sim.skip & SKIP_UNMODELLED))
        return true;
    if (is_like && !machine->model->has_classes)
        return diag_fail(diag, FAULT_USAGE,
                         "LLVM has no scheduling model of %s; -mcpu=help lists "
                         "the CPUs",
                         machine->name);
    Arena arena = {0};
    bool is_fine = true;
    for (uint32_t i = 0; is_fine && i < result->setup_count; i += result->variant_count) {
        is_fine = check_setup(&arena, &result->setups[i], diag);
        arena_reset(&arena);
    }
    arena_free(&arena);
    return is_fine;
}
