/* simulator/demand.c: from the resources that a class lists to those that it asks for. */
#include "simulator/units.h"

/* A use on its way to becoming a request. */
typedef struct {
    ResourceId resource;
    uint32_t order;
    uint16_t acquire;
    uint32_t cycles;  /* what is left once smaller resources have had theirs */
    uint32_t blocked; /* by its repeat rate */
    uint32_t nested;  /* the requests so far that lie within it */
} Listing;

bool units_init(Units *units, Arena *arena, const Model *model, uint64_t *busy) {
    size_t words = bits_words(model->resource_count);
    *units = (Units){
        .arena = arena,
        .model = model,
        .words = words,
        .pools = ARENA_NEW(arena, UnitPool, model->resource_count),
        .next_release = NEVER,
        .taken = ARENA_NEW(arena, uint64_t, words),
        .undecided = ARENA_NEW(arena, Request, model->resource_count),
        .matched = ARENA_NEW(arena, ResourceId, model->resource_count),
        .barred = ARENA_NEW(arena, uint64_t, words),
        .visited = ARENA_NEW(arena, uint64_t, words),
    };
    units->busy = busy;
    return !arena->failed;
}

static bool is_group(const Units *units, ResourceId resource) {
    return units->model->resources[resource].members.count > 0;
}

static bool set_up_pool(Units *units, ResourceId id) {
    const Resource *resource = &units->model->resources[id];
    UnitPool *pool = &units->pools[id];
    if (pool->members)
        return true;
    pool->instances = is_group(units, id) ? 1 : resource->units;
    pool->free_at = ARENA_NEW(units->arena, Cycle, pool->instances);
    pool->members = ARENA_NEW(units->arena, uint64_t, 3 * units->words);
    if (!VEC_PUSH(units->arena, &units->listed, id) || units->arena->failed)
        return false;
    pool->turn = pool->members + units->words;
    pool->passed = pool->turn + units->words;

    if (!is_group(units, id))
        bits_add(pool->members, id);
    for (uint32_t i = 0; i < resource->members.count; i++) {
        ResourceId member = units->model->ids[resource->members.first + i];
        if (!set_up_pool(units, member))
            return false;
        for (size_t word = 0; word < units->words; word++)
            pool->members[word] |= units->pools[member].members[word];
    }
    for (size_t word = 0; word < units->words; word++)
        pool->size += (uint32_t)__builtin_popcountll(pool->members[word]);
    return true;
}

/* From now on the group keeps track of whose turn it is. */
static void start_turns(Units *units, UnitPool *group) {
    if (group->chooses)
        return;
    group->chooses = true;
    memcpy(group->turn, group->members, units->words * sizeof *group->turn);
    for (uint32_t i = 0; i < units->listed.count; i++)
        if (bits_has(group->members, units->listed.items[i]))
            VEC_PUSH(units->arena, &units->pools[units->listed.items[i]].choosers, group);
}

bool units_within(const Units *units, ResourceId inner, ResourceId outer) {
    for (size_t word = 0; word < units->words; word++)
        if (units->pools[inner].members[word] & ~units->pools[outer].members[word])
            return false;
    return true;
}

static bool overlap(const Units *units, ResourceId a, ResourceId b) {
    for (size_t word = 0; word < units->words; word++)
        if (units->pools[a].members[word] & units->pools[b].members[word])
            return true;
    return false;
}

/* Lists units first, then groups from the smallest up; returns how many. llvm-mca takes every
 * resource at issue, whatever its `acquire`. */
static uint32_t list_uses(Units *units, const Demand *demand, Listing *listings) {
    uint32_t count = 0;
    for (const ResourceUse *use = demand->uses; use < demand->uses + demand->use_count; use++) {
        if (!use_end(use) || !set_up_pool(units, use->resource))
            continue;
        uint32_t size = is_group(units, use->resource) ? units->pools[use->resource].size : 0;
        Listing listing = {.resource = use->resource,
                           .order = size << 16 | use->resource,
                           .acquire = units->has_quirks ? 0 : use->acquire,
                           .cycles = use->release,
                           .blocked = use->repeat_rate ? use_end(use) : 0};
        uint32_t at = count++;
        for (; at > 0 && listings[at - 1].order > listing.order; at--)
            listings[at] = listings[at - 1];
        listings[at] = listing;
    }
    return count;
}

