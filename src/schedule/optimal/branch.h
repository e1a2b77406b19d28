/* schedule/optimal/branch.h: among orders of one length, the one that lets the branch go soonest.
 *
 * The length leaves out the instruction that ends the region, but the CPU does not: an order that
 * puts the compare last makes the branch wait for it. So the search runs again, on a DAG with two
 * more nodes: the branch, after all others, and then a node that takes nothing and marks the end.
 * The end waits for the branch to finish, and for every other node to finish plus a margin. With a
 * margin of 2, an end in cycle 12 means a length of 10 at most and a branch done by 12. The margin
 * is lowered until the search fails. */
#pragma once

#include "schedule/optimal/search.h"

/* Reorders `order`, of that length, without making it longer. `allowance` may be NULL.
 * False if memory ran out. */
bool hasten_branch(Arena *arena, const Dag *dag, const Allowance *allowance, uint32_t length,
                   NodeId *order);
