/* run/run.c: the way through bbsched, as two lists of calls: one for a file, one for a region.
 *
 *     file --read--> regions --DAG--> strategy --verify--> order --> the file, rewritten
 *                                                            \--> lengths, for the reports
 * A new order of assembly also goes on trial against the written one.
 * In LLVM: MachineSchedulerBase::scheduleRegions. Read next: schedule/dag/region.h. */
#include "run/stages.h"

#include "base/limits.h"
#include "program/ir/ir.h"
#include "schedule/timing/verify.h"

/* LLVM does not touch these, whatever the strategy. */
static bool is_left_alone(const Region *region) {
    return region->node_count == 1 || ir_has_attribute(region->function->ir, "optnone");
}

typedef struct {
    const Request *request;
    const Setup *setup;
    uint32_t region;
} Relay;

static void relay_event(void *context, const ListScheduler *scheduler, const Event *event) {
    (void)scheduler;
    const Relay *relay = context;
    relay->request->watch(relay->request->watch_context, relay->region, relay->setup, event);
}

static bool is_written(const Run *run, const Setup *setup) {
    return run->request.for_output && !setup->is_reference;
}

static bool is_shown(const Run *run, const Setup *setup, const Region *region) {
    return run->outcomes && region_is_selected(run->options, setup->program, region);
}

static bool is_wanted(const Run *run, const Setup *setup, const Region *region) {
    return (is_written(run, setup) && !is_left_alone(region)) || is_shown(run, setup, region);
}

static bool open_view(Worker *worker, uint32_t region, uint32_t setup, View *view) {
    if (scratch_open(&worker->scratch, worker->run, region, setup, view))
        return true;
    return worker->scratch.workspace && worker->scratch.workspace->has_too_many_edges &&
           diag_error(&worker->diag, worker->run->request.source,
                      view->region->function->instrs[view->region->first].text.text,
                      "this region has more than %d dependences", MAX_REGION_EDGES);
}

/* Runs the strategy. The orders are in the view's arena. */
static bool propose(Worker *worker, const View *view, Proposal *proposal) {
    const Run *run = worker->run;
    *proposal = (Proposal){.region = view->region};
    if (is_left_alone(view->region))
        return true;
    Relay relay = {&run->request, view->setup, (uint32_t)(view->region - view->setup->regions)};
    Observer observer = {relay_event, &relay};
    bool is_watched = run->request.watch && !view->setup->is_reference &&
                      is_wanted(run, view->setup, view->region);
    if (!view_schedule(view, is_watched ? &observer : NULL, &proposal->schedule) ||
        !verify_order(view->arena, view->dag, proposal->schedule.order, &worker->diag))
        return false;
    proposal->order = errata_avoid(view, proposal->schedule.order, &proposal->ruling.fate);
    return !view->arena->failed &&
           (proposal->ruling.fate != FATE_MENDED ||
            verify_order(view->arena, view->dag, proposal->order, &worker->diag));
}

static bool place(const Run *run, Arena *scratch, const Setup *setup, const Proposal *proposal) {
    return !proposal->order || !is_written(run, setup) ||
           region_place(scratch, proposal->region, proposal->order, run->rewrite);
}

static bool schedule_alone(Worker *worker, uint32_t number, uint32_t setup_number) {
    const Run *run = worker->run;
    const Setup *setup = &run->setups[setup_number];
    if (!is_wanted(run, setup, &setup->regions[number]))
        return true;
    View view;
    Proposal proposal;
    return open_view(worker, number, setup_number, &view) && propose(worker, &view, &proposal) &&
           place(run, view.arena, setup, &proposal) &&
           (!is_shown(run, setup, view.region) ||
            measure_schedule(worker, &view, &proposal, run_outcome(run, number, setup_number)));
}

/* The regions of a trial stand or fall together, so the step for the first one does them all. */
static bool schedule_on_trial(Worker *worker, uint32_t first, uint32_t setup_number) {
    const Run *run = worker->run;
    const Setup *setup = &run->setups[setup_number];
    const Region *regions = &setup->regions[first];
    Trial trial = trial_around(regions);
    if (first > 0 && regions[-1].first >= trial.first)
        return true;
    uint32_t count = 0;
    bool is_needed = false;
    for (; first + count < setup->region_count && regions[count].first < trial.end; count++)
        is_needed |= is_wanted(run, setup, &regions[count]);
    if (!is_needed)
        return true;

    arena_reset(&worker->trial_arena);
    Proposal *proposals = ARENA_NEW(&worker->trial_arena, Proposal, count);
    View view;
    bool done = proposals != NULL;
    for (uint32_t i = 0; done && i < count; i++)
        done = open_view(worker, first + i, setup_number, &view) &&
               propose(worker, &view, &proposals[i]) && trial_enter(worker, &view, &proposals[i]);
    done = done && trial_decide(worker, setup, trial, proposals, count);
    for (uint32_t i = 0; done && i < count; i++)
        done = place(run, &worker->trial_arena, setup, &proposals[i]) &&
               (!is_shown(run, setup, &regions[i]) ||
                (open_view(worker, first + i, setup_number, &view) &&
                 measure_schedule(worker, &view, &proposals[i],
                                  run_outcome(run, first + i, setup_number))));
    return done;
}

static bool schedule_region(Worker *worker, uint32_t region, uint32_t setup) {
    return worker->run->setups[setup].is_on_trial ? schedule_on_trial(worker, region, setup)
                                                  : schedule_alone(worker, region, setup);
}

static bool begin_output(Run *run) {
    run->rewrite = rewrite_open(&run->arena, run->setups[0].program);
    return run->rewrite != NULL;
}

static bool begin_report(Run *run) {
    run->outcomes = ARENA_NEW(&run->arena, Outcome, (size_t)run->region_count * run->setup_count);
    run->coverage = coverage_of(run);
    return run->outcomes != NULL;
}

bool run_execute(Run *run, const Request *request, Diag *diag) {
    *run = (Run){.request = *request, .options = request->options};
    if (!plan_setups(run, diag))
        return false;
    if (!request->source)
        return true;
    if (!promises_read(run, diag) || !warn_of_slips(run, diag) || !select_regions(run, diag))
        return false;
    if ((request->for_output && !begin_output(run)) || (request->for_report && !begin_report(run)))
        return diag_no_memory(diag);
    if (run->options->job == JOB_SIMULATE)
        return sweep(run, measure_throughput, diag);
    if (!sweep(run, schedule_region, diag))
        return false;
    if (!request->for_report)
        return true;
    measure_share_bounds(run);
    return !run_compares_few(run) || sweep(run, measure_foreign_orders, diag);
}

bool run_write(const Run *run, FILE *out) {
    Arena scratch = {0};
    bool done = run->rewrite->program->language->write(&scratch, run->rewrite, out);
    arena_free(&scratch);
    return done;
}

void run_free(Run *run) {
    for (uint32_t i = 0; i < run->thread_count; i++)
        arena_free(&run->kept[i]);
    arena_free(&run->arena);
    *run = (Run){0};
}
