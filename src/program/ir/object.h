/* program/ir/object.h: the object that a pointer points into.
 *
 * Arithmetic never takes a pointer from one object to another, so a pointer's *origin* is found by
 * walking back over GEPs and casts. An origin is *identified* if it is an object that no other
 * identified origin can be: a local variable, a global, a fresh allocation, a `restrict` argument.
 * In LLVM: getUnderlyingObject, isIdentifiedObject, getObjectSize. Read next: program/ir/capture.c.
 */
#pragma once

#include "program/ir/value.h"

enum {
    IR_LOOKUP_STEPS = 10 /* LLVM walks back no further */
};

#define IR_UNKNOWN_SIZE UINT64_MAX

/* The pointer that this one is a copy or a cast of; NULL for a GEP and for an origin. */
IrValue *ir_copied_pointer(IrBody *body, const IrValue *pointer);

IrValue *ir_origin(IrBody *body, IrValue *pointer);

/* The earliest value that is sure to be the same address. */
IrValue *ir_strip_casts(IrBody *body, IrValue *pointer);

bool ir_is_identified(const IrValue *origin);

/* Identified, and not reachable by the caller through any other argument. */
bool ir_is_local(const IrValue *origin);

typedef struct IrObject {
    uint64_t size;        /* of the object that the pointer is the start of, or IR_UNKNOWN_SIZE */
    uint64_t padded_size; /* rounded up to its alignment: a wide load may read so far */
    uint64_t dereferenceable; /* bytes that are sure to exist at the pointer */
    bool may_be_null;         /* and then do not */
    bool has_capture_answer, is_captured;
} IrObject;

/* NULL if memory ran out. */
IrObject *ir_object(IrBody *body, IrValue *pointer);

/* See alias_objects. */
IrValueList ir_identified_objects(IrBody *body, IrValue *pointer);

/* capture.c: whether `origin` can only have come from memory or from outside the function, while
 * `object` is a local whose address goes to neither. */
bool ir_cannot_have_seen(IrBody *body, const IrValue *origin, IrValue *object);
