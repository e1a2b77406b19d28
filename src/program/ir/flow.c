/* program/ir/flow.c: searches of the control-flow graph. Questions are few, so no tree or loop nest
 * is built: each is a short walk. */
#include "program/ir/flow.h"

enum {
    CYCLE_SEARCH_BLOCKS = 31, /* past so many, LLVM assumes that there is a cycle */
    DOMINANCE_SEARCH_BLOCKS = 1024,
};

/* Its successors are the labels in its last instruction. */
static IrBlock *with_successors(IrBody *body, uint32_t index) {
    IrBlock *block = &body->blocks.items[index];
    if (block->has_successors)
        return block;
    block->has_successors = true;
    for (IrLexer lexer = ir_lex(body->lines.items[block->last_line].text); lexer.kind;) {
        bool is_label = ir_at_word(&lexer, "label");
        ir_next(&lexer);
        uint32_t line = is_label ? ir_find_line(body, lexer.text) : NOT_FOUND;
        if (line != NOT_FOUND && body->lines.items[line].block != NO_BLOCK)
            (void)VEC_PUSH(body->arena, &block->successors, body->lines.items[line].block);
    }
    return block;
}

typedef struct {
    uint32_t goal;
    uint32_t closed_from, closed_to; /* an edge that may not be taken */
    uint32_t room;                   /* for blocks; running out of it counts as arriving */
} Search;

static bool is_closed(const Search *search, uint32_t from, uint32_t to) {
    return from == search->closed_from &&
           (to == search->closed_to || search->closed_to == NO_BLOCK);
}

static bool may_arrive(IrBody *body, uint32_t start, Search *search) {
    uint32_t queue[1 + DOMINANCE_SEARCH_BLOCKS], count = 0, visit = ++body->visit;
    queue[count++] = start;
    for (uint32_t next = 0; next < count; next++) {
        const IrBlock *block = with_successors(body, queue[next]);
        for (uint32_t i = 0; i < block->successors.count; i++) {
            uint32_t to = block->successors.items[i];
            if (body->blocks.items[to].visit == visit || is_closed(search, queue[next], to))
                continue;
            if (to == search->goal || search->room == 0)
                return true;
            search->room--;
            body->blocks.items[to].visit = visit;
            queue[count++] = to;
        }
    }
    return false;
}

bool ir_may_repeat(IrBody *body, const IrValue *value) {
    if (value->block == NO_BLOCK || value->block == 0)
        return false;
    IrBlock *block = &body->blocks.items[value->block];
    if (!block->has_cycle_answer) {
        Search search = {value->block, NO_BLOCK, NO_BLOCK, CYCLE_SEARCH_BLOCKS};
        block->may_be_in_cycle = may_arrive(body, value->block, &search);
        block->has_cycle_answer = true;
    }
    return block->may_be_in_cycle;
}

bool ir_edge_dominates(IrBody *body, uint32_t from, uint32_t to, uint32_t block) {
    uint32_t room = min_u32(body->fuel, DOMINANCE_SEARCH_BLOCKS);
    Search search = {block, from, to, room};
    bool dominates = block != 0 && !may_arrive(body, 0, &search);
    body->fuel -= room - search.room;
    return dominates;
}

/* The numbers whose comparison with `bound` has one of these outcomes. */
static IrRange satisfying(uint32_t outcomes, const IrValue *bound) {
    unsigned width = bound->shape.width;
    if (bound->op != OP_INTEGER) /* what is above some unsigned number is not zero */
        return range_between(outcomes == IR_GREATER, UINT64_MAX, width);
    uint64_t least = outcomes & IR_SIGNED ? sign_bit(width) : 0;
    uint64_t gap = outcomes & IR_EQUAL ? 0 : 1;
    if ((outcomes & IR_LESS) && (outcomes & IR_GREATER))
        return range_between(bound->number + 1, bound->number - 1, width);
    return range_between(outcomes & IR_LESS ? least : bound->number + gap,
                         outcomes & IR_GREATER ? least - 1 : bound->number - gap, width);
}

bool ir_block_tests(IrBody *body, uint32_t index, const IrValue *value, IrTest *test) {
    const IrBlock *block = with_successors(body, index);
    const uint32_t *targets = block->successors.items;
    if (block->successors.count != 2 || targets[0] == targets[1])
        return false;
    const IrValue *branch = ir_parsed(body, ir_line_value(body, block->last_line));
    if (branch->op != OP_BRANCH)
        return false;
    const IrValue *comparison = ir_operand(body, branch, 0);
    if (comparison->op != OP_COMPARE)
        return false;
    bool is_left = comparison->operands[0] == value;
    if (!is_left && comparison->operands[1] != value)
        return false;
    uint32_t outcomes = comparison->flags;
    if (!is_left && !(outcomes & IR_LESS) != !(outcomes & IR_GREATER))
        outcomes ^= IR_LESS | IR_GREATER;
    const IrValue *bound = comparison->operands[is_left];
    *test = (IrTest){{targets[0], targets[1]},
                     {satisfying(outcomes, bound),
                      satisfying(outcomes ^ (IR_LESS | IR_EQUAL | IR_GREATER), bound)}};
    return true;
}

IrRange ir_range_on_edge(IrBody *body, const IrValue *value, uint32_t from, uint32_t to) {
    IrTest test;
    if (!ir_block_tests(body, from, value, &test))
        return range_full(value->shape.width);
    return test.ranges[test.targets[1] == to];
}

IrValue *ir_matching_operand(IrBody *body, const IrValue *phi, const IrValue *other,
                             uint32_t index) {
    /* The phis of a block mostly list their edges in one order, so the search starts there. */
    for (uint32_t i = 0; i < phi->operand_count && ir_step(body); i++) {
        uint32_t at = (index + i) % phi->operand_count;
        if (phi->incomings[at] == other->incomings[index])
            return ir_operand(body, phi, at);
    }
    return &body->unknown;
}
