/* targets/aarch64/counting.c: how AArch64's loops count, and the test of a trip count's parity.
 *
 *     eor x9, x4, x5          only if the bound is a register
 *     tbz w9, #4, 1f
 * Read next: machine/target/counter.h. */
#include "targets/aarch64/aarch64.h"

#include "base/scan.h"
#include "machine/target/counter.h"

enum {
    CONDITION_NE = 1
};

static bool is_taken_if_unequal(const Isa *isa, const Instr *branch) {
    Str name = instr_name(isa, branch);
    return str_starts(name, "CBNZ") ||
           (str_is(name, "Bcc") && has_immediate(branch, 0, CONDITION_NE));
}

/* Operand 3 shifts the immediate, by 0 or 12. */
static Addition addition(const Isa *isa, const Instr *instr) {
    Str name = instr_name(isa, instr);
    if (!starts_with_any(name, "ADDWri$|ADDXri$|SUBWri$|SUBXri$|"
                               "ADDSWri$|ADDSXri$|SUBSWri$|SUBSXri$|") ||
        instr->operands[2].kind != OPERAND_IMMEDIATE)
        return (Addition){0};
    int64_t size = instr->operands[2].value * (has_immediate(instr, 3, 0) ? 1 : 4096);
    return (Addition){*name.text == 'S' ? -size : size,
                      name.text[strlen("ADD")] != 'S' && size <= LARGEST_DOUBLED};
}

static Compared compared(const Isa *isa, const Instr *instr) {
    Str name = instr_name(isa, instr);
    const Operand *operands = instr->operands;
    if (str_starts(name, "CBNZ"))
        return (Compared){.left = &operands[0]};
    if (starts_with_any(name, "SUBSWrs$|SUBSXrs$|") && has_immediate(instr, 3, 0))
        return (Compared){&operands[1], .right = &operands[2]};
    if (starts_with_any(name, "ADDSWri$|ADDSXri$|SUBSWri$|SUBSXri$|") &&
        operands[2].kind == OPERAND_IMMEDIATE)
        return (Compared){&operands[1], .constant = -addition(isa, instr).amount};
    return (Compared){0};
}

static uint32_t test_size(ParityTest test) {
    return test.bound == NOT_FOUND ? 1 : 2;
}

static const char *spell_test(Arena *arena, ParityTest test, uint32_t line, const char *label) {
    if (line + 1 < test_size(test))
        return arena_printf(arena, "eor\tx%u, x%u, x%u", test.scratch, test.counter, test.bound);
    return arena_printf(arena, "%s\tw%u, #%u, %s", test.jumps_if_set ? "tbnz" : "tbz",
                        line ? test.scratch : test.counter, test.bit, label);
}

static bool read_test(const Locations *locations, const Instr *instrs, uint32_t count,
                      ParityTest *test) {
    bool has_bound = count > 1 && str_is(instr_name(locations->isa, instrs), "EORXrs") &&
                     has_immediate(instrs, 3, 0);
    const Instr *branch = &instrs[has_bound];
    Str name = instr_name(locations->isa, branch);
    if (!starts_with_any(name, "TBZ|TBNZ|"))
        return false;
    uint32_t tested = general_location(locations, branch->operands);
    *test = (ParityTest){tested, NOT_FOUND, NOT_FOUND, (uint32_t)branch->operands[1].value,
                         str_starts(name, "TBNZ")};
    if (!has_bound)
        return true;
    test->scratch = general_location(locations, &instrs->operands[0]);
    test->counter = general_location(locations, &instrs->operands[1]);
    test->bound = general_location(locations, &instrs->operands[2]);
    return tested != NOT_FOUND && tested == test->scratch && test->bound != NOT_FOUND;
}

const CounterHooks aarch64_counting = {
    .is_taken_if_unequal = is_taken_if_unequal,
    .compared = compared,
    .addition = addition,
    .test_size = test_size,
    .spell_test = spell_test,
    .read_test = read_test,
};
