/* language/asm/settings.c: what the pipeliner must know around each instruction: the registers that
 * are live, where a branch leads, and whether there is room for more code.
 *
 *     tbz  w0, #3, 2f              reaches 32 KiB
 *     .byte (.L5 - .Lrtx) / 4      has 8 bits for the distance
 * Code that such a distance spans may not grow. Read next: language/asm/replace.c. */
#include "language/asm/live.h"

enum {
    /* Four copies of a kernel of four stages, with all their epilogues, are at most 19 times the
     * loop. The rest is for copies of registers. */
    MOST_GROWTH = 24
};

typedef struct {
    Listing *listing;
    Locations locations;
    const LivePoint *points;
    int32_t *tight_spans;   /* by item: how many distances that have no room span it */
    bool *has_narrow_table; /* by routine: of distances between its labels, in one or two bytes */
    uint32_t *instr_at;     /* by item: in Function.instrs, or NOT_FOUND */
} Surroundings;

static void find_tight_spans(const Surroundings *around) {
    const Listing *listing = around->listing;
    for (uint32_t i = 0; i < listing->items.count; i++) {
        const Item *item = &listing->items.items[i];
        const Label *label = asm_label_named_by(listing, item);
        if (!label || !around->locations.hooks->reach)
            continue;
        uint32_t first = min_u32(i, label->item), end = max_u32(i, label->item);
        if (end - first >
            around->locations.hooks->reach(listing->isa, &item->instr) / MOST_GROWTH) {
            around->tight_spans[first]++;
            around->tight_spans[end]--;
        }
    }
    for (uint32_t i = 1; i < listing->items.count; i++)
        around->tight_spans[i] += around->tight_spans[i - 1];
}

static void find_narrow_tables(const Surroundings *around) {
    const Listing *listing = around->listing;
    for (uint32_t i = 0; i < listing->directives.count; i++) {
        const Directive *directive = &listing->directives.items[i];
        Str text = directive->operands;
        if (!starts_with_any(directive->name, ".byte$|.short$|.hword$|.half$|"))
            continue;
        for (const Label *label; (label = asm_take_label(listing, &text));)
            if (label->flags & LABEL_IN_CODE)
                around->has_narrow_table[around->points[label->item].routine] = true;
    }
}

static bool follows_wall(const Listing *listing, uint32_t i) {
    const Item *item = &listing->items.items[i];
    if (i == 0 || item[-1].line == item->line)
        return i == 0;
    for (uint32_t n = item[-1].line + 1; n < item->line; n++)
        if (asm_is_fence(&listing->lines.items[n]) ||
            asm_is_directive(&listing->lines.items[n], UNWIND_DIRECTIVES))
            return true;
    return listing->lines.items[item->line].label_count > 0;
}

/* A comment between two operands would be lost with them. */
static bool is_in_call(const Listing *listing, const Item *item, bool expands_macros) {
    const Line *line = &listing->lines.items[item->line];
    return line->end > line->first + 1 || line->is_compound || line->mark != MARK_NONE ||
           !line->statement.size || *line->statement.text == '.' ||
           str_find(line->statement, "/*") || asm_is_macro(listing, line->statement) ||
           fold_that_ties(listing->folds.items, line->fold, expands_macros);
}

/* A branch may lead to just past a block, where no instruction of the program is. One that leads
 * back must not be taken for a branch to the next marked region. */
static uint32_t target_of(const Surroundings *around, uint32_t i) {
    uint32_t label = around->listing->items.items[i].target;
    if (label == NOT_FOUND)
        return NOT_FOUND;
    uint32_t item = around->listing->labels.items[label].item;
    if (around->instr_at[item] != NOT_FOUND || item <= i || around->instr_at[item - 1] == NOT_FOUND)
        return around->instr_at[item];
    return around->instr_at[item - 1] + 1;
}

