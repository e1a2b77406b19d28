/* report/dot.h: -format=dot: a region's DAG as a Graphviz graph.
 *
 * A node shows its instruction and the cycle in which the schedule issues it; an edge shows its
 * kind and latency. The longest chain is drawn thick, so it stands out without colour too. */
#pragma once

#include "report/report.h"

bool dot_region(const Terminal *term, const Result *result, const View *view);
