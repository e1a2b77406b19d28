#include "dag/dag.h"

#include "dag/access_order.h"
#include "dag/holders.h"
#include "dag/latency.h"
#include "dag/memory.h"
#include "dag/registers.h"
#include "hint/hint.h"

static Dag *make_nodes(Arena *arena, Scope *scope, const Region *region) {
    Dag *dag = ARENA_NEW(arena, Dag, 1);
    Node *nodes = ARENA_NEW(arena, Node, region->node_count + 1);
    if (arena->failed)
        return NULL;
    *dag = (Dag){.scope = scope, .region = region, .model = scope->machine->model, .nodes = nodes};
    for (uint32_t i = region->first; i < region->end; i++)
        if (!(region->function->instrs[i].flags & IS_DEBUG))
            nodes[dag->node_count++] = node_describe(scope, &region->function->instrs[i]);
    const Instr *boundary = region_boundary(region);
    nodes[dag->node_count] =
        boundary ? node_describe(scope, boundary) : (Node){.cluster = NO_CLUSTER};
    dag->holders = holders_find(arena, scope, dag);
    return dag->holders ? dag : NULL;
}

static void add_dependences(Graph *graph) {
    Exposure *exposure = exposure_open(graph);
    MemoryState *memory = memory_open(graph);
    AccessOrder order = access_order_open(graph);
    for (NodeId node = graph->dag->node_count; node-- > 0 && !graph->arena->failed;) {
        add_register_edges(graph, exposure, node);
        add_memory_edges(memory, node);
        add_access_order_edges(&order, node);
    }
}

/* Predecessors are released in list order, so this makes the critical one the first candidate. */
static void put_deepest_pred_first(const Dag *dag, EdgeList *preds) {
    uint32_t deepest = 0, data_count = 0;
    for (uint32_t i = 0; i < preds->count; i++) {
        if (preds->items[i].kind != EDGE_DATA)
            continue;
        data_count++;
        if (dag->nodes[preds->items[i].node].depth > dag->nodes[preds->items[deepest].node].depth)
            deepest = i;
    }
    if (data_count >= 2) {
        Edge first = preds->items[0];
        preds->items[0] = preds->items[deepest];
        preds->items[deepest] = first;
    }
}

static const Dag *build(Arena *arena, Scope *scope, const Region *region, bool with_hints) {
    Graph graph = {.arena = arena, .scope = scope, .dag = make_nodes(arena, scope, region)};
    if (!graph.dag)
        return NULL;
    add_dependences(&graph);
    if (with_hints && !arena->failed)
        add_hints(&graph);
    if (arena->failed || scope->arena->failed)
        return NULL;
    graph_measure(&graph);
    for (NodeId node = 0; node <= graph.dag->node_count; node++)
        put_deepest_pred_first(graph.dag, &graph.dag->nodes[node].preds);
    return graph.dag;
}

const Dag *dag_build(Arena *arena, Scope *scope, const Region *region) {
    return build(arena, scope, region, true);
}

const Dag *dag_build_plain(Arena *arena, Scope *scope, const Region *region) {
    return build(arena, scope, region, false);
}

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
