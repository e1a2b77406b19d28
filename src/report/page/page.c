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

static json_t *index_entry(const Terminal *term, const Run *run, uint32_t number) {
    const Setup *setup = run_first_asked(run);
    const Region *region = &setup->regions[number];
    const Outcome *outcome = run_outcome(run, number, (uint32_t)(setup - run->setups));
    const Outcome *best = run_outcome_with(run, number, setup, &optimal_strategy);
    return json_pack("{so so si sI}", "group", json_text(term->arena, region->function->name),
                     "title", json_phrase(term, region_title(term, setup, region)), "size",
                     (int)region->node_count, "lost",
                     (json_int_t)excess_u32(outcome->cycles, best->cycles));
}

static json_t *schedule_record(const Terminal *term, Viewer *viewer, uint32_t number,
                               const Setup *setup) {
    View view;
    bool is_open = viewer_open(viewer, number, (uint32_t)(setup - viewer->run->setups), &view);
    return is_open ? record_schedule(term, viewer->run, number, &view) : NULL;
}

static json_t *region_record(const Terminal *term, Viewer *viewer, uint32_t number) {
    const Run *run = viewer->run;
    json_t *schedules = json_array();
    for (const Setup *setup = run->setups; setup < run->setups + run->setup_count; setup++) {
        if (setup->is_reference)
            continue;
        const Setup *stock = run_stock_setup(run, setup); /* stands beside the one with -set */
        if (stock)
            schedules = json_appended(schedules, schedule_record(term, viewer, number, stock));
        schedules = json_appended(schedules, schedule_record(term, viewer, number, setup));
    }
    return schedules;
}

bool page_print(const Terminal *term, const Run *run) {
    fputs((const char *)page_text, term->out);
    Viewer viewer = {.run = run};
    json_t *index = json_array();
    bool done = true;
    for (uint32_t i = 0; done && i < run->shown_count; i++) {
        uint32_t number = run->shown[i];
        if (region_is_trivial(run, number))
            continue;
        index = json_appended(index, index_entry(term, run, number));
        done = print_record(term->out, "region", region_record(term, &viewer, number)) &&
               term_next(term);
    }
    viewer_close(&viewer);
    /* A page gets passed around, and the author's folders are nobody else's business. */
    const char *path = run->request.source->path, *slash = strrchr(path, '/');
    json_t *file = json_phrase(term, slash ? slash + 1 : path);
    json_t *held = json_phrase(term, run->coverage.held ? coverage_note(term, run) : "");
    return print_record(term->out, "index",
                        json_pack("{so so so}", "file", file, "held", held, "regions", index)) &&
           done;
}
