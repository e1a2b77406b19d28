/* schedule/list/boundary.h: one end of a schedule in the making.
 *
 * A list scheduler fills a region from the top, from the bottom, or from both. Each end is a zone,
 * with its own clock, which counts away from that end, and two queues of the nodes whose neighbours
 * on that side are all placed: Available if they could issue now, Pending if a hazard holds them.
 * The zone knows what may issue; the strategy chooses what does.
 * In LLVM: SchedBoundary. Read next: schedule/list/reserved_cycles.h, then schedule/list/list.h. */
#pragma once

#include "schedule/list/digest.h"
#include "schedule/list/reserved_cycles.h"

/* Arrivals go to the end, and the last node fills the gap that a removal leaves. */
typedef struct {
    NodeId *items;
    uint32_t count;
} NodeQueue;

/* Which nodes a zone holds back in Pending. */
typedef enum {
    READY_AS_IN_LLVM, /* those with a hazard; without a micro-op buffer, those not ready too */
    READY_TO_ISSUE,   /* as if the core had no buffers at all: the textbook's ready list */
    READY_AT_ONCE,    /* none */
} ReadyRule;

typedef enum {
    HAZARD_NONE,
    HAZARD_LATENCY,     /* an operand is not ready before `until` */
    HAZARD_ISSUE_WIDTH, /* its micro-ops do not fit in this cycle */
    HAZARD_GROUP,       /* it must be the first that the zone issues in a cycle */
    HAZARD_RESOURCE,    /* the first free instance of `resource`, `slot`, is taken before `until` */
    HAZARD_QUEUE_FULL,  /* Available holds -misched-limit nodes */
} HazardKind;

typedef struct {
    HazardKind kind;
    uint32_t until;
    ResourceId resource;
    uint32_t slot;
} Hazard;

typedef struct {
    const ResourceUse *uses;
    uint32_t use_count, state_number;
    Hazard hazard;
} KnownHazard;

/* Work that neither zone has placed. Counts of micro-ops and of resource cycles are scaled so that
 * they compare: `cycle_factor` of either keeps the machine busy for a cycle. */
typedef struct {
    uint32_t cycle_factor, micro_op_factor;
    uint32_t *resource_factor; /* by resource */
    uint64_t *counts;          /* by resource; at NO_RESOURCE, of micro-ops */
} SchedRemainder;

typedef struct SchedBoundary {
    Side side;
    ReadyRule ready_rule;
    const Dag *dag;
    SchedRemainder *remainder;
    const struct ListScheduler *scheduler; /* to whose observer it reports */
    NodeQueue available, pending;
    uint32_t queue_limit;

    uint32_t cycle;
    uint32_t cycle_micro_ops; /* issued in this cycle */
    uint32_t retired;         /* micro-ops issued in all */
    uint32_t expected_latency, dependent_latency;
    uint64_t *executed;           /* by resource, scaled as in SchedRemainder */
    ResourceId critical_resource; /* the busiest; NO_RESOURCE for the issue width */
    bool resource_limited;
    ReservedCycles reserved;

    uint32_t *ready_cycle; /* by node: when its operands, or at the bottom its users, allow it */
    uint32_t *edges_left;  /* by node: edges from this side that are not weak, nor released */
    uint32_t *weak_left;
    uint32_t last_cluster; /* of the node that it issued last */

    uint32_t *position; /* by node: where it is in its queue, if it is in one */
    NodeQueue farthest; /* a heap by boundary_far of all that have entered, placed since or not */
    /* Nodes of one class wait for the same unit, so the answer is kept until the zone changes. */
    uint32_t state_number, deferred_in;
    KnownHazard known_hazards[13];
    Digest *digests; /* by stretch of Pending */
    uint32_t earliest_ready;
    uint32_t blocked_until; /* no hazard that the last scan of Pending found ends before this */
    bool pending_is_stale;
    bool has_arrivals; /* a node has entered since the strategy cleared this */
} SchedBoundary;

/* The latency between a node and the zone's own end, and between it and the other end. */
static inline uint32_t boundary_near(const SchedBoundary *zone, NodeId node) {
    return zone->side == TOP ? zone->dag->nodes[node].depth : zone->dag->nodes[node].height;
}

static inline uint32_t boundary_far(const SchedBoundary *zone, NodeId node) {
    return zone->side == TOP ? zone->dag->nodes[node].height : zone->dag->nodes[node].depth;
}

static inline uint32_t boundary_scheduled_latency(const SchedBoundary *zone) {
    return max_u32(zone->expected_latency, zone->cycle);
}

static inline uint64_t boundary_critical_count(const SchedBoundary *zone) {
    return zone->executed[zone->critical_resource];
}

/* Why the node cannot issue in this cycle, if it cannot. */
Hazard boundary_check_hazard(const SchedBoundary *zone, NodeId node);

/* Both return false if memory ran out. A zone's `side`, `gate`, `dag`, `remainder`, `scheduler` and
 * `queue_limit` are set first. */
bool remainder_init(SchedRemainder *remainder, Arena *arena, const Dag *dag);
bool boundary_init(SchedBoundary *zone, Arena *arena, bool book_as_llvm16);

/* The longest latency from any queued node, or any placed one, to the far end. */
uint32_t boundary_remaining_latency(SchedBoundary *zone);

/* Takes in a node whose neighbours on this side are all placed. */
void boundary_release_node(SchedBoundary *zone, NodeId node);
/* Drops the node from whichever queue has it, if any. */
void boundary_remove_ready(SchedBoundary *zone, NodeId node);
/* Sorts the nodes between the queues, and advances the clock until one is available. */
void boundary_update_queues(SchedBoundary *zone);
void boundary_bump_node(SchedBoundary *zone, NodeId node);
