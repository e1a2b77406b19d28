/* schedule/strategy/converge_ranges.c: which physical registers LLVM can see die.
 *
 * Its top tracker frees a register where the live range ends. But for physical registers LLVM works
 * out ranges only on demand: for those that are live into a block, and for the operands of each
 * instruction that it moves. So a region's order can depend on what happened in the regions before
 * it, and here those are scheduled again to find out.
 *
 * That is done only when scheduling top-down. Otherwise it has not been seen to matter, and every
 * register is taken to have a range. */
#include "schedule/dag/region_regs.h"
#include "schedule/list/events.h"
#include "schedule/strategy/converge.h"

#include <stdlib.h>

typedef struct {
    RegionList regions; /* in LLVM's order: a block's from last to first */
    uint32_t replayed;  /* how many of them */
    uint32_t *since;    /* by unit: the first region at which it has a range, or UINT32_MAX */
} RangeHistory;

static int compare_turns(const void *first, const void *second) {
    const Region *a = first, *b = second;
    if (a->block != b->block)
        return a->block < b->block ? -1 : +1;
    return (a->first < b->first) - (a->first > b->first);
}

static RangeHistory *open_history(const Scope *scope) {
    const Isa *isa = scope->machine->isa;
    RangeHistory *history = ARENA_NEW(scope->arena, RangeHistory, 1);
    uint32_t *since = ARENA_NEW(scope->arena, uint32_t, isa->unit_count);
    Diag diag = {0};
    bool is_open =
        history && since &&
        regions_find(scope->arena, scope->program, scope->function, &history->regions, &diag);
    diag_clear(&diag);
    if (!is_open)
        return NULL;
    qsort(history->regions.items, history->regions.count, sizeof(Region), compare_turns);
    history->since = memset(since, 0xFF, isa->unit_count * sizeof *since);
    for (uint32_t b = 0; b < scope->function->block_count; b++) {
        const Block *block = &scope->function->blocks[b];
        for (uint32_t i = 0; i < block->live_in_count; i++) {
            Reg reg = block->live_ins[i].reg;
            for (uint32_t u = 0; reg_is_physical(reg) && u < isa->registers[reg].units.count; u++)
                since[isa_ids(isa, isa->registers[reg].units)[u]] = 0;
        }
    }
    return history;
}

static void note_move(void *context, const ListScheduler *scheduler, const Event *event) {
    if (event->kind != EVENT_MOVE &&
        !(event->kind == EVENT_ISSUED && state_of(scheduler)->pick_was_moved))
        return;
    RangeHistory *history = context;
    const RegionRegs *regs = scheduler->dag->regs;
    for (uint32_t t = regs->first[event->node]; t < regs->first[event->node + 1]; t++) {
        uint32_t name = regs->names.items[regs->operands.items[t].reg_index];
        if (!reg_is_virtual(name))
            history->since[name] = min_u32(history->since[name], history->replayed + 1);
    }
}

static bool replay_next(const SchedTask *task, RangeHistory *history, Arena *arena) {
    const Region *region = &history->regions.items[history->replayed];
    SchedTask again = {.arena = arena,
                       .workspace = task->workspace,
                       .dag = workspace_build_dag(task->workspace, arena, region),
                       .options = task->options,
                       .observer = &(Observer){note_move, history}};
    Schedule schedule = {.order = ARENA_NEW(arena, NodeId, region->node_count)};
    bool done = again.dag && schedule.order && converge_strategy.run(&again, &schedule);
    history->replayed++;
    arena_reset(arena);
    return done;
}

bool find_ranges(const SchedTask *task, bool *has_range) {
    const Dag *dag = task->dag;
    void **memory = &task->workspace->strategy_memory;
    if (!*memory && !(*memory = open_history(dag->scope)))
        return false;
    RangeHistory *history = *memory;
    const Region *own = bsearch(dag->region, history->regions.items, history->regions.count,
                                sizeof(Region), compare_turns);
    uint32_t turn = (uint32_t)(own - history->regions.items);

    Arena arena = {0};
    bool done = true;
    while (done && history->replayed < turn)
        done = replay_next(task, history, &arena);
    arena_free(&arena);
    for (uint32_t h = 0; h < dag->regs->names.count; h++) {
        uint32_t name = dag->regs->names.items[h];
        has_range[h] = reg_is_virtual(name) || history->since[name] <= turn;
    }
    return done;
}
