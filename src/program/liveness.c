#include "program/liveness.h"

typedef struct {
    Arena *arena;
    Liveness *liveness;
    IndexList *predecessors; /* by block */
    uint32_t *block_of;      /* by instruction */
    /* By block: 1 + the last register found to be written in it, or live into it. */
    uint32_t *writes, *live_in;
    uint32_t *worklist;
} Analysis;

static void note_mention(Mentions *mentions, Mention *room, uint32_t instr,
                         const Operand *operand) {
    bool reads = operand_reads(operand), writes = operand_is_def(operand);
    if (!reads && !writes)
        return;
    if (!mentions->count || room[mentions->count - 1].instr != instr)
        room[mentions->count++].instr = instr;
    room[mentions->count - 1].reads |= reads;
    room[mentions->count - 1].writes |= writes;
}

static bool find_mentions(Arena *arena, Liveness *liveness) {
    const Function *function = liveness->function;
    Mention **rooms = ARENA_NEW(arena, Mention *, function->virtual_count);
    if (!rooms)
        return false;
    for (uint32_t v = 0; v < function->virtual_count; v++) {
        const VirtualRegister *reg = &function->virtuals[v];
        rooms[v] = ARENA_NEW(arena, Mention, reg->def_count + reg->use_count);
        liveness->mentions[v].items = rooms[v];
    }
    if (arena->failed)
        return false;
    for (uint32_t i = 0; i < function->instr_count; i++) {
        const Instr *instr = &function->instrs[i];
        for (uint32_t o = 0; o < instr->operand_count && !(instr->flags & IS_DEBUG); o++) {
            const Operand *operand = &instr->operands[o];
            if (operand->kind != OPERAND_REGISTER || !reg_is_virtual(operand->reg))
                continue;
            uint32_t v = virtual_index(operand->reg);
            note_mention(&liveness->mentions[v], rooms[v], i, operand);
        }
    }
    return true;
}

/* Walks back from each block that reads the register before writing it, until blocks that write. */
static void find_live_outs(Analysis *analysis, uint32_t v) {
    Mentions mentions = analysis->liveness->mentions[v];
    uint32_t mark = v + 1, waiting = 0, previous = NOT_FOUND;
    for (uint32_t i = 0; i < mentions.count; i++) {
        uint32_t block = analysis->block_of[mentions.items[i].instr];
        if (block != previous && mentions.items[i].reads) {
            analysis->live_in[block] = mark;
            analysis->worklist[waiting++] = block;
        }
        if (mentions.items[i].writes)
            analysis->writes[block] = mark;
        previous = block;
    }
    while (waiting) {
        const IndexList *predecessors = &analysis->predecessors[analysis->worklist[--waiting]];
        for (uint32_t i = 0; i < predecessors->count; i++) {
            uint32_t block = predecessors->items[i];
            IndexList *live_out = &analysis->liveness->live_out[block];
            if (!live_out->count || live_out->items[live_out->count - 1] != v)
                VEC_PUSH(analysis->arena, live_out, v);
            if (analysis->writes[block] != mark && analysis->live_in[block] != mark) {
                analysis->live_in[block] = mark;
                analysis->worklist[waiting++] = block;
            }
        }
    }
}

static bool find_all_live_outs(Arena *arena, Liveness *liveness) {
    const Function *function = liveness->function;
    Analysis analysis = {
        .arena = arena,
        .liveness = liveness,
        .predecessors = ARENA_NEW(arena, IndexList, function->block_count),
        .block_of = ARENA_NEW(arena, uint32_t, function->instr_count),
        .writes = ARENA_NEW(arena, uint32_t, function->block_count),
        .live_in = ARENA_NEW(arena, uint32_t, function->block_count),
        .worklist = ARENA_NEW(arena, uint32_t, function->block_count),
    };
    if (arena->failed)
        return false;
    for (uint32_t b = 0; b < function->block_count; b++) {
        const Block *block = &function->blocks[b];
        for (uint32_t i = block->first; i < block->end; i++)
            analysis.block_of[i] = b;
        for (uint32_t s = 0; s < block->successor_count; s++)
            VEC_PUSH(arena, &analysis.predecessors[block->successors[s]], b);
    }
    for (uint32_t v = 0; v < function->virtual_count; v++)
        find_live_outs(&analysis, v);
    return !arena->failed;
}

