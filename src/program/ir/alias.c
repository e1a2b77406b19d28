/* program/ir/alias.c: the decision whether two accesses may touch the same byte.
 *
 * First the objects are compared: most pairs that can be told apart lie in different ones. Failing
 * that, each pointer is taken apart. A GEP leads to a question about its base and then about a
 * distance; a phi or a select leads to a question about each value that it may choose.
 *
 * We prove no more than LLVM does, even where more is true, since the aim is llc's dependence
 * graph. In LLVM: BasicAAResult::aliasCheck. Read next: program/ir/value.h, then
 * program/ir/address.h. */
#include "program/ir/alias.h"

#include "base/limits.h"
#include "program/ir/address.h"
#include "program/ir/flow.h"
#include "program/ir/integer.h"
#include "program/ir/object.h"

enum {
    FUEL_PER_QUESTION = 20000
};

typedef enum {
    MAY_OVERLAP,
    DISJOINT,
    OVERLAPPING,
    SAME_START,
} Verdict;

/* A question about a phi can lead back to itself. Meanwhile it is assumed to be DISJOINT: if that
 * then follows, it holds by induction over the loop's trips. */
typedef enum {
    ANSWER_FORGOTTEN, /* it rested on an assumption that failed */
    ANSWER_ASSUMED,
    ANSWER_PROVISIONAL, /* it rests on an assumption that is still open */
    ANSWER_FINAL,
} Standing;

typedef struct {
    Verdict verdict;
    Standing standing;
    uint32_t uses; /* while assumed */
    uint32_t region;
} Answer;

struct AliasAnalysis {
    IrBody body;
    NameMap questions; /* the bytes of a Question, to an index in `answers` */
    VEC(Answer) answers;
    VEC(uint32_t) provisional;
    uint32_t assumption_uses, region;
    unsigned depth;
    bool across_iterations; /* the two pointers may come from different trips round a loop */
    bool knows_null, null_is_valid;
};

/* The interface hands out values as const; they are ours, and note what is learnt about them. */
static IrValue *pointer_of(IrLocation location) {
    return (IrValue *)location.pointer;
}

static IrLocation moved_to(IrLocation location, const IrValue *pointer) {
    location.pointer = pointer;
    return location;
}

static IrLocation anywhere_around(const IrValue *pointer) {
    return (IrLocation){pointer, IR_UNKNOWN_SIZE, false};
}

static bool has_fixed_size(IrLocation location) {
    return location.size != IR_UNKNOWN_SIZE && !location.scalable;
}

static Verdict compare(AliasAnalysis *analysis, IrLocation a, IrLocation b);

/* What holds if either may be the case. */
static Verdict merge(Verdict a, Verdict b) {
    return a == b ? a : a >= OVERLAPPING && b >= OVERLAPPING ? OVERLAPPING : MAY_OVERLAP;
}

/* `a` lies `offset` bytes past `b`. */
static Verdict compare_at_offset(IrBody *body, uint64_t offset, IrLocation a, IrLocation b) {
    IrLocation lower = (int64_t)offset < 0 ? a : b;
    if (has_fixed_size(lower))
        return magnitude(offset) < lower.size ? OVERLAPPING : DISJOINT;
    uint64_t largest = 0;
    bool is_bounded = lower.scalable && !__builtin_mul_overflow(
                                            lower.size, ir_vscale_bounds(body, 64).last, &largest);
    return is_bounded && magnitude(offset) >= largest ? DISJOINT : MAY_OVERLAP;
}

/* An inbounds GEP and its base lie in one object. If it has gone further from its base than
 * `other` reaches from the start of an object, then to meet `other` the base lay before that. */
static bool passes_over(IrAddress gep, IrAddress other_address, IrLocation other) {
    const IrValue *start = other_address.base;
    return (gep.flags & IR_INBOUNDS) && (start->op == OP_ALLOCA || start->op == OP_VARIABLE) &&
           has_fixed_size(other) &&
           (int64_t)(gep.offset - other_address.offset) >= (int64_t)other.size;
}

static Verdict compare_addresses(AliasAnalysis *analysis, IrAddress x, IrAddress y, IrLocation a,
                                 IrLocation b) {
    IrTerm terms[2 * IR_MAX_TERMS];
    IrAddress distance = ir_subtract(&analysis->body, x, y, analysis->across_iterations, terms);
    bool is_constant = distance.term_count == 0;
    if (is_constant && (passes_over(x, y, b) || passes_over(y, x, a)))
        return DISJOINT;
    if (is_constant && distance.offset == 0)
        return compare(analysis, moved_to(a, x.base), moved_to(b, y.base));
    Verdict bases = compare(analysis, anywhere_around(x.base), anywhere_around(y.base));
    if (bases != SAME_START)
        return bases == DISJOINT ? DISJOINT : MAY_OVERLAP;
    if (is_constant)
        return compare_at_offset(&analysis->body, distance.offset, a, b);
    return ir_stays_clear(&analysis->body, distance, a, b, analysis->across_iterations)
               ? DISJOINT
               : MAY_OVERLAP;
}

