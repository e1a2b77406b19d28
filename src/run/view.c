#include "run/stages.h"

#include "base/scan.h"
#include "program/isa/targets.h"

bool view_schedule(const View *view, const Observer *observer, Schedule *schedule) {
    const Strategy *strategy = view->setup->strategy;
    SchedTask task = {.arena = view->arena,
                      .workspace = view->workspace,
                      .dag = view->strategy_dag,
                      .options = &view->options->sched,
                      .observer = observer,
                      .context = strategy->context};
    *schedule = (Schedule){.order = ARENA_NEW(view->arena, NodeId, view->dag->node_count)};
    return schedule->order && strategy->run(&task, schedule) && !view->arena->failed;
}

bool view_replay(const View *view, const Observer *observer) {
    Schedule schedule;
    return view->outcome->is_left_alone || view_schedule(view, observer, &schedule);
}

bool viewer_open(Viewer *viewer, uint32_t region, uint32_t setup, View *view) {
    if (!viewer->scratches)
        viewer->scratches = ARENA_NEW(&viewer->arena, Scratch, viewer->run->setup_count);
    if (!viewer->scratches ||
        !scratch_open(&viewer->scratches[setup], viewer->run, region, setup, view))
        return false;
    view->outcome = run_outcome(viewer->run, region, setup);
    return timing_of(view->arena, view->dag, view->outcome->order, &view->timing);
}

void viewer_close(Viewer *viewer) {
    for (uint32_t i = 0; viewer->scratches && i < viewer->run->setup_count; i++)
        scratch_close(&viewer->scratches[i]);
    arena_free(&viewer->arena);
}

SimTask region_sim_task(Arena *arena, const Options *options, const Region *region,
                        const NodeId *order, const Machine *machine) {
    return (SimTask){.machine = machine,
                     .function = region->function,
                     .instrs = region_instrs(arena, region, order),
                     .instr_count = region->node_count,
                     .iterations = options->iterations,
                     .without_quirks = !options->mca_quirks,
                     .has_call_latency = options->call_latency != ANY_NUMBER,
                     .call_latency = options->call_latency};
}

/* The assembler compresses instructions for the first CPU; another runs the long form. */
static bool is_compressed(const Isa *isa, const Instr *instr) {
    const char *opcodes = isa->target->compressed_opcodes;
    return opcodes && (instr->flags & IS_ASSEMBLY) &&
           starts_with_any(str_of(isa_opcode_name(isa, instr->opcode)), opcodes);
}

const Instr *first_unrunnable(const Machine *machine, const SimTask *task) {
    for (uint32_t i = 0; i < task->instr_count; i++) {
        const Instr *instr = task->instrs[i];
        if (!machine_runs(machine, instr) && !is_compressed(machine->isa, instr))
            return instr;
    }
    return NULL;
}
