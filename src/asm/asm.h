/* asm/asm.h: reading assembly through llvm-mc, and writing it back in a new order. */
#pragma once

#include "program/program.h"

#include <stdio.h>

/* Each LLVM-MCA-BEGIN region, or without any each basic block, becomes a Block with that name.
 * `triple` and `features` go to llvm-mc, and may be empty. */
const Program *asm_read(Arena *arena, const Source *source, const Isa *isa, Str triple,
                        Str features, Diag *diag);

/* As mir_write: the user's own lines, with comments, labels and directives kept. */
bool asm_write(Arena *scratch, const Program *program, const uint32_t *const *sequences, FILE *out);
