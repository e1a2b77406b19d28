/* program/ir/known.c: the bits of an integer that are the same in every run.
 *
 *     %a = shl i8 %x, 4      ????0000
 *     %b = or i8 %a, 3       ????0011
 *
 * For a vector, they are the bits on which all lanes agree. */
#include "program/ir/flow.h"
#include "program/ir/integer.h"

static const IrBits nothing;

static IrBits exactly(uint64_t number, unsigned width) {
    return (IrBits){~number & low_bits(width), number & low_bits(width)};
}

static IrBits in_either(IrBits a, IrBits b) {
    return (IrBits){a.zeros & b.zeros, a.ones & b.ones};
}

static IrBits in_both(IrBits a, IrBits b) {
    return (IrBits){a.zeros | b.zeros, a.ones | b.ones};
}

static IrBits within(IrBits bits, uint64_t mask) {
    return (IrBits){bits.zeros & mask, bits.ones & mask};
}

static IrBits inverted(IrBits bits) {
    return (IrBits){bits.ones, bits.zeros};
}

static bool is_nothing(IrBits bits) {
    return (bits.zeros | bits.ones) == 0;
}

static uint64_t greatest(IrBits bits, unsigned width) {
    return ~bits.zeros & low_bits(width);
}

static bool is_constant(IrBits bits, unsigned width) {
    return greatest(bits, width) == bits.ones;
}

static unsigned low_zeros(IrBits bits) {
    return trailing_zeros(~bits.zeros);
}

static IrBits at_most(uint64_t limit, unsigned width) {
    return (IrBits){low_bits(width) & ~low_bits(bit_length(limit)), 0};
}

static uint64_t leading_ones(uint64_t number, unsigned width) {
    return at_most(~number & low_bits(width), width).zeros;
}

/* The leading bits that its ends share. */
static IrBits of_range(IrRange range) {
    range = ir_range_unsigned(range);
    return within(exactly(range.first, range.width),
                  ~low_bits(bit_length(range.first ^ range.last)));
}

static IrBits sign_extended(IrBits bits, unsigned width) {
    return (IrBits){(uint64_t)as_signed(bits.zeros, width), (uint64_t)as_signed(bits.ones, width)};
}

/* A bit of a sum is known where both inputs are, and the least and greatest sums carry alike. */
static IrBits of_sum(IrBits a, IrBits b, uint64_t carry, uint32_t flags, unsigned width) {
    uint64_t most = ~a.zeros + ~b.zeros + carry, least = a.ones + b.ones + carry;
    uint64_t known_carries = ~(most ^ a.zeros ^ b.zeros) | (least ^ a.ones ^ b.ones);
    IrBits sum =
        within(exactly(least, width), (a.zeros | a.ones) & (b.zeros | b.ones) & known_carries);
    if ((flags & IR_NUW) && !carry)
        sum.ones |= leading_ones(a.ones, width) | leading_ones(b.ones, width);
    return flags & IR_NSW ? in_both(sum, within(in_either(a, b), sign_bit(width))) : sum;
}

static IrBits of_difference(IrBits a, IrBits b, uint32_t flags, unsigned width) {
    IrBits difference = of_sum(a, inverted(b), 1, flags, width);
    if (!(flags & IR_NUW))
        return difference;
    uint64_t most = greatest(a, width);
    return most < b.ones ? nothing : in_both(difference, at_most(most - b.ones, width));
}

/* The low bits of a product depend only on the low bits of its factors. */
static IrBits of_product(IrBits a, IrBits b, uint32_t flags, unsigned width) {
    unsigned known_a = trailing_zeros(~(a.zeros | a.ones)),
             known_b = trailing_zeros(~(b.zeros | b.ones));
    uint64_t low = (a.ones & low_bits(known_a)) * (b.ones & low_bits(known_b)), limit = 0;
    IrBits product = within(exactly(low, width),
                            low_bits(min_u32(known_a + low_zeros(b), known_b + low_zeros(a))));
    if (!__builtin_mul_overflow(greatest(a, width), greatest(b, width), &limit))
        product = in_both(product, at_most(limit, width));
    if ((flags & IR_NSW) && !is_nothing(within(in_either(a, b), sign_bit(width))))
        product.zeros |= sign_bit(width) & ~product.ones;
    return product;
}

static IrBits of_quotient(IrBits a, IrBits b, unsigned width) {
    return at_most(greatest(a, width) / (b.ones ? b.ones : 1), width);
}

static IrBits of_remainder(IrBits a, IrBits b, bool is_signed, unsigned width) {
    if (greatest(b, width) == 0)
        return nothing;
    IrBits low = within(a, low_bits(low_zeros(b)));
    if (is_signed && !(a.zeros & sign_bit(width)))
        return low;
    bool is_power = is_constant(b, width) && (b.ones & (b.ones - 1)) == 0;
    IrBits high = at_most(greatest(b, width) - is_power, width);
    return in_both(in_both(low, high), at_most(greatest(a, width), width));
}

