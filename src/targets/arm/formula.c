/* targets/arm/formula.c: the addressing modes of Arm and Thumb, and the arithmetic that moves
 * pointers.
 *
 *     t2LDR_POST   r0, r1, r1, 4       the offset is in bytes,
 *     tLDRi        r0, r1, 1           or in words,
 *     VLDRS        s0, r1, 0x101       or has its sign in a bit of its own
 * The opcode's name tells which. In LLVM: ARMAddressingModes.h. */
#include "targets/arm/assembly.h"

enum {
    SHIFT_LEFT = 2, /* LLVM's number for `lsl`; 0 is no shift */
    WORD = 4,
    VECTOR = 16
};

uint32_t arm_condition_at(const Isa *isa, const Instr *instr) {
    const Opcode *opcode = &isa->opcodes[instr->opcode];
    uint32_t end = min_u32(opcode->operands.count, instr->explicit_count);
    for (uint32_t i = opcode->def_count; i + 1 < end; i++) {
        Str class = arm_class_of(isa, instr, i + 1);
        if (instr->operands[i].kind == OPERAND_IMMEDIATE &&
            instr->operands[i + 1].kind == OPERAND_REGISTER &&
            (!class.size || str_is(class, "ccr")))
            return i;
    }
    return NOT_FOUND;
}

/* Thumb's short forms have it second, and all others last. */
uint32_t arm_optional_def_at(const Isa *isa, const Instr *instr) {
    const Opcode *opcode = &isa->opcodes[instr->opcode];
    if (opcode->def_count == 2 && str_is(arm_class_of(isa, instr, 1), "ccr"))
        return 1;
    uint32_t condition = arm_condition_at(isa, instr);
    return condition != NOT_FOUND && str_is(arm_class_of(isa, instr, condition + 2), "ccr")
               ? condition + 2
               : NOT_FOUND;
}

/* Offsets. Each of these takes the base, which the operands of the offset follow. */

static Sum plus_bytes(const Operand *base, int64_t bytes) {
    return (Sum){SUM_EXACT, .base = base, .offset = bytes};
}

/* `#-0` is the least integer. */
static Sum plus_immediate(const Operand *base, int64_t scale) {
    if (base[1].kind != OPERAND_IMMEDIATE)
        return sum_near(base);
    return plus_bytes(base, base[1].value == INT32_MIN ? 0 : (int32_t)base[1].value * scale);
}

static Sum plus_shifted(const Operand *base, int64_t sign, int64_t kind, int64_t amount) {
    return (!kind || kind == SHIFT_LEFT) && amount >= 0 && amount <= 16
               ? sum_with_index(base, base + 1, sign * ((int64_t)1 << amount))
               : sum_near(base);
}

/* A register or none, and a number: `bits` of offset or shift, the sign, and the kind of shift. */
static Sum plus_packed(const Operand *base, unsigned bits, bool has_shift) {
    if (base[1].kind != OPERAND_REGISTER || base[2].kind != OPERAND_IMMEDIATE)
        return sum_near(base);
    uint64_t packed = (uint64_t)base[2].value;
    int64_t amount = (int64_t)(packed & ((1U << bits) - 1)), sign = packed >> bits & 1 ? -1 : 1;
    if (!base[1].reg)
        return plus_bytes(base, sign * amount);
    return has_shift ? plus_shifted(base, sign, (int64_t)(packed >> (bits + 1) & 7), amount)
                     : sum_with_index(base, base + 1, sign);
}

static Sum plus_floating(const Operand *base, int64_t scale) {
    if (base[1].kind != OPERAND_IMMEDIATE)
        return sum_near(base);
    return plus_bytes(base, (base[1].value & 0xff) * (base[1].value & 0x100 ? -scale : scale));
}

/* Accesses */

/* `sum` is the base plus the offset, which some forms add only after the access. */
static void use_sum(Str name, const Operand *base, Sum sum, Formula *formula) {
    bool is_after = str_find(name, "_POST") || str_find(name, "_post");
    formula->address = is_after ? plus_bytes(base, 0) : sum;
    if (is_after || str_find(name, "_PRE") || str_find(name, "_pre"))
        formula->value = sum;
}

/* `form` is what follows the size in LDRSH_POST or t2STRBi12. */
static Sum sum_of_scalar(Str name, Str form, const Operand *base, int64_t size) {
    if (str_starts(name, "t2")) {
        if (str_is(form, "s") && base[2].kind == OPERAND_IMMEDIATE)
            return plus_shifted(base, 1, SHIFT_LEFT, base[2].value);
        return starts_with_any(form, "i12$|i8$|_PRE$|_POST$|") ? plus_immediate(base, 1)
                                                               : sum_near(base);
    }
    if (str_starts(name, "t"))
        return starts_with_any(form, "i$|spi$|") ? plus_immediate(base, size)
               : starts_with_any(form, "r$|$|")  ? sum_with_index(base, base + 1, 1)
                                                 : sum_near(base);
    if (starts_with_any(form, "i12$|_PRE_IMM$|"))
        return plus_immediate(base, 1);
    if (starts_with_any(form, "rs$|_PRE_REG$|_POST_REG$|_POST_IMM$|"))
        return plus_packed(base, 12, true);
    return starts_with_any(form, "$|_PRE$|_POST$|") ? plus_packed(base, 8, false) : sum_near(base);
}

