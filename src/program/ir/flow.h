/* program/ir/flow.h: what the control flow of a function says about its values. */
#pragma once

#include "program/ir/value.h"

/* Whether the value may be computed more than once in a call of its function. */
bool ir_may_repeat(IrBody *body, const IrValue *value);

/* Whether two uses see the same number. With `any_trips` they may be on different trips round a
 * loop, and then an instruction of that loop is not equal even to itself. */
static inline bool ir_is_equal(IrBody *body, const IrValue *a, const IrValue *b, bool any_trips) {
    return a == b && a != &body->unknown && !(any_trips && ir_may_repeat(body, a));
}

/* The operand that `phi` takes on the edge where `other`, a phi of its block, takes `index`. */
IrValue *ir_matching_operand(IrBody *body, const IrValue *phi, const IrValue *other,
                             uint32_t index);
