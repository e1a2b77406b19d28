#include "pressure/values.h"

#include "dag/holders.h"
#include "program/liveness.h"

typedef struct {
    Arena *arena;
    const Dag *dag;
    VEC(Value) values;
    NodeValues *nodes;
    ValueId *current; /* by holder */
} Finder;

static const Weight *class_weight(const Scope *scope, uint32_t virtual) {
    return &scope->machine->isa->classes[scope->function->virtuals[virtual].register_class]
                .pressure;
}

/* Reserved registers put no pressure on the allocator. */
static bool counts(const Scope *scope, const Operand *operand) {
    return reg_is_virtual(operand->reg) ||
           (scope->machine->isa->registers[operand->reg].allocatable &&
            !bits_has(scope->reserved, operand->reg));
}

/* Returns NULL if memory ran out. */
static Value *new_value(Finder *finder, uint32_t holder, NodeId def) {
    const Scope *scope = finder->dag->scope;
    const Isa *isa = scope->machine->isa;
    uint32_t name = finder->dag->holders->names.items[holder];
    const Weight *weight =
        reg_is_virtual(name) ? class_weight(scope, virtual_index(name)) : &isa->units[name];
    Value value = {.holder = holder,
                   .sets = isa_ids(isa, weight->sets),
                   .set_count = (uint16_t)weight->sets.count,
                   .weight = weight->weight,
                   .def = def,
                   .is_virtual = reg_is_virtual(name),
                   .is_dead = def != NO_NODE};
    if (!VEC_PUSH(finder->arena, &finder->values, value))
        return NULL;
    finder->current[holder] = finder->values.count - 1;
    return &finder->values.items[finder->values.count - 1];
}

static Value *current_value(const Finder *finder, uint32_t holder) {
    ValueId id = finder->current[holder];
    return id == NO_VALUE ? NULL : &finder->values.items[id];
}

static void note_read(Finder *finder, NodeId node, uint32_t holder) {
    Value *value = current_value(finder, holder);
    if (!value && !(value = new_value(finder, holder, NO_NODE)))
        return;
    if (value->escapes ||
        (value->readers.count && value->readers.items[value->readers.count - 1] == node))
        return; /* a second operand of this instruction */
    value->is_dead = false;
    if (node == finder->dag->node_count)
        value->escapes = true;
    else
        VEC_PUSH(finder->arena, &value->readers, node);
    VEC_PUSH(finder->arena, &finder->nodes[node].reads, finder->current[holder]);
}

static void note_def(Finder *finder, NodeId node, uint32_t holder, const Operand *operand) {
    Value *value = current_value(finder, holder);
    if (!value || value->def != node) {
        if (!(value = new_value(finder, holder, node)))
            return;
        VEC_PUSH(finder->arena, &finder->nodes[node].defs, finder->current[holder]);
    }
    if (!value->is_virtual && !(operand->flags & OPERAND_DEAD))
        value->is_dead = false;
}

static void note_operands(Finder *finder, NodeId node, bool defs) {
    const Holders *holders = finder->dag->holders;
    for (uint32_t t = holders->first[node]; t < holders->first[node + 1]; t++) {
        Touch touch = holders->touches.items[t];
        const Operand *operand = &finder->dag->nodes[node].instr->operands[touch.operand];
        if (!(defs ? operand_is_def(operand) : operand_reads(operand)) ||
            !counts(finder->dag->scope, operand))
            continue;
        if (defs)
            note_def(finder, node, touch.holder, operand);
        else
            note_read(finder, node, touch.holder);
    }
}

static void note_survivor(const Dag *dag, Value *value) {
    const Scope *scope = dag->scope;
    const Region *region = dag->region;
    uint32_t name = dag->holders->names.items[value->holder];
    uint32_t after = region->end + (region_boundary(region) != NULL);
    if (value->is_virtual)
        value->outlives_boundary = liveness_of_virtual(scope->liveness, name, region->block, after);
    else if (!value->is_dead)
        value->outlives_boundary =
            liveness_of_unit(scope->machine->isa, scope->function, name, region->block, after);
    value->escapes |= value->outlives_boundary;
    value->is_dead &= !value->outlives_boundary;
}

const RegionValues *values_find(Arena *arena, const Dag *dag) {
    uint32_t holder_count = dag->holders->names.count;
    RegionValues *found = ARENA_NEW(arena, RegionValues, 1);
    Finder finder = {.arena = arena,
                     .dag = dag,
                     .nodes = ARENA_NEW(arena, NodeValues, dag->node_count + 1),
                     .current = arena_take(arena, holder_count, sizeof(ValueId))};
    finder.values.capacity = holder_count + 1;
    finder.values.items = arena_take(arena, finder.values.capacity, sizeof(Value));
    if (arena->failed)
        return NULL;
    for (uint32_t h = 0; h < holder_count; h++)
        finder.current[h] = NO_VALUE;
    for (NodeId node = 0; node <= dag->node_count; node++) {
        note_operands(&finder, node, false);
        found->value_count = finder.values.count;
        note_operands(&finder, node, true);
    }
    for (uint32_t h = 0; h < holder_count; h++)
        if (current_value(&finder, h))
            note_survivor(dag, current_value(&finder, h));
    found->dag = dag;
    found->values = finder.values.items;
    found->nodes = finder.nodes;
    found->holder_count = holder_count;
    found->set_count = dag->model->isa->pressure_set_count;
    found->limits = dag->scope->pressure_limits;
    return arena->failed ? NULL : found;
}

