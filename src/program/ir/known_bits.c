/* program/ir/known_bits.c: the bits of an instruction's result, from those of its operands. */
#include "program/ir/numbers.h"

static KnownBits bits_of(uint64_t zeros, uint64_t ones, unsigned width) {
    return (KnownBits){zeros & low_bits(width), ones & low_bits(width), width};
}

static KnownBits nothing(unsigned width) {
    return bits_of(0, 0, width);
}

static KnownBits at_most(uint64_t bound, unsigned width) {
    return bits_of(~low_bits(bit_length(bound)), 0, width);
}

static KnownBits inverted(KnownBits bits) {
    return (KnownBits){bits.ones, bits.zeros, bits.width};
}

/* Of a number that is one or the other. */
static KnownBits common(KnownBits a, KnownBits b) {
    return (KnownBits){a.zeros & b.zeros, a.ones & b.ones, a.width};
}

/* Of a number of which both are true. */
static KnownBits both(KnownBits a, KnownBits b) {
    return (KnownBits){a.zeros | b.zeros, a.ones | b.ones, a.width};
}

static KnownBits only(KnownBits bits, uint64_t mask) {
    return common(bits, bits_of(mask, mask, bits.width));
}

static KnownBits sign_of(KnownBits bits) {
    return only(bits, sign_bit(bits.width));
}

static bool is_nothing(KnownBits bits) {
    return (bits.zeros | bits.ones) == 0;
}

static uint64_t greatest(KnownBits bits) {
    return ~bits.zeros & low_bits(bits.width);
}

static unsigned low_zeros(KnownBits bits) {
    return trailing_zeros(~bits.zeros);
}

/* The members of a range share the bits above the highest in which its ends differ. */
static KnownBits bits_of_range(IrRange range) {
    range = ir_range_unsigned(range);
    return only(bits_of(~range.first, range.first, range.width),
                ~low_bits(bit_length(range.first ^ range.last)));
}

/* Long addition, with the least and the most that each column can add up to. */
static KnownBits add_columns(KnownBits a, KnownBits b, unsigned carry) {
    KnownBits sum = nothing(a.width);
    uint64_t least = carry, most = carry;
    for (unsigned i = 0; i < a.width; i++, least /= 2, most /= 2) {
        least += (a.ones >> i & 1) + (b.ones >> i & 1);
        most += (~a.zeros >> i & 1) + (~b.zeros >> i & 1);
        if (least == most)
            *(least % 2 ? &sum.ones : &sum.zeros) |= UINT64_C(1) << i;
    }
    return sum;
}

/* Without signed overflow, two numbers of one sign have a sum of that sign. */
static KnownBits sum_bits(KnownBits a, KnownBits b, unsigned carry, uint32_t flags) {
    KnownBits sum = is_nothing(a) || is_nothing(b) ? nothing(a.width) : add_columns(a, b, carry);
    return flags & IR_NSW ? both(sum, sign_of(common(a, b))) : sum;
}

static KnownBits product_bits(KnownBits a, KnownBits b, uint32_t flags) {
    KnownBits product = bits_of(low_bits(low_zeros(a) + low_zeros(b)), 0, a.width);
    uint64_t most = 0;
    if (multiply_u64(greatest(a), greatest(b), &most))
        product = both(product, at_most(most, a.width));
    if ((flags & IR_NSW) && !is_nothing(sign_of(common(a, b))))
        product.zeros |= sign_bit(a.width);
    return product;
}

static KnownBits remainder_bits(KnownBits a, KnownBits b) {
    uint64_t divisor = greatest(b);
    bool is_power_of_two = divisor == b.ones && count_ones(divisor) == 1;
    return both(at_most(greatest(a), a.width), at_most(divisor - is_power_of_two, a.width));
}

/* To any width. The new bits are known if the sign is. */
static KnownBits sign_extended(KnownBits bits, unsigned width) {
    return bits_of((uint64_t)as_signed(bits.zeros, bits.width),
                   (uint64_t)as_signed(bits.ones, bits.width), width);
}

static KnownBits shifted_by(IrOp op, KnownBits a, unsigned amount) {
    if (op == OP_SHL)
        return bits_of(a.zeros << amount | low_bits(amount), a.ones << amount, a.width);
    KnownBits rest = {a.zeros >> amount, a.ones >> amount, a.width - amount};
    return op == OP_ASHR ? sign_extended(rest, a.width)
                         : bits_of(rest.zeros | ~low_bits(rest.width), rest.ones, a.width);
}

/* What holds for every amount that fits the known bits of `by`. */
static KnownBits shift_bits(const IrValue *shift, KnownBits a, KnownBits by) {
    KnownBits result = bits_of(UINT64_MAX, UINT64_MAX, a.width);
    for (uint64_t amount = by.ones; amount < a.width && amount <= greatest(by); amount++)
        if (!(amount & by.zeros) && !(~amount & by.ones))
            result = common(result, shifted_by(shift->op, a, (unsigned)amount));
    return shift->op == OP_SHL && (shift->flags & IR_NSW) ? both(result, sign_of(a)) : result;
}

