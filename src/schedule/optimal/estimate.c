#include "schedule/optimal/estimate.h"

enum {
    NEAR_TASKS = 8 /* the k that are worked out for each state */
};

#define ENDLESS (INT64_MAX / 2)

/* Some tasks' demand on one pool. Times are in cycles of one unit: cycles * units. */
typedef struct Backlog {
    int64_t work;
    int64_t follows; /* the least that must follow any of the holds */
    int64_t worst;   /* the most of work + follows so far */
} Backlog;

static void clear_backlogs(const Estimator *estimator) {
    for (uint32_t pool = 0; pool < estimator->problem->pools.count; pool++)
        estimator->backlogs[pool] = (Backlog){0, ENDLESS, -ENDLESS};
}

/* Adds the hold to its pool's backlog. Returns the time from the backlog's start to the end. */
static int64_t add_hold(const Estimator *estimator, const Task *task, const Hold *hold) {
    Backlog *backlog = &estimator->backlogs[hold->pool];
    int64_t units = estimator->problem->pools.items[hold->pool].units;
    if (!hold->work)
        return -ENDLESS;
    backlog->work += hold->work;
    backlog->follows = min_i64(backlog->follows, ((int64_t)task->tail - hold->end) * units);
    backlog->worst = max_i64(backlog->worst, backlog->work + backlog->follows);
    return backlog->work + backlog->follows;
}

bool estimator_init(Estimator *estimator, Arena *arena, const Bands *bands, const uint64_t *left,
                    int32_t *counters) {
    const Problem *problem = bands->problem;
    size_t pools = problem->pools.count, cells = (problem->task_count + 1) * pools;
    int64_t *far = ARENA_NEW(arena, int64_t, cells);
    uint64_t *users = ARENA_NEW(arena, uint64_t, pools * problem->words);
    *estimator = (Estimator){problem, bands, far, users, ARENA_NEW(arena, Backlog, pools)};
    if (!far || !users || !estimator->backlogs)
        return false;
    for (size_t cell = 0; cell < cells; cell++)
        far[cell] = -ENDLESS;
    clear_backlogs(estimator);
    EACH_TASK (id, problem, left) {
        const Task *task = &problem->tasks[id];
        EACH_HOLD (hold, task) {
            far[id * pools + hold->pool] = add_hold(estimator, task, hold);
            if (hold->work)
                bits_add(users + (size_t)hold->pool * problem->words, id);
        }
        bands_count_task(bands, id, 1, counters + pools);
    }
    for (size_t cell = cells - pools; cell-- > 0;)
        far[cell] = max_i64(far[cell], far[cell + pools]);
    return true;
}

void estimator_issue(const Estimator *estimator, TaskId id, int32_t *counters) {
    const Task *task = &estimator->problem->tasks[id];
    EACH_HOLD (hold, task)
        counters[hold->pool] += (int32_t)hold->work;
    bands_count_task(estimator->bands, id, -1, counters + estimator->problem->pools.count);
}

/* The time, summed over the pool's units, that is past or booked. A unit may be booked beyond the
 * end of the work that is left, so none counts for more than a cycle past the first to be free. */
static int64_t time_spent(const Problem *problem, const State *state, uint32_t index) {
    const Pool *pool = &problem->pools.items[index];
    if (index == ISSUE_POOL)
        return (int64_t)state->stage.cycle * pool->units + state->stage.slots;
    const Cycle *free_at = state->free_at + pool->first_unit;
    Cycle first = max_i64(free_at[0], state->stage.cycle + pool->acquire);
    int64_t spent = first * pool->units;
    for (uint32_t unit = 1; unit < pool->units; unit++)
        spent += free_at[unit] > first;
    return spent;
}

static TaskId first_user(const Estimator *estimator, const State *state, uint32_t pool) {
    const Problem *problem = estimator->problem;
    const uint64_t *users = estimator->users + (size_t)pool * problem->words;
    for (uint32_t word = 0; word < problem->words; word++)
        if (users[word] & state->left[word])
            return word * 64 + lowest_one(users[word] & state->left[word]);
    return problem->task_count;
}

/* The bound from the work that is left for each pool, in CYCLE_PARTS. */
static int64_t pools_bound(const Estimator *estimator, const State *state, const int32_t *done) {
    const Problem *problem = estimator->problem;
    clear_backlogs(estimator);
    TaskId id = next_task(problem, state->left, 0);
    for (uint32_t seen = 0; id < problem->task_count && seen < NEAR_TASKS; seen++) {
        const Task *task = &problem->tasks[id];
        EACH_HOLD (hold, task)
            add_hold(estimator, task, hold);
        id = next_task(problem, state->left, id + 1);
    }
    int64_t most = 0;
    for (uint32_t pool = 0; pool < problem->pools.count; pool++) {
        /* A k that leaves the pool no work says nothing about it. */
        const Backlog *near = &estimator->backlogs[pool];
        size_t from = near->work ? id : first_user(estimator, state, pool);
        int64_t far = estimator->far[from * problem->pools.count + pool];
        int64_t worst = max_i64(near->worst, far - done[pool]);
        int64_t end = max_i64(time_spent(problem, state, pool) + worst, 0);
        most = max_i64(most, end * CYCLE_PARTS / problem->pools.items[pool].units);
    }
    return most;
}

/* The bound from dependences: the first cycle in which a task can issue, plus its tail. */
static uint32_t chains_bound(const Problem *problem, const State *state) {
    uint32_t most = 0;
    for (const TaskTime *wait = state->waits.items; wait < state->waits.items + state->waits.count;
         wait++)
        most = max_u32(most, wait->cycle + problem->tasks[wait->task].tail);
    const ReservationTable *table = state_table(problem, state);
    TaskId id = next_task(problem, state->ready, 0);
    for (uint32_t seen = 0; id < problem->task_count && seen < NEAR_TASKS / 2; seen++) {
        most = max_u32(most, state_start(problem, state, table, id) + problem->tasks[id].tail);
        id = next_task(problem, state->ready, id + 1);
    }
    return most;
}

int64_t estimate(const Estimator *estimator, State *state, const int32_t *counters) {
    const Problem *problem = estimator->problem;
    uint32_t chains = chains_bound(problem, state);
    int64_t work = bands_bound(estimator->bands, state, counters + problem->pools.count);
    if (problem->rules & RULE_RESOURCES)
        work = max_i64(work, pools_bound(estimator, state, counters));
    state->bound = max_u32(state->bound, chains);
    state->bound = max_u32(state->bound, (uint32_t)((work + CYCLE_PARTS - 1) / CYCLE_PARTS));

    /* Chains and the bound matter most; then slack in the pools, and results that are out early. */
    int64_t cycles =
        4 * ((int64_t)state->bound + chains) + max_u32(state->stage.written, state->stage.cycle);
    return cycles * CYCLE_PARTS + work;
}
