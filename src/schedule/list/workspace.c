#include "schedule/list/workspace.h"

#include "schedule/dag/banks.h"
#include "schedule/dag/build.h"
#include "schedule/pressure/capacity.h"

Workspace *workspace_open(Arena *arena, const Program *program, const Function *function,
                          const Machine *machine, DagOptions options) {
    Workspace *workspace = ARENA_NEW(arena, Workspace, 1);
    if (!workspace || !scope_init(&workspace->scope, arena, program, function, machine, options))
        return NULL;
    workspace->reg_numbers = reg_numbers_for(arena, &workspace->scope);
    workspace->mutations = mutations_for(&workspace->scope);
    return arena->failed ? NULL : workspace;
}

Workspace *workspace_open_beside(const Workspace *other, const Machine *machine,
                                 DagOptions options) {
    Arena *arena = other->scope.arena;
    Workspace *workspace = ARENA_NEW(arena, Workspace, 1);
    if (!workspace || !scope_init_beside(&workspace->scope, &other->scope, machine, options))
        return NULL;
    workspace->reg_numbers = other->reg_numbers;
    workspace->mutations = mutations_for(&workspace->scope);
    return arena->failed ? NULL : workspace;
}

static const Dag *build_dag(Workspace *workspace, Arena *arena, const Region *region,
                            bool with_hints) {
    Graph graph;
    bool is_begun = dag_begin(&graph, arena, &workspace->scope, &workspace->reg_numbers, region);
    if (is_begun && with_hints)
        mutations_apply(&workspace->mutations, &graph);
    const Corrections *core = is_begun ? workspace->scope.corrections : NULL;
    if (core)
        mutate_latencies(&graph, core);
    if (core && core->banks)
        banks_find(&graph, core->banks);
    workspace->has_too_many_edges = graph.has_too_many_edges;
    return is_begun ? dag_finish(&graph) : NULL;
}

const Dag *workspace_build_dag(Workspace *workspace, Arena *arena, const Region *region) {
    return build_dag(workspace, arena, region, true);
}

const Dag *workspace_build_plain_dag(Workspace *workspace, Arena *arena, const Region *region) {
    return build_dag(workspace, arena, region, false);
}

const uint32_t *workspace_capacities(Workspace *workspace) {
    if (!workspace->capacities)
        workspace->capacities = pressure_capacities(&workspace->scope);
    return workspace->capacities;
}
