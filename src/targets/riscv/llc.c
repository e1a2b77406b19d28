/* targets/riscv/llc.c: what llc assumes of RISC-V. */
#include "program/isa/llc_defaults.h"

const LlcDefaults riscv64_llc_defaults = {
    .cpu = "generic-rv64",
    .callee_saved = "csr_ilp32d_lp64d",
    .post_ra_feature = "use-postra-scheduler",
};

const LlcDefaults riscv32_llc_defaults = {
    .cpu = "generic-rv32",
    .callee_saved = "csr_ilp32d_lp64d",
    .post_ra_feature = "use-postra-scheduler",
};
