/* language/asm/indexed_ranges.c: ranges whose ends are both numbers of entries in .debug_addr.
 *
 *         .section .debug_addr             .section .debug_loclists.dwo
 *         .4byte 0x14                  .LLST0:
 *         ...                              .byte 0x2          DW_LLE_startx_endx
 *     .Ldebug_addr0:                       .byte 0            from .LVL0
 *         .8byte .LVL0                     .byte 0x1          to .LVL1
 *         .8byte .LVL1                     .byte 0x1          the size of an expression
 *                                          .byte 0x5a
 * gcc's -gsplit-dwarf writes these if its assembler lacks `.uleb128 B-A`, with a line for each
 * number. One entry may end a range and start another, so a range that shrinks gets a new entry:
 * see debug_edits.c. */
#include "language/asm/listing.h"

enum {
    END_OF_LIST = 0,
    STARTX_ENDX = 2,    /* in lists of locations and of ranges alike */
    LONGEST_NUMBER = 4, /* in bytes, of 7 bits each */
    SIZE_IN_HEADER = 2  /* of an address: it follows the length and the version */
};

typedef struct {
    Listing *listing;
    IndexedRanges *found;
    const Line *line, *end; /* what is left of one section */
    VEC(Str) entries;       /* of .debug_addr */
} Reader;

/* Leaves the reader with the next section of that name. False if there is none. */
static bool next_section(Reader *reader, const char *name) {
    const Line *end = reader->listing->lines.items + reader->listing->lines.count;
    const Line *line = reader->end ? reader->end : reader->listing->lines.items;
    while (line < end && !(asm_is_directive(line, ".section$|") && str_find(line->statement, name)))
        line++;
    reader->line = reader->end = line < end ? line + 1 : NULL;
    while (reader->end && reader->end < end && !asm_is_directive(reader->end, SECTION_DIRECTIVES))
        reader->end++;
    return line < end;
}

/* The next label or datum, or NULL. */
static const Line *take_line(Reader *reader) {
    while (reader->line < reader->end) {
        const Line *line = reader->line++;
        if (line->label_count || (line->statement.size && !asm_is_directive(line, ".file$|")))
            return line;
    }
    return NULL;
}

/* A number in ULEB128, as in `.byte 0x82,0x1`; or NOT_FOUND. */
static uint32_t take_number(Reader *reader, Str *text) {
    const Line *line = take_line(reader);
    if (!line || line->label_count || !asm_is_directive(line, ".byte$|"))
        return NOT_FOUND;
    *text = asm_operand_to_edit(line);
    const char *at = text->text;
    for (uint32_t i = 0, number = 0; at && i < LONGEST_NUMBER && char_is(*at, CHAR_DIGIT); i++) {
        char *end = NULL;
        unsigned long byte = strtoul(at, &end, 0);
        number |= (uint32_t)(byte & 0x7f) << 7 * i;
        if (byte < 0x80)
            return end == str_end(*text) ? number : NOT_FOUND;
        at = *end == ',' ? skip_blanks(end + 1) : NULL;
    }
    return NOT_FOUND;
}

/* It is a header, one label, and the entries. */
static bool read_table(Reader *reader) {
    AddressTable *table = &reader->listing->debug.addresses;
    const Line *line = NULL;
    if (!next_section(reader, ".debug_addr"))
        return false;
    for (uint32_t i = 0; (line = take_line(reader)) && !line->label_count; i++) {
        Str operand = asm_operand_to_edit(line);
        if (!operand.size || !char_is(*operand.text, CHAR_DIGIT))
            return false;
        if (i == 0)
            table->length = operand;
        if (i == SIZE_IN_HEADER)
            table->entry_size = (uint32_t)strtoul(operand.text, NULL, 0);
    }
    while ((line = take_line(reader))) {
        if (line->label_count || line->is_dormant || line->fold ||
            !VEC_PUSH(&reader->listing->scratch, &reader->entries, asm_operand_to_edit(line)))
            return false;
        table->last_line = line->text;
    }
    table->count = reader->entries.count;
    return !next_section(reader, ".debug_addr") && table->entry_size &&
           strtoul(table->length.text, NULL, 0) ==
               sizeof(uint32_t) + (uint64_t)table->count * table->entry_size;
}

static bool skip_expression(Reader *reader) {
    static const Keyword sizes[] = {KEYWORD(".byte", 1),
                                    KEYWORD(".2byte", 2),
                                    KEYWORD(".4byte", 4),
                                    KEYWORD(".8byte", 8),
                                    {{0}, 0}};
    Str text = {0};
    int64_t left = take_number(reader, &text);
    for (const Line *line; left > 0 && (line = take_line(reader));) {
        const Keyword *size =
            line->label_count ? NULL : find_keyword(sizes, asm_symbol_at(line->statement.text));
        if (!size)
            return false;
        for (const char *at = line->statement.text; at < str_end(line->statement); at++)
            left -= at == line->statement.text || *at == ',' ? size->meaning : 0;
    }
    return left == 0;
}

/* From just after its first STARTX_ENDX. */
static bool read_list(Reader *reader, bool has_expressions) {
    Str text = {0};
    uint32_t kind = STARTX_ENDX;
    for (; kind == STARTX_ENDX; kind = take_number(reader, &text)) {
        IndexedRange range = {0};
        uint32_t start = take_number(reader, &range.start_index);
        uint32_t end = take_number(reader, &range.end_index);
        if (max_u32(start, end) >= reader->entries.count ||
            (has_expressions && !skip_expression(reader)))
            return false;
        range.start = reader->entries.items[start];
        range.end = reader->entries.items[end];
        if (!VEC_PUSH(&reader->listing->scratch, reader->found, range))
            return false;
    }
    return kind == END_OF_LIST;
}

static bool read_lists(Reader *reader, const char *section, bool has_expressions) {
    Str text = {0};
    while (next_section(reader, section))
        for (const Line *line; (line = take_line(reader));) {
            const Line *next = reader->line;
            if (!line->label_count || take_number(reader, &text) != STARTX_ENDX)
                reader->line = next;
            else if (!read_list(reader, has_expressions))
                return false;
        }
    return true;
}

bool asm_find_indexed_ranges(Listing *listing, IndexedRanges *found) {
    Reader reader = {listing, found, .line = NULL};
    if (!read_table(&reader))
        reader.entries.count = 0;
    reader.end = NULL;
    return read_lists(&reader, ".debug_loclists", true) &&
           read_lists(&reader, ".debug_rnglists", false);
}
