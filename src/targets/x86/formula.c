/* targets/x86/formula.c: x86-64's addresses, and the arithmetic that moves pointers. */
#include "targets/x86/x86.h"

#include "base/scan.h"

const Operand *x86_find_address(const Instr *instr) {
    for (uint32_t i = 0; i + X86_ADDRESS_OPERANDS <= instr->explicit_count; i++) {
        const Operand *part = &instr->operands[i];
        if ((part[X86_BASE].kind == OPERAND_REGISTER ||
             part[X86_BASE].kind == OPERAND_FRAME_INDEX) &&
            part[X86_SCALE].kind == OPERAND_IMMEDIATE && part[X86_INDEX].kind == OPERAND_REGISTER &&
            part[X86_DISPLACEMENT].kind != OPERAND_REGISTER &&
            part[X86_SEGMENT].kind == OPERAND_REGISTER)
            return part;
    }
    return NULL;
}

static Sum sum_of_address(const Isa *isa, const Instr *instr) {
    const Operand *part = x86_find_address(instr);
    if (!part || part[X86_SEGMENT].reg || part[X86_SCALE].value < 1 || part[X86_SCALE].value > 8)
        return (Sum){.kind = SUM_UNKNOWN};
    Sum sum = sum_with_constant(&part[X86_BASE], &part[X86_DISPLACEMENT], 1);
    if (has_register(isa, instr, (uint32_t)(part - instr->operands), "rip"))
        return sum.symbol ? (Sum){SUM_EXACT, .symbol = sum.symbol} : (Sum){.kind = SUM_UNKNOWN};
    sum.index = &part[X86_INDEX];
    sum.scale = part[X86_SCALE].value;
    return sum;
}

static void describe_access(const Isa *isa, const Instr *instr, Str name, Formula *formula) {
    if (starts_with_any(name, "PUSH|POP16|POP64|CALL|MOVDIR|ENQCMD|")) /* they have a second one */
        return;
    formula->address = sum_of_address(isa, instr);
    /* A bit test reaches as far as its bit number takes it, and a gather has many indices. */
    bool is_spread = str_starts(name, "BT") || str_find(name, "GATHER") ||
                     str_find(name, "SCATTER") || str_find(name, "TILE");
    if (is_spread && formula->address.kind == SUM_EXACT)
        formula->address = sum_near(formula->address.base);
}

static Sum sum_of_result(const Isa *isa, const Instr *instr, Str name) {
    const Operand *operands = instr->operands;
    int64_t sign = starts_with_any(name, "SUB|DEC|") ? -1 : 1;
    if (str_is(name, "LEA64r"))
        return sum_of_address(isa, instr);
    if (starts_with_any(name, "MOV64rr$|MOV64rr_REV$|"))
        return sum_with_index(&operands[1], NULL, 0);
    if (starts_with_any(name, "ADD64ri|SUB64ri|") && operands[2].kind == OPERAND_IMMEDIATE)
        return sum_with_constant(&operands[1], &operands[2], sign);
    if (starts_with_any(name, "ADD64rr|SUB64rr|"))
        return sum_with_index(&operands[1], &operands[2], sign);
    if (starts_with_any(name, "INC64r|DEC64r|"))
        return (Sum){SUM_EXACT, .base = &operands[1], .offset = sign};
    if (str_starts(name, "AND64ri") && mask_aligns(&operands[2]))
        return sum_near(&operands[1]);
    return (Sum){.kind = SUM_UNKNOWN};
}

/* `add $400, %rax` has a short form, whose register is implicit. */
static void describe_short_form(const Isa *isa, const Instr *instr, Str name, Formula *formula) {
    for (uint32_t i = instr->explicit_count; i < instr->operand_count; i++)
        if (operand_is_use(&instr->operands[i]) && has_register(isa, instr, i, "rax")) {
            formula->result = instr->operands[i].reg;
            formula->value = sum_with_constant(&instr->operands[i], instr->operands,
                                               name.text[0] == 'S' ? -1 : 1);
        }
}

void x86_formula(const Isa *isa, const Instr *instr, Formula *formula) {
    Str name = str_of(isa_opcode_name(isa, instr->opcode));
    if (instr->flags & (IS_LOAD | IS_STORE))
        describe_access(isa, instr, name, formula);
    else if (starts_with_any(name, "ADD64i32$|SUB64i32$|") &&
             instr->operands->kind == OPERAND_IMMEDIATE)
        describe_short_form(isa, instr, name, formula);
    else
        formula->value = sum_of_result(isa, instr, name);
}
