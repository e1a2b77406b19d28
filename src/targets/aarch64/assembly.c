/* targets/aarch64/assembly.c: what LLVM's description of an AArch64 instruction leaves out. */
#include "targets/aarch64/aarch64.h"

#include "language/asm/listing.h"

/* A target given as a number counts in instructions, but for `adr`. */
static void find_reach(Draft *draft) {
    const Operand *target = asm_last_operand(draft);
    if (target->kind != OPERAND_IMMEDIATE)
        return;
    bool is_literal = starts_with_any(draft->name, "LDR|PRFM|") && str_end(draft->name)[-1] == 'l';
    if (str_is(draft->name, "ADR"))
        draft->reach = target->value;
    else if (is_literal || (draft->instr.flags & (IS_TERMINATOR | IS_CALL)))
        draft->reach = 4 * (int64_t)(int32_t)target->value;
    if (is_literal || str_starts(draft->name, "ADR"))
        asm_pin_instr(&draft->instr, PIN_ADDRESS);
}

/* From 48 on, a hint is about the next instruction, like STSHH. */
static bool is_prefix(const Draft *draft) {
    return starts_with_any(draft->name, "MOVPRFX|STSHH|SHUH|STCPH|") ||
           (str_is(draft->name, "HINT") && asm_last_operand(draft)->value >= 48);
}

/* `ctermeq` keeps some of the flags, and LLVM does not say so. The
 * linker turns the two instructions with `:gottprel` into a `movz` and a `movk` of one register. */
static void pin_against_renaming(Draft *draft) {
    if (str_starts(draft->name, "CTERM"))
        asm_pin_instr(&draft->instr, PIN_SIDE_EFFECTS);
    if (str_starts(draft->symbol, ":gottprel"))
        asm_pin_instr(&draft->instr, PIN_ADDRESS);
}

static bool refine(Listing *listing, Draft *draft) {
    if (asm_is_for_renaming(listing))
        pin_against_renaming(draft);
    /* What both loads and stores is atomic, or a part of a memory copy. */
    if ((draft->instr.flags & IS_LOAD) && (draft->instr.flags & IS_STORE))
        asm_pin_instr(&draft->instr, PIN_SIDE_EFFECTS);
    /* `movz x0, #:prel_g0:f` holds the distance from itself to f. */
    if (str_starts(draft->symbol, ":prel_"))
        asm_pin_instr(&draft->instr, PIN_ADDRESS);
    draft->pins_next = is_prefix(draft);
    find_reach(draft);
    return true;
}

/* Compilers work round Cortex-A53's erratum for these systems unasked, and gcc says where it has.
 */
static const char *find_features(const Listing *listing) {
    Str triple = listing->target.triple;
    bool is_wanted =
        str_find(triple, "android") || str_find(triple, "ohos") || str_find(triple, "fuchsia");
    for (uint32_t n = 0; n < listing->lines.count && !is_wanted; n++) {
        const Line *line = &listing->lines.items[n];
        is_wanted =
            str_starts(line->comment, "between mem op and mult-accumulate") ||
            (asm_is_directive(line, ".cpu$|") && asm_mentions(line->statement, "cortex-a53"));
    }
    return is_wanted ? "+fix-cortex-a53-835769" : "";
}

static const Nickname nicknames[] = {{"x29", "fp"}, {"x30", "lr"}, {0}};

static const FlagsRegister flags[] = {{"nzcv", "ADDS|SUBS|ANDS|BICS|FCMP|", NULL}, {0}};

static const AppleSyntax apple = {
    .triple = "arm64-apple-macosx",
    .punctuation = {.comment = ";", .printed_comment = ";", .separator = "%%"},
    .telltales = (const char *const[]){"\tx0,", "\tw0,", "[sp", NULL},
};

static const Stranger strangers[] = {
    {"this is armasm's syntax, and only that of GNU as is read", "area$|preserve8$|", NULL},
    {0},
};

static bool encodes_branch(Str directive, Str operands, uint32_t bytes) {
    (void)directive, (void)operands;
    return (bytes & 0x7C000000) == 0x14000000 || /* b, bl */
           (bytes & 0xFE000000) == 0x54000000 || /* b.eq and its kin */
           (bytes & 0x7C000000) == 0x34000000 || /* cbz, tbz */
           (bytes & 0x7E000000) == 0x74000000 || /* cbeq and its kin */
           (bytes & 0x9F000000) == 0x10000000;   /* adr */
}

const Dialect aarch64_dialect = {
    .title = "AArch64",
    .punctuation = {.comment = "//", .printed_comment = "//", .separator = ";"},
    .features = "+all,+sve",                    /* up to release 20, `b.any` asks for SVE by name */
    .pinned = "LDA|LDX|LDLA|LDIAPP|LDTX|LD64B|" /* acquire and exclusive */
              "STL|STX|STILP|STTX|ST64B|"       /* release and exclusive */
              "SET|MOPS|GCS|"                   /* parts of a memory set; the guarded stack */
              "LDG|STG|STZG|ST2G|STZ2G|IRG|"    /* memory tags */
              "LDFF|LDNF|GLDFF|RDFFR|WRFFR|"    /* the first-fault register */
              "MRS|MSR|MRRS|SYS|HINT|PAC|AUT|",
    .pinned_registers = "za|zt|ffr|", /* the matrix registers are indexed at run time */
    .pinned_results = "",
    .without_hidden_results = "HINT|NOP|PRF|DMB|DSB|ISB|MRS|PAC|AUT|LD|ST|CAS|SWP|",
    .jumps = "B$|BR$|BRA|RET|ERET|",
    .return_address = "x30$|lr$|",
    .selects = "CSELX|PAC|AUT|XPAC|",
    .plain_directives = ".variant_pcs$|",
    .encodes_branch = encodes_branch,
    .smallest_size = 4,
    .refine = refine,
    .older = &aarch64_older,
    .respell = aarch64_respell,
    .strangers = strangers,
    .has_pools = true,
    .branches = "b$|b.|bc.|bl$|cb|tbz$|tbnz$|beq$|bne$|bcs$|bhs$|bcc$|blo$|bmi$|bpl$|bvs$|bvc$|"
                "bhi$|bls$|bge$|blt$|bgt$|ble$|",
    .landing_marks = "bti$|hint$|paciasp$|pacibsp$|autiasp$|autibsp$|nop$|",
    .apple = &apple,
    .shapes = &aarch64_shapes,
    .checked_prefix = "movprfx",
    .find_features = find_features,
    .nicknames = nicknames,
    .marker = {"OSACA", "MOVZXi$|", "x1", "213,3,32,31"},
    .flags = flags,
};
