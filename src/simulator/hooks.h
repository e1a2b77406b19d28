/* simulator/hooks.h: what the simulator must know of a target, beyond its models.
 *
 * With every field 0, an instruction does just what its operands and its class say. The hooks are
 * one part of the record in program/isa/targets.h.
 * In LLVM: MCInstrAnalysis, mca::InstrPostProcess and mca::InstrumentManager. */
#pragma once

#include "machine/target/formula.h"
#include "program/isa/targets.h"
#include "simulator/decode.h"

/* Where one instruction loads or stores.
 *
 * The scheduler asks a Formula to prove accesses apart, so it needs all their bytes. The simulator
 * proves that they meet, for which one byte is enough. So it can also follow a push, an atomic or a
 * vector of unknown length. */
typedef struct {
    Formula formula;
    bool loads, stores; /* at the formula's address */
    Reg segment;        /* that the address lies in, or 0 */
} Site;

/* What cores do for a load or store beyond the model, by the start of its opcode's name. */
typedef struct {
    const char *prefix;
    uint32_t flags; /* for Op.flags */
    bool is_known_to_mca;
} MemoryEffect;

typedef enum {
    CLEARS_ALWAYS,
    CLEARS_IF_ENCODED,     /* by an opcode with CLEARS_SUPER_REGISTERS */
    CLEARS_UNKNOWN_TO_MCA, /* which waits for the last write of the wider register too */
} Clearing;

/* A write to a member of this class fills the rest of its super-registers, so it need not wait for
 * their old value. In LLVM: MCInstrAnalysis::clearsSuperRegisters. */
typedef struct {
    const char *name;
    Clearing clearing;
} ClearingClass;

enum {
    MOST_FLAG_PARTS = 4
};

/* The parts of the flags register that an instruction reads and writes, a bit for each. */
typedef struct {
    uint8_t reads, writes;
} FlagUse;

/* Something that the compiler knows of an instruction, and that its assembly does not show. */
typedef struct {
    bool (*applies)(const Isa *isa, const Instr *instr);
    Wording wording;
} Omission;

typedef struct SimHooks {
    const MemoryEffect *memory_effects;    /* ends with a row of zeros */
    const ClearingClass *clearing_classes; /* likewise */
    /* A register of flags that cores rename in parts, and what its operands stand for. */
    const char *split_flags;
    FlagUse (*flag_use)(const Isa *isa, const Instr *instr);
    /* Says more of an access whose formula gives no exact address. */
    void (*refine_site)(const Isa *isa, const Instr *instr, Site *site);
    /* In `operands`, a copy of the instruction's, names the registers that Instr.timed_as has. */
    void (*widen_operands)(const Isa *isa, const Instr *instr, Operand *operands);
    /* Fills in the op's reads and writes, where llvm-mca takes the operands for something else than
     * they are. Each list has room for one more than there are operands. */
    void (*list_as_mca)(const Model *model, Op *op);
    /* Its models give ASSUMED_LATENCY to what they do not describe, and to nothing else. */
    bool has_placeholder_latency;
    /* Its models have no class for some instructions that their CPUs have. In LLVM: CompleteModel
     * is 0. */
    bool has_incomplete_models;
    /* Of those, the opcodes that need no unit and have no result, so that the defaults are right.
     */
    const char *needs_no_figures;
    const Omission *omission;
} SimHooks;
