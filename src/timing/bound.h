/* timing/bound.h: a length that no legal order can beat, and what sets it. */
#pragma once

#include "dag/dag.h"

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
