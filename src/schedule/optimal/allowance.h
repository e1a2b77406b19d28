/* schedule/optimal/allowance.h: how many registers an order may use before register allocation.
 *
 * A spill costs more than the stall that it would hide, so no pressure set may pass both its limit
 * and the default order's peak. For the register files of a real target that is not enough. A
 * function pays to save up to half of a file for its caller; values do not pack perfectly into the
 * other half; and a short order stays at its peak for longer than LLVM's does, which the allocator
 * finds harder. So a new order may fill three eighths of a file, and of the rest only half as much
 * as the default order. With 32 registers and a peak of 20, its cap is 12 + (20 - 12) / 2 = 16.
 * Read next: schedule/optimal/guard.h, which enforces the caps during a search. */
#pragma once

#include "schedule/list/workspace.h"

typedef struct {
    const RegionValues *values;
    const uint32_t *caps; /* by pressure set: how much the region's own values may weigh */
} Allowance;

/* Both return false if memory ran out. */
bool allowance_init(Allowance *allowance, Arena *arena, Workspace *workspace, const Dag *dag,
                    const NodeId *default_order);
bool allowance_check(const Allowance *allowance, Arena *arena, const NodeId *order, bool *fits);
