/* targets/arm/assembly.c: the dialect of Arm and Thumb: its jumps, its reaches and its modes.
 *
 * pc is a general register here, so an opcode alone does not say what is a jump:
 *     pop  {r4, pc}      returns
 *     add  pc, r0        jumps into the code below
 *     add  r0, pc        depends on where it stands
 * Read next: targets/arm/assembly_operands.c, targets/arm/assembly_context.c. */
#include "targets/arm/assembly.h"

#include "language/asm/words.h"
#include "machine/model/machine.h"

enum {
    PC_AHEAD = 8, /* pc reads as the instruction's address plus this, or in Thumb plus half of it */
    FLAGS_NZ = 1,
    FLAG_CARRY = 2
};

/* The program counter */

static bool is_return(const Listing *listing, const Draft *draft) {
    const Instr *instr = &draft->instr;
    Str stem = arm_stem(draft->name);
    if (starts_with_any(stem, "BX$|BX_pred$|"))
        return has_register(listing->isa, instr, 0, "lr");
    if (str_is(stem, "MOVr"))
        return has_register(listing->isa, instr, 1, "lr");
    return (instr->flags & IS_LOAD) &&
           writes_register(listing->isa, instr, listing->isa->stack_pointer);
}

/* A jump with a condition reads pc only to keep it, which is no use of its address. */
static void follow_program_counter(const Listing *listing, Draft *draft) {
    Reg pc = arm_register(listing, "pc");
    for (uint32_t i = 0; i < draft->operands.count; i++) {
        const Operand *operand = &draft->operands.items[i];
        if (operand->kind != OPERAND_REGISTER || operand->reg != pc)
            continue;
        draft->is_jump |= operand_is_def(operand);
        draft->reads_own_address |=
            operand_is_use(operand) && !(operand->flags & OPERAND_CONDITION);
    }
    draft->is_jump |= starts_with_any(arm_stem(draft->name), "BX|TBB$|TBH$|RFE|");
    if (draft->is_jump)
        draft->instr.flags |= IS_TERMINATOR | (is_return(listing, draft) ? IS_RETURN : 0U);
    if (starts_with_any(arm_stem(draft->name), "TBB$|TBH$|"))
        draft->instr.flags |= IS_LOAD;
}

/* The operand that is a label or, in its place, a distance from pc; or NULL. */
static const Operand *find_place(const Listing *listing, const Draft *draft) {
    Str stem = arm_stem(draft->name);
    const Operand *operands = draft->operands.items;
    if (str_is(stem, "ADR") || str_find(stem, "pci"))
        return &operands[listing->isa->opcodes[draft->instr.opcode].def_count];
    if (starts_with_any(stem, "B$|Bcc$|") || starts_with_any(draft->name, "BL$|BL_pred$|BLXi$|"))
        return operands;
    return starts_with_any(stem, "BL$|BLXi$|CBZ$|CBNZ$|WLS$|LE$|LEUpdate$|MVE_WLSTP|MVE_LETP$|")
               ? asm_last_operand(draft)
               : NULL;
}

/* `b #8`, `ldr r0, [pc, #8]` and `add r0, pc, #8` count from pc, which may be rounded down. After
 * `mov r0, pc` or `push {pc}`, what is kept points just past the next instruction. */
static void find_reach(const Listing *listing, Draft *draft, const Formula *formula) {
    const Operand *place = find_place(listing, draft);
    bool is_store = draft->instr.flags & IS_STORE;
    const Sum *sum =
        is_store || (draft->instr.flags & IS_LOAD) ? &formula->address : &formula->value;
    bool is_from_pc = sum->kind == SUM_EXACT && sum->base && !sum->index &&
                      sum->base->reg == arm_register(listing, "pc");
    int64_t distance = 0;
    draft->pins_next |= is_from_pc ? !sum->offset : is_store && draft->reads_own_address;
    if (place && place->kind == OPERAND_IMMEDIATE)
        distance = place->value == INT32_MIN ? 0 : (int32_t)place->value;
    else if (is_from_pc && sum->offset)
        distance = sum->offset;
    else
        return;
    draft->reach = distance < 0 ? distance : distance + PC_AHEAD;
}

