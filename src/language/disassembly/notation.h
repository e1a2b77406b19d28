/* language/disassembly/notation.h: what the reader of disassembly must know of a target.
 *
 * That is how to tell its listings, which instructions have an address for an operand, and where a
 * disassembler prints what llvm-mc does not read. It is one part of the record in
 * program/isa/targets.h. In LLVM: MCInstrAnalysis. */
#pragma once

#include "base/arena.h"
#include "base/scan.h"

/* What an instruction is to the flow of control. From ROLE_BRANCH on, its last operand may be an
 * address. */
typedef enum {
    ROLE_PLAIN,
    ROLE_DATA,
    ROLE_MARKER,  /* the bytes of Dialect.marker */
    ROLE_PADDING, /* it does nothing, and an assembler aligns code with it */
    ROLE_PREFIX,  /* on a line of its own */
    ROLE_RETURN,
    ROLE_TRAP, /* which a linker may fill a gap with */
    ROLE_INDIRECT_JUMP,
    ROLE_INDIRECT_CALL,
    ROLE_BRANCH, /* on a condition */
    ROLE_JUMP,
    ROLE_CALL,
    ROLE_ADDRESS, /* it puts one in a register */
    ROLE_LOAD,    /* from a literal pool, if it has an address */
} Role;

/* The instructions that start so, as a list for starts_with_any. They are compared with one space
 * after the mnemonic, whether or not operands follow. */
typedef struct {
    Role role;
    const char *openings;
} RoleRow;

/* Names are in lists for starts_with_any. */
typedef struct Notation {
    const char *formats;   /* as objdump and llvm-objdump name its files */
    const char *telltales; /* words that show an excerpt to be its code */
    const char *comment;   /* what starts one, beside `//` and `;` */
    const char *prefixes;  /* words that may stand before a mnemonic */
    const RoleRow *roles;  /* the first that fits counts; ends with a row of zeros */

    /* The rest may be NULL. */
    const char *unlikely; /* mnemonics that show a line to be the other width's */
    const char *features; /* for llvm-objdump, beside those that a file states */
    /* In place of `roles`. `encoding` is the instruction's as the listing has it, if it does. */
    Role (*role_of)(Str code, Str encoding);
    /* For a target with several instruction sets: the directive for that of this instruction, or
     * NULL if it does not tell. */
    const char *(*mode_of)(Str code, Str encoding, uint64_t address);
    /* The instruction as llvm-mc is to read it, with `symbol` for any distance from itself to data.
     * It has no text if memory ran out. */
    Str (*respell)(Arena *arena, Str code, const char *symbol);
    /* The bytes that an instruction of ROLE_LOAD reads. */
    uint8_t (*literal_size)(Str code);
    /* Whether an indirect jump, after the instruction `above`, is surely no `switch`. */
    bool (*is_tail_call)(Str code, Str above);
    /* The directive for a listing that has this instruction, or NULL if it does not tell. */
    const char *(*directive_for)(Str code);
} Notation;
