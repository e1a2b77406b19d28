/* report/loops/text.c: a few loops in full, or many in a table. */
#include "report/loops/parts.h"

#include <inttypes.h>

enum {
    FEW_LOOPS = 4
};

/* A compiler's files have many jumps back that are no loops at all, and the other two reasons hold
 * for a whole file. So each gets one sentence, however many loops it is true of. */
static const LoopVerdict common_verdicts[] = {LOOP_HAS_BLOCKS, LOOP_HAS_DEBUG_INFORMATION,
                                              LOOP_NO_TARGET};

static bool is_listed(const Result *result, const LoopOutcome *loop) {
    for (size_t i = 0; i < COUNT_OF(common_verdicts); i++)
        if (loop->verdict == common_verdicts[i])
            return false;
    return loop_is_selected(result, loop);
}

static uint32_t count_listed(const Result *result) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < result->pipelining.loop_count; i++)
        count += is_listed(result, &result->pipelining.loops[i]);
    return count;
}

/* In full */

static void print_table(const Terminal *term, LoopTable table) {
    term_heading(term, table.title, "");
    term_paragraph(term, 2, 2, "%s", table.caption);
    table_print(&table.table);
    fputc('\n', term->out);
}

static void print_loop(const Terminal *term, const Result *result, const LoopOutcome *loop) {
    const Pipelining *pipelining = &result->pipelining;
    bool is_pipelined = loop->verdict == LOOP_PIPELINED;
    term_heading(term,
                 term_format(term, "Loop %s on %s%s", loop_title(term, pipelining, loop),
                             pipelining->machine->name, result_first_asked(result)->suffix),
                 "");
    if (is_pipelined) {
        LoopTable kernel = kernel_table(term, result, loop);
        table_print(&kernel.table);
        if (*kernel.caption)
            term_paragraph(term, 2, 2, "%s", kernel.caption);
        fputc('\n', term->out);
    }
    Note facts[MOST_LOOP_FACTS];
    for (uint32_t i = 0, count = loop_facts(term, result, loop, facts); i < count; i++)
        term_fact(term, facts[i].name, facts[i].text);
    fputc('\n', term->out);
    if (is_pipelined && term->options->explain) {
        print_table(term, reservation_table(term, result, loop));
        print_table(term, overlap_table(term, result, loop));
    }
}

/* In a table */

static const char *outcome_of(const Terminal *term, const LoopOutcome *loop,
                              const LoopFigures *figures) {
    uint32_t stages = figures->shape.stages;
    const char *outcome = loop->verdict == LOOP_PIPELINED
                              ? term_format(term, "%u stage%s%s", stages, plural(stages),
                                            loop->pipeline.unpaired ? ", in pairs" : "")
                          : loop->verdict == LOOP_UNPROVED ? "not proved right"
                                                           : "no gain";
    return figures->is_least ? term_format(term, "%s; the least", outcome) : outcome;
}

static const char *bound_name(const Pipelining *pipelining, const LoopOutcome *loop) {
    const IntervalBounds *bounds = &loop->pipeline.bounds;
    if (bounds->recurrence_ticks > bounds->resource_ticks)
        return loop_is_held_by_memory(pipelining, loop) ? "memory order" : "recurrence";
    return bounds->resource == NO_RESOURCE
               ? "issue width"
               : resource_brief(pipelining->machine->model, bounds->resource);
}

static void add_row(Table *table, const Pipelining *pipelining, const LoopOutcome *loop) {
    const Terminal *term = table->term;
    LoopFigures figures = loop_figures(pipelining, loop);
    bool is_pipelined = loop->verdict == LOOP_PIPELINED;
    table_text(table, STYLE_PLAIN, loop_title(term, pipelining, loop));
    table_cell(table, STYLE_PLAIN, "%.2f", loop->written_interval);
    table_text(table, STYLE_GOOD, is_pipelined ? term_format(term, "%.2f", figures.interval) : "");
    if (figures.side == BELOW_BOUND) {
        table_skip(table, 2);
    } else {
        table_cell(table, STYLE_PLAIN, "%.2f", ticks_in_cycles(pipeline_bound(&loop->pipeline)));
        table_text(table, STYLE_PLAIN, bound_name(pipelining, loop));
    }
    table_cell(table, STYLE_PLAIN, "%u%s", figures.written_size,
               is_pipelined ? term_format(term, " -> %u", figures.size) : "");
    table_text(table, STYLE_PLAIN, outcome_of(term, loop, &figures));
}

static void print_cautions(const Terminal *term, const Result *result) {
    const char *first = NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < result->pipelining.loop_count; i++) {
        const LoopOutcome *loop = &result->pipelining.loops[i];
        const char *caution = loop_was_tried(loop) && is_listed(result, loop)
                                  ? loop_caution(term, result, loop)
                                  : NULL;
        if (caution && !count++)
            first = caution;
    }
    if (first)
        term_paragraph(term, 2, 4, "Caution, in %u loop%s. In the first: %s", count, plural(count),
                       first);
}

