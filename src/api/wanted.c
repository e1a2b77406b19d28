/* api/wanted.c: where the options of a report meet those of a run.
 *
 * A run knows nothing of reports, and a report cannot compute what its result lacks. So this file
 * tells the run what the report will need. A page, say, sets each order beside the optimum. */
#include "api/options.h"

#include "language/languages.h"
#include "report/files.h"

#include <bbsched/bbsched.h>

static const char *clash_with_check(const Options *options, unsigned purposes,
                                    const Request *request) {
    const ReportOptions *report = &options->report;
    if (!request->text)
        return "-check needs the input too, as in: bbsched block.i -check=answer.i";
    if (purposes & BBSCHED_FOR_OUTPUT)
        return "-check judges a schedule and writes none, so it takes no -o";
    if (options->run.job == JOB_SIMULATE)
        return "-check judges a schedule, which -run-pass=simulate does not make";
    if (request->choice.models.count > 1 || options->run.strategies.count > 1 || options->sweep)
        return "-check takes one CPU and one strategy";
    if (report->format == FORMAT_DOT || report->format == FORMAT_HTML)
        return "-check reports as text, json or csv";
    if (options_trace(report) || report->explain || options_describe(report))
        return "-check takes no trace, explanation or description of a model; run those on the "
               "answer";
    return NULL;
}

static const char *clash_with_listing(const Options *options, unsigned purposes) {
    const AsmReading *reading = &options->run.reading;
    if (purposes & BBSCHED_FOR_OUTPUT)
        return "disassembly and machine code are only reported on, as they have lost the labels "
               "and "
               "data that a program needs; give -o the assembly source";
    if (options->run.renames)
        return "renaming and pipelining write new code, which disassembly cannot take; give them "
               "the "
               "assembly source";
    if (options->answers.count)
        return "-check compares two programs, and disassembly is none; give it the assembly source";
    if (reading->as_mca || reading->syntax)
        return "this is disassembly or machine code, which llvm-mca and its options for assembly "
               "do not take; use -run-pass=simulate";
    return NULL;
}

static bool is_only_for_reports(const Request *request) {
    return request->text &&
           !language_of(request->text->source, request->choice.models.items[0]->isa)->write;
}

/* A kernel has no DAG, and an answer is an order of the input's own instructions. */
static bool check_new_code(const Options *options, const Request *request, Diag *diag) {
    const RunOptions *run = &options->run;
    const ReportOptions *report = &options->report;
    if (!run->renames || !request->text ||
        !language_of(request->text->source, request->choice.models.items[0]->isa)->replace)
        return true;
    const char *problem =
        options->answers.count && !request->choice.models.items[0]->isa->target->renaming
            ? "-check judges only for a target whose registers can be renamed"
        : run->like ? "-like does not print"
        : run->job == JOB_SIMULATE
            ? "-run-pass=simulate does not run; write it with -o, and simulate that"
        : report->exercise ? "-exercise cannot hand out"
        : report->format == FORMAT_DOT
            ? "-format=dot does not draw; -explain and -format=html show its kernels"
            : NULL;
    return !problem ||
           diag_fail(diag, FAULT_USAGE, "%s makes new assembly, which %s",
                     run->pipelines ? "-run-pass=pipeliner" : "-rename-registers", problem);
}

