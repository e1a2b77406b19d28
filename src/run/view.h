/* run/view.h: a closer look at one outcome, for the reports that need its DAG or its events.
 *
 * A run keeps no DAGs: they are many times the size of the file. A view builds one again, and can
 * replay the strategy to an observer. Strategies are deterministic, so the replay is what happened.
 */
#pragma once

#include "run/run.h"
#include "schedule/timing/length.h"
#include "simulator/sim.h"

typedef struct {
    Arena *arena; /* scratch that lasts as long as the view */
    Workspace *workspace;
    const Options *options;
    const Setup *setup;
    const Region *region;
    const Outcome *outcome; /* order, lengths, bound, pressure, machine */
    const Dag *dag;
    const Dag *strategy_dag; /* what the strategy was given: `dag`, or the plain one */
    Timing timing;           /* of outcome->order */
} View;

/* `Viewer viewer = {.run = run};` is ready for use, and viewer_close ends it. */
typedef struct {
    const Run *run;
    struct Scratch *scratches; /* by setup */
    Arena arena;
} Viewer;

/* The view lasts until the next one of the same setup is opened, so those of all setups can be
 * open side by side. Going through a function's regions together is fastest. False without memory.
 */
bool viewer_open(Viewer *viewer, uint32_t region, uint32_t setup, View *view);
void viewer_close(Viewer *viewer);

/* Runs the strategy again, with `observer` watching. False if memory ran out. */
bool view_replay(const View *view, const Observer *observer);

/* The task of running region_instrs. Its `instrs` are NULL if memory ran out. */
SimTask region_sim_task(Arena *arena, const Options *options, const Region *region,
                        const NodeId *order, const Machine *machine);

/* The first of the task's instructions that needs a feature which the machine lacks, or NULL. */
const Instr *first_unrunnable(const Machine *machine, const SimTask *task);
