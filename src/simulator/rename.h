/* simulator/rename.h: which earlier write each read of a register gets.
 *
 * An out-of-order core gives every result a fresh physical register, so only true dependences are
 * left. Three things complicate that. A write to part of a register (`al`) merges with the last
 * write to the whole, unless it clears the rest (`eax`). A move may be *eliminated*: its
 * destination gets the source's physical register. And `xor eax, eax` waits for nothing.
 * In LLVM: mca::RegisterFile. Read next: simulator/loop.c. */
#pragma once

#include "simulator/decode.h"

/* An earlier write that an op has to wait for. */
typedef struct {
    uint32_t position; /* of its op, among all those renamed */
    uint32_t latency;
    int32_t advance; /* the cycles by which it may be late */
    Reg reg;         /* that the op reads; 0 if it only merges its result with this one */
} Producer;

/* What an op asks of one register file. */
typedef struct {
    uint32_t needs, takes;
} Allocation;

/* Valid until the next op is renamed. */
typedef struct {
    VEC(Producer) producers;
    Allocation *allocations; /* per register file */
    Allocation total;        /* a register that is in no file counts as one */
    uint16_t moves, move_file;
} Renaming;

typedef struct Renamer Renamer;

/* NULL if memory ran out. The others leave a failure in the arena. */
Renamer *renamer_new(Arena *arena, const SimTask *task, const OpList *ops);

/* Give it the ops in order, iteration after iteration. */
const Renaming *renamer_next(Renamer *renamer, const Op *op);

/* Call it after each iteration. Returns the number of an earlier iteration that left the same
 * table, or NOT_FOUND. From such a one on, the dependences repeat. */
uint32_t renamer_find_repeat(Renamer *renamer);
