/* targets/aarch64/simulation.c: what the simulator must know of AArch64. */
#include "targets/aarch64/aarch64.h"

#include "base/scan.h"

/* Of an atomic, or of a run of SVE elements: ld1w {z0.s}, p0/z, [x0, x1, lsl #2]. */
static Sum first_byte(const Instr *instr, Str name, Sum rough) {
    const Operand *base = rough.base, *last = &instr->operands[instr->explicit_count - 1];
    if (base == last && !str_find(name, "pre") && !str_find(name, "post") &&
        starts_with_any(name, "LDAR|LDAPR|STLR|LDX|LDAX|STX|STLX|LDADD|LDCLR|LDEOR|LDSET|LDSM|LDUM|"
                              "SWP|CAS|"))
        return sum_with_index(base, NULL, 0);
    if (base + 1 != last)
        return rough;
    if ((instr->flags & IS_SCALABLE) && last->kind == OPERAND_IMMEDIATE && last->value == 0)
        return sum_with_index(base, NULL, 0);
    static const char *const by_element_size[] = {"LD1B|LD1SB|ST1B|", "LD1H|LD1SH|ST1H|",
                                                  "LD1W|LD1SW|ST1W|", "LD1D|ST1D|"};
    for (uint32_t shift = 0; shift < COUNT_OF(by_element_size); shift++)
        if (last->kind == OPERAND_REGISTER && starts_with_any(name, by_element_size[shift]))
            return sum_with_index(base, last, (int64_t)1 << shift);
    return rough;
}

static void refine_site(const Isa *isa, const Instr *instr, Site *site) {
    Sum *address = &site->formula.address;
    if (address->kind == SUM_ROUGH)
        *address = first_byte(instr, str_of(isa_opcode_name(isa, instr->opcode)), *address);
}

static const ClearingClass clearing_classes[] = {
    {"gpr32", CLEARS_ALWAYS},
    {"fpr8", CLEARS_ALWAYS},
    {"fpr16", CLEARS_ALWAYS},
    {"fpr32", CLEARS_ALWAYS},
    {"fpr64", CLEARS_ALWAYS},
    {"fpr128", CLEARS_ALWAYS},
    {0},
};

const SimHooks aarch64_simulation = {
    .clearing_classes = clearing_classes,
    .refine_site = refine_site,
};
