/* simulator/matching.c: whether overlapping groups can each be given a unit.
 *
 * This is bipartite matching. Choosing greedily fails: with groups AB, AC and BC, giving B to the
 * first and C to the second leaves the third nothing. The cure is to let a choice evict an earlier
 * one that has somewhere else to go: BC takes C, and AC moves to A. By Berge's theorem, if no such
 * chain of moves, an augmenting path, ends at a free unit, there is no assignment at all.
 *
 * llvm-mca has no such step: if its one guess fails it tries again later, perhaps for ever. With
 * its quirks a demand waits too, but only if an idle core ends the wait. */
#include "simulator/units.h"

typedef struct {
    Units *units;
    const Request *holds, *choices;
    uint32_t hold_count, choice_count;
} Matching;

/* Whether the unit has a free instance beyond those that the holds and the matched choices take. */
static bool has_room(const Matching *matching, ResourceId unit) {
    const Units *units = matching->units;
    uint32_t promised = 0;
    for (uint32_t i = 0; i < matching->hold_count; i++)
        promised += matching->holds[i].resource == unit;
    for (uint32_t i = 0; i < matching->choice_count; i++)
        promised += units->matched[i] == unit;
    const UnitPool *pool = &units->pools[unit];
    return promised < pool->instances && pool->free_at[promised] <= units->now;
}

static bool place(const Matching *matching, uint32_t choice);

/* Frees an instance of the unit if need be, by moving a choice that has it to another unit. */
static bool make_room(const Matching *matching, ResourceId unit) {
    if (has_room(matching, unit))
        return true;
    for (uint32_t other = 0; other < matching->choice_count; other++)
        if (matching->units->matched[other] == unit && place(matching, other))
            return true;
    return false;
}

/* Finds the choice a unit that this search has not been to. */
static bool place(const Matching *matching, uint32_t choice) {
    Units *units = matching->units;
    const uint64_t *members = units->pools[matching->choices[choice].resource].members;
    for (size_t word = 0; word < units->words; word++) {
        for (uint64_t left; (left = members[word] & ~units->taken[word] & ~units->visited[word]);) {
            ResourceId unit = lowest_resource(left, word);
            bits_add(units->visited, unit);
            if (make_room(matching, unit)) {
                units->matched[choice] = unit;
                return true;
            }
        }
    }
    return false;
}

bool units_can_match(Units *units, const Request *holds, uint32_t hold_count,
                     const Request *choices, uint32_t choice_count) {
    Matching matching = {units, holds, choices, hold_count, 0};
    for (; matching.choice_count < choice_count; matching.choice_count++) {
        memset(units->visited, 0, units->words * sizeof *units->visited);
        if (!place(&matching, matching.choice_count))
            return false;
    }
    return true;
}

/* llvm-mca's guess for one choice. The group must have more free members than nested requests,
 * however many instances those have. The choice then takes the highest member that has room. */
static bool guess(const Matching *matching, const Request *choice) {
    Units *units = matching->units;
    const uint64_t *members = units->pools[choice->resource].members;
    uint32_t free_members = 0;
    ResourceId last = NO_RESOURCE;
    for (size_t word = 0; word < units->words; word++) {
        for (uint64_t left = members[word] & ~units->taken[word]; left; left &= left - 1) {
            ResourceId unit = lowest_resource(left, word);
            last = has_room(matching, unit) ? unit : last;
            free_members++;
        }
    }
    units->matched[matching->choice_count] = last;
    return last && free_members > choice->nested;
}

bool units_can_guess(Units *units, const Demand *demand) {
    Matching matching = {units, demand->holds, demand->choices, demand->hold_count, 0};
    for (; matching.choice_count < demand->choice_count; matching.choice_count++)
        if (!guess(&matching, &demand->choices[matching.choice_count]))
            return false;
    return true;
}
