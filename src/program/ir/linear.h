/* program/ir/linear.h: an address as a linear expression, and the distance between two.
 *
 *     %j = add nsw i64 %i, 1
 *     %a = getelementptr i32, ptr %p, i64 %j      %a = %p + 4 * %i + 4
 *     %b = getelementptr i32, ptr %p, i64 %i      %b = %p + 4 * %i, so the distance is 4
 *
 * All arithmetic wraps at the width of a pointer, like the machine's, and constants and factors are
 * kept sign-extended from there. What is opened up, and how far, is as in LLVM's BasicAA
 * (DecomposeGEPExpression). Read next: program/ir/gap.h. */
#pragma once

#include "program/ir/value.h"

enum {
    MAX_TERMS = 12 /* in one address */
};

/* factor * value, where the value is first sign-extended to `signed_width` bits, and from there
 * zero-extended. */
typedef struct {
    IrValue *value;
    uint64_t factor; /* never 0 */
    uint8_t signed_width;
    bool is_nsw;         /* the product does not overflow as a signed number */
    bool is_nonnegative; /* the value, as a flag on its user promises */
    bool is_subtracted;  /* only in a distance */
} IrTerm;

static inline unsigned ir_pointer_width(const IrBody *body) {
    return body->module->layout.pointer_bits;
}

/* The number as a constant or a factor holds it. */
static inline uint64_t ir_wrapped(const IrBody *body, uint64_t number) {
    return (uint64_t)as_signed(number, ir_pointer_width(body));
}

/* A number that is not negative extends in the same way by its sign as by zeros. */
static inline bool ir_extend_alike(const IrTerm *a, const IrTerm *b) {
    return ir_width(a->value) == ir_width(b->value) &&
           (a->signed_width == b->signed_width || a->is_nonnegative || b->is_nonnegative);
}

/* base + constant + terms */
typedef struct IrLinear {
    IrValue *base;
    uint64_t constant;
    bool is_inbounds; /* all of its GEPs are */
    bool is_nuw;      /* nothing in it wraps as an unsigned number, so each part only adds */
    uint32_t term_count;
    IrTerm terms[];
} IrLinear;

/* NULL if memory runs out. A pointer that cannot be opened up is its own base. */
const IrLinear *ir_linear(IrBody *body, IrValue *pointer);

/* See alias_constant_base. */
const IrValue *ir_constant_base(IrBody *body, const IrValue *pointer, uint64_t *offset);

/* One address less another, without their bases: the constant, and the terms that do not cancel. */
typedef struct {
    uint64_t constant;
    bool is_nuw; /* the distance is at least its constant, unsigned */
    uint32_t term_count;
    IrTerm terms[2 * MAX_TERMS];
} IrDistance;

/* x - y. For `any_trips`, see ir_is_equal. */
void ir_subtract(IrBody *body, const IrLinear *x, const IrLinear *y, bool any_trips,
                 IrDistance *distance);

/* Whether v - w is a constant, for two integers of one width and modulo that width. */
bool ir_constant_difference(IrBody *body, IrValue *v, IrValue *w, bool any_trips,
                            uint64_t *difference);
