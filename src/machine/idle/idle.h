/* machine/idle/idle.h: warnings for the entries of a model that are valid and can have no effect.
 *
 *     Classes:
 *       Load: {Latency: 6}      warning: no opcode has the class 'Load'
 *
 * A document and the model that was read from it go in. These are not errors, because a file that
 * one release loads must load in every later one. */
#pragma once

#include "machine/yaml/read.h"

typedef struct {
    Reader *reader;
    const Item *root;
    const Model *model;
    const Model *base; /* that the document changes, or NULL */
    /* The built-in model that the document is likely a copy of, or NULL. What is idle in LLVM's
     * own model is not the doing of the copy's author. */
    const Model *original;
} Audit;

/* The top-level figures, Resources, RegisterFiles, Idioms and Opcodes. */
void warn_of_idle_machine(const Audit *audit);
void warn_of_idle_classes(const Audit *audit);

/* The set of the classes that some instruction can have. NULL if memory ran out. */
const uint64_t *live_classes(Arena *arena, const Model *model);
