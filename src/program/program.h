/* program/program.h: a file of MIR, assembly or ILOC, once it is read.
 *
 * A program holds functions, a function blocks, a block instructions. Nothing changes it after
 * reading, so any number of CPUs, strategies and threads can share one; a schedule is only a new
 * order of its instructions. Each instruction points back at its text, from which the output is
 * written. In LLVM: MachineFunction and MachineInstr. Read next: schedule/dag/region.h. */
#pragma once

#include "base/diag.h"
#include "program/isa/isa.h"

/* 0 is no register; a physical one is an index in Isa.registers; a virtual one is an index in
 * Function.virtuals, with the top bit set. */
typedef uint32_t Reg;
#define VIRTUAL_BIT UINT32_C(0x80000000)

static inline bool reg_is_virtual(Reg reg) {
    return reg & VIRTUAL_BIT;
}

static inline bool reg_is_physical(Reg reg) {
    return reg && !reg_is_virtual(reg);
}

static inline uint32_t virtual_index(Reg reg) {
    return reg & ~VIRTUAL_BIT;
}

typedef enum {
    OPERAND_REGISTER,
    OPERAND_IMMEDIATE,
    OPERAND_FRAME_INDEX, /* `value` counts up from 0 for stack objects, down from -1 for fixed */
    OPERAND_MASK,        /* `value` is an index in Isa.masks, or -1 for any other mask */
    OPERAND_GLOBAL,      /* @name */
    OPERAND_SYMBOL, /* another address: &name, %const.0, an assembler's expression. In assembly,
                       equal expressions have the same `value` */
    OPERAND_OTHER,
} OperandKind;

enum {
    OPERAND_DEF = 1 << 0,
    OPERAND_IMPLICIT = 1 << 1,
    OPERAND_DEAD = 1 << 2,
    OPERAND_KILLED = 1 << 3,
    OPERAND_UNDEF = 1 << 4,
    OPERAND_INTERNAL = 1 << 5, /* reads a def in the same bundle */
    OPERAND_EARLY_CLOBBER = 1 << 6,
    OPERAND_SUBREGISTER = 1 << 7, /* %0.sub_32: only a part of a virtual register */
    OPERAND_UNDECLARED = 1 << 8,  /* assembly: touched, though LLVM's description omits it */
    OPERAND_CONDITION = 1 << 9,   /* assembly: the number that says when the instruction runs */
    OPERAND_RESTORED = 1 << 10,   /* assembly: llvm-mc has a zero in the place of this register */
};

typedef struct {
    uint8_t kind; /* an OperandKind */
    uint16_t flags;
    uint32_t
        at; /* where its text starts, in bytes from the start of the instruction's; 0 in assembly */
    union {
        Reg reg;
        int64_t value;
    };
} Operand;

static inline bool operand_is_def(const Operand *operand) {
    return operand->kind == OPERAND_REGISTER && (operand->flags & OPERAND_DEF);
}

static inline bool operand_is_use(const Operand *operand) {
    return operand->kind == OPERAND_REGISTER && !(operand->flags & OPERAND_DEF);
}

/* A def of part of a register reads it too, to keep the rest. */
static inline bool operand_reads(const Operand *operand) {
    return operand->kind == OPERAND_REGISTER &&
           !(operand->flags & (OPERAND_UNDEF | OPERAND_INTERNAL)) &&
           (operand->flags & (OPERAND_DEF | OPERAND_SUBREGISTER)) != OPERAND_DEF;
}

/* What an address is known to point into. */
typedef enum {
    PLACE_UNKNOWN,
    PLACE_IR_VALUE,     /* `name` is the text: %ir.p, @table, `getelementptr ...` */
    PLACE_STACK_OBJECT, /* `index` is its frame index */
    PLACE_STACK,        /* outgoing arguments */
    PLACE_GOT,
    PLACE_CONSTANT_POOL,
    PLACE_JUMP_TABLE,
    PLACE_CALL_ENTRY, /* `name` is the callee */
    PLACE_ROOT, /* assembly: `index` is a root of machine/target/pointers.h, within its region */
} Place;

enum {
    ACCESS_LOADS = 1 << 0,
    ACCESS_STORES = 1 << 1,
    ACCESS_VOLATILE = 1 << 2,
    ACCESS_ATOMIC = 1 << 3,  /* of any ordering */
    ACCESS_ORDERED = 1 << 4, /* atomic, and stronger than `unordered` */
    ACCESS_INVARIANT = 1 << 5,
    ACCESS_DEREFERENCEABLE = 1 << 6,
    ACCESS_SCALABLE = 1 << 7, /* `size` is multiplied by vscale */
    ACCESS_NO_PAIR = 1 << 8,  /* "aarch64-suppress-pair" */
};

#define UNKNOWN_SIZE UINT64_MAX

