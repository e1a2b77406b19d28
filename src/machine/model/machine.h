/* machine/model/machine.h: the CPU that one function runs on: a model and a set of features.
 * In LLVM: TargetSubtargetInfo. */
#pragma once

#include "base/diag.h"
#include "machine/model/model.h"
#include "program/program.h"

enum {
    MAX_FEATURES = 512
};

typedef struct Machine {
    const Isa *isa;
    const Model *model;
    const char *name; /* for reports: the CPU's, or that of the user's model */
    uint32_t cache_line_size;
    uint64_t features[MAX_FEATURES / 64];
} Machine;

/* Why a CPU that LLVM knows is not among the Isa's, as a clause; NULL for any other name. */
const char *cpu_absence(const Isa *isa, Str cpu);

/* An empty `cpu` is the Isa's default.
 * `tune` chooses the model and the tuning features, and is `cpu` if empty. `features` is a list
 * like "+sve,-neon", in which names that the Isa lacks are skipped. An unknown CPU is an error
 * that suggests the nearest. */
bool machine_init(Machine *machine, const Isa *isa, Str cpu, Str tune, Str features, Diag *diag);
/* The same for a user's model, which brings its Isa and the features of the CPU that it names. */
void machine_init_model(Machine *machine, const Model *model, Str features);
bool machine_has(const Machine *machine, const char *feature);

/* Whether it has the features that the opcode and its registers need. A model, which several CPUs
 * may share, often has figures for more. */
bool machine_runs(const Machine *machine, const Instr *instr);

/* The instruction's class once variants are resolved; NULL if the model has none for it.
 * `function` gives the classes of virtual registers.
 * In LLVM: TargetSchedModel::resolveSchedClass. */
const SchedClass *machine_class(const Machine *machine, const Function *function,
                                const Instr *instr);

/* Whether the class depends on the operands. */
bool machine_has_variants(const Machine *machine, const Instr *instr);

/* What a renamer knows about an instruction without running it.
 * In LLVM: MCInstrAnalysis's isZeroIdiom, isDependencyBreaking and isOptimizableRegisterMove. */
typedef struct {
    bool breaks_dependence; /* the reads in `independent_reads` need not wait */
    bool gives_zero;        /* xor eax, eax */
    bool is_eliminable_move;
    uint32_t independent_reads; /* bit n: read number n; 0 means all the explicit ones */
} Idiom;

Idiom machine_idiom(const Machine *machine, const Function *function, const Instr *instr);
