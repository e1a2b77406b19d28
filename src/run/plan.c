/* run/plan.c: from the options to the table of setups: each CPU with each strategy, and with the
 * file as that CPU's instruction set reads it. */
#include "run/stages.h"

#include "language/languages.h"

const Strategy *strategy_named(const Request *request, const char *name, Suggestion *suggestion) {
    static const Strategy *const builtin[] = {
        &converge_strategy, &source_strategy,  &critical_path_strategy,
        &ilp_max_strategy,  &ilp_min_strategy, &optimal_strategy,
    };
    for (size_t i = 0; i < COUNT_OF(builtin) + request->strategy_count; i++) {
        const Strategy *strategy =
            i < COUNT_OF(builtin) ? builtin[i] : &request->strategies[i - COUNT_OF(builtin)];
        if (strcmp(strategy->name, name) == 0)
            return strategy;
        suggestion_offer(suggestion, strategy->name);
    }
    return NULL;
}

typedef VEC(Setup) SetupList;

static bool has_strategy(const SetupList *list, const Strategy *strategy) {
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i].strategy == strategy)
            return true;
    return false;
}

static void add_strategy(Run *run, SetupList *list, const Strategy *strategy, bool is_reference) {
    if (!has_strategy(list, strategy))
        (void)VEC_PUSH(&run->arena, list,
                       (Setup){.strategy = strategy, .is_reference = is_reference});
}

/* A setup for each strategy, with no CPU yet. */
static bool choose_strategies(Run *run, SetupList *list, Diag *diag) {
    const WordList *names = &run->options->strategies;
    for (uint32_t i = 0; i < names->count; i++) {
        Suggestion suggestion = {.typed = str_of(names->items[i])};
        const Strategy *strategy = strategy_named(&run->request, names->items[i], &suggestion);
        if (!strategy)
            return diag_fail(diag, FAULT_USAGE, "unknown strategy '%s'%s", names->items[i],
                             suggestion.nearest ? diag_hint(diag, suggestion.nearest)
                                                : "; -help lists them");
        add_strategy(run, list, strategy, false);
    }
    if (list->count == 0)
        add_strategy(run, list, &converge_strategy, false);
    /* The page scores the reader's own order against both references. */
    bool reports = run->request.for_report, is_page = run->options->format == FORMAT_HTML;
    bool is_lone_optimum = list->count == 1 && has_strategy(list, &optimal_strategy);
    if (reports && (is_page || is_lone_optimum))
        add_strategy(run, list, &converge_strategy, true);
    if (reports && (is_page || list->count > 1))
        add_strategy(run, list, &optimal_strategy, true);
    return !run->arena.failed || diag_no_memory(diag);
}

static const Program *read_program(Run *run, const CpuChoice *choice, Diag *diag) {
    const Source *source = run->request.source;
    ReadOptions options = {.isa = choice->isa,
                           .triple = str_of(run->options->triple),
                           .cpu = str_of(choice->model ? choice->model->cpu : choice->name),
                           .features = features_with_options(&run->arena, (Str){0}, run->options),
                           .is_for_simulation = run->options->job == JOB_SIMULATE};
    return language_of(source, choice->isa)->read(&run->arena, source, &options, diag);
}

/* llvm-mca runs a block of assembly whole: calls, branch and all. */
static bool find_regions(Run *run, const Program *program, RegionList *regions, Diag *diag) {
    bool whole = run->options->job == JOB_SIMULATE && program->language->runs_whole_blocks;
    for (uint32_t f = 0; f < program->function_count; f++) {
        const Function *function = &program->functions[f];
        if (whole ? !regions_of_blocks(&run->arena, program, function, regions, diag)
                  : !regions_find(&run->arena, program, function, regions, diag))
            return false;
    }
    return true;
}

/* Two stand-alone models may disagree about the boundaries, and then have nothing to compare. */
static bool check_same_cuts(const Run *run, const Setup *first, const Setup *setup, Diag *diag) {
    bool same = setup->region_count == first->region_count;
    for (uint32_t i = 0; same && i < setup->region_count; i++) {
        const Region *a = &first->regions[i], *b = &setup->regions[i];
        same = function_number(first, a) == function_number(setup, b) && a->first == b->first &&
               a->end == b->end && a->node_count == b->node_count;
    }
    return same || diag_error(diag, run->request.source, NULL,
                              "%s and %s cannot be compared: they disagree about which "
                              "instructions may move",
                              first->program->isa->name, setup->program->isa->name);
}

