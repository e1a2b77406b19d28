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
bool region_is_selected(const Options *options, const Program *program, const Region *region);

/* bench.c: where one thread works on one region. It keeps the function's scope for the next. */

typedef struct Bench {
    Arena function_arena, arena;
    Scope *scope;
} Bench;

/* Fills in all of the view but its outcome and its timing. */
bool bench_open(Bench *bench, const Run *run, uint32_t region, uint32_t setup, View *view);
void bench_close(Bench *bench);

/* view.c: runs the strategy on an open view. */
bool view_schedule(const View *view, const Observer *observer, Schedule *schedule);

/* sweep.c: does one step for every region and setup that the run needs, perhaps in threads. */

typedef struct {
    const Run *run;
    Bench bench;
    Arena *kept; /* lasts as long as the run */
    Diag diag;
} Worker;

typedef bool RegionStep(Worker *worker, uint32_t region, uint32_t setup);

bool sweep(Run *run, RegionStep *step, Diag *diag);

/* measure.c: the figures that only reports need. */
bool measure_schedule(Worker *worker, const View *view, const Schedule *schedule, Outcome *outcome);
void measure_share_bounds(const Run *run);
RegionStep measure_foreign_orders, measure_throughput;
