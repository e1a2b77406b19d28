/* targets/x86/flags.c: which of x86's status flags an instruction reads and writes.
 *
 * LLVM has one register for them all, but cores rename them in parts. So a chain of carries runs
 * on through the `dec`, which leaves the carry as it was:
 *
 *     adc rax, rbx       reads C; writes all
 *     dec rcx            writes all but C
 *     jnz top            reads Z
 *
 * llvm-mca takes every write of a flag for a write of all. */
#include "targets/x86/x86.h"

#include "base/scan.h"

enum {
    FLAG_C = 1 << 0,
    FLAG_O = 1 << 1,
    FLAG_Z = 1 << 2,
    FLAG_S = 1 << 3, /* with P and A, which are always written with it */
    ALL_FLAGS = FLAG_C | FLAG_O | FLAG_Z | FLAG_S,
    BY_CONDITION = 1 << MOST_FLAG_PARTS, /* the last explicit operand says which */
};

/* The first row that has the opcode applies. A flag that is left undefined counts as written,
 * except by a bit test. */
static const struct {
    const char *opcodes;
    FlagUse use;
} partial_uses[] = {
    {"INC|DEC|LOCK_INC|LOCK_DEC|", {0, ALL_FLAGS & ~FLAG_C}},
    {"ADCX|CMC$|", {FLAG_C, FLAG_C}},
    {"ADOX|INTO$|", {FLAG_O, FLAG_O}},
    {"ADC|SBB|SETB_C|SALC$|", {FLAG_C, ALL_FLAGS}},
    {"RCL|RCR|ROL|ROR|", {FLAG_C, FLAG_C | FLAG_O}},
    {"BT|LOCK_BT|CLC$|STC$|LWPINS|", {0, FLAG_C}},
    {"CMPXCHG8B|CMPXCHG16B|LCMPXCHG8B|LCMPXCHG16B|LAR|LSL|VERR|VERW|", {0, FLAG_Z}},
    {"LAHF$|SAHF$|", {ALL_FLAGS & ~FLAG_O, ALL_FLAGS & ~FLAG_O}},
    {"CLI$|STI$|CLAC$|STAC$|", {0, 0}},
    {"CMOVB_F|CMOVNB_F|", {FLAG_C, 0}},
    {"CMOVBE_F|CMOVNBE_F|", {FLAG_C | FLAG_Z, 0}},
    {"CMOVE_F|CMOVNE_F|", {FLAG_Z, 0}},
    {"CMOVP_F|CMOVNP_F|", {FLAG_S, 0}},
    {"JCC|SETCC|SETZUCC|CMOV|CFCMOV|CCMP|CTEST|TAILJMP|TCRETURN|", {BY_CONDITION, ALL_FLAGS}},
};

/* The codes are the hardware's. Each odd one is the opposite of the one before it. */
static uint8_t flags_of_condition(const Instr *instr) {
    static const uint8_t tested[] = {
        FLAG_O,                   /* o */
        FLAG_C,                   /* b */
        FLAG_Z,                   /* e */
        FLAG_C | FLAG_Z,          /* be */
        FLAG_S,                   /* s */
        FLAG_S,                   /* p */
        FLAG_S | FLAG_O,          /* l */
        FLAG_S | FLAG_O | FLAG_Z, /* le */
    };
    if (!instr->explicit_count)
        return ALL_FLAGS;
    const Operand *code = &instr->operands[instr->explicit_count - 1];
    bool is_code = code->kind == OPERAND_IMMEDIATE && (uint64_t)code->value / 2 < COUNT_OF(tested);
    return is_code ? tested[code->value / 2] : ALL_FLAGS;
}

FlagUse x86_flag_use(const Isa *isa, const Instr *instr) {
    Str name = str_of(isa_opcode_name(isa, instr->opcode));
    for (size_t i = 0; i < COUNT_OF(partial_uses); i++) {
        if (!starts_with_any(name, partial_uses[i].opcodes))
            continue;
        FlagUse use = partial_uses[i].use;
        if (use.reads == BY_CONDITION)
            use.reads = flags_of_condition(instr);
        return use;
    }
    return (FlagUse){ALL_FLAGS, ALL_FLAGS};
}
