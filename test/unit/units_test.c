/* The simulator's choice of units against brute force, on seeded random models. */
#include "harness.h"

#include "simulator/units.h"

enum {
    MODELS = 1500,
    STEPS = 40,
    UNITS = 6, /* that the groups are made of; others only spread their numbers over many words */
    GROUPS = 6,
    CLASSES = 5,
    MOST_RESOURCES = 1 + (UNITS + GROUPS) * 20,
};

typedef struct {
    Model model;
    Resource resources[MOST_RESOURCES];
    uint16_t ids[GROUPS * UNITS];
    ResourceUse uses[CLASSES * (UNITS + GROUPS)];
    SchedClass classes[CLASSES];
    ResourceId units[UNITS], groups[GROUPS];
    uint32_t masks[GROUPS]; /* over `units` */
} Toy;

static uint32_t draw(uint64_t *seed, uint32_t bound) {
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(*seed >> 33) % bound;
}

static void make_resources(Toy *toy, uint64_t *seed, uint32_t stride) {
    for (uint32_t i = 0; i < UNITS; i++) {
        toy->units[i] = (ResourceId)(1 + 2 * i * stride);
        toy->resources[toy->units[i]].units = draw(seed, 4) ? 1 : 2;
    }
    for (uint32_t g = 0; g < GROUPS; g++) {
        toy->groups[g] = (ResourceId)(1 + (2 * g + 1) * stride);
        Resource *group = &toy->resources[toy->groups[g]];
        toy->masks[g] =
            (1 + draw(seed, (1 << UNITS) - 1)) & (1U << draw(seed, UNITS) | draw(seed, 64));
        toy->masks[g] |= 1U << draw(seed, UNITS);
        group->members.first = g * UNITS;
        for (uint32_t i = 0; i < UNITS; i++)
            if (toy->masks[g] >> i & 1)
                toy->ids[g * UNITS + group->members.count++] = toy->units[i];
    }
}

/* As TableGen does, adds each resource's cycles to the groups that hold all of it. */
static void make_class(Toy *toy, uint64_t *seed, uint32_t number) {
    uint16_t cycles[UNITS + GROUPS] = {0};
    for (uint32_t asked = 1 + draw(seed, 5); asked > 0; asked--) {
        uint32_t which = draw(seed, 3) ? UNITS + draw(seed, GROUPS) : draw(seed, UNITS);
        uint32_t mask = which < UNITS ? 1U << which : toy->masks[which - UNITS];
        uint16_t length = (uint16_t)(1 + draw(seed, 3));
        for (uint32_t i = 0; i < UNITS; i++)
            if (i == which)
                cycles[i] += length;
        for (uint32_t g = 0; g < GROUPS; g++)
            if (!(mask & ~toy->masks[g]))
                cycles[UNITS + g] += length;
    }
    Slice *uses = &toy->classes[number].uses;
    uses->first = number * (UNITS + GROUPS);
    for (uint32_t i = 0; i < UNITS + GROUPS; i++)
        if (cycles[i])
            toy->uses[uses->first + uses->count++] =
                (ResourceUse){.resource = i < UNITS ? toy->units[i] : toy->groups[i - UNITS],
                              .release = cycles[i]};
}

static void make_toy(Toy *toy, uint64_t seed, uint32_t stride) {
    memset(toy, 0, sizeof *toy);
    make_resources(toy, &seed, stride);
    for (uint32_t i = 0; i < CLASSES; i++)
        make_class(toy, &seed, i);
    toy->model = (Model){.resources = toy->resources,
                         .resource_count = 1 + (UNITS + GROUPS) * stride,
                         .ids = toy->ids,
                         .uses = toy->uses};
}

static void count_free(const Toy *toy, const Units *units, int *spare) {
    for (uint32_t i = 0; i < UNITS; i++) {
        const UnitPool *pool = &units->pools[toy->units[i]];
        spare[i] = toy->resources[toy->units[i]].units;
        for (uint32_t instance = 0; instance < pool->instances; instance++)
            spare[i] -= pool->free_at[instance] > units->now;
    }
}

