/* language/asm/unread.c: code that llvm-mc refused, or may have misread.
 *
 * It is an item like raw bytes: it stays, may write any register, and may be a prefix of the next
 * instruction. It may also jump to a label that it names, or pass on its address, and so counts as
 * taking that address. */
#include "language/asm/refusals.h"

#include "language/asm/words.h"

/* As in `.+8`, `1f+4`, a hardware loop's `lp.setupi 0, 10, 16`, and `add pc, pc, r0`. But not
 * `pop {pc}`. */
static bool has_distance(const Listing *listing, Str text) {
    Str mnemonic = asm_symbol_at(text.text);
    if (asm_word_is(mnemonic, listing->dialect->branches) &&
        asm_ends_with_number(str_between(str_end(mnemonic), str_end(text))))
        return true;
    const char *counter = listing->dialect->program_counter;
    for (Str word; (word = asm_take_word(&text)).size;) {
        const char *sign = skip_blanks(text.text);
        if (counter && asm_word_is(word, counter) && *sign != '}')
            return true;
        if ((str_is(word, ".") || asm_is_numbered_label(word)) && sign < str_end(text) &&
            (*sign == '+' || *sign == '-') && !str_is(asm_symbol_at(skip_blanks(sign + 1)), "."))
            return true;
    }
    return false;
}

bool asm_note_names(Listing *listing, Str text) {
    char *names = arena_take(&listing->scratch, text.size + 1, 1), *end = names;
    if (!names)
        return diag_no_memory(listing->diag);
    for (const char *at = str_end(asm_symbol_at(text.text)); at < str_end(text); at++)
        if (!char_is(*at, CHAR_BLANK) && (*at != '$' || char_is(at[-1], CHAR_WORD)))
            *end++ = *at;
        else if (char_is(at[-1], CHAR_WORD) && char_is(at[1], CHAR_WORD) && at[1] != '-')
            *end++ = ' ';
    *end = '\0';
    listing->symbol_numbers = (NameMap){0};
    return LISTING_PUSH(listing, &listing->directives,
                        (Directive){str_of("="), str_between(names, end), listing->items.count,
                                    listing->line, false});
}

bool asm_add_unread(Listing *listing, Str text) {
    if (listing->dialect->pass_label_or_directive)
        listing->dialect->pass_label_or_directive(listing);
    listing->last_label = (Str){0};
    listing->is_prefixed = false; /* pins.c holds what follows, as it does after raw bytes */
    Instr instr = {listing->lines.items[listing->line].statement,
                   .flags = IS_ASSEMBLY | IS_BOUNDARY | IS_DEBUG, .pin = PIN_UNKNOWN};
    return asm_note_names(listing, text) &&
           (!has_distance(listing, text) ||
            LISTING_PUSH(listing, &listing->reaches, (Reach){listing->items.count, INT64_MAX})) &&
           LISTING_PUSH(
               listing, &listing->items,
               (Item){instr, listing->line, .target = NOT_FOUND, .offset = listing->layout.here});
}

/* The numbers that have been named, and whose labels are yet to come. */
typedef struct {
    Listing *listing;
    char direction;
    NameMap numbers; /* to indices in `is_wanted` */
    VEC(bool) is_wanted;
    uint32_t wanted_count;
} Sweep;

static void want_numbers(Sweep *sweep, Str text) {
    if (asm_word_is(text, CONDITION_OPENERS))
        return;
    Arena *scratch = &sweep->listing->scratch;
    for (Str word; (word = asm_take_word(&text)).size;) {
        Str number = asm_label_number(word, sweep->direction);
        uint32_t index = number.size ? names_get(&sweep->numbers, number) : 0;
        if (index == NOT_FOUND && VEC_PUSH(scratch, &sweep->is_wanted, false))
            names_put(scratch, &sweep->numbers, number, index = sweep->is_wanted.count - 1);
        if (number.size && index < sweep->is_wanted.count) {
            sweep->wanted_count += !sweep->is_wanted.items[index];
            sweep->is_wanted.items[index] = true;
        }
    }
}

static void want_for_line(Sweep *sweep, const Line *line) {
    const Listing *listing = sweep->listing;
    if (line->is_refused)
        want_numbers(sweep, asm_statements_of(line));
    for (const Refusal *refusal = NULL; (refusal = asm_next_refusal(listing, line, refusal));)
        want_numbers(sweep, refusal->statement);
}

static bool meets_number(Sweep *sweep, const Line *line) {
    bool is_met = false;
    for (Str rest = line->labels, word; (word = asm_take_word(&rest)).size;) {
        uint32_t index = names_get(&sweep->numbers, word);
        if (index < sweep->is_wanted.count && sweep->is_wanted.items[index]) {
            sweep->is_wanted.items[index] = false;
            sweep->wanted_count--;
            is_met = true;
        }
    }
    return is_met;
}

/* Down the file for `1f`, and up it for `1b`. */
static void sweep_lines(Listing *listing, char direction) {
    Sweep sweep = {listing, .direction = direction};
    bool is_down = direction == 'f';
    uint32_t line_count = listing->lines.count, label_count = listing->labels.count;
    for (uint32_t step = 0, passed = 0; step < line_count; step++) {
        uint32_t n = is_down ? step : line_count - 1 - step, first = passed;
        const Line *line = &listing->lines.items[n];
        while (passed < label_count &&
               listing->labels.items[is_down ? passed : label_count - 1 - passed].line == n)
            passed++;
        bool is_met = is_down && meets_number(&sweep, line); /* these labels are above it */
        want_for_line(&sweep, line);
        is_met |= !is_down && meets_number(&sweep, line);
        is_met |= sweep.wanted_count && passed - first > line->label_count; /* from a macro */
        for (uint32_t i = first; is_met && i < passed; i++)
            listing->labels.items[is_down ? i : label_count - 1 - i].flags |= LABEL_IS_TAKEN;
    }
}

bool asm_take_numbered_labels(Listing *listing) {
    sweep_lines(listing, 'f');
    sweep_lines(listing, 'b');
    return !listing->scratch.failed || diag_no_memory(listing->diag);
}
