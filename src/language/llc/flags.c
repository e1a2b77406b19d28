/* language/llc/flags.c: the `killed` and `dead` flags that llc's schedulers leave behind.
 *
 * Before register allocation, LiveIntervals marks each result that nothing reads as dead, and takes
 * `killed` off every register whose live range it works out. Those are all the virtual ones, and a
 * physical one once it is live into the function, or in an instruction that moves.
 *
 * After allocation, each block's flags are worked out afresh, by a walk from its end: a read kills
 * a register of which no unit is live below it. In LLVM: ScheduleDAGInstrs::fixupKills. */
#include "language/llc/parts.h"

#include "program/isa/llc_defaults.h"
#include "program/liveness.h"

static const Isa *isa_of(const LlcFunction *function) {
    return function->scope->program->isa;
}

static void set_units(const Isa *isa, uint64_t *set, Reg reg, bool is_in) {
    IdList units = isa->registers[reg].units;
    for (uint32_t i = 0; i < units.count; i++)
        (is_in ? bits_add : bits_remove)(set, isa_ids(isa, units)[i]);
}

static bool has_any_unit(const Isa *isa, const uint64_t *set, Reg reg) {
    IdList units = isa->registers[reg].units;
    for (uint32_t i = 0; i < units.count; i++)
        if (bits_has(set, isa_ids(isa, units)[i]))
            return true;
    return false;
}

static bool is_physical(const Operand *operand) {
    return operand->kind == OPERAND_REGISTER && reg_is_physical(operand->reg);
}

/* Before register allocation */

static void note_range(LlcFunction *function, Reg reg) {
    if (!bits_has(function->scope->reserved, reg))
        set_units(isa_of(function), function->has_range, reg, true);
}

static bool is_landing_pad(Str text) {
    return text.size &&
           str_find(str_between(text.text, llc_find_outside(text, ":")), "landing-pad");
}

void llc_note_live_ins(LlcFunction *function) {
    const Function *code = function->scope->function;
    for (uint32_t b = 0; b < code->block_count; b++)
        if (b == 0 || is_landing_pad(function->block_texts[b]))
            for (uint32_t i = 0; i < code->blocks[b].live_in_count; i++)
                note_range(function, code->blocks[b].live_ins[i].reg);
}

void llc_note_move(LlcFunction *function, const Instr *instr) {
    for (uint32_t i = 0; i < instr->operand_count; i++) {
        const Operand *operand = &instr->operands[i];
        if (is_physical(operand) && (operand_is_def(operand) || operand_reads(operand)))
            note_range(function, operand->reg);
    }
}

static bool keeps_physical_kill(const LlcFunction *function, const Instr *instr) {
    for (uint32_t i = 0; i < instr->operand_count; i++) {
        const Operand *operand = &instr->operands[i];
        if (is_physical(operand) && (operand->flags & OPERAND_KILLED) &&
            !has_any_unit(isa_of(function), function->has_range, operand->reg))
            return true;
    }
    return instr->member_count > 0; /* a member may have one */
}

bool llc_has_physical_kill(const LlcFunction *function) {
    const Function *code = function->scope->function;
    for (uint32_t i = 0; i < code->instr_count; i++)
        if (keeps_physical_kill(function, &code->instrs[i]))
            return true;
    return false;
}

static const Block *block_of(const Function *code, uint32_t index) {
    uint32_t low = 0, high = code->block_count - 1;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (code->blocks[middle].end > index)
            high = middle;
        else
            low = middle + 1;
    }
    return &code->blocks[low];
}

static bool is_live_after(const Scope *scope, const Instr *instr, Reg reg) {
    uint32_t index = (uint32_t)(instr - scope->function->instrs);
    return liveness_of_virtual(scope->liveness, reg, block_of(scope->function, index), index + 1);
}

/* The last unplaced instruction after `index` that reads the value which it reads in `reg`, if that
 * is the value's last reader of all. Otherwise NOT_FOUND. */
static uint32_t last_reader_passed(const Scope *scope, Reg reg, uint32_t index, uint32_t first,
                                   uint32_t end, const Standing *standings) {
    Mentions mentions = liveness_mentions(scope->liveness, reg, index, end);
    uint32_t last = NOT_FOUND;
    for (const Mention *mention = mentions.items; mention < mentions.items + mentions.count;
         mention++) {
        Standing standing = standings[mention->instr - first];
        if (mention->reads && standing == STANDS_AT_BOTTOM)
            return NOT_FOUND;
        if (mention->reads && standing == STANDS_UNPLACED)
            last = mention->instr;
        if (mention->writes)
            return last;
    }
    const Block *block = block_of(scope->function, index);
    return liveness_of_virtual(scope->liveness, reg, block, end) ? NOT_FOUND : last;
}

/* A value now lives longer, so what was its last reader loses its flags, for every register. */
void llc_note_sinking(LlcFunction *function, const Instr *instr, uint32_t first, uint32_t end,
                      const Standing *standings) {
    uint32_t index = (uint32_t)(instr - function->scope->function->instrs);
    for (uint32_t i = 0; i < instr->operand_count; i++) {
        const Operand *operand = &instr->operands[i];
        uint32_t passed =
            operand_reads(operand) && reg_is_virtual(operand->reg)
                ? last_reader_passed(function->scope, operand->reg, index, first, end, standings)
                : NOT_FOUND;
        if (passed != NOT_FOUND)
            function->has_lost_kills[passed] = true;
    }
}

