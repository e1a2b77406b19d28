/* hint/hint.h: edges that correctness does not need.
 *
 * Once the dependences are in, the target adds hints that steer the scheduler towards what later
 * passes or the CPU's decoder can exploit. A hint that would close a cycle is dropped.
 * In LLVM: the ScheduleDAGMutations. */
#pragma once

#include "dag/graph.h"

/* Applies the target's hints, in its order. */
void add_hints(Graph *graph);

void hint_copies(Graph *graph);
void hint_clusters(Graph *graph, uint32_t load_or_store);
void hint_fusion(Graph *graph, NodeId first_to_try);
void hint_vector_masks(Graph *graph);
