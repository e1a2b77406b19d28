/* report/parts.h: the reports that report.c puts together. Each is false if memory ran out. */
#pragma once

#include "report/report.h"

/* schedule.c: the table of one order. */
bool print_schedule(const Terminal *term, const Run *run, const View *view);

/* compare.c: the setups against each other on these regions: a row each, with their totals. */
void print_comparison(const Terminal *term, const Run *run, const uint32_t *regions,
                      uint32_t count);

/* orders.c: one region's orders side by side. */
bool print_orders(const Terminal *term, const Run *run, uint32_t region);

/* summary.c: what a text report ends with. */
bool print_summary(const Terminal *term, const Run *run);

/* data.c: JSON and CSV. */
bool print_data(const Terminal *term, const Run *run);

/* Simulates one region again, in as much detail as the options ask for. */
bool simulate_in_detail(Arena *arena, const Run *run, const Setup *setup, const Region *region,
                        SimTask *task, SimResult *result);

/* "cortex-a55" or "optimal" or both: what tells a setup from the run's others. */
const char *setup_label(const Terminal *term, const Run *run, const Setup *setup);

/* "dot, bb.1 on cortex-a55". */
const char *region_heading(const Terminal *term, const Setup *setup, const Region *region);

/* Ends the life of the terminal's scratch. False if anything was lost to a failed allocation. */
static inline bool term_next(const Terminal *term) {
    if (term->arena->failed)
        return false;
    arena_reset(term->arena);
    return true;
}

/* Regions of one node have only one order, so text leaves them out unless there is nothing else. */
static inline bool region_is_trivial(const Run *run, uint32_t region) {
    return run->options->job != JOB_SIMULATE && run->setups[0].regions[region].node_count == 1 &&
           run->shown_count > 1;
}

static inline double per_iteration(const Run *run, uint64_t cycles) {
    return (double)cycles / run->options->iterations;
}

/* A comparison goes straight to its tables, unless something asks for each region in full. */
static inline bool lists_regions(const Run *run) {
    const Options *options = run->options;
    return options_trace(options) || options->explain || options->timeline ||
           (run->asked_count == 1 && !options->summary);
}

/* Alone, a CPU is scheduled for as llc would, whatever it lacks. Beside others it gets no figure.
 */
static inline bool outcome_lacks_figures(const Run *run, const Outcome *outcome) {
    return outcome->unsupported && (run->cpu_count > 1 || run->options->job == JOB_SIMULATE);
}

/* Once registers are allocated, there are always enough. */
static inline bool shows_pressure(const Run *run) {
    return run->options->job == JOB_SCHED && run->setups[0].program->language == LANGUAGE_MIR;
}
