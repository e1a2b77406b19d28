#include "language/asm/folds.h"

#include "language/asm/listing.h"

uint32_t fold_that_ties(const Fold *folds, uint32_t fold, bool expands_macros) {
    uint32_t outermost = 0;
    for (; fold; fold = folds[fold].parent)
        if (!expands_macros || !folds[fold].may_open)
            outermost = fold;
    return outermost;
}

/* Ties */

/* Ties the instructions of lines `first` up to `end` to each other, and to any label or directive
 * among them. `has_begun` ties the first to its place. */
static void tie_lines(const Listing *listing, uint32_t first, uint32_t end, bool has_begun,
                      bool expands_macros) {
    Instr *last = NULL;
    for (uint32_t n = first; n < end; n++) {
        const Line *line = &listing->lines.items[n];
        bool is_wall = line->first == line->end ? asm_is_fence(line) : line->label_count > 0;
        if (is_wall && last)
            last->ties |= tie_after(expands_macros);
        has_begun |= is_wall;
        for (uint32_t i = line->first; i < line->end; i++) {
            if (last)
                last->ties |= tie_after(expands_macros);
            last = &listing->items.items[i].instr;
            if (has_begun)
                last->ties |= tie_before(expands_macros);
            has_begun = true;
        }
    }
}

/* One line may be several instructions by itself, as RISC-V's `li` is. */
static void tie_all(const Listing *listing, bool expands_macros) {
    const Line *lines = listing->lines.items;
    const Fold *folds = listing->folds.items;
    for (uint32_t n = 0, end = 0; n < listing->lines.count; n = end) {
        const Line *line = &lines[n];
        end = n + 1;
        if (line->calls && (!expands_macros || !folds[line->calls].may_open)) {
            while (end < listing->lines.count &&
                   lines[end].text.text < str_end(folds[line->calls].expansion))
                end++;
            tie_lines(listing, n + 1, end, line->is_wall || line->mark != MARK_NONE,
                      expands_macros);
        }
        for (uint32_t i = line->first; i + 1 < line->end; i++) {
            listing->items.items[i].instr.ties |= tie_after(expands_macros);
            listing->items.items[i + 1].instr.ties |= tie_before(expands_macros);
        }
    }
}

void asm_tie_instructions(Listing *listing) {
    for (uint32_t i = 0; i < listing->items.count; i++)
        listing->items.items[i].passage.fold =
            listing->lines.items[listing->items.items[i].line].fold;
    tie_all(listing, false);
    tie_all(listing, true);
}

/* Writing */

static void open_around(const Fold *folds, uint32_t fold, bool *is_open) {
    uint32_t tying = fold_that_ties(folds, fold, true);
    for (fold = tying ? folds[tying].parent : fold; fold; fold = folds[fold].parent)
        is_open[fold] = true;
}

/* All the calls between two boundaries open, or none. */
static void open_where_reordered(const Rewrite *rewrite, bool *is_open) {
    const Program *program = rewrite->program;
    const Function *function = program->functions;
    for (const Block *block = function->blocks; block < function->blocks + function->block_count;
         block++)
        for (uint32_t first = block->first, end = first; first < block->end; first = ++end) {
            bool is_reordered = false;
            for (; end < block->end && !(function->instrs[end].flags & IS_BOUNDARY); end++)
                is_reordered |= rewrite->functions->sequence[end] != end;
            for (uint32_t i = first; is_reordered && i < end; i++)
                open_around(program->folds, program->passages[i].fold, is_open);
        }
}

static bool list_hidden(Arena *arena, const Program *program, bool *is_open, HiddenText *hidden) {
    is_open[0] = true;
    for (uint32_t f = 1; f < program->fold_count; f++) {
        const Fold *fold = &program->folds[f];
        if (is_open[f])
            (void)(VEC_PUSH(arena, hidden, fold->call) && VEC_PUSH(arena, hidden, fold->rest));
        else if (is_open[fold->parent])
            (void)VEC_PUSH(arena, hidden, fold->expansion);
    }
    return !arena->failed;
}

bool folds_hide(Arena *arena, const Rewrite *rewrite, HiddenText *hidden) {
    bool *is_open = ARENA_NEW(arena, bool, rewrite->program->fold_count + 1);
    if (is_open && rewrite->expands_macros)
        open_where_reordered(rewrite, is_open);
    return is_open && list_hidden(arena, rewrite->program, is_open, hidden);
}

bool folds_hide_but(Arena *arena, const Program *program, const CodeReplacement *replacements,
                    uint32_t count, HiddenText *hidden) {
    bool *is_open = ARENA_NEW(arena, bool, program->fold_count + 1);
    for (uint32_t r = 0; is_open && r < count; r++)
        for (uint32_t i = replacements[r].first; i < replacements[r].end; i++)
            open_around(program->folds, program->passages[i].fold, is_open);
    return is_open && list_hidden(arena, program, is_open, hidden);
}

/* Reports */

static uint32_t fold_around_both(const Fold *folds, uint32_t a, uint32_t b) {
    while (a != b) {
        uint32_t *later = a > b ? &a : &b;
        *later = folds[*later].parent;
    }
    while (a && !folds[a].name.size)
        a = folds[a].parent;
    return a;
}

static const char *describe_line(Arena *arena, const Program *program, FileLine place) {
    const char *text = strcmp(place.path, program->source->path) == 0
                           ? arena_printf(arena, "line %u", place.line)
                           : arena_printf(arena, "%s:%u", place.path, place.line);
    return text ? text : "";
}

static const char *describe_fold(Arena *arena, const Program *program, const Fold *fold) {
    const char *called = describe_line(arena, program, fold->called_at);
    if (!fold->defined_at.path)
        return arena_printf(arena, "in the %.*s at %s", STR_ARG(fold->name), called);
    return arena_printf(arena, "in the macro %.*s (%s), called at %s", STR_ARG(fold->name),
                        describe_line(arena, program, fold->defined_at), called);
}

const char *folds_describe(Arena *arena, const Program *program, uint32_t first, uint32_t last,
                           bool is_brief) {
    const Fold *folds = program->folds;
    const char *text = NULL;
    for (uint32_t f =
             fold_around_both(folds, program->passages[first].fold, program->passages[last].fold);
         f && !arena->failed; f = fold_around_both(folds, folds[f].parent, folds[f].parent)) {
        const char *outer = is_brief ? describe_line(arena, program, folds[f].called_at)
                                     : describe_fold(arena, program, &folds[f]);
        text = text && outer && !is_brief ? arena_printf(arena, "%s %s", text, outer) : outer;
    }
    return text;
}
