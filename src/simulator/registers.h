/* simulator/registers.h: the registers that one block touches, numbered from 1, and how they nest.
 */
#pragma once

#include "simulator/hooks.h"

typedef uint32_t Slot;
typedef VEC(Slot) SlotList;

/* Slot 0 is no register. The next MOST_FLAG_PARTS are for the parts of the flags. */
#define FIRST_FLAG_SLOT ((Slot)1)

typedef struct {
    SlotList subs, supers;
    Slot whole;    /* what it is renamed as: itself, or the super-register that has a file */
    uint16_t file; /* 1 + its index in Model.register_files, or 0 */
    uint16_t cost; /* in physical registers */
    bool eliminates_moves;
    /* It has nothing but its parts, so a read waits for their last writes. llvm-mca also waits for
     * the last write of the whole, however much of that is left. */
    bool is_tuple;
    bool clears_supers;            /* a write to it zeroes the rest of its super-registers */
    bool clears_supers_if_encoded; /* the same, for opcodes with CLEARS_SUPER_REGISTERS */
} SlotFacts;

typedef struct {
    VEC(SlotFacts) slots;
    Slot *physical;
    NameMap virtuals;
} Registers;

/* False if memory ran out. */
bool registers_collect(Arena *arena, const SimTask *task, const OpList *ops, Registers *registers);

/* `reg` must be one that the ops read or write. */
Slot registers_slot(const Registers *registers, Reg reg);
