#include "schedule/optimal/search.h"

#include "schedule/optimal/beam.h"

enum {
    WIDTH_FACTOR = 8,
    ALWAYS_WIDTH = 64,    /* beams up to this wide run whatever they cost */
    STEPS_PER_STATE = 32, /* wider ones only if the budget has this much for each of their states */
    MAX_WIDTH = 1 << 18,  /* this and the next keep a large budget from filling the memory */
    MAX_STATES = 1 << 25,
    PROBE_WIDTH = 8,
    PROBE_DEPTH = 8,
};

typedef struct {
    Search *search;
    Arena arena;
    Problem problem;
    Bands bands;
    Guard guard;
    uint64_t *tasks; /* the set that the next beam orders */
} Plan;

static bool prepare(Plan *plan, Window window, const Problem *earlier) {
    const Allowance *allowance = plan->search->allowance;
    plan->tasks = ARENA_NEW(&plan->arena, uint64_t, bits_words(window.count));
    if (!plan->tasks)
        return false;
    for (TaskId id = 0; id < window.count; id++)
        bits_add(plan->tasks, id);
    return problem_init(&plan->problem, &plan->arena, window, plan->search->rules, earlier) &&
           bands_init(&plan->bands, &plan->arena, &plan->problem) &&
           (!allowance || guard_init(&plan->guard, &plan->arena, &plan->problem, allowance));
}

static uint64_t steps_left(const Search *search) {
    return search->budget > search->steps ? search->budget - search->steps : 0;
}

static bool is_open(const Search *search) {
    return search->lower_bound < search->length && steps_left(search);
}

/* A task and all that must follow it are a problem of their own, and any lower bound of that is a
 * tail of the task. So a short beam turns the conflicts that lie just after the task into a longer
 * tail, which the beams for the tasks above it then build on. */
static bool probe_tail(Plan *plan, TaskId id) {
    const Problem *problem = &plan->problem;
    Task *task = &problem->tasks[id];
    for (uint32_t i = 0; i < task->succs.count; i++) {
        const Link *link = &task->succs.items[i];
        task->tail = max_u32(task->tail, link->latency + problem->tasks[link->task].tail);
    }
    memset(plan->tasks, 0, problem->words * sizeof *plan->tasks);
    for (TaskId other = id; other < problem->task_count; other++)
        if (problem_distance(problem, id, other) != NO_PATH)
            bits_add(plan->tasks, other);
    Beam beam = {.bands = &plan->bands,
                 .tasks = plan->tasks,
                 .below = UINT32_MAX,
                 .width = PROBE_WIDTH,
                 .depth = PROBE_DEPTH,
                 .only_to_prove = true,
                 .budget = steps_left(plan->search)};
    BeamResult result;
    if (!beam_search(&beam, NULL, &result))
        return false;
    task->tail = max_u32(task->tail, result.lower_bound);
    plan->search->steps += result.steps;
    return true;
}

static bool probe_tails(Plan *plan) {
    for (TaskId id = plan->problem.task_count; id-- > 0 && is_open(plan->search);)
        if (!probe_tail(plan, id))
            return false;
    Problem probed = plan->problem;
    return prepare(plan, probed.window, &probed);
}

static bool try_width(Plan *plan, uint32_t width, bool only_to_prove, NodeId *order) {
    Search *search = plan->search;
    if (!is_open(search))
        return true;
    Beam beam = {.bands = &plan->bands,
                 .guard = plan->guard.set_count ? &plan->guard : NULL,
                 .tasks = plan->tasks,
                 .below = search->length,
                 .width = width,
                 .depth = UINT32_MAX,
                 .only_to_prove = only_to_prove,
                 .budget = steps_left(search)};
    BeamResult result;
    if (!beam_search(&beam, order, &result))
        return false;
    search->length = result.length;
    search->lower_bound = max_u32(search->lower_bound, result.lower_bound);
    search->steps += result.steps;
    return true;
}

static bool run(Plan *plan, Window window, NodeId *order) {
    const Search *search = plan->search;
    if (!prepare(plan, window, NULL) || !try_width(plan, 1, false, order) ||
        !try_width(plan, WIDTH_FACTOR, false, order))
        return false;
    if (is_open(search) && plan->problem.rules & RULE_PROBES && !probe_tails(plan))
        return false;
    uint32_t widest = min_u32(MAX_WIDTH, MAX_STATES / window.count);
    uint64_t affordable = search->budget / STEPS_PER_STATE / window.count;
    for (uint32_t width = ALWAYS_WIDTH;
         width <= widest && (width == ALWAYS_WIDTH || width <= affordable); width *= WIDTH_FACTOR)
        if (!try_width(plan, width, false, order))
            return false;
    return !search->wants_proof || try_width(plan, widest, true, order);
}

bool search_window(Search *search, Window window, NodeId *order) {
    Plan plan = {.search = search};
    bool done = (!is_open(search) || run(&plan, window, order)) && !plan.arena.failed;
    arena_free(&plan.arena);
    return done;
}
