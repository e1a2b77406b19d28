/* A test program lists its tests and ends with RUN_TESTS(TEST(one), TEST(another)). */
#pragma once

#include <CUnit/Basic.h>
#include <stdlib.h>

/* A fatal assertion leaves by longjmp, inside CUnit, where the static analyzer cannot see it. */
#ifdef __clang_analyzer__
#undef CU_ASSERT_FATAL
#define CU_ASSERT_FATAL(condition) ((condition) ? (void)0 : abort())
#endif

int run_tests(const char *suite, CU_TestInfo *tests);

#define TEST(function) {#function, function}
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        return run_tests(__FILE__, (CU_TestInfo[]){__VA_ARGS__, CU_TEST_INFO_NULL});               \
    }
