/* schedule/list/ready_queue.h: a set of nodes that a zone could place next.
 *
 * A node joins at the end, and the last node fills the gap that a removal leaves:
 *     4 7 2 9    remove 7    4 9 2
 * The order matters, because candidates are compared in it. In LLVM: ReadyQueue. */
#pragma once

#include "schedule/dag/dag.h"

typedef struct {
    NodeId *items;
    uint32_t count;
    uint32_t *position; /* by node: its index in `items`, if it is in this queue */
} ReadyQueue;

static inline bool queue_has(const ReadyQueue *queue, NodeId node) {
    return queue->position[node] < queue->count && queue->items[queue->position[node]] == node;
}

static inline void queue_push(ReadyQueue *queue, NodeId node) {
    queue->position[node] = queue->count;
    queue->items[queue->count++] = node;
}

/* The node must be in the queue. */
static inline void queue_remove(ReadyQueue *queue, NodeId node) {
    uint32_t gap = queue->position[node];
    NodeId last = queue->items[--queue->count];
    queue->items[gap] = last;
    queue->position[last] = gap;
}