const Liveness *liveness_find(Arena *arena, const Function *function) {
    Liveness *liveness = ARENA_NEW(arena, Liveness, 1);
    if (!liveness)
        return NULL;
    liveness->function = function;
    liveness->mentions = ARENA_NEW(arena, Mentions, function->virtual_count);
    liveness->live_out = ARENA_NEW(arena, IndexList, function->block_count);
    if (arena->failed)
        return NULL;
    if (!function->virtual_count)
        return liveness;
    return find_mentions(arena, liveness) && find_all_live_outs(arena, liveness) ? liveness : NULL;
}

static uint32_t count_before(Mentions mentions, uint32_t instr) {
    uint32_t low = 0, high = mentions.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (mentions.items[middle].instr < instr)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Mentions liveness_mentions(const Liveness *liveness, Reg reg, uint32_t first, uint32_t end) {
    Mentions all = liveness->mentions[virtual_index(reg)];
    uint32_t skipped = count_before(all, first);
    return (Mentions){all.items + skipped, count_before(all, end) - skipped};
}

static bool list_has(const IndexList *list, uint32_t wanted) {
    uint32_t low = 0, high = list->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (list->items[middle] == wanted)
            return true;
        if (list->items[middle] < wanted)
            low = middle + 1;
        else
            high = middle;
    }
    return false;
}

bool liveness_of_virtual(const Liveness *liveness, Reg reg, const Block *block, uint32_t at) {
    Mentions all = liveness->mentions[virtual_index(reg)];
    uint32_t next = count_before(all, at);
    if (next < all.count && all.items[next].instr < block->end)
        return all.items[next].reads;
    return list_has(&liveness->live_out[block - liveness->function->blocks], virtual_index(reg));
}

bool live_in_covers(const Isa *isa, const LiveIn *live_in, uint32_t index) {
    const uint16_t *parts =
        isa_ids(isa, isa->registers[live_in->reg].unit_lanes) + 4 * (size_t)index;
    uint64_t lanes = 0;
    for (unsigned part = 0; part < 4; part++)
        lanes |= (uint64_t)parts[part] << (16 * part);
    return lanes & live_in->lanes;
}

static bool is_live_into(const Isa *isa, const Block *block, uint32_t unit) {
    for (uint32_t i = 0; i < block->live_in_count; i++) {
        const LiveIn *live_in = &block->live_ins[i];
        if (reg_is_physical(live_in->reg) &&
            isa_list_has(isa, isa->registers[live_in->reg].units, unit))
            return true;
    }
    return false;
}

bool liveness_of_unit(const Isa *isa, const Function *function, uint32_t unit, const Block *block,
                      uint32_t at) {
    for (; at < block->end; at++) {
        const Instr *instr = &function->instrs[at];
        bool written = false;
        for (uint32_t o = 0; o < instr->operand_count && !(instr->flags & IS_DEBUG); o++) {
            const Operand *operand = &instr->operands[o];
            if (operand->kind != OPERAND_REGISTER || !reg_is_physical(operand->reg) ||
                !isa_list_has(isa, isa->registers[operand->reg].units, unit))
                continue;
            if (operand_reads(operand))
                return true;
            written |= operand_is_def(operand);
        }
        if (written)
            return false;
    }
    for (uint32_t s = 0; s < block->successor_count; s++)
        if (is_live_into(isa, &function->blocks[block->successors[s]], unit))
            return true;
    return false;
}
