/* targets/arm/arm.h: the parts of the record of 32-bit Arm, which target.c puts together. */
#pragma once

#include "language/asm/dialect.h"
#include "machine/target/corrections.h"
#include "machine/target/target.h"
#include "simulator/hooks.h"

extern const SchedHooks arm_scheduling;

enum {
    ARM_ALWAYS = 14 /* the code of the condition `al` */
};

/* The code of the instruction's condition; for a bundle, that of the first member with one. */
uint32_t arm_condition(const Isa *isa, const Instr *instr);

extern const Corrections arm_corrections[];
