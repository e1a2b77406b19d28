/* Small random machines and DAGs, made without a reader, and plain answers to check others by. */
#pragma once

#include "random.h"
#include "schedule/dag/dag.h"

#define EACH_HARD_EDGE(edge, list)                                                                 \
    for (const SDep *edge = (list).items; (list).count && edge < (list).items + (list).count;      \
         edge++)                                                                                   \
        if (edge_is_hard(edge))

/* Its model may write in order, and have groups, staggered holds and repeat rates. */
const Dag *random_dag(Arena *arena, Random *random, uint32_t node_count);
void random_order(Random *random, const Dag *dag, NodeId *order);

/* The length of an order, by stepping through the cycles one at a time. `issue` is by position. */
uint32_t plain_length(const Dag *dag, const NodeId *order, uint32_t *issue);

/* Calls `visit` with every legal order. */
void each_order(const Dag *dag, void (*visit)(void *context, const NodeId *order), void *context);

enum {
    MOST_NODES = 64,
    MOST_RESOURCES = 8,
};
