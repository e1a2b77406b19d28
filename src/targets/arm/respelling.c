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

/* Respelling.state */
enum {
    HAS_SEEN_CALLS = 1,
    SHIFTS_BY_NUMBERS = 2 /* a macro's parameter that gives a shift is a number with no `#` */
};

/* These have only the short forms, so that `ldr r0, =5` loads from a pool. */
static bool names_small_core(const Respelling *respelling) {
    return respelling->operand_count == 1 &&
           asm_word_is(respelling->operands[0],
                       "cortex-m0|cortex-m1$|cortex-m23$|armv6-m$|armv6s-m$|armv8-m.base$|");
}

/* The two assemblers differ on what each name implies, and we accept every extension. */
static void respell_directive(Respelling *respelling) {
    Str name = respelling->mnemonic;
    if ((asm_word_is(name, ".arch$|.cpu$|") && !names_small_core(respelling)) ||
        asm_word_is(name, ".arch_extension$|.fpu$|.eabi_attribute$|.object_arch$|.syntax$|"))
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
    respelling->state = HAS_SEEN_CALLS | (is_so ? SHIFTS_BY_NUMBERS : 0);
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

/* With NEON, but not with Helium, llvm-mc takes `vmov d0, d1` with no type. */
static bool is_double(Str operand) {
    return operand.size > 1 && to_lower(*operand.text) == 'd' &&
           skip_chars(operand.text + 1, CHAR_DIGIT) == str_end(operand);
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
    } else if (str_starts(second, "=#")) {
        respell(respelling, (Str){second.text + 1, 1}, "");
    } else if (asm_word_is(mnemonic, "vmov$|") && is_double(first) && is_double(second) &&
               arm_has_only_thumb(respelling->listing)) {
        respell(respelling, (Str){str_end(mnemonic), 0}, ".f64");
    } else if (asm_word_is(mnemonic, "cpy$|")) {
        respell(respelling, mnemonic, "mov");
    } else if (asm_word_is(mnemonic, "vmov.f32$|vmov.f64$|") && is_whole_number(second)) {
        respell(respelling, (Str){str_end(second), 0}, ".0");
    }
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
        if (respelling->operand_count == 2)
            respell_pair(respelling);
    }
}
