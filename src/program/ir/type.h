/* program/ir/type.h: the sizes of types and the offsets of their members.
 *
 * A scalar or a vector is aligned as the module's layout says, and an aggregate to its strictest
 * member. In LLVM: DataLayout. */
#pragma once

#include "program/ir/value.h"

typedef struct {
    const struct IrType *type;
    uint64_t offset;
} IrField;

typedef struct IrType {
    uint64_t size;       /* from one element of an array to the next */
    uint64_t store_size; /* without the padding of a scalar or a vector */
    uint64_t alignment;
    bool is_scalable;             /* the sizes are multiplied by vscale */
    const struct IrType *element; /* of an array or a vector */
    VEC(IrField) fields;          /* of a structure */
} IrType;

/* The type that `text` starts with, or NULL if it has no size that we know. */
const IrType *ir_type(IrBody *body, Str text);

bool ir_at_type(const IrLexer *lexer);

/* Passes a type without looking inside aggregates. */
IrShape ir_parse_shape(IrLexer *lexer);

/* Passes a type, and returns it as written. */
Str ir_parse_type_text(IrLexer *lexer);

static inline uint64_t ir_round_up(uint64_t size, uint64_t alignment) {
    return alignment ? (size + alignment - 1) / alignment * alignment : size;
}
