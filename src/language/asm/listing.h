/* language/asm/listing.h: a file of assembly on its way to a Program.
 *
 * We parse no instructions. llvm-mc does, and prints each with its opcode and operands:
 *     opening.c       finds the target and the CPU that the file names
 *     lines.c         splits the file into lines, and finds their labels and comments
 *     written.h       has the stages for the C preprocessor, includes, macros and conditions
 *     respell.c       mends what only GNU as would take
 *     marks.c         reads the comments that mean something, and byte_markers.c IACA's markers
 *     script.c        writes what llvm-mc is to read, less the lines that repeats.c finds
 *     assembler.c     runs llvm-mc; refusals.h is about what that does not take
 *     debug.h         has the stages for what -g adds
 *     decode.c        reads that, with older.c for releases before 22
 *     printing.c      keeps its text and bytes, for llvm-mca's views
 *     effects.c       adds what LLVM's description of an opcode leaves out, with a file per target
 *     labels.c        finds what each label is used for
 *     pins.c          decides what must stay in place, with jumps.c, computed_jumps.c,
 *                     encoded.c, landing_pads.c and layout.c
 *     flow.c          follows pointers through each function, with origins.c
 *     folds.c         ties together the instructions of one call
 *     passages.c      finds the comments and the source line of each instruction
 *     settings.c      finds what the pipeliner needs, with live.c; replace.c writes its code
 *     blocks.c        groups the instructions, with loops.c
 * One rule keeps the output right: a line moves only if it is plain instructions whose every
 * effect we know. All else is pinned, that is, marked IS_BOUNDARY. */
#pragma once

#include "base/scan.h"
#include "language/asm/asm.h"
#include "language/asm/debug.h"
#include "language/asm/dialect.h"
#include "language/asm/folds.h"
#include "language/asm/layout.h"
#include "machine/target/general.h"

/* Lists of directives, as llvm-mc prints them. The plain ones, to which a dialect adds, are about
 * no instruction in particular. Any other may be about the next one: `.byte 0x66` is a prefix, and
 * `.reloc` or `.tlsdesccall` tell the linker to rewrite it. */
#define PLAIN_DIRECTIVES                                                                           \
    ".p2align|.balign|.globl$|.local$|.weak|.hidden$|.protected$|.internal$|.private_extern$|"     \
    ".type$|.size$|.comm$|.ident$|.def$|.scl$|.endef$|.cfi_|.seh_|.arch|"                          \
    ".addrsig|.build_version$|"
#define DATA_DIRECTIVES                                                                            \
    ".inst|.insn$|.byte$|.short$|.hword$|.half$|.long$|.word$|.quad$|.xword$|.dword$|.ascii$|"     \
    ".asciz$|.zero$|.fill$|.space$|.uleb128$|.sleb128$|"
#define SECTION_DIRECTIVES ".section$|.subsection$|.text$|.data$|.bss$|"
#define LOC_DIRECTIVES ".loc$|.cv_loc$|" /* DWARF's and CodeView's */
/* These describe the state just after the instruction before them. */
#define UNWIND_DIRECTIVES ".cfi_|.seh_|"
#define CFA_DIRECTIVES ".cfi_def_cfa$|.cfi_def_cfa_register$|" /* name the frame's register */
#define FRAME_DIRECTIVES ".cfi_startproc|.seh_proc|.fnstart$|" FRAME_ENDS
#define FRAME_ENDS ".cfi_endproc|.seh_endproc|.fnend$|"

/* A comment that means something. */
typedef enum {
    MARK_NONE,
    MARK_BEGIN, /* these three are llvm-mca's */
    MARK_END,
    MARK_LATENCY,
    MARK_END_ABOVE, /* a region ends before this line's instructions: see byte_markers.c */
    MARK_APP,       /* a compiler's, around inline assembly */
    MARK_NO_APP,
    MARK_BARRIER,
    MARK_OF_DIALECT, /* and up: see Dialect.marks */
} Mark;

