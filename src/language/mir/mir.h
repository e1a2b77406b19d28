/* language/mir/mir.h: reading MIR, and writing it back in a new order. */
#pragma once

#include "program/language.h"

extern const Language mir_language;

/* The `target triple` of the embedded IR, or an empty string: it chooses the Isa to read with. */
Str mir_triple(const Source *source);

/* Reads llc's MIR or the tiny form. The program points into `source`, which must outlive it. */
const Program *mir_read(Arena *arena, const Source *source, const ReadOptions *options, Diag *diag);

/* The size, with its space, of the flag that starts this part of an instruction's text; else 0.
 * Flags that say whether an operand is read or written, like `undef`, do not count. */
size_t mir_flag_size(Str text);

/* The instruction without its memory operands, classes, flags and implicit operands. */
Str mir_abridge(Arena *arena, const Instr *instr);

/* Only the order and the flags that depend on it change. */
bool mir_write(Arena *scratch, const Rewrite *rewrite, FILE *out);
