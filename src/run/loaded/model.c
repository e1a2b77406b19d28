#include "run/loaded/model.h"

#include "machine/load/load.h"
#include "program/ir/ir.h"
#include "program/isa/llc_defaults.h"

bool same_words(const WordList *a, const WordList *b) {
    bool same = a->count == b->count;
    for (uint32_t i = 0; same && i < a->count; i++)
        same = strcmp(a->items[i], b->items[i]) == 0;
    return same;
}

/* The scheduling models to which -set has been applied. If each function names its own CPU, we
 * learn which are needed only as programs come. So this list, alone of a model, may grow while the
 * model is shared, and the model's lock guards it. */
typedef struct {
    const Model *before, *after;
    WordList warnings; /* that the settings drew */
} ChangedModel;

struct ChangedModels {
    VEC(ChangedModel) list;
};

/* The changed model has an arena of its own, so that a bad setting leaves nothing behind. */
static const Model *change_and_keep(const LoadedModel *model, const Model *before, Diag *diag) {
    Shared *shared = shared_new_empty();
    if (!shared)
        return diag_no_memory(diag), NULL;
    Arena *arena = &shared->arena;
    uint32_t first_warning = diag->warnings.count;
    ChangedModel changed = {before, .after = model_change(arena, before, model->settings.items,
                                                          model->settings.count, diag)};
    for (uint32_t i = first_warning; i < diag->warnings.count; i++)
        (void)VEC_PUSH(arena, &changed.warnings,
                       arena_copy_text(arena, diag->warnings.items[i].message));
    if (!shared_finish(shared, changed.after != NULL, diag))
        return NULL;
    bool is_kept = shared_keep(model->shared, shared) &&
                   VEC_PUSH(&model->shared->arena, &model->changed->list, changed);
    shared_release(shared);
    return is_kept ? changed.after : (diag_no_memory(diag), NULL);
}

/* Every run gets the warnings, so that it does not matter which thread came first. */
static const Model *reuse(const ChangedModel *changed, Diag *diag) {
    for (uint32_t i = 0; i < changed->warnings.count; i++) {
        bool is_given = false;
        for (uint32_t given = 0; given < diag->warnings.count; given++)
            is_given |= !strcmp(diag->warnings.items[given].message, changed->warnings.items[i]);
        if (!is_given)
            diag_warn(diag, NULL, NULL, "%s", changed->warnings.items[i]);
    }
    return diag->fault == FAULT_MEMORY ? NULL : changed->after;
}

static const Model *apply_settings(const LoadedModel *model, const Model *before, Diag *diag) {
    const ChangedModel *known = NULL;
    pthread_mutex_lock(&model->shared->lock);
    for (uint32_t i = 0; i < model->changed->list.count; i++)
        if (model->changed->list.items[i].before == before)
            known = &model->changed->list.items[i];
    const Model *after = known ? reuse(known, diag) : change_and_keep(model, before, diag);
    pthread_mutex_unlock(&model->shared->lock);
    return after;
}

/* A function's target-cpu, tune-cpu and target-features, less what the options override. */
typedef struct {
    Str cpu, tune, features;
} Subtarget;

static Subtarget subtarget_in_llc(const LoadedModel *model, const IrFunction *function) {
    const LlcDefaults *defaults = llc_defaults_of(model->isa);
    Subtarget subtarget = {ir_attribute(function, "target-cpu"), ir_attribute(function, "tune-cpu"),
                           ir_attribute(function, "target-features")};
    if (!subtarget.cpu.size)
        subtarget.cpu = str_of(model->cpu);
    if (!subtarget.cpu.size && !subtarget.tune.size)
        subtarget.tune = str_of(defaults->tune);
    if (!subtarget.cpu.size)
        subtarget.cpu = str_of(defaults->cpu);
    return subtarget;
}

/* An option wins over the file. That differs from llc, where a function's target-cpu beats -mcpu,
 * because asking about another CPU is the point here. */
static Subtarget subtarget_of(const LoadedModel *model, const IrFunction *function) {
    if (model->as_llc.chooses_cpu && !model->user_model)
        return subtarget_in_llc(model, function);
    Subtarget subtarget = {.cpu = str_of(model->cpu),
                           .features = ir_attribute(function, "target-features")};
    if (model_follows_functions(model)) {
        subtarget.cpu = ir_attribute(function, "target-cpu");
        subtarget.tune = ir_attribute(function, "tune-cpu");
    }
    return subtarget;
}

static bool same_subtarget(const Subtarget *a, const Subtarget *b) {
    return str_equal(a->cpu, b->cpu) && str_equal(a->tune, b->tune) &&
           str_equal(a->features, b->features);
}

Str model_features_after(Arena *arena, const LoadedModel *model, Str features) {
    for (uint32_t i = 0; i < model->features.count; i++)
        features = str_of(arena_printf(arena, "%.*s%s%s", STR_ARG(features),
                                       features.size ? "," : "", model->features.items[i]));
    return features;
}

/* Gives the machine a copy of its model that books by intervals, if that is asked for. */
static const Machine *force_intervals(Arena *arena, const LoadedModel *model, Machine *machine,
                                      Diag *diag) {
    if (!model->as_llc.forces_intervals)
        return machine;
    Model *copy = arena_copy(arena, machine->model, sizeof *copy);
    if (!copy)
        return diag_no_memory(diag), NULL;
    copy->intervals = true;
    machine->model = copy;
    return machine;
}

