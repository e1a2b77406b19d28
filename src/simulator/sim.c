/* simulator/sim.c: the simulator's stages, in order. */
#include "simulator/sim.h"

#include "simulator/bottleneck.h"

/* Instructions. No one reads a longer timeline, and every step in it has to be run. */
enum {
    LONGEST_TIMELINE = 1 << 20
};

static bool set_up(Arena *arena, const SimTask *task, const OpList *ops, SimRun *run) {
    const Model *model = task->machine->model;
    uint64_t watched = (uint64_t)min_u32(task->timeline_iterations, task->iterations) * ops->count;
    size_t counter_count = (size_t)model->resource_count + stall_kinds(model) + ops->count;
    *run = (SimRun){.arena = arena,
                    .length = (uint64_t)task->iterations * ops->count,
                    .counters = ARENA_NEW(arena, uint64_t, counter_count),
                    .counter_count = counter_count,
                    .timeline_count =
                        watched < LONGEST_TIMELINE ? (uint32_t)watched : LONGEST_TIMELINE,
                    .landmark.counters = ARENA_NEW(arena, uint64_t, counter_count)};
    run->timeline = ARENA_NEW(arena, SimLife, run->timeline_count);
    if (!run->counters || arena->failed)
        return false;
    run->waited = run->counters + model->resource_count;
    run->stalled = run->waited + stall_kinds(model);
    if (!units_init(&run->units, arena, model, run->counters))
        return false;
    run->units.has_quirks = has_quirks(task, ops->items[0].instr);
    return loop_build(arena, task, ops, &run->units, &run->loop);
}

static void list_rows(const SimRun *run, const OpList *ops, uint32_t iterations, SimRow *rows,
                      SimResult *result) {
    Assumptions assumptions = {0};
    for (uint32_t i = 0; i < ops->count; i++) {
        const Op *op = &ops->items[i];
        assumptions_add(&assumptions, op->assumption, op->instr);
        rows[i] = (SimRow){.instr = op->instr,
                           .micro_ops = op->class->micro_ops,
                           .latency = op->latency,
                           .assumed = op->assumption != ASSUMES_NOTHING,
                           .misread = op->flags & OP_MISREAD,
                           .stalled = run->stalled[i]};
        result->micro_ops += (uint64_t)op->class->micro_ops * iterations;
    }
    result->assumption = assumptions_text(run->arena, run->loop.model->isa, &assumptions);
    result->rows = rows;
    result->row_count = ops->count;
}

static uint64_t run_pipeline(SimRun *run) {
    Cycle cycles = model_is_in_order(run->loop.model) ? run_in_order(run) : run_out_of_order(run);
    return (uint64_t)(cycles + run->skipped);
}

/* A call holds a core up in many ways: by the order of writes, by a full reorder buffer, by its
 * results. So the block is run again with calls of one cycle, and they are the bottleneck if that
 * saves a quarter of the time. This changes the ops. */
static void blame_calls(Arena *arena, const SimTask *task, OpList *ops, SimResult *result) {
    const Instr *first = NULL;
    uint32_t calls = 0;
    for (Op *op = ops->items; op < ops->items + ops->count; op++) {
        if (!(op->instr->flags & IS_CALL) || op->latency <= 1)
            continue;
        first = calls++ ? first : op->instr;
        op->latency = 1;
        for (uint32_t i = 0; i < op->write_count; i++)
            op->writes[i].latency = (uint16_t)min_u32(op->writes[i].latency, 1);
    }
    SimTask unwatched = *task;
    unwatched.timeline_iterations = 0;
    SimRun run;
    if (!calls || !set_up(arena, &unwatched, ops, &run) ||
        run_pipeline(&run) * 4 > result->cycles * 3)
        return;
    const char *quoted = instr_quoted(arena, first);
    if (quoted)
        result->bottleneck = calls == 1
                                 ? arena_printf(arena, "the call %s", quoted)
                                 : arena_printf(arena, "%u calls, from %s on", calls, quoted);
}

bool simulate(Arena *arena, const SimTask *task, SimResult *result) {
    *result = (SimResult){0};
    OpList ops = {0};
    if (!decode_block(arena, task, &ops, &result->unsupported))
        return false;
    if (result->unsupported)
        return true;
    if (!ops.count) {
        result->bottleneck = "none";
        return true;
    }

    SimRun run;
    SimRow *rows = ARENA_NEW(arena, SimRow, ops.count);
    if (!set_up(arena, task, &ops, &run))
        return false;
    result->instructions = run.length;
    result->cycles = run_pipeline(&run);
    result->timeline = run.timeline;
    result->timeline_count = run.timeline_count;
    list_rows(&run, &ops, task->iterations, rows, result);
    if (arena->failed || !bottleneck_find(&run, task->iterations, rows, result))
        return false;
    blame_calls(arena, task, &ops, result);
    return !arena->failed;
}
