/* schedule/optimal/guard.h: keeps the search from orders that need too many registers.
 *
 * Which values are live depends only on which tasks are left, not on the order so far, so states
 * with the same tasks left stay comparable. Pressure is counted as values_peaks counts it. */
#pragma once

#include "schedule/optimal/allowance.h"
#include "schedule/optimal/problem.h"

typedef struct {
    uint32_t set_count;     /* of the sets that some order could overfill; only those are kept */
    const int32_t *room;    /* by set: what is free before any task issues */
    struct Effect *effects; /* by task */
} Guard;

/* False if memory ran out. */
bool guard_init(Guard *guard, Arena *arena, const Problem *problem, const Allowance *allowance);

/* Updates `room` for the issue of one of the tasks `left`. False if it does not fit. */
bool guard_issue(const Guard *guard, const uint64_t *left, TaskId id, int32_t *room);
