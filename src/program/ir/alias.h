/* program/ir/alias.h: what a function's pointers may point to. Where in doubt, two accesses alias.
 * In LLVM: getUnderlyingObjectsForCodeGen and BasicAliasAnalysis.
 * Read next: program/ir/overlap.c. */
#pragma once

#include "program/ir/ir.h"

typedef struct AliasAnalysis AliasAnalysis;
typedef struct IrValue IrValue; /* one value, one pointer: compare them with == */
typedef VEC(const IrValue *) IrValueList;

/* Cheap: the work starts with the first question. If memory runs out, then or later, the arena's
 * `failed` says so and answers are cautious. `function` may be NULL. */
AliasAnalysis *alias_open(Arena *arena, const IrModule *module, const IrFunction *function);

/* The value that a memory operand names (Access.name), or NULL if there is none such. The
 * name's text must live as long as the analysis. */
const IrValue *alias_value(AliasAnalysis *analysis, Str name);

/* The identified objects that `pointer` may point into, in LLVM's order; empty if it may point
 * anywhere else. The list lives as long as the analysis. */
IrValueList alias_objects(AliasAnalysis *analysis, const IrValue *pointer);

/* The one value that `pointer` derives from, identified or not; NULL for undef and poison. */
const IrValue *alias_origin(AliasAnalysis *analysis, const IrValue *pointer);

/* The farthest value from which `pointer` is a constant number of bytes, and that number.
 * In LLVM: GetPointerBaseWithConstantOffset. */
const IrValue *alias_constant_base(AliasAnalysis *analysis, const IrValue *pointer,
                                   uint64_t *offset);

typedef struct {
    const IrValue *pointer;
    uint64_t size; /* in bytes; UINT64_MAX: unknown */
    bool scalable; /* `size` is multiplied by vscale */
} IrLocation;

/* LLVM keeps its answers for the length of a region, and gives one again for the same pair asked
 * the other way round, although a fresh answer might differ. Call this before each region to do
 * alike. */
void alias_start_region(AliasAnalysis *analysis);

/* In LLVM: AliasResult, whose MustAlias and PartialAlias are both OVERLAP_CERTAIN. */
typedef enum {
    OVERLAP_NONE,
    OVERLAP_POSSIBLE,
    OVERLAP_CERTAIN,
} Overlap;

Overlap alias_overlap(AliasAnalysis *analysis, IrLocation a, IrLocation b);
