/* schedule/optimal/estimate.h: a lower bound for all orders that begin with a given state.
 *
 * The most urgent k tasks that are left need so much work of each pool; the pool cannot have done
 * it before a certain cycle; and the last of them still has its tail to come. That is a bound for
 * each k and each pool. The first few k are worked out for each state. For the others, the tasks
 * are almost all still there, so a table made once serves. Read next: schedule/optimal/bands.h. */
#pragma once

#include "schedule/optimal/bands.h"

typedef struct {
    const Problem *problem;
    const Bands *bands;
    int64_t *far;             /* by task, then pool: the most that any k from there on asks for */
    uint64_t *users;          /* by pool: the set of tasks that give it work */
    struct Backlog *backlogs; /* by pool */
} Estimator;

/* Beside each state go its tallies: the work done by pool, then the load of the bands. */
static inline uint32_t estimator_tally_count(const Bands *bands) {
    return bands->problem->pools.count + bands->load_size;
}

/* For the states that descend from the one with `left` to do, whose tallies it sets; they must be
 * zero. False if memory ran out. */
bool estimator_init(Estimator *estimator, Arena *arena, const Bands *bands, const uint64_t *left,
                    int32_t *tallies);
void estimator_issue(const Estimator *estimator, TaskId id, int32_t *tallies);

/* Raises the state's bound. Returns a guess at how it will fare, in CYCLE_PARTS: lower is better.
 */
int64_t estimate(const Estimator *estimator, State *state, const int32_t *tallies);
