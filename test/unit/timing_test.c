/* The length of an order, its lower bound and the verifier. */
#include "harness.h"
#include "random_dag.h"
#include "schedule/timing/bound.h"
#include "schedule/timing/length.h"
#include "schedule/timing/reservations.h"
#include "schedule/timing/verify.h"
#include "schedule/timing/workload.h"

static bool has_hard_pred(const SUnit *node, NodeId pred) {
    EACH_HARD_EDGE (edge, node->preds)
        if (edge->node == pred)
            return true;
    return false;
}

static void check_wait(const Dag *dag, const NodeId *order, const Timing *timing, uint32_t at) {
    Wait wait = timing->waits[at];
    CU_ASSERT_EQUAL(wait.kind == WAIT_NONE, at == 0 || timing->issue[at] == timing->issue[at - 1]);
    if (wait.kind == WAIT_EDGE)
        CU_ASSERT(has_hard_pred(&dag->nodes[order[at]], wait.node));
    if (wait.kind == WAIT_RESOURCE) {
        bool holds = false;
        for (uint32_t i = 0; i < dag->nodes[wait.node].use_count; i++)
            holds |= dag->nodes[wait.node].uses[i].resource == wait.resource;
        CU_ASSERT(holds);
    }
}

static void lengths_agree_with_stepping_through_the_cycles(void) {
    Arena arena = {0};
    for (uint64_t seed = 0; seed < 3000; seed++, arena_reset(&arena)) {
        Random random = {seed};
        const Dag *dag = random_dag(&arena, &random, random_between(&random, 1, 20));
        NodeId order[MOST_NODES];
        uint32_t issue[MOST_NODES];
        Timing timing;
        Bound bound;
        random_order(&random, dag, order);
        CU_ASSERT_FATAL(timing_of(&arena, dag, order, &timing) && bound_of(&arena, dag, &bound));
        CU_ASSERT_EQUAL(timing.length, plain_length(dag, order, issue));
        CU_ASSERT(memcmp(issue, timing.issue, dag->node_count * sizeof *issue) == 0);
        CU_ASSERT(bound.cycles <= timing.length);
        for (uint32_t at = 0; at < dag->node_count; at++)
            check_wait(dag, order, &timing, at);
        for (uint32_t i = 1; i < bound.chain_length; i++)
            CU_ASSERT(has_hard_pred(&dag->nodes[bound.chain[i]], bound.chain[i - 1]));
    }
    arena_free(&arena);
}

/* Two units, held over [2, 6) and [4, 5): only cycle 4 is full. */
static void a_hold_fits_before_a_full_cycle_or_after_it(void) {
    Arena arena = {0};
    Resource resources[] = {{.units = 0}, {.units = 2}};
    Model model = {.resources = resources, .resource_count = 2};
    ReservationTable table;
    CU_ASSERT_FATAL(reservations_init(&table, &arena, &model));
    reservations_hold(&table, 1, 2, 6, 10);
    reservations_hold(&table, 1, 4, 5, 11);

    ResourceUse use = {.resource = 1, .acquire = 1, .release = 3};
    Hazard hazard = {0};
    CU_ASSERT_EQUAL(reservations_first_fit(&table, &use, 1, 1, &hazard), 1);
    CU_ASSERT_EQUAL(reservations_first_fit(&table, &use, 1, 2, &hazard), 4);
    CU_ASSERT(hazard.resource == 1 && hazard.owner == 11);

    Cycle change = 0;
    CU_ASSERT(reservations_most_held(&table, 1, 0, 2, &change) == 0 && change == NEVER);
    CU_ASSERT(reservations_most_held(&table, 1, 0, 9, &change) == 2 && change == 4);
    reservations_forget(&table, 1, 5);
    CU_ASSERT(reservations_most_held(&table, 1, 0, 9, &change) == 1 && change == 6);
    arena_free(&arena);
}

static void the_most_crowded_jobs_set_the_finish(void) {
    /* The last three need 6 / 2 cycles from cycle 4 on, and 3 follow. */
    Job jobs[] = {{0, 1, 0}, {4, 2, 3}, {4, 2, 5}, {5, 2, 3}};
    CU_ASSERT_EQUAL(workload_finish(jobs, COUNT_OF(jobs), 2), 10);
}

static void check_refusal(Arena *arena, const Dag *dag, const NodeId *order, const char *message) {
    Diag diag = {0};
    CU_ASSERT_FALSE_FATAL(verify_order(arena, dag, order, &diag));
    CU_ASSERT_EQUAL(diag.fault, FAULT_INTERNAL);
    CU_ASSERT_STRING_EQUAL(diag.error.message, message);
    diag_clear(&diag);
}

static void the_verifier_names_the_first_fault(void) {
    Arena arena = {0};
    Diag diag = {0};
    SDep hard = {.node = 0, .kind = EDGE_ANTI}, hint = {.node = 1, .kind = EDGE_ARTIFICIAL};
    SUnit nodes[4] = {[1].preds = {&hard, 1, 1}, [2].preds = {&hint, 1, 1}};
    Dag dag = {.node_count = 3, .nodes = nodes};
    CU_ASSERT(verify_order(&arena, &dag, (NodeId[]){2, 0, 1}, &diag));
    check_refusal(&arena, &dag, (NodeId[]){1, 0, 2},
                  "the order puts SU(1) before SU(0), against their anti edge");
    check_refusal(&arena, &dag, (NodeId[]){0, 2, 2}, "the order names SU(2) twice");
    check_refusal(&arena, &dag, (NodeId[]){0, 1, 3}, "the order names SU(3) in a region of 3");
    arena_free(&arena);
}

RUN_TESTS(TEST(lengths_agree_with_stepping_through_the_cycles),
          TEST(a_hold_fits_before_a_full_cycle_or_after_it),
          TEST(the_most_crowded_jobs_set_the_finish), TEST(the_verifier_names_the_first_fault))
