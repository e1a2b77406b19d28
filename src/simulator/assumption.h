/* simulator/assumption.h: which of an instruction's figures are not the CPU's, and a sentence that
 * says so.
 *
 *     pclmulqdq $0, %xmm1, %xmm0      on znver2: 100 cycles, since no one ever modelled it
 *     bl step                         100 cycles, since the model does not know the callee
 *
 * A count of cycles that rests on such a figure is reported with the sentence. */
#pragma once

#include "machine/model/machine.h"

/* llvm-mca's figure for a call and for an unknown latency, and that of LLVM's x86 models for an
 * instruction that they do not describe. */
enum {
    ASSUMED_LATENCY = 100
};

typedef enum {
    ASSUMES_NOTHING,
    ASSUMES_CALL,       /* a call takes ASSUMED_LATENCY */
    ASSUMES_GIVEN_CALL, /* a call takes what the user said */
    ASSUMES_PLACEHOLDER,
    ASSUMES_UNKNOWN_LATENCY,
    ASSUMES_OMITTED,  /* assembly does not show it: see SimHooks.omission */
    ASSUMES_DEFAULTS, /* there is no class */
    ASSUMPTION_KINDS
} Assumption;

/* The words before and after a list of instructions. */
typedef struct {
    const char *before, *after;
} Wording;

/* The longest of the class's latencies, or the first that is negative, and so unknown. */
int32_t longest_latency(const Model *model, const SchedClass *class);

/* The built-in model that this one is, or was made from; NULL if there is none. */
const Model *built_in_origin(const Model *model);

/* `class` is the instruction's own, or NULL if the model has none for it. */
Assumption assumption_of(const Machine *machine, const Instr *instr, const SchedClass *class);

enum {
    MOST_NAMED = 3
};

/* The instructions of a block that rest on each assumption. All zeros is an empty one. */
typedef struct {
    struct AssumedInstrs {
        const Instr *named[MOST_NAMED]; /* the first, each text once */
        uint32_t named_count, others;
    } kinds[ASSUMPTION_KINDS];
} Assumptions;

void assumptions_add(Assumptions *assumptions, Assumption kind, const Instr *instr);

/* A sentence for each kind that was added. NULL if none was, or if memory ran out, which the arena
 * then says. */
const char *assumptions_text(Arena *arena, const Isa *isa, const Assumptions *assumptions);

/* The same for the length of a schedule of these instructions, in which a call takes no time. */
const char *schedule_assumption(Arena *arena, const Machine *machine, const Function *function,
                                const Instr *const *instrs, uint32_t count);

/* The instruction's text in quotes, on one line and cut short if it is long. */
const char *instr_quoted(Arena *arena, const Instr *instr);
