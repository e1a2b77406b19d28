/* run/measure.c: from an order to the figures that reports show. A run that only writes the program
 * never comes here. */
#include "run/stages.h"

#include "schedule/pressure/values.h"
#include "schedule/timing/verify.h"
#include "simulator/assumption.h"

#include <stdlib.h>

/* A copy of the numbers; for NULL, of 0, 1, 2..., which is the input order. */
static const uint32_t *keep_numbers(Arena *arena, const uint32_t *numbers, uint32_t count) {
    uint32_t *kept = ARENA_NEW(arena, uint32_t, count);
    for (uint32_t i = 0; kept && i < count; i++)
        kept[i] = numbers ? numbers[i] : i;
    return kept;
}

/* With these, the table of one setup's order needs no second DAG. */
static const Wait *keep_waits(Worker *worker, const View *view, const Timing *timing) {
    const Result *result = worker->result;
    bool is_listed = result->asked_count == 1 && !result->is_brief && !view->setup->is_reference;
    return is_listed ? arena_copy(worker->kept, timing->waits, view->dag->node_count * sizeof(Wait))
                     : NULL;
}

/* The order that is written, unless the strategy's own is wanted. */
static bool measure_lengths(Worker *worker, const View *view, const Proposal *proposal,
                            Outcome *outcome) {
    const Schedule *schedule = &proposal->schedule;
    const NodeId *order =
        worker->request->wanted.strategy_order ? schedule->order : proposal->order;
    Timing before, after, proposed;
    Bound *bound = &outcome->bound;
    bool is_taken = proposal->review.decision == DECISION_TAKEN;
    if (!timing_of(view->arena, view->dag, NULL, &before))
        return false;
    after = before;
    if ((!is_input_order(order, view->dag->node_count) &&
         !timing_of(view->arena, view->dag, order, &after)) ||
        (!is_taken && !timing_of(view->arena, view->dag, proposal->whole, &proposed)) ||
        !bound_up_to(view->arena, view->dag, min_u32(before.length, after.length), bound))
        return false;
    outcome->review = proposal->review;
    outcome->review.proposed_cycles = is_taken ? after.length : proposed.length;
    if (schedule->lower_bound > bound->cycles) {
        bound->cycles = schedule->lower_bound;
        bound->kind = BOUND_SEARCH;
    }
    bound->chain = keep_numbers(worker->kept, bound->chain, bound->chain_length);
    outcome->order = keep_numbers(worker->kept, order, view->dag->node_count);
    outcome->issue = keep_numbers(worker->kept, after.issue, view->dag->node_count);
    outcome->waits = keep_waits(worker, view, &after);
    outcome->input_cycles = before.length;
    outcome->cycles = after.length;
    outcome->steps = schedule->steps;
    outcome->held_by_pressure = schedule->held_by_pressure;
    return !worker->kept->failed;
}

static int64_t room_left(const Peak *peak) {
    return (int64_t)peak->limit - max_u32(peak->before, peak->after);
}

static int fullest_first(const void *a, const void *b) {
    int64_t difference = room_left(a) - room_left(b);
    return difference ? (difference > 0) - (difference < 0)
                      : strcmp(((const Peak *)a)->set, ((const Peak *)b)->set);
}

/* A target has up to hundreds of pressure sets, most of them corners of a register file. Those
 * worth showing are the whole files that the region uses, and any set that overflows. */
static bool measure_pressure(Worker *worker, const View *view, Outcome *outcome) {
    Arena *arena = view->arena;
    const RegionValues *values = values_find(arena, view->dag);
    const uint32_t *base =
        values ? values_bystanders(arena, &view->workspace->live_weights, values) : NULL;
    const uint32_t *capacities = workspace_capacities(view->workspace);
    if (!base || !capacities)
        return false;
    const uint32_t *before = values_peaks(arena, values, base, NULL);
    const uint32_t *after = is_input_order(outcome->order, view->dag->node_count)
                                ? before
                                : values_peaks(arena, values, base, outcome->order);
    bool *is_shown = arena_take(arena, values->set_count, sizeof(bool));
    Peak *peaks = arena_take(arena, values->set_count, sizeof(Peak));
    if (arena->failed)
        return false;
    uint32_t set_count = values->set_count;
    for (uint32_t set = 0; set < set_count; set++)
        is_shown[set] = max_u32(before[set], after[set]) > capacities[set];
    for (const Value *value = values->values; value < values->values + values->value_count; value++)
        if (value->set_count)
            is_shown[value->sets[value->set_count - 1]] = true;

    const Isa *isa = outcome->machine->isa;
    uint32_t count = 0;
    for (const bool *at = is_shown; (at = memchr(at, true, (size_t)(is_shown + set_count - at)));
         at++) {
        ptrdiff_t set = at - is_shown;
        peaks[count++] = (Peak){isa_name(isa, isa->pressure_sets[set].name), capacities[set],
                                before[set], after[set]};
    }
    qsort(peaks, count, sizeof *peaks, fullest_first);
    Peak *kept = ARENA_NEW(worker->kept, Peak, count);
    outcome->peaks = kept ? memcpy(kept, peaks, count * sizeof *kept) : NULL;
    outcome->peak_count = count;
    return kept != NULL;
}

