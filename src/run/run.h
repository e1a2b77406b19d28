/* run/run.h: one file, taken through the stages, and what came of it.
 *
 * A setup is a CPU and a strategy. A run schedules each region once for each setup, and keeps
 * a small Outcome of each: a table of regions by setups, from which every report is drawn.
 * Nothing is printed until the table is full, so threads may fill it in any order.
 * Read next: run/run.c for the stages, run/view.h for a closer look at one outcome. */
#pragma once

#include "run/options.h"
#include "timing/bound.h"

typedef struct {
    const char *cpu; /* to tell it from the others: "cortex-a55", "cortex-a55 with -set" */
    const Strategy *strategy;
    const Program *program;         /* the file, as read with this CPU's instruction set */
    const Region *regions;          /* of that program; all setups cut the file alike */
    const Machine *const *machines; /* by function, since each may name its own CPU */
    bool is_changed;                /* by -set */
    /* Not asked for, but there to be compared with: the model without -set, LLVM's heuristic
     * beside the optimum, or the optimum beside several strategies. */
    bool is_reference;
} Setup;

/* The most registers of one pressure set that are live at once. */
typedef struct {
    const char *set;
    uint32_t limit, before, after;
} Peak;

/* What the simulator made of Options.iterations of a region. */
typedef struct {
    uint64_t cycles; /* 0 if it was not simulated */
    uint64_t instructions, micro_ops;
    const char *bottleneck; /* NULL unless it was simulated in detail */
} Throughput;

#define NO_LENGTH UINT32_MAX

typedef struct {
    const Machine *machine;
    const Instr *unsupported; /* one that the CPU lacks, so that the figures mean nothing */
    const NodeId *order;      /* NULL with JOB_SIMULATE, which sets only `simulated` */
    const uint32_t *issue;    /* by position in the order */
    uint32_t cycles, input_cycles;
    Bound bound; /* equal to `cycles` only if the order is proved optimal */
    uint64_t steps;
    const Peak *peaks; /* of the sets that matter, the fullest first */
    uint32_t peak_count;
    Throughput simulated, input_simulated;
    /* By CPU, if a few are compared: the length here of the order that was made for that CPU. */
    const uint32_t *foreign_cycles;
} Outcome;

typedef struct {
    const Options *options;
    const Source *source;
    const Setup *setups; /* CPU c with strategy s is at c * strategy_count + s */
    uint32_t cpu_count, strategy_count, setup_count;
    uint32_t region_count;
    /* The regions to report on, in file order: all, less what -function and -block leave out. */
    const uint32_t *shown;
    uint32_t shown_count;
    Outcome *outcomes;    /* filled for the regions that are shown */
    uint32_t **sequences; /* by function, for the writer */
} Run;

static inline Outcome *run_outcome(const Run *run, uint32_t region, uint32_t setup) {
    return &run->outcomes[(size_t)region * run->setup_count + setup];
}

static inline bool outcome_is_optimal(const Outcome *outcome) {
    return outcome->bound.cycles == outcome->cycles;
}
