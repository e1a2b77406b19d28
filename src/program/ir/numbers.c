#include "program/ir/numbers.h"

/* What `x OP constant` lies in, whatever x is. */
static IrRange range_by_constant(IrOp op, uint64_t constant, unsigned width) {
    uint64_t least_signed = sign_bit(width), most_signed = least_signed - 1;
    bool is_positive = as_signed(constant, width) > 0;
    switch (op) {
    case OP_UREM:
        return range_between(0, constant - 1, width);
    case OP_SREM:
        return is_positive ? range_between(1 - constant, constant - 1, width) : range_full(width);
    case OP_AND:
    case OP_UMIN:
        return range_between(0, constant, width);
    case OP_OR:
    case OP_UMAX:
        return range_between(constant, UINT64_MAX, width);
    case OP_SMIN:
        return range_between(least_signed, constant, width);
    case OP_SMAX:
        return range_between(constant, most_signed, width);
    case OP_ASHR:
        return constant < width
                   ? range_between(~(most_signed >> constant), most_signed >> constant, width)
                   : range_full(width);
    default:
        return range_full(width);
    }
}

/* From the instruction alone, without the bits of its operands. */
static IrRange instruction_range(IrBody *body, const IrValue *value, unsigned width,
                                 unsigned depth) {
    IrRange range = range_full(width);
    if (ir_width(value) != width || depth >= MAX_VALUE_DEPTH)
        return range;
    if (value->op == OP_INTEGER)
        return range_between(value->number, value->number, width);
    if (value->op == OP_SELECT) {
        range =
            ir_range_union(instruction_range(body, ir_operand(body, value, 1), width, depth + 1),
                           instruction_range(body, ir_operand(body, value, 2), width, depth + 1));
    } else if (ir_is_arithmetic(value) || ir_is_min_or_max(value)) {
        const IrValue *right = ir_operand(body, value, 1);
        if (right->op == OP_INTEGER && ir_width(right) == width)
            range = range_by_constant(value->op, right->number, width);
    }
    return ir_range_intersection(range, ir_promised(value));
}

/* The least signed number has its unknown bits clear but for the sign, and the greatest has the
 * opposite. */
static IrRange range_of_bits(KnownBits bits) {
    uint64_t open_sign = sign_bit(bits.width) & ~(bits.zeros | bits.ones);
    return range_between(bits.ones | open_sign, ~bits.zeros & ~open_sign, bits.width);
}

IrRange ir_value_range(IrBody *body, IrValue *value) {
    if (value->range)
        return *value->range;
    unsigned width = ir_width(value);
    IrRange range = ir_range_intersection(instruction_range(body, value, width, 0),
                                          range_of_bits(ir_known_bits(body, value, width, 0)));
    value->range = arena_copy(body->arena, &range, sizeof range);
    return range;
}

/* A counter that starts away from 0 and moves further away without wrapping. */
static bool counts_away_from_zero(IrBody *body, const IrValue *phi) {
    IrRecurrence counter;
    if (!ir_match_recurrence(body, phi, &counter) || counter.update->op != OP_ADD ||
        counter.start->op != OP_INTEGER || counter.start->number == 0)
        return false;
    return (counter.update->flags & IR_NUW) ||
           ((counter.update->flags & IR_NSW) && counter.step->op == OP_INTEGER &&
            !((counter.start->number ^ counter.step->number) & sign_bit(ir_width(phi))));
}

static bool is_nonzero(IrBody *body, const IrValue *value, unsigned depth);
static bool are_unequal(IrBody *body, const IrValue *a, const IrValue *b, unsigned depth);

static bool has_nonzero_operand(IrBody *body, const IrValue *value, uint32_t index,
                                unsigned depth) {
    return is_nonzero(body, ir_operand(body, value, index), depth + 1);
}

/* As for its bits, each operand of a phi is followed only one level down. */
static bool has_only_nonzero_operands(IrBody *body, const IrValue *phi, unsigned depth) {
    depth = max_u32(depth + 1, MAX_VALUE_DEPTH - 1);
    for (uint32_t i = 0; i < phi->operand_count; i++)
        if (!ir_step(body) ||
            (phi->operands[i] != phi && !is_nonzero(body, ir_operand(body, phi, i), depth)))
            return false;
    return true;
}

/* Two numbers that are not negative cannot add up to 2^width. */
static bool sum_cannot_wrap(IrBody *body, const IrValue *sum, unsigned depth) {
    unsigned width = ir_width(sum);
    return (sum->flags & IR_NUW) ||
           (known_nonnegative(ir_known_bits(body, ir_operand(body, sum, 0), width, depth + 1)) &&
            known_nonnegative(ir_known_bits(body, ir_operand(body, sum, 1), width, depth + 1)));
}

