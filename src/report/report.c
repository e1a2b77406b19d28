#include "report/parts.h"

#include "report/describe.h"
#include "report/dot.h"
#include "report/explain/explain.h"
#include "report/page/page.h"
#include "report/simulation.h"
#include "report/trace/trace.h"

#include <locale.h>

static bool describe(const Terminal *term, const Run *run, Diag *diag) {
    const Options *options = run->options;
    if (options_list_cpus(options))
        describe_cpus(term, run->isa);
    for (uint32_t cpu = 0; cpu < run->cpu_count; cpu++) {
        const Setup *setup = run_cpu_setup(run, cpu);
        if (setup->is_reference)
            continue;
        if (run->asked_count > 1 && run->cpu_count > 1)
            term_printf(term, STYLE_HEADING, "%s%s\n", cpu ? "\n" : "", setup->cpu);
        if (options->dump_resources)
            describe_resources(term, setup->machine->model);
        if (options->dump_resource_masks)
            describe_resource_masks(term, setup->machine->model);
        if (options->opcode_pattern &&
            !describe_opcodes(term, setup->machine, options->opcode_pattern, diag))
            return false;
        if (options->print_model)
            describe_model(term, setup->machine);
    }
    return true;
}

static bool print_scheduled(const Terminal *term, const Run *run, const View *view) {
    const Options *options = run->options;
    if (options->format == FORMAT_DOT)
        return dot_region(term, run, view);
    bool is_traced = !view->outcome->is_left_alone;
    if (is_traced && (options->trace || options->print_dags) && !trace_region(term, view))
        return false;
    if (!trace_listing(term, view))
        return false;
    return print_schedule(term, run, view) && (!options->explain || explain_region(term, view));
}

bool simulate_in_detail(Arena *arena, const Run *run, const Setup *setup, const Region *region,
                        SimTask *task, SimResult *result) {
    const Machine *machine = setup->machines[function_number(setup, region)];
    *task = region_sim_task(arena, run->options, region, NULL, machine);
    task->timeline_iterations = run->options->timeline ? run->options->timeline_iterations : 0;
    return task->instrs && simulate(arena, task, result);
}

/* Assembly names no CPU, so the default one is not held to its features. */
static void note_default_cpu(const Terminal *term, const Run *run, const Setup *setup,
                             const SimTask *task) {
    if (run->options->cpus.count || run->request.model_count || !setup->program->language->is_final)
        return;
    const Instr *instr = first_unrunnable(task->machine, task);
    if (instr)
        term_paragraph(term, 2, 4,
                       "Note: %s, the default CPU, lacks '%s'; -mcpu chooses one that has it.",
                       task->machine->name, instr_brief(term, setup, instr));
}

static bool print_simulated(const Terminal *term, const Run *run, uint32_t number,
                            uint32_t setup_number) {
    const Setup *setup = &run->setups[setup_number];
    const Region *region = &setup->regions[number];
    const Outcome *outcome = run_outcome(run, number, setup_number);
    SimTask task;
    SimResult result;
    if (!simulate_in_detail(term->arena, run, setup, region, &task, &result))
        return false;
    term_heading(term, region_heading(term, setup, region), "");
    if (outcome->unsupported && !result.unsupported) {
        term_paragraph(term, 2, 2, "Not simulated: %s; -mattr adds features.",
                       lack_of(term, setup, outcome));
        return true;
    }
    if (!result.unsupported)
        note_default_cpu(term, run, setup, &task);
    simulation_print(term, &task, &result);
    return true;
}

static bool print_region(const Terminal *term, Viewer *viewer, uint32_t region, bool *is_first) {
    const Run *run = viewer->run;
    for (uint32_t i = 0; i < run->setup_count && !region_is_trivial(run, region); i++) {
        const Setup *setup = &run->setups[i];
        if (setup->is_reference)
            continue;
        fputs(*is_first ? "" : "\n", term->out);
        *is_first = false;
        View view;
        bool done = run->options->job == JOB_SIMULATE
                        ? print_simulated(term, run, region, i)
                        : viewer_open(viewer, region, i, &view) &&
                              print_scheduled(term, run, &view) && !view.arena->failed;
        if (!done || !term_next(term))
            return false;
    }
    return true;
}

/* In file order, except that LLVM's traces take a block's regions from last to first. */
static bool print_regions(const Terminal *term, const Run *run) {
    const Region *regions = run->setups[0].regions;
    bool backwards = options_trace(run->options), is_first = true, done = true;
    Viewer viewer = {.run = run};
    for (uint32_t first = 0, end = 0; done && first < run->shown_count; first = end) {
        while (end < run->shown_count &&
               regions[run->shown[end]].block == regions[run->shown[first]].block)
            end++;
        for (uint32_t i = 0; done && i < end - first; i++)
            done = print_region(term, &viewer, run->shown[backwards ? end - 1 - i : first + i],
                                &is_first);
    }
    viewer_close(&viewer);
    return done;
}

static bool print_file(const Terminal *term, const Run *run) {
    switch (run->options->format) {
    case FORMAT_TEXT:
        return (!lists_regions(run) || print_regions(term, run)) && print_summary(term, run);
    case FORMAT_DOT:
        return print_regions(term, run);
    case FORMAT_HTML:
        return page_print(term, run);
    default:
        return print_data(term, run);
    }
}

bool report_run(const Run *run, FILE *out, Diag *diag) {
    /* A client's locale must not turn the decimal points of CSV into commas. */
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        return diag_no_memory(diag);
    locale_t clients = uselocale(plain);
    const Options *options = run->options;
    Arena scratch = {0};
    Terminal term = {out, options->width, options->colour && options->format == FORMAT_TEXT,
                     &scratch, options};
    /* Anything after a printed model would keep it from loading. */
    bool reports_file = run->request.source && !options->print_model && !options_list_cpus(options);
    bool done = (!options_describe(options) || describe(&term, run, diag)) &&
                (!reports_file || print_file(&term, run)) && !scratch.failed;
    arena_free(&scratch);
    uselocale(clients);
    freelocale(plain);
    return done || diag_no_memory(diag);
}
