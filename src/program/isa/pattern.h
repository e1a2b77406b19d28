/* program/isa/pattern.h: choosing opcodes by a regular expression, as TableGen's instregex does.
 *
 * A pattern is POSIX extended, and anchored at the start of the name but not at its end: "ADD"
 * matches ADDI, and not FADD. */
#pragma once

#include "program/isa/isa.h"

typedef VEC(OpcodeId) OpcodeList;

typedef enum {
    ANCHOR_EVERY_BRANCH,
    /* instregex takes a pattern that starts with ^ as it stands: "^ADD|MUL" matches FMUL. */
    ANCHOR_AS_INSTREGEX,
} Anchoring;

/* Appends the opcodes that match, and returns NULL; or returns what is wrong with the pattern, as
 * the end of a sentence about it. Matching nothing is wrong. A lack of memory stays in the arena.
 */
const char *pattern_match(Arena *arena, const Isa *isa, const char *pattern, Anchoring anchoring,
                          OpcodeList *matches);