static void add_bystander(const Scope *scope, Reg reg, uint32_t *weights) {
    const Weight *weight = class_weight(scope, virtual_index(reg));
    for (uint32_t i = 0; i < weight->sets.count; i++)
        weights[isa_ids(scope->machine->isa, weight->sets)[i]] += weight->weight;
}

/* Whether the register's first mention since `first` is at instruction `at`, or with `at` the end
 * of the block, whether it has none. */
static bool is_untouched(const Scope *scope, Reg reg, uint32_t first, uint32_t at) {
    return liveness_mentions(scope->liveness, reg, first, at).count == 0;
}

static bool is_first_read_of(const Instr *instr, uint32_t index) {
    const Operand *operand = &instr->operands[index];
    if (!operand_reads(operand) || !reg_is_virtual(operand->reg) || (instr->flags & IS_DEBUG))
        return false;
    while (index-- > 0)
        if (operand_reads(&instr->operands[index]) && instr->operands[index].reg == operand->reg)
            return false;
    return true;
}

/* A bystander is next mentioned by a read later in the block, or is live out of the block. */
const uint32_t *values_bystanders(Arena *arena, const RegionValues *values) {
    const Scope *scope = values->dag->scope;
    const Region *region = values->dag->region;
    const Block *block = region->block;
    uint32_t *weights = ARENA_NEW(arena, uint32_t, values->set_count);
    if (!weights || !scope->function->virtual_count)
        return weights;
    for (uint32_t at = region->end + 1; at < block->end; at++) {
        const Instr *instr = &scope->function->instrs[at];
        for (uint32_t o = 0; o < instr->operand_count; o++)
            if (is_first_read_of(instr, o) &&
                is_untouched(scope, instr->operands[o].reg, region->first, at))
                add_bystander(scope, instr->operands[o].reg, weights);
    }
    const IndexList *live_out = &scope->liveness->live_out[block - scope->function->blocks];
    for (uint32_t i = 0; i < live_out->count; i++)
        if (is_untouched(scope, live_out->items[i] | VIRTUAL_BIT, region->first, block->end))
            add_bystander(scope, live_out->items[i] | VIRTUAL_BIT, weights);
    return weights;
}

static void add_weight(const Value *value, uint32_t *pressure, uint32_t *peaks) {
    for (uint32_t i = 0; i < value->set_count; i++) {
        uint16_t set = value->sets[i];
        pressure[set] += value->weight;
        peaks[set] = max_u32(peaks[set], pressure[set]);
    }
}

static void drop_weight(const Value *value, uint32_t *pressure) {
    for (uint32_t i = 0; i < value->set_count; i++)
        pressure[value->sets[i]] -= value->weight;
}

const uint32_t *values_peaks(Arena *arena, const RegionValues *values, const uint32_t *base,
                             const NodeId *order) {
    uint32_t *pressure = ARENA_NEW(arena, uint32_t, values->set_count);
    uint32_t *peaks = ARENA_NEW(arena, uint32_t, values->set_count);
    uint32_t *reads_done = ARENA_NEW(arena, uint32_t, values->value_count);
    if (arena->failed)
        return NULL;
    for (uint32_t set = 0; base && set < values->set_count; set++)
        pressure[set] = peaks[set] = base[set];
    const Value *all = values->values;
    for (ValueId v = 0; v < values->value_count; v++)
        if (all[v].def == NO_NODE)
            add_weight(&all[v], pressure, peaks);

    for (uint32_t i = 0; i < values->dag->node_count; i++) {
        const NodeValues *node = &values->nodes[order ? order[i] : i];
        for (uint32_t r = 0; r < node->reads.count; r++) {
            ValueId v = node->reads.items[r];
            if (++reads_done[v] == all[v].readers.count && !all[v].escapes)
                drop_weight(&all[v], pressure);
        }
        for (uint32_t d = 0; d < node->defs.count; d++)
            add_weight(&all[node->defs.items[d]], pressure, peaks);
        for (uint32_t d = 0; d < node->defs.count; d++)
            if (!all[node->defs.items[d]].readers.count && !all[node->defs.items[d]].escapes)
                drop_weight(&all[node->defs.items[d]], pressure);
    }
    return peaks;
}
