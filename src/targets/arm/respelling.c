/* targets/arm/respelling.c: the spellings of Arm and Thumb that only GNU as takes. */
#include "targets/arm/assembly.h"

#include "language/asm/respell.h"
#include "language/asm/words.h"

/* The mnemonics for which llvm-mc takes `.w` start so, unless they start as in the second list. */
#define MAY_BE_WIDE                                                                                \
    "adc|add|adr|and|asr|b|cmn|cmp|eor|ldm|ldr|lsl|lsr|mov|mvn|neg|nop|orr|pop|push|rev|ror|rsb|"  \
    "sbc|stm|str|sub|sxtb|sxth|tst|udf|uxtb|uxth|"
#define ALWAYS_WIDE                                                                                \
    "addw|subw|movw|movt|bf|ldrd|strd|ldrex|strex|ldmdb|stmdb|sxtb16|uxtb16|asrl.|lsll.|lsrl.|"
/* With two operands, these have their first for an input too. */
#define MAY_OMIT_RESULT                                                                            \
    "uadd|usub|sadd|ssub|uqadd|uqsub|uhadd|uhsub|shadd|shsub|qadd|"                                \
    "qsub|smulb|smult|smulw|smuad|smusd|smmul|sel|"

#define UNKNOWN_NAME ".Lunknown_to_llvm_mc"

/* Respelling.state */
enum {
    HAS_SEEN_CALLS = 1,
    SHIFTS_BY_NUMBERS = 2, /* a macro's parameter that gives a shift is a number with no `#` */
    LACKS_MOVW = 4
};

#define WITHOUT_MOVW                                                                               \
    "cortex-m0|cortex-m1$|cortex-m23$|sc000$|arm7|arm9|arm1|armv4|armv5|armv6|armv8-m.base|"

/* The two assemblers differ on what each name implies, and we accept every extension. */
static void respell_directive(Respelling *respelling) {
    Str name = respelling->mnemonic;
    if (asm_word_is(name, ".arch$|.cpu$|") && respelling->operand_count &&
        asm_word_is(respelling->operands[0], WITHOUT_MOVW))
        respelling->state |= LACKS_MOVW;
    if (asm_word_is(name, ".arch$|.cpu$|.arch_extension$|.fpu$|.eabi_attribute$|.object_arch$|"
                          ".syntax$|"))
        respell(respelling, respelling->text, "");
    else if (asm_word_is(name, ".code$|") && str_find(respelling->text, "32"))
        respell(respelling, respelling->text, ".arm"); /* which a message knows by its name */
    else if (asm_word_is(name, ".force_thumb$|"))
        respell(respelling, name, ".thumb");
}

/* Widths */

static bool is_immediate(Str operand) {
    return operand.size && (strchr("#(-", *operand.text) || char_is(*operand.text, CHAR_DIGIT));
}

static bool is_small_number(Str operand) {
    char *end = NULL;
    uint64_t number = strtoull(operand.text + (*operand.text == '#'), &end, 0);
    return end == str_end(operand) && number <= UINT8_MAX;
}

/* Whether the operands leave only a long form, and one that llvm-mc spells without `.w`. */
static bool needs_no_suffix(const Respelling *respelling) {
    Str mnemonic = respelling->mnemonic;
    Str last = respelling->operands[respelling->operand_count - 1];
    if (asm_word_is(mnemonic, "adc|sbc|"))
        return is_immediate(last);
    if (asm_word_is(mnemonic, "ldr|str|"))
        return str_find(last, "#-") && str_end(last)[-1] == ']';
    return asm_word_is(mnemonic, "mov.|add.|sub.|") && is_immediate(last) &&
           !asm_mentions(respelling->text, "sp") && !is_small_number(last);
}

static void respell_width(Respelling *respelling) {
    Str mnemonic = respelling->mnemonic, suffix = {str_end(mnemonic) - 2, 2};
    if (mnemonic.size > 2 && asm_word_is(suffix, ".w$|") &&
        (!asm_word_is(mnemonic, MAY_BE_WIDE) || asm_word_is(mnemonic, ALWAYS_WIDE) ||
         needs_no_suffix(respelling)))
        respell(respelling, suffix, "");
}

/* The divided syntax */

#define CONDITION_NAMES "eq|ne|cs|hs|cc|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le|al|"

/* It has the condition before the suffix: `ldrneb` is `ldrbne`, and `addeqs` is `addseq`. */
static void respell_condition(Respelling *respelling) {
    static const struct {
        const char *stems, *suffixes;
        size_t stem_size;
    } rows[] = {
        {"ldr|str|", "b$|h$|sb$|sh$|d$|t$|bt$|", 3},
        {"ldm|stm|", "ia$|ib$|da$|db$|fd$|fa$|ed$|ea$|", 3},
        {"adc|add|and|asr|bic|eor|lsl|lsr|mla|mov|mul|mvn|orr|ror|rsb|rsc|sbc|sub|", "s$|", 3},
        {"smlal|smull|umlal|umull|", "s$|", 5},
    };
    Str mnemonic = respelling->mnemonic;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (mnemonic.size <= rows[i].stem_size + 2 || !asm_word_is(mnemonic, rows[i].stems))
            continue;
        Str condition = {mnemonic.text + rows[i].stem_size, 2};
        Str suffix = str_between(str_end(condition), str_end(mnemonic));
        if (asm_word_is(condition, CONDITION_NAMES) && asm_word_is(suffix, rows[i].suffixes))
            respell(respelling, str_between(condition.text, str_end(mnemonic)),
                    arena_printf(&respelling->listing->scratch, "%.*s%.*s", STR_ARG(suffix),
                                 STR_ARG(condition)));
    }
}

