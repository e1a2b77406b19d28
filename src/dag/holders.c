#include "dag/holders.h"

#include "program/liveness.h"

/* The scope's entry for a unit or virtual register: 1 + its holder, or 0 if it has none yet. */
static uint32_t *entry_of(Scope *scope, uint32_t name) {
    uint32_t units = scope->machine->isa->unit_count;
    return &scope->holder_numbers[reg_is_virtual(name) ? units + virtual_index(name) : name];
}

static void add_touch(Arena *arena, Scope *scope, Holders *holders, uint32_t name,
                      uint16_t operand) {
    uint32_t *entry = entry_of(scope, name);
    if (!*entry && VEC_PUSH(arena, &holders->names, name))
        *entry = holders->names.count;
    VEC_PUSH(arena, &holders->touches, (Touch){*entry - 1, operand});
}

static void add_touches(Arena *arena, Scope *scope, Holders *holders, const Instr *instr) {
    const Isa *isa = scope->machine->isa;
    for (uint16_t o = 0; o < instr->operand_count; o++) {
        const Operand *operand = &instr->operands[o];
        if (operand->kind != OPERAND_REGISTER || !operand->reg)
            continue;
        if (reg_is_virtual(operand->reg)) {
            add_touch(arena, scope, holders, operand->reg, o);
            continue;
        }
        const Register *reg = &isa->registers[operand->reg];
        for (uint32_t u = 0; u < reg->units.count && !reg->constant; u++)
            add_touch(arena, scope, holders, isa_ids(isa, reg->units)[u], o);
    }
}

static void add_live_ins(Arena *arena, Scope *scope, Holders *holders, const Block *successor) {
    const Isa *isa = scope->machine->isa;
    for (uint32_t i = 0; i < successor->live_in_count; i++) {
        const LiveIn *live_in = &successor->live_ins[i];
        if (!reg_is_physical(live_in->reg))
            continue;
        IdList units = isa->registers[live_in->reg].units;
        for (uint32_t u = 0; u < units.count; u++) {
            uint32_t entry = *entry_of(scope, isa_ids(isa, units)[u]);
            if (entry && live_in_covers(isa, live_in, u))
                VEC_PUSH(arena, &holders->live_out, entry - 1);
        }
    }
}

const Holders *holders_find(Arena *arena, Scope *scope, const Dag *dag) {
    Holders *holders = ARENA_NEW(arena, Holders, 1);
    uint32_t *first = ARENA_NEW(arena, uint32_t, dag->node_count + 2);
    if (arena->failed)
        return NULL;
    holders->first = first;
    VEC_RESERVE(arena, &holders->touches, 4 * (dag->node_count + 1));
    VEC_RESERVE(arena, &holders->names, 2 * (dag->node_count + 1));
    for (NodeId n = 0; n <= dag->node_count; n++) {
        if (dag->nodes[n].instr)
            add_touches(arena, scope, holders, dag->nodes[n].instr);
        first[n + 1] = holders->touches.count;
    }
    const Instr *boundary = region_boundary(dag->region);
    const Block *block = dag->region->block;
    if (!boundary || !(boundary->flags & (IS_CALL | ENDS_FLOW)))
        for (uint32_t s = 0; s < block->successor_count; s++)
            add_live_ins(arena, scope, holders, &scope->function->blocks[block->successors[s]]);

    for (uint32_t h = 0; h < holders->names.count; h++)
        *entry_of(scope, holders->names.items[h]) = 0;
    return arena->failed ? NULL : holders;
}
