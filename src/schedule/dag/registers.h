/* schedule/dag/registers.h: the edges that registers make.
 *
 * Walking up from the exit, each register remembers the uses and defs below that are still exposed:
 * not hidden behind a nearer def. A def then feeds the exposed uses (data), and a def or a use must
 * come before the exposed defs (output, anti). In LLVM: addPhysRegDeps and addVRegDefDeps. */
#pragma once

#include "schedule/dag/graph.h"

typedef struct ExposedOperands ExposedOperands;

/* Starts with what the exit uses. NULL if memory ran out. */
ExposedOperands *exposed_operands_open(Graph *graph);

/* Call for each node, from last to first. */
void add_register_edges(Graph *graph, ExposedOperands *by_register, NodeId node);
