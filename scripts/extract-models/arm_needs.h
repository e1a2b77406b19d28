// arm_needs.h: whether an Arm CPU with some features has an opcode.
#pragma once

#include "target.h"

bool arm_is_available(unsigned opcode, const llvm::FeatureBitset &features);
// Call this first. It fails unless the assembler's table is laid out as expected.
void arm_read_needs(const Target &target);
