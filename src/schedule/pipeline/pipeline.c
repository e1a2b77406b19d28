/* schedule/pipeline/pipeline.c: choosing how many stages and copies a loop is worth.
 *
 * More of either allow a shorter interval, but cost code, and time at the start and the end. Each
 * shape that could still win gets a modulo schedule and a short search, from the smallest up. The
 * rest of the budget goes to the best. If splitting write-backs could still gain, all that is done
 * again with them split. */
#include "schedule/pipeline/pipeline.h"

#include "machine/target/write_backs.h"

static const KernelShape shapes[] = {{1, 1}, {2, 1}, {2, 2}, {3, 1}, {3, 2},
                                     {4, 1}, {3, 3}, {4, 2}, {4, 4}};

enum {
    FIRST_LOOK = 16, /* the part of the budget for each shape: one in so many moves */
    INTERVALS_TRIED = 6,
    MOST_MODULO_CELLS = 1 << 22
};

/* In hundredths of an iteration: a loop of some dozens of iterations, with its ramps, and with a
 * price on each iteration's worth of code, which is higher for a long one. */
static uint64_t weight_of(uint32_t count, KernelShape shape) {
    uint32_t ramp = shape.stages - 1, early_exits = ramp ? (ramp - 1) * ramp * 25 : 0;
    uint32_t size = 100 * shape.copies + 50 * ramp * (shape.copies + 1) + early_exits;
    return 3200 + 50 * ramp + size * (24 + min_u32(count, 200) / 2) / 100;
}

static KernelShape shape_of(const Body *body, const Solution *solution) {
    return (KernelShape){kernel_stage_count(body, &solution->kernel), solution->allocation.copies};
}

typedef struct {
    Arena *arena;
    const Body *body;
    Improver improver;
    uint32_t bound, chain; /* in ticks; see longest_chain */
    Solution best, rival;
    KernelShape best_shape; /* that it was searched in */
    Kernel start;
    uint64_t moves;
} Chooser;

/* The interval that a kernel of this shape must beat. */
static uint32_t ticks_to_beat(const Chooser *chooser, KernelShape shape) {
    return (uint32_t)(chooser->best.ticks *
                      weight_of(chooser->body->count, shape_of(chooser->body, &chooser->best)) /
                      weight_of(chooser->body->count, shape));
}

static void search(Chooser *chooser, KernelShape shape, const Kernel *start, uint64_t moves,
                   uint32_t goal) {
    uint32_t to_beat = chooser->rival.ticks = ticks_to_beat(chooser, shape);
    improve(&chooser->improver, shape, start, moves, goal, &chooser->rival);
    chooser->moves += moves;
    if (chooser->rival.ticks == to_beat)
        return;
    solution_copy(chooser->body, &chooser->best, &chooser->rival);
    chooser->best_shape = shape;
}

/* A modulo schedule may need far more registers than there are, and is then no good start. */
static const Kernel *choose_start(Chooser *chooser, KernelShape shape, uint32_t least,
                                  uint32_t most) {
    const Body *body = chooser->body;
    const Kernel *best = &chooser->best.kernel;
    KernelShape used = shape_of(body, &chooser->best);
    bool fits = used.stages <= shape.stages && used.copies <= shape.copies;
    uint32_t energy = fits ? improver_energy(&chooser->improver, best) : UINT32_MAX;
    uint32_t step = max_u32(1, (most - least) / INTERVALS_TRIED);
    Kernel trial = kernel_new(chooser->arena, body);
    const Kernel *start = fits ? best : NULL;
    for (uint32_t interval = least, found = 0; interval <= most && found < 2; interval += step) {
        if ((uint64_t)interval * body->scope->machine->model->resource_count > MOST_MODULO_CELLS ||
            chooser->arena->failed ||
            !modulo_schedule(chooser->arena, body, shape, interval, &trial))
            continue;
        found++;
        uint32_t new_energy = improver_energy(&chooser->improver, &trial);
        if (new_energy < energy + energy / 8 || energy == UINT32_MAX) {
            energy = new_energy - new_energy / 9;
            kernel_copy(body, &chooser->start, &trial);
            start = &chooser->start;
        }
    }
    return start;
}

/* An iteration that is short beside the interval needs few stages, and its values die soon. */
static bool is_promising(const Chooser *chooser, KernelShape shape) {
    uint32_t bound = max_u32(chooser->bound, 1);
    return ticks_to_beat(chooser, shape) > bound &&
           shape.stages <= 2 + 2 * chooser->chain / bound &&
           shape.copies <= 1 + 4 * chooser->chain / bound;
}

static void try_shape(Chooser *chooser, KernelShape shape, uint64_t moves) {
    uint32_t most = ticks_to_beat(chooser, shape) / TICKS_PER_CYCLE;
    uint32_t rounded = (chooser->bound + TICKS_PER_CYCLE - 1) / TICKS_PER_CYCLE;
    most = max_u32(most + 1, rounded);
    uint32_t least =
        modulo_least_interval(chooser->arena, chooser->body, shape, max_u32(rounded, 1), most);
    const Kernel *start = least <= most ? choose_start(chooser, shape, least, most) : NULL;
    if (start)
        search(chooser, shape, start, moves, chooser->bound);
}

