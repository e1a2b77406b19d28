#include "machine/model/uses.h"

static uint64_t *implied_by(const Hierarchy *hierarchy, uint32_t resource) {
    return hierarchy->implied + resource * hierarchy->words;
}

static bool is_subset(const uint64_t *part, const uint64_t *whole, size_t words) {
    for (size_t i = 0; i < words; i++)
        if (part[i] & ~whole[i])
            return false;
    return true;
}

/* Sub-units come before their super-resources, units before groups, small groups before large. */
static uint32_t rank(const Model *model, uint32_t resource) {
    uint32_t rank = model->resource_count + model->resources[resource].members.count;
    while ((resource = model->resources[resource].super))
        rank--;
    return rank;
}

static void sort_by_rank(const Model *model, ResourceId *order) {
    uint32_t ranks[MAX_RESOURCES];
    for (uint32_t resource = 1; resource < model->resource_count; resource++) {
        uint32_t place = resource - 1, own = rank(model, resource);
        for (; place && ranks[place - 1] > own; place--) {
            ranks[place] = ranks[place - 1];
            order[place] = order[place - 1];
        }
        ranks[place] = own;
        order[place] = (ResourceId)resource;
    }
}

bool hierarchy_init(Arena *arena, const Model *model, Hierarchy *hierarchy) {
    uint32_t count = model->resource_count;
    size_t words = bits_words(count);
    *hierarchy = (Hierarchy){count, words, ARENA_NEW(arena, uint64_t, count *words),
                             ARENA_NEW(arena, ResourceId, count)};
    uint64_t *units = ARENA_NEW(arena, uint64_t, count *words);
    if (!hierarchy->implied || !hierarchy->order || !units)
        return false;
    for (uint32_t id = 1; id < count; id++) {
        Slice members = model->resources[id].members;
        if (!members.count)
            bits_add(units + id * words, id);
        for (uint32_t i = 0; i < members.count; i++)
            bits_add(units + id * words, model->ids[members.first + i]);
    }
    for (uint32_t id = 1; id < count; id++) {
        for (uint32_t super = id; (super = model->resources[super].super);)
            bits_add(implied_by(hierarchy, id), super);
        for (uint32_t group = 1; group < count; group++)
            if (group != id && model->resources[group].members.count &&
                is_subset(units + id * words, units + group * words, words))
                bits_add(implied_by(hierarchy, id), group);
    }
    sort_by_rank(model, hierarchy->order);
    return true;
}

/* `table` has an entry per resource, which is NO_RESOURCE's while nothing holds it. */
static void add_implied(const Hierarchy *hierarchy, const ResourceUse *use, ResourceUse *table) {
    for (uint32_t id = 1; id < hierarchy->resource_count; id++) {
        if (!bits_has(implied_by(hierarchy, use->resource), id))
            continue;
        if (table[id].resource == NO_RESOURCE)
            table[id] = (ResourceUse){.resource = (ResourceId)id, .acquire = use->acquire};
        table[id].release = (uint16_t)min_u32(table[id].release + use->release, UINT16_MAX);
    }
}

void uses_expand(const Hierarchy *hierarchy, const UseList *stated, UseList *held) {
    ResourceUse table[MAX_RESOURCES];
    memset(table, 0, hierarchy->resource_count * sizeof *table);
    for (uint32_t i = 0; i < stated->count; i++)
        table[stated->items[i].resource] = stated->items[i];
    for (uint32_t i = 0; i < stated->count; i++)
        add_implied(hierarchy, &stated->items[i], table);
    held->count = 0;
    for (uint32_t id = 1; id < hierarchy->resource_count; id++)
        if (table[id].resource != NO_RESOURCE)
            held->items[held->count++] = table[id];
}

bool uses_reduce(const Hierarchy *hierarchy, const Model *model, Slice uses, UseList *stated) {
    ResourceUse wanted[MAX_RESOURCES], explained[MAX_RESOURCES];
    memset(wanted, 0, hierarchy->resource_count * sizeof *wanted);
    memset(explained, 0, hierarchy->resource_count * sizeof *explained);
    for (uint32_t i = uses.first; i < uses.first + uses.count; i++)
        wanted[model->uses[i].resource] = model->uses[i];
    bool is_exact = true;
    stated->count = 0;
    for (uint32_t i = 0; i + 1 < hierarchy->resource_count; i++) {
        ResourceUse use = wanted[hierarchy->order[i]], known = explained[hierarchy->order[i]];
        use.release = (uint16_t)excess_u32(use.release, known.release);
        if (use.resource == NO_RESOURCE || (known.resource && !use.release && !use.repeat_rate))
            continue;
        is_exact &= use.acquire <= use.release;
        use.acquire = (uint16_t)min_u32(use.acquire, use.release);
        stated->items[stated->count++] = use;
        add_implied(hierarchy, &use, explained);
    }
    UseList held;
    uses_expand(hierarchy, stated, &held);
    return is_exact && held.count == uses.count &&
           memcmp(held.items, model->uses + uses.first, uses.count * sizeof *held.items) == 0;
}

/* A bipartite matching of one cycle's uses to units. */
typedef struct {
    const Model *model;
    const UseList *stated;
    ResourceId given[MAX_RESOURCES]; /* by use */
    uint16_t taken[MAX_RESOURCES];   /* by unit */
    uint64_t tried[MAX_RESOURCES / 64];
} Matching;

/* Finds the use of a group a unit, moving other groups' uses to other units if need be. */
static bool give_unit(Matching *matching, uint32_t use) {
    const Model *model = matching->model;
    Slice members = model->resources[matching->stated->items[use].resource].members;
    for (uint32_t i = 0; i < members.count; i++) {
        ResourceId unit = model->ids[members.first + i];
        if (bits_has(matching->tried, unit))
            continue;
        bits_add(matching->tried, unit);
        bool is_free = matching->taken[unit] < model->resources[unit].units;
        matching->taken[unit] += is_free;
        for (uint32_t other = 0; !is_free && other < matching->stated->count; other++)
            is_free = matching->given[other] == unit && give_unit(matching, other);
        if (is_free) {
            matching->given[use] = unit;
            return true;
        }
    }
    return false;
}

static bool is_acquired_at(const ResourceUse *use, uint32_t cycle) {
    return use->acquire == cycle && use->release > cycle;
}

static ResourceId shortage_at(const Model *model, const UseList *stated, uint32_t cycle) {
    Matching matching = {.model = model, .stated = stated};
    for (uint32_t i = 0; i < stated->count; i++)
        matching.taken[stated->items[i].resource] = is_acquired_at(&stated->items[i], cycle);
    for (uint32_t i = 0; i < stated->count; i++) {
        const ResourceUse *use = &stated->items[i];
        memset(matching.tried, 0, sizeof matching.tried);
        if (is_acquired_at(use, cycle) && model->resources[use->resource].members.count &&
            !give_unit(&matching, i))
            return use->resource;
    }
    return NO_RESOURCE;
}

ResourceId uses_shortage(const Model *model, uint32_t micro_ops, const UseList *stated) {
    if (micro_ops > 1 && !model_is_in_order(model))
        return NO_RESOURCE;
    uint64_t seen[MAX_LATENCY / 64 + 1] = {0};
    ResourceId group = NO_RESOURCE;
    for (uint32_t i = 0; i < stated->count && group == NO_RESOURCE; i++) {
        if (!bits_has(seen, stated->items[i].acquire))
            group = shortage_at(model, stated, stated->items[i].acquire);
        bits_add(seen, stated->items[i].acquire);
    }
    return group;
}
