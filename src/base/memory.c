#include "base/memory.h"

void *memory_resize(void *old, size_t size) {
    return realloc(old, size);
}
