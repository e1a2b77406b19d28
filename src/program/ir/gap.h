/* program/ir/gap.h: whether two accesses at a known distance from each other overlap.
 *
 * If x lies `distance` bytes after y, they overlap just when -size(x) < distance < size(y). With
 * variables in the distance, we try in several ways to show that it avoids that window:
 *
 *     8 * %i - 8 * %j + 4      is 4 modulo 8, so accesses of 4 bytes never meet
 *
 * The arguments are those of LLVM's BasicAA (aliasGEP). Read next: program/ir/numbers.h. */
#pragma once

#include "program/ir/linear.h"
#include "program/ir/query.h"

/* `query->a` is x and `query->b` is y, and both sizes are known. `max_vscale` is UINT64_MAX if
 * there is no bound. */
AliasResult ir_alias_at_distance(IrBody *body, const AliasQuery *query, const IrDistance *distance,
                                 uint64_t max_vscale);
