/* language/asm/preprocessor.c: whether a file needs the C preprocessor, and what that makes of it.
 *
 * To llvm-mc, `#define` and `#ifdef` are comments. It would read both arms of a condition and take
 * a register's nickname for a symbol. So a file with such a line is preprocessed, whatever its
 * name. But `# include the carry` is a comment indeed, so after a blank we ask for more than the
 * word, and most of all in a file that is not named .S. */
#include "language/asm/written.h"

/* Two words in a row, both in small letters. */
static bool is_prose(const char *at) {
    const char *gap = skip_chars(at, CHAR_LOWER);
    const char *end = skip_chars(skip_blanks(gap), CHAR_LOWER);
    return gap > at && end > skip_blanks(gap) && char_is(*end, CHAR_BLANK | CHAR_LINE_END);
}

/* `# if the count is zero`, which is no expression, and so is taken for a comment. */
static bool is_false_condition(const char *at) {
    at = skip_blanks(at);
    if (!accept(&at, "#") || !char_is(*at, CHAR_BLANK))
        return false;
    at = skip_blanks(at);
    return accept(&at, "if ") && is_prose(at = skip_blanks(at)) && !accept(&at, "defined");
}

Hash asm_hash_of(const char *at, const char **rest) {
    static const Keyword directives[] = {
        KEYWORD("if", HASH_IF),           KEYWORD("ifdef", HASH_IF),
        KEYWORD("ifndef", HASH_IF),       KEYWORD("else", HASH_ELSE),
        KEYWORD("elif", HASH_ELSE),       KEYWORD("elifdef", HASH_ELSE),
        KEYWORD("elifndef", HASH_ELSE),   KEYWORD("endif", HASH_ENDIF),
        KEYWORD("define", HASH_DEFINE),   KEYWORD("undef", HASH_UNDEF),
        KEYWORD("include", HASH_INCLUDE), KEYWORD("include_next", HASH_INCLUDE),
        KEYWORD("import", HASH_INCLUDE),  KEYWORD("line", HASH_LINE),
        KEYWORD("error", HASH_OTHER),     KEYWORD("warning", HASH_OTHER),
        KEYWORD("pragma", HASH_OTHER),    {{0}, 0},
    };
    at = skip_blanks(at);
    if (is_false_condition(at) || !accept(&at, "#"))
        return HASH_NONE;
    Str word = asm_symbol_at(skip_blanks(at));
    const Keyword *found = word.size ? find_keyword(directives, word) : NULL;
    if (rest)
        *rest = skip_blanks(str_end(word));
    return found ? (Hash)found->meaning : HASH_NONE;
}

/* Directives and comments */

static bool is_over(const char *at) {
    at = skip_blanks(at);
    return char_is(*at, CHAR_LINE_END) || accept(&at, "//") || accept(&at, "/*");
}

/* As macros are named: FAST, __aarch64__, have_neon. */
static bool is_macro_name(Str word) {
    bool has_lower = false;
    for (size_t i = 0; i < word.size; i++)
        has_lower |= char_is(word.text[i], CHAR_LOWER);
    return word.size && (!has_lower || memchr(word.text, '_', word.size));
}

static bool is_condition(const char *at) {
    if (is_over(at))
        return false;
    while (!is_over(at)) {
        Str word = asm_symbol_at(at);
        if (str_is(word, "defined"))
            return true;
        if (word.size && !is_macro_name(word) && !char_is(*at, CHAR_DIGIT))
            return false;
        at += word.size ? word.size : 1;
    }
    return true;
}

/* A number or a register, and no more: 8, x1, %rax. */
static bool is_lone_operand(const char *at) {
    const char *end = str_end(word_at(at + (*at == '%')));
    return end > at && is_over(end) && (*at == '%' || char_is(end[-1], CHAR_DIGIT));
}

static bool is_definition(const char *at) {
    Str name = asm_symbol_at(at);
    const char *value = skip_blanks(str_end(name));
    return name.size && (*str_end(name) == '(' || str_end(trimmed(at, line_end(at)))[-1] == '\\' ||
                         is_lone_operand(value) || (is_macro_name(name) && !is_prose(value)));
}

static bool is_directive(Str word, bool is_spaced) {
    const char *rest = skip_blanks(str_end(word));
    if (starts_with_any(word, "ifdef$|ifndef$|undef$|"))
        return !is_spaced || (!is_over(rest) && is_over(str_end(asm_symbol_at(rest))));
    if (str_is(word, "include"))
        return !is_spaced || *rest == '"' || *rest == '<';
    return str_is(word, "define") && (!is_spaced || is_definition(rest));
}

