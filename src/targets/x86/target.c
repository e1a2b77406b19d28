/* targets/x86/target.c: the record of x86-64. */
#include "targets/x86/x86.h"

extern const Isa x86_64_isa;

static const char *const spellings[] = {"x86_64", "x86_64h", "x86-64", "amd64", NULL};

static const RegisterBank banks[] = {{"gpr", "gr64"}, {"vecr", "vr128x"}, {"psr", "rfp80"}, {0}};

const Target x86_64_target = {
    .isa = &x86_64_isa,
    .spellings = spellings,
    .pointer_bits = 64,
    .data_layout = "e-i64:64-i128:128-S128",
    .scheduling = &x86_scheduling,
    .simulation = &x86_simulation,
    .dialect = &x86_dialect,
    .notation = &x86_notation,
    .banks = banks,
    .untuned_cpu = "x86-64", /* which front ends pass by default */
};
