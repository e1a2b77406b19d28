#include "machine/target/access.h"

#include "program/ir/tags.h"

enum {
    MOST_PAIRS_COMPARED = 16
};

static bool is_constant(const Frame *frame, const Access *access) {
    if (access->place == PLACE_STACK_OBJECT) /* a tail call overwrites the incoming arguments */
        return frame_object(frame, access->index)->is_immutable && !frame->has_tail_call;
    return access->place == PLACE_GOT || access->place == PLACE_CONSTANT_POOL ||
           access->place == PLACE_JUMP_TABLE;
}

bool access_is_invariant(const Function *function, const Instr *instr) {
    const uint16_t always_readable = ACCESS_INVARIANT | ACCESS_DEREFERENCEABLE;
    for (uint32_t i = 0; i < instr->access_count; i++) {
        const Access *access = &instr->accesses[i];
        if (access->flags & (ACCESS_STORES | ACCESS_VOLATILE | ACCESS_ORDERED))
            return false;
        if ((access->flags & always_readable) != always_readable &&
            !is_constant(&function->frame, access))
            return false;
    }
    return (instr->flags & IS_LOAD) && instr->access_count;
}

static bool is_private(const Frame *frame, const Access *access) {
    if (access->place == PLACE_STACK_OBJECT)
        return frame_object(frame, access->index)->is_spill_slot;
    return access->place == PLACE_CALL_ENTRY || is_constant(frame, access);
}

/* Appends the objects that the access may touch; false if they are not known. */
static bool add_objects(Arena *arena, const Scope *scope, const Access *access,
                        const IrValue *pointer, ObjectList *objects) {
    const Frame *frame = &scope->function->frame;
    if (access->flags & (ACCESS_VOLATILE | ACCESS_ATOMIC))
        return false;
    if (pointer) {
        IrValueList found = alias_objects(scope->alias, pointer);
        for (uint32_t i = 0; i < found.count; i++)
            VEC_PUSH(arena, objects, (Object){.place = PLACE_IR_VALUE, .value = found.items[i]});
        return found.count > 0;
    }
    if (access->place == PLACE_UNKNOWN || access->place == PLACE_IR_VALUE ||
        access->place == PLACE_ROOT || frame->has_tail_call)
        return false;
    Object object = {.place = access->place, .is_private = is_private(frame, access)};
    if (access->place == PLACE_STACK_OBJECT) {
        const StackObject *slot = frame_object(frame, access->index);
        if (access->index < 0 ? slot->is_aliased : !slot->is_spill_slot)
            return false;
        object.index = access->index;
    }
    return VEC_PUSH(arena, objects, object);
}

bool footprint_of(Arena *arena, const Scope *scope, const Instr *instr, Footprint *footprint) {
    *footprint = (Footprint){.instr = instr,
                             .pointers = ARENA_NEW(arena, const IrValue *, instr->access_count)};
    if (!footprint->pointers)
        return false;
    /* In assembly only the reader's memory operands count, which err on the safe side. */
    if (!scope->target->address || (instr->flags & IS_ASSEMBLY) ||
        !scope->target->address(scope->machine->isa, instr, &footprint->address))
        footprint->address.base = NULL;

    bool known = true;
    for (uint32_t i = 0; i < instr->access_count; i++) {
        const Access *access = &instr->accesses[i];
        if (access->place == PLACE_IR_VALUE && scope->alias)
            footprint->pointers[i] = alias_value(scope->alias, access->name);
        known =
            known && add_objects(arena, scope, access, footprint->pointers[i], &footprint->objects);
    }
    if (!known)
        footprint->objects.count = 0;
    return !arena->failed;
}

/* Whether [a, a + a_size) and [b, b + b_size) have no byte in common. */
static bool ranges_are_disjoint(int64_t a, uint64_t a_size, int64_t b, uint64_t b_size) {
    uint64_t gap = a < b ? (uint64_t)b - (uint64_t)a : (uint64_t)a - (uint64_t)b;
    uint64_t lower_size = a <= b ? a_size : b_size;
    return lower_size != UNKNOWN_SIZE && lower_size <= gap;
}

bool addresses_are_disjoint(const Address *a, const Address *b) {
    return a->base && b->base && same_base(a, b) && a->scalable == b->scalable &&
           ranges_are_disjoint(a->offset, a->width, b->offset, b->width);
}