static void describe_scalar(Str name, const Operand *base, Formula *formula) {
    const char *at = arm_stem(name).text + strlen("LDR");
    (void)accept(&at, "S");
    int64_t size = accept(&at, "B") ? 1 : accept(&at, "H") ? 2 : accept(&at, "D") ? 8 : WORD;
    Sum sum = sum_of_scalar(name, str_between(at, str_end(name)), base, size);
    if (!str_starts(str_of(at), "EX"))
        formula->size = (uint64_t)size;
    use_sum(name, base, sum, formula);
}

/* LDMIA, t2STMDB_UPD, VLDMDIA: it counts up or down, and moves before or after each register. */
static void describe_multiple(const Isa *isa, const Instr *instr, Str name, const Operand *base,
                              Formula *formula) {
    int64_t unit = starts_with_any(name, "VLDMD|VSTMD|") ? 2 * WORD : WORD;
    int64_t size = unit * (instr->explicit_count + 1 - isa->opcodes[instr->opcode].operands.count);
    const char *mode = arm_stem(name).text + strlen(*name.text == 'V' ? "VLDMD" : "LDM");
    bool is_up = mode[0] == 'I', is_before = mode[1] == 'B';
    formula->size = (uint64_t)size;
    formula->address = plus_bytes(base, (is_up ? 0 : -size) + (is_up == is_before ? WORD : 0));
    if (str_find(name, "_UPD"))
        formula->value = plus_bytes(base, is_up ? size : -size);
}

/* MVE_VLDRBU16 widens eight bytes. Each part of `vld4` reads from all over the four vectors. */
static void describe_helium(Str name, const Operand *base, Formula *formula) {
    const char *at = name.text + strlen("MVE_VLD");
    if (*at != 'R') {
        formula->size = (uint64_t)(*at - '0') * VECTOR;
        formula->address = plus_bytes(base, 0);
        if (str_find(name, "_wb"))
            formula->value = plus_bytes(base, (int64_t)formula->size);
        return;
    }
    uint64_t in_memory = at[1] == 'B' ? 8 : at[1] == 'H' ? 16 : 32, in_lane = 0;
    at += strcspn(at, "0123456789");
    if (str_find(name, "_rq") || !accept_number(&at, &in_lane) || !in_lane)
        return;
    formula->size = VECTOR * in_memory / in_lane;
    use_sum(name, base, plus_immediate(base, 1), formula);
}

/* The first input that is a general register, after those that are stored. */
static const Operand *find_base(const Isa *isa, const Instr *instr, Str stem) {
    const Opcode *opcode = &isa->opcodes[instr->opcode];
    uint32_t stored = str_starts(stem, "STRD") ? 2 : starts_with_any(stem, "STR|STL|");
    for (uint32_t i = opcode->def_count + stored; i < opcode->operands.count; i++)
        if (str_find(arm_class_of(isa, instr, i), "gpr"))
            return &instr->operands[i];
    return NULL;
}

/* The register that takes the moved base: in SSA form it is another. */
static Reg written_back(const Isa *isa, const Instr *instr, const Operand *base) {
    IdList tied = isa->opcodes[instr->opcode].tied_uses;
    for (uint32_t def = 0; def < tied.count; def++)
        if (isa_ids(isa, tied)[def] == base - instr->operands && base > instr->operands &&
            operand_is_def(&instr->operands[def]))
            return instr->operands[def].reg;
    return 0;
}

/* Thumb's short `ldm` moves its base unless it loads it, and only its operands say so. */
static void describe_short_ldm(const Instr *instr, Formula *formula) {
    const Operand *base = instr->operands;
    for (uint32_t i = instr->explicit_count; i < instr->operand_count; i++)
        if (operand_is_def(&base[i]) && base[i].reg == base->reg) {
            formula->value = plus_bytes(base, (int64_t)formula->size);
            formula->result = base->reg;
        }
}

