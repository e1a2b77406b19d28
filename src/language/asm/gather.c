/* language/asm/gather.c: the first text: what the assembler is to read, a statement to a line.
 *
 *     the user wrote               the first text has
 *     #include "regs.h"            an empty line, and then the lines of regs.h
 *     ldr VALUE, [SRC]             ldr x2, [x1]
 *     STEP(x2)                     an empty line, `add x2, x2, x2`, and `ror x2, x2, #7`
 * Beside each line, Listing.written keeps what the user wrote. Read next: nesting.c. */
#include "language/asm/elsewhere.h"

#include "base/limits.h"
#include "base/source.h"
#include "base/splice.h"

#include <sys/stat.h>

typedef enum {
    AS_WRITTEN,
    PREPROCESSED,
    SKIPPED, /* only another configuration includes it */
} Reading;

/* A file that `.include` has opened. */
typedef struct Opened {
    const struct Opened *outer;
    Str identity;
    int conditions; /* how many were open then */
} Opened;

typedef struct {
    int bodies, conditions;
} Depth;

typedef struct {
    Listing *listing;
    Splice text;
    VEC(uint32_t) ends; /* of each line in the text */
    OutputList output;
    uint32_t next_output;
    NameMap file_numbers; /* by what `asm_identify_file` makes of a path */
    VEC(const Source *) files;
    const Opened *opened;
    Depth depth;
    uint32_t arm;   /* see Written.arm */
    uint32_t level; /* of includes */
    uint32_t added_lines;
} Gatherer;

static bool gather_file(Gatherer *gatherer, const Source *file, Reading reading);

static Written *written_at(const Gatherer *gatherer, uint32_t n) {
    return &gatherer->listing->written.items[n];
}

static bool is_within(const Source *file, Str text) {
    return (uintptr_t)text.text - (uintptr_t)file->text < file->size;
}

static bool add_line(Gatherer *gatherer, Written written, Str text) {
    Listing *listing = gatherer->listing;
    gatherer->added_lines += min_u32(gatherer->level + written.is_part, MAX_LINE_WEIGHT);
    if (gatherer->added_lines > MAX_EXPANDED_LINES)
        return diag_error(listing->diag, written.file, written.at, TOO_MANY_LINES,
                          MAX_EXPANDED_LINES);
    if (is_within(written.file, text))
        splice_copy(&gatherer->text, written.file, text);
    else
        splice_add(&gatherer->text, written.file, written.at, text);
    written.arm = gatherer->arm;
    if (!LISTING_PUSH(listing, &listing->written, written) ||
        !LISTING_PUSH(listing, &gatherer->ends, gatherer->text.text.count))
        return false;
    splice_add(&gatherer->text, written.file, written.at, str_of("\n"));
    return true;
}

/* Included files */

Str asm_identify_file(Listing *listing, const char *path) {
    struct stat status;
    return str_of(stat(path, &status) == 0
                      ? arena_printf(&listing->scratch, "%ju %ju", (uintmax_t)status.st_dev,
                                     (uintmax_t)status.st_ino)
                      : NULL);
}

static bool has_opened(const Gatherer *gatherer, const char *path) {
    return names_get(&gatherer->file_numbers, asm_identify_file(gatherer->listing, path)) !=
           NOT_FOUND;
}

/* NULL with an error. */
static const Source *open_file(Gatherer *gatherer, const char *path) {
    Listing *listing = gatherer->listing;
    Str identity = asm_identify_file(listing, path);
    uint32_t number = names_get(&gatherer->file_numbers, identity);
    if (number != NOT_FOUND)
        return gatherer->files.items[number];
    const Source *file = source_read(listing->arena, path, listing->diag);
    if (!file || !LISTING_PUSH(listing, &gatherer->files, file))
        return NULL;
    if (!names_put(&listing->scratch, &gatherer->file_numbers, identity, gatherer->files.count - 1))
        return diag_no_memory(listing->diag), NULL;
    return file;
}

const char *asm_try_folder(Arena *arena, Str folder, Str name) {
    if (*name.text == '/')
        folder = (Str){0};
    else if (!folder.size && str_is(name, "-")) /* which is not standard input here */
        folder = str_of(".");
    bool lacks_slash = folder.size && str_end(folder)[-1] != '/';
    const char *path =
        arena_printf(arena, "%.*s%s%.*s", STR_ARG(folder), lacks_slash ? "/" : "", STR_ARG(name));
    struct stat status;
    return path && stat(path, &status) == 0 && S_ISREG(status.st_mode) ? path : NULL;
}

