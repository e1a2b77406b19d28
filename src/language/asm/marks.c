/* language/asm/marks.c: the comments that mean something.
 *
 *     # LLVM-MCA-BEGIN name      llvm-mca's: a region starts here
 *     # LLVM-MCA-LATENCY 40      and the instructions from here on take 40 cycles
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
    KEYWORD("MEMBARRIER", MARK_BARRIER),
    KEYWORD("COMPILER BARRIER", MARK_BARRIER),
    {{0}, 0},
};

static const Keyword mca_marks[] = {
    KEYWORD(MCA_PREFIX "BEGIN", MARK_BEGIN),     KEYWORD(MCA_PREFIX "END", MARK_END),
    KEYWORD(MCA_PREFIX "LATENCY", MARK_LATENCY), KEYWORD(MCA_PREFIX "RISCV-LMUL", MARK_LMUL),
    KEYWORD(MCA_PREFIX "RISCV-SEW", MARK_SEW),   {{0}, 0},
};

/* `llvm-mca-begin` and `LLVM_MCA_BEGIN` are slips, but `llvm-mca-22 says` is a remark. */
static bool resembles(Str text, Str mark) {
    for (size_t i = 0; i < mark.size; i++)
        if (i == text.size || (to_lower(text.text[i]) != to_lower(mark.text[i]) &&
                               !(mark.text[i] == '-' && text.text[i] == '_')))
            return false;
    return true;
}

static bool refuse_misspelt(const Listing *listing, Str text) {
    Suggestion suggestion = {.typed = word_at(text.text)};
    const char *meant = NULL;
    for (const Keyword *mark = mca_marks; mark->word.size; mark++) {
        suggestion_offer(&suggestion, mark->word.text);
        meant = resembles(text, mark->word) ? mark->word.text : meant;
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
    if ((line->mark == MARK_LMUL || line->mark == MARK_SEW) && listing->dialect != &riscv_dialect)
        return diag_error(listing->diag, listing->source, line->comment.text,
                          "this marker is for RISC-V; name the target with -mtriple");
    return true;
}

static bool read_mark(const Listing *listing, Line *line) {
    const char *start = line->comment.text, *end = str_end(line->comment);
    while (start < end && (*start == '#' || char_is(*start, CHAR_BLANK))) /* Apple's have two */
        start++;
    Str text = trimmed(start, end);
    const Keyword *mark = text.size ? find_keyword(compiler_marks, text) : NULL;
    if (mark) {
        line->mark = (Mark)mark->meaning;
        return true;
    }
    if (!text.size || to_lower(*start) != 'l')
        return true;
    for (mark = mca_marks; mark->word.size; mark++) {
        const char *rest = start + mark->word.size;
        if (!str_starts(text, mark->word.text) ||
            (rest < end && to_lower(*rest) >= 'a' && to_lower(*rest) <= 'z'))
            continue;
        line->mark = (Mark)mark->meaning;
        rest = skip_blanks(rest);
        line->mark_value = trimmed(rest < end ? rest : end, end);
        return check_value(listing, line);
    }
    return refuse_misspelt(listing, text);
}

bool asm_read_marks(Listing *listing) {
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        Line *line = &listing->lines.items[n];
        if (line->comment.size && !line->is_in_body && !read_mark(listing, line))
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
