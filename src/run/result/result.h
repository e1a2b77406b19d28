/* run/result/result.h: what came of a run. Nothing changes it afterwards.
 *
 * A run schedules each region once for each setup, and keeps a small Outcome of each:
 *                   cortex-a53, converge    cortex-a53, optimal    cortex-a55, converge   ...
 *     region 0      order, cycles, ...      order, cycles, ...     order, cycles, ...
 *     region 1      ...
 * Every report is drawn from this table. Read next: run/result/view.h, for a closer look. */
#pragma once

#include "program/language.h"
#include "run/loaded/program.h"
#include "run/result/loops.h"
#include "run/result/options.h"
#include "schedule/list/events.h"
#include "schedule/timing/bound.h"
#include "schedule/timing/length.h"
#include "simulator/sim.h"

#include <stdio.h>

/* One CPU with one strategy: a column of the table. */
typedef struct {
    const Machine *machine; /* the first function's; there is one even without a file */
    const Machine *bare;   /* with the features of the CPU and -mattr but not the file's; or NULL */
    const char *cpu;       /* to tell it from the others: "cortex-a55", "cortex-a55 with -set" */
    const char *plain_cpu; /* the same without its suffix */
    const Strategy *strategy;
    const RunOptions *options; /* the result's, or those of a value of -sweep */
    const char *setting;       /* that value, as "IssueWidth=2"; else NULL */
    const char *change;        /* the option that the CPU is run with and without: "-set" */
    const char *suffix;        /* what follows the name of its CPU: "", " with -set" */
    const Program *program;    /* the file, as read with this CPU's instruction set */
    const Region *regions;     /* of that program; all setups cut the file alike */
    uint32_t region_count;
    const LoadedProgram *unrenamed; /* with -rename-registers, the file before that; else NULL */
    const Machine *const *machines; /* by function, since each may name its own CPU */
    bool is_cpu_named;              /* by an option, and not by the file or by default */
    bool is_changed;                /* its model is, by -set or -sweep */
    /* From the CPU's variant before it, it differs only in its model; and there only in what some
     * instructions cost. */
    bool changes_only_model, changes_only_costs;
    /* Not asked for, but there to be compared with: the model without -set, LLVM's heuristic
     * beside the optimum, or the optimum beside several strategies. */
    bool is_reference;
    bool checks_profit; /* its orders must beat the written ones: see run/profit.c */
} Setup;

/* The most registers of one pressure set that are live at once. */
typedef struct {
    const char *set;
    uint32_t limit, before, after;
} Peak;

/* What the simulator made of RunOptions.iterations of a region. */
typedef struct {
    uint64_t cycles; /* 0 if it was not simulated */
    uint64_t instructions, micro_ops;
    const char *bottleneck;
} Throughput;

/* All that the simulator found. */
typedef struct {
    const Machine *machine;
    uint32_t iterations;
    SimResult figures;
    const Instr *unrunnable; /* the first instruction that the machine has no feature for, if any */
} Simulation;

/* So few that a report compares each in full. */
#define FEW_REGIONS 4U

/* So many that simulating them all would take most of the time of a report. */
#define MANY_REGIONS 50U

/* So many of their loops are simulated all the same: those that run most often. */
#define HOT_LOOPS 10U

#define NO_LENGTH UINT32_MAX

/* What became of the order that a strategy proposed for assembly. See run/profit.c. */
typedef enum {
    DECISION_TAKEN,
    DECISION_TIED,            /* changed, to keep each macro's call in one piece */
    DECISION_BOUND,           /* or each conditional block */
    DECISION_MENDED,          /* for an erratum */
    DECISION_PAST_MENDING,    /* from here on, the written order stays */
    DECISION_NO_SHORTER,      /* than the written one */
    DECISION_SLOWER_IN_PLACE, /* shorter, but the simulator runs the code around it slower */
    DECISION_NO_FASTER_LOOP,  /* in its steady state */
    DECISION_UNTIMED_LOOP,    /* the simulator lacks one of the loop's instructions */
} Decision;

