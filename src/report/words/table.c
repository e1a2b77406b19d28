#include "report/words/table.h"

enum {
    GAP = 2,
    NARROWEST = 10, /* a column that is cut still shows an opcode, more or less */
};

static const char ellipsis[] = "...";

static Cell cell_of(const char *text, Style style) {
    Str str = str_of(text);
    return (Cell){str, text_width(str), style};
}

void table_column(Table *table, uint32_t flags, const char *title) {
    (void)VEC_PUSH(table->term->arena, &table->columns,
                   (Column){title, flags, 0, text_width(str_of(title))});
}

void table_text(Table *table, Style style, const char *text) {
    Cell cell = cell_of(text, style);
    if (table->term->arena->failed || !VEC_PUSH(table->term->arena, &table->cells, cell))
        return;
    Column *column = &table->columns.items[table->next_column++];
    column->width = max_u32(column->width, cell.width);
    if (table->next_column == table->columns.count)
        table->next_column = 0;
}

void table_cell(Table *table, Style style, const char *format, ...) {
    va_list values;
    va_start(values, format);
    table_text(table, style, term_vformat(table->term, format, values));
    va_end(values);
}

void table_skip(Table *table, uint32_t cells) {
    while (cells--)
        table_text(table, STYLE_PLAIN, "");
}

void table_end_row(Table *table) {
    while (!table->term->arena->failed && table->next_column)
        table_skip(table, 1);
}

/* A column that is left out has no width, and no gap before it. */
static uint32_t span(const Column *column) {
    return column->width ? GAP + column->width : 0;
}

static uint32_t narrowest(const Column *column) {
    if (!(column->flags & COLUMN_SHRINKS))
        return column->width;
    return min_u32(column->width, max_u32(NARROWEST, column->title_width));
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

static Str end_of(Cell cell, uint32_t width) {
    Str rest = cell.text;
    for (uint32_t cut = cell.width - width; text_width(rest) > width; cut++)
        rest = str_between(str_end(text_clip(cell.text, cut)), str_end(cell.text));
    return rest;
}

/* Spaces are owed until something follows them, so that no line ends in any. */
static void add_cell(TermLine *line, Cell cell, uint32_t width, unsigned flags, uint32_t *owed) {
    bool right = flags & COLUMN_RIGHT, keeps_end = flags & COLUMN_KEEPS_END;
    Str dots = str_of(cell.width > width ? ellipsis : "");
    if (dots.size) {
        uint32_t room = width - (uint32_t)dots.size;
        cell.text = keeps_end ? end_of(cell, room) : text_clip(cell.text, room);
        cell.width = text_width(cell.text) + (uint32_t)dots.size;
    }
    uint32_t slack = width - cell.width;
    *owed += right ? slack : 0;
    if (cell.text.size) {
        if (dots.size && keeps_end) {
            line_add(line, *owed, STYLE_FAINT, dots);
            *owed = 0;
        }
        line_add(line, *owed, cell.style, cell.text);
        if (dots.size && !keeps_end)
            line_add(line, 0, STYLE_FAINT, dots);
        *owed = 0;
    }
    *owed += GAP + (right ? 0 : slack);
}

/* NULL stands for the row of titles. */
static void print_row(const Table *table, const Cell *row, uint32_t first, uint32_t end,
                      uint32_t cap) {
    uint32_t owed = table->indent;
    TermLine line;
    line_begin(&line, table->term);
    for (uint32_t i = 0; i < end; i = max_u32(i + 1, first)) {
        const Column *column = &table->columns.items[i];
        if (column->width)
            add_cell(&line, row ? row[i] : cell_of(column->title, STYLE_FAINT), capped(column, cap),
                     column->flags, &owed);
    }
    line_finish(&line);
}

/* Prints as many columns from `first` on as fit beside column 0, and returns where it stopped. */
static uint32_t print_part(const Table *table, uint32_t first, bool has_titles) {
    uint32_t room = table->term->width, count = table->columns.count;
    uint32_t end = min_u32(first + 1, count);
    while (end < count && width_with(table, first, end + 1, 0) <= room)
        end++;
    /* The highest that fits, by bisection. */
    uint32_t cap = width_with(table, first, end, room) <= room ? room : min_u32(NARROWEST, room);
    for (uint32_t high = room; cap < high;) {
        uint32_t middle = high - (high - cap) / 2;
        if (width_with(table, first, end, middle) <= room)
            cap = middle;
        else
            high = middle - 1;
    }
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
            column->width = max_u32(column->width, column->title_width);
            has_titles |= column->title[0] != '\0';
        }
    }
    for (uint32_t next = 1; (next = print_part(table, next, has_titles)) < table->columns.count;)
        fputc('\n', table->term->out);
}
