#include "schedule/dag/region.h"

#include "base/limits.h"
#include "machine/target/target.h"

static Pin why_flagged(const Instr *instr) {
    if (instr->opcode == UNKNOWN_OPCODE)
        return PIN_UNKNOWN;
    if (instr->flags & (IS_CALL | IS_TERMINATOR))
        return PIN_CONTROL_FLOW;
    return instr->flags & IS_INLINE_ASM ? PIN_INLINE_ASM : PIN_SIDE_EFFECTS;
}

Pin why_pinned(const Isa *isa, const Instr *instr, const Instr *next) {
    if (instr->flags & (IS_BOUNDARY | IS_CALL | IS_TERMINATOR))
        return instr->pin ? (Pin)instr->pin : why_flagged(instr);
    if (isa->stack_pointer && writes_register(isa, instr, isa->stack_pointer))
        return PIN_STACK;
    const SchedHooks *target = isa->target->scheduling;
    if (!target->is_boundary || !target->is_boundary(isa, instr, next))
        return NOT_PINNED;
    return instr->flags & IS_FRAME_SETUP    ? PIN_STACK
           : next && (next->flags & IS_CFI) ? PIN_UNWINDING
                                            : PIN_SIDE_EFFECTS;
}

static bool add_region(Arena *arena, const Program *program, Region region, RegionList *regions,
                       Diag *diag) {
    if (region.node_count > MAX_REGION_NODES)
        return diag_error(diag, program->source, region.function->instrs[region.first].text.text,
                          "this region has %u instructions; the limit is %d", region.node_count,
                          MAX_REGION_NODES);
    return region.node_count == 0 || VEC_PUSH(arena, regions, region) || diag_no_memory(diag);
}

bool regions_find(Arena *arena, const Program *program, const Function *function,
                  RegionList *regions, Diag *diag) {
    for (uint32_t b = 0; b < function->block_count; b++) {
        const Block *block = &function->blocks[b];
        Region region = {function, block, block->first, block->first, 0};
        for (; region.end < block->end; region.end++) {
            const Instr *instr = &function->instrs[region.end];
            const Instr *next = region.end + 1 < block->end ? instr + 1 : NULL;
            if (why_pinned(program->isa, instr, next) == NOT_PINNED) {
                region.node_count += !(instr->flags & IS_DEBUG);
                continue;
            }
            if (!add_region(arena, program, region, regions, diag))
                return false;
            region.first = region.end + 1;
            region.node_count = 0;
        }
        if (!add_region(arena, program, region, regions, diag))
            return false;
    }
    return true;
}

bool regions_of_blocks(Arena *arena, const Program *program, const Function *function,
                       RegionList *regions, Diag *diag) {
    for (uint32_t b = 0; b < function->block_count; b++) {
        const Block *block = &function->blocks[b];
        Region region = {function, block, block->first, block->end, 0};
        for (uint32_t i = block->first; i < block->end; i++)
            region.node_count += !(function->instrs[i].flags & IS_DEBUG);
        if (!add_region(arena, program, region, regions, diag))
            return false;
    }
    return true;
}

const Instr *const *region_instrs(Arena *arena, const Region *region, const NodeId *order) {
    const Instr **nodes = ARENA_NEW(arena, const Instr *, region->node_count);
    const Instr **instrs = order ? ARENA_NEW(arena, const Instr *, region->node_count) : nodes;
    if (!nodes || !instrs)
        return NULL;
    for (uint32_t i = region->first, node = 0; i < region->end; i++)
        if (!(region->function->instrs[i].flags & IS_DEBUG))
            nodes[node++] = &region->function->instrs[i];
    for (uint32_t i = 0; order && i < region->node_count; i++)
        instrs[i] = nodes[order[i]];
    return instrs;
}

const Instr *region_boundary(const Region *region) {
    return region->end < region->block->end ? &region->function->instrs[region->end] : NULL;
}

bool region_is_in_loop(const Region *region) {
    for (uint32_t s = 0; s < region->block->successor_count; s++)
        if (&region->function->blocks[region->block->successors[s]] == region->block)
            return true;
    return false;
}

bool region_place(Arena *scratch, const Region *region, const NodeId *order, Rewrite *rewrite) {
    uint32_t *sequence =
        rewrite->functions[region->function - rewrite->program->functions].sequence;
    /* Node n owns the lines from starts[n] up to starts[n + 1]. */
    uint32_t *starts = ARENA_NEW(scratch, uint32_t, region->node_count + 1);
    if (!starts)
        return false;
    NodeId node = 0;
    for (uint32_t line = region->first; line < region->end; line++)
        if (!(region->function->instrs[line].flags & IS_DEBUG))
            starts[node++] = line;
    starts[node] = region->end;

    uint32_t place = region->first;
    for (; place < starts[0]; place++)
        sequence[place] = place;
    for (uint32_t i = 0; i < region->node_count; i++)
        for (uint32_t line = starts[order[i]]; line < starts[order[i] + 1]; line++)
            sequence[place++] = line;
    return true;
}
