/* language/asm/refusals.c: from llvm-mc's errors to the lines that they are about.
 *
 *     <instantiation>:1:6: error: unrecognized instruction mnemonic      the message
 *     nop; frob x3                                                       the statement
 *          ^
 *     <stdin>:7:1: note: while in macro instantiation                    the line */
#include "language/asm/refusals.h"

#include "language/asm/words.h"

/* Without one of these, we cannot tell which lines are assembled, or in which syntax. */
#define STRUCTURE_DIRECTIVES                                                                       \
    ".macro$|.endm|.exitm$|.purgem$|.rep|.irp|.endr$|.include$|.else$|.endif$|.att_syntax$|"       \
    ".intel_syntax$|.mri$|.abort$|"
#define NAMING_DIRECTIVES ".globl$|.weak$|.local$|.hidden$|.type$|"

enum {
    MOST_WARNINGS = 20,
    MANY_REFUSALS = 100,
};

/* llvm-mc prints the directive all the same. A part of a function has such `.cfi` lines. */
static const char *const harmless[] = {
    ".cfi_startproc and .cfi_endproc", "Unfinished frame", "new .cfi frame",
    "within an active frame",          "changed section",  NULL};

/* The file is wrong for any assembler. */
static const char *const fatal[] = {"directional label", "unterminated",     "unmatched",
                                    "no matching",       "nested more than", NULL};

static bool has_any(Str text, const char *const *parts) {
    for (; *parts; parts++)
        if (str_find(text, *parts))
            return true;
    return false;
}

/* The message, if the line opens with a place and that kind of report. */
static Str message_of(const char *line, const char *kind) {
    Str text = str_between(line, line_end(line));
    const char *found = str_find(text, kind);
    if (!found || found == line || !char_is(found[-1], CHAR_DIGIT))
        return (Str){0};
    return trimmed(found + strlen(kind), str_end(text));
}

static bool opens_report(const char *line) {
    return message_of(line, ": error: ").text || message_of(line, ": warning: ").text;
}

/* The statement above the caret. There is none under a line that is not ASCII. */
static Str statement_in(const Listing *listing, const char *echo) {
    const char *below = next_line(echo), *caret = below + strspn(below, " ~");
    size_t column = *caret == '^' ? (size_t)(caret - below) : 0;
    const char *start = echo;
    asm_take_body_mark(listing, &start);
    Str rest = str_between(start, line_end(echo)), statement = {start, 0};
    for (Statement next; (!statement.size || (size_t)(rest.text - echo) <= column) &&
                         asm_take_statement(listing, &rest, &next);)
        statement = next.text.size ? next.text : statement;
    return statement;
}

static bool opens_with(const char *line, const char *prefix) {
    return accept(&line, prefix);
}

/* `header` is an error's first line. Its place in the file is in the last of its notes or, if it is
 * in an included file, in the lines above it. */
static Refusal read_error(const Listing *listing, const char *header, const char *included_from) {
    Refusal refusal = {message_of(header, ": error: "), statement_in(listing, next_line(header)),
                       opens_with(header, "<stdin>:") ? header : included_from, .line = NOT_FOUND};
    const char *quoted = next_line(header);
    refusal.body_line = asm_take_body_mark(listing, &quoted);
    const char *column = str_find_last(str_between(header, strstr(header, ": error: ")), ':');
    refusal.offset =
        (column ? strtoul(column + 1, NULL, 10) : 0) - 1 - (size_t)(quoted - next_line(header));
    for (const char *at = next_line(header); *at && !opens_report(at); at = next_line(at)) {
        Str note = message_of(at, ": note: ");
        if (str_starts(note, "while in macro"))
            refusal.report = opens_with(at, "<stdin>:") ? at : refusal.report;
        else if (note.size && str_find(refusal.message, "any one of the following would fix"))
            refusal.message = note;
    }
    return refusal;
}

static bool is_redefinition(const Refusal *refusal) {
    return str_find(refusal->message, "already defined");
}

static bool read_errors(Listing *listing, const char *errors) {
    const char *included_from = NULL;
    Refusal last = {0};
    for (const char *at = errors; *at; at = next_line(at)) {
        if (opens_with(at, "Included from <stdin>:"))
            included_from = at;
        if (!message_of(at, ": error: ").text)
            continue;
        Refusal refusal = read_error(listing, at, included_from);
        bool is_second = last.statement.size && last.body_line == refusal.body_line &&
                         str_equal(last.statement, refusal.statement) &&
                         !str_equal(last.message, refusal.message) && !is_redefinition(&last);
        if (is_second || (!listing->reading.as_mca && has_any(refusal.message, harmless)))
            continue;
        if (!LISTING_PUSH(listing, &listing->refusals, last = refusal))
            return false;
    }
    return true;
}

