/* report/describe.h: reports about a model, which need no program.
 * Those that return a bool can run out of memory, or say what else is wrong. */
#pragma once

#include "model/machine.h"

#include <stdio.h>

/* -dump-resources and -dump-resource-masks, in the formats of llvm-mca's debug output. */
void describe_resources(FILE *out, const Model *model);
void describe_resource_masks(FILE *out, const Model *model);

/* -print-model: YAML that loads back to the same model, with the same CPU's features. */
bool describe_model(FILE *out, const Machine *machine, Diag *diag);

/* -dump-opcodes=PATTERN: latency, micro-ops, throughput and units of each opcode that the regular
 * expression matches from its start. One that matches nothing is a FAULT_USAGE. */
bool describe_opcodes(FILE *out, const Machine *machine, const char *pattern, Diag *diag);

/* -mcpu=help: the target's CPUs, by model. */
void describe_cpus(FILE *out, const Isa *isa);
