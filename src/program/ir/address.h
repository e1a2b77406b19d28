/* program/ir/address.h: an address as a sum, so that two can be subtracted.
 *
 *     %j = add nsw i64 %i, 1
 *     %p = getelementptr i32, ptr %a, i64 %j          %a + 4 + 4 * %i
 *
 * In LLVM: DecomposeGEPExpression and GetLinearExpression. Read next: program/ir/distance.c. */
#pragma once

#include "program/ir/value.h"

/* An integer, sign-extended and then zero-extended by so many bits. */
typedef struct {
    IrValue *value;
    uint8_t sign_bits, zero_bits;
    bool is_non_negative;
} IrExtended;

/* scale * variable + offset */
typedef struct {
    IrExtended variable;
    uint64_t scale, offset;
    uint32_t flags; /* IR_NSW and IR_NUW, if no step wraps in that sense */
} IrLinear;

typedef struct {
    IrExtended variable;
    uint64_t scale;
    uint32_t place;   /* the line that computes the address, or IR_NOWHERE */
    bool cannot_wrap; /* the product fits a signed number */
    bool is_subtracted;
} IrTerm;

enum {
    IR_MAX_TERMS = 24
};

typedef struct IrAddress {
    IrValue *base;
    uint64_t offset;
    uint32_t flags; /* IR_INBOUNDS and IR_NUW, if they hold of the whole sum */
    uint32_t term_count;
    IrTerm *terms;
} IrAddress;

IrLinear ir_linear(IrBody *body, IrValue *integer);
IrAddress ir_address(IrBody *body, IrValue *pointer);
bool ir_extended_alike(IrExtended a, IrExtended b);

/* Whether two values are sure to be equal. With `across_iterations`, they may have been computed on
 * different trips round a loop, and then a name does not even equal itself. */
bool ir_are_equal(IrBody *body, const IrValue *a, const IrValue *b, bool across_iterations);

/* a - b, ignoring the bases. `terms` has room for twice IR_MAX_TERMS. */
IrAddress ir_subtract(IrBody *body, IrAddress a, IrAddress b, bool across_iterations,
                      IrTerm *terms);

/* distance.c: whether an access of `size` bytes, at a distance that has terms, is sure to miss one
 * of `other_size` bytes at distance 0. */
bool ir_stays_clear(IrBody *body, IrAddress distance, IrLocation at, IrLocation other,
                    bool across_iterations);
