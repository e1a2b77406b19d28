/* report/report.h: from a finished run to text, JSON, CSV, DOT or HTML.
 *
 * A report on one region is a function of a Terminal and a View (run/view.h), which returns false
 * if memory ran out. A report on the whole file is given the Run, and opens the views it wants. */
#pragma once

#include "report/terminal.h"
#include "run/view.h"

/* Prints whatever the run's options ask for. False if memory ran out. */
bool report_run(const Run *run, FILE *out);

/* "dot, bb.1", or in assembly the region's name; with its lines if the block has other regions. */
const char *region_title(const Terminal *term, const Program *program, const Region *region);

/* What sets the lower bound: "the chain SU(0) -> SU(2)", "CortexA55UnitLd", "the issue width". */
const char *bound_cause(const Terminal *term, const Outcome *outcome);
