/* program/ir/overlap.c: whether two accesses can touch the same byte.
 *
 * A question goes to four kinds of rule in turn, until one proves something:
 *
 *     objects    %a = alloca and @g are different objects                    origin.h
 *     GEPs       %p + 4 * %i and %p + 4 * %i + 4 are 4 bytes apart           linear.h, gap.h
 *     phis       a phi is apart from @g if all that flows into it is         query.h
 *     selects    and so is a select, if both its arms are
 *
 * The last three ask smaller questions in their turn. The rules and their limits are those of
 * LLVM's BasicAliasAnalysis, since proving more than llc does would change the order as surely as
 * proving less. */
#include "base/limits.h"
#include "program/ir/flow.h"
#include "program/ir/gap.h"
#include "program/ir/origin.h"

enum {
    STEPS_PER_CALL = 20000 /* so that no input takes long; real code needs far fewer */
};

struct AliasAnalysis {
    IrBody body;
    AliasMemo memo;
    IrSearch search;
    unsigned depth; /* of questions within questions */
    /* From the function's attributes, which the first question reads. */
    bool has_attributes, null_is_valid;
    uint64_t max_vscale;
};

static AliasResult ask(AliasAnalysis *analysis, MemoryLocation a, MemoryLocation b, bool any_trips);

static MemoryLocation moved_to(MemoryLocation location, IrValue *pointer) {
    location.pointer = pointer;
    return location;
}

static MemoryLocation anywhere_around(IrValue *pointer) {
    return (MemoryLocation){pointer, ANY_SIZE, false};
}

/* The object that the location points into has at least so many bytes. */
static uint64_t least_object_size(AliasAnalysis *analysis, const MemoryLocation *location) {
    const IrTraits *traits = location->pointer->traits;
    uint64_t bytes = traits->dereferenceable;
    if (bytes == 0)
        bytes = ir_extent(&analysis->body, location->pointer)->declared;
    if (bytes == 0 && !analysis->null_is_valid)
        bytes = traits->dereferenceable_or_null;
    return location->size != ANY_SIZE && location->size > bytes ? location->size : bytes;
}

static bool is_too_small(AliasAnalysis *analysis, IrValue *origin, const MemoryLocation *other) {
    return ir_is_identified(origin) &&
           ir_extent(&analysis->body, origin)->padded < least_object_size(analysis, other);
}

/* Whether `origin` is a local object that `other`, another origin, cannot have learnt of. */
static bool is_hidden_from(IrBody *body, IrValue *origin, const IrValue *other) {
    if (!ir_is_local(origin))
        return false;
    if (other->op == OP_ARGUMENT ||
        (other->op == OP_EXTRACT_VALUE && ir_operand(body, other, 0)->op == OP_ARGUMENT))
        return true;
    return ir_is_escape_source(other) && !ir_escapes(body, origin);
}

static bool are_in_different_objects(AliasAnalysis *analysis, const AliasQuery *query) {
    IrBody *body = &analysis->body;
    IrValue *a = ir_origin(body, query->a.pointer), *b = ir_origin(body, query->b.pointer);
    if ((a->op == OP_NULL || b->op == OP_NULL) && !analysis->null_is_valid)
        return true;
    if (a != b && ((ir_is_identified(a) && ir_is_identified(b)) || is_hidden_from(body, a, b) ||
                   is_hidden_from(body, b, a)))
        return true;
    return is_too_small(analysis, a, &query->b) || is_too_small(analysis, b, &query->a);
}

/* An access as large as its object overlaps every other access to that object. */
static bool one_fills_the_object(IrBody *body, const AliasQuery *query) {
    IrValue *origin = ir_origin(body, query->a.pointer);
    if (query->a.size == ANY_SIZE || origin != ir_origin(body, query->b.pointer))
        return false;
    uint64_t size = ir_extent(body, origin)->size;
    return (!query->a.is_scalable && query->a.size == size) ||
           (!query->b.is_scalable && query->b.size == size);
}

/* `x` lies `lead` bytes further from its base than `y` does from the start of an object. If that
 * clears the access at `y`, they could meet only if x's base lay before the object, and `inbounds`
 * rules that out. */
