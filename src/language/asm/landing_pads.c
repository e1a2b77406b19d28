/* language/asm/landing_pads.c: instructions whose fault would be caught in the same function.
 *
 * With g++'s -fnon-call-exceptions, or under Windows' __try, a load that faults goes on at a
 * landing pad, which reads the registers as they were then. So nothing may pass such a load.
 * The function's exception table has a row for each range of code that may throw:
 *     .uleb128 .LEHB1-.LFB1      where the range starts
 *     .uleb128 .LEHE1-.LEHB1     its length
 *     .uleb128 .L22-.LFB1        its landing pad, or 0
 * In a function that has a handler and no table that we can read, any instruction may be covered.
 */
#include "language/asm/listing.h"

typedef struct {
    bool *starts_row; /* by item */
    uint32_t *ends;   /* by item: the farthest end of the ranges with a pad that start there */
} Coverage;

/* Reads `a-b`, where both are labels in code. */
static bool read_difference(const Listing *listing, Str text, const Label **a, const Label **b) {
    *a = asm_take_label(listing, &text);
    *b = *a && text.size && *text.text == '-' ? asm_take_label(listing, &text) : NULL;
    return *b && ((*a)->flags & (*b)->flags & LABEL_IN_CODE);
}

static void cover(Coverage *coverage, uint32_t first, uint32_t end) {
    coverage->ends[first] = max_u32(coverage->ends[first], end);
}

static void read_rows(const Listing *listing, Coverage *coverage) {
    for (uint32_t i = 0; i + 2 < listing->directives.count; i++) {
        const Directive *row = &listing->directives.items[i];
        const Label *start = NULL, *function = NULL, *end = NULL, *again = NULL;
        if (!row->is_in_exception_table ||
            !read_difference(listing, row[0].operands, &start, &function) ||
            !read_difference(listing, row[1].operands, &end, &again) || again != start)
            continue;
        coverage->starts_row[start->item] = true;
        if (!str_is(row[2].operands, "0"))
            cover(coverage, start->item, end->item);
    }
}

static void cover_unless_described(Coverage *coverage, uint32_t first, uint32_t end) {
    for (uint32_t i = first; i < end; i++)
        if (coverage->starts_row[i])
            return;
    cover(coverage, first, end);
}

static void read_handlers(const Listing *listing, Coverage *coverage) {
    uint32_t first = 0;
    bool has_handler = false;
    for (uint32_t i = 0; i < listing->directives.count; i++) {
        const Directive *directive = &listing->directives.items[i];
        if (starts_with_any(directive->name, ".cfi_lsda|.seh_handler$|.personality|")) {
            has_handler = true;
        } else if (starts_with_any(directive->name, FRAME_ENDS) && has_handler) {
            cover_unless_described(coverage, first, directive->item);
            has_handler = false;
        }
        if (starts_with_any(directive->name, FRAME_DIRECTIVES))
            first = directive->item;
    }
}

bool asm_pin_under_landing_pads(Listing *listing) {
    uint32_t count = listing->items.count;
    Coverage coverage = {ARENA_NEW(&listing->scratch, bool, (size_t)count + 1),
                         ARENA_NEW(&listing->scratch, uint32_t, (size_t)count + 1)};
    if (listing->scratch.failed)
        return diag_no_memory(listing->diag);
    read_rows(listing, &coverage);
    read_handlers(listing, &coverage);
    for (uint32_t i = 0, end = 0; i < count; i++) {
        Instr *instr = &listing->items.items[i].instr;
        end = max_u32(end, coverage.ends[i]);
        if (i < end && (instr->flags & (IS_LOAD | IS_STORE | RAISES_FP_EXCEPTION)))
            asm_pin_instr(instr, PIN_LANDING_PAD);
    }
    return true;
}
