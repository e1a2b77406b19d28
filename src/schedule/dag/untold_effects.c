#include "schedule/dag/untold_effects.h"

bool has_untold_effect(const Isa *isa, const Instr *instr) {
    if (instr->opcode < isa->opcode_count - isa->unlisted_count ||
        (instr->flags & (IS_LOAD | IS_STORE | HAS_SIDE_EFFECTS)))
        return false;
    for (uint32_t i = 0; i < instr->operand_count; i++)
        if (operand_is_def(&instr->operands[i]))
            return false;
    return instr->operand_count > 0;
}

void add_untold_effect_edges(UntoldEffects *untold, NodeId node) {
    const Dag *dag = untold->graph->dag;
    if (untold->next != NO_NODE)
        graph_depend(untold->graph, node, untold->next, EDGE_BARRIER, 0, 0);
    if (!has_untold_effect(dag->scope->program->isa, dag->nodes[node].instr))
        return;
    for (NodeId later = node + 1; later < min_u32(untold->next, dag->node_count); later++)
        graph_depend(untold->graph, node, later, EDGE_BARRIER, 0, 0);
    untold->next = node;
}
