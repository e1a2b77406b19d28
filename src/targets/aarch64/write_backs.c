/* targets/aarch64/write_backs.c: a pre- or post-indexed access as two instructions.
 *
 *     str q0, [x2], #16        str q0, [x2]         and then      add x2, x2, #16
 *     ldr x1, [x2, #-8]!       sub x2, x2, #8       and then      ldr x1, [x2]
 * Read next: machine/target/write_backs.h. */
#include "targets/aarch64/aarch64.h"

#include "base/scan.h"

#include <inttypes.h>

static Instr instr_of(Arena *arena, const Isa *isa, const char *name, const Operand *operands,
                      uint32_t count) {
    uint32_t opcode = name ? isa_find_opcode(isa, str_of(name)) : NOT_FOUND;
    if (opcode == NOT_FOUND)
        return (Instr){.opcode = UNKNOWN_OPCODE};
    return (Instr){.operands = arena_copy(arena, operands, count * sizeof *operands),
                   .flags = isa->opcodes[opcode].flags | IS_ASSEMBLY,
                   .opcode = (OpcodeId)opcode,
                   .operand_count = (uint16_t)count,
                   .explicit_count = (uint16_t)count};
}

/* STRQpost becomes STRQui, LDPXpre LDPXi, and ST4Fourv4s_POST ST4Fourv4s. The new pointer is the
 * first operand, and the step the last. */
static Instr access_of(Arena *arena, const Isa *isa, const Instr *instr) {
    enum {
        MOST_OPERANDS = 8
    };
    Str name = instr_name(isa, instr);
    const char *structure = str_find(name, "_POST");
    const char *form = structure ? "" : name.text[2] == 'P' ? "i" : "ui";
    Str stem = str_between(name.text, structure ? structure : str_find(name, "p"));
    Operand operands[MOST_OPERANDS];
    uint32_t count = instr->explicit_count - 2U;
    memcpy(operands, instr->operands + 1, count * sizeof *operands);
    operands[count] = (Operand){OPERAND_IMMEDIATE, .value = 0};
    Instr access = instr_of(arena, isa, arena_printf(arena, "%.*s%s", STR_ARG(stem), form),
                            operands, count + !structure);
    access.accesses = instr->accesses;
    access.access_count = instr->access_count;
    return access;
}

/* NULL if the zero register stands for a constant step. */
static const Operand *step_register(const Isa *isa, Sum sum) {
    return sum.index && !isa->registers[sum.index->reg].constant ? sum.index : NULL;
}

static Instr addition_of(Arena *arena, const Isa *isa, const Instr *instr, Sum sum) {
    const Operand *step = step_register(isa, sum);
    Operand operands[] = {instr->operands[0],
                          *sum.base,
                          step ? *step : (Operand){OPERAND_IMMEDIATE, .value = llabs(sum.offset)},
                          {OPERAND_IMMEDIATE, .value = 0}};
    return instr_of(arena, isa,
                    step             ? "ADDXrs"
                    : sum.offset < 0 ? "SUBXri"
                                     : "ADDXri",
                    operands, COUNT_OF(operands));
}

/* The two texts, with the names that `text` has. False if it does not show its address. */
static bool spell_halves(Arena *arena, const Isa *isa, Str text, Sum sum, Str *access,
                         Str *addition) {
    const char *open = str_find_last(text, '['), *close = str_find_last(text, ']');
    if (!open || !close || close < open)
        return false;
    Str base = trimmed(skip_blanks(open + 1), open + strcspn(open, ",]"));
    const char *step =
        step_register(isa, sum)
            ? arena_printf(
                  arena, "%.*s",
                  STR_ARG(str_between(skip_blanks(str_find_last(text, ',') + 1), str_end(text))))
            : arena_printf(arena, "#%" PRId64, (int64_t)llabs(sum.offset));
    *access = str_of(arena_printf(arena, "%.*s]", STR_ARG(str_between(text.text, str_end(base)))));
    *addition = str_of(arena_printf(arena, "%s\t%.*s, %.*s, %s", sum.offset < 0 ? "sub" : "add",
                                    STR_ARG(base), STR_ARG(base), step ? step : ""));
    return true;
}

bool aarch64_split_write_back(Arena *arena, const Isa *isa, Instr halves[2], Str printed[2]) {
    const Instr whole = halves[0];
    Sum sum = formula_of(isa, &whole).value;
    if (sum.kind != SUM_EXACT || sum.symbol || (whole.flags & HAS_STATED_LATENCY))
        return false;
    Instr access = access_of(arena, isa, &whole), addition = addition_of(arena, isa, &whole, sum);
    bool adds_first = str_find(instr_name(isa, &whole), "pre");
    if (access.opcode == UNKNOWN_OPCODE ||
        !spell_halves(arena, isa, printed[0], sum, &printed[adds_first], &printed[!adds_first]))
        return false;
    if (!spell_halves(arena, isa, whole.text, sum, &access.text, &addition.text)) {
        access.text = printed[adds_first];
        addition.text = printed[!adds_first];
    }
    halves[adds_first] = access;
    halves[!adds_first] = addition;
    return true;
}
