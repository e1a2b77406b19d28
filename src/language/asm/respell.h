/* language/asm/respell.h: what GNU as takes and llvm-mc does not, in words that llvm-mc takes.
 *
 *     mov eax, OFFSET FLAT:table      is sent as      mov eax, OFFSET table
 * Only llvm-mc sees the new spelling; reports and -o keep the user's. A rule must keep the opcode
 * and the registers, and match nothing to which llvm-mc gives another meaning. What no rule mends
 * is left to refusals.c. */
#pragma once

#include "language/asm/listing.h"

enum {
    MOST_WRITTEN_OPERANDS = 6
};

typedef struct {
    Str old;
    const char *replacement;
} Replacement;

/* One statement, as written. */
typedef struct Respelling {
    Listing *listing;
    Str text;
    Str mnemonic;                        /* or directive */
    Str operands[MOST_WRITTEN_OPERANDS]; /* the last takes all that is left */
    uint32_t operand_count;
    Str complaint;  /* llvm-mc's message, if it has refused the statement already */
    uint32_t state; /* the dialect's own, kept from one statement to the next */
    VEC(Replacement) replacements;
} Respelling;

/* `old` is a part of the statement, and may be empty. Of two that overlap, the first is made. If
 * memory runs out, the arena says so. */
void respell(Respelling *respelling, Str old, const char *replacement);
/* Replaces each `lower` in the statement, in any letter case. */
void respell_all(Respelling *respelling, const char *lower, const char *replacement);
