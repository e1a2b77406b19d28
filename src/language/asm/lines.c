/* language/asm/lines.c: the parts of each line.
 *
 *     loop:  ldr x1, [x0], #8    // the next word
 *     labels statement              comment
 * This is just enough of an assembler's syntax to tell a plain line from any other. */
#include "language/asm/written.h"

#include <strings.h>

Str asm_symbol_at(const char *at) {
    const char *end = at;
    while (char_is(*end, CHAR_WORD) && *end != '-')
        end++;
    return str_between(at, end);
}

Str asm_lower_into(Str word, char lower[LONGEST_WORD]) {
    size_t size = word.size < LONGEST_WORD ? word.size : LONGEST_WORD;
    for (size_t i = 0; i < size; i++)
        lower[i] = to_lower(word.text[i]);
    return (Str){lower, size};
}

bool asm_is_one_of(Str statement, const char *list) {
    char lower[LONGEST_WORD];
    return statement.size && *statement.text == '.' &&
           starts_with_any(asm_lower_into(asm_symbol_at(statement.text), lower), list);
}

Str asm_lowered(Listing *listing, Str word) {
    char *lower = arena_take(&listing->scratch, LONGEST_WORD, 1);
    return lower ? asm_lower_into(word, lower) : (Str){0};
}

bool asm_is_macro(const Listing *listing, Str statement) {
    char lower[LONGEST_WORD];
    return listing->macros.entries &&
           names_get(&listing->macros, asm_lower_into(asm_symbol_at(statement.text), lower)) !=
               NOT_FOUND;
}

bool asm_mentions(Str text, const char *lower) {
    size_t size = strlen(lower);
    for (size_t i = 0; i + size <= text.size; i++)
        if (to_lower(text.text[i]) == *lower && strncasecmp(text.text + i, lower, size) == 0)
            return true;
    return false;
}

bool asm_is_directive(const Line *line, const char *list) {
    return asm_is_one_of(line->statement, list);
}

bool asm_is_fence(const Line *line) {
    if (line->floats)
        return false;
    return line->label_count || line->is_compound || line->is_dormant || line->is_wall ||
           line->mark != MARK_NONE ||
           (line->statement.size && !asm_is_directive(line, LOC_DIRECTIVES));
}

typedef struct {
    const Listing *listing;
    const char *at;
    bool is_for_cpp;
    Line line;
    int open_parentheses;
} Splitter;

static bool comes_next(const char *at, const char *text) {
    return accept(&at, text);
}

static const char *skip_gap(const Splitter *splitter) {
    const char *at = skip_blanks(splitter->at);
    while (splitter->is_for_cpp && *at == '\\' && *skip_blanks(at + 1) == '\n')
        at = skip_blanks(next_line(at));
    return at;
}

/* Passes over blanks, and over comments in the manner of C. */
static void skip_space(Splitter *splitter) {
    while (comes_next(splitter->at = skip_gap(splitter), "/*")) {
        const char *start = splitter->at + 2, *end = strstr(start, "*/");
        splitter->line.comment = end ? str_between(start, end) : str_of(start);
        splitter->line.comment_start = splitter->at;
        splitter->at = end ? end + 2 : str_end(splitter->line.comment);
    }
}

/* Past a string, a character constant or any one character. A macro's `\@` opens no comment. */
static const char *skip_token(const char *at) {
    if (accept(&at, "\\@"))
        return at;
    if (*at == '"') {
        for (at++; *at != '"' && !char_is(*at, CHAR_LINE_END); at++)
            at += *at == '\\' && !char_is(at[1], CHAR_LINE_END);
        return at + (*at == '"');
    }
    if (*at == '\'') {
        const char *inside = at + 1 + (at[1] == '\\');
        if (!char_is(*inside, CHAR_LINE_END) && inside[1] == '\'')
            return inside + 2;
    }
    return at + 1;
}

static const char *skip_arguments(const char *open) {
    const char *at = open;
    for (int depth = 0; !char_is(*at, CHAR_LINE_END); at++) {
        depth += (*at == '(') - (*at == ')');
        if (!depth)
            return at + 1;
    }
    return open;
}

/* Returns how many labels it has passed, and extends `labels` over them. */
static uint32_t skip_labels(Splitter *splitter, Str *labels) {
    for (uint32_t count = 0;; count++) {
        skip_space(splitter);
        const char *at = splitter->at;
        const char *end = *at == '"' ? skip_token(at) : str_end(asm_symbol_at(at));
        if (splitter->is_for_cpp && end > at && *end == '(') /* L(loop): */
            end = skip_arguments(end);
        if (end == at || *skip_blanks(end) != ':')
            return count;
        splitter->at = skip_blanks(end) + 1;
        *labels = str_between(labels->text, splitter->at);
    }
}

static bool take_comment(Splitter *splitter, bool opens_statement) {
    const char *at = splitter->at;
    if (!accept(&at, "//") && !accept(&at, splitter->listing->punctuation.comment) &&
        !(opens_statement && accept(&at, "#")))
        return false;
    splitter->line.comment_start = splitter->at;
    splitter->at = line_end(at);
    splitter->line.comment = trimmed(at, splitter->at);
    return true;
}

