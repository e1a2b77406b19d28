/* targets/arm/older.c: where llvm-mc 18 to 21 differ from 22 on Arm. */
#include "targets/arm/assembly.h"

#include "language/asm/older.h"

#define NEON ".arch armv8-r\n.fpu neon-fp-armv8\n.arm\n"
#define HELIUM ".arch armv8.1-m.main\n.thumb\n.arch_extension mve.fp\n"

static const RegisterFamily families[] = {
    {NEON "clz r0, r1", "r0", 13},
    {"mov sp, r1", "sp", 5}, /* by zr up to d0 */
    {"mov lr, r1", "lr", 1},
    {"mov pc, r1", "pc", 1},
    {"beq .", "cpsr", 1},
    {"ldrexd r0, r1, [r2]", "r0_r1", 7},
    {"vneg.f32 s0, s1", "s0", 32},
    {"vneg.f64 d0, d1", "d0", 38}, /* by p0 up to q0 */
    {"vneg.f32 q0, q1", "q0", 16},
    {"vld1.8 {d1, d2}, [r0]", "d1_d2", 15},
    {"vld2.8 {d0, d2}, [r0]", "d0_d2", 30},
    {HELIUM "vld20.8 {q0, q1}, [r0]", "q0_q1", 15},
    {"vld40.8 {q0, q1, q2, q3}, [r0]", "q0_q1_q2_q3", 13},
    {0},
};

const Older arm_older = {.families = families};
