/* sim/sim.h: running a block through a CPU's pipeline, over and over, as llvm-mca does. */
#pragma once

#include "model/machine.h"

typedef struct {
    const Machine *machine;
    const Function *function;
    const Instr *const *instrs; /* in the order to run them; no debug instructions */
    uint32_t instr_count;
    uint32_t iterations;
    bool detailed;                /* also find unit pressure and the bottleneck */
    uint32_t timeline_iterations; /* how many iterations to record the life of */
} SimTask;

typedef struct {
    const Instr *unsupported; /* if not NULL, the CPU lacks this instruction and no figure is set */
    uint64_t cycles;          /* llvm-mca's Total Cycles */
    uint64_t instructions, micro_ops;
    const char *bottleneck; /* in a few words, if `detailed` */
} SimResult;

/* False if memory ran out. */
bool simulate(Arena *arena, const SimTask *task, SimResult *result);
