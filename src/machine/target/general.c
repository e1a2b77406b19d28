#include "machine/target/general.h"

#include "machine/target/target.h"

bool general_registers_init(Arena *arena, const Isa *isa, GeneralRegisters *general) {
    GeneralSet *by_unit = ARENA_NEW(arena, GeneralSet, isa->unit_count);
    *general = (GeneralRegisters){.isa = isa, .by_unit = by_unit};
    if (!by_unit || isa->integer_class >= isa->class_count)
        return by_unit != NULL;
    const char *counter = isa->target->scheduling->program_counter;
    IdList members = isa->classes[isa->integer_class].members;
    for (uint32_t i = 0; i < members.count && general->count < MOST_GENERAL_REGISTERS; i++) {
        Reg reg = isa_ids(isa, members)[i];
        const Register *about = &isa->registers[reg];
        if (about->constant || (counter && strcmp(isa_name(isa, about->name), counter) == 0))
            continue;
        for (uint32_t u = 0; u < about->units.count; u++)
            by_unit[isa_ids(isa, about->units)[u]] = 1U << general->count;
        general->registers[general->count++] = reg;
    }
    return true;
}

GeneralSet general_overlapped(const GeneralRegisters *general, Reg reg) {
    GeneralSet set = 0;
    IdList units = general->isa->registers[reg].units;
    for (uint32_t u = 0; u < units.count; u++)
        set |= general->by_unit[isa_ids(general->isa, units)[u]];
    return set;
}

uint32_t general_number(const GeneralRegisters *general, Reg reg) {
    GeneralSet set = reg_is_physical(reg) ? general_overlapped(general, reg) : 0;
    return set && !(set & (set - 1)) ? lowest_one(set) : NOT_FOUND;
}
