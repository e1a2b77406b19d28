#include "schedule/pipeline/shapes.h"

static const KernelShape shapes[] = {{1, 1}, {2, 1}, {2, 2}, {3, 1}, {3, 2},
                                     {4, 1}, {3, 3}, {4, 2}, {4, 4}};

enum {
    SHAPES_FOR_PAIRS = 6, /* the others would be larger than any of single iterations */
    INTERVALS_TRIED = 6,
    MOST_MODULO_CELLS = 1 << 22
};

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

bool chooser_init(Arena *arena, const Body *body, bool may_overlap, Chooser *chooser) {
    *chooser = (Chooser){arena,
                         body,
                         may_overlap,
                         interval_bounds(arena, body),
                         .chain = longest_chain(arena, body) * TICKS_PER_CYCLE,
                         .rival_cost = UINT64_MAX,
                         .best_shape = {1, 1},
                         .start = kernel_new(arena, body)};
    if (!improver_init(arena, body, &chooser->improver) ||
        !solution_init(arena, body, &chooser->best) || !solution_init(arena, body, &chooser->trial))
        return false;
    chooser->bound = max_u32(chooser->bounds.resource_ticks,
                             body->is_loop ? chooser->bounds.recurrence_ticks : chooser->chain);
    chooser->best.ticks =
        kernel_timing(chooser->improver.timer, &chooser->best.kernel, false).ticks;
    return true;
}

/* In hundredths of a pass: a loop of some dozens of iterations, with its ramps and its odd
 * iteration, and with a price on each iteration's worth of code, which is higher for a long one. */
static uint64_t weight_of(const Body *body, KernelShape shape) {
    uint32_t each = body_iterations(body), odd = 100 * (each - 1);
    uint32_t ramp = shape.stages - 1, early_exits = ramp ? (ramp - 1) * ramp * 25 : 0;
    uint32_t size = 100 * shape.copies + 50 * ramp * (shape.copies + 1) + early_exits;
    uint32_t price = 24 + min_u32(body->operations.count, 200) / 2;
    return (3200 + 50 * ramp * each + odd + (size * each + odd) * price / 100) / each;
}

KernelShape chooser_shape(const Chooser *chooser) {
    return (KernelShape){kernel_stage_count(chooser->body, &chooser->best.kernel),
                         chooser->best.allocation.copies};
}

uint64_t chooser_cost(const Chooser *chooser) {
    return chooser->best.ticks * weight_of(chooser->body, chooser_shape(chooser));
}

static uint32_t ticks_at(const Chooser *chooser, uint64_t cost, KernelShape shape) {
    return (uint32_t)min_i64((int64_t)(cost / weight_of(chooser->body, shape)), INT32_MAX);
}

static void search(Chooser *chooser, KernelShape shape, const Kernel *start, uint64_t moves) {
    uint32_t to_beat = chooser->trial.ticks = ticks_at(chooser, chooser_cost(chooser), shape);
    improve(&chooser->improver, shape, start, moves, chooser->bound, &chooser->trial);
    chooser->moves += moves;
    if (chooser->trial.ticks == to_beat)
        return;
    solution_copy(chooser->body, &chooser->best, &chooser->trial);
    chooser->best_shape = shape;
}

/* The interval below which a kernel of this shape is the best for the loop. */
static uint32_t ticks_to_beat(const Chooser *chooser, KernelShape shape) {
    uint64_t cost = chooser_cost(chooser);
    return ticks_at(chooser, cost < chooser->rival_cost ? cost : chooser->rival_cost, shape);
}

/* A modulo schedule may need far more registers than there are, and is then no good start. */
static const Kernel *choose_start(Chooser *chooser, KernelShape shape, uint32_t least,
                                  uint32_t most) {
    const Body *body = chooser->body;
    const Kernel *best = &chooser->best.kernel;
    KernelShape used = chooser_shape(chooser);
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
        search(chooser, shape, start, moves);
}

void chooser_try_shapes(Chooser *chooser, uint64_t moves) {
    size_t count = chooser->body->counter ? SHAPES_FOR_PAIRS
                   : chooser->may_overlap ? COUNT_OF(shapes)
                                          : chooser->body->is_loop;
    for (size_t i = 0; i < count; i++)
        if (is_promising(chooser, shapes[i]))
            try_shape(chooser, shapes[i], moves);
}

void chooser_polish(Chooser *chooser, uint64_t moves) {
    KernelShape shape = chooser->best_shape;
    shape.stages = max_u32(shape.stages, chooser->may_overlap ? 2 : 1);
    if (chooser->best.ticks > chooser->bound)
        search(chooser, shape, &chooser->best.kernel, moves);
}