static bool refine(Listing *listing, Draft *draft) {
    if (!arm_complete_operands(listing, draft))
        return false;
    arm_begin_block(draft);
    follow_program_counter(listing, draft);
    if (str_is(draft->name, "Bcc")) /* which is Arm's `b` too */
        draft->is_jump = !draft->is_conditional;
    Formula formula = formula_of(listing->isa, &draft->instr);
    draft->access_size = formula.size;
    find_reach(listing, draft, &formula);
    /* On Windows, one relocation is for a `movw` and the `movt` after it. */
    if (str_starts(draft->symbol, ":") && str_find(listing->target.triple, "windows"))
        asm_pin_instr(&draft->instr, PIN_ADDRESS);
    return true;
}

/* Each is less what pc is ahead. A branch never moves, but renaming may move its label. GNU as
 * has a short form for `ldr r0, table+4` too, where llvm-mc has not. */
static LabelReach label_reach(const Isa *isa, const Instr *instr) {
    static const struct {
        const char *opcodes;
        LabelReach reach;
    } rows[] = {
        {"tLDRpci$|tADR$|t2LDRpci$|t2ADR$|",
         {4095 - PC_AHEAD, .short_ahead = 1020, .slack = PC_AHEAD}},
        {"t2LDRBpci$|t2LDRHpci$|t2LDRSBpci$|t2LDRSHpci$|t2PL|LDRi12$|LDRBi12$|"
         "STRi12$|STRBi12$|PL|t2LE|t2WLS$|MVE_LETP$|MVE_WLSTP|",
         {.longest = 4094 - PC_AHEAD}},
        {"VLDRS$|VLDRD$|VSTRS$|VSTRD$|t2LDRDi8$|t2LDC|LDC|", {.longest = 1020 - PC_AHEAD}},
        {"VLDRH$|VSTRH$|", {.longest = 510 - PC_AHEAD}},
        {"ADR$|LDRH$|LDRSH$|LDRSB$|LDRD$|STRH$|STRD$|", {.longest = 255 - PC_AHEAD}},
        {"tCBZ$|tCBNZ$|", {.longest = 126}},
        {"t2BF|", {.longest = 30}},
        {"tBcc$|t2Bcc$|", {(1 << 20) - PC_AHEAD, .short_ahead = 256 - PC_AHEAD}},
        {"tB$|", {(1 << 24) - PC_AHEAD, .short_ahead = 2048 - PC_AHEAD}},
    };
    Str name = instr_name(isa, instr);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (starts_with_any(name, rows[i].opcodes))
            return rows[i].reach;
    return (LabelReach){0};
}

/* Flags */

/* Of those that leave V alone. A shift by a register, or a constant, may or may not write C. */
static FlagWrite flags_written(const Isa *isa, const Instr *instr) {
    Str name = instr_name(isa, instr);
    if (starts_with_any(name, "tMOVi8$|tMOVSr$|tMUL$|tAND$|tORR$|tEOR$|tBIC$|tMVN$|tTST$|") ||
        starts_with_any(arm_stem(name), "ANDrr$|ORRrr$|ORNrr$|EORrr$|BICrr$|MOVr|MVNr$|TSTrr$|"))
        return (FlagWrite){FLAGS_NZ, FLAGS_NZ};
    if (starts_with_any(arm_stem(name), "LSRri$|ASRri$|RORri$|") ||
        (str_is(arm_stem(name), "LSLri") && !has_immediate(instr, 2 + (name.text[1] != '2'), 0)))
        return (FlagWrite){FLAGS_NZ | FLAG_CARRY, FLAGS_NZ | FLAG_CARRY};
    if (starts_with_any(arm_stem(name), "AND|ORR|ORN|EOR|BIC|MOV|MVN|TST|TEQ|LSL|LSR|ASR|ROR|"))
        return (FlagWrite){FLAGS_NZ, FLAGS_NZ | FLAG_CARRY};
    return (FlagWrite){0, EVERY_FLAG};
}