/* A memory operand: `(load (s32) from %ir.p + 4)`. */
typedef struct {
    Place place;
    uint16_t flags;
    uint16_t address_space;
    int32_t index;
    Str name;
    int64_t offset;
    uint64_t size;                /* in bytes */
    const struct AliasTags *tags; /* MIR: its !tbaa, !alias.scope and !noalias; or NULL */
    /* Assembly: of the general registers, as they were when the function or marked region was
     * entered, those that the address is surely based on, and surely not. A bit for each. */
    uint32_t based_on, not_based_on;
} Access;

/* Beside the opcode's flags, in Instr.flags. */
enum {
    IS_INPUT_OUTPUT = 1 << 23, /* ILOC: `output`, `read` and the like, which keep their order */
    IS_FRAME_SETUP = 1 << 24,  /* or frame-destroy */
    IS_BUNDLE = 1 << 25,
    IS_INLINE_ASM = 1 << 26,
    IS_ASSEMBLY = 1 << 27, /* decoded from assembly: an MCInst, with its implicit operands added */
    IS_CFI = 1 << 28,
    HAS_STATED_LATENCY = 1 << 29, /* assembly: under `# LLVM-MCA-LATENCY` */
    HAS_HIDDEN_RESULTS = 1 << 30, /* assembly: it may write registers that its operands omit */
};

/* Why an instruction is in no region, and so stays in place. */
typedef enum {
    NOT_PINNED,
    PIN_CONTROL_FLOW,
    PIN_STACK,
    PIN_SIDE_EFFECTS,
    PIN_UNKNOWN,
    PIN_INLINE_ASM,
    PIN_OPTNONE,
    PIN_MACRO,     /* or any other line that stands for several, and cannot travel */
    PIN_CONDITION, /* its meaning, or its neighbour, depends on the configuration */
    PIN_RAW_BYTES,
    PIN_PREFIX,
    PIN_ADDRESS, /* a linker or a table finds it by its address, or it uses its own */
    PIN_UNWINDING,
    PIN_LANDING_PAD,
    PIN_COMPUTED_JUMP, /* or one whose target is a distance */
    PIN_MARKER,        /* it shares a line with one, or belongs to an earlier marked region */
    PIN_UNMARKED,      /* it is outside the marked regions */
    PIN_PIPELINED,     /* it is in a kernel, whose order the pipeliner has chosen */
    PIN_COUNT
} Pin;

/* On a stand-alone model: how the one result follows from the inputs, a and b, if that is known. */
typedef enum {
    COMPUTES_UNKNOWN,
    COMPUTES_COPY, /* a, which may be a constant */
    COMPUTES_SUM,
    COMPUTES_DIFFERENCE,
    COMPUTES_PRODUCT,
    COMPUTES_LEFT_SHIFT,
} Computes;

typedef struct Instr {
    /* As written, without indentation, comment or line end; for a bundle, its first line. */
    Str text;
    /* In LLVM's order: explicit defs, explicit uses, implicit operands. Those that the opcode
     * declares and a tiny input leaves out are added. */
    const Operand *operands;
    const Access *accesses;
    const struct Instr *members; /* of a bundle */
    /* The opcode's, corrected for this instruction: a bundle has those of all its members, inline
     * asm those of its flag operand, and `nofpexcept` clears RAISES_FP_EXCEPTION. */
    uint32_t flags;
    OpcodeId opcode;
    OpcodeId timed_as; /* if not 0, lends its class: a RISC-V vector instruction's pseudo */
    uint16_t operand_count, explicit_count, access_count, member_count;
    uint16_t stated_latency; /* of all its results, with HAS_STATED_LATENCY */
    bool mca_lacks_pseudo;   /* llvm-mca does not find `timed_as` */
    uint8_t pin;             /* assembly: the Pin for which the reader set IS_BOUNDARY */
    uint8_t computes;        /* a Computes */
    uint8_t ties;            /* assembly: see tie_before */
} Instr;

/* The instructions of one line, such as a macro's call, stay in one piece. These bits of Instr.ties
 * say that the line has more before this instruction, or after it: another, a label or a directive.
 * With -expand-macros, the lines are those that it would write. */
static inline uint8_t tie_before(bool expands_macros) {
    return expands_macros ? 4 : 1;
}

static inline uint8_t tie_after(bool expands_macros) {
    return expands_macros ? 8 : 2;
}

static inline bool are_tied(const Instr *instr, const Instr *next, bool expands_macros) {
    return (instr->ties & tie_after(expands_macros)) && (next->ties & tie_before(expands_macros));
}

static inline Str instr_name(const Isa *isa, const Instr *instr) {
    return str_of(isa_opcode_name(isa, instr->opcode));
}

/* The same bits for a block that one instruction makes conditional, such as Arm's IT. It stays in
 * one piece too, but each of its instructions has a line of its own. */
