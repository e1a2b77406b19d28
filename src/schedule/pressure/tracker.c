#include "schedule/pressure/tracker.h"

#include "schedule/dag/region_regs.h"

static const Value *value_at(const Trackers *trackers, const ValueList *list, uint32_t index) {
    return &trackers->values->values[list->items[index]];
}

/* Pressure */

static void make_live(Tracker *tracker, const Value *value) {
    if (!tracker->is_live[value->reg_index])
        value_add(value, tracker->current, tracker->peak);
    tracker->is_live[value->reg_index] = true;
}

static void make_dead(Tracker *tracker, const Value *value) {
    if (tracker->is_live[value->reg_index])
        value_drop(value, tracker->current);
    tracker->is_live[value->reg_index] = false;
}

/* Results that nobody reads need their registers for a moment, all at once. */
static void spike_dead_defs(const Trackers *trackers, Tracker *tracker, const ValueList *defs) {
    for (int pass = 0; pass < 2; pass++)
        for (uint32_t i = 0; i < defs->count; i++) {
            const Value *value = value_at(trackers, defs, i);
            if (!value->is_dead || tracker->is_live[value->reg_index])
                continue;
            if (pass == 0)
                value_add(value, tracker->current, tracker->peak);
            else
                value_drop(value, tracker->current);
        }
}

/* Diffs */

static void change_diff(PressureDiff *diff, const Value *value, int sign) {
    uint32_t at = 0;
    for (uint32_t i = 0; i < value->set_count; i++) {
        while (at < diff->count && diff->changes[at].set < value->sets[i])
            at++;
        if (at == DIFF_ROOM)
            return;
        if (at == diff->count || diff->changes[at].set != value->sets[i]) {
            diff->count = min_u32(diff->count + 1, DIFF_ROOM);
            for (uint32_t j = diff->count - 1; j > at; j--)
                diff->changes[j] = diff->changes[j - 1];
            diff->changes[at].set = value->sets[i];
            diff->changes[at].units = 0;
        }
        diff->changes[at].units = (int16_t)(diff->changes[at].units + sign * value->weight);
        if (diff->changes[at].units == 0) {
            diff->count--;
            for (uint32_t j = at; j < diff->count; j++)
                diff->changes[j] = diff->changes[j + 1];
        }
    }
}

static void make_diff(Trackers *trackers, NodeId node) {
    const NodeValues *values = &trackers->values->nodes[node];
    for (uint32_t i = 0; i < values->defs.count; i++)
        if (!value_at(trackers, &values->defs, i)->is_dead)
            change_diff(&trackers->diffs[node], value_at(trackers, &values->defs, i), -1);
    for (uint32_t i = 0; i < values->reads.count; i++)
        change_diff(&trackers->diffs[node], value_at(trackers, &values->reads, i), +1);
}

/* Once a value is live at the bottom, reading it costs the other readers nothing. LLVM takes a
 * physical register to have one reader. */
static void discount_readers(Trackers *trackers, const Value *value) {
    for (uint32_t i = 0; i < value->readers.count && value->is_virtual; i++)
        if (!trackers->is_placed[value->readers.items[i]])
            change_diff(&trackers->diffs[value->readers.items[i]], value, -1);
}

/* Steps */

/* The register was live all the way from here to the end, so the peak so far was too low. */
static void find_live_out(Trackers *trackers, Tracker *tracker, ValueId id) {
    const Value *value = &trackers->values->values[id];
    if (trackers->is_live_out[value->reg_index])
        return;
    trackers->is_live_out[value->reg_index] = true;
    trackers->live_out.items[trackers->live_out.count++] = id;
    value_add(value, tracker->peak, NULL);
}

static void step_up(Trackers *trackers, Tracker *tracker, NodeId node) {
    const NodeValues *values = &trackers->values->nodes[node];
    spike_dead_defs(trackers, tracker, &values->defs);
    for (uint32_t i = 0; i < values->defs.count; i++) {
        const Value *value = value_at(trackers, &values->defs, i);
        if (value->is_dead)
            continue;
        if (!tracker->is_live[value->reg_index])
            find_live_out(trackers, tracker, values->defs.items[i]);
        make_dead(tracker, value);
    }
    for (uint32_t i = 0; i < values->reads.count; i++) {
        const Value *value = value_at(trackers, &values->reads, i);
        if (tracker->is_live[value->reg_index])
            continue;
        if (value->outlives_boundary)
            find_live_out(trackers, tracker, values->reads.items[i]);
        make_live(tracker, value);
        if (tracker == &trackers->sides[BOTTOM])
            discount_readers(trackers, value);
    }
}

