/* report/parts.h: the reports that report.c puts together. Each is false if memory ran out. */
#pragma once

#include "report/report.h"

/* schedule.c: the table of one order. */
bool print_schedule(const Terminal *term, const Result *result, const View *view);

/* compare.c: the setups against each other on these regions: a row each, with their totals. */
void print_comparison(const Terminal *term, const Result *result, const uint32_t *regions,
                      uint32_t count);

/* orders.c: one region's orders side by side. */
bool print_orders(const Terminal *term, const Result *result, uint32_t region);

/* summary.c: what a text report ends with. */
bool print_summary(const Terminal *term, const Result *result);

/* data.c: JSON and CSV. */
bool print_data(const Terminal *term, const Result *result);

/* "cortex-a55" or "optimal" or both: what tells a setup from the result's others. */
const char *setup_label(const Terminal *term, const Result *result, const Setup *setup);
