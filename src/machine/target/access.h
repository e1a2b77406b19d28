/* machine/target/access.h: what one instruction does to memory, and whether two can touch the same
 * bytes.
 * These are facts about the program, and the one thing that the scheduler and the verifier both
 * trust. In LLVM: MachineInstr::mayAlias and its neighbours. Read next: schedule/dag/memory.h. */
#pragma once

#include "machine/target/general.h"
#include "machine/target/target.h"

/* A piece of memory that no other object overlaps. */
typedef struct {
    Place place;
    int32_t index;        /* PLACE_STACK_OBJECT */
    const IrValue *value; /* PLACE_IR_VALUE */
    bool is_private;      /* no IR pointer can reach it, as with a spill slot */
} Object;

typedef VEC(Object) ObjectList;

/* A load or store, with what takes time to find out about it. */
typedef struct {
    const Instr *instr;
    Address address;          /* `base` is NULL if the target cannot tell */
    const IrValue **pointers; /* by memory operand; NULL where it names no IR value */
    ObjectList objects;       /* all that it may touch; empty if that is not known */
} Footprint;

/* A load of memory that never changes. */
bool access_is_invariant(const Function *function, const Instr *instr);

/* Assembly: the general registers of which any one, as a restrict pointer, would part the two. */
static inline GeneralSet accesses_told_apart_by(const Access *a, const Access *b) {
    return (a->based_on & b->not_based_on) | (b->based_on & a->not_based_on);
}

/* Whether the CPU keeps all accesses in order, but for a load after a store. */
bool has_total_store_order(const Scope *scope);

/* False if memory ran out. */
bool footprint_of(Arena *arena, const Scope *scope, const Instr *instr, Footprint *footprint);

/* Whether the two have one base and byte ranges that do not meet. */
bool addresses_are_disjoint(const Address *a, const Address *b);

/* Whether two memory operands are written as one and the same address. */
bool accesses_are_spelt_alike(const Access *a, const Access *b);

bool footprints_may_overlap(const Scope *scope, const Footprint *a, const Footprint *b);
