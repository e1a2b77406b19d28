/* simulator/units.c: taking units and giving them back.
 *
 * Which member a group hands out changes who waits later, so the turns are llvm-mca's exactly.
 * Which instance of a unit is taken changes nothing, so instances are only counted. */
#include "simulator/units.h"

#include "base/limits.h"
#include "simulator/timetable.h"

/* These run for every instruction. Inlined where `words` is known to be 1, as it is for all of
 * LLVM's models, their loops over sets become single operations. */
#define OVER_SETS static inline __attribute__((always_inline))

/* The highest member that is in `set` and not in `except`, or NO_RESOURCE. */
OVER_SETS ResourceId highest(const uint64_t *set, const uint64_t *except, size_t words) {
    for (size_t word = words; word-- > 0;)
        if (set[word] & ~except[word])
            return (ResourceId)(word * 64 + 63 -
                                (size_t)__builtin_clzll(set[word] & ~except[word]));
    return NO_RESOURCE;
}

OVER_SETS size_t word_of(ResourceId resource, size_t words) {
    return words == 1 ? 0 : resource / 64;
}

static inline uint64_t bit_of(ResourceId resource) {
    return UINT64_C(1) << resource % 64;
}

OVER_SETS bool is_empty_from(const uint64_t *set, size_t first_word, size_t words) {
    for (size_t word = first_word; word < words; word++)
        if (set[word])
            return false;
    return true;
}

/* Counts no further than `enough`. */
OVER_SETS uint32_t free_members(const Units *units, ResourceId group, uint32_t enough,
                                size_t words) {
    uint32_t count = 0;
    for (size_t word = 0; word < words; word++)
        for (uint64_t left = units->pools[group].members[word] & ~units->taken[word]; left;
             left &= left - 1)
            if (++count == enough)
                return count;
    return count;
}

OVER_SETS void start_pass(UnitPool *group, size_t words) {
    for (size_t word = 0; word < words; word++) {
        group->turn[word] = group->members[word] ^ group->passed[word];
        group->passed[word] = 0;
    }
}

/* The member that the group would rather hand out: the next in this pass, else in the next. */
OVER_SETS ResourceId next_in_turn(const UnitPool *group, const uint64_t *barred, size_t words) {
    ResourceId unit = highest(group->turn, barred, words);
    for (size_t word = words; !unit && word-- > 0;) {
        uint64_t rested = group->members[word] ^ group->passed[word];
        if (rested & ~barred[word])
            unit = (ResourceId)(word * 64 + highest(&rested, &barred[word], 1));
    }
    return unit ? unit : highest(group->members, barred, words);
}

/* Goes on to a pass that has the unit, two at most; those before it there lose their turn. */
OVER_SETS void skip_to(UnitPool *group, ResourceId unit, size_t words) {
    size_t at = word_of(unit, words);
    uint64_t bit = bit_of(unit);
    while (!(group->turn[at] & bit))
        start_pass(group, words);
    group->turn[at] &= bit | (bit - 1);
    for (size_t word = at + 1; word < words; word++)
        group->turn[word] = 0;
}

/* The unit has had its turn, whoever took it. */
OVER_SETS void note_taken(UnitPool *group, ResourceId unit, size_t words) {
    size_t at = word_of(unit, words);
    uint64_t bit = bit_of(unit);
    if (bit > group->turn[at] && is_empty_from(group->turn, at + 1, words)) {
        group->passed[at] |= bit;
        return;
    }
    group->turn[at] &= ~bit;
    if (is_empty_from(group->turn, 0, words))
        start_pass(group, words);
}

OVER_SETS void hold(Units *units, ResourceId resource, uint32_t cycles, size_t words) {
    UnitPool *pool = &units->pools[resource];
    Cycle *free_at = pool->free_at;
    Cycle until = units->now + cycles;
    uint32_t at = 0;
    for (; at + 1 < pool->instances && free_at[at + 1] < until; at++)
        free_at[at] = free_at[at + 1];
    free_at[at] = until;
    units->busy[resource] += cycles;
    if (free_at[0] <= units->now)
        return;
    units->taken[word_of(resource, words)] |= bit_of(resource);
    units->next_release = min_i64(units->next_release, free_at[0]);
    for (uint32_t i = 0; i < pool->choosers.count; i++)
        note_taken(pool->choosers.items[i], resource, words);
}

OVER_SETS ResourceId choose(Units *units, const Request *choice, const uint64_t *barred,
                            size_t words) {
    UnitPool *group = &units->pools[choice->resource];
    ResourceId unit = next_in_turn(group, barred, words);
    skip_to(group, unit, words);
    hold(units, unit, choice->cycles, words);
    return unit;
}

/* Makes one of the undecided choices, with the unit that its group would rather give, unless that
 * leaves the others without. Returns how many are left. */
