#include "program/ir/gap.h"

#include "program/ir/numbers.h"

#define FARTHEST_CONSTANT (UINT64_C(1) << 60)

/* Sizes and factors up to this can be added up without overflow. */
static bool is_modest(const IrBody *body, uint64_t number) {
    return number <= UINT64_C(1) << (ir_pointer_width(body) - 4);
}

static uint64_t largest_offset(const IrBody *body) {
    return sign_bit(ir_pointer_width(body)) - 1;
}

static uint64_t signed_factor(const IrTerm *term) {
    return term->is_subtracted ? -term->factor : term->factor;
}

/* Of two accesses at this distance, the one that starts lower is the one that must end in time. */
static const MemoryLocation *lower_access(const AliasQuery *query, uint64_t distance) {
    return (int64_t)distance < 0 ? &query->a : &query->b;
}

static AliasResult alias_at_constant(const AliasQuery *query, uint64_t distance,
                                     uint64_t max_vscale) {
    const MemoryLocation *lower = lower_access(query, distance);
    if (!lower->is_scalable)
        return magnitude(distance) >= lower->size ? NO_ALIAS : PARTIAL_ALIAS;
    uint64_t most = 0;
    bool is_apart = multiply_u64(lower->size, max_vscale, &most) && magnitude(distance) >= most;
    return is_apart ? NO_ALIAS : MAY_ALIAS;
}

/* The distance is k * vscale, so it grows as fast as a scalable access does. */
static bool is_apart_by_vscale(const IrBody *body, const AliasQuery *query,
                               const IrDistance *distance, uint64_t max_vscale) {
    const IrTerm *term = &distance->terms[0];
    if (distance->constant != 0 || distance->term_count != 1 || term->value->op != OP_VSCALE)
        return false;
    uint64_t step = magnitude(term->factor), most = 0;
    return (term->is_nsw ||
            (multiply_u64(step, max_vscale, &most) && most <= largest_offset(body))) &&
           step >= lower_access(query, signed_factor(term))->size;
}

static uint64_t gcd(uint64_t a, uint64_t b) {
    return b ? gcd(b, a % b) : a;
}

/* The textbook's GCD test: the terms move the distance only by multiples of their factors' greatest
 * common divisor. A product that wraps keeps only its factor's powers of two. */
static bool is_apart_by_gcd(const AliasQuery *query, const IrDistance *distance) {
    uint64_t period = 0;
    for (uint32_t i = 0; i < distance->term_count; i++) {
        uint64_t factor = distance->terms[i].factor;
        period = gcd(period, distance->terms[i].is_nsw ? magnitude(factor) : factor & -factor);
    }
    if (period == 0)
        return false;
    uint64_t rest = magnitude(distance->constant) % period;
    uint64_t phase = (int64_t)distance->constant < 0 && rest ? period - rest : rest;
    return query->b.size <= phase && query->a.size <= period - phase;
}

static IrRange term_range(IrBody *body, const IrTerm *term) {
    IrRange range = ir_value_range(body, term->value);
    if (term->is_nonnegative)
        range = ir_range_intersection(range, (IrRange){0, sign_bit(range.width) - 1, range.width});
    range = ir_range_sign_extend(range, term->signed_width - range.width);
    range = ir_range_zero_extend(range, ir_pointer_width(body) - range.width);
    range = ir_range_product(range, (int64_t)term->factor, term->is_nsw);
    return term->is_subtracted ? ir_range_negated(range) : range;
}

/* Interval arithmetic bounds the distance, as in a[i & 7] against a[8]. */
static bool is_apart_by_range(IrBody *body, const AliasQuery *query, const IrDistance *distance) {
    unsigned width = ir_pointer_width(body);
    IrRange range = range_between(distance->constant, distance->constant, width);
    for (uint32_t i = 0; i < distance->term_count; i++)
        range = ir_range_sum(range, term_range(body, &distance->terms[i]));
    IrRange window = range_between(1 - query->a.size, query->b.size - 1, width);
    return !range_has(range, window.first) && !range_has(window, range.first);
}

