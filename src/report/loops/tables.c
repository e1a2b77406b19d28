/* report/loops/tables.c: three ways to look at a kernel.
 *
 *     the kernel               its reservation table      the iterations
 *     cycle  iteration         cycle  Ld     MAC          pass  0          1
 *         0  i-1  SU(1) mul        0         SU(1)           0  SU(0) ldr
 *         1  i    SU(0) ldr        1  SU(0)                  1  SU(1) mul  SU(0) ldr
 * A unit that is held past the end of a pass is held at the start of the next, so the reservation
 * table wraps round. In textbooks: the modulo reservation table. */
#include "report/loops/parts.h"

#include "machine/model/uses.h"

enum {
    MOST_CYCLES_SHOWN = 1000,
    MOST_NODES_NAMED = 24 /* in the table of iterations; a larger loop is shown by stages */
};

static const char *iteration_of(const Terminal *term, uint32_t age) {
    return age ? term_format(term, "i-%u", age) : "i";
}

static uint32_t ticks_of_pass(const Pipeline *pipeline) {
    return pipeline->ticks * pipeline_iterations(pipeline);
}

static const char *text_of(const Terminal *term, const Result *result, KernelRow row) {
    return instr_brief(term, result->setups, row.instr);
}

LoopTable kernel_table(const Terminal *term, const Result *result, const LoopOutcome *loop) {
    Table table = {.term = term, .indent = 2};
    table_column(&table, COLUMN_RIGHT, "cycle");
    table_column(&table, COLUMN_LEFT, "iteration");
    table_column(&table, COLUMN_LEFT, "node");
    table_column(&table, COLUMN_SHRINKS, "instruction, as it was written");
    for (uint32_t i = 0; i < loop->pipeline.row_count; i++) {
        KernelRow row = loop->pipeline.rows[i];
        table_cell(&table, STYLE_PLAIN, "%u", row.cycle);
        table_text(&table, STYLE_PLAIN, iteration_of(term, row.age));
        table_cell(&table, STYLE_PLAIN, "SU(%u)", row.node);
        table_text(&table, STYLE_PLAIN, text_of(term, result, row));
    }
    double own = ticks_in_cycles(loop->pipeline.ticks), each = pipeline_iterations(&loop->pipeline);
    bool agrees = own - loop->interval < 0.005 && loop->interval - own < 0.005;
    const char *caption =
        agrees ? ""
               : term_format(term,
                             "These cycles are the pipeliner's own, for in-order issue: %.2f a "
                             "pass, where the simulator finds %.2f.",
                             own * each, loop->interval * each);
    return (LoopTable){"The kernel", caption, table};
}

/* The reservation table */

/* Who holds one resource, or issues, in one cycle. */
typedef struct {
    const char *names;
    uint32_t count;
} Holders;

typedef struct {
    const Terminal *term;
    const Pipelining *pipelining;
    const LoopOutcome *loop;
    uint32_t *columns; /* by resource; 0, which is that of the issues, if it is not shown */
    uint32_t column_count, cycle_count;
    bool wraps;
    Holders *cells; /* by cycle and column */
} Reservations;

static const SchedClass *class_of(const Pipelining *pipelining, KernelRow row) {
    const Function *function = pipelining->program->functions;
    return machine_class(pipelining->machine, function, row.instr);
}

/* The resources that the instructions name, and not the groups that those imply; unless such a
 * group sets the bound. */
static bool choose_columns(Reservations *table) {
    const Model *model = table->pipelining->machine->model;
    const Pipeline *pipeline = &table->loop->pipeline;
    Hierarchy hierarchy;
    table->columns = ARENA_NEW(table->term->arena, uint32_t, (size_t)model->resource_count + 1);
    if (!table->columns || !hierarchy_init(table->term->arena, model, &hierarchy))
        return false;
    table->columns[pipeline->bounds.resource] = 1;
    for (uint32_t i = 0; i < pipeline->row_count; i++) {
        UseList stated;
        uses_reduce(&hierarchy, model, class_of(table->pipelining, pipeline->rows[i])->uses,
                    &stated);
        for (const ResourceUse *use = stated.items; use < stated.items + stated.count; use++)
            table->columns[use->resource] |= use_hold(use) > 0;
    }
    table->column_count = 1;
    for (uint32_t id = 1; id < model->resource_count; id++)
        table->columns[id] = table->columns[id] ? table->column_count++ : 0;
    return true;
}

/* Returns how many hold it now. */
static uint32_t hold(const Reservations *table, uint32_t cycle, uint32_t column, KernelRow row) {
    cycle = table->wraps ? cycle % table->cycle_count : cycle;
    if (cycle >= table->cycle_count)
        return 0;
    Holders *cell = &table->cells[cycle * table->column_count + column];
    cell->names = term_format(table->term, "%s%sSU(%u)", cell->count ? cell->names : "",
                              cell->count ? " " : "", row.node);
    return ++cell->count;
}

/* False if some cycle has more holders than units. */
static bool book(Reservations *table, uint32_t cycle_count, bool wraps) {
    const Model *model = table->pipelining->machine->model;
    const Pipeline *pipeline = &table->loop->pipeline;
    table->cycle_count = cycle_count;
    table->wraps = wraps;
    table->cells =
        ARENA_NEW(table->term->arena, Holders, (size_t)cycle_count * table->column_count);
    bool fits = true;
    for (uint32_t i = 0; table->cells && i < pipeline->row_count; i++) {
        KernelRow row = pipeline->rows[i];
        Slice uses = class_of(table->pipelining, row)->uses;
        fits &= hold(table, row.cycle, 0, row) <= model->issue_width;
        for (uint32_t u = 0; u < uses.count; u++) {
            const ResourceUse *use = &model->uses[uses.first + u];
            uint32_t column = table->columns[use->resource];
            for (uint32_t held = 0; column && held < use_hold(use); held++)
                fits &= hold(table, row.cycle + use->acquire + held, column, row) <=
                        model->resources[use->resource].units;
        }
    }
    return fits;
}