static bool same_start(const Access *a, const Access *b) {
    if (a->place != b->place || a->place == PLACE_UNKNOWN)
        return false;
    if (a->place == PLACE_IR_VALUE || a->place == PLACE_CALL_ENTRY)
        return str_equal(a->name, b->name);
    return a->index == b->index;
}

bool accesses_are_spelt_alike(const Access *a, const Access *b) {
    return same_start(a, b) && a->offset == b->offset;
}

/* Alias analysis knows nothing of offsets, so each access is stretched back to the lower one. */
static IrLocation stretch(const Access *access, const IrValue *pointer, int64_t lowest) {
    IrLocation location = {pointer, access->size, access->flags & ACCESS_SCALABLE};
    uint64_t extra = (uint64_t)access->offset - (uint64_t)lowest;
    if (!location.scalable && !add_u64(access->size, extra, &location.size))
        location.size = UNKNOWN_SIZE;
    return location;
}

static bool uses_alias_analysis(const Scope *scope) {
    if (scope->options.alias_analysis == ALIAS_BY_TARGET)
        return scope->target->uses_alias_analysis;
    return scope->options.alias_analysis == ALIAS_ON;
}

static bool promised_apart(const DagOptions *options, const AliasTags *a, const AliasTags *b) {
    return a && b &&
           ((options->tbaa && tags_differ_in_type(a, b)) ||
            (options->scoped_noalias && tags_differ_in_scope(a, b)));
}

static bool accesses_may_overlap(const Scope *scope, const Access *a, const IrValue *a_pointer,
                                 const Access *b, const IrValue *b_pointer) {
    const Frame *frame = &scope->function->frame;
    if ((b->place == PLACE_IR_VALUE && a->place != PLACE_IR_VALUE && is_private(frame, a)) ||
        (a->place == PLACE_IR_VALUE && b->place != PLACE_IR_VALUE && is_private(frame, b)))
        return false;
    if (same_start(a, b) && !((a->flags | b->flags) & ACCESS_SCALABLE))
        return a->size == UNKNOWN_SIZE || b->size == UNKNOWN_SIZE ||
               !ranges_are_disjoint(a->offset, a->size, b->offset, b->size);
    if (a->place == PLACE_ROOT && b->place == PLACE_ROOT)
        return !(scope->options.restricted & accesses_told_apart_by(a, b));
    if (!a_pointer || !b_pointer || !uses_alias_analysis(scope))
        return true;
    if (((a->flags & ACCESS_SCALABLE) && a->offset > 0) ||
        ((b->flags & ACCESS_SCALABLE) && b->offset > 0))
        return true;
    int64_t lowest = a->offset < b->offset ? a->offset : b->offset;
    Overlap overlap =
        alias_overlap(scope->alias, stretch(a, a_pointer, lowest), stretch(b, b_pointer, lowest));
    /* What the pointers prove comes before what the metadata promises, as in LLVM. So a program
     * that stores a float and reads the same bytes as an int keeps its order. */
    if (overlap != OVERLAP_POSSIBLE)
        return overlap == OVERLAP_CERTAIN;
    return !promised_apart(&scope->options, a->tags, b->tags);
}

/* A store whose memory operand says `load` is a slip of the pen, and still stores. */
static bool only_loads(const Scope *scope, const Instr *instr, uint32_t access) {
    uint32_t declared = scope->machine->isa->opcodes[instr->opcode].flags & (IS_LOAD | IS_STORE);
    return declared != IS_STORE && !(instr->accesses[access].flags & ACCESS_STORES);
}

bool footprints_may_overlap(const Scope *scope, const Footprint *a, const Footprint *b) {
    if (addresses_are_disjoint(&a->address, &b->address))
        return false;
    uint32_t pairs = (uint32_t)a->instr->access_count * b->instr->access_count;
    if (pairs == 0 || pairs > MOST_PAIRS_COMPARED)
        return true;
    for (uint32_t i = 0; i < a->instr->access_count; i++)
        for (uint32_t j = 0; j < b->instr->access_count; j++)
            if (!(only_loads(scope, a->instr, i) && only_loads(scope, b->instr, j)) &&
                accesses_may_overlap(scope, &a->instr->accesses[i], a->pointers[i],
                                     &b->instr->accesses[j], b->pointers[j]))
                return true;
    return false;
}

bool has_total_store_order(const Scope *scope) {
    const char *feature = scope->target->store_order_feature;
    return scope->target->orders_stores_totally ||
           (feature &&
            program_wants(scope->program, feature, machine_has(scope->machine, feature)));
}
