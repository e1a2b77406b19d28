#include "harness.h"
#include "schedule/list/reserved_cycles.h"

enum {
    ALU = 1,
    FPU,
    DIV,
    ANY
};

static const uint16_t members[] = {ALU, DIV};
static const Resource resources[] = {
    [ALU] = {.units = 2},
    [FPU] = {.units = 3},
    [DIV] = {.units = 1},
    [ANY] = {.units = 3, .members = {0, 2}},
};
static const Model plain = {.resources = resources, .resource_count = 5, .ids = members};
static const Model staggered = {.resources = resources, .resource_count = 5, .intervals = true};

static Arena arena;

static ReservedCycles open_book(const Model *model, Side side, bool as_llvm16) {
    ReservedCycles reserved;
    arena_free(&arena);
    CU_ASSERT_FATAL(reserved_init(&reserved, &arena, model, side, as_llvm16));
    return reserved;
}

static uint32_t book(ReservedCycles *reserved, ResourceUse use, uint32_t cycle) {
    return reserved_book(reserved, &(SUnit){.uses = &use, .use_count = 1}, 0, &use, cycle, cycle);
}

static uint32_t free_at(const ReservedCycles *reserved, ResourceUse use, uint32_t now) {
    return reserved_next_resource_cycle(reserved, &(SUnit){.uses = &use, .use_count = 1}, &use, now)
        .cycle;
}

static void each_resource_starts_where_the_last_one_ends(void) {
    ReservedCycles reserved = open_book(&plain, TOP, false);
    CU_ASSERT_EQUAL(reserved.reserved_cycles_index[ALU], 0);
    CU_ASSERT_EQUAL(reserved.reserved_cycles_index[FPU], 2);
    CU_ASSERT_EQUAL(reserved.reserved_cycles_index[DIV], 5);
    CU_ASSERT_EQUAL(reserved.reserved_cycles[5], NEVER_RESERVED);
}

static void the_top_stores_the_end_and_the_bottom_the_issue(void) {
    ReservedCycles top = open_book(&plain, TOP, false);
    book(&top, (ResourceUse){.resource = DIV, .release = 8}, 1);
    CU_ASSERT_EQUAL(top.reserved_cycles[5], 9);
    CU_ASSERT_EQUAL(free_at(&top, (ResourceUse){.resource = DIV, .release = 3}, 2), 9);

    ReservedCycles bottom = open_book(&plain, BOTTOM, false);
    book(&bottom, (ResourceUse){.resource = DIV, .release = 8}, 1);
    CU_ASSERT_EQUAL(bottom.reserved_cycles[5], 1);
    CU_ASSERT_EQUAL(free_at(&bottom, (ResourceUse){.resource = DIV, .release = 3}, 2), 4);
}

static void llvm16_books_one_instance_twice(void) {
    ResourceUse add = {.resource = ALU, .release = 1};
    for (uint32_t as_llvm16 = 0; as_llvm16 < 2; as_llvm16++) {
        ReservedCycles reserved = open_book(&plain, BOTTOM, as_llvm16);
        CU_ASSERT_EQUAL(book(&reserved, add, 0), 0);
        CU_ASSERT_EQUAL(book(&reserved, add, 0), as_llvm16 ? 0 : 1);
    }
}

static void a_group_books_its_members(void) {
    ReservedCycles reserved = open_book(&plain, TOP, false);
    ResourceUse any = {.resource = ANY, .release = 2};
    CU_ASSERT_EQUAL(book(&reserved, any, 0), 0);
    CU_ASSERT_EQUAL(book(&reserved, any, 0), 1);
    CU_ASSERT_EQUAL(book(&reserved, any, 0), 5);
    CU_ASSERT_EQUAL(free_at(&reserved, any, 0), 2);
}

static void a_node_that_names_a_member_takes_no_second_one_for_the_group(void) {
    ReservedCycles reserved = open_book(&plain, TOP, false);
    const ResourceUse uses[] = {{.resource = DIV, .release = 1}, {.resource = ANY, .release = 1}};
    const SUnit node = {.uses = uses, .use_count = 2};
    CU_ASSERT_EQUAL(reserved_book(&reserved, &node, 0, &uses[1], 0, 0),
                    reserved.reserved_cycles_index[ANY]);
}