static Verdict compare_gep(AliasAnalysis *analysis, IrLocation a, IrLocation b) {
    IrBody *body = &analysis->body;
    if (a.size == IR_UNKNOWN_SIZE && b.size == IR_UNKNOWN_SIZE) {
        bool is_disjoint = b.pointer->op == OP_GEP &&
                           compare(analysis, anywhere_around(ir_origin(body, pointer_of(a))),
                                   anywhere_around(ir_origin(body, pointer_of(b)))) == DISJOINT;
        return is_disjoint ? DISJOINT : MAY_OVERLAP;
    }
    IrAddress x = ir_address(body, pointer_of(a)), y = ir_address(body, pointer_of(b));
    if (x.base == a.pointer && y.base == b.pointer)
        return MAY_OVERLAP;
    return x.term_count < y.term_count ? compare_addresses(analysis, y, x, b, a)
                                       : compare_addresses(analysis, x, y, a, b);
}

/* Two selects on one condition choose together. */
static Verdict compare_select(AliasAnalysis *analysis, IrLocation a, IrLocation b) {
    IrBody *body = &analysis->body;
    bool in_step = b.pointer->op == OP_SELECT &&
                   ir_are_equal(body, ir_operand(body, a.pointer, 0),
                                ir_operand(body, b.pointer, 0), analysis->across_iterations);
    Verdict arms[2] = {MAY_OVERLAP, MAY_OVERLAP};
    for (uint32_t i = 0; i < 2 && (i == 0 || arms[0] != MAY_OVERLAP); i++)
        arms[i] = compare(analysis, moved_to(a, ir_operand(body, a.pointer, 1 + i)),
                          in_step ? moved_to(b, ir_operand(body, b.pointer, 1 + i)) : b);
    return merge(arms[0], arms[1]);
}

/* So do two phis of one block. */
static Verdict compare_phis_by_edge(AliasAnalysis *analysis, IrLocation a, IrLocation b) {
    IrBody *body = &analysis->body;
    Verdict verdict = MAY_OVERLAP;
    for (uint32_t i = 0; i < a.pointer->operand_count && (i == 0 || verdict != MAY_OVERLAP); i++) {
        Verdict edge = compare(analysis, moved_to(a, ir_operand(body, a.pointer, i)),
                               moved_to(b, ir_matching_operand(body, b.pointer, a.pointer, i)));
        verdict = i == 0 ? edge : merge(verdict, edge);
    }
    return verdict;
}

/* Whether the operands hold another phi beside some other source, which LLVM finds too costly.
 * `advances`: some operand is derived from the phi itself. */
static bool is_tangled(IrBody *body, const IrValue *phi, bool *advances) {
    const IrValue *inner_phi = NULL, *source = NULL;
    bool has_several = false;
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        IrValue *operand = ir_operand(body, phi, i);
        if (operand == phi)
            continue;
        if (!ir_step(body) || (operand->op == OP_PHI && inner_phi && inner_phi != operand))
            return true;
        inner_phi = operand->op == OP_PHI ? operand : inner_phi;
        if (ir_origin(body, operand) == phi) {
            *advances = true;
        } else {
            has_several |= source && source != operand;
            source = operand;
        }
    }
    return !source || (inner_phi && has_several);
}

static Verdict compare_phi(AliasAnalysis *analysis, IrLocation a, IrLocation b) {
    IrBody *body = &analysis->body;
    const IrValue *phi = a.pointer;
    bool was_across = analysis->across_iterations, advances = false, is_first = true;
    if (b.pointer->op == OP_PHI && b.pointer->block == phi->block && !was_across)
        return compare_phis_by_edge(analysis, a, b);
    if (is_tangled(body, phi, &advances))
        return MAY_OVERLAP;
    /* A pointer that advances stays in the objects where it starts, but may be anywhere in them. */
    Verdict verdict = MAY_OVERLAP;
    analysis->across_iterations = true;
    for (uint32_t i = 0; i < phi->operand_count && (is_first || verdict != MAY_OVERLAP); i++) {
        IrValue *source = phi->operands[i];
        if (source == phi || ir_origin(body, source) == phi)
            continue;
        Verdict one =
            compare(analysis, advances ? anywhere_around(source) : moved_to(a, source), b);
        verdict = is_first ? one : merge(verdict, one);
        is_first = false;
    }
    analysis->across_iterations = was_across;
    return advances && verdict != DISJOINT ? MAY_OVERLAP : verdict;
}

