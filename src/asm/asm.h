/* asm/asm.h: reading assembly through llvm-mc, and writing it back in a new order.
 *
 * The program has one function, with no name. Each LLVM-MCA-BEGIN region, or without any each basic
 * block, becomes a Block. A label or a directive between two instructions becomes an Instr of its
 * own, with IS_BOUNDARY and IS_DEBUG: nothing crosses it, and nothing runs it.
 * Read next: asm/listing.h. */
#pragma once

#include "program/program.h"

#include <stdio.h>

/* What llvm-mc is told; each may be empty. It accepts every standard extension whatever the CPU,
 * which matters only on RISC-V, where it decides which instructions are compressed. */
typedef struct {
    Str triple, cpu, features;
} AsmTarget;

/* By the name of the file if that tells, else by its first statement. That is no guide for a
 * stand-alone model, whose opcodes may look like anything. */
bool asm_is_assembly(const Source *source, const Isa *isa);

/* A program that is only simulated lacks its loops, its passages and its accesses' addresses. */
typedef enum {
    ASM_TO_SCHEDULE,
    ASM_TO_SIMULATE
} AsmPurpose;

const Program *asm_read(Arena *arena, const Source *source, const Isa *isa, AsmTarget target,
                        AsmPurpose purpose, Diag *diag);

/* Between registers and their names in assembly: x0, a0, %rdi. NOT_FOUND if there is none. */
Reg asm_find_register(Arena *arena, const Isa *isa, Str name);
const char *asm_register_spelling(const Isa *isa, Reg reg);

/* As mir_write: the user's own lines, with comments, labels and directives kept. */
bool asm_write(Arena *scratch, const Program *program, const uint32_t *const *sequences, FILE *out);
