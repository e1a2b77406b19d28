/* language/mir/recent.h: the names that were looked up lately.
 *
 * A file uses a few hundred names, over and over, and nearly all fit in two machine words. As such
 * they are hashed and compared with no loop, in a table that stays in the processor's cache. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"
#include "program/isa/isa.h"

enum {
    RECENT_BITS = 9
};

/* All zeros is an empty one. */
typedef struct {
    struct {
        uint64_t words[2];
        uint32_t index;
    } slots[1 << RECENT_BITS];
} Recent;

/* NULL for a source that is shorter than the table, which would cost more to clear than it saves.
 */
static inline Recent *recent_new(Arena *arena, const Source *source) {
    return source->size < sizeof(Recent) ? NULL : ARENA_NEW(arena, Recent, 1);
}

/* As isa_find, for a name that is not empty. */
static inline uint32_t recent_find(Recent *recent, const Source *source, const Isa *isa,
                                   NameKind kind, Str name) {
    static const char masks[32] =
        "\377\377\377\377\377\377\377\377\377\377\377\377\377\377\377\377";
    uint64_t words[2], mask[2];
    uintptr_t offset = (uintptr_t)name.text - (uintptr_t)source->text;
    if (!recent || name.size > sizeof words || offset >= source->size ||
        source->size - offset < sizeof words)
        return isa_find(isa, kind, name);
    memcpy(words, name.text, sizeof words);
    memcpy(mask, masks + sizeof words - name.size, sizeof mask);
    words[0] &= mask[0];
    words[1] &= mask[1];

    size_t slot = (words[0] + 3 * words[1]) * UINT64_C(0x9E3779B97F4A7C15) >> (64 - RECENT_BITS);
    if (memcmp(recent->slots[slot].words, words, sizeof words) != 0) {
        memcpy(recent->slots[slot].words, words, sizeof words);
        recent->slots[slot].index = isa_find(isa, kind, name);
    }
    return recent->slots[slot].index;
}
