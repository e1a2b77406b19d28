/* language/asm/passages.c: finding the comments and the source line of each instruction. */
#include "language/asm/listing.h"

enum {
    TAB_WIDTH = 8
};

/* After these, the last .loc in the text may not be the last that the assembler saw here. */
#define DETOURS ".else|.endif$|.include$|.subsection$|"
#define SECTION_CHANGES SECTION_DIRECTIVES ".pushsection$|.popsection$|.previous$|"

Str loc_option(Str loc, const char *name) {
    const char *found = str_find(loc, name);
    return found ? word_at(skip_blanks(found + strlen(name))) : (Str){0};
}

static bool is_loc(const Line *line) {
    return asm_is_directive(line, LOC_DIRECTIVES) && !line->is_compound && !line->is_dormant;
}

static bool is_only_comment(const Line *line) {
    return line->comment_start && !line->statement.size && !line->calls && !line->floats &&
           !asm_is_fence(line);
}

/* clang heads a block that needs no label with `%bb.3:`, and the preprocessor writes `# 12 "f.S"`.
 * Both are about a place, not an instruction. */
static bool is_about_place(const Line *line) {
    const char *at = line->comment.text;
    at += strspn(at, "# \t");
    const char *after_number = skip_chars(at, CHAR_DIGIT);
    return accept(&at, "%bb.") || (after_number > at && accept(&after_number, " \""));
}

static uint32_t comment_column(const Line *line) {
    uint32_t column = 0;
    for (const char *at = line->text.text; at < line->comment_start; at++)
        column = *at == '\t' ? (column / TAB_WIDTH + 1) * TAB_WIDTH : column + 1;
    return column;
}

/* Returns the first line from `next` on that does not continue the comment at the end of `line`. */
static uint32_t skip_continuation(const Listing *listing, const Line *line, uint32_t next) {
    if (!line->comment_start || line->comment_start < str_end(line->statement))
        return next;
    while (next < listing->lines.count && is_only_comment(&listing->lines.items[next]) &&
           listing->lines.items[next].fold == line->fold &&
           comment_column(&listing->lines.items[next]) == comment_column(line))
        next++;
    return next;
}

typedef struct {
    SourceLine current;
    Passage next;      /* the lead so far */
    Passage *last;     /* of the last instruction, until a .loc follows it */
    uint32_t fold;     /* the innermost that has begun and not ended */
    bool lacks_source; /* an instruction since the last fence has no known .loc */
    Str section;       /* the directive that chose it, as llvm-mc prints that; empty if not known */
    Str last_loc, last_loc_section;
} Finder;

static void start_lead(Finder *finder, const char *at) {
    finder->next = (Passage){.lead = {at, 0}, .before = finder->current};
}

/* An instruction cannot be given back "no line", so such a one may not pass a .loc. */
static void read_loc(Finder *finder, Line *line) {
    line->is_wall = line->fold || finder->lacks_source;
    Str is_statement = loc_option(line->statement, "is_stmt");
    finder->current.loc = finder->last_loc = line->statement;
    finder->last_loc_section = finder->section;
    if (is_statement.size)
        finder->current.is_statement = !str_is(is_statement, "0");
    if (!finder->next.first_loc.size)
        finder->next.first_loc = line->statement;
    if (finder->last)
        finder->last->lends_loc = false;
    finder->last = NULL;
}

/* Each section has its own rows in the line table. So after a jump table, which is in another, the
 * last .loc holds again. */
static void follow_detour(const Listing *listing, Finder *finder, const Line *line) {
    if (line->is_compound || line->is_dormant || asm_is_directive(line, DETOURS) ||
        (line->statement.size && asm_is_macro(listing, line->statement))) {
        finder->current.loc = finder->last_loc = finder->section = (Str){0};
    } else if (asm_is_directive(line, SECTION_CHANGES)) {
        finder->section = line->output;
        bool is_back = line->output.size && str_equal(line->output, finder->last_loc_section);
        finder->current.loc = is_back ? finder->last_loc : (Str){0};
    }
}

static void end_body(Passage *passage, const Line *last) {
    const char *end = str_end(last->text);
    passage->body = str_between(passage->body.text, end - (last->text.size && end[-1] == '\r'));
}

static void begin_passage(Finder *finder, const Line *line, Passage *passage) {
    if (line->label_count)
        start_lead(finder, line->text.text);
    *passage = finder->next;
    passage->lead = str_between(passage->lead.text, line->text.text);
    passage->body.text = skip_blanks(str_end(line->labels));
    passage->own = finder->current;
    passage->lends_loc = true;
    passage->fold = line->fold;
    end_body(passage, line);
}

/* If the call is written out, its comments lead its first instruction. */
static void begin_fold(const Listing *listing, Finder *finder, uint32_t n) {
    const Line *line = &listing->lines.items[n];
    Fold *fold = &listing->folds.items[line->calls];
    begin_passage(finder, line, &fold->passage);
    if (asm_is_fence(line))
        start_lead(finder, fold->expansion.text);
    fold->line = n;
    finder->fold = line->calls;
}

/* Ends those that line `n` is not in, and returns the first line after their comments. */
static uint32_t end_folds(const Listing *listing, Finder *finder, uint32_t n) {
    const Line *lines = listing->lines.items;
    while (finder->fold) {
        Fold *fold = &listing->folds.items[finder->fold];
        if (n < listing->lines.count && lines[n].text.text < str_end(fold->expansion))
            break;
        uint32_t next = skip_continuation(listing, &lines[fold->line], n);
        if (next > n)
            end_body(&fold->passage, &lines[next - 1]);
        start_lead(finder,
                   next > n ? next_line(str_end(lines[next - 1].text)) : str_end(fold->expansion));
        finder->fold = fold->parent;
        n = next;
    }
    return n;
}

void asm_find_passages(Listing *listing) {
    Finder finder = {.current.is_statement = true};
    start_lead(&finder, listing->source->text);
    for (uint32_t n = 0, next = 0; n < listing->lines.count;
         n = end_folds(listing, &finder, next)) {
        Line *line = &listing->lines.items[n];
        bool is_remark = line->floats || (is_only_comment(line) && !is_about_place(line));
        next = is_remark || line->calls ? n + 1 : skip_continuation(listing, line, n + 1);
        if (line->calls) {
            begin_fold(listing, &finder, n);
            continue;
        }
        if (is_loc(line))
            read_loc(&finder, line);
        if (is_remark || (is_loc(line) && !asm_is_fence(line)))
            continue; /* it joins the lead */
        Item *item = line->end > line->first ? &listing->items.items[line->first] : NULL;
        const Line *last = &listing->lines.items[next - 1];
        if (item && !(item->instr.flags & IS_BOUNDARY)) {
            begin_passage(&finder, line, &item->passage);
            end_body(&item->passage, last);
            finder.last = &item->passage;
            finder.lacks_source = !finder.current.loc.text;
        } else if (asm_is_fence(line)) {
            finder.lacks_source = false;
        }
        if (item && ((item->instr.flags & IS_TERMINATOR) || item->instr.pin == PIN_SIDE_EFFECTS) &&
            asm_is_for_renaming(listing)) {
            begin_passage(&finder, line, &item->passage); /* a loop may write these anew too */
            end_body(&item->passage, last);
        }
        follow_detour(listing, &finder, line);
        if (item)
            finder.last = item->instr.flags & IS_BOUNDARY ? NULL : finder.last;
        start_lead(&finder, next_line(str_end(last->text)));
    }
}
