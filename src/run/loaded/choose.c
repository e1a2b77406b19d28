#include "run/loaded/choose.h"

#include "language/languages.h"
#include "machine/load/load.h"
#include "program/isa/targets.h"
#include "run/loaded/host.h"

typedef struct {
    Arena *arena;
    ModelCache *cache;
    const ModelOptions *options;
    Diag *diag;
    const char *course_machine; /* the default, if the program's language is a course's; or NULL */
    const Source *source;       /* the program; or NULL */
} Chooser;

/* The cache */

/* After this, whatever the cache has agrees with -mtriple, -mattr and -set. */
static void drop_outdated(ModelCache *cache, const ModelOptions *options) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < cache->models.count; i++) {
        const LoadedModel *model = cache->models.items[i];
        if (str_equal(str_of(model->triple), str_of(options->triple)) &&
            same_words(&model->features, &options->features) &&
            model->as_llc.chooses_cpu == options->as_llc.chooses_cpu &&
            model->as_llc.forces_intervals == options->as_llc.forces_intervals &&
            (!model->path || same_words(&model->include_folders, &options->include_folders)) &&
            (!model->settings.count || same_words(&model->settings, &options->settings)))
            cache->models.items[count++] = model;
        else
            shared_release(model->shared);
    }
    cache->models.count = count;
}

void model_cache_free(ModelCache *cache) {
    for (uint32_t i = 0; i < cache->models.count; i++)
        shared_release(cache->models.items[i]->shared);
    arena_free(&cache->arena);
}

/* Takes over a new model, which is NULL if it failed to load. */
static const LoadedModel *remember(ModelCache *cache, const LoadedModel *model, Diag *diag) {
    if (!model || VEC_PUSH(&cache->arena, &cache->models, model))
        return model;
    shared_release(model->shared);
    return diag_no_memory(diag), NULL;
}

static const LoadedModel *get_cpu(const Chooser *chooser, const Isa *isa, const char *cpu) {
    const ModelList *known = &chooser->cache->models;
    for (uint32_t i = 0; i < known->count; i++) {
        const LoadedModel *model = known->items[i];
        if (!model->stock && !model->user_model && model->isa == isa &&
            str_equal(str_of(model->cpu), str_of(cpu)))
            return model;
    }
    return remember(chooser->cache, model_of_cpu(chooser->options, isa, cpu, chooser->diag),
                    chooser->diag);
}

/* The stated target matters only to a model that extends a CPU which several targets have. */
static const LoadedModel *get_user_model(const Chooser *chooser, const ModelSource *source,
                                         const Isa *stated, const char *cpu) {
    const ModelList *known = &chooser->cache->models;
    for (uint32_t i = 0; i < known->count; i++) {
        const LoadedModel *model = known->items[i];
        if (!model->settings.count && model->path == source->path &&
            (!model->stock || str_equal(str_of(model->stated_cpu), str_of(cpu))) &&
            (model->stated_isa == stated || model->isa == stated || model->isa->is_stand_alone))
            return model;
    }
    return remember(chooser->cache,
                    model_of_source(chooser->options, source, stated, cpu, chooser->diag),
                    chooser->diag);
}

const LoadedModel *model_cache_changed(ModelCache *cache, const ModelOptions *options,
                                       const LoadedModel *stock, Diag *diag) {
    for (uint32_t i = 0; i < cache->models.count; i++) {
        const LoadedModel *model = cache->models.items[i];
        if (model->stock == stock && same_words(&model->settings, &options->settings))
            return model;
    }
    return remember(cache, model_with_settings(options, stock, diag), diag);
}

/* The target */

static const Isa *isa_with_cpu(const char *name) {
    const Isa *isa = NULL;
    for (size_t i = 0; (isa = isa_builtin(i)); i++)
        if (isa_find_cpu(isa, str_of(name)) != NOT_FOUND)
            return isa;
    /* A target that knows the name can say why it has no such CPU. */
    for (size_t i = 0; (isa = isa_builtin(i)); i++)
        if (cpu_absence(isa, str_of(name)))
            break;
    return isa;
}

static bool refuse_triple(const Source *source, Str triple, Diag *diag) {
    TargetNames known = target_names("and");
    return diag_error(diag, source, NULL,
                      "this file is for '%.*s', but the targets are %s; -mtriple chooses one",
                      STR_ARG(triple), known.text);
}

/* An excerpt of a listing may suit two targets. Then the CPU decides. */
static const Isa *isa_of_file(const Source *source, Str triple, const Isa *of_cpu) {
    const Isa *isa = isa_for_triple(triple);
    if (!isa || !of_cpu || of_cpu == isa)
        return isa;
    const Language *language = language_of(source, isa);
    return language->may_be_for && language->may_be_for(source, of_cpu) ? of_cpu : isa;
}

