/* language/asm/temporaries.c: names for llvm-mc's own labels that mean the same in another order.
 *
 *     ldr x0, =a        is printed as      ldr x0, .Ltmp0
 *     adr x1, 1f                           adr x1, .Ltmp1
 * It numbers them as it meets them, so two files that differ can look alike, and two orders of one
 * can look different. Where operands are compared, a constant of a pool therefore goes by its
 * value, and a numeric label by its place among the others. */
#include "language/asm/listing.h"

#define TEMPORARY ".Ltmp|Ltmp|"

/* `names` is by label, and NULL for one that keeps its own. */
static Str with_names(Listing *listing, Str text, const char *const *names) {
    const char *result = "", *copied = text.text;
    for (const char *at = text.text; result && at < str_end(text); at++) {
        Str word = asm_symbol_at(at);
        word.size = (size_t)min_i64((int64_t)word.size, str_end(text) - at);
        const Label *label =
            starts_with_any(word, TEMPORARY) ? asm_find_label(listing, word) : NULL;
        const char *name = label ? names[label - listing->labels.items] : NULL;
        if (name) {
            result = arena_printf(listing->arena, "%s%.*s%s", result,
                                  STR_ARG(str_between(copied, at)), name);
            copied = str_end(word);
        }
        at += word.size ? word.size - 1 : 0;
    }
    if (result && copied != text.text)
        result = arena_printf(listing->arena, "%s%.*s", result,
                              STR_ARG(str_between(copied, str_end(text))));
    return result && copied != text.text ? str_of(result) : text;
}

/* Compilers write such names themselves. */
static bool is_temporary(const Listing *listing, const Label *label) {
    return starts_with_any(label->name, TEMPORARY) &&
           !str_find(listing->lines.items[label->line].text, "Ltmp");
}

bool asm_name_temporaries(Listing *listing) {
    const Label *labels = listing->labels.items;
    const char **names =
        ARENA_NEW(&listing->scratch, const char *, (size_t)listing->labels.count + 1);
    if (!names)
        return diag_no_memory(listing->diag);
    for (uint32_t i = 0, place = 0; i < listing->labels.count; i++)
        if (!labels[i].constant.size && is_temporary(listing, &labels[i]))
            names[i] = arena_printf(&listing->scratch, "<label %u>", place++);
    for (uint32_t i = 0; i < listing->labels.count; i++) {
        Str constant = with_names(listing, labels[i].constant, names);
        if (constant.size)
            names[i] = arena_printf(&listing->scratch, "<%.*s>", STR_ARG(constant));
    }
    for (uint32_t i = 0; i < listing->symbols.count; i++)
        listing->symbols.items[i] = with_names(listing, listing->symbols.items[i], names);
    return !(listing->scratch.failed || listing->arena->failed) || diag_no_memory(listing->diag);
}
