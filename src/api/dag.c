#include "api/dag.h"

#include "report/explain/words.h"

typedef struct {
    BbschedNode node;
    const BbschedEdge *preds, *succs;
} PublicNode;

/* A copy of the DAG, so that it may outlast the memory that the scheduler works in. */
struct BbschedDag {
    uint32_t node_count;
    const PublicNode *nodes; /* the node after the last stands for whatever follows the region */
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

static BbschedNode public_node(const Isa *isa, const SUnit *node) {
    return (BbschedNode){.opcode = node->instr ? isa_opcode_name(isa, node->instr->opcode) : "",
                         .latency = node->latency,
                         .micro_ops = node->micro_ops,
                         .depth = node->depth,
                         .height = node->height,
                         .pred_count = node->preds.count,
                         .succ_count = node->succs.count};
}

const BbschedDag *public_dag(Arena *arena, const Dag *dag) {
    BbschedDag *made = ARENA_NEW(arena, BbschedDag, 1);
    PublicNode *nodes = ARENA_NEW(arena, PublicNode, dag->node_count + 1);
    if (!made || !nodes)
        return NULL;
    for (NodeId id = 0; id <= dag->node_count; id++) {
        const SUnit *node = &dag->nodes[id];
        nodes[id] = (PublicNode){public_node(dag->scope->program->isa, node),
                                 public_edges(arena, dag, &node->preds),
                                 public_edges(arena, dag, &node->succs)};
    }
    *made = (BbschedDag){dag->node_count, nodes};
    return arena->failed ? NULL : made;
}

uint32_t bbsched_dag_size(const BbschedDag *dag) {
    return dag ? dag->node_count : 0;
}

BbschedNode bbsched_dag_node(const BbschedDag *dag, uint32_t node) {
    return dag && node <= dag->node_count ? dag->nodes[node].node : (BbschedNode){.opcode = ""};
}

static const BbschedEdge no_edge = {.kind = "", .reg = ""};

BbschedEdge bbsched_dag_pred(const BbschedDag *dag, uint32_t node, uint32_t index) {
    return index < bbsched_dag_node(dag, node).pred_count ? dag->nodes[node].preds[index] : no_edge;
}

BbschedEdge bbsched_dag_succ(const BbschedDag *dag, uint32_t node, uint32_t index) {
    return index < bbsched_dag_node(dag, node).succ_count ? dag->nodes[node].succs[index] : no_edge;
}
