#include "api/dag.h"

#include "report/explain/words.h"

struct BbschedDag {
    const Dag *dag;
    const char ***registers[2]; /* of preds and of succs: by node, then by edge */
};

enum {
    PREDS,
    SUCCS
};

static const SDepList *edges_of(const SUnit *node, int direction) {
    return direction == PREDS ? &node->preds : &node->succs;
}

static const char **name_registers(Arena *arena, const Dag *dag, const SDepList *edges) {
    const char **names = ARENA_NEW(arena, const char *, edges->count);
    for (uint32_t i = 0; names && i < edges->count; i++) {
        Reg reg = edges->items[i].reg;
        names[i] = reg ? words_register(&(Terminal){.arena = arena}, dag, reg) : "";
    }
    return names;
}

const BbschedDag *public_dag(Arena *arena, const Dag *dag) {
    BbschedDag *made = ARENA_NEW(arena, BbschedDag, 1);
    if (!made)
        return NULL;
    made->dag = dag;
    for (int direction = PREDS; direction <= SUCCS; direction++) {
        const char ***names = ARENA_NEW(arena, const char **, dag->node_count + 1);
        for (NodeId node = 0; names && node <= dag->node_count; node++)
            names[node] = name_registers(arena, dag, edges_of(&dag->nodes[node], direction));
        made->registers[direction] = names;
    }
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

static BbschedEdge find_edge(const BbschedDag *dag, uint32_t node, int direction, uint32_t index) {
    const SUnit *found = find_node(dag, node);
    if (!found || index >= edges_of(found, direction)->count)
        return (BbschedEdge){.kind = "", .reg = ""};
    const SDep *edge = &edges_of(found, direction)->items[index];
    return (BbschedEdge){.node = edge->node,
                         .latency = edge->latency,
                         .kind = edge_kind_name(edge->kind),
                         .is_hint = !edge_is_hard(edge),
                         .reg = dag->registers[direction][node][index],
                         .distance = edge->distance};
}

BbschedEdge bbsched_dag_pred(const BbschedDag *dag, uint32_t node, uint32_t index) {
    return find_edge(dag, node, PREDS, index);
}

BbschedEdge bbsched_dag_succ(const BbschedDag *dag, uint32_t node, uint32_t index) {
    return find_edge(dag, node, SUCCS, index);
}
