/* targets/arm/scheduling.c: Arm's boundaries, frames and fusions. */
#include "targets/arm/arm.h"

static const Mutation pre_ra_mutations[] = {{.kind = MUTATION_COPIES}, {.kind = MUTATIONS_END}};

const SchedHooks arm_scheduling = {
    .uses_alias_analysis = true,
    .mutations = {pre_ra_mutations, NULL},
    .program_counter = "pc",
};
