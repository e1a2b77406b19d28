/* schedule/list/digest.h: a short cut through a very long Pending queue. It changes no schedule.
 *
 * A zone looks at every pending node in every cycle, so 100,000 divisions that wait for one divider
 * would take hours. But nodes of one class meet the same hazards, apart from their operands. So the
 * queue is cut into stretches, and in each, the node of a class that is ready first speaks for the
 * others: if all the speakers must wait, so must the whole stretch. LLVM has nothing like it. */
#pragma once

#include "schedule/dag/dag.h"

enum {
    STRETCH_NODES = 512,
    MAX_SPEAKERS = 14
};

/* All zeros is one that has yet to be made, as it must be again after any change to its stretch. */
typedef struct {
    bool is_made;
    uint32_t speaker_count; /* 0 if the stretch has too many classes */
    NodeId speakers[MAX_SPEAKERS];
} Digest;

/* `stretch` has STRETCH_NODES nodes, and `ready_cycle` is by node. */
Digest digest_make(const Dag *dag, const NodeId *stretch, const uint32_t *ready_cycle);
