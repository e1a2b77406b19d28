/* program/ir/origin.h: from a pointer to the object that it points into.
 *
 *     %a = alloca [8 x i32]
 *     %p = getelementptr i32, ptr %a, i64 %i      the origin of %p is %a, a local of 32 bytes
 *
 * A GEP or a cast never leaves the object of its operand. The origin of a pointer is what is left
 * when those are peeled off. The rules are LLVM's: getUnderlyingObject, isIdentifiedObject,
 * getObjectSize and PointerMayBeCaptured. Read next: program/ir/linear.h. */
#pragma once

#include "program/ir/value.h"

enum {
    MAX_LINKS = 10 /* LLVM follows no more. In LLVM: MaxLookupSearchDepth */
};

/* origin.c */

/* One link: the pointer that this one is a GEP, a cast or another copy of. NULL if it is none. */
IrValue *ir_source(IrBody *body, const IrValue *pointer);

/* The end of the chain of links, or as far as MAX_LINKS reach. */
IrValue *ir_origin(IrBody *body, IrValue *pointer);

/* The end of the chain of those links that keep the address as it is. */
IrValue *ir_strip_casts(IrBody *body, IrValue *pointer);

/* A local object is one that the function's other arguments cannot point into. */
static inline bool ir_is_local(const IrValue *origin) {
    return origin->op == OP_ALLOCA || (origin->op == OP_CALL && origin->traits->is_noalias) ||
           (origin->op == OP_ARGUMENT && (origin->traits->is_noalias || origin->traits->is_byval));
}

/* No two identified objects share a byte. */
static inline bool ir_is_identified(const IrValue *origin) {
    return origin->op == OP_VARIABLE || origin->op == OP_FUNCTION || ir_is_local(origin);
}

/* In bytes. */
typedef struct IrExtent {
    uint64_t size;     /* of the object; UINT64_MAX if it is not known */
    uint64_t padded;   /* the same, rounded up to its alignment: a load may read that far */
    uint64_t declared; /* what its type guarantees, whatever the linker does; 0 for nothing */
} IrExtent;

const IrExtent *ir_extent(IrBody *body, IrValue *origin);

/* escape.c */

/* Whether a pointer into this local object may get into memory, an integer or a callee's hands. */
bool ir_escapes(IrBody *body, IrValue *local);

/* Whether this origin can point into a local object only if that escapes.
 * In LLVM: isEscapeSource. */
bool ir_is_escape_source(const IrValue *origin);

/* underlying.c */

/* A phi or a select that a search has entered. */
typedef struct {
    IrValue *value;
    uint32_t parent; /* the fork that the search came from */
    uint32_t left;   /* how many of its alternatives are yet to be tried */
} IrFork;

/* Working memory, kept from one search to the next. All zeros to begin with. */
typedef struct {
    VEC(IrFork) forks;
    IrValueList found;
} IrSearch;

/* See alias_objects. */
IrValueList ir_underlying_objects(IrBody *body, IrSearch *search, IrValue *pointer);
