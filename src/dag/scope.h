/* dag/scope.h: one function on one CPU, with the facts that all its regions share.
 *
 * A region cannot be scheduled from its own lines alone: it matters which registers are live around
 * it, which are reserved, and what its pointers point to. Regions can still be scheduled in any
 * order. A scope fills caches as it is used, so it and its DAGs belong to one thread. */
#pragma once

#include "ir/alias.h"
#include "model/machine.h"

typedef enum {
    PASS_PRE_RA,  /* llc's machine-scheduler */
    PASS_POST_RA, /* llc's postmisched */
} Pass;

/* What shapes the DAG: llc's switches, and what the user promises about assembly. */
typedef struct {
    Pass pass;
    bool cluster, fusion;
    enum {
        ALIAS_BY_TARGET,
        ALIAS_ON,
        ALIAS_OFF
    } alias_analysis;
    bool tbaa, scoped_noalias; /* the kinds of alias metadata that it uses */
    bool plain_memory;         /* -assume-plain-memory */
    uint32_t restricted;       /* -restrict: a bit for each general register */
} DagOptions;

/* By pressure set, the weight of the virtual registers that are live before instruction `at`. */
typedef struct {
    const Block *block;
    uint32_t at;
    uint32_t *weights;
} Census;

typedef struct Scope {
    Arena *arena; /* lives as long as the scope */
    const Program *program;
    const Function *function;
    const Machine *machine;
    const struct Target *target;
    DagOptions options;
    AliasAnalysis *alias;            /* NULL without IR */
    const struct Liveness *liveness; /* of virtual registers */
    const uint64_t *reserved;        /* the physical registers that the allocator leaves alone */
    const uint32_t *pressure_limits; /* by pressure set, as LLVM works them out */
    uint32_t integer_registers;      /* that the allocator may use */
    bool ignores_latency; /* the CPU's tuning turns off the last latency rungs of LLVM's ladder */
    uint32_t hints;       /* a bit for each of the target's hints that is in force */
    uint64_t fusions;     /* and for each of its fusion rules */
    bool has_too_many_edges; /* a region's DAG went past MAX_REGION_EDGES */

    /* Working memory that would cost too much to set up for each region. */
    uint32_t *holder_numbers;           /* of dag/holders.c; all zeros between regions */
    struct RangeHistory *range_history; /* of strategy/converge_ranges.c */
    Census *census;                     /* of pressure/peaks.c */
    const uint32_t **capacities;        /* of pressure/capacity.c */
    struct {
        OpcodeId opcode;
        uint64_t rules;
    } fusions_by_opcode[64]; /* of hint/fusion.c */
} Scope;

static inline const Weight *scope_weight_of(const Scope *scope, Reg virtual) {
    uint16_t class = scope->function->virtuals[virtual_index(virtual)].register_class;
    return &scope->machine->isa->classes[class].pressure;
}

/* NULL if memory ran out. */
Scope *scope_open(Arena *arena, const Program *program, const Function *function,
                  const Machine *machine, DagOptions options);
