/* targets/riscv/target.c: the record of RISC-V 64. */
#include "targets/riscv/riscv.h"

extern const Isa riscv64_isa;

static const char *const spellings[] = {"riscv64", NULL};

static const RegisterBank banks[] = {{"gprb", "gpr"}, {"fprb", "fpr64"}, {"vrb", "vr"}, {0}};

const Target riscv64_target = {
    .isa = &riscv64_isa,
    .spellings = spellings,
    .pointer_bits = 64,
    .data_layout = "e-p:64:64-i64:64-i128:128-S128",
    .scheduling = &riscv_scheduling,
    .simulation = &riscv_simulation,
    .dialect = &riscv_dialect,
    .renaming = &riscv_renaming,
    .notation = &riscv_notation,
    .banks = banks,
    .compressed_opcodes = "C_|",
};
