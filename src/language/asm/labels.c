/* language/asm/labels.c: what each label is used for.
 *
 *     .globl f         f is a function
 *     b.ne 1b          1 is jumped to
 *     adr x0, table    table's address is taken
 *     .long .L4-.L2    both are listed in data */
#include "language/asm/listing.h"

Str asm_printed_name(const char *at) {
    if (*at != '"')
        return asm_symbol_at(at);
    const char *end = at + 1;
    while (*end != '"' && !char_is(*end, CHAR_LINE_END))
        end += *end == '\\' && !char_is(end[1], CHAR_LINE_END) ? 2 : 1;
    return str_between(at, end + (*end == '"'));
}

Label *asm_find_label(const Listing *listing, Str name) {
    uint32_t number = names_get(&listing->label_numbers, name);
    return number == NOT_FOUND ? NULL : &listing->labels.items[number];
}

bool asm_is_plain_directive(const Listing *listing, Str name) {
    return starts_with_any(name, PLAIN_DIRECTIVES) ||
           starts_with_any(name, listing->dialect->plain_directives);
}

Label *asm_take_label(const Listing *listing, Str *text) {
    while (text->size) {
        Str name = asm_printed_name(text->text);
        size_t step = name.size ? name.size : 1;
        *text = step < text->size ? (Str){text->text + step, text->size - step}
                                  : (Str){str_end(*text), 0};
        Label *label =
            name.size && !char_is(*name.text, CHAR_DIGIT) ? asm_find_label(listing, name) : NULL;
        if (label)
            return label;
    }
    return NULL;
}

bool asm_is_local(const Listing *listing, const Label *label) {
    return str_starts(label->name, asm_is_apple(listing->target.triple) ? "L" : ".L");
}

bool asm_starts_function(const Listing *listing, const Label *label) {
    const Item *above = label->item ? &listing->items.items[label->item - 1] : NULL;
    bool is_fallen_into = above && item_is_code(above) && !above->ends_flow;
    return (label->flags & LABEL_IS_FUNCTION) ||
           (!is_fallen_into && !asm_is_local(listing, label) &&
            !(label->flags &
              (LABEL_IS_JUMPED_TO | LABEL_IS_TAKEN | LABEL_IS_LISTED | LABEL_IS_AT_SEAM)));
}

bool asm_is_base_of_distance(const Listing *listing, const Label *label) {
    return label && label->item < listing->items.count &&
           listing->items.items[label->item].reads_own_address;
}

static void mark_all(const Listing *listing, Str text, uint32_t flag) {
    for (Label *label; (label = asm_take_label(listing, &text));)
        label->flags |= flag;
}

/* A label is of a kind with what follows it or, at the end of a section, with what came before. */
static bool is_in_code(const Listing *listing, const Label *label) {
    const Item *items = listing->items.items;
    if (label->item < listing->items.count && !items[label->item].is_section)
        return item_is_code(&items[label->item]);
    return label->item > 0 && item_is_code(&items[label->item - 1]);
}

static void read_item(const Listing *listing, Item *item) {
    uint32_t flags = item->instr.flags;
    bool is_direct = (flags & (IS_TERMINATOR | IS_CALL)) && !(flags & IS_LOAD);
    if (!is_direct) {
        const char *pairing = listing->dialect->pairing_specifiers;
        if (!(pairing && starts_with_any(item->symbol, pairing)) && !item->counts_from_itself)
            mark_all(listing, item->symbol, LABEL_IS_TAKEN);
        return;
    }
    Str text = item->symbol;
    Label *label = asm_take_label(listing, &text);
    if (!label || item->counts_from_itself)
        return;
    bool is_call = (flags & IS_CALL) && !(flags & IS_RETURN);
    label->flags |= is_call ? LABEL_IS_CALLED : LABEL_IS_JUMPED_TO;
    if (!is_call)
        item->target = (uint32_t)(label - listing->labels.items);
}

static void read_directive(const Listing *listing, const Directive *directive) {
    if (starts_with_any(directive->name, ".globl$|.weak$|") ||
        (str_is(directive->name, ".type") && str_find(directive->operands, "function"))) {
        Label *label = asm_find_label(listing, asm_printed_name(directive->operands.text));
        if (label && (label->flags & LABEL_IN_CODE))
            label->flags |= LABEL_IS_FUNCTION;
    } else if (str_is(directive->name, "=")) {
        mark_all(listing, directive->operands, LABEL_IS_TAKEN);
    } else if (!asm_is_plain_directive(listing, directive->name) &&
               !str_starts(directive->name, ".asci")) {
        mark_all(listing, directive->operands, LABEL_IS_LISTED);
    }
}

void asm_classify_labels(Listing *listing) {
    if (!listing->labels.count)
        return;
    for (uint32_t i = 0; i < listing->labels.count; i++)
        if (is_in_code(listing, &listing->labels.items[i]))
            listing->labels.items[i].flags |= LABEL_IN_CODE;
    for (uint32_t i = 0; i < listing->items.count; i++)
        if (listing->items.items[i].symbol.size)
            read_item(listing, &listing->items.items[i]);
    for (uint32_t i = 0; i < listing->directives.count; i++)
        read_directive(listing, &listing->directives.items[i]);
    for (const Label *label = listing->labels.items;
         label < listing->labels.items + listing->labels.count; label++)
        if ((label->flags & (LABEL_IS_TAKEN | LABEL_IS_LISTED)) &&
            label->item < listing->items.count)
            listing->items.items[label->item].is_named = true;
}
