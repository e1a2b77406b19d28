/* report/words/table.h: aligned columns that fit the terminal.
 *
 *     Table table = {.term = term};
 *     table_column(&table, COLUMN_RIGHT, "cycle");
 *     table_column(&table, COLUMN_SHRINKS, "instruction");
 *     table_cell(&table, STYLE_PLAIN, "%u", cycle);      cells fill rows from left to right
 *     table_cell(&table, STYLE_PLAIN, "%.*s", STR_ARG(text));
 *     table_print(&table);
 *
 * If the table is too wide, the columns that may shrink are cut, the widest first. If it still is,
 * the columns that do not fit go to a further table below, which repeats the first column. */
#pragma once

#include "report/words/terminal.h"

enum {
    COLUMN_LEFT = 0,
    COLUMN_RIGHT = 1 << 0,
    COLUMN_SHRINKS = 1 << 1,
    COLUMN_OPTIONAL = 1 << 2,  /* left out if all its cells are empty */
    COLUMN_KEEPS_END = 1 << 3, /* if it shrinks, its cells are cut at the start */
};

typedef struct {
    Str text;
    uint32_t width;
    Style style;
} Cell;

typedef struct {
    const char *title;
    uint32_t flags, width, title_width;
} Column;

typedef struct {
    const Terminal *term;
    uint32_t indent;
    VEC(Column) columns;
    VEC(Cell) cells;
    uint32_t next_column; /* of the next cell */
} Table;

/* All columns come before the first cell. The title is not copied; if all are empty, no row of
 * titles is printed. */
void table_column(Table *table, uint32_t flags, const char *title);
void table_cell(Table *table, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
/* The same for a text that lasts until the table is printed. */
void table_text(Table *table, Style style, const char *text);
void table_skip(Table *table, uint32_t cells);

/* Fills what is left of a row that has been begun with empty cells. */
void table_end_row(Table *table);
void table_print(Table *table);
