#include "schedule/dag/dag.h"

NodeId dag_node_at(const Dag *dag, uint32_t instr) {
    const Instr *wanted = &dag->region->function->instrs[instr];
    NodeId low = 0, high = dag->node_count;
    while (low < high) {
        NodeId middle = (low + high) / 2;
        if (dag->nodes[middle].instr < wanted)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const char *dag_adjustment(const Dag *dag, NodeId from, NodeId to, const SDep *edge) {
    const Adjustment *all = dag->adjustments.items;
    uint32_t low = 0;
    for (uint32_t high = dag->adjustments.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (all[middle].from < from)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < dag->adjustments.count && all[low].from == from; low++)
        if (all[low].edge.node == to && all[low].edge.kind == edge->kind &&
            all[low].edge.reg == edge->reg)
            return all[low].reason;
    return NULL;
}

const char *edge_kind_name(EdgeKind kind) {
    static const char *const names[] = {"data",    "anti",       "output", "memory",
                                        "barrier", "artificial", "weak",   "cluster"};
    return names[kind];
}

static bool precedes_next(const Dag *dag, NodeId node) {
    const SDepList *succs = &dag->nodes[node].succs;
    for (uint32_t i = 0; i < succs->count; i++)
        if (succs->items[i].node == node + 1 && edge_is_hard(&succs->items[i]))
            return true;
    return false;
}

bool dag_has_one_order(const Dag *dag) {
    for (NodeId node = 0; node + 1 < dag->node_count; node++)
        if (!precedes_next(dag, node))
            return false;
    return true;
}
