/* machine/target/target.h: what the scheduler must know of a target, and LLVM keeps as code.
 *
 * Most of what differs between targets is data, in models/. The rest sits behind these hooks, and
 * is mostly tables too: which hints shape the DAG, which instructions fuse, which accesses pair up.
 * Every field may be 0 or NULL. The hooks are one part of the record in
 * program/isa/targets.h.
 * In LLVM: the hooks of TargetInstrInfo, TargetSubtargetInfo and TargetFrameLowering. */
#pragma once

#include "machine/target/formula.h"
#include "machine/target/scope.h"
#include "program/isa/targets.h"

/* An access to `width` bytes at `base` + `offset`. */
typedef struct {
    const Instr *instr;
    const Operand *base; /* a register or a frame index */
    int64_t offset;
    uint64_t width; /* or UNKNOWN_SIZE */
    bool scalable;
} Address;

/* Opcode names, as shell patterns: OPCODES("ADDS[WX]r[ir]", "CBZ*"). */
typedef const char *const *OpcodeSet;
#define OPCODES(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    const Scope *scope;
    const Instr *first, *second;
} Pair;

/* With `feature`, the CPU runs such a pair as one instruction if they are side by side. */
typedef struct {
    const char *feature;
    OpcodeSet first, second;
    bool (*provided)(const Pair *pair);
    /* This feature alone does not turn fusion on in LLVM, so the rule needs another in force. */
    bool needs_company;
} FusionRule;

typedef enum {
    MUTATIONS_END,
    MUTATION_COPIES,
    MUTATION_LOAD_CLUSTERS,
    MUTATION_STORE_CLUSTERS,
    MUTATION_FUSION,
    MUTATION_BRANCH_FUSION, /* only with the instruction that ends the region */
    MUTATION_OF_TARGET,     /* one that only this target has: Mutation.apply */
} MutationKind;

struct Graph;

typedef struct {
    MutationKind kind;
    const char *with_feature, *without_feature;
    void (*apply)(struct Graph *graph);
} Mutation;

typedef struct {
    bool frame_pointer, base_pointer;
    const char *platform_register; /* one more that the operating system keeps for itself */
} FrameNeeds;

/* A fault of one CPU: it may compute wrongly if a `second` directly follows a `first`. Compilers
 * part such pairs after scheduling, so only assembly has to mind them. */
typedef struct Erratum {
    const char *name, *cpu, *feature; /* the feature asks for the fix on any CPU */
    bool (*is_first)(const Isa *isa, const Instr *instr);
    bool (*is_second)(const Isa *isa, const Instr *instr);
} Erratum;

typedef struct SchedHooks {
    /* The policy before register allocation. In LLVM: overrideSchedPolicy. */
    bool schedules_both_ends; /* otherwise bottom-up */
    bool always_tracks_pressure;

    /* Boundaries that the opcode alone does not show. `next` is NULL at the end of a block.
     * In LLVM: isSchedulingBoundary. */
    bool (*is_boundary)(const Isa *isa, const Instr *instr, const Instr *next);
    /* In MIR, how many instructions from this one on must stay in place: 0 for most, and for a
     * prefix outside a bundle, itself and those that it governs. */
    uint32_t (*fixed_run)(const Isa *isa, const Instr *instr);
    /* In MIR, a bundle's latency. With this hook, its operands have none. Without it, a bundle is
     * timed by its members. In LLVM: getInstrLatency. */
    uint32_t (*bundle_latency)(const Isa *isa, const Instr *bundle);
    /* In LLVM: hasFP, hasBasePointer and getReservedRegs. */
    FrameNeeds (*frame_needs)(const Scope *scope);
    bool uses_alias_analysis; /* In LLVM: useAA */
    /* In LLVM: getMemOperandsWithOffsetWidth. */
    bool (*address)(const Isa *isa, const Instr *instr, Address *address);

    /* By Pass, in the order in which they are applied. In LLVM: createMachineScheduler and
     * createPostMachineScheduler. */
    const Mutation *mutations[2];
    /* For each core that has any, and then a row of zeros: machine/target/corrections.h. */
    const struct Corrections *corrections;
    /* At most 64, and then one with no feature. In LLVM: the predicates of MacroFusion. */
    const FusionRule *fusions;
    /* The cluster mutations need this and `address`. `a` is the lower of the two, and `length` what
     * its cluster would grow to. In LLVM: shouldClusterMemOps. */
    bool (*may_cluster)(const Scope *scope, const Address *a, const Address *b, uint32_t length);
    OpcodeSet cluster_opcodes;      /* NULL: all that have an address */
    bool clusters_in_address_order; /* otherwise a cluster keeps its input order */
    /* Whether, after register allocation, these two stores go in order of address. It needs
     * `address` too. In LLVM: AArch64PostRASchedStrategy. */
    bool (*stores_ascend)(const Scope *scope, const Address *a, const Address *b);

    /* The rest is for assembly and the simulator, where no IR says what a pointer points to. */
    void (*formula)(const Isa *isa, const Instr *instr, Formula *formula);
    const char *program_counter;     /* if LLVM lists it among the general registers */
    bool orders_stores_totally;      /* the memory model is total store order, as on x86 */
    const char *store_order_feature; /* or the feature that makes it so */
    const Erratum *erratum;
} SchedHooks;

/* Whether the last word of Program.features on `feature` is for it; with none, `otherwise`. */
bool program_wants(const Program *program, const char *feature, bool otherwise);

/* What the targets' files share. */

bool opcode_in(const Isa *isa, const Instr *instr, OpcodeSet set);

/* Whether operand `index` exists, and is that immediate or that named register. */
bool has_immediate(const Instr *instr, uint32_t index, int64_t value);
bool has_register(const Isa *isa, const Instr *instr, uint32_t index, const char *name);
bool writes_register(const Isa *isa, const Instr *instr, Reg reg);

/* Fills in `address` if the explicit operands end in a base and an immediate, unscaled. */
bool base_and_immediate(const Instr *instr, Address *address);
bool same_base(const Address *a, const Address *b);

/* Volatile or atomic, or for all we know so: it has no memory operand to say otherwise. */
bool access_is_ordered(const Isa *isa, const Instr *instr);

bool needs_realigned_stack(const Function *function);
/* The reasons for a frame pointer that all targets share. */
bool needs_frame_pointer(const Function *function);
