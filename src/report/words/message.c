#include "report/words/message.h"

#include "report/words/terminal.h"

enum {
    CONTEXT = 80 /* characters shown on each side of the caret, since a line may be a megabyte */
};

/* Characters are counted as Diagnostic.column counts them. */
static const char *skip_characters(const char *text, uint32_t count) {
    for (; *text && count; count--)
        for (text++; (*text & 0xC0) == 0x80;)
            text++;
    return text;
}

static void print_line(const Terminal *term, const char *line, uint32_t column) {
    uint32_t hidden = excess_u32(column - 1, CONTEXT);
    const char *start = skip_characters(line, hidden);
    const char *caret = skip_characters(start, column - 1 - hidden);
    const char *end = skip_characters(caret, CONTEXT);
    int indent = fprintf(term->out, "%s", hidden ? "..." : "");
    term_text(term, STYLE_PLAIN, str_between(start, end));
    indent += (int)text_width(str_between(start, caret));
    fprintf(term->out, "%s\n%*s^\n", *end ? "..." : "", indent, "");
}

void message_print(FILE *out, const char *severity, const Diagnostic *diagnostic) {
    Terminal term = {.out = out};
    term_text(&term, STYLE_PLAIN, str_of(diagnostic->path ? diagnostic->path : "bbsched"));
    if (diagnostic->line)
        fprintf(out, ":%u:%u", diagnostic->line, diagnostic->column);
    fprintf(out, ": %s: ", severity);
    term_lines(&term, STYLE_PLAIN, diagnostic->message);
    fputc('\n', out);
    if (diagnostic->line_text)
        print_line(&term, diagnostic->line_text, diagnostic->column);
}
