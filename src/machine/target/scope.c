#include "machine/target/scope.h"

#include "machine/target/corrections.h"
#include "machine/target/target.h"
#include "program/liveness.h"

/* Assembly may state a feature that its CPU lacks, such as RISC-V's base of 16 registers. */
static bool has_feature(const Scope *scope, uint16_t feature) {
    const Isa *isa = scope->machine->isa;
    bool has = bits_has(scope->machine->features, feature);
    return scope->program->features.size > 1
               ? program_wants(scope->program, isa_name(isa, isa->features[feature].name), has)
               : has;
}

static bool rule_applies(const ReservedRule *rule, const Scope *scope, FrameNeeds needs) {
    switch (rule->when) {
    case RESERVED_WITH_FEATURE:
        return has_feature(scope, rule->feature);
    case RESERVED_WITHOUT_FEATURE:
        return !bits_has(scope->machine->features, rule->feature);
    case RESERVED_AS_FRAME_POINTER:
        return needs.frame_pointer;
    case RESERVED_AS_BASE_POINTER:
        return needs.base_pointer;
    case RESERVED_ALWAYS:
        break;
    }
    return true;
}

static void reserve_with_aliases(const Isa *isa, const char *name, uint64_t *reserved) {
    uint32_t kept = isa_find_register(isa, str_of(name));
    for (uint32_t reg = 1; reg < isa->register_count && kept != NOT_FOUND; reg++)
        if (isa_registers_overlap(isa, reg, kept))
            bits_add(reserved, reg);
}

/* In LLVM: TargetRegisterInfo::getReservedRegs. */
static void find_reserved(const Scope *scope, uint64_t *reserved) {
    const Isa *isa = scope->machine->isa;
    FrameNeeds needs = scope->target->frame_needs
                           ? scope->target->frame_needs(scope)
                           : (FrameNeeds){.frame_pointer = needs_frame_pointer(scope->function)};
    for (uint32_t r = 0; r < isa->reserved_count; r++) {
        const ReservedRule *rule = &isa->reserved[r];
        if (rule_applies(rule, scope, needs))
            for (uint32_t i = 0; i < rule->registers.count; i++)
                bits_add(reserved, isa_ids(isa, rule->registers)[i]);
    }
    if (needs.platform_register)
        reserve_with_aliases(isa, needs.platform_register, reserved);
}

static uint32_t count_unreserved(const Scope *scope, IdList registers) {
    const uint16_t *ids = isa_ids(scope->machine->isa, registers);
    uint32_t count = 0;
    for (uint32_t i = 0; i < registers.count; i++)
        count += !bits_has(scope->reserved, ids[i]);
    return count;
}

/* A set's limit falls for each register that this function cannot allocate.
 * In LLVM: RegisterClassInfo::computePSetLimit. */
static uint32_t pressure_limit(const Scope *scope, const PressureSet *set) {
    uint32_t usable = count_unreserved(scope, set->allocation_order);
    uint32_t lost = usable ? set->weight * excess_u32(set->class_size, usable) : 0;
    return wrapped_limit(set->limit - lost);
}

bool scope_init_beside(Scope *scope, const Scope *other, const Machine *machine,
                       DagOptions options) {
    Arena *arena = other->arena;
    const Isa *isa = machine->isa;
    uint64_t *reserved = ARENA_NEW(arena, uint64_t, bits_words(isa->register_count));
    uint32_t *limits = ARENA_NEW(arena, uint32_t, isa->pressure_set_count);
    if (arena->failed)
        return false;
    *scope = (Scope){
        .arena = arena,
        .program = other->program,
        .function = other->function,
        .machine = machine,
        .target = isa->target->scheduling,
        .options = options,
        .alias = other->alias,
        .liveness = other->liveness,
        .reserved = reserved,
        .pressure_limits = limits,
    };
    /* LLVM corrects only after register allocation, and assembly comes after that. */
    if (options.pass == PASS_POST_RA || scope->program->language->has_mnemonics)
        scope->corrections = corrections_of(machine);
    find_reserved(scope, reserved);
    for (uint32_t set = 0; set < isa->pressure_set_count; set++)
        limits[set] = pressure_limit(scope, &isa->pressure_sets[set]);
    if (isa->integer_class < isa->class_count)
        scope->integer_registers =
            count_unreserved(scope, isa->classes[isa->integer_class].members);
    scope->ignores_latency = machine_has(machine, "disable-latency-sched-heuristic");
    return !arena->failed;
}

bool scope_init(Scope *scope, Arena *arena, const Program *program, const Function *function,
                const Machine *machine, DagOptions options) {
    Scope of_any_cpu = {
        .arena = arena,
        .program = program,
        .function = function,
        .alias = program->ir ? alias_open(arena, program->ir, function->ir) : NULL,
        .liveness = liveness_find(arena, function),
    };
    return scope_init_beside(scope, &of_any_cpu, machine, options);
}
