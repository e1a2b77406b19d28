/* language/asm/shape.h: AArch64 statements that differ only in which registers they name.
 *
 *     add x3, x3, x7      and      add x9, x9, x1      are both      add xA, xA, xB
 * They have the same opcode, so llvm-mc, whose AArch64 parser is slow, need see only the first;
 * the second is that one's answer with 3 renamed to 9 and 7 to 1. A statement in which a register's
 * number could matter has no shape but itself. */
#pragma once

#include "base/arena.h"
#include "base/basics.h"

enum {
    MOST_SHAPE_REGISTERS = 8
};

/* The distinct registers of a statement, in order of appearance. */
typedef struct {
    uint8_t ids[MOST_SHAPE_REGISTERS];
    uint32_t count;
} ShapeRegisters;

/* Equal for statements of one shape. It has no text if memory ran out. */
Str shape_key(Arena *arena, Str statement);

ShapeRegisters shape_registers(Str statement);

/* Renames in place a register that llvm-mc printed, given in lower case with a NUL after it and
 * room for one more character. Returns its new size. */
size_t shape_rename(char *name, size_t size, const ShapeRegisters *from, const ShapeRegisters *to);
