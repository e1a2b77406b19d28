/* schedule/dag/region.h: the runs of instructions that may be reordered.
 *
 * Calls, terminators, labels and the like never move. They cut a block into regions, and each
 * region is scheduled on its own. In LLVM: getSchedRegions. Read next: schedule/dag/dag.h. */
#pragma once

#include "program/rewrite.h"

/* The position of an instruction among its region's, debug ones aside: LLVM's SU(n). */
typedef uint32_t NodeId;
#define NO_NODE UINT32_MAX

typedef struct {
    const Function *function;
    const Block *block;
    uint32_t first,
        end; /* in function->instrs; unless the block ends at `end`, a boundary is there */
    uint32_t node_count; /* at least 1 */
} Region;

typedef VEC(Region) RegionList;

/* Why the instruction is a boundary, if it is. `next` is NULL at the end of a block. */
Pin why_pinned(const Isa *isa, const Instr *instr, const Instr *next);

/* Appends the function's regions in file order. False, with an error, past MAX_REGION_NODES. */
bool regions_find(Arena *arena, const Program *program, const Function *function,
                  RegionList *regions, Diag *diag);

/* The same with each block as one region, boundaries and all: for running, not for reordering. */
bool regions_of_blocks(Arena *arena, const Program *program, const Function *function,
                       RegionList *regions, Diag *diag);

/* The region's nodes in `order`, or for NULL as they are written. NULL if memory ran out. */
const Instr *const *region_instrs(Arena *arena, const Region *region, const NodeId *order);

/* The boundary that ends the region, or NULL if it runs to the end of its block. */
const Instr *region_boundary(const Region *region);

/* Whether its block is its own successor. */
bool region_is_in_loop(const Region *region);

/* Puts the region's nodes in `order`, in the program that is to be written. A debug line follows
 * the node that it followed. Threads may place different regions at once. False if memory ran out.
 */
bool region_place(Arena *scratch, const Region *region, const NodeId *order, Rewrite *rewrite);
