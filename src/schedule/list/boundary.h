/* schedule/list/boundary.h: one end of a schedule in the making.
 *
 * A list scheduler fills a region from the top, from the bottom, or from both. Each end is a
 * SchedBoundary, or zone. It has its own clock, which counts away from that end. A node is released
 * to a zone when its neighbours on that side are all placed. It then waits in one of two queues:
 * Available if it could issue now, and Pending if a hazard holds it back. The zone knows what may
 * issue, and the strategy chooses what does. At the top of an in-order core that issues one
 * instruction in a cycle:
 *                                   cycle   Available   Pending   pick
 *     SU(0): %a = LD %p (3 cycles)  0       0 2                   SU(0), which releases SU(1)
 *     SU(1): %b = ADD %a, 1         1       2           1         SU(2)
 *     SU(2): %c = ADD %q, 1         2                   1         none, so the clock moves on
 *                                   3       1                     SU(1)
 *
 *     hazard.h     why a node cannot issue now     check_hazard
 *     queues.c     Available and Pending           release_node, release_pending
 *     boundary.c   issue, and the clock            bump_node, bump_cycle
 * The algorithm is that of LLVM's SchedBoundary. Read next: schedule/list/hazard.h. */
#pragma once

#include "schedule/list/ready_queue.h"
#include "schedule/list/remainder.h"
#include "schedule/list/reserved_cycles.h"

/* Which released nodes are Available. LLVM has only the first rule. */
typedef enum {
    READY_AS_IN_LLVM, /* those that the core would accept now, if only into a buffer */
    READY_TO_ISSUE,   /* those that could execute now: the textbook's ready list */
    READY_AT_ONCE,    /* all of them */
} ReadyRule;

/* Where a comment starts with a name, that is LLVM's name for the field. */
typedef struct SchedBoundary {
    Side side;
    ReadyRule ready_rule;
    /* If true, a node stays in Pending until its ready cycle. If false, a buffer in the core does
     * the waiting, so a node can be Available before its operands are ready. */
    bool waits_for_operands;
    const Dag *dag;
    SchedRemainder *remainder;             /* Rem: both zones share it */
    const struct ListScheduler *scheduler; /* whose observer is told what happens */

    ReadyQueue available, pending;
    uint32_t queue_limit;     /* ReadyListLimit: the most nodes that Available takes */
    uint32_t min_ready_cycle; /* MinReadyCycle: no node that waits is ready sooner */
    bool check_pending;       /* CheckPending: the clock has moved since Pending was checked */
    bool check_available;     /* a node has issued since Available was checked */

    uint32_t cycle;               /* CurrCycle */
    uint32_t cycle_micro_ops;     /* CurrMOps: those issued in this cycle */
    uint32_t retired;             /* RetiredMOps: those issued in all */
    uint32_t expected_latency;    /* ExpectedLatency: the longest chain behind an issued node */
    uint64_t dependent_until;     /* the cycle in which the chains ahead of the issued nodes end */
    uint64_t *executed;           /* ExecutedResCounts: by resource, scaled as in remainder.h */
    ResourceId critical_resource; /* ZoneCritResIdx: the busiest; NO_RESOURCE for the issue width */
    uint32_t last_cluster;        /* that of the node issued last */
    NodeId cycle_load;            /* the last banked load in this cycle, or NO_NODE */
    ReservedCycles reserved;

    /* By node. LLVM keeps these in the SUnit, once for each side. */
    uint32_t *ready_cycle; /* TopReadyCycle: when its operands, or at the bottom its users, allow */
    uint32_t *edges_left;  /* NumPredsLeft: its edges to unplaced nodes on this side */
    uint32_t *weak_left;   /* WeakPredsLeft: the same for weak edges, which hold nothing back */

    struct HugeQueue *huge; /* NULL in a region of ordinary size; see huge_region.h */
} SchedBoundary;

/* The longest chain of latencies from the zone's own end to the node. */
static inline uint32_t boundary_latency_behind(const SchedBoundary *zone, NodeId node) {
    return zone->side == TOP ? zone->dag->nodes[node].depth : zone->dag->nodes[node].height;
}

/* The longest from the node to the other end. In LLVM: getUnscheduledLatency. */
static inline uint32_t boundary_latency_ahead(const SchedBoundary *zone, NodeId node) {
    return zone->side == TOP ? zone->dag->nodes[node].height : zone->dag->nodes[node].depth;
}

/* The cycles that the issued nodes take, stalls included. In LLVM: getScheduledLatency. */
static inline uint32_t boundary_scheduled_latency(const SchedBoundary *zone) {
    return max_u32(zone->expected_latency, zone->cycle);
}

/* What is still to run of the chains ahead of the issued nodes. In LLVM: getDependentLatency. */
static inline uint32_t boundary_dependent_latency(const SchedBoundary *zone) {
    return zone->dependent_until > zone->cycle ? (uint32_t)(zone->dependent_until - zone->cycle)
                                               : 0;
}

/* The scaled work on the zone's busiest resource. In LLVM: getCriticalCount. */
static inline uint64_t boundary_critical_count(const SchedBoundary *zone) {
    return zone->executed[zone->critical_resource];
}

/* Whether that work takes at least a cycle longer than latency does. In LLVM: isResourceLimited. */
static inline bool boundary_is_resource_limited(const SchedBoundary *zone) {
    return boundary_critical_count(zone) >=
           ((uint64_t)boundary_scheduled_latency(zone) + 1) * zone->dag->model->resource_lcm;
}

/* boundary.c */

/* Makes an empty zone at cycle 0. False if memory ran out. */
bool boundary_init(SchedBoundary *zone, struct ListScheduler *scheduler, Side side);
void boundary_bump_cycle(SchedBoundary *zone, uint32_t next_cycle);
void boundary_bump_node(SchedBoundary *zone, NodeId node);

/* queues.c */

void boundary_release_node(SchedBoundary *zone, NodeId node);
void boundary_remove_ready(SchedBoundary *zone, NodeId node);
void boundary_update_queues(SchedBoundary *zone);
uint32_t boundary_remaining_latency(const SchedBoundary *zone);
