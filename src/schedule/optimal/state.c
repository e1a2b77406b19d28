#include "schedule/optimal/state.h"

/* The arrays of fixed size lie end to end from `left` on, so that one memcpy copies them all. */
static size_t fixed_size(const Problem *problem) {
    return 2 * sizeof(uint64_t) * problem->words + sizeof(Cycle) * problem->unit_count;
}

static bool allocate(State *state, Arena *arena, const Problem *problem, uint32_t waits,
                     uint32_t in_flight) {
    state->left =
        arena_alloc(arena, 1, fixed_size(problem) + sizeof(TaskTime) * (waits + in_flight));
    if (!state->left)
        return false;
    state->ready = state->left + problem->words;
    state->free_at = (Cycle *)(state->ready + problem->words);
    state->waits.items = (TaskTime *)(state->free_at + problem->unit_count);
    state->in_flight.items = state->waits.items + waits;
    return true;
}

static void release_if_ready(const Problem *problem, State *state, TaskId id) {
    const Task *task = &problem->tasks[id];
    for (uint32_t i = 0; i < task->preds.count; i++)
        if (bits_has(state->left, task->preds.items[i]))
            return;
    bits_add(state->ready, id);
}

bool state_init(State *state, Arena *arena, const Problem *problem, const uint64_t *left) {
    *state = (State){0};
    if (!allocate(state, arena, problem, problem->task_count, problem->task_count))
        return false;
    memcpy(state->left, left, problem->words * sizeof *left);
    EACH_TASK (id, problem, left)
        release_if_ready(problem, state, id);
    return true;
}

bool state_copy(State *copy, Arena *arena, const Problem *problem, const State *state) {
    *copy = *state;
    if (!allocate(copy, arena, problem, state->waits.count, state->in_flight.count))
        return false;
    memcpy(copy->left, state->left, fixed_size(problem) + state->waits.count * sizeof(TaskTime));
    memcpy(copy->in_flight.items, state->in_flight.items,
           state->in_flight.count * sizeof(TaskTime));
    return true;
}

const ReservationTable *state_table(const Problem *problem, const State *state) {
    const ReservationTable *table = &problem->scratch;
    if (problem->monotone)
        return NULL;
    for (uint32_t i = 0; i < problem->pools.count; i++)
        if (problem->pools.items[i].staggered)
            reservations_forget(table, problem->pools.items[i].resource, NEVER);
    for (uint32_t i = 0; i < state->in_flight.count; i++) {
        TaskTime issue = state->in_flight.items[i];
        const Task *other = &problem->tasks[issue.task];
        reservations_book(table, other->staggered.items, other->staggered.count, issue.cycle, 0);
    }
    return table;
}

uint32_t state_start(const Problem *problem, const State *state, const ReservationTable *table,
                     TaskId id) {
    const Task *task = &problem->tasks[id];
    const Pool *pools = problem->pools.items;
    Cycle start = stage_first_in_order(&state->stage, &task->cost);
    for (uint32_t i = 0; i < state->waits.count && state->waits.items[i].task <= id; i++)
        if (state->waits.items[i].task == id)
            start = max_i64(start, state->waits.items[i].cycle);
    if (stage_slot_hazard(&state->stage, &task->cost, problem_issue_width(problem)) != WAIT_NONE)
        start = max_i64(start, state->stage.cycle + 1);
    for (const Hold *hold = task->holds + 1; hold < task->holds + task->hold_count; hold++)
        start = max_i64(start, state->free_at[pools[hold->pool].first_unit] - hold->acquire);
    Hazard hazard;
    if (task->staggered.count)
        start = reservations_first_fit(table, task->staggered.items, task->staggered.count, start,
                                       &hazard);
    return (uint32_t)start;
}

static void take_units(const Problem *problem, State *state, const Task *task, uint32_t cycle) {
    for (const Hold *hold = task->holds + 1; hold < task->holds + task->hold_count; hold++) {
        const Pool *pool = &problem->pools.items[hold->pool];
        if (!pool->staggered)
            hold_first_free(state->free_at + pool->first_unit, pool->units, cycle + hold->end);
    }
}

/* Merges the links of the task that issued into the waits, and drops those that no longer bind. */
static void update_waits(const Problem *problem, const TaskTimes *old, TaskTime issue,
                         State *next) {
    const Task *task = &problem->tasks[issue.task];
    uint32_t waits = 0, links = 0;
    next->waits.count = 0;
    while (waits < old->count || links < task->succs.count) {
        TaskId waiting = waits < old->count ? old->items[waits].task : UINT32_MAX;
        TaskId linked = links < task->succs.count ? task->succs.items[links].task : UINT32_MAX;
        TaskTime wait = {min_u32(waiting, linked), 0};
        if (waiting == wait.task)
            wait.cycle = old->items[waits++].cycle;
        if (linked == wait.task)
            wait.cycle = max_u32(wait.cycle, issue.cycle + task->succs.items[links++].latency);
        if (wait.cycle > stage_first_in_order(&next->stage, &problem->tasks[wait.task].cost))
            next->waits.items[next->waits.count++] = wait;
    }
}