/* A line of the file, or several that one comment joins. */
typedef struct Line {
    Str text;             /* without the line end */
    Str labels;           /* those that open it, up to the last colon */
    Str statement;        /* the first, less labels and comments; may be empty */
    const char *code_end; /* of the last */
    Str comment;          /* the last, less its delimiters */
    bool is_compound;     /* it has more statements than one, or a statement and more lines */
    bool is_dormant;      /* it does not run where it stands: in a body, or a skipped arm */
    bool varies;          /* it may be other instructions in another configuration */
    bool is_seam;         /* and here another configuration may have more of them, or fewer */
    bool may_be_entered;  /* by a label that only another configuration has */
    uint32_t fold;        /* the innermost that it lies in, or 0 */
    uint32_t calls;       /* the fold whose call it is, or 0. It then has no statement */
    bool is_wall;         /* nothing may pass it, for a reason that its text does not show */
    bool floats;          /* anything may pass it, and it counts as no label: see debug.h */
    uint32_t label_count;
    const char *comment_start; /* the delimiter of the last comment, or NULL */
    uint32_t mark;             /* a Mark */
    Str mark_value;            /* the rest of the comment */

    Str sent;             /* what llvm-mc gets for it: its text, unless that is respelt */
    uint32_t spelling;    /* Respelling.state above it */
    uint32_t number;      /* of its first line in what llvm-mc reads; 0 if it is left out */
    uint32_t original;    /* the first line of its shape, whose answer it borrows; else itself */
    Str output;           /* what llvm-mc printed for it */
    uint32_t first, end;  /* what it became, in Listing.items */
    uint32_t other_count; /* and how many labels and directives */

    Str assembled;          /* its statement after the preprocessor, if that matters: see words.h */
    uint32_t first_refusal; /* 1 + the first of Listing.refusals that names it; or 0 */
    bool is_refused;        /* llvm-mc made nothing of its statement */
    bool is_doubtful;       /* what llvm-mc made of it may not be what GNU as would */
} Line;

/* What the assembler emits: an instruction or, with IS_DEBUG, something else that stands between
 * instructions. That is data, a change of section, or code that we cannot read: raw bytes, or a
 * statement that llvm-mc refused. Such code has a Pin. */
typedef struct {
    Instr instr;
    uint32_t line;
    Str symbol;      /* its last operand that is an expression */
    uint32_t target; /* the label that it branches to, or NOT_FOUND */
    bool is_section;
    bool is_conditional;
    bool keeps_text;         /* renaming must leave it as it is written */
    bool is_jump;            /* it ends the flow, or would but for its condition */
    bool is_switch;          /* it jumps to one of the branches that follow it */
    bool reads_own_address;  /* as a register */
    bool is_named;           /* it has a label whose address is taken or listed */
    bool ends_flow;          /* control never goes on to the next item */
    bool counts_from_itself; /* its symbol is its own address plus a distance: `.+8` */
    bool is_entered_unseen;  /* a jump that names no label may land on it */
    bool may_have_sum;       /* beside it, in another configuration */
    bool may_move_return;    /* and that sum is of the return address */
    bool is_at_seam;         /* its neighbours or its size depend on the configuration */
    Str printed;             /* as llvm-mc writes it */
    Str wall;                /* the last line above it that it may not pass, if it is near */
    Passage passage;
    Offset offset;
} Item;

static inline bool item_is_code(const Item *item) {
    return !(item->instr.flags & IS_DEBUG) || item->instr.pin;
}

enum {
    LABEL_IN_CODE = 1 << 0,
    LABEL_IS_FUNCTION = 1 << 1, /* by .globl, .weak or .type */
    LABEL_IS_JUMPED_TO = 1 << 2,
    LABEL_IS_CALLED = 1 << 3,
    LABEL_IS_TAKEN = 1 << 4,    /* its address, by an instruction or an assignment */
    LABEL_IS_LISTED = 1 << 5,   /* in data, other than a debugger's */
    LABEL_IS_AT_SEAM = 1 << 12, /* code of another configuration may jump to it */
    LABEL_IS_USED =
        LABEL_IS_FUNCTION | LABEL_IS_JUMPED_TO | LABEL_IS_CALLED | LABEL_IS_TAKEN | LABEL_IS_LISTED,
};

/* These two are as llvm-mc prints them, where macros are expanded and `1f` and `.` have names. */
typedef struct {
    Str name;
    uint32_t item; /* the next one */
    uint32_t line;
    uint32_t flags;
    Offset offset;
    Str constant; /* if it is of a pool: the directive that holds that */
} Label;

