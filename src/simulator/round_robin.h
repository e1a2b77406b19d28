/* simulator/round_robin.h: which of its units a group offers next.
 *
 * A group goes through its units in rounds, each from the highest ResourceId down. It plans three
 * rounds ahead, each as the set of units that are due in it. A unit that becomes full is struck off
 * this round. If this round is already past it, it is struck off the next one, so that a unit which
 * instructions also take by name gets no more than its share. For a group of A < B < C:
 *
 *                             this round   next    the one after
 *     at first                C B A        C B A   C B A
 *     C is chosen             B A          C B A   C B A
 *     C is taken by name      B A          B A     C B A
 *     B and A are chosen      B A          C B A   C B A
 *
 * No round is ever empty, and the last always has every unit.
 * The policy is llvm-mca's, where it is called DefaultResourceStrategy. */
#pragma once

#include "base/compiler.h"
#include "machine/model/model.h"

enum {
    THIS_ROUND,
    NEXT_ROUND,
    FULL_ROUND,
    ROUND_COUNT
};

/* Each is a set of units, `words` long. */
typedef struct {
    uint64_t *due[ROUND_COUNT];
} RoundRobin;

/* A unit, and the first round in which it is due. */
typedef struct {
    ResourceId unit;
    uint32_t round;
} Turn;

/* The place of a resource in a set. The test lets the compiler simplify sets of one word. */
static inline size_t word_of(ResourceId resource, size_t words) {
    return words == 1 ? 0 : resource / 64;
}

static inline uint64_t bit_of(ResourceId resource) {
    return UINT64_C(1) << resource % 64;
}

/* False if memory ran out. */
static inline bool round_robin_init(RoundRobin *robin, Arena *arena, const uint64_t *members,
                                    size_t words) {
    for (uint32_t round = 0; round < ROUND_COUNT; round++)
        robin->due[round] = arena_copy(arena, members, words * sizeof *members);
    return !arena->failed;
}

/* The first turn to come of a unit that is not `barred`. The group must have such a unit. */
static inline Turn round_robin_peek(const RoundRobin *robin, const uint64_t *barred, size_t words) {
    for (uint32_t round = 0; round < ROUND_COUNT; round++) {
        for (size_t word = words; word-- > 0;) {
            uint64_t offered = robin->due[round][word] & ~barred[word];
            if (offered)
                return (Turn){(ResourceId)(word * 64 + highest_one(offered)), round};
        }
    }
    return (Turn){NO_RESOURCE, THIS_ROUND};
}

/* Makes NEXT_ROUND or FULL_ROUND the present one. */
static inline void round_robin_begin(RoundRobin *robin, uint32_t round, size_t words) {
    for (size_t word = 0; word < words; word++) {
        robin->due[THIS_ROUND][word] = robin->due[round][word];
        robin->due[NEXT_ROUND][word] = robin->due[FULL_ROUND][word];
    }
}

/* Moves on to a turn from round_robin_peek. All the turns before it are lost. Its own unit stays
 * due, so one with several instances is offered until it is full. */
static inline void round_robin_seek(RoundRobin *robin, Turn turn, size_t words) {
    if (turn.round != THIS_ROUND)
        round_robin_begin(robin, turn.round, words);
    uint64_t *due = robin->due[THIS_ROUND];
    size_t home = word_of(turn.unit, words);
    due[home] &= bit_of(turn.unit) * 2 - 1;
    for (size_t word = home + 1; word < words; word++)
        due[word] = 0;
}

/* Strikes off a unit of the group that has just become full, whoever took it. */
static inline void round_robin_strike(RoundRobin *robin, ResourceId unit, size_t words) {
    uint64_t *due = robin->due[THIS_ROUND];
    size_t home = word_of(unit, words), top = words - 1;
    while (top > 0 && !due[top])
        top--;
    bool is_past = top != home ? top < home : due[top] < bit_of(unit);
    robin->due[is_past ? NEXT_ROUND : THIS_ROUND][home] &= ~bit_of(unit);

    uint64_t still_due = 0;
    for (size_t word = 0; word <= top; word++)
        still_due |= due[word];
    if (!still_due)
        round_robin_begin(robin, NEXT_ROUND, words);
}
