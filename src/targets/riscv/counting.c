/* targets/riscv/counting.c: how RISC-V's loops count, and the test of a trip count's parity.
 *
 *     xor  t0, a1, a5          only if the bound is a register
 *     andi t0, t0, 4
 *     beqz t0, 1f
 * Read next: machine/target/counter.h. */
#include "targets/riscv/riscv.h"

#include "base/scan.h"
#include "machine/target/counter.h"

static bool is_taken_if_unequal(const Isa *isa, const Instr *branch) {
    return str_is(instr_name(isa, branch), "BNE");
}

static Compared compared(const Isa *isa, const Instr *instr) {
    (void)isa;
    return (Compared){&instr->operands[0], .right = &instr->operands[1]};
}

static Addition addition(const Isa *isa, const Instr *instr) {
    if (!starts_with_any(instr_name(isa, instr), "ADDI$|ADDIW$|") ||
        instr->operands[2].kind != OPERAND_IMMEDIATE)
        return (Addition){0};
    int64_t amount = instr->operands[2].value;
    return (Addition){amount, llabs(amount) <= LARGEST_DOUBLED};
}

static uint32_t test_size(ParityTest test) {
    return test.bound == NOT_FOUND ? 2 : 3;
}

static const char *name_of(uint32_t location) {
    return riscv_renaming.spell_register(NULL, (Str){0}, (Location)location);
}

static const char *spell_test(Arena *arena, ParityTest test, uint32_t line, const char *label) {
    const char *scratch = name_of(test.scratch), *counter = name_of(test.counter);
    switch (test_size(test) - line) {
    case 3:
        return arena_printf(arena, "xor\t%s, %s, %s", scratch, counter, name_of(test.bound));
    case 2:
        return arena_printf(arena, "andi\t%s, %s, %u", scratch, line ? scratch : counter,
                            1U << test.bit);
    default:
        return arena_printf(arena, "%s\t%s, %s", test.jumps_if_set ? "bnez" : "beqz", scratch,
                            label);
    }
}

static bool read_test(const Locations *locations, const Instr *instrs, uint32_t count,
                      ParityTest *test) {
    const Isa *isa = locations->isa;
    bool has_bound = str_is(instr_name(isa, instrs), "XOR");
    if (count < 2U + has_bound)
        return false;
    const Instr *mask = &instrs[has_bound], *branch = mask + 1;
    if (!str_is(instr_name(isa, mask), "ANDI") || mask->operands[2].kind != OPERAND_IMMEDIATE ||
        count_ones((uint64_t)mask->operands[2].value) != 1 ||
        !starts_with_any(instr_name(isa, branch), "BEQ$|BNE$|") ||
        !has_register(isa, branch, 1, "x0"))
        return false;
    Reg scratch = mask->operands[0].reg;
    *test = (ParityTest){general_location(locations, &instrs->operands[1]),
                         has_bound ? general_location(locations, &instrs->operands[2]) : NOT_FOUND,
                         general_location(locations, &mask->operands[0]),
                         lowest_one((uint64_t)mask->operands[2].value),
                         is_taken_if_unequal(isa, branch)};
    return test->scratch != NOT_FOUND && branch->operands[0].reg == scratch &&
           (!has_bound || (test->bound != NOT_FOUND && instrs->operands[0].reg == scratch &&
                           mask->operands[1].reg == scratch));
}

const CounterHooks riscv_counting = {
    .is_taken_if_unequal = is_taken_if_unequal,
    .compared = compared,
    .addition = addition,
    .test_size = test_size,
    .spell_test = spell_test,
    .read_test = read_test,
};
