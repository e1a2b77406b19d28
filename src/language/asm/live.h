/* language/asm/live.h: which registers may still be read, at each instruction of a file.
 *
 * A register is live if some path from here may read it before writing it. Where control leaves our
 * sight, all are. With -assume-abi, a return reads only the results and what the callee must keep,
 * and a call the arguments. In textbooks: backward data-flow analysis.
 *
 * Within a file, the convention is not trusted. gcc keeps values in scratch registers across a call
 * if it sees that the callee leaves them alone, and a helper may return results anywhere. So a call
 * kills nothing, and a return also reads what is live after the calls that it may return to.
 * Read next: language/asm/settings.c. */
#pragma once

#include "language/asm/listing.h"
#include "machine/target/footprint.h"

enum {
    MOST_SWEEPS = 40 /* of an analysis over the file */
};

typedef struct {
    LocationSet live[2]; /* before the item, without -assume-abi and with it */
    LocationSet reads, writes;
    InstrContext context;
    uint32_t routine; /* counts the functions that start at or above it */
    bool is_opaque;   /* it may read any register, or hand control to code that does */
} LivePoint;

/* By item, and one for the end of the file; in the scratch arena. NULL if memory ran out. */
const LivePoint *asm_find_live(Listing *listing, const Locations *locations);

/* Fills in each `context`, once `is_opaque` is known. False if memory ran out. */
bool asm_find_contexts(const Listing *listing, const Locations *locations, LivePoint *points);

/* Whether debug information says where local variables are. */
bool asm_locates_variables(const Listing *listing);

/* The first label of the file that the item's operand names, or NULL. */
static inline const Label *asm_label_named_by(const Listing *listing, const Item *item) {
    Str text = item->symbol;
    return asm_take_label(listing, &text);
}
