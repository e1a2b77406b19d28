#include "machine/target/write_backs.h"

#include "machine/target/formula.h"

static BankSet general_of(const Locations *locations, Reg reg) {
    return location_set_of(locations, reg).of[GENERAL_BANK];
}

static BankSet written_back(const Locations *locations, const Instr *instr) {
    return instr->access_count ? general_of(locations, formula_of(locations->isa, instr).result)
                               : 0;
}

/* An access with an offset need not wait, since that can make up for the increment. */
static BankSet waited_for(const Locations *locations, const Instr *instr) {
    Sum address = formula_of(locations->isa, instr).address;
    bool is_patient =
        address.kind == SUM_EXACT &&
        (written_back(locations, instr)
             ? (instr->flags & IS_STORE) != 0
             : instr_takes_offset(locations->hooks, locations->isa, instr, address.offset));
    BankSet set = 0;
    for (const Operand *operand = instr->operands; operand < instr->operands + instr->operand_count;
         operand++)
        if (operand_is_use(operand) && !(is_patient && operand == address.base))
            set |= general_of(locations, operand->reg);
    return set;
}

bool write_backs_split(Arena *arena, const Locations *locations, Operations whole,
                       Operations *split) {
    if (!locations->hooks->split_write_back)
        return false;
    BankSet moved = 0, wanted = 0;
    for (const Instr *instr = whole.instrs; instr < whole.instrs + whole.count; instr++) {
        moved |= instr->flags & IS_STORE ? written_back(locations, instr) : 0;
        wanted |= waited_for(locations, instr);
    }
    size_t room = moved & wanted ? (size_t)2 * whole.count : 0;
    Instr *instrs = ARENA_NEW(arena, Instr, room);
    InstrSetting *settings = ARENA_NEW(arena, InstrSetting, room);
    uint16_t *origins = ARENA_NEW(arena, uint16_t, room);
    uint32_t count = 0;
    for (uint32_t i = 0; room && i < whole.count && !arena->failed; i++) {
        Str printed[2] = {whole.settings[i].printed};
        instrs[count] = whole.instrs[i];
        bool is_split =
            (written_back(locations, &whole.instrs[i]) & moved & wanted) &&
            locations->hooks->split_write_back(arena, locations->isa, &instrs[count], printed);
        for (uint32_t half = 0; half <= is_split; half++) {
            settings[count] = whole.settings[i];
            settings[count].printed = printed[half];
            origins[count++] = (uint16_t)i;
        }
    }
    *split = (Operations){instrs, settings, count, origins};
    return count > whole.count && !arena->failed;
}