static const Machine *make_machine(Arena *arena, const LoadedModel *model, Subtarget subtarget,
                                   Diag *diag) {
    Machine *machine = ARENA_NEW(arena, Machine, 1);
    Str features = model_features_after(arena, model, subtarget.features);
    if (arena->failed)
        return diag_no_memory(diag), NULL;
    if (model->user_model)
        machine_init_model(machine, model->user_model, features);
    else if (!machine_init(machine, model->isa, subtarget.cpu, subtarget.tune, features, diag))
        return NULL;
    if (!model->settings.count)
        return force_intervals(arena, model, machine, diag);
    machine->model = apply_settings(model, machine->model, diag);
    if (!machine->model)
        return NULL;
    machine->isa = machine->model->isa; /* it has the number of registers, which -set can change */
    return force_intervals(arena, model, machine, diag);
}

const Machine *model_plain_machine(Arena *arena, const LoadedModel *model, Diag *diag) {
    return make_machine(arena, model, subtarget_of(model, NULL), diag);
}

static bool check_file_cpu(const Isa *isa, const Program *program, Str cpu, Diag *diag) {
    const char *absence = cpu_absence(isa, cpu);
    if (absence)
        return diag_error(diag, program->source, NULL,
                          "this file is for the CPU '%.*s', but %s; choose another with -mcpu",
                          STR_ARG(cpu), absence);
    return !cpu.size || isa_find_cpu(isa, cpu) != NOT_FOUND ||
           diag_error(diag, program->source, NULL,
                      "this file is for the CPU '%.*s', which %s lacks; choose one with -mcpu",
                      STR_ARG(cpu), isa->name);
}

/* Functions with the same attributes share a machine. A file has few different ones, so only the
 * latest few are remembered. Past that, a machine is merely made twice. */
const Machine *const *model_machines(Arena *arena, const LoadedModel *model, const Program *program,
                                     Diag *diag) {
    const Machine **machines = ARENA_NEW(arena, const Machine *, program->function_count);
    if (!machines) {
        diag_no_memory(diag);
        return NULL;
    }
    struct {
        Subtarget subtarget;
        const Machine *machine;
    } recent[16];
    size_t made = 0;
    for (uint32_t f = 0; f < program->function_count; f++) {
        Subtarget subtarget = subtarget_of(model, program->functions[f].ir);
        for (size_t i = 0; i < made && i < COUNT_OF(recent) && !machines[f]; i++)
            if (same_subtarget(&subtarget, &recent[i].subtarget))
                machines[f] = recent[i].machine;
        if (machines[f])
            continue;
        if (check_file_cpu(model->isa, program, subtarget.cpu, diag) &&
            check_file_cpu(model->isa, program, subtarget.tune, diag))
            machines[f] = make_machine(arena, model, subtarget, diag);
        if (!machines[f])
            return NULL;
        recent[made % COUNT_OF(recent)].subtarget = subtarget;
        recent[made++ % COUNT_OF(recent)].machine = machines[f];
    }
    return machines;
}

static LoadedModel *begin_model(const ModelOptions *options, Diag *diag) {
    LoadedModel *model = SHARED_NEW(LoadedModel);
    if (!model)
        return diag_no_memory(diag), NULL;
    shared_keep(model->shared, options->storage);
    model->triple = options->triple;
    model->features = options->features;
    model->as_llc = options->as_llc;
    return model;
}

/* Making a machine finds an unknown CPU or a bad setting now, and not with the first program. */
static const LoadedModel *finish_model(LoadedModel *model, bool is_made, Diag *diag) {
    Arena *arena = &model->shared->arena;
    is_made = is_made && !arena->failed &&
              (model_follows_functions(model) || model_plain_machine(arena, model, diag));
    return shared_finish(model->shared, is_made, diag) ? model : NULL;
}

const LoadedModel *model_of_cpu(const ModelOptions *options, const Isa *isa, const char *cpu,
                                Diag *diag) {
    LoadedModel *model = begin_model(options, diag);
    if (!model)
        return NULL;
    model->isa = isa;
    model->cpu = cpu;
    return finish_model(model, true, diag);
}

static bool add_stock(const ModelOptions *options, LoadedModel *model, Diag *diag) {
    const LoadedModel *stock = model_of_cpu(options, model->isa, model->user_model->cpu, diag);
    if (!stock)
        return false;
    model->stock = shared_keep(model->shared, stock->shared) ? stock : NULL;
    shared_release(stock->shared);
    return model->stock || diag_no_memory(diag);
}

const LoadedModel *model_of_source(const ModelOptions *options, const ModelSource *source,
                                   const Isa *stated_isa, const char *cpu, Diag *diag) {
    LoadedModel *model = begin_model(options, diag);
    if (!model)
        return NULL;
    Arena *arena = &model->shared->arena;
    model->path = source->path;
    model->stated_isa = stated_isa;
    model->stated_cpu = cpu;
    model->include_folders = options->include_folders;
    TablegenSetting setting = {stated_isa, cpu, options->include_folders.items,
                               options->include_folders.count};
    LoadedFile file =
        source->source ? (LoadedFile){model_parse(arena, source->source, stated_isa, diag), false}
                       : model_load_with(arena, source->path, &setting, diag);
    model->user_model = file.model;
    model->isa = file.model ? file.model->isa : NULL;
    bool is_made = file.model && (!file.edits_cpu || add_stock(options, model, diag));
    return finish_model(model, is_made, diag);
}

const LoadedModel *model_with_settings(const ModelOptions *options, const LoadedModel *stock,
                                       Diag *diag) {
    LoadedModel *model = begin_model(options, diag);
    if (!model)
        return NULL;
    Shared *shared = model->shared;
    *model = *stock;
    model->shared = shared;
    model->stock = stock;
    model->settings = options->settings;
    model->changed = ARENA_NEW(&shared->arena, struct ChangedModels, 1);
    return finish_model(model, shared_keep(shared, stock->shared), diag);
}
