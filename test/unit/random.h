/* Seeded random numbers that are the same on every system. */
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* From `low` to `high`, both included. */
static inline uint32_t random_between(Random *random, uint32_t low, uint32_t high) {
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    uint32_t span = high - low + 1;
    assert(span != 0);
    return low + (uint32_t)(bits >> 33) % span;
}

static inline bool random_one_in(Random *random, uint32_t count) {
    return random_between(random, 1, count) == 1;
}
