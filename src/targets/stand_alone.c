/* targets/stand_alone.c: the target of a stand-alone model, which is only what its file says.
 *
 * The file does not describe operands, so they are read as textbooks write them: all the inputs of
 * a load add up to its address, and those of a store after the value. */
#include "machine/target/target.h"
#include "simulator/hooks.h"

static Sum textbook_address(const Instr *instr) {
    Sum sum = {SUM_EXACT, .scale = 1};
    bool is_value = instr->flags & IS_STORE, has_address = false;
    for (const Operand *operand = instr->operands;
         operand < instr->operands + instr->explicit_count; operand++) {
        if (operand_is_def(operand))
            continue;
        has_address = !is_value;
        if (is_value)
            is_value = false;
        else if (operand->kind == OPERAND_IMMEDIATE && operand->value == (int32_t)operand->value)
            sum.offset += operand->value;
        else if (operand->kind == OPERAND_REGISTER && !sum.index)
            *(sum.base ? &sum.index : &sum.base) = operand;
        else
            return (Sum){.kind = SUM_UNKNOWN};
    }
    return has_address ? sum : (Sum){.kind = SUM_UNKNOWN};
}

/* The reader has made sure of the operands. */
static Sum computed_value(const Instr *instr) {
    const Operand *a = &instr->operands[1], *b = a + 1;
    switch ((Computes)instr->computes) {
    case COMPUTES_COPY:
        return sum_with_index(a, NULL, 0);
    case COMPUTES_SUM:
        return sum_with_index(a, b, 1);
    case COMPUTES_DIFFERENCE:
        return sum_with_index(a, b, -1);
    default:
        return (Sum){SUM_EXACT, .index = a, .factor = b,
                     .is_factor_a_shift = instr->computes == COMPUTES_LEFT_SHIFT};
    }
}

static uint32_t count_results(const Instr *instr) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < instr->operand_count; i++)
        count += operand_is_def(&instr->operands[i]);
    return count;
}

/* A further result may be a pointer that steps on, or a second word. */
static void describe(const Isa *isa, const Instr *instr, Formula *formula) {
    (void)isa;
    uint32_t usual_results = instr->flags & IS_LOAD ? 1 : 0;
    if ((instr->flags & (IS_LOAD | IS_STORE)) && count_results(instr) <= usual_results &&
        !(instr->flags & IS_BUNDLE))
        formula->address = textbook_address(instr);
    else if (instr->computes)
        formula->value = computed_value(instr);
}

static const SchedHooks scheduling = {
    .schedules_both_ends = true,
    .always_tracks_pressure = true,
    .formula = describe,
};

/* The simulator needs only one byte of such an access. */
static void refine_site(const Isa *isa, const Instr *instr, Site *site) {
    (void)isa;
    if (site->loads || !instr->access_count)
        site->formula.address = textbook_address(instr);
}

static const SimHooks simulation = {.refine_site = refine_site};

const Target stand_alone_target = {
    .spellings = (const char *const[]){NULL},
    .pointer_bits = 64,
    .data_layout = "e-i64:64-i128:128-S128",
    .scheduling = &scheduling,
    .simulation = &simulation,
};
