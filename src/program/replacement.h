/* program/replacement.h: new code in the place of a loop or a region of assembly.
 *
 * A Rewrite only reorders. Renaming and pipelining change registers and offsets, repeat
 * instructions and add labels, so they give a list of steps for a stretch of the program. Its
 * language writes those out, and the text is read again. Read next: schedule/pipeline/pipeline.h.
 */
#pragma once

#include "program/location_set.h"
#include "program/operations.h"

enum {
    UNKNOWN_MODE
};

/* What an instruction's operands stand for may depend on the code around it. */
typedef struct {
    uint16_t mode; /* the target's number for a state that it surely runs in: RISC-V's vtype */
    bool keeps_nothing_needed; /* if it writes a register in part, the rest of that is dead */
} InstrContext;

/* What surrounds an instruction. A reader finds it only if it is asked to. */
typedef struct InstrSetting {
    Str printed; /* as LLVM writes it, with every register under its own name */
    uint32_t
        target; /* the instruction that it branches to, perhaps one past a block; or NOT_FOUND */
    /* What may be read later, without -assume-abi and with it. The second is where control goes on
     * to the next line. */
    LocationSet live_before[2], live_after[2];
    InstrContext context;
    bool follows_wall;  /* a label or a directive stands between it and the instruction before */
    bool is_in_call[2]; /* its line is more than this, without -expand-macros and with it */
    uint8_t hidden_pin; /* a Pin for which a branch would stay, even if it were none */
    bool may_grow;      /* nothing depends on the size of the code around it */
    bool keeps_text;    /* it may not be renamed, and code that is renamed does not pass it */
} InstrSetting;

/* A branch on one bit of `counter ^ bound`, which are locations. See machine/target/counter.h. */
typedef struct {
    uint32_t counter, bound; /* NOT_FOUND for a constant */
    uint32_t scratch;        /* that it may overwrite */
    uint32_t bit;
    bool jumps_if_set;
} ParityTest;

typedef enum {
    STEP_OPERATION, /* one of the stretch's instructions, its branch included */
    STEP_COPY,      /* from one register to another */
    STEP_JUMP,
    STEP_PARITY,  /* line number `operation` of the replacement's ParityTest */
    STEP_PADDING, /* a `nop` that parts an erratum's pair */
    STEP_LABEL,
} CodeStepKind;

typedef struct {
    Location from, to;
} Renaming;

typedef struct {
    const Renaming *items;
    uint32_t count;
} Renamings;

typedef enum {
    PART_ODD, /* before pairs: the test of the parity, and the iteration that is left over */
    PART_PROLOGUE,
    PART_KERNEL,
    PART_EPILOGUE,
} LoopPart;

typedef struct {
    CodeStepKind kind;
    uint32_t operation;      /* its number; for a copy, the one that wrote the value */
    Renamings writes, reads; /* a copy has one of `reads`, from its source to its destination */
    bool has_new_offset;
    int64_t offset;   /* of its address, in bytes */
    uint32_t label;   /* that it is or leads to; they are numbered from 0 in each replacement */
    bool is_inverted; /* a branch that is taken to leave the loop */
    bool is_second;   /* of a pair of iterations; or left over, and so tested like that one */
    bool is_doubled;  /* an increment that does for both */

    /* For the reader of the output. */
    LoopPart part;
    bool is_first_copy; /* of its instruction in the kernel, so it gets the user's comments */
    uint32_t cycle;     /* in the kernel */
    int32_t iteration;  /* in the prologue, from 0; else from the one that the kernel began last */
} CodeStep;

typedef struct {
    uint32_t first, end; /* in Function.instrs */
    bool is_loop;        /* its last instruction is the branch back to its first */
    const CodeStep *steps;
    uint32_t step_count;
    Operations operations;
    ParityTest parity; /* if any step is of that kind */
} CodeReplacement;

static inline Operations operations_between(const Program *program, uint32_t first, uint32_t end) {
    return (Operations){&program->functions->instrs[first], &program->settings[first], end - first,
                        NULL};
}

/* The instructions among these steps. */
static inline uint32_t steps_size(const CodeStep *steps, uint32_t count) {
    uint32_t size = 0;
    for (uint32_t i = 0; i < count; i++)
        size += steps[i].kind != STEP_LABEL;
    return size;
}

static inline uint32_t replacement_size(const CodeReplacement *replacement) {
    return steps_size(replacement->steps, replacement->step_count);
}

enum {
    LABEL_OF_KERNEL,
    LABEL_OF_PROLOGUE,
    LABEL_OF_PAIRS,
    LABEL_OF_END,
    LABEL_OF_FIRST_EXIT
};
