/* targets/arm/assembly_operands.c: from llvm-mc's operands to all that is read and written.
 *
 * The compiler adds much to an Arm instruction that its opcode does not declare, and the assembler
 * adds nothing:
 *     ldr    r0, [r1, #4]!     llvm-mc has a zero where r1 is written
 *     ldm    r0!, {r1, r2}     r1 is declared as an input, and r0 is not written
 *     addeq  r0, r1, r2        r0 may keep its value, so it is an input too
 *     uadd8  r0, r1, r2        writes the GE flags, which LLVM takes for an access to memory
 * The flags that only ever get set, Q and those of FPSCR, need no operand: their writers commute,
 * and `mrs`, `msr`, `vmrs` and `vmsr` stay in place. */
#include "targets/arm/assembly.h"

#define GE_WRITERS "SADD|SSUB|SASX$|SSAX$|UADD|USUB|UASX$|USAX$|"
/* LLVM gives side effects to what it never selects from a pattern. These have none. */
#define HARMLESS                                                                                   \
    "ADC|SBC|RSB|RSC|ADDrSP|ADDsp|SUBsp|ADR$|CMPhir$|SMMLS$|SBFX$|UBFX$|QADD|QSUB|QDADD$|QDSUB$|"  \
    "IT$|PUSH$|POP$|MVE_VPT|MVE_VPST$|MVE_VSHLC$|VMRS_P0$|VMSR_P0$|VLDR_P0_off$|VSTR_P0_off$|"     \
    "VBIF|VBIT|VBSL|VSWP|VTRN|VUZP|VZIP|VTBL|VTBX|B$|Bcc$|BX$|BX_pred$|CBZ$|CBNZ$|TBB$|TBH$|"      \
    "DLS$|WLS$|LE$|LEUpdate$|"

static bool has_operand(const Listing *listing, const Draft *draft, Reg reg, bool as_def) {
    for (uint32_t i = 0; i < draft->operands.count; i++) {
        const Operand *operand = &draft->operands.items[i];
        if (operand->kind == OPERAND_REGISTER && operand_is_def(operand) == as_def &&
            (operand->reg == reg ||
             isa_list_has(listing->isa, listing->isa->registers[operand->reg].subs, reg)))
            return true;
    }
    return false;
}

static bool add_once(Listing *listing, Draft *draft, Reg reg, uint16_t flags) {
    return has_operand(listing, draft, reg, flags & OPERAND_DEF) ||
           asm_add_operand(listing, draft, reg, flags);
}

/* The register that a zero stands for: the one that it is tied to, or its class's only member. */
static Reg register_behind(const Isa *isa, const Draft *draft, uint32_t index) {
    const Opcode *opcode = &isa->opcodes[draft->instr.opcode];
    uint32_t tied = index < opcode->tied_uses.count ? isa_ids(isa, opcode->tied_uses)[index] : 0;
    if (tied && draft->operands.items[tied].kind == OPERAND_REGISTER)
        return draft->operands.items[tied].reg;
    IdList members = isa->classes[isa_ids(isa, opcode->operands)[index]].members;
    return members.count == 1 ? isa_ids(isa, members)[0] : 0;
}

static void restore_registers(const Isa *isa, Draft *draft) {
    IdList classes = isa->opcodes[draft->instr.opcode].operands;
    for (uint32_t i = 0; i < classes.count; i++) {
        Operand *operand = &draft->operands.items[i];
        if (isa_ids(isa, classes)[i] == NO_CLASS || operand->kind != OPERAND_IMMEDIATE)
            continue;
        Reg reg = register_behind(isa, draft, i);
        if (reg)
            *operand = (Operand){OPERAND_REGISTER, operand->flags | OPERAND_RESTORED, .reg = reg};
        else
            asm_pin_instr(&draft->instr, PIN_UNKNOWN);
    }
}

/* `adc` and its like declare that they write the flags, whether or not they have an `s`. */
static void settle_flag_result(const Listing *listing, Draft *draft) {
    uint32_t index = arm_optional_def_at(listing->isa, &draft->instr);
    if (index == NOT_FOUND)
        return;
    Operand *operands = draft->operands.items;
    operands[index].flags = operands[index].reg ? OPERAND_DEF : 0;
    uint32_t kept = draft->instr.explicit_count;
    for (uint32_t i = kept; i < draft->operands.count; i++)
        if (!operand_is_def(&operands[i]) || operands[i].reg != listing->flags_register)
            operands[kept++] = operands[i];
    draft->operands.count = kept;
}

/* A list starts at the last operand that is declared. With `^`, one that lacks pc is of the
 * registers of another mode. */
static bool complete_list(Listing *listing, Draft *draft) {
    bool leaves_mode = str_starts(draft->name, "sysLDM") && str_find(draft->printed, "pc}");
    if (!leaves_mode && !starts_with_any(arm_stem(draft->name), "LDM|POP$|VLDM|"))
        return true;
    Operand *operands = draft->operands.items;
    for (uint32_t i = listing->isa->opcodes[draft->instr.opcode].operands.count - 1;
         i < draft->instr.explicit_count; i++)
        operands[i].flags |= OPERAND_DEF;
    return !str_is(draft->name, "tLDMIA") || add_once(listing, draft, operands->reg, OPERAND_DEF);
}

/* These take every other register. For some, llvm-mc encodes `{d1[0], d3[0]}` as it should, but
 * tells of d1 and d2. */
