/* schedule/dag/dag.h: a region's instructions, and the order that they must keep.
 *
 * An edge a -> b with latency n means that b issues at least n cycles after a:
 *     SU(0): %1 = LD %0
 *     SU(1): %2 = ADD %1, %1      0 -> 1, data, with the load's latency
 * Hard edges are what correctness needs. They run from lower ids to higher, so id order is always
 * legal. The others are LLVM's hints, and may point either way. Edge lists keep LLVM's order, which
 * decides ties later on. In LLVM: ScheduleDAGInstrs. Read next: schedule/dag/build.h, then
 * schedule/list/list.h. */
#pragma once

#include "machine/target/scope.h"
#include "schedule/dag/region.h"

/* The two ends of a region, and of its schedule. */
typedef enum {
    TOP,
    BOTTOM
} Side;

typedef enum {
    EDGE_DATA,       /* b reads a register that a writes */
    EDGE_ANTI,       /* b overwrites a register that a reads */
    EDGE_OUTPUT,     /* both write one register */
    EDGE_MEMORY,     /* they may touch the same bytes, and one stores */
    EDGE_BARRIER,    /* one has effects that nothing may pass */
    EDGE_ARTIFICIAL, /* a hint that LLVM's scheduler obeys */
    EDGE_WEAK,       /* a hint that it may break: this order saves a copy */
    EDGE_CLUSTER,    /* a hint that it may break: these two belong side by side */
} EdgeKind;

/* An edge, or dependence, as one of its ends sees it. Each is in the `succs` of one node and in the
 * `preds` of the other. */
typedef struct {
    NodeId node; /* the other end */
    Reg reg;     /* of a data, anti or output edge */
    uint16_t latency;
    uint8_t kind;     /* an EdgeKind */
    uint8_t distance; /* in iterations of a loop: 0, but in schedule/dag/carried.h */
} SDep;

typedef VEC(SDep) SDepList;

static inline bool edge_is_hard(const SDep *edge) {
    return edge->kind < EDGE_ARTIFICIAL;
}

static inline bool edge_is_weak(const SDep *edge) {
    return edge->kind >= EDGE_WEAK;
}

/* An edge whose latency is not the model's: see machine/target/corrections.h. */
typedef struct {
    NodeId from;
    SDep edge;
    const char *reason;
} Adjustment;

#define NO_CLUSTER UINT32_MAX

enum {
    MOST_BANKS = 63 /* that a region tells apart */
};

/* A node: LLVM's "scheduling unit". It is one instruction, with what the CPU's model says of it. */
typedef struct {
    const Instr *instr;            /* NULL for an exit at the end of a block */
    const SchedClass *sched_class; /* NULL if the model has none for it */
    const ResourceUse *uses;       /* the resources that it holds, and for how long */
    uint32_t use_count;
    uint32_t micro_ops;            /* the issue slots that it takes */
    uint32_t latency, first_write; /* of its last result and of its first */
    bool begins_group, ends_group; /* it must be the first, or the last, to issue in its cycle */
    bool retires_out_of_order;     /* its result may be written before an earlier one */
    bool books_units;              /* it uses a resource with no buffer, or with a repeat rate */
    bool waits_in_order; /* it uses one with a buffer of 1, and so stalls until it is ready */
    bool is_banked;      /* it is a load that needs one bank of memory: see schedule/dag/banks.h */
    uint8_t bank;        /* if not 0, no two nodes with this number issue in one cycle */
    /* The longest sum of latencies on a path from the top to the node, and from it to the bottom.
     */
    uint32_t depth, height;
    uint32_t cluster; /* nodes with one number are fused or clustered; else NO_CLUSTER */
    SDepList preds, succs;
} SUnit;

typedef struct Dag {
    const Scope *scope;
    const Region *region;
    const Model *model;
    uint32_t node_count;
    /* node_count + 1 of them. The last is the exit, LLVM's ExitSU: it stands for the boundary and
     * whatever follows, is never scheduled, and may be the end of an edge in `succs`. */
    SUnit *nodes;
    const struct RegionRegs *regs;
    const struct BankedLoad *banked_loads; /* by node; NULL if the CPU's memory has no banks */
    VEC(Adjustment) adjustments;           /* ascending by `from` */
} Dag;

/* The node of one of the region's instructions, by its index in Function.instrs. */
NodeId dag_node_at(const Dag *dag, uint32_t instr);

/* Whether the hard edges chain each node to the next, so that only the input order is legal. */
bool dag_has_one_order(const Dag *dag);

/* Why the target changed the latency of `edge`, which links `from` to `to`; or NULL if it did not.
 */
const char *dag_adjustment(const Dag *dag, NodeId from, NodeId to, const SDep *edge);

/* "data", "anti", ... */
const char *edge_kind_name(EdgeKind kind);