static inline bool decision_keeps_written(Decision decision) {
    return decision >= DECISION_PAST_MENDING;
}

/* That decision, with the figures that it rests on. */
typedef struct {
    Decision decision;
    uint32_t proposed_cycles; /* the length of the strategy's order, with each call in one piece */
    /* In a loop with one path: the cycles an iteration without that order, and with it. Else 0. */
    double period, proposed_period;
} Review;

/* The lengths that a region of assembly could have if the user promised more; 0 for no gain. */
typedef struct {
    uint32_t with_plain_memory, with_restrict;
    const char *restricted; /* for the second: "x0,x1" */
    uint32_t with_macros_expanded;
} PromiseGain;

/* What one setup made of one region: a cell of the table. */
typedef struct {
    const Machine *machine;
    bool is_left_alone;       /* in an optnone function, or of one node: no strategy ran */
    bool stands_alone;        /* the strategy looked at no other region of the function */
    const Instr *unsupported; /* one that the CPU lacks, so that the figures mean nothing */
    const char *assumption;   /* what they rest on that the model does not know, or NULL */
    const NodeId *order;      /* NULL with JOB_SIMULATE, which makes no order */
    const uint32_t *issue;    /* by position in the order */
    const Wait *waits;        /* likewise; NULL if the run is a comparison */
    uint32_t cycles, input_cycles;
    uint32_t unrenamed_cycles; /* the strategy's length without -rename-registers, or 0 */
    Bound bound;               /* equal to `cycles` only if the order is proved optimal */
    uint64_t steps;
    bool held_by_pressure; /* the search knows a shorter order, which needs too many registers */
    const Peak *peaks;     /* of the sets that matter, the fullest first */
    uint32_t peak_count;
    Throughput simulated, input_simulated;
    const Simulation *simulation; /* with JOB_SIMULATE, if its details were wanted; else NULL */
    Review review;
    PromiseGain gain;
    /* By CPU, if a few are compared: the length here of the order that was made for that CPU. */
    const uint32_t *foreign_cycles;
} Outcome;

/* The instructions of the blocks that are reported on, and those that cannot move. */
typedef struct {
    uint32_t total, held;
    uint32_t timed; /* of those held, the ones in a region: a macro's, which stays as it is */
    uint32_t held_by[PIN_COUNT];
} Coverage;

void coverage_add(Coverage *total, const Coverage *part);

/* The table, and what its rows and columns are. */
typedef struct {
    Shared *shared; /* holds the program and the models too */
    RunOptions options;
    uint32_t threads;     /* as in the request, for the reports */
    const Source *source; /* NULL if there are only models to describe */
    const Isa *isa;       /* of the built-in CPUs */
    const Setup *setups;  /* see result_setup_number */
    uint32_t cpu_count, strategy_count, setup_count;
    /* A CPU counts once for each of these: 1, or 2 with -set, or the number of values of -sweep. */
    uint32_t variant_count;
    uint32_t asked_count; /* of the setups, those that are not references */
    uint32_t region_count;
    const uint32_t *shown; /* the regions of RunOptions.selection, in the order of reports */
    uint32_t shown_count;
    Coverage coverage;
    Pipelining pipelining;
    /* By region: its runs for each call of its function, or in all if it `has_profile`. NULL unless
     * they were wanted, and the program tells. */
    const double *frequencies;
    bool has_profile;
    bool simulates_loops_only; /* see Wanted.loops_only */
    const uint64_t *hot_loops; /* the regions that are then simulated; NULL for all loops */
    bool is_brief;     /* it has only the simulations that totals need: see Wanted.totals_only */
    Outcome *outcomes; /* filled for the regions that are shown; NULL unless they were wanted */
    Rewrite *rewrite;  /* NULL unless it was wanted */
} Result;

/* Whether `wanted` means this node: by its number, as 3 or SU(3), or by a part of its text. */
bool node_is_named(const char *wanted, NodeId node, const Instr *instr);

/* By RunOptions.selection. An instruction selects only loops that are pipelined. */
bool loop_is_selected(const Result *result, const LoopOutcome *loop);
/* Whether any such loop is pipelined. */
bool result_shows_kernels(const Result *result);

