/* program/rewrite.h: the program that is to be written, as changes to the one that was read.
 *
 *     position   read                  written
 *     0          %b = ADD %a, 1        %t = LD %q        instruction 1, with `%a` edited to `%t`
 *     1          %a = LD %q            %b = ADD %a, 1    instruction 0
 * Each position gets an instruction, and may get edits of that instruction's text, unless it is
 * pinned. All other bytes of the file stay as they are. A language's writer adds the edits that the
 * order calls for, such as MIR's `killed` flags. Read next: language/mir/write.c. */
#pragma once

#include "program/program.h"

#include <stdio.h>

typedef struct {
    uint32_t position;
    Str old; /* a part of the instruction's text; empty, to insert */
    Str new;
} TextEdit;

typedef VEC(TextEdit) TextEdits;

typedef struct {
    uint32_t *sequence; /* by position: the index in Function.instrs of what stands there */
    TextEdits edits;    /* in the order of the output; none overlap */
} FunctionRewrite;

typedef struct {
    const Program *program;
    FunctionRewrite *functions;
} Rewrite;

/* One that changes nothing yet. NULL if memory ran out. */
Rewrite *rewrite_open(Arena *arena, const Program *program);

void text_edits_sort(TextEdits *edits);

/* For a writer, which takes the edits off the front of the list as it goes. */
static inline bool text_edits_start_at(const TextEdits *edits, uint32_t position) {
    return edits->count && edits->items->position == position;
}

/* Writes `text` with the edits of `position`, and takes those off the list. */
void text_edits_put(TextEdits *edits, uint32_t position, Str text, FILE *out);
