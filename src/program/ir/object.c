#include "program/ir/object.h"

#include "program/ir/type.h"

static IrValue *returned_argument(IrBody *body, const IrValue *call) {
    for (uint32_t i = 0; i < call->operand_count; i++)
        if (call->call->arguments.items[i].is_returned)
            return ir_operand(body, call, i);
    return NULL;
}

IrValue *ir_copied_pointer(IrBody *body, const IrValue *pointer) {
    switch (pointer->op) {
    case OP_CAST:
        return ir_operand(body, pointer, 0)->shape.is_pointer ? ir_operand(body, pointer, 0) : NULL;
    case OP_ALIAS:
        return pointer->flags & IR_INTERPOSABLE ? NULL : ir_operand(body, pointer, 0);
    case OP_PHI:
        return pointer->operand_count == 1 ? ir_operand(body, pointer, 0) : NULL;
    case OP_CALL:
        return pointer->flags & IR_FORWARDS ? ir_operand(body, pointer, 0)
                                            : returned_argument(body, pointer);
    default:
        return NULL;
    }
}

IrValue *ir_origin(IrBody *body, IrValue *pointer) {
    if (pointer->origin)
        return pointer->origin;
    IrValue *origin = pointer;
    for (unsigned step = 0; step < IR_LOOKUP_STEPS; step++) {
        IrValue *source =
            origin->op == OP_GEP ? ir_operand(body, origin, 0) : ir_copied_pointer(body, origin);
        if (!source)
            break;
        origin = source;
    }
    return pointer->origin = origin;
}

static bool has_only_zero_indices(const IrValue *gep) {
    for (uint32_t i = 1; i < gep->operand_count; i++)
        if (gep->operands[i]->op != OP_INTEGER || gep->operands[i]->number != 0)
            return false;
    return true;
}

IrValue *ir_strip_casts(IrBody *body, IrValue *pointer) {
    while (ir_step(body)) {
        IrValue *source = NULL;
        if (pointer->op == OP_GEP)
            source = has_only_zero_indices(pointer) ? ir_operand(body, pointer, 0) : NULL;
        else if (pointer->op != OP_ALIAS &&
                 (pointer->flags & (IR_FORWARDS | IR_SAME_ADDRESS)) != IR_FORWARDS)
            source = ir_copied_pointer(body, pointer);
        if (!source)
            break;
        pointer = source;
    }
    return pointer;
}

bool ir_is_local(const IrValue *origin) {
    const IrTraits *traits = origin->traits;
    return origin->op == OP_ALLOCA || (origin->op == OP_CALL && traits->is_noalias) ||
           (origin->op == OP_ARGUMENT && (traits->is_noalias || traits->is_byval));
}

bool ir_is_identified(const IrValue *origin) {
    return origin->op == OP_VARIABLE || origin->op == OP_FUNCTION || ir_is_local(origin);
}

static uint64_t times_operand(uint64_t size, const IrValue *value, uint64_t index) {
    if (size == IR_UNKNOWN_SIZE || index >= value->operand_count)
        return IR_UNKNOWN_SIZE;
    const IrValue *factor = value->operands[index];
    bool is_known = factor->op == OP_INTEGER &&
                    !__builtin_mul_overflow(size, factor->number, &size) && size <= INT64_MAX;
    return is_known ? size : IR_UNKNOWN_SIZE;
}

/* allocsize(0, 1) says that a call allocates the product of those arguments. */
static uint64_t allocated_size(const IrBody *body, const IrValue *call) {
    Str arguments = {0};
    if (!ir_find_attribute(body->module, call->call->attributes, "allocsize", &arguments) &&
        !ir_find_attribute(body->module, call->call->callee_attributes, "allocsize", &arguments))
        return IR_UNKNOWN_SIZE;
    IrLexer lexer = ir_lex(arguments);
    uint64_t size = 1, index = 0;
    do
        size =
            ir_accept_number(&lexer, &index) ? times_operand(size, call, index) : IR_UNKNOWN_SIZE;
    while (ir_accept(&lexer, ','));
    return size;
}

