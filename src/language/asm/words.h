/* language/asm/words.h: looking into a statement as the user wrote it.
 *
 * That is llvm-mc's job, but for the statements that it refuses or skips. */
#pragma once

#include "language/asm/listing.h"

/* starts_with_any, for a word in any letter case and a list in lower case. */
bool asm_word_is(Str word, const char *list);

/* The next name or number outside strings, with no `$` before it; or nothing. `text` is left just
 * after it. */
Str asm_take_word(Str *text);

/* The part of a line that asm_take_statement is to go through. In a file with refusals it has
 * the names that the assembler saw, which need not be the user's. */
static inline Str asm_statements_of(const Line *line) {
    return line->is_compound      ? line->text
           : line->assembled.size ? line->assembled
                                  : line->statement;
}

/* The name to which a statement gives a value or a register; or nothing. In a macro's body it may
 * have a backslash. */
Str asm_defined_name(Str statement);
/* The name after `.macro` or `.purgem`; nothing for any other statement. */
Str asm_macro_name(Str statement);
/* Either of those. */
Str asm_given_name(Str statement);

/* Whether `word`, a part of `expression`, comes after a minus and any parentheses. */
bool asm_is_subtracted(Str expression, Str word);

/* The bytes of `.short` and its like, or 0. llvm-mc prints each value with a directive of its own.
 */
uint32_t asm_size_of_value(Str directive);

/* `1f` or `1b`. */
bool asm_is_numbered_label(Str word);
/* `0x1f` is one, and the label `1f` is none. */
bool asm_is_number(Str word);
/* As in `cbz x0, #8`. */
bool asm_ends_with_number(Str operands);

/* The `1` of `1f` or `1b`, by `direction`; else nothing. */
Str asm_label_number(Str word, char direction);

/* Whether it is the `LOCAL` of a macro. */
bool asm_declares_locals(const Listing *listing, const Line *line);

/* The first character that passes for ASCII and is not, and what it is called; or NULL. */
const char *asm_find_lookalike(Str text, const char **name);