/* Shifts */

/* Only in Arm's own encoding can a register shift an operand. */
static bool shifts_by_numbers(Respelling *respelling) {
    const Listing *listing = respelling->listing;
    if (respelling->state & HAS_SEEN_CALLS)
        return respelling->state & SHIFTS_BY_NUMBERS;
    bool is_so = arm_has_only_thumb(listing);
    for (uint32_t n = 0; n < listing->lines.count && is_so; n++) {
        Str statement = listing->lines.items[n].statement;
        is_so = !statement.size || !asm_is_macro(listing, statement) || !str_find(statement, "#");
    }
    respelling->state |= HAS_SEEN_CALLS | (is_so ? SHIFTS_BY_NUMBERS : 0);
    return is_so;
}

/* `ror 8` is `ror #8`. */
static void respell_shift(Respelling *respelling) {
    Str last = respelling->operands[respelling->operand_count - 1];
    const char *comma = str_find_last(last, ',');
    Str shift = asm_symbol_at(comma ? skip_blanks(comma + 1) : last.text);
    const char *amount = skip_blanks(str_end(shift));
    if (respelling->operand_count < 2 || amount >= str_end(last) ||
        !asm_word_is(shift, "lsl$|lsr$|asr$|ror$|asl$|"))
        return;
    if (char_is(*amount, CHAR_DIGIT) || *amount == '(' ||
        (*amount == '\\' && !asm_word_is(respelling->mnemonic, "mov|") &&
         shifts_by_numbers(respelling)))
        respell(respelling, (Str){amount, 0}, "#");
}

/* Other spellings */

static bool is_whole_number(Str operand) {
    const char *digits = operand.text + strspn(operand.text, "#-");
    return digits < str_end(operand) && skip_chars(digits, CHAR_DIGIT) == str_end(operand);
}

/* `addeq.w` too. */
static bool may_omit_result(Str mnemonic) {
    return asm_word_is(mnemonic, MAY_OMIT_RESULT) ||
           (asm_word_is(mnemonic, "add|sub|") && asm_mentions(mnemonic, ".w"));
}

static bool is_numbered(Str operand, char letter) {
    return operand.size > 1 && to_lower(*operand.text) == letter &&
           skip_chars(operand.text + 1, CHAR_DIGIT) == str_end(operand);
}

static bool has_one_byte(uint64_t number) {
    return !number || number >> (lowest_one(number) & ~7U) <= UINT8_MAX;
}

/* gcc writes `vmov.i16 q0, #0xfff8` for Helium too, and GNU as makes it `vmvn.i16 q0, #7`. */
static void respell_lanes(Respelling *respelling) {
    Str mnemonic = respelling->mnemonic, constant = respelling->operands[1];
    uint64_t ones = asm_mentions(mnemonic, ".i16") ? UINT16_MAX : UINT32_MAX;
    char *end = NULL;
    uint64_t number = strtoull(constant.text + str_starts(constant, "#"), &end, 0) & ones;
    if (end != str_end(constant) || has_one_byte(number) || !has_one_byte(number ^ ones) ||
        !arm_has_only_thumb(respelling->listing))
        return;
    respell(respelling, (Str){mnemonic.text, strlen("vmov")}, "vmvn");
    respell(respelling, constant,
            arena_printf(&respelling->listing->scratch, "#%u", (unsigned)(number ^ ones)));
}

/* `vmov s0, 1` is `vmov.f32 s0, #1.0`. The pool of `vldr s0, =1` is out of our sight. */
static void respell_floating(Respelling *respelling) {
    Str mnemonic = respelling->mnemonic, first = respelling->operands[0],
        second = respelling->operands[1];
    bool is_bare_move = asm_word_is(mnemonic, "vmov$|");
    bool has_constant =
        is_immediate(second) &&
        (is_bare_move ? is_numbered(first, 's') : asm_word_is(mnemonic, "vmov.f32$|vmov.f64$|"));
    if (is_bare_move && has_constant)
        respell(respelling, (Str){str_end(mnemonic), 0}, ".f32");
    if (has_constant && *second.text != '#')
        respell(respelling, (Str){second.text, 0}, "#");
    if (has_constant && is_whole_number(second))
        respell(respelling, (Str){str_end(second), 0}, ".0");
    /* With NEON, but not with Helium, llvm-mc takes `vmov d0, d1` with no type. */
    if (is_bare_move && is_numbered(first, 'd') && is_numbered(second, 'd') &&
        arm_has_only_thumb(respelling->listing))
        respell(respelling, (Str){str_end(mnemonic), 0}, ".f64");
    if (asm_word_is(mnemonic, "vldr|") && str_starts(second, "=") &&
        is_immediate(trimmed(skip_blanks(second.text + 1), str_end(second))))
        respell(respelling, (Str){second.text, 1}, UNKNOWN_NAME "|");
}

