/* schedule/pressure/namesakes.h: a slip of LLVM's that its orders depend on.
 *
 * To see whether a candidate at the top is the last to read a register unit, LLVM looks for other
 * readers before it. It looks them up under the unit's number, but in its table of registers. So it
 * finds the readers of the unit's namesake, the register that happens to have that number:
 *     %2 = COPY $w2      $w2 is register 210
 *     %4 = COPY $x4      $x4 has unit 210, and seems to stay live until the line above is placed
 * This tips a pressure rung now and then. It never makes an order illegal. */
#pragma once

#include "schedule/dag/dag.h"

/* The nodes that read a register's namesake, ascending, less the first ones that are placed. */
typedef VEC(NodeId) NamesakeReaders;

/* By register. NULL if memory ran out. */
NamesakeReaders *namesakes_find(Arena *arena, const Dag *dag);

/* Whether one of them comes before `node` and is not placed yet. */
bool namesake_is_read_before(NamesakeReaders *readers, const bool *is_placed, NodeId node);
