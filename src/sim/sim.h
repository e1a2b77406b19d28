/* sim/sim.h: running a block through a CPU's pipeline, over and over, as llvm-mca does.
 *
 * The block is the body of a loop whose branches are never wrong and whose loads never miss.
 * An in-order core issues it as written; an out-of-order core renames it, lets it wait in buffers,
 * and retires it in order. Either way the answer is a count of cycles and what they went on.
 * Read next: sim/block.h. */
#pragma once

#include "model/machine.h"

typedef struct {
    const Machine *machine;
    const Function *function;
    const Instr *const *instrs; /* in the order to run them */
    uint32_t instr_count;
    uint32_t iterations;          /* 1 to MAX_ITERATIONS */
    bool detailed;                /* also find unit pressure and the bottleneck */
    uint32_t timeline_iterations; /* how many iterations to record the life of */
} SimTask;

/* The cycles in which one instruction of one iteration reached each stage. */
typedef struct {
    uint64_t dispatched, ready, issued, executed, retired;
} SimLife;

/* One instance of a resource that is not a group. */
typedef struct {
    ResourceId resource;
    uint16_t instance;
    uint64_t busy; /* cycles, over all iterations */
} SimUnit;

/* What can keep a loop from running faster. */
typedef enum {
    LIMIT_WIDTH,
    LIMIT_DEPENDENCE,
    LIMIT_UNIT,
    LIMIT_MEMORY_ORDER,
    LIMIT_WRITE_ORDER,
    LIMIT_BUFFER,
    LIMIT_REORDER_BUFFER,
    LIMIT_REGISTER_FILE,
    LIMIT_RETIREMENT,
} SimLimit;

typedef struct {
    SimLimit limit;
    const char *name; /* in a few words: "dependences", "CortexA55UnitALU" */
    uint64_t cycles;
} SimCause;

/* An instruction as it was run. */
typedef struct {
    const Instr *instr;
    uint32_t micro_ops, latency;
    uint64_t critical; /* the cycles of the run that it is to blame for, if `detailed` */
} SimRow;

typedef struct {
    /* If not NULL, the CPU has no figures for this instruction, and nothing else is set. */
    const Instr *unsupported;
    uint64_t cycles; /* llvm-mca's Total Cycles */
    uint64_t instructions, micro_ops;

    /* A bundle gives a row per member; debug lines, labels and the like give none. */
    const SimRow *rows;
    uint32_t row_count;

    const SimLife *timeline; /* row r of iteration i is at i * row_count + r */
    uint32_t timeline_count;

    /* The rest only if `detailed`. */
    const char *bottleneck; /* the name of the first cause */
    const SimCause *causes; /* the largest first; they add up to `cycles` */
    const SimUnit *units;
    uint32_t cause_count, unit_count;
} SimResult;

/* The result lives in `arena`, as does the working memory. False if memory ran out. */
bool simulate(Arena *arena, const SimTask *task, SimResult *result);
