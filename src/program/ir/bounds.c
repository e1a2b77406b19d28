/* program/ir/bounds.c: the range of an integer.
 *
 * It comes from two sides: the last instruction, if that has a constant operand (`urem %x, 10` lies
 * in 0 to 9), and the known bits, which see further but only in powers of two. */
#include "program/ir/integer.h"

typedef struct IrBounds {
    IrRange range;
} IrBounds;

IrRange ir_vscale_bounds(const IrBody *body, unsigned width) {
    IrLexer lexer = ir_lex(ir_attribute(body->function, "vscale_range"));
    uint64_t least = 1;
    uint64_t most = ir_accept_number(&lexer, &least) ? least : 0;
    if (ir_accept(&lexer, ','))
        ir_accept_number(&lexer, &most);
    return range_between(least, most && most <= low_bits(width) ? most : UINT64_MAX, width);
}

/* x OP constant */
static IrRange with_right_constant(const IrValue *value, uint64_t constant) {
    unsigned width = value->shape.width;
    uint64_t all = low_bits(width), least = sign_bit(width), most = least - 1;
    int64_t number = as_signed(constant, width);
    switch (value->op) {
    case OP_ADD:
        if (value->flags & IR_NUW)
            return range_between(constant, all, width);
        if (value->flags & IR_NSW)
            return number < 0 ? range_between(least, most + constant, width)
                              : range_between(least + constant, most, width);
        break;
    case OP_AND:
    case OP_UMIN:
        return range_between(0, constant, width);
    case OP_OR:
    case OP_UMAX:
        return range_between(constant, all, width);
    case OP_SMIN:
        return range_between(least, constant, width);
    case OP_SMAX:
        return range_between(constant, most, width);
    case OP_ASHR:
        if (constant < width)
            return range_between(~(most >> constant), most >> constant, width);
        break;
    case OP_UDIV:
        return range_between(0, constant ? all / constant : all, width);
    case OP_SDIV:
        if (number > 1)
            return range_between(-(least / constant), most / constant, width);
        break;
    case OP_UREM:
        return range_between(0, constant - 1, width);
    case OP_SREM:
        if (number > 0)
            return range_between(1 - constant, constant - 1, width);
        break;
    default:
        break;
    }
    return range_full(width);
}

/* constant OP x */
static IrRange with_left_constant(const IrValue *value, uint64_t constant) {
    unsigned width = value->shape.width;
    bool is_positive = as_signed(constant, width) > 0, has_nuw = value->flags & IR_NUW;
    if (value->op == OP_LSHR || value->op == OP_UDIV || value->op == OP_UREM ||
        (value->op == OP_SUB && has_nuw) || (value->op == OP_ASHR && is_positive))
        return range_between(0, constant, width);
    if (value->op == OP_SHL && constant && has_nuw)
        return range_between(constant, constant << (width - bit_length(constant)), width);
    return range_full(width);
}

static IrRange of_instruction(IrBody *body, const IrValue *value, unsigned depth) {
    unsigned width = value->shape.width;
    if (value->op == OP_INTEGER)
        return range_between(value->number, value->number, width);
    IrRange range = range_full(width);
    if (depth == IR_MAX_DEPTH)
        return range;
    if (value->op == OP_SELECT) {
        range = ir_range_union(of_instruction(body, ir_operand(body, value, 1), depth + 1),
                               of_instruction(body, ir_operand(body, value, 2), depth + 1));
    } else if (value->op == OP_COUNT_BITS) {
        range = range_between(0, width, width);
    } else if (value->op == OP_VSCALE) {
        range = ir_vscale_bounds(body, width);
    } else if (value->op >= OP_ADD && value->operand_count == 2) {
        if (value->operands[1]->op == OP_INTEGER)
            range = with_right_constant(value, value->operands[1]->number);
        else if (value->operands[0]->op == OP_INTEGER)
            range = with_left_constant(value, value->operands[0]->number & low_bits(width));
    }
    range = range_between(range.first, range.last, width);
    const IrRange *promised = &value->traits->range;
    return promised->width == width ? ir_range_intersection(range, *promised) : range;
}

/* The least number has every unknown bit clear, but for the sign. */
static IrRange of_bits(IrBits bits, unsigned width) {
    uint64_t open_sign = sign_bit(width) & ~(bits.zeros | bits.ones);
    return range_between(bits.ones | open_sign, ~bits.zeros & ~open_sign, width);
}

IrRange ir_bounds(IrBody *body, IrValue *value) {
    if (value->bounds)
        return value->bounds->range;
    IrRange from_bits = of_bits(ir_known_bits(body, value, 0), value->shape.width);
    IrBounds bounds = {ir_range_intersection(of_instruction(body, value, 0), from_bits)};
    value->bounds = arena_copy(body->arena, &bounds, sizeof bounds);
    return bounds.range;
}
