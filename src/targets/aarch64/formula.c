/* targets/aarch64/formula.c: AArch64's addressing modes, and the arithmetic that moves pointers. */
#include "targets/aarch64/aarch64.h"

#include "base/scan.h"

static uint32_t size_of_letter(char letter) {
    static const char letters[] = "BHWSXDQ";
    static const uint32_t sizes[] = {1, 2, 4, 4, 8, 8, 16};
    const char *found = letter ? strchr(letters, letter) : NULL;
    return found ? sizes[found - letters] : 0;
}

/* Of one register in LDRXpre, STPQpost, LDRSHWroX and the like, where S may mean `signed`. */
static uint32_t scalar_size(Str name) {
    const char *at = name.text + strlen("LDR");
    return size_of_letter(at[0] == 'S' && size_of_letter(at[1]) ? at[1] : at[0]);
}

/* Of LD2Twov4s, LD4Rv8b, ST1i32 and the like; 0 for any other name. */
static uint32_t structure_size(Str name) {
    static const char *const counts[] = {"Onev", "Twov", "Threev", "Fourv"};
    if (!starts_with_any(name, "LD1|LD2|LD3|LD4|ST1|ST2|ST3|ST4|"))
        return 0;
    const char *at = name.text + strlen("LD1");
    uint32_t members = (uint32_t)(at[-1] - '0');
    uint64_t number = 0;
    if (accept(&at, "i") && accept_number(&at, &number))
        return members * (uint32_t)number / 8;
    if (accept(&at, "Rv") && accept_number(&at, &number))
        return members * size_of_letter((char)(*at - 'a' + 'A'));
    for (uint32_t i = 0; i < COUNT_OF(counts); i++)
        if (accept(&at, counts[i]) && accept_number(&at, &number))
            return (i + 1) * (uint32_t)number * size_of_letter((char)(*at - 'a' + 'A'));
    return 0;
}

/* Only the base of an address may be the stack pointer. */
static const Operand *find_base(const Isa *isa, const Instr *instr) {
    const Opcode *opcode = &isa->opcodes[instr->opcode];
    const uint16_t *classes = isa_ids(isa, opcode->operands);
    for (uint32_t i = opcode->operands.count; i-- > opcode->def_count;)
        if (classes[i] != NO_CLASS &&
            strcmp(isa_name(isa, isa->classes[classes[i]].name), "gpr64sp") == 0)
            return &instr->operands[i];
    return NULL;
}

/* ld1 {v0.4s}, [x1], x2. The zero register stands for a step of the access's own size. */
static void describe_structure(const Isa *isa, Str name, const Operand *base, Formula *formula) {
    formula->size = structure_size(name);
    formula->address = sum_with_index(base, NULL, 0);
    if (!str_find(name, "_POST"))
        return;
    const Operand *step = base + 1;
    bool is_own_size = step->kind == OPERAND_REGISTER && reg_is_physical(step->reg) &&
                       isa->registers[step->reg].constant;
    formula->value = sum_with_index(base, step, 1);
    formula->value.offset = is_own_size ? (int64_t)formula->size : 0;
}

/* ldr x0, [x1, #8]! and ldr x0, [x1], #8. A pair counts its step in registers. */
static void describe_writeback(Str name, const Operand *base, Formula *formula) {
    uint32_t size = scalar_size(name);
    bool is_pair = name.text[2] == 'P';
    formula->size = is_pair ? 2 * size : size;
    formula->value = sum_with_constant(base, base + 1, is_pair ? size : 1);
    formula->address = str_find(name, "pre") ? formula->value : sum_with_index(base, NULL, 0);
}

/* ldr x0, [x1, w2, sxtw #3]: the index is followed by whether it is signed, and whether scaled. */
static void describe_indexed(Str name, const Operand *base, Formula *formula) {
    formula->size = scalar_size(name);
    formula->address = sum_with_index(base, base + 1, base[3].value ? (int64_t)formula->size : 1);
    if (str_end(name)[-1] == 'W')
        formula->address.index_width = base[2].value ? INDEX_SIGN_EXTENDED : INDEX_ZERO_EXTENDED;
}

