/* report/schedule.c: one region's schedule: as LLVM lists it, then cycle by cycle.
 *
 *     dot, bb.1 on cortex-a55
 *       cycle  node   instruction          latency  units  waits for
 *           0  SU(0)  %3 = LDRWui %1, 0          3  Ld
 *           3  SU(1)  %4 = ADDWrr %3, %2         3  ALU    SU(0)
 * The cycles are those of schedule/timing/length.h, the one measure of all strategies. */
#include "report/parts.h"

#include "program/ir/ir.h"
#include "report/words/notes.h"
#include "report/words/table.h"

/* Moving on to the next cycle because this one is full is no stall, and needs no word. */
static void add_wait(Table *table, UnitWords *units, const Model *model, Wait wait,
                     uint32_t cycles) {
    Style style = cycles > 1 ? STYLE_BAD : STYLE_PLAIN;
    if (wait.kind == WAIT_EDGE)
        table_cell(table, style, "SU(%u)", wait.node);
    else if (wait.kind == WAIT_WRITE_ORDER)
        table_cell(table, style, "SU(%u) to write", wait.node);
    else if (wait.kind == WAIT_RESOURCE)
        table_text(table, style, unit_name(units, model, wait.resource));
    else if (wait.kind == WAIT_BANK)
        table_text(table, style, "a memory bank");
    else if (wait.kind == WAIT_GROUP)
        table_text(table, style, "a new group");
    else
        table_text(table, style, cycles > 1 ? "issue slots" : "");
}

static bool print_cycles(const Terminal *term, const View *view, UnitWords *units) {
    const Model *model = view->dag->model;
    Table table = {.term = term, .indent = 2};
    table_column(&table, COLUMN_RIGHT, "cycle");
    table_column(&table, COLUMN_LEFT, "node");
    table_column(&table, COLUMN_SHRINKS, "instruction");
    table_column(&table, COLUMN_RIGHT, "latency");
    table_column(&table, COLUMN_SHRINKS | COLUMN_OPTIONAL, "units");
    table_column(&table, COLUMN_OPTIONAL, "waits for");
    VEC_RESERVE(term->arena, &table.cells, table.columns.count * view->dag->node_count);
    const uint32_t *issue = view->timing.issue;
    for (uint32_t i = 0; i < view->dag->node_count; i++) {
        const SUnit *node = &view->dag->nodes[view->outcome->order[i]];
        table_cell(&table, i && issue[i] == issue[i - 1] ? STYLE_FAINT : STYLE_PLAIN, "%u",
                   issue[i]);
        table_cell(&table, STYLE_PLAIN, "SU(%u)", view->outcome->order[i]);
        table_text(&table, STYLE_PLAIN, instr_brief(term, view->setup, node->instr));
        table_cell(&table, STYLE_PLAIN, "%u", node->latency);
        table_text(&table, STYLE_PLAIN, units_of_class(units, model, node->sched_class));
        add_wait(&table, units, model, view->timing.waits[i], i ? issue[i] - issue[i - 1] : 0);
    }
    table_print(&table);
    return !units->arena.failed;
}

/* "9 cycles, optimal", or "9 cycles; the optimum is in 7..9". */
static const char *length_of(const Terminal *term, const Outcome *outcome, bool is_searched) {
    const char *cycles = term_format(term, "%u cycle%s", outcome->cycles, plural(outcome->cycles));
    if (outcome_is_optimal(outcome))
        return term_format(term, "%s, optimal", cycles);
    uint32_t shortest = outcome_shortest_seen(outcome);
    if (shortest == outcome->bound.cycles)
        return term_format(term, "%s; the optimum is %u", cycles, outcome->bound.cycles);
    const char *advice = !is_searched || outcome->is_left_alone ? ""
                         : outcome->held_by_pressure ? " (a shorter order risks spills)"
                                                     : " (-misched-budget searches further)";
    return term_format(term, "%s; the optimum is in %u..%u%s", cycles, outcome->bound.cycles,
                       shortest, advice);
}