static uint32_t decide(Units *units, uint32_t which, uint32_t count) {
    Request *others = units->undecided;
    Request choice = others[which];
    memmove(&others[which], &others[which + 1], (--count - which) * sizeof *others);

    uint64_t *barred = units->barred;
    memcpy(barred, units->taken, units->words * sizeof *barred);
    for (;;) {
        Request trial = {.resource =
                             next_in_turn(&units->pools[choice.resource], barred, units->words)};
        if (units_can_match(units, &trial, 1, others, count))
            break;
        bits_add(barred, trial.resource);
    }
    ResourceId unit = choose(units, &choice, barred, units->words);
    if (units->books_ahead)
        timetable_book(units, unit, &choice);
    return count;
}

/* Makes the choices that have only one way left to go. */
static uint32_t decide_forced(Units *units, uint32_t count) {
    for (uint32_t i = 0; i < count;) {
        if (free_members(units, units->undecided[i].resource, 2, units->words) == 1)
            count = decide(units, i, count);
        else
            i++;
    }
    return count;
}

static uint32_t constraint(const Units *units, const Request *choice) {
    return free_members(units, choice->resource, MAX_RESOURCES, units->words) << 16 |
           choice->resource;
}

static void sort_most_constrained_first(Units *units, uint32_t count) {
    Request *choices = units->undecided;
    for (uint32_t i = 1; i < count; i++) {
        Request choice = choices[i];
        uint32_t at = i;
        for (; at > 0 && constraint(units, &choices[at - 1]) > constraint(units, &choice); at--)
            choices[at] = choices[at - 1];
        choices[at] = choice;
    }
}

static void settle_contest(Units *units, const Demand *demand) {
    uint32_t count = demand->choice_count;
    memcpy(units->undecided, demand->choices, count * sizeof *demand->choices);
    while ((count = decide_forced(units, count)) > 0) {
        sort_most_constrained_first(units, count);
        count = decide(units, 0, count);
    }
}

static bool can_share(Units *units, const Demand *demand) {
    if (!demand->guesses)
        return units_can_match(units, demand->holds, demand->hold_count, demand->choices,
                               demand->choice_count);
    bool can = units_can_guess(units, demand);
    units->has_hesitated |= !can && demand->contested;
    return can;
}

OVER_SETS ResourceId obstacle(Units *units, const Demand *demand, size_t words) {
    for (size_t word = 0; word < words; word++) {
        uint64_t missing = demand->needs[word] & units->taken[word];
        if (missing)
            return lowest_resource(missing, word);
    }
    ResourceId scarce = NO_RESOURCE;
    for (uint32_t i = 0; i < demand->choice_count; i++) {
        const Request *choice = &demand->choices[i];
        uint32_t count = free_members(units, choice->resource, choice->rivals + 1U, words);
        if (!count)
            return choice->resource;
        if (count <= choice->rivals)
            scarce = choice->resource;
    }
    return scarce && !can_share(units, demand) ? scarce : NO_RESOURCE;
}

OVER_SETS bool take(Units *units, const Demand *demand, size_t words) {
    if (obstacle(units, demand, words))
        return false;
    for (uint32_t i = 0; i < demand->hold_count; i++)
        hold(units, demand->holds[i].resource, demand->holds[i].cycles, words);
    if (demand->contested)
        settle_contest(units, demand);
    else
        for (uint32_t i = 0; i < demand->choice_count; i++)
            choose(units, &demand->choices[i], units->taken, words);
    return true;
}

ResourceId units_obstacle(Units *units, const Demand *demand) {
    if (units->books_ahead)
        timetable_show(units, demand);
    return obstacle(units, demand, units->words);
}

/* As `take`, and writes what it takes into the timetables. */
static bool take_ahead(Units *units, const Demand *demand) {
    if (units_obstacle(units, demand))
        return false;
    for (const Request *named = demand->holds; named < demand->holds + demand->hold_count;
         named++) {
        hold(units, named->resource, named->cycles, units->words);
        timetable_book(units, named->resource, named);
    }
    settle_contest(units, demand);
    return true;
}

bool units_take(Units *units, const Demand *demand) {
    if (units->books_ahead)
        return take_ahead(units, demand);
    return units->words == 1 ? take(units, demand, 1) : take(units, demand, units->words);
}

bool units_advance(Units *units, Cycle now) {
    units->now = now;
    if (now < units->next_release)
        return false;
    Cycle next = NEVER;
    for (size_t word = 0; word < units->words; word++) {
        uint64_t taken = units->taken[word];
        for (uint64_t left = taken; left; left &= left - 1) {
            Cycle free_at = units->pools[lowest_resource(left, word)].free_at[0];
            if (free_at <= now)
                taken ^= left & -left;
            else
                next = min_i64(next, free_at);
        }
        units->taken[word] = taken;
    }
    units->next_release = next;
    return true;
}