static bool steps_over(const IrBody *body, const IrLinear *x, const IrLinear *y,
                       const MemoryLocation *at_y) {
    uint64_t lead = ir_wrapped(body, x->constant - y->constant);
    bool has_offset = x->constant != 0 || x->term_count > 0; /* or `inbounds` promises nothing */
    return x->is_inbounds && has_offset &&
           (y->base->op == OP_ALLOCA || y->base->op == OP_VARIABLE) && !at_y->is_scalable &&
           lead <= INT64_MAX && lead >= at_y->size;
}

/* `x` is the address of `query->a`, and `y` that of `query->b`. */
static AliasResult alias_linear(AliasAnalysis *analysis, const AliasQuery *query, const IrLinear *x,
                                const IrLinear *y) {
    IrDistance distance;
    ir_subtract(&analysis->body, x, y, query->any_trips, &distance);
    if (distance.term_count == 0) {
        if (steps_over(&analysis->body, x, y, &query->b) ||
            steps_over(&analysis->body, y, x, &query->a))
            return NO_ALIAS;
        if (distance.constant == 0)
            return ask(analysis, moved_to(query->a, x->base), moved_to(query->b, y->base),
                       query->any_trips);
    }
    AliasResult bases =
        ask(analysis, anywhere_around(x->base), anywhere_around(y->base), query->any_trips);
    if (bases == MUST_ALIAS)
        return ir_alias_at_distance(&analysis->body, query, &distance, analysis->max_vscale);
    return bases == NO_ALIAS ? NO_ALIAS : MAY_ALIAS;
}

static AliasQuery reversed(const AliasQuery *query) {
    return (AliasQuery){query->b, query->a, query->any_trips};
}

/* In LLVM: aliasGEP. */
static AliasResult alias_gep(AliasAnalysis *analysis, const AliasQuery *query) {
    IrBody *body = &analysis->body;
    IrValue *a = query->a.pointer, *b = query->b.pointer;
    if (query->a.size == ANY_SIZE) {
        bool is_apart = b->op == OP_GEP &&
                        ask(analysis, anywhere_around(ir_origin(body, a)),
                            anywhere_around(ir_origin(body, b)), query->any_trips) == NO_ALIAS;
        return is_apart ? NO_ALIAS : MAY_ALIAS;
    }
    const IrLinear *x = ir_linear(body, a), *y = ir_linear(body, b);
    if (!x || !y || (x->base == a && y->base == b))
        return MAY_ALIAS;
    if (x->term_count >= y->term_count)
        return alias_linear(analysis, query, x, y);
    AliasQuery other_way = reversed(query); /* so that the terms that remain are added */
    return alias_linear(analysis, &other_way, y, x);
}

/* What is sure if either of two cases may arise. */
static AliasResult either(AliasResult a, AliasResult b) {
    if (a == b)
        return a;
    return a >= PARTIAL_ALIAS && b >= PARTIAL_ALIAS ? PARTIAL_ALIAS : MAY_ALIAS;
}

/* Two phis of one block take their operands from the same edge. */
static AliasResult alias_phis_by_edge(AliasAnalysis *analysis, const AliasQuery *query) {
    IrBody *body = &analysis->body;
    const IrValue *phi = query->a.pointer;
    AliasResult result = MAY_ALIAS;
    for (uint32_t i = 0; i < phi->operand_count && (i == 0 || result != MAY_ALIAS); i++) {
        IrValue *a = ir_operand(body, phi, i);
        IrValue *b = ir_matching_operand(body, query->b.pointer, phi, i);
        AliasResult edge = ask(analysis, moved_to(query->a, a), moved_to(query->b, b), false);
        result = i == 0 ? edge : either(result, edge);
    }
    return result;
}

/* An operand of a pointer phi is the phi itself, or a step from it as in `p++`, or else a source.
 */
typedef struct {
    IrValue *first_source;
    bool has_steps;
} PhiOperands;

static bool is_source(IrBody *body, const IrValue *phi, IrValue *operand) {
    return operand != phi && ir_origin(body, operand) != phi;
}

