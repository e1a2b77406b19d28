/* The search's proofs, against brute force and against the search with fewer rules.
 * SEEDS=N in the environment multiplies the number of cases. */
#include "harness.h"
#include "random_dag.h"
#include "schedule/optimal/search.h"
#include "schedule/timing/bound.h"
#include "schedule/timing/length.h"
#include "schedule/timing/verify.h"

#include <stdlib.h>

typedef struct {
    Arena arena, scratch;
    Random random;
    uint64_t seed;
    Window window; /* all of a random DAG, in a random order */
    const Allowance *allowance;
    uint32_t shortest;
} Trial;

#define CHECK(trial, condition) check((trial), (condition), #condition)

static void check(const Trial *trial, bool holds, const char *text) {
    if (!holds)
        printf("seed %llu: %s\n", (unsigned long long)trial->seed, text);
    CU_ASSERT_FATAL(holds);
}

static void run_trials(uint64_t count, uint32_t fewest, uint32_t most, void (*run)(Trial *)) {
    const char *factor = getenv("SEEDS");
    count *= factor ? strtoull(factor, NULL, 10) : 1;
    for (uint64_t seed = 0; seed < count; seed++) {
        Trial trial = {.random = {seed}, .seed = seed, .shortest = UINT32_MAX};
        NodeId order[MOST_NODES];
        uint32_t positions[MOST_NODES], size = random_between(&trial.random, fewest, most);
        const Dag *dag = random_dag(&trial.arena, &trial.random, size);
        random_order(&trial.random, dag, order);
        for (uint32_t at = 0; at < size; at++)
            positions[order[at]] = at;
        trial.window = (Window){dag, order, positions, 0, size};
        run(&trial);
        arena_free(&trial.arena);
        arena_free(&trial.scratch);
    }
}

static uint32_t length_of(Trial *trial, const NodeId *order) {
    Timing timing;
    arena_reset(&trial->scratch);
    CHECK(trial, timing_of(&trial->scratch, trial->window.dag, order, &timing));
    return timing.length;
}

static bool fits(Trial *trial, const NodeId *order) {
    const Allowance *allowance = trial->allowance;
    if (!allowance)
        return true;
    const uint32_t *peaks = values_peaks(&trial->scratch, allowance->values, NULL, order);
    return peaks[0] <= allowance->caps[0] && peaks[1] <= allowance->caps[1];
}

static void try_order(void *context, const NodeId *order) {
    Trial *trial = context;
    uint32_t length = length_of(trial, order);
    if (length < trial->shortest && fits(trial, order))
        trial->shortest = length;
}

/* Checks that the order is legal and as long as claimed, and that the bound is one. */
static Search checked_search(Trial *trial, uint32_t rules, uint64_t budget) {
    NodeId order[MOST_NODES];
    Diag diag = {0};
    memcpy(order, trial->window.order, trial->window.count * sizeof *order);
    Search search = {trial->allowance, rules, budget, true, .length = length_of(trial, order)};
    CHECK(trial, search_window(&search, trial->window, order));
    CHECK(trial, verify_order(&trial->scratch, trial->window.dag, order, &diag));
    CHECK(trial, search.length == length_of(trial, order) && fits(trial, order));
    CHECK(trial, search.lower_bound <= min_u32(search.length, trial->shortest));
    return search;
}

static void check_proof(Trial *trial, uint32_t rules) {
    Search search = checked_search(trial, rules, UINT32_MAX);
    CHECK(trial, search.length == trial->shortest && search.lower_bound == trial->shortest);
}

static void against_brute_force(Trial *trial) {
    Bound bound;
    each_order(trial->window.dag, try_order, trial);
    CHECK(trial, bound_of(&trial->arena, trial->window.dag, &bound));
    CHECK(trial, bound.cycles <= trial->shortest);
    check_proof(trial, ALL_RULES);
    check_proof(trial, 0);
}

static void the_search_finds_what_brute_force_does(void) {
    run_trials(3000, 2, 7, against_brute_force);
}

