/* program/ir/distinct.c: proofs that an index is not zero, or that two indices differ.
 * They keep a[i] from a[0], and a[i] from a[j], when nothing bounds the index. */
#include "program/ir/flow.h"
#include "program/ir/integer.h"

enum {
    MOST_USES = 20 /* that LLVM searches for a test against zero */
};

static uint32_t end_of(const IrBody *body, uint32_t block) {
    return body->blocks.items[block].last_line;
}

static bool never_wraps(const IrValue *value) {
    return value->flags & (IR_NUW | IR_NSW);
}

static bool is_non_negative(IrBody *body, const IrValue *value, unsigned depth) {
    return ir_known_bits(body, value, depth).zeros & sign_bit(value->shape.width);
}

/* A counter that starts away from zero and cannot come back to it. */
static bool stays_nonzero(IrRecurrence loop) {
    const IrValue *update = loop.update;
    if (loop.start->op != OP_INTEGER || loop.start->number == 0)
        return false;
    bool is_constant = loop.step->op == OP_INTEGER;
    switch (update->op) {
    case OP_ADD:
        return (update->flags & IR_NUW) ||
               ((update->flags & IR_NSW) && is_constant &&
                !((loop.start->number ^ loop.step->number) & sign_bit(update->shape.width)));
    case OP_MUL:
        return never_wraps(update) && is_constant && loop.step->number != 0;
    case OP_SHL:
        return never_wraps(update);
    default:
        return (update->op == OP_LSHR || update->op == OP_ASHR) && (update->flags & IR_EXACT);
    }
}

static bool phi_is_nonzero(IrBody *body, const IrValue *phi, unsigned depth) {
    IrRecurrence loop;
    if (ir_recurrence(body, phi, &loop) && stays_nonzero(loop))
        return true;
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        const IrValue *value = ir_operand(body, phi, i);
        uint32_t from = phi->incomings[i];
        if (value != phi && range_has(ir_range_on_edge(body, value, from, phi->block), 0) &&
            !ir_is_nonzero(body, value, end_of(body, from), max_u32(depth, IR_MAX_DEPTH - 1)))
            return false;
    }
    return true;
}

/* `depth` is that of the operands. */
static bool result_is_nonzero(IrBody *body, const IrValue *value, uint32_t place, unsigned depth) {
    const IrValue *a = ir_operand(body, value, 0), *b = ir_operand(body, value, 1);
    switch (value->op) {
    case OP_PHI:
        return phi_is_nonzero(body, value, depth);
    case OP_SELECT:
        return ir_is_nonzero(body, b, place, depth) &&
               ir_is_nonzero(body, ir_operand(body, value, 2), place, depth);
    case OP_ZEXT:
    case OP_SEXT:
    case OP_ABS:
        return ir_is_nonzero(body, a, place, depth);
    case OP_TRUNC:
    case OP_SHL:
        return never_wraps(value) && ir_is_nonzero(body, a, place, depth);
    case OP_LSHR:
    case OP_ASHR:
    case OP_UDIV:
    case OP_SDIV:
        return (value->flags & IR_EXACT) && ir_is_nonzero(body, a, place, depth);
    case OP_SUB:
        if (a->op == OP_INTEGER && a->number == 0)
            return ir_is_nonzero(body, b, place, depth);
        return ir_are_unequal(body, a, b, place, depth);
    case OP_XOR:
        return ir_are_unequal(body, a, b, place, depth);
    case OP_ADD:
        if (!(value->flags & IR_NUW) &&
            !(is_non_negative(body, a, depth) && is_non_negative(body, b, depth)))
            return false;
        return ir_is_nonzero(body, b, place, depth) || ir_is_nonzero(body, a, place, depth);
    case OP_OR:
    case OP_UMAX:
        return ir_is_nonzero(body, b, place, depth) || ir_is_nonzero(body, a, place, depth);
    case OP_MUL:
        if (!never_wraps(value))
            return (ir_known_bits(body, b, depth).ones & 1) && ir_is_nonzero(body, a, place, depth);
        return ir_is_nonzero(body, a, place, depth) && ir_is_nonzero(body, b, place, depth);
    case OP_UMIN:
    case OP_SMIN:
    case OP_SMAX:
        return ir_is_nonzero(body, a, place, depth) && ir_is_nonzero(body, b, place, depth);
    default:
        return value->op == OP_VSCALE;
    }
}