/* The cycles that a resource lists only as the super-resource of others. Its groups do not. */
static uint32_t inherited_cycles(const Model *model, const Demand *demand, ResourceId resource) {
    uint32_t cycles = 0;
    for (uint32_t i = 0; i < demand->use_count; i++)
        if (model->resources[demand->uses[i].resource].super == resource)
            cycles += demand->uses[i].release;
    return cycles;
}

/* False if the group has no member to spare even when all are free. */
static bool add_choice(Units *units, Demand *demand, Request request) {
    Request *choice = &demand->choices[demand->choice_count];
    *choice = request;
    if (choice->nested >= units->pools[choice->resource].size ||
        !units_can_match(units, demand->holds, demand->hold_count, demand->choices,
                         demand->choice_count + 1))
        return false;
    for (uint32_t i = 0; i < demand->choice_count; i++)
        choice->rivals += overlap(units, demand->choices[i].resource, choice->resource);
    demand->contested |= choice->rivals > 0;
    for (uint32_t i = 0; i < demand->hold_count; i++)
        choice->rivals +=
            bits_has(units->pools[choice->resource].members, demand->holds[i].resource);
    choice->rivals = (uint16_t)max_u32(choice->rivals, choice->nested);
    demand->choice_count++;
    start_turns(units, &units->pools[choice->resource]);
    return true;
}

/* False if the listing holds its resource for no time at all. */
static bool add_request(Units *units, Demand *demand, const Listing *listing) {
    uint32_t end = max_u32(listing->cycles, listing->blocked);
    Request request = {.resource = listing->resource,
                       .nested = (uint16_t)listing->nested,
                       .acquire = listing->acquire,
                       .cycles = excess_u32(end, listing->acquire)};
    if (!request.cycles)
        return false;
    bits_add(demand->needs, request.resource);
    units->books_ahead |= request.acquire > 0;
    if (!is_group(units, request.resource) || !add_choice(units, demand, request))
        demand->holds[demand->hold_count++] = request;
    return true;
}

static void add_requests(Units *units, Demand *demand, Listing *listings, uint32_t count) {
    for (Listing *listing = listings; listing < listings + count; listing++) {
        ResourceId resource = listing->resource;
        if (!listing->cycles && listing->nested) {
            bits_add(demand->needs, resource);
            continue;
        }
        bool is_requested = add_request(units, demand, listing);
        uint32_t own =
            excess_u32(listing->cycles, inherited_cycles(units->model, demand, resource));
        for (Listing *outer = listing + 1; outer < listings + count; outer++) {
            if (!units_within(units, resource, outer->resource))
                continue;
            outer->cycles = excess_u32(outer->cycles, own);
            outer->nested += is_requested;
        }
    }
}

static Demand *make_demand(Units *units, const ResourceUse *uses, uint32_t count) {
    Arena *arena = units->arena;
    Demand *demand = ARENA_NEW(arena, Demand, 1);
    uint64_t *needs = ARENA_NEW(arena, uint64_t, units->words);
    Request *requests = ARENA_NEW(arena, Request, 2 * (size_t)count);
    Listing *listings = ARENA_NEW(arena, Listing, count);
    if (arena->failed)
        return NULL;
    *demand = (Demand){.uses = uses,
                       .use_count = count,
                       .number = units->demands.count,
                       .askers = 1,
                       .needs = needs,
                       .holds = requests,
                       .choices = requests + count};
    uint32_t listed = list_uses(units, demand, listings);
    if (arena->failed)
        return NULL;
    add_requests(units, demand, listings, listed);
    demand->guesses = units->has_quirks && units_can_guess(units, demand);
    return VEC_PUSH(arena, &units->demands, demand) && !arena->failed ? demand : NULL;
}

const Demand *units_demand(Units *units, const SchedClass *class) {
    uint32_t count = class->uses.count;
    const ResourceUse *uses = count ? &units->model->uses[class->uses.first] : NULL;
    for (uint32_t i = 0; i < units->demands.count; i++) {
        Demand *demand = units->demands.items[i];
        if (demand->use_count == count &&
            (!count || demand->uses == uses || !memcmp(demand->uses, uses, count * sizeof *uses))) {
            demand->askers++;
            return demand;
        }
    }
    return make_demand(units, uses, count);
}