/* For an older CPU, `ldr r0, =300` loads from a pool. llvm-mc does so if it cannot work it out. */
static void respell_constant(Respelling *respelling, Str operand) {
    bool is_loaded = respelling->state & LACKS_MOVW;
    Str mark = {operand.text + 1, str_starts(operand, "=#")};
    if (mark.size || is_loaded)
        respell(respelling, mark, is_loaded ? "(" : "");
    if (is_loaded)
        respell(respelling, (Str){str_end(operand), 0}, ")|" UNKNOWN_NAME);
}

static void respell_pair(Respelling *respelling) {
    Str mnemonic = respelling->mnemonic, first = respelling->operands[0],
        second = respelling->operands[1];
    if (may_omit_result(mnemonic)) {
        respell(respelling, (Str){first.text, 0},
                arena_printf(&respelling->listing->scratch, "%.*s, ", STR_ARG(first)));
    } else if (asm_word_is(mnemonic, "neg.w$|negs.w$|")) {
        respell(respelling, (Str){mnemonic.text, strlen("neg")}, "rsb");
        respell(respelling, (Str){str_end(second), 0}, ", #0");
    } else if (asm_word_is(mnemonic, "vmov.i16$|vmov.i32$|")) {
        respell_lanes(respelling);
    } else if (asm_word_is(mnemonic, "v|")) {
        respell_floating(respelling);
    } else if (str_starts(second, "=")) {
        respell_constant(respelling, second);
    } else if (!asm_word_is(mnemonic, "movw|movt|") && str_starts(second, "#") &&
               str_find(respelling->complaint, "requires :lower")) {
        /* `mov r0, #size` is refused if only the layout or a later line gives the number. */
        respell(respelling, (Str){mnemonic.text, strlen("mov")}, "mvn");
        respell(respelling, (Str){second.text, 1}, "#~(");
        respell(respelling, (Str){str_end(second), 0}, ")");
    } else if (asm_word_is(mnemonic, "cpy$|")) {
        respell(respelling, mnemonic, "mov");
    }
}

/* The older names of status registers, and of the flags as a coprocessor's destination. */
static void respell_status(Respelling *respelling) {
    static const struct {
        const char *mnemonics, *old, *name;
    } rows[] = {
        {"mrs|msr|", "psr$|", "xpsr"},    {"msr|", "cpsr_ctl$|", "cpsr_c"},
        {"msr|", "cpsr_flg$|", "cpsr_f"}, {"mrs|", "cpsr_all$|", "cpsr"},
        {"mrs|", "spsr_all$|", "spsr"},   {"mrc|", "pc$|r15$|", "apsr_nzcv"},
    };
    for (size_t i = 0; i < COUNT_OF(rows) && asm_word_is(respelling->mnemonic, "mr|ms|"); i++)
        for (uint32_t k = 0; k < respelling->operand_count; k++)
            if (asm_word_is(respelling->mnemonic, rows[i].mnemonics) &&
                asm_word_is(respelling->operands[k], rows[i].old))
                respell(respelling, respelling->operands[k], rows[i].name);
}

/* `bfi r0, r1, 4, 8` needs a `#` before its last two. */
static void respell_field(Respelling *respelling) {
    uint32_t count = respelling->operand_count;
    if (count < 3 || !asm_word_is(respelling->mnemonic, "bfi|bfc|"))
        return;
    for (const Str *at = respelling->operands + count - 2; at < respelling->operands + count; at++)
        if (is_immediate(*at) && *at->text != '#')
            respell(respelling, (Str){at->text, 0}, "#");
}

/* `[r0, size*8]` and `[r0], -16` need a `#`. A lone name may be a register's. */
static void respell_offset(Respelling *respelling) {
    Str last = respelling->operands[respelling->operand_count - 1];
    if (respelling->operand_count < 2 || !last.size)
        return;
    const char *comma = *last.text == '[' ? str_find(last, ",") : NULL;
    if (!comma && *respelling->operands[respelling->operand_count - 2].text != '[')
        return;
    Str offset = str_between(comma ? skip_blanks(comma + 1) : last.text, str_end(last));
    if (!str_find(offset, "#") && !str_find(offset, ",") && !str_find(offset, "\\") &&
        !strchr("$:", *offset.text) &&
        (str_find(offset, "*") || char_is(offset.text[*offset.text == '-'], CHAR_DIGIT)))
        respell(respelling, (Str){offset.text, 0}, "#");
}

void arm_respell(Respelling *respelling) {
    if (*respelling->text.text == '.') {
        respell_directive(respelling);
    } else if (respelling->operand_count) {
        respell_width(respelling);
        respell_condition(respelling);
        respell_shift(respelling);
        respell_offset(respelling);
        respell_status(respelling);
        respell_field(respelling);
        if (respelling->operand_count == 2)
            respell_pair(respelling);
    }
}
