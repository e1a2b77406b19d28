/* language/asm/dialect.h: what the reader of assembly must know of a target.
 *
 * llvm-mc parses the instructions, so a dialect has no grammar. It says how comments are written,
 * and what LLVM's description of an instruction leaves out: what must never move, and where a
 * branch may land. It is one part of the record in program/isa/targets.h.
 * In LLVM: MCAsmInfo, for the punctuation. Read next: language/asm/listing.h. */
#pragma once

#include "base/scan.h"
#include "program/isa/targets.h"
#include "program/program.h"

typedef struct Listing Listing;
struct Draft;
struct Line;
struct Respelling;

typedef struct {
    const char *comment;         /* what starts one, beside `//` */
    const char *printed_comment; /* what llvm-mc starts its own with */
    const char *separator;       /* between the statements of one line */
} Punctuation;

/* The target's assembly on Apple's systems. */
typedef struct {
    const char *triple; /* to suggest for a file that looks like Apple's */
    Punctuation punctuation;
    /* Words that show such a file to be for this target, then NULL; or NULL. */
    const char *const *telltales;
} AppleSyntax;

/* The two syntaxes of a target whose parser has two, by LLVM's number for each. */
typedef struct {
    const char *options[2];    /* for llvm-mc, to start in it */
    const char *directives[2]; /* that switch to it, as lists */
    const char *advice[2];     /* for a file that is in it, but was read in the other */
} Syntaxes;

/* Of the bits of a flags register, those that an instruction always writes, and those that it may.
 */
typedef struct {
    uint8_t surely, perhaps;
} FlagWrite;

enum {
    EVERY_FLAG = UINT8_MAX
};

typedef struct {
    const char *name;
    const char *setters; /* the opcodes that write all of it, if they write it */
    FlagWrite (*write_of)(const Isa *isa, const Instr *instr); /* for the others; may be NULL */
} FlagsRegister;

static inline FlagWrite flags_write_of(const Isa *isa, const FlagsRegister *flags,
                                       const Instr *instr) {
    if (starts_with_any(instr_name(isa, instr), flags->setters))
        return (FlagWrite){EVERY_FLAG, EVERY_FLAG};
    return flags->write_of ? flags->write_of(isa, instr) : (FlagWrite){0, EVERY_FLAG};
}

/* How far an instruction may be from the label that it names, either way, in bytes. */
typedef struct {
    uint32_t longest; /* 0 if the distance does not matter */
    /* If not 0, the assembler chooses a short form for a label up to this far ahead, and a long one
     * for a label that is behind, or more than `slack` farther. */
    uint32_t short_ahead, slack;
} LabelReach;

/* Assembly for this architecture or its 32-bit relative that we do not read. */
typedef struct {
    const char *cause;
    const char *words;  /* its own directives, as a list in lower case */
    const char *triple; /* for which llvm-mc takes it; or NULL */
} Stranger;

/* A general register that people call by another name than LLVM does. */
typedef struct {
    const char *written, *llvm;
} Nickname;

/* IACA's marker, or OSACA's after it: a number is moved into a register, and these bytes follow. */
typedef struct {
    const char *name;
    const char *opcodes; /* a list */
    const char *reg, *bytes;
} ByteMarker;

enum {
    MOST_SHAPE_REGISTERS = 8
};

/* The distinct registers of a statement, in order of appearance. */
typedef struct {
    uint8_t ids[MOST_SHAPE_REGISTERS];
    uint32_t count;
} ShapeRegisters;

/* Statements have one shape if they differ only in which registers they name. They then have the
 * same opcode, so llvm-mc need see only the first, and the others are its answer with registers
 * renamed. This is only for speed, where the target's parser is slow. */
typedef struct {
    /* Equal for statements of one shape. It has no text if memory ran out. */
    Str (*key)(Arena *arena, Str statement);
    ShapeRegisters (*registers)(Str statement);
    /* Renames in place a register that llvm-mc printed, given in lower case with a NUL after it and
     * room for one more character. Returns its new size. */
    size_t (*rename)(char *name, size_t size, const ShapeRegisters *from, const ShapeRegisters *to);
} Shapes;

