/* language/asm/jumps.c: code that a jump may enter because its target is written as a distance.
 *
 *     cbz x0, .+8            a distance: all within its reach stays
 *     b g+4, or .quad g+4    a label plus a distance: the whole file stays */
#include "language/asm/listing.h"

static bool warn_of_distance(const Listing *listing, uint32_t line) {
    diag_warn(listing->diag, listing->source, listing->lines.items[line].statement.text,
              "this target is a distance, not a label, so the instructions in its reach are not "
              "reordered");
    return listing->diag->fault != FAULT_MEMORY;
}

/* Each range adds one to a count at its start and takes one off at its end. */
static bool pin_reaches(Listing *listing) {
    int64_t count = listing->items.count, open = 0;
    int32_t *steps = ARENA_NEW(&listing->scratch, int32_t, (size_t)count + 1);
    if (!steps)
        return diag_no_memory(listing->diag);
    for (uint32_t i = 0; i < listing->reaches.count; i++) {
        Reach reach = listing->reaches.items[i];
        int64_t span = reach.bytes / listing->dialect->smallest_size;
        span = span < -count ? -count : span > count ? count : span;
        int64_t first = reach.bytes == INT64_MAX ? 0 : reach.item + (span < 0 ? span : 0);
        int64_t end = reach.item + (span > 0 ? span : 0) + 1;
        steps[first < 0 ? 0 : first]++;
        steps[end > count ? count : end]--;
    }
    for (uint32_t i = 0; i < count; i++) {
        open += steps[i];
        if (open > 0)
            asm_freeze(listing, i);
    }
    return warn_of_distance(listing, listing->items.items[listing->reaches.items[0].item].line);
}

/* Whether an expression adds a distance to a label in code. That between two labels is none. */
static bool has_code_offset(const Listing *listing, Str text) {
    const char *start = text.text;
    for (const Label *label; (label = asm_take_label(listing, &text));) {
        const char *name = text.text - label->name.size;
        const char *after = text.text + strspn(text.text, ")");
        if ((label->flags & LABEL_IN_CODE) &&
            ((name > start && name[-1] == '+') || *after == '+' ||
             (*after == '-' && !asm_find_label(listing, asm_printed_name(after + 1)))))
            return true;
    }
    return false;
}

/* The first line that has one, or NOT_FOUND. */
static uint32_t find_code_offset(const Listing *listing) {
    uint32_t line = NOT_FOUND;
    for (uint32_t i = 0; i < listing->items.count && line == NOT_FOUND; i++) {
        const Item *item = &listing->items.items[i];
        if (!item->counts_from_itself && has_code_offset(listing, item->symbol))
            line = item->line;
    }
    for (uint32_t i = 0; i < listing->directives.count; i++) {
        const Directive *directive = &listing->directives.items[i];
        if (directive->line < line && !str_starts(directive->name, ".asci") &&
            has_code_offset(listing, directive->operands))
            line = directive->line;
    }
    return line;
}

bool asm_pin_jump_targets(Listing *listing) {
    uint32_t line = listing->labels.count ? find_code_offset(listing) : NOT_FOUND;
    if (line == NOT_FOUND)
        return !listing->reaches.count || pin_reaches(listing);
    for (uint32_t i = 0; i < listing->items.count; i++)
        asm_freeze(listing, i);
    return warn_of_distance(listing, line);
}
