#include "language/asm/origins.h"

#include "machine/target/target.h"

static const Origin no_origin = {.never = ALL_GENERAL};

Origins origins_at_entry(void) {
    Origins origins = {.never_stored = ALL_GENERAL};
    for (uint32_t number = 0; number < MOST_GENERAL_REGISTERS; number++)
        origins.of[number] = (Origin){.once = 1U << number, .never = ~(1U << number)};
    return origins;
}

bool origins_meet(Origins *origins, const Origins *other) {
    Origins old = *origins;
    for (uint32_t number = 0; number < MOST_GENERAL_REGISTERS; number++) {
        origins->of[number].once &= other->of[number].once;
        origins->of[number].never &= other->of[number].never;
        origins->of[number].negated &= other->of[number].negated;
    }
    origins->never_stored &= other->never_stored;
    for (uint32_t i = 0; i < SAVED_POINTERS; i++)
        origins->saved[i].once &=
            origins->saved[i].offset == other->saved[i].offset ? other->saved[i].once : 0;
    return memcmp(&old, origins, sizeof old) != 0;
}

static Origin add(Origin a, Origin b) {
    return (Origin){(a.once & b.never) | (a.never & b.once),
                    (a.never & b.never) | (a.once & b.negated) | (a.negated & b.once),
                    (a.negated & b.never) | (a.never & b.negated)};
}

static Origin multiply(Origin origin, int64_t factor) {
    if (factor == 1)
        return origin;
    return factor == -1 ? (Origin){origin.negated, origin.never, origin.once}
                        : (Origin){.never = origin.never};
}

/* The flags cannot carry a pointer. */
static bool carries_value(const Listing *listing, const Operand *operand) {
    return operand && operand->kind == OPERAND_REGISTER && operand->reg &&
           operand->reg != listing->flags_register &&
           !listing->isa->registers[operand->reg].constant;
}

static Origin origin_of(const Listing *listing, const Origins *origins, const Operand *operand) {
    if (!carries_value(listing, operand))
        return no_origin;
    uint32_t number = general_number(&listing->general, operand->reg);
    if (number != NOT_FOUND && listing->general.registers[number] == operand->reg)
        return origins->of[number];
    GeneralSet overlapped = general_overlapped(&listing->general, operand->reg);
    GeneralSet never = overlapped ? ALL_GENERAL : origins->never_stored;
    for (number = 0; overlapped; number++, overlapped >>= 1)
        never &= overlapped & 1 ? origins->of[number].never : ALL_GENERAL;
    return (Origin){.never = never};
}

/* What none of the instruction's inputs holds, leaving out those that `sum` is made of. */
static GeneralSet never_in_others(const Listing *listing, const Origins *origins,
                                  const Instr *instr, const Sum *sum) {
    GeneralSet never = ALL_GENERAL;
    for (const Operand *operand = instr->operands; operand < instr->operands + instr->operand_count;
         operand++)
        if (operand_is_use(operand) && operand != sum->base && operand != sum->index)
            never &= origin_of(listing, origins, operand).never;
    return never;
}

static Origin origin_of_sum(const Listing *listing, const Origins *origins, const Instr *instr,
                            const Sum *sum) {
    if (sum->kind == SUM_UNKNOWN)
        return (Origin){0};
    Origin rest = sum->kind == SUM_EXACT
                      ? multiply(origin_of(listing, origins, sum->index), sum->scale)
                      : (Origin){.never = never_in_others(listing, origins, instr, sum)};
    return add(origin_of(listing, origins, sum->base), rest);
}

Origin origin_of_address(const Listing *listing, const Origins *origins, const Instr *instr,
                         const Formula *formula) {
    return origin_of_sum(listing, origins, instr, &formula->address);
}

static bool keeps_rest(const Listing *listing, Reg part, Reg whole) {
    const Register *registers = listing->isa->registers;
    return listing->dialect->has_partial_writes &&
           registers[part].units.count < registers[whole].units.count;
}

static void write_register(const Listing *listing, Origins *origins, Reg reg, GeneralSet never) {
    GeneralSet overlapped = general_overlapped(&listing->general, reg);
    if (!overlapped)
        origins->never_stored &= never;
    for (uint32_t number = 0; overlapped; number++, overlapped >>= 1)
        if (overlapped & 1) {
            bool is_merged = keeps_rest(listing, reg, listing->general.registers[number]);
            origins->of[number] =
                (Origin){.never = never & (is_merged ? origins->of[number].never : ALL_GENERAL)};
        }
}

/* A load whose only result is its base has replaced the pointer. Any other access has moved it. */
static bool may_write_back(const Listing *listing, const Instr *instr) {
    uint32_t results = 0;
    for (uint32_t i = 0; i < instr->operand_count; i++)
        results +=
            operand_is_def(&instr->operands[i]) && carries_value(listing, &instr->operands[i]);
    return results > 1 || !(instr->flags & IS_LOAD);
}