/* Tries every unit for every choice. With `exactly`, they must also use up all that is spare. */
static bool can_choose(const Toy *toy, const Request *choices, uint32_t count, int *spare,
                       bool exactly) {
    bool found = !count;
    for (uint32_t i = 0; i < UNITS && !count; i++)
        found &= exactly ? spare[i] == 0 : spare[i] >= 0;
    for (uint32_t g = 0; g < GROUPS && count; g++) {
        for (uint32_t i = 0; i < UNITS && toy->groups[g] == choices->resource; i++) {
            if (!(toy->masks[g] >> i & 1) || found)
                continue;
            spare[i]--;
            found = can_choose(toy, choices + 1, count - 1, spare, exactly);
            spare[i]++;
        }
    }
    return found;
}

static bool can_meet(const Toy *toy, const Demand *demand, const int *free_units, bool exactly) {
    int spare[UNITS];
    memcpy(spare, free_units, sizeof spare);
    for (uint32_t i = 0; i < UNITS; i++)
        for (uint32_t hold = 0; hold < demand->hold_count; hold++)
            spare[i] -= demand->holds[hold].resource == toy->units[i];
    return can_choose(toy, demand->choices, demand->choice_count, spare, exactly);
}

static bool lists_reserved_group(const Toy *toy, const Units *units, const Demand *demand) {
    for (uint32_t i = 0; i < demand->use_count; i++) {
        ResourceId id = demand->uses[i].resource;
        if (toy->resources[id].members.count && units->pools[id].free_at[0] > units->now)
            return true;
    }
    return false;
}

/* Gives a digest of the units that were taken, and counts the contests that were won. */
static uint64_t exercise(uint64_t seed, uint32_t stride, uint32_t *contests) {
    static Toy toy;
    uint64_t busy[MOST_RESOURCES] = {0};
    Arena arena = {0};
    Units units;
    const Demand *demands[CLASSES];
    make_toy(&toy, seed, stride);
    CU_ASSERT_FATAL(units_init(&units, &arena, &toy.model, busy));
    for (uint32_t i = 0; i < CLASSES; i++) {
        demands[i] = units_demand(&units, &toy.classes[i]);
        CU_ASSERT_FATAL(demands[i] && units_obstacle(&units, demands[i]) == NO_RESOURCE);
    }
    uint64_t digest = 0;
    for (uint32_t step = 0; step < STEPS; step++) {
        const Demand *demand = demands[draw(&seed, CLASSES)];
        int before[UNITS];
        int used[UNITS];
        units_advance(&units, units.now + draw(&seed, 3));
        count_free(&toy, &units, before);
        bool exists =
            can_meet(&toy, demand, before, false) && !lists_reserved_group(&toy, &units, demand);
        CU_ASSERT_EQUAL_FATAL(units_take(&units, demand), exists);
        count_free(&toy, &units, used);
        for (uint32_t i = 0; i < UNITS; i++) {
            used[i] = before[i] - used[i];
            CU_ASSERT_FATAL(exists || !used[i]);
            digest = digest * 3 + (uint64_t)used[i];
        }
        CU_ASSERT_FATAL(!exists || can_meet(&toy, demand, used, true));
        *contests += exists && demand->contested;
    }
    arena_free(&arena);
    return digest;
}

static void an_assignment_is_found_whenever_one_exists(void) {
    uint32_t contests = 0;
    for (uint64_t seed = 1; seed <= MODELS; seed++)
        exercise(seed, 1, &contests);
    CU_ASSERT(contests > MODELS);
}

static void hundreds_of_resources_choose_as_a_dozen_do(void) {
    uint32_t contests = 0;
    for (uint64_t seed = 1; seed <= MODELS; seed++)
        CU_ASSERT_EQUAL_FATAL(exercise(seed, 20, &contests), exercise(seed, 1, &contests));
}

RUN_TESTS(TEST(an_assignment_is_found_whenever_one_exists),
          TEST(hundreds_of_resources_choose_as_a_dozen_do))
