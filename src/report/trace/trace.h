/* report/trace/trace.h: what an asserts build of llc prints under -debug-only=machine-scheduler.
 *
 * The formats are LLVM 22's to the byte, odd spaces included, so that FileCheck lines and texts
 * written about llc apply. docs/trace.md lists the few lines that differ.
 *     trace.c     the picks and their candidates
 *     boundary.c  hazards, queues, cycles and ReservedCycles
 *     policy.c    how a zone's policy came about
 *     pressure.c  the pressure trackers
 *     dag.c       the region and its DAG: -misched-print-dags
 *     listing.c   the final schedule, and -misched-dump-schedule-trace */
#pragma once

#include "report/words/phrases.h"

/* All that comes before the final schedule. */
bool trace_region(const Terminal *term, const View *view);

/* "*** Final schedule", and a line for each node. */
bool trace_listing(const Terminal *term, const View *view);
