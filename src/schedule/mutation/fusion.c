/* schedule/mutation/fusion.c: keeping together two instructions that the CPU's decoder runs as one,
 * such as a compare and its branch. The target's table says which. In LLVM: MacroFusion. */
#include "machine/target/target.h"
#include "schedule/mutation/mutation.h"

/* An edge that only keeps a register from being overwritten says nothing about a pair. */
static bool binds(const SDep *edge) {
    return !edge_is_weak(edge) && edge->kind != EDGE_ANTI && edge->kind != EDGE_OUTPUT;
}

static bool has_cluster_edge(const SDepList *edges) {
    for (uint32_t i = 0; i < edges->count; i++)
        if (edges->items[i].kind == EDGE_CLUSTER)
            return true;
    return false;
}

static void drop_latency(SDepList *edges, NodeId other) {
    for (uint32_t i = 0; i < edges->count; i++)
        if (edges->items[i].node == other)
            edges->items[i].latency = 0;
}

/* Moves the neighbours of each to the far side of the other. */
static void close_gap(Graph *graph, NodeId first, NodeId second) {
    const SUnit *nodes = graph->dag->nodes;
    NodeId exit = graph->dag->node_count;
    for (uint32_t i = 0; i < nodes[first].succs.count && second != exit; i++) {
        SDep edge = nodes[first].succs.items[i];
        if (binds(&edge) && edge.node != exit)
            graph_hint(graph, second, edge.node, EDGE_ARTIFICIAL);
    }
    for (uint32_t i = 0; i < nodes[second].preds.count; i++) {
        SDep edge = nodes[second].preds.items[i];
        if (binds(&edge))
            graph_hint(graph, edge.node, first, EDGE_ARTIFICIAL);
    }
    for (NodeId n = 0; n < exit && second == exit; n++)
        if (!nodes[n].succs.count)
            graph_hint(graph, n, first, EDGE_ARTIFICIAL);
}

static bool fuse(Graph *graph, NodeId first_id, NodeId second_id) {
    SUnit *first = &graph->dag->nodes[first_id], *second = &graph->dag->nodes[second_id];
    if (has_cluster_edge(&first->preds) || has_cluster_edge(&first->succs) ||
        has_cluster_edge(&second->preds) || !graph_hint(graph, first_id, second_id, EDGE_CLUSTER))
        return false;
    first->cluster = second->cluster = graph->cluster_count++;
    drop_latency(&first->succs, second_id);
    drop_latency(&second->preds, first_id);
    close_gap(graph, first_id, second_id);
    return true;
}

/* Sets of rules have a bit for each row of the target's table. */
static uint64_t rules_ending_in(Mutations *mutations, const Scope *scope, const Instr *second) {
    size_t line = second->opcode % OPCODES_REMEMBERED;
    if (mutations->rules_by_opcode[line].opcode == second->opcode)
        return mutations->rules_by_opcode[line].rules;
    uint64_t rules = 0;
    for (uint64_t left = mutations->fusion_rules; left; left &= left - 1) {
        uint32_t row = lowest_one(left);
        if (opcode_in(scope->machine->isa, second, scope->target->fusions[row].second))
            rules |= UINT64_C(1) << row;
    }
    mutations->rules_by_opcode[line].opcode = second->opcode;
    return mutations->rules_by_opcode[line].rules = rules;
}

static bool any_rule_fits(uint64_t rules, const Pair *pair) {
    for (; rules; rules &= rules - 1) {
        const FusionRule *rule = &pair->scope->target->fusions[lowest_one(rules)];
        if (opcode_in(pair->scope->machine->isa, pair->first, rule->first) &&
            (!rule->provided || rule->provided(pair)))
            return true;
    }
    return false;
}

void mutate_fusion(Mutations *mutations, Graph *graph, NodeId first_to_try) {
    const SUnit *nodes = graph->dag->nodes;
    for (NodeId n = first_to_try; n <= graph->dag->node_count && nodes[n].instr; n++) {
        uint64_t rules =
            nodes[n].preds.count ? rules_ending_in(mutations, graph->scope, nodes[n].instr) : 0;
        for (uint32_t i = 0; rules && i < nodes[n].preds.count; i++) {
            SDep edge = nodes[n].preds.items[i];
            Pair pair = {graph->scope, nodes[edge.node].instr, nodes[n].instr};
            if (binds(&edge) && any_rule_fits(rules, &pair) && fuse(graph, edge.node, n))
                break;
        }
    }
}
