/* dag/scope.h: one function on one CPU, with the facts that all its regions share.
 *
 * A region cannot be scheduled from its own lines alone: it matters which registers are live around
 * it, which are reserved, and what its pointers point to. None of that depends on the order within
 * other regions, so regions can be scheduled in any order. A scope fills caches as it is used, and
 * so belongs to one thread; a finished Dag can be read by many. */
#pragma once

#include "ir/alias.h"
#include "model/machine.h"

typedef enum {
    PASS_PRE_RA,  /* llc's machine-scheduler */
    PASS_POST_RA, /* llc's postmisched */
} Pass;

/* llc's switches that shape the DAG. */
typedef struct {
    Pass pass;
    bool cluster, fusion;
    enum {
        ALIAS_BY_TARGET,
        ALIAS_ON,
        ALIAS_OFF
    } alias_analysis;
} DagOptions;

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
    const uint32_t *pressure_limits; /* by pressure set */
    uint32_t integer_registers;      /* that the allocator may use */
    bool ignores_latency; /* the CPU's tuning turns off the last latency rungs of LLVM's ladder */
    uint32_t hints;       /* a bit for each of the target's hints that is in force */
    uint64_t fusions;     /* and for each of its fusion rules */
    uint32_t *holder_numbers; /* scratch for dag/holders.c; all zeros between regions */
} Scope;

/* NULL if memory ran out. */
Scope *scope_open(Arena *arena, const Program *program, const Function *function,
                  const Machine *machine, DagOptions options);
