/* language/disassembly/translate.c: from rows to assembly.
 *
 * A symbol may have any name, even a register's, so all names here are our own: function7 for one
 * that starts at row 7, .L7 for a label there, and data7 for the data that it uses. */
#include "language/disassembly/rows.h"

#include "base/splice.h"
#include "language/asm/dialect.h"

enum {
    LONGEST_LINE = 80 /* of those that are all our own */
};

typedef struct {
    const Disassembly *listing;
    Splice splice;
} Writer;

PRINTF_LIKE(3, 4) static void add(Writer *writer, const Row *row, const char *format, ...) {
    char text[LONGEST_LINE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    splice_add(&writer->splice, writer->listing->source, row->code.text, str_of(text));
}

/* `code` is the row's, or its start. */
static void add_code(Writer *writer, const Row *row, Str code, const char *data) {
    const Notation *notation = writer->listing->notation;
    Str respelt = notation->respell ? notation->respell(writer->splice.arena, code, data) : code;
    if (respelt.text == code.text)
        splice_copy(&writer->splice, writer->listing->source, respelt);
    else if (respelt.text)
        splice_add(&writer->splice, writer->listing->source, row->code.text, respelt);
}

/* A jump to the start of another function is a call, which closes no loop. */
static void add_instruction(Writer *writer, uint32_t number, uint32_t function) {
    const Row *rows = writer->listing->rows.items, *row = &rows[number];
    char data[LONGEST_LINE];
    snprintf(data, sizeof data, "data%u", number);
    add_code(writer, row, row->operand ? str_between(row->code.text, row->operand) : row->code,
             data);
    if (row->target != NOT_FOUND && (row->target == function || !rows[row->target].starts_function))
        add(writer, row, ".L%u", row->target);
    else if (row->operand)
        add(writer, row, "%s", row->role >= ROLE_ADDRESS ? data : "elsewhere");
    add(writer, row, "%s", row->role == ROLE_PREFIX ? " " : "\n");
}

static void add_directive(Writer *writer) {
    const Disassembly *listing = writer->listing;
    for (uint32_t i = 0; listing->notation->directive_for && i < listing->rows.count; i++) {
        const Row *row = &listing->rows.items[i];
        const char *directive = listing->notation->directive_for(row->code);
        if (directive && !row->is_dropped && !row->operand) {
            add(writer, row, "%s\n", directive);
            return;
        }
    }
}

/* The first instruction of the function that tells its instruction set speaks for all. */
static void add_mode(Writer *writer, uint32_t first) {
    const Disassembly *listing = writer->listing;
    const Row *rows = listing->rows.items, *end = rows + listing->rows.count;
    for (const Row *row = &rows[first];
         listing->notation->mode_of && row < end && (row == &rows[first] || !row->starts_function);
         row++) {
        const char *mode = row->role == ROLE_DATA || row->is_dropped
                               ? NULL
                               : listing->notation->mode_of(row->code, row->encoding,
                                                            row->is_exact ? row->address : 0);
        if (mode) {
            add(writer, &rows[first], "%s\n", mode);
            return;
        }
    }
}

/* What follows a jump gets a label too, since a `switch` may lead there. */
static void add_rows(Writer *writer) {
    const Disassembly *listing = writer->listing;
    const Row *above = NULL;
    for (uint32_t i = 0, function = 0; i < listing->rows.count; i++) {
        Row *row = &listing->rows.items[i];
        row->offset = writer->splice.text.count;
        if (row->is_dropped)
            continue;
        bool is_target = row->is_jumped_to || (above && row_ends_flow(above));
        bool is_bytes = row->role == ROLE_DATA || row->role == ROLE_MARKER;
        if (above && above->role == ROLE_PREFIX && (is_target || row->starts_function || is_bytes))
            add(writer, above, "\n");
        if (row->starts_function) {
            function = i;
            add_mode(writer, i);
            add(writer, row, ".globl function%u\nfunction%u:\n", i, i);
        }
        if (row->is_jumped_to || (is_target && !row->starts_function))
            add(writer, row, ".L%u:\n", i);
        if (is_bytes)
            add(writer, row, ".byte %s\n",
                row->role == ROLE_DATA ? "0" : listing->isa->target->dialect->marker.bytes);
        else
            add_instruction(writer, i, function);
        above = row;
    }
}

const Source *listing_translate(Disassembly *listing, Arena *arena) {
    Arena scratch = {0};
    Writer writer = {listing, {.arena = &scratch}};
    add_directive(&writer);
    add_rows(&writer);
    const Source *assembly = splice_finish(&writer.splice, arena, listing->source);
    arena_free(&scratch);
    return assembly;
}
