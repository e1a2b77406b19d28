/* targets/arm/target.c: the record of 32-bit Arm, in both of its encodings: Arm and Thumb. */
#include "targets/arm/arm.h"
#include "targets/arm/assembly.h"

extern const Isa arm_isa;

static const char *const spellings[] = {"arm",     "armeb",   "armv*",     "armebv*", "thumb",
                                        "thumbeb", "thumbv*", "thumbebv*", NULL};

static const RegisterBank banks[] = {{"gprb", "gpr"}, {"fprb", "dpr"}, {0}};

const Target arm_target = {
    .isa = &arm_isa,
    .spellings = spellings,
    .pointer_bits = 32,
    .data_layout = "e-p:32:32-i64:64-v128:64:128-a:0:32-S64",
    .scheduling = &arm_scheduling,
    .simulation = &arm_simulation,
    .dialect = &arm_dialect,
    .renaming = &arm_renaming,
    .notation = &arm_notation,
    .banks = banks,
    .no_condition = ", 14 /* CC::al */, $noreg",
};
