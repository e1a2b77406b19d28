#include "run/stages.h"

static bool enter_function(Bench *bench, const Run *run, const Setup *setup, const Region *region) {
    const Machine *machine = setup->machines[function_number(setup, region)];
    if (bench->scope && bench->scope->function == region->function &&
        bench->scope->machine == machine)
        return true;
    arena_reset(&bench->function_arena);
    bench->scope = scope_open(&bench->function_arena, setup->program, region->function, machine,
                              run->dag_options);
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