/* For what is declared with its type: an alloca, a global, a `byval` or `sret` argument. */
static void measure_declared(IrBody *body, const IrValue *pointer, IrObject *object) {
    const IrType *type = ir_type(body, pointer->traits->pointee);
    if (!type)
        return;
    bool is_array = pointer->operand_count > 0;
    bool is_weak = (pointer->flags & IR_EXTERNAL) && (pointer->flags & IR_INTERPOSABLE);
    if (!is_array && !is_weak && pointer->traits->dereferenceable == 0) {
        object->dereferenceable = type->store_size;
        object->may_be_null = false;
    }
    if (!type->is_scalable && !(pointer->flags & (IR_EXTERNAL | IR_INTERPOSABLE)))
        object->size = is_array ? times_operand(type->size, pointer, 0) : type->size;
}

IrObject *ir_object(IrBody *body, IrValue *pointer) {
    if (pointer->object)
        return pointer->object;
    IrObject *object = pointer->object = ARENA_NEW(body->arena, IrObject, 1);
    if (!object)
        return NULL;
    const IrTraits *traits = pointer->traits;
    object->may_be_null = traits->dereferenceable == 0;
    object->dereferenceable =
        object->may_be_null ? traits->dereferenceable_or_null : traits->dereferenceable;
    object->size = IR_UNKNOWN_SIZE;
    if (pointer->op == OP_CALL)
        object->size = allocated_size(body, pointer);
    else if (traits->pointee.size)
        measure_declared(body, pointer, object);
    bool is_padded = pointer->op != OP_CALL && object->size != IR_UNKNOWN_SIZE;
    object->padded_size = is_padded ? ir_round_up(object->size, traits->alignment) : object->size;
    return object;
}

/* The pointer behind `inttoptr (ptrtoint p + offset)`, or NULL. The offset is told from the pointer
 * by its looks: a constant, a product or a phi. */
static IrValue *pointer_behind_integer(IrBody *body, const IrValue *inttoptr) {
    const IrValue *integer = ir_operand(body, inttoptr, 0);
    while (integer->op == OP_ADD && ir_step(body)) {
        IrOp offset = ir_operand(body, integer, 1)->op;
        if (offset != OP_INTEGER && offset != OP_MUL && offset != OP_PHI)
            return NULL;
        integer = ir_operand(body, integer, 0);
    }
    return integer->op == OP_PTRTOINT ? ir_operand(body, integer, 0) : NULL;
}

/* Adds `origin` to the objects, or what it stands for to the stacks; false if it is not known. */
static bool collect(IrBody *body, IrValue *origin, IrValueList *objects) {
    if (origin->op == OP_PHI || origin->op == OP_SELECT) {
        /* An earlier walk may spare this one: long chains nearly always end in one object. */
        const IrValueList *known = origin->objects;
        if (known && known->count <= 1)
            return known->count == 1 &&
                   VEC_PUSH(body->arena, &body->pending, (IrValue *)known->items[0]);
        for (uint32_t i = origin->op == OP_SELECT; i < origin->operand_count; i++)
            if (!VEC_PUSH(body->arena, &body->pending, origin->operands[i]))
                return false;
        return true;
    }
    if (origin->op == OP_INTTOPTR) {
        IrValue *pointer = pointer_behind_integer(body, origin);
        return pointer && VEC_PUSH(body->arena, &body->deferred, pointer);
    }
    return ir_is_identified(origin) && VEC_PUSH(body->arena, objects, origin);
}

/* Depth first, last operand first, and what lies behind integers after all else: LLVM's order. */
static IrValueList find_objects(IrBody *body, IrValue *pointer) {
    IrValueList objects = {0};
    body->pending.count = body->deferred.count = 0;
    for (uint32_t visit = ++body->visit; ir_step(body);) {
        IrValue *origin = ir_origin(body, pointer);
        if (origin->visit != visit && !collect(body, origin, &objects))
            break;
        origin->visit = visit;
        IrValues *stack = body->pending.count ? &body->pending : &body->deferred;
        if (stack->count == 0)
            return objects;
        pointer = ir_parsed(body, stack->items[--stack->count]);
    }
    return (IrValueList){0};
}

IrValueList ir_identified_objects(IrBody *body, IrValue *pointer) {
    /* Pointers with one origin share a list, unless the walk back was cut short. */
    IrValue *origin = ir_origin(body, pointer);
    IrValue *keeper = ir_origin(body, origin) == origin ? origin : pointer;
    if (!keeper->objects) {
        IrValueList objects = find_objects(body, pointer);
        keeper->objects = arena_copy(body->arena, &objects, sizeof objects);
    }
    return keeper->objects ? *keeper->objects : (IrValueList){0};
}