/* Leaves `isa` NULL if neither the options nor the file name a target. */
static bool find_stated_isa(const ModelOptions *options, const Source *source, const Isa **isa,
                            Diag *diag) {
    const char *option = options->triple;
    Str triple = option ? str_of(option) : source ? language_triple(source) : (Str){0};
    const Isa *of_cpu = options->cpus.count ? isa_with_cpu(options->cpus.items[0]) : NULL;
    *isa = !triple.size ? options->file_isa
           : option     ? isa_for_triple(triple)
                        : isa_of_file(source, triple, of_cpu);
    if (*isa || !triple.size)
        return true;
    TargetNames known = target_names("and");
    if (option)
        return diag_fail(diag, FAULT_USAGE, "unknown target '%s'; the targets are %s", option,
                         known.text);
    /* A stand-alone model can describe any machine at all. */
    return (options->sources.count && !options->cpus.count) || refuse_triple(source, triple, diag);
}

bool model_check_target(const LoadedModel *model, const Source *source, Diag *diag) {
    Str triple = model->triple || model->isa->is_stand_alone ? (Str){0} : language_triple(source);
    const Isa *isa = triple.size ? isa_of_file(source, triple, model->isa) : model->isa;
    if (!isa)
        return model->user_model || refuse_triple(source, triple, diag);
    return isa == model->isa ||
           diag_error(diag, source, NULL, "this file is for %s, but the model is for %s", isa->name,
                      model->isa->name);
}

/* The target that can best suggest what was meant. */
static const Isa *isa_with_nearest_cpu(const char *name) {
    Suggestion suggestion = {.typed = str_of(name)};
    for (size_t i = 0; isa_builtin(i); i++) {
        const char *nearest = isa_suggest(isa_builtin(i), NAME_OF_CPU, suggestion.typed);
        if (nearest)
            suggestion_offer(&suggestion, nearest);
    }
    return suggestion.nearest ? isa_with_cpu(suggestion.nearest) : isa_builtin(0);
}

static const Isa *implied_isa(const ModelOptions *options, const ModelList *user_models) {
    for (uint32_t i = 0; i < user_models->count; i++)
        if (!user_models->items[i]->isa->is_stand_alone)
            return user_models->items[i]->isa;
    for (uint32_t i = 0; i < options->cpus.count; i++)
        if (strcmp(options->cpus.items[i], "generic") != 0 && isa_with_cpu(options->cpus.items[i]))
            return isa_with_cpu(options->cpus.items[i]);
    const char *first = options->cpus.count ? options->cpus.items[0] : "all";
    bool is_unknown = strcmp(first, "all") != 0 && !course_machine_named(first);
    return is_unknown ? isa_with_nearest_cpu(first) : isa_builtin(0);
}

/* The list of models */

static bool add(const Chooser *chooser, ModelList *list, const LoadedModel *model) {
    return model && (VEC_PUSH(chooser->arena, list, model) || diag_no_memory(chooser->diag));
}

/* The CPU that a TableGen file is first loaded over, if it turns out to edit one; or NULL. */
static const char *first_builtin_cpu(const ModelOptions *options, const Isa *stated) {
    const Isa *isa = stated ? stated : implied_isa(options, &(ModelList){0});
    for (uint32_t i = 0; i < options->cpus.count; i++)
        if (isa_find_cpu(isa, str_of(options->cpus.items[i])) != NOT_FOUND)
            return options->cpus.items[i];
    const char *first = options->cpus.count ? options->cpus.items[0] : NULL;
    return str_is(str_of(first), "all") ? isa->default_cpu : first;
}

/* A file that edits a CPU takes the place of each CPU that is named. */
static bool add_edits(const Chooser *chooser, const ModelSource *source, const ModelList *cpus,
                      ModelList *list) {
    for (uint32_t i = 0; i < cpus->count; i++) {
        const LoadedModel *cpu = cpus->items[i];
        if (!cpu->cpu)
            return diag_fail(chooser->diag, FAULT_USAGE,
                             "%s edits one of LLVM's CPUs, and %s is none", source->path,
                             cpu->path);
        if (!add(chooser, list, get_user_model(chooser, source, cpu->isa, cpu->cpu)))
            return false;
    }
    return true;
}

static bool add_user_models(const Chooser *chooser, const Isa *stated, ModelList *list) {
    for (uint32_t i = 0; i < chooser->options->sources.count; i++) {
        const LoadedModel *model =
            get_user_model(chooser, &chooser->options->sources.items[i], stated,
                           first_builtin_cpu(chooser->options, stated));
        if (!add(chooser, list, model))
            return false;
        if (stated && !model->isa->is_stand_alone && model->isa != stated)
            return diag_fail(chooser->diag, FAULT_USAGE,
                             "the model %s is for %s, but the target is %s", model->path,
                             model->isa->name, stated->name);
    }
    return true;
}

static bool add_course_machine(const Chooser *chooser, const Source *machine, ModelList *list) {
    return add(chooser, list,
               get_user_model(chooser, &(ModelSource){machine->path, machine}, NULL, NULL));
}

