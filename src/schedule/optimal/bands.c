#include "schedule/optimal/bands.h"

enum {
    CUTS_TRIED = 24
};

static uint32_t band_of(const Bands *bands, const Task *task) {
    uint32_t band = 0;
    while (band < bands->cliff_count && task->cost.latency > bands->cliffs[band].foot)
        band++;
    return band;
}

/* The lowest latency of `from` or more among the tasks that write in order, or UINT32_MAX. */
static uint32_t next_latency(const Problem *problem, uint32_t from) {
    uint32_t next = UINT32_MAX;
    for (const Task *task = problem->tasks; task < problem->tasks + problem->task_count; task++)
        if (task->cost.writes_in_order && task->cost.latency >= from)
            next = min_u32(next, task->cost.latency);
    return next;
}

/* A step of one cycle is no cliff: going down it only ends the cycle. */
static void find_cliffs(Bands *bands) {
    uint32_t foot = next_latency(bands->problem, 0);
    while (foot != UINT32_MAX && bands->cliff_count < MAX_CLIFFS) {
        uint32_t top = next_latency(bands->problem, foot + 1);
        if (top != UINT32_MAX && top - foot >= 2)
            bands->cliffs[bands->cliff_count++] = (Cliff){foot, top - foot};
        foot = top;
    }
}

/* Only the first cycle of a hold counts, since the rest may pass while another band issues. */
void bands_count_task(const Bands *bands, TaskId id, int32_t sign, int32_t *load) {
    const Problem *problem = bands->problem;
    const Task *task = &problem->tasks[id];
    if (id >= bands->cut || !task->cost.writes_in_order)
        return;
    load += (size_t)band_of(bands, task) * problem->pools.count;
    load[ISSUE_POOL] += sign * (int32_t)min_u32(task->cost.micro_ops, problem_issue_width(problem));
    for (const Hold *hold = task->holds + 1; hold < task->holds + task->hold_count; hold++)
        if (!problem->pools.items[hold->pool].staggered)
            load[hold->pool] += sign;
}

/* What is left to do, from the start of a state's cycle. */
typedef struct {
    const int32_t *load;
    Crossings crossings;
    uint32_t pending; /* cycles until the last result so far is written */
} Remainder;

/* The fewest cycles that a cliff adds, in CYCLE_PARTS. Each step down wastes cycles, and each step
 * up saves `shared`, since two bands share a cycle. It may pay to cross once more than is needed,
 * to end below the cliff where tails are shorter. Twice more never pays. */
static int64_t cliff_cost(const Bands *bands, const Remainder *rest, uint32_t index,
                          int64_t shared) {
    const Cliff *cliff = &bands->cliffs[index];
    int64_t least = INT64_MAX;
    for (uint32_t starts_above = 0; starts_above < 2; starts_above++) {
        uint32_t needed = rest->crossings.counts[index][starts_above];
        int64_t wait =
            starts_above ? 0 : min_u32(excess_u32(rest->pending, cliff->foot), cliff->height);
        for (uint32_t count = needed; count <= needed + 1; count++) {
            int64_t down = (count + starts_above) / 2, up = count - down;
            bool ends_above = (count + starts_above) % 2;
            int64_t tail = ends_above ? bands->tails[index + 1] - bands->tails[index] : 0;
            int64_t idle = wait + down * (cliff->height - 1) + tail;
            least = min_i64(least, idle * CYCLE_PARTS - up * shared);
        }
    }
    return least;
}

static int64_t pool_time(const Problem *problem, const int32_t *load, uint32_t pool) {
    return (uint32_t)load[pool] * CYCLE_PARTS / problem->pools.items[pool].units;
}

/* A band's time can be measured by the issue width or by its busiest pool. The pool gives more, but
 * a cycle that two bands share then counts for more than one. This takes the best mix, band by
 * band. Returns 0 if no work is left. */
