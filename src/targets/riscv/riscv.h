/* targets/riscv/riscv.h: the parts of RISC-V's record, which target.c puts together. */
#pragma once

#include "language/asm/dialect.h"
#include "machine/target/target.h"
#include "simulator/hooks.h"

extern const SchedHooks riscv_scheduling;
extern const SimHooks riscv_simulation;
extern const Dialect riscv_dialect;
extern const struct RenameHooks riscv_renaming;
extern const struct CounterHooks riscv_counting;
extern const struct Older riscv_older;
extern const struct Notation riscv64_notation, riscv32_notation;

const char *riscv_stated_triple(Str line);
const char *riscv_stated_features(const Listing *listing);
const char *riscv_needed_features(const Listing *listing);
void riscv_respell(struct Respelling *respelling);
void riscv_formula(const Isa *isa, const Instr *instr, Formula *formula);
void riscv_mutate_vector_masks(struct Graph *graph);
void riscv_widen_vector_groups(const Isa *isa, const Instr *instr, Operand *operands);

/* What the name of a vector opcode says about its operands. */
typedef struct {
    int width; /* of the elements or indices that it states, as a logarithm: VLE16_V; else 0 */
    bool is_indexed; /* VLUXEI16_V, VRGATHEREI16_VV */
    bool may_fault;  /* VLE8FF_V, which then shortens vl */
    uint32_t fields; /* VLSEG3E8_V has 3 */
} VectorShape;

struct Footprints;

VectorShape riscv_vector_shape(Str name);
uint16_t riscv_mode_after(const Isa *isa, const Instr *instr, uint16_t mode);
void riscv_refine_footprints(const Isa *isa, const Instr *instr, uint16_t mode,
                             struct Footprints *footprints);
