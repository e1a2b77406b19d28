/* targets/riscv/formula.c: RISC-V's addresses, and the arithmetic that moves pointers. */
#include "targets/riscv/riscv.h"

#include "base/scan.h"

/* The scalar accesses `value, offset(base)`, with their sizes in bytes. */
static const struct {
    const char *opcodes;
    uint32_t size;
} scalar_accesses[] = {
    {"LD$|SD$|FLD$|FSD$|C_LD$|C_SD$|C_LDSP$|C_SDSP$|C_FLD|C_FSD|", 8},
    {"LD_RV32$|SD_RV32$|C_LD_RV32$|C_SD_RV32$|C_LDSP_RV32$|C_SDSP_RV32$|", 8}, /* of a pair */
    {"LW$|LWU$|SW$|FLW$|FSW$|C_LW$|C_SW$|C_LWSP$|C_SWSP$|C_FLW|C_FSW|", 4},
    {"LH$|LHU$|SH$|FLH$|FSH$|C_LH$|C_LHU$|C_SH$|", 2},
    {"LB$|LBU$|SB$|C_LBU$|C_SB$|", 1},
};

static void describe_access(const Instr *instr, Str name, Formula *formula) {
    /* A vector's length, stride or indices are known only at run time. */
    if (starts_with_any(name, "VL|VS|") && instr->explicit_count >= 2)
        formula->address = sum_near(&instr->operands[1]);
    for (size_t i = 0; i < COUNT_OF(scalar_accesses); i++)
        if (starts_with_any(name, scalar_accesses[i].opcodes)) {
            formula->address = sum_with_constant(&instr->operands[1], &instr->operands[2], 1);
            formula->size = scalar_accesses[i].size;
            return;
        }
}

static Sum sum_of_result(Str name, const Operand *operands) {
    if (starts_with_any(name, "ADDI$|C_ADDI$|C_ADDI16SP$|C_ADDI4SPN$|"))
        return sum_with_constant(&operands[1], &operands[2], 1);
    if (starts_with_any(name, "ADD$|C_ADD$|SUB$|C_SUB$|"))
        return sum_with_index(&operands[1], &operands[2], str_find(name, "SUB") ? -1 : 1);
    if (starts_with_any(name, "SH1ADD$|SH2ADD$|SH3ADD$|"))
        return sum_with_index(&operands[2], &operands[1], (int64_t)1 << (name.text[2] - '0'));
    if (starts_with_any(name, "SLLI$|C_SLLI$|") && operands[2].kind == OPERAND_IMMEDIATE &&
        operands[2].value >= 0 && operands[2].value <= 16)
        return sum_with_index(NULL, &operands[1], (int64_t)1 << operands[2].value);
    if (str_is(name, "C_MV"))
        return sum_with_index(&operands[1], NULL, 0);
    if (str_is(name, "C_LI") || (str_is(name, "LUI") && operands[1].kind != OPERAND_IMMEDIATE))
        return sum_with_constant(NULL, &operands[1], 1);
    if (starts_with_any(name, "ADD_UW$|SH1ADD_UW$|SH2ADD_UW$|SH3ADD_UW$|"))
        return sum_near(&operands[2]);
    if (starts_with_any(name, "ANDI$|C_ANDI$|") && mask_aligns(&operands[2]))
        return sum_near(&operands[1]);
    return (Sum){.kind = SUM_UNKNOWN};
}

void riscv_formula(const Isa *isa, const Instr *instr, Formula *formula) {
    Str name = str_of(isa_opcode_name(isa, instr->opcode));
    if (instr->flags & (IS_LOAD | IS_STORE))
        describe_access(instr, name, formula);
    else
        formula->value = sum_of_result(name, instr->operands);
}
