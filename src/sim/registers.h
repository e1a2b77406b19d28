/* sim/registers.h: the registers that one block touches, numbered from 1, and how they nest. */
#pragma once

#include "sim/decode.h"

typedef uint32_t Slot;
typedef VEC(Slot) SlotList;

typedef struct {
    SlotList subs, supers;
    Slot whole;    /* what it is renamed as: itself, or the super-register that has a file */
    uint16_t file; /* 1 + its index in Model.register_files, or 0 */
    uint16_t cost; /* in physical registers */
    bool eliminates_moves;
    bool clears_supers;            /* a write to it zeroes the rest of its super-registers */
    bool clears_supers_if_encoded; /* the same, for opcodes with CLEARS_SUPER_REGISTERS */
} SlotFacts;

typedef struct {
    VEC(SlotFacts) slots; /* 0 is no register */
    Slot *physical;
    NameMap virtuals;
} Registers;

/* False if memory ran out. */
bool registers_collect(Arena *arena, const SimTask *task, const OpList *ops, Registers *registers);

/* `reg` must be one that the ops read or write. */
Slot registers_slot(const Registers *registers, Reg reg);
