/* targets/riscv/vector_masks.c: RISC-V has one register for masks, $v0. Making a mask while an
 * earlier one is still needed would cost a copy, so each producer waits for the users of the mask
 * before it. In LLVM: RISCVVectorMaskDAGMutation. */
#include "targets/riscv/riscv.h"

#include "schedule/dag/graph.h"

static bool uses_register(const Instr *instr, Reg reg) {
    for (uint32_t i = 0; i < instr->operand_count; i++)
        if (operand_is_use(&instr->operands[i]) && instr->operands[i].reg == reg)
            return true;
    return false;
}

static bool only_feeds_copy_to(const Dag *dag, const SUnit *node, Reg mask) {
    if (node->succs.count != 1 || edge_is_weak(&node->succs.items[0]))
        return false;
    const Instr *copy = dag->nodes[node->succs.items[0].node].instr;
    if (!copy || !(copy->flags & IS_COPY) || copy->explicit_count != 2)
        return false;
    const Operand *to = &copy->operands[0], *from = &copy->operands[1];
    return operand_is_def(to) && to->reg == mask && operand_is_use(from) &&
           reg_is_virtual(from->reg) && !(from->flags & OPERAND_SUBREGISTER);
}

void riscv_mutate_vector_masks(Graph *graph) {
    const Dag *dag = graph->dag;
    Reg mask = isa_find_register(graph->scope->machine->isa, str_of("v0"));
    VEC(NodeId) producers = {0};
    uint32_t oldest = 0; /* the producers before this one have had their user */
    NodeId last_user = NO_NODE;
    for (NodeId n = 0; n < dag->node_count; n++) {
        const Instr *instr = dag->nodes[n].instr;
        if (uses_register(instr, mask)) {
            if (!(instr->flags & IS_COPY) && producers.count - oldest >= 2)
                for (uint32_t i = oldest; i < producers.count; i++)
                    graph_hint(graph, n, producers.items[i], EDGE_ARTIFICIAL);
            oldest = min_u32(oldest + 1, producers.count);
            last_user = n;
        } else if (only_feeds_copy_to(dag, &dag->nodes[n], mask)) {
            VEC_PUSH(graph->arena, &producers, n);
            /* Groups of eight registers are too scarce to keep waiting. */
            if (last_user != NO_NODE && !(instr->flags & IS_LMUL8))
                graph_hint(graph, last_user, n, EDGE_ARTIFICIAL);
        }
    }
}
