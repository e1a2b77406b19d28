/* schedule/pipeline/pipeline.h: software pipelining: starting a loop's next iteration before the
 * last has finished.
 *
 *     as written: each waits for the one above      pipelined: the three are independent
 *     ldr  s1, [x1], #4                             str  s2, [x0], #4      of iteration i - 2
 *     fmul s1, s1, s0                               fmul s2, s1, s0        of iteration i - 1
 *     str  s1, [x0], #4                             ldr  s1, [x1], #4      of iteration i
 * The steps:
 *     body.h        finds the values and their dependences, with values.c and floating.c
 *     pairs.c       may make one body of two iterations
 *     bounds.c      finds the least interval that there could be
 *     shapes.h      tries more and more stages
 *     modulo.c      schedules for an interval, and improve.c makes the most of that
 *     allocate.c    gives the values registers
 *     expand.c      adds the prologue and the epilogues
 * A region that is no loop goes the same way with one stage, which renames its registers and
 * chooses its order together. Read next: schedule/pipeline/body.h. */
#pragma once

#include "schedule/pipeline/kernel.h"

/* A node of the kernel, for reports. */
typedef struct {
    const Instr *instr;
    /* The instruction of the loop that it is, or is half of. The numbers go on through the second
     * iteration of a pair. */
    uint32_t node;
    uint32_t stage, cycle;
    uint32_t age; /* in iterations, from the one that the pass begins last */
} KernelRow;

typedef struct Pipeline {
    IntervalBounds bounds;
    uint32_t written_ticks, ticks; /* the interval, or the length; equal if nothing was gained */
    KernelShape shape;
    /* If a pass holds two iterations: what was found for one. The interval and its bounds are
     * still those of an iteration. */
    const struct Pipeline *unpaired;
    const KernelRow *rows; /* in the kernel's order */
    uint32_t row_count;
    uint64_t moves;              /* that the search was given */
    CodeReplacement replacement; /* it has no steps if nothing was gained */
} Pipeline;

typedef struct {
    const Scope *scope;
    const Locations *locations;
    const Erratum *erratum; /* in force, or NULL */
    BodyExtent extent;
    bool may_overlap; /* its iterations; otherwise it is only renamed and reordered */
    uint64_t moves;   /* the budget */
} PipelineTask;

/* The result is in `kept`. False if memory ran out. */
bool pipeline_find(Arena *kept, Arena *scratch, const PipelineTask *task, Pipeline *pipeline);

static inline uint32_t pipeline_iterations(const Pipeline *pipeline) {
    return pipeline->unpaired ? 2 : 1;
}

static inline uint32_t pipeline_bound(const Pipeline *pipeline) {
    return max_u32(pipeline->bounds.resource_ticks, pipeline->bounds.recurrence_ticks);
}
