/* language/asm/frames.c: the instruction that a floating `.cfi_` line must follow.
 *
 *     sd   s0, 32(sp)
 *     sd   ra, 40(sp)
 *     .cfi_offset s0, -16      true from the first store on, and needed before s0 is written
 *     addi s0, sp, 48
 *     .cfi_def_cfa s0, 0       the frame is found from s0 once that is set,
 *     ld   s0, 32(sp)
 *     .cfi_def_cfa sp, 48      and from sp again as soon as it is lost
 * Nothing passes a write of the stack pointer, so sp is the same all through one stretch. A line
 * that we cannot place stays, and so does the instruction above it.
 * Read next: language/asm/ranges.c. */
#include "language/asm/listing.h"

#define STACK_POINTERS "sp$|wsp$|rsp$|esp$|"

enum {
    FARTHEST_STORE = 256 /* above a `.cfi_offset`, in instructions */
};

/* The instructions above the present line that may change places with each other. */
typedef struct {
    uint32_t first;
    bool has_rule;       /* among them is a `.cfi_` line */
    bool has_restore;    /* one that floats down */
    bool has_remembered; /* and that is a `.cfi_remember_state` */
} Stretch;

typedef struct {
    Listing *listing;
    Stretch stretch;
    Str base, remembered_base; /* the register of the frame's address; empty if it is not known */
} Walk;

/* The one that a `.cfi_` line starts with. llvm-mc may print a part: w19 for x19. A floater's
 * output has no size, but is still there. */
static Str register_of(const Line *line) {
    if (!line->output.text)
        return (Str){0};
    const char *operand = skip_blanks(str_end(word_at(skip_blanks(line->output.text))));
    Str name = word_at(operand + (*operand == '%'));
    return char_is(*name.text, CHAR_DIGIT) ? (Str){0} : name;
}

/* RISC-V's `s0` is no name in our tables, and there the register in question comes first. */
static bool has_register(Listing *listing, const Instr *instr, Str name, bool is_written) {
    Reg reg = assembly_language.find_register(&listing->scratch, listing->isa, name);
    for (uint32_t i = 0; i < instr->explicit_count; i++) {
        const Operand *operand = &instr->operands[i];
        if (!(is_written ? operand_is_def(operand) : operand_is_use(operand)) || !operand->reg)
            continue;
        if (reg == NOT_FOUND)
            return str_equal(word_at(skip_blanks(str_end(word_at(instr->text.text)))), name);
        if (isa_registers_overlap(listing->isa, operand->reg, reg))
            return true;
    }
    return false;
}

/* These return Floater.below_cause. With no store in the stretch, it is above that. */

static uint32_t find_store(const Walk *walk, Str name, uint32_t end) {
    for (uint32_t gap = end; end - gap < FARTHEST_STORE; gap--) {
        if (gap == walk->stretch.first)
            return gap;
        const Instr *instr = &walk->listing->items.items[gap - 1].instr;
        if ((instr->flags & IS_STORE) && has_register(walk->listing, instr, name, false))
            return gap;
    }
    return NOT_FOUND;
}

/* For a change from the stack pointer to another register, or back. */
static uint32_t find_change_of_base(const Walk *walk, Str name, uint32_t gap) {
    bool is_back = starts_with_any(name, STACK_POINTERS);
    if (!walk->base.size || starts_with_any(walk->base, STACK_POINTERS) == is_back)
        return NOT_FOUND;
    const Instr *instr = &walk->listing->items.items[gap - 1].instr;
    return has_register(walk->listing, instr, is_back ? walk->base : name, true) ? gap : NOT_FOUND;
}

/* A line must not overtake one that floats down, if that may undo it or save it. */
static uint32_t find_cause(const Walk *walk, const Line *line) {
    Str name = register_of(line);
    if (!name.size || walk->stretch.has_remembered)
        return NOT_FOUND;
    if (asm_is_directive(line, CFA_DIRECTIVES))
        return find_change_of_base(walk, name, line->first);
    return walk->stretch.has_restore ? NOT_FOUND : find_store(walk, name, line->first);
}

static void place(Walk *walk, Floater *floater, const Line *line) {
    Stretch *stretch = &walk->stretch;
    floater->item = line->first;
    floater->below_cause = NOT_FOUND;
    if (line->first == stretch->first || !asm_is_directive(line, ".cfi_|"))
        return;
    bool remembers = asm_is_directive(line, ".cfi_remember_state$|");
    if (remembers && !stretch->has_rule) { /* the state is the same from the top */
        floater->drift = FLOATS_TO_CAUSE;
        floater->below_cause = stretch->first;
    } else if (floater->drift == FLOATS_DOWN) {
        stretch->has_restore = true;
        stretch->has_remembered |= remembers;
    } else if ((floater->below_cause = find_cause(walk, line)) == NOT_FOUND) {
        asm_pin_items(walk->listing, line->first - 1, line->first, PIN_UNWINDING);
        *stretch = (Stretch){.first = line->first};
        return;
    }
    stretch->has_rule = true;
}

static void follow_base(Walk *walk, const Line *line) {
    if (asm_is_directive(line, ".cfi_startproc$|")) {
        walk->base = str_of("sp");
    } else if (asm_is_directive(line, CFA_DIRECTIVES)) {
        walk->base = register_of(line);
    } else if (asm_is_directive(line, ".cfi_remember_state$|")) {
        walk->remembered_base = walk->base;
    } else if (asm_is_directive(line, ".cfi_restore_state$|.cfi_escape$|")) {
        walk->base = asm_is_directive(line, ".cfi_escape$|") ? (Str){0} : walk->remembered_base;
        walk->remembered_base = (Str){0};
    }
}

bool asm_place_floaters(Listing *listing) {
    Floater *floater = listing->debug.floaters.items;
    Walk walk = {.listing = listing};
    for (uint32_t n = 0; floater && n < listing->lines.count; n++) {
        const Line *line = &listing->lines.items[n];
        if (line->floats)
            place(&walk, floater++, line);
        else if (line->first == line->end ? asm_is_fence(line) : line->label_count > 0)
            walk.stretch = (Stretch){.first = line->first};
        if (asm_is_directive(line, ".cfi_|"))
            follow_base(&walk, line);
        for (uint32_t i = line->first; i < line->end; i++)
            if (listing->items.items[i].instr.flags & IS_BOUNDARY)
                walk.stretch = (Stretch){.first = i + 1};
    }
    return !listing->scratch.failed || diag_no_memory(listing->diag);
}
