/* machine/target/locations.h: the registers that may stand in for each other, and what a target
 * must say so that its assembly can be renamed and pipelined.
 *
 *     x3, w3            one location
 *     { v4.4s, v5.4s }  two, which must stay neighbours
 * A target puts its locations into the banks of program/location_set.h. Every other register has
 * its units for locations, from LOCATION_COUNT up, and is never renamed. Read next:
 * machine/target/footprint.h. */
#pragma once

#include "program/replacement.h"

struct CounterHooks;
struct Footprints;

enum {
    MOST_LOCATIONS = 16 /* of one register */
};

/* Neighbours in one bank. */
typedef struct {
    Location first;
    uint16_t count;
} LocationRun;

static inline void set_add_run(LocationSet *set, LocationRun run) {
    for (uint32_t i = 0; i < run.count; i++)
        set_add(set, run.first + i);
}

/* What the platform's calling convention says, and what no value may be given. */
typedef struct {
    LocationSet arguments, results, preserved;
    LocationSet preserved_by_variants; /* beside those, where the file declares a variant */
    const char *variant_directive;
    LocationSet reserved; /* unless the code at hand writes them already */
} Convention;

typedef struct RenameHooks {
    /* LLVM's name for the smallest register that holds a location; false if the target has no such
     * location. Neighbours may have the same, as the halves of a register that has no parts. */
    bool (*name_root)(Bank bank, uint32_t number, char *name, size_t size);
    Convention convention;
    const char *plain_encodings; /* a directive that keeps llvm-mc from choosing short forms */
    const char *exact_encodings; /* the same for a file that names some; older releases ignore it */

    /* Adds what LLVM's description leaves out. `mode` is that of InstrContext. */
    void (*refine_footprints)(const Isa *isa, const Instr *instr, uint16_t mode,
                              struct Footprints *footprints);
    /* The mode that the instruction leaves; none that it sets is NO_MODE. NULL if the target has no
     * modes. */
    uint16_t (*mode_after)(const Isa *isa, const Instr *instr, uint16_t mode);

    /* The locations that a word of printed text names, if any; and that word for a register that
     * starts at another. */
    LocationRun (*read_register)(Str word);
    const char *(*spell_register)(Arena *arena, Str word, Location location);

    /* A mnemonic that takes the user's operands and gives the opcode that llvm-mc printed, where
     * the two are spelt differently. It may be NULL, and so may its result. */
    const char *(*spell_mnemonic)(Arena *arena, Str own, Str printed);
    /* Whether it returns to its caller, and restores what it writes. NULL: `ret` does. */
    bool (*is_return)(const Isa *isa, const Instr *instr);

    /* The rest is for code that may grow. Without it, loops are only renamed as any region is.
     * Whether the access, in this form or another, can have this offset from its base. */
    bool (*takes_offset)(const Isa *isa, const Instr *instr, int64_t offset);
    /* `text` with that offset; NULL if it does not show one in the usual way. */
    const char *(*spell_offset)(Arena *arena, const Isa *isa, const Instr *instr, Str text,
                                int64_t offset);
    /* Whether two opcodes are forms of one access. NULL if each has only one. */
    bool (*are_forms)(Str a, Str b);
    /* Turns the first of each pair, an access that writes its pointer back, into an access and an
     * addition, in the order in which they run. False if it cannot. NULL if there are none. */
    bool (*split_write_back)(Arena *arena, const Isa *isa, Instr halves[2], Str printed[2]);
    const struct CounterHooks *counting; /* NULL if iterations are never taken in pairs */

    /* The mnemonic that branches when this one does not; NULL if there is none. */
    const char *(*invert)(Str mnemonic);
    bool (*are_opposite)(const Isa *isa, const Instr *a, const Instr *b);
    /* How many instructions away the label that it names may be; UINT32_MAX if there is no limit.
     */
    uint32_t (*reach)(const Isa *isa, const Instr *instr);

    /* `written` is LLVM's name for the register as the value was put into it. */
    const char *(*spell_copy)(Arena *arena, Location to, Location from, Str written);
    /* The operand that the instruction copies into its first; NULL if it is no copy. */
    const Operand *(*copied)(const Isa *isa, const Instr *instr);
    /* Orders the parts of a location by their size, given LLVM's names. */
    uint32_t (*width_rank)(Str name);
    const char *jump; /* the mnemonic */
    bool (*is_jump)(const Isa *isa, const Instr *instr);
    bool (*is_padding)(const Isa *isa, const Instr *instr); /* NULL if the target has no erratum */
} RenameHooks;

static inline bool instr_takes_offset(const RenameHooks *hooks, const Isa *isa, const Instr *instr,
                                      int64_t offset) {
    return hooks->takes_offset && hooks->takes_offset(isa, instr, offset);
}

static inline const Operand *instr_copied(const RenameHooks *hooks, const Isa *isa,
                                          const Instr *instr) {
    return hooks->copied ? hooks->copied(isa, instr) : NULL;
}

#define NO_MODE UINT16_MAX

/* Such an instruction is pinned for the scheduler. But its operands show all that it does, so a
 * loop that has it can be pipelined. */
static inline bool instr_sets_mode(const RenameHooks *hooks, const Isa *isa, const Instr *instr) {
    return hooks->mode_after && instr->pin == PIN_SIDE_EFFECTS &&
           hooks->mode_after(isa, instr, NO_MODE) != NO_MODE;
}

typedef struct {
    const Isa *isa;
    const RenameHooks *hooks;
    LocationSet all;
    LocationSet single; /* those that are a register by themselves, and so can be copied */
    const LocationRun *by_unit;
    LocationSet *by_class; /* empty until locations_of_class is asked */
} Locations;

/* The target must have RenameHooks. False if memory ran out. */
bool locations_init(Arena *arena, const Isa *isa, Locations *locations);

static inline uint32_t locations_limit(const Locations *locations) {
    return LOCATION_COUNT + locations->isa->unit_count;
}

typedef struct {
    Location items[MOST_LOCATIONS];
    uint32_t count;
} LocationList;

static inline bool locations_are_run(LocationList list) {
    return list.count && list.items[list.count - 1] == list.items[0] + list.count - 1;
}

static inline bool locations_include(const LocationList *list, uint32_t location) {
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i] == location)
            return true;
    return false;
}

/* In ascending order. None for an operand that is no register, or always reads the same. */
LocationList locations_of(const Locations *locations, const Operand *operand);
LocationSet location_set_of(const Locations *locations, Reg reg);
/* The operands that write the location, or those that read it. */
uint32_t count_mentions(const Locations *locations, const Instr *instr, uint32_t location,
                        bool are_writes);

/* Those at which a register of the class can start. */
LocationSet locations_of_class(const Locations *locations, uint16_t class);
