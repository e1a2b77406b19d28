/* machine/embed/padding.h: zeros for the gaps between the fields of a row.
 *
 * The tables are written out byte by byte. Nothing reads the gaps, but C lets them hold anything,
 * and only with zeros there does a second build give the same bytes. */
#pragma once

#include <stddef.h>

/* `type` is the name of the rows' type in C. */
void clear_padding(const char *type, void *rows, size_t count);
