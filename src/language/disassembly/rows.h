/* language/disassembly/rows.h: a listing on its way to assembly.
 *
 *     line.c        takes one line apart, in whichever tool's layout it is
 *     recognise.c   tells a listing from other text, and finds its target
 *     rows.c        collects the instructions, and passes over source code and all else
 *     flow.c        finds where each branch leads, where functions start, and what is only padding
 *     loops.c       finds how deep in loops each instruction is
 *     translate.c   writes the assembly
 *     narrow.c      cuts a listing down to one function, so that llvm-mc need not see the rest */
#pragma once

#include "base/names.h"
#include "language/disassembly/disassembly.h"
#include "language/disassembly/notation.h"

typedef enum {
    LINE_OTHER,
    LINE_FILE,    /* `text` is its format */
    LINE_SECTION, /* `text` is its name */
    LINE_DUMP,    /* gdb's; `symbol` is the function, if it has one */
    LINE_PROFILE, /* perf's heading */
    LINE_SYMBOL,
    LINE_INSTRUCTION,
    LINE_RELOCATION, /* `text` is its symbol and addend */
} LineKind;

typedef struct {
    LineKind kind;
    Str text; /* of an instruction: from its mnemonic to the end of the line */
    Str symbol, encoding;
    uint64_t address;
    uint64_t offset; /* from the symbol */
    bool has_address, has_offset, has_bytes;
    bool is_decimal;  /* the offset is written so */
    bool is_labelled; /* by its address, as `18:` might be in assembly too */
    bool is_indented;

    /* In perf's short layout. */
    uint32_t column; /* of the mnemonic */
    bool is_certain; /* it has a share of the samples, or an arrow, so it is no source code */
    bool leaves;     /* its arrow points out of the function */
} ListedLine;

/* An instruction, or data between instructions. */
typedef struct {
    Str code;       /* its mnemonic and operands */
    Str shown;      /* with the <symbol> that follows them */
    Str encoding;   /* in hexadecimal; or empty */
    Str relocation; /* the symbol that a linker is yet to put in; or empty */
    Str symbol;     /* that it comes under; or empty */
    uint64_t address, symbol_address;
    bool is_exact; /* perf may give only a target's address; the rest count on from there */
    bool is_decimal, leaves;

    /* From flow.c on. */
    uint8_t role;        /* a Role */
    uint8_t loop_depth;  /* 0 outside any loop */
    const char *operand; /* where in `code` an address starts, or NULL */
    uint32_t target;     /* the row that it jumps to, or NOT_FOUND */
    uint32_t offset;     /* where it starts in the assembly */
    uint8_t loaded_size; /* in bytes, if an instruction loads a literal from here */
    bool is_jumped_to, is_called;
    bool starts_function;
    bool is_dropped; /* it is padding, or data that nothing runs */
} Row;

/* Rows whose addresses ascend, and have nothing to do with those of any other part. */
typedef struct {
    uint32_t first, end;
    Str section;
    NameMap symbols; /* an index in Disassembly.addresses for each */
} Part;

typedef struct {
    Arena *arena;
    const Source *source; /* without colours */
    const Isa *isa;
    const Notation *notation;
    VEC(Row) rows;
    VEC(Part) parts;
    VEC(uint64_t) addresses;
    Str format, other_format;   /* of the first file for `isa`, and the first for another target */
    const char *lacks_address;  /* a line that shows the listing to be made without them */
    const Row *unlinked_branch; /* the first whose target only the object file knows */
} Disassembly;

/* line.c */

ListedLine listed_line_at(const char *at, bool is_short_layout);
/* Steps over a number in hexadecimal, with or without 0x. */
bool accept_hex(const char **at, uint64_t *number);
/* The text without a terminal's colours and a web page's spaces. NULL if memory ran out. */
const Source *listing_cleaned(Arena *arena, const Source *source);

/* recognise.c */

bool listing_is_recognised(const Source *source);
/* Whether it is `perf annotate --stdio2`, or a copy of perf's screen. */
bool listing_has_short_layout(const Source *source);
/* NULL if it does not tell, or is for none of our targets. */
const Isa *listing_isa(const Source *source);
/* Whether it names no format, and as much of its code speaks for this target as for any. */
bool listing_may_be_for(const Source *source, const Isa *isa);

/* The stages. False if memory ran out. */
bool listing_collect_rows(Disassembly *listing);
void listing_follow_flow(Disassembly *listing);
bool listing_find_loops(Disassembly *listing);
/* NULL if memory ran out. */
const Source *listing_translate(Disassembly *listing, Arena *arena);

/* Whether control never goes on to the next row. */
static inline bool row_ends_flow(const Row *row) {
    return row->role == ROLE_RETURN || row->role == ROLE_TRAP || row->role == ROLE_JUMP ||
           row->role == ROLE_INDIRECT_JUMP;
}
