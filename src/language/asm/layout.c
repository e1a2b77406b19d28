#include "language/asm/listing.h"

#include "language/asm/words.h"

/* More than any reach, and small enough to be added once for each line. */
#define UNKNOWN_BYTES (UINT64_C(1) << 32)

Offset layout_add_instr(Listing *listing) {
    Offset start = listing->layout.here;
    listing->layout.here.least += listing->dialect->smallest_size;
    listing->layout.here.most += listing->dialect->largest_size;
    return start;
}

void layout_add_unknown(Listing *listing) {
    listing->layout.here.most += UNKNOWN_BYTES;
}

static uint64_t most_bytes_of(const Listing *listing, Str name, Str operands) {
    uint32_t size = asm_size_of_value(name);
    const char *at = operands.text;
    uint64_t number = 0;
    bool has_number = accept_number(&at, &number) && (at == str_end(operands) || *at == ',');
    if (size)
        return size;
    if (str_starts(name, ".asci"))
        return operands.size;
    if (starts_with_any(name, ".zero$|.balign|.p2align|") && !has_number)
        return UNKNOWN_BYTES;
    if (starts_with_any(name, ".zero$|.balign|"))
        return number < UNKNOWN_BYTES ? number : UNKNOWN_BYTES;
    if (str_starts(name, ".p2align"))
        return number < 32 ? (UINT64_C(1) << number) - 1 : UNKNOWN_BYTES;
    return str_is(name, "=") || asm_is_plain_directive(listing, name) ? 0 : UNKNOWN_BYTES;
}

void layout_add_directive(Listing *listing, Str name, Str operands) {
    if (listing->dialect->label_reach)
        listing->layout.here.most += most_bytes_of(listing, name, operands);
}

/* llvm-mc prints a section in the same words each time. The file starts in .text. */
bool layout_change_section(Listing *listing, Str directive, Str section) {
    Layout *layout = &listing->layout;
    if (!listing->dialect->label_reach)
        return true;
    bool is_named = str_is(directive, ".section") || str_is(directive, ".handlerdata");
    layout->is_lost |= !section.text || (!is_named && section.size);
    Str name = is_named ? section : directive;
    if (!layout->section_ends.count && !LISTING_PUSH(listing, &layout->section_ends, layout->here))
        return false;
    layout->section_ends.items[layout->here.section] = layout->here;
    uint32_t number = str_is(name, ".text") ? 0 : names_get(&layout->section_numbers, name);
    if (number == NOT_FOUND) {
        number = layout->section_ends.count;
        if (!LISTING_PUSH(listing, &layout->section_ends, (Offset){.section = number}) ||
            !names_put(&listing->scratch, &layout->section_numbers, name, number))
            return diag_no_memory(listing->diag);
    }
    layout->here = layout->section_ends.items[number];
    return true;
}

/* Distances */

typedef struct {
    bool is_ahead;
    uint64_t least, most;
} Distance;

/* The end of the data that a label starts. Assemblers fill a pool in different orders. */
static uint64_t end_of_data(const Listing *listing, const Label *label) {
    if (label->flags & LABEL_IN_CODE)
        return label->offset.most;
    return label->item + 1 < listing->items.count
               ? listing->items.items[label->item + 1].offset.most
               : listing->layout.here.most;
}

/* From any place among the items from `first` up to `end`, which lie in one section, to `label` or
 * `label+n` outside them. False if the symbol is anything else. */
static bool find_distance(const Listing *listing, Str symbol, uint32_t first, uint32_t end,
                          Distance *distance) {
    Str name = asm_printed_name(symbol.text);
    const Label *label = asm_find_label(listing, name);
    Offset from = listing->items.items[first].offset, to = listing->items.items[end - 1].offset;
    const char *at = str_end(name);
    uint64_t added = 0;
    if (at < str_end(symbol) && !(accept(&at, "+") && accept_number(&at, &added)))
        return false;
    if (!label || at != str_end(symbol) || added > UINT16_MAX || listing->layout.is_lost ||
        label->offset.section != from.section || (label->item > first && label->item < end))
        return false;
    if (label->item >= end)
        *distance = (Distance){true, label->offset.least - to.least,
                               end_of_data(listing, label) - from.most + added};
    else
        *distance = (Distance){false, 0, to.most - label->offset.most};
    /* What is added to a label behind must not lead ahead. */
    return distance->is_ahead || !added || added <= from.least - label->offset.least;
}

