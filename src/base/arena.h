/* base/arena.h: memory with one owner and one lifetime.
 *
 * Whatever is made for a file, a function or a region comes from that lifetime's arena and goes
 * when it does. A failed allocation returns NULL and is remembered in `failed`, so a stage can ask
 * for all its arrays and then check once. An arena belongs to one thread at a time. */
#pragma once

#include "base/compiler.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct ArenaChunk ArenaChunk;

/* `Arena arena = {0};` is an empty arena. */
typedef struct {
    ArenaChunk *chunks; /* newest first */
    char *next;
    size_t room; /* bytes free at `next` */
    size_t size; /* of all chunks */
    bool failed;
} Arena;

/* Checked builds give each allocation a block of its own, so that a sanitizer sees its bounds and
 * a test can fail each one in turn. */
#ifdef BBSCHED_CHECKED
enum {
    ARENA_ALIGNMENT = 1
};
#else
enum {
    ARENA_ALIGNMENT = 8
};
#endif

/* The static analyzer cannot see that `failed` stays set, or that an array with room has items. So
 * it follows only allocations that succeed, and test/unit/memory_test.c covers the others. */
#ifdef __clang_analyzer__
#define ALLOCATED(pointer) ((pointer) ? (void)0 : abort())
#else
#define ALLOCATED(pointer) ((void)0)
#endif

void *arena_take_from_new_chunk(Arena *arena, size_t bytes);

/* Room for `count` items, for a caller that fills it at once. A count of 0 is not a failure. */
static inline void *arena_take(Arena *arena, size_t count, size_t size) {
    size_t bytes = size && count > SIZE_MAX / size ? SIZE_MAX : count * size;
    if (bytes >= arena->room)
        return arena_take_from_new_chunk(arena, bytes);
    char *start = arena->next;
    bytes = (bytes + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    arena->next += bytes;
    arena->room -= bytes;
    return start;
}

/* The same, zeroed. */
static inline void *arena_alloc(Arena *arena, size_t count, size_t size) {
    void *start = arena_take(arena, count, size);
    ALLOCATED(start);
    return start ? memset(start, 0, count * size) : NULL;
}

#define ARENA_NEW(arena, type, count) ((type *)arena_alloc((arena), (count), sizeof(type)))

/* A copy of `size` bytes, followed by a NUL. */
void *arena_copy(Arena *arena, const void *bytes, size_t size);
/* A copy of the string; NULL for NULL. */
const char *arena_copy_text(Arena *arena, const char *text);
char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vprintf(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Makes all that is in `other` last as long as `arena`, and leaves `other` empty. */
void arena_adopt(Arena *arena, Arena *other);

/* Drops the contents and the failure, but keeps some memory for the next use. */
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

/* A growing array in an arena; all zeros is an empty one. Growing moves the items. */
#define VEC(type)                                                                                  \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

/* Appends an item and yields true, or leaves the array as it was and yields false. */
#define VEC_PUSH(arena, vec, ...)                                                                  \
    (((vec)->count < (vec)->capacity ||                                                            \
      vec_grow((arena), (void *)&(vec)->items, &(vec)->capacity, sizeof *(vec)->items))            \
         ? (ALLOCATED((vec)->items), (vec)->items[(vec)->count] = (__VA_ARGS__), (vec)->count++,   \
            true)                                                                                  \
         : false)

/* Gives an empty array room for `count` items, to save it from growing. */
#define VEC_RESERVE(arena, vec, count)                                                             \
    ((vec)->items = arena_take((arena), (count), sizeof *(vec)->items),                            \
     (vec)->capacity = (vec)->items ? (count) : 0)

bool vec_grow(Arena *arena, void *items_field, uint32_t *capacity, size_t item_size);
