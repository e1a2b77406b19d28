#include "program/ir/address.h"

#include "program/ir/flow.h"
#include "program/ir/integer.h"
#include "program/ir/object.h"
#include "program/ir/type.h"

enum {
    NO_WRAP = IR_NSW | IR_NUW
};

static uint64_t extend(IrExtended how, uint64_t number) {
    unsigned width = how.value->shape.width;
    return (uint64_t)as_signed(number, width) & low_bits(width + how.sign_bits);
}

/* (x + y) * z may fit where x * z does not, so a signed product keeps its flag only without y. */
static IrLinear times(IrLinear linear, uint64_t factor, uint32_t flags) {
    if (factor != 1)
        linear.flags &= linear.offset ? flags & IR_NUW : flags;
    linear.scale *= factor;
    linear.offset *= factor;
    return linear;
}

static IrLinear linear_form(IrBody *body, IrExtended of, unsigned depth);

static IrLinear unsplit(IrExtended of) {
    return (IrLinear){of, 1, 0, NO_WRAP};
}

/* x OP constant. An extension can move inside only if OP does not wrap in its sense. */
static IrLinear linear_arithmetic(IrBody *body, IrExtended of, unsigned depth) {
    const IrValue *value = of.value;
    IrOp op = value->flags & IR_DISJOINT ? OP_ADD : value->op;
    uint32_t flags = value->flags & IR_DISJOINT ? NO_WRAP : value->flags & NO_WRAP;
    uint64_t constant = extend(of, value->operands[1]->number);
    IrExtended inner = of;
    inner.value = ir_operand(body, value, 0);
    inner.is_non_negative &= op == OP_SHL && (flags & IR_NSW);
    if ((of.zero_bits && !(flags & IR_NUW)) || (of.sign_bits && !(flags & IR_NSW)) ||
        inner.value->shape.width != value->shape.width ||
        (op != OP_ADD && op != OP_SUB && op != OP_MUL && (op != OP_SHL || constant >= 64)))
        return unsplit(of);
    IrLinear linear = linear_form(body, inner, depth + 1);
    if (op == OP_MUL)
        return times(linear, constant, flags);
    if (op == OP_SHL) {
        linear.scale <<= constant;
        linear.offset <<= constant;
    } else {
        linear.offset += op == OP_ADD ? constant : -constant;
    }
    linear.flags &= op == OP_SUB ? flags & IR_NSW : flags;
    return linear;
}

static IrLinear linear_extension(IrBody *body, IrExtended of, unsigned depth) {
    IrExtended inner = of;
    inner.value = ir_operand(body, of.value, 0);
    unsigned narrow = inner.value->shape.width, wide = of.value->shape.width;
    if (narrow == 0 || narrow >= wide)
        return unsplit(of);
    inner.sign_bits = (uint8_t)(of.sign_bits + wide - narrow);
    if (of.value->op == OP_ZEXT) /* the sign is 0 now, whatever extends it next */
        inner = (IrExtended){inner.value, 0, (uint8_t)(of.zero_bits + inner.sign_bits),
                             (of.value->flags & IR_NNEG) != 0};
    return linear_form(body, inner, depth + 1);
}

static IrLinear linear_form(IrBody *body, IrExtended of, unsigned depth) {
    const IrValue *value = of.value;
    if (depth == IR_MAX_DEPTH)
        return unsplit(of);
    if (value->op == OP_INTEGER)
        return (IrLinear){of, 0, extend(of, value->number), NO_WRAP};
    if (value->block == NO_BLOCK)
        return unsplit(of);
    if (ir_is_arithmetic(value) && value->operands[1]->op == OP_INTEGER)
        return linear_arithmetic(body, of, depth);
    if (value->op == OP_ZEXT || value->op == OP_SEXT)
        return linear_extension(body, of, depth);
    return unsplit(of);
}

IrLinear ir_linear(IrBody *body, IrValue *integer) {
    return linear_form(body, (IrExtended){.value = integer}, 0);
}

bool ir_extended_alike(IrExtended a, IrExtended b) {
    if (a.value->shape.width != b.value->shape.width ||
        a.sign_bits + a.zero_bits != b.sign_bits + b.zero_bits)
        return false;
    return a.sign_bits == b.sign_bits || a.is_non_negative || b.is_non_negative;
}

bool ir_are_equal(IrBody *body, const IrValue *a, const IrValue *b, bool across_iterations) {
    return ir_same(a, b) && !(across_iterations && ir_may_repeat(body, a));
}

/* The term of `sum` in this variable, or NULL. */
static IrTerm *find_term(IrBody *body, const IrAddress *sum, IrExtended variable,
                         bool across_iterations) {
    for (uint32_t i = 0; i < sum->term_count; i++) {
        IrExtended other = sum->terms[i].variable;
        if ((ir_are_equal(body, other.value, variable.value, across_iterations) ||
             (other.value->op == OP_VSCALE && variable.value->op == OP_VSCALE)) &&
            ir_extended_alike(other, variable))
            return &sum->terms[i];
    }
    return NULL;
}

