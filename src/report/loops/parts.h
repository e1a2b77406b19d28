/* report/loops/parts.h: what text and the page both show of a loop. All of it is in the terminal's
 * arena. */
#pragma once

#include "report/loops/loops.h"
#include "report/words/notes.h"
#include "report/words/table.h"

static inline const Instr *loop_instr(const Pipelining *pipelining, const LoopOutcome *loop,
                                      uint32_t node) {
    return &pipelining->program->functions->instrs[loop->first + node];
}

/* facts.c */

enum {
    MOST_LOOP_FACTS = 10
};

const char *loop_title(const Terminal *term, const Pipelining *pipelining, const LoopOutcome *loop);
/* NULL for a loop that is pipelined. */
const char *loop_why_not(const Terminal *term, const Result *result, const LoopOutcome *loop);
/* What sets the bound from resources: "CortexA55UnitLd", "the issue width". */
const char *loop_resource(const Pipelining *pipelining, const LoopOutcome *loop);
/* Whether the recurrence is the higher bound, and leads from a store straight to a load. */
bool loop_is_held_by_memory(const Pipelining *pipelining, const LoopOutcome *loop);
/* For a loop that was tried: what its figures rest on that the model does not know, or NULL. */
const char *loop_caution(const Terminal *term, const Result *result, const LoopOutcome *loop);
/* Returns their number. */
uint32_t loop_facts(const Terminal *term, const Result *result, const LoopOutcome *loop,
                    Note facts[MOST_LOOP_FACTS]);

/* tables.c, for a loop that is pipelined. SU(n) is instruction n of the loop as it was written. */

typedef struct {
    const char *title, *caption;
    Table table;
} LoopTable;

LoopTable kernel_table(const Terminal *term, const Result *result, const LoopOutcome *loop);
LoopTable reservation_table(const Terminal *term, const Result *result, const LoopOutcome *loop);
LoopTable overlap_table(const Terminal *term, const Result *result, const LoopOutcome *loop);
