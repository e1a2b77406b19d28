/* schedule/list/list.h: list scheduling: of the nodes that could go next, place the best, and
 * repeat.
 *
 * Legality lives in the DAG's edges and the zones' queues. Preference lives in a ladder: a table of
 * rungs, of which the first that tells two candidates apart decides. The same table gives the name
 * in the trace and the words of the explanation, so they cannot drift from what happened.
 * Read next: schedule/strategy/source.c for the shortest ladder, schedule/strategy/converge.c for
 * LLVM's. */
#pragma once

#include "schedule/list/boundary.h"
#include "schedule/list/strategy.h"
#include "schedule/pressure/delta.h"

/* What a zone should aim for in its next pick. In LLVM: CandPolicy. */
typedef struct {
    bool reduce_latency;
    ResourceId avoid, demand;
} CandPolicy;

typedef struct {
    NodeId node;
    const SchedBoundary *zone;
    CandPolicy policy;
    PressureDelta pressure;
    const struct Rung *reason; /* the highest rung by which it has won; NULL if by none yet */
    bool is_only_choice;
} Candidate;

typedef struct {
    int order;    /* below 0: a wins; above 0: b wins; 0: the next rung decides */
    int64_t a, b; /* the figures that were compared */
} Verdict;

static inline Verdict prefer_lower(int64_t a, int64_t b) {
    return (Verdict){(a > b) - (a < b), a, b};
}

static inline Verdict prefer_higher(int64_t a, int64_t b) {
    return (Verdict){(a < b) - (a > b), a, b};
}

typedef struct ListScheduler ListScheduler;

/* A ladder is an array of rungs that ends with a NULL `compare`. If no rung decides, the candidate
 * that came first in the queue stays the best. */
typedef struct Rung {
    const char *name[2];    /* by Side, as in LLVM's trace: "TOP-PATH", "BOT-PATH" */
    const char *measure[2]; /* by Side, what the figures are: "height", "depth" */
    const char *why;        /* "the longest chain sets the length, so it should start first" */
    Verdict (*compare)(const ListScheduler *scheduler, const Candidate *a, const Candidate *b);
} Rung;

/* Why a candidate was picked, by LLVM's name for it. */
static inline const char *pick_reason(const Candidate *pick) {
    if (pick->is_only_choice)
        return "ONLY1";
    return pick->reason ? pick->reason->name[pick->zone->side] : "FIRST";
}

/* Keeps the input order. It never ties within a zone, so it makes a good last rung. */
Verdict compare_node_order(const ListScheduler *scheduler, const Candidate *a, const Candidate *b);
#define NODE_ORDER_RUNG                                                                            \
    {{"ORDER", "ORDER"},                                                                           \
     {"position in the input", "position in the input"},                                           \
     "nothing else differs, so the input order is kept",                                           \
     compare_node_order}

/* Each pick looks at all of Available, so it needs a bound. This one is beyond real code. */
enum {
    DEFAULT_QUEUE_LIMIT = 4096
};

/* A list-scheduling strategy. Only `direction` and `ladder` are required. */
typedef struct {
    Direction direction; /* DIRECTION_BOTH needs a `choose` */
    ReadyRule ready_rule;
    uint32_t queue_limit; /* on Available; 0 for DEFAULT_QUEUE_LIMIT */
    bool ignores_hints;   /* heed only the hard edges */
    const Rung *ladder;
    void *state; /* the strategy's own, for its rungs and hooks */
    /* Called before the first nodes enter the queues, and after. */
    void (*prepare)(ListScheduler *scheduler);
    void (*start)(ListScheduler *scheduler);
    /* Fills in a candidate's pressure, before it is compared. */
    void (*appraise)(ListScheduler *scheduler, Candidate *candidate);
    /* Sets the policy for a search of the one zone. */
    CandPolicy (*policy)(ListScheduler *scheduler, SchedBoundary *zone);
    /* Chooses the next node. The default is the best of the one zone. */
    Candidate (*choose)(ListScheduler *scheduler);
    /* Called when a node has been placed, before its zone issues it, and after. */
    void (*placed)(ListScheduler *scheduler, const Candidate *pick);
    void (*issued)(ListScheduler *scheduler, const Candidate *pick);
} ListStrategy;

struct ListScheduler {
    const SchedTask *task;
    const Dag *dag;
    const ListStrategy *strategy;
    const struct Observer *observer;
    SchedRemainder remainder;
    SchedBoundary zones[2]; /* by Side */
    bool *is_placed;        /* by node */
    /* order[0, placed[TOP]) and the last placed[BOTTOM] entries are filled. */
    NodeId *order;
    uint32_t placed[2];
    /* What LLVM's strategy works out at the start; other strategies leave them 0. */
    uint32_t critical_path, cyclic_path;
    bool latency_bound_loop;
    struct Trackers *pressure; /* NULL unless it is tracked */
};

/* Fills `order` with every node. False if memory ran out. */
bool list_schedule(const SchedTask *task, const ListStrategy *strategy, NodeId *order);

/* The steps of a choice, for a strategy's `choose`. No candidate has the node NO_NODE. */

/* Advances the zone until a node is available, and returns it if it is the only one. */
Candidate list_pick_only_choice(ListScheduler *scheduler, Side side);
/* Lets each available node challenge the best so far. The ladder need not be transitive. */
Candidate list_pick_node_from_queue(ListScheduler *scheduler, Side side, CandPolicy policy);
/* Replaces `best` with the challenger if that wins, and then returns true. */
bool list_try_candidate(ListScheduler *scheduler, Candidate *best, const Candidate *challenger);
