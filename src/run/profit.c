/* run/profit.c: the profitability check: a new order of assembly has to beat the written one.
 *
 * Somebody may have tuned that order, and a heuristic can undo their work. Nor does a shorter order
 * always make a faster loop, whose iterations overlap. So the simulator runs the code around each
 * region, with the branches and all else that is pinned:
 *   - In a loop with one path, an order wins if the loop's steady state is at least 1% faster.
 *   - Elsewhere it must be shorter, and one pass through its block must be no slower.
 *   - In any other loop, the steady state must be no slower either.
 * Orders are tried one after another, each on top of those that have won. */
#include "run/stages.h"

enum {
    MOST_ROUNDS = 8, /* more regions than this are tried several at a time */
    /* Each round runs all of the span, so a long one has only as many as add up to this. */
    INSTRUCTIONS_IN_ROUNDS = 16000,
    /* A steady state is timed over this many iterations, after as many to reach it. The number has
     * many divisors, since a state may take a few iterations to recur. */
    MOST_ITERATIONS = 120,
    FEWEST_ITERATIONS = 4,
    LEAST_GAIN_PERCENT = 1,
    INSTRUCTIONS_TO_RUN = 24000, /* which sets the iterations of a long loop */
};

Span span_around(const Region *region) {
    const Function *function = region->function;
    uint32_t low = 0; /* becomes the first loop that ends after the region starts */
    for (uint32_t high = function->loop_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (function->loops[middle].end <= region->first)
            low = middle + 1;
        else
            high = middle;
    }
    const LoopBody *next = low < function->loop_count ? &function->loops[low] : NULL;
    if (next && next->first <= region->first)
        return (Span){next->first, next->end, next};
    return (Span){max_u32(region->block->first, low ? function->loops[low - 1].end : 0),
                  min_u32(region->block->end, next ? next->first : UINT32_MAX), NULL};
}

static NodeId *keep_order(Worker *worker, const NodeId *order, uint32_t count) {
    return order ? arena_copy(&worker->span_arena, order, count * sizeof *order) : NULL;
}

bool profit_prepare(Worker *worker, const View *view, Proposal *proposal) {
    uint32_t count = view->dag->node_count;
    proposal->schedule.order = keep_order(worker, proposal->schedule.order, count);
    proposal->whole = keep_order(worker, proposal->whole, count);
    proposal->order =
        is_input_order(proposal->order, count) ? NULL : keep_order(worker, proposal->order, count);
    if (!proposal->order)
        return !worker->span_arena.failed;
    Timing written, proposed;
    if (!timing_of(view->arena, view->dag, NULL, &written) ||
        !timing_of(view->arena, view->dag, proposal->order, &proposed))
        return false;
    proposal->is_shorter = proposed.length < written.length;
    return !worker->span_arena.failed;
}

/* Times a span in the simulator, as its regions change their orders. */
typedef struct {
    Worker *worker;
    Span span;
    SimTask task;
    const Instr **instrs; /* of the span, as they now stand */
    uint32_t iterations;
} Timer;

/* Cycles, or 0 where they were not asked for or the simulator has none. */
typedef struct {
    uint64_t once, warm_up, steady;
} Cost;

static uint64_t cycles_of(Timer *timer, uint32_t iterations) {
    Arena *arena = &timer->worker->scratch.arena;
    arena_reset(arena);
    SimTask task = timer->task;
    const Instr **instrs = ARENA_NEW(arena, const Instr *, timer->span.end - timer->span.first);
    task.instrs = instrs;
    task.instr_count = 0;
    task.iterations = iterations;
    /* A pinned instruction that the model lacks would cost the whole figure. */
    for (uint32_t i = 0; instrs && i < timer->span.end - timer->span.first; i++)
        if (!(timer->instrs[i]->flags & IS_BOUNDARY) ||
            machine_class(task.machine, task.function, timer->instrs[i]))
            instrs[task.instr_count++] = timer->instrs[i];
    SimResult result;
    if (instrs && simulate(arena, &task, &result))
        return result.cycles;
    timer->worker->span_arena.failed = true;
    return 0;
}

static bool has_one_path(Span span) {
    return span.loop && span.loop->has_one_path;
}

