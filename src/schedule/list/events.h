/* schedule/list/events.h: what a list scheduler tells whoever is watching.
 *
 * The scheduler prints nothing. The trace, the explanation and the HTML page are all observers of
 * these events, and may read the scheduler's state, which is valid during the call. A run is
 *     PREPARED  release*  STARTED  pick*  PICKING  FINISHED
 * where the release of a node is
 *     CHECK  (HAZARD | AVAILABLE)
 * and a pick is
 *     PICKING  for each zone consulted: UNCHANGED?
 *                                       (RECHECK | CHECK | HAZARD | AVAILABLE | CYCLE)*  QUEUES
 *              for each zone searched:  POLICY, and then SEARCH  CONTEST*
 *              a CONTEST between the zones' best
 *     PICK  PRESSURE  ISSUE  USE*  (BOOKING BOOK)*  LATENCY
 *     CYCLE if it stalls  (GROUP_ENDS CYCLE)?  (CYCLE_FULL CYCLE)?  ISSUED  MOVE*  release*
 * In LLVM, an LLVM_DEBUG statement stands in each of these places. */
#pragma once

#include "schedule/list/hazard.h"
#include "schedule/list/list.h"

typedef enum {
    EVENT_PREPARED, /* the zones are empty, and no edge is released yet */
    EVENT_STARTED,  /* the first nodes are in the queues */
    EVENT_PICKING,
    /* release_pending has come to `node`. */
    EVENT_RECHECK,
    /* The zone is about to check `node` for hazards. */
    EVENT_CHECK,
    /* `node` goes to Pending or stays there, for `hazard`. */
    EVENT_HAZARD,
    /* `node` enters Available. */
    EVENT_AVAILABLE,
    /* The zone has issued nothing since it last checked Available, so it does not check again. */
    EVENT_UNCHANGED,
    /* The zone's clock has advanced, from `cycle`. */
    EVENT_CYCLE,
    /* The zone's queues are up to date in `cycle`. A lone Available node is taken at once. */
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
    /* `use` was counted, and its resource may have `turned_critical`. With no `use`, the issue
     * width has. */
    EVENT_USE,
    /* The zone is about to book a unit for `use`. */
    EVENT_BOOKING,
    /* `slot` was booked for `use` by `node`, which issues in `cycle`. */
    EVENT_BOOK,
    /* The depth and height of `node` are about to count towards the zone's latencies. */
    EVENT_LATENCY,
    /* The clock is about to move to `cycle`, because the node must be the last of its group, or
     * because the cycles before that one are full of micro-ops. */
    EVENT_GROUP_ENDS,
    EVENT_CYCLE_FULL,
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
    bool is_limiting, turned_critical;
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

/* The same, for an event in one zone. */
#define EMIT_IN(zone_, kind_, ...)                                                                 \
    EMIT((zone_)->scheduler, .kind = (kind_), .zone = (zone_), __VA_ARGS__)
