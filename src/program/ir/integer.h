/* program/ir/integer.h: what can be known about an index without running the program.
 *
 * Each question looks at the instructions that compute the value, to a depth of six as LLVM does:
 * to look further would prove things that llc cannot, and our schedule would differ from its own.
 * In LLVM: computeKnownBits, computeConstantRange, isKnownNonZero and isKnownNonEqual. */
#pragma once

#include "program/ir/value.h"

enum {
    IR_MAX_DEPTH = 6
};

/* The bits that are sure to be 0, and those that are sure to be 1. */
typedef struct {
    uint64_t zeros, ones;
} IrBits;

/* known.c */
IrBits ir_known_bits(IrBody *body, const IrValue *value, unsigned depth);

/* A phi that starts as `start`, and is then combined with `step` by `update`, over and over. */
typedef struct {
    const IrValue *start, *update, *step;
    bool is_left; /* the phi is the update's first operand */
} IrRecurrence;

bool ir_recurrence(IrBody *body, const IrValue *phi, IrRecurrence *recurrence);

/* The value that comes in as a phi's operand, and the edge that it takes. A choice between the phi
 * itself and another value counts as that other value. */
typedef struct {
    const IrValue *value;
    uint32_t from, to;
} IrIncoming;

IrIncoming ir_incoming(IrBody *body, const IrValue *phi, uint32_t index);

/* bounds.c */
IrRange ir_bounds(IrBody *body, IrValue *value);
IrRange ir_vscale_bounds(const IrBody *body, unsigned width);

/* distinct.c: these hold at `place`, which is the line of an instruction, or IR_NOWHERE. */
bool ir_is_nonzero(IrBody *body, const IrValue *value, uint32_t place, unsigned depth);
bool ir_are_unequal(IrBody *body, const IrValue *a, const IrValue *b, uint32_t place,
                    unsigned depth);
