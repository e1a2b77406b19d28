#include "machine/target/strides.h"

#include "machine/target/access.h"
#include "machine/target/pointers.h"
#include "program/ir/range.h"

#define NO_STRIDE INT64_MIN
#define LONGEST_STRIDE (INT64_C(1) << 32)

/* By general register, at the start of an iteration. */
static void find_steps(Arena *arena, const GeneralRegisters *general, const Instr *instrs,
                       uint32_t count, int64_t *steps) {
    PointerWalk walk = pointer_walk_start(arena, general);
    const PointerWalk start = walk;
    for (uint32_t i = 0; i < count; i++) {
        Formula formula = formula_of(general->isa, &instrs[i]);
        pointer_walk_step(&walk, &instrs[i], &formula);
    }
    for (uint32_t n = 0; n < MOST_GENERAL_REGISTERS; n++)
        steps[n] = walk.in_register[n].root == start.in_register[n].root
                       ? walk.in_register[n].offset - start.in_register[n].offset
                       : NO_STRIDE;
}

static int64_t stride_of_operand(const GeneralRegisters *general, const int64_t *steps,
                                 const Operand *operand) {
    if (!operand ||
        (operand->kind == OPERAND_REGISTER && general->isa->registers[operand->reg].constant))
        return 0;
    uint32_t number =
        operand->kind == OPERAND_REGISTER ? general_number(general, operand->reg) : NOT_FOUND;
    return number == NOT_FOUND ? NO_STRIDE : steps[number];
}

/* An index of 32 bits may wrap round. */
static int64_t stride_of_sum(const GeneralRegisters *general, const int64_t *steps, Sum sum) {
    int64_t base = stride_of_operand(general, steps, sum.base),
            index = stride_of_operand(general, steps, sum.index);
    if (sum.kind != SUM_EXACT || sum.factor || base == NO_STRIDE || index == NO_STRIDE ||
        (index && sum.index_width != INDEX_WHOLE))
        return NO_STRIDE;
    int64_t stride = base + index * sum.scale;
    return stride > -LONGEST_STRIDE && stride < LONGEST_STRIDE ? stride : NO_STRIDE;
}

bool strides_find(Arena *arena, const Scope *scope, const Instr *instrs, uint32_t count,
                  Strides *strides) {
    GeneralRegisters general;
    int64_t *found = ARENA_NEW(arena, int64_t, count), steps[MOST_GENERAL_REGISTERS];
    if (!found || !general_registers_init(arena, scope->machine->isa, &general))
        return false;
    find_steps(arena, &general, instrs, count, steps);
    for (uint32_t i = 0; i < count; i++) {
        Formula formula = formula_of(general.isa, &instrs[i]);
        found[i] = stride_of_sum(&general, steps, formula.address);
        int64_t result = stride_of_sum(&general, steps, formula.value);
        for (const Operand *operand = instrs[i].operands;
             operand < instrs[i].operands + instrs[i].operand_count; operand++)
            for (GeneralSet set =
                     operand_is_def(operand) ? general_overlapped(&general, operand->reg) : 0;
                 set; set &= set - 1)
                steps[lowest_one(set)] = operand->reg == formula.result ? result : NO_STRIDE;
    }
    *strides = (Strides){scope, instrs, found};
    return !arena->failed;
}

bool accesses_keep_their_order(const Scope *scope) {
    return !scope->options.plain_memory || has_total_store_order(scope);
}

/* One root is one value within an iteration. From one to the next it is known only by its stride.
 */
bool strides_conflict(const Strides *strides, uint32_t a, uint32_t b, uint32_t distance) {
    const Instr *first = &strides->instrs[a], *second = &strides->instrs[b];
    if (!first->access_count || !second->access_count)
        return false;
    if (accesses_keep_their_order(strides->scope))
        return true;
    if (!((first->flags | second->flags) & IS_STORE))
        return false;
    const Access *x = first->accesses, *y = second->accesses;
    if (x->place != PLACE_ROOT || y->place != PLACE_ROOT)
        return true;
    if (x->index != y->index)
        return !(strides->scope->options.restricted & accesses_told_apart_by(x, y));
    int64_t stride = strides->strides[b];
    if (x->size == UNKNOWN_SIZE || y->size == UNKNOWN_SIZE || (distance && stride == NO_STRIDE))
        return true;
    int64_t gap = y->offset + (distance ? stride * distance : 0) - x->offset;
    gap = as_signed((uint64_t)gap, strides->scope->machine->isa->target->pointer_bits);
    return gap < (int64_t)x->size && -gap < (int64_t)y->size;
}
