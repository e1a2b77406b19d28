/* report/loops/entries.c: loops as data. docs/reports.md lists the keys of JSON, and
 * page/web/loops.js says what the page's mean. */
#include "report/loops/parts.h"

static json_t *phrase(const Terminal *term, const char *text) {
    return text ? json_text(term->arena, str_of(text)) : json_null();
}

/* JSON */

static json_t *figures_of(const Terminal *term, const Pipelining *pipelining,
                          const LoopOutcome *loop, const LoopFigures *figures) {
    const IntervalBounds *bounds = &loop->pipeline.bounds;
    json_t *recurrence = json_array();
    for (uint32_t i = 0; i < bounds->recurrence_length; i++)
        recurrence = json_appended(recurrence, json_integer(bounds->recurrence[i]));
    const char *resource = bounds->resource == NO_RESOURCE ? NULL : loop_resource(pipelining, loop);
    return json_pack("{sf sf sb sf so sf so si si sb si}", "input_interval", loop->written_interval,
                     "interval", figures->interval, "optimal", figures->is_least, "resource_bound",
                     figures->resource_bound, "bound_resource", phrase(term, resource),
                     "recurrence_bound", figures->recurrence_bound, "recurrence", recurrence,
                     "stages", (int)figures->shape.stages, "copies", (int)figures->shape.copies,
                     "pairs", loop->pipeline.unpaired != NULL, "new_size", (int)figures->size);
}

static json_t *kernel_of(const LoopOutcome *loop) {
    json_t *rows = json_array();
    for (uint32_t i = 0; i < loop->pipeline.row_count; i++) {
        KernelRow row = loop->pipeline.rows[i];
        rows = json_appended(rows, json_pack("{si si si}", "node", (int)row.node, "stage",
                                             (int)row.stage, "cycle", (int)row.cycle));
    }
    return json_pack("{so}", "kernel", rows);
}

static json_t *entry_of(const Terminal *term, const Result *result, const LoopOutcome *loop) {
    const Pipelining *pipelining = &result->pipelining;
    LoopFigures figures = loop_figures(pipelining, loop);
    json_t *entry = json_pack(
        "{so so si si so ss so}", "function", json_text(term->arena, loop->block->function), "name",
        json_text(term->arena, loop->block->name), "block", (int)loop->block->number, "size",
        (int)figures.written_size, "cpu", phrase(term, pipelining->machine->name), "verdict",
        loop_verdict_key(loop->verdict), "reason", phrase(term, loop_why_not(term, result, loop)));
    if (loop_was_tried(loop))
        entry = json_joined(entry, figures_of(term, pipelining, loop, &figures));
    const char *caution = loop_was_tried(loop) ? loop_caution(term, result, loop) : NULL;
    if (caution)
        entry = json_joined(entry, json_pack("{so}", "assumption", phrase(term, caution)));
    return loop->verdict == LOOP_PIPELINED ? json_joined(entry, kernel_of(loop)) : entry;
}

/* CSV */

json_t *loop_entry_as_region(const json_t *entry) {
    json_t *interval = json_object_get(entry, "interval");
    json_t *resources = json_object_get(entry, "resource_bound");
    json_t *recurrence = json_object_get(entry, "recurrence_bound");
    bool is_recurrent = json_real_value(recurrence) > json_real_value(resources);
    json_t *bound = is_recurrent ? recurrence : resources;
    bool holds = bound && json_real_value(bound) < json_real_value(interval) + ticks_in_cycles(1);
    const char *kind = is_recurrent                                             ? "recurrence"
                       : json_is_null(json_object_get(entry, "bound_resource")) ? "issue_width"
                                                                                : "resource";
    return json_joined(json_deep_copy(entry),
                       json_pack("{ss sO sO? sO? sO? ss?}", "strategy", "pipeliner", "proposal",
                                 json_object_get(entry, "verdict"), "input_cycles",
                                 json_object_get(entry, "input_interval"), "cycles", interval,
                                 "lower_bound", holds ? bound : NULL, "bound_kind",
                                 holds ? kind : NULL));
}

/* The page */

static json_t *table_record(const Terminal *term, LoopTable made) {
    json_t *columns = json_array(), *cells = json_array();
    for (uint32_t i = 0; i < made.table.columns.count; i++)
        columns = json_appended(columns, phrase(term, made.table.columns.items[i].title));
    for (uint32_t i = 0; i < made.table.cells.count; i++)
        cells = json_appended(cells, json_text(term->arena, made.table.cells.items[i].text));
    return json_pack("{ss ss so so}", "title", made.title, "caption", made.caption, "columns",
                     columns, "cells", cells);
}

static json_t *record_of(const Terminal *term, const Result *result, const LoopOutcome *loop) {
    Note notes[MOST_LOOP_FACTS];
    json_t *facts = json_array();
    for (uint32_t i = 0, count = loop_facts(term, result, loop, notes); i < count; i++)
        facts =
            json_appended(facts, json_pack("[s o]", notes[i].name, phrase(term, notes[i].text)));
    json_t *record =
        json_pack("{so so so}", "title", phrase(term, loop_title(term, &result->pipelining, loop)),
                  "cpu", phrase(term, result->pipelining.machine->name), "facts", facts);
    if (loop->verdict != LOOP_PIPELINED)
        return record;
    json_t *tables =
        json_pack("{s[ooo]}", "tables", table_record(term, kernel_table(term, result, loop)),
                  table_record(term, reservation_table(term, result, loop)),
                  table_record(term, overlap_table(term, result, loop)));
    return json_joined(json_joined(record, tables), kernel_of(loop));
}

json_t *loop_entries(const Terminal *term, const Result *result, const char *file) {
    bool is_page = term->options->format == FORMAT_HTML;
    json_t *array = json_array();
    for (uint32_t i = 0; array && i < result->pipelining.loop_count; i++) {
        const LoopOutcome *loop = &result->pipelining.loops[i];
        if (!loop_is_selected(result, loop))
            continue;
        json_t *entry = is_page ? record_of(term, result, loop) : entry_of(term, result, loop);
        array = json_appended(
            array,
            file ? json_joined(json_pack("{so}", "file", phrase(term, file)), entry) : entry);
    }
    return array;
}
