/* schedule/list/queues.c: how nodes enter a zone's Available and Pending queues, and change queue.
 *
 * A released node goes to Available unless it has a hazard. The passing of time ends hazards, and
 * an issue makes new ones. So before each pick, boundary_update_queues moves nodes both ways.
 * The calls that start with huge_ only save time in huge regions, and change no result.
 * The algorithm is that of LLVM's SchedBoundary. Read next: schedule/list/boundary.c. */
#include "schedule/list/events.h"
#include "schedule/list/huge_region.h"

static bool is_available_full(const SchedBoundary *zone) {
    return zone->available.count >= zone->queue_limit;
}

/* Checks the node for hazards, and tells the observer. */
static inline bool has_hazard(const SchedBoundary *zone, NodeId node) {
    EMIT_IN(zone, EVENT_CHECK, .node = node);
    Hazard hazard = boundary_check_hazard(zone, node);
    if (hazard.kind != HAZARD_NONE)
        EMIT_IN(zone, EVENT_HAZARD, .node = node, .hazard = hazard);
    return hazard.kind != HAZARD_NONE;
}

static void make_available(SchedBoundary *zone, NodeId node) {
    EMIT_IN(zone, EVENT_AVAILABLE, .node = node);
    queue_push(&zone->available, node);
}

static void remove_pending(SchedBoundary *zone, NodeId node) {
    huge_note_removal(zone, node);
    queue_remove(&zone->pending, node);
}

/* Takes in a node whose neighbours on this side are all placed.
 * In LLVM: SchedBoundary::releaseNode. */
void boundary_release_node(SchedBoundary *zone, NodeId node) {
    zone->min_ready_cycle = min_u32(zone->min_ready_cycle, zone->ready_cycle[node]);
    if (has_hazard(zone, node)) {
        queue_push(&zone->pending, node);
    } else if (is_available_full(zone)) {
        EMIT_IN(zone, EVENT_HAZARD, .node = node, .hazard = {.kind = HAZARD_QUEUE_FULL});
        queue_push(&zone->pending, node);
    } else {
        make_available(zone, node);
    }
}

/* Drops a node that either zone has picked from the queue that holds it, if any.
 * In LLVM: SchedBoundary::removeReady. */
void boundary_remove_ready(SchedBoundary *zone, NodeId node) {
    if (queue_has(&zone->available, node))
        queue_remove(&zone->available, node);
    else if (queue_has(&zone->pending, node))
        remove_pending(zone, node);
}

/* Moves the pending nodes whose hazards are over to Available, until that is full.
 * In LLVM: SchedBoundary::releasePending. */
static void release_pending(SchedBoundary *zone) {
    zone->check_pending = false;
    if (zone->available.count == 0) /* all that wait are pending, so the loop finds the least */
        zone->min_ready_cycle = UINT32_MAX;
    for (uint32_t i = huge_skip_blocked(zone, 0); i < zone->pending.count;) {
        NodeId node = zone->pending.items[i];
        EMIT_IN(zone, EVENT_RECHECK, .node = node);
        zone->min_ready_cycle = min_u32(zone->min_ready_cycle, zone->ready_cycle[node]);
        if (is_available_full(zone))
            return;
        if (has_hazard(zone, node)) {
            i = huge_skip_blocked(zone, i + 1);
        } else {
            remove_pending(zone, node); /* another node takes position i */
            make_available(zone, node);
        }
    }
}

/* Moves back to Pending the available nodes for which the last issue has left no room. */
static void defer_hazards(SchedBoundary *zone) {
    zone->check_available = false;
    for (uint32_t i = 0; i < zone->available.count;) {
        NodeId node = zone->available.items[i];
        if (has_hazard(zone, node)) {
            queue_remove(&zone->available, node); /* another node takes position i */
            queue_push(&zone->pending, node);
        } else {
            i++;
        }
    }
}

/* The next cycle worth trying when nothing is available. Where nodes wait for their operands, the
 * clock can go straight to the first cycle in which one of them is ready. */
static uint32_t next_cycle_to_try(const SchedBoundary *zone) {
    uint32_t next = huge_skip_idle(zone, zone->cycle + 1);
    return zone->waits_for_operands ? max_u32(next, zone->min_ready_cycle) : next;
}

/* Brings the queues up to date for a pick. Afterwards Available holds at least one node, and none
 * with a hazard. The zone must have a node in some queue.
 * In LLVM: SchedBoundary::pickOnlyChoice, up to the choice itself. */
void boundary_update_queues(SchedBoundary *zone) {
    if (zone->check_pending)
        release_pending(zone);
    if (zone->check_available)
        defer_hazards(zone);
    else
        EMIT_IN(zone, EVENT_UNCHANGED, .cycle = zone->cycle);
    while (zone->available.count == 0) {
        boundary_bump_cycle(zone, next_cycle_to_try(zone));
        release_pending(zone);
    }
    EMIT_IN(zone, EVENT_QUEUES, .cycle = zone->cycle);
}

/* The longest chain ahead of any node in the queue. In LLVM: SchedBoundary::findMaxLatency. */
static uint32_t find_max_latency(const SchedBoundary *zone, const ReadyQueue *queue) {
    uint32_t latency = 0;
    for (uint32_t i = 0; i < queue->count; i++)
        latency = max_u32(latency, boundary_latency_ahead(zone, queue->items[i]));
    return latency;
}

/* The cycles that latency alone still needs, from this zone's clock to the other end of the region.
 * In LLVM: computeRemLatency. */
uint32_t boundary_remaining_latency(const SchedBoundary *zone) {
    uint32_t queued = has_huge_queue(zone) ? huge_max_latency(zone)
                                           : max_u32(find_max_latency(zone, &zone->available),
                                                     find_max_latency(zone, &zone->pending));
    return max_u32(queued, boundary_dependent_latency(zone));
}
