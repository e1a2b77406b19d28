#include "machine/target/formula.h"

#include "machine/target/target.h"

Sum sum_with_constant(const Operand *base, const Operand *constant, int64_t factor) {
    if (constant->kind == OPERAND_IMMEDIATE && constant->value == (int32_t)constant->value)
        return (Sum){SUM_EXACT, .base = base, .offset = constant->value * factor};
    if ((constant->kind == OPERAND_SYMBOL || constant->kind == OPERAND_GLOBAL) && factor > 0)
        return (Sum){SUM_EXACT, .base = base, .symbol = constant};
    return sum_near(base);
}

Formula formula_of(const Isa *isa, const Instr *instr) {
    Formula formula = {.size = instr->access_count == 1 ? instr->accesses->size : UNKNOWN_SIZE};
    const SchedHooks *target = isa->target->scheduling;
    if (instr->opcode == UNKNOWN_OPCODE || !instr->explicit_count ||
        instr->explicit_count < isa->opcodes[instr->opcode].operands.count)
        return formula;
    if ((instr->flags & IS_COPY) && instr->explicit_count == 2)
        formula.value = sum_with_index(&instr->operands[1], NULL, 0);
    else if (target->formula)
        target->formula(isa, instr, &formula);
    if (formula.value.kind != SUM_UNKNOWN && !formula.result && operand_is_def(instr->operands) &&
        !(instr->operands->flags & OPERAND_SUBREGISTER))
        formula.result = instr->operands->reg;
    return formula;
}
