#include "report/words/notes.h"

#include "report/words/phrases.h"

#include <inttypes.h>

static const struct {
    const char *key, *words;
} pins[PIN_COUNT] = {
    [PIN_CONTROL_FLOW] = {"control_flow", "branches and calls"},
    [PIN_STACK] = {"stack", "changes to the stack"},
    [PIN_SIDE_EFFECTS] = {"side_effects", "side effects"},
    [PIN_UNKNOWN] = {"unknown", "unknown instructions"},
    [PIN_INLINE_ASM] = {"inline_assembly", "inline assembly"},
    [PIN_OPTNONE] = {"optnone", "optnone functions"},
    [PIN_MACRO] = {"macro", "macros and lines of several instructions"},
    [PIN_CONDITION] = {"condition", "depend on a condition, or stand beside one"},
    [PIN_RAW_BYTES] = {"raw_bytes", "raw bytes"},
    [PIN_PREFIX] = {"prefix", "prefixes and what they apply to"},
    [PIN_ADDRESS] = {"address", "tied to their address"},
    [PIN_UNWINDING] = {"unwinding", "tied to unwind information"},
    [PIN_LANDING_PAD] = {"landing_pad", "may fault into a landing pad"},
    [PIN_COMPUTED_JUMP] = {"computed_jump", "in reach of a jump with no label"},
    [PIN_MARKER] = {"marker", "beside a marker or in an earlier region"},
    [PIN_UNMARKED] = {"unmarked", "outside the marked regions"},
    [PIN_PIPELINED] = {"pipelined", "in a pipelined kernel"},
};

const char *pin_words(Pin pin) {
    return pins[pin].words;
}

const char *pin_key(Pin pin) {
    return pins[pin].key;
}

const char *decision_key(Decision decision) {
    static const char *const keys[] = {
        [DECISION_TAKEN] = "taken",
        [DECISION_TIED] = "tied",
        [DECISION_BOUND] = "bound",
        [DECISION_MENDED] = "mended",
        [DECISION_PAST_MENDING] = "erratum",
        [DECISION_NO_SHORTER] = "no_shorter",
        [DECISION_SLOWER_IN_PLACE] = "slower_in_place",
        [DECISION_NO_FASTER_LOOP] = "no_faster_loop",
        [DECISION_UNTIMED_LOOP] = "untimed_loop",
    };
    return keys[decision];
}

const char *coverage_reasons(const Terminal *term, const Coverage *coverage) {
    const char *text = "";
    for (uint32_t pin = 0; pin < PIN_COUNT; pin++)
        if (coverage->held_by[pin])
            text = term_format(term, "%s%s%s: %u", text, *text ? ", " : "", pins[pin].words,
                               coverage->held_by[pin]);
    return text;
}

const char *coverage_sentence(const Terminal *term, const Coverage *coverage, bool simulates) {
    if (!coverage->held)
        return NULL;
    if (coverage->timed)
        return term_format(term,
                           "Held in place: %u of %u instructions (%s). Of these, the %s cover "
                           "only %u, which lie in macros.",
                           coverage->held, coverage->total, coverage_reasons(term, coverage),
                           coverage->held_by[PIN_PIPELINED] ? "regions' lengths" : "figures",
                           coverage->timed);
    return term_format(term, "%s, and in no %s: %u of %u instruction%s (%s).",
                       simulates ? "Not simulated" : "Held in place",
                       coverage->held_by[PIN_PIPELINED] ? "region's length" : "figure",
                       coverage->held, coverage->total, plural(coverage->total),
                       coverage_reasons(term, coverage));
}

const char *coverage_note(const Terminal *term, const Result *result) {
    return coverage_sentence(term, &result->coverage, result->options.job == JOB_SIMULATE);
}

static const char *why_not_taken(const Terminal *term, const Outcome *outcome) {
    const Review *review = &outcome->review;
    switch (review->decision) {
    case DECISION_PAST_MENDING:
        return "has a pair of instructions that an erratum forbids";
    case DECISION_NO_SHORTER:
        return term_format(term, "takes %u cycle%s", review->proposed_cycles,
                           plural(review->proposed_cycles));
    case DECISION_SLOWER_IN_PLACE:
        return term_format(term, "takes %u cycle%s, but is slower with the code around it",
                           review->proposed_cycles, plural(review->proposed_cycles));
    case DECISION_NO_FASTER_LOOP:
        return term_format(term, "runs the loop in %.2f cycles an iteration, against %.2f",
                           review->proposed_period, review->period);
    default:
        return "cannot be timed, as the model lacks an instruction of the loop";
    }
}

