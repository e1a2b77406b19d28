/* program/isa/targets.h: the record of a target, and the list of those that are compiled in.
 *
 * A target is its data in models/NAME/, its code in targets/NAME/, and a row in targets/targets.c.
 * No other code asks which target a program is for. It asks this record, which has a part for each
 * stage that needs one. Two targets may share any part.
 * In LLVM: Target and TargetRegistry. Read next: machine/target/target.h. */
#pragma once

#include "program/isa/isa.h"

/* Until GlobalISel has selected an instruction, its registers have a bank in place of a class:
 *     %2:fpr(s64) = G_FADD %0, %1
 * A bank names only a register file, so a class of that file stands in for it when pressure is
 * counted. In LLVM: RegisterBank. */
typedef struct {
    const char *name, *register_class;
} RegisterBank;

typedef struct Target {
    const Isa *isa;
    /* Of the first part of its triples, and then NULL. A last `*` stands for any ending. */
    const char *const *spellings;
    unsigned pointer_bits;   /* the width of a general register, at which addresses wrap */
    const char *data_layout; /* of its usual ABI, as clang prints it: program/ir/layout.h */

    const struct SchedHooks *scheduling; /* machine/target/target.h */
    const struct SimHooks *simulation;   /* simulator/hooks.h */
    const struct Dialect *dialect;       /* language/asm/dialect.h; NULL if it has no assembly */

    /* Each of these may be NULL. */
    const struct RenameHooks *renaming; /* machine/target/locations.h */
    const struct Notation *notation;    /* language/disassembly/notation.h */
    const RegisterBank *banks;          /* ends with a row of zeros */
    const char *no_pair_flag;           /* MIR's word for ACCESS_NO_PAIR, with its quotes */
    const char *no_condition; /* MIR's operands that say "always", from their first comma on */
    const char *untuned_cpu;  /* a CPU that is tuned as `generic` unless a tuning is named */
    /* Short forms that the assembler chooses if the CPU has them, as a list for starts_with_any.
     * A CPU without them can still run the text, in the long form. */
    const char *compressed_opcodes;
} Target;

/* The target of every stand-alone model. Each brings its own Isa, so this record has none. */
extern const Target stand_alone_target;

/* The instruction sets of the targets in order, then NULL. The first is the default. */
const Isa *isa_builtin(size_t index);
/* For a triple or its first part ("arm64-apple-macosx", "x86-64"); NULL if it is none of ours. */
const Isa *isa_for_triple(Str triple);
/* What follows the architecture: "apple-macosx". Empty unless the triple is the target's. */
Str triple_system(const Target *target, Str triple);

typedef struct {
    char text[256];
} TargetNames;

/* For messages: "aarch64, arm, riscv64, riscv32 and x86_64", if `conjunction` is "and". */
TargetNames target_names(const char *conjunction);
/* The line of -mtriple in the table of options, which needs a constant. */
extern const char triple_option_help[];
