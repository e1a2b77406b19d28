/* targets/aarch64/aarch64.h: the parts of AArch64's record, which target.c puts together. */
#pragma once

#include "language/asm/dialect.h"
#include "machine/target/target.h"
#include "simulator/hooks.h"

extern const SchedHooks aarch64_scheduling;
extern const SimHooks aarch64_simulation;
extern const Dialect aarch64_dialect;
extern const struct RenameHooks aarch64_renaming;
extern const struct CounterHooks aarch64_counting;
extern const struct Older aarch64_older;
extern const struct Notation aarch64_notation;
extern const Shapes aarch64_shapes;

void aarch64_respell(struct Respelling *respelling);
void aarch64_formula(const Isa *isa, const Instr *instr, Formula *formula);
bool aarch64_split_write_back(Arena *arena, const Isa *isa, Instr halves[2], Str printed[2]);
