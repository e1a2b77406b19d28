/* api/llc_rows.c: the options on llc's RUN lines, and what -like=llc implies. */
#include "api/rows.h"

#include "base/scan.h"
#include "language/languages.h"
#include "language/mir/mir.h"

/* Passes */

static const char sole_scheduler[] = "machine-scheduler or postmisched";

static bool choose_scheduler(RunOptions *run, Str name) {
    if (!str_is(name, "machine-scheduler") && !str_is(name, "sched") &&
        !str_is(name, "postmisched"))
        return false;
    run->job = str_is(name, "postmisched") ? JOB_POST_SCHED : JOB_SCHED;
    run->llc.is_named[run->job == JOB_POST_SCHED ? PASS_POST_RA : PASS_PRE_RA] = true;
    return true;
}

/* A list may have one scheduler, beside passes that change nothing. The new pass manager's
 * wrappers, as in `machine-function(...)`, say nothing more. False with the name that is none of
 * those. */
static bool read_list(RunOptions *run, const char *list, Str *name) {
    bool has_scheduler = false;
    for (const char *at = list; *(at += strspn(at, ",() ")); at += name->size) {
        *name = (Str){at, strcspn(at, ",() ")};
        if (at[name->size] == '(' && starts_with_any(*name, "module$|function$|machine-function$|"))
            continue;
        if (starts_with_any(*name, "none$|machineverifier$|verify$|verify<machine-function>$|"))
            run->llc.names_idle_pass = true;
        else if (has_scheduler || !choose_scheduler(run, *name))
            return false;
        else
            has_scheduler = true;
    }
    return true;
}

static bool refuse_pass(const char *option, const char *names, const char *list, Str name,
                        Diag *diag) {
    if (choose_scheduler(&(RunOptions){0}, name))
        return diag_fail(diag, FAULT_USAGE,
                         "-%s=%s runs two schedulers; run one, and pipe its output to the other",
                         option, list);
    return diag_fail(diag, FAULT_USAGE, "-%s takes %s, not '%.*s'", option, names, STR_ARG(name));
}

bool read_run_pass(void *field, const char *list, Diag *diag) {
    RunOptions *run = field;
    Str name = {0};
    run->pipelines = strcmp(list, "pipeliner") == 0;
    if (strcmp(list, "simulate") == 0)
        run->job = JOB_SIMULATE;
    else if (run->pipelines)
        run->job = JOB_SCHED;
    else if (!read_list(run, list, &name))
        return refuse_pass("run-pass",
                           "sched, machine-scheduler, postmisched, pipeliner or simulate", list,
                           name, diag);
    return true;
}

static bool read_passes(void *field, const char *list, Diag *diag) {
    RunOptions *run = field;
    Str name = {0};
    run->llc.has_new_manager = true;
    return read_list(run, list, &name) || refuse_pass("passes", sole_scheduler, list, name, diag);
}

static bool read_start(void *field, const char *name, Diag *diag) {
    RunOptions *run = field;
    run->llc.start_before = name;
    return choose_scheduler(run, str_of(name)) ||
           refuse_pass("start-before", sole_scheduler, name, str_of(name), diag);
}

/* clang-format off */
static const Choice pass_switches[] = {
    {"true", PASS_ENABLED}, {"false", PASS_DISABLED}, {"1", PASS_ENABLED}, {"0", PASS_DISABLED}, {0}};
static const Choice languages[] = {{"mir", true}, {0}};
static const Choice file_types[] = {{"null", true}, {"asm", true}, {"obj", true}, {0}};

