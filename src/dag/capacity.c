#include "dag/capacity.h"

/* A register is also reserved if only a part of it is, and then its other parts stay free. */
static bool is_wholly_reserved(const Isa *isa, const uint64_t *reserved, uint32_t reg) {
    if (!bits_has(reserved, reg))
        return false;
    IdList subs = isa->registers[reg].subs;
    for (uint32_t i = 0; i < subs.count; i++)
        if (bits_has(reserved, isa_ids(isa, subs)[i]))
            return false;
    return true;
}

const uint32_t *find_capacities(Arena *arena, const Isa *isa, const uint64_t *reserved,
                                const uint32_t *limits) {
    uint32_t *capacities = ARENA_NEW(arena, uint32_t, isa->pressure_set_count);
    bool *is_lost = ARENA_NEW(arena, bool, isa->unit_count);
    if (!capacities || !is_lost)
        return NULL;
    for (uint32_t reg = 1; reg < isa->register_count; reg++) {
        IdList units = isa->registers[reg].units;
        if (is_wholly_reserved(isa, reserved, reg))
            for (uint32_t i = 0; i < units.count; i++)
                is_lost[isa_ids(isa, units)[i]] = true;
    }
    for (uint32_t unit = 0; unit < isa->unit_count; unit++) {
        const Weight *weight = &isa->units[unit];
        for (uint32_t i = 0; !is_lost[unit] && i < weight->sets.count; i++)
            capacities[isa_ids(isa, weight->sets)[i]] += weight->weight;
    }
    for (uint32_t set = 0; set < isa->pressure_set_count; set++)
        capacities[set] = max_u32(capacities[set], limits[set]);
    return capacities;
}
