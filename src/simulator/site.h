/* simulator/site.h: where one op loads or stores.
 *
 * Most of it is in machine/target/formula.h. The scheduler asks that to prove accesses apart, so it
 * needs all their bytes. The simulator proves that they meet, for which one byte is enough. So it
 * can also follow a push, an atomic or a vector of unknown length. Read next:
 * simulator/forwarding.c. */
#pragma once

#include "machine/target/formula.h"
#include "simulator/decode.h"

typedef struct {
    Formula formula;
    bool loads, stores; /* at the formula's address */
    Reg segment;        /* x86: that the address lies in, or 0 */
} Site;

Site site_of(const Isa *isa, const Op *op);