/* False if there is no source, or for a web of phis, which LLVM does not go into. */
static bool survey_phi(IrBody *body, const IrValue *phi, PhiOperands *operands) {
    const IrValue *inner_phi = NULL;
    bool has_more_sources = false;
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        IrValue *operand = ir_operand(body, phi, i);
        bool is_inner_phi = operand->op == OP_PHI && operand != phi;
        if (!ir_step(body) || (is_inner_phi && inner_phi && inner_phi != operand))
            return false;
        if (is_inner_phi)
            inner_phi = operand;
        if (!is_source(body, phi, operand))
            operands->has_steps |= operand != phi;
        else if (!operands->first_source)
            operands->first_source = operand;
        else
            has_more_sources |= operand != operands->first_source;
    }
    return operands->first_source && !(inner_phi && has_more_sources);
}

/* In LLVM: aliasPHI. */
static AliasResult alias_phi(AliasAnalysis *analysis, const AliasQuery *query) {
    IrBody *body = &analysis->body;
    const IrValue *phi = query->a.pointer, *other = query->b.pointer;
    if (other->op == OP_PHI && other->block == phi->block && !query->any_trips)
        return alias_phis_by_edge(analysis, query);
    PhiOperands operands = {0};
    if (!survey_phi(body, phi, &operands))
        return MAY_ALIAS;
    /* Steps may take the pointer anywhere in a source's object. And a source may have been computed
     * on an earlier trip than the other pointer. */
    MemoryLocation a = operands.has_steps ? anywhere_around(NULL) : query->a;
    AliasResult result = ask(analysis, moved_to(a, operands.first_source), query->b, true);
    for (uint32_t i = 0; i < phi->operand_count && result != MAY_ALIAS; i++) {
        IrValue *operand = ir_operand(body, phi, i);
        if (operand != operands.first_source && is_source(body, phi, operand))
            result = either(result, ask(analysis, moved_to(a, operand), query->b, true));
    }
    return operands.has_steps && result != NO_ALIAS ? MAY_ALIAS : result;
}

/* Two selects on one condition take the same arm. In LLVM: aliasSelect. */
static AliasResult alias_select(AliasAnalysis *analysis, const AliasQuery *query) {
    IrBody *body = &analysis->body;
    IrValue *select = query->a.pointer, *other = query->b.pointer;
    bool in_step =
        other->op == OP_SELECT && ir_is_equal(body, ir_operand(body, select, 0),
                                              ir_operand(body, other, 0), query->any_trips);
    AliasResult result = MAY_ALIAS;
    for (uint32_t choice = 1; choice <= 2 && (choice == 1 || result != MAY_ALIAS); choice++) {
        IrValue *a = ir_operand(body, select, choice);
        IrValue *b = in_step ? ir_operand(body, other, choice) : other;
        AliasResult taken =
            ask(analysis, moved_to(query->a, a), moved_to(query->b, b), query->any_trips);
        result = choice == 1 ? taken : either(result, taken);
    }
    return result;
}

/* Each rule gets the question with a pointer of its kind as `a`. */
static const struct {
    IrOp op;
    AliasResult (*apply)(AliasAnalysis *analysis, const AliasQuery *query);
} rules[] = {{OP_GEP, alias_gep}, {OP_PHI, alias_phi}, {OP_SELECT, alias_select}};

static AliasResult apply_rules(AliasAnalysis *analysis, const AliasQuery *query) {
    AliasResult result = MAY_ALIAS;
    analysis->depth++;
    for (size_t i = 0; i < COUNT_OF(rules) && result == MAY_ALIAS; i++) {
        if (query->a.pointer->op == rules[i].op) {
            result = rules[i].apply(analysis, query);
        } else if (query->b.pointer->op == rules[i].op) {
            AliasQuery other_way = reversed(query);
            result = rules[i].apply(analysis, &other_way);
        }
    }
    analysis->depth--;
    if (result == MAY_ALIAS && one_fills_the_object(&analysis->body, query))
        return PARTIAL_ALIAS;
    return result;
}

/* Only at a phi or a select does one question turn into several, so only those are remembered. */
static bool forks(const IrValue *pointer) {
    return pointer->op == OP_PHI || pointer->op == OP_SELECT;
}

static AliasResult apply_rules_once(AliasAnalysis *analysis, const AliasQuery *query) {
    Arena *arena = analysis->body.arena;
    AliasResult result = MAY_ALIAS;
    uint32_t entry = memo_open(arena, &analysis->memo, query, &result);
    if (entry == NOT_FOUND)
        return result;
    return memo_close(arena, &analysis->memo, entry, apply_rules(analysis, query));
}

