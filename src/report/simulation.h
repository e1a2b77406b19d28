/* report/simulation.h: what the simulator found, for people and for programs. */
#pragma once

#include "report/words/terminal.h"
#include "simulator/sim.h"

#include <jansson.h>

/* Prints the summary and, as far as the task asked for them, the bottleneck, the pressure on each
 * unit and the timeline. The caller prints the block's heading. */
void simulation_print(const Terminal *term, const SimTask *task, const SimResult *result);

/* Adds the same to a region's object. False if memory ran out. */
bool simulation_add_json(Arena *scratch, json_t *region, const SimTask *task,
                         const SimResult *result);
