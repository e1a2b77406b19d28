/* language/asm/copier.h: writing out pieces of a file in any order, with its line table kept right.
 *
 * A .loc holds until the next, so an instruction in a new place may need a copy of its own. The
 * copier knows which one holds in the output. It also makes the edits that the pieces contain.
 * Read next: language/asm/write.c, language/asm/replace.c. */
#pragma once

#include "language/asm/folds.h"
#include "language/asm/passage.h"

typedef struct {
    FILE *out;
    const char *line_end; /* the file's own kind */
    SourceLine current;   /* in the output */
    TextEdits edits;      /* in the order of the program's text */
} Copier;

/* Starts the output. The hidden text joins the edits. False if memory ran out. */
bool copier_open(Arena *arena, const Source *source, TextEdits edits, HiddenText hidden, FILE *out,
                 Copier *copier);

/* The number of the first edit that ends after `at`. */
uint32_t copier_edit_from(const Copier *copier, const char *at);
/* A part of the program's text, as it is edited. */
void copier_put(const Copier *copier, Str text);

/* Whether an instruction of this line would need a .loc. */
bool copier_lacks(const Copier *copier, SourceLine line);
/* Writes one, with no line end. */
void copier_repeat_loc(Copier *copier, SourceLine line);
/* Writes one as a whole line, if it is needed. */
void copier_set_line(Copier *copier, SourceLine line);
/* The comments above an instruction, and its own .loc or else a copy. */
void copier_put_lead(Copier *copier, const Passage *passage);
