/* language/asm/jumps.c: code that a jump may enter where there is no label to guard it.
 *
 *     cbz x0, .+8                            a distance: all within its reach stays
 *     b g+4, or .quad g+4                    a label plus a distance: the whole file stays
 *     adr x1, 1f; add x1, x1, x0; br x1      a computed jump: from 1 to the next label stays */
#include "language/asm/listing.h"

static void freeze(const Listing *listing, uint32_t item) {
    listing->items.items[item].is_entered_unseen = true;
    asm_pin_items(listing, item, item + 1, PIN_COMPUTED_JUMP);
}

static bool warn_of_distance(const Listing *listing, uint32_t line) {
    diag_warn(listing->diag, listing->source, listing->lines.items[line].statement.text,
              "this target is a distance, not a label, so the instructions in its reach are not "
              "reordered");
    return listing->diag->fault != FAULT_MEMORY;
}

/* Distances */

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
            freeze(listing, i);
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

/* Computed jumps */

/* Where the value in a register comes from, by the last instruction above that wrote it. */
typedef enum {
    VALUE_GIVEN,    /* an argument, a result of a call, or a label's address */
    VALUE_LOADED,   /* from memory */
    VALUE_TABLED,   /* a sum of those two, as a switch has it */
    VALUE_COMPUTED, /* any other arithmetic */
} Lineage;

static Lineage lineage_of_result(const Listing *listing, const Item *item, const Lineage *of) {
    const Instr *instr = &item->instr;
    if (instr->flags & IS_LOAD)
        return VALUE_LOADED;
    if (item->symbol.size || (instr->flags & IS_CALL))
        return VALUE_GIVEN;
    Lineage most = VALUE_GIVEN;
    uint32_t inputs = 0;
    bool has_number = false;
    for (uint32_t i = 0; i < instr->operand_count; i++) {
        const Operand *operand = &instr->operands[i];
        uint32_t number =
            operand_is_use(operand) ? general_number(&listing->general, operand->reg) : NOT_FOUND;
        inputs += number != NOT_FOUND;
        most = number != NOT_FOUND && of[number] > most ? of[number] : most;
        has_number |= operand->kind == OPERAND_IMMEDIATE && operand->value;
    }
    Str name = str_of(isa_opcode_name(listing->isa, instr->opcode));
    if (!inputs || (inputs == 1 && !has_number) || starts_with_any(name, listing->dialect->selects))
        return most;
    return inputs == 2 && most == VALUE_LOADED ? VALUE_TABLED : VALUE_COMPUTED;
}

/* That of the register through which it jumps, calls or returns, if it does. */
static Lineage lineage_of_target(const Listing *listing, const Item *item, const Lineage *of) {
    const Instr *instr = &item->instr;
    if (!(item->ends_flow || (instr->flags & IS_CALL)) || item->symbol.size ||
        (instr->flags & IS_LOAD))
        return VALUE_GIVEN;
    for (uint32_t i = 0; i < instr->explicit_count; i++) {
        const Operand *operand = &instr->operands[i];
        uint32_t number =
            operand_is_use(operand) ? general_number(&listing->general, operand->reg) : NOT_FOUND;
        bool has_offset = i + 1 < instr->explicit_count && operand[1].kind == OPERAND_IMMEDIATE &&
                          operand[1].value;
        if (number != NOT_FOUND)
            return has_offset ? VALUE_COMPUTED : of[number];
    }
    return VALUE_GIVEN;
}

/* The most involved of the targets that the items from `first` up to `end` jump to. */
static Lineage lineage_of_jumps(const Listing *listing, uint32_t first, uint32_t end) {
    Lineage of[MOST_GENERAL_REGISTERS] = {0}, most = VALUE_GIVEN;
    for (const Item *item = listing->items.items + first; item < listing->items.items + end;
         item++) {
        Lineage target = lineage_of_target(listing, item, of);
        Lineage result = lineage_of_result(listing, item, of);
        most = target > most ? target : most;
        if (item->instr.flags & IS_CALL) /* its results are implicit */
            memset(of, 0, sizeof of);
        for (uint32_t i = 0; i < item->instr.operand_count; i++) {
            const Operand *operand = &item->instr.operands[i];
            uint32_t number = operand_is_def(operand)
                                  ? general_number(&listing->general, operand->reg)
                                  : NOT_FOUND;
            if (number != NOT_FOUND)
                of[number] = result;
        }
    }
    return most;
}

/* Marks the labels that the jumps of one function may count from. `labels` are its own. */
static void find_bases_in(const Listing *listing, const Label *labels, const Label *labels_end,
                          uint32_t first, uint32_t end, bool *is_base) {
    Lineage lineage = lineage_of_jumps(listing, first, end);
    for (uint32_t i = first; lineage >= VALUE_TABLED && i < end; i++) {
        const Item *item = &listing->items.items[i];
        Str text = item->instr.flags & (IS_CALL | IS_TERMINATOR) ? (Str){0} : item->symbol;
        for (const Label *label; (label = asm_take_label(listing, &text));)
            is_base[label->item] |=
                (label->flags & LABEL_IN_CODE) && (label->flags & LABEL_IS_TAKEN);
    }
    /* A call to a label inside the function may be only for the sake of the return address. */
    for (const Label *label = labels; lineage == VALUE_COMPUTED && label < labels_end; label++)
        is_base[label->item] |=
            (label->flags & LABEL_IN_CODE) &&
            ((label->flags & LABEL_IS_LISTED) ||
             (label->flags & (LABEL_IS_CALLED | LABEL_IS_FUNCTION)) == LABEL_IS_CALLED);
}

/* A function's address is taken to call it, unless arithmetic is in sight. The address of any other
 * label in code is rare enough to distrust wherever it goes. */
static void find_bases(const Listing *listing, bool *is_base) {
    const Label *own = listing->labels.items, *end = own + listing->labels.count;
    uint32_t first = 0;
    for (const Label *label = own; label < end; label++) {
        if ((label->flags & (LABEL_IN_CODE | LABEL_IS_TAKEN | LABEL_IS_FUNCTION)) ==
            (LABEL_IN_CODE | LABEL_IS_TAKEN))
            is_base[label->item] = true;
        if (label->flags & LABEL_IS_FUNCTION) {
            find_bases_in(listing, own, label, first, label->item, is_base);
            own = label;
            first = label->item;
        }
    }
    find_bases_in(listing, own, end, first, listing->items.count, is_base);
}

/* A label that nothing but a debugger uses does not end the code that stays. */
static bool pin_after_bases(Listing *listing) {
    bool *is_base = ARENA_NEW(&listing->scratch, bool, (size_t)listing->items.count + 1);
    if (!is_base)
        return diag_no_memory(listing->diag);
    find_bases(listing, is_base);
    bool stays = false;
    for (uint32_t i = 0, next = 0; i < listing->items.count; i++) {
        for (; next < listing->labels.count && listing->labels.items[next].item <= i; next++)
            stays &= !(listing->labels.items[next].flags & LABEL_IS_USED);
        stays |= is_base[i];
        if (stays)
            freeze(listing, i);
    }
    return true;
}

bool asm_pin_jump_targets(Listing *listing) {
    uint32_t line = listing->labels.count ? find_code_offset(listing) : NOT_FOUND;
    if (line == NOT_FOUND)
        return (!listing->reaches.count || pin_reaches(listing)) &&
               (!listing->labels.count || pin_after_bases(listing));
    for (uint32_t i = 0; i < listing->items.count; i++)
        freeze(listing, i);
    return warn_of_distance(listing, line);
}