static int64_t time_needed(const Bands *bands, const Remainder *rest, int64_t now) {
    const Problem *problem = bands->problem;
    int64_t all_but_a_slot = CYCLE_PARTS - CYCLE_PARTS / problem_issue_width(problem);
    int64_t by_width = 0, by_pool = 0; /* the most so far, by how the last band was measured */
    bool has_work = false;
    for (uint32_t band = 0; band <= bands->cliff_count; band++) {
        const int32_t *load = rest->load + (size_t)band * problem->pools.count;
        if (band) {
            int64_t mixed = cliff_cost(bands, rest, band - 1, all_but_a_slot);
            int64_t widths = by_width + cliff_cost(bands, rest, band - 1, 0);
            int64_t pools = by_pool + cliff_cost(bands, rest, band - 1, CYCLE_PARTS);
            widths = max_i64(widths, by_pool + mixed);
            by_pool = max_i64(pools, by_width + mixed);
            by_width = widths;
        }
        int64_t busiest = 0;
        for (uint32_t pool = 0; pool < problem->pools.count; pool++)
            if (load[pool])
                busiest = max_i64(busiest, pool_time(problem, load, pool));
        by_width += pool_time(problem, load, ISSUE_POOL);
        by_pool += busiest;
        has_work |= load[ISSUE_POOL] != 0;
    }
    return has_work ? max_i64(by_width, by_pool) + (now + bands->tails[0] - 1) * CYCLE_PARTS : 0;
}

static void merge_crossings(Crossings *into, Crossings from) {
    for (uint32_t cliff = 0; cliff < MAX_CLIFFS; cliff++)
        for (uint32_t side = 0; side < 2; side++)
            if (from.counts[cliff][side] > into->counts[cliff][side])
                into->counts[cliff][side] = from.counts[cliff][side];
}

/* Finds the task's crossings from those of its successors, and counts it in the bands' tails. */
static void place_task(Bands *bands, TaskId id) {
    const Task *task = &bands->problem->tasks[id];
    Crossings *crossings = &bands->crossings[id];
    for (uint32_t i = 0; i < task->succs.count; i++)
        merge_crossings(crossings, bands->crossings[task->succs.items[i].task]);
    if (!task->cost.writes_in_order)
        return;
    uint32_t band = band_of(bands, task);
    for (uint32_t cliff = 0; cliff < bands->cliff_count; cliff++) {
        bool is_above = band > cliff;
        crossings->counts[cliff][!is_above] = (uint16_t)(crossings->counts[cliff][is_above] + 1);
    }
    for (uint32_t lower = 0; lower <= band; lower++)
        bands->tails[lower] = min_u32(bands->tails[lower], task->tail);
}

/* Returns the bound that this cut gives for the whole problem. `load` is scratch. */
static int64_t apply_cut(Bands *bands, TaskId cut, int32_t *load) {
    Remainder rest = {.load = load};
    bands->cut = cut;
    memset(load, 0, bands->load_size * sizeof *load);
    memset(bands->crossings, 0, bands->problem->task_count * sizeof(Crossings));
    for (uint32_t band = 0; band <= MAX_CLIFFS; band++)
        bands->tails[band] = bands->problem->tasks[0].tail;
    for (TaskId id = cut; id-- > 0;) {
        place_task(bands, id);
        merge_crossings(&rest.crossings, bands->crossings[id]);
        bands_count_task(bands, id, 1, load);
    }
    return time_needed(bands, &rest, 0);
}

bool bands_init(Bands *bands, Arena *arena, const Problem *problem) {
    *bands = (Bands){.problem = problem};
    if (problem->rules & RULE_BANDS)
        find_cliffs(bands);
    if (!bands->cliff_count)
        return true;
    bands->load_size = (bands->cliff_count + 1) * problem->pools.count;
    bands->crossings = ARENA_NEW(arena, Crossings, problem->task_count);
    int32_t *load = ARENA_NEW(arena, int32_t, bands->load_size);
    if (!bands->crossings || !load)
        return false;
    TaskId best_cut = problem->task_count;
    int64_t best = apply_cut(bands, best_cut, load);
    for (TaskId cut = best_cut - 1, tried = 1; cut > 0 && tried < CUTS_TRIED; cut--) {
        if (problem->tasks[cut].tail == problem->tasks[cut - 1].tail)
            continue;
        int64_t bound = apply_cut(bands, cut, load);
        if (bound > best) {
            best = bound;
            best_cut = cut;
        }
        tried++;
    }
    apply_cut(bands, best_cut, load);
    return true;
}

int64_t bands_bound(const Bands *bands, const State *state, const int32_t *load) {
    if (!bands->cut)
        return 0;
    Remainder rest = {.load = load,
                      .pending = excess_u32(state->stage.written, state->stage.cycle)};
    EACH_TASK (id, bands->problem, state->ready)
        merge_crossings(&rest.crossings, bands->crossings[id]);
    return time_needed(bands, &rest, state->stage.cycle);
}
