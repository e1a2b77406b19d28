/* schedule/optimal/bands.h: a lower bound from the cycles that writing in order must waste.
 *
 * On a core that writes in order, a task of latency 1 cannot issue until 3 cycles after one of
 * latency 4, and the 2 cycles between are idle. We call such a gap between the latencies that occur
 * a cliff, and the tasks between two cliffs a band. Latencies of 1, 4, 5 and 9 make the bands {1},
 * {4, 5} and {9}. An order moves from band to band, which gives two arguments:
 *   - Each step down a cliff wastes cycles. A chain of links that goes to and fro between bands
 *     forces a known number of such steps.
 *   - Tasks of two bands share a cycle only on the way up. So the times that the bands need for
 *     their busiest pools add up, where schedule/optimal/estimate.h would take only the largest.
 * Read next: schedule/optimal/beam.h. */
#pragma once

#include "schedule/optimal/state.h"

enum {
    MAX_CLIFFS = 4,    /* any higher ones are left inside the top band */
    CYCLE_PARTS = 840, /* fractions of a cycle are whole numbers of these, rounded down */
};

/* Cliff number n lies between bands n and n + 1. */
typedef struct {
    uint32_t foot, height; /* the highest latency below it, and the step to the lowest above */
} Cliff;

/* By cliff, then by whether one starts above it: how often it must be crossed. */
typedef struct {
    uint16_t counts[MAX_CLIFFS][2];
} Crossings;

typedef struct {
    const Problem *problem;
    Cliff cliffs[MAX_CLIFFS]; /* ascending */
    uint32_t cliff_count;
    /* Only tasks with a lower number count. Leaving out the least urgent ones loses their work, but
     * can raise `tails` by more. */
    TaskId cut;
    uint32_t tails[MAX_CLIFFS + 1]; /* by band: the least of a task in it or in a higher one */
    Crossings *crossings;           /* by task: to issue it and all that must follow it */
    uint32_t load_size;             /* a load gives the work that is left, by band and then pool */
} Bands;

/* False if memory ran out. */
bool bands_init(Bands *bands, Arena *arena, const Problem *problem);

/* Adds a task to the load, or with a sign of -1 takes it away. */
void bands_count_task(const Bands *bands, TaskId id, int32_t sign, int32_t *load);

/* A lower bound for the orders that begin with the state, whose load is given. In CYCLE_PARTS. */
int64_t bands_bound(const Bands *bands, const State *state, const int32_t *load);
