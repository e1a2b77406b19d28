/* targets/stand_alone.c: the target of a stand-alone model, which is only what its file says. */
#include "machine/target/target.h"
#include "simulator/hooks.h"

static const SchedHooks scheduling = {
    .schedules_both_ends = true,
    .always_tracks_pressure = true,
};

/* A stand-alone model does not describe operands, so they are read as textbooks write them: all
 * the inputs of a load add up to its address, and those of a store after the value. */
static Sum textbook_address(const Instr *instr) {
    Sum sum = {SUM_EXACT, .scale = 1};
    bool is_value = instr->flags & IS_STORE;
    for (const Operand *operand = instr->operands;
         operand < instr->operands + instr->explicit_count; operand++) {
        if (operand_is_def(operand))
            continue;
        if (is_value)
            is_value = false;
        else if (operand->kind == OPERAND_IMMEDIATE && operand->value == (int32_t)operand->value)
            sum.offset += operand->value;
        else if (operand->kind == OPERAND_REGISTER && !sum.index)
            *(sum.base ? &sum.index : &sum.base) = operand;
        else
            return (Sum){.kind = SUM_UNKNOWN};
    }
    return sum.base ? sum : (Sum){.kind = SUM_UNKNOWN};
}

static void refine_site(const Isa *isa, const Instr *instr, Site *site) {
    (void)isa;
    if (site->loads || !instr->access_count)
        site->formula.address = textbook_address(instr);
}

static const SimHooks simulation = {.refine_site = refine_site};

const Target stand_alone_target = {
    .spellings = (const char *const[]){NULL},
    .scheduling = &scheduling,
    .simulation = &simulation,
};
