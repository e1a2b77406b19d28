/* run/cpus.c: which target and which CPUs a run is for.
 *
 * An option wins, then what the file says, then the default. That differs from llc, where a
 * function's target-cpu beats -mcpu, because asking about another CPU is the point here. */
#include "run/stages.h"

#include "language/languages.h"
#include "machine/load/load.h"
#include "program/ir/ir.h"
#include "program/isa/targets.h"

static const Isa *isa_with_cpu(const char *name) {
    const Isa *isa = NULL;
    for (size_t i = 0; (isa = isa_builtin(i)); i++)
        if (isa_find_cpu(isa, str_of(name)) != NOT_FOUND)
            break;
    return isa;
}

/* Leaves `isa` NULL if neither the options nor the file name a target. */
static bool find_stated_isa(const Run *run, const Isa **isa, Diag *diag) {
    const Source *source = run->request.source;
    const char *option = run->options->triple;
    Str triple = option ? str_of(option) : source ? language_triple(source) : (Str){0};
    *isa = triple.size ? isa_for_triple(triple) : NULL;
    if (*isa || !triple.size)
        return true;
    TargetNames known = target_names("and");
    if (option)
        return diag_fail(diag, FAULT_USAGE, "unknown target '%s'; the targets are %s", option,
                         known.text);
    /* A stand-alone model can describe any machine at all. */
    return (run->request.model_count && !run->options->cpus.count) ||
           diag_error(diag, source, NULL,
                      "this file is for '%.*s', but the targets are %s; -mtriple chooses one",
                      STR_ARG(triple), known.text);
}

static bool load_models(Run *run, const Isa *stated, CpuChoices *choices, Diag *diag) {
    for (uint32_t i = 0; i < run->request.model_count; i++) {
        const ModelSource *from = &run->request.models[i];
        const Model *model = from->source ? model_parse(&run->arena, from->source, stated, diag)
                                          : model_load(&run->arena, from->path, stated, diag);
        if (!model)
            return false;
        if (stated && !model->isa->is_stand_alone && model->isa != stated)
            return diag_fail(diag, FAULT_USAGE, "the model %s is for %s, but the target is %s",
                             from->path, model->isa->name, stated->name);
        if (!VEC_PUSH(&run->arena, choices, (CpuChoice){.isa = model->isa, .model = model}))
            return diag_no_memory(diag);
    }
    return true;
}

/* With no target stated, a CPU or a model that only one target has is as good as a statement. */
static const Isa *implied_isa(const Run *run, const CpuChoices *models) {
    for (uint32_t i = 0; i < models->count; i++)
        if (!models->items[i].isa->is_stand_alone)
            return models->items[i].isa;
    for (uint32_t i = 0; i < run->options->cpus.count; i++)
        if (strcmp(run->options->cpus.items[i], "generic") != 0 &&
            isa_with_cpu(run->options->cpus.items[i]))
            return isa_with_cpu(run->options->cpus.items[i]);
    return isa_builtin(0);
}

static bool add_cpu(Run *run, const char *name, CpuChoices *choices, Diag *diag) {
    const Isa *isa = run->isa;
    if (strcmp(name, "all") == 0) {
        for (uint32_t i = 0; i < isa->model_count; i++) {
            const char *typical = isa_name(isa, isa->cpus[isa_typical_cpu(isa, i)].name);
            if (isa->models[i]->has_classes)
                (void)VEC_PUSH(&run->arena, choices, (CpuChoice){isa, typical, NULL});
        }
        return true;
    }
    if (isa_find_cpu(isa, str_of(name)) == NOT_FOUND && isa_with_cpu(name))
        return diag_fail(diag, FAULT_USAGE, "'%s' is a CPU of %s, but the target is %s", name,
                         isa_with_cpu(name)->name, isa->name);
    (void)VEC_PUSH(&run->arena, choices, (CpuChoice){isa, name, NULL});
    return true;
}

static bool check_feature(const Isa *isa, const char *feature, Diag *diag) {
    if (feature[0] != '+' && feature[0] != '-')
        return diag_fail(diag, FAULT_USAGE, "a feature needs a sign: -mattr=+%s or -mattr=-%s",
                         feature, feature);
    Str name = str_of(feature + 1);
    if (isa->is_stand_alone || isa_find_feature(isa, name) != NOT_FOUND)
        return true;

    return diag_fail(diag, FAULT_USAGE, "%s has no feature '%s'%s", isa->name, feature + 1,
                     diag_hint(diag, isa_suggest(isa, NAME_OF_FEATURE, name)));
}

