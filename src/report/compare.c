/* report/compare.c: a row for each CPU and strategy, and what tuning for one CPU costs on another.
 * One region and a whole file get the same tables: a figure is the sum over the regions given. */
#include "report/parts.h"

#include "report/words/notes.h"
#include "report/words/table.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    uint32_t setup;
    uint64_t input_cycles, cycles, bound, simulated, instructions;
    bool is_searched;
    uint32_t proved; /* regions whose order is optimal */
    const Outcome *first;
    const Outcome *lacking; /* the first without figures, if any */
    const Peak *fullest;
} Tally;

static const Peak *fuller(const Peak *a, const Peak *b) {
    return a && (uint64_t)a->after * b->limit >= (uint64_t)b->after * a->limit ? a : b;
}

static Tally tally_of(const Run *run, const uint32_t *regions, uint32_t count, uint32_t setup) {
    Tally tally = {.setup = setup,
                   .is_searched = run->setups[setup].strategy == &optimal_strategy,
                   .first = run_outcome(run, regions[0], setup)};
    for (uint32_t i = 0; i < count; i++) {
        const Outcome *outcome = run_outcome(run, regions[i], setup);
        tally.input_cycles += outcome->input_cycles;
        tally.cycles += outcome->cycles;
        tally.bound += outcome->bound.cycles;
        tally.simulated += outcome->simulated.cycles;
        tally.instructions += outcome->simulated.instructions;
        tally.proved += outcome_is_optimal(outcome);
        if (outcome_lacks_figures(run, outcome) && !tally.lacking)
            tally.lacking = outcome;
        for (uint32_t set = 0; set < outcome->peak_count; set++)
            tally.fullest = fuller(tally.fullest, &outcome->peaks[set]);
    }
    return tally;
}

static int fastest_first(const void *left, const void *right) {
    const Tally *a = left, *b = right;
    if (!a->lacking != !b->lacking)
        return a->lacking ? 1 : -1;
    if (!a->lacking && a->simulated != b->simulated)
        return a->simulated < b->simulated ? -1 : 1;
    return a->setup < b->setup ? -1 : 1;
}

const char *setup_label(const Terminal *term, const Run *run, const Setup *setup) {
    const char *cpu = !run_has_one_cpu(run) ? setup->cpu
                      : setup->is_changed   ? "with -set"
                                            : "without -set";
    if (run->strategy_count == 1)
        return run->cpu_count == 1 ? setup->cpu : cpu;
    return run->cpu_count == 1 ? setup->strategy->name
                               : term_format(term, "%s, %s", cpu, setup->strategy->name);
}

/* What a row's change is measured from: the optimum on its CPU, else its CPU without -set. */
static const Tally *base_of(const Run *run, const Tally *tallies, const Tally *tally) {
    const Setup *setup = &run->setups[tally->setup];
    const Setup *base = run_setup_with(run, setup, &optimal_strategy);
    if (!base || base == setup)
        base = run_stock_setup(run, setup);
    return base ? &tallies[base - run->setups] : NULL;
}

static void add_change(Table *table, double figure, double base, int decimals) {
    if (figure == base)
        table_cell(table, STYLE_FAINT, "0");
    else
        table_cell(table, figure > base ? STYLE_BAD : STYLE_GOOD, "%+.*f (%+.1f%%)", decimals,
                   figure - base, 100 * (figure - base) / base);
}

static void add_lengths(Table *table, const Tally *tally, const Tally *base, uint32_t count) {
    table_cell(table, STYLE_PLAIN, "%" PRIu64, tally->input_cycles);
    table_cell(table, STYLE_HEADING, "%" PRIu64, tally->cycles);
    if (base)
        add_change(table, (double)tally->cycles, (double)base->cycles, 0);
    else
        table_skip(table, 1);
    if (tally->bound == tally->cycles)
        table_cell(table, STYLE_GOOD, "proved");
    else if (base && base->is_searched && !tally->is_searched)
        table_skip(table, 1); /* the search's own row says more */
    else
        table_cell(table, STYLE_PLAIN, "%" PRIu64 "..%" PRIu64, tally->bound, tally->cycles);
    if (count > 1)
        table_cell(table, STYLE_PLAIN, "%u of %u", tally->proved, count);
    else
        table_skip(table, 1);
}

static void add_row(Table *table, const Run *run, const Tally *tally, const Tally *base,
                    uint32_t count) {
    const Setup *setup = &run->setups[tally->setup];
    bool simulates = run->options->job == JOB_SIMULATE;
    table_cell(table, STYLE_PLAIN, "%s", setup_label(table->term, run, setup));
    if (simulates) {
        table_cell(table, STYLE_PLAIN, "%" PRIu64, tally->simulated);
        if (base)
            add_change(table, (double)tally->simulated, (double)base->simulated, 0);
        else
            table_skip(table, 1);
    } else {
        add_lengths(table, tally, base, count);
    }
    if (tally->simulated) {
        table_cell(table, simulates ? STYLE_HEADING : STYLE_PLAIN, "%.2f",
                   per_iteration(run, tally->simulated));
        table_cell(table, STYLE_PLAIN, "%.2f",
                   (double)tally->instructions / (double)tally->simulated);
    } else {
        table_skip(table, 2);
    }
    const char *bottleneck = tally->first->simulated.bottleneck;
    table_cell(table, STYLE_PLAIN, "%s", count == 1 && bottleneck ? bottleneck : "");
    const Peak *peak = tally->fullest;
    if (peak && shows_pressure(run))
        table_cell(table, peak->after > peak->limit ? STYLE_BAD : STYLE_PLAIN,
                   peak->limit != NO_REGISTER_LIMIT ? "%u/%u" : "%u", peak->after, peak->limit);
    table_end_row(table);
}

