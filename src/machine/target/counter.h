/* machine/target/counter.h: which iterations of a counted loop can be its last.
 *
 *     1:  add  x4, x4, #16       flips bit 4 of x4 in every iteration
 *         cmp  x4, x5            and x4 can equal x5 only if they agree in that bit
 *         b.ne 1b                so only every other test can end the loop
 * Bit 4 of `x4 ^ x5` on entry says which. That holds for any values and any width, also if the
 * counter wraps round or never meets its bound. Like strides.h, these are facts that the pipeliner
 * and its verifier both trust. Read next: schedule/pipeline/pairs.c. */
#pragma once

#include "machine/target/locations.h"

/* Of `left` with `right`, or with `constant` if that is NULL; as they are before the instruction.
 */
typedef struct {
    const Operand *left, *right;
    int64_t constant;
} Compared;

/* Of a constant to operand 1, giving operand 0. */
typedef struct {
    int64_t amount;  /* 0 if the instruction is no such addition */
    bool may_double; /* it does nothing else, and could have twice its immediate */
} Addition;

enum {
    HIGHEST_PARITY_BIT = 10,
    LARGEST_DOUBLED = 1023
};

typedef struct CounterHooks {
    /* Whether the branch is taken just if two things differ: its operands, or those that set the
     * flags. */
    bool (*is_taken_if_unequal)(const Isa *isa, const Instr *branch);
    /* `left` is NULL if it compares nothing. */
    Compared (*compared)(const Isa *isa, const Instr *instr);
    Addition (*addition)(const Isa *isa, const Instr *instr);

    /* The instructions of a test, the last of which is its branch. */
    uint32_t (*test_size)(ParityTest test);
    const char *(*spell_test)(Arena *arena, ParityTest test, uint32_t line, const char *label);
    /* False unless the first of these `count` instructions starts a test. */
    bool (*read_test)(const Locations *locations, const Instr *instrs, uint32_t count,
                      ParityTest *test);
} CounterHooks;

typedef struct {
    ParityTest even; /* jumps if the trip count is even; it has no scratch register yet */
    /* The comparison, if it serves only the branch; otherwise the branch. A test that cannot end
     * the loop needs neither. */
    uint32_t spare;
} Counter;

/* False unless the loop runs until a register that moves by a constant equals one that does not
 * move, or a constant. */
bool counter_find(const Locations *locations, Operations loop, Counter *counter);

/* The register that only this instruction writes, if two runs of it can be one with twice the
 * immediate. Otherwise NOT_FOUND. */
uint32_t doubled_location(const Locations *locations, Operations loop, uint32_t number);

/* NOT_FOUND unless the operand is one general register. */
uint32_t general_location(const Locations *locations, const Operand *operand);