static void print_rows(const Terminal *term, const Result *result) {
    const Pipelining *pipelining = &result->pipelining;
    const LoopOutcome *end = pipelining->loops + pipelining->loop_count;
    Table table = {.term = term, .indent = 2};
    table_column(&table, COLUMN_SHRINKS, "loop");
    table_column(&table, COLUMN_RIGHT, "as written");
    table_column(&table, COLUMN_RIGHT | COLUMN_OPTIONAL, "new");
    table_column(&table, COLUMN_RIGHT, "bound");
    table_column(&table, COLUMN_LEFT, "set by");
    table_column(&table, COLUMN_LEFT, "size");
    table_column(&table, COLUMN_LEFT, "outcome");
    for (const LoopOutcome *loop = pipelining->loops; loop < end; loop++)
        if (loop_was_tried(loop) && is_listed(result, loop))
            add_row(&table, pipelining, loop);
    if (table.cells.count)
        table_print(&table);
    print_cautions(term, result);
    for (const LoopOutcome *loop = pipelining->loops; loop < end; loop++)
        if (!loop_was_tried(loop) && is_listed(result, loop))
            term_paragraph(term, 2, 4, "Not taken: %s, as %s.", loop_title(term, pipelining, loop),
                           loop_why_not(term, result, loop));
}

/* The rest. Each returns whether it printed anything. */

static bool print_common(const Terminal *term, const Result *result, LoopVerdict verdict,
                         uint32_t indent) {
    const Pipelining *pipelining = &result->pipelining;
    const LoopOutcome *first = NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < pipelining->loop_count; i++) {
        const LoopOutcome *loop = &pipelining->loops[i];
        if (loop->verdict == verdict && loop_is_selected(result, loop) && !count++)
            first = loop;
    }
    if (first)
        term_paragraph(term, indent, indent + 2, "Not taken: %s%s, as %s.",
                       loop_title(term, pipelining, first),
                       count > 1 ? term_format(term, " and %u more", count - 1) : "",
                       loop_why_not(term, result, first));
    return first != NULL;
}

static bool print_rest(const Terminal *term, const Result *result, uint32_t indent) {
    const Pipelining *pipelining = &result->pipelining;
    bool has_printed = pipelining->renamed_count;
    /* A target that only renames has done all that -rename-registers asks. */
    bool lacks_target = result->options.pipelines || !pipelining->program->settings;
    for (size_t i = 0; i < COUNT_OF(common_verdicts); i++)
        if (lacks_target || common_verdicts[i] != LOOP_NO_TARGET)
            has_printed |= print_common(term, result, common_verdicts[i], indent);
    if (pipelining->renamed_count)
        term_paragraph(
            term, indent, indent + 2,
            "With new registers and a new order, %u region%s of the file go%s from %" PRIu64
            " cycles to %" PRIu64 ". Below, \"as written\" is after that.",
            pipelining->renamed_count, plural(pipelining->renamed_count),
            pipelining->renamed_count == 1 ? "es" : "", pipelining->written_cycles,
            pipelining->renamed_cycles);
    return has_printed;
}

static void print_heading(const Terminal *term, const Result *result, const char *place) {
    term_heading(term,
                 term_format(term, "Loops%s on %s%s", place, result->pipelining.machine->name,
                             result_first_asked(result)->suffix),
                 " (cycles an iteration; sizes in instructions)");
}

bool print_loops(const Terminal *term, const Result *result) {
    const Pipelining *pipelining = &result->pipelining;
    if (!pipelining->program)
        return true;
    uint32_t count = count_listed(result);
    bool is_asked_for = term->options->explain || result->options.selection.function;
    if (count && (term->options->summary || (count > FEW_LOOPS && !is_asked_for))) {
        print_heading(term, result, "");
        print_rows(term, result);
        print_rest(term, result, 2);
        if (!term->options->summary)
            term_paragraph(term, 2, 4, "-function=NAME shows a function's loops in full.");
        fputc('\n', term->out);
        return term_next(term);
    }
    for (uint32_t i = 0; i < pipelining->loop_count; i++) {
        if (is_listed(result, &pipelining->loops[i]))
            print_loop(term, result, &pipelining->loops[i]);
        if (!term_next(term))
            return false;
    }
    if (!pipelining->loop_count && result->options.pipelines)
        term_paragraph(term, 0, 2, "No loop to pipeline: no branch leads back to a label.");
    if (print_rest(term, result, 0) || (!pipelining->loop_count && result->options.pipelines))
        fputc('\n', term->out);
    return true;
}

void print_loops_of_file(const Terminal *term, const Result *result, const char *name) {
    if (!result->pipelining.loop_count && !result->pipelining.renamed_count)
        return;
    print_heading(term, result, term_format(term, " of %s", name));
    print_rows(term, result);
    print_rest(term, result, 2);
}

bool region_is_ramp(const Result *result, uint32_t number) {
    const Region *region = &result->setups->regions[number];
    for (uint32_t i = 0; i < result->pipelining.loop_count; i++) {
        const LoopOutcome *loop = &result->pipelining.loops[i];
        if (loop->new_first <= region->first && region->end <= loop->new_end)
            return true;
    }
    return false;
}
