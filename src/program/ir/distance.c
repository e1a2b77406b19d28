/* program/ir/distance.c: two accesses from one base, at a distance that depends on variables.
 *
 * The second access covers the bytes from 0 up, and the first those from offset + terms. Each proof
 * below shows in its own way that the distance is never small enough for them to meet.
 * In LLVM: the second half of BasicAAResult::aliasGEP. */
#include "program/ir/address.h"
#include "program/ir/integer.h"
#include "program/ir/object.h"

typedef struct {
    IrBody *body;
    IrAddress distance;
    uint64_t size, other_size;
    bool across_iterations;
} Gap;

static uint64_t greatest_common_divisor(uint64_t a, uint64_t b) {
    while (b != 0) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* a[i].x and a[j].y: the terms are multiples of a stride, within which the fields lie apart. A term
 * that may wrap stays a multiple only of the power of two in its scale. */
static bool apart_within_stride(const Gap *gap) {
    uint64_t stride = 0, offset = gap->distance.offset;
    for (uint32_t i = 0; i < gap->distance.term_count; i++) {
        const IrTerm *term = &gap->distance.terms[i];
        stride = greatest_common_divisor(stride, term->cannot_wrap ? magnitude(term->scale)
                                                                   : term->scale & -term->scale);
    }
    if (stride == 0)
        return false;
    uint64_t place = magnitude(offset) % stride;
    if ((int64_t)offset < 0 && place != 0)
        place = stride - place;
    return place >= gap->other_size && stride - place >= gap->size;
}

static IrRange range_of_term(IrBody *body, const IrTerm *term) {
    IrExtended variable = term->variable;
    IrRange range = ir_bounds(body, variable.value);
    if (variable.is_non_negative)
        range =
            ir_range_intersection(range, range_between(0, sign_bit(range.width) - 1, range.width));
    range =
        ir_range_zero_extend(ir_range_sign_extend(range, variable.sign_bits), variable.zero_bits);
    range = ir_range_product(range, (int64_t)term->scale, term->cannot_wrap);
    return term->is_subtracted ? ir_range_negated(range) : range;
}

/* s.table[i & 7] and s.count: the bytes that the first may touch do not reach the second. */
static bool apart_by_range(const Gap *gap) {
    uint64_t offset = gap->distance.offset;
    IrRange touched = range_between(offset, offset + gap->size - 1, 64);
    for (uint32_t i = 0; i < gap->distance.term_count && range_span(touched) != UINT64_MAX; i++)
        touched = ir_range_sum(touched, range_of_term(gap->body, &gap->distance.terms[i]));
    return !range_has(touched, 0) && touched.first >= gap->other_size;
}

/* Whether scaling cannot wrap a variable that is not zero back to something small. */
static bool keeps_magnitude(const IrTerm *term) {
    return term->cannot_wrap ||
           term->scale <= low_bits(term->variable.sign_bits + term->variable.zero_bits);
}

/* Whether the terms are scale * x - scale * y. */
static bool is_scaled_difference(IrAddress distance) {
    if (distance.term_count != 2)
        return false;
    const IrTerm *x = &distance.terms[0], *y = &distance.terms[1];
    return x->scale == (x->is_subtracted == y->is_subtracted ? -y->scale : y->scale) &&
           ir_extended_alike(x->variable, y->variable);
}

/* a[i] and a[0] where i is not 0, or a[i] and a[j] where i is not j: at least one step apart. */
static bool apart_by_a_step(const Gap *gap) {
    const IrTerm *x = &gap->distance.terms[0], *y = x + 1;
    uint64_t step = magnitude(x->scale);
    uint64_t below = gap->distance.offset - step, above = gap->distance.offset + step;
    if ((int64_t)below >= 0 || -below < gap->size || (int64_t)above < 0 ||
        above < gap->other_size || !keeps_magnitude(x))
        return false;
    if (gap->distance.term_count == 1)
        return ir_is_nonzero(gap->body, x->variable.value, x->place, 0);
    return is_scaled_difference(gap->distance) && !gap->across_iterations && keeps_magnitude(y) &&
           ir_are_unequal(gap->body, x->variable.value, y->variable.value,
                          x->place != IR_NOWHERE ? x->place : y->place, 0);
}

/* a[zext(i + 1)] and a[zext(i + 5)]: the sums may wrap, but stay 4 apart one way round. */
static bool apart_under_extension(const Gap *gap) {
    if (!is_scaled_difference(gap->distance))
        return false;
    const IrTerm *terms = gap->distance.terms;
    IrLinear x = ir_linear(gap->body, terms[0].variable.value);
    IrLinear y = ir_linear(gap->body, terms[1].variable.value);
    uint64_t mask = low_bits(terms[0].variable.value->shape.width);
    if (((x.scale ^ y.scale) & mask) || !ir_extended_alike(x.variable, y.variable) ||
        !ir_are_equal(gap->body, x.variable.value, y.variable.value, gap->across_iterations))
        return false;
    uint64_t up = (x.offset - y.offset) & mask, down = -up & mask;
    uint64_t bytes = (up < down ? up : down) * magnitude(terms[0].scale);
    uint64_t slack = magnitude(gap->distance.offset);
    return bytes >= gap->size + slack && bytes >= gap->other_size + slack;
}

/* One scalable vector and the next: both the distance and the size are multiples of vscale. */
static bool apart_by_vscale(const Gap *gap) {
    const IrTerm *term = &gap->distance.terms[0];
    if (gap->distance.term_count != 1 || gap->distance.offset != 0 ||
        term->variable.value->op != OP_VSCALE)
        return false;
    int64_t scale = (int64_t)(term->is_subtracted ? -term->scale : term->scale), product = 0;
    int64_t most = (int64_t)ir_range_signed(ir_vscale_bounds(gap->body, 64)).last;
    return (term->cannot_wrap || !__builtin_mul_overflow(most, scale, &product)) &&
           magnitude(term->scale) >= (scale < 0 ? gap->size : gap->other_size);
}

bool ir_stays_clear(IrBody *body, IrAddress distance, IrLocation at, IrLocation other,
                    bool across_iterations) {
    Gap gap = {body, distance, at.size, other.size, across_iterations};
    if (apart_by_vscale(&gap))
        return true;
    if (other.size == IR_UNKNOWN_SIZE || other.scalable)
        return false;
    /* Terms that are added without wrapping only move the first access further up. */
    if ((distance.flags & IR_NUW) && distance.offset >= other.size)
        return true;
    if (at.size == IR_UNKNOWN_SIZE || at.scalable)
        return false;
    return apart_within_stride(&gap) || apart_by_range(&gap) || apart_by_a_step(&gap) ||
           apart_under_extension(&gap);
}
