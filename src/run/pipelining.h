/* run/pipelining.h: -rename-registers and -run-pass=pipeliner on assembly.
 *
 *     pipelining.c    finds new code for each loop and region
 *     candidates.c    says which it may try
 *     acceptance.c    writes the file, reads it again, and proves and times each piece of new code
 * What fails there is taken back, and the file is written again. The rest of the run then schedules
 * that text, with its kernels held in place. Read next: schedule/pipeline/pipeline.h. */
#pragma once

#include "run/stages.h"

/* New code, and where it went in the text that was read again. */
typedef struct {
    CodeReplacement replacement;
    LoopOutcome *loop; /* NULL for a region */
    Span span;         /* of a region: what it is timed with */
    uint32_t written_ticks, ticks;
    uint32_t new_first, new_end;
    bool is_refused;
} Change;

typedef struct {
    Run *run;
    const RunOptions *options;
    const LoadedProgram *input;
    Arena scratch;
    Scope scope;
    Locations locations;
    LocationSet reserved;
    VEC(Change) changes; /* in file order */
    Diag *diag;
} Pipeliner;

/* Fills in the scope, the locations and what is reserved, once there are the options, the input and
 * `diag`. False on an error, or if memory ran out. */
bool pipeliner_open(Pipeliner *pipeliner, const Machine *machine);

/* A reserved register may be read by anyone. */
static inline LocationSet live_after(const Pipeliner *pipeliner, uint32_t end) {
    const InstrSetting *last = &pipeliner->input->program->settings[end - 1];
    return set_union(last->live_after[pipeliner->options->assumes_abi], pipeliner->reserved);
}

/* candidates.c */

/* Fills in the verdict and the culprit, unless the loop may be tried. */
bool loop_is_candidate(const Pipeliner *pipeliner, const LoopBody *body, LoopOutcome *loop);
/* A region is renamed in stretches, between the instructions that cannot be. */
uint32_t stretch_end(const Pipeliner *pipeliner, const Region *region, uint32_t first);
bool stretch_is_candidate(const Pipeliner *pipeliner, uint32_t first, uint32_t end);

/* acceptance.c */

/* The simulator's cycles for these instructions: of one run, or with `repeats` of each in a steady
 * state. If memory runs out, the pipeliner's arena says so. */
double pipeliner_time(Pipeliner *pipeliner, const Program *program, Span span, bool repeats);

/* The program with the changes that stand, which the result holds. NULL on an error. */
const LoadedProgram *changes_accept(Pipeliner *pipeliner);
