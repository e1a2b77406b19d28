/* simulator/banks.h: which bank of memory each load of a loop needs, as far as its address shows.
 * Read first: schedule/dag/banks.h, which has the rule. */
#pragma once

#include "machine/target/corrections.h"
#include "simulator/decode.h"

/* By op: a number that two loads share if they need one bank, or 0 for other ops. NULL if memory
 * ran out. */
const uint64_t *banks_of_ops(Arena *arena, const Isa *isa, const BankRule *rule, const OpList *ops);
