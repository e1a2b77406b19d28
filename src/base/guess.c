#include "base/guess.h"

#include "base/scan.h"

/* Both lists are for starts_with_any. */
static const struct {
    Guess guess;
    const char *suffixes, *openings;
} signs[] = {
    {LOOKS_LIKE_MIR, ".mir$|", "---|...|bb.|name:|body:|liveins:|successors:|frame-|"},
    {LOOKS_LIKE_ASSEMBLY, ".s$|.S$|.asm$|", ".|"},
    {LOOKS_LIKE_IR, ".ll$|",
     "; ModuleID|source_filename|target datalayout|target triple|define |declare |@|"},
    {LOOKS_LIKE_C, ".c$|.h$|.cc$|.cpp$|.cxx$|",
     "#include|#pragma|int |void |float |double |long |unsigned |char |static |extern |typedef |"
     "struct |const |enum |union |short |signed |inline |size_t |_Bool |__extension__|"
     "__attr|"},
};

/* In any of the languages. */
static bool is_comment(const char *line) {
    return char_is(*line, CHAR_END) || *line == '#' || *line == '/' || *line == '*';
}

/* Thumb's opcodes have a small prefix, as in `tBX_RET 14, $noreg` and `t2CMPri %0, 1`. */
static bool has_prefixed_opcode(Str line) {
    const char *rest = skip_chars(line.text + 1, CHAR_DIGIT);
    return *rest >= 'A' && *rest <= 'Z' && (str_find(line, " $") || str_find(line, " %"));
}

/* MIR's opcodes are in capitals, and it has no labels but its blocks'. */
static bool is_label_or_mnemonic(Str line) {
    Str word = word_at(line.text);
    char next = *skip_blanks(str_end(word));
    bool is_flag = str_find(line, " = ") || (next >= 'A' && next <= 'Z');
    return (word.size && next == ':') ||
           (char_is(*line.text, CHAR_LOWER) && !is_flag && !has_prefixed_opcode(line));
}

/* Assembly has `#include` too. No line of C opens with one of its directives. */
static bool has_directive(const char *at) {
    for (; *at; at = skip_blanks(next_line(at))) {
        Str line = str_between(at, line_end(at));
        if (starts_with_any(word_at(at), ".text$|.section$|.globl$|.global$|.macro$|.rept$|"
                                         ".p2align$|.balign$|.align$|") &&
            !str_find(line, "="))
            return true;
    }
    return false;
}

/* Whether the first line that is no comment or directive of C starts with a label. */
static bool opens_with_label(const char *at) {
    while (*at && is_comment(at))
        at = skip_blanks(next_line(at));
    const char *end = str_end(word_at(at));
    return end > at && end[0] == ':' && end[1] != ':';
}

bool guess_by_suffix(const Source *source, Guess *guess) {
    Str suffix = str_of(strrchr(source->path, '.'));
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (starts_with_any(suffix, signs[i].suffixes)) {
            *guess = signs[i].guess;
            return true;
        }
    return false;
}

Guess guess_language(const Source *source) {
    Guess named = LOOKS_LIKE_MIR;
    if (guess_by_suffix(source, &named) && named != LOOKS_LIKE_MIR)
        return named;
    for (const char *at = skip_blanks(source->text); *at; at = skip_blanks(next_line(at))) {
        Str line = str_between(at, line_end(at));
        if (str_starts(line, "#include") && (opens_with_label(at) || has_directive(at)))
            return LOOKS_LIKE_ASSEMBLY;
        for (size_t i = 0; i < COUNT_OF(signs); i++)
            if (starts_with_any(line, signs[i].openings))
                return signs[i].guess;
        if (!is_comment(at))
            return is_label_or_mnemonic(line) ? LOOKS_LIKE_ASSEMBLY : LOOKS_LIKE_MIR;
    }
    return LOOKS_LIKE_MIR;
}
