/* language/asm/foreign.c: the real cause, when a file is not the assembly that we took it for.
 *
 * Another assembler's language shows in its directives. For another target or syntax there is no
 * need to guess: llvm-mc gets some of the refused statements again, for each that it could be. */
#include "language/asm/refusals.h"

#include "language/asm/words.h"

enum {
    SAMPLE_SIZE = 40,
    /* With fewer refusals than one to so many instructions, the target and the syntax are right. */
    RARE = 8,
};

static const Dialect *dialect_of(size_t index) {
    static const Dialect none = {0};
    const Dialect *dialect = isa_builtin(index)->target->dialect;
    return dialect ? dialect : &none;
}

static size_t count_of(Str text, const char *wanted) {
    size_t count = 0;
    for (const char *at; (at = str_find(text, wanted)); count++)
        text = str_between(at + 1, str_end(text));
    return count;
}

/* It starts with `#include`, so this must come before the preprocessor. */
bool asm_refuse_go(const Listing *listing) {
    const char *text = listing->source->text;
    for (const char *at = strstr(text, "(SB)") ? text : ""; *at; at = next_line(at)) {
        Str line = str_between(at, line_end(at));
        if (starts_with_any(line, "TEXT |TEXT\t|") && str_find(line, "(SB)"))
            return diag_error(listing->diag, listing->source, at,
                              "this is Go's assembly language, and only that of GNU as is read");
    }
    return true;
}

static bool check_characters(const Listing *listing, const Refusal *refusal) {
    const char *name = NULL;
    if (refusal->line == NOT_FOUND || !asm_find_lookalike(refusal->statement, &name))
        return true;
    const char *at = asm_find_lookalike(listing->lines.items[refusal->line].text, &name);
    return diag_error(listing->diag, listing->source,
                      at ? at : asm_locate(listing, refusal->report),
                      "this line has %s, which no assembler takes; type it again in ASCII", name);
}

/* A statement's first word, unless the second is that of MASM's `f PROC`. */
static Str keyword_of(Str statement) {
    const char *start = statement.text;
    Str first = str_between(start, str_end(asm_symbol_at(start + (*start == '%'))));
    Str second = asm_symbol_at(skip_blanks(str_end(first)));
    return asm_word_is(second, "proc$|endp$|") ? second : first;
}

static const Refusal *find_keyword_among(const Listing *listing, const char *words) {
    for (uint32_t i = 0; i < listing->refusals.count; i++)
        if (asm_word_is(keyword_of(listing->refusals.items[i].statement), words))
            return &listing->refusals.items[i];
    return NULL;
}

/* Each row sees the whole file before the next does, since assemblers share words: IAR's has
 * NASM's `extern` too. */
static bool check_strangers(Listing *listing, const Dialect *dialect) {
    for (const Stranger *row = dialect->strangers; row && row->cause; row++) {
        const Refusal *refusal = find_keyword_among(listing, row->words);
        if (refusal)
            return asm_fail_at(listing, refusal, row->cause);
    }
    return true;
}

static bool has_telltale(const AppleSyntax *apple, const char *text) {
    for (const char *const *word = apple->telltales; word && *word; word++)
        if (strstr(text, *word))
            return true;
    return false;
}

/* For a statement of Apple's in a file that was not read so, the likeliest syntax: one whose
 * telltale the file has, else this target's, else the first. NULL for any other statement. */
static const AppleSyntax *guess_apple_syntax(const Listing *listing, Str statement) {
    if (asm_is_apple(listing->target.triple) ||
        !(str_find(statement, "__TEXT,") || str_find(statement, "@PAGE") ||
          starts_with_any(statement, ".subsections_via_symbols|.build_version|")))
        return NULL;
    const AppleSyntax *guess = listing->dialect->apple;
    for (size_t i = 0; isa_builtin(i); i++) {
        const AppleSyntax *apple = dialect_of(i)->apple;
        if (apple && (!guess || has_telltale(apple, listing->source->text)))
            guess = apple;
    }
    return guess;
}

/* The two widths of an architecture may share a dialect, and much code is right for both. */
static const char *name_target(Listing *listing, size_t index) {
    Arena *scratch = &listing->scratch;
    const Isa *isa = isa_builtin(index);
    const Dialect *dialect = dialect_of(index);
    const char *title = dialect->title ? dialect->title : "";
    if (dialect == listing->dialect)
        return arena_printf(scratch, "this is %u-bit %s assembly, so pass -mtriple=%s",
                            isa->target->pointer_bits, title, isa->name);
    const Isa *next = isa_builtin(index + 1);
    bool is_shared = next && next->target->dialect == dialect;
    return arena_printf(scratch, "this is %s assembly, so pass -mtriple=%s%s%s", title, isa->name,
                        is_shared ? " or " : "", is_shared ? next->name : "");
}

/* Outside strings, only a comment has an `@` that stands alone, on a target that starts them so. */
static bool check_comment(Listing *listing, const Refusal *refusal) {
    const char *quote = str_find(refusal->statement, "\"");
    Str text = quote ? str_between(refusal->statement.text, quote) : refusal->statement;
    if (!str_starts(text, "@") && !str_find(text, " @ ") && !str_find(text, "\t@ "))
        return true;
    for (size_t i = 0; isa_builtin(i); i++)
        if (dialect_of(i) != listing->dialect &&
            str_is(str_of(dialect_of(i)->punctuation.comment), "@"))
            return asm_fail_at(
                listing, refusal,
                arena_printf(&listing->scratch,
                             "`@` starts a comment only on %s, for which pass -mtriple=%s",
                             dialect_of(i)->title, isa_builtin(i)->name));
    return true;
}