static bool has_misread_list(const Draft *draft) {
    if (!starts_with_any(draft->name, "VLD2LNq|VLD3LNq|VLD4LNq|VLD3DUPq|VLD4DUPq|"
                                      "VST2LNq|VST3LNq|VST4LNq|"))
        return false;
    const char *first = str_find(draft->printed, "{d"), *second = str_find(draft->printed, ", d");
    return !first || !second ||
           strtol(second + strlen(", d"), NULL, 10) != strtol(first + strlen("{d"), NULL, 10) + 2;
}

/* Of NEON's `{d4, d5, d6}`, an operand may name only the first. */
static bool complete_neon_list(Listing *listing, Draft *draft) {
    if (!starts_with_any(draft->name, NEON_LISTS))
        return true;
    if (has_misread_list(draft))
        draft->instr.flags |= HAS_SIDE_EFFECTS;
    uint16_t flags = draft->instr.flags & IS_LOAD ? OPERAND_DEF : 0;
    const char *at = str_find(draft->printed, "{"), *end = str_find(draft->printed, "}");
    for (; at && at < end; at++) {
        uint32_t reg = *at == 'd' ? isa_find_register(listing->isa, word_at(at)) : NOT_FOUND;
        if (reg != NOT_FOUND && !add_once(listing, draft, reg, flags))
            return false;
    }
    return true;
}

/* `mov r0, r0` is there for the time that it takes, or to part its neighbours. */
static bool is_old_nop(const Draft *draft) {
    const Operand *operands = draft->operands.items;
    return starts_with_any(draft->name, "MOVr$|MOVr_TC$|tMOVr$|") &&
           operands[0].reg == operands[1].reg && !str_starts(draft->printed, "movs");
}

/* Nothing else has `apsr` for an operand, so that stands for its GE flags. */
static bool add_hidden_state(Listing *listing, Draft *draft) {
    Str stem = arm_stem(draft->name);
    if (starts_with_any(stem, GE_WRITERS "SEL$|")) {
        draft->instr.flags &= ~(uint32_t)(IS_LOAD | IS_STORE | HAS_SIDE_EFFECTS);
        return asm_add_operand(listing, draft, arm_register(listing, "apsr"),
                               str_is(stem, "SEL") ? 0 : OPERAND_DEF);
    }
    if (starts_with_any(stem, HARMLESS))
        draft->instr.flags &= ~(uint32_t)HAS_SIDE_EFFECTS;
    if (is_old_nop(draft))
        draft->instr.flags |= HAS_SIDE_EFFECTS;
    if (str_find(draft->printed, "rrx") && !draft->symbol.size) /* a shift through the carry */
        return add_once(listing, draft, listing->flags_register, 0);
    /* llvm-mc's `p0` is only a name, and overlaps no register. The lanes are in vpr. */
    if (str_is(stem, "MVE_VPSEL") ||
        has_operand(listing, draft, arm_register(listing, "p0"), false))
        return add_once(listing, draft, arm_register(listing, "vpr"), 0);
    /* Its mask goes into vpr, and each `else` inverts the lanes there. */
    return !str_is(stem, "MVE_VPST") ||
           asm_add_operand(listing, draft, arm_register(listing, "vpr"),
                           OPERAND_DEF | OPERAND_UNDECLARED);
}

/* Helium's condition is a number before p0, and is 0 outside a VPT block. */
static bool has_lanes_off(const Isa *isa, const Draft *draft) {
    const Operand *operands = draft->operands.items;
    for (uint32_t i = 1; i + 1 < draft->instr.explicit_count; i++)
        if (str_is(arm_class_of(isa, &draft->instr, i), "vccr") &&
            operands[i - 1].kind == OPERAND_IMMEDIATE && operands[i - 1].value)
            return true;
    return false;
}

static bool keep_old_values(Listing *listing, Draft *draft) {
    for (uint32_t i = 0, count = draft->operands.count; i < count; i++)
        if (operand_is_def(&draft->operands.items[i]) &&
            !add_once(listing, draft, draft->operands.items[i].reg, OPERAND_CONDITION))
            return false;
    return true;
}

static bool add_condition(Listing *listing, Draft *draft) {
    uint32_t index = arm_condition_at(listing->isa, &draft->instr);
    if (index != NOT_FOUND) {
        draft->operands.items[index].flags |= OPERAND_CONDITION;
        draft->is_conditional = draft->operands.items[index].value != ARM_ALWAYS;
    }
    if (starts_with_any(draft->name,
                        "t2WLS$|MVE_WLSTP|")) /* which leaves lr alone if it branches */
        return keep_old_values(listing, draft);
    if (!draft->is_conditional) /* a load makes its lanes zero where they are off */
        return !has_lanes_off(listing->isa, draft) || (draft->instr.flags & IS_LOAD) ||
               keep_old_values(listing, draft);
    return add_once(listing, draft, listing->flags_register, 0) &&
           keep_old_values(listing, draft) &&
           (!listing->block_rest ||
            asm_add_operand(listing, draft, arm_register(listing, "itstate"), OPERAND_UNDECLARED));
}

/* The helpers that MIR shares see the draft as an Instr, whose operands move as they grow. */
static Draft *seen_whole(Draft *draft) {
    draft->instr.operands = draft->operands.items;
    draft->instr.operand_count = (uint16_t)draft->operands.count;
    return draft;
}

bool arm_complete_operands(Listing *listing, Draft *draft) {
    restore_registers(listing->isa, draft);
    settle_flag_result(listing, seen_whole(draft));
    return complete_list(listing, draft) && complete_neon_list(listing, draft) &&
           add_hidden_state(listing, draft) && add_condition(listing, seen_whole(draft)) &&
           seen_whole(draft);
}
