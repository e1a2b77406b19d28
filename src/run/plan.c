/* run/plan.c: from a request to the columns of its result: each model with each strategy, and with
 * the file as that model's instruction set reads it. */
#include "run/stages.h"

#include "language/languages.h"
#include "machine/load/load.h"
#include "run/loaded/assembly.h"

const Strategy *strategy_named(const Request *request, const char *name, Suggestion *suggestion) {
    static const Strategy *const builtin[] = {
        &converge_strategy, &source_strategy,  &critical_path_strategy, &ilp_max_strategy,
        &ilp_min_strategy,  &optimal_strategy, &shuffle_strategy,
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

typedef struct {
    Run *run;
    SetupList strategies; /* a setup for each, with no CPU yet */
    SetupList setups;
    Diag *diag;
} Planner;

static bool has_strategy(const SetupList *list, const Strategy *strategy) {
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i].strategy == strategy)
            return true;
    return false;
}

static void add_strategy(Run *run, SetupList *list, const Strategy *strategy, bool is_reference) {
    if (!has_strategy(list, strategy))
        (void)VEC_PUSH(run->arena, list,
                       (Setup){.strategy = strategy, .is_reference = is_reference});
}

static bool choose_strategies(Run *run, SetupList *list, Diag *diag) {
    const WordList *names = &run->request->options.strategies;
    for (uint32_t i = 0; i < names->count; i++) {
        Suggestion suggestion = {.typed = str_of(names->items[i])};
        const Strategy *strategy = strategy_named(run->request, names->items[i], &suggestion);
        if (!strategy)
            return diag_fail(diag, FAULT_USAGE, "unknown strategy '%s'%s", names->items[i],
                             suggestion.nearest ? diag_hint(diag, suggestion.nearest)
                                                : "; -help lists them");
        add_strategy(run, list, strategy, false);
    }
    if (list->count == 0)
        add_strategy(run, list, &converge_strategy, false);
    if (run->request->wanted.converge)
        add_strategy(run, list, &converge_strategy, true);
    if (run->request->wanted.optimal)
        add_strategy(run, list, &optimal_strategy, true);
    return !run->arena->failed || diag_no_memory(diag);
}

/* Two stand-alone models may disagree about the boundaries, and then have nothing to compare. */
static bool check_same_cuts(const LoadedProgram *first, const LoadedProgram *other, Diag *diag) {
    bool same = first->regions.count == other->regions.count;
    for (uint32_t i = 0; same && i < first->regions.count; i++) {
        const Region *a = &first->regions.items[i], *b = &other->regions.items[i];
        same = a->function - first->program->functions == b->function - other->program->functions &&
               a->first == b->first && a->end == b->end && a->node_count == b->node_count;
    }
    return same || diag_error(diag, first->text->source, NULL,
                              "%s and %s cannot be compared: they disagree about which "
                              "instructions may move",
                              first->program->isa->name, other->program->isa->name);
}

/* Takes over a program, which is NULL on an error, for the result to hold. */
static const LoadedProgram *keep_program(Run *run, const LoadedProgram *program) {
    if (!program)
        return NULL;
    bool is_kept = shared_keep(run->result->shared, program->shared);
    shared_release(program->shared);
    return is_kept ? program : NULL;
}

static const LoadedProgram *read_for(Run *run, const LoadedModel *model, Diag *diag) {
    const Request *request = run->request;
    bool simulates = request->options.job == JOB_SIMULATE;
    const AsmReading *reading = &request->options.reading;
    if (reading_is_special(reading, request->text, model->isa))
        return keep_program(run, program_read_assembly(request->text, model, reading, diag));
    if (request->options.renames && !simulates && !request->wanted.input_as_it_is &&
        language_of(request->text->source, model->isa)->replace)
        return keep_program(run, program_read_for_renaming(request->text, model, diag));
    if (request->program && program_suits(request->program, model, simulates))
        return shared_keep(run->result->shared, request->program->shared) ? request->program : NULL;
    uint32_t threads = threads_for_reading(request);
    return keep_program(run, program_read(request->text, model, simulates, threads, diag));
}

