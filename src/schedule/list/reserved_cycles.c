#include "schedule/list/reserved_cycles.h"

bool reserved_init(ReservedCycles *reserved, Arena *arena, const Model *model, Side side,
                   bool as_llvm16) {
    uint32_t *index = arena_take(arena, model->resource_count + 1, sizeof *index);
    if (!index)
        return false;
    uint32_t slots = index[0] = 0;
    for (uint32_t r = 0; r < model->resource_count; r++)
        index[r + 1] = slots += model->resources[r].units;
    *reserved = (ReservedCycles){
        .model = model,
        .side = side,
        .as_llvm16 = as_llvm16 && !model->intervals,
        .is_empty = true,
        .reserved_cycles_index = index,
        .reserved_cycles = arena_take(arena, slots, sizeof(uint32_t)),
        .intervals = model->intervals ? ARENA_NEW(arena, IntervalList, slots) : NULL,
        .booked_by = arena_take(arena, slots, sizeof(NodeId)),
    };
    if (arena->failed)
        return false;
    for (uint32_t slot = 0; slot < slots; slot++) {
        reserved->reserved_cycles[slot] = NEVER_RESERVED;
        reserved->booked_by[slot] = NO_NODE;
    }
    return true;
}

/* Intervals */

/* The cycles in which a use keeps its unit, if the node issues in `cycle`. At the bottom the clock
 * runs backwards, so the interval is mirrored around that cycle.
 * In LLVM: ResourceSegments::getResourceIntervalTop and getResourceIntervalBottom. */
static Interval interval_of(Side side, const ResourceUse *use, int64_t cycle) {
    if (side == TOP)
        return (Interval){cycle + use->acquire, cycle + use_end(use)};
    return (Interval){cycle - use_end(use) + 1, cycle - use->acquire + 1};
}

/* Slides the use's interval forward, past each one that it would overlap.
 * In LLVM: ResourceSegments::getFirstAvailableAt. */
uint32_t reserved_first_gap(const IntervalList *taken, Side side, const ResourceUse *use,
                            uint32_t now) {
    Interval wanted = interval_of(side, use, now);
    int64_t length = wanted.end - wanted.begin, begin = wanted.begin;
    uint32_t i = taken->count;
    while (i > 0 && taken->items[i - 1].end > begin) /* the rest, usually most, are past */
        i--;
    for (; length > 0 && i < taken->count && begin + length > taken->items[i].begin; i++)
        begin = taken->items[i].end;
    return now + (uint32_t)(begin - wanted.begin);
}

/* Adds an interval, merged with those that it touches. Only the last few are kept, so that searches
 * stay short. In LLVM: ResourceSegments::add. */
static void add_interval(IntervalList *list, Interval added) {
    IntervalList merged = {0};
    uint32_t i = 0;
    for (; i < list->count && list->items[i].end < added.begin; i++)
        merged.items[merged.count++] = list->items[i];
    for (; i < list->count && list->items[i].begin <= added.end; i++) {
        added.begin = min_i64(added.begin, list->items[i].begin);
        added.end = max_i64(added.end, list->items[i].end);
    }
    merged.items[merged.count++] = added;
    for (; i < list->count; i++)
        merged.items[merged.count++] = list->items[i];
    list->count = min_u32(merged.count, INTERVALS_KEPT);
    memcpy(list->items, &merged.items[merged.count - list->count], list->count * sizeof(Interval));
}

/* Finding a slot */

/* The instance of `resource` that is free earliest, or the first of several. */
static inline FreeSlot earliest_instance(const ReservedCycles *reserved, ResourceId resource,
                                         const ResourceUse *use, uint32_t now) {
    const uint32_t *index = &reserved->reserved_cycles_index[resource];
    FreeSlot best = {index[0], UINT32_MAX};
    for (uint32_t slot = index[0]; slot < index[1]; slot++) {
        uint32_t cycle = reserved_next_instance_cycle(reserved, slot, use, now);
        if (cycle < best.cycle)
            best = (FreeSlot){slot, cycle};
    }
    return best;
}

static bool uses_resource(const SUnit *node, ResourceId resource) {
    for (uint32_t i = 0; i < node->use_count; i++)
        if (node->uses[i].resource == resource)
            return true;
    return false;
}

/* The member's instance that is free earliest. But a node that names a member lists the group as
 * well, and must not take a second unit for it. That use goes to the group's own first slot. */
static FreeSlot earliest_in_group(const ReservedCycles *reserved, const SUnit *node,
                                  const ResourceUse *use, uint32_t now) {
    Slice members = reserved->model->resources[use->resource].members;
    uint32_t own_slot = reserved->reserved_cycles_index[use->resource];
    FreeSlot best = {own_slot, UINT32_MAX};
    for (uint32_t i = 0; i < members.count; i++) {
        ResourceId member = reserved->model->ids[members.first + i];
        if (uses_resource(node, member))
            return (FreeSlot){own_slot, reserved_next_instance_cycle(reserved, own_slot, use, now)};
        FreeSlot instance = earliest_instance(reserved, member, use, now);
        if (instance.cycle < best.cycle)
            best = instance;
    }
    return best;
}

FreeSlot reserved_next_resource_cycle(const ReservedCycles *reserved, const SUnit *node,
                                      const ResourceUse *use, uint32_t now) {
    if (resource_books_members(&reserved->model->resources[use->resource]))
        return earliest_in_group(reserved, node, use, now);
    return earliest_instance(reserved, use->resource, use, now);
}

/* Booking it */

uint32_t reserved_book(ReservedCycles *reserved, const SUnit *node, NodeId id,
                       const ResourceUse *use, uint32_t now, uint32_t issue_cycle) {
    /* LLVM 16 chose the slot as if the use took no time. At the bottom it could therefore book a
     * slot that was taken while another was free. */
    const ResourceUse instant = {.resource = use->resource};
    FreeSlot chosen =
        reserved_next_resource_cycle(reserved, node, reserved->as_llvm16 ? &instant : use, now);
    if (reserved->intervals) {
        if (use_span(use) > 0)
            add_interval(&reserved->intervals[chosen.slot],
                         interval_of(reserved->side, use, issue_cycle));
    } else if (reserved->side == TOP) {
        reserved->reserved_cycles[chosen.slot] = max_u32(chosen.cycle, issue_cycle + use_end(use));
    } else {
        reserved->reserved_cycles[chosen.slot] = issue_cycle;
    }
    reserved->booked_by[chosen.slot] = id;
    reserved->is_empty = false;
    return chosen.slot;
}
