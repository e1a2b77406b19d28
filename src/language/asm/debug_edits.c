/* language/asm/debug_edits.c: where labels and ranges go in the new order.
 *
 *     read       a [ b c d ] e        the compiler says: at b, c and d, `t` is in x1
 *     written    b a [ c ] e d
 * That rests on a, which may be what sets x1. And it ends with d, which may overwrite x1, as e may.
 * So it is still true at an instruction of the range if all that was above the range has run, and
 * neither its last instruction nor anything below it has. That is one stretch of the new order, or
 * none. Ranges only shrink, and those that were nested or apart still are.
 *
 * A label floats to where a range would start, since most are named as starts. An end gets a label
 * of its own. */
#include "language/asm/debug.h"

#include "base/names.h"
#include "base/scan.h"
#include "language/asm/passage.h"

#define END_LABEL "range_end"

/* All by item. The gap above item n is gap n, before and after the move. */
typedef struct {
    Arena *arena;
    const Rewrite *rewrite;
    const Program *program;
    DebugEdits *result;
    uint32_t *moved_to;
    uint32_t *positions;   /* in Function.instrs, of those that may move */
    uint32_t *below;       /* the highest gap that is below all that was above this one */
    uint32_t *above;       /* the lowest gap that is above all that was below this one */
    uint32_t *uncrossed;   /* the nearest gap, from this one up, that nothing crosses */
    uint32_t *end_numbers; /* 1 + that in `ends`, of the label which this gap has got; or 0 */
    VEC(Str) ends;
    uint64_t first_label; /* the number in the name of ends[0] */
    bool has_new_entries; /* each of `ends` is to get one in .debug_addr */
} Move;

static bool follow_items(Move *move) {
    const uint32_t *items = move->program->debug->items;
    uint32_t count = move->program->debug->item_count;
    uint32_t **arrays[] = {&move->moved_to, &move->positions, &move->below,
                           &move->above,    &move->uncrossed, &move->end_numbers};
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        *arrays[i] = ARENA_NEW(move->arena, uint32_t, (size_t)count + 1);
    if (move->arena->failed)
        return false;
    for (uint32_t n = 0; n <= count; n++)
        move->moved_to[n] = n;
    for (uint32_t i = 0; i < move->program->functions->instr_count; i++) {
        if (items[i] == NOT_FOUND)
            continue;
        move->positions[items[i]] = i;
        move->moved_to[items[move->rewrite->functions->sequence[i]]] = items[i];
    }
    return true;
}

static void find_gaps(const Move *move) {
    uint32_t count = move->program->debug->item_count;
    for (uint32_t n = 1; n <= count; n++) {
        move->below[n] = max_u32(move->below[n - 1], move->moved_to[n - 1] + 1);
        move->uncrossed[n] = move->below[n] == n ? n : move->uncrossed[n - 1];
    }
    move->above[count] = count;
    for (uint32_t n = count; n-- > 0;)
        move->above[n] = min_u32(move->above[n + 1], move->moved_to[n]);
}

static uint32_t new_end(const Move *move, uint32_t end) {
    return end ? min_u32(move->above[end - 1] + 1, move->above[end]) : 0;
}

/* A gap may have a label or an alignment in it, so it matters which side the line is added on. */
static bool add_line(const Move *move, uint32_t gap, bool is_at_top, Str text) {
    DebugEdits *result = move->result;
    return VEC_PUSH(
        move->arena, &result->lines,
        (AddedLine){move->positions[gap - is_at_top], is_at_top, result->lines.count, text});
}

static bool replace(const Move *move, Str old, Str new) {
    return VEC_PUSH(move->arena, &move->result->edits, (TextEdit){0, old, new});
}

static bool lift(const Move *move, const Floater *floater, uint32_t gap, bool is_at_top) {
    Str text = floater->text;
    return replace(move, str_between(text.text, next_line(str_end(text))), str_of("")) &&
           add_line(move, gap, is_at_top, trimmed(text.text, str_end(text)));
}

static bool place_floater(const Move *move, const Floater *floater) {
    uint32_t gap = floater->item, cause_gap = floater->below_cause;
    if (floater->drift == FLOATS_DOWN && move->below[gap] != gap)
        return lift(move, floater, move->below[gap], true);
    if (floater->drift == FLOATS_UP && move->above[gap] != gap)
        return lift(move, floater, move->above[gap], false);
    if (cause_gap != NOT_FOUND && new_end(move, gap) != gap) {
        uint32_t top = move->uncrossed[gap - 1];
        return cause_gap > top ? lift(move, floater, move->moved_to[cause_gap - 1] + 1, true)
                               : lift(move, floater, top, false);
    }
    /* It stays, so it must not travel with the comments of the instruction below it. */
    bool would_travel =
        move->moved_to[gap] != gap &&
        floater->text.text >= passage_at(move->rewrite, move->positions[gap])->lead.text;
    return !would_travel || lift(move, floater, gap, false);
}

