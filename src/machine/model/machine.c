#include "machine/model/machine.h"

#include "machine/model/rule.h"
#include "program/isa/targets.h"

static void enable_all(Machine *machine, IdList features) {
    const Isa *isa = machine->isa;
    for (uint32_t i = 0; i < features.count; i++) {
        uint16_t feature = isa_ids(isa, features)[i];
        if (!bits_has(machine->features, feature)) {
            bits_add(machine->features, feature);
            enable_all(machine, isa->features[feature].implies);
        }
    }
}

/* Also turns off each feature that implies this one. */
static void disable(Machine *machine, uint32_t feature) {
    const Isa *isa = machine->isa;
    bits_remove(machine->features, feature);
    for (uint32_t other = 0; other < isa->feature_count; other++)
        if (bits_has(machine->features, other) &&
            isa_list_has(isa, isa->features[other].implies, feature))
            disable(machine, other);
}

static void apply_feature(Machine *machine, Str word) {
    bool is_off = str_starts(word, "-");
    size_t sign = is_off || str_starts(word, "+");
    uint32_t feature = isa_find_feature(machine->isa, (Str){word.text + sign, word.size - sign});
    if (feature == NOT_FOUND)
        return;
    if (!is_off) {
        bits_add(machine->features, feature);
        enable_all(machine, machine->isa->features[feature].implies);
    } else if (bits_has(machine->features, feature)) {
        disable(machine, feature);
    }
}

static void apply_features(Machine *machine, Str list) {
    for (size_t start = 0, end = 0; start < list.size; start = ++end) {
        while (end < list.size && list.text[end] != ',')
            end++;
        apply_feature(machine, (Str){list.text + start, end - start});
    }
}

static const Cpu *find_cpu(const Isa *isa, Str name) {
    uint32_t cpu = isa_find_cpu(isa, name);
    return cpu == NOT_FOUND ? NULL : &isa->cpus[cpu];
}

static Str default_tuning(const Isa *isa, Str cpu) {
    const char *untuned = isa->target->untuned_cpu;
    return untuned && str_is(cpu, untuned) ? str_of("generic") : cpu;
}

static void take_features(Machine *machine, const Cpu *cpu, const Cpu *tune) {
    enable_all(machine, cpu->features);
    enable_all(machine, tune->tune_features);
    machine->cache_line_size = tune->cache_line_size;
}

const char *cpu_absence(const Isa *isa, Str cpu) {
    static const char *const reasons[CPU_ABSENCE_COUNT] = {
        [CPU_HAS_ITINERARIES] = "LLVM describes it only by itineraries, not by a per-operand model",
        [CPU_HAS_NO_MODEL] = "LLVM has no scheduling model of it",
        [CPU_HAS_OTHER_SCHEDULER] = "LLVM does not use its machine scheduler for it",
    };
    for (uint32_t why = 0; why < CPU_ABSENCE_COUNT; why++) {
        const char *name = isa_name(isa, isa->other_cpus[why].first);
        for (uint32_t i = 0; i < isa->other_cpus[why].count; i++, name += strlen(name) + 1)
            if (str_is(cpu, name))
                return reasons[why];
    }
    return NULL;
}

static bool refuse_cpu(const Isa *isa, Str cpu, Diag *diag) {
    const char *absence = cpu_absence(isa, cpu);
    if (absence)
        return diag_fail(diag, FAULT_USAGE,
                         "cannot schedule for the %s CPU '%.*s': %s; -mcpu=help lists the others",
                         isa->name, STR_ARG(cpu), absence);
    const char *nearest = isa_suggest(isa, NAME_OF_CPU, cpu);
    return diag_fail(diag, FAULT_USAGE, "unknown %s CPU '%.*s'%s", isa->name, STR_ARG(cpu),
                     nearest ? diag_hint(diag, nearest) : "; -mcpu=help lists them");
}

bool machine_init(Machine *machine, const Isa *isa, Str cpu, Str tune, Str features, Diag *diag) {
    if (!cpu.size)
        cpu = str_of(isa->default_cpu);
    if (!tune.size)
        tune = default_tuning(isa, cpu);
    const Cpu *base = find_cpu(isa, cpu), *tuned = find_cpu(isa, tune);
    if (!base || !tuned)
        return refuse_cpu(isa, base ? tune : cpu, diag);
    /* The model is the tuning CPU's, so that is the one to name, if it says anything. */
    bool is_tuned = tuned->model != base->model;
    *machine = (Machine){.isa = isa,
                         .model = isa->models[tuned->model],
                         .name = isa_name(isa, (is_tuned ? tuned : base)->name)};
    take_features(machine, base, tuned);
    apply_features(machine, features);
    return true;
}

