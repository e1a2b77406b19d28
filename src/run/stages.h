/* run/stages.h: the steps that run.c calls. Each returns false with an error in the Diag, or, if
 * it has none, when memory ran out. */
#pragma once

#include "run/result/scratch.h"
#include "run/run.h"
#include "verify/verify.h"

/* A result in the making. */
typedef struct {
    const Request *request;
    Result *result;
    Arena *arena;                   /* the result's */
    const LoadedProgram **programs; /* by model of the request; NULL if it has no text */
} Run;

/* NULL stands for it too. */
static inline bool is_input_order(const NodeId *order, uint32_t count) {
    for (uint32_t i = 0; order && i < count; i++)
        if (order[i] != i)
            return false;
    return true;
}

/* plan.c */

/* Fills in the run's programs. The text is read once for each instruction set. */
bool read_programs(Run *run, Diag *diag);
/* Fills in the result's setups: each model with each strategy. */
bool plan_setups(Run *run, Diag *diag);

/* warnings.c: warns of input that is valid, but seldom what was meant. */
bool warn_of_likely_mistakes(Run *run, Diag *diag);

/* select.c: fills in the regions that are shown. */
bool select_regions(Run *run, Diag *diag);
bool block_is_selected(const Selection *selection, const Program *program, const Function *function,
                       const Block *block);
bool region_is_listed(const Selection *selection, uint32_t number);
bool region_is_selected(const Selection *selection, const Program *program, const Region *region);

/* weights.c: fills in their frequencies, and then the loops that run most often. */
bool weigh_regions(Run *run);
bool find_hot_loops(Run *run);

/* unmodelled.c: warns of what the simulator skips, and fails where it may not go on. */
bool check_unmodelled(const Result *result, Diag *diag);

/* coverage.c: counts the instructions that are held in place. */
Coverage coverage_of(const Result *result);

/* parallel.c: does one step for every region with each setup in turn, perhaps in threads. */

/* What one thread has to work with. */
typedef struct {
    const Request *request;
    const Result *result; /* a step writes only to its own outcome and its own region's lines */
    /* This thread has taken the region through the setups from this one up to the step's. */
    uint32_t first_setup;
    Scratch scratch, unrenamed_scratch;
    Arena span_arena; /* lasts while the profit of one Span is checked */
    Arena *kept;      /* lasts as long as the result */
    RegisterTables register_tables;
    SimMemo *memo; /* see worker_memo */
    Diag diag;
} Worker;

typedef bool RegionStep(Worker *worker, uint32_t region, uint32_t setup);

bool for_each_region(Run *run, RegionStep *step, Diag *diag);
uint32_t threads_for_reading(const Request *request);

/* pipelining.c: replaces the run's program, if it is assembly that is to be renamed. */
bool pipelining_run(Run *run, Diag *diag);

/* The erratum that the scope's code must avoid, or NULL. */
const struct Erratum *erratum_in_force(const Scope *scope);

/* errata.c: returns `order`, or a mended copy in the view's arena, or NULL for the written order,
 * and says which in `decision`. If memory runs out, the arena says so. */
const NodeId *errata_avoid(const View *view, const NodeId *order, Decision *decision);

/* profit.c: whether new orders of assembly are better than the written ones. */

/* A strategy's order for one region, and what is to become of it. */
typedef struct {
    const Region *region;
    Schedule schedule;   /* the strategy's own */
    const NodeId *whole; /* that, with each macro's call in one piece */
    const NodeId *order; /* to write; NULL for the written one */
    bool is_shorter;     /* than the written one */
    Review review;
} Proposal;

/* ties.c. `order` may be NULL for the first. If memory runs out, the view's arena says so. */

bool ties_hold(const Dag *dag, const NodeId *order, bool expands_macros);
/* `order` with its ties and errata mended, or NULL for the written one. It fills in the proposal's
 * `whole` and its decision. */
const NodeId *order_to_write(const View *view, const NodeId *order, bool expands_macros,
                             Proposal *proposal);

/* The part of Function.instrs that is timed as a whole: a loop, or else a block. */
typedef struct {
    uint32_t first, end;
    const LoopBody *loop; /* or NULL */
} Span;

Span span_around(const Region *region);

/* Makes the proposal outlast its view, and finds whether it is shorter. */
bool profit_prepare(Worker *worker, const View *view, Proposal *proposal);

/* Takes back the orders that do not win. There is a proposal for each of the span's regions. */
bool profit_check(Worker *worker, const Setup *setup, Span span, Proposal *proposals,
                  uint32_t count);

/* guard.c: the proof of our own schedules. One that fails is a FAULT_INTERNAL. */

/* Proves the proposal's order, or with `rewrite` what now stands in its region there. The worker's
 * workspace must be that of its function. */
bool guard_region(Worker *worker, Arena *arena, const Setup *setup, const Proposal *proposal,
                  const Rewrite *rewrite);
/* Proves the result's rewrite by its text, unless guard_region has proved all of it. */
bool guard_text(Run *run, Diag *diag);
/* The same for any rewrite of `input`, or of a renamed copy of it. */
bool guard_rewrite(const LoadedProgram *input, const Machine *const *machines, DagOptions options,
                   const Rewrite *rewrite, Diag *diag);

/* promises.c: -assume-plain-memory and -restrict, and what -expand-macros would gain. */
bool promises_read(Run *run, Diag *diag);
bool promises_weigh(Worker *worker, const View *view, Outcome *outcome);
bool expansion_weigh(const View *view, const Proposal *proposal, Outcome *outcome);

/* timetable.c: the cycles that a machine without interlocks must be told. */

/* Makes room for them in the result's rewrite, if its machine needs them. */
bool timetable_open(Run *run, Diag *diag);
/* `order` is NULL for the written one. */
bool timetable_fill(const View *view, const NodeId *order, Rewrite *rewrite);

/* renaming.c: gives the outcome the lengths that the region had before -rename-registers. */
bool renaming_weigh(Worker *worker, const View *renamed, Outcome *outcome);

/* reuse.c: these take over from the CPU's variant before this one what is sure to be the same, and
 * return whether they did: a region's whole outcome, or the pressure of an order. */
bool reuse_outcome(const Worker *worker, uint32_t number, uint32_t setup_number);
bool reuse_pressure(const Worker *worker, const View *view, Outcome *outcome);

/* measure.c: the figures of a schedule, which only reports need. */
bool measure_schedule(Worker *worker, const View *view, const Proposal *proposal, Outcome *outcome);
void measure_share_bounds(const Result *result);
RegionStep measure_foreign_orders;

/* simulate.c: a region as the body of a loop. */

/* It has no instructions yet. */
SimTask sim_task_of(const RunOptions *options, const Function *function, const Machine *machine);
/* The task of running region_instrs. Its `instrs` are NULL if memory ran out. */
SimTask region_sim_task(Arena *arena, const RunOptions *options, const Region *region,
                        const NodeId *order, const Machine *machine);

/* The first of the task's instructions that needs a feature which the setup's CPU lacks, or NULL.
 */
const Instr *first_unrunnable(const Setup *setup, const SimTask *task);

/* What the simulator remembers for this thread; made at the first call. NULL if memory ran out. */
SimMemo *worker_memo(Worker *worker);

/* Sets `throughput`, or else says in the outcome which instruction has no figures. */
bool simulate_order(Worker *worker, const Setup *setup, const Region *region, const NodeId *order,
                    Outcome *outcome, Throughput *throughput);

/* All of JOB_SIMULATE. */
RegionStep simulate_region;
