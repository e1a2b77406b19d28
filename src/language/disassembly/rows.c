/* language/disassembly/rows.c: from lines to rows.
 *
 * A listing may have source code between its instructions, with nothing to mark it. So a line
 * counts only if it has the layout of an instruction, and all others are passed over. */
#include "language/disassembly/rows.h"

/* Symbols that an assembler keeps for the linker, in the middle of a function. */
#define LOCAL_SYMBOLS ".L|$|ltmp|"

enum {
    FOUR_DIGITS = 0x1000 /* from here on, an address may fill its column */
};

typedef struct {
    Disassembly *listing;
    bool is_short_layout;
    bool is_skipping; /* a file for another target */
    bool is_dump;     /* gdb's, whose /m puts instructions in the order of the source */
    Str section, symbol;
    uint64_t symbol_address;
    bool symbol_is_new; /* it has no row yet */
    bool is_unnamed;    /* the symbol only stands in for one */
    ListedLine last;    /* instruction of this part */
    uint32_t column;    /* of the mnemonics in perf's short layout; 0 until it is known */
} Collector;

static Part *last_part(const Collector *collector) {
    return &collector->listing->parts.items[collector->listing->parts.count - 1];
}

static int by_address(const void *a, const void *b) {
    const Row *first = a, *second = b;
    return (first->address > second->address) - (first->address < second->address);
}

static void end_part(const Collector *collector) {
    const Part *part = last_part(collector);
    if (collector->is_dump && part->end > part->first)
        qsort(collector->listing->rows.items + part->first, part->end - part->first, sizeof(Row),
              by_address);
}

static bool begin_part(Collector *collector) {
    Disassembly *listing = collector->listing;
    if (listing->parts.count) {
        end_part(collector);
        listing->parts.count -= last_part(collector)->end == last_part(collector)->first;
    }
    collector->is_dump = false;
    collector->symbol = (Str){0};
    collector->symbol_is_new = collector->is_unnamed = false;
    collector->last = (ListedLine){0};
    return VEC_PUSH(
        listing->arena, &listing->parts,
        (Part){listing->rows.count, listing->rows.count, .section = collector->section});
}

static bool goes_back(const Collector *collector, uint64_t address) {
    return collector->last.kind && !collector->is_dump && address <= collector->last.address;
}

/* Of several names for one place, the first counts. In a stripped program objdump offers the
 * section, or another symbol and a distance, and neither is the function's name. */
static bool add_symbol(Collector *collector, Str name, uint64_t address) {
    Disassembly *listing = collector->listing;
    if (!starts_with_any(name, LOCAL_SYMBOLS) &&
        !(collector->symbol_is_new && collector->symbol_address == address)) {
        collector->symbol = name;
        collector->is_unnamed = str_starts(name, ".") || str_find(name, "-0x") ||
                                (str_find(name, "+0x") && !str_starts(name, "*ABS*"));
        collector->symbol_address = address;
        collector->symbol_is_new = true;
    }
    NameMap *symbols = &last_part(collector)->symbols;
    return !name.size || names_get(symbols, name) != NOT_FOUND ||
           (names_put(listing->arena, symbols, name, listing->addresses.count) &&
            VEC_PUSH(listing->arena, &listing->addresses, address));
}

/* With -w, a relocation is on its instruction's line. */
static Str trailing_relocation(Str text) {
    const char *type = str_find(text, ": R_");
    return type ? trimmed(skip_blanks(str_end(word_at(type + 2))), str_end(text)) : (Str){0};
}

static void add_relocation(Row *row, Str symbol) {
    if (!row->relocation.size && !str_starts(symbol, "*ABS*"))
        row->relocation = symbol;
}

static Str up_to(Str text, const char *delimiter) {
    const char *end = str_find(text, delimiter);
    return end ? trimmed(text.text, end) : text;
}

static void split_text(const Notation *notation, Str text, Row *row) {
    Str relocation = trailing_relocation(text);
    if (relocation.size) {
        const char *end = str_find(text, ": R_");
        while (end > text.text && !char_is(end[-1], CHAR_BLANK))
            end--;
        text = trimmed(text.text, end);
        add_relocation(row, up_to(relocation, "\t"));
    }
    Str shown = up_to(up_to(up_to(up_to(text, "//"), ";"), notation->comment), "/*");
    row->shown = up_to(shown, "(File Offset");
    row->code = *text.text == '<' ? row->shown : up_to(row->shown, "<");
}

static bool add_row(Collector *collector, const ListedLine *line) {
    Disassembly *listing = collector->listing;
    Row row = {
        .symbol = {collector->symbol.text, collector->is_unnamed ? 0 : collector->symbol.size},
        .encoding = line->encoding,
        .address = line->address,
        .symbol_address = collector->symbol_address,
        .is_exact = line->has_address,
        .is_decimal = line->is_decimal,
        .leaves = line->leaves,
        .target = NOT_FOUND};
    split_text(listing->notation, line->text, &row);
    collector->last = *line;
    collector->symbol_is_new = false;
    last_part(collector)->end++;
    return VEC_PUSH(listing->arena, &listing->rows, row);
}

