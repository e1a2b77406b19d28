#include "schedule/timing/verify.h"

static bool verify_edges(const Dag *dag, NodeId id, const bool *placed, Diag *diag) {
    const SDepList *preds = &dag->nodes[id].preds;
    for (uint32_t i = 0; i < preds->count; i++) {
        const SDep *edge = &preds->items[i];
        if (edge_is_hard(edge) && !placed[edge->node])
            return diag_fail(diag, FAULT_INTERNAL,
                             "the order puts SU(%u) before SU(%u), against their %s edge", id,
                             edge->node, edge_kind_name((EdgeKind)edge->kind));
    }
    return true;
}

bool verify_order(Arena *scratch, const Dag *dag, const NodeId *order, Diag *diag) {
    bool *placed = ARENA_NEW(scratch, bool, dag->node_count);
    if (!placed)
        return diag_no_memory(diag);
    for (uint32_t position = 0; position < dag->node_count; position++) {
        NodeId id = order[position];
        if (id >= dag->node_count)
            return diag_fail(diag, FAULT_INTERNAL, "the order names SU(%u) in a region of %u", id,
                             dag->node_count);
        if (placed[id])
            return diag_fail(diag, FAULT_INTERNAL, "the order names SU(%u) twice", id);
        if (!verify_edges(dag, id, placed, diag))
            return false;
        placed[id] = true;
    }
    return true;
}
