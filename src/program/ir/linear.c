#include "program/ir/linear.h"

#include "program/ir/flow.h"
#include "program/ir/origin.h"
#include "program/ir/type.h"

enum {
    MAX_PEELED = 6 /* instructions of one index; LLVM looks no further */
};

/* An index, as term + constant. It is opened up from the outside in. With elements of 4 bytes:
 *
 *     4 * sext(%k)         where %k = add nsw i32 %j, 3
 *     4 * sext(%j) + 12    where %j = shl nsw i32 %i, 1
 *     8 * sext(%i) + 12 */
typedef struct {
    IrTerm term;
    uint64_t constant;
    unsigned width; /* that the term's value is extended to in the end */
    bool is_nuw;
} Index;

static uint64_t extended(const IrValue *integer, unsigned signed_width) {
    return (uint64_t)as_signed(integer->number, integer->shape.width) & low_bits(signed_width);
}

static void multiply(Index *index, uint64_t by, uint32_t flags) {
    if (by == 1)
        return;
    uint64_t product = 0;
    by = (uint64_t)as_signed(by, index->width);
    bool fits = multiply_u64(magnitude(index->term.factor), magnitude(by), &product) &&
                product < sign_bit(index->width);
    index->term.factor = (uint64_t)as_signed(index->term.factor * by, index->width);
    index->term.is_nsw &= fits && (flags & IR_NSW);
    index->is_nuw &= (flags & IR_NUW) != 0;
}

static void add(Index *index, uint64_t addend, uint32_t flags) {
    index->constant += index->term.factor * addend;
    /* That k * (x + c) fits does not mean that k * x does. */
    index->term.is_nsw &= (flags & IR_NSW) && (addend == 0 || index->term.factor == 1);
    index->is_nuw &= (flags & IR_NUW) != 0;
}

/* Opens `x OP constant`. An extension can move inside only if the operation does not wrap. */
static bool peel_arithmetic(IrBody *body, Index *index) {
    IrTerm *term = &index->term;
    const IrValue *value = term->value;
    unsigned width = ir_width(value);
    uint32_t flags = value->flags & IR_DISJOINT ? IR_NSW | IR_NUW : value->flags;
    uint32_t needed = (term->signed_width > width ? IR_NSW : 0) |
                      (term->signed_width < index->width ? IR_NUW : 0);
    const IrValue *right = value->operands[1];
    if (right->op != OP_INTEGER || ir_width(value->operands[0]) != width || (needed & ~flags))
        return false;
    uint64_t number = extended(right, term->signed_width);
    if (value->op == OP_ADD || (value->op == OP_OR && (value->flags & IR_DISJOINT)))
        add(index, number, flags);
    else if (value->op == OP_SUB)
        add(index, -number, flags & IR_NSW);
    else if (value->op == OP_MUL)
        multiply(index, number, flags);
    else if (value->op == OP_SHL && right->number < width)
        multiply(index, UINT64_C(1) << right->number, flags);
    else
        return false;
    term->is_nonnegative &= value->op == OP_SHL && (flags & IR_NSW);
    term->value = ir_operand(body, value, 0);
    return true;
}

static bool peel_extension(IrBody *body, IrTerm *term) {
    const IrValue *value = term->value;
    if (value->op != OP_ZEXT && value->op != OP_SEXT)
        return false;
    IrValue *narrow = ir_operand(body, value, 0);
    if (ir_width(narrow) == 0 || ir_width(narrow) >= ir_width(value))
        return false;
    if (value->op == OP_ZEXT) { /* its sign is 0, so any further extension adds zeros too */
        term->signed_width = narrow->shape.width;
        term->is_nonnegative = value->flags & IR_NNEG;
    }
    term->value = narrow;
    return true;
}

static Index index_of(IrValue *value, unsigned width) {
    IrTerm term = {.value = value, .factor = 1, .signed_width = (uint8_t)width, .is_nsw = true};
    return (Index){.term = term, .width = width, .is_nuw = true};
}

static void open_index(IrBody *body, Index *index) {
    for (unsigned peeled = 0; peeled < MAX_PEELED; peeled++)
        if (!(ir_is_arithmetic(index->term.value) ? peel_arithmetic(body, index)
                                                  : peel_extension(body, &index->term)))
            return;
}

/* Whether two terms multiply the same number. */
static bool are_alike(IrBody *body, const IrTerm *a, const IrTerm *b, bool any_trips) {
    bool is_vscale = a->value->op == OP_VSCALE && b->value->op == OP_VSCALE;
    return (is_vscale || ir_is_equal(body, a->value, b->value, any_trips)) && ir_extend_alike(a, b);
}

static IrTerm *find_alike(IrBody *body, IrDistance *sum, const IrTerm *term, bool any_trips) {
    for (uint32_t i = 0; i < sum->term_count; i++)
        if (are_alike(body, &sum->terms[i], term, any_trips))
            return &sum->terms[i];
    return NULL;
}

/* Adds to the factor of one of the sum's terms, which may then vanish. */
static void combine(const IrBody *body, IrDistance *sum, IrTerm *term, uint64_t factor) {
    term->factor = ir_wrapped(body, term->factor + (term->is_subtracted ? -factor : factor));
    term->is_nsw = false;
    if (term->factor == 0)
        *term = sum->terms[--sum->term_count];
}