static bool add_all(const Chooser *chooser, const Isa *isa, ModelList *list) {
    for (size_t i = 0; chooser->course_machine && course_machines[i].path; i++)
        if (!add_course_machine(chooser, &course_machines[i], list))
            return false;
    for (uint32_t i = 0; !chooser->course_machine && i < isa->model_count; i++) {
        const char *typical = isa_name(isa, isa->cpus[isa_typical_cpu(isa, i)].name);
        if (isa->models[i]->has_classes && !add(chooser, list, get_cpu(chooser, isa, typical)))
            return false;
    }
    return true;
}

static bool refuse_course_machine(const char *name, Diag *diag) {
    Suggestion suggestion = {.typed = str_of(name)};
    for (const Source *machine = course_machines; machine->path; machine++)
        suggestion_offer(&suggestion, machine->path);
    return diag_fail(diag, FAULT_USAGE, "no course has a machine '%s'%s", name,
                     suggestion.nearest ? diag_hint(diag, suggestion.nearest)
                                        : "; -mcpu=help lists them");
}

static bool add_cpu(const Chooser *chooser, const Isa *isa, const char *name, ModelList *list) {
    if (strcmp(name, "all") == 0)
        return add_all(chooser, isa, list);
    if (course_machine_named(name))
        return add_course_machine(chooser, course_machine_named(name), list);
    if (chooser->course_machine && !isa_with_cpu(name))
        return refuse_course_machine(name, chooser->diag);
    if (isa_find_cpu(isa, str_of(name)) == NOT_FOUND && !cpu_absence(isa, str_of(name)) &&
        isa_with_cpu(name))
        return diag_fail(chooser->diag, FAULT_USAGE, "'%s' is a CPU of %s, but the target is %s",
                         name, isa_with_cpu(name)->name, isa->name);
    return add(chooser, list, get_cpu(chooser, isa, name));
}

static const char *cpu_of_file(const Chooser *chooser, const Isa *isa) {
    const Source *source = chooser->source;
    const Language *language = source ? language_of(source, isa) : NULL;
    return language && language->cpu_of ? language->cpu_of(source, isa, chooser->diag) : NULL;
}

/* The built-in CPUs come first, then the user's models. */
static bool list_stock_models(const Chooser *chooser, const Isa *stated, ModelChoice *choice) {
    const ModelOptions *options = chooser->options;
    ModelList user_models = {0}, *list = &choice->models;
    if (!add_user_models(chooser, stated, &user_models))
        return false;
    choice->isa = stated ? stated : implied_isa(options, &user_models);
    for (uint32_t i = 0; i < options->cpus.count; i++)
        if (!add_cpu(chooser, choice->isa, options->cpus.items[i], list))
            return false;
    ModelList cpus = *list;
    for (uint32_t i = 0; i < user_models.count; i++)
        if (user_models.items[i]->stock)
            *list = (ModelList){0};
    for (uint32_t i = 0; i < user_models.count; i++)
        if (user_models.items[i]->stock && cpus.count
                ? !add_edits(chooser, &options->sources.items[i], &cpus, list)
                : !add(chooser, list, user_models.items[i]))
            return false;
    if (list->count == 0 && chooser->course_machine)
        return add_cpu(chooser, choice->isa, chooser->course_machine, list);
    return list->count > 0 ||
           add(chooser, list, get_cpu(chooser, choice->isa, cpu_of_file(chooser, choice->isa)));
}

static bool check_feature(const Isa *isa, const char *feature, Diag *diag) {
    Str name = str_of(feature + 1);
    return isa->is_stand_alone || isa_find_feature(isa, name) != NOT_FOUND ||
           diag_fail(diag, FAULT_USAGE, "%s has no feature '%s'%s", isa->name, feature + 1,
                     diag_hint(diag, isa_suggest(isa, NAME_OF_FEATURE, name)));
}

bool models_choose(Arena *arena, ModelCache *cache, const ModelOptions *options,
                   const Source *source, ModelChoice *choice, Diag *diag) {
    ModelOptions resolved = *options;
    if (!host_resolve(arena, &resolved, diag))
        return false;
    options = &resolved;
    Chooser chooser = {arena,
                       cache,
                       options,
                       diag,
                       source ? language_of(source, isa_builtin(0))->default_cpu : NULL,
                       source};
    const Isa *stated = NULL;
    *choice = (ModelChoice){0};
    drop_outdated(cache, options);
    if (!find_stated_isa(options, source, &stated, diag) ||
        !list_stock_models(&chooser, stated, choice))
        return false;
    const LoadedModel **models = choice->models.items;
    for (uint32_t i = 0; i < options->features.count; i++)
        if (!check_feature(models[0]->isa, options->features.items[i], diag))
            return false;
    for (uint32_t i = 0; options->settings.count && i < choice->models.count; i++) {
        models[i] = model_cache_changed(cache, options, models[i], diag);
        if (!models[i])
            return false;
    }
    return true;
}
