/* schedule/timing/bound.h: a length that no legal order can beat, and what sets it.
 *
 * A node's head is the longest chain of latencies above it, and its tail the longest from its issue
 * to the end, so no order is shorter than head + tail. Nodes also queue for units: if some nodes
 * need 6 cycles of a resource that has 2 units, none can start before cycle 4, and 3 cycles must
 * follow whichever is last, then no order is shorter than 4 + 6 / 2 + 3. The issue width is one
 * more such resource. Read next: schedule/optimal/optimal.c, which closes the gap by search. */
#pragma once

#include "schedule/dag/dag.h"

typedef enum {
    BOUND_CHAIN,
    BOUND_RESOURCE,
    BOUND_ISSUE_WIDTH,
    BOUND_SEARCH
} BoundKind;

typedef struct {
    uint32_t cycles;
    BoundKind kind;
    ResourceId resource; /* BOUND_RESOURCE */
    const NodeId *chain; /* the longest chain of hard edges, from its first node to its last */
    uint32_t chain_length;
} Bound;

/* Takes about linear time, so that every report can show it. False if memory ran out. */
bool bound_of(Arena *arena, const Dag *dag, Bound *bound);
/* The same, and quicker, for a caller that knows an order of this length: no bound is higher. */
bool bound_up_to(Arena *arena, const Dag *dag, uint32_t length, Bound *bound);
