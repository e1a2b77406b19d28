/* machine/target/write_backs.h: taking an access that moves its pointer for two instructions.
 *
 *     st4 { v4.4s - v7.4s }, [x2], #64       x2 moves on only when the results are ready,
 *     cmp x2, x5                             so the next iteration cannot begin before that
 * A separate `add` costs an issue slot, but can run iterations ahead of the access, and a pair of
 * iterations may share it. */
#pragma once

#include "machine/target/locations.h"

/* Splits all write-backs. False if there is none, or if memory ran out, which the arena then says.
 */
bool write_backs_split(Arena *arena, const Locations *locations, Operations whole,
                       Operations *split);
