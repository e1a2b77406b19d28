/* targets/riscv/scheduling.c: RISC-V's addresses, clusters and fusions. */
#include "targets/riscv/riscv.h"

#include <stdlib.h>

static FrameNeeds frame_needs(const Scope *scope) {
    const Function *function = scope->function;
    /* With vectors on the stack, the room for a call's arguments is made at the call. */
    bool moving_stack =
        function->frame.has_variable_size_objects ||
        (function->frame.max_call_frame_size && machine_has(scope->machine, "zve32x"));
    return (FrameNeeds){
        .frame_pointer = needs_frame_pointer(function),
        .base_pointer = moving_stack && needs_realigned_stack(function),
    };
}

static bool address_of(const Isa *isa, const Instr *instr, Address *address) {
    (void)isa;
    if (instr->explicit_count != 3 || instr->access_count != 1 ||
        !base_and_immediate(instr, address))
        return false;
    address->width = instr->accesses[0].size;
    return true;
}

static const IrValue *origin_of(const Scope *scope, const Access *access) {
    if (!scope->alias || access->place != PLACE_IR_VALUE)
        return NULL;
    const IrValue *pointer = alias_value(scope->alias, access->name);
    return pointer ? alias_origin(scope->alias, pointer) : NULL;
}

/* Up to four accesses that probably share a cache line. */
static bool may_cluster(const Scope *scope, const Address *a, const Address *b, uint32_t length) {
    uint32_t line = scope->machine->cache_line_size ? scope->machine->cache_line_size : 64;
    if (length > 4 || llabs(a->offset - b->offset) >= line)
        return false;
    if (same_base(a, b))
        return true;
    const Access *first = a->instr->accesses, *second = b->instr->accesses;
    const IrValue *origin = origin_of(scope, first);
    return origin && first->address_space == second->address_space &&
           origin == origin_of(scope, second);
}

/* Every fused pair passes a result from the first to the second, and nothing else sees it. */
static bool passes_result(const Pair *pair) {
    if (pair->first->explicit_count < 1 || pair->second->explicit_count < 2)
        return false;
    const Operand *passed = pair->first->operands, *result = pair->second->operands;
    const Operand *taken = result + 1;
    if (!operand_is_def(passed) || !operand_is_def(result) || !operand_is_use(taken) ||
        passed->reg != taken->reg)
        return false;
    if (!reg_is_virtual(result->reg) && result->reg != taken->reg)
        return false;
    return !reg_is_virtual(passed->reg) ||
           pair->scope->function->virtuals[virtual_index(passed->reg)].use_count == 1;
}

static bool shifts_by(const Pair *pair, int64_t left, int64_t right) {
    return has_immediate(pair->first, 2, left) && has_immediate(pair->second, 2, right) &&
           passes_result(pair);
}

static bool extends_half(const Pair *pair) {
    return shifts_by(pair, 48, 48);
}

static bool extends_word(const Pair *pair) {
    return shifts_by(pair, 32, 32);
}

static bool extends_and_shifts_word(const Pair *pair) {
    for (int64_t right = 0; right < 32; right++)
        if (shifts_by(pair, 32, right))
            return true;
    return false;
}

static bool loads_from_result(const Pair *pair) {
    return has_immediate(pair->second, 2, 0) && passes_result(pair);
}

#define INTEGER_LOAD OPCODES("LB", "LBU", "LH", "LHU", "LW", "LWU", "LD")

static const FusionRule fusions[] = {
    {"lui-addi-fusion", OPCODES("LUI"), OPCODES("ADDI", "ADDIW"), passes_result, false},
    {"auipc-addi-fusion", OPCODES("AUIPC"), OPCODES("ADDI"), passes_result, false},
    {"lui-load-fusion", OPCODES("LUI"), INTEGER_LOAD, passes_result, false},
    {"auipc-load-fusion", OPCODES("AUIPC"), INTEGER_LOAD, passes_result, false},
    {"addi-load-fusion", OPCODES("ADDI"), INTEGER_LOAD, passes_result, false},
    {"add-load-fusion", OPCODES("ADD", "ADD_UW"), INTEGER_LOAD, passes_result, false},
    {"shxadd-load-fusion", OPCODES("SH[123]ADD*"), INTEGER_LOAD, passes_result, false},
    {"ld-add-fusion", OPCODES("ADD"), OPCODES("LD"), loads_from_result, false},
    {"zexth-fusion", OPCODES("SLLI"), OPCODES("SRLI"), extends_half, false},
    {"zextw-fusion", OPCODES("SLLI"), OPCODES("SRLI"), extends_word, false},
    {"shifted-zextw-fusion", OPCODES("SLLI"), OPCODES("SRLI"), extends_and_shifts_word, false},
    {"bfext-fusion", OPCODES("SLLI"), OPCODES("SRLI"), passes_result, false},
    {0},
};

static const char *const cluster_opcodes[] = {
    "LD",  "SD",     "LW",     "SW",     "LB",     "SB",      "LH",      "SH",
    "LBU", "LHU",    "LWU",    "FLH",    "FLW",    "FLD",     "FSH",     "FSW",
    "FSD", "LH_INX", "LW_INX", "SH_INX", "SW_INX", "LD_RV32", "SD_RV32", NULL,
};

static const Mutation pre_ra_mutations[] = {
    {.kind = MUTATION_COPIES},
    {.kind = MUTATION_FUSION},
    {.kind = MUTATION_LOAD_CLUSTERS, .without_feature = "disable-misched-load-clustering"},
    {.kind = MUTATION_STORE_CLUSTERS, .without_feature = "disable-misched-store-clustering"},
    {.kind = MUTATION_OF_TARGET, .with_feature = "zve32x", .apply = riscv_mutate_vector_masks},
    {.kind = MUTATIONS_END},
};

static const Mutation post_ra_mutations[] = {
    {.kind = MUTATION_FUSION},
    {.kind = MUTATION_LOAD_CLUSTERS, .without_feature = "disable-postmisched-load-clustering"},
    {.kind = MUTATION_STORE_CLUSTERS, .without_feature = "disable-postmisched-store-clustering"},
    {.kind = MUTATIONS_END},
};

const SchedHooks riscv_scheduling = {
    .schedules_both_ends = true,
    .always_tracks_pressure = true,
    .uses_alias_analysis = true,
    .store_order_feature = "ztso",
    .clusters_in_address_order = true,
    .mutations = {pre_ra_mutations, post_ra_mutations},
    .fusions = fusions,
    .frame_needs = frame_needs,
    .address = address_of,
    .formula = riscv_formula,
    .cluster_opcodes = cluster_opcodes,
    .may_cluster = may_cluster,
};