/* Each promise costs another run of the strategy, so one setup stands for all. A client's strategy
 * is not called behind its back. */
static bool weighs_promises(const Result *result, const Setup *setup) {
    return setup->program->language->hides_access_kinds && setup == result_first_asked(result) &&
           !setup->strategy->context;
}

static bool simulate_both(Worker *worker, const View *view, Outcome *outcome) {
    if (!simulate_order(worker, view->setup, view->region, NULL, outcome,
                        &outcome->input_simulated))
        return false;
    outcome->simulated = outcome->input_simulated;
    return is_input_order(outcome->order, view->dag->node_count) ||
           simulate_order(worker, view->setup, view->region, outcome->order, outcome,
                          &outcome->simulated);
}

/* Without a simulation: whether the CPU lacks an instruction, and what the figures assume. */
static bool find_doubts(Worker *worker, const View *view, Outcome *outcome) {
    /* The simulator is also the judge of whether a node without a class is one that the CPU lacks.
     */
    for (NodeId node = 0; node < view->dag->node_count; node++)
        if (!view->dag->nodes[node].sched_class &&
            !(view->dag->nodes[node].instr->flags & IS_TRANSIENT))
            return simulate_order(worker, view->setup, view->region, NULL, outcome,
                                  &(Throughput){0});
    SimTask task =
        region_sim_task(view->arena, view->options, view->region, NULL, outcome->machine);
    if (!task.instrs)
        return false;
    outcome->unsupported = first_unrunnable(view->setup, &task);
    const char *assumption = schedule_assumption(view->arena, task.machine, task.function,
                                                 task.instrs, task.instr_count);
    outcome->assumption = arena_copy_text(worker->kept, assumption);
    return !worker->kept->failed && !view->arena->failed;
}

/* An out-of-order core reorders for itself, so its static length says little. */
static bool needs_second_opinion(const Worker *worker, const View *view) {
    const Result *result = worker->result;
    if (model_is_in_order(view->dag->model) && !worker->request->wanted.simulated_orders)
        return false;
    if (result->hot_loops)
        return bits_has(result->hot_loops, (uint32_t)(view->region - view->setup->regions));
    return !result->simulates_loops_only || region_is_in_loop(view->region) ||
           span_around(view->region).loop;
}

bool measure_schedule(Worker *worker, const View *view, const Proposal *proposal,
                      Outcome *outcome) {
    outcome->machine = view->dag->scope->machine;
    outcome->is_left_alone = !proposal->schedule.order;
    outcome->stands_alone = !view->workspace->strategy_memory;
    if (!measure_lengths(worker, view, proposal, outcome) ||
        !(reuse_pressure(worker, view, outcome) || measure_pressure(worker, view, outcome)) ||
        (view->setup->unrenamed && !renaming_weigh(worker, view, outcome)) ||
        (weighs_promises(worker->result, view->setup) &&
         !(promises_weigh(worker, view, outcome) && expansion_weigh(view, proposal, outcome))))
        return false;
    bool both = needs_second_opinion(worker, view);
    bool is_brief = worker->result->is_brief;
    if (both && !is_brief)
        return simulate_both(worker, view, outcome);
    if (both || (worker->result->cpu_count > 1 && !is_brief))
        return simulate_order(worker, view->setup, view->region, outcome->order, outcome,
                              &outcome->simulated);
    return find_doubts(worker, view, outcome);
}

/* What a search proves holds for the orders of the other strategies too. */
void measure_share_bounds(const Result *result) {
    for (uint32_t i = 0; i < result->shown_count; i++)
        for (uint32_t setup = 0; setup < result->setup_count; setup++) {
            const Outcome *best = result_outcome_with(result, result->shown[i],
                                                      &result->setups[setup], &optimal_strategy);
            if (best)
                result_outcome(result, result->shown[i], setup)->bound = best->bound;
        }
}

/* Two CPUs' DAGs may differ, as with -enable-aa-sched-mi, so an order may not be legal on both. */
static uint32_t length_if_legal(const View *view, const NodeId *order) {
    Diag diag = {0};
    Timing timing;
    bool has_length = verify_order(view->arena, view->dag, order, &diag) &&
                      timing_of(view->arena, view->dag, order, &timing);
    view->arena->failed |= diag.fault == FAULT_MEMORY;
    diag_clear(&diag);
    return has_length ? timing.length : NO_LENGTH;
}

bool measure_foreign_orders(Worker *worker, uint32_t region, uint32_t setup) {
    const Result *result = worker->result;
    Outcome *outcome = result_outcome(result, region, setup);
    if (!outcome->order || outcome->unsupported)
        return true;
    View view;
    uint32_t *lengths = ARENA_NEW(worker->kept, uint32_t, result->cpu_count);
    if (!lengths || !scratch_open(&worker->scratch, result, region, setup, &view))
        return false;
    for (uint32_t cpu = 0; cpu < result->cpu_count; cpu++) {
        uint32_t other = result_setup_number(result, cpu, setup % result->strategy_count);
        const Outcome *foreign = result_outcome(result, region, other);
        lengths[cpu] = foreign->unsupported ? NO_LENGTH : length_if_legal(&view, foreign->order);
    }
    outcome->foreign_cycles = lengths;
    return !view.arena->failed;
}
