#include "base/arena.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct ArenaChunk {
    ArenaChunk *older;
    size_t size;
    char bytes[];
};

#ifdef BBSCHED_CHECKED
enum {
    SMALLEST_CHUNK = 0,
    LARGEST_CHUNK = 0
};
#else
enum {
    SMALLEST_CHUNK = 32 << 10,
    LARGEST_CHUNK = 1 << 20
};
#endif

static void *fail(Arena *arena) {
    arena->failed = true;
    return NULL;
}

void *arena_take_from_new_chunk(Arena *arena, size_t bytes) {
    if (bytes > PTRDIFF_MAX / 2)
        return fail(arena);
    bytes = (bytes + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    size_t size = arena->chunks ? 2 * arena->chunks->size : SMALLEST_CHUNK;
    if (size > LARGEST_CHUNK)
        size = LARGEST_CHUNK;
    if (size < bytes)
        size = bytes;
    ArenaChunk *chunk = memory_resize(NULL, sizeof *chunk + size);
    if (!chunk)
        return fail(arena);
    chunk->older = arena->chunks;
    chunk->size = size;
    arena->chunks = chunk;
    arena->next = chunk->bytes + bytes;
    arena->room = size - bytes;
    return chunk->bytes;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    char *copy = arena_take(arena, size + 1, 1);
    if (!copy)
        return NULL;
    if (size)
        memcpy(copy, bytes, size);
    copy[size] = '\0';
    return copy;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *text = length < 0 ? fail(arena) : arena_take(arena, (size_t)length + 1, 1);
    if (text)
        vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

static void free_chunks(ArenaChunk *chunk) {
    while (chunk) {
        ArenaChunk *older = chunk->older;
        free(chunk);
        chunk = older;
    }
}

void arena_reset(Arena *arena) {
    ArenaChunk *kept = arena->chunks;
    if (!kept || kept->size > LARGEST_CHUNK) {
        arena_free(arena);
        return;
    }
    free_chunks(kept->older);
    kept->older = NULL;
    *arena = (Arena){.chunks = kept, .next = kept->bytes, .room = kept->size};
}

void arena_free(Arena *arena) {
    free_chunks(arena->chunks);
    *arena = (Arena){0};
}

bool vec_grow(Arena *arena, void *items_field, uint32_t *capacity, size_t item_size) {
    uint32_t larger = *capacity ? 2 * *capacity : 4;
    void *items = larger > *capacity ? arena_take(arena, larger, item_size) : fail(arena);
    if (!items)
        return false;
    void *old = NULL;
    memcpy((void *)&old, items_field, sizeof old);
    if (old)
        memcpy(items, old, *capacity * item_size);
    memcpy(items_field, (const void *)&items, sizeof items);
    *capacity = larger;
    return true;
}
