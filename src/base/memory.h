/* base/memory.h: the one place where the library asks the system for memory.
 *
 * test/unit/memory_test.c defines its own memory_resize, to fail each allocation in turn. The
 * linker then has no need of memory.c, so that file must define nothing else. */
#pragma once

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* As realloc. Give the memory back with free. */
void *memory_resize(void *old, size_t size);

/* Zeroed memory for what cannot live in an arena, such as the owner of one. NULL if there is none.
 */
static inline void *memory_new(size_t size) {
    void *start = memory_resize(NULL, size);
    return start ? memset(start, 0, size) : NULL;
}
