/* schedule/timing/occupancy.h: how many nodes hold one resource, cycle by cycle.
 *
 * Only the cycles in which the count changes are kept, so a hold of thousands of cycles costs no
 * more than a hold of one. Holds over [2, 6) and [4, 5) are
 *     from cycle   2  4  5  6
 *     holders      1  2  1  0 */
#pragma once

#include "schedule/dag/region.h"

typedef struct {
    uint32_t cycle, holders;
    NodeId latest; /* the last to be booked among the holders */
} OccupancyStep;

/* All zeros is an idle resource. */
typedef VEC(OccupancyStep) Occupancy;

/* The first cycle from `begin` on that starts `span` cycles with fewer than `units` holders. If
 * that is not `begin`, `blocker` is set to a node that was in the way. */
uint32_t occupancy_next_gap(const Occupancy *occupancy, uint32_t units, uint32_t begin,
                            uint32_t span, NodeId *blocker);

/* False if memory ran out. */
bool occupancy_hold(Arena *arena, Occupancy *occupancy, uint32_t begin, uint32_t end, NodeId node);
