#include "schedule/optimal/allowance.h"

enum {
    LARGEST_SUBSET = 8 /* a set with no higher limit is a special part of a register file */
};

bool allowance_init(Allowance *allowance, Arena *arena, Workspace *workspace, const Dag *dag,
                    const NodeId *default_order) {
    const RegionValues *values = values_find(arena, dag);
    if (!values)
        return false;
    const uint32_t *bystanders = values_bystanders(arena, &workspace->live_weights, values);
    const uint32_t *peaks = values_peaks(arena, values, NULL, default_order);
    uint32_t *caps = ARENA_NEW(arena, uint32_t, values->set_count);
    const uint32_t *capacities = workspace_capacities(workspace);
    if (!bystanders || !peaks || !capacities || !caps)
        return false;
    *allowance = (Allowance){.values = values, .caps = caps};
    bool has_allocator =
        !dag->scope->machine->isa->is_stand_alone && dag->scope->function->virtual_count;
    for (uint32_t set = 0; set < values->set_count; set++) {
        uint32_t limit = values->limits[set];
        if (has_allocator && limit > LARGEST_SUBSET) {
            uint32_t cheap = excess_u32(limit * 3 / 8, bystanders[set]);
            caps[set] = cheap + excess_u32(peaks[set], cheap) / 2;
        } else {
            caps[set] = max_u32(peaks[set], excess_u32(capacities[set], bystanders[set]));
        }
    }
    return true;
}

bool allowance_check(const Allowance *allowance, Arena *arena, const NodeId *order, bool *fits) {
    const uint32_t *peaks = values_peaks(arena, allowance->values, NULL, order);
    *fits = true;
    for (uint32_t set = 0; peaks && set < allowance->values->set_count; set++)
        *fits &= peaks[set] <= allowance->caps[set];
    return peaks != NULL;
}
