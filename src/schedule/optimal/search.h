/* schedule/optimal/search.h: the shortest order of one window, within a budget.
 *
 * Ever wider beams bring the length down and the lower bound up, until the two meet:
 *   1. Beams of width 1 and 8 settle most blocks.
 *   2. A short beam from each task, a probe, raises the tails, which makes every bound tighter.
 *   3. A beam of width 64 follows, and wider ones if the budget is large.
 *   4. What is left of the budget goes on a beam that drops nothing, which is the proof. */
#pragma once

#include "schedule/optimal/guard.h"

typedef struct {
    const Allowance *allowance; /* NULL if registers do not matter */
    uint32_t rules;
    uint64_t budget;
    bool wants_proof; /* else only a short order */
    /* These go in as what is known, and come out as what is known now. */
    uint32_t length, lower_bound;
    uint64_t steps;
} Search;

/* Writes `order`, the window's nodes, if it finds one shorter than Search.length. With an
 * allowance, the lower bound is of the orders that keep to it. False if memory ran out. */
bool search_window(Search *search, Window window, NodeId *order);