/* By its flags, or because its value and its factor have few bits. */
static bool cannot_overflow(const IrBody *body, const IrTerm *term) {
    unsigned width = ir_pointer_width(body);
    unsigned bits = term->signed_width < width ? term->signed_width : ir_width(term->value);
    return term->is_nsw || bits + bit_length(magnitude(term->factor)) < width - 1;
}

/* Whether the terms are k * v - k * w, with v and w extended in the same way. */
static bool is_scaled_difference(const IrDistance *distance) {
    const IrTerm *v = &distance->terms[0], *w = &distance->terms[1];
    return distance->term_count == 2 && signed_factor(v) == -signed_factor(w) &&
           ir_extend_alike(v, w);
}

/* The terms are k times a number that is not 0, as in a[i] against a[j] where i != j. So the
 * distance is at least k away from its constant, to one side or the other. */
static bool is_apart_by_nonzero(IrBody *body, const AliasQuery *query, const IrDistance *distance) {
    const IrTerm *v = &distance->terms[0], *w = &distance->terms[1];
    int64_t step = (int64_t)magnitude(v->factor), constant = (int64_t)distance->constant;
    if (!is_modest(body, magnitude(v->factor)) || !cannot_overflow(body, v) ||
        constant - step > -(int64_t)query->a.size || constant + step < (int64_t)query->b.size)
        return false;
    if (distance->term_count == 1)
        return ir_is_nonzero(body, v->value);
    return is_scaled_difference(distance) && cannot_overflow(body, w) && !query->any_trips &&
           ir_are_unequal(body, v->value, w->value);
}

/* As in a[i] against a[i + 1] for an `unsigned` i. The sum may wrap, so the terms do not cancel.
 * But the indices still differ by at least the shorter way round from one to the other. */
static bool is_apart_by_wrapping_step(IrBody *body, const AliasQuery *query,
                                      const IrDistance *distance) {
    const IrTerm *v = &distance->terms[0], *w = &distance->terms[1];
    unsigned width = ir_width(v->value);
    uint64_t difference = 0, least = 0;
    if (!is_scaled_difference(distance) ||
        (width < ir_pointer_width(body) &&
         !(cannot_overflow(body, v) && cannot_overflow(body, w))) ||
        !ir_constant_difference(body, v->value, w->value, query->any_trips, &difference))
        return false;
    uint64_t steps = magnitude((uint64_t)as_signed(difference, width));
    uint64_t larger = query->a.size > query->b.size ? query->a.size : query->b.size;
    return multiply_u64(steps, magnitude(v->factor), &least) && is_modest(body, least) &&
           least >= magnitude(distance->constant) + larger;
}

AliasResult ir_alias_at_distance(IrBody *body, const AliasQuery *query, const IrDistance *distance,
                                 uint64_t max_vscale) {
    if (!is_modest(body, query->a.size) || !is_modest(body, query->b.size) ||
        magnitude(distance->constant) > FARTHEST_CONSTANT)
        return MAY_ALIAS;
    if (distance->term_count == 0)
        return alias_at_constant(query, distance->constant, max_vscale);
    if (is_apart_by_vscale(body, query, distance, max_vscale))
        return NO_ALIAS;
    /* The terms only add, as in s->array[i] against a field that comes before the array. */
    if (distance->is_nuw && !query->b.is_scalable && distance->constant >= query->b.size)
        return NO_ALIAS;
    if (query->a.is_scalable || query->b.is_scalable)
        return MAY_ALIAS;
    bool is_apart = is_apart_by_gcd(query, distance) || is_apart_by_range(body, query, distance) ||
                    is_apart_by_nonzero(body, query, distance) ||
                    is_apart_by_wrapping_step(body, query, distance);
    return is_apart ? NO_ALIAS : MAY_ALIAS;
}
