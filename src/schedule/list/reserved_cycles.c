#include "schedule/list/reserved_cycles.h"

bool reserved_init(ReservedCycles *reserved, Arena *arena, const Model *model, Side side,
                   bool as_llvm16) {
    *reserved = (ReservedCycles){.model = model,
                                 .side = side,
                                 .as_llvm16 = as_llvm16,
                                 .reserved_cycles_index =
                                     ARENA_NEW(arena, uint32_t, model->resource_count + 1)};
    if (!reserved->reserved_cycles_index)
        return false;
    for (uint32_t r = 0; r < model->resource_count; r++)
        reserved->reserved_cycles_index[r + 1] =
            reserved->reserved_cycles_index[r] + model->resources[r].units;
    uint32_t slots = reserved->reserved_cycles_index[model->resource_count];
    reserved->reserved_cycles = arena_take(arena, slots, sizeof(uint32_t));
    reserved->booked_by = arena_take(arena, slots, sizeof(NodeId));
    if (model->intervals)
        reserved->intervals = ARENA_NEW(arena, IntervalList, slots);
    if (arena->failed)
        return false;
    for (uint32_t slot = 0; slot < slots; slot++) {
        reserved->reserved_cycles[slot] = NEVER_RESERVED;
        reserved->booked_by[slot] = NO_NODE;
    }
    return true;
}

/* When a use holds its unit, counted from its issue. */
typedef struct {
    uint32_t acquire, release;
} Hold;

/* At the bottom the clock runs backwards, so the span is mirrored around the issue cycle. */
static Interval span_at(const ReservedCycles *reserved, Hold hold, int64_t cycle) {
    if (reserved->side == TOP)
        return (Interval){cycle + hold.acquire, cycle + hold.release};
    return (Interval){cycle - hold.release + 1, cycle - hold.acquire + 1};
}

static uint32_t first_gap(const ReservedCycles *reserved, const IntervalList *taken, Hold hold,
                          uint32_t now) {
    int64_t cycle = now;
    for (uint32_t i = 0; i < taken->count && hold.acquire < hold.release; i++) {
        Interval wanted = span_at(reserved, hold, cycle);
        if (wanted.begin < taken->items[i].end && taken->items[i].begin < wanted.end)
            cycle += taken->items[i].end - wanted.begin;
    }
    return (uint32_t)cycle;
}

static inline uint32_t next_free(const ReservedCycles *reserved, uint32_t slot, Hold hold,
                                 uint32_t now) {
    if (reserved->intervals)
        return first_gap(reserved, &reserved->intervals[slot], hold, now);
    if (reserved->as_llvm16)
        now = 0; /* it did not yet count from the zone's clock */
    uint32_t stored = reserved->reserved_cycles[slot];
    if (stored == NEVER_RESERVED)
        return now;
    return reserved->side == TOP ? stored : max_u32(now, stored + hold.release);
}

uint32_t reserved_next_free(const ReservedCycles *reserved, uint32_t slot, const ResourceUse *use,
                            uint32_t now) {
    return next_free(reserved, slot, (Hold){use->acquire, use_end(use)}, now);
}

static inline void try_instances(const ReservedCycles *reserved, ResourceId resource, Hold hold,
                                 uint32_t now, FreeSlot *best) {
    for (uint32_t slot = reserved->reserved_cycles_index[resource];
         slot < reserved->reserved_cycles_index[resource + 1]; slot++) {
        uint32_t cycle = next_free(reserved, slot, hold, now);
        if (cycle < best->cycle)
            *best = (FreeSlot){slot, cycle};
    }
}

/* In LLVM: a test against ResourceGroupSubUnitMasks. */
static bool uses_member(const Model *model, const SUnit *node, Slice members) {
    for (uint32_t m = members.first; m < members.first + members.count; m++)
        for (uint32_t i = 0; i < node->use_count; i++)
            if (node->uses[i].resource == model->ids[m])
                return true;
    return false;
}

static inline FreeSlot find(const ReservedCycles *reserved, const SUnit *node, ResourceId id,
                            Hold hold, uint32_t now) {
    const Model *model = reserved->model;
    const Resource *resource = &model->resources[id];
    FreeSlot best = {reserved->reserved_cycles_index[id], UINT32_MAX};
    if (!resource->members.count || resource->buffer_size != BUFFER_RESERVED) {
        try_instances(reserved, id, hold, now, &best);
    } else if (uses_member(model, node, resource->members)) {
        /* The member's own entry books the unit. The group's goes to the group's first slot. */
        best.cycle = next_free(reserved, best.slot, hold, now);
    } else {
        for (uint32_t m = 0; m < resource->members.count; m++)
            try_instances(reserved, model->ids[resource->members.first + m], hold, now, &best);
    }
    return best;
}

FreeSlot reserved_find(const ReservedCycles *reserved, const SUnit *node, const ResourceUse *use,
                       uint32_t now) {
    return find(reserved, node, use->resource, (Hold){use->acquire, use_end(use)}, now);
}

/* Merges the span with those that it touches. The oldest are forgotten, to keep searches short. */
static void add_interval(IntervalList *list, Interval span) {
    IntervalList merged = {0};
    uint32_t i = 0;
    for (; i < list->count && list->items[i].end < span.begin; i++)
        merged.items[merged.count++] = list->items[i];
    for (; i < list->count && list->items[i].begin <= span.end; i++) {
        span.begin = list->items[i].begin < span.begin ? list->items[i].begin : span.begin;
        span.end = list->items[i].end > span.end ? list->items[i].end : span.end;
    }
    merged.items[merged.count++] = span;
    for (; i < list->count; i++)
        merged.items[merged.count++] = list->items[i];
    list->count = min_u32(merged.count, INTERVALS_KEPT);
    memcpy(list->items, &merged.items[merged.count - list->count], list->count * sizeof(Interval));
}

uint32_t reserved_book(ReservedCycles *reserved, const SUnit *node, NodeId id,
                       const ResourceUse *use, uint32_t now, uint32_t cycle) {
    Hold hold = {use->acquire, use_end(use)};
    /* LLVM 16 chose the instance as if the use took no time. At the bottom, one that was booked in
     * cycle 0 then looks as free as one that never was, and is booked again. */
    bool timeless = reserved->as_llvm16 && !reserved->intervals;
    FreeSlot free_slot = find(reserved, node, use->resource, timeless ? (Hold){0, 0} : hold, now);
    reserved->booked_by[free_slot.slot] = id;
    if (!reserved->intervals)
        reserved->reserved_cycles[free_slot.slot] =
            reserved->side == TOP ? max_u32(free_slot.cycle, cycle + hold.release) : cycle;
    else if (hold.acquire < hold.release)
        add_interval(&reserved->intervals[free_slot.slot], span_at(reserved, hold, cycle));
    return free_slot.slot;
}
