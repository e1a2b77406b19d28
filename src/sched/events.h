/* sched/events.h: what a list scheduler tells whoever is watching.
 *
 * The scheduler prints nothing. The trace, the explanation and the HTML page are all observers of
 * these events, and may read the scheduler's state, which is valid during the call. A run is
 *     PREPARED  (HAZARD)*  STARTED  pick*  PICKING  FINISHED
 * and a pick is
 *     PICKING  for each zone consulted: (HAZARD | CYCLE)* QUEUES
 *              for each zone searched:  POLICY  SEARCH  CONTEST*
 *              [CONTEST between the zones' best]
 *     PICK  MOVE*  ISSUE  USE*  BOOK*  LATENCY*  (CLOSE? CYCLE)*  ISSUED  HAZARD* */
#pragma once

#include "sched/list.h"

typedef enum {
    EVENT_PREPARED, /* the zones are empty, and no edge is released yet */
    EVENT_STARTED,  /* the first nodes are in the queues */
    EVENT_PICKING,
    EVENT_HAZARD, /* `node` goes to Pending or stays there, for `hazard` */
    EVENT_CYCLE,  /* the zone's clock has advanced, from `cycle` */
    EVENT_QUEUES, /* the zone's queues are settled; a lone Available node is taken at once */
    EVENT_POLICY, /* `policy` is the zone's; `cycle` is the latency that remains */
    EVENT_SEARCH, /* Available is searched; or `winner`, the zone's last best, is kept unsearched */
    EVENT_CONTEST, /* `winner` beat `loser` (NULL: it is the first) by `rung` (NULL: all tied);
                      `zone` is NULL if they are of different zones */
    EVENT_PICK,    /* `winner` is taken, and still in its queue; `flag`: it was the only choice */
    EVENT_MOVE,    /* `node`, a placed copy of a physical register, moves next to the pick */
    EVENT_ISSUE,   /* the zone is about to issue `node`, which is ready in `cycle` */
    EVENT_USE, /* `use` was counted; `flag`: it became critical; it is free in `cycle`, at `slot` */
    EVENT_BOOK,    /* `slot` was booked for `use` by `node`, which issues in `cycle` */
    EVENT_LATENCY, /* `node` raised a latency to `cycle`: its depth if `flag`, else its height */
    EVENT_CLOSE,  /* the cycle takes no more: `hazard.kind` is HAZARD_GROUP or HAZARD_ISSUE_WIDTH */
    EVENT_ISSUED, /* `node` issued in `cycle`, and the zone's state shows it */
    EVENT_FINISHED,
} EventKind;

typedef struct {
    EventKind kind;
    const Zone *zone;
    NodeId node;
    uint32_t cycle, slot;
    bool flag;
    Hazard hazard;
    Policy policy;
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
