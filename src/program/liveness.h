/* program/liveness.h: where a function's registers are live.
 *
 * A register is live at a point if some path from there reads it before writing it. For each
 * virtual register we keep the instructions that mention it, in order, and for each block the
 * registers that are live at its end; any point is then two binary searches away. Reordering a
 * region changes none of this at its edges. In LLVM: LiveIntervals. */
#pragma once

#include "program/program.h"

typedef struct {
    uint32_t instr; /* index in Function.instrs */
    bool reads, writes;
} Mention;

/* Ascending, one per instruction. */
typedef struct {
    const Mention *items;
    uint32_t count;
} Mentions;

/* Some of the 64 virtual registers from 64 * `group` on. */
typedef struct {
    uint32_t group;
    uint64_t members;
} RegisterGroup;

typedef VEC(RegisterGroup) RegisterSet; /* ascending */

typedef struct Liveness {
    const Function *function;
    Mentions *mentions;    /* by virtual register */
    RegisterSet *live_out; /* by block */
} Liveness;

/* NULL if memory ran out. */
const Liveness *liveness_find(Arena *arena, const Function *function);

/* The register's mentions in instructions from `first` up to, not including, `end`. */
Mentions liveness_mentions(const Liveness *liveness, Reg reg, uint32_t first, uint32_t end);

/* Whether a virtual register, or a unit of the physical ones, is live just before instruction `at`
 * of the block; `at` may be the block's end. */
bool liveness_of_virtual(const Liveness *liveness, Reg reg, const Block *block, uint32_t at);
bool liveness_of_unit(const Isa *isa, const Function *function, uint32_t unit, const Block *block,
                      uint32_t at);

/* Whether the register's unit number `index` holds any of the lanes that are live in. */
bool live_in_covers(const Isa *isa, const LiveIn *live_in, uint32_t index);
