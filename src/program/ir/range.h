/* program/ir/range.h: integers of 1 to 64 bits, and intervals of them.
 *
 * A number is kept in the low bits of a uint64_t. A range is an arc of the circle that such numbers
 * form: in 8 bits, 250 to 3 holds ten of them, and is -6 to 3 when read as signed. So one type
 * serves both readings, and sums may wrap. In LLVM: ConstantRange. */
#pragma once

#include "base/basics.h"

static inline uint64_t low_bits(unsigned count) {
    return count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

static inline uint64_t sign_bit(unsigned width) {
    return low_bits(width) ^ (low_bits(width) >> 1);
}

static inline int64_t as_signed(uint64_t number, unsigned width) {
    return (int64_t)(((number & low_bits(width)) ^ sign_bit(width)) - sign_bit(width));
}

static inline unsigned trailing_zeros(uint64_t number) {
    return number ? lowest_one(number) : 64;
}

/* How many bits it takes to write the number. */
static inline unsigned bit_length(uint64_t number) {
    return number ? highest_one(number) + 1 : 0;
}

static inline uint64_t magnitude(uint64_t number) {
    return (int64_t)number < 0 ? -number : number;
}

typedef struct {
    uint64_t first, last; /* both included; never empty */
    unsigned width;
} IrRange;

static inline IrRange range_between(uint64_t first, uint64_t last, unsigned width) {
    return (IrRange){first & low_bits(width), last & low_bits(width), width};
}

static inline IrRange range_full(unsigned width) {
    return range_between(0, UINT64_MAX, width);
}

/* One less than the number of members. */
static inline uint64_t range_span(IrRange range) {
    return (range.last - range.first) & low_bits(range.width);
}

static inline bool range_has(IrRange range, uint64_t number) {
    return ((number - range.first) & low_bits(range.width)) <= range_span(range);
}

/* The least range that holds this one and does not wrap, when read as unsigned or as signed. */
IrRange ir_range_unsigned(IrRange range);
IrRange ir_range_signed(IrRange range);

/* The least range that holds both. */
IrRange ir_range_union(IrRange a, IrRange b);

/* What the two share. If that is two pieces, or nothing, the answer is `b`. */
IrRange ir_range_intersection(IrRange a, IrRange b);

IrRange ir_range_sign_extend(IrRange range, unsigned extra_bits);
IrRange ir_range_zero_extend(IrRange range, unsigned extra_bits);
IrRange ir_range_sum(IrRange a, IrRange b);
IrRange ir_range_negated(IrRange range);

/* With `cannot_wrap`, products past the signed limits are taken not to happen. */
IrRange ir_range_product(IrRange range, int64_t factor, bool cannot_wrap);