static void remove_term(IrAddress *sum, IrTerm *term) {
    size_t later = (size_t)(&sum->terms[--sum->term_count] - term);
    memmove(term, term + 1, later * sizeof *term);
}

static void add_index(IrBody *body, IrAddress *sum, const IrValue *gep, IrValue *index,
                      uint64_t stride, uint32_t place) {
    uint32_t flags = gep->flags & NO_WRAP;
    IrExtended extended = {index, (uint8_t)(64 - index->shape.width), 0, flags == NO_WRAP};
    IrLinear linear = times(linear_form(body, extended, 0), stride, flags);
    sum->offset += linear.offset;
    sum->flags &= linear.flags | IR_INBOUNDS;
    IrTerm term = {linear.variable, linear.scale, place, (linear.flags & IR_NSW) != 0, false};
    IrTerm *earlier = find_term(body, sum, term.variable, false);
    if (earlier) {
        term.scale += earlier->scale;
        term.cannot_wrap = false;
        remove_term(sum, earlier);
    }
    if (term.scale != 0)
        sum->terms[sum->term_count++] = term;
}

/* The first index steps over whole objects; each later one picks a member of the one before. */
static bool add_gep(IrBody *body, IrAddress *sum, const IrValue *gep, uint32_t place) {
    const IrType whole = {.element = ir_type(body, gep->text)}, *type = &whole;
    sum->flags &= gep->flags;
    for (uint32_t i = 1; i < gep->operand_count; i++) {
        IrValue *index = ir_operand(body, gep, i);
        bool is_constant = index->op == OP_INTEGER;
        if (is_constant && index->number < type->fields.count && !type->is_scalable) {
            sum->offset += type->fields.items[index->number].offset;
            type = type->fields.items[index->number].type;
            continue;
        }
        type = type->element;
        if (!type || index->shape.width == 0 || sum->term_count == IR_MAX_TERMS ||
            (type->is_scalable && !(is_constant && index->number == 0)))
            return false;
        if (is_constant)
            sum->offset += type->size * (uint64_t)as_signed(index->number, index->shape.width);
        else
            add_index(body, sum, gep, index, type->size, place);
    }
    return true;
}

/* Sums at most `steps` links of the chain. Returns how many, if the next GEP cannot be summed. */
static unsigned sum_chain(IrBody *body, IrValue *pointer, unsigned steps, IrAddress *sum) {
    *sum = (IrAddress){.base = pointer, .flags = IR_INBOUNDS | IR_NUW, .terms = sum->terms};
    uint32_t place = pointer->block == NO_BLOCK ? IR_NOWHERE : pointer->line;
    for (unsigned step = 0; step < steps; step++) {
        bool is_gep = sum->base->op == OP_GEP;
        IrValue *source =
            is_gep ? ir_operand(body, sum->base, 0) : ir_copied_pointer(body, sum->base);
        if (!source || source->shape.is_foreign || body->module->has_narrow_pointers)
            break;
        if (is_gep && !add_gep(body, sum, sum->base, place))
            return step;
        sum->base = source;
    }
    return steps;
}

IrAddress ir_address(IrBody *body, IrValue *pointer) {
    if (pointer->address)
        return *pointer->address;
    IrTerm terms[IR_MAX_TERMS];
    IrAddress sum = {.terms = terms};
    unsigned steps = sum_chain(body, pointer, IR_LOOKUP_STEPS, &sum);
    if (steps < IR_LOOKUP_STEPS) { /* start again, to leave no half of a GEP in the sum */
        uint32_t flags = sum.flags;
        sum_chain(body, pointer, steps, &sum);
        sum.flags = flags;
    }
    sum.terms = arena_copy(body->arena, terms, sum.term_count * sizeof *terms);
    if (!sum.terms)
        return (IrAddress){.base = pointer};
    pointer->address = arena_copy(body->arena, &sum, sizeof sum);
    return sum; /* NOLINT(clang-analyzer-core.StackAddressEscape): `terms` was copied above */
}

IrAddress ir_subtract(IrBody *body, IrAddress a, IrAddress b, bool across_iterations,
                      IrTerm *terms) {
    IrAddress difference = {a.base, a.offset - b.offset, a.flags, a.term_count, terms};
    bool borrows = a.offset < b.offset;
    for (uint32_t i = 0; i < a.term_count; i++)
        terms[i] = a.terms[i];
    for (uint32_t i = 0; i < b.term_count; i++) {
        IrTerm taken = b.terms[i];
        IrTerm *term = find_term(body, &difference, taken.variable, across_iterations);
        if (!term) {
            taken.is_subtracted = borrows = true;
            terms[difference.term_count++] = taken;
            continue;
        }
        uint64_t scale = term->is_subtracted ? -term->scale : term->scale;
        borrows |= scale < taken.scale;
        *term = (IrTerm){term->variable, scale - taken.scale, term->place, false, false};
        if (term->scale == 0)
            remove_term(&difference, term);
    }
    if (borrows)
        difference.flags &= ~(uint32_t)IR_NUW;
    return difference;
}
