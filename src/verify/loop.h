/* verify/loop.h: the proof that new code does what a loop did, for every trip count.
 *
 * A value is named by the instruction of the loop that computes it, and the iteration. The new code
 * is run on such names, down both ways of each branch. Each instruction must be the next instance
 * of one of the loop's, read the values that this reads there, belong to an iteration that has
 * begun, and pass no access that it may conflict with. At each way out, all that have begun must be
 * complete, and the live registers right.
 *
 * Where the code branches back, its state is compared with that at the kernel's start, with the
 * iterations counted anew. If they agree, every further pass does what this one did; what differs
 * is forgotten, and the kernel is run again. So the proof is by induction. The steps of a
 * replacement only say which instruction each is meant to be, and without them that is found from
 * what it reads. Nothing of the pipeliner is used. A region that is no loop is proved as one
 * iteration. */
#pragma once

#include "machine/target/footprint.h"
#include "machine/target/scope.h"

typedef struct {
    const Scope *scope; /* of the program as it was */
    const Locations *locations;
    const CodeReplacement *replacement;
    LocationSet live_out;
    const Program *written;
    uint32_t first,
        end; /* the new code, in its function; `end` may be NOT_FOUND if there are no steps */
} LoopAnswer;

typedef struct {
    const char *offence; /* NULL if it is right */
    uint32_t at;         /* the instruction of the new code that was reached last */
    uint32_t run_count;  /* of instructions, over all paths */
    uint32_t kernel_first, kernel_end, end;
    uint32_t kernel_iterations; /* that one round of it begins */
} LoopProof;

/* If memory runs out, the arena says so. */
LoopProof verify_loop(Arena *arena, const LoopAnswer *answer);
