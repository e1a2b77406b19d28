/* schedule/optimal/problem.h: a region, reduced to what decides the length of its orders.
 *
 * The search visits millions of partial orders, so whatever is the same for all of them is worked
 * out here, once:
 *   - A node becomes a task. Its tail is a number of cycles that must follow its issue in any
 * order. Tasks are numbered by falling tail, so the most urgent come first.
 *   - An edge becomes a link, unless a longer path implies it. Of a -> b and b -> c with latency 2
 *     each, and a -> c with latency 3, the last is dropped. Links run from lower numbers to higher.
 *   - A resource becomes a pool of units, unless it can never hold a task back. Two ALUs that are
 *     held for one cycle cannot, on a core that issues only two instructions in a cycle.
 * Read next: schedule/optimal/state.h. */
#pragma once

#include "schedule/timing/issue_stage.h"
#include "schedule/timing/reservations.h"

typedef uint32_t TaskId;

/* A resource for which tasks may have to wait. Pool 0 is the issue width, whose units are the issue
 * slots. A pool is staggered if its holds differ in `acquire`: a task may then fit its hold into
 * the gap before that of a task that issued earlier. */
typedef struct {
    ResourceId resource;
    uint32_t units;
    uint32_t first_unit; /* where State.free_at lists its units */
    uint32_t acquire;    /* the earliest of its holds' */
    bool staggered;
} Pool;

enum {
    ISSUE_POOL = 0
};

/* A task's use of a pool, from `acquire` up to `end` cycles after it issues. `work` is the cycles
 * of one unit that this takes; for the issue width, the micro-ops. */
typedef struct {
    uint32_t pool, acquire, end, work;
} Hold;

/* `task` issues at least `latency` cycles after the task that has the link. */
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

/* The pruning rules. None changes the length that the search finds, and the tests check that by
 * turning each off in turn. */
enum {
    RULE_DOMINANCE = 1 << 0,  /* state_dominates */
    RULE_LEFT_SHIFT = 1 << 1, /* schedule/optimal/moves.c */
    RULE_SYMMETRY = 1 << 2,   /* schedule/optimal/moves.c */
    RULE_RESOURCES = 1 << 3,  /* schedule/optimal/estimate.h */
    RULE_BANDS = 1 << 4,      /* schedule/optimal/bands.h */
    RULE_PROBES = 1 << 5,     /* schedule/optimal/search.c */
    ALL_RULES = (1 << 6) - 1,
};

/* The nodes that one search orders: `count` of a legal order, from position `first` on. A window
 * is the whole region, unless that is huge. */
typedef struct {
    const Dag *dag;
    const NodeId *order;
    const uint32_t *positions; /* by node: where it is in `order` */
    uint32_t first, count;
} Window;

/* Makes a window over the whole of a copy of the order. False if memory ran out. */
bool window_of_order(Arena *arena, const Dag *dag, const NodeId *order, Window *window);

/* The node's position within the window; `count` or more if it is outside. */
static inline uint32_t window_offset(const Window *window, NodeId node) {
    return node < window->dag->node_count ? window->positions[node] - window->first : UINT32_MAX;
}

typedef struct {
    Window window;
    Task *tasks;
    TaskId *task_at;            /* by offset in the window */
    uint32_t task_count, words; /* of a set of tasks */
    VEC(Pool) pools;
    uint32_t unit_count;
    uint32_t first_write; /* the least of any task that writes in order */
    /* Without staggered pools, issuing a task sooner or leaving it out never delays another. The
     * rules that rest on this are off where it does not hold. */
    bool monotone;
    ReservationTable scratch; /* for state_table, unless `monotone` */
    uint32_t rules;
    int32_t *distances; /* see problem_distance */
} Problem;

static inline uint32_t problem_issue_width(const Problem *problem) {
    return problem->pools.items[ISSUE_POOL].units;
}

/* The least number of cycles between the issue of two tasks, or NO_PATH if `to` need not follow. */
static inline int32_t problem_distance(const Problem *problem, TaskId from, TaskId to) {
    return problem->distances[(size_t)from * problem->task_count + to];
}

/* Takes time and memory in the square of the window's size. `earlier` is NULL, or a problem of the
 * same window whose tails have been raised since. False if memory ran out. */
bool problem_init(Problem *problem, Arena *arena, Window window, uint32_t rules,
                  const Problem *earlier);