static const char *pressure_of(const Terminal *term, const Outcome *outcome) {
    enum {
        SHOWN = 3
    };
    const char *text = "";
    for (uint32_t i = 0; i < min_u32(outcome->peak_count, SHOWN); i++) {
        const Peak *peak = &outcome->peaks[i];
        text = term_format(term, "%s%s%s %u -> %u", text, i ? ", " : "", peak->set, peak->before,
                           peak->after);
        if (peak->limit != NO_REGISTER_LIMIT)
            text = term_format(term, "%s of %u%s", text, peak->limit,
                               peak->after > peak->limit ? " (too many)" : "");
    }
    return text;
}

/* "saves 3 cycles; 12 without it" */
static const char *renaming_gain(const Terminal *term, uint32_t without, uint32_t with) {
    uint32_t change = without > with ? without - with : with - without;
    if (!change)
        return term_format(term, "gains nothing; %u cycle%s without it", without, plural(without));
    return term_format(term, "%s %u cycle%s; %u without it", without > with ? "saves" : "costs",
                       change, plural(change), without);
}

static void print_references(const Terminal *term, const Result *result, const View *view) {
    uint32_t region = (uint32_t)(view->region - view->setup->regions);
    const Outcome *stock = result_stock_outcome(result, region, view->setup);
    const Outcome *heuristic = result_outcome_with(result, region, view->setup, &converge_strategy);
    if (view->outcome->unrenamed_cycles)
        term_fact(term, "renaming",
                  renaming_gain(term, view->outcome->unrenamed_cycles, view->outcome->cycles));
    if (stock)
        term_fact(term, term_format(term, "without %s", view->setup->change),
                  length_of(term, stock, false));
    if (heuristic && view->setup->strategy == &optimal_strategy)
        term_fact(term, "converge",
                  term_format(term, "%u cycle%s", heuristic->cycles, plural(heuristic->cycles)));
}

static void print_facts(const Terminal *term, const Result *result, const View *view) {
    const Outcome *outcome = view->outcome;
    const char *origin = region_origin(term->arena, view->setup, view->region, false);
    if (origin)
        term_fact(term, "place", origin);
    term_fact(term, "length",
              term_format(term, "%u -> %s", outcome->input_cycles,
                          length_of(term, outcome, view->setup->strategy == &optimal_strategy)));
    print_references(term, result, view);
    term_fact(
        term, "lower bound",
        term_format(term, "%u, set by %s", outcome->bound.cycles, bound_cause(term, outcome)));
    if (outcome->peak_count && shows_pressure(result))
        term_fact(term, "pressure", pressure_of(term, outcome));
    if (outcome->input_simulated.cycles)
        term_fact(term, "simulated",
                  term_format(term, "%.2f -> %.2f cycles an iteration as a loop; bottleneck: %s",
                              per_iteration(result, outcome->input_simulated.cycles),
                              per_iteration(result, outcome->simulated.cycles),
                              outcome->simulated.bottleneck));
    Note notes[MOST_NOTES];
    for (uint32_t i = 0, count = notes_on(term, view->setup, outcome, notes); i < count; i++)
        term_fact(term, notes[i].name, notes[i].text);
}

bool print_schedule(const Terminal *term, const Result *result, const View *view,
                    UnitWords *units) {
    const Setup *setup = view->setup;
    const char *how = "";
    if (view->outcome->is_left_alone && view->region->node_count > 1)
        how = ir_has_attribute(view->region->function->ir, "optnone")
                  ? ", left as written (optnone)"
                  : ", left as written, as the options ask";
    else if (setup->strategy != &converge_strategy || result->strategy_count > 1)
        how = term_format(term, ", by %s", setup->strategy->name);
    fputc('\n', term->out);
    term_heading(term, region_heading(term, setup, view->region), how);
    if (!print_cycles(term, view, units))
        return false;
    fputc('\n', term->out);
    print_facts(term, result, view);
    return true;
}
