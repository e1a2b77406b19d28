/* run/result/loops.h: what renaming and pipelining made of a file of assembly. */
#pragma once

#include "schedule/pipeline/pipeline.h"

typedef enum {
    LOOP_PIPELINED,
    LOOP_AT_BOUND,   /* as it is written */
    LOOP_NO_GAIN,    /* the search found no faster kernel */
    LOOP_NO_FASTER,  /* in the simulator */
    LOOP_UNPROVED,   /* `offence` says why */
    LOOP_HAS_BLOCKS, /* from here on, it was not tried */
    LOOP_HAS_PINNED, /* `culprit` */
    LOOP_HAS_WALL,   /* before `culprit` */
    LOOP_HAS_MACRO,  /* that holds `culprit`, and is not written out */
    LOOP_ODD_BRANCH, /* it has no condition that can be inverted */
    LOOP_UNTIMED,    /* the model lacks `culprit` */
    LOOP_TOO_LONG,
    LOOP_HAS_DEBUG_INFORMATION,
    LOOP_NO_TARGET, /* its target has no RenameHooks, or none for loops */
} LoopVerdict;

typedef struct {
    const Block *block; /* that it starts in */
    uint32_t first, end;
    LoopVerdict verdict;
    const Instr *culprit;
    Pin pin; /* of that */
    const char *offence;
    bool may_overlap;  /* see PipelineTask */
    Pipeline pipeline; /* if it was tried */
    /* The simulator's cycles an iteration: if it was tried, and once new code has been read. */
    double written_interval, interval;
    uint32_t new_first, new_end; /* of new code that stands, in the program that has it */
} LoopOutcome;

static inline bool loop_was_tried(const LoopOutcome *loop) {
    return loop->verdict < LOOP_HAS_BLOCKS;
}

typedef struct {
    const Program *program; /* as the user wrote it; NULL if neither was asked for */
    const Machine *machine;
    const LoopOutcome *loops; /* the innermost, in file order */
    uint32_t loop_count;
    /* The other regions that renaming shortened, and the sums of their lengths. */
    uint32_t renamed_count;
    uint64_t written_cycles, renamed_cycles;
} Pipelining;

static inline double ticks_in_cycles(uint32_t ticks) {
    return ticks / (double)TICKS_PER_CYCLE;
}

/* Where the simulator's interval lies. The bounds follow the pipeliner's rules, and an out-of-order
 * CPU can beat those: its loads may pass stores, and it may run a copy in no time. */
typedef enum {
    ABOVE_BOUND,
    AT_BOUND,
    BELOW_BOUND,
} BoundSide;

/* Of the code that stands, new or old. A loop that was not tried has only sizes and a shape. */
typedef struct {
    uint32_t written_size, size; /* in instructions */
    KernelShape shape;
    double interval, resource_bound, recurrence_bound; /* in cycles an iteration */
    BoundSide side;
    bool is_least; /* it is at its bound, on a CPU that issues in order */
} LoopFigures;

LoopFigures loop_figures(const Pipelining *pipelining, const LoopOutcome *loop);
/* For JSON and the library: "pipelined", "at_bound". */
const char *loop_verdict_key(LoopVerdict verdict);