static bool fills_object(IrBody *body, IrLocation location) {
    const IrObject *object = ir_object(body, ir_origin(body, pointer_of(location)));
    return object && has_fixed_size(location) && object->size == location.size;
}

static Verdict take_apart(AliasAnalysis *analysis, IrLocation a, IrLocation b) {
    static const struct {
        IrOp op;
        Verdict (*compare)(AliasAnalysis *analysis, IrLocation with_op, IrLocation other);
    } ways[] = {{OP_GEP, compare_gep}, {OP_PHI, compare_phi}, {OP_SELECT, compare_select}};
    Verdict verdict = MAY_OVERLAP;
    analysis->depth++;
    for (size_t i = 0; i < COUNT_OF(ways) && verdict == MAY_OVERLAP; i++)
        if (a.pointer->op == ways[i].op)
            verdict = ways[i].compare(analysis, a, b);
        else if (b.pointer->op == ways[i].op)
            verdict = ways[i].compare(analysis, b, a);
    analysis->depth--;
    IrBody *body = &analysis->body;
    if (verdict == MAY_OVERLAP && a.size != IR_UNKNOWN_SIZE && b.size != IR_UNKNOWN_SIZE &&
        a.pointer->origin == b.pointer->origin && (fills_object(body, a) || fills_object(body, b)))
        return OVERLAPPING;
    return verdict;
}

/* The index of the answer to this question, which may be new; NOT_FOUND if memory ran out. */
static uint32_t find_answer(AliasAnalysis *analysis, IrLocation a, IrLocation b) {
    bool is_swapped = (uintptr_t)a.pointer > (uintptr_t)b.pointer;
    IrLocation x = is_swapped ? b : a, y = is_swapped ? a : b;
    const uint64_t question[] = {(uintptr_t)x.pointer, (uintptr_t)y.pointer, x.size, y.size,
                                 4U * x.scalable + 2U * y.scalable + analysis->across_iterations};
    Str key = {(const char *)question, sizeof question};
    uint32_t index = names_get(&analysis->questions, key);
    if (index != NOT_FOUND)
        return index;
    Arena *arena = analysis->body.arena;
    index = analysis->answers.count;
    key.text = arena_copy(arena, question, sizeof question);
    bool is_added = key.text && VEC_PUSH(arena, &analysis->answers, (Answer){0}) &&
                    names_put(arena, &analysis->questions, key, index);
    return is_added ? index : NOT_FOUND;
}

static void settle_provisional(AliasAnalysis *analysis, uint32_t from, Standing standing) {
    for (uint32_t i = from; i < analysis->provisional.count; i++)
        analysis->answers.items[analysis->provisional.items[i]].standing = standing;
    analysis->provisional.count = from;
}

static Verdict take_apart_once(AliasAnalysis *analysis, IrLocation a, IrLocation b) {
    uint32_t index = find_answer(analysis, a, b);
    if (index == NOT_FOUND)
        return MAY_OVERLAP;
    Answer *answer = &analysis->answers.items[index];
    if (answer->standing != ANSWER_FORGOTTEN && answer->region == analysis->region) {
        analysis->assumption_uses += answer->standing != ANSWER_FINAL;
        answer->uses++;
        return answer->verdict;
    }
    *answer = (Answer){DISJOINT, ANSWER_ASSUMED, 0, analysis->region};
    uint32_t uses_before = analysis->assumption_uses,
             first_provisional = analysis->provisional.count;
    Verdict verdict = take_apart(analysis, a, b);
    answer = &analysis->answers.items[index];
    if (answer->uses > 0 && verdict != DISJOINT) {
        verdict = MAY_OVERLAP;
        settle_provisional(analysis, first_provisional, ANSWER_FORGOTTEN);
    }
    analysis->assumption_uses -= answer->uses;
    bool is_provisional = analysis->assumption_uses != uses_before && verdict != MAY_OVERLAP &&
                          VEC_PUSH(analysis->body.arena, &analysis->provisional, index);
    *answer =
        (Answer){verdict, is_provisional ? ANSWER_PROVISIONAL : ANSWER_FINAL, 0, analysis->region};
    return verdict;
}

static bool null_is_valid(AliasAnalysis *analysis) {
    if (!analysis->knows_null)
        analysis->null_is_valid =
            ir_has_attribute(analysis->body.function, "null_pointer_is_valid");
    analysis->knows_null = true;
    return analysis->null_is_valid;
}

