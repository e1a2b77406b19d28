/* language/asm/pins.c: instructions that must stay in place because of what surrounds them. */
#include "language/asm/listing.h"

/* llvm-mc prints a label of its own before an instruction that mentions `.`. */
static Pin why_not_plain(const Listing *listing, const Line *line) {
    bool is_single = line->statement.size && !line->is_compound && *line->statement.text != '.' &&
                     !asm_is_macro(listing, line->statement);
    return !is_single                              ? PIN_MACRO
           : line->other_count > line->label_count ? PIN_ADDRESS
           : line->mark != MARK_NONE               ? PIN_MARKER
                                                   : NOT_PINNED;
}

/* An instruction takes its text from the file if it has a line to itself, else from llvm-mc. */
static bool settle_line(Listing *listing, const Line *line) {
    Pin pin = why_not_plain(listing, line);
    if (pin)
        asm_pin_items(listing, line->first, line->end, pin);
    if (pin != PIN_MACRO && line->end == line->first + 1) {
        listing->items.items[line->first].instr.text = line->statement;
        return true;
    }
    for (uint32_t i = line->first; i < line->end; i++) {
        Instr *instr = &listing->items.items[i].instr;
        if (!(instr->flags & IS_DEBUG))
            instr->text.text = arena_copy(listing->arena, instr->text.text, instr->text.size);
    }
    return !listing->arena->failed || diag_no_memory(listing->diag);
}

/* Inline assembly may be anything: to valgrind, four rotations in a row are a request. */
static void pin_inline_assembly(const Listing *listing) {
    bool is_inside = false;
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        const Line *line = &listing->lines.items[n];
        if (is_inside)
            asm_pin_items(listing, line->first, line->end, PIN_INLINE_ASM);
        is_inside = line->mark == MARK_APP || (is_inside && line->mark != MARK_NO_APP);
    }
}

static void pin_by_directive(const Listing *listing, const Directive *directive) {
    uint32_t next = directive->item;
    if (starts_with_any(directive->name, UNWIND_DIRECTIVES)) {
        if (next && !starts_with_any(directive->name, FRAME_DIRECTIVES))
            asm_pin_items(listing, next - 1, next, PIN_UNWINDING);
    } else if (!asm_is_plain_directive(listing, directive->name) &&
               !starts_with_any(directive->name, DATA_DIRECTIVES "=|")) {
        asm_pin_items(listing, next, next + 1, PIN_PREFIX);
    }
}

/* Bytes may be a prefix, unless a function starts after them. */
static void pin_after_bytes(const Listing *listing) {
    for (uint32_t i = 1, next = 0; i < listing->items.count; i++) {
        bool starts_function = false;
        for (; next < listing->labels.count && listing->labels.items[next].item <= i; next++)
            starts_function |= listing->labels.items[next].item == i &&
                               (listing->labels.items[next].flags & LABEL_IS_FUNCTION);
        const Item *before = &listing->items.items[i - 1];
        if ((before->instr.flags & IS_DEBUG) && !before->is_section && !starts_function)
            asm_pin_items(listing, i, i + 1, PIN_PREFIX);
    }
}

/* Code that leaves its section in mid-flow goes on in the file's next piece of that section. So the
 * two ends are neighbours, though the text does not show it, and an erratum may be about them. */
static void pin_around_detours(const Listing *listing) {
    uint32_t last = NOT_FOUND; /* the last item that is code */
    bool has_left = false, has_detour = false;
    for (uint32_t i = 0; i < listing->items.count; i++) {
        const Item *item = &listing->items.items[i];
        has_left |= item->is_section && last != NOT_FOUND;
        if (!item_is_code(item))
            continue;
        const Item *above = has_left ? &listing->items.items[last] : NULL;
        if (above && !above->ends_flow && !(above->instr.flags & IS_CALL)) {
            has_detour = true;
            asm_pin_items(listing, last, last + 1, PIN_ADDRESS);
        }
        if (has_left && has_detour)
            asm_pin_items(listing, i, i + 1, PIN_ADDRESS);
        has_left = false;
        last = i;
    }
}

/* A table that lists a label may be about the very instruction there, as a kernel's table of loads
 * that may fault is. */
static void pin_listed(const Listing *listing) {
    for (uint32_t i = 0; i < listing->labels.count; i++) {
        const Label *label = &listing->labels.items[i];
        if (label->flags & LABEL_IS_LISTED)
            asm_pin_items(listing, label->item, label->item + 1, PIN_ADDRESS);
    }
}

bool asm_pin(Listing *listing) {
    pin_inline_assembly(listing);
    for (uint32_t n = 0; n < listing->lines.count; n++)
        if (listing->lines.items[n].end > listing->lines.items[n].first &&
            !settle_line(listing, &listing->lines.items[n]))
            return false;
    if (!asm_pin_under_landing_pads(listing))
        return false;
    for (uint32_t i = 0; i < listing->directives.count; i++)
        pin_by_directive(listing, &listing->directives.items[i]);
    pin_after_bytes(listing);
    pin_around_detours(listing);
    if (!asm_pin_at_seams(listing))
        return false;
    pin_listed(listing);
    if (listing->reading.is_disassembly)
        return true;
    if (!asm_pin_jump_targets(listing) || !asm_pin_computed_targets(listing))
        return false;
    asm_pin_near_reach(listing);
    return true;
}
