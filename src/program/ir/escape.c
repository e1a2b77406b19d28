/* program/ir/escape.c: whether the address of a local object gets out of sight.
 *
 *     %a = alloca i32
 *     store i32 0, ptr %a        harmless
 *     store ptr %a, ptr %p       %a escapes: from now on, any loaded pointer may be %a
 *
 * We look at each use of the object and of the pointers derived from it, wherever in the function
 * it is. A use that we do not understand is an escape. The rules are LLVM's CaptureTracking. */
#include "program/ir/origin.h"

enum {
    MAX_USES = 100 /* LLVM assumes an escape if there are more */
};

typedef enum {
    USE_HARMLESS,
    USE_DERIVES, /* the user's result may point into the object too */
    USE_ESCAPES,
} Use;

/* Whether the call's result may be made from this argument, other than by an escape. */
static bool hands_back(const IrValue *call, uint32_t index) {
    const IrTraits *argument = &call->call->arguments.items[index];
    return argument->is_returned || (argument->not_kept & ~argument->not_returned) ||
           (index == 0 && (call->flags & IR_FORWARDS));
}

static bool may_keep(const IrValue *call, uint32_t index) {
    const IrTraits *argument = &call->call->arguments.items[index];
    if (index == 0 && (call->flags & (IR_FORWARDS | IR_MASKS)) == IR_FORWARDS)
        return false;
    return !argument->is_byval && (argument->not_kept & CAPTURES_PROVENANCE) != CAPTURES_PROVENANCE;
}

static Use use_in_call(const IrValue *call, const IrValue *pointer) {
    if (str_find(call->call->attributes, "[")) /* an operand bundle */
        return USE_ESCAPES;
    bool is_argument = false, derives = false;
    for (uint32_t i = 0; i < call->operand_count; i++) {
        if (call->operands[i] != pointer)
            continue;
        if (may_keep(call, i))
            return USE_ESCAPES;
        is_argument = true;
        derives |= hands_back(call, i);
    }
    return !is_argument ? USE_ESCAPES : derives ? USE_DERIVES : USE_HARMLESS;
}

/* An instruction that writes to memory may use the pointer as its address, but not as its data. */
static Use use_in_write(const IrValue *write, uint32_t address, const IrValue *pointer) {
    for (uint32_t i = 0; i < write->operand_count; i++)
        if (i != address && write->operands[i] == pointer)
            return USE_ESCAPES;
    return address < write->operand_count ? USE_HARMLESS : USE_ESCAPES;
}

static Use classify_use(const IrValue *user, const IrValue *pointer) {
    if (user->flags & IR_VOLATILE) /* a device may see the address */
        return USE_ESCAPES;
    switch (user->op) {
    case OP_LOAD:
    case OP_VA_ARG:
    case OP_COMPARE:
    case OP_RETURN:
        return USE_HARMLESS;
    case OP_STORE:
        return use_in_write(user, 1, pointer);
    case OP_ATOMIC:
        return use_in_write(user, 0, pointer);
    case OP_GEP:
        return user->flags & IR_HAS_VECTOR ? USE_ESCAPES : USE_DERIVES;
    case OP_CAST:
    case OP_PHI:
    case OP_SELECT:
        return USE_DERIVES;
    case OP_CALL:
        return use_in_call(user, pointer);
    default:
        return USE_ESCAPES;
    }
}

static bool find_escape(IrBody *body, IrValue *local) {
    IrValue *derived[1 + MAX_USES];
    uint32_t count = 0, uses = 0;
    derived[count++] = local;
    local->visit = ++body->visit;
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t at = ir_first_use(body, derived[i]); at;) {
            IrValue *user = ir_next_user(body, &at);
            if (user->op == OP_DEBUG)
                continue;
            Use use = classify_use(user, derived[i]);
            if (use == USE_ESCAPES || ++uses > MAX_USES)
                return true;
            if (use == USE_DERIVES && user->visit != body->visit) {
                user->visit = body->visit;
                derived[count++] = user;
            }
        }
    return false;
}

bool ir_escapes(IrBody *body, IrValue *local) {
    if (!local->has_escape_answer)
        local->escapes = find_escape(body, local);
    local->has_escape_answer = true;
    return local->escapes;
}

bool ir_is_escape_source(const IrValue *origin) {
    if (origin->op != OP_CALL)
        return origin->op == OP_LOAD || origin->op == OP_INTTOPTR ||
               origin->op == OP_EXTRACT_VALUE || origin->op == OP_EXTRACT_ELEMENT;
    for (uint32_t i = 0; i < origin->operand_count; i++)
        if (hands_back(origin, i))
            return false;
    return true;
}
