/* language/mir/reader.h: what the parts of the MIR reader share.
 *
 * A file is read from the outside in:
 *     read.c        which form it has, and its YAML documents, one per function
 *     parts.c       deals those of a large file out to threads
 *     outline.c     cuts from a document what is read in place
 *     facts.c       hands the rest to libyaml: the name, the frame and the metadata
 *     lists.c       `registers:`, `stack:` and `fixedStack:`
 *     body.c        blocks and bundles
 *     instr.c       one instruction, with operand.c and access.c
 *     function.c    successors and classes that the text leaves out
 *     plain.c       short cuts for all of these
 * A function grows in lists that are used again for the next one, and is then copied to the
 * program's arena at its exact size. A false result means that the Diag says why.
 * In LLVM: MIRParser and MIParser. */
#pragma once

#include "language/mir/numbering.h"
#include "language/mir/recent.h"
#include "language/mir/tokens.h"
#include "program/ir/tags.h"
#include "program/isa/targets.h"
#include "program/program.h"

typedef enum {
    UNKNOWN_OPCODE_NAME,
    UNKNOWN_REGISTER,
    UNKNOWN_CLASS,
    UNKNOWN_KEYWORD,
    UNKNOWN_FORM, /* an opcode that we know, with operands that do not fit it */
    UNKNOWN_KINDS
} UnknownKind;

typedef struct {
    UnknownKind kind;
    Str name; /* in the source, where it is first used */
    uint32_t count;
} Unknown;

/* A %bb.N, which can be looked up only when all blocks are known. */
typedef struct {
    const char *at;
    uint64_t number;
    uint32_t block;  /* where it stands */
    bool is_edge;    /* it names a successor */
    uint32_t weight; /* the probability after it, or 0 */
} BlockReference;

typedef struct {
    Numbering numbers;
    VEC(StackObject) objects;
} StackList;

typedef struct {
    Arena *arena; /* the program's */
    Arena scratch;
    const Source *source;
    const Isa *isa;
    Diag *diag;
    bool is_tiny;     /* bare instructions, with no YAML */
    bool is_compiled; /* it names its triple, so llc wrote it */
    bool has_weights;
    const char *at;

    Recent *recent_opcodes, *recent_registers, *recent_classes;
    VEC(Unknown) unknowns;
    NameMap unknown_names[UNKNOWN_KINDS];
    TagReader tags;

    /* The function that is being read. */
    Function function;
    VEC(Block) blocks;
    VEC(Instr) instrs;
    VEC(VirtualRegister) virtuals;
    VEC(BlockReference) references;
    VEC(bool) states_successors; /* by block */
    VEC(LiveIn) live_ins;
    StackList stack, fixed_stack;
    Numbering block_numbers, virtual_numbers;
    NameMap named_virtuals;
    bool has_failed_selection; /* `failedISel: true` */

    /* The instruction that is being read. */
    Instr instr;
    VEC(Operand) operands;
    VEC(Access) accesses;
    VEC(Instr) members;
} Reader;

#define READER_ERROR(reader, at, ...) diag_error((reader)->diag, (reader)->source, at, __VA_ARGS__)

/* Appends to one of the reader's lists. */
#define READER_PUSH(reader, list, ...)                                                             \
    (VEC_PUSH(&(reader)->scratch, list, __VA_ARGS__) || diag_no_memory((reader)->diag))

/* A list's items, copied to the program's arena; if memory runs out, that arena says so. */
#define READER_KEEP(reader, list)                                                                  \
    ((list).count ? arena_copy((reader)->arena, (list).items, (list).count * sizeof *(list).items) \
                  : NULL)

static inline bool mir_opcode_is(const Reader *reader, const char *name) {
    return strcmp(isa_opcode_name(reader->isa, reader->instr.opcode), name) == 0;
}

/* function.c */
void mir_begin_function(Reader *reader);
bool mir_end_function(Reader *reader);

/* body.c */
bool mir_read_body(Reader *reader, Str body);

/* instr.c: reads the line at `at` into `instr`, `operands` and `accesses`; keeping it copies the
 * last two to the program's arena. */
bool mir_read_instr(Reader *reader);
bool mir_keep_instr(Reader *reader);
bool mir_add_implicit(Reader *reader, Reg reg, uint16_t flags);

/* operand.c */
Operand mir_begin_operand(Reader *reader);
extern const Keyword mir_register_flags[];
bool mir_read_register_operand(Reader *reader, Operand operand);
bool mir_read_operand(Reader *reader);
bool mir_read_register(Reader *reader, Reg *reg);
bool mir_numbered_virtual(Reader *reader, uint64_t number, Reg *reg);
bool mir_state_class(Reader *reader, Reg reg, Str name);
bool mir_read_block_reference(Reader *reader, bool is_edge);
bool mir_read_frame_index(Reader *reader, bool is_fixed, int64_t *index);
bool mir_read_offset(Reader *reader, int64_t *offset);
bool mir_skip_group(Reader *reader);
bool mir_skip_name(Reader *reader);
bool mir_skip_metadata(Reader *reader);

/* access.c */
bool mir_read_accesses(Reader *reader);

/* unknown.c: notes a name, and but for a class pins the instruction that is being read. */
bool mir_note_unknown(Reader *reader, UnknownKind kind, Str name);
bool mir_check_spelling(Reader *reader, Str name);
bool mir_report_unknowns(Reader *reader, const Program *program);
