#include "machine/target/counter.h"

#include "machine/target/formula.h"

uint32_t general_location(const Locations *locations, const Operand *operand) {
    LocationList list = operand ? locations_of(locations, operand) : (LocationList){0};
    return list.count == 1 && list.items[0] / BANK_SIZE == GENERAL_BANK ? list.items[0] : NOT_FOUND;
}

/* Returns how often the loop writes it, and the last instruction that does. */
static uint32_t count_writes(const Locations *locations, Operations loop, uint32_t location,
                             uint32_t *writer) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < loop.count; i++) {
        uint32_t writes = count_mentions(locations, &loop.instrs[i], location, true);
        *writer = writes ? i : *writer;
        count += writes;
    }
    return count;
}

/* What an instruction that writes the register adds to it; 0 if that is no constant. */
static int64_t step_of(const Locations *locations, const Instr *instr, uint32_t location) {
    int64_t amount = locations->hooks->counting->addition(locations->isa, instr).amount;
    if (amount)
        return general_location(locations, &instr->operands[1]) == location ? amount : 0;
    Formula formula = formula_of(locations->isa, instr);
    Sum sum = formula.value;
    bool is_write_back = instr->access_count && sum.kind == SUM_EXACT && !sum.symbol &&
                         (!sum.index || !locations_of(locations, sum.index).count) &&
                         general_location(locations, sum.base) == location &&
                         sum.base->reg == formula.result;
    return is_write_back ? sum.offset : 0;
}

uint32_t doubled_location(const Locations *locations, Operations loop, uint32_t number) {
    const Instr *instr = &loop.instrs[number];
    const CounterHooks *hooks = locations->hooks->counting;
    if (!hooks || !hooks->addition(locations->isa, instr).may_double)
        return NOT_FOUND;
    uint32_t location = general_location(locations, instr->operands), writer = 0;
    return location != NOT_FOUND && step_of(locations, instr, location) &&
                   count_writes(locations, loop, location, &writer) == 1
               ? location
               : NOT_FOUND;
}

static bool only_sets_flags(const Locations *locations, const Instr *instr) {
    for (const Operand *operand = instr->operands; operand < instr->operands + instr->operand_count;
         operand++)
        if (operand_is_def(operand) && locations_of(locations, operand).count &&
            !location_set_of(locations, operand->reg).of[FLAGS_BANK])
            return false;
    return true;
}

static bool serves_only_the_branch(const Locations *locations, Operations loop, uint32_t test) {
    Location flags = location_in(FLAGS_BANK, 0);
    for (uint32_t i = (test + 1) % loop.count;; i = (i + 1) % loop.count) {
        if (i + 1 < loop.count && count_mentions(locations, &loop.instrs[i], flags, false))
            return false;
        if (i == test || count_mentions(locations, &loop.instrs[i], flags, true))
            return only_sets_flags(locations, &loop.instrs[test]);
    }
}

/* Iteration i compares `entry + step * (i + has_moved)`. So it can be the last only if i is as odd
 * as the step's lowest bit is in `entry ^ bound`, turned round by `has_moved`. */
static bool count_with(const Locations *locations, Operations loop, uint32_t test,
                       Compared compared, ParityTest *even) {
    uint32_t counter = general_location(locations, compared.left),
             bound = general_location(locations, compared.right), writer = 0;
    bool is_constant = !compared.right || !locations_of(locations, compared.right).count;
    if (counter == NOT_FOUND ||
        (!is_constant && (bound == NOT_FOUND || count_writes(locations, loop, bound, &writer))) ||
        count_writes(locations, loop, counter, &writer) != 1)
        return false;
    uint64_t step = (uint64_t)step_of(locations, &loop.instrs[writer], counter);
    if (!step || lowest_one(step) > HIGHEST_PARITY_BIT)
        return false;
    uint32_t bit = lowest_one(step);
    bool has_moved = writer < test, is_set_in_constant = (uint64_t)compared.constant >> bit & 1;
    *even = (ParityTest){counter, bound, NOT_FOUND, bit, has_moved == is_set_in_constant};
    return true;
}

bool counter_find(const Locations *locations, Operations loop, Counter *counter) {
    const CounterHooks *hooks = locations->hooks->counting;
    uint32_t branch = loop.count - 1, test = branch;
    Location flags = location_in(FLAGS_BANK, 0);
    if (!hooks || !hooks->is_taken_if_unequal(locations->isa, &loop.instrs[branch]))
        return false;
    if (count_mentions(locations, &loop.instrs[branch], flags, false))
        count_writes(locations, loop, flags, &test);
    counter->spare = serves_only_the_branch(locations, loop, test) ? test : branch;
    Compared compared = hooks->compared(locations->isa, &loop.instrs[test]),
             swapped = {compared.right, compared.left, 0};
    return count_with(locations, loop, test, compared, &counter->even) ||
           count_with(locations, loop, test, swapped, &counter->even);
}