/* How often llvm-mc printed a label again, with nothing but other names since its first time. */
static uint32_t count_labels_in_place(Listing *listing, Str output) {
    NameMap places = {0};
    uint32_t place = 0, count = 0;
    for (const char *at = output.text; at < str_end(output); at = next_line(at)) {
        Str name = asm_printed_name(at), statement = str_between(skip_blanks(at), line_end(at));
        if (!name.size || *str_end(name) != ':')
            place += statement.size && !asm_defined_name(statement).size &&
                     !asm_is_one_of(statement, NAMING_DIRECTIVES) &&
                     !asm_is_one_of(statement, listing->dialect->plain_directives);
        else if (names_get(&places, name) == NOT_FOUND)
            (void)names_put(&listing->scratch, &places, name, place);
        else
            count += names_get(&places, name) == place;
    }
    return count;
}

/* GNU as lets a label be defined again at the address that it has. */
static void forgive_labels_in_place(Listing *listing, Str output) {
    Refusal *refusals = listing->refusals.items;
    uint32_t count = 0, kept = 0;
    for (uint32_t i = 0; i < listing->refusals.count; i++)
        count += is_redefinition(&refusals[i]);
    if (!count || count != count_labels_in_place(listing, output))
        return;
    for (uint32_t i = 0; i < listing->refusals.count; i++)
        if (!is_redefinition(&refusals[i]))
            refusals[kept++] = refusals[i];
    listing->refusals.count = kept;
}

/* Errors come in the order of the lines, but for those that llvm-mc finds at the end. */
static void find_lines(const Listing *listing) {
    Line *lines = listing->lines.items;
    for (uint32_t i = 0, next = 0, found = NOT_FOUND; i < listing->refusals.count; i++) {
        Refusal *refusal = &listing->refusals.items[i];
        uint64_t number = 0;
        const char *at = refusal->report ? strstr(refusal->report, "<stdin>:") : "";
        if (!accept(&at, "<stdin>:") || !accept_number(&at, &number))
            continue;
        for (; next < listing->lines.count && lines[next].number <= number; next++)
            found = lines[next].number ? next : found;
        refusal->line = found;
        if (found != NOT_FOUND && !lines[found].first_refusal)
            lines[found].first_refusal = 1 + i;
    }
}

/* The labels and symbols that llvm-mc printed. */
static bool find_names(Listing *listing, Str output, NameMap *names) {
    for (const char *at = output.text; at < str_end(output); at = next_line(at)) {
        accept(&at, ".set ");
        Str name = asm_symbol_at(at);
        if (name.size && names_get(names, name) == NOT_FOUND &&
            !names_put(&listing->scratch, names, name, 0))
            return diag_no_memory(listing->diag);
    }
    return true;
}

/* Also notes what the refused statement may define. */
static bool note_name(Listing *listing, Refusal *refusal, NameMap *names) {
    Str rest = refusal->statement, name = asm_defined_name(rest);
    if (!name.size && str_starts(refusal->message, "unknown directive")) {
        asm_take_word(&rest);
        name = asm_take_word(&rest);
        if (name.size && !char_is(*name.text, CHAR_DIGIT) && names_get(names, name) == NOT_FOUND)
            refusal->new_name = name;
    }
    return !name.size || names_get(names, name) != NOT_FOUND ||
           names_put(&listing->scratch, names, name, 0) || diag_no_memory(listing->diag);
}

/* An assembler that lays out the code can decide a condition on the distance between labels. None
 * can decide one on a name that is never defined. */
static bool could_be_decided(const Refusal *refusal, const NameMap *names) {
    Str rest = refusal->statement;
    if (!asm_word_is(asm_take_word(&rest), ".if$|.ifeq$|.ifne$|.ifg|.ifl|.elseif$|"))
        return true;
    for (Str word; (word = asm_take_word(&rest)).size;)
        if (!char_is(*word.text, CHAR_DIGIT) && !str_is(word, ".") &&
            names_get(names, word) == NOT_FOUND)
            return false;
    return true;
}

/* llvm-mc goes through every arm of a condition that it cannot decide, so after one these may be
 * errors of an arm that is not taken. */
static bool may_be_skipped(const Refusal *refusal) {
    return asm_word_is(refusal_name(refusal), ".error$|.err$|") || is_redefinition(refusal);
}

static bool check_each(Listing *listing, Str output) {
    NameMap names = {0};
    if (!find_names(listing, output, &names))
        return false;
    bool is_undecided = false;
    for (uint32_t i = 0; i < listing->refusals.count; i++) {
        Refusal *refusal = &listing->refusals.items[i];
        if (is_undecided && may_be_skipped(refusal))
            continue;
        if (refusal->line == NOT_FOUND || may_be_skipped(refusal) ||
            has_any(refusal->message, fatal) ||
            asm_word_is(refusal_name(refusal), STRUCTURE_DIRECTIVES) ||
            !could_be_decided(refusal, &names))
            return asm_fail_at(listing, refusal, "");
        is_undecided |= asm_word_is(refusal_name(refusal), CONDITION_OPENERS);
        if (!note_name(listing, refusal, &names))
            return false;
    }
    return true;
}