static void describe_access(const Isa *isa, const Instr *instr, Str name, Formula *formula) {
    Str stem = arm_stem(name);
    const Operand *base = find_base(isa, instr, stem);
    if (str_find(name, "pci") && str_starts(stem, "LDR")) {
        formula->size = str_starts(stem, "LDRpci") ? WORD : UNKNOWN_SIZE;
        formula->address = sum_near(NULL);
    }
    if (!base || str_find(name, "_qi") || str_find(name, "EXD"))
        return;
    formula->address = sum_near(base);
    if (starts_with_any(stem, "LDR|STR|") && !(instr->flags & IS_PSEUDO)) {
        describe_scalar(name, base, formula);
    } else if (starts_with_any(stem, "LDM|STM|VLDMD|VLDMS|VSTMD|VSTMS|")) {
        describe_multiple(isa, instr, name, base, formula);
    } else if (starts_with_any(name, "VLDRD$|VLDRS$|VLDRH$|VSTRD$|VSTRS$|VSTRH$|")) {
        char letter = str_end(name)[-1];
        formula->size = letter == 'D' ? 8 : letter == 'S' ? WORD : 2;
        formula->address = plus_floating(base, letter == 'H' ? 2 : WORD);
    } else if (starts_with_any(name, "MVE_VLD|MVE_VST|")) {
        describe_helium(name, base, formula);
    }
    formula->result = written_back(isa, instr, base);
    if (formula->result && formula->value.kind == SUM_UNKNOWN)
        formula->value = sum_near(base);
    if (!formula->result)
        formula->value = (Sum){.kind = SUM_UNKNOWN};
    if (str_is(name, "tLDMIA"))
        describe_short_ldm(instr, formula);
}

/* Arithmetic */

/* In Arm's own encoding, llvm-mc gives a constant as eight bits and half their rotation. */
static Sum plus_constant(const Instr *instr, Str name, const Operand *base, const Operand *number,
                         int64_t factor) {
    if (number->kind != OPERAND_IMMEDIATE)
        return base ? sum_near(base) : (Sum){.kind = SUM_UNKNOWN};
    uint32_t value = (uint32_t)number->value, rotation = value >> 7 & 30;
    if ((instr->flags & IS_ASSEMBLY) && starts_with_any(name, "ADDri$|SUBri$|MOVi$|"))
        value = (value & 0xff) >> rotation | (value & 0xff) << (-rotation & 31);
    return plus_bytes(base, (int32_t)value * factor);
}

static Sum sum_of_addition(const Instr *instr, Str name, const Operand *first) {
    Str stem = arm_stem(name), form = str_between(stem.text + strlen("ADD"), str_end(stem));
    int64_t sign = *stem.text == 'S' ? -1 : 1;
    if (starts_with_any(form, "ri$|ri12$|i3$|i8$|spImm|"))
        return plus_constant(instr, name, first, first + 1, sign);
    if (starts_with_any(form, "rSPi$|spi$|"))
        return plus_constant(instr, name, first, first + 1, sign * WORD);
    if (starts_with_any(form, "rr$|hirr$|rSP$|spr$|"))
        return sum_with_index(first, first + 1, sign);
    if (starts_with_any(form, "rs$|rsi$|") && first[2].kind == OPERAND_IMMEDIATE)
        return plus_shifted(first, sign, first[2].value & 7, first[2].value >> 3);
    return str_is(form, "rsr") ? sum_near(first) : (Sum){.kind = SUM_UNKNOWN};
}

static Sum sum_of_result(const Isa *isa, const Instr *instr, Str name) {
    const Operand *first = &instr->operands[isa->opcodes[instr->opcode].def_count];
    Str stem = arm_stem(name);
    if (starts_with_any(stem, "ADD|SUB|"))
        return sum_of_addition(instr, name, first);
    if (starts_with_any(stem, "MOVr$|MOVr_TC$|MOVSr$|"))
        return sum_with_index(first, NULL, 0);
    if (starts_with_any(stem, "MOVi$|MOVi8$|MOVi16$|"))
        return plus_constant(instr, name, NULL, first, 1);
    if (starts_with_any(stem, "MLA$|MLS$|"))
        return sum_near(first + 2);
    if (str_is(name, "t2BICri") && first[1].kind == OPERAND_IMMEDIATE && first[1].value >= 0 &&
        first[1].value < 4096)
        return sum_near(first);
    return (Sum){.kind = SUM_UNKNOWN};
}

/* An instruction that may do nothing leaves either value, so a pointer that it moves is only near
 * its old self. An access that does not happen overlaps nothing, so its address stands. */
void arm_formula(const Isa *isa, const Instr *instr, Formula *formula) {
    Str name = instr_name(isa, instr);
    if (instr->flags & (IS_LOAD | IS_STORE))
        describe_access(isa, instr, name, formula);
    else
        formula->value = sum_of_result(isa, instr, name);
    uint32_t condition = arm_condition_at(isa, instr);
    if (condition != NOT_FOUND && instr->operands[condition].value != ARM_ALWAYS)
        formula->value =
            formula->result ? sum_near(formula->value.base) : (Sum){.kind = SUM_UNKNOWN};
}