static const FlagsRegister flags[] = {
    {"cpsr",
     "tADD|tSUB|tADC|tSBC|tRSB|tCMP|tCMN|t2ADD|t2SUB|t2ADC|t2SBC|t2RSB|t2CMP|t2CMN|"
     "ADD|SUB|ADC|SBC|RSB|RSC|CMP|CMN|FMSTAT$|",
     flags_written},
    {"apsr", "|", NULL},
    {0},
};

/* Modes */

#define OWN_DIRECTIVES ".syntax$|.thumb|.arm$|.fpu$|.eabi_attribute$|.fnstart$|"
#define M_PROFILE "cortex-m|sc000|armv6-m|armv6s-m|armv7-m|armv7m|armv7e|armv8-m|armv8.1-m|"

static Str operand_of(Str directive) {
    const char *at = skip_blanks(str_end(asm_symbol_at(directive.text)));
    return (Str){at, strcspn(at, "@/; \t\r\n")};
}

static const char *stated_triple(Str line) {
    bool is_own = asm_is_one_of(line, OWN_DIRECTIVES) ||
                  (asm_is_one_of(line, ".cpu$|.arch$|") &&
                   asm_word_is(operand_of(line), M_PROFILE "armv4|armv5|armv6|armv7|arm7|arm9|"));
    return is_own ? "arm" : NULL;
}

/* The default is a Cortex-M with no Helium. */
static const char *suitable_cpu(Str line) {
    Str operand = operand_of(line);
    if (asm_is_one_of(line, ".arch$|") && asm_word_is(operand, "armv8.1-m|"))
        return "cortex-m55";
    if (asm_is_one_of(line, ".cpu$|.arch$|"))
        return asm_word_is(operand, M_PROFILE "armv7$|") ? NULL : "cortex-r52";
    bool is_arm = asm_is_one_of(line, ".arm$|") ||
                  (asm_is_one_of(line, ".code$|") && str_is(operand, "32")) ||
                  (asm_is_one_of(line, ".fpu$|") && asm_mentions(operand, "neon"));
    return is_arm ? "cortex-r52" : NULL;
}

bool arm_has_only_thumb(const Listing *listing) {
    Machine machine;
    Diag diag = {0};
    bool is_known =
        machine_init(&machine, listing->isa, listing->target.cpu, (Str){0}, (Str){0}, &diag);
    diag_clear(&diag);
    return is_known && machine_has(&machine, "mclass");
}

static const char *name_architecture(const Listing *listing) {
    return arm_has_only_thumb(listing) || str_starts(listing->target.triple, "thumb") ? "thumb"
                                                                                      : "arm";
}

/* All that a CPU of its profile can have. NEON and Helium spell many instructions alike. */
static const char *find_needed_features(const Listing *listing) {
    if (listing->reading.as_mca)
        return "";
    return arm_has_only_thumb(listing)
               ? "+mve.fp,+fp64,+lob,+8msecext,+pacbti,+ras"
               : "+neon,+fp-armv8,+fullfp16,+crc,+crypto,+dotprod,+trustzone";
}

/* Messages take the first name that a register has here. */
static const Nickname nicknames[] = {
    {"r9", "r9"},  {"sb", "r9"},   {"r10", "r10"}, {"sl", "r10"}, {"r11", "r11"},
    {"fp", "r11"}, {"r12", "r12"}, {"ip", "r12"},  {"lr", "lr"},  {"r14", "lr"},
    {0},
};

static const Stranger strangers[] = {
    {"this is the syntax of armasm or IAR, and only that of GNU as is read",
     "thumb$|code32$|dcd$|dc32$|rseg$|pubweak$|", NULL},
    {"this is TI's syntax, and only that of GNU as is read", ".ref$|.asmfunc$|", NULL},
    {"this is Arm code, and a Cortex-M runs only Thumb; pass -mcpu=cortex-r52", ".arm$|", NULL},
    {0},
};

