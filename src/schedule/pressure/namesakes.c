#include "schedule/pressure/namesakes.h"

#include "schedule/dag/region_regs.h"

NamesakeReaders *namesakes_find(Arena *arena, const Dag *dag) {
    const RegionRegs *regs = dag->regs;
    NamesakeReaders *readers = ARENA_NEW(arena, NamesakeReaders, regs->names.count);
    VEC(uint32_t) units = {0}; /* the registers that are no virtual register */
    for (uint32_t reg_index = 0; reg_index < regs->names.count; reg_index++)
        if (!reg_is_virtual(regs->names.items[reg_index]))
            VEC_PUSH(arena, &units, reg_index);
    for (NodeId node = 0; readers && units.count && node < dag->node_count; node++) {
        const Instr *instr = dag->nodes[node].instr;
        for (uint32_t i = 0; i < instr->operand_count; i++) {
            const Operand *operand = &instr->operands[i];
            if (operand->kind != OPERAND_REGISTER || reg_is_virtual(operand->reg) ||
                (operand->flags & (OPERAND_DEF | OPERAND_UNDEF)))
                continue;
            for (uint32_t u = 0; u < units.count; u++)
                if (regs->names.items[units.items[u]] == operand->reg)
                    VEC_PUSH(arena, &readers[units.items[u]], node);
        }
    }
    return arena->failed ? NULL : readers;
}

bool namesake_is_read_before(NamesakeReaders *readers, const bool *is_placed, NodeId node) {
    while (readers->count && is_placed[readers->items[0]]) {
        readers->items++;
        readers->count--;
    }
    return readers->count && readers->items[0] < node;
}
