#include "base/diag.h"

static bool is_in(const Source *source, const char *at) {
    return at && (uintptr_t)at - (uintptr_t)source->text <= source->size;
}

const Source *source_origin(const Source *source, const char **at) {
    while (source->piece_count && is_in(source, *at)) {
        size_t offset = (size_t)(*at - source->text);
        uint32_t low = 0; /* becomes the last piece that starts at the offset or before */
        for (uint32_t high = source->piece_count; high - low > 1;) {
            uint32_t middle = (low + high) / 2;
            *(source->pieces[middle].offset <= offset ? &low : &high) = middle;
        }
        const SourcePiece *piece = &source->pieces[low];
        *at = piece->at + (piece->is_copy ? offset - piece->offset : 0);
        source = piece->from;
    }
    return source;
}

static void locate(Diagnostic *diagnostic, Arena *arena, const Source *source, const char *at) {
    const char *start = source->text;
    diagnostic->line = 1;
    for (const char *next; (next = memchr(start, '\n', (size_t)(at - start))); start = next + 1)
        diagnostic->line++;
    diagnostic->column = 1;
    for (const char *byte = start; byte < at; byte++)
        diagnostic->column += (*byte & 0xC0) != 0x80; /* not the tail of a UTF-8 character */
    diagnostic->line_text = arena_copy(arena, start, strcspn(start, "\r\n"));
}

PRINTF_LIKE(4, 0)
static Diagnostic describe(Arena *arena, const Source *source, const char *at, const char *format,
                           va_list values) {
    Diagnostic diagnostic = {.message = arena_vprintf(arena, format, values)};
    if (!source)
        return diagnostic;
    source = source_origin(source, &at);
    diagnostic.path = arena_printf(arena, "%s", source->path);
    if (is_in(source, at))
        locate(&diagnostic, arena, source, at);
    return diagnostic;
}

static bool record(Diag *diag, Fault fault, Diagnostic error) {
    if (diag->arena.failed)
        return diag_no_memory(diag);
    if (diag->fault == FAULT_NONE) {
        diag->fault = fault;
        diag->error = error;
    }
    return false;
}

bool diag_error(Diag *diag, const Source *source, const char *at, const char *format, ...) {
    va_list values;
    va_start(values, format);
    Diagnostic error = describe(&diag->arena, source, at, format, values);
    va_end(values);
    return record(diag, FAULT_INPUT, error);
}

bool diag_fail(Diag *diag, Fault fault, const char *format, ...) {
    va_list values;
    va_start(values, format);
    Diagnostic error = describe(&diag->arena, NULL, NULL, format, values);
    va_end(values);
    return record(diag, fault, error);
}

bool diag_no_memory(Diag *diag) {
    if (diag->fault == FAULT_NONE) {
        diag->fault = FAULT_MEMORY;
        diag->error = (Diagnostic){.message = "out of memory"};
    }
    return false;
}

static Diagnostic copy_diagnostic(Arena *arena, Diagnostic diagnostic) {
    diagnostic.message = arena_copy_text(arena, diagnostic.message);
    diagnostic.path = arena_copy_text(arena, diagnostic.path);
    diagnostic.line_text = arena_copy_text(arena, diagnostic.line_text);
    return diagnostic;
}

bool diag_copy_error(Diag *diag, const Diag *failed) {
    return record(diag, failed->fault, copy_diagnostic(&diag->arena, failed->error));
}

bool diag_adopt(Diag *diag, const Diag *other, const char *path) {
    for (uint32_t i = 0; i < other->warnings.count + (other->fault != FAULT_NONE); i++) {
        Diagnostic diagnostic = i < other->warnings.count ? other->warnings.items[i] : other->error;
        diagnostic.is_error |= i == other->warnings.count;
        diagnostic.path = diagnostic.path ? diagnostic.path : path;
        (void)VEC_PUSH(&diag->arena, &diag->warnings, copy_diagnostic(&diag->arena, diagnostic));
    }
    if (!diag->arena.failed && other->fault != FAULT_MEMORY)
        return true;
    diag_clear(diag);
    return diag_no_memory(diag);
}

void diag_warn(Diag *diag, const Source *source, const char *at, const char *format, ...) {
    va_list values;
    va_start(values, format);
    Diagnostic warning = describe(&diag->arena, source, at, format, values);
    va_end(values);
    if (diag->arena.failed || !VEC_PUSH(&diag->arena, &diag->warnings, warning))
        diag_no_memory(diag);
}

const char *diag_hint(Diag *diag, const char *name) {
    const char *hint = name ? arena_printf(&diag->arena, "; did you mean '%s'?", name) : NULL;
    return hint ? hint : "";
}

void diag_clear(Diag *diag) {
    arena_free(&diag->arena);
    *diag = (Diag){0};
}