static bool keeps_size_and_reach(LabelReach reach, Distance distance) {
    bool has_one_size = !reach.short_ahead || !distance.is_ahead ||
                        distance.most <= reach.short_ahead ||
                        distance.least > reach.short_ahead + reach.slack;
    return has_one_size && distance.most <= reach.longest;
}

static bool is_free(const Listing *listing, uint32_t item) {
    return !(listing->items.items[item].instr.flags & IS_BOUNDARY);
}

/* Each that stays shortens the way of those after it. */
static void pin_in_run(const Listing *listing, uint32_t first, uint32_t end) {
    for (uint32_t i = first; i < end; i++) {
        Item *item = &listing->items.items[i];
        LabelReach reach = item->symbol.size
                               ? listing->dialect->label_reach(listing->isa, &item->instr)
                               : (LabelReach){0};
        Distance distance;
        if (reach.longest && !(find_distance(listing, item->symbol, first, end, &distance) &&
                               keeps_size_and_reach(reach, distance))) {
            asm_pin_instr(&item->instr, PIN_ADDRESS);
            first = i + 1;
        }
    }
}

/* No region is longer than a run of free items that no branch leads into. */
void asm_pin_near_reach(const Listing *listing) {
    uint32_t count = listing->dialect->label_reach ? listing->items.count : 0;
    for (uint32_t i = 0, first = 0, next = 0; count && i <= count; i++) {
        bool is_entered = false;
        for (; next < listing->labels.count && listing->labels.items[next].item <= i; next++)
            is_entered |= (listing->labels.items[next].flags & LABEL_IS_USED) != 0;
        bool stays = i == count || !is_free(listing, i);
        if (!stays && !is_entered)
            continue;
        pin_in_run(listing, first, i);
        first = i + stays;
    }
}

/* Spans with no room */

/* By item: each span adds one at its start, and takes one off at its end. */
static void add_if_tight(const Listing *listing, int32_t *steps, uint32_t item, const Label *label,
                         uint64_t reach) {
    Offset from = listing->items.items[item].offset;
    uint32_t first = min_u32(item, label->item), end = max_u32(item, label->item);
    uint64_t most = label->item > item ? end_of_data(listing, label) - from.most
                                       : from.most - label->offset.most;
    if (listing->layout.is_lost || (label->offset.section == from.section && most > reach)) {
        steps[first]++;
        steps[end]--;
    }
}

/* `b.n` asks for the short form, wherever its label is. */
static void add_span_of_item(const Listing *listing, int32_t *steps, uint32_t i) {
    Item *item = &listing->items.items[i];
    Str text = item->symbol;
    const Label *label = asm_take_label(listing, &text);
    LabelReach reach = listing->dialect->label_reach(listing->isa, &item->instr);
    item->keeps_text |= item->symbol.size && reach.longest; /* llvm-mc may have named its label */
    const Line *line = &listing->lines.items[item->line];
    if (reach.short_ahead &&
        (line->is_compound || asm_mentions(line->statement, ".n") || item->instr.pin == PIN_MACRO))
        reach.longest = reach.short_ahead;
    if (label && reach.longest)
        add_if_tight(listing, steps, i, label, reach.longest);
}

/* An entry of one or two bytes may count single bytes, or whole instructions. */
static void add_spans_of_table(const Listing *listing, int32_t *steps, const Directive *entry) {
    bool is_byte = str_is(entry->name, ".byte");
    Str text = entry->operands;
    uint64_t reach = (is_byte ? UINT8_MAX : UINT16_MAX) *
                     (str_find(text, "/2") ? listing->dialect->smallest_size : 1);
    if (!is_byte && !str_is(entry->name, ".short"))
        return;
    /* The entry's item may be the one after the table. */
    uint32_t table =
        entry->item - (entry->item && !item_is_code(&listing->items.items[entry->item - 1]));
    for (const Label *label;
         table < listing->items.count && (label = asm_take_label(listing, &text));)
        add_if_tight(listing, steps, table, label, reach);
}

bool asm_keep_tight_spans(Listing *listing) {
    uint32_t count = listing->dialect->label_reach ? listing->items.count : 0;
    int32_t *steps = ARENA_NEW(&listing->scratch, int32_t, (size_t)count + 1), open = 0;
    if (!steps)
        return diag_no_memory(listing->diag);
    for (uint32_t i = 0; i < count; i++)
        add_span_of_item(listing, steps, i);
    for (uint32_t i = 0; count && i < listing->directives.count; i++)
        add_spans_of_table(listing, steps, &listing->directives.items[i]);
    for (uint32_t i = 0; i < count; i++)
        listing->items.items[i].keeps_text |= (open += steps[i]) > 0;
    return true;
}
