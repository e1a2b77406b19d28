/* machine/target/scope.h: one function on one CPU, with the facts that all its regions share.
 *
 * A region cannot be scheduled from its own lines alone: it matters which registers are live around
 * it, which are reserved, and what its pointers point to. Alias analysis remembers its answers, so
 * a scope belongs to one thread. In LLVM: MachineSchedContext. */
#pragma once

#include "machine/model/machine.h"
#include "program/ir/alias.h"
#include "program/language.h"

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
    bool rereads_frame; /* reserve registers by the frame in the file, not as it was at selection */
    bool plain_memory;  /* -assume-plain-memory */
    uint32_t restricted; /* -restrict: a bit for each general register */
} DagOptions;

typedef struct Scope {
    Arena *arena; /* lives as long as the scope */
    const Program *program;
    const Function *function;
    const Machine *machine;
    const struct SchedHooks *target;
    const struct Corrections *corrections; /* NULL if there are none, or they do not apply */
    DagOptions options;
    AliasAnalysis *alias;            /* NULL without IR */
    const struct Liveness *liveness; /* of virtual registers */
    const uint64_t *reserved;        /* the physical registers that the allocator leaves alone */
    const uint32_t *pressure_limits; /* by pressure set, as LLVM works them out */
    uint32_t integer_registers;      /* that the allocator may use */
    bool ignores_latency; /* the CPU's tuning turns off the last latency rungs of LLVM's ladder */
} Scope;

/* LLVM's arithmetic on limits is unsigned. Where a set loses more than it has, as some of Arm's do
 * without d16 to d31, its limit wraps round to a huge number, and adding to that can wrap it back.
 * Ours wrap at 30 bits, so that they still fit a signed number. */
static inline uint32_t wrapped_limit(uint32_t limit) {
    return limit & ((UINT32_C(1) << 30) - 1);
}

static inline const Weight *scope_weight_of(const Scope *scope, Reg virtual) {
    uint16_t class = scope->function->virtuals[virtual_index(virtual)].register_class;
    return &scope->machine->isa->classes[class].pressure;
}

/* False if memory ran out. */
bool scope_init(Scope *scope, Arena *arena, const Program *program, const Function *function,
                const Machine *machine, DagOptions options);
/* The same function on another CPU: the two share their arena, liveness and alias analysis. */
bool scope_init_beside(Scope *scope, const Scope *other, const Machine *machine,
                       DagOptions options);
