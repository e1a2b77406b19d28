#include "base/scan.h"

const uint8_t char_kinds[256] = {
    [' '] = CHAR_BLANK,          ['\t'] = CHAR_BLANK,           ['\r'] = CHAR_BLANK,
    ['\f'] = CHAR_BLANK,         ['0' ... '9'] = CHAR_DIGIT,    ['a' ... 'z'] = CHAR_LOWER,
    ['A' ... 'Z'] = CHAR_LETTER, ['_'] = CHAR_LETTER,           ['-'] = CHAR_LETTER,
    ['$'] = CHAR_LETTER,         [0x80 ... 0xFF] = CHAR_LETTER, ['.'] = CHAR_DOT,
    ['\n'] = CHAR_LINE_END,      ['\0'] = CHAR_LINE_END,        [';'] = CHAR_COMMENT,
    [','] = CHAR_SEPARATOR,      [':'] = CHAR_SEPARATOR,        ['{'] = CHAR_SEPARATOR,
};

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
