#include "simulator/banks.h"

#include "machine/target/pointers.h"

const uint64_t *banks_of_ops(Arena *arena, const Isa *isa, const BankRule *rule,
                             const OpList *ops) {
    GeneralRegisters general;
    uint64_t *banks = ARENA_NEW(arena, uint64_t, ops->count);
    if (!banks || !general_registers_init(arena, isa, &general))
        return NULL;
    PointerWalk walk = pointer_walk_start(arena, &general);
    for (uint32_t i = 0; i < ops->count; i++) {
        const Op *op = &ops->items[i];
        Formula formula = formula_of(isa, op->instr);
        if ((op->flags & (OP_LOADS | OP_STORES)) == OP_LOADS && formula.size <= rule->widest_load) {
            Pointer address = pointer_walk_address(&walk, op->instr, &formula);
            banks[i] =
                (address.root + UINT64_C(1)) << 32 | (uint32_t)(address.offset & rule->bank_bits);
        }
        pointer_walk_step(&walk, op->instr, &formula);
    }
    return arena->failed ? NULL : banks;
}
