/* simulator/timetable.c: reading and writing the units' timetables. */
#include "simulator/timetable.h"

/* The most instances that are held in any cycle in which the request would hold one. */
static uint32_t most_held(Units *units, const UnitPool *pool, Request request) {
    Cycle from = units->now + request.acquire, until = from + request.cycles;
    uint32_t most = 0;
    for (uint32_t i = 0; i + 1 < pool->timetable.count; i++) {
        const Period *period = &pool->timetable.items[i];
        if (period->from >= until)
            break;
        if (period[1].from > from && period->held) {
            most = max_u32(most, period->held);
            units->next_release = min_i64(units->next_release, period[1].from - request.acquire);
        }
    }
    return most;
}

static void show_pool(Units *units, ResourceId resource, Request request) {
    UnitPool *pool = &units->pools[resource];
    uint32_t spare = excess_u32(pool->instances, most_held(units, pool, request));
    for (uint32_t instance = spare; instance < pool->instances; instance++)
        pool->free_at[instance] = NEVER;
    if (!spare)
        bits_add(units->taken, resource);
}

/* A lone unit that the demand holds by name is not there for the choice in any case. */
static void show_members(Units *units, const Demand *demand, Request choice) {
    const uint64_t *members = units->pools[choice.resource].members;
    for (size_t word = 0; word < units->words; word++)
        for (uint64_t left = members[word]; left; left &= left - 1) {
            ResourceId unit = lowest_resource(left, word);
            if (!bits_has(demand->needs, unit) || units->pools[unit].instances > 1)
                show_pool(units, unit, choice);
        }
}

void timetable_show(Units *units, const Demand *demand) {
    memset(units->taken, 0, units->words * sizeof *units->taken);
    for (uint32_t i = 0; i < units->listed.count; i++) {
        UnitPool *pool = &units->pools[units->listed.items[i]];
        memset(pool->free_at, 0, pool->instances * sizeof *pool->free_at);
    }
    for (const ResourceUse *use = demand->uses; use < demand->uses + demand->use_count; use++)
        if (bits_has(demand->needs, use->resource)) /* a group must not be reserved */
            show_pool(units, use->resource, (Request){.acquire = use->acquire, .cycles = 1});
    for (uint32_t i = 0; i < demand->hold_count; i++)
        show_pool(units, demand->holds[i].resource, demand->holds[i]);
    for (uint32_t i = 0; i < demand->choice_count; i++)
        show_members(units, demand, demand->choices[i]);
}

static void drop_past(UnitPool *pool, Cycle now) {
    Period *periods = pool->timetable.items;
    uint32_t past = 0;
    while (past + 1 < pool->timetable.count && periods[past + 1].from <= now)
        past++;
    pool->timetable.count -= past;
    if (past)
        memmove(periods, periods + past, pool->timetable.count * sizeof *periods);
}

/* Makes a period start in that cycle, and returns its place; NOT_FOUND if memory ran out. */
static uint32_t split_at(Arena *arena, UnitPool *pool, Cycle cycle) {
    uint32_t at = pool->timetable.count;
    while (at && pool->timetable.items[at - 1].from > cycle)
        at--;
    if (at && pool->timetable.items[at - 1].from == cycle)
        return at - 1;
    if (!VEC_PUSH(arena, &pool->timetable, (Period){0}))
        return NOT_FOUND;
    Period *periods = pool->timetable.items;
    memmove(periods + at + 1, periods + at, (pool->timetable.count - 1 - at) * sizeof *periods);
    periods[at] = (Period){cycle, at ? periods[at - 1].held : 0};
    return at;
}

void timetable_book(Units *units, ResourceId resource, const Request *request) {
    UnitPool *pool = &units->pools[resource];
    Cycle from = units->now + request->acquire;
    drop_past(pool, units->now);
    uint32_t first = split_at(units->arena, pool, from);
    uint32_t end = split_at(units->arena, pool, from + request->cycles);
    for (uint32_t i = first; i < end && end != NOT_FOUND; i++)
        pool->timetable.items[i].held++;
}
