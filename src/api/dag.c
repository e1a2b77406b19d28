#include "api/dag.h"

#include "report/explain/words.h"

/* The edges are made beforehand, so that a client's call for one needs no memory. */
typedef struct {
    const BbschedEdge *preds, *succs;
} NodeEdges;

struct BbschedDag {
    const Dag *dag;
    const NodeEdges *edges; /* by node */
};

BbschedEdge public_edge(Arena *arena, const Dag *dag, const SDep *edge) {
    const Terminal term = {.arena = arena};
    return (BbschedEdge){.node = edge->node,
                         .latency = edge->latency,
                         .kind = edge_kind_name(edge->kind),
                         .is_hint = !edge_is_hard(edge),
                         .reg = edge->reg ? words_register(&term, dag, edge->reg) : "",
                         .distance = edge->distance};
}

static const BbschedEdge *public_edges(Arena *arena, const Dag *dag, const SDepList *list) {
    BbschedEdge *edges = ARENA_NEW(arena, BbschedEdge, list->count);
    for (uint32_t i = 0; edges && i < list->count; i++)
        edges[i] = public_edge(arena, dag, &list->items[i]);
    return edges;
}

const BbschedDag *public_dag(Arena *arena, const Dag *dag) {
    BbschedDag *made = ARENA_NEW(arena, BbschedDag, 1);
    NodeEdges *edges = ARENA_NEW(arena, NodeEdges, dag->node_count + 1);
    if (!made || !edges)
        return NULL;
    for (NodeId node = 0; node <= dag->node_count; node++)
        edges[node] = (NodeEdges){public_edges(arena, dag, &dag->nodes[node].preds),
                                  public_edges(arena, dag, &dag->nodes[node].succs)};
    *made = (BbschedDag){dag, edges};
    return arena->failed ? NULL : made;
}

uint32_t bbsched_dag_size(const BbschedDag *dag) {
    return dag ? dag->dag->node_count : 0;
}

/* The node after the last stands for whatever follows the region. NULL if there is no such node. */
static const SUnit *find_node(const BbschedDag *dag, uint32_t node) {
    return dag && node <= dag->dag->node_count ? &dag->dag->nodes[node] : NULL;
}

BbschedNode bbsched_dag_node(const BbschedDag *dag, uint32_t node) {
    const SUnit *found = find_node(dag, node);
    if (!found)
        return (BbschedNode){.opcode = ""};
    const Isa *isa = dag->dag->scope->program->isa;
    return (BbschedNode){.opcode = found->instr ? isa_opcode_name(isa, found->instr->opcode) : "",
                         .latency = found->latency,
                         .micro_ops = found->micro_ops,
                         .depth = found->depth,
                         .height = found->height,
                         .pred_count = found->preds.count,
                         .succ_count = found->succs.count};
}

static const BbschedEdge no_edge = {.kind = "", .reg = ""};

BbschedEdge bbsched_dag_pred(const BbschedDag *dag, uint32_t node, uint32_t index) {
    const SUnit *found = find_node(dag, node);
    return found && index < found->preds.count ? dag->edges[node].preds[index] : no_edge;
}

BbschedEdge bbsched_dag_succ(const BbschedDag *dag, uint32_t node, uint32_t index) {
    const SUnit *found = find_node(dag, node);
    return found && index < found->succs.count ? dag->edges[node].succs[index] : no_edge;
}
