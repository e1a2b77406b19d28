/* sim/site.h: where one op loads or stores.
 *
 * Most of it is in target/formula.h. The scheduler asks that to prove accesses apart, so it needs
 * all their bytes. The simulator proves that they meet, for which one byte is enough. So it can
 * also follow a push, an atomic or a vector of unknown length. Read next: sim/forwarding.c. */
#pragma once

#include "sim/decode.h"
#include "target/formula.h"

typedef struct {
    Formula formula;
    bool loads, stores; /* at the formula's address */
    Reg segment;        /* x86: that the address lies in, or 0 */
} Site;

Site site_of(const Isa *isa, const Op *op);