Str asm_folder_of(const Source *file) {
    const char *slash = strrchr(file->path, '/');
    return str_between(file->path, slash ? slash + 1 : file->path);
}

/* The file that `at` names: in `first`, beside the user's file, or under -I. Or NULL. */
static const char *find_file(Listing *listing, const char *at, Str first) {
    char closer = *at == '<' ? '>' : '"';
    Str name = {at + 1, *at == '"' || *at == '<' ? strcspn(at + 1, "\">\\\n") : 0};
    if (!name.size || *str_end(name) != closer)
        return NULL;
    const BuildFlags *flags = listing->target.flags;
    const char *path = asm_try_folder(&listing->scratch, first, name);
    if (!path)
        path = asm_try_folder(&listing->scratch, asm_folder_of(listing->source), name);
    for (uint32_t i = 0; !path && flags && i < flags->include_folder_count; i++)
        path = asm_try_folder(&listing->scratch, str_of(flags->include_folders[i]), name);
    return path;
}

static bool add_include(Gatherer *gatherer, Written written, const char *path, Reading reading) {
    uint32_t head = gatherer->listing->written.count;
    written.includes = true;
    const Source *file = open_file(gatherer, path);
    if (!file || !add_line(gatherer, written, (Str){0}))
        return false;
    gatherer->level++;
    if (!gather_file(gatherer, file, reading))
        return false;
    gatherer->level--;
    written_at(gatherer, head)->parts_end = gatherer->listing->written.count;
    return true;
}

/* For a line that gave no output. What another configuration includes may define names too. */
static bool add_skipped(Gatherer *gatherer, Written written, const char *path) {
    return path && gatherer->arm && !has_opened(gatherer, path)
               ? add_include(gatherer, written, path, SKIPPED)
               : add_line(gatherer, written, (Str){0});
}

/* A file may come round once, since its guard may then skip it. */
static bool add_assembler_include(Gatherer *gatherer, Written written, const char *path) {
    Opened opened = {gatherer->opened, asm_identify_file(gatherer->listing, path),
                     gatherer->depth.conditions};
    uint32_t rounds = 0, depth = 0;
    for (const Opened *outer = opened.outer; outer; outer = outer->outer, depth++) {
        if (!str_equal(outer->identity, opened.identity))
            continue;
        if (outer->conditions == opened.conditions)
            return diag_error(gatherer->listing->diag, written.file, written.at,
                              "%s includes itself", path);
        rounds++;
    }
    if (rounds > 1 || depth >= MAX_NESTING) {
        written.is_endless = true;
        return add_line(gatherer, written, (Str){0});
    }
    gatherer->opened = &opened;
    bool is_added = add_include(gatherer, written, path, AS_WRITTEN);
    gatherer->opened = opened.outer;
    return is_added;
}

/* Statements */

static void follow_depth(Depth *depth, Str statement) {
    depth->bodies += asm_is_one_of(statement, BODY_OPENERS);
    depth->bodies -= asm_is_one_of(statement, BODY_CLOSERS);
    depth->conditions += asm_is_one_of(statement, ".if|");
    depth->conditions -= asm_is_one_of(statement, ".endif$|");
}

static bool is_balanced(const Statements *statements) {
    Depth depth = {0};
    for (uint32_t i = 0; i < statements->count; i++) {
        Str statement = statements->items[i].text;
        follow_depth(&depth, statement);
        if (depth.bodies < 0 || depth.conditions < asm_is_one_of(statement, ARM_OPENERS))
            return false;
    }
    return !depth.bodies && !depth.conditions;
}

/* The file that a statement includes, if it is an `.include` and we find that. */
static const char *included_by(Listing *listing, Str statement) {
    if (!asm_is_one_of(statement, ".include$|"))
        return NULL;
    return find_file(listing, skip_blanks(statement.text + strlen(".include")), (Str){0});
}

/* An `.include` that we do not find, or that waits for a macro's call, is left to llvm-mc. */
static bool add_statement(Gatherer *gatherer, Written written, Statement statement, Str text) {
    follow_depth(&gatherer->depth, statement.text);
    const char *path = gatherer->depth.bodies || statement.whole.size > statement.text.size
                           ? NULL
                           : included_by(gatherer->listing, statement.text);
    return path ? add_assembler_include(gatherer, written, path)
                : add_line(gatherer, written, text);
}

static bool add_parts(Gatherer *gatherer, Written written, const Statements *statements) {
    uint32_t head = gatherer->listing->written.count;
    written.is_stray = !is_balanced(statements);
    if (!add_line(gatherer, written, (Str){0}))
        return false;
    written.is_part = true;
    written.hash = HASH_NONE;
    for (uint32_t i = 0; i < statements->count; i++) {
        written.text = statements->items[i].whole;
        if (!add_statement(gatherer, written, statements->items[i], written.text))
            return false;
    }
    written_at(gatherer, head)->parts_end = gatherer->listing->written.count;
    return true;
}

