/* report/compare.c: a row for each CPU and strategy, and what tuning for one CPU costs on another.
 * One region and a whole file get the same tables: a figure is the sum over the regions given. */
#include "report/parts.h"

#include "report/words/notes.h"
#include "report/words/table.h"

#include <inttypes.h>
#include <stdlib.h>

/* The figures of one setup, added up over some regions. */
typedef struct {
    uint32_t setup;
    uint64_t input_cycles, unrenamed_cycles, cycles, bound, shortest_seen, simulated, instructions;
    bool is_searched;
    uint32_t proved; /* regions whose order is optimal */
    const Outcome *first;
    const Outcome *lacking; /* the first without figures, if any */
    const Peak *fullest;
} Totals;

static const Peak *fuller(const Peak *a, const Peak *b) {
    return a && (uint64_t)a->after * b->limit >= (uint64_t)b->after * a->limit ? a : b;
}

static Totals totals_of(const Result *result, const uint32_t *regions, uint32_t count,
                        uint32_t setup) {
    Totals totals = {.setup = setup,
                     .is_searched = result->setups[setup].strategy == &optimal_strategy,
                     .first = result_outcome(result, regions[0], setup)};
    for (uint32_t i = 0; i < count; i++) {
        const Outcome *outcome = result_outcome(result, regions[i], setup);
        totals.input_cycles += outcome->input_cycles;
        totals.unrenamed_cycles += outcome->unrenamed_cycles;
        totals.cycles += outcome->cycles;
        totals.bound += outcome->bound.cycles;
        totals.shortest_seen += outcome_shortest_seen(outcome);
        totals.simulated += outcome->simulated.cycles;
        totals.instructions += outcome->simulated.instructions;
        totals.proved += outcome_is_optimal(outcome);
        if (outcome_lacks_figures(result, outcome) && !totals.lacking)
            totals.lacking = outcome;
        for (uint32_t set = 0; set < outcome->peak_count; set++)
            totals.fullest = fuller(totals.fullest, &outcome->peaks[set]);
    }
    if (result->simulates_loops_only && count > 1)
        totals.simulated = 0; /* it would be of only some of the regions */
    return totals;
}

static int fastest_first(const void *left, const void *right) {
    const Totals *a = left, *b = right;
    if (!a->lacking != !b->lacking)
        return a->lacking ? 1 : -1;
    if (!a->lacking && a->simulated != b->simulated)
        return a->simulated < b->simulated ? -1 : 1;
    return a->setup < b->setup ? -1 : 1;
}

/* What a row's change is measured from: the optimum on its CPU, else its first variant. */
static const Totals *base_of(const Result *result, const Totals *all, const Totals *totals) {
    const Setup *setup = &result->setups[totals->setup];
    const Setup *base = result_setup_with(result, setup, &optimal_strategy);
    if (!base || base == setup)
        base = result_first_variant(result, setup);
    return base != setup ? &all[base - result->setups] : NULL;
}

static void add_change(Table *table, double figure, double base, int decimals) {
    if (figure == base)
        table_cell(table, STYLE_FAINT, "0");
    else
        table_cell(table, figure > base ? STYLE_BAD : STYLE_GOOD, "%+.*f (%+.1f%%)", decimals,
                   figure - base, 100 * (figure - base) / base);
}

static void add_lengths(Table *table, const Totals *totals, const Totals *base, uint32_t count) {
    table_cell(table, STYLE_PLAIN, "%" PRIu64, totals->input_cycles);
    if (totals->unrenamed_cycles)
        table_cell(table, STYLE_PLAIN, "%" PRIu64, totals->unrenamed_cycles);
    else
        table_skip(table, 1);
    table_cell(table, STYLE_HEADING, "%" PRIu64, totals->cycles);
    if (base)
        add_change(table, (double)totals->cycles, (double)base->cycles, 0);
    else
        table_skip(table, 1);
    if (totals->bound == totals->cycles)
        table_cell(table, STYLE_GOOD, "proved");
    else if (base && base->is_searched && !totals->is_searched)
        table_skip(table, 1); /* the search's own row says more */
    else if (totals->bound == totals->shortest_seen)
        table_cell(table, STYLE_PLAIN, "%" PRIu64, totals->bound);
    else
        table_cell(table, STYLE_PLAIN, "%" PRIu64 "..%" PRIu64, totals->bound,
                   totals->shortest_seen);
    if (count > 1)
        table_cell(table, STYLE_PLAIN, "%u of %u", totals->proved, count);
    else
        table_skip(table, 1);
}

static void add_row(Table *table, const Result *result, const Totals *totals, const Totals *base,
                    uint32_t count) {
    const Setup *setup = &result->setups[totals->setup];
    bool simulates = result->options.job == JOB_SIMULATE;
    table_cell(table, STYLE_PLAIN, "%s", setup_label(table->term, result, setup));
    if (simulates) {
        table_cell(table, STYLE_PLAIN, "%" PRIu64, totals->simulated);
        if (base)
            add_change(table, (double)totals->simulated, (double)base->simulated, 0);
        else
            table_skip(table, 1);
    } else {
        add_lengths(table, totals, base, count);
    }
    if (totals->simulated) {
        table_cell(table, simulates ? STYLE_HEADING : STYLE_PLAIN, "%.2f",
                   per_iteration(result, totals->simulated));
        table_cell(table, STYLE_PLAIN, "%.2f",
                   (double)totals->instructions / (double)totals->simulated);
    } else {
        table_skip(table, 2);
    }
    const char *bottleneck = totals->first->simulated.bottleneck;
    table_cell(table, STYLE_PLAIN, "%s", count == 1 && bottleneck ? bottleneck : "");
    const Peak *peak = totals->fullest;
    if (peak && shows_pressure(result))
        table_cell(table, peak->after > peak->limit ? STYLE_BAD : STYLE_PLAIN,
                   peak->limit != NO_REGISTER_LIMIT ? "%u/%u" : "%u", peak->after, peak->limit);
    table_end_row(table);
}

