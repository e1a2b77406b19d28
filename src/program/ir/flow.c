/* program/ir/flow.c: whether a block is in a loop. Questions are few, so no loop nest is built:
 * each is a short walk. */
#include "program/ir/flow.h"

enum {
    CYCLE_SEARCH_BLOCKS = 31, /* past so many, LLVM assumes that there is a cycle */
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

/* A breadth-first search for a way from the block back to itself. */
static bool may_be_in_cycle(IrBody *body, uint32_t start) {
    uint32_t queue[1 + CYCLE_SEARCH_BLOCKS], count = 0, visit = ++body->visit;
    queue[count++] = start;
    for (uint32_t next = 0; next < count; next++) {
        const IrBlock *block = with_successors(body, queue[next]);
        for (uint32_t i = 0; i < block->successors.count; i++) {
            uint32_t to = block->successors.items[i];
            if (body->blocks.items[to].visit == visit)
                continue;
            if (to == start || count == COUNT_OF(queue))
                return true;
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
        block->may_be_in_cycle = may_be_in_cycle(body, value->block);
        block->has_cycle_answer = true;
    }
    return block->may_be_in_cycle;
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
