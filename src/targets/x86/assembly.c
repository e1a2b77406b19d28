/* targets/x86/assembly.c: what LLVM's description of an x86 instruction leaves out.
 *
 * llvm-mc is asked to print in Intel's syntax, whatever it read, since only that gives the size of
 * an access. */
#include "targets/x86/x86.h"

#include "language/asm/listing.h"

static const Keyword sizes[] = {
    KEYWORD("byte", 1),     KEYWORD("word", 2),     KEYWORD("dword", 4),    KEYWORD("qword", 8),
    KEYWORD("xmmword", 16), KEYWORD("ymmword", 32), KEYWORD("zmmword", 64), {{0}, 0},
};

/* 0 if the text gives none. */
static uint32_t size_of_access(Str printed) {
    const char *end = str_find(printed, " ptr "), *start = end;
    if (!end)
        return 0;
    while (start > printed.text && char_is(start[-1], CHAR_LOWER))
        start--;
    const Keyword *size = find_keyword(sizes, str_between(start, end));
    return size ? size->meaning : 0;
}

/* `movabs $_GLOBAL_OFFSET_TABLE_, %rax` holds the distance from itself to the table. So do these
 * kinds of relocation, which are right anywhere only as a branch's target or added to %rip. */
static bool is_relative_to_itself(Str symbol) {
    return str_find(symbol, "_GLOBAL_OFFSET_TABLE_") || asm_mentions(symbol, "@gotpc") ||
           asm_mentions(symbol, "@gottpoff") || asm_mentions(symbol, "@pcrel") ||
           (asm_mentions(symbol, "@plt") && !asm_mentions(symbol, "@pltoff"));
}

static void refine_symbols(const Listing *listing, Draft *draft) {
    Instr instr = draft->instr;
    instr.operands = draft->operands.items;
    const Operand *address = x86_find_address(&instr);
    bool is_by_rip =
        address && starts_with_any(asm_register_name(listing, &address[X86_BASE]), "rip$|eip$|");
    if (is_by_rip && address[X86_DISPLACEMENT].kind == OPERAND_IMMEDIATE) {
        asm_pin_instr(&draft->instr, PIN_ADDRESS);
        draft->reach = address[X86_DISPLACEMENT].value;
    }
    bool is_displacement = is_by_rip && asm_last_operand(draft)->kind != OPERAND_SYMBOL;
    if (!is_displacement && !(instr.flags & (IS_CALL | IS_TERMINATOR)) &&
        is_relative_to_itself(draft->symbol))
        asm_pin_instr(&draft->instr, PIN_ADDRESS);
}

static bool refine(Listing *listing, Draft *draft) {
    bool has_address = memchr(draft->printed.text, '[', draft->printed.size);
    bool accesses = draft->instr.flags & (IS_LOAD | IS_STORE);
    /* A prefix is an instruction of its own if it stands alone, and else shows only in the text. */
    draft->pins_next = str_find(draft->name, "_PREFIX");
    if (starts_with_any(draft->printed, "lock|rep|") ||
        (has_address &&
         (str_starts(draft->name, "XCHG") || (!accesses && !str_starts(draft->name, "LEA")))))
        asm_pin_instr(&draft->instr, PIN_SIDE_EFFECTS);
    if (has_address)
        draft->access_size = size_of_access(draft->printed);
    if (has_address || draft->symbol.size)
        refine_symbols(listing, draft);
    return true;
}

static const Stranger strangers[] = {
    {"this is MASM's syntax, and only that of GNU as is read",
     ".model$|.686|.586|.386|proc$|endp$|public$|extrn$|includelib$|", NULL},
    {"this is NASM's syntax, and only that of GNU as is read",
     "section$|global$|extern$|bits$|default$|cglobal$|%include$|%define$|%macro$|%if|%assign$|",
     NULL},
    {"this is 32-bit x86 code, and only x86-64 is read", "", "i686"},
    {0},
};

static const AppleSyntax apple = {
    .triple = "x86_64-apple-macosx",
    .punctuation = {.comment = "#", .printed_comment = "##", .separator = ";"},
    .telltales = (const char *const[]){"%rsp", "retq", NULL},
};

const char syntax_option_name[] = "x86-asm-syntax";

static const Syntaxes syntaxes = {
    .options = {"-x86-asm-syntax=att", "-x86-asm-syntax=intel"},
    .directives = {".att_syntax$|", ".intel_syntax$|"},
    .advice = {"this is AT&T's syntax, so put `.att_syntax` above it",
               "this is Intel's syntax, so start the file with `.intel_syntax noprefix`"},
};

static const FlagsRegister flags[] = {
    {"eflags",
     "ADD8|ADD16|ADD32|ADD64|SUB8|SUB16|SUB32|SUB64|CMP8|CMP16|CMP32|CMP64|AND|OR|"
     "XOR|NEG|TEST|IMUL|MUL8|MUL16|MUL32|MUL64|POPCNT|UCOMIS|COMIS|VUCOMIS|VCOMIS|",
     NULL},
    {0},
};

static bool encodes_branch(Str directive, Str operands, uint32_t bytes) {
    (void)directive, (void)operands;
    static const uint8_t prefixes[] = {0x2E, 0x3E, 0x66, 0x67, 0xF2};
    while (memchr(prefixes, (uint8_t)bytes, sizeof prefixes))
        bytes >>= 8;
    return (bytes & 0xF0) == 0x70 || (bytes & 0xF0FF) == 0x800F || /* jcc */
           (bytes & 0xFC) == 0xE0 ||                               /* loop, jrcxz */
           (bytes & 0xFE) == 0xE8 || (bytes & 0xFF) == 0xEB ||     /* call, jmp */
           (bytes & 0xFFFF) == 0xF8C7;                             /* xbegin */
}

const Dialect x86_dialect = {
    .title = "x86-64",
    .punctuation = {.comment = "#", .printed_comment = "#", .separator = ";"},
    .option = "-output-asm-variant=1",
    .features = "",
    .pinned =
        "MOVSB$|MOVSW$|MOVSL$|MOVSQ$|STOS|LODS|SCAS|CMPSB$|CMPSW$|CMPSL$|CMPSQ$|" /* strings */
        "CMPCCXADD|AADD|AAND|AOR|AXOR|MOVDIR|ENQCMD|"                             /* atomics */
        "LOOP|VZERO|RD|WR|CL|SYS|XSAVE|XRSTOR|FX|MMX_|LDMXCSR|STMXCSR|VLDMXCSR|VSTMXCSR|",
    .pinned_registers = "st|fp|mm|tmm|", /* x87 has a stack, which MMX shares */
    .pinned_results = "fs|gs|es$|ds$|ss$|cr|dr|mxcsr|",
    .without_hidden_results = "ENDBR|NOOP|PREFETCH|VZERO|LFENCE|SFENCE|MFENCE|PAUSE|DIV|IDIV|",
    .jumps = "JMP|FARJMP|RET|LRET|IRET|",
    .return_address = "(%rsp)$|qword ptr [rsp]$|",
    .selects = "CMOV64|",
    .plain_directives = ".intel_syntax$|",
    .has_partial_writes = true,
    .has_memory_arithmetic = true,
    .encodes_branch = encodes_branch,
    .smallest_size = 1,
    .refine = refine,
    .older = &x86_older,
    .respell = x86_respell,
    .strangers = strangers,
    .branches = "j|call|loop|xbegin$|",
    .landing_marks = "endbr|nop$|int3$|",
    .apple = &apple,
    .syntaxes = &syntaxes,
    .marker = {"IACA", "MOV32ri$|", "ebx", "100,103,144"},
    .flags = flags,
};