/* The file is read once for each instruction set. */
static bool give_program(Run *run, const SetupList *earlier, const CpuChoice *choice, Setup *setup,
                         Diag *diag) {
    for (uint32_t i = 0; i < earlier->count; i++)
        if (earlier->items[i].program->isa == choice->isa) {
            setup->program = earlier->items[i].program;
            setup->regions = earlier->items[i].regions;
            setup->region_count = earlier->items[i].region_count;
            return true;
        }
    RegionList regions = {0};
    setup->program = read_program(run, choice, diag);
    if (!setup->program || !find_regions(run, setup->program, &regions, diag))
        return false;
    setup->regions = regions.items;
    setup->region_count = regions.count;
    if (earlier->count)
        return check_same_cuts(run, &earlier->items[0], setup, diag);
    run->region_count = regions.count;
    return true;
}

static const char *cpu_label(Arena *arena, const Setup *setup) {
    const char *name = setup->machine->name;
    for (uint32_t f = 0; setup->program && f < setup->program->function_count; f++)
        if (strcmp(setup->machines[f]->name, setup->machine->name) != 0)
            name = "each function's CPU";
    return arena_printf(arena, "%s%s", name, setup_suffix(setup));
}

/* Whoever names a list strategy, or sets strategies side by side, wants to see their orders. */
static bool goes_on_trial(const Run *run, const Setup *strategy, const Program *program) {
    uint32_t named = run->options->strategies.count;
    return program && program->language->is_final && !strategy->is_reference &&
           (named == 0 || (named == 1 && strategy->strategy == &optimal_strategy));
}

static bool add_cpu(Run *run, const CpuChoice *choice, bool is_changed, const SetupList *strategies,
                    SetupList *setups, Diag *diag) {
    Setup setup = {.is_changed = is_changed};
    if (run->request.source && !give_program(run, setups, choice, &setup, diag))
        return false;
    if (!cpus_equip(run, choice, &setup, diag))
        return false;
    setup.cpu = cpu_label(&run->arena, &setup);
    bool is_stock = run->options->settings.count && !is_changed;
    for (uint32_t i = 0; i < strategies->count; i++) {
        setup.strategy = strategies->items[i].strategy;
        setup.is_reference = strategies->items[i].is_reference || is_stock;
        setup.is_on_trial = goes_on_trial(run, &strategies->items[i], setup.program);
        run->asked_count += !setup.is_reference;
        (void)VEC_PUSH(&run->arena, setups, setup);
    }
    return !run->arena.failed || diag_no_memory(diag);
}

static bool check_usage(const Run *run, uint32_t cpu_count, Diag *diag) {
    const Options *options = run->options;
    const char *problem = NULL;
    bool simulates = options->job == JOB_SIMULATE;
    bool traces = options_trace(options) || options->explain;
    if (!run->request.source && (run->request.for_output || !options_describe(options)))
        problem = "no input file; - reads standard input, and -help shows examples";
    else if (run->request.for_output && options_list_cpus(options))
        problem = "-mcpu=help only lists the CPUs, so it takes no -o";
    else if (run->request.for_output && simulates)
        problem =
            "-o writes a new order, which -run-pass=simulate does not make; use > for its report";
    else if (run->request.for_output && (cpu_count > 1 || options->strategies.count > 1))
        problem = "-o writes one order, so it takes one CPU and one strategy";
    else if (simulates && (traces || options->strategies.count))
        problem = "-run-pass=simulate runs the code as written: no strategy applies, and no trace";
    else if (simulates && (options->format == FORMAT_DOT || options->format == FORMAT_HTML))
        problem = "-run-pass=simulate reports as text, json or csv";
    else if (!simulates && options->timeline)
        problem = "-timeline needs -run-pass=simulate";
    else if (options->format != FORMAT_TEXT && (traces || options_describe(options)))
        problem = "traces, explanations and descriptions of a model need -format=text";
    else if (options->print_model && cpu_count > 1)
        problem = "-print-model takes one CPU or model";
    return !problem || diag_fail(diag, FAULT_USAGE, "%s", problem);
}

bool plan_setups(Run *run, Diag *diag) {
    CpuChoices cpus = {0};
    SetupList strategies = {0}, setups = {0};
    if (!choose_strategies(run, &strategies, diag) || !cpus_choose(run, &cpus, diag) ||
        !check_usage(run, cpus.count, diag))
        return false;
    bool has_changed = run->options->settings.count > 0;
    bool has_stock = !has_changed || (run->request.for_report && run->request.source);
    for (uint32_t i = 0; i < cpus.count; i++)
        if ((has_stock && !add_cpu(run, &cpus.items[i], false, &strategies, &setups, diag)) ||
            (has_changed && !add_cpu(run, &cpus.items[i], true, &strategies, &setups, diag)))
            return false;
    run->setups = setups.items;
    run->setup_count = setups.count;
    run->strategy_count = strategies.count;
    run->cpu_count = setups.count / strategies.count;
    return true;
}
