/* base/tool.h: running one of LLVM's programs and collecting what it prints.
 *
 * No shell interprets the arguments, so an argument is only ever an argument. The tool ends when
 * this process does, even by SIGKILL. Safe in several threads. */
#pragma once

#include "base/diag.h"

typedef struct {
    bool succeeded;     /* it exited with status 0 */
    Str output, errors; /* standard output and standard error, each with a NUL after it */
} ToolResult;

/* Runs `name`-22, or else `name`, from the PATH with `input` on its standard input. `arguments`
 * ends with NULL and does not hold the program's name. False, with an error, if the tool is
 * missing or crashes; what it says about bad input is for the caller to put in the user's terms. */
bool tool_run(Arena *arena, const char *name, const char *const *arguments, Str input,
              ToolResult *result, Diag *diag);
