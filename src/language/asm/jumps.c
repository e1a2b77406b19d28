/* language/asm/jumps.c: code that a jump may enter because its target is written as a distance.
 *
 *     cbz x0, .+8            a distance from here: all within its reach stays
 *     b g+4, or .quad g+4    a distance from a label: the same, from there
 *     b g+step               one that we cannot work out: the whole file stays
 *     .inst 0x14000004       the same, as the bytes are a branch; see encoded.c */
#include "language/asm/listing.h"

#include "language/asm/words.h"

typedef struct {
    Listing *listing;
    int32_t *steps; /* by item: each range adds one at its start, and takes one off at its end */
    uint32_t *breaks_above; /* by item: how many changes of section, and seams */
    uint32_t line;          /* the first that has a distance, or NOT_FOUND */
} Ranges;

/* No instruction is smaller than the smallest, so this is at least as far as `bytes`. A section may
 * go on in any other piece of the file, and past a seam the count is not certain. */
static void add_range(Ranges *ranges, Reach reach, uint32_t line) {
    int64_t count = ranges->listing->items.count;
    int64_t span = reach.bytes / ranges->listing->dialect->smallest_size;
    span = max_i64(-count, min_i64(span, count));
    int64_t first = max_i64(0, reach.item + min_i64(span, 0));
    int64_t end = min_i64(count, reach.item + max_i64(span, 0) + 1);
    if (reach.bytes == INT64_MAX || ranges->breaks_above[first] != ranges->breaks_above[reach.item])
        first = 0;
    if (ranges->breaks_above[end] != ranges->breaks_above[reach.item])
        end = count;
    if (first == end) /* past the last item */
        return;
    ranges->steps[first]++;
    ranges->steps[end]--;
    ranges->line = min_u32(ranges->line, line);
}

/* Whether `-(.LPC0+4)` or the like comes next. */
static bool subtracts_base(const Listing *listing, const char *at) {
    return accept(&at, "-") &&
           asm_is_base_of_distance(listing,
                                   asm_find_label(listing, asm_printed_name(at + strspn(at, "("))));
}

/* The n of `label+n` or `n+label`, where `name` is the label in `text`. INT64_MAX for any other
 * sum. Only parentheses and a specifier, such as `%lo` or `:lo12:`, may stand around it, and a
 * base may be taken away. */
static int64_t distance_from(const Listing *listing, Str text, Str name) {
    const char *start = text.text;
    if (*start == '%' || *start == ':')
        start = str_end(asm_symbol_at(start + 1));
    start += strspn(start, ":(");
    bool is_after = start == name.text;
    const char *number = is_after ? str_end(name) : start;
    char *end = NULL;
    int64_t distance = strtoll(number, &end, 0);
    if (end == number || (!is_after && (*end != '+' || end + 1 != name.text)))
        return INT64_MAX;
    const char *rest = is_after ? end : str_end(name);
    rest += strspn(rest, ")");
    return rest >= str_end(text) || subtracts_base(listing, rest) ? distance : INT64_MAX;
}

static bool has_distance_added(const Listing *listing, Str expression, Str name) {
    const char *after = str_end(name);
    if (asm_is_subtracted(expression, name) &&
        asm_is_base_of_distance(listing, asm_find_label(listing, name)))
        return false;
    if (listing->dialect->has_mode_bit && *after == '+' && str_is(asm_symbol_at(after + 1), "1"))
        after += strlen("+1");
    after += strspn(after, ")");
    if (*after == '-')
        return !asm_find_label(listing, asm_printed_name(after + 1)) &&
               !subtracts_base(listing, after);
    return *after == '+';
}

/* Returns whether an expression adds a distance to a label in code. That between two labels is
 * none. If the sum gets a name, more may be added to that. */
static bool add_code_offsets(Ranges *ranges, Str expression, uint32_t line, bool gets_name) {
    const Listing *listing = ranges->listing;
    bool has_one = false;
    Str rest = expression;
    for (const Label *label; (label = asm_take_label(listing, &rest));) {
        Str name = {rest.text - label->name.size, label->name.size};
        if (!(label->flags & LABEL_IN_CODE) ||
            !((name.text > expression.text && name.text[-1] == '+') ||
              has_distance_added(listing, expression, name)))
            continue;
        Reach reach = {label->item, distance_from(listing, expression, name)};
        if (reach.bytes)
            add_range(ranges, gets_name ? (Reach){label->item, INT64_MAX} : reach, line);
        has_one = true;
    }
    return has_one;
}

/* effects.c cannot tell whether a branch's label will be defined. If it is, we know more here. */
static void add_ranges_of_items(Ranges *ranges) {
    const Listing *listing = ranges->listing;
    const char *pairing = listing->dialect->pairing_specifiers;
    const Reach *reach = listing->reaches.items;
    for (uint32_t i = 0, next = 0; i < listing->items.count; i++) {
        const Item *item = &listing->items.items[i];
        bool is_by_label = item->symbol.size && !item->counts_from_itself &&
                           !(pairing && starts_with_any(item->symbol, pairing)) &&
                           add_code_offsets(ranges, item->symbol, item->line, false);
        for (; next < listing->reaches.count && reach[next].item == i; next++)
            if (!is_by_label)
                add_range(ranges, reach[next], item->line);
    }
}

bool asm_pin_jump_targets(Listing *listing) {
    size_t count = listing->items.count;
    Ranges ranges = {listing, ARENA_NEW(&listing->scratch, int32_t, count + 1),
                     ARENA_NEW(&listing->scratch, uint32_t, count + 1), NOT_FOUND};
    if (listing->scratch.failed)
        return diag_no_memory(listing->diag);
    for (uint32_t i = 0; i < count; i++)
        ranges.breaks_above[i + 1] = ranges.breaks_above[i] + (listing->items.items[i].is_section ||
                                                               listing->items.items[i].is_at_seam);
    add_ranges_of_items(&ranges);
    for (uint32_t i = 0; i < listing->directives.count; i++) {
        const Directive *directive = &listing->directives.items[i];
        if (!starts_with_any(directive->name, ".asci|.size$|.option$|.arch|"))
            add_code_offsets(&ranges, directive->operands, directive->line,
                             str_is(directive->name, "="));
        if (asm_encodes_branch(listing, directive))
            add_range(&ranges, (Reach){directive->item, INT64_MAX}, directive->line);
    }
    if (ranges.line == NOT_FOUND)
        return true;
    int32_t open = 0;
    for (uint32_t i = 0; i < count; i++)
        if ((open += ranges.steps[i]) > 0)
            asm_freeze(listing, i);
    if (listing->target.is_for_simulation)
        return true;
    diag_warn(listing->diag, listing->source, listing->lines.items[ranges.line].statement.text,
              "this target is a distance, not a label, so the instructions in its reach are not "
              "reordered");
    return listing->diag->fault != FAULT_MEMORY;
}
