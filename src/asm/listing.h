/* asm/listing.h: a file of assembly on its way to a Program.
 *
 * We parse no instructions. llvm-mc does, and prints each with its opcode and operands:
 *     lines.c         splits the file into lines, and finds their labels and comments
 *     preprocessor.c  refuses a file that the C preprocessor has yet to see
 *     assembler.c     runs llvm-mc, and finds what it made of each line
 *     decode.c        reads that
 *     effects.c       adds what LLVM's description of an opcode leaves out, with a file per target
 *     pins.c          decides what must stay in place, with offsets.c
 *     blocks.c        groups the instructions
 * One rule keeps the output right: a line moves only if it is one plain instruction whose every
 * effect we know. All else is pinned, that is, marked IS_BOUNDARY. */
#pragma once

#include "asm/asm.h"
#include "asm/shape.h"
#include "system/scan.h"

/* Directives that are about no instruction in particular. Any other may be about the next one:
 * `.byte 0x66` is a prefix, and `.reloc` or `.tlsdesccall` tell the linker to rewrite it. */
#define PLAIN_DIRECTIVES                                                                           \
    ".p2align|.align|.balign|.text$|.section$|.globl$|.global$|.local$|.weak$|.hidden$|.type$|"    \
    ".size$|.file$|.loc$|.cfi_|.seh_|.set$|.equ|.unreq$|.arch|.cpu$|.attribute$|.option$|.if|"     \
    ".else|.endif$|.macro$|.intel_syntax$|.att_syntax$|.variant_|"

/* A line of the file, or several that one comment joins. */
typedef struct {
    Str text;         /* without the line end */
    Str labels;       /* those that open it, colons and all */
    Str statement;    /* the first, less labels and comments; may be empty */
    Str comment;      /* the last, less its delimiters */
    bool is_compound; /* it has more statements than one, or more lines */
    bool is_in_body;  /* of a macro or a repetition */
    uint32_t label_count;

    uint32_t number;      /* of its first line in what llvm-mc reads; 0 if it is left out */
    uint32_t original;    /* the first line of its shape, whose answer it borrows; else itself */
    Str output;           /* what llvm-mc printed for it */
    uint32_t first, end;  /* what it became, in Listing.instrs */
    uint32_t other_count; /* and how many labels and directives */
} Line;

/* The instruction that is being decoded. */
typedef struct {
    Instr instr;
    Str name;    /* of its opcode */
    Str printed; /* as llvm-mc writes it */
    Str symbol;  /* its last operand that is an expression */
    VEC(Operand) operands;
    Access access;  /* used if it loads or stores */
    bool pins_next; /* it is a prefix */
    int64_t reach;  /* in bytes, to a target that it gives as a distance; else 0 */
} Draft;

/* RISC-V's vtype, as base-2 logarithms. */
typedef struct {
    bool has_lmul, has_sew;
    int lmul, sew;
} VectorType;

typedef struct Listing Listing;

typedef struct {
    const char *comment;  /* what starts one, beside `//` */
    const char *option;   /* one more for llvm-mc, or NULL */
    const char *features; /* for llvm-mc */
    /* What never moves, as lists for starts_with_any: these opcodes, whatever mentions one of these
     * registers, and whatever writes one of these. */
    const char *pinned, *pinned_registers, *pinned_results;
    const char *jumps;      /* the branches and returns that never fall through */
    bool has_shapes;        /* see shape.h */
    uint32_t smallest_size; /* of an instruction, in bytes */
    /* Corrects the draft. False if memory ran out. */
    bool (*refine)(Listing *listing, Draft *draft);
    /* Sees each line after its instructions; or NULL. */
    void (*finish_line)(Listing *listing, const Line *line);
    /* The register of the condition flags, and the opcodes that write all of them; or NULL. */
    const char *flags_register, *flag_setters;
} Dialect;

extern const Dialect aarch64_dialect, riscv_dialect, x86_dialect;

typedef struct {
    uint32_t instr;
    int64_t bytes; /* INT64_MAX: it could be anywhere */
} Reach;

struct Listing {
    Arena *arena; /* the program's */
    Arena scratch;
    const Source *source;
    const Isa *isa;
    Diag *diag;
    AsmTarget target;
    const Dialect *dialect;
    const char *comment, *separator; /* the dialect's and `;`, but for Apple's AArch64 */

    VEC(Line) lines;
    NameMap macros;
    VEC(Instr) instrs;
    VEC(Reach) reaches;

    /* While decoding. */
    NameMap symbol_numbers;
    uint32_t symbol_count;
    uint8_t *verdicts; /* what the dialect's lists say of each opcode, register and result */
    ShapeRegisters printed_registers, meant_registers; /* if the line borrows an answer */
    Str last_label;    /* if it stands just before this instruction */
    bool is_prefixed;  /* by the instruction before */
    bool is_past_jump; /* with no label since, so that only a computed jump can lead here */
    VectorType timed_type,
        certain_type; /* the last one set; that one if nothing can jump between */
};

#define LISTING_PUSH(listing, list, ...)                                                           \
    (VEC_PUSH(&(listing)->scratch, list, __VA_ARGS__) || diag_no_memory((listing)->diag))

/* The stages. A false result means that the Diag says why. */
bool asm_split_lines(Listing *listing);
bool asm_refuse_preprocessor(const Listing *listing);
bool asm_run_assembler(Listing *listing);
bool asm_decode(Listing *listing);
bool asm_add_effects(Listing *listing, Draft *draft);
bool asm_pin(Listing *listing);
bool asm_make_blocks(Listing *listing, Function *function);

/* Finds the first line, if any, that adds a distance to a label in code. False if memory ran out.
 */
bool asm_find_code_offset(Listing *listing, const Line **found);

/* A symbol's name, or a mnemonic or directive. */
Str asm_symbol_at(const char *at);
/* Whether instructions may not pass the line, even if it holds none. */
bool asm_is_fence(const Line *line);
bool asm_is_directive(const Line *line, const char *list);

bool asm_is_apple(Str triple);

/* For the dialects. */
void asm_locate_access(Draft *draft, const Operand *base, int64_t offset, uint64_t size);
Str asm_register_name(const Listing *listing, const Operand *operand);

/* Whether the line of llvm-mc's output that starts at `at` is a label. */
static inline bool asm_is_printed_label(const char *at) {
    return *at == '"' || (!char_is(*at, CHAR_BLANK) && *str_end(asm_symbol_at(at)) == ':');
}

static inline void asm_pin_draft(Draft *draft) {
    draft->instr.flags |= IS_BOUNDARY;
}

static inline const Operand *asm_last_operand(const Draft *draft) {
    static const Operand none = {.kind = OPERAND_OTHER};
    uint32_t count = draft->instr.explicit_count;
    return count ? &draft->operands.items[count - 1] : &none;
}
