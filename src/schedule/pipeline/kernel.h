/* schedule/pipeline/kernel.h: a pipelined loop's steady state: an order, and a stage for each node.
 *
 *     node              stage     in the pass that begins iteration i, it belongs to
 *     ldr  s1, [x1]     0         i
 *     str  s2, [x0]     2         i - 2
 *     fmul s2, s1, s0   1         i - 1
 *     b.ne              0         i
 * The branch comes last and has stage 0, so no iteration begins until the one before has decided
 * that there is another. Nothing is speculated, and the loop need not know its trip count.
 * The interval is the cycles that one pass takes. Read next: schedule/pipeline/pipeline.c. */
#pragma once

#include "schedule/pipeline/body.h"
#include "schedule/timing/issue_stage.h"

/* Intervals need not be whole, as two passes can share a cycle. */
enum {
    TICKS_PER_CYCLE = 240
};

/* How much code a kernel may cost. */
typedef struct {
    uint32_t stages, copies;
} KernelShape;

typedef struct {
    uint16_t *order;     /* by position: the node */
    uint16_t *positions; /* by node */
    int8_t *stages;      /* by node */
} Kernel;

/* The body as it was written. If memory runs out, the arena says so. */
Kernel kernel_new(Arena *arena, const Body *body);
void kernel_copy(const Body *body, Kernel *to, const Kernel *from);
uint32_t kernel_stage_count(const Body *body, const Kernel *kernel);

/* In instructions from the start of the node's iteration. */
static inline int32_t kernel_time(const Body *body, const Kernel *kernel, uint32_t node) {
    return kernel->stages[node] * (int32_t)body->count + kernel->positions[node];
}

/* timing.c: what a kernel costs, by the rules of schedule/timing/length.h. */

typedef struct KernelTimer KernelTimer;

typedef struct {
    uint32_t ticks;         /* the interval; of a region that is no loop, the length */
    const uint32_t *cycles; /* by position: when each node issues, from the start of the pass */
    /* The positions before which an issue slot stays empty. Both last until the next timing. */
    const uint16_t *stalls;
    uint32_t stall_count;
} KernelTiming;

/* NULL if memory ran out. */
KernelTimer *kernel_timer_new(Arena *arena, const Body *body);
/* A rough timing runs so few passes that a long recurrence may not show. */
KernelTiming kernel_timing(KernelTimer *timer, const Kernel *kernel, bool is_rough);

/* bounds.c */

typedef struct {
    uint32_t resource_ticks, recurrence_ticks; /* no interval is less than either */
    ResourceId resource;                       /* NO_RESOURCE for the issue width */
    const uint16_t *recurrence;                /* its nodes, in order */
    uint32_t recurrence_length;
} IntervalBounds;

/* If memory runs out, the arena says so. */
IntervalBounds interval_bounds(Arena *arena, const Body *body);

/* modulo.c */

/* The least whole interval from `least` on at which the dependences fit the shape; or one above
 * `most`. */
uint32_t modulo_least_interval(Arena *arena, const Body *body, KernelShape shape, uint32_t least,
                               uint32_t most);
/* False if it finds no schedule with this interval. */
bool modulo_schedule(Arena *arena, const Body *body, KernelShape shape, uint32_t interval,
                     Kernel *kernel);

/* allocate.c */

/* Iteration i puts a value in locations[i % copies * values.count + value]. */
typedef struct {
    Location *locations;
    uint32_t copies;
} Allocation;

static inline Location allocated(const Body *body, const Allocation *allocation, uint32_t value,
                                 int32_t iteration) {
    uint32_t copy = (uint32_t)(iteration + (int32_t)allocation->copies) % allocation->copies;
    return allocation->locations[copy * body->values.count + value];
}

typedef struct Allocator Allocator;

/* NULL if memory ran out. */
Allocator *allocator_new(Arena *arena, const Body *body);

typedef struct {
    uint32_t excess;   /* over all positions: the live values for which there is no register */
    uint32_t lifetime; /* of all values together, in instructions */
} KernelPressure;

KernelPressure kernel_pressure(Allocator *allocator, const Kernel *kernel);
/* Fills in the allocation, whose `copies` says how many to use. False if it finds none. */
bool kernel_allocate(Allocator *allocator, const Kernel *kernel, Allocation *allocation);

/* The values that must go back to their own registers when `last` was the last iteration, in an
 * order in which none overwrites another. Returns their number, or NOT_FOUND if there is none. */
uint32_t allocation_copies_out(const Body *body, const Allocation *allocation, int32_t last,
                               uint32_t values[LOCATION_COUNT]);

/* improve.c */

/* A kernel that has registers. */
typedef struct {
    Kernel kernel;
    Allocation allocation;
    uint32_t ticks; /* UINT32_MAX while there is none */
} Solution;

typedef struct {
    const Body *body;
    KernelTimer *timer;
    Allocator *allocator;
    Kernel current, trial;
    Allocation allocation; /* room for one */
    uint16_t *window;
    uint8_t *is_moving; /* by node */
    uint64_t random;
    uint32_t price_of_excess, first_tolerance; /* in ticks */
} Improver;

/* False if memory ran out. */
bool improver_init(Arena *arena, const Body *body, Improver *improver);
/* The body as it was written, with its own registers. */
bool solution_init(Arena *arena, const Body *body, Solution *solution);
void solution_copy(const Body *body, Solution *to, const Solution *from);

/* What the search makes of a kernel: its interval, and a price for its registers. */
uint32_t improver_energy(Improver *improver, const Kernel *kernel);
/* Tries so many moves from `start`, or until it reaches `goal` ticks, and keeps in `best` any
 * solution that is faster. */
void improve(Improver *improver, KernelShape shape, const Kernel *start, uint64_t moves,
             uint32_t goal, Solution *best);

/* expand.c */

/* Prologue, kernel and epilogues. `cycles` is by position. If memory runs out, the arena says so.
 */
CodeReplacement kernel_expand(Arena *arena, const Body *body, const Solution *solution,
                              const uint32_t *cycles);
