/* The arithmetic and searches that base/ writes for itself, at the ends of their ranges. */
#include "harness.h"

#include "base/basics.h"

static void finds_bits(void) {
    for (uint32_t bit = 0; bit < 64; bit++) {
        CU_ASSERT_EQUAL(lowest_one(UINT64_MAX << bit), bit);
        CU_ASSERT_EQUAL(highest_one(UINT64_MAX >> bit), 63 - bit);
        CU_ASSERT_EQUAL(count_ones(UINT64_MAX >> bit), 64 - bit);
    }
}

static void notices_overflow(void) {
    uint64_t result = 0, half = UINT64_C(1) << 32;
    CU_ASSERT(add_u64(UINT64_MAX - 1, 1, &result) && result == UINT64_MAX);
    CU_ASSERT_FALSE(add_u64(UINT64_MAX, 1, &result));
    CU_ASSERT(multiply_u64(half + 1, half - 1, &result) && result == UINT64_MAX);
    CU_ASSERT(multiply_u64(UINT64_MAX, 0, &result) && result == 0);
    CU_ASSERT_FALSE(multiply_u64(half, half, &result));

    int64_t product = 0;
    CU_ASSERT(multiply_i64(INT64_MIN / 2, 2, &product) && product == INT64_MIN);
    CU_ASSERT(multiply_i64(-INT64_MAX, -1, &product) && product == INT64_MAX);
    CU_ASSERT_FALSE(multiply_i64(INT64_MIN, -1, &product));
    CU_ASSERT_FALSE(multiply_i64(INT64_MAX / 2 + 1, 2, &product));
}

static void searches_only_inside_a_slice(void) {
    const char *text = "aaab,ab,c";
    Str slice = {text, 6};
    CU_ASSERT_PTR_EQUAL(str_find(slice, "aab"), text + 1);
    CU_ASSERT_PTR_EQUAL(str_find(slice, ",a"), text + 4);
    CU_ASSERT_PTR_NULL(str_find(slice, ",ab"));
    CU_ASSERT_PTR_NULL(str_find((Str){0}, "a"));
    CU_ASSERT_PTR_EQUAL(str_find_last(slice, ','), text + 4);
    CU_ASSERT_PTR_NULL(str_find_last(slice, 'c'));
}

RUN_TESTS(TEST(finds_bits), TEST(notices_overflow), TEST(searches_only_inside_a_slice))
