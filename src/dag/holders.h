/* dag/holders.h: the places in which a region keeps values, numbered from 0.
 *
 * Physical registers overlap: $w0 is half of $x0. LLVM cuts them into units that do not, so that
 * two operands conflict exactly if they share a unit. A holder is one such unit or one virtual
 * register, and a touch is one operand's use of one holder. Constant registers hold nothing. */
#pragma once

#include "dag/dag.h"

typedef struct {
    uint32_t holder;
    uint16_t operand;
} Touch;

typedef struct Holders {
    VEC(uint32_t) names; /* by holder: a virtual Reg, or a unit */
    /* Node n, or the exit, makes touches[first[n]] up to touches[first[n + 1]], in operand order.
     */
    VEC(Touch) touches;
    uint32_t *first;
    /* The holders that the successor blocks expect to be filled, where the exit may fall to them.
     */
    VEC(uint32_t) live_out;
} Holders;

const Holders *holders_find(Arena *arena, Scope *scope, const Dag *dag);
