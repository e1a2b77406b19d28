#include "machine/target/footprint.h"

/* An implicit operand is in no class, and a list that wraps round is no run. */
static BankSet starts_of(const Locations *locations, const Instr *instr, uint32_t k,
                         LocationList list) {
    const Isa *isa = locations->isa;
    IdList classes = isa->opcodes[instr->opcode].operands;
    if (k >= classes.count || isa_ids(isa, classes)[k] == NO_CLASS || !locations_are_run(list) ||
        list.items[0] >= LOCATION_COUNT)
        return 0;
    return locations_of_class(locations, isa_ids(isa, classes)[k]).of[list.items[0] / BANK_SIZE];
}

Footprints footprints_of(Arena *arena, const Locations *locations, const Instr *instr,
                         InstrContext context) {
    Footprints footprints = {ARENA_NEW(arena, Footprint, instr->operand_count),
                             instr->operand_count};
    if (!footprints.items)
        return (Footprints){0};
    uint8_t early = locations->isa->opcodes[instr->opcode].early_clobbers;
    for (uint32_t k = 0; k < footprints.count; k++) {
        const Operand *operand = &instr->operands[k];
        LocationList list = locations_of(locations, operand);
        footprints.items[k] = (Footprint){list,
                                          starts_of(locations, instr, k, list),
                                          .is_read = operand_is_use(operand),
                                          .is_written = operand_is_def(operand),
                                          .is_early = k < 8 && (early >> k & 1),
                                          .parts = ALL_PARTS,
                                          .kept_by = NOT_FOUND};
    }
    if (instr->opcode != UNKNOWN_OPCODE)
        locations->hooks->refine_footprints(locations->isa, instr, context.mode, &footprints);
    for (uint32_t k = 0; k < footprints.count && context.keeps_nothing_needed; k++)
        footprints.items[k].is_read &= footprints.items[k].kept_by == NOT_FOUND;
    return footprints;
}

void footprint_write_parts(const Isa *isa, const Instr *instr, Footprints footprints, uint32_t k,
                           Parts parts) {
    IdList tied = isa->opcodes[instr->opcode].tied_uses;
    uint32_t old = k < tied.count && isa_ids(isa, tied)[k] ? isa_ids(isa, tied)[k] : k;
    footprints.items[k].parts = parts;
    footprints.items[old].is_read = true;
    footprints.items[old].kept_by = k;
}

uint32_t footprint_writing(Footprints footprints, uint32_t location) {
    for (uint32_t k = 0; k < footprints.count; k++)
        if (footprints.items[k].is_written &&
            locations_include(&footprints.items[k].list, location))
            return k;
    return NOT_FOUND;
}
