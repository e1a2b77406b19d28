/* schedule/dag/carried.h: the dependences of a loop's next iteration on this one.
 *
 *     SU(0): %x = LD %p
 *     SU(1): %p = ADD %p, 8      1 -> 0 and 1 -> 1, at a distance of one iteration
 * They close cycles, so they are kept apart from the DAG's own edges. These are the data
 * dependences through virtual registers, in a block that is its own successor. In textbooks:
 * loop-carried dependences. In LLVM: computeCyclicCriticalPath looks for the same. */
#pragma once

#include "schedule/dag/dag.h"

typedef struct {
    NodeId from;
    SDep edge; /* its latency is that of `from` as a whole */
} CarriedDep;

typedef VEC(CarriedDep) CarriedDeps;

/* If memory runs out, some are missing and the arena says so. */
CarriedDeps dag_carried_deps(Arena *arena, const Dag *dag);
