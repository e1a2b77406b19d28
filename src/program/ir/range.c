#include "program/ir/range.h"

static bool is_full(IrRange range) {
    return range_span(range) == low_bits(range.width);
}

IrRange ir_range_unsigned(IrRange range) {
    return range.first <= range.last ? range : range_full(range.width);
}

IrRange ir_range_signed(IrRange range) {
    uint64_t sign = sign_bit(range.width);
    bool wraps = (range.first ^ sign) > (range.last ^ sign);
    return wraps ? range_between(sign, sign - 1, range.width) : range;
}

static bool covers(IrRange outer, IrRange inner) {
    uint64_t start = (inner.first - outer.first) & low_bits(outer.width);
    return is_full(outer) ||
           (start <= range_span(outer) && range_span(inner) <= range_span(outer) - start);
}

IrRange ir_range_union(IrRange a, IrRange b) {
    IrRange best = range_full(a.width);
    const IrRange arcs[] = {a, b, {a.first, b.last, a.width}, {b.first, a.last, a.width}};
    for (size_t i = 0; i < COUNT_OF(arcs); i++)
        if (covers(arcs[i], a) && covers(arcs[i], b) && range_span(arcs[i]) < range_span(best))
            best = arcs[i];
    return best;
}

IrRange ir_range_intersection(IrRange a, IrRange b) {
    if (covers(b, a))
        return a;
    if (covers(a, b) || range_has(a, b.first) == range_has(b, a.first))
        return b;
    return range_has(a, b.first) ? (IrRange){b.first, a.last, a.width}
                                 : (IrRange){a.first, b.last, a.width};
}

IrRange ir_range_sign_extend(IrRange range, unsigned extra_bits) {
    if (extra_bits == 0)
        return range;
    range = ir_range_signed(range);
    return range_between((uint64_t)as_signed(range.first, range.width),
                         (uint64_t)as_signed(range.last, range.width), range.width + extra_bits);
}

IrRange ir_range_zero_extend(IrRange range, unsigned extra_bits) {
    if (extra_bits == 0)
        return range;
    range = ir_range_unsigned(range);
    range.width += extra_bits;
    return range;
}

IrRange ir_range_sum(IrRange a, IrRange b) {
    if (range_span(a) >= low_bits(a.width) - range_span(b))
        return range_full(a.width);
    return range_between(a.first + b.first, a.last + b.last, a.width);
}

IrRange ir_range_negated(IrRange range) {
    return range_between(-range.last, -range.first, range.width);
}

static uint64_t saturating_product(uint64_t number, int64_t factor, unsigned width,
                                   bool *saturated) {
    int64_t product = 0, value = as_signed(number, width);
    if (multiply_i64(value, factor, &product) && product == as_signed((uint64_t)product, width))
        return (uint64_t)product;
    *saturated = true;
    return (value < 0) == (factor < 0) ? sign_bit(width) - 1 : sign_bit(width);
}

IrRange ir_range_product(IrRange range, int64_t factor, bool cannot_wrap) {
    range = ir_range_signed(range);
    bool saturated = false;
    uint64_t first = saturating_product(range.first, factor, range.width, &saturated);
    uint64_t last = saturating_product(range.last, factor, range.width, &saturated);
    if (saturated && !cannot_wrap)
        return range_full(range.width);
    return factor < 0 ? range_between(last, first, range.width)
                      : range_between(first, last, range.width);
}
