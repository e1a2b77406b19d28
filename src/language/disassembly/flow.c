/* language/disassembly/flow.c: where branches lead, where functions start, and what is padding.
 *
 * In an object that is not linked yet, a branch to another file has no target. What a listing
 * prints there would often make a loop of it:
 *     140:  b    0 <other>             address 0, under the name of the symbol
 *      d7:  jmp  dc <sw+0x2c>          the next instruction, or the branch itself
 *             d8: R_X86_64_PLT32 other-0x4          which only -r shows */
#include "language/disassembly/rows.h"

#define DATA ".|(bad)|<unknown>|"

enum {
    LONGEST_OPENING = 48,
    LEAST_ALIGNMENT = 8, /* that a compiler gives a loop */
};

/* Roles */

static const char *skip_word(const char *at, const char *end) {
    while (at < end && !char_is(*at, CHAR_BLANK))
        at++;
    return at;
}

static Role look_up_role(const Notation *notation, const char *at, const char *end) {
    char opening[LONGEST_OPENING + 1];
    size_t size = 0;
    for (; at < end && size < LONGEST_OPENING; at++)
        if (!char_is(*at, CHAR_BLANK))
            opening[size++] = *at;
        else if (size && opening[size - 1] != ' ')
            opening[size++] = ' ';
    opening[size++] = ' ';
    for (const RoleRow *row = notation->roles; row->openings; row++)
        if (starts_with_any((Str){opening, size}, row->openings))
            return row->role;
    return ROLE_PLAIN;
}

static Role role_of(const Notation *notation, Str code, Str encoding) {
    const char *at = code.text, *end = str_end(code);
    Role role =
        notation->role_of ? notation->role_of(code, encoding) : look_up_role(notation, at, end);
    if (role == ROLE_PLAIN && (starts_with_any(code, DATA) || str_find(code, "(bad)")))
        return ROLE_DATA;
    while (role == ROLE_PLAIN &&
           starts_with_any(str_between(at, skip_word(at, end)), notation->prefixes)) {
        at = skip_blanks(skip_word(at, end));
        role = at < end ? look_up_role(notation, at, end) : ROLE_PREFIX;
    }
    return role;
}

/* Targets */

/* The text in <> after the address. */
static Str named_target(const Row *row) {
    Str rest = str_between(str_end(row->code), str_end(row->shown));
    const char *open = str_find(rest, "<"), *close = str_find_last(rest, '>');
    return open && close > open ? str_between(open + 1, close) : (Str){0};
}

/* Before release 11, llvm-objdump prints a distance, and only <sum+0x18> gives the place. */
static bool names_own_place(const Row *row, uint64_t *address) {
    Str name = named_target(row);
    if (!row->symbol.size || !str_equal(disassembly_symbol_of(name), row->symbol))
        return false;
    const char *at = name.text + row->symbol.size;
    uint64_t offset = 0;
    if (at < str_end(name) && !(accept(&at, "+0x") && accept_hex(&at, &offset)))
        return false;
    *address = row->symbol_address + offset;
    return true;
}

/* Sets Row.operand if the last operand is an address. perf may put a function's name there. */
static bool find_address(Row *row, uint64_t *address) {
    const char *end = str_end(row->code), *start = end;
    while (start > row->code.text && !char_is(start[-1], CHAR_BLANK) && start[-1] != ',')
        start--;
    if (start == row->code.text || *start == '*' || str_find(row->code, "["))
        return false;
    const char *at = start;
    bool is_number = accept_hex(&at, address) && at == end;
    if (row->leaves)
        row->operand = is_number ? start : skip_blanks(skip_word(row->code.text, end));
    else if ((!str_starts(str_between(start, end), "0x") && names_own_place(row, address)) ||
             is_number)
        row->operand = start;
    return row->operand && !row->leaves;
}

static uint32_t find_row(const Disassembly *listing, const Part *part, uint64_t address) {
    uint32_t low = part->first;
    for (uint32_t high = part->end; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (listing->rows.items[middle].address < address)
            low = middle + 1;
        else
            high = middle;
    }
    const Row *row = &listing->rows.items[low];
    return low < part->end && row->address == address && row->is_exact ? low : NOT_FOUND;
}

/* Where the linker may shorten code, even a branch within a function has a relocation. */
static bool relocate(Disassembly *listing, const Part *part, const Row *row, uint64_t *address) {
    Str symbol = row->relocation;
    bool is_local = str_starts(symbol, ".L");
    if (is_local && *address != row->address)
        return true;
    uint32_t known = str_is(symbol, ".L0") ? NOT_FOUND : names_get(&part->symbols, symbol);
    if (known != NOT_FOUND) {
        *address = listing->addresses.items[known];
        return true;
    }
    const char *plus = str_find_last(symbol, '+'), *digits = plus ? plus + 1 : NULL;
    if (plus && str_equal(str_between(symbol.text, plus), part->section))
        return accept_hex(&digits, address);
    if (is_local && row->role != ROLE_CALL && !listing->unlinked_branch)
        listing->unlinked_branch = row;
    return false;
}

/* The comment of `ldr r0, [pc, #12]` has the address: `@ (14 <f+0x14>)`. */
static bool find_literal(const Row *row, uint64_t *address) {
    const char *at = str_end(row->code);
    at += strspn(at, " \t@;(");
    return row->role == ROLE_LOAD && str_find(row->code, "[pc") && accept_hex(&at, address);
}

