/* strategy/converge.h: the parts of LLVM's own strategy. Start with strategy/converge.c. */
#pragma once

#include "sched/list.h"

/* What the strategy keeps between picks: Recipe.state. */
typedef struct {
    bool is_pre_ra;
    Candidate best[2]; /* by Side: the last search's winner, while it may still stand */
} Converge;

/* converge_ladder.c */
extern const Rung pre_ra_ladder[], post_ra_ladder[];

/* converge_policy.c */

/* Sets the scheduler's critical_path, cyclic_path and latency_bound_loop. */
void measure_paths(ListScheduler *scheduler);
/* `outside` is the other zone, or NULL if only this one is in use. */
Policy choose_policy(const ListScheduler *scheduler, Zone *zone, const Zone *outside);