static void add_columns(Table *table, const Result *result) {
    table_column(table, COLUMN_LEFT,
                 result->cpu_count == 1 && result->strategy_count > 1 ? "strategy"
                 : result->cpu_count > 1 && result_has_one_cpu(result)
                     ? (result->setups->setting ? "setting" : "model")
                     : "CPU");
    if (result->options.job == JOB_SIMULATE) {
        table_column(table, COLUMN_RIGHT, "cycles");
        table_column(table, COLUMN_RIGHT | COLUMN_OPTIONAL, "change");
    } else {
        table_column(table, COLUMN_RIGHT, "as written");
        table_column(table, COLUMN_RIGHT | COLUMN_OPTIONAL, "not renamed");
        table_column(table, COLUMN_RIGHT, "scheduled");
        table_column(table, COLUMN_RIGHT | COLUMN_OPTIONAL,
                     result->strategy_count > 1 ? "lost" : "change");
        table_column(table, COLUMN_RIGHT, "optimum");
        table_column(table, COLUMN_RIGHT | COLUMN_OPTIONAL, "optimal in");
    }
    table_column(table, COLUMN_RIGHT | COLUMN_OPTIONAL, "cycles/iter");
    table_column(table, COLUMN_RIGHT | COLUMN_OPTIONAL, "IPC");
    table_column(table, COLUMN_SHRINKS | COLUMN_KEEPS_END | COLUMN_OPTIONAL, "bottleneck");
    table_column(table, COLUMN_RIGHT | COLUMN_OPTIONAL, "regs");
}

static void print_lacks(const Terminal *term, const Result *result, const Totals *all) {
    for (uint32_t cpu = 0; cpu < result->cpu_count; cpu++) {
        uint32_t i = result_setup_number(result, cpu, 0);
        const Setup *setup = &result->setups[i];
        if (all[i].lacking)
            term_paragraph(term, 2, 4, "No figures: %s.", lack_of(term, setup, all[i].lacking));
        else if (!all[i].first->machine->model->has_classes && !setup->is_changed)
            term_paragraph(term, 2, 4, "LLVM has no model of %s: its figures are only defaults.",
                           all[i].first->machine->name);
    }
}

static uint64_t foreign_total(const Result *result, const uint32_t *regions, uint32_t count,
                              uint32_t made_for, uint32_t run_on) {
    uint64_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *lengths =
            result_outcome(result, regions[i], result_setup_number(result, run_on, 0))
                ->foreign_cycles;
        if (!lengths || lengths[made_for] == NO_LENGTH)
            return 0;
        total += lengths[made_for];
    }
    return total;
}

/* With several strategies, it is of the first. */
static void print_matrix(const Terminal *term, const Result *result, const uint32_t *regions,
                         uint32_t count) {
    Table table = {.term = term, .indent = 2};
    table_column(&table, COLUMN_LEFT, "scheduled for");
    for (uint32_t cpu = 0; cpu < result->cpu_count; cpu++)
        table_column(&table, COLUMN_RIGHT,
                     term_format(term, "on %s", result_cpu_setup(result, cpu)->cpu));
    uint32_t figures = 0;
    for (uint32_t made_for = 0; made_for < result->cpu_count; made_for++) {
        table_cell(&table, STYLE_PLAIN, "%s",
                   setup_label(term, result, result_cpu_setup(result, made_for)));
        for (uint32_t cpu = 0; cpu < result->cpu_count; cpu++) {
            uint64_t own = foreign_total(result, regions, count, cpu, cpu);
            uint64_t length = foreign_total(result, regions, count, made_for, cpu);
            figures += length && made_for != cpu;
            if (length == 0)
                table_cell(&table, STYLE_FAINT, "-");
            else if (length == own)
                table_cell(&table, STYLE_PLAIN, "%" PRIu64, length);
            else
                table_cell(&table, length > own ? STYLE_BAD : STYLE_GOOD, "(%+" PRId64 ") %" PRIu64,
                           (int64_t)(length - own), length);
        }
    }
    if (figures) {
        fputc('\n', term->out);
        table_print(&table);
    }
}

void print_comparison(const Terminal *term, const Result *result, const uint32_t *regions,
                      uint32_t count) {
    Totals *all = ARENA_NEW(term->arena, Totals, result->setup_count);
    Totals *rows = ARENA_NEW(term->arena, Totals, result->setup_count);
    if (!all || !rows)
        return;
    for (uint32_t i = 0; i < result->setup_count; i++)
        rows[i] = all[i] = totals_of(result, regions, count, i);
    /* A long list is a ranking; a short one keeps the user's order, as pairs and groups must. */
    if (result->cpu_count > 1 && !result_compares_few(result) && result->strategy_count == 1 &&
        result->variant_count == 1)
        qsort(rows, result->setup_count, sizeof *rows, fastest_first);

    Table table = {.term = term, .indent = 2};
    add_columns(&table, result);
    for (const Totals *row = rows; row < rows + result->setup_count; row++)
        if (!row->lacking)
            add_row(&table, result, row, base_of(result, all, row), count);
    if (table.cells.count)
        table_print(&table);
    print_lacks(term, result, all);
    print_note_totals(term, result, regions, count);
    if (result_compares_few(result) && !result->is_brief && result->options.job != JOB_SIMULATE)
        print_matrix(term, result, regions, count);
}