uint16_t llc_flags_after_reading(const LlcFunction *function, const Instr *instr,
                                 const Operand *operand) {
    uint16_t flags = operand->flags;
    if (!function->has_intervals || !operand->reg)
        return flags;
    bool is_virtual = reg_is_virtual(operand->reg);
    if (is_virtual || has_any_unit(isa_of(function), function->has_range, operand->reg) ||
        (instr && function->has_lost_kills[instr - function->scope->function->instrs]))
        flags &= (uint16_t)~OPERAND_KILLED;
    if (is_virtual && instr && operand_is_def(operand) &&
        !is_live_after(function->scope, instr, operand->reg))
        flags |= OPERAND_DEAD;
    return flags;
}

/* After register allocation */

static void add_mask(const Isa *isa, uint64_t *set, const RegisterMask *mask) {
    for (uint32_t i = 0; i < mask->preserved.count; i++)
        set_units(isa, set, isa_ids(isa, mask->preserved)[i], true);
}

/* For each physical register that `text` names. */
static void set_named(const Isa *isa, uint64_t *set, Str text, bool is_in) {
    for (const char *at; (at = str_find(text, "$")); text = str_between(at + 1, str_end(text))) {
        uint32_t reg = isa_find_register(isa, str_between(at + 1, skip_chars(at + 1, CHAR_NAME)));
        if (reg != NOT_FOUND)
            set_units(isa, set, reg, is_in);
    }
}

/* Until the prologue is made, no register counts as callee-saved. */
static bool has_prologue(Str document) {
    Str frame = llc_section_of(document, "frameInfo");
    return str_is(llc_take_value(&frame, "isCalleeSavedInfoValid"), "true") ||
           str_find(llc_section_of(document, "stack"), "'$") ||
           str_find(llc_section_of(document, "fixedStack"), "'$");
}

/* Arm saves lr, but pops it straight into pc. */
static void remove_unrestored(const Isa *isa, uint64_t *restored, Str stack) {
    for (Str entry; (entry = llc_take_entry(&stack, "id")).size;)
        if (str_find(entry, "callee-saved-restored: false"))
            set_named(isa, restored, entry, false);
}

bool live_units_open(LiveUnits *units, const LlcFunction *function) {
    const Isa *isa = isa_of(function);
    size_t words = bits_words(isa->unit_count);
    uint64_t *sets = ARENA_NEW(function->scope->arena, uint64_t, 4 * words);
    if (!sets)
        return false;
    *units = (LiveUnits){function, sets, sets + words, sets + 2 * words, sets + 3 * words};
    if (!has_prologue(function->document))
        return true;
    Str own = llc_section_of(function->document, "calleeSavedRegisters");
    uint32_t usual = isa_find_mask(isa, str_of(llc_defaults_of(isa)->callee_saved));
    if (own.size)
        set_named(isa, units->restored, own, true);
    else if (usual != NOT_FOUND)
        add_mask(isa, units->restored, &isa->masks[usual]);
    memcpy(units->untouched, units->restored, words * sizeof *sets);
    set_named(isa, units->untouched, llc_section_of(function->document, "stack"), false);
    set_named(isa, units->untouched, llc_section_of(function->document, "fixedStack"), false);
    remove_unrestored(isa, units->restored, llc_section_of(function->document, "stack"));
    return true;
}

static void add_live_in(const Isa *isa, uint64_t *set, const LiveIn *live_in) {
    IdList units = isa->registers[live_in->reg].units;
    for (uint32_t i = 0; i < units.count; i++)
        if (live_in_covers(isa, live_in, i))
            bits_add(set, isa_ids(isa, units)[i]);
}

void live_units_enter(LiveUnits *units, const Block *block) {
    const Isa *isa = isa_of(units->function);
    const Function *code = units->function->scope->function;
    bool returns = block->end > block->first && (code->instrs[block->end - 1].flags & IS_RETURN);
    memcpy(units->live, returns ? units->restored : units->untouched,
           bits_words(isa->unit_count) * sizeof *units->live);
    for (uint32_t s = 0; s < block->successor_count; s++) {
        const Block *successor = &code->blocks[block->successors[s]];
        for (uint32_t i = 0; i < successor->live_in_count; i++)
            add_live_in(isa, units->live, &successor->live_ins[i]);
    }
}

static void remove_clobbered(LiveUnits *units, const RegisterMask *mask) {
    const Isa *isa = isa_of(units->function);
    size_t words = bits_words(isa->unit_count);
    memset(units->scratch, 0, words * sizeof *units->scratch);
    add_mask(isa, units->scratch, mask);
    for (size_t i = 0; i < words; i++)
        units->live[i] &= units->scratch[i];
}

/* A mask that we do not know clobbers nothing here, which can only leave a flag out. */
void live_units_remove_defs(LiveUnits *units, const Instr *instr) {
    const Isa *isa = isa_of(units->function);
    for (uint32_t i = 0; i < instr->operand_count; i++) {
        const Operand *operand = &instr->operands[i];
        if (is_physical(operand) && operand_is_def(operand))
            set_units(isa, units->live, operand->reg, false);
        else if (operand->kind == OPERAND_MASK && operand->value >= 0)
            remove_clobbered(units, &isa->masks[operand->value]);
    }
}

void live_units_read(LiveUnits *units, const Instr *instr, bool counts, bool *is_killed) {
    const Isa *isa = isa_of(units->function);
    for (uint32_t i = 0; i < instr->operand_count; i++) {
        const Operand *operand = &instr->operands[i];
        if (!is_physical(operand) || !operand_reads(operand))
            continue;
        is_killed[i] = !has_any_unit(isa, units->live, operand->reg) &&
                       !bits_has(units->function->scope->reserved, operand->reg);
        if (counts)
            set_units(isa, units->live, operand->reg, true);
    }
}