typedef struct {
    Str name;     /* `=` for an assignment */
    Str operands; /* for an assignment, its value */
    uint32_t item, line;
    bool is_in_exception_table;
} Directive;

/* The instruction that is being decoded. */
typedef struct Draft {
    Instr instr;
    Str name;    /* of its opcode */
    Str printed; /* as llvm-mc writes it */
    const Printing *printing;
    Str symbol; /* its last operand that is an expression */
    VEC(Operand) operands;
    uint64_t access_size; /* if the text gives it */
    bool pins_next;       /* it is a prefix */
    uint32_t block_size;  /* it is a prefix of so many, which may all move together */
    bool is_jump;         /* though its opcode is not among the dialect's `jumps` */
    bool is_conditional;  /* it may do nothing */
    bool reads_own_address;
    bool counts_from_itself;
    int64_t reach; /* in bytes, to a target that it gives as a distance; else 0 */
} Draft;

typedef struct {
    uint32_t item;
    int64_t bytes; /* INT64_MAX: it could be anywhere */
} Reach;

struct Listing {
    Arena *arena; /* the program's */
    Arena scratch;
    const Source *file;   /* the user's */
    const Source *source; /* that `lines` are of: the file, or one of the texts of written.h */
    const Isa *isa;
    Diag *diag;
    /* What llvm-mc is told. It accepts every standard extension whatever the CPU, which decides
     * only which instructions are compressed on RISC-V, and whether Arm's are Thumb. */
    ReadOptions target;
    AsmReading reading;
    const Dialect *dialect;
    Punctuation punctuation; /* the dialect's, for this triple */
    GeneralRegisters general;
    Reg flags_register; /* or 0 */

    VEC(Line) lines;
    bool is_preprocessed;
    bool counts_calls;   /* a macro uses `\@` as a number, so that calls must keep their order */
    VEC(Str) predefined; /* the preprocessor's macros that come from no file */
    VEC(struct Written) written; /* by line of the first text, if there is one: see written.h */
    struct Defines *defines;
    struct Elsewhere *elsewhere;
    VEC(struct Trace) traces;
    VEC(Fold) folds; /* in the program's arena */
    Str pools;       /* what llvm-mc printed after the last line: the constants of `ldr x0, =g` */
    NameMap macros;  /* in lower case; to the line of the first text that defines each first */
    VEC(Item) items;
    VEC(Label) labels;
    NameMap label_numbers;
    VEC(Directive) directives; /* but those in a debugger's sections */
    VEC(Reach) reaches;
    VEC(struct Refusal) refusals;
    VEC(LoopBody) loops; /* in `items` */
    DebugInfo debug;     /* in the program's arena */

    /* While decoding. */
    uint32_t line;
    uint32_t block_rest; /* how many instructions are yet to come of a Draft's block */
    uint8_t *verdicts;   /* what the dialect's lists say of each opcode, register and result */
    ShapeRegisters printed_registers, meant_registers; /* if the line borrows an answer */
    bool is_older;                                     /* llvm-mc is from before release 22 */
    Reg *numbered_registers; /* if so, ours by its numbers; NULL until one is met */
    NameMap renamed_opcodes;
    NameMap symbol_numbers;
    VEC(Str) symbols;             /* by number; in the program's arena */
    Str section, section_of_code; /* the second only during an exception table that has none */
    Layout layout;
    Str last_label;      /* if it stands just before this instruction */
    bool is_prefixed;    /* by the instruction before */
    bool is_past_jump;   /* with no label since, so that only a computed jump can lead here */
    void *dialect_state; /* of Dialect.state_size bytes, zeros at first */
};

static inline bool asm_is_for_renaming(const Listing *listing) {
    return listing->target.is_for_renaming && listing->isa->target->renaming;
}

#define LISTING_PUSH(listing, list, ...)                                                           \
    (VEC_PUSH(&(listing)->scratch, list, __VA_ARGS__) || diag_no_memory((listing)->diag))

