/* report/summary.c: the end of a text report: totals, and the regions that are worth a look.
 * A few regions are each compared in full. Of many, only those that differ most are. */
#include "report/parts.h"

#include "report/explain/explain.h"
#include "report/loops/loops.h"
#include "report/survey/survey.h"
#include "report/words/notes.h"
#include "report/words/table.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    RANKED_REGIONS = 10, /* listed by name */
    MAX_SIDE_BY_SIDE = 7,
};

/* How far apart the setups' figures for one region are. */
typedef struct {
    uint32_t region;
    uint64_t least, most; /* among the setups that have a figure */
} Spread;

static bool is_narrow(const Result *result) {
    return result->setup_count <= MAX_SIDE_BY_SIDE;
}

/* A long list of CPUs is a ranking, and no series of changes from the first. */
static bool tells_changes(const Result *result) {
    return is_narrow(result) || result_has_one_cpu(result);
}

static Spread spread_of(const Result *result, uint32_t region) {
    Spread spread = {region, UINT64_MAX, 0};
    for (uint32_t i = 0; i < result->setup_count; i++) {
        const Outcome *outcome = result_outcome(result, region, i);
        if (outcome_lacks_figures(result, outcome))
            continue;
        uint64_t figure = outcome_figure(result, outcome);
        spread.least = figure < spread.least ? figure : spread.least;
        spread.most = figure > spread.most ? figure : spread.most;
    }
    return spread;
}

static int widest_first(const void *left, const void *right) {
    const Spread *a = left, *b = right;
    if (a->most - a->least != b->most - b->least)
        return a->most - a->least > b->most - b->least ? -1 : 1;
    return a->region < b->region ? -1 : 1;
}

static const char *title_of(const Terminal *term, const Result *result, uint32_t region) {
    return region_title(term, &result->setups[0], &result->setups[0].regions[region]);
}

/* Whatever the rows do not tell apart belongs in the heading. */
static void print_heading(const Terminal *term, const Result *result, const char *title,
                          const char *cpu, uint32_t instructions) {
    uint32_t iterations = result->options.iterations;
    const char *measure = result->options.job == JOB_SIMULATE
                              ? term_format(term, "%u iteration%s", iterations, plural(iterations))
                              : "lengths in cycles";
    term_heading(
        term, result_has_one_cpu(result) ? term_format(term, "%s on %s", title, cpu) : title,
        term_format(term, " (%u instruction%s; %s)", instructions, plural(instructions), measure));
}

static bool parts_from_base(const Result *result, uint32_t region, uint32_t number) {
    const Setup *setup = &result->setups[number], *base = result_base_setup(result, setup);
    return base && result_is_reordered(result, region, setup) &&
           !outcome_lacks_figures(result, result_outcome(result, region, number)) &&
           !outcome_lacks_figures(
               result, result_outcome(result, region, (uint32_t)(base - result->setups)));
}

static bool print_parting(const Terminal *term, const Result *result, uint32_t region,
                          uint32_t focus) {
    for (uint32_t i = result->setup_count; focus == NOT_FOUND && i-- > 0;)
        if (!result->setups[i].is_reference && parts_from_base(result, region, i))
            focus = i;
    if (focus == NOT_FOUND || !parts_from_base(result, region, focus))
        return true;
    const Setup *base = result_base_setup(result, &result->setups[focus]);
    Viewer viewer = {.result = result};
    View before, after;
    bool done = viewer_open(&viewer, region, (uint32_t)(base - result->setups), &before) &&
                viewer_open(&viewer, region, focus, &after) &&
                explain_parting(term, result, &before, &after);
    viewer_close(&viewer);
    return done;
}

bool print_compared(const Terminal *term, const Result *result, uint32_t region, uint32_t focus) {
    print_heading(term, result, title_of(term, result, region),
                  result_outcome(result, region, 0)->machine->name,
                  result->setups[0].regions[region].node_count);
    print_comparison(term, result, &region, 1);
    if (result->options.job == JOB_SIMULATE || !tells_changes(result))
        return true;
    return (!is_narrow(result) || print_orders(term, result, region)) &&
           print_parting(term, result, region, focus);
}

