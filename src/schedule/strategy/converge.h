/* schedule/strategy/converge.h: the parts of LLVM's own strategy. Start with
 * schedule/strategy/converge.c. */
#pragma once

#include "schedule/list/list.h"

enum {
    LADDER_ROOM = 17
};

/* What the strategy keeps between picks: ListStrategy.state. */
typedef struct {
    bool is_pre_ra;
    Candidate best[2]; /* by Side: the last search's winner, while it may still stand */
    Rung ladder[LADDER_ROOM];
    NodeId first_unplaced;
    bool pick_was_moved; /* top-down: the last pick was not the first of those left */
} Converge;

static inline Converge *state_of(const ListScheduler *scheduler) {
    return scheduler->strategy->state;
}

/* converge_ladder.c: the rungs that apply to this region, once its paths are measured. */
void build_ladder(const ListScheduler *scheduler, Rung *ladder);

/* converge_policy.c */

/* Sets the scheduler's critical_path, cyclic_path and latency_bound_loop. */
void measure_paths(ListScheduler *scheduler);
/* `outside` is the other zone, or NULL if only this one is in use. */
CandPolicy choose_policy(const ListScheduler *scheduler, SchedBoundary *zone,
                         const SchedBoundary *outside);

/* converge_ranges.c: fills in Trackers.has_range for a top-down run. False if memory ran out. */
bool find_ranges(const SchedTask *task, bool *has_range);
