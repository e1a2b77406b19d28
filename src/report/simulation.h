/* report/simulation.h: what the simulator found, for people and for programs. */
#pragma once

#include "report/words/terminal.h"
#include "run/result/result.h"

#include <jansson.h>

/* Prints the summary, the bottleneck, the pressure on each
 * unit, and the timeline if there is one. The caller prints the block's heading. */
void simulation_print(const Terminal *term, const Simulation *simulation);

/* Adds the same to a region's object. False if memory ran out. */
bool simulation_add_json(Arena *scratch, json_t *region, const Simulation *simulation);
