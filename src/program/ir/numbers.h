/* program/ir/numbers.h: what is true of an integer value in every run.
 *
 *     %m = and i8 %x, 12        its bits are 0000??00, so it lies in 0 to 12
 *     %n = or i8 %m, 1          its bits are 0000??01, so it is not 0
 *
 * Alias analysis asks this of array indices. Results that would be poison are left out of account.
 * These are the commoner rules of LLVM's ValueTracking: computeKnownBits, computeConstantRange,
 * isKnownNonZero and isKnownNonEqual. */
#pragma once

#include "program/ir/value.h"

enum {
    MAX_VALUE_DEPTH = 6 /* of operands within operands; LLVM looks no further */
};

/* known_bits.c */

/* A bit that is in neither set may be 0 or 1. */
typedef struct {
    uint64_t zeros, ones;
    unsigned width;
} KnownBits;

/* Nothing is known unless the value has this width, which is from 1 to 64. */
KnownBits ir_known_bits(IrBody *body, const IrValue *value, unsigned width, unsigned depth);

static inline bool known_nonnegative(KnownBits bits) {
    return bits.zeros & sign_bit(bits.width);
}

/* An induction variable: phi = [start, update], where update = phi OP step or step OP phi. */
typedef struct {
    const IrValue *start, *update, *step;
} IrRecurrence;

bool ir_match_recurrence(IrBody *body, const IrValue *phi, IrRecurrence *recurrence);

/* numbers.c. These take integers of 1 to 64 bits. */

IrRange ir_value_range(IrBody *body, IrValue *value);
bool ir_is_nonzero(IrBody *body, const IrValue *value);

/* Both must be from the same trip round any loop. */
bool ir_are_unequal(IrBody *body, const IrValue *a, const IrValue *b);