/* In LLVM: BasicAAResult::aliasCheck. */
static AliasResult ask(AliasAnalysis *analysis, MemoryLocation a, MemoryLocation b,
                       bool any_trips) {
    IrBody *body = &analysis->body;
    if (!ir_step(body))
        return MAY_ALIAS;
    AliasQuery query = {moved_to(a, ir_strip_casts(body, a.pointer)),
                        moved_to(b, ir_strip_casts(body, b.pointer)), any_trips};
    IrValue *p = query.a.pointer, *q = query.b.pointer;
    if (a.size == 0 || b.size == 0 || p->op == OP_UNDEF || q->op == OP_UNDEF)
        return NO_ALIAS;
    if (ir_is_equal(body, p, q, any_trips))
        return MUST_ALIAS;
    if (are_in_different_objects(analysis, &query))
        return NO_ALIAS;
    if (analysis->depth >= MAX_NESTING)
        return MAY_ALIAS;
    if (a.size == ANY_SIZE || b.size == ANY_SIZE) /* the other size is then of no use */
        query = (AliasQuery){anywhere_around(p), anywhere_around(q), any_trips};
    return forks(p) || forks(q) ? apply_rules_once(analysis, &query)
                                : apply_rules(analysis, &query);
}

/* vscale_range(MIN[, MAX])      MAX is MIN if it is left out, and 0 means that there is none. */
static void read_attributes(AliasAnalysis *analysis) {
    const IrFunction *function = analysis->body.function;
    IrLexer lexer = ir_lex(ir_attribute(function, "vscale_range"));
    uint64_t most = 0;
    if (ir_accept_number(&lexer, &most) && ir_accept(&lexer, ',') &&
        !ir_accept_number(&lexer, &most))
        most = 0;
    analysis->max_vscale = most ? most : UINT64_MAX;
    analysis->null_is_valid = ir_has_attribute(function, "null_pointer_is_valid");
    analysis->has_attributes = true;
}

/* Callers hold values as const. The analysis owns them, and notes in them what it finds. */
static MemoryLocation own_location(IrLocation location) {
    return (MemoryLocation){(IrValue *)location.pointer, location.size, location.scalable};
}

Overlap alias_overlap(AliasAnalysis *analysis, IrLocation a, IrLocation b) {
    if (!analysis->has_attributes)
        read_attributes(analysis);
    analysis->body.fuel = STEPS_PER_CALL;
    AliasResult result = MAY_ALIAS;
    do
        result = ask(analysis, own_location(a), own_location(b), false);
    while (!memo_end_attempt(&analysis->memo) && result != MAY_ALIAS);
    if (result == MAY_ALIAS || analysis->body.arena->failed)
        return OVERLAP_POSSIBLE;
    return result == NO_ALIAS ? OVERLAP_NONE : OVERLAP_CERTAIN;
}

void alias_start_region(AliasAnalysis *analysis) {
    if (analysis)
        memo_clear(&analysis->memo);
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
    if (str_starts(name, "%ir.")) {
        uint32_t line = ir_find_line(body, str_between(name.text + strlen("%ir."), str_end(name)));
        return line == NOT_FOUND ? NULL : ir_parsed(body, ir_line_value(body, line));
    }
    const IrValue *value = ir_parse_name(body, name);
    return value->op == OP_UNKNOWN ? NULL : value;
}

IrValueList alias_objects(AliasAnalysis *analysis, const IrValue *pointer) {
    analysis->body.fuel = STEPS_PER_CALL;
    return ir_underlying_objects(&analysis->body, &analysis->search, (IrValue *)pointer);
}

const IrValue *alias_origin(AliasAnalysis *analysis, const IrValue *pointer) {
    const IrValue *origin = ir_origin(&analysis->body, (IrValue *)pointer);
    return origin->op == OP_UNDEF ? NULL : origin;
}

const IrValue *alias_constant_base(AliasAnalysis *analysis, const IrValue *pointer,
                                   uint64_t *offset) {
    return ir_constant_base(&analysis->body, pointer, offset);
}