/* The stages. A false result means that the Diag says why. */
bool asm_refuse_go(const Listing *listing);
bool asm_split_lines(Listing *listing);
bool asm_read_marks(Listing *listing);
bool asm_respell(Listing *listing);
bool asm_read_byte_markers(Listing *listing);
bool asm_find_repeats(Listing *listing);
bool asm_run_assembler(Listing *listing);
bool asm_hide_floaters(Listing *listing);
bool asm_decode(Listing *listing);
bool asm_name_temporaries(Listing *listing); /* temporaries.c */
bool asm_add_effects(Listing *listing, Draft *draft);
void asm_state_latencies(Listing *listing);
void asm_classify_labels(Listing *listing);
bool asm_place_floaters(Listing *listing);
bool asm_find_ranges(Listing *listing);
bool asm_find_views(Listing *listing);
bool asm_pin(Listing *listing);
bool asm_pin_at_seams(Listing *listing);
bool asm_pin_jump_targets(Listing *listing);
bool asm_encodes_branch(const Listing *listing, const Directive *directive);
bool asm_pin_computed_targets(Listing *listing);
bool asm_pin_under_landing_pads(Listing *listing);
void asm_pin_near_reach(const Listing *listing);
bool asm_keep_tight_spans(Listing *listing);
bool asm_follow_pointers(Listing *listing);
void asm_tie_instructions(Listing *listing);
void asm_find_passages(Listing *listing);
bool asm_find_loops(Listing *listing);
bool asm_make_blocks(Listing *listing, Program *program, Function *function);

void asm_number_items(const Listing *listing);
bool asm_find_settings(Listing *listing, Program *program);

bool asm_replace(Arena *arena, const Program *program, const CodeReplacement *replacements,
                 uint32_t count, FILE *out);
bool asm_write(Arena *scratch, const Rewrite *rewrite, FILE *out);

/* opening.c */

Str asm_stated_triple(const Source *source);
const char *asm_stated_cpu(const Source *source, const Isa *isa, Diag *diag);

/* lines.c */

/* The line that starts at `at`. `is_for_cpp`: the C preprocessor has yet to see it. */
Line asm_line_at(const Listing *listing, const char *at, bool is_for_cpp);
/* The same for a line that is known to end with `text`, which must be ours to write to. */
Line asm_line_of(const Listing *listing, Str text, bool is_for_cpp);

typedef struct {
    Str whole; /* with its labels */
    Str text;
} Statement;

/* Takes the next statement, or lone label, off `text`. False if there is none. */
bool asm_take_statement(const Listing *listing, Str *text, Statement *statement);
/* Whether it is one of these directives, in either letter case. */
bool asm_is_one_of(Str statement, const char *list);

enum {
    LONGEST_WORD = 64 /* that is compared; the rest of a longer one is ignored */
};

/* Directives, and to GNU as macros too, are the same in either case. */
Str asm_lower_into(Str word, char lower[LONGEST_WORD]);
/* The same in the scratch arena; it has no text if memory ran out. */
Str asm_lowered(Listing *listing, Str word);
/* A symbol's name, or a mnemonic or directive. */
Str asm_symbol_at(const char *at);
/* Whether instructions may not pass the line, even if it holds none. */
bool asm_is_fence(const Line *line);
bool asm_is_directive(const Line *line, const char *list);
bool asm_is_macro(const Listing *listing, Str statement);
/* Whether `text` holds `lower`, in any letter case. */
bool asm_mentions(Str text, const char *lower);

/* marks.c */

/* The markers of one tool, whose regions have no names and do not nest. */
typedef struct {
    const char *tool;
    bool is_open, has_warned;
} MarkerPairs;

/* Whether the marker at `at` counts. If it finds no partner, it gets a warning. */
bool asm_pair_marker(const Listing *listing, MarkerPairs *pairs, bool begins, const char *at);

/* respell.c */

/* For a line that llvm-mc refused. True if it now sends another spelling. */
bool asm_respell_again(Listing *listing, Line *line, Str complaint);
/* The same for a line of a body, in the case that it comes to `statement` with its arguments. */
bool asm_respell_instance(Listing *listing, Line *line, Str statement, Str complaint);

/* script.c */

/* It has no text if memory ran out. */
Str asm_write_script(Listing *listing);
/* Where Listing.source has what llvm-mc reports as "<stdin>:LINE:COLUMN"; or NULL. */
const char *asm_locate(const Listing *listing, const char *report);
/* For a line that llvm-mc quotes: which line of a body it is, or NOT_FOUND. `quoted` is left at the
 * line's own text. */