bool asm_needs_preprocessor(const Listing *listing) {
    const Source *source = listing->source;
    bool is_named = starts_with_any(str_of(strrchr(source->path, '.')), ".S$|.sx$|");
    const BuildFlags *flags = listing->target.flags;
    if (flags && flags->has_definitions && (is_named || strcmp(source->path, "<stdin>") == 0))
        return true;
    bool has_condition = false; /* `#if` counts once an `#endif` bears it out */
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        const char *hash = skip_blanks(listing->lines.items[n].text.text);
        Str statement = listing->lines.items[n].statement;
        if (statement.size && str_end(statement)[-1] == '\\' &&
            !listing->lines.items[n].comment_start && !str_find(statement, "'"))
            return true; /* no assembler goes on to the next line */
        Str text = trimmed(hash, str_end(listing->lines.items[n].text));
        if (is_named && text.size && str_end(text)[-1] == '\\')
            return true; /* even a comment does, in a file of that name */
        if (*hash != '#')
            continue;
        Str word = asm_symbol_at(skip_blanks(hash + 1));
        bool is_plain =
            word.text == hash + 1 ||
            (is_named && (str_is(word, "define") || !is_prose(skip_blanks(str_end(word)))));
        has_condition |= str_is(word, "if") && (is_plain || is_condition(str_end(word)));
        if ((has_condition && str_is(word, "endif") && (is_named || is_over(str_end(word)))) ||
            is_directive(word, !is_plain))
            return true;
    }
    return false;
}

/* Its output */

/* Line markers say where each line comes from, unless a `#line` says otherwise. */
Str asm_text_to_preprocess(Listing *listing) {
    char *text = arena_copy(&listing->scratch, listing->file->text, listing->file->size);
    for (char *at = text; text && *at; at += next_line(at) - at)
        if (asm_hash_of(at, NULL) == HASH_LINE)
            *strchr(at, 'l') = 'L'; /* which makes it a comment */
        else if (is_false_condition(at))
            *strchr(at, 'i') = 'I';
    return (Str){text, listing->file->size};
}

/* The name in a line marker, which is written as a string of C. `at` is left after it. */
static Str take_name(Arena *arena, const char **at) {
    const char *from = *at, *end = line_end(from);
    char *name = arena_alloc(arena, (size_t)(end - from) + 1, 1), *to = name;
    for (; name && from < end && *from != '"'; to++) {
        bool is_escape = accept(&from, "\\");
        if (is_escape && char_is(*from, CHAR_DIGIT))
            for (int digits = 0; digits < 3 && char_is(*from, CHAR_DIGIT); digits++)
                *to = (char)(*to * 8 + *from++ - '0');
        else if (from++ < end)
            *to = is_escape && from[-1] == 't' ? (char)'\t' : from[-1];
    }
    *at = from + (*from == '"');
    return str_of(name);
}

typedef struct {
    Listing *listing;
    OutputList *output;
    uint32_t number; /* of the next line */
    /* For each open file, its OUTPUT_ENTER; NOT_FOUND for `<built-in>` and `<command line>`. */
    VEC(uint32_t) inside;
} Reader;

static bool is_in_no_file(const Reader *reader) {
    return reader->inside.count && reader->inside.items[reader->inside.count - 1] == NOT_FOUND;
}

/* marker = "# " number ' "' name '"' [" 1" | " 2"], which mean into the file, and back to it. */
static bool read_marker(Reader *reader, const char *at) {
    Arena *arena = &reader->listing->scratch;
    uint64_t number = 0;
    if (!accept(&at, "# ") || !accept_number(&at, &number) || !accept(&at, " \""))
        return false;
    Str name = take_name(arena, &at);
    reader->number = (uint32_t)number;
    if (accept(&at, " 1")) {
        bool is_file = !starts_with_any(name, "<built-in>$|<command line>$|");
        (void)VEC_PUSH(arena, &reader->inside, is_file ? reader->output->count : NOT_FOUND);
        if (is_file)
            (void)VEC_PUSH(arena, reader->output, (Output){OUTPUT_ENTER, .text = name});
    } else if (accept(&at, " 2") && reader->inside.count && !arena->failed) {
        uint32_t enter = reader->inside.items[--reader->inside.count];
        if (enter != NOT_FOUND && VEC_PUSH(arena, reader->output, (Output){.kind = OUTPUT_LEAVE}))
            reader->output->items[enter].number =
                is_in_no_file(reader) ? 0 : excess_u32(reader->number, 1);
    }
    return true;
}

static void read_output_line(Reader *reader, const char *at) {
    Listing *listing = reader->listing;
    const char *rest = NULL;
    Output line = {OUTPUT_TEXT, reader->number++, trimmed(at, line_end(at))};
    if (is_in_no_file(reader)) {
        if (asm_hash_of(at, &rest))
            (void)VEC_PUSH(&listing->scratch, &listing->predefined, asm_symbol_at(rest));
    } else if (line.text.size) {
        (void)VEC_PUSH(&listing->scratch, reader->output, line);
    }
}

bool asm_preprocess(Listing *listing, Str text, OutputList *output, Diag *diag) {
    const BuildFlags *flags = listing->target.flags;
    if (!flags)
        return diag_error(diag, listing->file, NULL,
                          "this file needs the C preprocessor; run it through `cc -E -P` first");
    if (!text.text)
        return diag_no_memory(diag);
    Str printed = {0};
    if (!flags->preprocess(&listing->scratch, listing->file, text, &listing->target, &printed,
                           diag))
        return false;
    Reader reader = {listing, output, .number = 1};
    for (const char *at = printed.text; *at; at = next_line(at))
        if (!read_marker(&reader, at))
            read_output_line(&reader, at);
    return !listing->scratch.failed || diag_no_memory(diag);
}