/* The debug ranges that end after a pinned instruction are not known, and so could not shrink. */
static Pin hidden_pin_of(const Surroundings *around, uint32_t i) {
    const Listing *listing = around->listing;
    const Item *item = &listing->items.items[i];
    if (item->is_entered_unseen)
        return PIN_COMPUTED_JUMP;
    if (around->points[i].is_opaque)
        return PIN_CONDITION;
    return listing->debug.ranges.count &&
                   instr_sets_mode(around->locations.hooks, listing->isa, &item->instr)
               ? PIN_SIDE_EFFECTS
               : NOT_PINNED;
}

static InstrSetting setting_of(const Surroundings *around, uint32_t i) {
    const Listing *listing = around->listing;
    const Item *item = &listing->items.items[i];
    const LivePoint *point = &around->points[i];
    return (InstrSetting){{arena_copy(listing->arena, item->printed.size ? item->printed.text : "",
                                      item->printed.size),
                           item->printed.size},
                          target_of(around, i),
                          {point->live[0], point->live[1]},
                          {point[1].live[0], point[1].live[1]},
                          point->context,
                          follows_wall(listing, i),
                          {is_in_call(listing, item, false), is_in_call(listing, item, true)},
                          (uint8_t)hidden_pin_of(around, i),
                          !around->has_narrow_table[point->routine] && !around->tight_spans[i],
                          item->keeps_text || (item->instr.ties & (BOUND_BEFORE | BOUND_AFTER))};
}

/* An instruction that two marked regions hold is in the program twice, and so cannot be replaced.
 */
static bool keep_settings(const Surroundings *around, Program *program) {
    Listing *listing = around->listing;
    uint32_t count = program->functions->instr_count;
    InstrSetting *settings = ARENA_NEW(listing->arena, InstrSetting, count);
    if (!settings)
        return false;
    for (uint32_t i = 0; i <= listing->items.count; i++)
        around->instr_at[i] = NOT_FOUND;
    for (uint32_t i = count; i-- > 0;)
        if (program->passages[i].item)
            around->instr_at[program->passages[i].item - 1] = i;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t item = program->passages[i].item;
        settings[i] = item ? setting_of(around, item - 1)
                           : (InstrSetting){.target = NOT_FOUND, .follows_wall = true};
        if (item && around->instr_at[item - 1] != i)
            settings[around->instr_at[item - 1]].hidden_pin = PIN_MARKER;
    }
    /* Until its `.cfi_offset`, a register that is saved must keep its value. */
    for (uint32_t i = 0; i < listing->debug.floaters.count; i++) {
        const Floater *floater = &listing->debug.floaters.items[i];
        if (floater->drift == FLOATS_TO_CAUSE && floater->item &&
            around->instr_at[floater->item - 1] != NOT_FOUND)
            settings[around->instr_at[floater->item - 1]].hidden_pin = PIN_UNWINDING;
    }
    program->settings = settings;
    program->triple = listing->target.triple;
    return !listing->arena->failed;
}

void asm_number_items(const Listing *listing) {
    for (uint32_t i = 0; i < listing->items.count; i++)
        listing->items.items[i].passage.item = i + 1;
}

bool asm_find_settings(Listing *listing, Program *program) {
    Arena *scratch = &listing->scratch;
    size_t places = (size_t)listing->items.count + 1;
    Surroundings around = {listing, .tight_spans = ARENA_NEW(scratch, int32_t, places),
                           .has_narrow_table =
                               ARENA_NEW(scratch, bool, (size_t)listing->labels.count + 1),
                           .instr_at = ARENA_NEW(scratch, uint32_t, places)};
    if (locations_init(scratch, listing->isa, &around.locations))
        around.points = asm_find_live(listing, &around.locations);
    if (!around.points)
        return diag_no_memory(listing->diag);
    if (!asm_keep_tight_spans(listing))
        return false;
    find_tight_spans(&around);
    find_narrow_tables(&around);
    program->locates_variables = asm_locates_variables(listing);
    return keep_settings(&around, program) || diag_no_memory(listing->diag);
}
