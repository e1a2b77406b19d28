#include "machine/target/locations.h"

#include "program/isa/targets.h"

bool locations_init(Arena *arena, const Isa *isa, Locations *locations) {
    LocationRun *by_unit = ARENA_NEW(arena, LocationRun, isa->unit_count);
    *locations = (Locations){isa, isa->target->renaming, .by_unit = by_unit,
                             .by_class = ARENA_NEW(arena, LocationSet, isa->class_count)};
    if (arena->failed)
        return false;
    for (uint32_t unit = 0; unit < isa->unit_count; unit++)
        by_unit[unit] = (LocationRun){(Location)(LOCATION_COUNT + unit), 1};
    for (Location location = 0; location < LOCATION_COUNT; location++) {
        char name[16];
        if (!locations->hooks->name_root(location / BANK_SIZE, location % BANK_SIZE, name,
                                         sizeof name))
            continue;
        LocationRun *run =
            &by_unit[*isa_ids(isa, isa->registers[isa_find_register(isa, str_of(name))].units)];
        *run = run->first < LOCATION_COUNT ? (LocationRun){run->first, (uint16_t)(run->count + 1)}
                                           : (LocationRun){location, 1};
        set_add(&locations->all, location);
    }
    for (uint32_t unit = 0; unit < isa->unit_count; unit++)
        if (by_unit[unit].count == 1 && locations->hooks->spell_copy)
            set_add(&locations->single, by_unit[unit].first);
    return true;
}

LocationSet location_set_of(const Locations *locations, Reg reg) {
    const Isa *isa = locations->isa;
    IdList units = isa->registers[reg].units;
    LocationSet set = {0};
    for (uint32_t i = 0; i < units.count; i++)
        set_add_run(&set, locations->by_unit[isa_ids(isa, units)[i]]);
    return set;
}

static LocationList list_of_set(LocationSet set) {
    LocationList list = {.count = 0};
    for (Bank bank = 0; bank < BANK_COUNT; bank++)
        for (BankSet left = set.of[bank]; left && list.count < MOST_LOCATIONS; left &= left - 1)
            list.items[list.count++] = location_in(bank, lowest_one(left));
    return list;
}

LocationList locations_of(const Locations *locations, const Operand *operand) {
    const Isa *isa = locations->isa;
    if (operand->kind != OPERAND_REGISTER || !operand->reg || isa->registers[operand->reg].constant)
        return (LocationList){.count = 0};
    LocationList list = list_of_set(location_set_of(locations, operand->reg));
    IdList units = list.count ? (IdList){0} : isa->registers[operand->reg].units;
    for (uint32_t i = 0; i < min_u32(units.count, MOST_LOCATIONS); i++)
        list.items[list.count++] = locations->by_unit[isa_ids(isa, units)[i]].first;
    return list;
}

/* A list that wraps round from the last register to the first starts nowhere. */
LocationSet locations_of_class(const Locations *locations, uint16_t class) {
    IdList members = locations->isa->classes[class].members;
    LocationSet *starts = &locations->by_class[class];
    if (set_size(*starts))
        return *starts;
    for (uint32_t i = 0; i < members.count; i++) {
        LocationList list =
            list_of_set(location_set_of(locations, isa_ids(locations->isa, members)[i]));
        if (locations_are_run(list))
            set_add(starts, list.items[0]);
    }
    return *starts;
}

uint32_t count_mentions(const Locations *locations, const Instr *instr, uint32_t location,
                        bool are_writes) {
    uint32_t count = 0;
    for (const Operand *operand = instr->operands; operand < instr->operands + instr->operand_count;
         operand++)
        count += operand->kind == OPERAND_REGISTER && operand_is_def(operand) == are_writes &&
                 set_has(location_set_of(locations, operand->reg), location);
    return count;
}
