/* language/asm/ranges.c: the ranges of code that the debug sections name.
 *
 * DWARF says with a range where a variable has a location, and what a lexical block or an inlined
 * call covers. We need not know which is which, and so need not parse it, since a range looks the
 * same in all of them:
 *     .quad A        .quad A-base        .quad A, or its index in .debug_addr
 *     .quad B        .quad B-base        .long B-A
 * CodeView has the last of these, and `.cv_def_range A B C D, ...`.
 * Any other address of a label is a start, or a point such as a call's return address. Both are
 * right where the label floats to. A use that we cannot read pins the instruction above the label,
 * so nothing passes that. Read next: language/asm/debug_edits.c. */
#include "language/asm/printed.h"

#define RANGE_SECTIONS "debug_info|debug_loc|debug_ranges|debug_rnglists|debug_aranges|debug$S|"

/* address = label ["-1"] ["-" (base ["-1"] | "(" base "-1)")]
 * With the -1, gcc means an address inside a call. */
typedef struct {
    Str text, label, base;
    uint32_t item, base_item;
    bool is_in_call, base_is_in_call; /* which is the item above */
} Address;

typedef struct {
    Listing *listing;
    NameMap floaters; /* the labels' items */
    VEC(Address) run; /* those that have come in a row */
    bool has_address_table;
    Str alias; /* on Apple's systems, `Lset0 = A-base` comes before `.quad Lset0` */
} Reader;

bool asm_is_for_debugger(Str section) {
    if (str_starts(section, "\""))
        section = str_between(section.text + 1, str_end(section));
    return starts_with_any(section, ".debug|.zdebug|.gnu.debuglto_|__DWARF,|");
}

/* NOT_FOUND for all but a label outside the debug sections. */
static uint32_t item_of(const Reader *reader, Str name) {
    if (!name.size || char_is(*name.text, CHAR_DIGIT))
        return NOT_FOUND;
    const Label *label = asm_find_label(reader->listing, name);
    return label ? label->item : names_get(&reader->floaters, name);
}

static void pin_above(const Reader *reader, uint32_t item) {
    if (item && item != NOT_FOUND)
        asm_pin_items(reader->listing, item - 1, item, PIN_ADDRESS);
}

static void pin_above_all(const Reader *reader, Str text) {
    for (const char *at = text.text; at < str_end(text);) {
        Str name = asm_printed_name(at);
        pin_above(reader, item_of(reader, name));
        at += name.size ? name.size : 1;
    }
}

static bool read_address(const Reader *reader, Str text, Address *address) {
    *address = (Address){text, asm_symbol_at(text.text), .base = str_of("")};
    address->item = item_of(reader, address->label);
    if (address->item == NOT_FOUND)
        return false;
    const char *at = text.text + address->label.size;
    address->is_in_call = accept(&at, "-1");
    if (address->is_in_call)
        pin_above(reader, address->item);
    if (at == str_end(text))
        return true;
    if (!accept(&at, "-"))
        return false;
    address->base_is_in_call = accept(&at, "(");
    address->base = asm_symbol_at(at);
    address->base_item = item_of(reader, address->base);
    at += address->base.size;
    if (accept(&at, address->base_is_in_call ? "-1)" : "-1"))
        pin_above(reader, address->base_item);
    return address->base_item != NOT_FOUND && at == str_end(text);
}

static bool add_range(const Reader *reader, DebugRange range) {
    Listing *listing = reader->listing;
    return range.first >= range.end ||
           (listing->items.items[range.end - 1].instr.flags & IS_BOUNDARY) ||
           VEC_PUSH(listing->arena, &listing->debug.ranges, range);
}

/* From the back, since a lone address may come just before a range, but not after one. An empty
 * range goes to its end: one at its base would be two zeros, which in DWARF 4 end the list. */
static bool pair_up(Reader *reader) {
    while (reader->run.count) {
        const Address *last = &reader->run.items[--reader->run.count];
        const Address *before = reader->run.count ? last - 1 : NULL;
        DebugRange range = {.end = last->item, .end_label = last->label};
        if (before && str_equal(before->base, last->base)) {
            reader->run.count--;
            range.first = excess_u32(before->item, before->is_in_call);
            range.empty_old = before->text;
            range.empty_new = last->text;
        } else if (last->base.size) {
            reader->run.count -= before && str_equal(before->label, last->base);
            range.first = excess_u32(last->base_item, last->base_is_in_call);
            range.empty_old = last->text;
            range.empty_new = str_of("0");
        } else {
            continue;
        }
        if (!add_range(reader, range))
            return false;
    }
    return true;
}

