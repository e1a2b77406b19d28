/* schedule/optimal/estimate.h: a lower bound for all orders that begin with a given state.
 *
 * Say that the state is in cycle 10, and the 3 most urgent tasks that are left each need the one
 * load unit for a cycle and have a tail of 5 or more. The last of them cannot issue before cycle
 * 12, so no order ends before cycle 17. There is such a bound for each pool, and for the k most
 * urgent tasks for each k. The first few k are worked out for each state. For the others, almost
 * all the tasks are still left, so a table that is made once serves.
 * Read next: schedule/optimal/bands.h. */
#pragma once

#include "schedule/optimal/bands.h"

typedef struct {
    const Problem *problem;
    const Bands *bands;
    int64_t *far;             /* by task, then pool: the most that any k from there on asks for */
    uint64_t *users;          /* by pool: the set of tasks that give it work */
    struct Backlog *backlogs; /* by pool */
} Estimator;

/* The estimator keeps counters beside each state: the work done, by pool, and then the load of the
 * bands. This gives their number. */
static inline uint32_t estimator_counter_count(const Bands *bands) {
    return bands->problem->pools.count + bands->load_size;
}

/* Prepares for the state in which the tasks `left` are to do, and for all that follow from it. Sets
 * that state's counters, which must start as zeros. False if memory ran out. */
bool estimator_init(Estimator *estimator, Arena *arena, const Bands *bands, const uint64_t *left,
                    int32_t *counters);

/* Updates the counters for the issue of a task. */
void estimator_issue(const Estimator *estimator, TaskId id, int32_t *counters);

/* Raises the state's bound. Returns a score by which a beam ranks the state: a guess at how it will
 * fare, in CYCLE_PARTS. Lower is better. */
int64_t estimate(const Estimator *estimator, State *state, const int32_t *counters);