static void add_columns(Table *table, const Run *run) {
    table_column(table, COLUMN_LEFT,
                 run->cpu_count == 1 && run->strategy_count > 1 ? "strategy"
                 : run->cpu_count > 1 && run_has_one_cpu(run)   ? "model"
                                                                : "CPU");
    if (run->options->job == JOB_SIMULATE) {
        table_column(table, COLUMN_RIGHT, "cycles");
        table_column(table, COLUMN_RIGHT | COLUMN_OPTIONAL, "change");
    } else {
        table_column(table, COLUMN_RIGHT, "as written");
        table_column(table, COLUMN_RIGHT, "scheduled");
        table_column(table, COLUMN_RIGHT | COLUMN_OPTIONAL,
                     run->strategy_count > 1 ? "lost" : "change");
        table_column(table, COLUMN_RIGHT, "optimum");
        table_column(table, COLUMN_RIGHT | COLUMN_OPTIONAL, "optimal in");
    }
    table_column(table, COLUMN_RIGHT | COLUMN_OPTIONAL, "cycles/iter");
    table_column(table, COLUMN_RIGHT | COLUMN_OPTIONAL, "IPC");
    table_column(table, COLUMN_SHRINKS | COLUMN_OPTIONAL, "bottleneck");
    table_column(table, COLUMN_RIGHT | COLUMN_OPTIONAL, "regs");
}

static void print_lacks(const Terminal *term, const Run *run, const Tally *tallies) {
    for (uint32_t cpu = 0; cpu < run->cpu_count; cpu++) {
        uint32_t i = run_setup_number(run, cpu, 0);
        const Setup *setup = &run->setups[i];
        if (tallies[i].lacking)
            term_paragraph(term, 2, 4, "No figures: %s.", lack_of(term, setup, tallies[i].lacking));
        else if (!tallies[i].first->machine->model->has_classes && !setup->is_changed)
            term_paragraph(term, 2, 4, "LLVM has no model of %s: its figures are only defaults.",
                           tallies[i].first->machine->name);
    }
}

static uint64_t foreign_total(const Run *run, const uint32_t *regions, uint32_t count,
                              uint32_t made_for, uint32_t run_on) {
    uint64_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *lengths =
            run_outcome(run, regions[i], run_setup_number(run, run_on, 0))->foreign_cycles;
        if (!lengths || lengths[made_for] == NO_LENGTH)
            return 0;
        total += lengths[made_for];
    }
    return total;
}

/* With several strategies, it is of the first. */
static void print_matrix(const Terminal *term, const Run *run, const uint32_t *regions,
                         uint32_t count) {
    Table table = {.term = term, .indent = 2};
    table_column(&table, COLUMN_LEFT, "scheduled for");
    for (uint32_t cpu = 0; cpu < run->cpu_count; cpu++)
        table_column(&table, COLUMN_RIGHT,
                     term_format(term, "on %s", run_cpu_setup(run, cpu)->cpu));
    uint32_t figures = 0;
    for (uint32_t made_for = 0; made_for < run->cpu_count; made_for++) {
        table_cell(&table, STYLE_PLAIN, "%s", setup_label(term, run, run_cpu_setup(run, made_for)));
        for (uint32_t cpu = 0; cpu < run->cpu_count; cpu++) {
            uint64_t own = foreign_total(run, regions, count, cpu, cpu);
            uint64_t length = foreign_total(run, regions, count, made_for, cpu);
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

void print_comparison(const Terminal *term, const Run *run, const uint32_t *regions,
                      uint32_t count) {
    Tally *tallies = ARENA_NEW(term->arena, Tally, run->setup_count);
    Tally *rows = ARENA_NEW(term->arena, Tally, run->setup_count);
    if (!tallies || !rows)
        return;
    for (uint32_t i = 0; i < run->setup_count; i++)
        rows[i] = tallies[i] = tally_of(run, regions, count, i);
    /* A long list is a ranking; a short one keeps the user's order, as pairs and groups must. */
    if (run->cpu_count > 1 && !run_compares_few(run) && run->strategy_count == 1 &&
        !run->options->settings.count)
        qsort(rows, run->setup_count, sizeof *rows, fastest_first);

    Table table = {.term = term, .indent = 2};
    add_columns(&table, run);
    for (const Tally *row = rows; row < rows + run->setup_count; row++)
        if (!row->lacking)
            add_row(&table, run, row, base_of(run, tallies, row), count);
    if (table.cells.count)
        table_print(&table);
    print_lacks(term, run, tallies);
    print_note_totals(term, run, regions, count);
    if (run_compares_few(run) && run->options->job != JOB_SIMULATE)
        print_matrix(term, run, regions, count);
}
