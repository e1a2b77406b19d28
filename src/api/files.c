/* api/files.c: bbsched_report_files: a run for each of many files, and one report.
 *
 *     each file, on any thread:   compile or read --> run --> a part of the report
 *     in order, on the caller's:  its messages, its text and its tally
 * A file's text and result go once its part is made, so memory follows the largest files, and not
 * their number. Read next: report/files.h. */
#include "api/results.h"

#include "report/files.h"
#include "run/crew.h"
#include "run/input/input.h"

enum {
    /* When the first few files all fail on the options, the options are at fault. */
    PATIENCE = 4
};

/* What became of one input. */
typedef struct {
    FilePart part;
    Diag diag;
    bool has_regions;
} FileRun;

typedef struct {
    Bbsched *session;
    Arena arena; /* of the caller's thread */
    Options options;
    Request request;             /* all that the files share */
    ModelCache swept;            /* the models with each value of -sweep */
    pthread_mutex_t models_lock; /* for that cache, and the session's */
    void (*progress)(void *session, size_t done, size_t total);
    InputList inputs;
    FileRun *runs; /* by input */
    JointReport report;
    uint32_t misuse_count;
    bool has_regions;
} Project;

/* One file */

/* The cache outlasts the run, and keeps its models while the options stay the same. */
static bool choose_models(Project *project, Arena *arena, const Input *input, Request *request,
                          Diag *diag) {
    ModelOptions models = project->options.models;
    models.file_isa = input->isa;
    pthread_mutex_lock(&project->models_lock);
    bool is_chosen = models_choose(arena, &project->session->models, &models, request->text->source,
                                   &request->choice, diag) &&
                     sweep_choose_models(arena, &project->swept, request, diag);
    pthread_mutex_unlock(&project->models_lock);
    return is_chosen;
}

static const Result *run_input(Project *project, uint32_t input, Request request, Diag *diag) {
    const Options *options = &project->options;
    request.text = input_load(&project->inputs.items[input], &options->compile, &options->models,
                              options->run.job, diag);
    if (!request.text)
        return NULL;
    Arena scratch = {0};
    const Result *result = NULL;
    if (choose_models(project, &scratch, &project->inputs.items[input], &request, diag) &&
        check_usage(options, BBSCHED_FOR_REPORT, &request, diag)) {
        request.wanted = wanted_of_many(options, &request);
        result = run_request(&request, diag);
    }
    arena_free(&scratch);
    shared_release(request.text->shared);
    return result;
}

static void work(void *context, uint32_t input, Cores *cores) {
    Project *project = context;
    FileRun *run = &project->runs[input];
    Request request = project->request;
    request.threads = 1 + atomic_load(&cores->idle);
    request.cores = cores;
    const Result *result = run_input(project, input, request, &run->diag);
    if (!result)
        return;
    run->has_regions = result->shown_count > 0 || result_shows_kernels(result);
    if (!part_make(result, &project->options.report, project->inputs.items[input].name, input,
                   &run->part))
        diag_no_memory(&run->diag);
    shared_release(result->shared);
}

static const Result *revisit(void *context, uint32_t input, const uint32_t *regions,
                             uint32_t count) {
    Project *project = context;
    Request request = project->request;
    request.options.selection.regions = regions;
    request.options.selection.region_count = count;
    Diag diag = {0}; /* its warnings have been given */
    const Result *result = run_input(project, input, request, &diag);
    if (!result)
        diag_copy_error(&project->session->diag, &diag);
    diag_clear(&diag);
    return result;
}

/* All of them */

static bool leave_out(Project *project, const char *name, const Diag *failed) {
    BadFile file = {name, arena_printf(&project->arena, "%s", failed->error.message)};
    return diag_adopt(&project->session->diag, failed, name) && file.reason &&
           VEC_PUSH(&project->arena, &project->report.bad_files, file);
}

/* Whether this input, and so all before it, failed on the options in the same way. */
static bool is_misused(Project *project, uint32_t input) {
    const Diag *diag = &project->runs[input].diag, *first = &project->runs[0].diag;
    project->misuse_count += diag->fault == FAULT_USAGE && first->fault == FAULT_USAGE &&
                             strcmp(diag->error.message, first->error.message) == 0;
    return project->misuse_count == input + 1 &&
           input + 1 == min_u32(PATIENCE, project->inputs.count);
}

static bool collect(void *context, uint32_t input) {
    Project *project = context;
    FileRun *run = &project->runs[input];
    Diag *diag = &project->session->diag;
    const char *name = project->inputs.items[input].name;
    if (run->diag.fault == FAULT_MEMORY || is_misused(project, input)) {
        diag_clear(diag);
        return diag_copy_error(diag, &run->diag);
    }
    if (!run->diag.fault && !joint_takes(&project->report, &run->part))
        diag_fail(&run->diag, FAULT_INPUT, "its target has other CPUs than that of the first file");
    if (run->diag.fault)
        return leave_out(project, name, &run->diag);
    project->has_regions |= run->has_regions;
    return diag_adopt(diag, &run->diag, name) && joint_add(&project->report, &run->part);
}

static void tell_progress(void *context, size_t done, size_t total) {
    const Project *project = context;
    project->progress(project->session, done, total);
}

