/* report/simulation.h: what the simulator found, for people and for programs. */
#pragma once

#include "sim/sim.h"

#include <jansson.h>
#include <stdio.h>

/* Prints the summary and, as far as the task asked for them, the bottleneck, the pressure on each
 * unit and the timeline, in lines of at most `columns`. The caller prints the block's heading. */
void simulation_print(FILE *out, const SimTask *task, const SimResult *result, uint32_t columns);

/* Adds the same to a region's object. False if memory ran out. */
bool simulation_add_json(json_t *region, const SimTask *task, const SimResult *result);