/* Whether more bytes exist at `location` than the object has. */
static bool cannot_fit(AliasAnalysis *analysis, IrLocation location, IrValue *origin) {
    const IrObject *object = ir_is_identified(origin) ? ir_object(&analysis->body, origin) : NULL;
    if (!object || object->padded_size == IR_UNKNOWN_SIZE)
        return false;
    if (location.size != IR_UNKNOWN_SIZE && location.size > object->padded_size)
        return true;
    const IrObject *at = ir_object(&analysis->body, pointer_of(location));
    return at && at->dereferenceable > object->padded_size &&
           !(at->may_be_null && null_is_valid(analysis));
}

/* An argument, or a member of a small structure that is one. */
static bool was_passed_in(IrBody *body, const IrValue *origin) {
    return (origin->op == OP_EXTRACT_VALUE ? ir_operand(body, origin, 0) : origin)->op ==
           OP_ARGUMENT;
}

/* Whether `a` cannot lie in the object of `b`. Not symmetric: ask both ways. */
static bool lies_elsewhere(AliasAnalysis *analysis, IrLocation a, IrLocation b) {
    IrValue *x = ir_origin(&analysis->body, pointer_of(a));
    IrValue *y = ir_origin(&analysis->body, pointer_of(b));
    if (x->op == OP_NULL && !null_is_valid(analysis))
        return true;
    if (x != y && ((ir_is_identified(x) && ir_is_identified(y)) ||
                   (ir_is_local(y) && was_passed_in(&analysis->body, x)) ||
                   ir_cannot_have_seen(&analysis->body, x, y)))
        return true;
    return cannot_fit(analysis, a, y);
}

static bool is_choice(const IrValue *pointer) {
    return pointer->op == OP_PHI || pointer->op == OP_SELECT;
}

static Verdict compare(AliasAnalysis *analysis, IrLocation a, IrLocation b) {
    IrBody *body = &analysis->body;
    if (analysis->depth >= MAX_NESTING || !ir_step(body))
        return MAY_OVERLAP;
    a.pointer = ir_strip_casts(body, pointer_of(a));
    b.pointer = ir_strip_casts(body, pointer_of(b));
    if (a.size == 0 || b.size == 0 || a.pointer->op == OP_UNDEF || b.pointer->op == OP_UNDEF)
        return DISJOINT;
    if (ir_are_equal(body, a.pointer, b.pointer, analysis->across_iterations))
        return SAME_START;
    if (lies_elsewhere(analysis, a, b) || lies_elsewhere(analysis, b, a))
        return DISJOINT;
    /* An access of unknown size may lie on either side of its pointer, so no distance helps. */
    if (a.size == IR_UNKNOWN_SIZE || b.size == IR_UNKNOWN_SIZE) {
        a = anywhere_around(a.pointer);
        b = anywhere_around(b.pointer);
    }
    /* Only choices branch out or lead in circles; the rest is quicker to redo than to look up. */
    return is_choice(a.pointer) || is_choice(b.pointer) ? take_apart_once(analysis, a, b)
                                                        : take_apart(analysis, a, b);
}

AliasAnalysis *alias_open(Arena *arena, const IrModule *module, const IrFunction *function) {
    AliasAnalysis *analysis = ARENA_NEW(arena, AliasAnalysis, 1);
    if (analysis)
        ir_body_open(&analysis->body, arena, module, function);
    return analysis;
}

const IrValue *alias_value(AliasAnalysis *analysis, Str name) {
    if (!analysis || !analysis->body.module)
        return NULL;
    IrBody *body = &analysis->body;
    if (!str_starts(name, "%ir.")) {
        const IrValue *value = ir_parse_name(body, name);
        return value->op == OP_UNKNOWN ? NULL : value;
    }
    uint32_t line =
        ir_find_line(body, (Str){name.text + strlen("%ir."), name.size - strlen("%ir.")});
    return line == NOT_FOUND ? NULL : ir_parsed(body, ir_line_value(body, line));
}

IrValueList alias_objects(AliasAnalysis *analysis, const IrValue *pointer) {
    analysis->body.fuel = FUEL_PER_QUESTION;
    return ir_identified_objects(&analysis->body, (IrValue *)pointer);
}

const IrValue *alias_origin(AliasAnalysis *analysis, const IrValue *pointer) {
    const IrValue *origin = ir_origin(&analysis->body, (IrValue *)pointer);
    return origin->op == OP_UNDEF ? NULL : origin;
}

void alias_start_region(AliasAnalysis *analysis) {
    if (analysis)
        analysis->region++;
}

Overlap alias_overlap(AliasAnalysis *analysis, IrLocation a, IrLocation b) {
    analysis->body.fuel = FUEL_PER_QUESTION;
    Verdict verdict = compare(analysis, a, b);
    settle_provisional(analysis, 0, ANSWER_FINAL);
    if (verdict == MAY_OVERLAP || analysis->body.arena->failed)
        return OVERLAP_POSSIBLE;
    return verdict == DISJOINT ? OVERLAP_NONE : OVERLAP_CERTAIN;
}
