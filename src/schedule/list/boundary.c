#include "schedule/list/boundary.h"

#include "schedule/list/events.h"

#include <assert.h>

#define TELL(zone_, kind_, ...)                                                                    \
    EMIT((zone_)->scheduler, .kind = (kind_), .zone = (zone_), __VA_ARGS__)

static uint32_t least_common_multiple(uint32_t a, uint32_t b) {
    uint32_t divisor = a;
    for (uint32_t rest = b; rest;) {
        uint32_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    return a / divisor * b;
}

static uint64_t scaled_use(const SchedRemainder *remainder, const ResourceUse *use) {
    return (uint64_t)remainder->resource_factor[use->resource] * use_span(use);
}

bool remainder_init(SchedRemainder *remainder, Arena *arena, const Dag *dag) {
    const Model *model = dag->model;
    remainder->resource_factor = ARENA_NEW(arena, uint32_t, model->resource_count);
    remainder->counts = ARENA_NEW(arena, uint64_t, model->resource_count);
    if (arena->failed)
        return false;
    uint32_t factor = model->issue_width;
    for (uint32_t r = 1; r < model->resource_count; r++)
        if (model->resources[r].units > 1)
            factor = least_common_multiple(factor, model->resources[r].units);
    remainder->cycle_factor = factor;
    remainder->micro_op_factor = factor / model->issue_width;
    remainder->resource_factor[NO_RESOURCE] = remainder->micro_op_factor;
    for (uint32_t r = 1; r < model->resource_count; r++)
        remainder->resource_factor[r] = factor / model->resources[r].units;

    for (const SUnit *node = dag->nodes; node < dag->nodes + dag->node_count; node++) {
        remainder->counts[NO_RESOURCE] += (uint64_t)node->micro_ops * remainder->micro_op_factor;
        for (uint32_t i = 0; i < node->use_count; i++)
            remainder->counts[node->uses[i].resource] += scaled_use(remainder, &node->uses[i]);
    }
    return true;
}

bool boundary_init(SchedBoundary *zone, Arena *arena, bool book_as_llvm16) {
    const Dag *dag = zone->dag;
    uint32_t count = dag->node_count + 1;
    zone->available.items = arena_take(arena, count, sizeof(NodeId));
    zone->pending.items = arena_take(arena, count, sizeof(NodeId));
    zone->farthest.items = arena_take(arena, count, sizeof(NodeId));
    zone->digests = ARENA_NEW(arena, Digest, count / STRETCH_NODES + 1);
    zone->position = ARENA_NEW(arena, uint32_t, count);
    zone->ready_cycle = ARENA_NEW(arena, uint32_t, count);
    zone->edges_left = ARENA_NEW(arena, uint32_t, count);
    zone->weak_left = ARENA_NEW(arena, uint32_t, count);
    zone->executed = ARENA_NEW(arena, uint64_t, dag->model->resource_count);
    zone->last_cluster = NO_CLUSTER;
    zone->earliest_ready = UINT32_MAX;
    return reserved_init(&zone->reserved, arena, dag->model, zone->side, book_as_llvm16) &&
           !arena->failed;
}

/* Hazards */

/* With a buffer, the hardware waits for operands, and the scheduler need not. */
static bool waits_for_operands(const SchedBoundary *zone) {
    return zone->ready_rule == READY_TO_ISSUE ||
           (zone->ready_rule == READY_AS_IN_LLVM && zone->dag->model->micro_op_buffer == 0);
}

static bool books(const SchedBoundary *zone, const ResourceUse *use) {
    return zone->dag->model->resources[use->resource].buffer_size == BUFFER_RESERVED ||
           use->repeat_rate || zone->ready_rule == READY_TO_ISSUE;
}

static FreeSlot look_up(const SchedBoundary *zone, NodeId id, const ResourceUse *use, bool aloud) {
    if (aloud)
        TELL(zone, EVENT_LOOKUP, .node = id, .use = use);
    return reserved_find(&zone->reserved, &zone->dag->nodes[id], use, zone->cycle);
}

static Hazard resource_hazard(const SchedBoundary *zone, NodeId id, bool aloud) {
    const SUnit *node = &zone->dag->nodes[id];
    for (uint32_t i = 0; i < node->use_count; i++) {
        FreeSlot free_slot = look_up(zone, id, &node->uses[i], aloud);
        if (free_slot.cycle > zone->cycle)
            return (Hazard){HAZARD_RESOURCE, free_slot.cycle, node->uses[i].resource,
                            free_slot.slot};
    }
    return (Hazard){.kind = HAZARD_NONE};
}

static inline Hazard issue_hazard(const SchedBoundary *zone, NodeId id) {
    const SUnit *node = &zone->dag->nodes[id];
    if (zone->ready_cycle[id] > zone->cycle && waits_for_operands(zone))
        return (Hazard){.kind = HAZARD_LATENCY, .until = zone->ready_cycle[id]};
    if (zone->cycle_micro_ops && zone->ready_rule != READY_AT_ONCE) {
        if (zone->cycle_micro_ops + node->micro_ops > zone->dag->model->issue_width)
            return (Hazard){.kind = HAZARD_ISSUE_WIDTH, .until = zone->cycle + 1};
        if (zone->side == TOP ? node->begins_group : node->ends_group)
            return (Hazard){.kind = HAZARD_GROUP, .until = zone->cycle + 1};
    }
    return (Hazard){.kind = HAZARD_NONE};
}

static bool needs_free_units(const SchedBoundary *zone, const SUnit *node) {
    return zone->ready_rule == READY_TO_ISSUE ||
           (zone->ready_rule == READY_AS_IN_LLVM && node->books_units);
}

Hazard boundary_check_hazard(const SchedBoundary *zone, NodeId node) {
    Hazard hazard = issue_hazard(zone, node);
    bool is_settled = hazard.kind || !needs_free_units(zone, &zone->dag->nodes[node]);
    return is_settled ? hazard : resource_hazard(zone, node, false);
}

/* The same, for the zone's own use: an observer hears of each look-up, and otherwise few are made.
 */
static inline Hazard find_hazard(SchedBoundary *zone, NodeId id) {
    const SUnit *node = &zone->dag->nodes[id];
    Hazard hazard = issue_hazard(zone, id);
    if (hazard.kind || !needs_free_units(zone, node))
        return hazard;
    KnownHazard *known = &zone->known_hazards[(uintptr_t)node->uses / sizeof *node->uses %
                                              COUNT_OF(zone->known_hazards)];
    if (known->uses != node->uses || known->use_count != node->use_count ||
        known->state_number != zone->state_number || zone->scheduler->observer)
        *known = (KnownHazard){node->uses, node->use_count, zone->state_number,
                               resource_hazard(zone, id, true)};
    return known->hazard;
}

/* Queues */

static void push(SchedBoundary *zone, NodeQueue *queue, NodeId node) {
    zone->position[node] = queue->count;
    queue->items[queue->count++] = node;
}

static void take_out(SchedBoundary *zone, NodeQueue *queue, NodeId node) {
    uint32_t gap = zone->position[node];
    if (gap >= queue->count || queue->items[gap] != node)
        return;
    queue->items[gap] = queue->items[--queue->count];
    zone->position[queue->items[gap]] = gap;
    if (queue == &zone->pending)
        zone->digests[gap / STRETCH_NODES].is_made =
            zone->digests[queue->count / STRETCH_NODES].is_made = false;
}

void boundary_remove_ready(SchedBoundary *zone, NodeId node) {
    take_out(zone, &zone->available, node);
    take_out(zone, &zone->pending, node);
}

static bool may_be_available(SchedBoundary *zone, NodeId node) {
    Hazard hazard = find_hazard(zone, node);
    if (hazard.kind == HAZARD_NONE && zone->available.count >= zone->queue_limit)
        hazard.kind = HAZARD_QUEUE_FULL;
    TELL(zone, hazard.kind ? EVENT_HAZARD : EVENT_AVAILABLE, .node = node, .hazard = hazard);
    zone->blocked_until = min_u32(zone->blocked_until, hazard.until);
    return hazard.kind == HAZARD_NONE;
}

static void push_farthest(SchedBoundary *zone, NodeId node) {
    NodeId *heap = zone->farthest.items;
    uint32_t hole = zone->farthest.count++;
    for (; hole && boundary_far(zone, heap[(hole - 1) / 2]) < boundary_far(zone, node);
         hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = node;
}

static void pop_farthest(SchedBoundary *zone) {
    NodeId *heap = zone->farthest.items;
    uint32_t count = --zone->farthest.count, hole = 0;
    for (uint32_t child; (child = 2 * hole + 1) < count; hole = child) {
        child += boundary_far(zone, heap[child + 1]) > boundary_far(zone, heap[child]);
        if (boundary_far(zone, heap[child]) <= boundary_far(zone, heap[count]))
            break;
        heap[hole] = heap[child];
    }
    heap[hole] = heap[count];
}

uint32_t boundary_remaining_latency(SchedBoundary *zone) {
    while (zone->farthest.count && zone->scheduler->is_placed[zone->farthest.items[0]])
        pop_farthest(zone);
    uint32_t queued = zone->farthest.count ? boundary_far(zone, zone->farthest.items[0]) : 0;
    return max_u32(zone->dependent_latency, queued);
}

void boundary_release_node(SchedBoundary *zone, NodeId node) {
    push_farthest(zone, node);
    zone->has_arrivals = true;
    zone->earliest_ready = min_u32(zone->earliest_ready, zone->ready_cycle[node]);
    push(zone, may_be_available(zone, node) ? &zone->available : &zone->pending, node);
}

/* Whether the stretch of Pending that starts here needs no look. An observer is shown each node. */
static bool is_all_blocked(SchedBoundary *zone, uint32_t first) {
    if (zone->pending.count - first < STRETCH_NODES || zone->scheduler->observer ||
        zone->available.count >= zone->queue_limit)
        return false;
    Digest *digest = &zone->digests[first / STRETCH_NODES];
    if (!digest->is_made)
        *digest = digest_make(zone->dag, &zone->pending.items[first], zone->ready_cycle);
    for (uint32_t i = 0; i < digest->speaker_count; i++) {
        NodeId speaker = digest->speakers[i];
        if (may_be_available(zone, speaker))
            return false;
        zone->earliest_ready = min_u32(zone->earliest_ready, zone->ready_cycle[speaker]);
    }
    return digest->speaker_count > 0;
}

static void scan_pending(SchedBoundary *zone) {
    if (!zone->available.count)
        zone->earliest_ready = UINT32_MAX;
    zone->blocked_until = UINT32_MAX;
    for (uint32_t i = 0, next_stretch = 0; i < zone->pending.count;) {
        if (i == next_stretch) {
            next_stretch += STRETCH_NODES;
            i = is_all_blocked(zone, i) ? next_stretch : i;
            continue;
        }
        NodeId node = zone->pending.items[i];
        TELL(zone, EVENT_RECHECK, .node = node);
        zone->earliest_ready = min_u32(zone->earliest_ready, zone->ready_cycle[node]);
        if (zone->available.count >= zone->queue_limit)
            break;
        if (may_be_available(zone, node)) {
            take_out(zone, &zone->pending, node);
            push(zone, &zone->available, node);
        } else {
            i++;
        }
    }
    zone->pending_is_stale = false;
}

/* Every available node was found free of hazards on entry, so only a change can have blocked it. */
static void defer_blocked(SchedBoundary *zone) {
    if (zone->deferred_in == zone->state_number && !zone->scheduler->observer)
        return;
    zone->deferred_in = zone->state_number;
    for (uint32_t i = 0; i < zone->available.count;) {
        NodeId node = zone->available.items[i];
        Hazard hazard = find_hazard(zone, node);
        if (hazard.kind == HAZARD_NONE) {
            i++;
            continue;
        }
        TELL(zone, EVENT_HAZARD, .node = node, .hazard = hazard);
        take_out(zone, &zone->available, node);
        push(zone, &zone->pending, node);
    }
}

/* The clock */

/* Whether the busiest resource is at least a cycle behind what latency alone would allow. */
static void judge_limit(SchedBoundary *zone) {
    uint64_t factor = zone->remainder->cycle_factor;
    zone->resource_limited =
        boundary_critical_count(zone) >= (boundary_scheduled_latency(zone) + 1) * factor;
}

static void advance(SchedBoundary *zone, uint32_t cycle) {
    if (waits_for_operands(zone) && zone->earliest_ready != UINT32_MAX)
        cycle = max_u32(cycle, zone->earliest_ready); /* nothing could issue before that */
    uint32_t from = zone->cycle, passed = cycle - from;
    uint64_t slots = (uint64_t)passed * zone->dag->model->issue_width;
    zone->cycle = cycle;
    zone->cycle_micro_ops =
        slots < zone->cycle_micro_ops ? zone->cycle_micro_ops - (uint32_t)slots : 0;
    zone->dependent_latency = excess_u32(zone->dependent_latency, passed);
    zone->pending_is_stale = true;
    zone->state_number++;
    judge_limit(zone);
    TELL(zone, EVENT_CYCLE, .cycle = from);
}

void boundary_update_queues(SchedBoundary *zone) {
    if (zone->pending_is_stale)
        scan_pending(zone);
    defer_blocked(zone);
    for (uint32_t next = zone->cycle + 1; !zone->available.count;) {
        advance(zone, next);
        scan_pending(zone);
        /* Idle cycles pass one by one only for an observer. */
        next = zone->scheduler->observer ? zone->cycle + 1 : zone->blocked_until;
    }
    TELL(zone, EVENT_QUEUES, .node = NO_NODE);
}

/* Issue */

static void move_count(SchedBoundary *zone, ResourceId resource, uint64_t count) {
    zone->executed[resource] += count;
    zone->remainder->counts[resource] -= count;
}

/* Moves the node's work from the remainder to the zone, and returns the first cycle in which all
 * its resources are free. */
static uint32_t count_work(SchedBoundary *zone, NodeId id) {
    const SUnit *node = &zone->dag->nodes[id];
    const SchedRemainder *remainder = zone->remainder;
    zone->retired += node->micro_ops;
    move_count(zone, NO_RESOURCE, (uint64_t)node->micro_ops * remainder->micro_op_factor);
    if (zone->critical_resource != NO_RESOURCE &&
        zone->executed[NO_RESOURCE] >= boundary_critical_count(zone) + remainder->cycle_factor) {
        zone->critical_resource = NO_RESOURCE;
        TELL(zone, EVENT_USE, .node = id, .turned_critical = true);
    }
    uint32_t free_cycle = zone->cycle;
    for (uint32_t i = 0; i < node->use_count; i++) {
        const ResourceUse *use = &node->uses[i];
        move_count(zone, use->resource, scaled_use(remainder, use));
        bool overtakes = zone->executed[use->resource] > boundary_critical_count(zone);
        if (overtakes)
            zone->critical_resource = use->resource;
        FreeSlot free_slot = look_up(zone, id, use, true);
        free_cycle = max_u32(free_cycle, free_slot.cycle);
        TELL(zone, EVENT_USE, .node = id, .use = use, .turned_critical = overtakes,
             .cycle = free_slot.cycle, .slot = free_slot.slot);
    }
    return free_cycle;
}

static void book_units(SchedBoundary *zone, NodeId id, uint32_t cycle) {
    const SUnit *node = &zone->dag->nodes[id];
    for (uint32_t i = 0; i < node->use_count; i++) {
        const ResourceUse *use = &node->uses[i];
        if (!books(zone, use))
            continue;
        TELL(zone, EVENT_LOOKUP, .node = id, .use = use);
        uint32_t slot = reserved_book(&zone->reserved, node, id, use, zone->cycle, cycle);
        TELL(zone, EVENT_BOOK, .node = id, .use = use, .slot = slot, .cycle = cycle);
    }
}

static void raise_latency(SchedBoundary *zone, NodeId id, bool by_depth) {
    const SUnit *node = &zone->dag->nodes[id];
    uint32_t figure = by_depth ? node->depth : node->height;
    uint32_t *latency =
        by_depth == (zone->side == TOP) ? &zone->expected_latency : &zone->dependent_latency;
    if (figure > *latency) {
        *latency = figure;
        TELL(zone, EVENT_LATENCY, .node = id, .by_depth = by_depth, .latency = figure);
    }
}

void boundary_bump_node(SchedBoundary *zone, NodeId id) {
    const SUnit *node = &zone->dag->nodes[id];
    const Model *model = zone->dag->model;
    uint32_t ready = zone->ready_cycle[id] = max_u32(zone->ready_cycle[id], zone->cycle);
    zone->last_cluster = node->cluster;
    TELL(zone, EVENT_ISSUE, .node = id, .cycle = ready);

    uint32_t cycle = count_work(zone, id);
    if (model_is_in_order(model) || node->waits_in_order)
        cycle = max_u32(cycle, ready);
    book_units(zone, id, cycle);
    zone->state_number++;
    raise_latency(zone, id, true);
    raise_latency(zone, id, false);
    if (cycle > zone->cycle)
        advance(zone, cycle);
    else
        judge_limit(zone);

    zone->cycle_micro_ops += node->micro_ops;
    uint32_t next = cycle;
    if (zone->side == TOP ? node->ends_group : node->begins_group) {
        TELL(zone, EVENT_CLOSE, .node = id, .hazard.kind = HAZARD_GROUP);
        advance(zone, ++next);
    }
    assert(model->issue_width > 0);
    while (zone->cycle_micro_ops >= model->issue_width) {
        TELL(zone, EVENT_CLOSE, .node = id, .hazard.kind = HAZARD_ISSUE_WIDTH);
        uint32_t first_with_room = zone->cycle + zone->cycle_micro_ops / model->issue_width;
        advance(zone, zone->scheduler->observer ? ++next : first_with_room);
    }
    TELL(zone, EVENT_ISSUED, .node = id, .cycle = cycle);
}
