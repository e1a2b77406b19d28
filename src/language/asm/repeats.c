/* language/asm/repeats.c: the lines that llvm-mc need not see.
 *
 * It takes most of a run's time, so a line that repeats an earlier one is not sent, and shares that
 * one's answer. This is only for speed. */
#include "language/asm/listing.h"

#include <strings.h>

/* Whether the line could change what later ones mean, or whether they are allowed. */
static bool sets_context(const Listing *listing, const Line *line) {
    Str statement = line->statement;
    if (line->is_compound || line->is_dormant || !statement.size)
        return line->is_compound || line->is_dormant;
    if (*statement.text == '.')
        return !asm_is_directive(line, ".p2align|.cfi_|.loc$|.globl$|.type$|.size$|");
    const char *prefix = listing->dialect->checked_prefix;
    return str_find(statement, "=") || asm_mentions(statement, ".req") ||
           (prefix && strncasecmp(statement.text, prefix, strlen(prefix)) == 0) ||
           asm_is_macro(listing, statement);
}

/* Whether the line could give a name to a register, or a register's name to a number. */
static bool may_define_name(const Line *line) {
    if (!line->is_compound && line->statement.size && *line->statement.text == '.')
        return asm_is_directive(line, ".set$|.equ|.eqv$|.include$|");
    Str text = line->is_compound ? line->text : line->statement;
    return line->is_compound || str_find(text, "=") || asm_mentions(text, ".req");
}

/* `.`, `1f` and `1b` mean another place on each line. */
static bool names_nearby_place(Str statement) {
    for (const char *at = statement.text + 1; at < str_end(statement); at++) {
        if (!char_is(*at, CHAR_DOT | CHAR_DIGIT) && *at != '$')
            continue;
        if (char_is(at[-1], CHAR_WORD) && at[-1] != '-' && at[-1] != '$')
            continue;
        Str word = asm_symbol_at(at);
        const char *suffix = skip_chars(at, CHAR_DIGIT);
        if (str_is(word, ".") || str_is(word, "$") || str_is(word, "$.") ||
            (suffix > at && suffix + 1 == str_end(word) && strchr("bfBF", *suffix)))
            return true;
    }
    return false;
}

bool asm_find_repeats(Listing *listing) {
    NameMap seen = {0};
    /* Renaming mends an instruction's operands, but not its text, and not a message about it. And
     * it goes by the statement, which in the second text is the user's spelling. */
    bool is_literal = listing->reading.as_mca || listing->reading.skips_errors ||
                      listing->written.count || asm_is_for_renaming(listing);
    const Shapes *shapes = is_literal ? NULL : listing->dialect->shapes;
    bool sends_all = listing->dialect->reads_in_context;
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        Line *line = &listing->lines.items[n];
        line->original = n;
        sends_all |= asm_is_directive(line, ".include$|") || /* which may define macros */
                     (line->is_compound && asm_mentions(line->text, ".include"));
        bool is_context = sends_all || sets_context(listing, line);
        if (shapes && is_context && may_define_name(line))
            shapes = NULL;
        if (is_context) {
            seen = (NameMap){0};
        } else if (line->statement.size && *line->statement.text != '.' && !line->label_count &&
                   line->sent.text == line->text.text) {
            Str key = shapes ? shapes->key(&listing->scratch, line->statement) : line->statement;
            uint32_t earlier = key.text ? names_get(&seen, key) : NOT_FOUND;
            if (earlier != NOT_FOUND)
                line->original = earlier;
            else if (!key.text || (!names_nearby_place(line->statement) &&
                                   !names_put(&listing->scratch, &seen, key, n)))
                return diag_no_memory(listing->diag);
        }
    }
    return true;
}
