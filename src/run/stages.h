/* run/stages.h: the steps that run.c calls. Each returns false with an error in the Diag, or, if
 * it has none, when memory ran out. */
#pragma once

#include "run/view.h"

/* plan.c: reads the models and the file, and fills in the run's setups and regions. */
bool plan_setups(Run *run, Diag *diag);

/* cpus.c: which CPUs the options and the file ask for. */

typedef struct {
    const Isa *isa;
    const char *name;   /* from -mcpu; NULL leaves the choice to each function */
    const Model *model; /* from -model; else NULL */
} CpuChoice;

typedef VEC(CpuChoice) CpuChoices;

bool cpus_choose(Run *run, CpuChoices *choices, Diag *diag);

/* Sets the setup's machines, for its program, if it has one; is_changed applies -set to them. */
bool cpus_equip(Run *run, const CpuChoice *choice, Setup *setup, Diag *diag);

/* A list like "+sve,-neon", with those of -mattr after it. */
Str features_with_options(Arena *arena, Str features, const Options *options);

/* slips.c: warns of input that is valid, but seldom what was meant. */
bool warn_of_slips(Run *run, Diag *diag);

/* select.c: fills in the regions that are shown. */
bool select_regions(Run *run, Diag *diag);
bool block_is_selected(const Options *options, const Program *program, const Function *function,
                       const Block *block);
bool region_is_selected(const Options *options, const Program *program, const Region *region);

/* coverage.c: counts the instructions that are held in place. */
Coverage coverage_of(const Run *run);

/* bench.c: where one thread works on one region. It keeps the function's scope for the next. */

typedef struct Scratch {
    Arena function_arena, arena;
    Workspace *workspace;
} Scratch;

/* Fills in all of the view but its outcome and its timing. */
bool scratch_open(Scratch *scratch, const Run *run, uint32_t region, uint32_t setup, View *view);
void scratch_close(Scratch *scratch);

/* view.c: runs the strategy on an open view. */
bool view_schedule(const View *view, const Observer *observer, Schedule *schedule);

/* sweep.c: does one step for every region and setup that the run needs, perhaps in threads. */

typedef struct {
    const Run *run;
    Scratch scratch;
    Arena trial_arena; /* lasts while one stretch of assembly is on trial */
    Arena *kept;       /* lasts as long as the run */
    Diag diag;
} Worker;

typedef bool RegionStep(Worker *worker, uint32_t region, uint32_t setup);

bool sweep(Run *run, RegionStep *step, Diag *diag);

/* errata.c: returns `order`, or a mended copy in the view's arena, or NULL for the written order,
 * and says which in `fate`. If memory runs out, the arena says so. */
const NodeId *errata_avoid(const View *view, const NodeId *order, Fate *fate);

/* trial.c: whether new orders of assembly are better than the written ones. */

typedef struct {
    const Region *region;
    Schedule schedule;   /* the strategy's own */
    const NodeId *order; /* to write; NULL for the written one */
    bool is_shorter;     /* than the written one */
    Ruling ruling;
} Proposal;

/* The part of Function.instrs that is timed as a whole: a loop, or else a block. */
typedef struct {
    uint32_t first, end;
    const LoopBody *loop; /* or NULL */
} Trial;

Trial trial_around(const Region *region);

/* Makes the proposal outlast its view, and finds whether it is shorter. */
bool trial_enter(Worker *worker, const View *view, Proposal *proposal);

/* Takes back the orders that do not win. There is a proposal for each of the trial's regions. */
bool trial_decide(Worker *worker, const Setup *setup, Trial trial, Proposal *proposals,
                  uint32_t count);

/* promises.c: -assume-plain-memory and -restrict. */
bool promises_read(Run *run, Diag *diag);
bool promises_weigh(Worker *worker, const View *view, Outcome *outcome);

/* measure.c: the figures that only reports need. */
bool measure_schedule(Worker *worker, const View *view, const Proposal *proposal, Outcome *outcome);
void measure_share_bounds(const Run *run);
RegionStep measure_foreign_orders, measure_throughput;
