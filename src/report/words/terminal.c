#include "report/words/terminal.h"

static const char *const style_codes[] = {
    [STYLE_HEADING] = "1", [STYLE_FAINT] = "2",   [STYLE_GOOD] = "32",
    [STYLE_BAD] = "31",    [STYLE_MARKED] = "33",
};

/* The main ranges of characters that do not fill one column. wcwidth would know more of them, but
 * it depends on the locale, and the same input must give the same bytes. */
static const struct {
    uint32_t first, last, width;
} odd_widths[] = {
    {0x0300, 0x036F, 0}, {0x1100, 0x115F, 2}, {0x200B, 0x200D, 0},   {0x2E80, 0xA4CF, 2},
    {0xAC00, 0xD7A3, 2}, {0xF900, 0xFAFF, 2}, {0xFE00, 0xFE0F, 0},   {0xFE30, 0xFE6F, 2},
    {0xFF00, 0xFF60, 2}, {0xFFE0, 0xFFE6, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
};

size_t text_decode(Str text, uint32_t *character) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text.text;
    *character = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    size_t size = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || size > text.size)
        return 0;
    *character &= 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        *character = *character << 6 | (bytes[i] & 0x3FU);
    }
    bool is_surrogate = *character >= 0xD800 && *character <= 0xDFFF;
    return *character < smallest[size] || *character > 0x10FFFF || is_surrogate ? 0 : size;
}

/* What the start of a text turns into on the screen. */
typedef struct {
    size_t size;
    uint32_t width;
    bool is_escaped;
} Glyph;

static Glyph glyph_at(Str text, size_t offset) {
    unsigned char byte = (unsigned char)text.text[offset];
    if ((byte >= ' ' && byte < 0x7F) || byte == '\t')
        return (Glyph){1, 1, false};
    uint32_t character = 0;
    size_t size = text_decode((Str){text.text + offset, text.size - offset}, &character);
    if (size == 0 || character < 0xA0)
        return (Glyph){1, sizeof "\\xNN" - 1, true};
    for (size_t i = 0; i < COUNT_OF(odd_widths); i++)
        if (character >= odd_widths[i].first && character <= odd_widths[i].last)
            return (Glyph){size, odd_widths[i].width, false};
    return (Glyph){size, 1, false};
}

/* Whether each byte is printable ASCII, and so stands for itself in one column. It looks at eight
 * at a time: a byte below ' ' borrows in the subtraction, and one from 0x7F up has or gets its top
 * bit.
 */
static bool is_plain(Str text) {
    const uint64_t ones = UINT64_MAX / 0xFF;
    uint64_t word = 0, odd = 0;
    for (size_t at = 0; text.size >= sizeof word && at < text.size; at += sizeof word) {
        size_t last = text.size - sizeof word;
        memcpy(&word, text.text + (at < last ? at : last), sizeof word);
        odd |= (word - ' ' * ones) | (word + ones) | word;
    }
    for (size_t at = 0; text.size < sizeof word && at < text.size; at++)
        if (text.text[at] < ' ' || text.text[at] > '~')
            return false;
    return !(odd & 0x80 * ones);
}

/* Takes glyphs while they fit in `room`, and leaves there the columns that are still free. */
static size_t take_glyphs(Str text, uint32_t *room) {
    size_t offset = 0;
    while (offset < text.size) {
        Glyph glyph = glyph_at(text, offset);
        if (glyph.width > *room)
            break;
        *room -= glyph.width;
        offset += glyph.size;
    }
    return offset;
}

uint32_t text_width(Str text) {
    if (is_plain(text))
        return (uint32_t)text.size;
    uint32_t room = UINT32_MAX;
    take_glyphs(text, &room);
    return UINT32_MAX - room;
}

Str text_clip(Str text, uint32_t width) {
    if (is_plain(text))
        return (Str){text.text, text.size < width ? text.size : width};
    return (Str){text.text, take_glyphs(text, &width)};
}