void machine_init_model(Machine *machine, const Model *model, Str features) {
    *machine = (Machine){.isa = model->isa, .model = model, .name = model->name};
    const Cpu *cpu = find_cpu(model->isa, str_of(model->cpu));
    if (cpu)
        take_features(machine, cpu,
                      find_cpu(model->isa, default_tuning(model->isa, str_of(model->cpu))));
    apply_features(machine, features);
}

bool machine_has(const Machine *machine, const char *feature) {
    uint32_t found = isa_find_feature(machine->isa, str_of(feature));
    return found != NOT_FOUND && bits_has(machine->features, found);
}

static const SchedClass *bound_class(const Model *model, const Instr *instr) {
    return model_class(model,
                       model_binding(model, instr->timed_as ? instr->timed_as : instr->opcode));
}

const SchedClass *machine_class(const Machine *machine, const Function *function,
                                const Instr *instr) {
    const Model *model = machine->model;
    const SchedClass *class = bound_class(model, instr);
    if (!class || !class->variants.count)
        return class;
    for (uint32_t i = 0; i < class->variants.count; i++) {
        const Variant *variant = &model->variants[class->variants.first + i];
        if (rule_holds(model->rules + variant->when, machine, function, instr))
            return model_class(model, variant->sched_class);
    }
    return NULL;
}

static const IdiomRule *find_idiom(const Machine *machine, const Function *function,
                                   const Instr *instr, IdiomKind kind) {
    const Model *model = machine->model;
    for (uint32_t i = 0; i < model->idiom_count; i++) {
        const IdiomRule *idiom = &model->idioms[i];
        for (uint32_t j = 0; idiom->kind == kind && j < idiom->opcodes.count; j++)
            if (model->ids[idiom->opcodes.first + j] == instr->opcode &&
                rule_holds(model->rules + idiom->when, machine, function, instr))
                return idiom;
    }
    return NULL;
}

Idiom machine_idiom(const Machine *machine, const Function *function, const Instr *instr) {
    const IdiomRule *zero = find_idiom(machine, function, instr, IDIOM_ZERO);
    const IdiomRule *breaker =
        zero ? zero : find_idiom(machine, function, instr, IDIOM_BREAKS_DEPENDENCE);
    return (Idiom){.breaks_dependence = breaker != NULL,
                   .gives_zero = zero != NULL,
                   .is_eliminable_move = find_idiom(machine, function, instr, IDIOM_MOVE) != NULL,
                   .independent_reads = breaker ? breaker->independent_reads : 0};
}

bool machine_has_variants(const Machine *machine, const Instr *instr) {
    const SchedClass *class = bound_class(machine->model, instr);
    return class && class->variants.count;
}

static uint32_t count_features(const Machine *machine, IdList features) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < features.count; i++)
        count += bits_has(machine->features, isa_ids(machine->isa, features)[i]);
    return count;
}

static bool has_extension(const Machine *machine, OpcodeId opcode) {
    uint16_t row = machine->isa->opcodes[opcode].extension;
    if (row == 0)
        return true;
    const Extension *extension = &machine->isa->extensions[row];
    return count_features(machine, extension->all) == extension->all.count &&
           (extension->one_of.count == 0 || count_features(machine, extension->one_of) > 0);
}

/* Some registers come with a feature, whichever opcode names them: x86's r16 to r31. */
static bool has_register(const Machine *machine, Reg reg) {
    const Isa *isa = machine->isa;
    for (uint32_t i = 0; i < isa->reserved_count; i++) {
        const ReservedRule *rule = &isa->reserved[i];
        if (rule->when != RESERVED_WITHOUT_FEATURE || bits_has(machine->features, rule->feature))
            continue;
        for (uint32_t j = 0; j < rule->registers.count; j++)
            if (isa_ids(isa, rule->registers)[j] == reg)
                return false;
    }
    return true;
}

bool machine_runs(const Machine *machine, const Instr *instr) {
    for (uint32_t i = 0; i < instr->explicit_count; i++) {
        const Operand *operand = &instr->operands[i];
        if (operand->kind == OPERAND_REGISTER && reg_is_physical(operand->reg) &&
            !has_register(machine, operand->reg))
            return false;
    }
    return has_extension(machine, instr->opcode);
}
