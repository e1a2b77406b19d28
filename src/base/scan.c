#include "base/scan.h"

#define IS_BETWEEN(c, low, high) ((c) >= (low) && (c) <= (high))
#define KIND(c)                                                                                    \
    ((c) == ' ' || (c) == '\t' || (c) == '\r' || (c) == '\f' ? CHAR_BLANK                          \
     : IS_BETWEEN(c, '0', '9')                               ? CHAR_DIGIT                          \
     : IS_BETWEEN(c, 'a', 'z')                               ? CHAR_LOWER                          \
     : IS_BETWEEN(c, 'A', 'Z') || (c) >= 0x80                ? CHAR_LETTER                         \
     : (c) == '_' || (c) == '-' || (c) == '$'                ? CHAR_LETTER                         \
     : (c) == '.'                                            ? CHAR_DOT                            \
     : (c) == '\n' || (c) == '\0'                            ? CHAR_LINE_END                       \
     : (c) == ';'                                            ? CHAR_COMMENT                        \
     : (c) == ',' || (c) == ':' || (c) == '{'                ? CHAR_SEPARATOR                      \
                                                             : 0)

/* The compiler works out KIND for each of the 256 bytes, so a test of a character is one load. */
#define KINDS_4(c) KIND(c), KIND((c) + 1), KIND((c) + 2), KIND((c) + 3)
#define KINDS_16(c) KINDS_4(c), KINDS_4((c) + 4), KINDS_4((c) + 8), KINDS_4((c) + 12)
#define KINDS_64(c) KINDS_16(c), KINDS_16((c) + 16), KINDS_16((c) + 32), KINDS_16((c) + 48)
const uint8_t char_kinds[256] = {KINDS_64(0), KINDS_64(64), KINDS_64(128), KINDS_64(192)};

bool starts_with_any(Str text, const char *list) {
    while (*list) {
        size_t same = 0;
        for (; same < text.size && *list != '|' && *list == text.text[same]; same++)
            list++;
        if (*list == '|' || (*list == '$' && same == text.size))
            return true;
        while (*list++ != '|')
            continue;
    }
    return false;
}