/* Adds `stride` times an index of the GEP. */
static bool add_index(IrBody *body, IrDistance *sum, const IrValue *gep, IrValue *value,
                      uint64_t stride) {
    if (value->op == OP_INTEGER) {
        sum->constant += stride * extended(value, 64);
        return true;
    }
    if (ir_width(value) > ir_pointer_width(body)) /* compilers truncate such an index first */
        return false;
    Index index = index_of(value, ir_pointer_width(body));
    index.term.is_nonnegative = (gep->flags & IR_NSW) && (gep->flags & IR_NUW);
    multiply(&index, stride, gep->flags);
    open_index(body, &index);
    sum->constant += index.constant;
    sum->is_nuw &= index.is_nuw;
    IrTerm *alike = find_alike(body, sum, &index.term, false);
    if (alike)
        combine(body, sum, alike, index.term.factor);
    else if (index.term.factor != 0)
        sum->terms[sum->term_count++] = index.term;
    return sum->term_count <= MAX_TERMS;
}

/* Adds the distance from a GEP's base to its result. The first index steps over whole objects of
 * the source type, and each later one picks a field or an element within the last. */
static bool add_gep(IrBody *body, IrDistance *sum, const IrValue *gep) {
    const IrType *type = ir_type(body, gep->text);
    sum->is_nuw &= (gep->flags & IR_NUW) != 0;
    for (uint32_t i = 1; i < gep->operand_count; i++) {
        IrValue *index = ir_operand(body, gep, i);
        bool is_constant = index->op == OP_INTEGER, is_zero = is_constant && index->number == 0;
        if (!type || ir_width(index) == 0)
            return false;
        if (i > 1 && !type->element) {
            if (!is_constant || index->number >= type->fields.count ||
                (type->is_scalable && !is_zero))
                return false;
            sum->constant += type->fields.items[index->number].offset;
            type = type->fields.items[index->number].type;
            continue;
        }
        type = i > 1 ? type->element : type;
        if (!is_zero && (type->is_scalable || !add_index(body, sum, gep, index, type->size)))
            return false;
    }
    return true;
}

static void start_sum(IrDistance *sum, const IrLinear *from) {
    sum->constant = from->constant;
    sum->is_nuw = from->is_nuw;
    sum->term_count = from->term_count;
    for (uint32_t i = 0; i < from->term_count; i++)
        sum->terms[i] = from->terms[i];
}

/* Sums up to `*links` links from `head->base`, which moves along. If a GEP fails halfway, the sum
 * is spoilt: the result is false, and `*links` is how many came before it. */
static bool add_links(IrBody *body, IrDistance *sum, IrLinear *head, unsigned *links) {
    start_sum(sum, head);
    for (unsigned done = 0; done < *links; done++) {
        const IrValue *link = head->base;
        IrValue *source = ir_source(body, link);
        /* A masked pointer stays in its object, but at an offset that we do not know. */
        if (!source || source->shape.is_foreign || (link->flags & IR_MASKS))
            break;
        if (link->op == OP_GEP && !add_gep(body, sum, link)) {
            *links = done;
            return false;
        }
        head->is_inbounds &= link->op != OP_GEP || (link->flags & IR_INBOUNDS);
        head->base = source;
    }
    return true;
}

const IrLinear *ir_linear(IrBody *body, IrValue *pointer) {
    if (pointer->linear)
        return pointer->linear;
    IrLinear head;
    IrDistance sum;
    unsigned links = MAX_LINKS;
    do
        head = (IrLinear){.base = pointer, .is_inbounds = true, .is_nuw = true};
    while (!add_links(body, &sum, &head, &links));
    IrLinear *linear = arena_alloc(body->arena, 1, sizeof head + sum.term_count * sizeof(IrTerm));
    if (!linear)
        return NULL;
    sum.constant = ir_wrapped(body, sum.constant);
    *linear = (IrLinear){head.base, sum.constant, head.is_inbounds, sum.is_nuw, sum.term_count};
    memcpy(linear->terms, sum.terms, sum.term_count * sizeof(IrTerm));
    return pointer->linear = linear;
}

static bool has_constant_indices(IrBody *body, const IrValue *gep) {
    for (uint32_t i = 1; i < gep->operand_count; i++)
        if (ir_operand(body, gep, i)->op != OP_INTEGER)
            return false;
    return true;
}

const IrValue *ir_constant_base(IrBody *body, const IrValue *pointer, uint64_t *offset) {
    enum {
        MOST_LINKS = 256 /* unreachable code may link a GEP to itself */
    };
    IrDistance sum = {0};
    *offset = 0;
    for (unsigned links = 0; links < MOST_LINKS; links++) {
        const IrValue *source = ir_source(body, pointer);
        if (!source || pointer->op == OP_PHI || (pointer->flags & IR_MASKS) ||
            (pointer->op == OP_GEP &&
             !(has_constant_indices(body, pointer) && add_gep(body, &sum, pointer))))
            break;
        *offset = sum.constant;
        pointer = source;
    }
    return pointer;
}

void ir_subtract(IrBody *body, const IrLinear *x, const IrLinear *y, bool any_trips,
                 IrDistance *distance) {
    start_sum(distance, x);
    distance->constant = ir_wrapped(body, x->constant - y->constant);
    distance->is_nuw &= x->constant >= y->constant;
    for (uint32_t i = 0; i < y->term_count; i++) {
        IrTerm term = y->terms[i];
        IrTerm *alike = find_alike(body, distance, &term, any_trips);
        distance->is_nuw &= alike && alike->factor >= term.factor;
        term.is_subtracted = true;
        if (alike)
            combine(body, distance, alike, -term.factor);
        else
            distance->terms[distance->term_count++] = term;
    }
}

bool ir_constant_difference(IrBody *body, IrValue *v, IrValue *w, bool any_trips,
                            uint64_t *difference) {
    unsigned width = ir_width(v);
    Index a = index_of(v, width), b = index_of(w, width);
    open_index(body, &a);
    open_index(body, &b);
    *difference = (a.constant - b.constant) & low_bits(width);
    return ((a.term.factor - b.term.factor) & low_bits(width)) == 0 &&
           are_alike(body, &a.term, &b.term, any_trips);
}
