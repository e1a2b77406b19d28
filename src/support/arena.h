/* support/arena.h: memory with one owner and one lifetime.
 *
 * Whatever is made for a file, a function or a region comes from that lifetime's arena and goes
 * when it does. A failed allocation returns NULL and is remembered in `failed`, so a stage can ask
 * for all its arrays and then check once. An arena belongs to one thread at a time. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct ArenaChunk ArenaChunk;

/* `Arena arena = {0};` is an empty arena. */
typedef struct {
    ArenaChunk *chunks; /* newest first */
    char *next;
    size_t room; /* bytes free at `next` */
    bool failed;
} Arena;

/* Zeroed room for `count` items, aligned to 8 bytes. A count of 0 is not a failure. */
void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, type, count) ((type *)arena_alloc((arena), (count), sizeof(type)))

/* The same without the zeroing, for memory that is filled at once. */
void *arena_take(Arena *arena, size_t count, size_t size);

/* A copy of `size` bytes, followed by a NUL. */
void *arena_copy(Arena *arena, const void *bytes, size_t size);
char *arena_printf(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
char *arena_vprintf(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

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
         ? ((vec)->items[(vec)->count] = (__VA_ARGS__), (vec)->count++, true)                      \
         : false)

bool vec_grow(Arena *arena, void *items_field, uint32_t *capacity, size_t item_size);