static const Row rows[] = {
    OPTION("passes", "PASS", sole_scheduler, READER(run, read_passes),
           .about.section = "llc's RUN lines (see -like=llc)"),
    OPTION("start-before", "PASS", "the same, with -stop-after", READER(run, read_start)),
    OPTION("stop-after", "PASS", "the pass of -start-before", VALUE(KIND_TEXT, run.llc.stop_after)),
    OPTION("x", "mir", "the input must be MIR", CHOICE(run.llc.is_mir, languages)),
    OPTION("enable-misched", NULL, "off: machine-scheduler does nothing",
           FIELD(KIND_CHOICE, run.llc.enabled[PASS_PRE_RA]), .choices = pass_switches),
    OPTION("enable-post-misched", NULL, "run postmisched on any CPU; or off, on none",
           FIELD(KIND_CHOICE, run.llc.enabled[PASS_POST_RA]), .choices = pass_switches),
    OPTION("verify-machineinstrs", NULL, "prove each order, which is always done",
           SWITCH(run.llc.verifies)),
    OPTION("verify-misched", NULL, "likewise", SWITCH(run.llc.verifies)),
    OPTION("sched-model-force-enable-intervals", NULL, "book units by intervals, in any model",
           SWITCH(models.as_llc.forces_intervals)),
    OPTION("debug", NULL, "-debug-only=machine-scheduler", SWITCH(report.trace), REPORTS),
    OPTION("misched-sort-resources-in-trace", NULL, "in the schedule table, by their cycles (on)",
           SWITCH(run.llc.sorts_resources)),
    OPTION("simplify-mir", NULL, "leave out successors that a reader can guess",
           SWITCH(run.llc.simplifies)),
    OPTION("filetype", "TYPE", "null, asm or obj; llc writes MIR all the same",
           CHOICE(run.llc.names_file_type, file_types)),
};
/* clang-format on */

const OptionTable llc_rows = {rows, COUNT_OF(rows)};

void llc_settle(Options *options) {
    RunOptions *run = &options->run;
    LlcOptions *llc = &run->llc;
    ReportOptions *report = &options->report;
    if (llc->names_idle_pass && !llc->is_named[PASS_PRE_RA] && !llc->is_named[PASS_POST_RA])
        llc->enabled[PASS_PRE_RA] = PASS_DISABLED;
    if (run->like != LIKE_LLC)
        return;
    options->models.as_llc.chooses_cpu = true;
    run->sched.bisection.counts_as_llc = true;
    /* The old pass manager sets up the analyses of alias metadata only for a whole compilation. */
    run->dag.tbaa &= llc->has_new_manager;
    run->dag.scoped_noalias &= llc->has_new_manager;
    run->dag.rereads_frame = true;
    /* In llc these only add to the trace. */
    report->dump_reserved_cycles &= report->trace;
    report->dump_schedule_trace &= report->trace;
}

/* An option of ours that has no place in llc's output, or NULL. */
static const char *own_option(const Options *options) {
    const ReportOptions *report = &options->report;
    return report->explain                    ? "explain"
           : report->exercise                 ? "exercise"
           : report->format != FORMAT_TEXT    ? "format"
           : report->summary                  ? "summary"
           : report->bottleneck               ? "bottleneck-analysis"
           : options->answers.count           ? "check"
           : options->run.pipelines           ? "run-pass=pipeliner"
           : options->run.renames             ? "rename-registers"
           : options->run.job == JOB_SIMULATE ? "run-pass=simulate"
                                              : NULL;
}

static bool is_mir(const Request *request) {
    return !request->text || language_of(request->text->source,
                                         request->choice.models.items[0]->isa) == &mir_language;
}

static bool check_like_llc(const Options *options, const Request *request, Diag *diag) {
    const LlcOptions *llc = &options->run.llc;
    if (own_option(options))
        return diag_fail(diag, FAULT_USAGE,
                         "-like=llc prints only what llc does, so it takes no -%s",
                         own_option(options));
    if (llc->is_named[PASS_PRE_RA] && llc->is_named[PASS_POST_RA])
        return diag_fail(
            diag, FAULT_USAGE,
            "-run-pass names two schedulers; run one, and pipe its output to the other");
    return (is_mir(request) && !request->choice.models.items[0]->isa->is_stand_alone) ||
           diag_fail(diag, FAULT_USAGE, "-like=llc takes MIR for one of LLVM's targets");
}

bool llc_check(const Options *options, const Request *request, Diag *diag) {
    const LlcOptions *llc = &options->run.llc;
    if (!str_equal(str_of(llc->start_before), str_of(llc->stop_after)))
        return diag_fail(diag, FAULT_USAGE,
                         "-%s would run passes other than a scheduler; give -start-before and "
                         "-stop-after the same pass, or use -run-pass",
                         llc->stop_after ? "stop-after" : "start-before");
    if (llc->is_mir && !is_mir(request))
        return diag_fail(diag, FAULT_USAGE, "-x mir is given, but %s is not MIR",
                         request->text->source->path);
    if (options->run.like == LIKE_LLC)
        return check_like_llc(options, request, diag);
    return !(llc->simplifies || llc->names_file_type) ||
           diag_fail(diag, FAULT_USAGE, "-%s needs -like=llc",
                     llc->simplifies ? "simplify-mir" : "filetype");
}
