/* sched/reserved.h: ReservedCycles, a zone's book of which unit is taken until when.
 *
 * There is a slot for each instance of each resource, found through `index`:
 *     resource   units   index   slots
 *     ALU        2       0       0 1
 *     FPU        3       2       2 3 4
 *     DIV        1       5       5
 * At the top a slot holds the first cycle in which its unit is free again. At the bottom, where
 * time runs backwards, it holds the cycle of the last issue, and the next user adds its own length.
 * In LLVM: SchedBoundary::ReservedCycles, ReservedCyclesIndex and ResourceSegments. */
#pragma once

#include "dag/dag.h"

typedef enum {
    TOP,
    BOTTOM
} Side;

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
    bool as_llvm16;   /* -misched-booking=llvm16 */
    uint32_t *index;  /* by resource: its first slot; at resource_count, the number of slots */
    uint32_t *cycles; /* by slot */
    IntervalList *intervals; /* by slot, in place of `cycles`, if the model books intervals */
    NodeId *holders;         /* by slot: the node that booked it last, or NO_NODE */
} Reserved;

typedef struct {
    uint32_t slot, cycle;
} Vacancy;

bool reserved_init(Reserved *reserved, Arena *arena, const Model *model, Side side, bool as_llvm16);

/* The first cycle in which one slot can take `use`, when the zone is at cycle `now`. */
uint32_t reserved_next_free(const Reserved *reserved, uint32_t slot, const ResourceUse *use,
                            uint32_t now);

/* The instance that can first take `use`, one of the node's, when the zone is at cycle `now`. */
Vacancy reserved_find(const Reserved *reserved, const Node *node, const ResourceUse *use,
                      uint32_t now);

/* Books that instance for node `id`, which issues in `cycle`, and returns its slot. */
uint32_t reserved_book(Reserved *reserved, const Node *node, NodeId id, const ResourceUse *use,
                       uint32_t now, uint32_t cycle);
