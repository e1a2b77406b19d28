/* targets/arm/llc.c: what llc assumes of 32-bit Arm. */
#include "program/isa/llc_defaults.h"

const LlcDefaults arm_llc_defaults = {
    .cpu = "generic",
    .callee_saved = "csr_aapcs",
    .post_ra_feature = "use-misched",
    .no_post_ra_feature = "disable-postra-scheduler",
    .min_size_feature = "mclass",
};
