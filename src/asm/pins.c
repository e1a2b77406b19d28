/* asm/pins.c: instructions that must stay in place because of what surrounds them. */
#include "asm/listing.h"

/* These describe the state just after the instruction before them. */
#define UNWIND_DIRECTIVES ".cfi_|.seh_|"

static bool is_plain_instr(const Listing *listing, const Line *line) {
    return line->end == line->first + 1 && line->statement.size && !line->is_compound &&
           line->other_count <= line->label_count && *line->statement.text != '.' &&
           !asm_is_macro(listing, line->statement);
}

/* A line of data, or what may be one. */
static bool is_opaque(const Listing *listing, const Line *line) {
    if (line->is_in_body || line->other_count <= line->label_count || is_plain_instr(listing, line))
        return false;
    return line->is_compound || (!asm_is_directive(line, PLAIN_DIRECTIVES) &&
                                 !memchr(line->statement.text, '=', line->statement.size));
}

/* An instruction takes its text from the file if it has a line to itself, else from llvm-mc. */
static bool settle_line(Listing *listing, const Line *line) {
    if (is_plain_instr(listing, line)) {
        listing->items.items[line->first].instr.text = line->statement;
        if (line->mark != MARK_NONE)
            asm_pin_items(listing, line->first, line->end, PIN_MARKER);
        return true;
    }
    asm_pin_items(listing, line->first, line->end, PIN_MACRO);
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

static bool pin_by_lines(Listing *listing) {
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        const Line *line = &listing->lines.items[n];
        if (!settle_line(listing, line))
            return false;
        if (is_opaque(listing, line))
            asm_pin_items(listing, line->end, line->end + 1, PIN_PREFIX);
    }
    return true;
}

static void pin_before_unwind_directives(const Listing *listing) {
    for (uint32_t i = 0; i < listing->directives.count; i++) {
        const Directive *directive = &listing->directives.items[i];
        if (directive->item && starts_with_any(directive->name, UNWIND_DIRECTIVES) &&
            !starts_with_any(directive->name,
                             ".cfi_startproc|.cfi_endproc|.seh_proc|.seh_endproc|"))
            asm_pin_items(listing, directive->item - 1, directive->item, PIN_UNWINDING);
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
    if (!pin_by_lines(listing) || !asm_pin_under_landing_pads(listing))
        return false;
    pin_before_unwind_directives(listing);
    pin_listed(listing);
    return asm_pin_jump_targets(listing);
}
