/* program/ir/layout.h: the width of a pointer, and how types and the stack are aligned.
 *
 *     e-m:e-p:32:32-i64:64-v128:64:128-n32-S64
 * says, in bits, that a pointer has 32, that an i64 is aligned to 64 and so is a vector of 128, and
 * that the stack is aligned to 64. In LLVM: DataLayout. Read next: program/ir/type.h. */
#pragma once

#include "base/basics.h"

typedef enum {
    LAYOUT_INTEGER,
    LAYOUT_FLOAT,
    LAYOUT_VECTOR,
    LAYOUT_POINTER,
    LAYOUT_KIND_COUNT
} LayoutKind;

enum {
    LAYOUT_SIZES = 5 /* 1, 2, 4, 8 and 16 bytes */
};

typedef struct {
    unsigned pointer_bits;                                /* 32 or 64 */
    uint32_t stack_alignment;                             /* in bytes, like those below */
    uint32_t alignments[LAYOUT_KIND_COUNT][LAYOUT_SIZES]; /* 0 where the layout has no entry */
} IrLayout;

/* An entry that we do not understand is passed over. */
IrLayout ir_parse_layout(Str text);

/* In bytes, of a scalar or a vector of so many bits. */
uint64_t ir_alignment(const IrLayout *layout, LayoutKind kind, uint64_t bits);
