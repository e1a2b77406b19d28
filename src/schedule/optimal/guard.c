#include "schedule/optimal/guard.h"

/* A value, as far as the stretch and the watched sets are concerned. */
typedef struct {
    VEC(uint32_t) sets;
    int32_t weight;
    VEC(TaskId) readers;
} Tenant;

typedef VEC(const Tenant *) TenantList;

typedef struct Effect {
    TenantList may_free; /* those that it reads, and that nothing after the stretch does */
    TenantList takes, takes_briefly; /* its results: all of them, and those that nothing reads */
} Effect;

#define UNWATCHED UINT32_MAX

/* The number of nodes of the order that have issued once the value is no longer needed. */
static uint32_t needed_until(const Stretch *stretch, const Value *value) {
    uint32_t until = value->escapes ? UINT32_MAX : 0;
    for (uint32_t i = 0; i < value->readers.count; i++)
        until = max_u32(until, stretch->positions[value->readers.items[i]] + 1);
    return until;
}

static bool is_live_on_entry(const Stretch *stretch, const Value *value) {
    return (value->def == NO_NODE || stretch->positions[value->def] < stretch->first) &&
           needed_until(stretch, value) > stretch->first;
}

/* Numbers the sets that would overflow if the stretch freed nothing, and finds their room. */
static bool watch_sets(Guard *guard, Arena *arena, const Stretch *stretch,
                       const Allowance *allowance, uint32_t *numbers) {
    const RegionValues *values = allowance->values;
    int32_t *room = ARENA_NEW(arena, int32_t, values->set_count);
    int32_t *taken = ARENA_NEW(arena, int32_t, values->set_count);
    if (!room || !taken)
        return false;
    for (ValueId id = 0; id < values->value_count; id++) {
        const Value *value = &values->values[id];
        if (is_live_on_entry(stretch, value))
            for (uint32_t i = 0; i < value->set_count; i++)
                room[value->sets[i]] -= value->weight;
        if (stretch_offset(stretch, value->def) < stretch->count)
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

static bool describe_tenant(Tenant *tenant, Arena *arena, const Problem *problem,
                            const Value *value, const uint32_t *numbers) {
    tenant->weight = value->weight;
    for (uint32_t i = 0; i < value->set_count; i++)
        if (numbers[value->sets[i]] != UNWATCHED &&
            !VEC_PUSH(arena, &tenant->sets, numbers[value->sets[i]]))
            return false;
    for (uint32_t i = 0; i < value->readers.count; i++) {
        uint32_t offset = stretch_offset(&problem->stretch, value->readers.items[i]);
        if (offset < problem->task_count &&
            !VEC_PUSH(arena, &tenant->readers, problem->task_at[offset]))
            return false;
    }
    return true;
}

static bool add_tenant(Guard *guard, Arena *arena, const Problem *problem, const Value *value,
                       const uint32_t *numbers) {
    const Stretch *stretch = &problem->stretch;
    uint32_t def = stretch_offset(stretch, value->def), until = needed_until(stretch, value);
    bool ends_here = until > stretch->first && until - stretch->first <= stretch->count;
    if (def >= stretch->count && !ends_here)
        return true;
    Tenant *tenant = ARENA_NEW(arena, Tenant, 1);
    if (!tenant || !describe_tenant(tenant, arena, problem, value, numbers))
        return false;
    if (!tenant->sets.count)
        return true;
    for (uint32_t i = 0; ends_here && i < tenant->readers.count; i++)
        if (!VEC_PUSH(arena, &guard->effects[tenant->readers.items[i]].may_free, tenant))
            return false;
    if (def >= stretch->count)
        return true;
    Effect *effect = &guard->effects[problem->task_at[def]];
    return VEC_PUSH(arena, &effect->takes, tenant) &&
           (until || VEC_PUSH(arena, &effect->takes_briefly, tenant));
}

bool guard_init(Guard *guard, Arena *arena, const Problem *problem, const Allowance *allowance) {
    const RegionValues *values = allowance->values;
    *guard = (Guard){.effects = ARENA_NEW(arena, Effect, problem->task_count)};
    uint32_t *numbers = ARENA_NEW(arena, uint32_t, values->set_count);
    if (!guard->effects || !numbers ||
        !watch_sets(guard, arena, &problem->stretch, allowance, numbers))
        return false;
    for (ValueId id = 0; id < values->value_count; id++)
        if (!add_tenant(guard, arena, problem, &values->values[id], numbers))
            return false;
    return true;
}

static bool is_last_reader(const Tenant *tenant, const uint64_t *left, TaskId id) {
    for (uint32_t i = tenant->readers.count; i-- > 0;)
        if (tenant->readers.items[i] != id && bits_has(left, tenant->readers.items[i]))
            return false;
    return true;
}

/* Yields false if a set is overfull afterwards. */
static bool add_room(const Tenant *tenant, int32_t sign, int32_t *room) {
    bool fits = true;
    for (uint32_t i = 0; i < tenant->sets.count; i++)
        fits &= (room[tenant->sets.items[i]] += sign * tenant->weight) >= 0;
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