enum {
    BOUND_BEFORE = 16,
    BOUND_AFTER = 32
};

static inline bool is_joined_before(const Instr *instr, bool expands_macros) {
    return instr->ties & (tie_before(expands_macros) | BOUND_BEFORE);
}

static inline bool is_joined_after(const Instr *instr, bool expands_macros) {
    return instr->ties & (tie_after(expands_macros) | BOUND_AFTER);
}

static inline bool instr_may_write_any_register(const Instr *instr) {
    return (instr->flags & (IS_CALL | HAS_HIDDEN_RESULTS)) || instr->opcode == UNKNOWN_OPCODE;
}

typedef struct {
    Reg reg;
    uint64_t lanes; /* all ones unless the file gives a mask */
} LiveIn;

typedef struct {
    uint32_t number;     /* the N of bb.N */
    Str name;            /* MIR: what follows `bb.N.`. Assembly: the region's name, or the label */
    Str function;        /* assembly: the label of the function that it is in; may be empty */
    uint32_t first, end; /* its part of Function.instrs */
    const uint32_t *successors; /* indices in Function.blocks; inferred if the file omits them */
    const uint32_t *weights;    /* by successor, in proportion to its probability; or NULL */
    const LiveIn *live_ins;
    uint32_t successor_count, live_in_count;
    uint32_t loop_depth; /* disassembly: how many loops it is in */
    uint32_t line_count; /* with Function.lines: the block's lines of code, `nop`s included */
} Block;

/* Assembly: instructions that may run again and again. */
typedef struct {
    uint32_t first, end; /* in Function.instrs */
    /* Every iteration runs just these. Otherwise it is a loop with branches inside, or a kernel
     * whose loop the file does not show. */
    bool has_one_path;
} LoopBody;

/* Numbered as LLVM does on reading: the `registers:` list first, then by first appearance. With a
 * stand-alone model, which has no physical registers, `$name` is one of these too. */
typedef struct {
    Str name;                /* with its sigil: %5, %sum */
    uint16_t register_class; /* stated, else what an opcode asks for, else Isa.integer_class */
    uint32_t def_count, use_count; /* operands in the function, debug instructions aside */
} VirtualRegister;

typedef struct {
    int64_t offset;
    bool is_spill_slot, is_immutable, is_aliased;
} StackObject;

typedef struct {
    const StackObject *objects, *fixed_objects;
    uint32_t object_count, fixed_count;
    uint64_t max_alignment, local_size;
    uint32_t stack_alignment;     /* on entry, by the ABI */
    uint64_t max_call_frame_size; /* UINT32_MAX if not computed yet */
    bool has_calls, has_tail_call, has_variable_size_objects, has_opaque_sp_adjustment;
    bool frame_address_taken, has_stack_map, has_patch_point, has_eh_funclets;
} Frame;

static inline const StackObject *frame_object(const Frame *frame, int64_t index) {
    return index < 0 ? &frame->fixed_objects[-1 - index] : &frame->objects[index];
}

typedef struct {
    Str name;
    const struct IrFunction *ir; /* NULL if the file embeds none */
    const Block *blocks;         /* in file order; the first is the entry */
    const Instr *instrs;         /* of all blocks; a bundle is one */
    const VirtualRegister *virtuals;
    const LoopBody *loops; /* in file order; none overlap */
    /* ILOC, by instruction: the line of code that it is on, from 0 in its block. Without interlocks
     * that is its cycle. A `nop` is no instruction, and only fills a line. NULL in other languages.
     */
    const uint32_t *lines;
    uint32_t block_count, instr_count, virtual_count, loop_count;
    Frame frame;
    bool is_optnone; /* its IR says so */
} Function;

typedef struct {
    const Source *source;
    const struct Language *language;
    const Isa *isa;
    Str triple;                /* from -mtriple or the file; may be empty */
    const struct IrModule *ir; /* NULL if the file embeds none */
    const Function *functions;
    uint32_t function_count;
    bool has_probabilities; /* a compiler wrote it, or some block has `weights` */
    bool may_be_renamed;    /* any name makes a register, as in ILOC and the tiny form */

    /* Assembly only. */
    Str features; /* what the file and the triple call for, then -mattr: "+ztso,-c" */
    const struct Passage *passages; /* by instruction: the text that moves with it */
    const struct Fold *folds;       /* the calls whose expansions `source` holds */
    uint32_t fold_count;
    const struct DebugInfo *debug;       /* what -g added; or NULL */
    const struct InstrSetting *settings; /* by instruction, for renaming; or NULL */
    bool locates_variables;              /* for a debugger; known only with those */
    bool is_marked;          /* its blocks are marked regions, which may overlap or lie apart */
    uint32_t unmarked_count; /* instructions outside the marked regions */
} Program;
