/* schedule/dag/memory.h: the edges that memory and side effects make.
 *
 * Walking upwards, we keep the loads and stores met since the last barrier, sorted by the object
 * that they touch. A new access is compared with those that could share an object with it, and gets
 * an edge to each that may overlap it. A barrier gets an edge to them all, and takes their place.
 * In LLVM: the second half of buildSchedGraph. */
#pragma once

#include "schedule/dag/graph.h"

typedef struct MemoryState MemoryState;

/* NULL if memory ran out. */
MemoryState *memory_open(Graph *graph);

/* Call for each node, from last to first. */
void add_memory_edges(MemoryState *state, NodeId node);