static bool encodes_thumb_branch(uint32_t first, uint32_t second) {
    if ((first & 0xF800) != 0xF000) /* b with a condition, b, cbz */
        return (first >= 0xD000 && first < 0xDE00) || (first & 0xF800) == 0xE000 ||
               (first & 0xF500) == 0xB100;
    return (second & 0x9000) == 0x9000 ||                             /* b.w, bl */
           (second & 0xF000) == 0xC000 ||                             /* le, wls */
           ((second & 0xD000) == 0x8000 && (first & 0x380) != 0x380); /* b.w with a condition */
}

/* Only `.inst` says which encoding is meant. */
static bool encodes_branch(Str directive, Str operands, uint32_t bytes) {
    (void)operands;
    bool is_arm_branch = (bytes & 0x0E000000) == 0x0A000000;
    if (str_is(directive, ".inst"))
        return is_arm_branch;
    if (str_is(directive, ".inst.w"))
        return encodes_thumb_branch(bytes >> 16, bytes & UINT16_MAX);
    return encodes_thumb_branch(bytes & UINT16_MAX, bytes >> 16) ||
           (is_arm_branch && starts_with_any(directive, ".long$|.byte$|"));
}

const Dialect arm_dialect = {
    .title = "32-bit Arm",
    .punctuation = {.comment = "@", .printed_comment = "@", .separator = ";"},
    .features = "+dsp,+v6t2",
    .pinned = "LDA|STL|t2LDA|t2STL|"                             /* acquire and release */
              "LDRT|LDRBT|LDRHT|LDRSBT|LDRSHT|STRT|STRBT|STRHT|" /* unprivileged */
              "t2STRT|t2STRBT|t2STRHT|t2TT|PL|t2PL|CDE_|t2DLS$|",
    .pinned_registers = "",
    .pinned_results = "",
    .without_hidden_results = "LDA|STL|t2LDA|t2STL|LDREX|STREX|t2LDREX|t2STREX|PL|t2PL|HINT|tHINT|"
                              "t2HINT|DMB|DSB|ISB|t2DMB|t2DSB|t2ISB|t2DLS$|MVE_|",
    .jumps = "tB$|t2B$|MOVPCLR$|",
    .branches = "b$|b.|bl$|blx$|cbz$|cbnz$|le$|letp$|wls|beq|bne|bcs|bhs|bcc|blo|bmi|bpl|bvs|bvc|"
                "bhi|bls|bge|blt|bgt|ble|",
    .return_address = "lr$|r14$|",
    .program_counter = "pc$|r15$|",
    .selects = "t2CSEL$|",
    .plain_directives = ".code$|.thumb_func$|.syntax$|.cpu$|.fpu$|.eabi_attribute$|.object_arch$|"
                        ".fnstart$|.fnend$|.cantunwind$|.personality|.handlerdata$|.save$|.vsave$|"
                        ".pad$|.setfp$|.movsp$|.unwind_raw$|",
    .own_directives = OWN_DIRECTIVES,
    .stated_triple = stated_triple,
    .suitable_cpu = suitable_cpu,
    .encodes_branch = encodes_branch,
    .smallest_size = 2,
    .largest_size = 4,
    .label_reach = label_reach,
    .has_mode_bit = true,
    .marks_inline_assembly_by_place = true,
    .refine = refine,
    .finish_line = arm_finish_line,
    .finish = arm_finish,
    .reads_in_context = true,
    .option = "-arm-implicit-it=always",
    .name_architecture = name_architecture,
    .find_needed_features = find_needed_features,
    .older = &arm_older,
    .respell = arm_respell,
    .strangers = strangers,
    .has_pools = true,
    .landing_marks = "bti$|pac$|pacbti$|aut$|nop$|",
    .nicknames = nicknames,
    .flags = flags,
};
