/* run/run.c: the way through bbsched, as two lists of calls: run_stages for a file, and
 * schedule_region for a region.
 *
 *     text --read--> regions --DAG--> strategy --> order --verify--> the file, rewritten
 *                                                              \--> figures, for the reports
 * In LLVM: MachineSchedulerBase::scheduleRegions. Read next: schedule/dag/region.h. */
#include "run/stages.h"

#include "base/limits.h"
#include "run/result/like_llc.h"

/* LLVM does not touch these, whatever the strategy. */
static bool is_left_alone(const Region *region) {
    return region->node_count == 1 || region->function->is_optnone;
}

static bool is_written(const Result *result, const Setup *setup) {
    return result->rewrite && !setup->is_reference;
}

static bool is_shown(const Result *result, const Setup *setup, const Region *region) {
    return result->outcomes &&
           region_is_listed(&result->options.selection, (uint32_t)(region - setup->regions)) &&
           region_is_selected(&result->options.selection, setup->program, region);
}

static bool is_wanted(const Result *result, const Setup *setup, const Region *region) {
    return (is_written(result, setup) && (!is_left_alone(region) || result->rewrite->slot_count)) ||
           is_shown(result, setup, region);
}

/* The steps for one region */

static bool build_dag(Worker *worker, uint32_t region, uint32_t setup, View *view) {
    if (scratch_open(&worker->scratch, worker->result, region, setup, view))
        return true;
    return worker->scratch.workspace && worker->scratch.workspace->has_too_many_edges &&
           diag_error(&worker->diag, worker->result->source,
                      view->region->function->instrs[view->region->first].text.text,
                      "this region has more than %d dependences", MAX_REGION_EDGES);
}

/* Passes a strategy's events on to the client, with the region and the setup that they are of. */
typedef struct {
    const Request *request;
    const View *view;
} Relay;

static void relay_event(void *context, const ListScheduler *scheduler, const Event *event) {
    (void)scheduler;
    const Relay *relay = context;
    const Setup *setup = relay->view->setup;
    relay->request->watch(relay->request->watch_context,
                          (uint32_t)(relay->view->region - setup->regions), setup, event);
}

/* The order is in the view's arena. */
static bool run_strategy(Worker *worker, const View *view, Proposal *proposal) {
    *proposal = (Proposal){.region = view->region};
    if (is_left_alone(view->region) ||
        !pass_is_enabled(view->options, view->dag->scope->machine, view->region->function) ||
        !bisection_picks(&view->options->sched.bisection, view->setup->program, view->region))
        return true;
    Observer observer = {relay_event, &(Relay){worker->request, view}};
    bool is_watched = worker->request->watch && !view->setup->is_reference &&
                      is_wanted(worker->result, view->setup, view->region);
    return view_schedule(view, is_watched ? &observer : NULL, &proposal->schedule);
}

/* Assembly must keep a macro's call in one piece, and avoid the CPU's errata. */
static bool mend(const View *view, Proposal *proposal) {
    if (proposal->schedule.order)
        proposal->order =
            order_to_write(view, proposal->schedule.order, view->options->expands_macros, proposal);
    return !view->arena->failed;
}

static bool place(const Result *result, Arena *scratch, const Setup *setup,
                  const Proposal *proposal) {
    return !proposal->order || !is_written(result, setup) ||
           region_place(scratch, proposal->region, proposal->order, result->rewrite);
}

static bool verify(Worker *worker, Arena *scratch, const Setup *setup, const Proposal *proposal) {
    const Result *result = worker->result;
    return guard_region(worker, scratch, setup, proposal,
                        is_written(result, setup) ? result->rewrite : NULL);
}

static bool state_cycles(const Result *result, const View *view, const Proposal *proposal) {
    return !is_written(result, view->setup) || !result->rewrite->slot_count ||
           timetable_fill(view, proposal->order, result->rewrite);
}

static bool measure(Worker *worker, const View *view, const Proposal *proposal) {
    const Result *result = worker->result;
    uint32_t region = (uint32_t)(view->region - view->setup->regions);
    uint32_t setup = (uint32_t)(view->setup - result->setups);
    return !is_shown(result, view->setup, view->region) ||
           measure_schedule(worker, view, proposal, result_outcome(result, region, setup));
}

/* One region, with one CPU and one strategy. */
static bool schedule_region(Worker *worker, uint32_t region, uint32_t setup) {
    View view;
    Proposal proposal;
    return build_dag(worker, region, setup, &view) &&                  /* the dependences */
           run_strategy(worker, &view, &proposal) &&                   /* a new order */
           mend(&view, &proposal) &&                                   /* that can be written */
           place(worker->result, view.arena, view.setup, &proposal) && /* in the output */
           verify(worker, view.arena, view.setup, &proposal) && /* proved to compute the same */
           state_cycles(worker->result, &view, &proposal) &&    /* padded, if need be */
           measure(worker, &view, &proposal);                   /* and its figures */
}