static bool operands_keep_from_zero(IrBody *body, const IrValue *value, unsigned depth) {
    switch (value->op) {
    case OP_ZEXT:
    case OP_SEXT:
        return has_nonzero_operand(body, value, 0, depth);
    case OP_SHL:
    case OP_TRUNC:
        return (value->flags & (IR_NUW | IR_NSW)) && has_nonzero_operand(body, value, 0, depth);
    case OP_ADD:
    case OP_OR:
    case OP_UMAX:
        return (has_nonzero_operand(body, value, 0, depth) ||
                has_nonzero_operand(body, value, 1, depth)) &&
               (value->op != OP_ADD || sum_cannot_wrap(body, value, depth));
    case OP_SUB:
    case OP_XOR:
        return are_unequal(body, ir_operand(body, value, 0), ir_operand(body, value, 1), depth);
    case OP_SELECT:
        return has_nonzero_operand(body, value, 1, depth) &&
               has_nonzero_operand(body, value, 2, depth);
    case OP_PHI:
        return counts_away_from_zero(body, value) || has_only_nonzero_operands(body, value, depth);
    default:
        return false;
    }
}

static bool is_nonzero(IrBody *body, const IrValue *value, unsigned depth) {
    if (value->op == OP_INTEGER)
        return value->number != 0;
    if (ir_width(value) == 0 || depth >= MAX_VALUE_DEPTH || !ir_step(body))
        return false;
    return value->op == OP_VSCALE || !range_has(ir_promised(value), 0) ||
           operands_keep_from_zero(body, value, depth) ||
           ir_known_bits(body, value, ir_width(value), depth + 1).ones != 0;
}

bool ir_is_nonzero(IrBody *body, const IrValue *value) {
    return is_nonzero(body, value, 0);
}

/* Whether `changed` is `value` plus, or xor, something that is not 0. */
static bool is_changed_from(IrBody *body, const IrValue *changed, const IrValue *value,
                            unsigned depth) {
    if (changed->op != OP_ADD && changed->op != OP_XOR &&
        !(changed->op == OP_OR && (changed->flags & IR_DISJOINT)))
        return false;
    return (changed->operands[0] == value && has_nonzero_operand(body, changed, 1, depth)) ||
           (changed->operands[1] == value && has_nonzero_operand(body, changed, 0, depth));
}

/* Of two sums with one addend in common, moves `*a` and `*b` to their other addends. */
static bool cancel_addend(IrBody *body, const IrValue **a, const IrValue **b) {
    for (uint32_t i = 0; (*a)->op == OP_ADD && (*b)->op == OP_ADD && i < 2; i++)
        for (uint32_t j = 0; j < 2; j++)
            if ((*a)->operands[i] == (*b)->operands[j]) {
                *a = ir_operand(body, *a, 1 - i);
                *b = ir_operand(body, *b, 1 - j);
                return true;
            }
    return false;
}

/* Two counters of one loop that add the same step stay as far apart as they start. Moves `*a` and
 * `*b` to those starts. */
static bool cancel_step(IrBody *body, const IrValue **a, const IrValue **b) {
    IrRecurrence x, y;
    if ((*a)->op != OP_PHI || (*b)->op != OP_PHI || (*a)->block != (*b)->block ||
        !ir_match_recurrence(body, *a, &x) || !ir_match_recurrence(body, *b, &y) ||
        x.update->op != OP_ADD || y.update->op != OP_ADD || x.step != y.step ||
        (*a)->incomings[(*a)->operands[1] == x.start] !=
            (*b)->incomings[(*b)->operands[1] == y.start])
        return false;
    *a = x.start;
    *b = y.start;
    return true;
}

static bool are_unequal(IrBody *body, const IrValue *a, const IrValue *b, unsigned depth) {
    while (depth < MAX_VALUE_DEPTH && (cancel_addend(body, &a, &b) || cancel_step(body, &a, &b)))
        depth++;
    unsigned width = ir_width(a);
    if (width == 0)
        return false;
    if (is_changed_from(body, a, b, depth) || is_changed_from(body, b, a, depth))
        return true;
    KnownBits x = ir_known_bits(body, a, width, depth), y = ir_known_bits(body, b, width, depth);
    return (x.zeros & y.ones) || (x.ones & y.zeros);
}

bool ir_are_unequal(IrBody *body, const IrValue *a, const IrValue *b) {
    return are_unequal(body, a, b, 0);
}