static IrBits shifted(const IrValue *shift, IrBits bits, unsigned amount) {
    unsigned width = shift->shape.width;
    if (shift->op == OP_SHL) {
        IrBits moved = {bits.zeros << amount | low_bits(amount), bits.ones << amount};
        return shift->flags & IR_NSW ? in_both(moved, within(bits, sign_bit(width))) : moved;
    }
    if (shift->op == OP_LSHR)
        return (IrBits){~(greatest(bits, width) >> amount), bits.ones >> amount};
    return sign_extended((IrBits){bits.zeros >> amount, bits.ones >> amount}, width - amount);
}

/* Whether a bit is lost that the shift's flags promise to keep. */
static bool breaks_promise(const IrValue *shift, IrBits bits, unsigned amount) {
    unsigned width = shift->shape.width;
    IrBits top = within(bits, ~low_bits(width - amount - 1));
    return ((shift->flags & IR_EXACT) && (bits.ones & low_bits(amount))) ||
           ((shift->flags & IR_NUW) && (bits.ones & ~low_bits(width - amount))) ||
           ((shift->flags & IR_NSW) && top.zeros && top.ones);
}

/* What holds for every amount that is possible. */
static IrBits of_shift(const IrValue *shift, IrBits bits, IrBits amounts) {
    unsigned width = shift->shape.width;
    IrBits result = {UINT64_MAX, UINT64_MAX};
    for (unsigned amount = 0; amount < width && amount <= greatest(amounts, width); amount++)
        if (!(amount & amounts.zeros) && (amount & amounts.ones) == amounts.ones &&
            !breaks_promise(shift, bits, amount))
            result = in_either(result, shifted(shift, bits, amount));
    return result;
}

/* What `bits` become if the number is no less than `floor`: it must match floor's leading ones for
 * as long as it has no way to exceed them. */
static IrBits at_least(IrBits bits, uint64_t floor, unsigned width) {
    bits.ones |= floor & leading_ones(bits.zeros | floor, width);
    return bits;
}

static IrBits flipped(IrBits bits, uint64_t mask) {
    return in_both(within(bits, ~mask), within(inverted(bits), mask));
}

/* Flipping the bits of `order` turns each of the four choices into an unsigned maximum. */
static IrBits of_maximum(IrBits a, IrBits b, uint64_t order, unsigned width) {
    a = flipped(a, order);
    b = flipped(b, order);
    if (a.ones >= greatest(b, width) || b.ones >= greatest(a, width))
        return flipped(a.ones >= greatest(b, width) ? a : b, order);
    return flipped(in_either(at_least(a, b.ones, width), at_least(b, a.ones, width)), order);
}

static IrBits of_arithmetic(const IrValue *value, IrBits a, IrBits b) {
    unsigned width = value->shape.width;
    uint64_t sign = sign_bit(width);
    switch (value->op) {
    case OP_AND:
        return (IrBits){a.zeros | b.zeros, a.ones & b.ones};
    case OP_OR:
        return (IrBits){a.zeros & b.zeros, a.ones | b.ones};
    case OP_XOR:
        return within(flipped(a, b.ones), b.zeros | b.ones);
    case OP_ADD:
        return of_sum(a, b, 0, value->flags, width);
    case OP_SUB:
        return of_difference(a, b, value->flags, width);
    case OP_MUL:
        return of_product(a, b, value->flags, width);
    case OP_UDIV:
        return of_quotient(a, b, width);
    case OP_SDIV:
        return a.zeros & b.zeros & sign ? of_quotient(a, b, width) : nothing;
    case OP_UREM:
    case OP_SREM:
        return of_remainder(a, b, value->op == OP_SREM, width);
    case OP_UMAX:
        return of_maximum(a, b, 0, width);
    case OP_UMIN:
        return of_maximum(a, b, low_bits(width), width);
    case OP_SMAX:
        return of_maximum(a, b, sign, width);
    case OP_SMIN:
        return of_maximum(a, b, sign - 1, width);
    default:
        return of_shift(value, a, b);
    }
}

bool ir_recurrence(IrBody *body, const IrValue *phi, IrRecurrence *recurrence) {
    for (uint32_t i = 0; phi->op == OP_PHI && phi->operand_count == 2 && i < 2; i++) {
        const IrValue *update = ir_operand(body, phi, i);
        if (!ir_is_arithmetic(update) || (update->operands[0] != phi && update->operands[1] != phi))
            continue;
        bool is_left = update->operands[0] == phi;
        *recurrence = (IrRecurrence){ir_operand(body, phi, 1 - i), update,
                                     ir_operand(body, update, is_left), is_left};
        return true;
    }
    return false;
}

IrIncoming ir_incoming(IrBody *body, const IrValue *phi, uint32_t index) {
    const IrValue *value = ir_operand(body, phi, index);
    IrIncoming incoming = {value, phi->incomings[index], phi->block};
    bool is_select = value->op == OP_SELECT && value->operand_count == 3;
    if (value == phi || !(is_select || (value->op == OP_PHI && value->operand_count == 2)))
        return incoming;
    for (uint32_t arm = 0; arm < 2; arm++)
        if (value->operands[is_select + arm] == phi) {
            incoming.value = ir_operand(body, value, is_select + 1 - arm);
            return is_select
                       ? incoming
                       : (IrIncoming){incoming.value, value->incomings[1 - arm], value->block};
        }
    return incoming;
}

