/* language/asm/folds.h: the lines that stand for other lines.
 *
 *     square acc                  the call
 *         mul acc, acc, acc       its expansion
 * The text of a Program has both, and the writer shows one: a fold is closed or open, as in an
 * editor. A repetition, an included file and a line of several statements are folds too.
 *
 * The instructions of a closed fold are tied together (Instr.ties), and travel as its one line.
 * With -expand-macros a fold that may open ties nothing, and opens if the order around it changes.
 * Read next: run/ties.c. */
#pragma once

#include "language/asm/passage.h"
#include "program/replacement.h"
#include "program/rewrite.h"

typedef struct {
    const char *path;
    uint32_t line;
} FileLine;

/* Folds are numbered from 1, in the order of their calls. */
typedef struct Fold {
    uint32_t parent; /* or 0 */
    bool may_open;   /* its expansion means the same in its place, in every configuration */
    Str expansion;   /* whole lines */
    Str call, rest;  /* what goes when it opens. `rest` is the body of a repetition, and its end */
    uint32_t line;   /* of the call, while the file is being read */
    Passage passage; /* with which it travels */

    Str name; /* of the macro or the directive; empty for a line of several statements */
    FileLine called_at, defined_at;
} Fold;

/* The outermost fold around `fold`, itself included, that ties its instructions; or 0. */
uint32_t fold_that_ties(const Fold *folds, uint32_t fold, bool expands_macros);

typedef VEC(Str) HiddenText;

/* The parts of the program's text that are not to be written, in order. */
bool folds_hide(Arena *arena, const Rewrite *rewrite, HiddenText *hidden);

/* The same where the calls that hold any replaced instruction are written out. */
bool folds_hide_but(Arena *arena, const Program *program, const CodeReplacement *replacements,
                    uint32_t count, HiddenText *hidden);

/* Language.describe_place. */
const char *folds_describe(Arena *arena, const Program *program, uint32_t first, uint32_t last,
                           bool is_brief);
