/* schedule/list/hazard.h: why a node cannot issue in a zone's current cycle.
 *
 * A data hazard is an operand that is not ready. A structural hazard is a lack of room: in the
 * cycle's issue width, or on a unit. A node with either waits in Pending.
 * A unit with a buffer is no hazard, since the core lets the node wait there. By default, the units
 * of an in-order core have none. This runs for every queued node at every pick, so it is inline.
 * Read next: schedule/list/reserved_cycles.h, then schedule/list/queues.c. */
#pragma once

#include "schedule/dag/banks.h"
#include "schedule/list/boundary.h"

typedef enum {
    HAZARD_NONE,
    HAZARD_LATENCY,     /* an operand is not ready */
    HAZARD_ISSUE_WIDTH, /* its micro-ops do not fit in this cycle */
    HAZARD_GROUP,       /* it must be the first that the zone issues in a cycle */
    HAZARD_RESOURCE,    /* every instance of `resource` is taken, and `slot` will be free first */
    HAZARD_BANK,        /* it needs the same bank of memory as the zone's `cycle_load` */
    HAZARD_QUEUE_FULL,  /* it has no hazard, but Available holds -misched-limit nodes */
} HazardKind;

typedef struct {
    HazardKind kind;
    uint32_t until; /* the first cycle in which this hazard is over */
    ResourceId resource;
    uint32_t slot;
} Hazard;

/* Whether the node is Available only when its units are free. For LLVM that is so only if the node
 * books one of them. In LLVM: SUnit::hasReservedResource. */
static inline bool boundary_needs_free_units(const SchedBoundary *zone, const SUnit *node) {
    return zone->ready_rule == READY_AS_IN_LLVM ? node->books_units
                                                : zone->ready_rule == READY_TO_ISSUE;
}

static inline bool boundary_has_bank_conflict(const SchedBoundary *zone, NodeId id) {
    const SUnit *nodes = zone->dag->nodes;
    if (zone->ready_rule == READY_AS_IN_LLVM)
        return banks_conflict_in_llvm(zone->dag, zone->cycle_load, id);
    return zone->ready_rule == READY_TO_ISSUE && nodes[id].bank &&
           nodes[id].bank == nodes[zone->cycle_load].bank;
}

/* The first reason for which the node cannot issue now, if there is one.
 * In LLVM: SchedBoundary::checkHazard. */
static inline Hazard boundary_check_hazard(const SchedBoundary *zone, NodeId id) {
    const SUnit *node = &zone->dag->nodes[id];
    if (zone->waits_for_operands && zone->ready_cycle[id] > zone->cycle)
        return (Hazard){.kind = HAZARD_LATENCY, .until = zone->ready_cycle[id]};

    /* An empty cycle takes any node, even one that is wider than the machine. */
    if (zone->cycle_micro_ops > 0 && zone->ready_rule != READY_AT_ONCE) {
        if (zone->cycle_micro_ops + node->micro_ops > zone->dag->model->issue_width)
            return (Hazard){.kind = HAZARD_ISSUE_WIDTH, .until = zone->cycle + 1};
        if (zone->side == TOP ? node->begins_group : node->ends_group)
            return (Hazard){.kind = HAZARD_GROUP, .until = zone->cycle + 1};
    }

    if (boundary_needs_free_units(zone, node))
        for (uint32_t i = 0; i < node->use_count; i++) {
            const ResourceUse *use = &node->uses[i];
            if (reserved_is_free(&zone->reserved, node, use, zone->cycle))
                continue;
            FreeSlot unit = reserved_next_resource_cycle(&zone->reserved, node, use, zone->cycle);
            return (Hazard){HAZARD_RESOURCE, unit.cycle, use->resource, unit.slot};
        }
    if (node->is_banked && zone->cycle_load != NO_NODE && boundary_has_bank_conflict(zone, id))
        return (Hazard){.kind = HAZARD_BANK, .until = zone->cycle + 1};
    return (Hazard){.kind = HAZARD_NONE};
}
