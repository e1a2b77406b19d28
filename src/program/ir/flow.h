/* program/ir/flow.h: what the branches of a function say about its values. */
#pragma once

#include "program/ir/value.h"

/* Whether the value may be computed more than once in a call of its function. */
bool ir_may_repeat(IrBody *body, const IrValue *value);

/* A conditional branch on a comparison of some value with another. */
typedef struct {
    uint32_t targets[2]; /* the blocks for true and for false, which differ */
    IrRange ranges[2];   /* what the value lies in, on the way to each */
} IrTest;

/* Whether `block` ends with such a test of `value`. */
bool ir_block_tests(IrBody *body, uint32_t block, const IrValue *value, IrTest *test);

/* What `value` lies in when control passes from one block to another. */
IrRange ir_range_on_edge(IrBody *body, const IrValue *value, uint32_t from, uint32_t to);

/* Whether every path from the entry to `block` takes the edge from one block to another; or, if
 * `to` is NO_BLOCK, any edge out of the first. */
bool ir_edge_dominates(IrBody *body, uint32_t from, uint32_t to, uint32_t block);

/* The operand that `phi` takes on the edge where `other`, a phi of its block, takes `index`. */
IrValue *ir_matching_operand(IrBody *body, const IrValue *phi, const IrValue *other,
                             uint32_t index);