/* Names are in lists for starts_with_any, as in "MRS|B$|", and "" is an empty list. */
typedef struct Dialect {
    const char *title; /* of the architecture, for messages: "RISC-V" */
    Punctuation punctuation;
    const char *features; /* for llvm-mc */
    /* What never moves: these opcodes, whatever mentions one of these registers, and whatever
     * writes one of these. */
    const char *pinned, *pinned_registers, *pinned_results;
    /* Of those opcodes and the ones with side effects, these write only what their operands say. */
    const char *without_hidden_results;
    const char *jumps;          /* the branches and returns that never fall through */
    const char *branches;       /* the mnemonics, in lower case, of all that name a place in code */
    const char *return_address; /* the operands, in lower case, that hold it in a function */
    const char *selects;        /* opcodes whose result is one of their inputs */
    const char *plain_directives; /* beside PLAIN_DIRECTIVES */
    uint32_t smallest_size;       /* of an instruction, in bytes */
    /* Whether data that runs as code starts with an instruction that counts from its own address
     * to other code. `bytes` are its first four, with the first in the lowest bits. */
    bool (*encodes_branch)(Str directive, Str operands, uint32_t bytes);
    /* Corrects the draft of an instruction. False if memory ran out. */
    bool (*refine)(Listing *listing, struct Draft *draft);
    const struct Older *older; /* for releases of llvm-mc before 22: see older.h */

    /* The rest may be 0 or NULL. */
    const char *landing_marks;   /* mnemonics that only guard calls and returns, as `bti` does */
    const char *option;          /* one more for llvm-mc */
    const char *program_counter; /* its names, in lower case, if it can be an operand */
    const AppleSyntax *apple;
    const Syntaxes *syntaxes;
    const Shapes *shapes;
    const Nickname *nicknames; /* ends with a row of zeros */
    const Keyword *marks;      /* llvm-mca's markers for this target, from MARK_OF_DIALECT up */
    ByteMarker marker;
    /* The mnemonic, in lower case, of a prefix that limits which instruction may follow. */
    const char *checked_prefix;
    /* Specifiers that name another instruction by its label, and so take no address. */
    const char *pairing_specifiers;
    const FlagsRegister *flags; /* that of the conditions first; ends with a row of zeros */
    bool has_partial_writes;    /* a write to a part of a general register keeps the rest */
    bool has_memory_arithmetic; /* an instruction may compute with what it loads or stores */
    size_t state_size; /* of Listing.dialect_state, for what one line tells about the next */
    /* Called at each label and directive that llvm-mc printed. */
    void (*pass_label_or_directive)(Listing *listing);
    /* Sees each line after its instructions. False with an error. */
    bool (*finish_line)(Listing *listing, const struct Line *line);
    /* The triple that a line of a file's opening names, or NULL. */
    const char *(*stated_triple)(Str line);
    /* Sees all the items, once it is known where branches lead. False if memory ran out. */
    bool (*finish)(Listing *listing);
    /* Where a file's opening chooses the CPU: one that runs what a directive asks for, or NULL. */
    const char *(*suitable_cpu)(Str line);
    bool reads_in_context; /* what a statement means depends on those before it */
    /* The first part of llvm-mc's triple, where that is not the target's name. */
    const char *(*name_architecture)(const Listing *listing);
    const char *own_directives; /* that show a file to be for this target */
    /* For a target with short reaches, and the size of its largest instruction: see layout.h. */
    LabelReach (*label_reach)(const Isa *isa, const Instr *instr);
    uint32_t largest_size;
    bool marks_inline_assembly_by_place; /* gcc does, with the lines of its source */
    bool has_mode_bit;                   /* the address of code may have 1 added, as for Thumb */
    /* The features that the file or the triple calls for, as "+ztso". */
    const char *(*find_features)(const Listing *listing);
    /* The features that llvm-mc needs for this file, beside `features`. */
    const char *(*find_needed_features)(const Listing *listing);
    /* Mends a statement that only GNU as would take: see respell.h. */
    void (*respell)(struct Respelling *respelling);
    const Stranger *strangers; /* ends with a row of zeros */
    bool has_pools;            /* of constants, for `ldr x0, =g` */
} Dialect;
