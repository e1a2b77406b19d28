/* schedule/pressure/values.h: the values that a region keeps in registers, and what they weigh.
 *
 * A value is what one def leaves in a virtual register or an allocatable register unit, or what is
 * there on entry. It is live from its def to its last reader, or on past the region if it escapes.
 * Every legal order gives each reader the same value, so one description serves all orders. The
 * pressure of a set is the weight of the live values that count towards it.
 * In LLVM: RegisterOperands and LiveIntervals. Read next: schedule/pressure/tracker.h. */
#pragma once

#include "schedule/dag/dag.h"

typedef uint32_t ValueId;
typedef VEC(ValueId) ValueList;
#define NO_VALUE UINT32_MAX

typedef struct {
    uint32_t reg_index;   /* see schedule/dag/region_regs.h */
    const uint16_t *sets; /* ascending */
    uint16_t set_count, weight;
    NodeId def;          /* NO_NODE if it is live on entry */
    VEC(NodeId) readers; /* each once, ascending; not the exit */
    bool escapes;        /* read by the boundary, or after it */
    bool outlives_boundary;
    bool is_virtual;
    bool is_clobbered; /* its last reader overwrites it with an early-clobber def */
    bool is_dead;      /* as LLVM sees it: for a physical register, that is the `dead` flag */
} Value;

/* The arrays are by set. `peaks` may be NULL. */
static inline void value_add(const Value *value, uint32_t *pressure, uint32_t *peaks) {
    for (uint32_t i = 0; i < value->set_count; i++) {
        uint16_t set = value->sets[i];
        pressure[set] += value->weight;
        if (peaks)
            peaks[set] = max_u32(peaks[set], pressure[set]);
    }
}

static inline void value_drop(const Value *value, uint32_t *pressure) {
    for (uint32_t i = 0; i < value->set_count; i++)
        pressure[value->sets[i]] -= value->weight;
}

typedef struct {
    ValueList reads, defs; /* a def with no reader that does not escape is dead */
} NodeValues;

typedef struct RegionValues {
    const Dag *dag;
    const Value *values;     /* after the first value_count come the boundary's results */
    const NodeValues *nodes; /* the exit too */
    uint32_t value_count, reg_count, set_count;
    const uint32_t *limits; /* by set */
} RegionValues;

/* NULL if memory ran out. */
const RegionValues *values_find(Arena *arena, const Dag *dag);

/* By pressure set, the weight of the virtual registers that are live before instruction `at`.
 * All zeros is one that has yet to be placed in its function. */
typedef struct {
    const Block *block;
    uint32_t at;
    uint32_t *weights;
} LiveWeights;

/* By set: the weight of the virtual registers that are live all through the region and that it
 * never mentions. LLVM's scheduler does not see them; the register allocator does. This moves
 * `live` to the region. */
const uint32_t *values_bystanders(Arena *arena, LiveWeights *live, const RegionValues *values);

/* By set: `base`, plus the highest pressure at the region's entry or just after a node of `order`,
 * when the values that it read for the last time are gone and all its defs are live. A NULL
 * `base` is all zeros, and a NULL `order` the input's. */
const uint32_t *values_peaks(Arena *arena, const RegionValues *values, const uint32_t *base,
                             const NodeId *order);
