/* language/disassembly/line.c: the parts of one line.
 *
 *     objdump              3f:  \-- 75 d7     jne  18 <hash+0x18>
 *     gdb               => 0x11ef <+63>:      jne  0x11c8 <hash+24>
 *     lldb        a.out[0x11ef] <+63>:        jne  0x11c8    ; <+24>
 *     perf --stdio         0.02 :   11ef:     jne  11c8 <hash+0x18>
 *     perf --stdio2        0.02   3f:       ↑ jne  18
 * Any of them may lack the bytes, and a paste may have turned its tabs into spaces. */
#include "language/disassembly/rows.h"

#include "base/splice.h"

#define NO_BREAK_SPACE "\xC2\xA0"
#define HEX_DIGITS "0123456789abcdef"

enum {
    MOST_HEX_DIGITS = 16
};

/* ESC [ 3 1 m */
static bool accept_colour(const char **at) {
    if (!accept(at, "\033["))
        return false;
    *at += strspn(*at, "0123456789;");
    *at += **at == 'm' || **at == 'K';
    return true;
}

static const char *skip_space(const char *at) {
    do
        at = skip_blanks(at);
    while (accept(&at, NO_BREAK_SPACE) || accept_colour(&at));
    return at;
}

const Source *listing_cleaned(Arena *arena, const Source *source) {
    if (!strchr(source->text, '\033') && !strstr(source->text, NO_BREAK_SPACE))
        return source;
    Arena scratch = {0};
    Splice splice = {.arena = &scratch};
    for (const char *at = source->text; *at;) {
        const char *start = at;
        if (accept(&at, NO_BREAK_SPACE)) {
            splice_add(&splice, source, start, str_of(" "));
        } else if (!accept_colour(&at)) {
            at += 1 + strcspn(at + 1, "\033\xC2");
            splice_copy(&splice, source, str_between(start, at));
        }
    }
    const Source *cleaned = splice_finish(&splice, arena, source);
    arena_free(&scratch);
    return cleaned;
}

bool accept_hex(const char **at, uint64_t *number) {
    const char *digits = *at;
    (void)accept(&digits, "0x");
    size_t count = strspn(digits, HEX_DIGITS);
    if (!count || count > MOST_HEX_DIGITS || char_is(digits[count], CHAR_DIGIT | CHAR_LOWER))
        return false;
    *number = strtoull(digits, NULL, 16);
    *at = digits + count;
    return true;
}

static bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

static Str rest_of(const char *at) {
    return trimmed(at, line_end(at));
}

/* Headings */

Str disassembly_format_at(const char *line) {
    const char *words = str_find(rest_of(line), "file format ");
    Str name = words ? trimmed(skip_blanks(line), words) : (Str){0};
    if (!name.size || str_end(name)[-1] != ':' || starts_with_any(name, "#|//|/*|;|*|"))
        return (Str){0};
    return rest_of(words + strlen("file format "));
}

static Str without_colon(Str text) {
    text.size -= text.size && str_end(text)[-1] == ':';
    return text;
}

/* heading = [address] "<" name ">" [" (File Offset: 0x40)"] ":" */
static bool read_symbol(const char *at, ListedLine *line) {
    uint64_t address = 0;
    bool has_address = accept_hex(&at, &address);
    Str rest = rest_of(skip_space(at));
    const char *close = str_starts(rest, "<") ? str_find_last(rest, '>') : NULL;
    if (!close || str_end(rest)[-1] != ':' ||
        (close + 2 != str_end(rest) && !str_starts(str_between(close, str_end(rest)), "> (File")))
        return false;
    *line = (ListedLine){LINE_SYMBOL, .symbol = str_between(rest.text + 1, close),
                         .address = address, .has_address = has_address};
    return true;
}

/* lldb's: module "`" name ":" */
static Str function_in_module(const char *at) {
    const char *tick = at + strcspn(at, "` \t\n");
    if (!char_is(*at, CHAR_WORD) || *tick != '`')
        return (Str){0};
    Str name = rest_of(tick + 1);
    return name.size && str_end(name)[-1] == ':' ? without_colon(name) : (Str){0};
}

