/* timing/length.h: the length of an order: the one function that scores every strategy. */
#pragma once

#include "dag/dag.h"

/* The last thing that held a node back. */
typedef enum {
    WAIT_NONE,        /* it issues in the same cycle as the node before it, or first */
    WAIT_EDGE,        /* for `node`, a predecessor */
    WAIT_WRITE_ORDER, /* its result would be written before that of `node` */
    WAIT_ISSUE_WIDTH,
    WAIT_GROUP,
    WAIT_RESOURCE, /* for `resource`, which `node` held */
} WaitKind;

typedef struct {
    WaitKind kind;
    NodeId node;
    ResourceId resource;
} Wait;

typedef struct {
    uint32_t length;
    const uint32_t *issue; /* by position in the order */
    const Wait *waits;     /* by position in the order */
} Timing;

/* `order` must be legal; NULL stands for the input order. False if memory ran out. */
bool timing_of(Arena *arena, const Dag *dag, const NodeId *order, Timing *timing);
