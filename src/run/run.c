/* run/run.c: the way through bbsched, as two lists of calls: one for a file, one for a region.
 *
 *     file --read--> regions --DAG--> strategy --verify--> order --> the file, rewritten
 *                                                            \--> lengths, for the reports
 * In LLVM: MachineSchedulerBase::scheduleRegions. Read next: program/region.h. */
#include "run/stages.h"

#include "asm/asm.h"
#include "ir/ir.h"
#include "mir/mir.h"
#include "support/limits.h"
#include "timing/verify.h"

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

static bool choose_order(const Run *run, uint32_t region, const View *view, Schedule *schedule) {
    Relay relay = {&run->request, view->setup, region};
    Observer observer = {relay_event, &relay};
    bool is_watched = run->request.watch && !view->setup->is_reference;
    return view_schedule(view, is_watched ? &observer : NULL, schedule);
}

static bool schedule_region(Worker *worker, uint32_t number, uint32_t setup_number) {
    const Run *run = worker->run;
    const Setup *setup = &run->setups[setup_number];
    const Region *region = &setup->regions[number];
    bool moves = !is_left_alone(region);
    bool is_written = run->request.for_output && !setup->is_reference && moves;
    bool is_shown = run->outcomes && region_is_selected(run->options, setup->program, region);
    if (!is_written && !is_shown)
        return true;

    View view;
    Schedule schedule = {0}; /* no order is the input order */
    if (!bench_open(&worker->bench, run, number, setup_number, &view))
        return worker->bench.scope && worker->bench.scope->has_too_many_edges &&
               diag_error(&worker->diag, run->request.source,
                          region->function->instrs[region->first].text.text,
                          "this region has more than %d dependences", MAX_REGION_EDGES);
    if (moves && !(choose_order(run, number, &view, &schedule) &&
                   verify_order(view.arena, view.dag, schedule.order, &worker->diag)))
        return false;
    uint32_t function = function_number(setup, region);
    if (is_written && !region_place(view.arena, region, schedule.order, run->sequences[function]))
        return false;
    return !is_shown ||
           measure_schedule(worker, &view, &schedule, run_outcome(run, number, setup_number));
}

/* Every line starts where it was read, and stays there unless its region is reordered. */
static bool begin_output(Run *run) {
    const Program *program = run->setups[0].program;
    run->sequences = ARENA_NEW(&run->arena, uint32_t *, program->function_count);
    for (uint32_t f = 0; f < program->function_count && !run->arena.failed; f++) {
        uint32_t count = program->functions[f].instr_count;
        uint32_t *sequence = run->sequences[f] = ARENA_NEW(&run->arena, uint32_t, count);
        for (uint32_t i = 0; sequence && i < count; i++)
            sequence[i] = i;
    }
    return !run->arena.failed;
}

static bool begin_report(Run *run) {
    run->outcomes = ARENA_NEW(&run->arena, Outcome, (size_t)run->region_count * run->setup_count);
    return run->outcomes != NULL;
}

bool run_execute(Run *run, const Request *request, Diag *diag) {
    *run = (Run){.request = *request, .options = request->options};
    if (!plan_setups(run, diag))
        return false;
    if (!request->source)
        return true;
    if (!warn_of_slips(run, diag) || !select_regions(run, diag))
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
    const Program *program = run->setups[0].program;
    const uint32_t *const *sequences = (const uint32_t *const *)run->sequences;
    Arena scratch = {0};
    bool done = program->language == LANGUAGE_MIR ? mir_write(&scratch, program, sequences, out)
                                                  : asm_write(&scratch, program, sequences, out);
    arena_free(&scratch);
    return done;
}

void run_free(Run *run) {
    for (uint32_t i = 0; i < run->thread_count; i++)
        arena_free(&run->kept[i]);
    arena_free(&run->arena);
    *run = (Run){0};
}
