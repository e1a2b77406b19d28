/* base/source.h: from a file, or bytes in memory, to a Source.
 *
 * Every reader may rely on what is checked here, once: the text is within MAX_FILE_BYTES, has no
 * byte-order mark, holds no NUL but the one at its end, and ends its lines with LF or CRLF. */
#pragma once

#include "base/diag.h"

/* Advice for source code that has the name of something else. */
#define MIR_FROM_C "to have it compiled, name it FILE.c or FILE.cpp"
#define MIR_FROM_IR(file) "to have it compiled, name it " file

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The path `-` is standard input, which messages call <stdin>. */
const Source *source_read(Arena *arena, const char *path, Diag *diag);

/* Copies `text` and `name`. */
const Source *source_from_text(Arena *arena, const char *name, Str text, Diag *diag);

/* The two halves of source_read, for a caller that also takes bitcode. The first checks nothing but
 * the size. The second takes bytes that are in the arena already, with a NUL after them. */
const Source *source_read_bytes(Arena *arena, const char *path, Diag *diag);
const Source *source_of_bytes(Arena *arena, const char *name, Str bytes, Diag *diag);

static inline const char *source_line_start(const Source *source, const char *at) {
    while (at > source->text && at[-1] != '\n')
        at--;
    return at;
}

/* How the lines that we add to it are to end: as its first does. */
static inline const char *source_newline(const Source *source) {
    const char *end = strchr(source->text, '\n');
    return end && end > source->text && end[-1] == '\r' ? "\r\n" : "\n";
}

bool is_bitcode(Str bytes);
/* An object, a program or an archive, for any system. */
bool is_machine_code(Str bytes);