/* The same for the regions of one loop or block of assembly. Their new orders are timed together,
 * and are kept only where they beat the written ones. */
static bool schedule_span(Worker *worker, uint32_t first, uint32_t count, uint32_t setup_number) {
    const Result *result = worker->result;
    const Setup *setup = &result->setups[setup_number];
    arena_reset(&worker->span_arena);
    Proposal *proposals = ARENA_NEW(&worker->span_arena, Proposal, count);
    View view;
    bool done = proposals != NULL;
    for (uint32_t i = 0; done && i < count; i++)
        done = build_dag(worker, first + i, setup_number, &view) &&
               run_strategy(worker, &view, &proposals[i]) && mend(&view, &proposals[i]) &&
               profit_prepare(worker, &view, &proposals[i]);
    done = done && profit_check(worker, setup, span_around(proposals->region), proposals, count);
    for (uint32_t i = 0; done && i < count; i++)
        done = place(result, &worker->span_arena, setup, &proposals[i]) &&
               verify(worker, &worker->span_arena, setup, &proposals[i]) &&
               (!is_shown(result, setup, proposals[i].region) ||
                (build_dag(worker, first + i, setup_number, &view) &&
                 measure(worker, &view, &proposals[i])));
    return done;
}

/* Skips what nobody wants. The step for the first region of a span does all of the span. */
static bool schedule_if_wanted(Worker *worker, uint32_t region, uint32_t setup_number) {
    const Setup *setup = &worker->result->setups[setup_number];
    const Region *regions = &setup->regions[region];
    if (!setup->checks_profit)
        return !is_wanted(worker->result, setup, regions) ||
               reuse_outcome(worker, region, setup_number) ||
               schedule_region(worker, region, setup_number);
    Span span = span_around(regions);
    if (region > 0 && regions[-1].first >= span.first)
        return true;
    uint32_t count = 0;
    bool is_needed = false;
    for (; region + count < setup->region_count && regions[count].first < span.end; count++)
        is_needed |= is_wanted(worker->result, setup, &regions[count]);
    return !is_needed || schedule_span(worker, region, count, setup_number);
}

/* The steps for one file */

/* Makes room for the new order of the program and for the figures, as far as they are wanted. */
static bool begin_result(Run *run, Diag *diag) {
    Result *result = run->result;
    if (!result->options.is_one_of_many)
        bisection_warn(&result->options.sched.bisection, result->setups[0].program, diag);
    if (run->request->wanted.rewrite)
        result->rewrite = rewrite_open(run->arena, result->setups[0].program);
    if (result->rewrite)
        result->rewrite->expands_macros = result->options.expands_macros;
    if (run->request->wanted.outcomes) {
        size_t count = (size_t)result->region_count * result->setup_count;
        result->outcomes = ARENA_NEW(run->arena, Outcome, count);
        result->coverage = coverage_of(result);
        result->simulates_loops_only = run->request->wanted.loops_only && result->cpu_count == 1 &&
                                       result->shown_count > MANY_REGIONS;
        result->is_brief = run->request->wanted.totals_only &&
                           (result->options.is_one_of_many || result->shown_count > FEW_REGIONS);
    }
    return !run->arena->failed && (!result->rewrite || timetable_open(run, diag));
}

/* Adds the figures that set one setup beside another. */
static bool compare_setups(Run *run, Diag *diag) {
    if (!run->result->outcomes)
        return true;
    measure_share_bounds(run->result);
    return run->result->is_brief || !result_compares_few(run->result) ||
           for_each_region(run, measure_foreign_orders, diag);
}

static bool run_stages(Run *run, Diag *diag) {
    if (!run->request->text) /* there are only models to describe */
        return plan_setups(run, diag);
    bool is_ready = read_programs(run, diag) && /* the text becomes functions and regions */
                    promises_read(run, diag) &&
                    pipelining_run(run, diag) && /* and new code, if asked */
                    plan_setups(run, diag) &&    /* each CPU meets each strategy */
                    warn_of_likely_mistakes(run, diag) && select_regions(run, diag) &&
                    check_unmodelled(run->result, diag) && weigh_regions(run) &&
                    begin_result(run, diag) && find_hot_loops(run);
    if (!is_ready)
        return false;
    if (run->result->options.job == JOB_SIMULATE)
        return for_each_region(run, simulate_region, diag);
    return for_each_region(run, schedule_if_wanted, diag) && guard_text(run, diag) &&
           compare_setups(run, diag);
}

const Result *run_request(const Request *request, Diag *diag) {
    Result *result = SHARED_NEW(Result);
    if (!result)
        return diag_no_memory(diag), NULL;
    result->options = request->options;
    result->isa = request->choice.isa;
    result->threads = request->threads;
    Run run = {.request = request, .result = result, .arena = &result->shared->arena};
    bool is_done = shared_keep(result->shared, request->storage) && run_stages(&run, diag);
    return shared_finish(result->shared, is_done, diag) ? result : NULL;
}
