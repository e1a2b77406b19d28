/* simulator/vector_groups.h: the registers that an operand of RISC-V vector assembly stands for.
 *
 *     vsetvli t0, a0, e32, m2
 *     vwadd.vv v8, v4, v6       writes v8 to v11, and reads v4, v5 and v6, v7
 *
 * The text names only the first of each group, and llvm-mca follows only that one. The compiler's
 * pseudo-instruction for this vector type, Instr.timed_as, declares the whole groups. */
#pragma once

#include "program/program.h"

/* Replaces each explicit vector register among `operands`, which are a copy of the instruction's,
 * with its group. */
void widen_vector_groups(const Isa *isa, const Instr *instr, Operand *operands);
