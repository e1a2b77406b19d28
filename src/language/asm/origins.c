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
    if (instr->flags & IS_STORE)
        origins->never_stored &= never;
    for (uint32_t i = 0; i < instr->operand_count; i++)
        if (operand_is_def(&instr->operands[i]) && carries_value(listing, &instr->operands[i]))
            write_register(listing, origins, instr->operands[i].reg, never);
    if (carries_value(listing, base) && may_write_back(listing, instr) &&
        writes_register(listing->isa, instr, base->reg))
        write_register(listing, origins, base->reg, never & never_in_base);
    uint32_t number = general_number(&listing->general, formula->result);
    if (number != NOT_FOUND)
        origins->of[number] = result;
}