static KnownBits binary_bits(const IrValue *value, KnownBits a, KnownBits b) {
    switch (value->op) {
    case OP_AND:
        return bits_of(a.zeros | b.zeros, a.ones & b.ones, a.width);
    case OP_OR:
        return bits_of(a.zeros & b.zeros, a.ones | b.ones, a.width);
    case OP_XOR:
        return only(bits_of(~(a.ones ^ b.ones), a.ones ^ b.ones, a.width),
                    (a.zeros | a.ones) & (b.zeros | b.ones));
    case OP_ADD:
        return sum_bits(a, b, 0, value->flags);
    case OP_SUB: /* a - b = a + ~b + 1 */
        return sum_bits(a, inverted(b), 1, value->flags);
    case OP_MUL:
        return product_bits(a, b, value->flags);
    case OP_UDIV:
        return at_most(greatest(a) / (b.ones ? b.ones : 1), a.width);
    case OP_UREM:
        return remainder_bits(a, b);
    case OP_SREM:
        return known_nonnegative(a) ? remainder_bits(a, b) : nothing(a.width);
    case OP_SHL:
    case OP_LSHR:
    case OP_ASHR:
        return shift_bits(value, a, b);
    default: /* a minimum or a maximum is one of the two */
        return common(a, b);
    }
}

static KnownBits conversion_bits(IrBody *body, const IrValue *value, unsigned depth) {
    const IrValue *operand = ir_operand(body, value, 0);
    unsigned from = ir_width(operand), to = ir_width(value);
    if (from == 0)
        return nothing(to);
    KnownBits bits = ir_known_bits(body, operand, from, depth + 1);
    if (value->op != OP_ZEXT)
        return sign_extended(bits, to);
    return bits_of(bits.zeros | ~low_bits(value->flags & IR_NNEG ? from - 1 : from), bits.ones, to);
}

bool ir_match_recurrence(IrBody *body, const IrValue *phi, IrRecurrence *recurrence) {
    for (uint32_t i = 0; phi->operand_count == 2 && i < 2; i++) {
        const IrValue *update = ir_operand(body, phi, i);
        if (!ir_is_arithmetic(update) || (update->operands[0] != phi && update->operands[1] != phi))
            continue;
        *recurrence = (IrRecurrence){ir_operand(body, phi, 1 - i), update,
                                     ir_operand(body, update, update->operands[0] == phi)};
        return true;
    }
    return false;
}

/* A counter keeps the low zeros that its start and its step share. With nsw, it keeps their sign.
 */
static KnownBits counter_bits(IrBody *body, const IrValue *phi, unsigned depth) {
    unsigned width = ir_width(phi);
    IrRecurrence counter;
    if (!ir_match_recurrence(body, phi, &counter) ||
        (counter.update->op != OP_ADD && counter.update->op != OP_SUB))
        return nothing(width);
    KnownBits shared = common(ir_known_bits(body, counter.start, width, depth + 1),
                              ir_known_bits(body, counter.step, width, depth + 1));
    bool keeps_sign = counter.update->op == OP_ADD && (counter.update->flags & IR_NSW);
    return only(shared, low_bits(low_zeros(shared)) | (keeps_sign ? sign_bit(width) : 0));
}

/* Phis can form cycles and have many operands, so each operand is followed only one level down. */
static KnownBits phi_bits(IrBody *body, const IrValue *phi, unsigned depth) {
    const unsigned last_level = MAX_VALUE_DEPTH - 1, width = ir_width(phi);
    KnownBits bits = counter_bits(body, phi, depth);
    if (!is_nothing(bits) || depth >= last_level)
        return bits;
    bits = bits_of(UINT64_MAX, UINT64_MAX, width);
    for (uint32_t i = 0; i < phi->operand_count && !is_nothing(bits); i++)
        if (phi->operands[i] != phi)
            bits = common(bits, ir_known_bits(body, ir_operand(body, phi, i), width, last_level));
    return bits;
}

static KnownBits instruction_bits(IrBody *body, const IrValue *value, unsigned depth) {
    unsigned width = ir_width(value);
    if (value->op == OP_PHI)
        return phi_bits(body, value, depth);
    if (value->op == OP_TRUNC || value->op == OP_ZEXT || value->op == OP_SEXT)
        return conversion_bits(body, value, depth);
    if (!ir_is_arithmetic(value) && !ir_is_min_or_max(value) && value->op != OP_SELECT)
        return nothing(width);
    uint32_t first = value->op == OP_SELECT;
    return binary_bits(value, ir_known_bits(body, ir_operand(body, value, first), width, depth + 1),
                       ir_known_bits(body, ir_operand(body, value, first + 1), width, depth + 1));
}

KnownBits ir_known_bits(IrBody *body, const IrValue *value, unsigned width, unsigned depth) {
    if (ir_width(value) != width || !ir_step(body))
        return nothing(width);
    if (value->op == OP_INTEGER)
        return bits_of(~value->number, value->number, width);
    if (depth >= MAX_VALUE_DEPTH)
        return nothing(width);
    KnownBits bits = both(instruction_bits(body, value, depth), bits_of_range(ir_promised(value)));
    return bits.zeros & bits.ones ? nothing(width) : bits; /* only poison is both 0 and 1 */
}
