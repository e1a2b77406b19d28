/* simulator/decode.h: from instructions to what a pipeline sees of them.
 *
 *     madd x5, x6, x7, x5      1 micro-op, latency 4; reads x6, x7, x5; writes x5 after 4 cycles
 *
 * In LLVM: mca::InstrBuilder. Read next: simulator/loop.h. */
#pragma once

#include "simulator/assumption.h"
#include "simulator/sim.h"

typedef struct {
    Reg reg;
    uint16_t number;  /* the `use` that a ReadAdvance knows it by */
    bool independent; /* the result is the same whatever the register holds */
    uint8_t flags;    /* if not 0, it reads only these parts of the flags: see FlagUse */
} OpRead;

typedef struct {
    Reg reg;
    uint16_t latency, id;
    bool is_partial; /* of a virtual register */
    uint8_t flags;   /* as in OpRead */
} OpWrite;

enum {
    OP_LOADS = 1 << 0,
    OP_STORES = 1 << 1,
    OP_FENCES_LOADS = 1 << 2,
    OP_FENCES_STORES = 1 << 3,
    OP_KEEPS_STACK_POINTER = 1 << 4, /* the front end tracks its change, so nothing waits for it */
    OP_GIVES_ZERO = 1 << 5,
    OP_MOVES = 1 << 6, /* a renamer may do its whole job */
    OP_MISREAD = 1 << 7,
    OP_IS_FOLDED = 1 << 8, /* a branch that the front end takes by itself */
};

typedef struct {
    const Instr *instr;
    const SchedClass *class; /* never NULL */
    OpRead *reads;           /* constant registers are left out of both lists */
    OpWrite *writes;
    uint32_t read_count, write_count;
    uint32_t latency; /* from issue until it has executed */
    uint32_t flags;
    Assumption assumption;
} Op;

typedef VEC(Op) OpList;

/* Whether to copy llvm-mca's faults. docs/simulator.md lists them, and each has a comment where it
 * is copied. llvm-mca reads no MIR, so that never has them. */
static inline bool has_quirks(const SimTask *task, const Instr *instr) {
    return (instr->flags & IS_ASSEMBLY) && !task->without_quirks;
}

/* A bundle runs as its members, and any other instruction as itself. */
static inline uint32_t instr_part_count(const Instr *instr) {
    return max_u32(instr->member_count, 1);
}

static inline const Instr *instr_part(const Instr *instr, uint32_t part) {
    return instr->member_count ? &instr->members[part] : instr;
}

/* A write of result number `def`; with NOT_FOUND, of one that the model does not number. */
OpWrite op_write(const Model *model, const Op *op, Reg reg, uint32_t def);

/* False if the CPU lacks the instruction, which is no bundle. */
bool can_decode(const SimTask *task, const Instr *instr);

/* Whether an instruction that cannot be decoded is left out, so that the others can run. */
bool is_left_out(const SimTask *task, const Instr *instr);

/* Appends the task's instructions, up to the first that the CPU lacks, which is put in
 * `unsupported` unless such are skipped. False if memory ran out. */
bool decode_block(Arena *arena, const SimTask *task, OpList *ops, const Instr **unsupported);
