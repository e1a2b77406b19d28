#include "language/asm/words.h"

bool asm_word_is(Str word, const char *list) {
    char lower[LONGEST_WORD];
    return starts_with_any(asm_lower_into(word, lower), list);
}

/* Past a string, a character constant, a comment in the manner of C, or any one character. */
static const char *skip_token(const char *at, const char *end) {
    Str rest = str_between(at, end);
    if (str_starts(rest, "/*")) {
        const char *close = str_find(str_between(at + 2, end), "*/");
        return close ? close + 2 : end;
    }
    if (*at == '\'' && rest.size > 2 && at[2] == '\'')
        return at + 3;
    if (*at != '"')
        return at + 1;
    for (at++; at < end && *at != '"'; at++)
        at += *at == '\\' && at + 1 < end;
    return at + (at < end);
}

static bool is_in_word(char c) {
    return char_is(c, CHAR_WORD) && c != '-';
}

static const char *skip_word(const char *at, const char *end) {
    while (at < end && is_in_word(*at))
        at++;
    return at;
}

Str asm_take_word(Str *text) {
    const char *at = text->text, *end = str_end(*text);
    while (at < end && (!is_in_word(*at) || *at == '$'))
        at = skip_token(at, end);
    *text = str_between(skip_word(at, end), end);
    return str_between(at, text->text);
}

static const char *skip_space(const char *at, const char *end) {
    while (at < end &&
           (char_is(*at, CHAR_BLANK | CHAR_LINE_END) || str_starts(str_between(at, end), "/*")))
        at = skip_token(at, end);
    return at;
}

/* Up to what ends a name, which may be put together of arguments: `\prefix\()_sum`. */
static Str take_name(Str *text) {
    const char *end = str_end(*text), *start = skip_space(text->text, end), *at = start;
    while (at < end && (is_in_word(*at) || *at == '\\'))
        at += str_starts(str_between(at, end), "\\()") ? 3 : 1;
    *text = str_between(at, end);
    return str_between(start, at);
}

Str asm_defined_name(Str statement) {
    Str rest = statement, first = take_name(&rest);
    const char *next = skip_space(rest.text, str_end(rest));
    if (asm_word_is(first, ".set$|.equ$|.equiv$|.eqv$|.unreq$|"))
        return take_name(&rest);
    if (next < str_end(rest) && *next == '=')
        return first;
    return asm_word_is(take_name(&rest), ".req$|") ? first : (Str){0};
}

Str asm_macro_name(Str statement) {
    return asm_word_is(take_name(&statement), ".macro$|.purgem$|") ? take_name(&statement)
                                                                   : (Str){0};
}

Str asm_given_name(Str statement) {
    Str name = asm_defined_name(statement);
    return name.size ? name : asm_macro_name(statement);
}

bool asm_is_subtracted(Str expression, Str word) {
    const char *at = word.text;
    while (at > expression.text && (at[-1] == '(' || char_is(at[-1], CHAR_BLANK)))
        at--;
    return at > expression.text && at[-1] == '-';
}

uint32_t asm_size_of_value(Str directive) {
    static const Keyword sizes[] = {
        KEYWORD(".byte", 1),   KEYWORD(".short", 2),
        KEYWORD(".hword", 2),  KEYWORD(".half", 2),
        KEYWORD(".long", 4),   KEYWORD(".word", 4),
        KEYWORD(".quad", 8),   KEYWORD(".xword", 8),
        KEYWORD(".dword", 8),  KEYWORD(".inst.n", 2),
        KEYWORD(".inst.w", 4), KEYWORD(".inst", 4),
        KEYWORD(".insn", 4),   {{0}, 0},
    };
    const Keyword *found = directive.size ? find_keyword(sizes, directive) : NULL;
    return found ? found->meaning : 0;
}

bool asm_is_numbered_label(Str word) {
    return asm_label_number(word, 'b').size || asm_label_number(word, 'f').size;
}

bool asm_is_number(Str word) {
    return word.size && char_is(*word.text, CHAR_DIGIT) && !asm_is_numbered_label(word);
}

bool asm_ends_with_number(Str operands) {
    const char *comma = str_find_last(operands, ','), *at = comma ? comma + 1 : operands.text;
    at += strspn(at, " \t#+-");
    Str word = asm_symbol_at(at);
    return str_end(word) == str_end(operands) && asm_is_number(word);
}

Str asm_label_number(Str word, char direction) {
    const char *end = skip_chars(word.text, CHAR_DIGIT);
    bool is_one = end > word.text && end + 1 == str_end(word) && to_lower(*end) == direction;
    return is_one ? str_between(word.text, end) : (Str){0};
}

bool asm_declares_locals(const Listing *listing, const Line *line) {
    return line->is_dormant && line->statement.size &&
           asm_word_is(asm_symbol_at(line->statement.text), "local$|") &&
           !asm_is_macro(listing, line->statement) && !asm_defined_name(line->statement).size;
}

/* What comes with text from a web page, a PDF or a word processor. */
static const struct {
    const char *bytes, *name;
} lookalikes[] = {
    {"\xc2\xa0", "a no-break space (U+00A0)"},
    {"\xc2\xad", "a soft hyphen (U+00AD)"},
    {"\xe2\x80\x93", "an en dash (U+2013)"},
    {"\xe2\x80\x8b", "a zero-width space (U+200B)"},
    {"\xe2\x80", "a typographic space, dash or quotation mark"},
    {"\xe2\x88\x92", "a minus sign (U+2212)"},
    {"\xe3\x80\x80", "an ideographic space (U+3000)"},
    {"\xef\xbb\xbf", "a byte-order mark (U+FEFF)"},
    {"\xef\xbc", "a full-width character"},
};

const char *asm_find_lookalike(Str text, const char **name) {
    for (const char *at = text.text, *end = str_end(text); at < end; at = skip_token(at, end))
        for (size_t i = 0; (*at & 0x80) && i < COUNT_OF(lookalikes); i++)
            if (str_starts(str_between(at, end), lookalikes[i].bytes)) {
                *name = lookalikes[i].name;
                return at;
            }
    return NULL;
}
