#include "schedule/optimal/branch.h"

#include "schedule/timing/bound.h"
#include "schedule/timing/length.h"

enum {
    BUDGET = 20000, /* for all margins together; this is only a tie-break */
    MAX_NODES = 256,
};

static bool add_edge(Arena *arena, SUnit *nodes, NodeId from, NodeId to, uint32_t latency) {
    SDep edge = {.node = from, .latency = (uint16_t)latency, .kind = EDGE_BARRIER}, back = edge;
    edge.node = to;
    return VEC_PUSH(arena, &nodes[from].succs, edge) && VEC_PUSH(arena, &nodes[to].preds, back);
}

/* The cycles by which the branch follows a node. A model often gives no latency for the flags, and
 * the DAG then assumes 1 where llvm-mca assumes the instruction's; this takes the longer. */
static uint32_t branch_lag(const Dag *dag, const SUnit *node) {
    uint32_t lag = 0;
    for (uint32_t i = 0; i < node->succs.count; i++) {
        const SDep *edge = &node->succs.items[i];
        if (edge->node == dag->node_count && edge_is_hard(edge))
            lag = max_u32(lag, max_u32(edge->latency, edge->kind == EDGE_DATA ? node->latency : 0));
    }
    return lag;
}

/* Copies the DAG, and adds the branch, which keeps the exit's number, and the end. */
static bool extend(Arena *arena, const Dag *dag, uint32_t margin, Dag *extended) {
    NodeId branch = dag->node_count, end = branch + 1;
    SUnit *nodes = ARENA_NEW(arena, SUnit, end + 2);
    if (!nodes)
        return false;
    memcpy(nodes, dag->nodes, end * sizeof *nodes);
    nodes[branch].preds = nodes[branch].succs = (SDepList){0};
    for (NodeId id = 0; id < branch; id++) {
        /* A list with no spare room moves before it grows, which leaves the DAG's own alone. */
        nodes[id].succs.capacity = nodes[id].succs.count;
        if (!add_edge(arena, nodes, id, branch, branch_lag(dag, &dag->nodes[id])) ||
            !add_edge(arena, nodes, id, end, node_duration(&nodes[id]) + margin))
            return false;
    }
    *extended = (Dag){.model = dag->model, .node_count = end + 1, .nodes = nodes};
    return add_edge(arena, nodes, branch, end, node_duration(&nodes[branch]));
}

/* Tries for an end in cycle `length` + `margin`; sets `reached` if it rewrote the order. */
static bool try_margin(Arena *arena, const Dag *dag, Search *search, uint32_t length,
                       uint32_t margin, NodeId *order, bool *reached) {
    Dag extended;
    Bound bound;
    Window all;
    if (!extend(arena, dag, margin, &extended) || !bound_of(arena, &extended, &bound) ||
        !window_of_order(arena, &extended, order, &all))
        return false;
    uint32_t wanted = length + margin + node_duration(&extended.nodes[extended.node_count - 1]);
    search->length = wanted + 1;
    search->lower_bound = max_u32(bound.cycles, wanted);
    if (!search_window(search, all, order))
        return false;
    *reached = search->length <= wanted;
    return true;
}

bool hasten_branch(Arena *arena, const Dag *dag, const Allowance *allowance, uint32_t length,
                   NodeId *order) {
    uint32_t count = dag->node_count;
    if (count > MAX_NODES)
        return true;
    Dag extended;
    Timing timing;
    NodeId *longer = ARENA_NEW(arena, NodeId, count + 2);
    if (!longer || !extend(arena, dag, 0, &extended))
        return false;
    memcpy(longer, order, count * sizeof *order);
    longer[count] = count;
    longer[count + 1] = count + 1;
    Search search = {.allowance = allowance, .rules = ALL_RULES & ~RULE_PROBES, .budget = BUDGET};
    for (bool reached = true; reached;) {
        if (!timing_of(arena, &extended, longer, &timing))
            return false;
        uint32_t late = excess_u32(timing.issue[count + 1], length);
        reached = false;
        if (late && !try_margin(arena, dag, &search, length, late - 1, longer, &reached))
            return false;
    }
    memcpy(order, longer, count * sizeof *order);
    return true;
}
