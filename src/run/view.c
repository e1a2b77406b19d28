#include "run/stages.h"

static bool enter_function(Bench *bench, const Run *run, const Setup *setup, const Region *region) {
    const Machine *machine = setup->machines[function_number(setup, region)];
    if (bench->scope && bench->scope->function == region->function &&
        bench->scope->machine == machine)
        return true;
    arena_reset(&bench->function_arena);
    bench->scope = scope_open(&bench->function_arena, setup->program, region->function, machine,
                              run->options->dag);
    return bench->scope != NULL;
}

bool bench_open(Bench *bench, const Run *run, uint32_t region, uint32_t setup, View *view) {
    arena_reset(&bench->arena);
    *view = (View){.arena = &bench->arena,
                   .options = run->options,
                   .setup = &run->setups[setup],
                   .region = &run->setups[setup].regions[region]};
    if (!enter_function(bench, run, view->setup, view->region))
        return false;
    view->dag = view->strategy_dag = dag_build(view->arena, bench->scope, view->region);
    if (view->dag && view->setup->strategy->wants_plain_dag)
        view->strategy_dag = dag_build_plain(view->arena, bench->scope, view->region);
    return view->strategy_dag && !bench->function_arena.failed;
}

void bench_close(Bench *bench) {
    arena_free(&bench->function_arena);
    arena_free(&bench->arena);
}

bool view_schedule(const View *view, const Observer *observer, Schedule *schedule) {
    const Strategy *strategy = view->setup->strategy;
    SchedTask task = {.arena = view->arena,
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
    if (!viewer->benches)
        viewer->benches = ARENA_NEW(&viewer->arena, Bench, viewer->run->setup_count);
    if (!viewer->benches || !bench_open(&viewer->benches[setup], viewer->run, region, setup, view))
        return false;
    view->outcome = run_outcome(viewer->run, region, setup);
    return timing_of(view->arena, view->dag, view->outcome->order, &view->timing);
}

void viewer_close(Viewer *viewer) {
    for (uint32_t i = 0; viewer->benches && i < viewer->run->setup_count; i++)
        bench_close(&viewer->benches[i]);
    arena_free(&viewer->arena);
}

const Instr *const *region_instrs(Arena *arena, const Region *region, const NodeId *order) {
    const Instr **nodes = ARENA_NEW(arena, const Instr *, region->node_count);
    const Instr **instrs = order ? ARENA_NEW(arena, const Instr *, region->node_count) : nodes;
    if (!nodes || !instrs)
        return NULL;
    for (uint32_t i = region->first, node = 0; i < region->end; i++)
        if (!(region->function->instrs[i].flags & IS_DEBUG))
            nodes[node++] = &region->function->instrs[i];
    for (uint32_t i = 0; order && i < region->node_count; i++)
        instrs[i] = nodes[order[i]];
    return instrs;
}

SimTask region_sim_task(Arena *arena, const Options *options, const Region *region,
                        const NodeId *order, const Machine *machine) {
    return (SimTask){.machine = machine,
                     .function = region->function,
                     .instrs = region_instrs(arena, region, order),
                     .instr_count = region->node_count,
                     .iterations = options->iterations,
                     .detailed = true,
                     .without_quirks = !options->mca_quirks};
}
