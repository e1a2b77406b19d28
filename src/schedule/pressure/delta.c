/* schedule/pressure/delta.c: what a candidate would do to pressure, boiled down to three figures.
 * Each is about the lowest-numbered set that it applies to, which is the scarcest. */
#include "schedule/pressure/tracker.h"

static void offer(PressureChange *figure, uint16_t set, int64_t units) {
    if (units && (!figure->units || set < figure->set))
        *figure = (PressureChange){set, (int32_t)units};
}

/* The set's pressure would change by `change`, after a moment at `spike` more than that. */
static void weigh(const Trackers *trackers, const Tracker *tracker, uint16_t set, int32_t change,
                  int32_t spike, PressureDelta *delta) {
    int64_t limit = wrapped_limit(trackers->values->limits[set] + trackers->live_through[set]);
    int64_t before = tracker->current[set], after = before + change;
    offer(&delta->excess, set, (after > limit ? after : limit) - (before > limit ? before : limit));

    int64_t peak = after + spike;
    if (peak <= tracker->peak[set])
        return;
    if (trackers_is_critical(trackers, set) && peak > trackers->high_water[set])
        offer(&delta->critical, set, peak - trackers->high_water[set]);
    if (peak > trackers->region_peak[set])
        offer(&delta->maximum, set, peak - tracker->peak[set]);
}

/* Whether the value's life would end at this node, were it placed at the top now. For a physical
 * register, LLVM only asks whether the node is the last reader in the present order. */
static bool ends_at(const Trackers *trackers, ValueId id, NodeId node) {
    const Value *value = &trackers->values->values[id];
    if (!trackers_see_end(trackers, value) || trackers->is_read_below[id])
        return false;
    if (value->is_virtual)
        return trackers->readers_above[id] + 1 == value->readers.count;
    uint32_t last = value->readers.count - 1;
    while (trackers->is_placed[value->readers.items[last]])
        last--;
    return value->readers.items[last] == node &&
           !namesake_is_read_before(&trackers->namesakes[value->reg_index], trackers->is_placed,
                                    node);
}

static void tally(int32_t *by_set, const Value *value, int sign) {
    for (uint32_t i = 0; i < value->set_count; i++)
        by_set[value->sets[i]] += sign * value->weight;
}

/* Weighs the sets that these values count towards, and clears their tallies. */
static void settle(Trackers *trackers, const ValueList *list, PressureDelta *delta) {
    for (uint32_t v = 0; v < list->count; v++) {
        const Value *value = &trackers->values->values[list->items[v]];
        for (uint32_t i = 0; i < value->set_count; i++) {
            uint16_t set = value->sets[i];
            if (trackers->trial[set] || trackers->spike[set])
                weigh(trackers, &trackers->sides[TOP], set, trackers->trial[set],
                      trackers->spike[set], delta);
            trackers->trial[set] = trackers->spike[set] = 0;
        }
    }
}

/* The trial leaves liveness as it is. So, as in LLVM, a register that is read and written by one
 * instruction seems to be freed and not filled again. */
static void try_at_top(Trackers *trackers, NodeId node, PressureDelta *delta) {
    const NodeValues *own = &trackers->values->nodes[node];
    const Value *values = trackers->values->values;
    const bool *is_live = trackers->sides[TOP].is_live;
    for (uint32_t i = 0; i < own->reads.count; i++) {
        const Value *value = &values[own->reads.items[i]];
        if (is_live[value->reg_index] && ends_at(trackers, own->reads.items[i], node))
            tally(trackers->trial, value, -1);
    }
    for (uint32_t i = 0; i < own->defs.count; i++) {
        const Value *value = &values[own->defs.items[i]];
        if (!is_live[value->reg_index])
            tally(value->is_dead ? trackers->spike : trackers->trial, value, +1);
    }
    settle(trackers, &own->reads, delta);
    settle(trackers, &own->defs, delta);
}

void trackers_delta(Trackers *trackers, Side side, NodeId node, PressureDelta *delta) {
    *delta = (PressureDelta){0};
    if (side == TOP) {
        try_at_top(trackers, node, delta);
        return;
    }
    const PressureDiff *diff = &trackers->diffs[node];
    for (uint32_t i = 0; i < diff->count; i++)
        weigh(trackers, &trackers->sides[BOTTOM], diff->changes[i].set, diff->changes[i].units, 0,
              delta);
}
