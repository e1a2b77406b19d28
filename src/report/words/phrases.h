/* report/words/phrases.h: what all reports share: phrases, each in the terminal's arena, and the
 * rules for what is worth showing. */
#pragma once

#include "report/words/terminal.h"
#include "run/result/view.h"

/* "dot, bb.1", or in assembly the block's name. */
const char *block_title(const Terminal *term, const Program *program, const Function *function,
                        const Block *block);
/* The same, with the region's place if the block has other regions. */
const char *region_title(const Terminal *term, const Setup *setup, const Region *region);

/* Language.describe_place, for a region that lies within a macro or a repetition; else NULL. */
const char *region_origin(Arena *arena, const Setup *setup, const Region *region, bool is_brief);

/* What sets the lower bound: "the chain SU(0) -> SU(2)", "CortexA55UnitLd", "the issue width". */
const char *bound_cause(const Terminal *term, const Outcome *outcome);

/* The instruction as its language abridges it, with single spaces and no empty condition. */
const char *instr_brief(const Terminal *term, const Setup *setup, const Instr *instr);

/* "ALU" for CortexA55UnitALU: less the start that most of the model's resources share. */
const char *resource_brief(const Model *model, ResourceId resource);

/* Why an outcome has no figures: "cortex-a53 lacks 'FMLA_ZZZI_S'". */
const char *lack_of(const Terminal *term, const Setup *setup, const Outcome *outcome);

/* "dot, bb.1 on cortex-a55". */
const char *region_heading(const Terminal *term, const Setup *setup, const Region *region);

/* "cortex-a55" or "optimal" or both: what tells a setup from the result's others. */
const char *setup_label(const Terminal *term, const Result *result, const Setup *setup);

/* Ends the life of the terminal's scratch. False if anything was lost to a failed allocation. */
static inline bool term_next(const Terminal *term) {
    if (term->arena->failed)
        return false;
    arena_reset(term->arena);
    return true;
}

/* Regions of one node have only one order, so text leaves them out unless there is nothing else. */
static inline bool region_is_trivial(const Result *result, uint32_t region) {
    return result->options.job != JOB_SIMULATE &&
           result->setups[0].regions[region].node_count == 1 && result->shown_count > 1;
}

static inline double per_iteration(const Result *result, uint64_t cycles) {
    return (double)cycles / result->options.iterations;
}

static inline bool lists_regions(const Terminal *term, const Result *result) {
    return options_list_regions(term->options, result->asked_count);
}

/* Alone, a CPU is scheduled for as llc would, whatever it lacks. Beside others it gets no figure.
 */
static inline bool outcome_lacks_figures(const Result *result, const Outcome *outcome) {
    return outcome->unsupported && (result->cpu_count > 1 || result->options.job == JOB_SIMULATE);
}

/* Once registers are allocated, there are always enough. */
static inline bool shows_pressure(const Result *result) {
    return result->options.job == JOB_SCHED && !result->setups[0].program->language->is_final;
}
