/* A test program lists its tests and ends with RUN_TESTS(TEST(one), TEST(another)). */
#pragma once

#include <CUnit/Basic.h>

int run_tests(const char *suite, CU_TestInfo *tests);

#define TEST(function) {#function, function}
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        return run_tests(__FILE__, (CU_TestInfo[]){__VA_ARGS__, CU_TEST_INFO_NULL});               \
    }
