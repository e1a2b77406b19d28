/* targets/arm/arm.h: the parts of the record of 32-bit Arm, which target.c puts together. */
#pragma once

#include "language/asm/dialect.h"
#include "machine/target/target.h"
#include "simulator/hooks.h"

extern const SchedHooks arm_scheduling;
