/* schedule/strategy/ilp.h: LLVM's ilpmax and ilpmin, which go by the shape of the DAG alone.
 *
 * A node's instruction-level parallelism is the work in its branch over the cycles that the branch
 * takes. Working from the bottom, with no regard for stalls, both strategies first finish the
 * subtrees that they have begun. Within that, one takes the node of most ILP and the other of
 * least. In LLVM: ILPScheduler. Read next: schedule/strategy/subtrees.h. */
#pragma once

#include "schedule/list/list.h"
#include "schedule/strategy/subtrees.h"

static inline uint32_t ilp_cycles(const Dag *dag, NodeId node) {
    return dag->nodes[node].depth + 1;
}

/* For observers: the subtrees in use, or NULL if the scheduler runs another strategy. */
const Forest *ilp_forest(const ListScheduler *scheduler);
