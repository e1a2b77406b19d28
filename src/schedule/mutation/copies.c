/* schedule/mutation/copies.c: orders in which a COPY's two registers are never live at once.
 *
 *     %next = ADD %i, 1
 *     STORE %i               if this goes before the ADD, %next and %i can share a register,
 *     %i = COPY %next        and the allocator deletes the copy
 *
 * One register must be local: it lives and dies within the region. Weak edges then fit its life
 * into the gap before the other's next def. In LLVM: CopyConstrain. */
#include "program/liveness.h"
#include "schedule/mutation/mutation.h"

/* The edges of `node` in one direction, of one kind and register, that are to be redirected. */
typedef struct {
    NodeId node;
    EdgeKind kind;
    Reg reg;
    NodeId before; /* their other ends should all come before this node */
} Constraint;

static bool is_local(const Graph *graph, Reg reg) {
    const Region *region = graph->dag->region;
    Mentions all = graph->scope->liveness->mentions[virtual_index(reg)];
    return all.count && !all.items[0].reads && all.items[0].instr >= region->first &&
           all.items[all.count - 1].instr < region->end;
}

/* The global register's first def after `start`, if its old value ends in between. */
static NodeId find_redefinition(const Graph *graph, Reg global, uint32_t start) {
    Mentions later =
        liveness_mentions(graph->scope->liveness, global, start, graph->dag->region->end);
    for (uint32_t i = 0; i < later.count; i++) {
        const Mention *mention = &later.items[i];
        if (mention->writes)
            return mention->reads || mention->instr == start
                       ? NO_NODE
                       : dag_node_at(graph->dag, mention->instr);
    }
    return NO_NODE;
}

static NodeId last_def(const Graph *graph, Mentions mentions) {
    uint32_t i = mentions.count - 1;
    while (!mentions.items[i].writes)
        i--;
    return dag_node_at(graph->dag, mentions.items[i].instr);
}

/* Adds the weak edges, or only checks that none would close a cycle. */
static bool constrain(Graph *graph, const Constraint *constraint, bool only_check) {
    const SUnit *node = &graph->dag->nodes[constraint->node];
    const SDepList *edges = constraint->kind == EDGE_DATA ? &node->succs : &node->preds;
    for (uint32_t i = 0; i < edges->count; i++) {
        SDep edge = edges->items[i];
        if (edge.kind != constraint->kind || edge.reg != constraint->reg)
            continue;
        if (!only_check)
            graph_hint(graph, edge.node, constraint->before, EDGE_WEAK);
        else if (graph_has_path(graph, constraint->before, edge.node))
            return false;
    }
    return true;
}

static void constrain_copy(Graph *graph, Reg local, Reg global) {
    Mentions life = graph->scope->liveness->mentions[virtual_index(local)];
    NodeId redefinition = find_redefinition(graph, global, life.items[0].instr);
    if (redefinition == NO_NODE)
        return;
    NodeId birth = dag_node_at(graph->dag, life.items[0].instr);
    Constraint local_ends = {last_def(graph, life), EDGE_DATA, local, redefinition};
    Constraint global_ends = {redefinition, EDGE_ANTI, global, birth};
    if (constrain(graph, &local_ends, true) && constrain(graph, &global_ends, true)) {
        constrain(graph, &local_ends, false);
        constrain(graph, &global_ends, false);
    }
}

static bool is_live_virtual_copy(const Graph *graph, const Instr *instr) {
    if (!(instr->flags & IS_COPY) || (instr->flags & IS_BUNDLE) || instr->explicit_count != 2)
        return false;
    const Operand *to = &instr->operands[0], *from = &instr->operands[1];
    const Region *region = graph->dag->region;
    uint32_t next = (uint32_t)(instr - region->function->instrs) + 1;
    return operand_is_def(to) && operand_reads(from) && reg_is_virtual(to->reg) &&
           reg_is_virtual(from->reg) &&
           liveness_of_virtual(graph->scope->liveness, to->reg, region->block, next);
}

void mutate_copies(Graph *graph) {
    for (NodeId n = 0; n < graph->dag->node_count; n++) {
        const Instr *instr = graph->dag->nodes[n].instr;
        if (!is_live_virtual_copy(graph, instr))
            continue;
        Reg to = instr->operands[0].reg, from = instr->operands[1].reg;
        if (is_local(graph, from))
            constrain_copy(graph, from, to);
        else if (is_local(graph, to))
            constrain_copy(graph, to, from);
    }
}
