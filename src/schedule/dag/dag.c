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

const char *edge_kind_name(EdgeKind kind) {
    static const char *const names[] = {"data",    "anti",       "output", "memory",
                                        "barrier", "artificial", "weak",   "cluster"};
    return names[kind];
}