/* Pointers on the stack */

static uint32_t pointer_size(const Listing *listing) {
    return listing->isa->target->pointer_bits / 8;
}

static bool is_on_stack(const Listing *listing, const Formula *formula) {
    const Sum *address = &formula->address;
    return address->kind == SUM_EXACT && address->base && !address->index && !address->symbol &&
           address->base->kind == OPERAND_REGISTER &&
           address->base->reg == listing->isa->stack_pointer && formula->size != UNKNOWN_SIZE &&
           address->offset == (int32_t)address->offset;
}

/* The general register that an access copies whole to the stack or from it, or NOT_FOUND. Where
 * arithmetic takes memory operands, an access of the same form need not be a copy. */
static uint32_t copied_register(const Listing *listing, const Instr *instr,
                                const Formula *formula) {
    const Operand *copied = NULL;
    uint32_t count = 0;
    for (const Operand *operand = instr->operands; operand < instr->operands + instr->operand_count;
         operand++)
        if (operand->kind == OPERAND_REGISTER && operand->reg && operand != formula->address.base) {
            copied = operand;
            count++;
        }
    if (count != 1 || listing->dialect->has_memory_arithmetic ||
        formula->size != pointer_size(listing) ||
        operand_is_def(copied) == ((instr->flags & IS_STORE) != 0))
        return NOT_FOUND;
    uint32_t number = general_number(&listing->general, copied->reg);
    return number != NOT_FOUND && listing->general.registers[number] == copied->reg ? number
                                                                                    : NOT_FOUND;
}

/* A store that is based on a `restrict` register cannot reach what the stack pointer reaches. */
static void store_over_saved(const Listing *listing, Origins *origins, const Instr *instr,
                             const Formula *formula) {
    bool is_known = is_on_stack(listing, formula);
    Operand stack = {.kind = OPERAND_REGISTER, .reg = listing->isa->stack_pointer};
    GeneralSet elsewhere = origin_of_address(listing, origins, instr, formula).once &
                           origin_of(listing, origins, &stack).never;
    int64_t offset = formula->address.offset;
    SavedPointer *room = NULL;
    for (SavedPointer *saved = origins->saved; saved < origins->saved + SAVED_POINTERS; saved++) {
        if (!is_known)
            saved->once &= elsewhere;
        else if (saved->offset < offset + (int64_t)formula->size &&
                 offset < (int64_t)saved->offset + pointer_size(listing))
            saved->once = 0;
        room = saved->once ? room : saved;
    }
    uint32_t number = is_known ? copied_register(listing, instr, formula) : NOT_FOUND;
    if (room && number != NOT_FOUND)
        *room = (SavedPointer){(int32_t)offset, origins->of[number].once};
}

static void load_saved(const Listing *listing, Origins *origins, const Instr *instr,
                       const Formula *formula) {
    uint32_t number =
        is_on_stack(listing, formula) ? copied_register(listing, instr, formula) : NOT_FOUND;
    for (uint32_t i = 0; number != NOT_FOUND && i < SAVED_POINTERS; i++)
        if (origins->saved[i].offset == formula->address.offset) {
            origins->of[number].once |= origins->saved[i].once;
            origins->of[number].never &= ~origins->saved[i].once;
        }
}

void origins_step(const Listing *listing, Origins *origins, const Instr *instr,
                  const Formula *formula) {
    if (instr_may_write_any_register(instr)) {
        *origins = (Origins){0};
        return;
    }
    Origin result = origin_of_sum(listing, origins, instr, &formula->value);
    const Operand *base = formula->address.base;
    GeneralSet never_in_base = origin_of(listing, origins, base).never;
    /* What is loaded or stored does not hold its own address. */
    GeneralSet never = never_in_others(listing, origins, instr, &formula->address);
    if (instr->flags & IS_LOAD)
        never &= origins->never_stored;
    if (instr->flags & IS_STORE) {
        origins->never_stored &= never;
        store_over_saved(listing, origins, instr, formula);
    }
    for (uint32_t i = 0; i < instr->operand_count; i++)
        if (operand_is_def(&instr->operands[i]) && carries_value(listing, &instr->operands[i]))
            write_register(listing, origins, instr->operands[i].reg, never);
    if (carries_value(listing, base) && may_write_back(listing, instr) &&
        writes_register(listing->isa, instr, base->reg))
        write_register(listing, origins, base->reg, never & never_in_base);
    uint32_t number = general_number(&listing->general, formula->result);
    if (number != NOT_FOUND)
        origins->of[number] = result;
    if (writes_register(listing->isa, instr, listing->isa->stack_pointer))
        memset(origins->saved, 0, sizeof origins->saved);
    else if (instr->flags & IS_LOAD)
        load_saved(listing, origins, instr, formula);
}