static void without_each_rule(Trial *trial) {
    trial->shortest = checked_search(trial, RULE_DOMINANCE, UINT32_MAX).length;
    check_proof(trial, ALL_RULES);
    for (uint32_t rule = 1; rule < ALL_RULES; rule *= 2)
        if (rule != RULE_DOMINANCE || trial->window.count <= 9)
            check_proof(trial, ALL_RULES & ~rule);
    for (uint64_t budget = 1; budget < 2000; budget *= 3)
        checked_search(trial, ALL_RULES, budget);
}

static void no_rule_changes_the_optimum_and_no_budget_breaks_the_bound(void) {
    run_trials(250, 8, 13, without_each_rule);
}

/* Each node defines up to two values, which some of its successors read. Set 1 holds all of them,
 * and set 0 some. The caps are what the starting order needs, or one more. */
static const Allowance *random_allowance(Trial *trial) {
    static const uint16_t sets[] = {0, 1};
    Arena *arena = &trial->arena;
    Random *random = &trial->random;
    const Dag *dag = trial->window.dag;
    Value *values = ARENA_NEW(arena, Value, 2 * dag->node_count);
    NodeValues *nodes = ARENA_NEW(arena, NodeValues, dag->node_count + 1);
    for (ValueId id = 0; id < 2 * dag->node_count; id++) {
        bool is_narrow = random_one_in(random, 2), is_input = random_one_in(random, 4);
        Value *value = &values[id];
        *value = (Value){.sets = sets + !is_narrow,
                         .set_count = 1 + is_narrow,
                         .weight = (uint16_t)random_between(random, 0, 2),
                         .def = is_input ? NO_NODE : id / 2,
                         .escapes = random_one_in(random, 5)};
        EACH_HARD_EDGE (edge, dag->nodes[id / 2].succs)
            if (edge->node < dag->node_count && !random_one_in(random, 3)) {
                VEC_PUSH(arena, &value->readers, edge->node);
                VEC_PUSH(arena, &nodes[edge->node].reads, id);
            }
        value->escapes |= is_input && !value->readers.count;
        if (!is_input)
            VEC_PUSH(arena, &nodes[id / 2].defs, id);
    }
    RegionValues *region = ARENA_NEW(arena, RegionValues, 1);
    *region =
        (RegionValues){dag, values, nodes, .value_count = 2 * dag->node_count, .set_count = 2};
    uint32_t *caps =
        arena_copy(arena, values_peaks(arena, region, NULL, trial->window.order), 2 * sizeof *caps);
    caps[random_between(random, 0, 1)] += random_between(random, 0, 1);
    return arena_copy(arena, &(Allowance){.values = region, .caps = caps}, sizeof(Allowance));
}

static void with_few_registers(Trial *trial) {
    trial->allowance = random_allowance(trial);
    each_order(trial->window.dag, try_order, trial);
    check_proof(trial, ALL_RULES);
}

static void the_guard_allows_just_the_orders_that_fit(void) {
    run_trials(1000, 3, 7, with_few_registers);
}

static void in_two_windows(Trial *trial) {
    NodeId order[MOST_NODES];
    Diag diag = {0};
    Window window = trial->window;
    trial->allowance = random_allowance(trial);
    memcpy(order, window.order, window.count * sizeof *order);
    window.count /= 2;
    for (; window.first + window.count <= trial->window.count; window.first += window.count) {
        Search search = {trial->allowance, ALL_RULES, 10000, true, .length = UINT32_MAX};
        CHECK(trial, search_window(&search, window, order + window.first));
        CHECK(trial, search.length < UINT32_MAX);
    }
    CHECK(trial, verify_order(&trial->scratch, window.dag, order, &diag) && fits(trial, order));
}

static void windows_join_into_a_legal_order_that_fits(void) {
    run_trials(500, 6, 14, in_two_windows);
}

RUN_TESTS(TEST(the_search_finds_what_brute_force_does),
          TEST(no_rule_changes_the_optimum_and_no_budget_breaks_the_bound),
          TEST(the_guard_allows_just_the_orders_that_fit),
          TEST(windows_join_into_a_legal_order_that_fits))
