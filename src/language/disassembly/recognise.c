/* language/disassembly/recognise.c: whether a text is a listing, and for which target.
 *
 * People save listings under any name, FILE.s too, and paste them with the command that made them.
 * So the first lines decide. objdump names the target; for gdb, perf and excerpts, the names of the
 * registers tell. */
#include "language/disassembly/rows.h"

#include "program/isa/targets.h"

/* What no listing starts with. A comment in such a file may quote one. */
#define OTHER_OPENINGS "/*|---$|--- |name:|bb.|%|#if|#include|#define|"

enum {
    FIRST_LINES = 200,
    LONGEST_INSTRUCTION = 15, /* in bytes */
    VOTING_LINES = 1000,
};

bool listing_has_short_layout(const Source *source) {
    const char *at = source->text;
    for (uint32_t n = 0; *at && n < FIRST_LINES; n++, at = next_line(at)) {
        Str text = str_between(at, line_end(at));
        ListedLine line = listed_line_at(at, true);
        if (line.kind == LINE_PROFILE)
            return !str_find(text, "Disassembly of");
        if (line.kind == LINE_FILE || line.kind == LINE_DUMP)
            return false;
        if (line.kind == LINE_INSTRUCTION && line.is_certain)
            return true;
    }
    return false;
}

static bool is_other_language(const char *at) {
    Str text = trimmed(at, line_end(at));
    return starts_with_any(text, OTHER_OPENINGS) || (*at == '.' && char_is(at[1], CHAR_LOWER));
}

/* Lines such as `18: mov ...` are assembly too. They are a listing if there are no others, and
 * their numbers rise as addresses do and not as a count does. */
typedef struct {
    uint64_t last;
    uint32_t count;
    bool has_stride, is_broken;
} Ladder;

static void climb(Ladder *ladder, const ListedLine *line) {
    uint64_t step = line->address - ladder->last;
    if (line->kind != LINE_INSTRUCTION)
        ladder->is_broken = true;
    else if (ladder->count++) {
        ladder->is_broken |= step == 0 || step > LONGEST_INSTRUCTION;
        ladder->has_stride |= step > 1 || str_find(line->text, " <");
    }
    ladder->last = line->address;
}

bool listing_is_recognised(const Source *source) {
    Ladder ladder = {0};
    const char *at = source->text;
    for (uint32_t n = 0; *at && n < FIRST_LINES; n++, at = next_line(at)) {
        ListedLine line = listed_line_at(at, false);
        bool is_instruction = line.kind == LINE_INSTRUCTION;
        if (is_instruction ? line.has_bytes || !line.is_labelled ||
                                 (str_find(line.text, " <") && str_end(line.text)[-1] == '>')
                           : line.kind != LINE_OTHER && line.kind != LINE_RELOCATION)
            return true;
        const char *text = skip_blanks(at);
        if (is_other_language(text))
            return false;
        if (!char_is(*text, CHAR_LINE_END) && line.kind != LINE_RELOCATION &&
            !starts_with_any(str_between(text, line_end(text)), "$ |...|"))
            climb(&ladder, &line);
    }
    return (ladder.has_stride && !ladder.is_broken) || listing_has_short_layout(source);
}

const Isa *disassembly_isa(Str format) {
    for (size_t i = 0; isa_builtin(i); i++) {
        const Notation *notation = isa_builtin(i)->target->notation;
        if (notation && starts_with_any(format, notation->formats))
            return isa_builtin(i);
    }
    return NULL;
}

static bool has_telltale(const Notation *notation, Str text) {
    for (const char *at = text.text; notation && at < str_end(text) && *at != '<';) {
        Str word = str_between(at, skip_chars(at + (*at == '%'), CHAR_NAME));
        if (word.size && notation->unlikely && starts_with_any(word, notation->unlikely))
            return false;
        if (word.size && starts_with_any(word, notation->telltales))
            return true;
        at += word.size ? word.size : 1;
    }
    return false;
}

/* How many of the first instructions speak for the target. */
static uint32_t count_votes(const Source *source, const Isa *isa, bool is_short_layout) {
    uint32_t votes = 0, lines = 0;
    for (const char *at = source->text; *at && lines < VOTING_LINES; at = next_line(at)) {
        ListedLine line = listed_line_at(at, is_short_layout);
        if (line.kind != LINE_INSTRUCTION)
            continue;
        lines++;
        votes += has_telltale(isa->target->notation, line.text);
    }
    return votes;
}

static Str first_format(const Source *source) {
    const char *at = source->text;
    for (uint32_t n = 0; *at && n < FIRST_LINES; n++, at = next_line(at))
        if (disassembly_format_at(at).size)
            return disassembly_format_at(at);
    return (Str){0};
}

const Isa *listing_isa(const Source *source) {
    if (first_format(source).size)
        return disassembly_isa(first_format(source));
    bool is_short_layout = listing_has_short_layout(source);
    const Isa *best = NULL;
    uint32_t most = 0;
    for (size_t i = 0; isa_builtin(i); i++) {
        uint32_t votes = count_votes(source, isa_builtin(i), is_short_layout);
        best = votes > most ? isa_builtin(i) : best;
        most = max_u32(most, votes);
    }
    return best;
}

bool listing_may_be_for(const Source *source, const Isa *isa) {
    const Isa *best = listing_isa(source);
    bool is_short_layout = listing_has_short_layout(source);
    return best && !first_format(source).size &&
           count_votes(source, isa, is_short_layout) == count_votes(source, best, is_short_layout);
}
