/* schedule/pipeline/shapes.h: choosing how many stages and copies a body is worth.
 *
 * More of either allow a shorter interval, but cost code, and time at the start and the end. So a
 * kernel's cost is its interval, weighted by its shape. Each shape that could still win gets a
 * modulo schedule and a short search, from the smallest up. Read next: schedule/pipeline/modulo.c.
 */
#pragma once

#include "schedule/pipeline/kernel.h"

typedef struct {
    Arena *arena;
    const Body *body;
    bool may_overlap; /* its iterations */
    IntervalBounds bounds;
    uint32_t bound, chain; /* in ticks; the second is the longest chain of latencies in a pass */
    uint64_t rival_cost;   /* of another body for the same loop, or UINT64_MAX */
    Improver improver;
    Solution best, trial;   /* at first, the body as it was written */
    KernelShape best_shape; /* that it was searched in */
    Kernel start;
    uint64_t moves; /* so far */
} Chooser;

/* False if memory ran out. */
bool chooser_init(Arena *arena, const Body *body, bool may_overlap, Chooser *chooser);
/* Gives so many moves to each shape. If memory runs out, the arena says so. */
void chooser_try_shapes(Chooser *chooser, uint64_t moves);
/* Gives so many to the best. */
void chooser_polish(Chooser *chooser, uint64_t moves);

/* Of the best kernel. */
KernelShape chooser_shape(const Chooser *chooser);
uint64_t chooser_cost(const Chooser *chooser);
