/* program/ir/module.h: the index of a module, which says where each definition's text is. */
#pragma once

#include "base/names.h"
#include "program/ir/ir.h"

typedef struct {
    NameMap names;
    VEC(Str) texts;
} IrIndex;

typedef struct {
    Str name, value;
} IrAttribute;

typedef VEC(IrAttribute) IrGroup; /* attributes #N = { ... } */

struct IrFunction {
    const IrModule *module;
    Str parameters; /* between the parentheses */
    Str attributes; /* from there to the brace */
    Str body;       /* between the braces */
};

struct IrModule {
    IrIndex globals;  /* what follows `@name =`, or a function's header */
    IrIndex types;    /* what follows `%name =` */
    IrIndex metadata; /* what follows `!N =`, for tuples */
    NameMap group_names, function_names;
    VEC(IrGroup) groups;
    VEC(IrFunction) functions;
    IrLayout layout;
    bool has_semantic_interposition; /* another library may replace what is not dso_local */
};

/* The text under this name; empty if there is none. */
Str ir_index_get(const IrIndex *index, Str name);

/* Adds a line of the form `!N = [distinct] !{...}`, and returns what follows the `=`. For any other
 * line it returns nothing. */
Str ir_index_tuple(Arena *arena, IrIndex *index, Str line);

/* Looks in a list of function attributes and in the groups that it names. The value is what stands
 * in the quotes of "name"="value" or in the parentheses of name(value). */
bool ir_find_attribute(const IrModule *module, Str list, const char *name, Str *value);