static bool check_words(Listing *listing, const Refusal *refusal) {
    for (size_t i = 0; isa_builtin(i); i++)
        if (dialect_of(i) != listing->dialect && dialect_of(i)->own_directives &&
            asm_word_is(keyword_of(refusal->statement), dialect_of(i)->own_directives))
            return asm_fail_at(listing, refusal, name_target(listing, i));
    const AppleSyntax *apple = guess_apple_syntax(listing, refusal->statement);
    if (apple)
        return asm_fail_at(listing, refusal,
                           arena_printf(&listing->scratch, "for Apple's assembly, pass -mtriple=%s",
                                        apple->triple));
    if (asm_word_is(refusal_name(refusal), ".def$|.seh_proc$|") &&
        str_starts(refusal->message, "unknown directive"))
        return asm_fail_at(listing, refusal, "for Windows' assembly, end -mtriple with -windows");
    return check_comment(listing, refusal) && check_characters(listing, refusal);
}

/* Some of the refused instructions, and the reading that takes most of them so far. */
typedef struct {
    Listing *listing;
    const Refusal *first;
    const char *sample;
    size_t size, most_taken;
    const char *cause;
} Trial;

static bool try_reading(Trial *trial, const char *triple, const char *features, const char *option,
                        const char *cause) {
    Arena *scratch = &trial->listing->scratch;
    const char *arguments[] = {arena_printf(scratch, "-triple=%s", triple),
                               arena_printf(scratch, "-mattr=%s", features), "-show-inst", option,
                               NULL};
    ToolResult result = {0};
    if (scratch->failed)
        return diag_no_memory(trial->listing->diag);
    if (!tool_run(scratch, "llvm-mc", arguments, str_of(trial->sample), &result,
                  trial->listing->diag))
        return false;
    size_t taken = count_of(result.output, "<MCInst #");
    if (taken > trial->most_taken) {
        trial->most_taken = taken;
        trial->cause = cause;
    }
    return true;
}

static bool try_target(Trial *trial, size_t index, bool are_rare) {
    const Isa *isa = isa_builtin(index);
    const Dialect *dialect = dialect_of(index);
    bool is_own = isa == trial->listing->isa;
    bool is_other_width = !is_own && dialect == trial->listing->dialect;
    const char *cause = name_target(trial->listing, index);
    const Syntaxes *syntaxes = dialect->syntaxes;
    uint32_t count = syntaxes ? COUNT_OF(syntaxes->options) : 1;
    /* It is no sign of the other width if only the CPU or the file rules them out for this one. */
    if (is_other_width &&
        !try_reading(trial, trial->listing->isa->name, dialect->features, NULL, NULL))
        return false;
    for (uint32_t i = 0; i < count && dialect->title && (is_other_width || !are_rare); i++)
        if ((!is_own || syntaxes) && !try_reading(trial, isa->name, dialect->features,
                                                  syntaxes ? syntaxes->options[i] : NULL,
                                                  is_own ? syntaxes->advice[i] : cause))
            return false;
    for (const Stranger *row = dialect->strangers; row && row->cause; row++)
        for (uint32_t i = 0; i < count && row->triple && (is_own || !are_rare); i++)
            if (!try_reading(trial, row->triple, "", syntaxes ? syntaxes->options[i] : NULL,
                             row->cause))
                return false;
    return true;
}

/* Of a file that no target takes. To most other assemblers, `;` starts a comment. */
static const char *guess_cause(Listing *listing) {
    for (const char *at = listing->file->text; *at; at = next_line(at))
        if (*skip_blanks(at) == ';' && *listing->punctuation.comment != ';')
            return arena_printf(&listing->scratch, "to GNU as, a comment starts with `%s`, not `;`",
                                listing->punctuation.comment);
    return arena_printf(&listing->scratch, "most of this file is not %s assembly%s",
                        listing->dialect->title,
                        listing->target.triple.size ? "" : "; see -mtriple");
}

static bool check_target(Listing *listing, size_t accepted) {
    Trial trial = {listing, .sample = ""};
    size_t refused = 0;
    for (uint32_t i = 0; i < listing->refusals.count && trial.sample; i++) {
        const Refusal *refusal = &listing->refusals.items[i];
        if (!refusal->statement.size || *refusal->statement.text == '.' ||
            str_find(refusal->message, "defined") || asm_defined_name(refusal->statement).size ||
            refused++ >= SAMPLE_SIZE)
            continue;
        trial.first = trial.first ? trial.first : refusal;
        trial.sample =
            arena_printf(&listing->scratch, "%s%.*s\n", trial.sample, STR_ARG(refusal->statement));
        trial.size++;
    }
    if (!trial.sample)
        return diag_no_memory(listing->diag);
    trial.most_taken = trial.size / 2;
    for (size_t i = 0; refused && isa_builtin(i); i++)
        if (!try_target(&trial, i, refused * RARE < accepted))
            return false;
    if (trial.cause)
        return asm_fail_at(listing, trial.first, trial.cause);
    if (refused <= accepted)
        return true;
    return asm_fail_at(listing, trial.first, refused > 1 ? guess_cause(listing) : "");
}

bool asm_check_is_native(Listing *listing, const ToolResult *result) {
    for (size_t i = 0; isa_builtin(i); i++)
        if (!check_strangers(listing, dialect_of(i)))
            return false;
    for (uint32_t i = 0; i < listing->refusals.count; i++)
        if (!check_words(listing, &listing->refusals.items[i]))
            return false;
    return check_target(listing, count_of(result->output, "<MCInst #"));
}
