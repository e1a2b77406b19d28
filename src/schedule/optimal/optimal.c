/* schedule/optimal/optimal.c: -misched=optimal: the shortest order, and the proof that it is.
 *
 * LLVM's order comes first, and often meets the lower bound already. Otherwise a search looks for a
 * shorter one, and raises the bound as it goes. If the budget runs out, the optimum lies between
 * the two. Before register allocation the shortest order may need too many registers; a second
 * search then keeps within them, while the bound stays one for all legal orders.
 * Read next: schedule/optimal/problem.h. */
#include "schedule/list/strategy.h"
#include "schedule/optimal/branch.h"
#include "schedule/timing/bound.h"
#include "schedule/timing/length.h"

enum {
    DEFAULT_BUDGET = 250000,
    /* A problem takes memory in the square of its size, so larger regions are improved a window at
     * a time, with no proof. Each window gets enough steps per node for the narrow beams. */
    MAX_WINDOW = 1024,
    LEAST_STEPS_PER_NODE = 40,
};

/* An order and its length. */
typedef struct {
    NodeId *order;
    Timing timing;
} Scored;

static uint32_t window_length(const Window *window, const Timing *timing) {
    uint32_t end = 0;
    for (uint32_t at = window->first; at < window->first + window->count; at++)
        end =
            max_u32(end, timing->issue[at] + node_duration(&window->dag->nodes[window->order[at]]));
    return end - timing->issue[window->first];
}

static bool search_in_windows(Search *search, Window all, const Timing *timing, NodeId *order) {
    uint32_t parts = (all.count + MAX_WINDOW - 1) / MAX_WINDOW;
    Window window = all;
    for (uint32_t left = parts; left; left--, window.first += window.count) {
        window.count = (all.count - window.first) / left;
        uint64_t share = search->budget / parts,
                 least = (uint64_t)LEAST_STEPS_PER_NODE * window.count;
        Search part = {.allowance = search->allowance,
                       .rules = search->rules & ~(uint32_t)RULE_PROBES,
                       .budget = share > least ? share : least,
                       .length = window_length(&window, timing)};
        if (!search_window(&part, window, order + window.first))
            return false;
        search->steps += part.steps;
    }
    return true;
}

/* Makes `best` the shortest order that the search finds, or `start` if that is no longer. */
static bool improve(const SchedTask *task, Search *search, const Scored *start, Scored *best) {
    uint32_t count = task->dag->node_count;
    Window all;
    best->order = arena_copy(task->arena, start->order, count * sizeof(NodeId));
    if (!best->order || !window_of_order(task->arena, task->dag, start->order, &all))
        return false;
    search->length = start->timing.length;
    bool searched = count <= MAX_WINDOW
                        ? search_window(search, all, best->order)
                        : search_in_windows(search, all, &start->timing, best->order);
    if (!searched || !timing_of(task->arena, task->dag, best->order, &best->timing))
        return false;
    if (best->timing.length >= start->timing.length)
        *best = *start;
    return true;
}

/* Replaces `best` if it needs too many registers. `search` is the one that found it. */
static bool keep_within_registers(const SchedTask *task, const Allowance *allowance, Search *search,
                                  const Scored *start, Scored *best) {
    bool fits = false;
    if (!allowance_check(allowance, task->arena, best->order, &fits))
        return false;
    if (fits)
        return true;
    Search guarded = *search;
    guarded.allowance = allowance;
    guarded.steps = 0;
    bool done = improve(task, &guarded, start, best);
    search->steps += guarded.steps;
    return done;
}

/* Replaces `scored`, the default order, with a shorter one if there is one to be found. */
static bool shorten(const SchedTask *task, const Allowance *allowance, Scored *scored,
                    Schedule *schedule) {
    uint64_t budget = task->options->search_budget ? task->options->search_budget : DEFAULT_BUDGET;
    Search search = {.rules = ALL_RULES,
                     .budget = allowance ? (budget + 1) / 2 : budget,
                     .wants_proof = true,
                     .lower_bound = schedule->lower_bound};
    Scored best;
    if (!improve(task, &search, scored, &best))
        return false;
    uint32_t shortest = best.timing.length;
    if (allowance && shortest < scored->timing.length &&
        !keep_within_registers(task, allowance, &search, scored, &best))
        return false;
    *scored = best;
    schedule->lower_bound = search.lower_bound;
    schedule->steps = search.steps;
    schedule->held_by_pressure = best.timing.length > shortest;
    return true;
}

/* A core that reorders does not wait for its branches. */
static bool waits_for_branch(const Dag *dag) {
    const Instr *boundary = dag->nodes[dag->node_count].instr;
    return model_is_in_order(dag->model) && boundary && boundary->flags & IS_TERMINATOR;
}

static bool run_optimal(const SchedTask *task, Schedule *schedule) {
    const Dag *dag = task->dag;
    SchedTask unobserved = {
        .arena = task->arena, .workspace = task->workspace, .dag = dag, .options = task->options};
    Scored scored = {.order = schedule->order};
    Bound bound;
    if (!converge_strategy.run(&unobserved, schedule) ||
        !timing_of(task->arena, dag, scored.order, &scored.timing) ||
        !bound_of(task->arena, dag, &bound))
        return false;
    schedule->lower_bound = bound.cycles;

    Allowance registers;
    const Allowance *allowance = dag->scope->options.pass == PASS_PRE_RA ? &registers : NULL;
    if (allowance && !allowance_init(&registers, task->arena, task->workspace, dag, scored.order))
        return false;
    if (scored.timing.length > bound.cycles && !shorten(task, allowance, &scored, schedule))
        return false;
    memmove(schedule->order, scored.order, dag->node_count * sizeof(NodeId));
    return !waits_for_branch(dag) ||
           hasten_branch(task->arena, dag, allowance, scored.timing.length, schedule->order);
}

const Strategy optimal_strategy = {
    .name = "optimal",
    .summary = "the shortest order, by a search that proves it or says how far it got",
    .run = run_optimal,
};