static bool read_heading(const char *at, ListedLine *line) {
    if (accept(&at, "Disassembly of section "))
        *line = (ListedLine){LINE_SECTION, .text = without_colon(rest_of(at))};
    else if (accept(&at, "Dump of assembler code for function "))
        *line = (ListedLine){LINE_DUMP, .symbol = without_colon(rest_of(at))};
    else if (accept(&at, "Dump of assembler code from "))
        *line = (ListedLine){.kind = LINE_DUMP};
    else if (function_in_module(at).size)
        *line = (ListedLine){LINE_DUMP, .symbol = function_in_module(at)};
    else if (starts_with_any(rest_of(at), "Percent|Samples|Period|") &&
             (str_find(rest_of(at), " of event") || str_find(rest_of(at), "Disassembly of")))
        *line = (ListedLine){.kind = LINE_PROFILE};
    else
        return read_symbol(at, line);
    return true;
}

/* Instructions */

/* `fadd` and `dc` are mnemonics if operands follow them, and bytes if a mnemonic does. */
static bool is_mnemonic(const char *word, size_t size) {
    if (strspn(word, "abcdef") != size)
        return false;
    const char *next = skip_space(word + size), *end = skip_chars(next, CHAR_LOWER | CHAR_DOT);
    if (!str_is((Str){word, size}, "fadd"))
        return end[0] == ',' && end[1] == ' ';
    const char *after = skip_blanks(end);
    return end == next || !char_is(*end, CHAR_BLANK | CHAR_LINE_END) || accept(&after, "ptr");
}

/* The encoding is in bytes, half-words or words. */
static const char *skip_bytes(const char *at) {
    for (;;) {
        (void)accept(&at, "0x");
        size_t size = strspn(at, HEX_DIGITS);
        if (!size || size % 2 || is_mnemonic(at, size) ||
            (skip_space(at + size) == at + size && !char_is(at[size], CHAR_LINE_END)))
            return at;
        at = skip_space(at + size);
    }
}

/* Those of --visualize-jumps. Where two cross there is an X, which no other letter follows. */
static const char *skip_arrows(const char *at) {
    while ((*at && strchr("|/\\-+>,'`", *at)) || (*at == 'X' && !char_is(at[1], CHAR_DIGIT)))
        at = skip_space(at + 1);
    return at;
}

static bool is_relocation_type(Str word) {
    return word.size && *word.text >= 'A' && *word.text <= 'Z' && str_find(word, "_");
}

/* A line with bytes alone continues a long encoding. */
static void read_statement(const char *at, ListedLine *line) {
    const char *bytes = skip_arrows(skip_space(at)), *text = skip_bytes(bytes);
    line->has_bytes = text != bytes;
    line->encoding = trimmed(bytes, text);
    line->text = rest_of(text);
    if (is_relocation_type(word_at(text)))
        *line = (ListedLine){LINE_RELOCATION, .text = rest_of(skip_space(str_end(word_at(text))))};
    else if ((char_is(*text, CHAR_LOWER) && *skip_blanks(str_end(word_at(text))) != ':') ||
             starts_with_any(line->text, "(bad)|<unknown>|{|") ||
             (*text == '.' && is_letter(text[1 + char_is(text[1], CHAR_DIGIT)])))
        line->kind = LINE_INSTRUCTION;
}

/* place = "<" [symbol] [("+" | "-") offset] ">" [":"]. A C++ name may have brackets of its own. */
static const char *read_place(const char *at, ListedLine *line) {
    Str rest = rest_of(at);
    const char *close = str_find(rest, ">:");
    while (close && close[2] == ':')
        close = str_find(str_between(close + 1, str_end(rest)), ">:");
    close = close ? close : str_find(rest, "> ");
    if (!close)
        return NULL;
    line->symbol = str_between(at + 1, close);
    line->has_offset = true;
    const char *sign = str_find_last(line->symbol, at[1] == '-' ? '-' : '+');
    const char *digits = sign ? sign + 1 : close;
    uint64_t offset = 0;
    line->is_decimal = close[1] == ':';
    if (sign && (line->is_decimal ? accept_number : accept_hex)(&digits, &offset) &&
        digits == close) {
        line->symbol = str_between(at + 1, sign);
        line->offset = *sign == '-' ? -offset : offset;
    }
    return close + 2;
}

