/* dag/capacity.h: how much of each pressure set a function can really fill.
 *
 * LLVM's limit for a set takes off the full weight of each register that the function cannot use.
 * Where the set's registers overlap, that is too much: x18 lies in four of AArch64's ten runs of
 * eight registers, so reserving it takes 32 off a limit of 26. The scheduler must use such limits,
 * to give llc's orders. A report must not, so a capacity counts the register units that are left,
 * here 25. It is never below LLVM's limit. */
#pragma once

#include "model/isa.h"

/* By set. `reserved` has a bit for each register. NULL if memory ran out. */
const uint32_t *find_capacities(Arena *arena, const Isa *isa, const uint64_t *reserved,
                                const uint32_t *limits);
