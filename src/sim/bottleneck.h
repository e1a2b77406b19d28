/* sim/bottleneck.h: what a finished run spent its cycles on. */
#pragma once

#include "sim/run.h"

/* Fills in the detailed part of the result, whose cycles and rows are set. False without memory. */
bool bottleneck_find(const Run *run, uint32_t iterations, SimRow *rows, SimResult *result);