bool check_usage(const Options *options, unsigned purposes, const Request *request, Diag *diag) {
    const ReportOptions *report = &options->report;
    uint32_t cpu_count = request->choice.models.count;
    uint32_t strategy_count = options->run.strategies.count;
    bool writes = purposes & BBSCHED_FOR_OUTPUT;
    bool simulates = options->run.job == JOB_SIMULATE;
    bool traces = options_trace(report) || report->explain;
    const char *problem =
        options->answers.count ? clash_with_check(options, purposes, request) : NULL;
    if (!problem && is_only_for_reports(request))
        problem = clash_with_listing(options, purposes);
    if (problem)
        return diag_fail(diag, FAULT_USAGE, "%s", problem);
    if (!request->text && (writes || !options_describe(report)))
        problem = "no input file; - reads standard input, and -help shows examples";
    else if (writes && report->list_cpus)
        problem = "-mcpu=help only lists the CPUs, so it takes no -o";
    else if (writes && simulates)
        problem =
            "-o writes a new order, which -run-pass=simulate does not make; use > for its report";
    else if (writes && (cpu_count > 1 || strategy_count > 1))
        problem = "-o writes one order, so it takes one CPU and one strategy";
    else if (options->sweep && (writes || report->print_model))
        problem = "-sweep compares several values; to write the outcome of one, use -set";
    else if (simulates && (traces || strategy_count))
        problem = "-run-pass=simulate runs the code as written: no strategy applies, and no trace";
    else if (simulates && (report->format == FORMAT_DOT || report->format == FORMAT_HTML))
        problem = "-run-pass=simulate reports as text, json or csv";
    else if (!simulates && report->timeline)
        problem = "-timeline needs -run-pass=simulate";
    else if (report->format == FORMAT_TABLEGEN && (!report->print_model || traces))
        problem = "-format=td is only for -print-model";
    else if (report->format != FORMAT_TEXT && report->format != FORMAT_TABLEGEN &&
             (traces || options_describe(report)))
        problem = "traces, explanations and descriptions of a model need -format=text";
    else if (report->exercise && report->format != FORMAT_HTML)
        problem = "-exercise writes a page, so it takes no other -format";
    else if (report->print_model && cpu_count > 1)
        problem = "-print-model takes one CPU or model";
    return problem ? diag_fail(diag, FAULT_USAGE, "%s", problem)
                   : check_new_code(options, request, diag) && llc_check(options, request, diag) &&
                         simulator_check(options, request, diag);
}

static bool has_different_names(const WordList *names) {
    for (uint32_t i = 1; i < names->count; i++)
        if (strcmp(names->items[i], names->items[0]) != 0)
            return true;
    return false;
}

static bool shows_simulations(const ReportOptions *report, uint32_t cpu_count) {
    if (report->format == FORMAT_TEXT)
        return options_list_regions(report, cpu_count);
    return report->format == FORMAT_JSON && (report->bottleneck || report->timeline);
}

Wanted wanted_of(const Options *options, unsigned purposes, const Request *request) {
    Wanted wanted = {.rewrite = purposes & BBSCHED_FOR_OUTPUT};
    if (!(purposes & BBSCHED_FOR_REPORT))
        return wanted;
    const ReportOptions *report = &options->report;
    const WordList *names = &options->run.strategies;
    bool is_page = report->format == FORMAT_HTML;
    bool compares = has_different_names(names);
    bool is_lone_optimum =
        names->count && !compares && strcmp(names->items[0], optimal_strategy.name) == 0;
    wanted.outcomes = true;
    wanted.converge = is_lone_optimum;
    wanted.optimal = is_page || compares;
    wanted.stock_models = request->text != NULL && !options->sweep;
    wanted.frequencies = true;
    wanted.totals_only = options->sweep && report->format == FORMAT_TEXT && !report->bottleneck &&
                         !options_trace(report) && !report->explain;
    wanted.loops_only =
        report->format == FORMAT_TEXT && !report->bottleneck && !options->run.selection.function;
    /* These follow the picks, and so must show the order that the picks made. */
    wanted.strategy_order = is_page || options_trace(report) || report->explain;
    wanted.simulated_orders = report->bottleneck;
    wanted.simulation_details =
        options->run.job == JOB_SIMULATE &&
        shows_simulations(report, request->choice.models.count * max_u32(request->sweep.count, 1));
    wanted.timeline_iterations = report->timeline ? report->timeline_iterations : 0;
    simulator_want(options, &wanted);
    return wanted;
}

bool check_usage_of_many(const Options *options, Diag *diag) {
    const char *problem = options->answers.count     ? "-check judges the answers to one input"
                          : options->run.like        ? "-like takes one file, as that tool does"
                          : options->report.exercise ? "-exercise takes one file"
                          : options_describe(&options->report)
                              ? "a model is described for one file, or none"
                              : NULL;
    return !problem || diag_fail(diag, FAULT_USAGE, "%s", problem);
}

/* A search of a whole code base takes long, so totals have the optimum only if it is named. */
Wanted wanted_of_many(const Options *options, const Request *request) {
    Wanted wanted = wanted_of(options, BBSCHED_FOR_REPORT, request);
    Format format = options->report.format;
    if ((format == FORMAT_TEXT && !files_are_shown(&options->report, &options->run)) ||
        format == FORMAT_HTML) {
        bool is_closer_look = request->options.selection.region_count;
        wanted.totals_only = !is_closer_look;
        wanted.loops_only = false;
        wanted.optimal = is_closer_look && format == FORMAT_HTML;
        wanted.strategy_order &= is_closer_look;
        wanted.simulation_details = false;
    }
    return wanted;
}
