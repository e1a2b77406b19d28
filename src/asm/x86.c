/* asm/x86.c: what LLVM's description of an x86 instruction leaves out.
 *
 * llvm-mc is asked to print in Intel's syntax, whatever it read, since only that gives the size of
 * an access. */
#include "asm/listing.h"

enum {
    BASE,
    SCALE,
    INDEX,
    DISPLACEMENT,
    SEGMENT,
    ADDRESS_OPERANDS
};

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

/* The five operands of an address with a numeric displacement, or NULL. */
static const Operand *find_address(const Draft *draft) {
    for (uint32_t i = 0; i + ADDRESS_OPERANDS <= draft->instr.explicit_count; i++) {
        const Operand *part = &draft->operands.items[i];
        if (part[BASE].kind == OPERAND_REGISTER && part[SCALE].kind == OPERAND_IMMEDIATE &&
            part[INDEX].kind == OPERAND_REGISTER && part[DISPLACEMENT].kind == OPERAND_IMMEDIATE &&
            part[SEGMENT].kind == OPERAND_REGISTER)
            return part;
    }
    return NULL;
}

static void refine_address(const Listing *listing, Draft *draft) {
    if (!(draft->instr.flags & (IS_LOAD | IS_STORE)) && !str_starts(draft->name, "LEA"))
        asm_pin_draft(draft);
    uint32_t size = size_of_access(draft->printed);
    draft->access.size = size ? size : UNKNOWN_SIZE;
    const Operand *address = find_address(draft);
    if (!address)
        return;
    if (starts_with_any(asm_register_name(listing, &address[BASE]), "rip$|eip$|")) {
        asm_pin_draft(draft);
        draft->reach = address[DISPLACEMENT].value;
    } else if (!address[INDEX].reg && !address[SEGMENT].reg && !str_starts(draft->name, "BT")) {
        /* A bit test reaches as far as its bit number takes it. */
        asm_locate_access(draft, &address[BASE], (int32_t)address[DISPLACEMENT].value,
                          size_of_access(draft->printed));
    }
}

static bool refine(Listing *listing, Draft *draft) {
    bool has_address = memchr(draft->printed.text, '[', draft->printed.size);
    /* A prefix is an instruction of its own if it stands alone, and else shows only in the text. */
    draft->pins_next = str_find(draft->name, "_PREFIX");
    if (starts_with_any(draft->printed, "lock|rep|") ||
        (has_address && str_starts(draft->name, "XCHG")))
        asm_pin_draft(draft);
    if (has_address)
        refine_address(listing, draft);
    return true;
}

const Dialect x86_dialect = {
    .comment = "#",
    .option = "-output-asm-variant=1",
    .features = "",
    .pinned =
        "MOVSB$|MOVSW$|MOVSL$|MOVSQ$|STOS|LODS|SCAS|CMPSB$|CMPSW$|CMPSL$|CMPSQ$|" /* strings */
        "CMPCCXADD|AADD|AAND|AOR|AXOR|MOVDIR|ENQCMD|"                             /* atomics */
        "VZERO|RD|WR|CL|SYS|XSAVE|XRSTOR|FX|MMX_|LDMXCSR|STMXCSR|VLDMXCSR|VSTMXCSR|",
    .pinned_registers = "st|fp|mm|tmm|", /* x87 has a stack, which MMX shares */
    .pinned_results = "fs|gs|es$|ds$|ss$|cr|dr|mxcsr|",
    .jumps = "JMP|FARJMP|RET|LRET|IRET|",
    .smallest_size = 1,
    .refine = refine,
    .flags_register = "eflags",
    .flag_setters = "ADD8|ADD16|ADD32|ADD64|SUB8|SUB16|SUB32|SUB64|CMP8|CMP16|CMP32|CMP64|AND|OR|"
                    "XOR|NEG|TEST|IMUL|MUL8|MUL16|MUL32|MUL64|POPCNT|UCOMIS|COMIS|VUCOMIS|VCOMIS|",
};