Str asm_operand_to_edit(const Line *line) {
    if (line->is_compound || line->is_dormant || line->fold || line->varies ||
        line->other_count != 1 || !line->statement.size)
        return (Str){0};
    const char *at = skip_blanks(str_end(asm_symbol_at(line->statement.text)));
    if (!accept(&at, "=") && *line->statement.text != '.')
        return (Str){0};
    at = skip_blanks(at);
    return at < str_end(line->statement) ? str_between(at, str_end(line->statement)) : (Str){0};
}

static bool is_in_section(const Printed *printed, const char *list) {
    const char *name = str_find(printed->section, "debug");
    return name && starts_with_any(str_between(name, str_end(printed->section)), list);
}

static bool read_def_range(Reader *reader, Str operands) {
    Address address;
    for (const char *at = operands.text; read_address(reader, asm_symbol_at(at), &address);
         at = skip_blanks(str_end(address.text)))
        if (!VEC_PUSH(&reader->listing->scratch, &reader->run, address))
            return false;
    return pair_up(reader);
}

static bool read_datum(Reader *reader, const Printed *printed) {
    const Line *line = &reader->listing->lines.items[printed->line];
    Str operand = asm_operand_to_edit(line);
    if (operand.size && str_equal(operand, reader->alias))
        return true;
    if (operand.size && asm_is_directive(line, ".cv_def_range$|"))
        return pair_up(reader) && read_def_range(reader, operand);
    Address address;
    bool is_address = operand.size && read_address(reader, operand, &address);
    bool is_entry = is_in_section(printed, "debug_addr|");
    bool is_point = is_entry || asm_is_directive(line, ".secrel32$|.secidx$|");
    reader->has_address_table |= is_entry;
    if (is_address && !is_point && is_in_section(printed, RANGE_SECTIONS)) {
        reader->alias = asm_symbol_at(line->statement.text);
        return VEC_PUSH(&reader->listing->scratch, &reader->run, address);
    }
    if (!is_address || !is_point)
        pin_above_all(reader, printed->text);
    return pair_up(reader);
}

static bool add_indexed_range(const Reader *reader, IndexedRange range) {
    Address start, end;
    if (!range.start.size || !range.end.size || !read_address(reader, range.start, &start) ||
        !read_address(reader, range.end, &end) || start.base.size || end.base.size) {
        pin_above_all(reader, range.end);
        return true;
    }
    return add_range(reader, (DebugRange){excess_u32(start.item, start.is_in_call), end.item,
                                          range.end_index, .empty_old = range.start_index,
                                          .empty_new = range.end_index, .is_indexed = true});
}

/* If we cannot read them, any entry of .debug_addr may be an end. */
static bool read_indexed_ranges(const Reader *reader) {
    IndexedRanges ranges = {0};
    if (!asm_find_indexed_ranges(reader->listing, &ranges)) {
        for (Printed printed = {.listing = reader->listing}; printed_next(&printed);)
            if (printed.is_for_debugger && is_in_section(&printed, "debug_addr|"))
                pin_above_all(reader, printed.text);
        return !reader->listing->scratch.failed;
    }
    for (uint32_t i = 0; i < ranges.count; i++)
        if (!add_indexed_range(reader, ranges.items[i]))
            return false;
    return true;
}

static bool name_floaters(Reader *reader) {
    Listing *listing = reader->listing;
    for (uint32_t i = 0; i < listing->debug.floaters.count; i++) {
        const Floater *floater = &listing->debug.floaters.items[i];
        if (!listing->lines.items[floater->line].statement.size &&
            !names_put(&listing->scratch, &reader->floaters,
                       asm_symbol_at(skip_blanks(floater->text.text)), floater->item))
            return false;
    }
    return true;
}

bool asm_find_ranges(Listing *listing) {
    Reader reader = {.listing = listing, .alias = str_of("")};
    listing->debug.item_count = listing->items.count;
    bool done = name_floaters(&reader);
    for (Printed printed = {.listing = listing}; done && printed_next(&printed);)
        done = printed.is_for_debugger ? read_datum(&reader, &printed) : pair_up(&reader);
    done = done && (!reader.has_address_table || read_indexed_ranges(&reader));
    for (uint32_t n = 0; n < listing->lines.count; n++)
        if (listing->lines.items[n].is_refused && asm_is_directive(&listing->lines.items[n], ".|"))
            pin_above_all(&reader, listing->lines.items[n].statement);
    return (done && pair_up(&reader)) || diag_no_memory(listing->diag);
}
