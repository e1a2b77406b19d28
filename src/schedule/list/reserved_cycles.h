/* schedule/list/reserved_cycles.h: ReservedCycles, a zone's record of when each unit is taken.
 *
 * There is a slot for each instance of each resource, found through `reserved_cycles_index`:
 *     resource   units   index   slots
 *     ALU        2       0       0 1
 *     FPU        3       2       2 3 4
 *     DIV        1       5       5
 * At the top a slot holds the first cycle in which its unit is free again. At the bottom, where
 * time runs backwards, it holds the cycle of the last issue, and the next user adds its own length.
 * Say that a division of 8 cycles issues in cycle 1, and one of 3 cycles comes next:
 *     top      slot 5 holds 1 + 8, so the second can issue in cycle 9
 *     bottom   slot 5 holds 1; the second runs before the first, so it can issue in cycle 1 + 3
 * A model with EnableIntervals keeps each slot's busy intervals, so that a use can fill a gap.
 *
 * The algorithm is LLVM's: SchedBoundary::ReservedCycles, ReservedCyclesIndex, ResourceSegments. */
#pragma once

#include "schedule/dag/dag.h"

#define NEVER_RESERVED UINT32_MAX /* In LLVM: InvalidCycle */

/* From `begin` up to, not including, `end`. */
typedef struct {
    int64_t begin, end;
} Interval;

enum {
    INTERVALS_KEPT = 10 /* In LLVM: -misched-resource-cutoff */
};

/* The intervals ascend, and no two touch. In LLVM: ResourceSegments. */
typedef struct {
    Interval items[INTERVALS_KEPT + 1];
    uint32_t count;
} IntervalList;

typedef struct {
    const Model *model;
    Side side;
    bool as_llvm16; /* -misched-booking=llvm16; it has no effect on intervals */
    bool is_empty;  /* nothing has been booked yet */
    /* By resource: its first slot. One more entry, at the end, is the number of slots. */
    uint32_t *reserved_cycles_index;
    uint32_t *reserved_cycles; /* by slot */
    IntervalList *intervals;   /* by slot, in place of `reserved_cycles`; else NULL */
    NodeId *booked_by;         /* by slot: the node that booked it last, or NO_NODE */
} ReservedCycles;

typedef struct {
    uint32_t slot, cycle;
} FreeSlot;

/* False if memory ran out. */
bool reserved_init(ReservedCycles *reserved, Arena *arena, const Model *model, Side side,
                   bool as_llvm16);

/* The first cycle from `now` on in which a use would overlap none of the intervals. */
uint32_t reserved_first_gap(const IntervalList *taken, Side side, const ResourceUse *use,
                            uint32_t now);

/* The first cycle in which a node with this use could issue on one slot, when the zone is at cycle
 * `now`. At the top that cycle may be past. In LLVM: getNextResourceCycleByInstance. */
static inline uint32_t reserved_next_instance_cycle(const ReservedCycles *reserved, uint32_t slot,
                                                    const ResourceUse *use, uint32_t now) {
    if (reserved->intervals)
        return reserved_first_gap(&reserved->intervals[slot], reserved->side, use, now);
    uint32_t booked = reserved->reserved_cycles[slot];
    uint32_t earliest = reserved->as_llvm16 ? 0 : now; /* LLVM 16 did not look at the clock */
    if (booked == NEVER_RESERVED)
        return earliest;
    return reserved->side == TOP ? booked : max_u32(earliest, booked + use_end(use));
}

/* A use of a group with no buffer takes a slot of one of the members. */
static inline bool resource_books_members(const Resource *resource) {
    return resource->members.count && resource->buffer_size == BUFFER_RESERVED;
}

/* Of the slots that could take `use`, which is one of the node's, the first that is free earliest.
 * In LLVM: getNextResourceCycle. */
FreeSlot reserved_next_resource_cycle(const ReservedCycles *reserved, const SUnit *node,
                                      const ResourceUse *use, uint32_t now);

/* Whether that slot is free by `now`. Any free instance settles it, so this is quicker to find. */
static inline bool reserved_is_free(const ReservedCycles *reserved, const SUnit *node,
                                    const ResourceUse *use, uint32_t now) {
    if (resource_books_members(&reserved->model->resources[use->resource]))
        return reserved_next_resource_cycle(reserved, node, use, now).cycle <= now;
    const uint32_t *index = &reserved->reserved_cycles_index[use->resource];
    for (uint32_t slot = index[0]; slot < index[1]; slot++)
        if (reserved_next_instance_cycle(reserved, slot, use, now) <= now)
            return true;
    return false;
}

/* Books that slot for node `id`, which issues in `issue_cycle`, and returns the slot.
 * In LLVM: the part of bumpNode that writes ReservedCycles. */
uint32_t reserved_book(ReservedCycles *reserved, const SUnit *node, NodeId id,
                       const ResourceUse *use, uint32_t now, uint32_t issue_cycle);
