/* schedule/list/events.h: what a list scheduler tells whoever is watching.
 *
 * The scheduler prints nothing. The trace, the explanation and the HTML page are all observers of
 * these events, and may read the scheduler's state, which is valid during the call. A run is
 *     PREPARED  (HAZARD | AVAILABLE)*  STARTED  pick*  PICKING  FINISHED
 * and a pick is
 *     PICKING  for each zone consulted: (RECHECK | HAZARD | AVAILABLE | CYCLE)*  QUEUES
 *              for each zone searched:  POLICY, and then SEARCH  CONTEST*
 *              a CONTEST between the zones' best
 *     PICK  PRESSURE  ISSUE  USE*  BOOK*  LATENCY*  (CLOSE? CYCLE)*  ISSUED  MOVE*
 *     (HAZARD | AVAILABLE)* for the nodes that it releases */
#pragma once

#include "schedule/list/list.h"

typedef enum {
    EVENT_PREPARED, /* the zones are empty, and no edge is released yet */
    EVENT_STARTED,  /* the first nodes are in the queues */
    EVENT_PICKING,
    /* A scan of Pending looks at `node`. */
    EVENT_RECHECK,
    /* `node` goes to Pending or stays there, for `hazard`. */
    EVENT_HAZARD,
    /* `node` enters Available. */
    EVENT_AVAILABLE,
    /* The zone is about to look for a unit for `node`'s `use`. */
    EVENT_LOOKUP,
    /* The zone's clock has advanced, from `cycle`. */
    EVENT_CYCLE,
    /* The zone's queues are settled. A lone Available node is taken at once. */
    EVENT_QUEUES,
    /* `policy` is the zone's, and `latency` is what remains. `resource` is the busiest outside the
     * zone, and may be `is_limiting` there. */
    EVENT_POLICY,
    /* Available is searched; or `winner`, the zone's last best, is kept without a search. */
    EVENT_SEARCH,
    /* `winner` beat `loser` (NULL: it is the first) by `rung` (NULL: all tied). `zone` is NULL if
     * they are of different zones. */
    EVENT_CONTEST,
    /* `winner` is taken, and still in its queue. */
    EVENT_PICK,
    /* The zone's pressure tracker has stepped over `node`. */
    EVENT_PRESSURE,
    /* The zone is about to issue `node`, which is ready in `cycle`. */
    EVENT_ISSUE,
    /* `use` was counted, and finds `slot` free in `cycle`; its resource may have `turned_critical`.
     * With no `use`, the issue width has. */
    EVENT_USE,
    /* `slot` was booked for `use` by `node`, which issues in `cycle`. */
    EVENT_BOOK,
    /* `node` raised one of the zone's latencies to `latency`, by its height or `by_depth`. */
    EVENT_LATENCY,
    /* The cycle takes no more: `hazard.kind` is HAZARD_GROUP or HAZARD_ISSUE_WIDTH. */
    EVENT_CLOSE,
    /* `node` issued in `cycle`, and the zone's state shows it. */
    EVENT_ISSUED,
    /* `node`, a placed copy of a physical register, moves next to the pick. */
    EVENT_MOVE,
    EVENT_FINISHED,
} EventKind;

typedef struct {
    EventKind kind;
    const SchedBoundary *zone;
    NodeId node;
    uint32_t cycle, latency, slot;
    bool is_limiting, turned_critical, by_depth;
    Hazard hazard;
    CandPolicy policy;
    ResourceId resource;
    const ResourceUse *use;
    const Candidate *winner, *loser;
    const Rung *rung;
    int64_t winner_figure, loser_figure; /* what the rung compared */
    bool challenger_won;                 /* `winner` is the newcomer, not the best so far */
} Event;

typedef struct Observer {
    void (*notify)(void *context, const ListScheduler *scheduler, const Event *event);
    void *context;
} Observer;

/* Costs one test when nobody is watching. The rest of the arguments initialise the Event. */
#define EMIT(scheduler, ...)                                                                       \
    do {                                                                                           \
        const Observer *observer_ = (scheduler)->observer;                                         \
        if (observer_)                                                                             \
            observer_->notify(observer_->context, (scheduler), &(Event){__VA_ARGS__});             \
    } while (0)
