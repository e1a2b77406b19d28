#include "program/ir/origin.h"

#include "program/ir/type.h"

static IrValue *pointer_operand(IrBody *body, const IrValue *value, uint32_t index) {
    IrValue *operand = ir_operand(body, value, index);
    return operand->shape.is_pointer && !operand->shape.is_vector ? operand : NULL;
}

static IrValue *returned_argument(IrBody *body, const IrValue *call) {
    for (uint32_t i = 0; i < call->operand_count; i++)
        if (call->call->arguments.items[i].is_returned)
            return pointer_operand(body, call, i);
    return NULL;
}

IrValue *ir_source(IrBody *body, const IrValue *pointer) {
    switch (pointer->op) {
    case OP_GEP:
    case OP_CAST:
        return pointer->flags & IR_HAS_VECTOR ? NULL : pointer_operand(body, pointer, 0);
    case OP_ALIAS:
        return pointer->flags & IR_INTERPOSABLE ? NULL : pointer_operand(body, pointer, 0);
    case OP_PHI:
        return pointer->operand_count == 1 ? pointer_operand(body, pointer, 0) : NULL;
    case OP_CALL:
        return pointer->flags & IR_FORWARDS ? pointer_operand(body, pointer, 0)
                                            : returned_argument(body, pointer);
    default:
        return NULL;
    }
}

IrValue *ir_origin(IrBody *body, IrValue *pointer) {
    if (pointer->origin)
        return pointer->origin;
    IrValue *origin = pointer, *source = NULL;
    for (unsigned links = 0; links < MAX_LINKS && (source = ir_source(body, origin)); links++)
        origin = source;
    return pointer->origin = origin;
}

static bool has_only_zero_indices(const IrValue *gep) {
    for (uint32_t i = 1; i < gep->operand_count; i++)
        if (gep->operands[i]->op != OP_INTEGER || gep->operands[i]->number != 0)
            return false;
    return true;
}

static IrValue *source_at_same_address(IrBody *body, const IrValue *pointer) {
    if (pointer->op == OP_ALIAS || (pointer->op == OP_GEP && !has_only_zero_indices(pointer)) ||
        (pointer->flags & (IR_FORWARDS | IR_SAME_ADDRESS)) == IR_FORWARDS)
        return NULL;
    return ir_source(body, pointer);
}

IrValue *ir_strip_casts(IrBody *body, IrValue *pointer) {
    if (pointer->stripped)
        return pointer->stripped;
    IrValue *end = pointer, *source = NULL;
    while (!end->stripped && (source = source_at_same_address(body, end)) && ir_step(body))
        end = source;
    if (!end->stripped)
        end->stripped = end;
    /* Every value on the way gets the answer, so a long chain is walked only once. */
    for (IrValue *at = pointer; at && !at->stripped; at = source_at_same_address(body, at))
        at->stripped = end->stripped;
    return end->stripped;
}

/* `size` times the value, or UINT64_MAX unless that is a constant of at most 63 bits. */
static uint64_t times(uint64_t size, const IrValue *count) {
    uint64_t product = 0;
    bool is_known = size != UINT64_MAX && count->op == OP_INTEGER &&
                    multiply_u64(size, count->number, &product) && product <= INT64_MAX;
    return is_known ? product : UINT64_MAX;
}

/* `allocsize(0, 1)` says that a call, like calloc, allocates the product of those arguments. */
static uint64_t allocated_size(IrBody *body, const IrValue *call) {
    Str positions = {0};
    if (!ir_find_attribute(body->module, call->call->attributes, "allocsize", &positions) &&
        !ir_find_attribute(body->module, call->call->callee_attributes, "allocsize", &positions))
        return UINT64_MAX;
    IrLexer lexer = ir_lex(positions);
    uint64_t size = 1, position = 0;
    do {
        if (!ir_accept_number(&lexer, &position) || position >= call->operand_count)
            return UINT64_MAX;
        size = times(size, call->operands[position]);
    } while (ir_accept(&lexer, ','));
    return size;
}

static const IrExtent unknown_extent = {UINT64_MAX, UINT64_MAX, 0};

/* Of an alloca, a global variable, or an argument such as `byval(TYPE)`. */
static IrExtent extent_of_type(IrBody *body, const IrValue *origin) {
    IrExtent extent = unknown_extent;
    const IrType *type = ir_type(body, origin->traits->pointee);
    if (!type)
        return extent;
    const uint32_t linkage = IR_EXTERNAL | IR_INTERPOSABLE; /* extern_weak has both */
    bool has_count = origin->operand_count > 0;
    if (!has_count && (origin->flags & linkage) != linkage)
        extent.declared = type->store_size;
    if (!type->is_scalable && !(origin->flags & linkage))
        extent.size = has_count ? times(type->size, origin->operands[0]) : type->size;
    if (extent.size <= INT64_MAX && origin->traits->alignment <= INT64_MAX)
        extent.padded = ir_round_up(extent.size, origin->traits->alignment);
    return extent;
}

const IrExtent *ir_extent(IrBody *body, IrValue *origin) {
    if (origin->extent)
        return origin->extent;
    bool is_typed = origin->op == OP_ALLOCA || origin->op == OP_VARIABLE ||
                    (origin->op == OP_ARGUMENT && origin->traits->pointee.size);
    IrExtent *extent =
        is_typed || origin->op == OP_CALL ? ARENA_NEW(body->arena, IrExtent, 1) : NULL;
    if (!extent)
        return &unknown_extent;
    if (is_typed)
        *extent = extent_of_type(body, origin);
    else
        extent->size = extent->padded = allocated_size(body, origin);
    return origin->extent = extent;
}
