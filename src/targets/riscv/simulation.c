/* targets/riscv/simulation.c: what the simulator must know of RISC-V. */
#include "targets/riscv/riscv.h"

#include "base/scan.h"

/* An atomic's address is its last operand. That of a vector is its first general register, unless
 * it is indexed. */
static Sum first_byte(const Isa *isa, const Instr *instr, Str name, Sum rough) {
    if (starts_with_any(name, "AMO|LR_|SC_|") && instr->explicit_count)
        return sum_with_index(&instr->operands[instr->explicit_count - 1], NULL, 0);
    if (str_starts(name, "Pseudo"))
        name = str_between(name.text + strlen("Pseudo"), str_end(name));
    if (!starts_with_any(name, "VL|VS|") || str_find(name, "EI"))
        return rough;
    const Opcode *opcode = &isa->opcodes[instr->opcode];
    uint32_t end = min_u32(opcode->operands.count, instr->explicit_count);
    for (uint32_t i = opcode->def_count; i < end; i++) {
        uint16_t class = isa_ids(isa, opcode->operands)[i];
        if (class != NO_CLASS && str_starts(str_of(isa_name(isa, isa->classes[class].name)), "gpr"))
            return sum_with_index(&instr->operands[i], NULL, 0);
    }
    return rough;
}

static void refine_site(const Isa *isa, const Instr *instr, Site *site) {
    Str name = str_of(isa_opcode_name(isa, instr->opcode));
    site->formula.address = first_byte(isa, instr, name, site->formula.address);
}

/* A narrow floating-point value fills the rest of its register with ones. */
static const ClearingClass clearing_classes[] = {
    {"fpr16", CLEARS_UNKNOWN_TO_MCA},
    {"fpr32", CLEARS_UNKNOWN_TO_MCA},
    {"fpr64", CLEARS_UNKNOWN_TO_MCA},
    {0},
};

/* A move of one element takes the same time with any vector type. */
static bool lacks_vector_type(const Isa *isa, const Instr *instr) {
    const Opcode *opcode = &isa->opcodes[instr->opcode];
    return !instr->timed_as && isa_list_has_register(isa, opcode->implicit_uses, "vl") &&
           !starts_with_any(str_of(isa_name(isa, opcode->name)), "VMV_S|VMV_X|VFMV_S|VFMV_F|");
}

static const Omission vector_type = {
    lacks_vector_type,
    {"LLVM's worst case is assumed for ",
     ", for want of a vector type. A comment like '# LLVM-MCA-RISCV-LMUL M1' states one."},
};

/* A latency of 100 is no placeholder here: a division of four vector registers takes 25 for each.
 */
const SimHooks riscv_simulation = {
    .clearing_classes = clearing_classes,
    .refine_site = refine_site,
    .widen_operands = riscv_widen_vector_groups,
    .omission = &vector_type,
};
