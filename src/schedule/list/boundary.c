/* schedule/list/boundary.c: what happens to a zone when it issues a node, and when its clock moves.
 *
 * Start at boundary_bump_node, at the end. The algorithm is that of LLVM's SchedBoundary. */
#include "schedule/list/events.h"
#include "schedule/list/huge_region.h"

bool boundary_init(SchedBoundary *zone, ListScheduler *scheduler, Side side) {
    const ListStrategy *strategy = scheduler->strategy;
    const Model *model = scheduler->dag->model;
    Arena *arena = scheduler->task->arena;
    uint32_t count = scheduler->dag->node_count + 1;
    uint32_t *position = ARENA_NEW(arena, uint32_t, count); /* a node is in one queue at most */
    *zone = (SchedBoundary){
        .side = side,
        .ready_rule = strategy->ready_rule,
        .waits_for_operands = strategy->ready_rule == READY_TO_ISSUE ||
                              (strategy->ready_rule == READY_AS_IN_LLVM && !model->micro_op_buffer),
        .dag = scheduler->dag,
        .remainder = &scheduler->remainder,
        .scheduler = scheduler,
        .available = {.items = arena_take(arena, count, sizeof(NodeId)), .position = position},
        .pending = {.items = arena_take(arena, count, sizeof(NodeId)), .position = position},
        .queue_limit = strategy->queue_limit ? strategy->queue_limit : DEFAULT_QUEUE_LIMIT,
        .min_ready_cycle = UINT32_MAX,
        .executed = ARENA_NEW(arena, uint64_t, model->resource_count),
        .last_cluster = NO_CLUSTER,
        .cycle_load = NO_NODE,
        .ready_cycle = ARENA_NEW(arena, uint32_t, count),
        .edges_left = ARENA_NEW(arena, uint32_t, count),
        .weak_left = ARENA_NEW(arena, uint32_t, count),
        .huge = huge_queue_new(arena, scheduler->dag),
    };
    return reserved_init(&zone->reserved, arena, model, side,
                         scheduler->task->options->book_as_llvm16) &&
           !arena->failed;
}

/* Moves the clock forward. Each cycle that passes takes a full issue width of micro-ops with it.
 * In LLVM: SchedBoundary::bumpCycle. */
void boundary_bump_cycle(SchedBoundary *zone, uint32_t next_cycle) {
    uint32_t last_cycle = zone->cycle;
    uint64_t gone = (uint64_t)(next_cycle - last_cycle) * zone->dag->model->issue_width;
    zone->cycle_micro_ops =
        gone < zone->cycle_micro_ops ? zone->cycle_micro_ops - (uint32_t)gone : 0;
    zone->cycle = next_cycle;
    zone->cycle_load = NO_NODE;
    zone->check_pending = true;
    EMIT_IN(zone, EVENT_CYCLE, .cycle = last_cycle);
}

/* The cycle in which the node really issues. An Available node can still stall, because the ready
 * rule may have let it through before its operands were ready or its units were free. */
static uint32_t find_issue_cycle(const SchedBoundary *zone, NodeId id) {
    const SUnit *node = &zone->dag->nodes[id];
    uint32_t cycle = zone->cycle;
    if (model_is_in_order(zone->dag->model) || node->waits_in_order)
        cycle = max_u32(cycle, zone->ready_cycle[id]);
    if (zone->reserved.is_empty)
        return cycle;
    for (uint32_t i = 0; i < node->use_count; i++) {
        const ResourceUse *use = &node->uses[i];
        FreeSlot unit = reserved_next_resource_cycle(&zone->reserved, node, use, zone->cycle);
        cycle = max_u32(cycle, unit.cycle);
    }
    return cycle;
}

/* Moves work from the remainder to the zone. The resource becomes the zone's critical one if it now
 * leads by at least `lead`, and the result says whether it did. In LLVM: countResource. */
static bool count_resource(SchedBoundary *zone, ResourceId resource, uint64_t work, uint32_t lead) {
    zone->remainder->counts[resource] -= work;
    zone->executed[resource] += work;
    if (zone->executed[resource] < boundary_critical_count(zone) + lead)
        return false;
    zone->critical_resource = resource;
    return true;
}

/* Counts the node's micro-ops and the cycles that it spends on each resource. The issue width needs
 * a lead of a whole cycle to become critical; for a resource any lead is enough. */