bool cpus_choose(Run *run, CpuChoices *choices, Diag *diag) {
    const Options *options = run->options;
    CpuChoices models = {0};
    if (!find_stated_isa(run, &run->isa, diag) || !load_models(run, run->isa, &models, diag))
        return false;
    if (!run->isa)
        run->isa = implied_isa(run, &models);
    for (uint32_t i = 0; i < options->cpus.count && !options_list_cpus(options); i++)
        if (!add_cpu(run, options->cpus.items[i], choices, diag))
            return false;
    for (uint32_t i = 0; i < models.count; i++)
        (void)VEC_PUSH(&run->arena, choices, models.items[i]);
    if (choices->count == 0)
        (void)VEC_PUSH(&run->arena, choices, (CpuChoice){.isa = run->isa});
    if (run->arena.failed)
        return diag_no_memory(diag);
    for (uint32_t i = 0; i < options->features.count; i++)
        if (!check_feature(choices->items[0].isa, options->features.items[i], diag))
            return false;
    return true;
}

/* What a function asks for, less what the options override. */
typedef struct {
    Str cpu, tune, features;
} Wish;

static Wish wish_of(const CpuChoice *choice, const Function *function) {
    const IrFunction *ir = function ? function->ir : NULL;
    Wish wish = {.cpu = str_of(choice->name), .features = ir_attribute(ir, "target-features")};
    if (choice->name || choice->model)
        return wish;
    wish.cpu = ir_attribute(ir, "target-cpu");
    wish.tune = ir_attribute(ir, "tune-cpu");

    return wish;
}

static bool is_known(const Isa *isa, Str cpu) {
    return !cpu.size || isa_find_cpu(isa, cpu) != NOT_FOUND;
}

static const Machine *make_machine(Run *run, const CpuChoice *choice, Wish wish, bool is_changed,
                                   Diag *diag) {
    const Options *options = run->options;
    if (!choice->name && !(is_known(choice->isa, wish.cpu) && is_known(choice->isa, wish.tune))) {
        Str unknown = is_known(choice->isa, wish.cpu) ? wish.tune : wish.cpu;
        diag_error(diag, run->request.source, NULL,
                   "this file is for the CPU '%.*s', which %s lacks; choose one with -mcpu",
                   STR_ARG(unknown), choice->isa->name);
        return NULL;
    }
    Machine *machine = ARENA_NEW(&run->arena, Machine, 1);
    Str features = features_with_options(&run->arena, wish.features, options);
    if (run->arena.failed)
        return diag_no_memory(diag), NULL;
    if (choice->model)
        machine_init_model(machine, choice->model, features);
    else if (!machine_init(machine, choice->isa, wish.cpu, wish.tune, features, diag))
        return NULL;
    if (!is_changed)
        return machine;
    machine->model = model_change(&run->arena, machine->model, options->settings.items,
                                  options->settings.count, diag);
    if (!machine->model)
        return NULL;
    machine->isa = machine->model->isa; /* it has the number of registers, which -set can change */
    return machine;
}

Str features_with_options(Arena *arena, Str features, const Options *options) {
    for (uint32_t i = 0; i < options->features.count; i++)
        features = str_of(arena_printf(arena, "%.*s%s%s", STR_ARG(features),
                                       features.size ? "," : "", options->features.items[i]));
    return features;
}

/* Some CPUs of RISC-V only name a tuning, and say nothing of what they can run. */
static bool states_features(const CpuChoice *choice) {
    uint32_t cpu =
        isa_find_cpu(choice->isa, str_of(choice->model ? choice->model->cpu : choice->name));
    return cpu != NOT_FOUND && choice->isa->cpus[cpu].features.count > 0;
}

/* A file has few different wishes, so a function is compared with the first of each of the latest
 * few. Past that, a machine is only made twice. */
bool cpus_equip(Run *run, const CpuChoice *choice, Setup *setup, Diag *diag) {
    uint32_t count = setup->program ? setup->program->function_count : 0;
    const Machine **machines = ARENA_NEW(&run->arena, const Machine *, count);
    if (!machines)
        return diag_no_memory(diag);
    struct {
        Wish wish;
        const Machine *machine;
    } recent[16];
    size_t made = 0;
    for (uint32_t f = 0; f < count; f++) {
        Wish wish = wish_of(choice, &setup->program->functions[f]);
        for (size_t i = 0; i < made && i < COUNT_OF(recent) && !machines[f]; i++)
            if (str_equal(wish.cpu, recent[i].wish.cpu) &&
                str_equal(wish.tune, recent[i].wish.tune) &&
                str_equal(wish.features, recent[i].wish.features))
                machines[f] = recent[i].machine;
        if (machines[f])
            continue;
        machines[f] = make_machine(run, choice, wish, setup->is_changed, diag);
        if (!machines[f])
            return false;
        recent[made % COUNT_OF(recent)].wish = wish;
        recent[made++ % COUNT_OF(recent)].machine = machines[f];
    }
    setup->machines = machines;
    setup->machine =
        count ? machines[0]
              : make_machine(run, choice, wish_of(choice, NULL), setup->is_changed, diag);
    if (!setup->machine || !states_features(choice))
        return setup->machine != NULL;
    setup->bare = make_machine(run, choice, wish_of(choice, NULL), false, diag);
    return setup->bare != NULL;
}