/* Our own output may be scheduled again. */
static uint64_t first_free_number(const Source *source) {
    uint64_t free_number = 0;
    for (const char *at = source->text; (at = strstr(at, END_LABEL));) {
        uint64_t number = 0;
        at += strlen(END_LABEL);
        if (accept_number(&at, &number) && number >= free_number && number < UINT32_MAX)
            free_number = number + 1;
    }
    return free_number;
}

static bool label_gap(Move *move, uint32_t gap) {
    if (move->end_numbers[gap])
        return true;
    Str label =
        str_of(arena_printf(move->arena, "%s" END_LABEL "%llu:", move->program->debug->local_prefix,
                            (unsigned long long)move->first_label + move->ends.count));
    move->end_numbers[gap] = move->ends.count + 1;
    return label.size && add_line(move, gap, false, label) &&
           VEC_PUSH(move->arena, &move->ends, (Str){label.text, label.size - strlen(":")});
}

/* As the operands of a `.byte`. It has no text if memory ran out. */
static Str spell_uleb128(Arena *arena, uint32_t number) {
    char text[sizeof "0xff," * 5], *at = text;
    for (; number > 0x7f; number >>= 7)
        at += snprintf(at, sizeof "0xff,", "%#x,", 0x80 | (number & 0x7f));
    return str_of(arena_printf(arena, "%.*s%#x", (int)(at - text), text, number));
}

static bool shrink(Move *move, const DebugRange *range) {
    uint32_t end = new_end(move, range->end);
    if (end == range->end)
        return true;
    if (end <= move->below[range->first])
        return replace(move, range->empty_old, range->empty_new);
    if (!label_gap(move, end))
        return false;
    uint32_t number = move->end_numbers[end] - 1;
    move->has_new_entries |= range->is_indexed;
    Str text = range->is_indexed
                   ? spell_uleb128(move->arena, move->program->debug->addresses.count + number)
                   : move->ends.items[number];
    return text.size && replace(move, range->end_label, text);
}

/* At the end of .debug_addr, so that the others keep their numbers. */
static bool add_entries(const Move *move) {
    const AddressTable *table = &move->program->debug->addresses;
    if (!move->has_new_entries)
        return true;
    const char *line_end = str_end(table->last_line)[-1] == '\r' ? "\r" : "";
    VEC(char) lines = {0};
    for (uint32_t i = 0; i < move->ends.count; i++) {
        const char *line = arena_printf(move->arena, "\n\t.%ubyte\t%.*s%s", table->entry_size,
                                        STR_ARG(move->ends.items[i]), line_end);
        for (; line && *line; line++)
            (void)VEC_PUSH(move->arena, &lines, *line);
    }
    unsigned long long length = strtoull(table->length.text, NULL, 0) +
                                (unsigned long long)move->ends.count * table->entry_size;
    Str new_length = str_of(arena_printf(move->arena, "%#llx", length));
    return !move->arena->failed && replace(move, table->length, new_length) &&
           replace(move, (Str){str_end(table->last_line), 0}, (Str){lines.items, lines.count});
}

static bool drop_views(const Move *move) {
    const DebugInfo *debug = move->program->debug;
    for (uint32_t i = 0; i < debug->views.count; i++) {
        const View *view = &debug->views.items[i];
        bool is_intact =
            new_end(move, view->gap) == view->gap && move->moved_to[view->gap] == view->gap;
        if (!is_intact && !replace(move, view->text, str_of(view->otherwise)))
            return false;
    }
    return true;
}

static int compare_lines(const void *left, const void *right) {
    const AddedLine *a = left, *b = right;
    if (a->position != b->position)
        return a->position < b->position ? -1 : 1;
    if (a->is_after != b->is_after)
        return a->is_after ? 1 : -1;
    return a->serial < b->serial ? -1 : 1;
}

void debug_lines_sort(DebugEdits *edits) {
    if (edits->lines.count)
        qsort(edits->lines.items, edits->lines.count, sizeof(AddedLine), compare_lines);
}

bool debug_edits_find(Arena *arena, const Rewrite *rewrite, DebugEdits *result) {
    const DebugInfo *debug = rewrite->program->debug;
    *result = (DebugEdits){0};
    if (!debug)
        return true;
    Move move = {arena, rewrite, rewrite->program, result,
                 .first_label = first_free_number(rewrite->program->source)};
    if (!follow_items(&move))
        return false;
    find_gaps(&move);
    for (uint32_t i = 0; i < debug->floaters.count; i++)
        if (!place_floater(&move, &debug->floaters.items[i]))
            return false;
    for (uint32_t i = 0; i < debug->ranges.count; i++)
        if (!shrink(&move, &debug->ranges.items[i]))
            return false;
    if (!add_entries(&move) || !drop_views(&move))
        return false;
    debug_lines_sort(result);
    return true;
}
