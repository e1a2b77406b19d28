/* language/asm/marks.c: the comments that mean something.
 *
 *     # LLVM-MCA-BEGIN name      llvm-mca's: a region starts here
 *     # LLVM-MCA-LATENCY 40      and the instructions from here on take 40 cycles
 *     # OSACA-BEGIN              OSACA's, for a region too
 *     #APP                       a compiler's: inline assembly follows
 *     #MEMBARRIER                and no access may pass this place
 * No instruction moves past any of them. */
#include "language/asm/listing.h"

#include "base/limits.h"

#define MCA_PREFIX "LLVM-MCA-"

static const Keyword compiler_marks[] = {
    KEYWORD("APP", MARK_APP),
    KEYWORD("NO_APP", MARK_NO_APP),
    KEYWORD("InlineAsm Start", MARK_APP),
    KEYWORD("InlineAsm End", MARK_NO_APP),
    KEYWORD("Start of file scope inline assembly", MARK_APP),
    KEYWORD("End of file scope inline assembly", MARK_NO_APP),
    KEYWORD("MEMBARRIER", MARK_BARRIER),
    KEYWORD("COMPILER BARRIER", MARK_BARRIER),
    {{0}, 0},
};

static const Keyword mca_marks[] = {
    KEYWORD(MCA_PREFIX "BEGIN", MARK_BEGIN),
    KEYWORD(MCA_PREFIX "END", MARK_END),
    KEYWORD(MCA_PREFIX "LATENCY", MARK_LATENCY),
    {{0}, 0},
};

static const Keyword osaca_marks[] = {
    KEYWORD("OSACA-BEGIN", MARK_BEGIN),
    KEYWORD("OSACA-END", MARK_END),
    {{0}, 0},
};

/* llvm-mca's markers for the target with this index; NULL if it has none. */
static const Keyword *marks_of_target(size_t index) {
    const Dialect *dialect = isa_builtin(index)->target->dialect;
    return dialect ? dialect->marks : NULL;
}

/* The marker that opens `text`, or NULL. */
static const Keyword *find_mark(const Keyword *marks, Str text) {
    for (const Keyword *mark = marks; mark && mark->word.size; mark++) {
        if (!str_starts(text, mark->word.text))
            continue;
        if (text.size == mark->word.size ||
            !char_is(to_lower(text.text[mark->word.size]), CHAR_LOWER))
            return mark;
    }
    return NULL;
}

/* `llvm-mca-begin` and `LLVM_MCA_BEGIN` are slips, but `llvm-mca-22 says` is a remark. */
static bool resembles(Str text, Str mark) {
    for (size_t i = 0; i < mark.size; i++)
        if (i == text.size || (to_lower(text.text[i]) != to_lower(mark.text[i]) &&
                               !(mark.text[i] == '-' && text.text[i] == '_')))
            return false;
    return true;
}

static void offer_marks(const Keyword *marks, Str text, Suggestion *suggestion,
                        const char **meant) {
    for (const Keyword *mark = marks; mark && mark->word.size; mark++) {
        suggestion_offer(suggestion, mark->word.text);
        if (resembles(text, mark->word))
            *meant = mark->word.text;
    }
}

/* For a comment that is no marker here: it may be another target's, or a slip. */
static bool check_remark(const Listing *listing, const Line *line, Str text) {
    Suggestion suggestion = {.typed = word_at(text.text)};
    const char *meant = NULL;
    offer_marks(mca_marks, text, &suggestion, &meant);
    for (size_t i = 0; isa_builtin(i); i++) {
        if (find_mark(marks_of_target(i), text))
            return diag_error(listing->diag, listing->source, line->comment.text,
                              "this marker is for %s; name the target with -mtriple",
                              isa_builtin(i)->target->dialect->title);
        offer_marks(marks_of_target(i), text, &suggestion, &meant);
    }
    if (!meant && !str_starts(text, MCA_PREFIX))
        return true;
    return diag_error(listing->diag, listing->source, text.text, "unknown marker '%.*s'%s",
                      STR_ARG(suggestion.typed),
                      diag_hint(listing->diag, meant ? meant : suggestion.nearest));
}

