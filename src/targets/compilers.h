/* targets/compilers.h: what clang has to be told differently for each target. */
#pragma once

#include "program/isa/isa.h"

/* A target that has no row gets -mcpu= and Linux, and NULL for the rest. */
typedef struct {
    const char *target;
    const char *cpu_flag;     /* chooses both the features and the tuning */
    const char *usual_flag;   /* one that some CPU or feature needs, and that harms no other */
    const char *package;      /* Debian's, with the headers of C and C++ */
    const char *empty_header; /* one that the C library asks for, may lack, and can do without */
    const char *system;       /* the rest of the triple, unless the user states it */
    const char *headers;      /* the folder in `package`, if clang does not look there itself */
    /* In place of `system` for a CPU that lacks this feature, and so cannot pass floats in
     * registers. */
    const char *float_feature, *soft_system;
    const char *last_stop; /* for the simulator, if the usual one comes after bundles are undone */
} CompilerFacts;

const CompilerFacts *compiler_facts(const Isa *isa);

/* The rest of the triple for code that is to run on `cpu`, which may be NULL. */
const char *usual_system(const Isa *isa, const char *cpu);

/* The triple that a compiler for `triple` compiles for, once it has seen `flag`. It stays as it was
 * if memory runs out. */
const char *triple_after_flag(Arena *arena, const char *triple, const char *flag);
/* The part of a flag that names a vendor's extension, if clang's error is that it lacks that one.
 */
Str rejected_extension(const char *flag, Str error);