/* A CPU that lacks a few instructions keeps its row, at the price of those regions. */
static bool is_counted(const Result *result, uint32_t setup) {
    uint32_t lacking = 0;
    for (uint32_t i = 0; i < result->shown_count; i++)
        lacking += outcome_lacks_figures(result, result_outcome(result, result->shown[i], setup));
    return lacking <= result->shown_count / 10;
}

/* Totals compare only if they are of the same regions: those that all the counted CPUs can run. */
static void print_totals(const Terminal *term, const Result *result) {
    bool *is_left_out = ARENA_NEW(term->arena, bool, result->shown_count);
    uint32_t *regions = ARENA_NEW(term->arena, uint32_t, result->shown_count);
    if (!is_left_out || !regions)
        return;
    const char *reason = NULL;
    for (uint32_t setup = 0; setup < result->setup_count; setup++) {
        if (!is_counted(result, setup))
            continue;
        for (uint32_t i = 0; i < result->shown_count; i++) {
            const Outcome *outcome = result_outcome(result, result->shown[i], setup);
            is_left_out[i] |= outcome_lacks_figures(result, outcome);
            if (is_left_out[i] && !reason)
                reason = lack_of(term, &result->setups[setup], outcome);
        }
    }
    uint32_t count = 0, instructions = 0;
    for (uint32_t i = 0; i < result->shown_count; i++)
        if (!is_left_out[i]) {
            regions[count++] = result->shown[i];
            instructions += result->setups[0].regions[result->shown[i]].node_count;
        }
    const char *title = term_format(term, "Total of %u region%s", count, plural(count));
    print_heading(term, result, title, result->setups[0].plain_cpu, instructions);
    if (count)
        print_comparison(term, result, regions, count);
    if (reason)
        term_paragraph(term, 2, 4,
                       "Not counted: %u region%s that not every CPU can run. For example, %s.",
                       result->shown_count - count, plural(result->shown_count - count), reason);
}

static const char *first_with(const Terminal *term, const Result *result, uint32_t region,
                              uint64_t figure) {
    uint32_t i = 0;
    while (outcome_lacks_figures(result, result_outcome(result, region, i)) ||
           outcome_figure(result, result_outcome(result, region, i)) != figure)
        i++;
    return setup_label(term, result, &result->setups[i]);
}

static void print_ranking(const Terminal *term, const Result *result, const Spread *spreads,
                          uint32_t count) {
    term_printf(term, STYLE_HEADING, "\nRegions that differ most");
    term_printf(term, STYLE_PLAIN, " (%u differ at all)\n", count);
    Table table = {.term = term, .indent = 2};
    table_column(&table, COLUMN_SHRINKS, "region");
    table_column(&table, COLUMN_RIGHT, "instructions");
    table_column(&table, COLUMN_RIGHT, "best");
    table_column(&table, COLUMN_LEFT, "");
    table_column(&table, COLUMN_RIGHT, "worst");
    table_column(&table, COLUMN_LEFT, "");
    for (const Spread *spread = spreads; spread < spreads + min_u32(count, RANKED_REGIONS);
         spread++) {
        table_cell(&table, STYLE_PLAIN, "%s", title_of(term, result, spread->region));
        table_cell(&table, STYLE_PLAIN, "%u", result->setups[0].regions[spread->region].node_count);
        table_cell(&table, STYLE_GOOD, "%" PRIu64, spread->least);
        table_cell(&table, STYLE_PLAIN, "%s",
                   first_with(term, result, spread->region, spread->least));
        table_cell(&table, STYLE_BAD, "%" PRIu64, spread->most);
        table_cell(&table, STYLE_PLAIN, "%s",
                   first_with(term, result, spread->region, spread->most));
    }
    table_print(&table);
}

static bool print_widest(const Terminal *term, const Result *result) {
    Spread *spreads = ARENA_NEW(term->arena, Spread, result->shown_count);
    if (!spreads)
        return false;
    uint32_t count = 0;
    for (uint32_t i = 0; i < result->shown_count; i++) {
        spreads[count] = spread_of(result, result->shown[i]);
        count += spreads[count].least < spreads[count].most;
    }
    qsort(spreads, count, sizeof *spreads, widest_first);
    if (count > 1)
        print_ranking(term, result, spreads, count);
    fputs(count ? "\n" : "", term->out);
    return !count || print_compared(term, result, spreads->region, NOT_FOUND);
}

