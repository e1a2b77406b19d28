#include "base/diag.h"
#include "base/names.h"
#include "harness.h"

static void arrays_keep_their_items_as_they_grow(void) {
    Arena arena = {0};
    VEC(uint32_t) squares = {0};
    for (uint32_t i = 0; i < 50000; i++)
        CU_ASSERT(VEC_PUSH(&arena, &squares, i * i));
    CU_ASSERT_EQUAL(squares.items[3], 9);
    CU_ASSERT_EQUAL(squares.items[40000], 1600000000);
    arena_free(&arena);
}

static void a_failure_is_remembered_until_reset(void) {
    Arena arena = {0};
    CU_ASSERT_PTR_NULL(arena_take(&arena, SIZE_MAX / 2, 4));
    CU_ASSERT_PTR_NOT_NULL(arena_alloc(&arena, 0, 4));
    CU_ASSERT(arena.failed);
    arena_reset(&arena);
    CU_ASSERT_FALSE(arena.failed);
    arena_free(&arena);
}

static const char *nearest_cpu(const char *typed) {
    Suggestion suggestion = {.typed = str_of(typed)};
    suggestion_offer(&suggestion, "cortex-a53");
    suggestion_offer(&suggestion, "cortex-a55");
    suggestion_offer(&suggestion, "apple-m1");
    return suggestion.nearest ? suggestion.nearest : "";
}

static void only_a_near_name_is_suggested(void) {
    CU_ASSERT_STRING_EQUAL(nearest_cpu("cortexa55"), "cortex-a55");
    CU_ASSERT_STRING_EQUAL(nearest_cpu("APPLE-M1"), "apple-m1");
    CU_ASSERT_STRING_EQUAL(nearest_cpu("z80"), "");
}

static void the_first_error_is_kept_with_its_column_in_characters(void) {
    Source source = {.path = "a.mir", .text = "one\n\xC3\xA9 two\r\n", .size = 12};
    Diag diag = {0};
    diag_error(&diag, &source, source.text + 7, "bad %s", "two");
    diag_fail(&diag, FAULT_USAGE, "later");
    CU_ASSERT_EQUAL(diag.fault, FAULT_INPUT);
    CU_ASSERT_STRING_EQUAL(diag.error.message, "bad two");
    CU_ASSERT_STRING_EQUAL(diag.error.line_text, "\xC3\xA9 two");
    CU_ASSERT_EQUAL(diag.error.line, 2);
    CU_ASSERT_EQUAL(diag.error.column, 3);
    diag_clear(&diag);
}

RUN_TESTS(TEST(arrays_keep_their_items_as_they_grow), TEST(a_failure_is_remembered_until_reset),
          TEST(only_a_near_name_is_suggested),
          TEST(the_first_error_is_kept_with_its_column_in_characters))
