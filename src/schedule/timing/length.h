/* schedule/timing/length.h: the length of an order: the one function that scores every strategy.
 *
 * Nodes issue in the given order. Each takes the first cycle, no earlier than that of the node
 * before it, in which
 *   - the latency of each hard edge into it has passed;
 *   - on a core that writes in order, its first result comes no earlier than the last result of the
 *     node before it, leaving out nodes that retire out of order or have no micro-ops;
 *   - its micro-ops fit what is left of the issue width; one that is wider than the machine starts
 *     an empty cycle and runs on;
 *   - it is first in the cycle if it begins a group, and no node that ends a group is there;
 *   - each resource that it holds has a free unit in all the cycles for which it holds it.
 * The length is the latest issue cycle plus latency, where a latency counts as at least 1.
 * In LLVM: llvm-mca's InOrderIssueStage comes closest. Read next: schedule/timing/bound.h. */
#pragma once

#include "schedule/dag/dag.h"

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

static inline bool node_writes_in_order(const Model *model, const SUnit *node) {
    return model->writes_in_order && node->micro_ops && !node->retires_out_of_order;
}

/* The cycles from a node's issue until it no longer adds to the length. */
static inline uint32_t node_duration(const SUnit *node) {
    return max_u32(node->latency, 1);
}

/* The number of cycles in which it takes issue slots. */
static inline uint32_t node_issue_cycles(const Model *model, const SUnit *node) {
    return (node->micro_ops + model->issue_width - 1) / model->issue_width;
}

/* `order` must be legal; NULL stands for the input order. False if memory ran out. */
bool timing_of(Arena *arena, const Dag *dag, const NodeId *order, Timing *timing);