static bool check_value(const Listing *listing, const Line *line) {
    const char *at = line->mark_value.text;
    uint64_t cycles = 0;
    if (line->mark == MARK_LATENCY && line->mark_value.size &&
        (!accept_number(&at, &cycles) || at != str_end(line->mark_value) || cycles > MAX_LATENCY))
        return diag_error(listing->diag, listing->source, line->mark_value.text,
                          "expected a latency from 0 to %d, or nothing for the model's own",
                          MAX_LATENCY);
    return true;
}

/* A compiler that copies code copies its markers too, so that is no error. */
bool asm_pair_marker(const Listing *listing, MarkerPairs *pairs, bool begins, const char *at) {
    bool counts = pairs->is_open != begins;
    if (!counts && !pairs->has_warned)
        diag_warn(listing->diag, listing->source, at, "this %s marker is ignored, as %s",
                  pairs->tool, begins ? "a region is open already" : "no region is open");
    pairs->has_warned |= !counts;
    pairs->is_open = begins;
    return counts;
}

/* On Arm, gcc puts `@ 12 "f.c" 1` before inline assembly and `@ 0 "" 2` after it, with no APP. */
static Mark mark_of_place(const Listing *listing, const Line *line, Str text) {
    const char *at = skip_chars(text.text, CHAR_DIGIT);
    if (!listing->dialect->marks_inline_assembly_by_place || line->statement.size ||
        *line->comment_start == '#' || at == text.text || !accept(&at, " \""))
        return MARK_NONE;
    Str end = {str_end(text) - 3, 3};
    return str_is(end, "\" 1") ? MARK_APP : str_is(text, "0 \"\" 2") ? MARK_NO_APP : MARK_NONE;
}

static bool read_mark(const Listing *listing, MarkerPairs *osaca, Line *line) {
    const char *start = line->comment.text, *end = str_end(line->comment);
    while (start < end && (*start == '#' || char_is(*start, CHAR_BLANK))) /* Apple's have two */
        start++;
    Str text = trimmed(start, end);
    const Keyword *mark = text.size ? find_keyword(compiler_marks, text) : NULL;
    line->mark = mark ? mark->meaning : mark_of_place(listing, line, text);
    if (line->mark)
        return true;
    mark = listing->reading.as_mca ? NULL : find_mark(osaca_marks, text);
    if (mark) {
        bool counts = asm_pair_marker(listing, osaca, mark->meaning == MARK_BEGIN, start);
        line->mark = counts ? mark->meaning : MARK_NONE;
        line->mark_value = (Str){start, strlen(osaca->tool)};
        return listing->diag->fault != FAULT_MEMORY;
    }
    if (!text.size || to_lower(*start) != 'l')
        return true;
    mark = find_mark(mca_marks, text);
    mark = mark ? mark : find_mark(listing->dialect->marks, text);
    if (!mark)
        return check_remark(listing, line, text);
    line->mark = mark->meaning;
    const char *rest = skip_blanks(start + mark->word.size);
    line->mark_value = trimmed(rest < end ? rest : end, end);
    return check_value(listing, line);
}

bool asm_read_marks(Listing *listing) {
    MarkerPairs osaca = {.tool = "OSACA"};
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        Line *line = &listing->lines.items[n];
        if (line->comment.size && !line->is_dormant && !read_mark(listing, &osaca, line))
            return false;
    }
    return true;
}

void asm_state_latencies(Listing *listing) {
    Str cycles = {0};
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        const Line *line = &listing->lines.items[n];
        for (uint32_t i = line->first; cycles.size && i < line->end; i++) {
            Instr *instr = &listing->items.items[i].instr;
            instr->flags |= HAS_STATED_LATENCY;
            instr->stated_latency = (uint16_t)strtoul(cycles.text, NULL, 10);
        }
        if (line->mark == MARK_LATENCY)
            cycles = line->mark_value;
    }
}
