/* base/file.h: all that is left of an open file, be it a regular one or a pipe. */
#pragma once

#include "base/arena.h"
#include "base/basics.h"

/* The text has a NUL after it. Returns 0 or an errno: EFBIG past MAX_FILE_BYTES. */
int file_read(Arena *arena, int file, Str *text);