/* With no process, lldb writes `a.out[0x11ef] <`. Returns where the address starts. */
static const char *skip_module(const char *at) {
    const char *open = at + strcspn(at, "[ \t\n"), *end = open;
    if (!accept(&end, "[0x"))
        return at;
    end += strspn(end, HEX_DIGITS);
    return accept(&end, "] <") || accept(&end, "]:") ? open + 1 : at;
}

/* instruction = ["=>"] (address | module "[" address "]") (":" | place) [arrows] [bytes] text */
static void read_instruction(const char *start, ListedLine *line) {
    const char *at = skip_space(start);
    line->is_indented = at != start;
    if (accept(&at, "=>") || accept(&at, "->"))
        at = skip_space(at);
    const char *module = at, *address = at = skip_module(at);
    if (!accept_hex(&at, &line->address))
        return;
    line->has_address = true;
    bool is_long = at - address >= MOST_HEX_DIGITS || address[1] == 'x';
    line->is_labelled = !is_long;
    at = skip_space(at + (address != module));
    at = accept(&at, ":") ? at : *at == '<' && is_long ? read_place(at, line) : NULL;
    if (at)
        read_statement(at, line);
}

/* perf */

/* Its columns of samples, each a count or a percentage. */
static const char *skip_samples(const char *at) {
    for (at = skip_space(at);;) {
        const char *end = skip_chars(at, CHAR_DIGIT | CHAR_DOT);
        end += end != at && *end == '%';
        if (!char_is(*at, CHAR_DIGIT) || skip_space(end) == end)
            return at;
        at = skip_space(end);
    }
}

/* After the colon, a line that has no instruction has a number. */
static void read_long_layout(const char *at, ListedLine *line) {
    const char *text = skip_space(at), *after = skip_chars(text, CHAR_DIGIT);
    if (read_heading(text, line) || (*after == ' ' && read_heading(skip_space(after), line)))
        return;
    read_instruction(at, line);
    line->is_labelled = false;
}

/* Arrows, and on perf's screen the lines that join a jump to its target. */
static const char *skip_drawing(const char *at, ListedLine *line) {
    for (at = skip_space(at); (unsigned char)*at >= 0x80; at = skip_space(at + 1)) {
        Str text = {at, strnlen(at, strlen("→"))};
        line->is_certain |= starts_with_any(text, "↑|↓|←|→|");
        line->leaves |= str_is(text, "→") && at[-1] == ' ';
    }
    return at;
}

/* line = samples [offset ":"] [arrow] text */
static void read_short_layout(const char *start, ListedLine *line) {
    const char *at = skip_samples(start);
    line->is_certain = str_find(str_between(start, at), ".") != NULL;
    at = skip_drawing(at, line);
    if (read_heading(at, line))
        return;
    const char *after = at;
    line->has_address = accept_hex(&after, &line->address) && accept(&after, ":");
    at = line->has_address ? skip_drawing(after, line) : at;
    for (const char *byte = start; byte < at; byte++)
        line->column += (*byte & 0xC0) != 0x80; /* not the tail of a UTF-8 character */
    read_statement(at, line);
}

ListedLine listed_line_at(const char *at, bool is_short_layout) {
    ListedLine line = {.kind = LINE_OTHER};
    const char *text = skip_space(at), *colon = skip_samples(text);
    if (read_heading(text, &line))
        return line;
    if (is_short_layout)
        read_short_layout(at, &line);
    else if (*colon == ':')
        read_long_layout(colon + 1, &line);
    else
        read_instruction(at, &line);
    bool may_name_file = line.kind == LINE_OTHER || str_starts(line.text, "file format ");
    Str format = may_name_file ? disassembly_format_at(at) : (Str){0};
    return format.size ? (ListedLine){LINE_FILE, .text = format} : line;
}
