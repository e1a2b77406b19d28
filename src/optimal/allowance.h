/* optimal/allowance.h: how many registers an order may use before register allocation.
 *
 * A spill costs more than the stall that it would hide, so no pressure set may pass both its limit
 * and the default order's peak. For a real target that is not enough, since an allocator follows:
 *   - a function pays to save about the upper half of a register file for its caller, and values do
 *     not pack perfectly, so an order may grow only into the lower half of the limit;
 *   - where the default order is over a limit, each stretch at the peak costs spills of its own,
 *     which the peak does not show, so that order stays.
 * Read next: optimal/guard.h, which enforces the caps during a search. */
#pragma once

#include "pressure/values.h"

typedef struct {
    const RegionValues *values;
    const uint32_t *caps; /* by pressure set: how much the region's own values may weigh */
    bool spills_already;  /* no other order is allowed */
} Allowance;

/* Both return false if memory ran out. */
bool allowance_init(Allowance *allowance, Arena *arena, const Dag *dag,
                    const NodeId *default_order);
bool allowance_check(const Allowance *allowance, Arena *arena, const NodeId *order, bool *fits);