static void count_work(SchedBoundary *zone, NodeId id) {
    const Model *model = zone->dag->model;
    const SUnit *node = &zone->dag->nodes[id];
    zone->retired += node->micro_ops;
    if (count_resource(zone, NO_RESOURCE, scaled_micro_ops(model, node), model->resource_lcm))
        EMIT_IN(zone, EVENT_USE, .node = id, .turned_critical = true);
    for (uint32_t i = 0; i < node->use_count; i++) {
        const ResourceUse *use = &node->uses[i];
        bool turned_critical = count_resource(zone, use->resource, scaled_use(model, use), 1);
        EMIT_IN(zone, EVENT_USE, .node = id, .use = use, .turned_critical = turned_critical);
    }
}

/* Writes the node into ReservedCycles. A resource with a buffer is left out, as the core queues for
 * it. But a repeat rate, the least number of cycles between two uses, blocks it all the same. And
 * the textbook's machine has no buffers. */
static void book_units(SchedBoundary *zone, NodeId id, uint32_t issue_cycle) {
    const SUnit *node = &zone->dag->nodes[id];
    for (uint32_t i = 0; i < node->use_count; i++) {
        const ResourceUse *use = &node->uses[i];
        bool is_buffered =
            zone->dag->model->resources[use->resource].buffer_size != BUFFER_RESERVED;
        if (is_buffered && !use->repeat_rate && zone->ready_rule != READY_TO_ISSUE)
            continue;
        EMIT_IN(zone, EVENT_BOOKING, .node = id, .use = use);
        uint32_t slot = reserved_book(&zone->reserved, node, id, use, zone->cycle, issue_cycle);
        EMIT_IN(zone, EVENT_BOOK, .node = id, .use = use, .slot = slot, .cycle = issue_cycle);
    }
}

/* Keeps track of the longest chains that run through the issued nodes. */
static void note_latencies(SchedBoundary *zone, NodeId id) {
    zone->expected_latency = max_u32(zone->expected_latency, boundary_latency_behind(zone, id));
    uint64_t chain_end = (uint64_t)zone->cycle + boundary_latency_ahead(zone, id);
    if (chain_end > zone->dependent_until)
        zone->dependent_until = chain_end;
}

/* Adds the node's micro-ops to the cycle, and moves on if the cycle can take nothing more. A node
 * with more micro-ops than the issue width fills several cycles. */
static void fill_cycle(SchedBoundary *zone, const SUnit *node) {
    zone->cycle_micro_ops += node->micro_ops;
    if (zone->side == TOP ? node->ends_group : node->begins_group) {
        EMIT_IN(zone, EVENT_GROUP_ENDS, .cycle = zone->cycle + 1);
        boundary_bump_cycle(zone, zone->cycle + 1);
    }
    uint32_t full_cycles = zone->cycle_micro_ops / zone->dag->model->issue_width;
    if (full_cycles > 0) {
        EMIT_IN(zone, EVENT_CYCLE_FULL, .cycle = zone->cycle + full_cycles);
        boundary_bump_cycle(zone, zone->cycle + full_cycles);
    }
}

/* Issues a node that the strategy has picked. First it works out the cycle in which the node can
 * issue. Then it records what the node takes, and last it moves the clock: to that cycle if the
 * node stalls, and past it if the cycle is then full. In LLVM: SchedBoundary::bumpNode. */
void boundary_bump_node(SchedBoundary *zone, NodeId node) {
    const SUnit *unit = &zone->dag->nodes[node];
    /* The node's neighbours will count their latencies from this cycle. */
    zone->ready_cycle[node] = max_u32(zone->ready_cycle[node], zone->cycle);
    uint32_t issue_cycle = find_issue_cycle(zone, node);
    EMIT_IN(zone, EVENT_ISSUE, .node = node, .cycle = zone->ready_cycle[node]);

    count_work(zone, node);
    book_units(zone, node, issue_cycle);
    EMIT_IN(zone, EVENT_LATENCY, .node = node);
    note_latencies(zone, node);
    zone->last_cluster = unit->cluster;
    zone->check_available = true;

    if (issue_cycle > zone->cycle)
        boundary_bump_cycle(zone, issue_cycle);
    if (unit->is_banked)
        zone->cycle_load = node;
    fill_cycle(zone, unit);
    EMIT_IN(zone, EVENT_ISSUED, .node = node, .cycle = issue_cycle);
}