/* Whether `place` is reached only after a division by the value, which zero would not survive. */
static bool follows_division(IrBody *body, const IrValue *user, const IrValue *value,
                             uint32_t place) {
    if (user->op < OP_UDIV || user->op > OP_SREM || user->operands[1] != value)
        return false;
    uint32_t block = body->lines.items[place].block;
    return user->block == block ? user->line < place
                                : ir_edge_dominates(body, user->block, NO_BLOCK, block);
}

/* Whether `place` is reached only past a branch that has ruled zero out. */
static bool follows_test(IrBody *body, const IrValue *user, const IrValue *value, uint32_t place) {
    IrTest test;
    if (user->op != OP_COMPARE || !ir_block_tests(body, user->block, value, &test))
        return false;
    for (unsigned i = 0; i < 2; i++)
        if (!range_has(test.ranges[i], 0) &&
            ir_edge_dominates(body, user->block, test.targets[i], body->lines.items[place].block))
            return true;
    return false;
}

/* LLVM looks at a limited number of uses, in an order that the text does not show. So we give up
 * on a value that has more. */
static bool users_rule_out_zero(IrBody *body, const IrValue *value, uint32_t place) {
    uint32_t uses = 0;
    bool found = false;
    for (uint32_t at = place == IR_NOWHERE ? 0 : ir_first_use(body, value); at;) {
        const IrValue *user = ir_next_user(body, &at);
        if (user->op != OP_DEBUG && ++uses > MOST_USES)
            return false;
        found = found || follows_test(body, user, value, place) ||
                follows_division(body, user, value, place);
    }
    return found;
}

bool ir_is_nonzero(IrBody *body, const IrValue *value, uint32_t place, unsigned depth) {
    if (value->op == OP_INTEGER)
        return value->number != 0;
    if (value->shape.width == 0 || !ir_step(body))
        return false;
    IrRange promised = value->traits->range;
    if (promised.width && !range_has(promised, 0) &&
        (value->op == OP_ARGUMENT || depth < IR_MAX_DEPTH))
        return true;
    if (depth >= IR_MAX_DEPTH)
        return false;
    return result_is_nonzero(body, value, place, depth + 1) ||
           (value->op != OP_PHI && value->op != OP_SELECT &&
            ir_known_bits(body, value, depth + 1).ones) ||
           users_rule_out_zero(body, value, place);
}

/* If a = f(x) and b = f(y) for one f that loses nothing, replaces them with x and y. */
static bool undo_same_step(IrBody *body, const IrValue **a, const IrValue **b) {
    const IrValue *x = *a, *y = *b;
    if (x->op != y->op)
        return false;
    uint32_t both = x->flags & y->flags;
    bool commutes = x->op == OP_ADD || x->op == OP_XOR || (x->op == OP_OR && (both & IR_DISJOINT));
    if (x->op == OP_ZEXT || x->op == OP_SEXT) {
        *a = ir_operand(body, x, 0);
        *b = ir_operand(body, y, 0);
        return true;
    }
    if (!ir_is_arithmetic(x))
        return false;
    const IrValue *right = x->operands[1];
    bool keeps_left = commutes || x->op == OP_SUB ||
                      ((x->op == OP_LSHR || x->op == OP_ASHR) && (both & IR_EXACT)) ||
                      ((both & (IR_NUW | IR_NSW)) &&
                       (x->op == OP_SHL || (right->op == OP_INTEGER && right->number != 0)));
    for (uint32_t i = 0; i < 2; i++)
        for (uint32_t j = 0; j < 2; j++) {
            bool is_allowed = commutes || (i == j && (i == 1 ? keeps_left : x->op == OP_SUB));
            if (is_allowed && ir_same(x->operands[i], y->operands[j])) {
                *a = ir_operand(body, x, 1 - i);
                *b = ir_operand(body, y, 1 - j);
                return true;
            }
        }
    return false;
}

