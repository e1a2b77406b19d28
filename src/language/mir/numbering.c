#include "language/mir/numbering.h"

bool numbering_add(Arena *arena, Numbering *numbering, uint64_t number, uint32_t index) {
    if (number == numbering->dense.count)
        return VEC_PUSH(arena, &numbering->dense, index);
    if (number > 4 * (uint64_t)index + 1024) {
        Str key = {arena_copy(arena, &number, sizeof number), sizeof number};
        return key.text && names_put(arena, &numbering->sparse, key, index);
    }
    while (numbering->dense.count <= number)
        if (!VEC_PUSH(arena, &numbering->dense, NOT_FOUND))
            return false;
    numbering->dense.items[number] = index;
    return true;
}

void numbering_clear(Numbering *numbering) {
    numbering->dense.count = 0;
    numbering->sparse = (NameMap){0};
}