static const char *gain_of_expansion(const Terminal *term, const Outcome *outcome) {
    uint32_t cycles = outcome->gain.with_macros_expanded;
    return cycles ? term_format(term, "; %u cycles with -expand-macros", cycles) : "";
}

static Note note_on_decision(const Terminal *term, const Setup *setup, const Outcome *outcome) {
    const char *strategy = setup->strategy->name;
    if (outcome->review.decision == DECISION_TIED)
        return (Note){"macros",
                      term_format(term, "-o changes %s's order, to keep each call in one piece%s",
                                  strategy, gain_of_expansion(term, outcome))};
    if (outcome->review.decision == DECISION_BOUND)
        return (Note){"blocks",
                      term_format(term,
                                  "-o changes %s's order, to keep each conditional block whole%s",
                                  strategy, gain_of_expansion(term, outcome))};
    if (outcome->review.decision == DECISION_MENDED)
        return (Note){"erratum",
                      term_format(term,
                                  "-o changes %s's order, to part a pair that the CPU gets wrong%s",
                                  strategy, gain_of_expansion(term, outcome))};
    return (Note){"kept",
                  term_format(term, "the written order stays: %s's %s%s", strategy,
                              why_not_taken(term, outcome), gain_of_expansion(term, outcome))};
}

/* Iterations overlap, so an order can win that is no shorter. Its length does not show why. */
static bool wins_only_as_loop(const Outcome *outcome) {
    return outcome->review.period > 0 && !decision_keeps_written(outcome->review.decision) &&
           outcome->cycles >= outcome->input_cycles;
}

static Note note_on_loop(const Terminal *term, const Review *review) {
    return (Note){"loop", term_format(term,
                                      "the new order is no shorter, but runs the loop in %.2f "
                                      "cycles an iteration, against %.2f",
                                      review->proposed_period, review->period)};
}

static Note note_on_promises(const Terminal *term, const PromiseGain *gain) {
    const char *plain = !gain->with_plain_memory
                            ? ""
                            : term_format(term, "%u cycles with -assume-plain-memory%s",
                                          gain->with_plain_memory, gain->with_restrict ? ", " : "");
    const char *restricted = !gain->with_restrict
                                 ? ""
                                 : term_format(term, "%u cycles with -restrict=%s",
                                               gain->with_restrict, gain->restricted);
    return (Note){"promise", term_format(term, "%s%s, if that holds here", plain, restricted)};
}

static const char *caution_on(const Terminal *term, const Setup *setup, const Outcome *outcome) {
    return outcome->unsupported ? term_format(term, "%s, so these figures are only guesses",
                                              lack_of(term, setup, outcome))
                                : outcome->assumption;
}

static bool has_gain(const Outcome *outcome) {
    return outcome->gain.with_plain_memory || outcome->gain.with_restrict;
}

uint32_t notes_on(const Terminal *term, const Setup *setup, const Outcome *outcome,
                  Note notes[MOST_NOTES]) {
    uint32_t count = 0;
    Decision decision = outcome->review.decision;
    bool is_minor = (decision == DECISION_TIED || decision == DECISION_BOUND) &&
                    !outcome->gain.with_macros_expanded &&
                    outcome->review.proposed_cycles == outcome->cycles;
    if (decision != DECISION_TAKEN && !is_minor)
        notes[count++] = note_on_decision(term, setup, outcome);
    if (wins_only_as_loop(outcome))
        notes[count++] = note_on_loop(term, &outcome->review);
    if (has_gain(outcome))
        notes[count++] = note_on_promises(term, &outcome->gain);
    if (outcome->unsupported || outcome->assumption)
        notes[count++] = (Note){"caution", caution_on(term, setup, outcome)};
    return count;
}

typedef struct {
    uint32_t kept, promising, cautioned;       /* regions */
    uint64_t with_plain_memory, with_restrict; /* the cycles that each would save */
    uint32_t expanding;                        /* regions that -expand-macros would shorten */
    uint64_t with_macros_expanded;
    const Outcome *first_cautioned;
} NoteTotals;