/* Two counters of one loop that take the same step differ if their first values do. */
static bool undo_same_loop(IrBody *body, const IrValue **a, const IrValue **b) {
    IrRecurrence x, y;
    if ((*a)->block != (*b)->block || !ir_recurrence(body, *a, &x) ||
        !ir_recurrence(body, *b, &y) || !undo_same_step(body, &x.update, &y.update) ||
        x.update != *a || y.update != *b)
        return false;
    *a = x.start;
    *b = y.start;
    return true;
}

/* On every edge they get different constants, save one edge that may take a full proof. */
static bool phis_differ(IrBody *body, const IrValue *a, const IrValue *b, unsigned depth) {
    bool has_recursed = false;
    for (uint32_t i = 0; i < a->operand_count; i++) {
        const IrValue *x = ir_operand(body, a, i), *y = ir_matching_operand(body, b, a, i);
        if (x->op == OP_INTEGER && y->op == OP_INTEGER && x->number != y->number)
            continue;
        if (has_recursed || !ir_are_unequal(body, x, y, end_of(body, a->incomings[i]), depth))
            return false;
        has_recursed = true;
    }
    return true;
}

/* Whether `changed` is `value` moved by something other than zero, or scaled without wrapping. */
static bool is_change_of(IrBody *body, const IrValue *changed, const IrValue *value, uint32_t place,
                         unsigned depth) {
    if (!ir_is_arithmetic(changed))
        return false;
    if (changed->op == OP_ADD || changed->op == OP_XOR || (changed->flags & IR_DISJOINT))
        for (uint32_t i = 0; i < 2; i++)
            if (ir_same(changed->operands[i], value))
                return ir_is_nonzero(body, ir_operand(body, changed, 1 - i), place, depth);
    const IrValue *factor = changed->operands[1];
    return (changed->op == OP_MUL || changed->op == OP_SHL) && changed->operands[0] == value &&
           never_wraps(changed) && factor->op == OP_INTEGER &&
           factor->number > (changed->op == OP_MUL) && ir_is_nonzero(body, value, place, depth);
}

static bool arms_differ(IrBody *body, const IrValue *select, const IrValue *other, uint32_t place,
                        unsigned depth) {
    if (select->op != OP_SELECT)
        return false;
    bool in_step =
        other->op == OP_SELECT && ir_operand(body, select, 0) == ir_operand(body, other, 0);
    for (uint32_t arm = 1; arm <= 2; arm++)
        if (!ir_are_unequal(body, ir_operand(body, select, arm),
                            in_step ? ir_operand(body, other, arm) : other, place, depth))
            return false;
    return true;
}

bool ir_are_unequal(IrBody *body, const IrValue *a, const IrValue *b, uint32_t place,
                    unsigned depth) {
    if (ir_same(a, b) || a->shape.width != b->shape.width || depth >= IR_MAX_DEPTH ||
        !ir_step(body))
        return false;
    if (undo_same_step(body, &a, &b) || undo_same_loop(body, &a, &b))
        return ir_are_unequal(body, a, b, place, depth + 1);
    if (a->op == OP_PHI && b->op == OP_PHI && a->block == b->block &&
        phis_differ(body, a, b, depth + 1))
        return true;
    if (is_change_of(body, a, b, place, depth + 1) || is_change_of(body, b, a, place, depth + 1))
        return true;
    IrBits x = ir_known_bits(body, a, depth), y = ir_known_bits(body, b, depth);
    return (x.zeros & y.ones) || (x.ones & y.zeros) || arms_differ(body, a, b, place, depth + 1) ||
           arms_differ(body, b, a, place, depth + 1);
}
