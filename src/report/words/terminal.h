/* report/words/terminal.h: text for people: wrapped to a width, perhaps in colour.
 *
 * Names and instructions come from the user's file and may hold any bytes. Whatever is printed
 * through here stays text: a control character or a byte that is not UTF-8 comes out as \xNN. */
#pragma once

#include "base/arena.h"
#include "base/basics.h"
#include "report/words/options.h"

#include <stdio.h>

/* Write errors are left in `out`, and a failed allocation in `arena`, for the caller to find. */
typedef struct {
    FILE *out;
    uint32_t width;
    bool colour;
    Arena *arena;                 /* scratch */
    const ReportOptions *options; /* of the report that is being printed */
} Terminal;

/* Colour only ever repeats what the words say. */
typedef enum {
    STYLE_PLAIN,
    STYLE_HEADING,
    STYLE_FAINT,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_MARKED,
} Style;

/* Prints the text on the current line, whatever its length. */
void term_text(const Terminal *term, Style style, Str text);

/* A line that is gathered from several texts, to be written at once. */
typedef struct {
    const Terminal *term;
    size_t size;
    char bytes[256];
} TermLine;

static inline void line_begin(TermLine *line, const Terminal *term) {
    line->term = term;
    line->size = 0;
}

/* Writes what has been gathered, and then this. */
void line_add_apart(TermLine *line, uint32_t spaces, Style style, Str text);

/* As term_text, after so many spaces. */
static inline void line_add(TermLine *line, uint32_t spaces, Style style, Str text) {
    size_t size = line->size + spaces + text.size;
    if (size >= sizeof line->bytes || (style != STYLE_PLAIN && line->term->colour)) {
        line_add_apart(line, spaces, style, text);
        return;
    }
    memset(line->bytes + line->size, ' ', spaces);
    if (text.size)
        memcpy(line->bytes + size - text.size, text.text, text.size);
    line->size = size;
}

void line_finish(TermLine *line);

/* As term_text, except that newlines stay. */
void term_lines(const Terminal *term, Style style, const char *text);
void term_printf(const Terminal *term, Style style, const char *format, ...) PRINTF_LIKE(3, 4);

/* Prints one line: a title, then a remark in plain style. A newline in either stays text. */
void term_heading(const Terminal *term, const char *title, const char *remark);

/* Prints whole lines, broken at spaces to fit the width: the first indented by `indent` columns,
 * the others by `hang`. */
void term_paragraph(const Terminal *term, uint32_t indent, uint32_t hang, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* A paragraph with its name in a column to the left: "  length       9 cycles". */
void term_fact(const Terminal *term, const char *name, const char *text);

/* A string in the terminal's arena. Never NULL: it is empty if memory ran out. */
const char *term_format(const Terminal *term, const char *format, ...) PRINTF_LIKE(2, 3);
const char *term_vformat(const Terminal *term, const char *format, va_list values)
    PRINTF_LIKE(2, 0);

/* "" or "s". */
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

/* The columns that term_text fills, and the longest start of `text` that fills at most `width`. */
uint32_t text_width(Str text);
Str text_clip(Str text, uint32_t width);

/* The bytes in the well-formed UTF-8 character at the start of `text`, or 0 if there is none. */
size_t text_decode(Str text, uint32_t *character);