static void step_down(Trackers *trackers, Tracker *tracker, NodeId node) {
    const NodeValues *values = &trackers->values->nodes[node];
    for (uint32_t i = 0; i < values->reads.count; i++) {
        const Value *value = value_at(trackers, &values->reads, i);
        make_live(tracker, value);
        if (++trackers->readers_above[values->reads.items[i]] == value->readers.count &&
            trackers_see_end(trackers, value))
            make_dead(tracker, value);
    }
    for (uint32_t i = 0; i < values->defs.count; i++)
        if (!value_at(trackers, &values->defs, i)->is_dead)
            make_live(tracker, value_at(trackers, &values->defs, i));
    spike_dead_defs(trackers, tracker, &values->defs);
}

void trackers_note_move(Trackers *trackers, NodeId node) {
    const RegionRegs *regs = trackers->values->dag->regs;
    for (uint32_t t = regs->first[node]; t < regs->first[node + 1]; t++)
        trackers->has_range[regs->operands.items[t].reg_index] = true;
}

void trackers_step(Trackers *trackers, Side side, NodeId node) {
    Tracker *tracker = &trackers->sides[side];
    (side == TOP ? step_down : step_up)(trackers, tracker, node);
    const ValueList *reads = &trackers->values->nodes[node].reads;
    for (uint32_t i = 0; i < reads->count && side == BOTTOM; i++)
        trackers->is_read_below[reads->items[i]] = true;
    const PressureDiff *diff = &trackers->diffs[node];
    for (uint32_t i = 0; i < diff->count; i++) {
        uint16_t set = diff->changes[i].set;
        trackers->high_water[set] = max_u32(trackers->high_water[set], tracker->peak[set]);
    }
}

/* Setting up */

static Tracker new_tracker(Arena *arena, const RegionValues *values) {
    return (Tracker){ARENA_NEW(arena, uint32_t, values->set_count),
                     ARENA_NEW(arena, uint32_t, values->set_count),
                     ARENA_NEW(arena, bool, values->reg_count)};
}

/* Whether some instruction gives the register a new value without reading the old one. */
static void find_overwritten(const Trackers *trackers, NodeId node, const Tracker *pass,
                             bool *is_overwritten) {
    const ValueList *defs = &trackers->values->nodes[node].defs;
    for (uint32_t i = 0; i < defs->count; i++) {
        const Value *value = value_at(trackers, defs, i);
        is_overwritten[value->reg_index] |= !value->is_dead && !pass->is_live[value->reg_index];
    }
}

static void survey(Trackers *trackers, Tracker *pass, bool *is_overwritten) {
    const RegionValues *values = trackers->values;
    NodeId exit = values->dag->node_count;
    for (NodeId node = exit + 1; node-- > 0;) {
        step_up(trackers, pass, node);
        find_overwritten(trackers, node, pass, is_overwritten);
        if (node < exit)
            make_diff(trackers, node);
    }
    trackers->region_peak = pass->peak;

    for (ValueId v = 0; v < values->value_count; v++)
        if (values->values[v].def == NO_NODE) {
            trackers->live_in.items[trackers->live_in.count++] = v;
            make_live(&trackers->sides[TOP], &values->values[v]);
        }
    for (uint32_t i = 0; i < trackers->live_out.count; i++) {
        const Value *value = value_at(trackers, &trackers->live_out, i);
        make_live(&trackers->sides[BOTTOM], value);
        if (value->is_virtual && !is_overwritten[value->reg_index])
            value_add(value, trackers->live_through, NULL);
        discount_readers(trackers, value);
    }
    step_up(trackers, &trackers->sides[BOTTOM], exit);
}

Trackers *trackers_open(Arena *arena, const Dag *dag, const bool *is_placed) {
    const RegionValues *values = values_find(arena, dag);
    Trackers *trackers = ARENA_NEW(arena, Trackers, 1);
    if (arena->failed)
        return NULL;
    *trackers = (Trackers){
        .values = values,
        .live_in.items = ARENA_NEW(arena, ValueId, values->reg_count),
        .live_out.items = ARENA_NEW(arena, ValueId, values->reg_count),
        .live_through = ARENA_NEW(arena, uint32_t, values->set_count),
        .high_water = ARENA_NEW(arena, uint32_t, values->set_count),
        .sides = {new_tracker(arena, values), new_tracker(arena, values)},
        .diffs = ARENA_NEW(arena, PressureDiff, dag->node_count),
        .is_live_out = ARENA_NEW(arena, bool, values->reg_count),
        .namesakes = namesakes_find(arena, dag),
        .readers_above = ARENA_NEW(arena, uint32_t, values->value_count),
        .is_read_below = ARENA_NEW(arena, bool, values->value_count),
        .is_placed = is_placed,
        .has_range = ARENA_NEW(arena, bool, values->reg_count),
        .trial = ARENA_NEW(arena, int32_t, values->set_count),
        .spike = ARENA_NEW(arena, int32_t, values->set_count),
    };
    Tracker pass = new_tracker(arena, values);
    bool *is_overwritten = ARENA_NEW(arena, bool, values->reg_count);
    if (arena->failed)
        return NULL;
    memset(trackers->has_range, true, values->reg_count);
    survey(trackers, &pass, is_overwritten);
    return trackers;
}