/* The reading for one of the request's models, which the result then holds. NULL on an error. */
static const LoadedProgram *program_for(Run *run, uint32_t number, Diag *diag) {
    const LoadedModel *model = run->request->choice.models.items[number];
    for (uint32_t i = 0; i < number; i++)
        if (run->programs[i]->model->isa == model->isa)
            return run->programs[i];
    const LoadedProgram *program = read_for(run, model, diag);
    if (program && run->request->options.renames && !program->is_for_renaming)
        program = keep_program(run, program_rename(program, diag));
    return program && (number == 0 || check_same_cuts(run->programs[0], program, diag)) ? program
                                                                                        : NULL;
}

bool read_programs(Run *run, Diag *diag) {
    uint32_t count = run->request->choice.models.count;
    run->result->source = run->request->text->source;
    run->programs = ARENA_NEW(run->arena, const LoadedProgram *, count);
    for (uint32_t i = 0; run->programs && i < count; i++) {
        run->programs[i] = program_for(run, i, diag);
        if (!run->programs[i])
            return false;
        run->result->region_count = run->programs[i]->regions.count;
    }
    return run->programs != NULL;
}

/* Some CPUs of RISC-V only name a tuning, and say nothing of what they can run. */
static bool states_features(const LoadedModel *model) {
    uint32_t cpu = isa_find_cpu(model->isa, model_cpu_name(model));
    return cpu != NOT_FOUND && model->isa->cpus[cpu].features.count > 0;
}

static bool give_machines(Arena *arena, const LoadedModel *model, Setup *setup, Diag *diag) {
    const Program *program = setup->program;
    setup->machines = program ? model_machines(arena, model, program, diag) : NULL;
    if (program && !setup->machines)
        return false;
    setup->machine = program && program->function_count ? setup->machines[0]
                                                        : model_plain_machine(arena, model, diag);
    if (!setup->machine || !states_features(model))
        return setup->machine != NULL;
    setup->bare = model_plain_machine(arena, model->stock ? model->stock : model, diag);
    return setup->bare != NULL;
}

static const char *cpu_name(const Setup *setup) {
    const char *name = setup->machine->name;
    for (uint32_t f = 0; setup->program && f < setup->program->function_count; f++)
        if (strcmp(setup->machines[f]->name, setup->machine->name) != 0)
            name = "each function's CPU";
    return name;
}

/* Whoever names a list strategy, or sets strategies side by side, wants to see their orders. */
static bool checks_profit(const Run *run, const Setup *strategy, const Program *program) {
    uint32_t named = run->request->options.strategies.count;
    return program && program->language->is_final && !strategy->is_reference &&
           (named == 0 || (named == 1 && strategy->strategy == &optimal_strategy));
}

/* Adds a setup for each strategy. `setup` tells which variant of the request's model they are. */
static bool add_variant(Planner *planner, uint32_t number, const LoadedModel *model, Setup setup) {
    Run *run = planner->run;
    setup.is_cpu_named = !model_follows_functions(model);
    setup.is_changed = model->stock != NULL;
    setup.change = model_change_option(run->request->choice.models.items[number]);
    setup.suffix = setup.setting      ? arena_printf(run->arena, " with %s", setup.setting)
                   : setup.is_changed ? arena_printf(run->arena, " with %s", setup.change)
                                      : "";
    if (run->programs) {
        setup.program = run->programs[number]->program;
        setup.regions = run->programs[number]->regions.items;
        setup.region_count = run->programs[number]->regions.count;
        setup.unrenamed = run->programs[number]->unrenamed;
    }
    if (!setup.suffix || !shared_keep(run->result->shared, model->shared) ||
        !give_machines(run->arena, model, &setup, planner->diag))
        return false;
    setup.plain_cpu = cpu_name(&setup);
    setup.cpu = arena_printf(run->arena, "%s%s", setup.plain_cpu, setup.suffix);
    bool is_reference = setup.is_reference;
    for (uint32_t i = 0; i < planner->strategies.count; i++) {
        const Setup *strategy = &planner->strategies.items[i];
        setup.strategy = strategy->strategy;
        setup.is_reference = strategy->is_reference || is_reference;
        setup.checks_profit = checks_profit(run, strategy, setup.program);
        run->result->asked_count += !setup.is_reference;
        (void)VEC_PUSH(run->arena, &planner->setups, setup);
    }
    return !run->arena->failed;
}

