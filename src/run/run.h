/* run/run.h: from models and a program to a result.
 *
 * The caller says what it wants of the run, and the run does no other work. It knows nothing of
 * how the result will be shown. Read next: run/run.c for the stages, and run/result/result.h. */
#pragma once

#include "run/loaded/choose.h"
#include "run/loaded/program.h"
#include "run/result/result.h"

/* What the result is to hold. */
typedef struct {
    bool rewrite;  /* the program in its new order */
    bool outcomes; /* the figures of the selected regions; the other fields add to these */
    /* References to compare with: two strategies, and each model as it was before -set. */
    bool converge, optimal, stock_models;
    /* Of many regions, only the totals are shown. Then no input order is simulated, and no order
     * at all on an in-order core. */
    bool totals_only;
    /* Of many regions, only those in a loop are simulated, as only they run over and over; and if
     * the program tells how often they run, only the hottest. */
    bool loops_only;
    bool frequencies; /* how often each region runs, if the program tells */
    /* The order that the strategy made, even where the rewrite mends it or keeps the written one.
     */
    bool strategy_order;
    bool simulated_orders;        /* on an in-order core too, simulate the old and the new order */
    bool simulation_details;      /* with JOB_SIMULATE: all that the simulator found */
    uint32_t timeline_iterations; /* and the lives of this many iterations */
    bool unit_instances;          /* and which instance of a unit each instruction held */
    bool instruction_tables;      /* or only what the model says, with no run */
    bool input_as_it_is; /* -check compares answers with its regions, so no new code may replace
                            them */
} Wanted;

/* One value of -sweep. */
typedef struct {
    const char *setting; /* "IssueWidth=2" */
    bool changes_model;  /* otherwise it is an option's */
    ModelOptions models; /* those of the request, with the setting */
    RunOptions options;
} SweepPoint;

typedef struct {
    const SweepPoint *points; /* in Request.storage */
    uint32_t count;
} Sweep;

typedef struct {
    ModelChoice choice;
    Sweep sweep;
    /* By model and then by point of the sweep: see sweep_choose_models. */
    const LoadedModel *const *swept;
    const ProgramText *text;      /* NULL if there are only models to describe */
    const LoadedProgram *program; /* NULL, or the text as it has been read already */

    Shared *storage; /* holds the strategies, and all that the options point to */
    RunOptions options;
    const Strategy *strategies; /* a client's own, beside the built-in ones */
    uint32_t strategy_count;
    Wanted wanted;

    uint32_t threads;    /* 0: one for each core */
    struct Cores *cores; /* NULL, or those that other runs use too: regions go to the idle ones */
    /* Either may be NULL. Both are called on the thread that began the run. */
    void (*watch)(void *context, uint32_t region, const Setup *setup, const Event *event);
    void (*progress)(void *context, size_t done, size_t total);
    void *watch_context, *progress_context;
} Request;

/* Gives the request its models with each value of its sweep. They last as long as the cache, which
 * must not be that of models_choose. The list is in `arena`. */
bool sweep_choose_models(Arena *arena, ModelCache *cache, Request *request, Diag *diag);

/* NULL and an error, or a result that the caller holds. */
const Result *run_request(const Request *request, Diag *diag);

/* A built-in strategy or one of the request's; else NULL, with the suggestion offered all names. */
const Strategy *strategy_named(const Request *request, const char *name, Suggestion *suggestion);
