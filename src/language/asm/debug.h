/* language/asm/debug.h: debug information changes no order, and stays right.
 *
 *         mul x1, x1, x2
 *     .LVL2:                        from here on, `t` is in x1
 *         add x3, x3, x1
 *         ldr x1, [x0]              the last instruction at which it is
 *     .LVL3:
 *         .section .debug_loclists
 *         .quad .LVL2, .LVL3        a range
 * With -g, a compiler puts such a label after most instructions. They must not be walls:
 *     floaters.c     hides them, and their like, from all the other stages
 *     frames.c       finds the instruction that each `.cfi_` line among them is about
 *     ranges.c       finds the ranges in the debug sections, with indexed_ranges.c
 *     views.c        finds gcc's view numbers
 *     debug_edits.c  works out where each belongs in the new order
 * LLVM has an easier time, since it schedules before it makes the labels. */
#pragma once

#include "program/replacement.h"
#include "program/rewrite.h"

typedef enum {
    FLOATS_DOWN,     /* below all that was above it: a label, `.cfi_restore` */
    FLOATS_UP,       /* above all that was below it: `.file`, which a `.loc` may need */
    FLOATS_TO_CAUSE, /* directly below what makes it true: the store of a `.cfi_offset` */
} Drift;

/* A line that only a debugger cares about. Instructions pass it, and it then finds its own place.
 * Places are the gaps between Listing.items: gap n is above item n. */
typedef struct {
    Str text;
    uint32_t line, item;
    Drift drift;
    uint32_t below_cause; /* with FLOATS_TO_CAUSE: the highest gap where it is true; or NOT_FOUND */
} Floater;

/* The items from `first` up to `end`, as a debug section names them. */
typedef struct {
    uint32_t first, end;
    Str end_label;            /* in the text that gives its end */
    Str empty_old, empty_new; /* the edit that makes it empty */
    bool is_indexed;          /* `end_label` is the number of an entry in .debug_addr */
} DebugRange;

/* Text that is true only while the two items around a gap stay as they are. */
typedef struct {
    uint32_t gap;
    Str text;
    const char *otherwise;
} View;

/* The section .debug_addr, if ranges are indexed. */
typedef struct {
    Str length; /* the number in its header */
    Str last_line;
    uint32_t count, entry_size;
} AddressTable;

typedef struct DebugInfo {
    VEC(Floater) floaters;  /* in the order of the file */
    VEC(DebugRange) ranges; /* those whose last instruction may move */
    VEC(View) views;
    AddressTable addresses;
    const uint32_t *items; /* by position in Function.instrs; NOT_FOUND for one that is pinned */
    uint32_t item_count;
    const char *local_prefix; /* of a label that the assembler keeps to itself */
} DebugInfo;

/* A whole line for the writer to add, before or after the instruction at a position. */
typedef struct {
    uint32_t position;
    bool is_after;
    uint32_t serial;
    Str text;
} AddedLine;

typedef struct {
    VEC(AddedLine) lines; /* in the order of the output */
    TextEdits edits;      /* of the program's text, wherever that goes; they have no position */
} DebugEdits;

/* False if memory ran out. */
bool debug_edits_find(Arena *arena, const Rewrite *rewrite, DebugEdits *result);
/* Likewise. A line's position is the number of a replacement, and new labels start with `prefix`.
 */
bool debug_edits_of_replacements(Arena *arena, const Program *program,
                                 const CodeReplacement *replacements, uint32_t count,
                                 const char *prefix, DebugEdits *result);
void debug_lines_sort(DebugEdits *edits);
