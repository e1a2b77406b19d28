/* machine/target/corrections.h: what a core does that its model cannot say.
 *
 * A model gives a result one latency, less the ReadAdvance of its reader, and knows no addresses.
 * Some cores have cases that depend on both instructions, so their target lists corrections:
 *     ldr r0, [r1]
 *     mul r2, r0, r3      a Cortex-M7 cannot forward a load to its multiplier: 1 cycle more
 * The DAG takes them in (schedule/mutation/latencies.c and schedule/dag/banks.h), and so does the
 * simulator. In LLVM: ARMOverrideBypasses. Read next: targets/arm/bypasses.c. */
#pragma once

#include "machine/model/machine.h"

/* `to` reads `reg` from `from`, with the latency that the model and the earlier rules give. */
typedef struct {
    const Model *model;
    const Isa *isa;
    const Instr *from, *to;
    const SchedClass *from_class; /* may be NULL */
    Reg reg;
    uint32_t latency;
} Dependence;

typedef struct {
    uint32_t (*latency)(const Dependence *edge); /* its present one, if the rule does not apply */
    const char *reason;                          /* a clause that can follow "as" */
} LatencyRule;

/* Two loads can issue together only if they need different banks of memory. */
typedef struct {
    int64_t bank_bits;    /* those of an address that choose its bank */
    uint64_t widest_load; /* in bytes; a wider one is left out */
    /* The distance from the stack pointer, if the instruction's address is that plus a number. */
    bool (*stack_offset)(const Isa *isa, const Instr *instr, int64_t *offset);
} BankRule;

typedef struct Corrections {
    const char *feature;      /* that marks the core */
    const LatencyRule *rules; /* they end with a row of zeros */
    uint32_t reload_latency;  /* if not 0: from a store to a load of the same address */
    bool writes_twice;        /* two writes of one register can issue together */
    const BankRule *banks;    /* may be NULL */
} Corrections;

/* NULL if the machine has none. */
const Corrections *corrections_of(const Machine *machine);

/* Applies the rules in order. Returns the reason of the last that changed the latency, or NULL. */
const char *correct_latency(const Corrections *corrections, Dependence *edge);
