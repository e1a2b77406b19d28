/* schedule/optimal/beam.h: one beam search: all prefixes of one task, then of two, of three, ...
 *
 * Each layer holds the states that are still worth following: those that are not dominated, and
 * whose bound is below the length to beat. A layer that grows past the beam's width keeps its most
 * promising states. So a beam of width 1 is a list scheduler, and one that never drops a state has
 * tried everything. In between, an order that the beam missed must begin with a dropped state. If
 * it found 20 cycles and dropped states with bounds of 18 and 19, the optimum lies in 18..20.
 * Read next: schedule/optimal/search.h. */
#pragma once

#include "schedule/optimal/bands.h"
#include "schedule/optimal/guard.h"

typedef struct {
    const Bands *bands;    /* and through them, the problem */
    const Guard *guard;    /* NULL if registers do not matter */
    const uint64_t *tasks; /* the set to order; with a task it holds its successors */
    uint32_t below;        /* only orders shorter than this are wanted */
    uint32_t width, depth; /* the most states in a layer, and the most layers */
    bool only_to_prove;    /* stop once a state is dropped or the budget is plainly too small */
    uint64_t budget;       /* in steps: a step extends one state by one task */
} Beam;

typedef struct {
    uint32_t length;      /* of the best order; `below` if none was found */
    uint32_t lower_bound; /* at most `length` */
    uint64_t steps;
} BeamResult;

/* Writes `order`, unless that is NULL, if it finds one. False if memory ran out. */
bool beam_search(const Beam *beam, NodeId *order, BeamResult *result);
