/* api/results.c: a run, and what it leaves: a Result, with the options of its report. */
#include "api/results.h"

#include "report/grades.h"
#include "report/report.h"

/* The program's names are slices of its text, so they are copied to end in a NUL. */
static void name_regions(BbschedResults *results) {
    const Result *result = results->result;
    const Setup *setup = result->setups;
    Arena *arena = &results->shared->arena;
    results->names = ARENA_NEW(arena, const char *, result->shown_count);
    Str last = {0};
    for (uint32_t i = 0; results->names && i < result->shown_count; i++) {
        const Region *region = &setup->regions[result->shown[i]];
        Str name =
            setup->program->language->names_blocks ? region->block->name : region->function->name;
        results->names[i] = i > 0 && str_equal(name, last)
                                ? results->names[i - 1]
                                : arena_copy(arena, name.text, name.size);
        last = name;
    }
}

static void list_loops(BbschedResults *results) {
    const Pipelining *pipelining = &results->result->pipelining;
    Arena *arena = &results->shared->arena;
    for (uint32_t i = 0; i < pipelining->loop_count; i++) {
        const LoopOutcome *loop = &pipelining->loops[i];
        if (!loop_is_selected(results->result, loop))
            continue;
        LoopFigures figures = loop_figures(pipelining, loop);
        BbschedLoop listed = {.function =
                                  arena_printf(arena, "%.*s", STR_ARG(loop->block->function)),
                              .name = arena_printf(arena, "%.*s", STR_ARG(loop->block->name)),
                              .verdict = loop_verdict_key(loop->verdict),
                              .input_size = figures.written_size,
                              .size = figures.size,
                              .stages = figures.shape.stages,
                              .copies = figures.shape.copies,
                              .is_paired = loop->pipeline.unpaired != NULL,
                              .input_interval = loop->written_interval,
                              .interval = figures.interval,
                              .resource_bound = figures.resource_bound,
                              .recurrence_bound = figures.recurrence_bound,
                              .is_optimal = figures.is_least};
        (void)VEC_PUSH(arena, &results->loops, listed);
    }
}

static BbschedResults *wrap(const Result *result, const Grades *grades, const Options *options,
                            unsigned purposes, Diag *diag) {
    BbschedResults *results = SHARED_NEW(BbschedResults);
    if (!results)
        return diag_no_memory(diag), NULL;
    results->result = result;
    results->purposes = purposes;
    results->report = options->report;
    results->grades = grades;
    if (grades && !options->names_format && (grades->count > 1 || grades->has_folder))
        results->report.format = FORMAT_CSV;
    if (result->outcomes)
        name_regions(results);
    list_loops(results);
    bool is_made = shared_keep(results->shared, grades ? grades->shared : result->shared);
    return shared_finish(results->shared, is_made, diag) ? results : NULL;
}

bool request_fill(Bbsched *session, const Options *options, Request *request) {
    request->storage = session->storage;
    request->options = options->run;
    request->strategies = session->strategies.items;
    request->strategy_count = session->strategies.count;
    request->threads = options->threads;
    session_observe(session, request);
    return sweep_plan(session_arena(session), options, &request->sweep, &session->diag);
}

BbschedResults *results_make(Bbsched *session, const Options *options, Request request,
                             unsigned purposes) {
    Diag *diag = &session->diag;
    if (!check_usage(options, purposes, &request, diag) ||
        !request_fill(session, options, &request))
        return NULL;
    session_close_viewer(session);
    request.wanted = wanted_of(options, purposes, &request);

    session_begin_work(session);
    const Grades *grades = NULL;
    const Result *result = NULL;
    ModelCache swept = {0};
    if (sweep_choose_models(&swept.arena, &swept, &request, diag)) {
        if (!options->answers.count)
            result = run_request(&request, diag);
        else if ((grades = check_answers(&request, &options->answers, diag)))
            result = grades->result;
    }
    model_cache_free(&swept);
    bool is_done = session_end_work(session);
    if (!result)
        return NULL;
    BbschedResults *results = is_done ? wrap(result, grades, options, purposes, diag) : NULL;
    shared_release(grades ? grades->shared : result->shared);
    return results;
}

void bbsched_results_free(BbschedResults *results) {
    if (results)
        shared_release(results->shared);
}

size_t bbsched_results_count(const BbschedResults *results) {
    if (!results || !results->result->outcomes)
        return 0;
    return (size_t)results->result->shown_count * results->result->asked_count;
}

Cell results_cell(const BbschedResults *results, size_t index) {
    const Result *result = results->result;
    Cell cell = {.region = result->shown[index / result->asked_count]};
    size_t skipped = 0;
    while (result->setups[cell.setup].is_reference || skipped++ < index % result->asked_count)
        cell.setup++;
    return cell;
}

