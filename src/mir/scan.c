#include "mir/scan.h"

const uint8_t mir_char_kinds[256] = {
    [' '] = CHAR_BLANK,         ['\t'] = CHAR_BLANK,
    ['\r'] = CHAR_BLANK,        ['0' ... '9'] = CHAR_DIGIT,
    ['a' ... 'z'] = CHAR_LOWER, ['A' ... 'Z'] = CHAR_LETTER,
    ['_'] = CHAR_LETTER,        ['-'] = CHAR_LETTER,
    ['$'] = CHAR_LETTER,        [0x80 ... 0xFF] = CHAR_LETTER,
    ['.'] = CHAR_DOT,           ['\n'] = CHAR_LINE_END,
    ['\0'] = CHAR_LINE_END,     [';'] = CHAR_COMMENT,
    [','] = CHAR_SEPARATOR,     [':'] = CHAR_SEPARATOR,
    ['{'] = CHAR_SEPARATOR,
};

/* Quotes need no escapes: LLVM writes a quote inside a name as \22. */
static const char *skip_quoted(const char *at) {
    char quote = *at++;
    while (*at != quote)
        if (char_is(*at++, CHAR_LINE_END))
            return NULL;
    return at + 1;
}

const char *skip_group(const char *at) {
    size_t depth = 0;
    do {
        char c = *at;
        if (char_is(c, CHAR_LINE_END))
            return NULL;
        at = c == '"' || c == '`' ? skip_quoted(at) : at + 1;
        depth += c == '(' || c == '<' || c == '{';
        depth -= c == ')' || c == '>' || c == '}';
    } while (at && depth);
    return at;
}

const char *skip_name(const char *at) {
    const char *end = *at == '"' ? skip_quoted(at) : skip_chars(at, CHAR_WORD);
    return end == at ? NULL : end;
}

const char *statement_end(const char *at) {
    for (at += strcspn(at, ";\"\n"); *at == '"'; at += strcspn(at, ";\"\n")) {
        const char *end = skip_quoted(at);
        at = end ? end : at + 1;
    }
    return at;
}