static void describe_access(const Isa *isa, const Instr *instr, Str name, Formula *formula) {
    const Opcode *opcode = &isa->opcodes[instr->opcode];
    const Operand *base = find_base(isa, instr);
    if (!base)
        return;
    bool is_scalar = starts_with_any(name, "LDR|STR|LDP|STP|") && scalar_size(name);
    if (structure_size(name)) {
        describe_structure(isa, name, base, formula);
    } else if (is_scalar && (str_find(name, "pre") || str_find(name, "post"))) {
        describe_writeback(name, base, formula);
    } else if (is_scalar && str_find(name, "ro")) {
        describe_indexed(name, base, formula);
    } else if (opcode->offset_scale && !(opcode->flags & IS_SCALABLE) && str_end(name)[-1] == 'i' &&
               starts_with_any(name, "LDR|STR|LDUR|STUR|LDP|STP|LDNP|STNP|")) {
        formula->size = opcode->access_width;
        formula->address = sum_with_constant(base, base + 1, opcode->offset_scale);
    } else {
        formula->address = sum_near(base);
    }
}

/* The last operand of `add` is a shift; from 64 on, one of another kind than to the left. */
static Sum sum_of_addition(Str name, const Operand *operands) {
    int64_t sign = name.text[0] == 'S' ? -1 : 1;
    const char *form = strchr(name.text, 'X') + 1;
    if (strcmp(form, "rr") == 0)
        return sum_with_index(&operands[1], &operands[2], sign);
    if (form[1] == 'x' || operands[3].kind != OPERAND_IMMEDIATE || operands[3].value < 0 ||
        operands[3].value > 16)
        return sum_near(&operands[1]);
    int64_t factor = sign * ((int64_t)1 << operands[3].value);
    if (operands[2].kind != OPERAND_IMMEDIATE && form[1] == 'i' && factor != 1)
        return sum_near(&operands[1]);
    return form[1] == 'i' ? sum_with_constant(&operands[1], &operands[2], factor)
                          : sum_with_index(&operands[1], &operands[2], factor);
}

/* A logical immediate is a run of ones, rotated: bit 12 for 64 bits, then the rotation and the
 * length less one, in six bits each. */
static bool is_alignment_mask(int64_t encoded) {
    int64_t rotation = encoded >> 6 & 63, ones = (encoded & 63) + 1;
    return (encoded >> 12) == 1 && rotation == ones && ones >= 64 - 12;
}

static Sum sum_of_result(const Isa *isa, const Instr *instr, Str name) {
    const Operand *operands = instr->operands;
    if (starts_with_any(name, "ADDXr|ADDSXr|SUBXr|SUBSXr|"))
        return sum_of_addition(name, operands);
    if (starts_with_any(name, "ORRXrs$|ORRXrr$|") && has_register(isa, instr, 1, "xzr") &&
        (instr->explicit_count == 3 || has_immediate(instr, 3, 0)))
        return sum_with_index(&operands[2], NULL, 0);
    if (str_is(name, "MOVZXi") && has_immediate(instr, 2, 0) &&
        operands[1].kind == OPERAND_IMMEDIATE)
        return sum_with_constant(NULL, &operands[1], 1);
    /* `adrp a` gives only the page of `a`, so `adr a` must not be described as the same sum. */
    if (starts_with_any(name, "ADR$|ADRP$|") && operands[1].kind != OPERAND_IMMEDIATE)
        return str_is(name, "ADRP") ? sum_with_constant(NULL, &operands[1], 1) : sum_near(NULL);
    if (starts_with_any(name, "MADDXrrr$|MSUBXrrr$|SMADDL|UMADDL|SMSUBL|UMSUBL|"))
        return sum_near(&operands[3]);
    if (starts_with_any(name, "ADDVL|ADDPL|INCB_X|INCH_X|INCW_X|INCD_X|") ||
        (str_is(name, "ANDXri") && is_alignment_mask(operands[2].value)))
        return sum_near(&operands[1]);
    return (Sum){.kind = SUM_UNKNOWN};
}

void aarch64_formula(const Isa *isa, const Instr *instr, Formula *formula) {
    Str name = str_of(isa_opcode_name(isa, instr->opcode));
    if (instr->flags & (IS_LOAD | IS_STORE))
        describe_access(isa, instr, name, formula);
    else
        formula->value = sum_of_result(isa, instr, name);
}
