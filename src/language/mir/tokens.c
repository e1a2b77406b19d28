#include "language/mir/tokens.h"

/* Quotes need no escapes: LLVM writes a quote inside a name as \22. */
static const char *skip_quoted(const char *at) {
    char quote = *at++;
    while (*at != quote)
        if (char_is(*at++, CHAR_LINE_END))
            return NULL;
    return at + 1;
}

const char *skip_group(const char *at) {
    for (size_t depth = 0;; at = skip_chars(at, CHAR_WORD | CHAR_BLANK)) {
        char c = *at;
        at = c == '"' || c == '`' ? skip_quoted(at) : at + 1;
        if (!at || char_is(c, CHAR_LINE_END))
            return NULL;
        if (c == '(' || c == '<' || c == '{')
            depth++;
        else if (depth && (c == ')' || c == '>' || c == '}'))
            depth--;
        if (!depth)
            return at;
    }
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