/* Once for each line, however often it runs. */
static bool warn(Listing *listing) {
    uint32_t count = 0;
    bool *is_told = ARENA_NEW(&listing->scratch, bool, listing->lines.count);
    if (!is_told)
        return diag_no_memory(listing->diag);
    for (uint32_t i = 0; i < listing->refusals.count; i++) {
        const Refusal *refusal = &listing->refusals.items[i];
        uint32_t line = refusal->body_line != NOT_FOUND ? refusal->body_line : refusal->line;
        if (may_be_skipped(refusal) || is_told[line])
            continue;
        is_told[line] = true;
        if (++count <= MOST_WARNINGS)
            diag_warn(listing->diag, listing->source, asm_blame(listing, refusal),
                      "llvm-mc %s in place: %.*s%s",
                      asm_word_is(refusal_name(refusal), CONDITION_OPENERS)
                          ? "cannot decide this condition, so its arms stay"
                          : "refuses this line, so it stays",
                      STR_ARG(refusal->message), asm_name_call(listing, refusal));
    }
    if (count > MOST_WARNINGS)
        diag_warn(listing->diag, listing->source, NULL, "llvm-mc refuses %u more lines",
                  count - MOST_WARNINGS);
    return listing->diag->fault != FAULT_MEMORY;
}

bool asm_fail_at(Listing *listing, const Refusal *refusal, const char *cause) {
    const char *call = asm_name_call(listing, refusal);
    if (!cause || listing->scratch.failed)
        return diag_no_memory(listing->diag);
    const char *guesses = *cause ? str_find(refusal->message, ", did you mean") : NULL;
    Str message = guesses ? str_between(refusal->message.text, guesses) : refusal->message;
    return diag_error(listing->diag, listing->source, asm_blame(listing, refusal), "%.*s%s%s%s",
                      STR_ARG(message), call, *cause ? "; " : "", cause);
}

static bool has_end_directive(const Listing *listing) {
    for (uint32_t n = 0; n < listing->lines.count; n++)
        if (asm_is_directive(&listing->lines.items[n], ".end$|"))
            return true;
    return false;
}

static void forget_refusals(Listing *listing) {
    for (uint32_t n = 0; n < listing->lines.count; n++)
        listing->lines.items[n].first_refusal = 0;
    listing->refusals.count = 0;
}

bool asm_check_start(Listing *listing, const ToolResult *result) {
    if (!read_errors(listing, result->errors.text))
        return false;
    find_lines(listing);
    bool is_native =
        listing->refusals.count < MANY_REFUSALS || asm_check_is_native(listing, result);
    forget_refusals(listing);
    return is_native;
}

bool asm_respell_refused(Listing *listing, const ToolResult *result) {
    bool has_respelt = false;
    if (listing->reading.as_mca || !read_errors(listing, result->errors.text))
        return false;
    find_lines(listing);
    Line *lines = listing->lines.items;
    for (uint32_t i = 0; i < listing->refusals.count; i++) {
        const Refusal *refusal = &listing->refusals.items[i];
        if (refusal->body_line != NOT_FOUND)
            has_respelt |= asm_respell_instance(listing, &lines[refusal->body_line],
                                                refusal->statement, refusal->message);
        else if (refusal->line != NOT_FOUND &&
                 str_equal(lines[refusal->line].statement, refusal->statement))
            has_respelt |= asm_respell_again(listing, &lines[refusal->line], refusal->message);
    }
    forget_refusals(listing);
    return has_respelt;
}

bool asm_take_refusals(Listing *listing, const ToolResult *result) {
    Str errors = result->errors;
    if (!read_errors(listing, errors.text))
        return false;
    if (!listing->reading.as_mca)
        forgive_labels_in_place(listing, result->output);
    bool is_whole = asm_ran_to_end(listing, result->output) || has_end_directive(listing);
    uint32_t count = listing->refusals.count;
    if (!count)
        return (is_whole && str_find(errors, ": error: ")) ||
               diag_error(listing->diag, listing->source, NULL, "llvm-mc failed: %.*s",
                          STR_ARG(trimmed(errors.text, line_end(errors.text))));
    find_lines(listing);
    if (!asm_check_is_native(listing, result))
        return false;
    if (listing->reading.as_mca)
        return asm_fail_at(listing, listing->refusals.items,
                           str_find(errors, "not a recognized processor")
                               ? "this llvm-mc is too old to know the CPU"
                               : "");
    if (!check_each(listing, result->output))
        return false;
    return is_whole ? warn(listing) : asm_fail_at(listing, &listing->refusals.items[count - 1], "");
}
