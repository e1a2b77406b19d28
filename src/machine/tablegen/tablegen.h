/* machine/tablegen/tablegen.h: a stand-alone TableGen model, as the document that YAML would give.
 *
 * llvm-tblgen evaluates the file and dumps its records as JSON (records.c). The scheduling records
 * are then put in our format's terms (translate.c, classes.c), for model/read to check and build:
 *     def W : SchedWriteRes<[ALU]> { let Latency = 3; }
 *     def : InstRW<[W], (instrs MUL)>;
 * becomes     Classes: {W: {Opcodes: [MUL], Latency: [3], Uses: {ALU: 1}}}
 * In LLVM: CodeGenSchedModels and SubtargetEmitter. */
#pragma once

#include "machine/yaml/document.h"

bool tablegen_parse(Arena *arena, const Source *source, Item *root, Diag *diag);
