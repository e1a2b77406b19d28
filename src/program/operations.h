/* program/operations.h: the instructions of a loop or a region, as the pipeliner takes them.
 *
 *     str q0, [x2], #16      may be taken as      str q0, [x2]
 *     cmp x2, x5                                  add x2, x2, #16
 *                                                 cmp x2, x5
 * Mostly they are the program's own. Read next: machine/target/write_backs.h. */
#pragma once

#include "program/program.h"

typedef struct {
    const Instr *instrs;
    const struct InstrSetting *settings;
    uint32_t count;
    const uint16_t *origins; /* see operation_origin; NULL if none is split */
} Operations;

/* The instruction that it is, or is half of, counted from the first. */
static inline uint32_t operation_origin(const Operations *operations, uint32_t number) {
    return operations->origins ? operations->origins[number] : number;
}

/* Whether it is the addition of a write-back that was split. */
static inline bool operation_is_added(const Operations *operations, uint32_t number) {
    uint32_t origin = operation_origin(operations, number);
    return !operations->instrs[number].access_count &&
           ((number && operation_origin(operations, number - 1) == origin) ||
            (number + 1 < operations->count && operation_origin(operations, number + 1) == origin));
}
