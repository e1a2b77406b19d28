/* targets/riscv/target.c: the records of RISC-V 64 and 32, which share all of their code. */
#include "targets/riscv/riscv.h"

extern const Isa riscv64_isa, riscv32_isa;

static const RegisterBank banks[] = {{"gprb", "gpr"}, {"fprb", "fpr64"}, {"vrb", "vr"}, {0}};

#define SHARED_PARTS                                                                               \
    .scheduling = &riscv_scheduling, .simulation = &riscv_simulation, .dialect = &riscv_dialect,   \
    .renaming = &riscv_renaming, .banks = banks, .compressed_opcodes = "C_|"

const Target riscv64_target = {
    .isa = &riscv64_isa,
    .spellings = (const char *const[]){"riscv64", NULL},
    .pointer_bits = 64,
    .data_layout = "e-p:64:64-i64:64-i128:128-S128",
    .notation = &riscv64_notation,
    SHARED_PARTS,
};

const Target riscv32_target = {
    .isa = &riscv32_isa,
    .spellings = (const char *const[]){"riscv32", NULL},
    .pointer_bits = 32,
    .data_layout = "e-p:32:32-i64:64-S128",
    .notation = &riscv32_notation,
    SHARED_PARTS,
};
