/* schedule/pipeline/body.h: one iteration of a loop, as values and the dependences between them.
 *
 *     1:  ldr  s1, [x1], #4        writes two values: what it loads, and x1 + 4
 *         fadd s0, s0, s1          reads one of this iteration, and one of the last
 *         cmp  x1, x2
 *         b.ne 1b
 * Each write of a register makes a value, and values have no names. So there are no anti or output
 * dependences, but where values must share a register. A region that is no loop is taken as one
 * that runs once, with a branch that does nothing. In textbooks: the dependence graph of a loop in
 * SSA form. Read next: schedule/pipeline/kernel.h. */
#pragma once

#include "machine/target/counter.h"
#include "machine/target/footprint.h"
#include "machine/target/target.h"
#include "schedule/dag/dag.h"

enum {
    MOST_STAGES = 4, /* iterations in flight */
    MOST_COPIES = 4, /* of the kernel */
    MOST_BODY_NODES = 2000
};

/* `to`, `distance` iterations after `from`, issues at least `latency` cycles after it. */
typedef struct {
    uint16_t from, to;
    uint16_t latency;
    uint8_t distance;
    bool is_reuse; /* it only lets a register be used again */
    /* With each further copy of the kernel a value has another register, and this edge is one
     * iteration longer. In textbooks: modulo variable expansion. */
    bool grows_with_copies;
} Dep;

static inline uint32_t dep_distance(const Dep *dep, uint32_t copies) {
    return dep->distance + (dep->grows_with_copies ? copies - 1 : 0);
}

typedef struct {
    uint16_t node;
    uint8_t distance; /* 1 if it reads the value of the iteration before */
} ValueReader;

typedef struct {
    uint16_t writer;
    uint16_t operand; /* of that */
    Location location;
    uint32_t group;
    uint32_t chain; /* values that share one register, in turn, have the same */
    VEC(ValueReader) readers;
    bool is_carried;  /* the next iteration reads it, so the first finds one on entry */
    bool is_live_out; /* of the last iteration */
    bool is_early;    /* it may be written before the writer has read its inputs */
} BodyValue;

static inline bool value_is_flags(const BodyValue *value) {
    return value->location / BANK_SIZE == FLAGS_BANK;
}

/* Values whose registers must keep their distances from each other, because they are tied or in one
 * list. The allocator shifts them together. */
typedef struct {
    Location lowest; /* of its locations */
    BankSet starts;  /* where every operand lets that one be */
    bool is_fixed;   /* it keeps its registers in every copy */
    VEC(uint32_t) values;
} ValueGroup;

/* A value that an instruction reads. */
typedef struct {
    uint32_t value;
    uint8_t distance;
} BodyInput;

/* A register that the loop only adds constants to. */
typedef struct {
    Location location;
    int64_t step; /* of a whole iteration */
} Induction;

#define NO_POINTER UINT8_MAX

typedef struct {
    uint16_t operation; /* in Body.operations */
    /* In a pair of iterations: whether it is of the second; whether it is an increment that does
     * for both; and for an access, the amount of an increment before it that was left out. */
    bool is_second, is_doubled;
    int64_t lag;

    Footprints footprints;
    VEC(BodyInput) inputs;
    uint32_t first_value, end_value; /* those that it writes */
    VEC(uint32_t) preds, succs;      /* in Body.deps */

    /* An access through such a register may pass its increments, if its offset makes up for them.
     * It then has no input for the register. */
    uint8_t floats_on, increments; /* a number in Body.pointers, or NO_POINTER */
    int64_t amount;   /* an increment's; for an access, the sum of those before it in the body */
    uint32_t latency; /* from an increment to such an access */
} BodyNode;

typedef struct {
    const Scope *scope;
    const Locations *locations;
    const Erratum *erratum; /* or NULL */
    const Counter *counter; /* NULL unless the body is a pair of iterations */
    Operations operations;
    uint32_t first, end; /* of those, in Function.instrs */
    bool is_loop;
    uint32_t count; /* of nodes; the last is the branch */
    SUnit *units;   /* what the model says of each; they have no edges */
    BodyNode *nodes;
    VEC(BodyValue) values;
    VEC(ValueGroup) groups;
    VEC(Dep) deps;
    VEC(Induction) pointers;
    LocationSet pool; /* what values may be put in */
} Body;

typedef struct {
    uint32_t first, end;
    bool is_loop;
    LocationSet live_in, live_out, reserved;
} BodyExtent;

/* Fill in the fields up to the operations first. False if memory ran out. */
bool body_build(Arena *arena, BodyExtent extent, Body *body);

/* The cycles for which a use keeps its unit from others. */
static inline uint32_t use_hold(const ResourceUse *use) {
    return max_u32(excess_u32(use->release, use->acquire), use->repeat_rate);
}

static inline uint32_t body_branch(const Body *body) {
    return body->count - 1;
}

static inline uint32_t body_iterations(const Body *body) {
    return body->counter ? 2 : 1;
}

/* The parts of body_build. If memory runs out, the arena says so. */
void body_lay_out_pair(Body *body);
bool access_may_float(const Body *body, const Instr *instr, Location location);
void body_find_pointers(Arena *arena, Body *body);
void body_find_values(Arena *arena, Body *body, BodyExtent extent);
void body_depend(Arena *arena, Body *body, Dep dep);
void body_bound_floating(Arena *arena, Body *body);