bool asm_differ_in_blanks_alone(Str a, Str b) {
    for (size_t i = 0, k = 0;; i++, k++) {
        while (i < a.size && char_is(a.text[i], CHAR_BLANK))
            i++;
        while (k < b.size && char_is(b.text[k], CHAR_BLANK))
            k++;
        if (i == a.size || k == b.size || a.text[i] != b.text[k])
            return i == a.size && k == b.size;
    }
}

/* Whether the preprocessor changed no more than operands and the names of labels, or joined the
 * lines of a macro's parameters. */
static bool has_same_form(const Line *line, Statement statement) {
    bool is_header = asm_is_one_of(line->statement, ".macro$|") && !line->label_count &&
                     line->code_end == str_end(line->statement);
    return (!line->is_compound || is_header) &&
           (line->label_count > 0) == (statement.whole.size > statement.text.size) &&
           (line->statement.size > 0) == (statement.text.size > 0) &&
           (!statement.text.size ||
            str_equal(asm_symbol_at(line->statement.text), asm_symbol_at(statement.text.text)));
}

static bool add_statements(Gatherer *gatherer, Written written, const Line *line,
                           const Statements *statements) {
    if (!statements->count) {
        written.is_skipped |= !written.hash && (line->label_count || line->statement.size);
        return add_skipped(gatherer, written, included_by(gatherer->listing, line->statement));
    }
    Statement first = statements->items[0];
    if (statements->count > 1 || !has_same_form(line, first))
        return add_parts(gatherer, written, statements);
    /* With the user's own text, an error has the right column. */
    Str own = str_between(line->text.text, line->code_end);
    return add_statement(gatherer, written, first,
                         asm_differ_in_blanks_alone(own, first.whole) ? own : first.whole);
}

bool asm_take_statements(Listing *listing, Str text, Statements *statements) {
    for (Statement statement;
         statements->count <= MAX_EXPANDED_LINES && asm_take_statement(listing, &text, &statement);)
        if (!LISTING_PUSH(listing, statements, statement))
            return false;
    return true;
}

/* The preprocessor's lines */

/* The next of its output, if that is of this kind and comes from a line before `end`. */
static const Output *take_output(Gatherer *gatherer, OutputKind kind, uint32_t end) {
    if (gatherer->next_output == gatherer->output.count)
        return NULL;
    const Output *output = &gatherer->output.items[gatherer->next_output];
    if (output->kind != kind || output->number >= end)
        return NULL;
    gatherer->next_output++;
    return output;
}

/* An arm that gave no output does not run, so neither do the markers in its comments. */
static void end_arm(Gatherer *gatherer) {
    uint32_t first = gatherer->arm, end = gatherer->listing->written.count;
    Written *opener = written_at(gatherer, first - 1);
    opener->partner = end;
    gatherer->arm = opener->arm;
    bool has_statement = false;
    for (uint32_t n = first; n < end && opener->output_count == gatherer->next_output; n++)
        has_statement |= written_at(gatherer, n)->is_skipped;
    for (uint32_t n = first; n < end && has_statement; n++)
        written_at(gatherer, n)->is_skipped = !written_at(gatherer, n)->hash;
}

static bool add_directive(Gatherer *gatherer, Written written, const Line *line) {
    Listing *listing = gatherer->listing;
    if (gatherer->arm && (written.hash == HASH_ELSE || written.hash == HASH_ENDIF))
        end_arm(gatherer);
    const char *name = NULL;
    if (asm_hash_of(line->statement.text, &name) == HASH_INCLUDE)
        return add_skipped(gatherer, written,
                           find_file(listing, name, asm_folder_of(written.file)));
    written.output_count = gatherer->next_output;
    if (!add_line(gatherer, written, (Str){0}))
        return false;
    if (written.hash == HASH_IF || written.hash == HASH_ELSE)
        gatherer->arm = listing->written.count;
    return true;
}

static bool add_entered(Gatherer *gatherer, Written written, const Output *enter) {
    const BuildFlags *flags = gatherer->listing->target.flags;
    const char *name = NULL, *path = enter->text.text;
    if (flags->directory && *path != '/' &&
        !(path = arena_printf(&gatherer->listing->scratch, "%s/%s", flags->directory, path)))
        return diag_no_memory(gatherer->listing->diag);
    written.is_computed = written.hash && asm_hash_of(written.at, &name) && !strchr("\"<", *name);
    bool is_guarded = gatherer->next_output < gatherer->output.count &&
                      enter[1].kind == OUTPUT_LEAVE && has_opened(gatherer, path);
    bool is_added = is_guarded ? add_line(gatherer, written, (Str){0})
                               : add_include(gatherer, written, path, PREPROCESSED);
    take_output(gatherer, OUTPUT_LEAVE, UINT32_MAX);
    return is_added;
}

