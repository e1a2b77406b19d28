/* schedule/optimal/problem.h: a region, boiled down to what decides the length of its orders.
 *
 * The search visits millions of partial orders, so whatever is the same for all of them is worked
 * out here, once. Nodes become tasks, numbered by falling tail: the most urgent come first, and
 * every link still runs from a lower number to a higher. Edges that a longer path implies are
 * dropped, and so are resources that can never hold anything back. Read next:
 * schedule/optimal/state.h. */
#pragma once

#include "schedule/timing/issue_stage.h"
#include "schedule/timing/reservations.h"

typedef uint32_t TaskId;

/* A resource that some task holds. Pool 0 is the issue width, which is held by micro-ops. */
typedef struct {
    ResourceId resource;
    uint32_t units;
    uint32_t first_unit; /* where State.free_at lists its units */
    uint32_t acquire;    /* the earliest of its holds' */
    bool staggered;      /* its holds differ in `acquire`, so a late one may leave a usable gap */
} Pool;

enum {
    ISSUE_POOL = 0
};

/* `work` cycles of one unit, within [acquire, end) after issue. */
typedef struct {
    uint32_t pool, acquire, end, work;
} Hold;

typedef struct {
    TaskId task;
    uint32_t latency;
} Link;

typedef struct {
    NodeId node;
    uint32_t kind; /* tasks of one kind ask the same of the machine */
    IssueCost cost;
    const Hold *holds; /* the first is of ISSUE_POOL */
    uint32_t hold_count;
    VEC(ResourceUse) staggered; /* its uses of staggered pools */
    VEC(Link) succs;            /* ascending */
    VEC(TaskId) preds;
    uint32_t tail; /* no order ends sooner than this after the task issues */
} Task;

#define EACH_HOLD(hold, task)                                                                      \
    for (const Hold *hold = (task)->holds; (hold) < (task)->holds + (task)->hold_count; (hold)++)

#define NO_PATH (-1)

/* The ways in which the search saves work. None changes the length that it finds. */
enum {
    RULE_HISTORY = 1 << 0, /* state_dominates */
    RULE_GAPS = 1 << 1,    /* schedule/optimal/moves.c */
    RULE_TWINS = 1 << 2,   /* schedule/optimal/moves.c */
    RULE_POOLS = 1 << 3,   /* schedule/optimal/estimate.h */
    RULE_BANDS = 1 << 4,   /* schedule/optimal/bands.h */
    RULE_PROBES = 1 << 5,  /* schedule/optimal/search.c */
    ALL_RULES = (1 << 6) - 1,
};

/* A run of a legal order of a DAG: all of it, unless the region is huge. */
typedef struct {
    const Dag *dag;
    const NodeId *order;
    const uint32_t *positions; /* by node: where it is in `order` */
    uint32_t first, count;
} Stretch;

/* All of a copy of the order. False if memory ran out. */
bool stretch_of_order(Arena *arena, const Dag *dag, const NodeId *order, Stretch *stretch);

/* The node's position within the stretch; `count` or more if it is outside. */
static inline uint32_t stretch_offset(const Stretch *stretch, NodeId node) {
    return node < stretch->dag->node_count ? stretch->positions[node] - stretch->first : UINT32_MAX;
}

typedef struct {
    Stretch stretch;
    Task *tasks;
    TaskId *task_at;            /* by offset in the stretch */
    uint32_t task_count, words; /* of a set of tasks */
    VEC(Pool) pools;
    uint32_t unit_count;
    uint32_t first_write; /* the least of any task that writes in order */
    /* Without staggered pools, issuing a task sooner or leaving it out never delays another. The
     * rules that rest on this are off where it does not hold. */
    bool monotone;
    ReservationTable scratch; /* for state_table, unless `monotone` */
    uint32_t rules;
    int32_t *distances;
} Problem;

static inline uint32_t problem_issue_width(const Problem *problem) {
    return problem->pools.items[ISSUE_POOL].units;
}

/* The least number of cycles between the issue of two tasks, or NO_PATH if `to` need not follow. */
static inline int32_t problem_distance(const Problem *problem, TaskId from, TaskId to) {
    return problem->distances[(size_t)from * problem->task_count + to];
}

/* Takes time and memory in the square of the stretch's size. `earlier` is NULL, or a problem of the
 * same stretch whose tails have been raised since. False if memory ran out. */
bool problem_init(Problem *problem, Arena *arena, Stretch stretch, uint32_t rules,
                  const Problem *earlier);
