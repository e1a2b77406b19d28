/* schedule/pipeline/pipeline.c: choosing among the bodies that a loop can have.
 *
 * There is the loop as it was written, the loop with its write-backs split, and a pair of
 * iterations of that. Each gets a first look, and the best gets the rest of the budget. Read next:
 * schedule/pipeline/shapes.h. */
#include "schedule/pipeline/pipeline.h"

#include "machine/target/write_backs.h"
#include "schedule/pipeline/shapes.h"

enum {
    /* Parts of the budget, as one in so many moves: for each shape, and the least for the best. */
    FIRST_LOOK = 16,
    LAST_LOOK = 3,
    LONGEST_PAIRED = 32 /* instructions; a longer loop loses little to its test */
};

typedef struct {
    Arena *kept, *scratch;
    const PipelineTask *task;
    Chooser *best;
    uint32_t written_ticks;
    uint64_t moves; /* so far */
} Contest;

/* False if memory ran out. */
static bool try_body(Contest *contest, Operations operations, const Counter *counter) {
    const PipelineTask *task = contest->task;
    Body *body = ARENA_NEW(contest->scratch, Body, 1);
    Chooser *chooser = ARENA_NEW(contest->scratch, Chooser, 1);
    if (!body || !chooser)
        return false;
    *body = (Body){task->scope, task->locations, task->erratum, counter, .operations = operations};
    if (!body_build(contest->scratch, task->extent, body) ||
        !chooser_init(contest->scratch, body, task->may_overlap, chooser))
        return false;
    if (contest->best)
        chooser->rival_cost = chooser_cost(contest->best);
    else
        contest->written_ticks = chooser->best.ticks;
    chooser_try_shapes(chooser, task->moves / FIRST_LOOK / body_iterations(body));
    contest->moves += chooser->moves;
    if (!contest->best || (chooser_cost(chooser) < chooser->rival_cost &&
                           chooser->best.ticks < contest->best->best.ticks * body_iterations(body)))
        contest->best = chooser;
    return !contest->scratch->failed;
}

static bool is_timed(const Scope *scope, Operations operations) {
    for (uint32_t i = 0; i < operations.count; i++)
        if (!machine_class(scope->machine, scope->function, &operations.instrs[i]))
            return false;
    return true;
}

/* The test of the parity needs a register that is dead on entry. */
static bool may_pair(const PipelineTask *task, Operations operations, Counter *counter) {
    LocationSet taken = set_union(set_union(task->extent.live_in, task->extent.reserved),
                                  task->locations->hooks->convention.reserved);
    BankSet free = set_minus(task->locations->all, taken).of[GENERAL_BANK];
    if (!task->may_overlap || !free || task->extent.end - task->extent.first > LONGEST_PAIRED ||
        !model_is_in_order(task->scope->machine->model) ||
        !counter_find(task->locations, operations, counter))
        return false;
    counter->even.scratch = location_in(GENERAL_BANK, lowest_one(free));
    return true;
}

/* The result */

static KernelRow row_of(const Body *body, const Kernel *kernel, uint32_t node, uint32_t cycle) {
    const BodyNode *own = &body->nodes[node];
    uint32_t stage = (uint32_t)kernel->stages[node];
    return (KernelRow){&body->operations.instrs[own->operation],
                       operation_origin(&body->operations, own->operation) +
                           own->is_second * (body->end - body->first),
                       stage, cycle, (stage + 1) * body_iterations(body) - 1 - own->is_second};
}

/* A recurrence of a pair may be that of one iteration, twice. */
static IntervalBounds bounds_of(Arena *kept, const Chooser *chooser) {
    const Body *body = chooser->body;
    IntervalBounds bounds = chooser->bounds;
    uint32_t length = bounds.recurrence_length;
    uint16_t *nodes = ARENA_NEW(kept, uint16_t, length);
    for (uint32_t i = 0; nodes && i < length; i++)
        nodes[i] = (uint16_t)operation_origin(&body->operations,
                                              body->nodes[bounds.recurrence[i]].operation);
    if (nodes && body->counter && length % 2 == 0 &&
        memcmp(nodes, nodes + length / 2, length / 2 * sizeof *nodes) == 0)
        bounds.recurrence_length /= 2;
    bounds.recurrence = nodes;
    bounds.resource_ticks /= body_iterations(body);
    bounds.recurrence_ticks /= body_iterations(body);
    return bounds;
}

static Pipeline describe(const Contest *contest, const Chooser *chooser) {
    const Body *body = chooser->body;
    const Kernel *kernel = &chooser->best.kernel;
    KernelTiming timing = kernel_timing(chooser->improver.timer, kernel, false);
    KernelRow *rows = ARENA_NEW(contest->kept, KernelRow, body->count);
    Pipeline pipeline = {bounds_of(contest->kept, chooser),
                         contest->written_ticks,
                         timing.ticks / body_iterations(body),
                         chooser_shape(chooser),
                         .rows = rows,
                         .row_count = rows ? body->count - !body->is_loop : 0,
                         .moves = contest->moves};
    for (uint32_t position = 0; position < pipeline.row_count; position++)
        rows[position] = row_of(body, kernel, kernel->order[position], timing.cycles[position]);
    if (pipeline.ticks < pipeline.written_ticks)
        pipeline.replacement = kernel_expand(contest->kept, body, &chooser->best, timing.cycles);
    return pipeline;
}

bool pipeline_find(Arena *kept, Arena *scratch, const PipelineTask *task, Pipeline *pipeline) {
    Contest contest = {kept, scratch, .task = task};
    Operations whole =
                   operations_between(task->scope->program, task->extent.first, task->extent.end),
               split;
    bool is_split = task->may_overlap && write_backs_split(kept, task->locations, whole, &split) &&
                    is_timed(task->scope, split);
    if (!try_body(&contest, whole, NULL) || (is_split && !try_body(&contest, split, NULL)))
        return false;
    const Chooser *single = contest.best;
    Operations paired = is_split ? split : whole;
    Counter counter;
    if (may_pair(task, paired, &counter) && !try_body(&contest, paired, &counter))
        return false;
    int64_t left = (int64_t)task->moves - (int64_t)contest.moves;
    uint64_t moves = (uint64_t)max_i64(left, (int64_t)task->moves / LAST_LOOK);
    uint64_t before = contest.best->moves;
    chooser_polish(contest.best, moves / body_iterations(contest.best->body));
    contest.moves += contest.best->moves - before;
    *pipeline = describe(&contest, contest.best);
    if (contest.best != single) {
        Pipeline unpaired = describe(&contest, single);
        pipeline->unpaired = arena_copy(kept, &unpaired, sizeof unpaired);
    }
    return !scratch->failed && !kept->failed;
}