bool bbsched_results_get(const BbschedResults *results, size_t index, BbschedResult *out) {
    if (!out || index >= bbsched_results_count(results))
        return false;
    const Result *result = results->result;
    Cell cell = results_cell(results, index);
    const Setup *setup = &result->setups[cell.setup];
    const Region *region = &setup->regions[cell.region];
    const Outcome *outcome = result_outcome(result, cell.region, cell.setup);
    *out = (BbschedResult){.region = cell.region,
                           .function = results->names[index / result->asked_count],
                           .block = region->block->number,
                           .cpu = outcome->machine->name,
                           .strategy = setup->strategy->name,
                           .is_supported = !outcome->unsupported,
                           .node_count = region->node_count,
                           .order = outcome->order,
                           .issue = outcome->issue,
                           .cycles = outcome->cycles,
                           .input_cycles = outcome->input_cycles,
                           .lower_bound = outcome->bound.cycles,
                           .simulated_cycles = outcome->simulated.cycles,
                           .assumption = outcome->assumption,
                           .total_instructions = result->coverage.total,
                           .held_instructions = result->coverage.held,
                           .unrenamed_cycles = outcome->unrenamed_cycles};
    return true;
}

bool bbsched_results_loop(const BbschedResults *results, size_t index, BbschedLoop *loop) {
    if (!results || !loop || index >= results->loops.count)
        return false;
    *loop = results->loops.items[index];
    return true;
}

/* `results` is NULL if the session has made no run. */
static void report(Bbsched *session, const BbschedResults *results, FILE *out) {
    if (!results || !(results->purposes & BBSCHED_FOR_REPORT)) {
        diag_fail(&session->diag, FAULT_USAGE, "a report needs a run with BBSCHED_FOR_REPORT");
        return;
    }
    /* An explanation asks the client's strategy again, and that might free the results. */
    Shared *shared = results->shared;
    shared_hold(shared);
    session_begin_work(session);
    if (results->grades)
        grades_print(results->grades, &results->report, out, &session->diag);
    else
        report_print(results->result, &results->report, out, &session->diag);
    session_end_work(session);
    shared_release(shared);
}

static void write_program(const BbschedResults *results, FILE *out, Diag *diag) {
    if (!results || !(results->purposes & BBSCHED_FOR_OUTPUT))
        diag_fail(diag, FAULT_USAGE, "writing needs a run with BBSCHED_FOR_OUTPUT");
    else if (!result_write(results->result, out))
        diag_no_memory(diag);
}

BbschedStatus bbsched_results_report(Bbsched *session, const BbschedResults *results, FILE *out) {
    Diag *diag = session_begin(session);
    if (diag && CHECK_GIVEN(diag, results) && CHECK_GIVEN(diag, out))
        report(session, results, out);
    return session_status(session);
}

BbschedStatus bbsched_results_write(Bbsched *session, const BbschedResults *results, FILE *out) {
    Diag *diag = session_begin(session);
    if (diag && CHECK_GIVEN(diag, results) && CHECK_GIVEN(diag, out))
        write_program(results, out, diag);
    return session_status(session);
}

/* The same calls, on the results of the session's last run */

const BbschedResults *bbsched_last_results(const Bbsched *session) {
    return session ? session->results : NULL;
}

size_t bbsched_result_count(const Bbsched *session) {
    return bbsched_results_count(bbsched_last_results(session));
}

BbschedStatus bbsched_result(Bbsched *session, size_t index, BbschedResult *result) {
    Diag *diag = session_begin(session);
    if (diag && CHECK_GIVEN(diag, result) && !bbsched_results_get(session->results, index, result))
        diag_fail(diag, FAULT_USAGE, "there is no result %zu", index);
    return session_status(session);
}

BbschedStatus bbsched_report(Bbsched *session, FILE *out) {
    Diag *diag = session_begin(session);
    if (diag && CHECK_GIVEN(diag, out))
        report(session, session->results, out);
    return session_status(session);
}

BbschedStatus bbsched_write(Bbsched *session, FILE *out) {
    Diag *diag = session_begin(session);
    if (diag && CHECK_GIVEN(diag, out))
        write_program(session->results, out, diag);
    return session_status(session);
}

const Language *session_language(const Bbsched *session) {
    const Program *program = session->results ? session->results->result->setups->program : NULL;
    return program ? program->language : NULL;
}

BbschedLanguage bbsched_language(const Bbsched *session) {
    const Language *language = session ? session_language(session) : NULL;
    return language ? language->id : BBSCHED_NO_LANGUAGE;
}
