/* machine/target/pointers.h: following pointers through a run of instructions, to tell which
 * addresses are a known distance apart.
 *
 *     str x1, [x0, #8]       8 bytes at root 1 + 8
 *     add x2, x0, #16
 *     ldr x3, [x2], #8       8 bytes at root 1 + 16
 *     ldr x4, [x3]           8 bytes at root 2
 * A root is a value that we know nothing about: what a register held at the start, or what was
 * loaded. Addresses with different roots may be equal or not. To follow a loop, walk its body
 * again. In textbooks: local value numbering. */
#pragma once

#include "machine/target/formula.h"
#include "machine/target/general.h"

#define ZERO_ROOT 0 /* that of constants */

typedef struct {
    uint32_t root;
    int64_t offset; /* far from overflowing: at most `farthest_offset` either way */
} Pointer;

typedef struct {
    GeneralRegisters general;
    Pointer in_register[MOST_GENERAL_REGISTERS];
    Arena *arena;
    int64_t farthest_offset;
    uint32_t root_count;
    NameMap roots; /* of sums, symbols and stack objects that were met before */
    NameMap virtual_numbers;
    VEC(Pointer) in_virtual;
} PointerWalk;

/* Starts with a root for each register. The walk grows in `arena`, which says if memory ran out. */
PointerWalk pointer_walk_start(Arena *arena, const GeneralRegisters *general);

/* Where the instruction loads or stores, if its formula's address is SUM_EXACT; else a new root. */
Pointer pointer_walk_address(PointerWalk *walk, const Instr *instr, const Formula *formula);

/* Runs the instruction. */
void pointer_walk_step(PointerWalk *walk, const Instr *instr, const Formula *formula);
