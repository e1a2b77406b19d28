/* program/isa/llc_defaults.h: what llc assumes of a target unless it is told, for -like=llc.
 * Each target has one of these, in targets/NAME/llc.c. */
#pragma once

#include "program/isa/isa.h"

typedef struct {
    const char *cpu, *tune;   /* if neither an option nor the function names a CPU */
    const char *callee_saved; /* the register mask of the usual calling convention */
    /* postmisched runs on a CPU with this feature, or with one of these models: a list for
     * starts_with_any. Either may be NULL. In LLVM: enablePostRAMachineScheduler. */
    const char *post_ra_feature, *post_ra_models;
    const char *no_post_ra_feature; /* which overrules those */
    /* With this feature, neither scheduler runs on a `minsize` function. */
    const char *min_size_feature;
} LlcDefaults;

/* NULL for a stand-alone model. */
const LlcDefaults *llc_defaults_of(const Isa *isa);
