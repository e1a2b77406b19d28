#include "report/page/page.h"

#include "report/page/record.h"
#include "report/words/notes.h"
#include "report/words/phrases.h"

extern const unsigned char page_text[]; /* made by cmake/Page.cmake */

/* Within a script element only `<` can start markup, and in JSON it is only ever in a string. */
static int write_inert(const char *token, size_t size, void *out) {
    for (const char *end = token + size; token < end; token++)
        if (*token == '<')
            fputs("\\u003c", out);
        else
            putc_unlocked(*token, out);
    return 0; /* a failed write is left in the FILE */
}

/* Takes over `value`, which is NULL if memory ran out. */
static bool print_record(FILE *out, const char *kind, json_t *value) {
    fprintf(out, "<script type=\"application/json\" class=\"%s\">", kind);
    flockfile(out);
    bool done = value && json_dump_callback(value, write_inert, out, JSON_COMPACT) == 0;
    funlockfile(out);
    fputs("</script>\n", out);
    json_decref(value);
    return done;
}

static json_t *index_entry(const Terminal *term, const Result *result, uint32_t number) {
    const Setup *setup = result_first_asked(result);
    const Region *region = &setup->regions[number];
    const Outcome *outcome = result_outcome(result, number, (uint32_t)(setup - result->setups));
    const Outcome *best = result_outcome_with(result, number, setup, &optimal_strategy);
    return json_pack("{so so si sI}", "group", json_text(term->arena, region->function->name),
                     "title", json_phrase(term, region_title(term, setup, region)), "size",
                     (int)region->node_count, "lost",
                     (json_int_t)excess_u32(outcome->cycles, best->cycles));
}

static json_t *schedule_record(const Terminal *term, Viewer *viewer, uint32_t number,
                               const Setup *setup) {
    View view;
    bool is_open = viewer_open(viewer, number, (uint32_t)(setup - viewer->result->setups), &view);
    return is_open ? record_schedule(term, viewer->result, number, &view) : NULL;
}

static json_t *region_record(const Terminal *term, Viewer *viewer, uint32_t number) {
    const Result *result = viewer->result;
    json_t *schedules = json_array();
    for (const Setup *setup = result->setups; setup < result->setups + result->setup_count;
         setup++) {
        if (setup->is_reference)
            continue;
        const Setup *stock =
            result_stock_setup(result, setup); /* stands beside the one with -set */
        if (stock)
            schedules = json_appended(schedules, schedule_record(term, viewer, number, stock));
        schedules = json_appended(schedules, schedule_record(term, viewer, number, setup));
    }
    return schedules;
}

bool page_print(const Terminal *term, const Result *result) {
    fputs((const char *)page_text, term->out);
    Viewer viewer = {.result = result};
    json_t *index = json_array();
    bool done = true;
    for (uint32_t i = 0; done && i < result->shown_count; i++) {
        uint32_t number = result->shown[i];
        if (region_is_trivial(result, number))
            continue;
        index = json_appended(index, index_entry(term, result, number));
        done = print_record(term->out, "region", region_record(term, &viewer, number)) &&
               term_next(term);
    }
    viewer_close(&viewer);
    /* A page gets passed around, and the author's folders are nobody else's business. */
    const char *path = result->source->path, *slash = strrchr(path, '/');
    json_t *file = json_phrase(term, slash ? slash + 1 : path);
    json_t *held = json_phrase(term, result->coverage.held ? coverage_note(term, result) : "");
    return print_record(term->out, "index",
                        json_pack("{so so so}", "file", file, "held", held, "regions", index)) &&
           done;
}