static const char *pass_token(Splitter *splitter) {
    splitter->open_parentheses += (*splitter->at == '(') - (*splitter->at == ')');
    return skip_token(splitter->at);
}

static Str take_statement(Splitter *splitter) {
    const char *start = splitter->at, *end = start;
    while (!char_is(*splitter->at, CHAR_LINE_END)) {
        if (char_is(*splitter->at, CHAR_WORD | CHAR_SEPARATOR))
            end = skip_chars(splitter->at, CHAR_WORD | CHAR_SEPARATOR);
        else if (take_comment(splitter, end == start) ||
                 accept(&splitter->at, splitter->listing->punctuation.separator))
            break;
        else
            end = pass_token(splitter);
        splitter->at = end;
        skip_space(splitter);
    }
    return str_between(start, end);
}

bool asm_take_statement(const Listing *listing, Str *text, Statement *statement) {
    Splitter splitter = {listing, text->text, .is_for_cpp = listing->is_preprocessed};
    const char *end = str_end(*text);
    while (text->size && splitter.at < end) {
        skip_space(&splitter);
        Str labels = {splitter.at, 0};
        if (splitter.at >= end)
            break;
        skip_labels(&splitter, &labels);
        Str found = take_statement(&splitter);
        splitter.at += *splitter.at == '\n';
        if (!found.size && !labels.size)
            continue;
        *statement =
            (Statement){str_between(labels.text, str_end(found.size ? found : labels)), found};
        *text = str_between(splitter.at < end ? splitter.at : end, end);
        return true;
    }
    return false;
}

static bool ends_with_backslash(const char *start, const char *end) {
    Str text = trimmed(start, end);
    return text.size && str_end(text)[-1] == '\\';
}

/* To the preprocessor, a line goes on after a backslash, and in the arguments of its macros. */
static bool goes_on(const Splitter *splitter, const char *start) {
    return splitter->is_for_cpp && *splitter->at && splitter->at[1] &&
           (ends_with_backslash(start, splitter->at) ||
            (splitter->open_parentheses > 0 && !asm_hash_of(splitter->at + 1, NULL)));
}

/* A directive of the preprocessor counts as one statement. */
static Line directive_at(Splitter *splitter, const char *start) {
    const char *hash = splitter->at, *end = hash;
    for (;; splitter->at++) {
        for (; !char_is(*splitter->at, CHAR_LINE_END); skip_space(splitter))
            if (comes_next(splitter->at, "//"))
                splitter->at = line_end(splitter->at);
            else
                splitter->at = end = skip_token(splitter->at);
        if (!goes_on(splitter, start))
            break;
    }
    Str text = str_between(start, splitter->at);
    return (Line){.text = text,
                  .labels = {start, 0},
                  .statement = str_between(hash, end),
                  .code_end = end,
                  .is_wall = true};
}

static void take_other_statements(Splitter *splitter) {
    Line *line = &splitter->line;
    while (!char_is(*splitter->at, CHAR_LINE_END) || goes_on(splitter, line->labels.text)) {
        splitter->at += *splitter->at == '\n';
        Str labels = {splitter->at, 0};
        skip_labels(splitter, &labels);
        Str statement = take_statement(splitter);
        if (labels.size || statement.size) {
            line->is_compound = true;
            line->code_end = str_end(statement.size ? statement : labels);
        }
    }
}

Line asm_line_at(const Listing *listing, const char *at, bool is_for_cpp) {
    Splitter splitter = {listing, at, is_for_cpp, .line.labels = {at, 0}};
    Line *line = &splitter.line;
    skip_space(&splitter);
    if (is_for_cpp && asm_hash_of(splitter.at, NULL))
        return directive_at(&splitter, at);
    line->label_count = skip_labels(&splitter, &line->labels);
    line->statement = take_statement(&splitter);
    line->code_end = str_end(line->statement.size ? line->statement : line->labels);
    take_other_statements(&splitter);
    line->text = line->sent = str_between(at, splitter.at);
    if (line->label_count || line->statement.size)
        line->is_compound |= memchr(at, '\n', line->text.size) != NULL;
    return *line;
}

Line asm_line_of(const Listing *listing, Str text, bool is_for_cpp) {
    char *end = (char *)str_end(text), after = *end;
    *end = '\0';
    Line line = asm_line_at(listing, text.text, is_for_cpp);
    *end = after;
    line.is_compound |= line.text.size < text.size;
    line.text = line.sent = text;
    return line;
}

bool asm_split_lines(Listing *listing) {
    uint32_t most = 0;
    for (const char *at = listing->source->text; *at; at = next_line(at))
        most++;
    VEC_RESERVE(&listing->scratch, &listing->lines, most);
    if (!listing->lines.items)
        return diag_no_memory(listing->diag);
    for (const char *at = listing->source->text; *at;) {
        Line line = asm_line_at(listing, at, false);
        if (!LISTING_PUSH(listing, &listing->lines, line))
            return false;
        at = next_line(str_end(line.text));
    }
    return true;
}
