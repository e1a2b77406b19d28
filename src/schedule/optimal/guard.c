#include "schedule/optimal/guard.h"

/* A value, as far as the window and the watched sets are concerned. */
typedef struct {
    VEC(uint32_t) sets;
    int32_t weight;
    VEC(TaskId) readers;
} WatchedValue;

typedef VEC(const WatchedValue *) WatchedList;

/* What the issue of one task does to the live values. */
typedef struct Effect {
    WatchedList may_free; /* those that it reads, and that nothing after the window does */
    WatchedList takes, takes_briefly; /* its results: all of them, and those that nothing reads */
} Effect;

#define UNWATCHED UINT32_MAX

/* The number of nodes of the order that have issued once the value is no longer needed. */
static uint32_t needed_until(const Window *window, const Value *value) {
    uint32_t until = value->escapes ? UINT32_MAX : 0;
    for (uint32_t i = 0; i < value->readers.count; i++)
        until = max_u32(until, window->positions[value->readers.items[i]] + 1);
    return until;
}

static bool is_live_on_entry(const Window *window, const Value *value) {
    return (value->def == NO_NODE || window->positions[value->def] < window->first) &&
           needed_until(window, value) > window->first;
}

/* Numbers the sets that would overflow if the window freed nothing, and finds their room. */
static bool watch_sets(Guard *guard, Arena *arena, const Window *window, const Allowance *allowance,
                       uint32_t *numbers) {
    const RegionValues *values = allowance->values;
    int32_t *room = ARENA_NEW(arena, int32_t, values->set_count);
    int32_t *taken = ARENA_NEW(arena, int32_t, values->set_count);
    if (!room || !taken)
        return false;
    for (ValueId id = 0; id < values->value_count; id++) {
        const Value *value = &values->values[id];
        if (is_live_on_entry(window, value))
            for (uint32_t i = 0; i < value->set_count; i++)
                room[value->sets[i]] -= value->weight;
        if (window_offset(window, value->def) < window->count)
            for (uint32_t i = 0; i < value->set_count; i++)
                taken[value->sets[i]] += value->weight;
    }
    for (uint32_t set = 0; set < values->set_count; set++) {
        int32_t spare = room[set] + (int32_t)allowance->caps[set];
        numbers[set] = taken[set] > spare ? guard->set_count++ : UNWATCHED;
        if (numbers[set] != UNWATCHED)
            room[numbers[set]] = spare;
    }
    guard->room = room;
    return true;
}

static bool describe_value(WatchedValue *watched, Arena *arena, const Problem *problem,
                           const Value *value, const uint32_t *numbers) {
    watched->weight = value->weight;
    for (uint32_t i = 0; i < value->set_count; i++)
        if (numbers[value->sets[i]] != UNWATCHED &&
            !VEC_PUSH(arena, &watched->sets, numbers[value->sets[i]]))
            return false;
    for (uint32_t i = 0; i < value->readers.count; i++) {
        uint32_t offset = window_offset(&problem->window, value->readers.items[i]);
        if (offset < problem->task_count &&
            !VEC_PUSH(arena, &watched->readers, problem->task_at[offset]))
            return false;
    }
    return true;
}

static bool watch_value(Guard *guard, Arena *arena, const Problem *problem, const Value *value,
                        const uint32_t *numbers) {
    const Window *window = &problem->window;
    uint32_t def = window_offset(window, value->def), until = needed_until(window, value);
    bool ends_here = until > window->first && until - window->first <= window->count;
    if (def >= window->count && !ends_here)
        return true;
    WatchedValue *watched = ARENA_NEW(arena, WatchedValue, 1);
    if (!watched || !describe_value(watched, arena, problem, value, numbers))
        return false;
    if (!watched->sets.count)
        return true;
    for (uint32_t i = 0; ends_here && i < watched->readers.count; i++)
        if (!VEC_PUSH(arena, &guard->effects[watched->readers.items[i]].may_free, watched))
            return false;
    if (def >= window->count)
        return true;
    Effect *effect = &guard->effects[problem->task_at[def]];
    return VEC_PUSH(arena, &effect->takes, watched) &&
           (until || VEC_PUSH(arena, &effect->takes_briefly, watched));
}

bool guard_init(Guard *guard, Arena *arena, const Problem *problem, const Allowance *allowance) {
    const RegionValues *values = allowance->values;
    *guard = (Guard){.effects = ARENA_NEW(arena, Effect, problem->task_count)};
    uint32_t *numbers = ARENA_NEW(arena, uint32_t, values->set_count);
    if (!guard->effects || !numbers ||
        !watch_sets(guard, arena, &problem->window, allowance, numbers))
        return false;
    for (ValueId id = 0; id < values->value_count; id++)
        if (!watch_value(guard, arena, problem, &values->values[id], numbers))
            return false;
    return true;
}

static bool is_last_reader(const WatchedValue *watched, const uint64_t *left, TaskId id) {
    for (uint32_t i = watched->readers.count; i-- > 0;)
        if (watched->readers.items[i] != id && bits_has(left, watched->readers.items[i]))
            return false;
    return true;
}

/* Frees a value's registers, or with a sign of -1 takes them. False if a set is then overfull. */
static bool add_room(const WatchedValue *watched, int32_t sign, int32_t *room) {
    bool fits = true;
    for (uint32_t i = 0; i < watched->sets.count; i++)
        fits &= (room[watched->sets.items[i]] += sign * watched->weight) >= 0;
    return fits;
}

bool guard_issue(const Guard *guard, const uint64_t *left, TaskId id, int32_t *room) {
    const Effect *effect = &guard->effects[id];
    for (uint32_t i = 0; i < effect->may_free.count; i++)
        if (is_last_reader(effect->may_free.items[i], left, id))
            add_room(effect->may_free.items[i], 1, room);
    for (uint32_t i = 0; i < effect->takes.count; i++)
        if (!add_room(effect->takes.items[i], -1, room))
            return false;
    for (uint32_t i = 0; i < effect->takes_briefly.count; i++)
        add_room(effect->takes_briefly.items[i], 1, room);
    return true;
}
