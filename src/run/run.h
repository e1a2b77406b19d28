/* run/run.h: one file, taken through the stages, and what came of it.
 *
 * A setup is a CPU and a strategy. A run schedules each region once for each setup, and keeps
 * a small Outcome of each: a table of regions by setups, from which every report is drawn.
 * Nothing is printed until the table is full, so threads may fill it in any order.
 * Read next: run/run.c for the stages, run/view.h for a closer look at one outcome. */
#pragma once

#include "run/options.h"
#include "schedule/list/events.h"
#include "schedule/timing/bound.h"

#include <stdio.h>

typedef struct {
    const Machine *machine; /* the first function's; there is one even without a file */
    const Machine *bare; /* with the features of the CPU and -mattr but not the file's; or NULL */
    const char *cpu;     /* to tell it from the others: "cortex-a55", "cortex-a55 with -set" */
    const Strategy *strategy;
    const Program *program; /* the file, as read with this CPU's instruction set */
    const Region *regions;  /* of that program; all setups cut the file alike */
    uint32_t region_count;
    const Machine *const *machines; /* by function, since each may name its own CPU */
    bool is_changed;                /* by -set */
    /* Not asked for, but there to be compared with: the model without -set, LLVM's heuristic
     * beside the optimum, or the optimum beside several strategies. */
    bool is_reference;
    bool is_on_trial; /* its orders must beat the written ones: see run/trial.c */
} Setup;

/* What follows the name of its CPU. */
static inline const char *setup_suffix(const Setup *setup) {
    return setup->is_changed ? " with -set" : "";
}

/* The most registers of one pressure set that are live at once. */
typedef struct {
    const char *set;
    uint32_t limit, before, after;
} Peak;

/* What the simulator made of Options.iterations of a region. */
typedef struct {
    uint64_t cycles; /* 0 if it was not simulated */
    uint64_t instructions, micro_ops;
    const char *bottleneck;
} Throughput;

#define NO_LENGTH UINT32_MAX

/* What became of the order that a strategy proposed for assembly. See run/trial.c. */
typedef enum {
    FATE_TAKEN,
    FATE_MENDED,          /* for an erratum */
    FATE_PAST_MENDING,    /* from here on, the written order stays */
    FATE_NO_SHORTER,      /* than the written one */
    FATE_SLOWER_IN_PLACE, /* shorter, but the simulator runs the code around it slower */
    FATE_NO_FASTER_LOOP,  /* in its steady state */
    FATE_UNTIMED_LOOP,    /* the simulator lacks one of the loop's instructions */
} Fate;

static inline bool fate_keeps_written(Fate fate) {
    return fate >= FATE_PAST_MENDING;
}

typedef struct {
    Fate fate;
    uint32_t proposed_cycles; /* the length of the strategy's own order */
    double period,
        proposed_period; /* FATE_NO_FASTER_LOOP: cycles an iteration without it, and with */
} Ruling;

/* The lengths that a region of assembly could have if the user promised more; 0 for no gain. */
typedef struct {
    uint32_t with_plain_memory, with_restrict;
    const char *restricted; /* for the second: "x0,x1" */
} Prospect;

typedef struct {
    const Machine *machine;
    bool is_left_alone;       /* in an optnone function, or of one node: no strategy ran */
    const Instr *unsupported; /* one that the CPU lacks, so that the figures mean nothing */
    const char *assumption;   /* what they rest on that the model does not know, or NULL */
    const NodeId *order;      /* NULL with JOB_SIMULATE, which sets only `simulated` */
    const uint32_t *issue;    /* by position in the order */
    uint32_t cycles, input_cycles;
    Bound bound; /* equal to `cycles` only if the order is proved optimal */
    uint64_t steps;
    bool held_by_pressure; /* the search knows a shorter order, which needs too many registers */
    const Peak *peaks;     /* of the sets that matter, the fullest first */
    uint32_t peak_count;
    Throughput simulated, input_simulated;
    Ruling ruling;
    Prospect prospect;
    /* By CPU, if a few are compared: the length here of the order that was made for that CPU. */
    const uint32_t *foreign_cycles;
} Outcome;

/* The instructions of the blocks that are reported on, and those that are in no region. */
typedef struct {
    uint32_t total, held;
    uint32_t held_by[PIN_COUNT];
} Coverage;

/* A user's model: a file, or YAML in memory. */
typedef struct {
    const char *path;
    const Source *source;
} ModelSource;

