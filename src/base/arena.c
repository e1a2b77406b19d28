#include "base/arena.h"

#include "base/format.h"
#include "base/memory.h"
#include "base/pages.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct ArenaChunk {
    _Alignas(8) ArenaChunk *older; /* the chunk's bytes follow */
};

/* An arena doubles until its chunks have the usual size, and a large one grows by a share. So
 * little of it is idle, and the chunks that one arena frees suit the next. */
#ifdef BBSCHED_CHECKED
#define SMALLEST_CHUNK ((size_t)0)
#define USUAL_CHUNK ((size_t)0)
#define LARGEST_CHUNK ((size_t)0)
#else
#define SMALLEST_CHUNK ((size_t)32 << 10)
#define USUAL_CHUNK ((size_t)128 << 10)
#define LARGEST_CHUNK ((size_t)32 << 20)
#endif

static void *fail(Arena *arena) {
    arena->failed = true;
    return NULL;
}

static size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

static size_t at_most(size_t size, size_t limit) {
    return size < limit ? size : limit;
}

static size_t next_chunk_size(const Arena *arena) {
    size_t share = arena->size / 8;
    if (share > USUAL_CHUNK)
        return at_most(round_up(share, ARENA_ALIGNMENT), LARGEST_CHUNK);
    return arena->size ? at_most(arena->size, USUAL_CHUNK) : SMALLEST_CHUNK;
}

static bool add_chunk(Arena *arena, size_t size) {
    ArenaChunk *chunk = memory_resize(NULL, sizeof *chunk + size);
    if (!chunk)
        return false;
    *chunk = (ArenaChunk){arena->chunks};
    *arena = (Arena){chunk, (char *)(chunk + 1), size, arena->size + size, arena->failed};
    pages_make_large(arena->next, size);
    return true;
}

void *arena_take_from_new_chunk(Arena *arena, size_t bytes) {
    if (bytes > PTRDIFF_MAX / 2)
        return fail(arena);
    bytes = round_up(bytes, ARENA_ALIGNMENT);
    size_t size = next_chunk_size(arena);
    Arena before = *arena;
    if (!add_chunk(arena, size < bytes ? bytes : size))
        return fail(arena);
    char *start = arena->next;
    arena->next += bytes;
    arena->room -= bytes;
    if (before.room > arena->room) { /* a chunk made for one thing leaves the last one in use */
        arena->next = before.next;
        arena->room = before.room;
    }
    return start;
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

const char *arena_copy_text(Arena *arena, const char *text) {
    return text ? arena_copy(arena, text, strlen(text)) : NULL;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments) {
    char brief[256];
    int length = format_text(brief, sizeof brief, format, arguments);
    if (length >= 0 && (size_t)length < sizeof brief)
        return arena_copy(arena, brief, (size_t)length);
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

void arena_adopt(Arena *arena, Arena *other) {
    ArenaChunk **end = &other->chunks;
    while (*end)
        end = &(*end)->older;
    *end = arena->chunks;
    arena->chunks = other->chunks;
    arena->size += other->size;
    arena->failed |= other->failed;
    *other = (Arena){0};
}

/* The next use is likely to need as much again, so several chunks give way to one. */
void arena_reset(Arena *arena) {
    ArenaChunk *chunk = arena->chunks;
    size_t size = arena->size;
    if (chunk && !chunk->older && size <= LARGEST_CHUNK) {
        *arena = (Arena){chunk, (char *)(chunk + 1), size, size, false};
        return;
    }
    arena_free(arena);
    if (size && size <= LARGEST_CHUNK)
        add_chunk(arena, size);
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
