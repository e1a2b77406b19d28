/* schedule/strategy/converge.h: what the files of LLVM's own strategy share.
 * Start with schedule/strategy/converge.c. */
#pragma once

#include "schedule/list/list.h"

enum {
    LADDER_ROOM = 17
};

/* What the strategy keeps between picks: ListStrategy.state. */
typedef struct {
    bool is_pre_ra;
    Candidate best[2]; /* by Side: the winner of the last search. In LLVM: TopCand and BotCand */
    Rung ladder[LADDER_ROOM];
    NodeId first_unplaced; /* in the input order. In LLVM: CurrentTop */
    bool *is_moved;        /* by node: LLVM would move it; NULL unless converge_ranges.c asks */
} Converge;

static inline Converge *state_of(const ListScheduler *scheduler) {
    return scheduler->strategy->state;
}

/* converge.c: runs the strategy, and fills in `is_moved` unless it is NULL. False if memory ran
 * out.
 */
bool converge_schedule(const SchedTask *task, NodeId *order, bool *is_moved);

/* converge_ladder.c: the rungs that apply to this region, once its paths are measured. */
void build_ladder(const ListScheduler *scheduler, Rung *ladder);

/* converge_policy.c */
void find_critical_paths(ListScheduler *scheduler);
CandPolicy set_policy(const ListScheduler *scheduler, const SchedBoundary *zone,
                      const SchedBoundary *other);

/* converge_ranges.c: fills in Trackers.has_range for a top-down run. False if memory ran out. */
bool find_ranges(const SchedTask *task, bool *has_range);