static bool print_surveyed(const Terminal *term, const Result *result, const Survey *survey,
                           Arena *arena) {
    uint32_t focus = survey_focus(survey);
    Ranking ranking = survey_rank(arena, survey, focus);
    uint32_t reordered = ranking_first_reordered(&ranking, focus);
    bool done = result->shown_count == 1 || print_changes(term, survey);
    /* The region that changes most; and if its order stays, the first whose order does not. */
    for (uint32_t i = 0; done && i < ranking.count; i++)
        if (i == 0 || i == reordered) {
            fputc('\n', term->out);
            done = print_compared(term, result, ranking.items[i].region->number, focus);
        }
    return done && !arena->failed;
}

static bool print_what_differs(const Terminal *term, const Result *result) {
    if (!tells_changes(result))
        return print_widest(term, result);
    FileTally tally = {0};
    bool done =
        tally_file(term, result, result->source->path, &tally) &&
        print_surveyed(term, result, &(Survey){&(const FileTally *){&tally}, 1}, &tally.arena);
    arena_free(&tally.arena);
    return done;
}

static const char *unsimulated_note(const Terminal *term, const Result *result) {
    if (!result->simulates_loops_only)
        return "";
    return term_format(
        term, " Of so many regions, only %s are simulated; -bottleneck-analysis simulates all.",
        result->hot_loops ? term_format(term, "the %u hottest loops", HOT_LOOPS) : "loops");
}

static void print_caveat(const Terminal *term, const Result *result) {
    const char *first = NULL;
    bool are_several = false;
    for (uint32_t i = 0; i < result->shown_count; i++)
        for (uint32_t setup = 0; setup < result->setup_count; setup++) {
            const Machine *machine = result_outcome(result, result->shown[i], setup)->machine;
            if (model_is_in_order(machine->model))
                continue;
            first = first ? first : machine->name;
            are_several |= strcmp(first, machine->name) != 0;
        }
    if (!first)
        return;
    fputc('\n', term->out);
    term_paragraph(term, 0, 0,
                   "%s instructions as %s. A length is that of an in-order core with the same "
                   "width, units and latencies: it ranks orders, but does not predict time. The "
                   "simulator's cycles per iteration allow for the reordering.%s",
                   are_several ? "Out-of-order CPUs reorder"
                               : term_format(term, "%s reorders", first),
                   are_several ? "they run" : "it runs", unsimulated_note(term, result));
}

static void print_coverage(const Terminal *term, const Result *result) {
    const char *note = coverage_note(term, result);
    if (!note)
        return;
    fputc('\n', term->out);
    term_paragraph(term, 0, 0, "%s", note);
}

bool print_summary(const Terminal *term, const Result *result) {
    bool has_kernels = result_shows_kernels(result);
    if (result->shown_count == 0) {
        term_paragraph(term, 0, 0, "Nothing%s to %s: no %sinstruction here can move.",
                       has_kernels ? " else" : "",
                       result->options.job == JOB_SIMULATE ? "simulate" : "schedule",
                       has_kernels ? "other " : "");
        print_coverage(term, result);
        return true;
    }
    uint32_t notable = 0, ramps = 0;
    for (uint32_t i = 0; i < result->shown_count; i++) {
        notable += region_is_told(term, result, result->shown[i]);
        ramps += region_is_ramp(result, result->shown[i]);
    }
    bool compares = result->setup_count > 1;
    bool compares_each = compares && !term->options->summary &&
                         notable <= (is_narrow(result) ? FEW_REGIONS : 1) &&
                         (result->asked_count > 1 || result->options.job == JOB_SIMULATE);
    const char *gap = lists_regions(term, result) && notable ? "\n" : "";
    for (uint32_t i = 0; compares_each && i < result->shown_count; i++) {
        if (!region_is_told(term, result, result->shown[i]))
            continue;
        fputs(gap, term->out);
        gap = "\n";
        if (!print_compared(term, result, result->shown[i], NOT_FOUND))
            return false;
    }
    if (notable != 1 || ramps || term->options->summary) {
        fputs(gap, term->out);
        print_totals(term, result);
    }
    if (ramps)
        term_paragraph(term, 2, 4, "Prologues and epilogues make %u of these regions.", ramps);
    if (compares && !compares_each && !print_what_differs(term, result))
        return false;
    print_coverage(term, result);
    if (result->options.job != JOB_SIMULATE)
        print_caveat(term, result);
    return true;
}