/* A tab becomes a space, since its width would depend on where it stands. */
static void put_escaped(FILE *out, Str text) {
    size_t written = 0;
    for (size_t offset = is_plain(text) ? text.size : 0; offset < text.size;) {
        Glyph glyph = glyph_at(text, offset);
        if (glyph.is_escaped || text.text[offset] == '\t') {
            fwrite(text.text + written, 1, offset - written, out);
            fprintf(out, glyph.is_escaped ? "\\x%02X" : " ", (unsigned char)text.text[offset]);
            written = offset + 1;
        }
        offset += glyph.size;
    }
    fwrite(text.text + written, 1, text.size - written, out);
}

void term_text(const Terminal *term, Style style, Str text) {
    if (text.size == 0)
        return;
    bool is_coloured = term->colour && style != STYLE_PLAIN;
    if (is_coloured)
        fprintf(term->out, "\033[%sm", style_codes[style]);
    put_escaped(term->out, text);
    if (is_coloured)
        fputs("\033[0m", term->out);
}

static void line_flush(TermLine *line) {
    put_escaped(line->term->out, (Str){line->bytes, line->size});
    line->size = 0;
}

void line_add_apart(TermLine *line, uint32_t spaces, Style style, Str text) {
    line_flush(line);
    fprintf(line->term->out, "%*s", (int)spaces, "");
    term_text(line->term, style, text);
}

void line_finish(TermLine *line) {
    if (is_plain((Str){line->bytes, line->size})) {
        line->bytes[line->size] = '\n';
        fwrite(line->bytes, 1, line->size + 1, line->term->out);
        return;
    }
    line_flush(line);
    fputc('\n', line->term->out);
}

void term_lines(const Terminal *term, Style style, const char *text) {
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        term_text(term, style, str_between(text, end));
        fputc('\n', term->out);
    }
    term_text(term, style, str_of(text));
}

const char *term_vformat(const Terminal *term, const char *format, va_list values) {
    const char *text = arena_vprintf(term->arena, format, values);
    return text ? text : "";
}

const char *term_format(const Terminal *term, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *text = term_vformat(term, format, values);
    va_end(values);
    return text;
}

void term_printf(const Terminal *term, Style style, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *text = arena_vprintf(term->arena, format, values);
    va_end(values);
    if (text)
        term_lines(term, style, text);
}

void term_heading(const Terminal *term, const char *title, const char *remark) {
    term_text(term, STYLE_HEADING, str_of(title));
    term_text(term, STYLE_PLAIN, str_of(remark));
    fputc('\n', term->out);
}

/* The words that fit in `width` columns, or the first one if none does. */
static Str first_line(Str text, uint32_t width) {
    size_t size = text_clip(text, width).size;
    if (size == text.size)
        return text;
    const char *space = str_find_last((Str){text.text, size + 1}, ' ');
    return str_between(text.text, space ? space : text.text + strcspn(text.text, " "));
}

void term_paragraph(const Terminal *term, uint32_t indent, uint32_t hang, const char *format, ...) {
    va_list values;
    va_start(values, format);
    Str rest = str_of(term_vformat(term, format, values));
    va_end(values);
    for (; rest.size; indent = hang) {
        Str line = first_line(rest, excess_u32(term->width, indent));
        TermLine printed;
        line_begin(&printed, term);
        line_add(&printed, indent, STYLE_PLAIN, line);
        line_finish(&printed);
        size_t taken = line.size + strspn(line.text + line.size, " ");
        rest = (Str){rest.text + taken, rest.size - taken};
    }
}

void term_fact(const Terminal *term, const char *name, const char *text) {
    static const char padding[] = "             ";
    const uint32_t indent = 2, width = sizeof padding - 1;
    term_paragraph(term, indent, indent + width, "%s%s%s", name,
                   padding + min_u32((uint32_t)strlen(name), width - 1), text);
}
