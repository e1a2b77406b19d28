/* schedule/optimal/search.h: the shortest order of one stretch, within a budget.
 *
 * Ever wider sweeps bring the length down and the lower bound up until they meet. Most blocks are
 * settled by the narrowest. For the rest the tails are first made tighter, and what is left of the
 * budget goes on a sweep that drops nothing. */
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

/* Writes `order`, the stretch's nodes, if it finds one shorter than Search.length. With an
 * allowance, the lower bound is of the orders that keep to it. False if memory ran out. */
bool search_stretch(Search *search, Stretch stretch, NodeId *order);
