/* simulator/site.c: the addresses that only the simulator follows. */
#include "simulator/site.h"

#include "base/scan.h"

enum {
    STACK_SLOT = 8 /* bytes */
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

/* x86's push and pop of 8 bytes. Of one with a memory operand, only the stack's side is followed.
 */
static void describe_stack_access(const Isa *isa, const Instr *instr, Str name, Site *site) {
    bool pushes = starts_with_any(name, "PUSH64|PUSHP64|");
    if (!pushes && !starts_with_any(name, "POP64|POPP64|"))
        return;
    for (uint32_t i = 0; i < instr->operand_count; i++) {
        const Operand *operand = &instr->operands[i];
        if (i < instr->explicit_count || !operand_is_use(operand) ||
            operand->reg != isa->stack_pointer)
            continue;
        Sum moved = {SUM_EXACT, .base = operand, .offset = pushes ? -STACK_SLOT : STACK_SLOT};
        *site = (Site){.formula = {pushes ? moved : sum_with_index(operand, NULL, 0), STACK_SLOT,
                                   operand->reg, moved},
                       .loads = !pushes,
                       .stores = pushes};
    }
}

/* Thread-local data, as in `incl %fs:count@tpoff`. */
static void describe_segment_access(const Instr *instr, Site *site) {
    const Operand *part = x86_find_address(instr);
    if (!part || !part[X86_SEGMENT].reg || part[X86_INDEX].reg)
        return;
    site->segment = part[X86_SEGMENT].reg;
    site->formula.address = sum_with_constant(&part[X86_BASE], &part[X86_DISPLACEMENT], 1);
}

/* Of an atomic, or of a run of SVE elements: ld1w {z0.s}, p0/z, [x0, x1, lsl #2]. */
static Sum aarch64_start(const Instr *instr, Str name, Sum rough) {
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

/* An atomic's address is its last operand. That of a vector is its first general register, unless
 * it is indexed. */
static Sum riscv_start(const Isa *isa, const Instr *instr, Str name, Sum rough) {
    if (starts_with_any(name, "AMO|LR_|SC_|") && instr->explicit_count)
        return sum_with_index(&instr->operands[instr->explicit_count - 1], NULL, 0);
    if (str_starts(name, "Pseudo"))
        name = str_between(name.text + strlen("Pseudo"), str_end(name));
    if (!starts_with_any(name, "VL|VS|") || str_find(name, "EI"))
        return rough;
    const Opcode *opcode = &isa->opcodes[instr->opcode];
    uint32_t end = min_u32(opcode->operands.count, instr->explicit_count);
    for (uint32_t i = opcode->def_count; i < end; i++) {
        uint16_t class = isa_ids(isa, opcode->operands)[i];
        if (class != NO_CLASS && str_starts(str_of(isa_name(isa, isa->classes[class].name)), "gpr"))
            return sum_with_index(&instr->operands[i], NULL, 0);
    }
    return rough;
}

Site site_of(const Isa *isa, const Op *op) {
    const Instr *instr = op->instr;
    Site site = {formula_of(isa, instr), op->flags & OP_LOADS, op->flags & OP_STORES, 0};
    Sum *address = &site.formula.address;
    if (address->kind == SUM_EXACT || !(site.loads || site.stores))
        return site;
    Str name = str_of(isa_opcode_name(isa, instr->opcode));
    switch (isa->arch) {
    case ARCH_STAND_ALONE:
        if (site.loads || !instr->access_count)
            *address = textbook_address(instr);
        break;
    case ARCH_AARCH64:
        if (address->kind == SUM_ROUGH)
            *address = aarch64_start(instr, name, *address);
        break;
    case ARCH_RISCV64:
        *address = riscv_start(isa, instr, name, *address);
        break;
    case ARCH_X86_64:
        describe_segment_access(instr, &site);
        describe_stack_access(isa, instr, name, &site);
        break;
    }
    return site;
}
