/* schedule/strategy/converge_ranges.c: which physical registers have a live range in LLVM.
 *
 * This only imitates a side effect in LLVM, and you need not read it to understand a pick.
 * LLVM's top pressure tracker frees a register where its live range ends. But LiveIntervals works
 * out the range of a physical register only on demand: if it is live into a block, or is an operand
 * of an instruction that the scheduler moves. So a region's order can depend on what was moved in
 * the regions that LLVM took before it. To find that out, we schedule those regions here.
 *
 * That is done only when scheduling top-down. Otherwise it has not been seen to matter, and every
 * register is taken to have a range. */
#include "schedule/dag/region_regs.h"
#include "schedule/strategy/converge.h"

#include <stdlib.h>

typedef struct {
    RegionList regions; /* in LLVM's order: a block's from last to first */
    uint32_t replayed;  /* how many of them */
    uint32_t *since;    /* by unit: the first region at which it has a range, or UINT32_MAX */
} RangeHistory;

static int compare_llvm_order(const void *first, const void *second) {
    const Region *a = first, *b = second;
    if (a->block != b->block)
        return a->block < b->block ? -1 : +1;
    return (a->first < b->first) - (a->first > b->first);
}

/* At first only the registers that are live into some block have a range. */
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
    qsort(history->regions.items, history->regions.count, sizeof(Region), compare_llvm_order);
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

/* The physical registers of a node that was moved have a range from the next region on. */
static void note_operands(RangeHistory *history, const RegionRegs *regs, NodeId node) {
    for (uint32_t t = regs->first[node]; t < regs->first[node + 1]; t++) {
        uint32_t name = regs->names.items[regs->operands.items[t].reg_index];
        if (!reg_is_virtual(name))
            history->since[name] = min_u32(history->since[name], history->replayed + 1);
    }
}

/* Schedules the next region in LLVM's order, only to see which nodes move. */
static bool replay_next(const SchedTask *task, RangeHistory *history, Arena *arena) {
    const Region *region = &history->regions.items[history->replayed];
    SchedTask again = {.arena = arena,
                       .workspace = task->workspace,
                       .dag = workspace_build_dag(task->workspace, arena, region),
                       .options = task->options};
    NodeId *order = ARENA_NEW(arena, NodeId, region->node_count);
    bool *is_moved = ARENA_NEW(arena, bool, region->node_count);
    bool done = again.dag && order && is_moved && converge_schedule(&again, order, is_moved);
    for (NodeId node = 0; done && node < region->node_count; node++)
        if (is_moved[node])
            note_operands(history, again.dag->regs, node);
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
                                sizeof(Region), compare_llvm_order);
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
