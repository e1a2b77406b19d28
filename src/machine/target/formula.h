/* machine/target/formula.h: the address arithmetic of one instruction, in MIR or in assembly.
 *
 *     ldr x1, [x0], #8           accesses 8 bytes at x0, and sets x0 to x0 + 8
 *     add x2, x0, x3, lsl #2     sets x2 to x0 + x3 * 4
 * Each target describes the instructions that compilers and people use on pointers. Of any other,
 * we know only which registers it reads and writes. Read next: machine/target/pointers.h. */
#pragma once

#include "program/program.h"

typedef enum {
    SUM_UNKNOWN,
    SUM_EXACT,
    SUM_ROUGH, /* `base`, plus something that the instruction's other operands decide */
} SumKind;

typedef enum {
    INDEX_WHOLE,
    INDEX_ZERO_EXTENDED, /* from its low 32 bits */
    INDEX_SIGN_EXTENDED,
} IndexWidth;

/* base + index * scale + symbol + offset, as wide as a pointer. Each operand may be NULL. */
typedef struct {
    SumKind kind;
    const Operand *base, *index;
    IndexWidth index_width;
    int64_t scale;
    const Operand *factor; /* takes the place of `scale`, if it turns out to be a constant */
    bool is_factor_a_shift;
    const Operand *symbol;
    int64_t offset;
} Sum;

typedef struct {
    Sum address;   /* of a load or store */
    uint64_t size; /* the bytes accessed, or UNKNOWN_SIZE */
    Reg result;    /* a register that is set to `value`, or 0 */
    Sum value;
} Formula;

Formula formula_of(const Isa *isa, const Instr *instr);

/* What the targets' files share. */

/* base + constant * factor, where `constant` is an immediate or, with a positive factor, a symbol.
 */
Sum sum_with_constant(const Operand *base, const Operand *constant, int64_t factor);

static inline Sum sum_with_index(const Operand *base, const Operand *index, int64_t scale) {
    return (Sum){SUM_EXACT, .base = base, .index = index, .scale = scale};
}

static inline Sum sum_near(const Operand *base) {
    return (Sum){SUM_ROUGH, .base = base};
}

/* Whether `x & mask` only rounds a pointer down, to a multiple of at most a page. */
static inline bool mask_aligns(const Operand *mask) {
    return mask->kind == OPERAND_IMMEDIATE && mask->value < 0 && mask->value >= -4096;
}
