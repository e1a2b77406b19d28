/* report/report.h: from a finished run to text, JSON, CSV, DOT or HTML.
 *
 * A report on one region is a function of a Terminal and a View (run/view.h), which returns false
 * if memory ran out. A report on the whole file is given the Run, and opens the views it wants. */
#pragma once

#include "report/terminal.h"
#include "run/view.h"

/* Prints whatever the run's options ask for. */
bool report_run(const Run *run, FILE *out, Diag *diag);

/* Phrases that the reports share, each in the terminal's arena. */

/* "dot, bb.1", or in assembly the region's name; with its place if the block has other regions. */
const char *region_title(const Terminal *term, const Setup *setup, const Region *region);

/* What sets the lower bound: "the chain SU(0) -> SU(2)", "CortexA55UnitLd", "the issue width". */
const char *bound_cause(const Terminal *term, const Outcome *outcome);

/* Without what only a compiler cares for: memory operands, classes, flags, implicit operands. */
const char *instr_brief(const Terminal *term, const Instr *instr);

/* "ALU" for CortexA55UnitALU: less the start that most of the model's resources share. */
const char *resource_brief(const Model *model, ResourceId resource);

/* Why an outcome has no figures: "cortex-a53 lacks 'FMLA_ZZZI_S'". */
const char *lack_of(const Terminal *term, const Setup *setup, const Outcome *outcome);
