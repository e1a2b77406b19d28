/* report/report.h: from a finished run to text, JSON, CSV, DOT or HTML.
 *
 * A report on one region is a function of a Terminal and a View (run/view.h), which returns false
 * if memory ran out. A report on the whole file is given the Run, and opens the views it wants. */
#pragma once

#include "report/words/phrases.h"

/* Prints whatever the run's options ask for. */
bool report_run(const Run *run, FILE *out, Diag *diag);
