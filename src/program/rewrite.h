/* program/rewrite.h: the program that is to be written, as changes to the one that was read. */
#pragma once

#include "program/program.h"

typedef struct {
    const Program *program;
    /* By function, and then by position: the index in Function.instrs of what stands there. */
    uint32_t **sequences;
} Rewrite;

/* One that changes nothing yet. NULL if memory ran out. */
Rewrite *rewrite_open(Arena *arena, const Program *program);
