/* language/mir/kills.h: moving `killed` flags to the new last reader.
 *
 *     $x1 = ADD $x0, $x0                 $x2 = MUL $x0, $x3
 *     $x2 = MUL killed $x0, $x3    =>    $x1 = ADD killed $x0, $x0
 * A stale flag is a miscompile, and a missing one costs later passes a free register. Scheduling
 * keeps every read between the same two writes, so whatever was dead at the end of a reordered
 * stretch still is: the old flags say what that is, and one walk up the new order places the new.
 * Registers that overlap are handled unit by unit. In LLVM: ScheduleDAGInstrs::fixupKills. */
#pragma once

#include "program/rewrite.h"

typedef struct KillState KillState;

/* Set `arena` and `isa`; the rest starts as zeros and serves for any number of stretches. */
typedef struct {
    Arena *arena;
    const Isa *isa;
    TextEdits edits;
    KillState *states; /* the Isa's units, then the function's virtual registers */
    size_t state_count;
    uint32_t stretch;
} Kills;

/* Sets `edits`, in no particular order, for sequence[first..end), which holds the numbers from
 * `first` up to `end` in a new order. False if memory ran out. */
bool kills_move(Kills *kills, const Function *function, const uint32_t *sequence, uint32_t first,
                uint32_t end);
