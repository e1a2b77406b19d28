/* language/asm/preprocessor.c: telling the C preprocessor's directives from comments.
 *
 * To llvm-mc, `#define` and `#ifdef` are comments. It would read both arms of a condition and take
 * a register's nickname for a symbol, so the dependences would be another program's. Such a file is
 * refused. But `# define the loop` is a comment indeed, so after a blank we ask for more than the
 * word. */
#include "language/asm/listing.h"

static bool is_over(const char *at) {
    at = skip_blanks(at);
    return char_is(*at, CHAR_LINE_END) || accept(&at, "//") || accept(&at, "/*");
}

/* As macros are named: FAST, __aarch64__, have_neon. */
static bool is_macro_name(Str word) {
    bool has_lower = false;
    for (size_t i = 0; i < word.size; i++)
        has_lower |= char_is(word.text[i], CHAR_LOWER);
    return word.size && (!has_lower || memchr(word.text, '_', word.size));
}

static bool is_condition(const char *at) {
    if (is_over(at))
        return false;
    while (!is_over(at)) {
        Str word = asm_symbol_at(at);
        if (str_is(word, "defined"))
            return true;
        if (word.size && !is_macro_name(word) && !char_is(*at, CHAR_DIGIT))
            return false;
        at += word.size ? word.size : 1;
    }
    return true;
}

/* Two words in a row, both in small letters. */
static bool is_prose(const char *at) {
    const char *gap = skip_chars(at, CHAR_LOWER);
    const char *end = skip_chars(skip_blanks(gap), CHAR_LOWER);
    return gap > at && end > skip_blanks(gap) && char_is(*end, CHAR_BLANK | CHAR_LINE_END);
}

/* A number or a register, and no more: 8, x1, %rax. */
static bool is_lone_operand(const char *at) {
    const char *end = str_end(word_at(at + (*at == '%')));
    return end > at && is_over(end) && (*at == '%' || char_is(end[-1], CHAR_DIGIT));
}

static bool is_definition(const char *at) {
    Str name = asm_symbol_at(at);
    const char *value = skip_blanks(str_end(name));
    return name.size && (*str_end(name) == '(' || str_end(trimmed(at, line_end(at)))[-1] == '\\' ||
                         is_lone_operand(value) || (is_macro_name(name) && !is_prose(value)));
}

static bool is_directive(Str word, bool is_spaced) {
    const char *rest = skip_blanks(str_end(word));
    if (starts_with_any(word, "ifdef$|ifndef$|undef$|"))
        return !is_spaced || (!is_over(rest) && is_over(str_end(asm_symbol_at(rest))));
    if (str_is(word, "include"))
        return !is_spaced || *rest == '"' || *rest == '<';
    return str_is(word, "define") && (!is_spaced || is_definition(rest));
}

bool asm_refuse_preprocessor(const Listing *listing) {
    const char *condition = NULL; /* `#if` counts once an `#endif` bears it out */
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        const char *hash = skip_blanks(listing->lines.items[n].text.text);
        if (*hash != '#')
            continue;
        Str word = asm_symbol_at(skip_blanks(hash + 1));
        bool is_spaced = word.text > hash + 1;
        if (!condition && str_is(word, "if") && (!is_spaced || is_condition(str_end(word))))
            condition = hash;
        bool ends_condition = condition && str_is(word, "endif") && is_over(str_end(word));
        if (ends_condition || is_directive(word, is_spaced))
            return diag_error(
                listing->diag, listing->source, ends_condition ? condition : hash,
                "this file needs the C preprocessor; run it through `cc -E -P` first");
    }
    return true;
}
