/* schedule/list/reserved_cycles.h: ReservedCycles, a zone's book of which unit is taken until when.
 *
 * There is a slot for each instance of each resource, found through `reserved_cycles_index`:
 *     resource   units   index   slots
 *     ALU        2       0       0 1
 *     FPU        3       2       2 3 4
 *     DIV        1       5       5
 * At the top a slot holds the first cycle in which its unit is free again. At the bottom, where
 * time runs backwards, it holds the cycle of the last issue, and the next user adds its own length.
 * In LLVM: SchedBoundary::ReservedCycles, ReservedCyclesIndex and ResourceSegments. */
#pragma once

#include "schedule/dag/dag.h"

#define NEVER_RESERVED UINT32_MAX

/* From `begin` up to, not including, `end`. */
typedef struct {
    int64_t begin, end;
} Interval;

enum {
    INTERVALS_KEPT = 10
};

/* Ascending and apart. */
typedef struct {
    Interval items[INTERVALS_KEPT + 1];
    uint32_t count;
} IntervalList;

typedef struct {
    const Model *model;
    Side side;
    bool as_llvm16;                  /* -misched-booking=llvm16 */
    uint32_t *reserved_cycles_index; /* by resource: its first slot; at resource_count, the number
                                        of slots */
    uint32_t *reserved_cycles;       /* by slot */
    IntervalList
        *intervals;    /* by slot, in place of `reserved_cycles`, if the model books intervals */
    NodeId *booked_by; /* by slot: the node that booked it last, or NO_NODE */
} ReservedCycles;

typedef struct {
    uint32_t slot, cycle;
} FreeSlot;

bool reserved_init(ReservedCycles *reserved, Arena *arena, const Model *model, Side side,
                   bool as_llvm16);

/* The first cycle in which one slot can take `use`, when the zone is at cycle `now`. */
uint32_t reserved_next_free(const ReservedCycles *reserved, uint32_t slot, const ResourceUse *use,
                            uint32_t now);

/* The instance that can first take `use`, one of the node's, when the zone is at cycle `now`. */
FreeSlot reserved_find(const ReservedCycles *reserved, const SUnit *node, const ResourceUse *use,
                       uint32_t now);

/* Books that instance for node `id`, which issues in `cycle`, and returns its slot. */
uint32_t reserved_book(ReservedCycles *reserved, const SUnit *node, NodeId id,
                       const ResourceUse *use, uint32_t now, uint32_t cycle);
