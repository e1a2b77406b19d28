#include "schedule/timing/occupancy.h"

/* The number of steps that begin in or before `cycle`. */
static uint32_t steps_through(const Occupancy *occupancy, uint32_t cycle) {
    uint32_t low = 0, high = occupancy->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (occupancy->items[middle].cycle <= cycle)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint32_t occupancy_next_gap(const Occupancy *occupancy, uint32_t units, uint32_t begin,
                            uint32_t span, NodeId *blocker) {
    /* The last step has no holders, so a full one always has a next. */
    const OccupancyStep *steps = occupancy->items;
    for (uint32_t i = excess_u32(steps_through(occupancy, begin), 1);
         i + 1 < occupancy->count && steps[i].cycle < begin + span; i++) {
        if (steps[i].holders >= units) {
            begin = steps[i + 1].cycle;
            *blocker = steps[i].latest;
        }
    }
    return begin;
}

/* Makes a step begin in `cycle`, and gives its index. */
static bool split(Arena *arena, Occupancy *occupancy, uint32_t cycle, uint32_t *index) {
    uint32_t before = steps_through(occupancy, cycle);
    OccupancyStep step = before ? occupancy->items[before - 1] : (OccupancyStep){0};
    if (before && step.cycle == cycle) {
        *index = before - 1;
        return true;
    }
    step.cycle = cycle;
    if (!VEC_PUSH(arena, occupancy, step))
        return false;
    for (uint32_t i = occupancy->count - 1; i > before; i--)
        occupancy->items[i] = occupancy->items[i - 1];
    occupancy->items[before] = step;
    *index = before;
    return true;
}

bool occupancy_hold(Arena *arena, Occupancy *occupancy, uint32_t begin, uint32_t end, NodeId node) {
    uint32_t first = 0, last = 0;
    if (!split(arena, occupancy, begin, &first) || !split(arena, occupancy, end, &last))
        return false;
    for (uint32_t i = first; i < last; i++) {
        occupancy->items[i].holders++;
        occupancy->items[i].latest = node;
    }
    return true;
}
