/* verify/prover.h: what the parts of the proof of new code share.
 *
 *     loop_values.c   what the loop computes
 *     loop_steps.c    one instruction of the new code
 *     loop_pairs.c    tests and increments that it may leave out
 *     loop.c          the paths through it */
#pragma once

#include "machine/target/counter.h"
#include "machine/target/strides.h"
#include "verify/loop.h"

#define UNWRITTEN (NOT_FOUND - 1) /* the loop leaves the register alone */

typedef struct {
    uint32_t writer;   /* an instruction of the loop, counted from its first; or UNWRITTEN */
    uint32_t location; /* that it writes there */
    int32_t iteration; /* -1 for the value that the register has on entry */
} Instance;

/* What a register is known to hold. It has several names if the loop computes one value twice. */
typedef struct {
    const Instance *names;
    uint32_t count;
} Content;

enum {
    MOST_IN_FLIGHT = 8 /* iterations that an instruction is sought in */
};

/* The instances of one instruction that have run. */
typedef struct {
    int32_t count;                       /* all of the iterations before this */
    uint32_t ahead;                      /* and a bit for each from there on */
    const Instr *latest[MOST_IN_FLIGHT]; /* in the new code, by iteration modulo their number */
} Progress;

typedef enum {
    TRIPS_UNKNOWN,
    TRIPS_EVEN,
    TRIPS_ODD,
} TripParity;

typedef struct {
    Content *contents; /* by location */
    Progress *done;    /* by instruction of the loop */
    int32_t begun;     /* iterations */
    bool is_leaving;   /* the last branch said that there is no other */
    TripParity trips;
} State;

typedef struct {
    Arena *arena;
    const LoopAnswer *answer;
    const Isa *isa;
    const RenameHooks *hooks;
    const Instr *loop, *code;
    Footprints *footprints; /* of the loop */
    uint32_t count, location_count;
    /* By instruction of the new code: its step. NULL if there are no steps. */
    const CodeStep **meant;
    Strides strides;
    Counter counter;
    bool is_counted;
    uint32_t head; /* where the branch back leads, or NOT_FOUND */
    State at_head;
    uint32_t budget;    /* of branches, which ends any code that does not settle */
    uint32_t least_end; /* the first place where a path may end */
    LoopProof *proof;
} Prover;

/* loop_values.c */

/* What the location holds just before this instance. */
Instance held_before(const Prover *prover, uint32_t node, int32_t iteration, uint32_t location);
bool content_is(Content content, Instance value);
/* How far the value is from the one that its register had on entry. False unless the loop only adds
 * constants to that register. */
bool find_advance(const Prover *prover, Instance value, int64_t *advance);

/* loop_steps.c */

/* Any but a jump. NULL, or what is wrong with it. */
const char *run_instruction(const Prover *prover, const State *state, uint32_t at);
void mark_as_run(const State *state, uint32_t node, int32_t iteration);

/* loop_pairs.c */

/* The size of the test that starts there; 0 if none does, or if the loop has no counter. */
uint32_t read_parity_test(const Prover *prover, uint32_t at, uint32_t end, ParityTest *test);
bool is_test_of_counter(const Prover *prover, ParityTest test);
bool may_be_last(const State *state, int32_t iteration);
/* Begins another iteration, unless the latest may be the last. */
void pass_needless_test(const Prover *prover, State *state);
/* Whether `new` adds twice what this increment of the loop does. */
bool is_doubled(const Prover *prover, uint32_t node, const Instr *new);
