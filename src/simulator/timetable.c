#include "simulator/timetable.h"

/* Marks as taken as many instances as are held at any time that the request would hold one. */
static void show_pool(Units *units, ResourceId resource, Request request) {
    UnitPool *pool = &units->pools[resource];
    Cycle from = units->now + request.acquire, change = NEVER;
    uint32_t held =
        reservations_most_held(&units->table, resource, from, from + request.cycles, &change);
    if (held)
        units->next_release = min_i64(units->next_release, change - request.acquire);
    uint32_t spare = excess_u32(pool->instances, held);
    for (uint32_t instance = spare; instance < pool->instances; instance++)
        pool->free_at[instance] = NEVER;
    if (!spare)
        bits_add(units->taken, resource);
}

/* Shows each member as the choice finds it. A member with one instance that the demand also holds
 * by name is left out, since the choice cannot have it in any case. */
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

void timetable_book(Units *units, ResourceId resource, const Request *request) {
    Cycle from = units->now + request->acquire;
    reservations_forget(&units->table, resource, units->now);
    reservations_hold(&units->table, resource, from, from + request->cycles, 0);
}