typedef struct {
    const Options *options;
    const Source *source; /* NULL if there is only a model to describe */
    const ModelSource *models;
    const Strategy *strategies; /* a client's own, beside the built-in ones */
    uint32_t model_count, strategy_count;
    bool for_report, for_output;

    /* Either may be NULL. Both are called on the thread that began the run. */
    void (*watch)(void *context, uint32_t region, const Setup *setup, const Event *event);
    void (*progress)(void *context, size_t done, size_t total);
    void *watch_context, *progress_context;
} Request;

/* All zeros is an empty run. */
typedef struct {
    Request request;
    const Options *options;
    const Isa *isa;      /* of the built-in CPUs */
    const Setup *setups; /* see run_setup_number */
    uint32_t cpu_count, strategy_count, setup_count;
    uint32_t asked_count; /* of the setups, those that are not references */
    uint32_t region_count;
    /* The regions to report on, in file order: all, less what -function and -block leave out. */
    const uint32_t *shown;
    uint32_t shown_count;
    Coverage coverage;
    DagOptions dag_options; /* those of the request, with -restrict's names looked up */
    Outcome *outcomes;      /* filled for the regions that are shown */
    Rewrite *rewrite;       /* NULL unless the run is for output */

    Arena arena;
    Arena *kept; /* by thread: what its outcomes point to */
    uint32_t thread_count;
} Run;

/* Whether or not it succeeds, run_free must follow. The request's options must outlive the run. */
bool run_execute(Run *run, const Request *request, Diag *diag);
void run_free(Run *run);

/* A built-in strategy or one of the request's; else NULL, with the suggestion offered all names. */
const Strategy *strategy_named(const Request *request, const char *name, Suggestion *suggestion);

/* Whether -explain=`wanted` means this node: by its number, as 3 or SU(3), or by a part of its
 * text. */
bool node_is_named(const char *wanted, NodeId node, const Instr *instr);

/* Writes the program in its new order. False if memory ran out. */
bool run_write(const Run *run, FILE *out);

/* One, or one with and without -set. */
static inline bool run_has_one_cpu(const Run *run) {
    return run->cpu_count == (run->options->settings.count ? 2 : 1);
}

/* Few enough CPUs to stand side by side, and to try each one's order on the others. */
static inline bool run_compares_few(const Run *run) {
    return !run_has_one_cpu(run) && run->cpu_count <= 6;
}

/* Where in Run.setups a CPU is with a strategy. */
static inline uint32_t run_setup_number(const Run *run, uint32_t cpu, uint32_t strategy) {
    return cpu * run->strategy_count + strategy;
}

/* The CPU with the first strategy. */
static inline const Setup *run_cpu_setup(const Run *run, uint32_t cpu) {
    return &run->setups[run_setup_number(run, cpu, 0)];
}

/* The first setup that is not a reference. */
static inline const Setup *run_first_asked(const Run *run) {
    const Setup *setup = run->setups;
    while (setup->is_reference)
        setup++;
    return setup;
}

/* The setup without -set; NULL if the setup is not changed. */
static inline const Setup *run_stock_setup(const Run *run, const Setup *setup) {
    return setup->is_changed ? setup - run->strategy_count : NULL;
}

static inline Outcome *run_outcome(const Run *run, uint32_t region, uint32_t setup) {
    return &run->outcomes[(size_t)region * run->setup_count + setup];
}

static inline bool outcome_is_optimal(const Outcome *outcome) {
    return outcome->bound.cycles == outcome->cycles;
}

static inline uint32_t function_number(const Setup *setup, const Region *region) {
    return (uint32_t)(region->function - setup->program->functions);
}

/* The setup with the same CPU and another strategy; NULL if the run has none. */
static inline const Setup *run_setup_with(const Run *run, const Setup *setup,
                                          const Strategy *strategy) {
    const Setup *first = setup - (setup - run->setups) % run->strategy_count;
    for (const Setup *other = first; other < first + run->strategy_count; other++)
        if (other->strategy == strategy)
            return other;
    return NULL;
}

static inline const Outcome *run_outcome_with(const Run *run, uint32_t region, const Setup *setup,
                                              const Strategy *strategy) {
    const Setup *other = run_setup_with(run, setup, strategy);
    return other ? run_outcome(run, region, (uint32_t)(other - run->setups)) : NULL;
}

static inline const Outcome *run_stock_outcome(const Run *run, uint32_t region,
                                               const Setup *setup) {
    const Setup *stock = run_stock_setup(run, setup);
    return stock ? run_outcome(run, region, (uint32_t)(stock - run->setups)) : NULL;
}