/* Adds the task that issued to those in flight, and drops those whose holds are over. */
static void update_in_flight(const Problem *problem, const TaskTimes *old, TaskTime issue,
                             State *next) {
    next->in_flight.count = 0;
    for (uint32_t i = 0; i <= old->count; i++) {
        TaskTime issued = i < old->count ? old->items[i] : issue;
        const Task *task = &problem->tasks[issued.task];
        bool holds = false;
        EACH_HOLD (hold, task)
            holds |= problem->pools.items[hold->pool].staggered &&
                     issued.cycle + hold->end > next->stage.cycle;
        if (holds)
            next->in_flight.items[next->in_flight.count++] = (TaskTime){task->kind, issued.cycle};
    }
}

/* A state's hash is the exclusive or of these over the tasks issued, so their order does not
 * change it (Zobrist hashing). */
static uint64_t hash_of(TaskId id) {
    uint64_t hash = (id + UINT64_C(1)) * UINT64_C(0x9e3779b97f4a7c15);
    return (hash ^ hash >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
}

void state_advance(const Problem *problem, const State *state, TaskTime issue, State *next) {
    const Task *task = &problem->tasks[issue.task];
    memcpy(next->left, state->left, fixed_size(problem));
    next->stage = state->stage;
    stage_issue(&next->stage, &task->cost, problem_issue_width(problem), issue.cycle);
    next->bound = max_u32(state->bound, issue.cycle + task->tail);
    next->hash = state->hash ^ hash_of(issue.task);
    bits_remove(next->left, issue.task);
    bits_remove(next->ready, issue.task);
    for (uint32_t i = 0; i < task->succs.count; i++)
        release_if_ready(problem, next, task->succs.items[i].task);
    take_units(problem, next, task, issue.cycle);
    update_waits(problem, &state->waits, issue, next);
    if (!problem->monotone)
        update_in_flight(problem, &state->in_flight, issue, next);
}

/* True if no link holds a task back longer after `a` than that task must wait after `b`. */
static bool waits_no_longer(const Problem *problem, const State *a, const State *b) {
    const TaskTime *other = b->waits.items, *end = other + b->waits.count;
    for (const TaskTime *wait = a->waits.items; wait < a->waits.items + a->waits.count; wait++) {
        while (other < end && other->task < wait->task)
            other++;
        bool shared = other < end && other->task == wait->task;
        const IssueCost *cost = &problem->tasks[wait->task].cost;
        if (wait->cycle > (shared ? other->cycle : stage_first_in_order(&b->stage, cost)))
            return false;
    }
    return true;
}

/* True if all that is free in some cycle after `b` is free by then after `a`. A time in `a` may be
 * later than that in `b`, if no task could issue early enough after `b` to notice. */
static bool is_nowhere_later(const Problem *problem, const State *a, const State *b) {
    bool is_fuller = a->stage.slots > b->stage.slots || (a->stage.banks & ~b->stage.banks);
    if ((a->stage.cycle == b->stage.cycle && is_fuller) ||
        a->stage.written > max_u32(b->stage.written, b->stage.cycle + problem->first_write))
        return false;
    for (uint32_t i = ISSUE_POOL + 1; i < problem->pools.count; i++) {
        const Pool *pool = &problem->pools.items[i];
        for (uint32_t unit = pool->first_unit; unit < pool->first_unit + pool->units; unit++)
            if (a->free_at[unit] > max_i64(b->free_at[unit], b->stage.cycle + pool->acquire))
                return false;
    }
    return waits_no_longer(problem, a, b);
}

static bool are_shifted(const TaskTimes *a, const TaskTimes *b, uint32_t shift) {
    if (a->count != b->count)
        return false;
    for (uint32_t i = 0; i < a->count; i++)
        if (a->items[i].task != b->items[i].task || a->items[i].cycle + shift != b->items[i].cycle)
            return false;
    return true;
}

/* With staggered pools, issuing sooner can delay another task. Then only the very same state at an
 * earlier time is sure to be as good. */
static bool is_same_but_earlier(const Problem *problem, const State *a, const State *b) {
    for (uint32_t unit = 0; unit < problem->unit_count; unit++)
        if (max_i64(a->free_at[unit] - a->stage.cycle, 0) !=
            max_i64(b->free_at[unit] - b->stage.cycle, 0))
            return false;
    return a->stage.slots == b->stage.slots && a->stage.banks == b->stage.banks &&
           excess_u32(a->stage.written, a->stage.cycle) ==
               excess_u32(b->stage.written, b->stage.cycle) &&
           are_shifted(&a->waits, &b->waits, b->stage.cycle - a->stage.cycle) &&
           are_shifted(&a->in_flight, &b->in_flight, b->stage.cycle - a->stage.cycle);
}

bool state_dominates(const Problem *problem, const State *a, const State *b) {
    return a->hash == b->hash && a->stage.cycle <= b->stage.cycle && a->stage.length <= b->bound &&
           (problem->monotone ? is_nowhere_later : is_same_but_earlier)(problem, a, b) &&
           memcmp(a->left, b->left, problem->words * sizeof *a->left) == 0;
}