static bool list_inputs(Project *project, const char *const *paths, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!CHECK_GIVEN(&project->session->diag, paths[i]))
            return false;
        if (strcmp(paths[i], "-") == 0)
            return diag_fail(&project->session->diag, FAULT_USAGE,
                             "standard input cannot be one of several files");
        if (input_is_project(paths[i])) {
            project->options.report.operands = paths;
            project->options.report.operand_count = count;
        }
        Diag diag = {0};
        bool goes_on = inputs_add(&project->arena, paths[i], &project->inputs, &diag)
                           ? diag_adopt(&project->session->diag, &diag, paths[i])
                           : leave_out(project, paths[i], &diag);
        diag_clear(&diag);
        if (!goes_on)
            return false;
    }
    inputs_drop_foreign(&project->inputs, &project->options.compile, &project->options.models,
                        &project->session->diag);
    project->runs = ARENA_NEW(&project->arena, FileRun, project->inputs.count);
    return project->runs != NULL;
}

static bool conclude(const Project *project, Diag *diag) {
    const Selection *selection = &project->options.run.selection;
    uint32_t good = project->report.tallies.count, bad = project->report.bad_files.count;
    if (bad)
        return diag_fail(diag, FAULT_INPUT, "%u of %u files %s left out of the report", bad,
                         good + bad, bad == 1 ? "is" : "are");
    if (!good && project->options.report.operand_count) /* a project had only foreign assembly */
        return diag_fail(diag, FAULT_INPUT, "no file is left to report on");
    bool is_narrowed =
        selection->function || selection->block != ANY_NUMBER || selection->instruction;
    return project->has_regions || !is_narrowed ||
           diag_fail(diag, FAULT_USAGE, "no file has a region that -%s names",
                     selection->function      ? "function"
                     : selection->instruction ? "explain"
                                              : "block");
}

/* Every file of a project may draw the same warning, by its flags or from a header. */
static bool fold_warnings(Arena *arena, Diag *diag) {
    NameMap seen = {0};
    uint32_t count = 0, *repeats = ARENA_NEW(arena, uint32_t, diag->warnings.count);
    for (uint32_t i = 0; repeats && i < diag->warnings.count; i++) {
        Diagnostic warning = diag->warnings.items[i];
        Str key = str_of(arena_printf(arena, "%s:%u:%u:%.*s", warning.line ? warning.path : "",
                                      warning.line, warning.column,
                                      (int)strcspn(warning.message, "\n"), warning.message));
        uint32_t first = names_get(&seen, key);
        if (first != NOT_FOUND && !warning.is_error) {
            repeats[first] += !warning.line;
            continue;
        }
        if (key.text && !warning.is_error)
            names_put(arena, &seen, key, count);
        diag->warnings.items[count++] = warning;
    }
    diag->warnings.count = count;
    for (uint32_t i = 0; i < count; i++) {
        const char **message = &diag->warnings.items[i].message;
        const char *longer = repeats[i] ? arena_printf(&diag->arena, "%s (and %u more like it)",
                                                       *message, repeats[i])
                                        : NULL;
        *message = longer ? longer : *message;
    }
    return (!arena->failed && !diag->arena.failed) || diag_no_memory(diag);
}

static bool report_on(Project *project, const char *const *paths, size_t count) {
    Diag *diag = &project->session->diag;
    if (!check_usage_of_many(&project->options, diag) ||
        !request_fill(project->session, &project->options, &project->request) ||
        !inputs_prepare(&project->options.compile, &project->options.models,
                        &project->session->models, diag) ||
        !list_inputs(project, paths, count))
        return false;
    project->request.options.is_one_of_many = true;
    project->options.compile.is_one_of_many = true;
    project->request.watch = NULL;
    project->progress = project->request.progress;
    project->request.progress = NULL;
    Jobs jobs = {project->inputs.count, project->options.threads, project, work, collect,
                 tell_progress};
    return crew_run(&project->arena, &jobs) &&
           (!project->report.tallies.count || joint_end(&project->report)) &&
           fold_warnings(&project->arena, diag) && conclude(project, diag);
}

BbschedStatus bbsched_report_files(Bbsched *session, const char *const *paths, size_t count,
                                   FILE *out) {
    Diag *diag = session_begin(session);
    if (!diag || !CHECK_GIVEN(diag, paths) || !CHECK_GIVEN(diag, out) ||
        session_status(session) != BBSCHED_OK)
        return session_status(session);
    Project project = {session, .options = settled_options(session->options)};
    project.report = (JointReport){&project.arena,          out,
                                   &project.options.report, &project.options.run,
                                   .revisit = revisit,      .context = &project};
    if (pthread_mutex_init(&project.models_lock, NULL) != 0)
        return diag_no_memory(diag), session_status(session);
    session_begin_work(session);
    if (!report_on(&project, paths, count))
        diag_no_memory(diag); /* unless there is an error already */
    session_end_work(session);
    for (uint32_t i = 0; project.runs && i < project.inputs.count; i++) {
        part_free(&project.runs[i].part);
        diag_clear(&project.runs[i].diag);
    }
    pthread_mutex_destroy(&project.models_lock);
    model_cache_free(&project.swept);
    arena_free(&project.arena);
    return session_status(session);
}

bool bbsched_is_project(const char *path) {
    return path && input_is_project(path);
}
