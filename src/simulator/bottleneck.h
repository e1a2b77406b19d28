/* simulator/bottleneck.h: what a finished run spent its cycles on. */
#pragma once

#include "simulator/run.h"

/* Fills in the rest of the result, whose cycles and rows are set. False without memory. */
bool bottleneck_find(const SimRun *run, uint32_t iterations, SimRow *rows, SimResult *result);
