#include "hint/hint.h"

#include "target/target.h"

static void apply(Graph *graph, HintKind kind) {
    switch (kind) {
    case HINT_COPIES:
        hint_copies(graph);
        break;
    case HINT_LOAD_CLUSTERS:
        hint_clusters(graph, IS_LOAD);
        break;
    case HINT_STORE_CLUSTERS:
        hint_clusters(graph, IS_STORE);
        break;
    case HINT_FUSION:
        hint_fusion(graph, 0);
        break;
    case HINT_BRANCH_FUSION:
        hint_fusion(graph, graph->dag->node_count);
        break;
    case HINT_VECTOR_MASKS:
        hint_vector_masks(graph);
        break;
    case HINTS_END:
        break;
    }
}

void add_hints(Graph *graph) {
    const Scope *scope = graph->scope;
    const Hint *hints = scope->target->hints[scope->options.pass];
    for (unsigned i = 0; hints[i].kind != HINTS_END && !graph->arena->failed; i++)
        if (scope->hints >> i & 1)
            apply(graph, hints[i].kind);
}