/* Passes that differ from each other have no one table that wraps round. Returns the caption. */
static const char *book_kernel(Reservations *table) {
    const Pipeline *pipeline = &table->loop->pipeline;
    uint32_t interval = ticks_of_pass(pipeline) / TICKS_PER_CYCLE;
    uint32_t last = pipeline->rows[pipeline->row_count - 1].cycle;
    if (ticks_of_pass(pipeline) % TICKS_PER_CYCLE == 0 && interval && last <= interval &&
        interval <= MOST_CYCLES_SHOWN && book(table, interval, true))
        return term_format(
            table->term,
            "Who issues, and who holds each unit, by cycle modulo %u. All passes "
            "are alike, so a use that runs past the last cycle goes on in the first.",
            interval);
    book(table, min_u32(last + 1, MOST_CYCLES_SHOWN), false);
    if (last >= MOST_CYCLES_SHOWN || interval > MOST_CYCLES_SHOWN)
        return term_format(table->term,
                           "Who issues, and who holds each unit, in the first %u cycles.",
                           table->cycle_count);
    return term_format(table->term,
                       "Who issues, and who holds each unit, in one pass up to its branch. Passes "
                       "differ, and take %.2f cycles on average, so the table does not wrap round.",
                       ticks_in_cycles(ticks_of_pass(pipeline)));
}

LoopTable reservation_table(const Terminal *term, const Result *result, const LoopOutcome *loop) {
    const Model *model = result->pipelining.machine->model;
    Reservations booked = {term, &result->pipelining, .loop = loop};
    LoopTable made = {"The modulo reservation table", "", {.term = term, .indent = 2}};
    if (!choose_columns(&booked))
        return made;
    made.caption = book_kernel(&booked);
    table_column(&made.table, COLUMN_RIGHT, "cycle");
    table_column(&made.table, COLUMN_LEFT, "issues");
    for (uint32_t id = 1; id < model->resource_count; id++) {
        if (!booked.columns[id])
            continue;
        const char *name = resource_brief(model, (ResourceId)id);
        uint32_t units = model->resources[id].units;
        table_column(&made.table, COLUMN_LEFT,
                     units > 1 ? term_format(term, "%s (%u)", name, units) : name);
    }
    for (uint32_t cycle = 0; booked.cells && cycle < booked.cycle_count; cycle++) {
        const Holders *cells = &booked.cells[(size_t)cycle * booked.column_count];
        table_cell(&made.table, STYLE_PLAIN, "%u", cycle);
        for (const Holders *cell = cells; cell < cells + booked.column_count; cell++)
            table_text(&made.table, cell->count ? STYLE_PLAIN : STYLE_FAINT,
                       cell->count ? cell->names : ".");
    }
    return made;
}

/* The iterations */

static const char *part_of(const Pipeline *pipeline, uint32_t pass, uint32_t iterations) {
    return pass + 1 < pipeline->shape.stages ? "prologue"
           : pass < iterations               ? "kernel"
                                             : "epilogue";
}

/* A line for each node. In stage s of pass p, it belongs to iteration p - s. */
static void add_nodes(Table *table, const Result *result, const LoopOutcome *loop, uint32_t pass,
                      uint32_t iterations) {
    const char *part = part_of(&loop->pipeline, pass, iterations);
    for (uint32_t i = 0; i < loop->pipeline.row_count; i++) {
        KernelRow row = loop->pipeline.rows[i];
        if (row.stage > pass || pass - row.stage >= iterations)
            continue;
        const char *text = text_of(table->term, result, row);
        table_text(table, STYLE_PLAIN, part);
        table_skip(table, pass - row.stage);
        table_cell(table, STYLE_PLAIN, "SU(%u) %.*s", row.node, (int)strcspn(text, " "), text);
        table_end_row(table);
        part = "";
    }
}

/* One line for the whole pass. */
static void add_stages(Table *table, const Pipeline *pipeline, uint32_t pass, uint32_t iterations) {
    table_text(table, STYLE_PLAIN, part_of(pipeline, pass, iterations));
    for (uint32_t n = 0; n < iterations; n++) {
        bool is_in_flight = n <= pass && pass - n < pipeline->shape.stages;
        table_text(table, STYLE_PLAIN,
                   is_in_flight ? term_format(table->term, "stage %u", pass - n) : "");
    }
}

LoopTable overlap_table(const Terminal *term, const Result *result, const LoopOutcome *loop) {
    uint32_t stages = loop->pipeline.shape.stages, iterations = stages + 1;
    const char *unit = loop->pipeline.unpaired ? "pair" : "iteration";
    Table table = {.term = term, .indent = 2};
    table_column(&table, COLUMN_LEFT, "pass");
    for (uint32_t n = 0; n < iterations; n++)
        table_column(&table, COLUMN_LEFT, term_format(term, "%s %u", unit, n));
    for (uint32_t pass = 0; pass < iterations + stages - 1; pass++) {
        if (loop->pipeline.row_count <= MOST_NODES_NAMED)
            add_nodes(&table, result, loop, pass, iterations);
        else
            add_stages(&table, &loop->pipeline, pass, iterations);
    }
    const char *caption =
        stages == 1
            ? term_format(
                  term, "With one stage, each %s has issued in full before the next begins.", unit)
            : term_format(term,
                          "A run of %u %ss, with time going down. Each is spread "
                          "over %u passes, so the kernel has %u in flight.",
                          iterations, unit, stages, stages);
    return (LoopTable){"The iterations", caption, table};
}
