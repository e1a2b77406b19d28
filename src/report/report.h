/* report/report.h: from a result to text, JSON, CSV, DOT or HTML.
 *
 * A report on one region is a function of a Terminal and a View (run/result/view.h), which returns
 * false if memory ran out. A report on the whole file is given the Result, and opens the views that
 * it wants. No report runs the simulator: what it shows of that must be in the result. */
#pragma once

#include "report/words/phrases.h"

/* Prints whatever the options ask for. The result must hold what they need: api/wanted.c says what
 * that is. */
bool report_print(const Result *result, const ReportOptions *options, FILE *out, Diag *diag);