static void a_booking_never_frees_a_unit_sooner(void) {
    ReservedCycles reserved = open_book(&plain, TOP, false);
    book(&reserved, (ResourceUse){.resource = DIV, .release = 8}, 0);
    book(&reserved, (ResourceUse){.resource = DIV, .release = 1}, 2);
    CU_ASSERT_EQUAL(reserved.reserved_cycles[5], 8);
}

static void an_empty_interval_fits_anywhere_and_is_not_kept(void) {
    ReservedCycles reserved = open_book(&staggered, TOP, false);
    const ResourceUse empty = {.resource = DIV, .acquire = 2, .release = 2};
    book(&reserved, empty, 0);
    CU_ASSERT_EQUAL(reserved.intervals[5].count, 0);
    book(&reserved, (ResourceUse){.resource = DIV, .release = 8}, 0);
    CU_ASSERT_EQUAL(free_at(&reserved, empty, 1), 1);
}

static void at_the_bottom_an_interval_is_mirrored(void) {
    ReservedCycles reserved = open_book(&staggered, BOTTOM, false);
    book(&reserved, (ResourceUse){.resource = DIV, .acquire = 1, .release = 4}, 0);
    CU_ASSERT_EQUAL(reserved.intervals[5].items[0].begin, -3);
    CU_ASSERT_EQUAL(reserved.intervals[5].items[0].end, 0);
}

static void llvm16_leaves_intervals_alone(void) {
    ReservedCycles reserved = open_book(&staggered, BOTTOM, true);
    ResourceUse add = {.resource = ALU, .release = 1};
    CU_ASSERT_EQUAL(book(&reserved, add, 0), 0);
    CU_ASSERT_EQUAL(book(&reserved, add, 0), 1);
}

static void an_interval_fits_into_a_gap(void) {
    ReservedCycles reserved = open_book(&staggered, TOP, false);
    book(&reserved, (ResourceUse){.resource = DIV, .acquire = 3, .release = 5}, 0);
    CU_ASSERT_EQUAL(free_at(&reserved, (ResourceUse){.resource = DIV, .release = 2}, 1), 1);
    CU_ASSERT_EQUAL(free_at(&reserved, (ResourceUse){.resource = DIV, .release = 3}, 1), 5);
    book(&reserved, (ResourceUse){.resource = DIV, .release = 2}, 1);
    CU_ASSERT_EQUAL(reserved.intervals[5].count, 1);
    CU_ASSERT_EQUAL(reserved.intervals[5].items[0].begin, 1);
    CU_ASSERT_EQUAL(reserved.intervals[5].items[0].end, 5);
}

static void only_the_newest_intervals_are_kept(void) {
    ReservedCycles reserved = open_book(&staggered, TOP, false);
    for (uint32_t cycle = 0; cycle < 2 * (INTERVALS_KEPT + 3); cycle += 2)
        book(&reserved, (ResourceUse){.resource = DIV, .release = 1}, cycle);
    CU_ASSERT_EQUAL(reserved.intervals[5].count, INTERVALS_KEPT);
    CU_ASSERT_EQUAL(reserved.intervals[5].items[0].begin, 6);
}

RUN_TESTS(TEST(each_resource_starts_where_the_last_one_ends),
          TEST(the_top_stores_the_end_and_the_bottom_the_issue),
          TEST(llvm16_books_one_instance_twice), TEST(a_group_books_its_members),
          TEST(a_node_that_names_a_member_takes_no_second_one_for_the_group),
          TEST(a_booking_never_frees_a_unit_sooner),
          TEST(an_empty_interval_fits_anywhere_and_is_not_kept),
          TEST(at_the_bottom_an_interval_is_mirrored), TEST(llvm16_leaves_intervals_alone),
          TEST(an_interval_fits_into_a_gap), TEST(only_the_newest_intervals_are_kept))