static void choose(Chooser *chooser, const PipelineTask *task) {
    uint64_t budget = task->moves;
    for (size_t i = 0; chooser->body->is_loop && i < (task->may_overlap ? COUNT_OF(shapes) : 1);
         i++)
        if (is_promising(chooser, shapes[i]))
            try_shape(chooser, shapes[i], budget / FIRST_LOOK);
    if (chooser->best.ticks > chooser->bound && chooser->moves < budget) {
        KernelShape shape = chooser->best_shape;
        shape.stages = max_u32(shape.stages, task->may_overlap ? 2 : 1);
        search(chooser, shape, &chooser->best.kernel, budget - chooser->moves, chooser->bound);
    }
}

static void describe(Arena *kept, Chooser *chooser, Pipeline *pipeline) {
    const Body *body = chooser->body;
    const Kernel *kernel = &chooser->best.kernel;
    KernelTiming timing = kernel_timing(chooser->improver.timer, kernel, false);
    KernelRow *rows = ARENA_NEW(kept, KernelRow, body->count);
    pipeline->row_count = rows ? body->count - !body->is_loop : 0;
    for (uint32_t position = 0; position < pipeline->row_count; position++) {
        uint32_t node = kernel->order[position];
        rows[position] =
            (KernelRow){&body->operations.instrs[node], operation_origin(&body->operations, node),
                        (uint32_t)kernel->stages[node], timing.cycles[position]};
    }
    pipeline->rows = rows;
    pipeline->ticks = timing.ticks;
    pipeline->shape = shape_of(body, &chooser->best);
    pipeline->moves = chooser->moves;
    if (pipeline->ticks < pipeline->written_ticks)
        pipeline->replacement = kernel_expand(kept, body, &chooser->best, timing.cycles);
}

/* The longest chain of latencies in one iteration. */
static uint32_t longest_chain(Arena *arena, const Body *body) {
    uint32_t *depths = ARENA_NEW(arena, uint32_t, body->count), length = 0;
    for (uint32_t node = 0; depths && node < body->count; node++) {
        for (uint32_t e = 0; e < body->nodes[node].preds.count; e++) {
            const Dep *dep = &body->deps.items[body->nodes[node].preds.items[e]];
            if (!dep->distance && !dep->is_reuse)
                depths[node] = max_u32(depths[node], depths[dep->from] + dep->latency);
        }
        length = max_u32(length, depths[node] + node_duration(&body->units[node]));
    }
    return length;
}

static const uint16_t *keep_recurrence(Arena *kept, const Body *body,
                                       const IntervalBounds *bounds) {
    uint16_t *nodes = ARENA_NEW(kept, uint16_t, bounds->recurrence_length);
    for (uint32_t i = 0; nodes && i < bounds->recurrence_length; i++)
        nodes[i] = (uint16_t)operation_origin(&body->operations, bounds->recurrence[i]);
    return nodes;
}

/* It does not search if the bound is `to_beat` ticks or more. */
static bool find_for(Arena *kept, Arena *scratch, const PipelineTask *task, Operations operations,
                     uint32_t to_beat, Pipeline *pipeline) {
    Body body = {task->scope, task->locations, task->erratum, .operations = operations};
    Chooser chooser = {scratch, &body, .best_shape = {1, 1}};
    if (!body_build(scratch, task->extent, &body) ||
        !improver_init(scratch, &body, &chooser.improver) ||
        !solution_init(scratch, &body, &chooser.best) ||
        !solution_init(scratch, &body, &chooser.rival))
        return false;
    chooser.start = kernel_new(scratch, &body);
    *pipeline = (Pipeline){.bounds = interval_bounds(scratch, &body)};
    pipeline->bounds.recurrence = keep_recurrence(kept, &body, &pipeline->bounds);
    chooser.bound = pipeline_bound(pipeline);
    chooser.chain = longest_chain(scratch, &body) * TICKS_PER_CYCLE;
    if (!body.is_loop)
        chooser.bound = max_u32(chooser.bound, chooser.chain);
    if (scratch->failed)
        return false;
    pipeline->written_ticks = chooser.best.ticks =
        kernel_timing(chooser.improver.timer, &chooser.best.kernel, false).ticks;
    if (chooser.bound < to_beat)
        choose(&chooser, task);
    describe(kept, &chooser, pipeline);
    return !scratch->failed && !kept->failed;
}

static bool is_timed(const Scope *scope, Operations operations) {
    for (uint32_t i = 0; i < operations.count; i++)
        if (!machine_class(scope->machine, scope->function, &operations.instrs[i]))
            return false;
    return true;
}

bool pipeline_find(Arena *kept, Arena *scratch, const PipelineTask *task, Pipeline *pipeline) {
    Operations whole =
                   operations_between(task->scope->program, task->extent.first, task->extent.end),
               split;
    if (!find_for(kept, scratch, task, whole, UINT32_MAX, pipeline))
        return false;
    if (!task->may_overlap || !write_backs_split(kept, task->locations, whole, &split) ||
        !is_timed(task->scope, split))
        return !kept->failed;
    Pipeline rival;
    if (!find_for(kept, scratch, task, split, pipeline->ticks, &rival))
        return false;
    rival.written_ticks = pipeline->written_ticks;
    rival.moves = pipeline->moves += rival.moves;
    if (rival.replacement.step_count && rival.ticks < pipeline->ticks &&
        rival.ticks * weight_of(split.count, rival.shape) <
            pipeline->ticks * weight_of(whole.count, pipeline->shape))
        *pipeline = rival;
    return true;
}
