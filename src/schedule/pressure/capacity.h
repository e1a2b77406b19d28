/* schedule/pressure/capacity.h: how much of each pressure set a function can really fill.
 *
 * LLVM's limit for a set takes off the full weight of each register that the function cannot use.
 * Where the set's registers overlap, that is too much: x18 lies in four of AArch64's ten runs of
 * eight registers, so reserving it takes 32 off a limit of 26. The scheduler must use such limits,
 * to give llc's orders. A report must not, so a capacity is the limit raised to what is known to
 * fit: the register units that are left, here 25, or the free registers of one class. */
#pragma once

#include "machine/target/scope.h"

/* By set. They are in the scope's arena. NULL if memory ran out. */
const uint32_t *pressure_capacities(const Scope *scope);
