/* system/stream.h: reading pipes, whose size is known only at their end. */
#pragma once

#include "support/arena.h"
#include "support/basics.h"

enum {
    MAX_STREAMS = 2
};

/* Reads each file to its end, all at once, so that a writer to several never waits on one. Each
 * text has a NUL after it. Returns 0 or an errno: EFBIG past MAX_FILE_BYTES. */
int streams_read(Arena *arena, size_t count, const int *files, Str *texts);