static bool find_cutoff(const Run *run, RunOptions *options) {
    const LoadedProgram *loaded = run->programs ? run->programs[0] : NULL;
    return !loaded || bisection_prepare(&options->sched.bisection, run->arena, loaded->program,
                                        loaded->regions.items, loaded->regions.count);
}

bool sweep_choose_models(Arena *arena, ModelCache *cache, Request *request, Diag *diag) {
    const ModelList *models = &request->choice.models;
    const Sweep *sweep = &request->sweep;
    const LoadedModel **swept =
        ARENA_NEW(arena, const LoadedModel *, (size_t)models->count * sweep->count);
    request->swept = swept;
    for (uint32_t i = 0; swept && i < models->count * sweep->count; i++) {
        const LoadedModel *model = models->items[i / sweep->count];
        const SweepPoint *point = &sweep->points[i % sweep->count];
        swept[i] = point->changes_model
                       ? model_cache_changed(cache, &point->models,
                                             model->settings.count ? model->stock : model, diag)
                       : model;
        if (!swept[i])
            return false;
    }
    return swept || diag_no_memory(diag);
}

/* Whether each setting names an opcode, a write or a read, and so leaves the core as it is. */
static bool are_costs(const Setup *setup, const char *const *settings, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        Subject subject = model_setting_subject(setup->machine->model, settings[i]);
        if (subject.opcode == NOT_FOUND && subject.rw == NOT_FOUND)
            return false;
    }
    return true;
}

/* `settings` are what the latest variant has, and the one before it has not. */
static void note_change(Planner *planner, const char *const *settings, uint32_t count) {
    Setup *end = planner->setups.items + planner->setups.count;
    for (Setup *setup = end - planner->strategies.count; setup < end; setup++) {
        setup->changes_only_model = count > 0;
        setup->changes_only_costs = count > 0 && are_costs(setup, settings, count);
    }
}

static bool add_sweep_point(Planner *planner, uint32_t number, uint32_t index) {
    Run *run = planner->run;
    const SweepPoint *point = &run->request->sweep.points[index];
    RunOptions *options = arena_copy(run->arena, &point->options, sizeof *options);
    if (!options || !find_cutoff(run, options))
        return false;
    options->dag.restricted = run->result->options.dag.restricted;
    options->dag.plain_memory |= options->dag.restricted != 0;
    if (!add_variant(planner, number,
                     run->request->swept[number * run->request->sweep.count + index],
                     (Setup){.options = options, .setting = point->setting}))
        return false;
    if (index > 0 && point->changes_model)
        note_change(planner, &point->setting, 1);
    return true;
}

static bool add_cpu(Planner *planner, uint32_t number) {
    const Request *request = planner->run->request;
    const LoadedModel *model = request->choice.models.items[number];
    Setup setup = {.options = &planner->run->result->options};
    for (uint32_t i = 0; i < request->sweep.count; i++)
        if (!add_sweep_point(planner, number, i))
            return false;
    if (request->sweep.count)
        return true;
    if (!model->stock || !request->wanted.stock_models)
        return add_variant(planner, number, model, setup);
    Setup stock = {.options = setup.options, .is_reference = true};
    if (!add_variant(planner, number, model->stock, stock) ||
        !add_variant(planner, number, model, setup))
        return false;
    note_change(planner, model->settings.items, model->settings.count);
    return true;
}

bool plan_setups(Run *run, Diag *diag) {
    uint32_t model_count = run->request->choice.models.count;
    Planner planner = {.run = run, .diag = diag};
    if (!choose_strategies(run, &planner.strategies, diag) ||
        !find_cutoff(run, &run->result->options))
        return false;
    for (uint32_t i = 0; i < model_count; i++)
        if (!add_cpu(&planner, i))
            return false;
    Result *result = run->result;
    result->setups = planner.setups.items;
    result->setup_count = planner.setups.count;
    result->strategy_count = planner.strategies.count;
    result->cpu_count = result->setup_count / result->strategy_count;
    result->variant_count = result->cpu_count / max_u32(model_count, 1);
    return true;
}
