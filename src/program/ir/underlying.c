/* program/ir/underlying.c: all the objects that a pointer may point into.
 *
 *     %s = select i1 %c, ptr %a, ptr @g
 *     %p = getelementptr i8, ptr %s, i64 4      %p points into @g or %a
 *
 * A depth-first search runs through the phis and selects. It takes operands from last to first, as
 * LLVM's getUnderlyingObjects does, because the order of the list orders the DAG's edges. */
#include "program/ir/origin.h"

#define NO_FORK UINT32_MAX

static const IrValueList anywhere;

/* The alternatives of a phi or a select are its last so many operands. */
static uint32_t count_alternatives(const IrValue *value) {
    if (value->op == OP_SELECT)
        return value->operand_count == 3 ? 2 : 0;
    return value->op == OP_PHI ? value->operand_count : 0;
}

static IrValue *take_alternative(IrBody *body, IrFork *fork) {
    uint32_t first = fork->value->operand_count - count_alternatives(fork->value);
    return ir_operand(body, fork->value, first + --fork->left);
}

/* Adds an origin to the search, as a fork that becomes `*at` or as an object. False if it may point
 * anywhere. */
static bool enter(IrBody *body, IrSearch *search, IrValue *origin, uint32_t *at) {
    if (origin->objects == &anywhere || !ir_step(body))
        return false;
    if (origin->objects && origin->objects->count == 1) /* an earlier search went on from here */
        origin = (IrValue *)origin->objects->items[0];
    if (origin->visit == body->visit)
        return true;
    origin->visit = body->visit;
    IrFork fork = {origin, *at, count_alternatives(origin)};
    if (fork.left == 0)
        return ir_is_identified(origin) && VEC_PUSH(body->arena, &search->found, origin);
    if (!VEC_PUSH(body->arena, &search->forks, fork))
        return false;
    *at = search->forks.count - 1;
    return true;
}

static bool search_from(IrBody *body, IrSearch *search, IrValue *origin) {
    search->forks.count = search->found.count = 0;
    body->visit++;
    uint32_t at = NO_FORK;
    bool is_known = enter(body, search, origin, &at);
    while (at != NO_FORK) {
        IrFork *fork = &search->forks.items[at];
        if (is_known && fork->left > 0) {
            is_known = enter(body, search, ir_origin(body, take_alternative(body, fork)), &at);
            continue;
        }
        if (!is_known) /* so it is with every fork on the way back */
            fork->value->objects = &anywhere;
        at = fork->parent;
    }
    return is_known && search->found.count > 0;
}

static const IrValueList *copy_list(Arena *arena, IrValueList list) {
    IrValueList *copy = ARENA_NEW(arena, IrValueList, 1);
    const IrValue **items = ARENA_NEW(arena, const IrValue *, list.count);
    if (!copy || !items)
        return &anywhere;
    for (uint32_t i = 0; i < list.count; i++)
        items[i] = list.items[i];
    *copy = (IrValueList){items, list.count, list.count};
    return copy;
}

IrValueList ir_underlying_objects(IrBody *body, IrSearch *search, IrValue *pointer) {
    IrValue *origin = ir_origin(body, pointer);
    if (origin->objects)
        return *origin->objects;
    bool is_known = search_from(body, search, origin);
    origin->objects = is_known ? copy_list(body->arena, search->found) : &anywhere;
    /* If there is one object, every fork leads to it. So a long chain is searched only once. */
    for (uint32_t i = 0; origin->objects->count == 1 && i < search->forks.count; i++)
        search->forks.items[i].value->objects = origin->objects;
    return *origin->objects;
}