/* `end` is the number of the next line. */
static bool gather_line(Gatherer *gatherer, Written written, const Line *line, Reading reading,
                        uint32_t end) {
    Statements statements = {0};
    if (reading == AS_WRITTEN && !asm_take_statements(gatherer->listing, line->text, &statements))
        return false;
    for (const Output *output;
         reading == PREPROCESSED && (output = take_output(gatherer, OUTPUT_TEXT, end));)
        if (!asm_take_statements(gatherer->listing, output->text, &statements))
            return false;
    const Output *enter = reading == PREPROCESSED && !statements.count
                              ? take_output(gatherer, OUTPUT_ENTER, end)
                              : NULL;
    if (enter)
        return add_entered(gatherer, written, enter);
    return written.hash && !statements.count ? add_directive(gatherer, written, line)
                                             : add_statements(gatherer, written, line, &statements);
}

uint32_t asm_count_lines(Str text) {
    uint32_t count = 1;
    for (size_t i = 0; i < text.size; i++)
        count += text.text[i] == '\n';
    return count;
}

static bool gather_file(Gatherer *gatherer, const Source *file, Reading reading) {
    uint32_t number = 1, arm = gatherer->arm;
    for (const char *at = file->text; *at;) {
        Line line = asm_line_at(gatherer->listing, at, reading != AS_WRITTEN);
        Written written = {file, line.statement.size ? line.statement.text : skip_blanks(at),
                           number, .text = line.text};
        if (reading != AS_WRITTEN && line.statement.size)
            written.hash = (uint8_t)asm_hash_of(line.statement.text, NULL);
        number += asm_count_lines(line.text);
        at = next_line(str_end(line.text));
        if (!gather_line(gatherer, written, &line, reading, *at ? number : UINT32_MAX))
            return false;
    }
    gatherer->arm = arm;
    return true;
}

/* The stage */

static bool is_plain(const Listing *listing) {
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        const Line *line = &listing->lines.items[n];
        if (line->is_compound || asm_is_directive(line, BODY_OPENERS ".if|.include$|"))
            return false;
    }
    return true;
}

/* Those of -include come before the first line. */
static bool gather_all(Gatherer *gatherer) {
    const Source *source = gatherer->listing->source;
    for (const Output *enter; (enter = take_output(gatherer, OUTPUT_ENTER, 1));)
        if (!add_entered(gatherer, (Written){source, source->text, .number = 1}, enter))
            return false;
    return gather_file(gatherer, source,
                       gatherer->listing->is_preprocessed ? PREPROCESSED : AS_WRITTEN);
}

static bool split_again(Listing *listing, const Gatherer *gatherer) {
    listing->source = splice_finish(&gatherer->text, &listing->scratch, listing->source);
    listing->lines.count = 0;
    for (uint32_t n = 0, start = 0; listing->source && n < gatherer->ends.count; n++) {
        Str text = {listing->source->text + start, gatherer->ends.items[n] - start};
        if (!LISTING_PUSH(listing, &listing->lines, asm_line_of(listing, text, false)))
            return false;
        start = gatherer->ends.items[n] + 1;
    }
    return listing->source || diag_no_memory(listing->diag);
}

bool asm_gather(Listing *listing) {
    listing->is_preprocessed = !listing->reading.as_mca && asm_needs_preprocessor(listing);
    if (!listing->is_preprocessed && is_plain(listing))
        return true;
    Opened own = {.identity = asm_identify_file(listing, listing->source->path)};
    Gatherer gatherer = {listing, .text.arena = &listing->scratch, .opened = &own};
    if (listing->is_preprocessed &&
        (!asm_refuse_towers(listing) || !asm_preprocess(listing, asm_text_to_preprocess(listing),
                                                        &gatherer.output, listing->diag)))
        return false;
    if (!gather_all(&gatherer) || !split_again(listing, &gatherer) || !asm_find_nesting(listing))
        return false;
    listing->defines = defines_find(listing);
    listing->elsewhere = listing->defines ? elsewhere_start(listing) : NULL;
    return (listing->elsewhere || diag_no_memory(listing->diag)) &&
           (!listing->is_preprocessed || asm_keep_varying_names(listing));
}
