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
 *   - no load in the cycle needs the same bank of memory, on a core that has banks;
 *   - each resource that it holds has a free unit in all the cycles for which it holds it.
 * The length is the latest issue cycle plus latency, where a latency counts as at least 1.
 * In LLVM: llvm-mca's InOrderIssueStage comes closest. Read next: schedule/timing/issue_stage.h. */
#pragma once

#include "schedule/timing/issue_stage.h"

typedef struct {
    WaitKind kind;
    NodeId node;         /* the one that it waited for, or that held `resource` */
    ResourceId resource; /* WAIT_RESOURCE */
} Wait;

typedef struct {
    uint32_t length;
    const uint32_t *issue; /* by position in the order */
    const Wait *waits;     /* by position in the order */
} Timing;

/* `order` must be legal; NULL stands for the input order. False if memory ran out. */
bool timing_of(Arena *arena, const Dag *dag, const NodeId *order, Timing *timing);
