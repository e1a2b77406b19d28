/* targets/aarch64/target.c: the record of AArch64. */
#include "targets/aarch64/aarch64.h"

extern const Isa aarch64_isa;

static const char *const spellings[] = {"aarch64", "aarch64_be", "arm64",
                                        "arm64e",  "arm64ec",    NULL};

static const RegisterBank banks[] = {{"gpr", "gpr64"}, {"fpr", "fpr128"}, {"cc", "ccr"}, {0}};

const Target aarch64_target = {
    .isa = &aarch64_isa,
    .spellings = spellings,
    .pointer_bits = 64,
    .data_layout = "e-i64:64-i128:128-S128",
    .scheduling = &aarch64_scheduling,
    .simulation = &aarch64_simulation,
    .dialect = &aarch64_dialect,
    .renaming = &aarch64_renaming,
    .notation = &aarch64_notation,
    .banks = banks,
    .no_pair_flag = "\"aarch64-suppress-pair\"",
};
