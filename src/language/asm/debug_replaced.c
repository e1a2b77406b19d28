/* language/asm/debug_replaced.c: where labels and ranges go when code is replaced as a whole.
 *
 *     read       [ a ( b ] c ) d          b and c become a pipelined loop
 *     written    [ a ] NEW CODE ( ) d
 * The new code mixes its instructions, so a range keeps all of it or none. As in debug_edits.c,
 * ranges only shrink: a label inside goes below the new code, and an end above. */
#include "language/asm/debug.h"

#include "base/scan.h"
#include "language/asm/passage.h"

typedef struct {
    Arena *arena;
    const Program *program;
    const CodeReplacement *replacements;
    uint32_t count;
    DebugEdits *result;
} Replaced;

static uint32_t item_of(const Replaced *replaced, uint32_t instr) {
    return replaced->program->passages[instr].item - 1;
}

/* The replacement that holds the item, or NOT_FOUND. */
static uint32_t holder_of(const Replaced *replaced, uint32_t item) {
    uint32_t low = 0;
    for (uint32_t high = replaced->count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (item_of(replaced, replaced->replacements[middle].end - 1) < item)
            low = middle + 1;
        else
            high = middle;
    }
    return low < replaced->count && item_of(replaced, replaced->replacements[low].first) <= item
               ? low
               : NOT_FOUND;
}

static void add_line(const Replaced *replaced, uint32_t number, bool is_after, Str text) {
    (void)VEC_PUSH(replaced->arena, &replaced->result->lines,
                   (AddedLine){number, is_after, replaced->result->lines.count, text});
}

static void edit(const Replaced *replaced, Str old, Str new) {
    (void)VEC_PUSH(replaced->arena, &replaced->result->edits, (TextEdit){0, old, new});
}

static void place_floater(const Replaced *replaced, const Floater *floater) {
    uint32_t number = holder_of(replaced, floater->item);
    if (number == NOT_FOUND)
        return;
    uint32_t first = replaced->replacements[number].first;
    Str text = floater->text;
    if (text.text < replaced->program->passages[first].lead.text)
        return;
    edit(replaced, str_between(text.text, next_line(str_end(text))), str_of(""));
    add_line(replaced, number,
             floater->drift == FLOATS_DOWN && floater->item > item_of(replaced, first),
             trimmed(text.text, str_end(text)));
}

static void shrink(const Replaced *replaced, const DebugRange *range, const char *prefix,
                   Str *tops) {
    uint32_t number = holder_of(replaced, range->end);
    uint32_t top =
        number == NOT_FOUND ? range->end : item_of(replaced, replaced->replacements[number].first);
    if (top == range->end)
        return;
    if (range->first >= top || range->is_indexed) { /* which would need an entry for its end */
        edit(replaced, range->empty_old, range->empty_new);
        return;
    }
    if (!tops[number].size) {
        tops[number] = str_of(arena_printf(replaced->arena, "%s%u_top:", prefix, number + 1));
        add_line(replaced, number, false, tops[number]);
    }
    edit(replaced, range->end_label, (Str){tops[number].text, tops[number].size - strlen(":")});
}

static void drop_view(const Replaced *replaced, const View *view) {
    if (holder_of(replaced, view->gap) != NOT_FOUND ||
        (view->gap && holder_of(replaced, view->gap - 1) != NOT_FOUND))
        edit(replaced, view->text, str_of(view->otherwise));
}

bool debug_edits_of_replacements(Arena *arena, const Program *program,
                                 const CodeReplacement *replacements, uint32_t count,
                                 const char *prefix, DebugEdits *result) {
    const DebugInfo *debug = program->debug;
    Replaced replaced = {arena, program, replacements, count, result};
    Str *tops = ARENA_NEW(arena, Str, count);
    *result = (DebugEdits){0};
    for (uint32_t i = 0; debug && i < debug->floaters.count; i++)
        place_floater(&replaced, &debug->floaters.items[i]);
    for (uint32_t i = 0; debug && i < debug->ranges.count && !arena->failed; i++)
        shrink(&replaced, &debug->ranges.items[i], prefix, tops);
    for (uint32_t i = 0; debug && i < debug->views.count; i++)
        drop_view(&replaced, &debug->views.items[i]);
    debug_lines_sort(result);
    return !arena->failed;
}
