/* program/location_set.h: sets of the registers that could be renamed.
 *
 * A location is the least that an instruction can replace without touching its neighbours: x3,
 * whichever of x3 and w3 is named. A larger register is a run of locations. A value moves only
 * within its bank. Each target says which locations it has: see machine/target/locations.h. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    GENERAL_BANK,
    FLAGS_BANK,
    FLOATING_BANK, /* and the vectors, if those share its registers */
    VECTOR_BANK,
    BANK_COUNT
} Bank;

enum {
    BANK_SIZE = 64,
    LOCATION_COUNT = BANK_COUNT * BANK_SIZE
};

typedef uint16_t Location; /* bank * BANK_SIZE + its number there */
typedef uint64_t BankSet;  /* a bit for each number in one bank */

typedef struct {
    BankSet of[BANK_COUNT];
} LocationSet;

#define BANK_RUN(first, last) ((UINT64_C(2) << (last)) - (UINT64_C(1) << (first)))

static inline Location location_in(Bank bank, uint32_t number) {
    return (Location)(bank * BANK_SIZE + number);
}

static inline BankSet location_bit(uint32_t location) {
    return UINT64_C(1) << location % BANK_SIZE;
}

/* A number from LOCATION_COUNT up is in no set. */
static inline bool set_has(LocationSet set, uint32_t location) {
    return location < LOCATION_COUNT && (set.of[location / BANK_SIZE] & location_bit(location));
}

static inline void set_add(LocationSet *set, uint32_t location) {
    if (location < LOCATION_COUNT)
        set->of[location / BANK_SIZE] |= location_bit(location);
}

static inline LocationSet set_union(LocationSet a, LocationSet b) {
    for (Bank bank = 0; bank < BANK_COUNT; bank++)
        a.of[bank] |= b.of[bank];
    return a;
}

static inline LocationSet set_minus(LocationSet a, LocationSet b) {
    for (Bank bank = 0; bank < BANK_COUNT; bank++)
        a.of[bank] &= ~b.of[bank];
    return a;
}

static inline LocationSet set_of_all(void) {
    LocationSet set;
    for (Bank bank = 0; bank < BANK_COUNT; bank++)
        set.of[bank] = UINT64_MAX;
    return set;
}

static inline uint32_t set_size(LocationSet set) {
    uint32_t size = 0;
    for (Bank bank = 0; bank < BANK_COUNT; bank++)
        size += set.of[bank] ? count_ones(set.of[bank]) : 0;
    return size;
}
