/* schedule/optimal/bands.h: a lower bound from the cycles that writing in order must waste.
 *
 * After a result that takes 4 cycles, one that takes 1 cannot issue until 3 cycles later, and the 2
 * between are idle. Sort the tasks into bands of latency, parted by such cliffs. An order then
 * moves from band to band, and
 *   - each way down a cliff idles, and a chain of links that alternates forces so many of them;
 *   - tasks of two bands share a cycle only on the way up, so the time that each band needs of its
 *     own busiest pool adds up, where a bound per pool would take only the largest.
 * Read next: schedule/optimal/beam.h. */
#pragma once

#include "schedule/optimal/state.h"

enum {
    MAX_CLIFFS = 4,    /* any higher ones are left inside the top band */
    CYCLE_PARTS = 840, /* fractions of a cycle are whole numbers of these, rounded down */
};

/* Lies between the band of its own number and the next. */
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
    /* Only tasks below this count, since the last few may add less work than they take off `tails`.
     */
    TaskId cut;
    uint32_t tails[MAX_CLIFFS + 1]; /* by band: the least of a task in it or in a higher one */
    Crossings *crossings;           /* by task: to issue it and all that must follow it */
    uint32_t load_size;             /* a load gives the work that is left, by band and then pool */
} Bands;

/* False if memory ran out. */
bool bands_init(Bands *bands, Arena *arena, const Problem *problem);

/* Adds a task to the load, or with a sign of -1 takes it away. */
void bands_count_task(const Bands *bands, TaskId id, int32_t sign, int32_t *load);

/* In CYCLE_PARTS. */
int64_t bands_bound(const Bands *bands, const State *state, const int32_t *load);