/* What the first value has and no number of steps can take away. */
static IrBits of_recurrence(IrBody *body, IrRecurrence loop, unsigned width, unsigned depth) {
    IrOp op = loop.update->op;
    IrBits start = ir_known_bits(body, loop.start, depth);
    if (op == OP_UREM || (loop.is_left && (op == OP_LSHR || op == OP_UDIV || op == OP_ASHR)))
        return at_most(greatest(start, width), width);
    if (op == OP_SHL && loop.is_left)
        return (IrBits){low_bits(low_zeros(start)), 0};
    if (op != OP_ADD && op != OP_SUB && op != OP_MUL && op != OP_AND && op != OP_OR)
        return nothing;
    IrBits step = ir_known_bits(body, loop.step, depth);
    IrBits signs = op == OP_ADD                   ? in_either(start, step)
                   : op == OP_SUB && loop.is_left ? in_either(start, inverted(step))
                   : op == OP_MUL                 ? (IrBits){start.zeros & step.zeros, 0}
                                                  : nothing;
    IrBits low = {low_bits(low_zeros(in_either(start, step))), 0};
    return loop.update->flags & IR_NSW ? in_both(low, within(signs, sign_bit(width))) : low;
}

static IrBits of_phi(IrBody *body, const IrValue *phi, unsigned depth) {
    IrRecurrence loop;
    IrBits bits = nothing;
    if (ir_recurrence(body, phi, &loop))
        bits = of_recurrence(body, loop, phi->shape.width, depth);
    if (!is_nothing(bits) || depth >= IR_MAX_DEPTH)
        return bits;
    /* Each operand gets one level of its own, so that loops are not followed round and round. */
    bits = (IrBits){UINT64_MAX, UINT64_MAX};
    for (uint32_t i = 0; i < phi->operand_count && !is_nothing(bits); i++) {
        IrIncoming in = ir_incoming(body, phi, i);
        if (in.value == phi)
            continue;
        IrBits own = ir_known_bits(body, in.value, IR_MAX_DEPTH - 1);
        if (!is_constant(own, phi->shape.width))
            own = in_both(own, of_range(ir_range_on_edge(body, in.value, in.from, in.to)));
        bits = own.zeros & own.ones ? nothing : in_either(bits, own);
    }
    return bits;
}

static IrBits of_operand(IrBody *body, const IrValue *value, uint32_t index, unsigned depth) {
    return ir_known_bits(body, ir_operand(body, value, index), depth);
}

static IrBits of_conversion(IrBody *body, const IrValue *value, unsigned depth) {
    unsigned width = ir_operand(body, value, 0)->shape.width;
    IrBits bits = of_operand(body, value, 0, depth);
    if (value->op == OP_SEXT)
        return sign_extended(bits, width);
    if (value->op == OP_ZEXT && width)
        bits.zeros |=
            ~low_bits(width) | (value->flags & IR_NNEG ? sign_bit(width) & ~bits.ones : 0);
    return bits;
}

static IrBits of_absolute(IrBody *body, const IrValue *value, unsigned depth) {
    IrBits bits = of_operand(body, value, 0, depth);
    uint64_t sign = sign_bit(value->shape.width);
    if (bits.zeros & sign)
        return bits;
    bool excludes_least = of_operand(body, value, 1, depth).ones || (bits.ones & ~sign);
    return (IrBits){low_bits(low_zeros(bits)) | (excludes_least ? sign : 0), 0};
}

/* `depth` is that of the operands. */
static IrBits of_instruction(IrBody *body, const IrValue *value, unsigned depth) {
    unsigned width = value->shape.width;
    switch (value->op) {
    case OP_PHI:
        return of_phi(body, value, depth);
    case OP_SELECT:
        return in_either(of_operand(body, value, 1, depth), of_operand(body, value, 2, depth));
    case OP_ZEXT:
    case OP_SEXT:
    case OP_TRUNC:
    case OP_EXTRACT_ELEMENT:
        return of_conversion(body, value, depth);
    case OP_ABS:
        return of_absolute(body, value, depth);
    case OP_COUNT_BITS:
        return at_most(width, width);
    case OP_VSCALE:
        return of_range(ir_vscale_bounds(body, width));
    default:
        if (value->op < OP_ADD || value->op > OP_SMAX)
            return nothing;
        return of_arithmetic(value, of_operand(body, value, 0, depth),
                             of_operand(body, value, 1, depth));
    }
}

IrBits ir_known_bits(IrBody *body, const IrValue *value, unsigned depth) {
    unsigned width = value->shape.width;
    if (value->op == OP_INTEGER)
        return exactly(value->number, width);
    if (width == 0 || (depth >= IR_MAX_DEPTH && value->op != OP_ARGUMENT) || !ir_step(body))
        return nothing;
    IrBits bits = of_instruction(body, value, depth + 1);
    if (value->traits->range.width == width)
        bits = in_both(bits, of_range(value->traits->range));
    bits = within(bits, low_bits(width));
    return bits.zeros & bits.ones ? nothing : bits;
}
