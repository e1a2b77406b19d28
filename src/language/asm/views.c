/* language/asm/views.c: gcc's names for the rows of the line table that share one address.
 *
 *         .loc 1 20 5 view .LVU7        the assembler sets .LVU7 to 0, 1, ... by counting such rows
 *     .LVL3:
 *         .loc 1 21 9 view 0            an assertion that this row is the first at its address
 *         ...
 *         .uleb128 .LVU7                a range starts at .LVL3, but only from that row on
 * A `.loc` moves with its instruction, and a label does not. Where the two may have parted, the
 * number means nothing at the label, and becomes 0: the range then holds by address alone. */
#include "language/asm/listing.h"

#define VIEW " view"

static bool add_view(Listing *listing, View view) {
    return VEC_PUSH(listing->arena, &listing->debug.views, view);
}

static bool read_loc(Listing *listing, const Line *line, NameMap *items) {
    Str value = loc_option(line->statement, VIEW);
    if (str_is(value, "0")) {
        Str option = str_between(str_find(line->statement, VIEW), str_end(value));
        return add_view(listing, (View){line->first, option, .otherwise = ""});
    }
    return !value.size || names_get(items, value) != NOT_FOUND ||
           names_put(&listing->scratch, items, value, line->first);
}

bool asm_find_views(Listing *listing) {
    NameMap items = {0}; /* by the name of a view: the one below its `.loc` */
    const Line *first = listing->lines.items, *end = first + listing->lines.count;
    for (const Line *line = first; line < end; line++)
        if (asm_is_directive(line, ".loc$|") && !line->fold && !line->is_dormant &&
            !read_loc(listing, line, &items))
            return diag_no_memory(listing->diag);
    for (const Line *line = first; !names_is_empty(&items) && line < end; line++) {
        Str name = asm_operand_to_edit(line);
        uint32_t item = name.size ? names_get(&items, name) : NOT_FOUND;
        if (item != NOT_FOUND && !add_view(listing, (View){item, name, .otherwise = "0"}))
            return diag_no_memory(listing->diag);
    }
    return true;
}
