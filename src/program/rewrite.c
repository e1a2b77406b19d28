#include "program/rewrite.h"

Rewrite *rewrite_open(Arena *arena, const Program *program) {
    Rewrite *rewrite = ARENA_NEW(arena, Rewrite, 1);
    uint32_t **sequences = ARENA_NEW(arena, uint32_t *, program->function_count);
    for (uint32_t f = 0; f < program->function_count && !arena->failed; f++) {
        uint32_t count = program->functions[f].instr_count;
        sequences[f] = ARENA_NEW(arena, uint32_t, count);
        for (uint32_t i = 0; sequences[f] && i < count; i++)
            sequences[f][i] = i;
    }
    if (arena->failed)
        return NULL;
    *rewrite = (Rewrite){program, sequences};
    return rewrite;
}
