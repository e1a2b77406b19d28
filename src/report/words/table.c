#include "report/words/table.h"

enum {
    GAP = 2,
    NARROWEST = 10, /* a column that is cut still shows an opcode, more or less */
};

static const char ellipsis[] = "...";

void table_column(Table *table, uint32_t flags, const char *title) {
    (void)VEC_PUSH(table->term->arena, &table->columns, (Column){title, flags, 0});
}

static void add_cell(Table *table, Cell cell) {
    if (table->term->arena->failed || !VEC_PUSH(table->term->arena, &table->cells, cell))
        return;
    Column *column = &table->columns.items[(table->cells.count - 1) % table->columns.count];
    column->width = max_u32(column->width, text_width(str_of(cell.text)));
}

void table_cell(Table *table, Style style, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_cell(table, (Cell){term_vformat(table->term, format, values), style});
    va_end(values);
}

void table_skip(Table *table, uint32_t cells) {
    while (cells--)
        add_cell(table, (Cell){"", STYLE_PLAIN});
}

void table_end_row(Table *table) {
    while (!table->term->arena->failed && table->cells.count % table->columns.count)
        table_skip(table, 1);
}

/* A column that is left out has no width, and no gap before it. */
static uint32_t span(const Column *column) {
    return column->width ? GAP + column->width : 0;
}

static uint32_t narrowest(const Column *column) {
    if (!(column->flags & COLUMN_SHRINKS))
        return column->width;
    return min_u32(column->width, max_u32(NARROWEST, text_width(str_of(column->title))));
}

static uint32_t capped(const Column *column, uint32_t cap) {
    return max_u32(min_u32(column->width, cap), narrowest(column));
}

/* The width of the first column and of those in [first, end), none that shrinks being over `cap`.
 */
static uint32_t width_with(const Table *table, uint32_t first, uint32_t end, uint32_t cap) {
    const Column *columns = table->columns.items;
    uint32_t width = table->indent + capped(&columns[0], cap);
    for (uint32_t i = first; i < end; i++)
        width += span(&(Column){.width = capped(&columns[i], cap)});
    return width;
}

/* Spaces are owed until something follows them, so that no line ends in any. */
static void print_cell(const Terminal *term, Cell cell, uint32_t width, bool right,
                       uint32_t *owed) {
    Str text = str_of(cell.text);
    bool is_cut = text_width(text) > width;
    if (is_cut)
        text = text_clip(text, width - (uint32_t)strlen(ellipsis));
    uint32_t slack = width - text_width(text) - (is_cut ? (uint32_t)strlen(ellipsis) : 0);
    *owed += right ? slack : 0;
    if (text.size) {
        fprintf(term->out, "%*s", (int)*owed, "");
        term_text(term, cell.style, text);
        term_text(term, STYLE_FAINT, str_of(is_cut ? ellipsis : ""));
        *owed = 0;
    }
    *owed += GAP + (right ? 0 : slack);
}

/* NULL stands for the row of titles. */
static void print_row(const Table *table, const Cell *row, uint32_t first, uint32_t end,
                      uint32_t cap) {
    uint32_t owed = table->indent;
    for (uint32_t i = 0; i < end; i = max_u32(i + 1, first)) {
        const Column *column = &table->columns.items[i];
        if (column->width)
            print_cell(table->term, row ? row[i] : (Cell){column->title, STYLE_FAINT},
                       capped(column, cap), column->flags & COLUMN_RIGHT, &owed);
    }
    fputc('\n', table->term->out);
}

/* Prints as many columns from `first` on as fit beside column 0, and returns where it stopped. */
static uint32_t print_part(const Table *table, uint32_t first, bool has_titles) {
    uint32_t room = table->term->width, count = table->columns.count;
    uint32_t end = min_u32(first + 1, count);
    while (end < count && width_with(table, first, end + 1, 0) <= room)
        end++;
    uint32_t cap = room;
    while (cap > NARROWEST && width_with(table, first, end, cap) > room)
        cap--;
    if (has_titles)
        print_row(table, NULL, first, end, cap);
    for (uint32_t cell = 0; cell < table->cells.count; cell += count)
        print_row(table, &table->cells.items[cell], first, end, cap);
    return end;
}

void table_print(Table *table) {
    table_end_row(table);
    if (table->term->arena->failed)
        return;
    bool has_titles = false;
    for (uint32_t i = 0; i < table->columns.count; i++) {
        Column *column = &table->columns.items[i];
        if (column->width || !(column->flags & COLUMN_OPTIONAL)) {
            column->width = max_u32(column->width, text_width(str_of(column->title)));
            has_titles |= column->title[0] != '\0';
        }
    }
    for (uint32_t next = 1; (next = print_part(table, next, has_titles)) < table->columns.count;)
        fputc('\n', table->term->out);
}
