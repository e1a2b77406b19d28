#include "schedule/pressure/capacity.h"

/* A register is also reserved if only a part of it is, and then its other parts stay free. */
static bool is_wholly_reserved(const Scope *scope, uint32_t reg) {
    const Isa *isa = scope->machine->isa;
    IdList subs = isa->registers[reg].subs;
    bool is_reserved = bits_has(scope->reserved, reg);
    for (uint32_t i = 0; is_reserved && i < subs.count; i++)
        is_reserved = !bits_has(scope->reserved, isa_ids(isa, subs)[i]);
    return is_reserved;
}

/* Marks the register's units as taken, unless one of them already is. */
static bool take_register(const Isa *isa, uint32_t reg, bool *is_taken) {
    IdList units = isa->registers[reg].units;
    for (uint32_t i = 0; i < units.count; i++)
        if (is_taken[isa_ids(isa, units)[i]])
            return false;
    for (uint32_t i = 0; i < units.count; i++)
        is_taken[isa_ids(isa, units)[i]] = true;
    return true;
}

static void add_free_units(const Isa *isa, const bool *is_taken, uint32_t *capacities) {
    for (uint32_t unit = 0; unit < isa->unit_count; unit++) {
        const Weight *weight = &isa->units[unit];
        for (uint32_t i = 0; !is_taken[unit] && i < weight->sets.count; i++)
            capacities[isa_ids(isa, weight->sets)[i]] += weight->weight;
    }
}

/* On x86 a virtual register can weigh more than the units of the register that it gets. */
static void raise_to_class(const Scope *scope, const RegisterClass *class, bool *is_taken,
                           uint32_t *capacities) {
    const Isa *isa = scope->machine->isa;
    uint32_t weight = 0;
    for (uint32_t i = 0; i < class->members.count; i++) {
        uint32_t reg = isa_ids(isa, class->members)[i];
        if (!bits_has(scope->reserved, reg) && take_register(isa, reg, is_taken))
            weight += class->pressure.weight;
    }
    for (uint32_t i = 0; i < class->pressure.sets.count; i++) {
        uint32_t *capacity = &capacities[isa_ids(isa, class->pressure.sets)[i]];
        *capacity = max_u32(*capacity, weight);
    }
}

const uint32_t *pressure_capacities(const Scope *scope) {
    const Isa *isa = scope->machine->isa;
    uint32_t *capacities = ARENA_NEW(scope->arena, uint32_t, isa->pressure_set_count);
    bool *is_reserved = ARENA_NEW(scope->arena, bool, isa->unit_count);
    bool *is_taken = ARENA_NEW(scope->arena, bool, isa->unit_count);
    bool *is_used = ARENA_NEW(scope->arena, bool, isa->class_count);
    if (scope->arena->failed)
        return NULL;
    for (uint32_t reg = 1; reg < isa->register_count; reg++)
        if (is_wholly_reserved(scope, reg))
            take_register(isa, reg, is_reserved);
    add_free_units(isa, is_reserved, capacities);

    const VirtualRegister *virtuals = scope->function->virtuals;
    for (uint32_t v = 0; v < scope->function->virtual_count; v++)
        if (virtuals[v].register_class < isa->class_count)
            is_used[virtuals[v].register_class] = true;
    for (uint32_t class = 0; class < isa->class_count; class++)
        if (is_used[class] || class == isa->integer_class) {
            memcpy(is_taken, is_reserved, isa->unit_count * sizeof *is_taken);
            raise_to_class(scope, &isa->classes[class], is_taken, capacities);
        }
    for (uint32_t set = 0; set < isa->pressure_set_count; set++)
        capacities[set] = max_u32(capacities[set], scope->pressure_limits[set]);
    return capacities;
}
