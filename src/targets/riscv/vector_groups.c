/* targets/riscv/vector_groups.c: the registers that an operand of vector assembly stands for.
 *
 *     vsetvli t0, a0, e32, m2
 *     vwadd.vv v8, v4, v6       writes v8 to v11, and reads v4, v5 and v6, v7
 *
 * The text names only the first of each group, and llvm-mca follows only that one. The compiler's
 * pseudo-instruction for this vector type, Instr.timed_as, declares the whole groups. */
#include "targets/riscv/riscv.h"

/* Moves `*operand` back to the previous one that the opcode declares as vector registers, and
 * returns its class. NULL if there is none from `first` on. A mask in v0 has another class. */
static const RegisterClass *previous_vector(const Isa *isa, const Opcode *opcode, uint32_t first,
                                            uint32_t *operand) {
    while (*operand > first) {
        uint16_t class = isa_ids(isa, opcode->operands)[--*operand];
        if (class != NO_CLASS && str_starts(str_of(isa_name(isa, isa->classes[class].name)), "vr"))
            return &isa->classes[class];
    }
    return NULL;
}

static uint16_t first_unit(const Isa *isa, Reg reg) {
    return isa_ids(isa, isa->registers[reg].units)[0];
}

/* A register at which no group of the class starts stays as it is. */
static void widen(const Isa *isa, const RegisterClass *groups, Operand *operand) {
    if (operand->kind != OPERAND_REGISTER || !reg_is_physical(operand->reg))
        return;
    for (uint32_t i = 0; i < groups->members.count; i++) {
        Reg group = isa_ids(isa, groups->members)[i];
        if (first_unit(isa, group) == first_unit(isa, operand->reg))
            operand->reg = group;
    }
}

/* The pseudo may have one more input, the old value of its result. That comes first, so the inputs
 * are paired from the last. */
void riscv_widen_vector_groups(const Isa *isa, const Instr *instr, Operand *operands) {
    const Opcode *real = &isa->opcodes[instr->opcode], *pseudo = &isa->opcodes[instr->timed_as];
    uint32_t ours = real->operands.count, theirs = pseudo->operands.count;
    while (previous_vector(isa, real, real->def_count, &ours)) {
        const RegisterClass *groups = previous_vector(isa, pseudo, pseudo->def_count, &theirs);
        if (groups)
            widen(isa, groups, &operands[ours]);
    }
    theirs = min_u32(pseudo->def_count, 1);
    const RegisterClass *groups = previous_vector(isa, pseudo, 0, &theirs);
    if (groups && real->def_count)
        widen(isa, groups, &operands[0]);
}
