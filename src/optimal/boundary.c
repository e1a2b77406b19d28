#include "optimal/boundary.h"

#include "dag/latency.h"
#include "timing/bound.h"
#include "timing/length.h"

enum {
    BUDGET = 20000, /* for all margins together; this is only a tie-break */
    MAX_NODES = 256,
};

static bool add_edge(Arena *arena, Node *nodes, NodeId from, NodeId to, uint32_t latency) {
    Edge edge = {.node = from, .latency = (uint16_t)latency, .kind = EDGE_BARRIER}, back = edge;
    edge.node = to;
    return VEC_PUSH(arena, &nodes[from].succs, edge) && VEC_PUSH(arena, &nodes[to].preds, back);
}

/* The branch keeps the number of the exit, so that the edges to the exit are now its own. */
static bool extend(Arena *arena, const Dag *dag, uint32_t margin, Dag *extended) {
    NodeId branch = dag->node_count, end = branch + 1;
    Node *nodes = ARENA_NEW(arena, Node, end + 2);
    if (!nodes)
        return false;
    memcpy(nodes, dag->nodes, branch * sizeof *nodes);
    nodes[branch] = node_describe(dag->scope, dag->nodes[branch].instr);
    nodes[branch].preds = dag->nodes[branch].preds;
    /* The lists are still the DAG's, and must be copied before they grow. */
    for (NodeId id = 0; id <= branch; id++) {
        EdgeList *list = id == branch ? &nodes[id].preds : &nodes[id].succs;
        list->items = arena_copy(arena, list->items, list->count * sizeof(Edge));
        list->capacity = list->count;
        if (!list->items)
            return false;
    }
    for (NodeId id = 0; id < branch; id++)
        if (!add_edge(arena, nodes, id, branch, 0) ||
            !add_edge(arena, nodes, id, end, node_duration(&nodes[id]) + margin))
            return false;
    *extended = (Dag){.model = dag->model, .node_count = end + 1, .nodes = nodes};
    return add_edge(arena, nodes, branch, end, node_duration(&nodes[branch]));
}

/* Tries for an end in cycle `length` + `margin`; sets `reached` if it rewrote the order. */
static bool try_margin(Arena *arena, const Dag *dag, Search *search, uint32_t length,
                       uint32_t margin, NodeId *order, bool *reached) {
    Dag extended;
    Bound bound;
    Stretch all;
    if (!extend(arena, dag, margin, &extended) || !bound_of(arena, &extended, &bound) ||
        !stretch_of_order(arena, &extended, order, &all))
        return false;
    uint32_t wanted = length + margin + node_duration(&extended.nodes[extended.node_count - 1]);
    search->length = wanted + 1;
    search->lower_bound = max_u32(bound.cycles, wanted);
    if (!search_stretch(search, all, order))
        return false;
    *reached = search->length <= wanted;
    return true;
}

bool hasten_boundary(Arena *arena, const Dag *dag, const Allowance *allowance, uint32_t length,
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