static Cost cost_of(Timer *timer) {
    Cost cost = {.once = has_one_path(timer->span) ? 0 : cycles_of(timer, 1)};
    if (timer->span.loop) {
        cost.warm_up = cycles_of(timer, timer->iterations);
        cost.steady = cycles_of(timer, 2 * timer->iterations) - cost.warm_up;
    }
    return cost;
}

static Decision judge(Span span, Cost old, Cost new) {
    if (!has_one_path(span))
        return new.once <= old.once && new.steady <= old.steady ? DECISION_TAKEN
                                                                : DECISION_SLOWER_IN_PLACE;
    if (!old.steady)
        return DECISION_UNTIMED_LOOP;
    /* A smaller gain may only come from where in a recurring pattern the run ends. */
    return 100 * new.steady <= (100 - LEAST_GAIN_PERCENT) * old.steady &&
                   new.warm_up + new.steady < old.warm_up + old.steady
               ? DECISION_TAKEN
               : DECISION_NO_FASTER_LOOP;
}

static void arrange(const Timer *timer, const Proposal *proposal) {
    const Region *region = proposal->region;
    for (uint32_t i = 0; i < region->node_count; i++)
        timer->instrs[region->first - timer->span.first + i] =
            &region->function->instrs[region->first + (proposal->order ? proposal->order[i] : i)];
}

/* Returns the cost of the code as it stands afterwards. */
static Cost try_round(Timer *timer, Cost old, Proposal *const *proposals, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        arrange(timer, proposals[i]);
    Cost new = cost_of(timer);
    Decision decision = judge(timer->span, old, new);
    for (uint32_t i = 0; has_one_path(timer->span) && i < count; i++) {
        proposals[i]->review.period = (double)old.steady / timer->iterations;
        proposals[i]->review.proposed_period = (double)new.steady / timer->iterations;
    }
    for (uint32_t i = 0; decision != DECISION_TAKEN && i < count; i++) {
        proposals[i]->review.decision = decision;
        proposals[i]->order = NULL;
        arrange(timer, proposals[i]);
    }
    return decision == DECISION_TAKEN ? new : old;
}

static bool open_timer(Timer *timer, const Setup *setup, const Region *region) {
    Arena *arena = &timer->worker->span_arena;
    uint32_t count = timer->span.end - timer->span.first;
    timer->task = region_sim_task(arena, &timer->worker->result->options, region, NULL,
                                  setup->machines[function_number(setup, region)]);
    timer->task.memo = worker_memo(timer->worker);
    timer->iterations =
        max_u32(FEWEST_ITERATIONS, min_u32(MOST_ITERATIONS, INSTRUCTIONS_TO_RUN / count));
    timer->instrs = ARENA_NEW(arena, const Instr *, count);
    for (uint32_t i = 0; timer->instrs && i < count; i++)
        timer->instrs[i] = &region->function->instrs[timer->span.first + i];
    return !arena->failed && timer->task.memo;
}

bool profit_check(Worker *worker, const Setup *setup, Span span, Proposal *proposals,
                  uint32_t count) {
    VEC(Proposal *) tried = {0};
    for (Proposal *proposal = proposals; proposal < proposals + count; proposal++) {
        if (proposal->order && !proposal->is_shorter && !has_one_path(span)) {
            proposal->review.decision = DECISION_NO_SHORTER;
            proposal->order = NULL;
        }
        if (proposal->order && !VEC_PUSH(&worker->span_arena, &tried, proposal))
            return false;
    }
    Timer timer = {.worker = worker, .span = span};
    if (!tried.count)
        return true;
    if (!open_timer(&timer, setup, proposals->region))
        return false;
    Cost cost = cost_of(&timer);
    uint32_t rounds =
        max_u32(1, min_u32(MOST_ROUNDS, INSTRUCTIONS_IN_ROUNDS / (span.end - span.first)));
    uint32_t at_a_time = (tried.count + rounds - 1) / rounds;
    for (uint32_t i = 0; i < tried.count; i += at_a_time)
        cost = try_round(&timer, cost, tried.items + i, min_u32(at_a_time, tried.count - i));
    return !worker->span_arena.failed;
}
