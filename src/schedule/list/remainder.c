#include "schedule/list/remainder.h"

bool remainder_init(SchedRemainder *remainder, Arena *arena, const Dag *dag) {
    const Model *model = dag->model;
    uint64_t *counts = remainder->counts = ARENA_NEW(arena, uint64_t, model->resource_count);
    if (!counts)
        return false;
    for (const SUnit *node = dag->nodes; node < dag->nodes + dag->node_count; node++) {
        counts[NO_RESOURCE] += scaled_micro_ops(model, node);
        for (uint32_t i = 0; i < node->use_count; i++)
            counts[node->uses[i].resource] += scaled_use(model, &node->uses[i]);
    }
    return true;
}