uint32_t asm_take_body_mark(const Listing *listing, const char **quoted);
#define PROGRESS "bbsched has come to line "
/* A script that also prints PROGRESS and a number before each line outside bodies. */
Str asm_warn_at_marks(Listing *listing, Str script);
/* Whether llvm-mc, for all its errors, went on to the last line. */
bool asm_ran_to_end(Listing *listing, Str output);
/* Gives each line its `output`. That of a line which llvm-mc skipped has no text. */
bool asm_share_out(Listing *listing, Str output, Str echoes);
/* Whether the script prints the bodies of macros. */
bool asm_script_echoes(const Listing *listing);

/* uncalled.c */

bool asm_has_statements(const Listing *listing);
/* Of a marked region in a macro that is never called, and of a file with no instructions. */
void asm_warn_of_uncalled(const Listing *listing, bool has_code);

/* printing.c */

/* For llvm-mc: the syntax that it is to print. */
const char *asm_printing_option(const Listing *listing);
/* Where a line of its output gives an instruction's bytes, or NULL. */
const char *asm_find_encoding(const char *line);
/* For an instruction of the present line. `encoding` may be NULL. NULL if memory ran out. */
const Printing *asm_keep_printing(Listing *listing, Str text, const char *encoding);

/* labels.c */

/* A name as llvm-mc prints it, which may be in quotes. */
Str asm_printed_name(const char *at);
/* NULL if the file does not define it. */
Label *asm_find_label(const Listing *listing, Str name);
/* Whether a directive, as llvm-mc prints it, is about no instruction in particular. */
bool asm_is_plain_directive(const Listing *listing, Str name);
/* The next label that `text` names, or NULL. `text` is left just after it. */
Label *asm_take_label(const Listing *listing, Str *text);
/* Whether the assembler keeps the label to itself: .L3, or `1:`. */
bool asm_is_local(const Listing *listing, const Label *label);
/* Whether it is declared a function, or has a name of its own and nothing falls or jumps into it.
 */
bool asm_starts_function(const Listing *listing, const Label *label);

/* Whether the instruction at the label, which may be NULL, reads its own address. That is a little
 * past the label, so a distance from it is written `g-(.LPC0+4)`. */
bool asm_is_base_of_distance(const Listing *listing, const Label *label);

/* ranges.c */

/* `section` is what follows `.section`, as llvm-mc prints it. */
bool asm_is_for_debugger(Str section);
/* What follows the directive, or the `=`, as the file has it. Empty if we could not edit that. */
Str asm_operand_to_edit(const Line *line);

/* indexed_ranges.c */

typedef struct {
    Str start, end;             /* as .debug_addr has them; empty for what is no plain datum */
    Str start_index, end_index; /* as the list has them */
} IndexedRange;

typedef VEC(IndexedRange) IndexedRanges;

/* Also fills in DebugInfo.addresses. False if there are some that we cannot read. */
bool asm_find_indexed_ranges(Listing *listing, IndexedRanges *found);

/* For the dialects. */

bool asm_is_apple(Str triple);
Str asm_register_name(const Listing *listing, const Operand *operand);
/* Each adds an implicit operand, and is false if memory ran out. */
bool asm_add_operand(Listing *listing, Draft *draft, Reg reg, uint16_t flags);
bool asm_add_operand_later(Listing *listing, Instr *instr, Reg reg, uint16_t flags);

/* The first reason is the one that reports give. */
static inline void asm_pin_instr(Instr *instr, Pin why) {
    instr->flags |= IS_BOUNDARY;
    if (!instr->pin && !(instr->flags & IS_DEBUG))
        instr->pin = (uint8_t)why;
}

/* Items from `first` up to `end`, which may lie past the last. */
static inline void asm_pin_items(const Listing *listing, uint32_t first, uint32_t end, Pin why) {
    for (uint32_t i = first; i < min_u32(end, listing->items.count); i++)
        asm_pin_instr(&listing->items.items[i].instr, why);
}

/* A jump that names no label may land on this item. */
static inline void asm_freeze(const Listing *listing, uint32_t item) {
    listing->items.items[item].is_entered_unseen = true;
    asm_pin_items(listing, item, item + 1, PIN_COMPUTED_JUMP);
}

static inline const Operand *asm_last_operand(const Draft *draft) {
    static const Operand none = {.kind = OPERAND_OTHER};
    uint32_t count = draft->instr.explicit_count;
    return count ? &draft->operands.items[count - 1] : &none;
}
