/* report/describe.h: reports about a model, which need no program.
 * A failed allocation is left in the terminal's arena. */
#pragma once

#include "machine/model/machine.h"
#include "report/words/terminal.h"

/* -dump-resources and -dump-resource-masks, in the formats of llvm-mca's debug output. */
void describe_resources(const Terminal *term, const Model *model);
void describe_resource_masks(const Terminal *term, const Model *model);

/* -print-model: YAML that loads back to the same model, with the same CPU's features. */
void describe_model(const Terminal *term, const Machine *machine);

/* -dump-opcodes=PATTERN: latency, micro-ops, throughput and units of each opcode that the regular
 * expression matches from its start. One that matches nothing is a FAULT_USAGE. */
bool describe_opcodes(const Terminal *term, const Machine *machine, const char *pattern,
                      Diag *diag);

/* -mcpu=help: the target's CPUs, by model. */
void describe_cpus(const Terminal *term, const Isa *isa);
