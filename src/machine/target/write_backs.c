#include "machine/target/write_backs.h"

#include "machine/target/formula.h"

static bool writes_back(const Locations *locations, const Instr *instr) {
    return instr->access_count &&
           location_set_of(locations, formula_of(locations->isa, instr).result).of[GENERAL_BANK];
}

bool write_backs_split(Arena *arena, const Locations *locations, Operations whole,
                       Operations *split) {
    if (!locations->hooks->split_write_back)
        return false;
    size_t room = whole.count;
    for (const Instr *instr = whole.instrs; instr < whole.instrs + whole.count; instr++)
        room += writes_back(locations, instr);
    if (room == whole.count)
        return false;
    Instr *instrs = ARENA_NEW(arena, Instr, room);
    InstrSetting *settings = ARENA_NEW(arena, InstrSetting, room);
    uint16_t *origins = ARENA_NEW(arena, uint16_t, room);
    uint32_t count = 0;
    for (uint32_t i = 0; i < whole.count && !arena->failed; i++) {
        Str printed[2] = {whole.settings[i].printed};
        instrs[count] = whole.instrs[i];
        bool is_split =
            writes_back(locations, &whole.instrs[i]) &&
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
