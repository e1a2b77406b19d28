/* machine/target/footprint.h: what each operand of an instruction does to which locations.
 *
 *     mov      v0.d[1], x3      writes half of v0, and keeps the rest
 *     vwadd.vv v8, v4, v6       under e32, m2, tu: writes v8 to v11, which must start at a multiple
 *                               of 4 and lie apart from the inputs, and may keep any part of them
 * LLVM's description gives the registers, their classes and their ties, and a target's hook adds
 * the rest. Liveness, the pipeliner and its verifier all see instructions only in this way.
 * Read next: schedule/pipeline/values.c. */
#pragma once

#include "machine/target/locations.h"

/* The sixteenths of a location, from its low end. */
typedef uint16_t Parts;
#define ALL_PARTS UINT16_MAX

typedef struct Footprint {
    LocationList list;
    BankSet starts; /* where else the first of them may be; 0 if they cannot move */
    bool is_read, is_written;
    bool is_early; /* it may be written before the inputs have been read */
    Parts parts;   /* of each location: those that a write surely replaces */
    /* If it is read only so that a result can keep the parts which it does not replace: that
     * result, which may be this operand. Otherwise NOT_FOUND. */
    uint32_t kept_by;
} Footprint;

/* By operand. */
typedef struct Footprints {
    Footprint *items;
    uint32_t count;
} Footprints;

/* None if memory ran out, and the arena then says so. */
Footprints footprints_of(Arena *arena, const Locations *locations, const Instr *instr,
                         InstrContext context);

/* For a target's hook: result number `k` replaces only these parts. */
void footprint_write_parts(const Isa *isa, const Instr *instr, Footprints footprints, uint32_t k,
                           Parts parts);

/* The operand that writes the location, or NOT_FOUND. */
uint32_t footprint_writing(Footprints footprints, uint32_t location);
