/* base/source.h: from a file, or bytes in memory, to a Source.
 *
 * Every reader may rely on what is checked here, once: the text is within MAX_FILE_BYTES, has no
 * byte-order mark, holds no NUL but the one at its end, and ends its lines with LF or CRLF. */
#pragma once

#include "base/diag.h"

/* Advice for a file that is given in place of MIR. */
#define MIR_FROM_C                                                                                 \
    "make MIR with: clang -O2 -S -mllvm -stop-before=machine-scheduler FILE.c -o FILE.mir"
#define MIR_FROM_IR(file) "make MIR with: llc -stop-before=machine-scheduler " file " -o FILE.mir"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The path `-` is standard input, which messages call <stdin>. */
const Source *source_read(Arena *arena, const char *path, Diag *diag);

/* Copies `text` and `name`. */
const Source *source_from_text(Arena *arena, const char *name, Str text, Diag *diag);
