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

static int64_t saturating_product(int64_t a, int64_t b, bool *saturated) {
    int64_t product = 0;
    if (multiply_i64(a, b, &product))
        return product;
    *saturated = true;
    return (a < 0) == (b < 0) ? INT64_MAX : INT64_MIN;
}

IrRange ir_range_product(IrRange range, int64_t factor, bool cannot_wrap) {
    range = ir_range_signed(range);
    bool saturated = false;
    uint64_t first = (uint64_t)saturating_product((int64_t)range.first, factor, &saturated);
    uint64_t last = (uint64_t)saturating_product((int64_t)range.last, factor, &saturated);
    if (saturated && !cannot_wrap)
        return range_full(64);
    return factor < 0 ? (IrRange){last, first, 64} : (IrRange){first, last, 64};
}
