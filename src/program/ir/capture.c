/* program/ir/capture.c: whether the address of a local object gets out.
 *
 *     %buffer = alloca [64 x i8]
 *     %p = load ptr, ptr %list        cannot point into %buffer, unless that was stored somewhere
 *
 * Only *provenance*, the right to access the object, counts: comparing a pointer tells something
 * about its address and gives no such right. In LLVM: CaptureTracking and isEscapeSource. */
#include "program/ir/object.h"

enum {
    MOST_USES = 100 /* LLVM takes an object with more to be captured */
};

typedef enum {
    USE_HARMLESS,
    USE_PASSES_ON, /* the user's result may be the pointer, and has uses of its own */
    USE_CAPTURES,
} Use;

static unsigned kept_by_callee(const IrTraits *argument) {
    return argument->is_byval ? 0 : CAPTURES_ALL & ~(unsigned)argument->not_kept;
}

/* What the result captures and the callee does not keep anyway. */
static unsigned only_returned(const IrTraits *argument) {
    return argument->is_byval ? 0 : argument->not_kept & ~(unsigned)argument->not_returned;
}

static bool only_reads(const IrModule *module, Str attributes) {
    Str effects = {0};
    if (!ir_find_attribute(module, attributes, "memory", &effects))
        return false;
    return effects.size && !memmem(effects.text, effects.size, "write", strlen("write"));
}

static bool passes_through(const IrValue *call) {
    return (call->flags & (IR_FORWARDS | IR_MAY_NULLIFY)) == IR_FORWARDS;
}

static Use use_in_call(const IrBody *body, const IrValue *user, const IrValue *pointer) {
    if (passes_through(user))
        return USE_PASSES_ON;
    const IrCall *call = user->call;
    bool is_argument = false, is_kept = false, is_returned = false;
    for (uint32_t i = 0; i < user->operand_count; i++)
        if (user->operands[i] == pointer) {
            is_argument = true;
            is_kept |= (kept_by_callee(&call->arguments.items[i]) & CAPTURES_PROVENANCE) != 0;
            is_returned |= only_returned(&call->arguments.items[i]) != 0;
        }
    /* A callee that writes nothing and returns nothing has nowhere to keep it. */
    if (is_kept && (user->flags & IR_NO_RESULT))
        is_kept = !only_reads(body->module, call->attributes) &&
                  !only_reads(body->module, call->callee_attributes);
    bool has_bundle = memchr(call->attributes.text, '[', call->attributes.size) != NULL;
    return !is_argument || is_kept || has_bundle ? USE_CAPTURES
           : is_returned                         ? USE_PASSES_ON
                                                 : USE_HARMLESS;
}

/* Whether the pointer is only the address, which is operand `index`, and never the data. */
static Use use_as_address(const IrValue *user, const IrValue *pointer, uint32_t index) {
    for (uint32_t i = 0; i < user->operand_count; i++)
        if ((user->operands[i] == pointer) != (i == index))
            return USE_CAPTURES;
    return index < user->operand_count ? USE_HARMLESS : USE_CAPTURES;
}

static Use classify(const IrBody *body, const IrValue *user, const IrValue *pointer) {
    if (user->flags & IR_VOLATILE)
        return USE_CAPTURES;
    switch (user->op) {
    case OP_LOAD:
    case OP_VA_ARG:
    case OP_COMPARE:
    case OP_RETURN:
        return USE_HARMLESS;
    case OP_STORE:
        return use_as_address(user, pointer, 1);
    case OP_ATOMIC:
        return use_as_address(user, pointer, 0);
    case OP_GEP:
        return user->flags & IR_HAS_VECTOR ? USE_CAPTURES : USE_PASSES_ON;
    case OP_CAST:
    case OP_PHI:
    case OP_SELECT:
        return USE_PASSES_ON;
    case OP_CALL:
        return use_in_call(body, user, pointer);
    default:
        return USE_CAPTURES;
    }
}

static bool is_captured(IrBody *body, IrValue *object) {
    IrValue *copies[MOST_USES + 1] = {object};
    uint32_t count = 1, uses = 0, visit = ++body->visit;
    bool met_again = false; /* LLVM tests its limit on meeting a use again, too */
    for (uint32_t next = 0; next < count; next++)
        for (uint32_t at = ir_first_use(body, copies[next]); at;) {
            IrValue *user = ir_next_user(body, &at);
            if (user->op == OP_DEBUG)
                continue;
            Use use = classify(body, user, copies[next]);
            if (use == USE_CAPTURES || ++uses > MOST_USES)
                return true;
            if (use == USE_PASSES_ON && user->visit == visit) {
                met_again = true;
            } else if (use == USE_PASSES_ON) {
                user->visit = visit;
                copies[count++] = user;
            }
        }
    return uses == MOST_USES && met_again;
}

/* Whether a pointer with this origin could equal a local one only by way of a capture. */
static bool comes_from_outside(const IrValue *origin) {
    if (origin->op != OP_CALL)
        return origin->op == OP_LOAD || origin->op == OP_INTTOPTR ||
               origin->op == OP_EXTRACT_VALUE || origin->op == OP_EXTRACT_ELEMENT;
    for (uint32_t i = 0; i < origin->operand_count; i++)
        if (only_returned(&origin->call->arguments.items[i]))
            return false;
    return !passes_through(origin);
}

bool ir_cannot_have_seen(IrBody *body, const IrValue *origin, IrValue *object) {
    IrObject *facts =
        ir_is_local(object) && comes_from_outside(origin) ? ir_object(body, object) : NULL;
    if (facts && !facts->has_capture_answer) {
        facts->is_captured = is_captured(body, object);
        facts->has_capture_answer = true;
    }
    return facts && !facts->is_captured;
}
