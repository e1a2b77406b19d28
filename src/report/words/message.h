/* report/words/message.h: an error or a warning, as a compiler prints it.
 *
 *     dot.mir:14:22: error: expected an operand after ','
 *         %3:gpr = ADD %1, , %2
 *                          ^                                  */
#pragma once

#include "base/diag.h"

#include <stdio.h>

/* It allocates nothing, so that it can say that memory ran out. */
void message_print(FILE *out, const char *severity, const Diagnostic *diagnostic);
