/* language/asm/floaters.c: the lines that -g adds among the instructions.
 *
 *     .LVL2:                 a local label that nothing but debug sections names
 *     .file 2 "vec.h"
 *     .cfi_offset s0, -16    if `.cfi_sections .debug_frame` keeps it from the program's unwinder
 * We drop what llvm-mc printed for them before it is decoded. So every later stage sees the file
 * that the compiler would have written without -g. Read next: language/asm/frames.c. */
#include "language/asm/printed.h"

#define SIGNS_OF_COMPILER ".file$|.loc$|.cv_file$|.build_version$|"

/* What names a label. */
enum {
    NAMED_FOR_DEBUGGER = 1 << 0,
    NAMED_FOR_PROGRAM = 1 << 1,
};

typedef struct {
    Listing *listing;
    bool is_compiled; /* rather than written by hand */
    bool has_debug_frame;
    bool has_seams; /* so that code which we do not see may use any label */
    NameMap lines;  /* of the labels that might float */
    uint8_t *names; /* by line */
} Survey;

static bool stands_alone(const Line *line) {
    return !line->is_compound && !line->is_dormant && !line->is_wall && !line->fold &&
           !line->calls && !line->varies && !line->is_seam && !line->first_refusal &&
           line->mark == MARK_NONE;
}

/* Up to anything that may follow it in an expression, such as `@` or `$`. */
static Str bare_name_at(const char *at) {
    const char *end = at;
    while (char_is(*end, CHAR_WORD) && *end != '-' && *end != '$')
        end++;
    return str_between(at, end);
}

/* Empty unless the line is a local label and no more, as the user wrote it and as it is printed. */
static Str lone_label(const Listing *listing, const Line *line) {
    if (line->label_count != 1 || line->statement.size || !stands_alone(line) || !line->output.size)
        return (Str){0};
    Str name = bare_name_at(skip_blanks(line->labels.text));
    bool is_lone = str_starts(name, listing->debug.local_prefix) && *str_end(name) == ':' &&
                   str_equal(name, bare_name_at(line->output.text));
    return is_lone ? name : (Str){0};
}

static bool find_candidates(Survey *survey) {
    Listing *listing = survey->listing;
    for (Printed printed = {.listing = listing}; printed_next(&printed);) {
        Str name = printed.is_for_debugger
                       ? (Str){0}
                       : lone_label(listing, &listing->lines.items[printed.line]);
        if (name.size && names_get(&survey->lines, name) == NOT_FOUND &&
            !names_put(&listing->scratch, &survey->lines, name, printed.line))
            return false;
        if (str_starts(printed.text, "\t.cfi_sections"))
            survey->has_debug_frame = !str_find(printed.text, ".eh_frame");
    }
    return true;
}

static void note_names(const Survey *survey, Str text, uint32_t line, uint8_t by) {
    for (const char *at; (at = str_find(text, survey->listing->debug.local_prefix));) {
        Str name = bare_name_at(at);
        uint32_t defined = names_get(&survey->lines, name);
        if (defined != NOT_FOUND && defined != line)
            survey->names[defined] |= by;
        text = str_between(str_end(name) < str_end(text) ? str_end(name) : str_end(text),
                           str_end(text));
    }
}

/* A line that llvm-mc did not print may still run: in another configuration, or in GNU as. */
static void find_names(const Survey *survey) {
    const Listing *listing = survey->listing;
    for (Printed printed = {.listing = listing}; printed_next(&printed);)
        note_names(survey, printed.text, printed.line,
                   printed.is_for_debugger ? NAMED_FOR_DEBUGGER : NAMED_FOR_PROGRAM);
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        const Line *line = &listing->lines.items[n];
        if ((!line->output.size || line->first_refusal) &&
            (line->statement.size || line->is_compound))
            note_names(survey, line->text, n, NAMED_FOR_PROGRAM);
    }
}

/* A compiler numbers its labels, and leaves many that nothing names. A person's unused label is
 * there to be read, and names a block. */
static bool label_floats(const Survey *survey, uint32_t n) {
    Str name = lone_label(survey->listing, &survey->listing->lines.items[n]);
    if (!name.size || names_get(&survey->lines, name) != n)
        return false;
    return !survey->has_seams &&
           (survey->names[n] ? survey->names[n] == NAMED_FOR_DEBUGGER
                             : survey->is_compiled && char_is(str_end(name)[-1], CHAR_DIGIT));
}

static bool floats(const Survey *survey, uint32_t n, Drift *drift) {
    const Line *line = &survey->listing->lines.items[n];
    *drift = FLOATS_DOWN;
    if (line->label_count || !stands_alone(line))
        return label_floats(survey, n);
    if (asm_is_directive(line, ".file$|.cv_file$|.cv_func_id$|.cv_inline_site_id$|")) {
        *drift = FLOATS_UP;
        return true;
    }
    if (!survey->has_debug_frame || !line->output.size)
        return false;
    if (asm_is_directive(line, ".cfi_offset$|" CFA_DIRECTIVES))
        *drift = FLOATS_TO_CAUSE;
    return *drift == FLOATS_TO_CAUSE ||
           asm_is_directive(line, ".cfi_restore$|.cfi_remember_state$|");
}

static bool has_directive(const Listing *listing, const char *list) {
    for (uint32_t n = 0; n < listing->lines.count; n++)
        if (asm_is_directive(&listing->lines.items[n], list))
            return true;
    return false;
}

bool asm_hide_floaters(Listing *listing) {
    listing->debug.local_prefix = asm_is_apple(listing->target.triple) ? "L" : ".L";
    if (listing->reading.as_mca)
        return true;
    Survey survey = {listing,
                     !listing->is_preprocessed && has_directive(listing, SIGNS_OF_COMPILER),
                     .names = ARENA_NEW(&listing->scratch, uint8_t, listing->lines.count)};
    if (!survey.names || !find_candidates(&survey))
        return diag_no_memory(listing->diag);
    for (uint32_t n = 0; n < listing->lines.count; n++)
        survey.has_seams |= listing->lines.items[n].is_seam;
    if (survey.lines.entries)
        find_names(&survey);
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        Line *line = &listing->lines.items[n];
        Floater floater = {line->text, .line = n};
        if (!floats(&survey, n, &floater.drift))
            continue;
        if (!VEC_PUSH(listing->arena, &listing->debug.floaters, floater))
            return diag_no_memory(listing->diag);
        line->floats = true;
        line->label_count = 0;
        line->output.size = 0;
    }
    return true;
}