/* NOT_FOUND if the listing does not have it. */
static uint32_t find_target(Disassembly *listing, const Part *part, uint32_t from) {
    Row *row = &listing->rows.items[from];
    uint64_t address = 0;
    if (find_literal(row, &address))
        return find_row(listing, part, address);
    if (!find_address(row, &address))
        return NOT_FOUND;
    if (row->relocation.size)
        return relocate(listing, part, row, &address) ? find_row(listing, part, address)
                                                      : NOT_FOUND;
    Str name = named_target(row);
    if (!address && name.size && part->symbols.entries && !str_find(name, "+") &&
        names_get(&part->symbols, name) == NOT_FOUND)
        return NOT_FOUND;
    uint32_t target = find_row(listing, part, address);
    return target == from || (target == from + 1 && row->role != ROLE_LOAD) ? NOT_FOUND : target;
}

static void link_rows(Disassembly *listing, const Part *part) {
    const Notation *notation = listing->notation;
    Row *rows = listing->rows.items;
    for (uint32_t i = part->first; i < part->end; i++) {
        Row *row = &rows[i];
        row->role = (uint8_t)role_of(notation, row->code, row->encoding);
        uint32_t target = row->role >= ROLE_BRANCH ? find_target(listing, part, i) : NOT_FOUND;
        if (row->role == ROLE_JUMP && !row->operand)
            row->role = ROLE_INDIRECT_JUMP;
        if (row->role == ROLE_INDIRECT_JUMP && notation->is_tail_call &&
            notation->is_tail_call(row->code, i > part->first ? row[-1].code : str_of("")))
            row->role = ROLE_RETURN;
        if (target == NOT_FOUND)
            continue;
        rows[target].is_called |= row->role == ROLE_CALL;
        if (row->role == ROLE_LOAD)
            rows[target].loaded_size = notation->literal_size(row->code);
        if (row->role == ROLE_BRANCH || row->role == ROLE_JUMP) {
            rows[target].is_jumped_to = true;
            row->target = target;
        }
    }
}

/* Functions and padding */

static bool has_new_symbol(const Row *row) {
    return row->symbol.text != row[-1].symbol.text;
}

static bool is_entry(const Row *row) {
    return row->is_jumped_to || row->is_called || has_new_symbol(row);
}

/* An assembler makes these of `.p2align`, so the source has no such instructions. */
static void drop_alignment(Row *rows, const Part *part) {
    bool aligns = false;
    for (uint32_t i = part->end - 1; i > part->first; i--) {
        Row *row = &rows[i];
        row->is_dropped = aligns && row->role == ROLE_PADDING && !is_entry(row);
        aligns = row->is_dropped || (is_entry(row) && row->address % LEAST_ALIGNMENT == 0);
    }
}

/* After a jump come padding and literal pools, which a disassembler may take for code. */
static void drop_dead_rows(Row *rows, const Part *part) {
    bool is_dead = false;
    uint64_t pool_end = 0;
    for (Row *row = rows + part->first; row < rows + part->end; row++) {
        if (row > rows + part->first && is_entry(row))
            is_dead = row->role == ROLE_DATA && !row->is_jumped_to;
        if (row->loaded_size)
            pool_end = row->address + row->loaded_size;
        bool is_filler =
            row->role == ROLE_PADDING || row->role == ROLE_TRAP || row->role == ROLE_DATA;
        row->is_dropped |= is_dead && (is_filler || row->address < pool_end);
        if (!row->is_dropped)
            is_dead = row_ends_flow(row);
    }
}

/* A symbol that the code above falls or branches into is only a label. Where a stripped program has
 * no symbol, a call shows a function. */
static void find_functions(Row *rows, const Part *part) {
    const Row *above = NULL;
    uint32_t branched_to = 0; /* the last row, by the present function */
    for (uint32_t i = part->first; i < part->end; i++) {
        Row *row = &rows[i];
        if (row->is_dropped)
            continue;
        bool is_named = above && (row->symbol.text != above->symbol.text ||
                                  (row->symbol.size && row->address == row->symbol_address));
        bool is_apart = above && (row_ends_flow(above) || above->role == ROLE_DATA ||
                                  above->role == ROLE_CALL || above->role == ROLE_INDIRECT_CALL);
        bool is_inner = row->is_jumped_to && !row->is_called && branched_to >= i;
        row->starts_function = !above || (is_apart && !is_inner && (is_named || row->is_called));
        branched_to = row->starts_function ? 0 : branched_to;
        if (row->role == ROLE_BRANCH && row->target != NOT_FOUND)
            branched_to = max_u32(branched_to, row->target);
        above = row;
    }
}

/* A function that has no symbol is no part of the one above it. */
static void disown_unnamed(Row *rows, const Part *part) {
    const char *owner = NULL, *foreign = NULL; /* symbols: of the last row that runs, and to drop */
    for (Row *row = rows + part->first; row < rows + part->end; row++) {
        if (row->starts_function && row->symbol.text == owner &&
            row->address != row->symbol_address)
            foreign = owner;
        owner = row->is_dropped ? owner : row->symbol.text;
        if (row->symbol.text == foreign)
            row->symbol.size = 0;
    }
}

void listing_follow_flow(Disassembly *listing) {
    for (uint32_t i = 0; i < listing->parts.count; i++) {
        const Part *part = &listing->parts.items[i];
        if (part->first == part->end)
            continue;
        link_rows(listing, part);
        drop_alignment(listing->rows.items, part);
        drop_dead_rows(listing->rows.items, part);
        find_functions(listing->rows.items, part);
        disown_unnamed(listing->rows.items, part);
    }
}
