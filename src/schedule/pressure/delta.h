/* schedule/pressure/delta.h: what one more pick would do to register pressure. */
#pragma once

#include <stdint.h>

/* A change in one pressure set. With no change, `units` is 0 and `set` means nothing. */
typedef struct {
    uint16_t set;
    int32_t units;
} PressureChange;

/* What placing a node would do to pressure. In LLVM: RegPressureDelta. */
typedef struct {
    PressureChange excess;   /* beyond the set's limit */
    PressureChange critical; /* beyond the high-water mark of a set that the region overfills */
    PressureChange maximum;  /* beyond the input order's peak */
} PressureDelta;