/* Writes the program in its new order. False if memory ran out. */
bool result_write(const Result *result, FILE *out);

/* One, perhaps in several variants. */
static inline bool result_has_one_cpu(const Result *result) {
    return result->cpu_count == result->variant_count;
}

/* Few enough CPUs to stand side by side, and to try each one's order on the others. */
static inline bool result_compares_few(const Result *result) {
    return !result_has_one_cpu(result) && result->cpu_count <= 6;
}

/* Where in Result.setups a CPU is with a strategy. */
static inline uint32_t result_setup_number(const Result *result, uint32_t cpu, uint32_t strategy) {
    return cpu * result->strategy_count + strategy;
}

/* The CPU with the first strategy. */
static inline const Setup *result_cpu_setup(const Result *result, uint32_t cpu) {
    return &result->setups[result_setup_number(result, cpu, 0)];
}

/* The first setup that is not a reference. */
static inline const Setup *result_first_asked(const Result *result) {
    const Setup *setup = result->setups;
    while (setup->is_reference)
        setup++;
    return setup;
}

/* The setup without -set; NULL if there is none. */
static inline const Setup *result_stock_setup(const Result *result, const Setup *setup) {
    return setup->is_changed && !setup->setting && result->variant_count > 1
               ? setup - result->strategy_count
               : NULL;
}

/* The first variant of the setup's CPU, with the same strategy. */
static inline const Setup *result_first_variant(const Result *result, const Setup *setup) {
    ptrdiff_t cpu = (setup - result->setups) / result->strategy_count;
    return setup - cpu % result->variant_count * result->strategy_count;
}

/* What the setup is a change from: its CPU's first variant; else LLVM's heuristic if that is there
 * to be compared with, or the first strategy; else the first CPU. NULL for that one. */
const Setup *result_base_setup(const Result *result, const Setup *setup);

static inline Outcome *result_outcome(const Result *result, uint32_t region, uint32_t setup) {
    return &result->outcomes[(size_t)region * result->setup_count + setup];
}

static inline bool outcome_is_optimal(const Outcome *outcome) {
    return outcome->bound.cycles == outcome->cycles;
}

/* The optimum is no longer than this, as a strategy may do worse than the input. */
static inline uint32_t outcome_shortest_seen(const Outcome *outcome) {
    return min_u32(min_u32(outcome->cycles, outcome->input_cycles),
                   outcome->review.proposed_cycles);
}

/* Simulated cycles, or the length of the order. */
static inline uint64_t outcome_figure(const Result *result, const Outcome *outcome) {
    return result->options.job == JOB_SIMULATE ? outcome->simulated.cycles : outcome->cycles;
}

static inline double result_frequency(const Result *result, uint32_t region) {
    return result->frequencies ? result->frequencies[region] : 1;
}

/* Whether the setup gives the region another order than its base does, or than it is written in. */
bool result_is_reordered(const Result *result, uint32_t region, const Setup *setup);

static inline uint32_t function_number(const Setup *setup, const Region *region) {
    return (uint32_t)(region->function - setup->program->functions);
}

/* The setup with the same CPU and another strategy; NULL if the result has none. */
static inline const Setup *result_setup_with(const Result *result, const Setup *setup,
                                             const Strategy *strategy) {
    const Setup *first = setup - (setup - result->setups) % result->strategy_count;
    for (const Setup *other = first; other < first + result->strategy_count; other++)
        if (other->strategy == strategy)
            return other;
    return NULL;
}

static inline const Outcome *result_outcome_with(const Result *result, uint32_t region,
                                                 const Setup *setup, const Strategy *strategy) {
    const Setup *other = result_setup_with(result, setup, strategy);
    return other ? result_outcome(result, region, (uint32_t)(other - result->setups)) : NULL;
}

static inline const Outcome *result_stock_outcome(const Result *result, uint32_t region,
                                                  const Setup *setup) {
    const Setup *stock = result_stock_setup(result, setup);
    return stock ? result_outcome(result, region, (uint32_t)(stock - result->setups)) : NULL;
}