static NoteTotals add_up(const Result *result, uint32_t setup, const uint32_t *regions,
                         uint32_t count) {
    NoteTotals totals = {0};
    for (uint32_t i = 0; i < count; i++) {
        const Outcome *outcome = result_outcome(result, regions[i], setup);
        const PromiseGain *gain = &outcome->gain;
        if (outcome_lacks_figures(result, outcome))
            continue;
        uint32_t plain = gain->with_plain_memory ? gain->with_plain_memory : outcome->cycles;
        totals.kept += decision_keeps_written(outcome->review.decision);
        totals.promising += has_gain(outcome);
        totals.with_plain_memory += outcome->cycles - plain;
        totals.with_restrict +=
            outcome->cycles - (gain->with_restrict ? gain->with_restrict : plain);
        if (gain->with_macros_expanded) {
            totals.expanding++;
            totals.with_macros_expanded += outcome->cycles - gain->with_macros_expanded;
        }
        if ((outcome->unsupported || outcome->assumption) && !totals.cautioned++)
            totals.first_cautioned = outcome;
    }
    return totals;
}

static void print_promise_totals(const Terminal *term, const NoteTotals *totals) {
    uint64_t plain = totals->with_plain_memory, restricted = totals->with_restrict;
    const char *text = "";
    if (plain)
        text = term_format(term, "-assume-plain-memory would save %" PRIu64 " cycle%s%s", plain,
                           plural(plain), restricted > plain ? ", and " : "");
    if (restricted > plain)
        text = term_format(term, "%s-restrict would save up to %" PRIu64 " cycle%s", text,
                           restricted, plural(restricted));
    term_paragraph(term, 2, 4, "A promise would shorten %u region%s: %s.", totals->promising,
                   plural(totals->promising), text);
}

static void print_caution_totals(const Terminal *term, const Setup *setup, const char *where,
                                 const NoteTotals *totals) {
    const char *text = caution_on(term, setup, totals->first_cautioned);
    const char *stop = totals->first_cautioned->unsupported ? "." : "";
    if (totals->cautioned == 1)
        term_paragraph(term, 2, 4, "Caution%s: %s%s", where, text, stop);
    else
        term_paragraph(term, 2, 4, "Caution%s, in %u regions. In the first: %s%s", where,
                       totals->cautioned, text, stop);
}

/* CPUs with the same to say, as of a call, say it once. */
static bool repeats_caution(const NoteTotals *totals, const NoteTotals *first) {
    const Outcome *a = totals->first_cautioned, *b = first->first_cautioned;
    return a && b && totals->cautioned == first->cautioned && a->assumption && b->assumption &&
           !a->unsupported && !b->unsupported && strcmp(a->assumption, b->assumption) == 0;
}

void print_note_totals(const Terminal *term, const Result *result, const uint32_t *regions,
                       uint32_t count) {
    const Setup *first = result_first_asked(result);
    NoteTotals *totals = ARENA_NEW(term->arena, NoteTotals, result->cpu_count);
    if (!totals)
        return;
    uint32_t first_cpu = (uint32_t)(first - result->setups) / result->strategy_count;
    bool is_one_caution = true;
    for (uint32_t cpu = 0; cpu < result->cpu_count; cpu++)
        totals[cpu] = add_up(result, result_setup_number(result, cpu, 0), regions, count);
    for (uint32_t cpu = 0; cpu < result->cpu_count; cpu++)
        is_one_caution &= repeats_caution(&totals[cpu], &totals[first_cpu]);
    for (uint32_t cpu = 0; cpu < result->cpu_count; cpu++) {
        const Setup *setup = result_cpu_setup(result, cpu);
        const char *where = result->cpu_count > 1 ? term_format(term, " on %s", setup->cpu) : "";
        if (totals[cpu].kept && (result_has_one_cpu(result) || result_compares_few(result)))
            term_paragraph(
                term, 2, 4, "The written order stays in %u region%s%s, where %s's is no better.",
                totals[cpu].kept, plural(totals[cpu].kept), where, setup->strategy->name);
        if (totals[cpu].promising)
            print_promise_totals(term, &totals[cpu]);
        if (totals[cpu].expanding)
            term_paragraph(
                term, 2, 4, "-expand-macros would shorten %u region%s, by %" PRIu64 " cycle%s.",
                totals[cpu].expanding, plural(totals[cpu].expanding),
                totals[cpu].with_macros_expanded, plural(totals[cpu].with_macros_expanded));
        /* Of a CPU that LLVM has no model of, the comparison has said so already. */
        bool is_modelled = setup->machine->model->has_classes || setup->is_changed;
        if (totals[cpu].cautioned && is_modelled && (!is_one_caution || cpu == first_cpu))
            print_caution_totals(term, setup, is_one_caution ? "" : where, &totals[cpu]);
    }
}
