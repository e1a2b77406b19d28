/* program/ir/ir.h: the LLVM IR that a MIR file embeds.
 *
 * The scheduler needs two things from it: each function's attributes, which name its CPU, and what
 * its pointers may point to (program/ir/alias.h). Reading only indexes the module. A body is parsed
 * when it is first asked about, into the asker's arena, so threads can share a module. */
#pragma once

#include "base/diag.h"
#include "program/ir/layout.h"

typedef struct IrModule IrModule;
typedef struct IrFunction IrFunction;

/* `text` is as in the file, indentation and all. IR that we do not understand is no error: it only
 * makes answers more cautious. `layout` is the target's usual one. */
const IrModule *ir_read(Arena *arena, Str text, const char *layout, Diag *diag);

/* The layout of the function's module, or `usual` if `function` is NULL. */
IrLayout ir_layout(const IrFunction *function, const char *usual);

/* The definition with this name (unquoted, without `@`), or NULL. */
const IrFunction *ir_find_function(const IrModule *module, Str name);

/* The calls that a profile counted; false if there is none. `function` may be NULL. */
bool ir_entry_count(const IrFunction *function, uint64_t *count);

/* Both take NULL for a function with no IR. An absent attribute has an empty value. */
bool ir_has_attribute(const IrFunction *function,
                      const char *name);                        /* optnone, "no-realign-stack" */
Str ir_attribute(const IrFunction *function, const char *name); /* "target-cpu" */
