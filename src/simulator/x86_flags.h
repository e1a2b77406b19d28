/* simulator/x86_flags.h: which of x86's status flags an instruction reads and writes.
 *
 * LLVM has one register for them all, but cores rename them in parts. So a chain of carries runs
 * on through the `dec`, which leaves the carry as it was:
 *
 *     adc rax, rbx       reads C; writes all
 *     dec rcx            writes all but C
 *     jnz top            reads Z
 *
 * llvm-mca takes every write of a flag for a write of all. */
#pragma once

#include "program/program.h"

enum {
    FLAG_C = 1 << 0,
    FLAG_O = 1 << 1,
    FLAG_Z = 1 << 2,
    FLAG_S = 1 << 3, /* with P and A, which are always written with it */
    FLAG_COUNT = 4,
    ALL_FLAGS = (1 << FLAG_COUNT) - 1,
};

typedef struct {
    uint8_t reads, writes;
} FlagUse;

/* What the instruction's operands of $eflags stand for, if it has any. */
FlagUse x86_flag_use(const Isa *isa, const Instr *instr);