/* `1: ldr x0, [x1]` and `bad: free(p);` are source code, where instructions look otherwise. */
static bool is_source(const Collector *collector, const ListedLine *line) {
    const ListedLine *last = &collector->last;
    if (line->has_bytes || !line->is_labelled)
        return false;
    if (collector->symbol_is_new && line->address == collector->symbol_address)
        return false;
    if (!last->kind)
        return collector->symbol_is_new && !line->is_indented;
    bool shows_bytes =
        last->has_bytes && char_is(*last->text.text, CHAR_LOWER); /* data always does */
    return shows_bytes || !last->is_labelled || str_end(line->text)[-1] == ';' ||
           (last->is_indented && !line->is_indented && line->address < FOUR_DIGITS);
}

static bool add_instruction(Collector *collector, const ListedLine *line) {
    if (is_source(collector, line))
        return true;
    if (goes_back(collector, line->address) && !begin_part(collector))
        return false;
    Str symbol = line->symbol.size ? line->symbol : collector->symbol;
    uint64_t start = line->address - line->offset;
    bool is_new = !str_equal(symbol, collector->symbol) || start != collector->symbol_address;
    return (!line->has_offset || !is_new || add_symbol(collector, symbol, start)) &&
           add_row(collector, line);
}

/* perf's short layout */

/* perf takes the indentation off source code, and so only instructions start in this column. */
static uint32_t find_column(const char *at) {
    for (; *at; at = next_line(at)) {
        ListedLine line = listed_line_at(at, true);
        if (line.kind == LINE_PROFILE || line.kind == LINE_SECTION || line.kind == LINE_DUMP)
            break;
        if (line.kind == LINE_INSTRUCTION && line.is_certain)
            return line.column;
    }
    return NOT_FOUND;
}

/* Its labels and jumps count from the start of the function, unless every line has an address. */
static bool add_sampled(Collector *collector, const char *at, ListedLine line) {
    if (!collector->column)
        collector->column = find_column(at);
    if (line.has_bytes && str_end(line.text)[-1] != ';' &&
        !collector->listing->lacks_address) /* perf then finds no jumps */
        collector->listing->lacks_address = at;
    if (!line.is_certain && (line.column != collector->column || str_end(line.text)[-1] == ';'))
        return true;
    if (line.has_address && goes_back(collector, line.address) && !begin_part(collector))
        return false;
    if (!collector->last.kind && !(line.has_address && line.address == collector->symbol_address))
        collector->symbol_address = 0;
    if (!line.has_address) {
        line.address = collector->last.kind ? collector->last.address + 1 : 0;
        line.has_address = collector->symbol_is_new;
    }
    return add_row(collector, &line);
}

/* All layouts */

static bool begin_file(Collector *collector, Str format) {
    Disassembly *listing = collector->listing;
    collector->is_skipping = disassembly_isa(format) != listing->isa;
    Str *first = collector->is_skipping ? &listing->other_format : &listing->format;
    *first = first->size ? *first : format;
    return begin_part(collector);
}

static bool add_heading(Collector *collector, const char *at, const ListedLine *line) {
    if (!line->has_address) {
        if (!collector->listing->lacks_address)
            collector->listing->lacks_address = at;
        return true;
    }
    return (!goes_back(collector, line->address) || begin_part(collector)) &&
           add_symbol(collector, line->symbol, line->address);
}

static bool add_line(Collector *collector, const char *at) {
    Disassembly *listing = collector->listing;
    ListedLine line = listed_line_at(at, collector->is_short_layout);
    if (collector->is_skipping && line.kind != LINE_FILE)
        return true;
    switch (line.kind) {
    case LINE_FILE:
        return begin_file(collector, line.text);
    case LINE_SECTION:
    case LINE_PROFILE:
    case LINE_DUMP:
        collector->section = line.text;
        collector->column = 0;
        if (!begin_part(collector))
            return false;
        collector->is_dump = line.kind == LINE_DUMP;
        collector->symbol = line.symbol;
        return true;
    case LINE_SYMBOL:
        return add_heading(collector, at, &line);
    case LINE_INSTRUCTION:
        return collector->is_short_layout ? add_sampled(collector, at, line)
                                          : add_instruction(collector, &line);
    case LINE_RELOCATION:
        if (collector->last.kind)
            add_relocation(&listing->rows.items[listing->rows.count - 1], line.text);
        return true;
    default:
        return true;
    }
}

bool listing_collect_rows(Disassembly *listing) {
    Collector collector = {listing, .is_short_layout = listing_has_short_layout(listing->source)};
    uint32_t most = 0;
    for (const char *at = listing->source->text; *at; at = next_line(at))
        most += !char_is(*at, CHAR_LINE_END);
    VEC_RESERVE(listing->arena, &listing->rows, most);
    if (!listing->rows.items || !begin_part(&collector))
        return false;
    for (const char *at = listing->source->text; *at; at = next_line(at))
        if (!add_line(&collector, at))
            return false;
    end_part(&collector);
    return true;
}
