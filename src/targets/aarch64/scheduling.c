/* targets/aarch64/scheduling.c: AArch64's boundaries, addresses, pairs and fusions. */
#include "targets/aarch64/aarch64.h"

static bool is_boundary(const Isa *isa, const Instr *instr, const Instr *next) {
    /* CSDB, PACIASP, PACIBSP and the four BTIs, written as hints. */
    static const int64_t fixed_hints[] = {20, 25, 27, 32, 34, 36, 38};
    if (instr->explicit_count == 1 && opcode_in(isa, instr, OPCODES("HINT")))
        for (size_t i = 0; i < COUNT_OF(fixed_hints); i++)
            if (has_immediate(instr, 0, fixed_hints[i]))
                return true;
    return next && (next->flags & IS_CFI); /* unwind information stays with what it describes */
}

static FrameNeeds frame_needs(const Scope *scope) {
    const Function *function = scope->function;
    enum {
        SHORT_OFFSET_REACH = 255
    };
    const Frame *frame = &function->frame;
    Str wish = ir_attribute(function->ir, "frame-pointer");
    bool strict_os =
        str_find(scope->program->triple, "apple") || str_find(scope->program->triple, "windows");
    bool keeps_x18 = strict_os || str_find(scope->program->triple, "android") ||
                     str_find(scope->program->triple, "fuchsia");
    return (FrameNeeds){
        .frame_pointer = needs_frame_pointer(function) || strict_os || str_is(wish, "reserved") ||
                         str_is(wish, "non-leaf") || frame->has_stack_map ||
                         frame->has_patch_point || frame->has_eh_funclets ||
                         frame->max_call_frame_size > SHORT_OFFSET_REACH,
        .base_pointer = (frame->has_variable_size_objects || frame->has_eh_funclets) &&
                        (needs_realigned_stack(function) || frame->local_size > SHORT_OFFSET_REACH),
        .platform_register = keeps_x18 ? "x18" : NULL,
    };
}

static bool address_of(const Isa *isa, const Instr *instr, Address *address) {
    const Opcode *opcode = &isa->opcodes[instr->opcode];
    if (!opcode->offset_scale || (instr->explicit_count != 3 && instr->explicit_count != 4) ||
        !base_and_immediate(instr, address))
        return false;
    address->offset *= opcode->flags & IS_POST_INDEXED ? 0 : opcode->offset_scale;
    address->width = opcode->access_width;
    address->scalable = opcode->flags & IS_SCALABLE;
    return true;
}

/* Clusters: two accesses that a later pass could turn into one LDP or STP. */

typedef struct {
    OpcodeSet opcodes;
    char kind, partner; /* different opcodes pair if one's partner is the other's kind */
} PairKind;

static const PairKind pair_kinds[] = {
    {OPCODES("LDRXui", "LDURXi", "STRXui", "STURXi"), 'X', 'X'},
    {OPCODES("LDRWui", "LDURWi"), 'Z', 'E'},   /* zero-extending... */
    {OPCODES("LDRSWui", "LDURSWi"), 'E', 'Z'}, /* ...pairs with sign-extending */
    {OPCODES("STRWui", "STURWi"), 'W', 'W'},
    {OPCODES("LDRSui", "LDURSi", "STRSui", "STURSi"), 'S', 'S'},
    {OPCODES("LDRDui", "LDURDi", "STRDui", "STURDi"), 'D', 'D'},
    {OPCODES("LDRQui", "LDURQi", "STRQui", "STURQi"), 'Q', 'Q'},
};

/* NULL if this access cannot be half of a pair. */
static const PairKind *pair_kind(const Scope *scope, const Address *address) {
    const Isa *isa = scope->machine->isa;
    const Instr *instr = address->instr;
    const PairKind *kind = NULL;
    for (size_t i = 0; i < COUNT_OF(pair_kinds) && !kind; i++)
        if (opcode_in(isa, instr, pair_kinds[i].opcodes))
            kind = &pair_kinds[i];
    if (!kind || address->offset % (int64_t)address->width || access_is_ordered(isa, instr))
        return NULL;
    if (address->base->kind == OPERAND_REGISTER && writes_register(isa, instr, address->base->reg))
        return NULL;
    for (uint32_t i = 0; i < instr->access_count; i++)
        if (instr->accesses[i].flags & ACCESS_NO_PAIR)
            return NULL;
    return kind->kind == 'Q' && machine_has(scope->machine, "slow-paired-128") ? NULL : kind;
}

static bool adjacent_on_stack(const Frame *frame, const Address *a, const Address *b) {
    if (a->base->value >= 0 || b->base->value >= 0)
        return a->base->value == b->base->value; /* its place in the frame is not known yet */
    int64_t size = (int64_t)a->width;
    int64_t a_start = frame_object(frame, a->base->value)->offset;
    int64_t b_start = frame_object(frame, b->base->value)->offset;
    return a_start % size == 0 && b_start % size == 0 &&
           a_start / size + a->offset / size + 1 == b_start / size + b->offset / size;
}

static bool may_cluster(const Scope *scope, const Address *a, const Address *b, uint32_t length) {
    bool by_register = a->base->kind == OPERAND_REGISTER;
    if (length > 2 || a->base->kind != b->base->kind)
        return false;
    if (by_register && (a->base->reg != b->base->reg || a->offset + (int64_t)a->width != b->offset))
        return false;
    const PairKind *first = pair_kind(scope, a), *second = pair_kind(scope, b);
    if (!first || !second ||
        (a->instr->opcode != b->instr->opcode && first->partner != second->kind))
        return false;
    int64_t element = a->offset / (int64_t)a->width;
    if (element < -64 || element > 63) /* what the pair's immediate can hold */
        return false;
    return by_register || adjacent_on_stack(&scope->function->frame, a, b);
}

static bool wants_ascending(const Scope *scope, const Instr *instr) {
    const Isa *isa = scope->machine->isa;
    return opcode_in(isa, instr, OPCODES("STPQi")) ||
           (opcode_in(isa, instr, OPCODES("STRQui", "STURQi")) &&
            machine_has(scope->machine, "ascend-store-address"));
}

static bool stores_ascend(const Scope *scope, const Address *a, const Address *b) {
    return wants_ascending(scope, a->instr) && wants_ascending(scope, b->instr);
}

/* Fusion. The `rs` and `rx` forms fuse only if they neither shift nor extend. */

static bool is_unshifted(const Isa *isa, const Instr *instr) {
    return !opcode_in(isa, instr, OPCODES("*r[sx]", "*rx64")) || has_immediate(instr, 3, 0);
}

static bool is_zero_register(const Isa *isa, const Instr *instr, uint32_t index) {
    return has_register(isa, instr, index, "wzr") || has_register(isa, instr, index, "xzr");
}

static bool first_is_plain(const Pair *pair) {
    return is_unshifted(pair->scope->machine->isa, pair->first);
}

static bool both_are_plain(const Pair *pair) {
    return first_is_plain(pair) && is_unshifted(pair->scope->machine->isa, pair->second);
}

static bool first_only_compares(const Pair *pair) {
    return first_is_plain(pair) && is_zero_register(pair->scope->machine->isa, pair->first, 0);
}

static bool compares_and_sets(const Pair *pair) {
    const Isa *isa = pair->scope->machine->isa;
    return first_only_compares(pair) && is_zero_register(isa, pair->second, 1) &&
           is_zero_register(isa, pair->second, 2);
}

static bool fills_low_word(const Pair *pair) {
    return has_immediate(pair->second, 3, 16);
}

static bool fills_high_word(const Pair *pair) {
    return has_immediate(pair->first, 3, 32) && has_immediate(pair->second, 3, 48);
}

static bool has_no_offset(const Pair *pair) {
    return has_immediate(pair->second, 2, 0);
}

static bool steps_by_one(const Pair *pair) {
    return first_is_plain(pair) && has_immediate(pair->second, 2, 1);
}

#define SETS_FLAGS OPCODES("ADDS[WX]r[irs]", "SUBS[WX]r[irs]", "ANDS[WX]r[irs]", "BICS[WX]r[rs]")
#define ADD_OR_SUB "ADD[WX]r[rs]", "SUB[WX]r[rs]"
#define ADDS_OR_SUBS "ADDS[WX]r[rs]", "SUBS[WX]r[rs]"
#define SCALED_ACCESS OPCODES("LDR*ui", "STR*ui")

static const FusionRule fusions[] = {
    {"arith-bcc-fusion", SETS_FLAGS, OPCODES("Bcc"), first_is_plain, false},
    {"cmp-bcc-fusion", SETS_FLAGS, OPCODES("Bcc"), first_only_compares, true},
    {"arith-cbz-fusion",
     OPCODES("ADD[WX]r[irs]", "SUB[WX]r[irs]", "AND[WX]r[irs]", "EOR[WX]r[ir]", "ORR[WX]r[ir]",
             "BIC[WX]rs"),
     OPCODES("CBZ[WX]", "CBNZ[WX]"), first_is_plain, false},
    {"fuse-aes", OPCODES("AESErr"), OPCODES("AESMCrr*"), NULL, false},
    {"fuse-aes", OPCODES("AESDrr"), OPCODES("AESIMCrr*"), NULL, false},
    {"fuse-crypto-eor", OPCODES("AES[DE]rr", "PMULLv*"), OPCODES("EORv16i8"), NULL, true},
    {"fuse-adrp-add", OPCODES("ADRP"), OPCODES("ADDXri"), NULL, false},
    {"fuse-literals", OPCODES("MOVZWi"), OPCODES("MOVKWi"), fills_low_word, false},
    {"fuse-literals", OPCODES("MOVZXi"), OPCODES("MOVKXi"), fills_low_word, false},
    {"fuse-literals", OPCODES("MOVKXi"), OPCODES("MOVKXi"), fills_high_word, false},
    {"fuse-address", OPCODES("ADRP"), SCALED_ACCESS, NULL, true},
    {"fuse-address", OPCODES("ADR"), SCALED_ACCESS, has_no_offset, true},
    {"fuse-csel", OPCODES("SUBSWr[irsx]"), OPCODES("CSELWr"), first_only_compares, false},
    {"fuse-csel", OPCODES("SUBSXr[irsx]*"), OPCODES("CSELXr"), first_only_compares, false},
    {"fuse-cset", OPCODES("SUBS[WX]r[irsx]*"), OPCODES("CSINC[WX]r"), compares_and_sets, false},
    {"fuse-arith-logic", OPCODES(ADD_OR_SUB, ADDS_OR_SUBS),
     OPCODES(ADD_OR_SUB, "AND[WX]r[rs]", "BIC[WX]r[rs]", "EO[NR][WX]r[rs]", "OR[NR][WX]r[rs]"),
     both_are_plain, false},
    {"fuse-arith-logic", OPCODES(ADD_OR_SUB), OPCODES(ADDS_OR_SUBS), both_are_plain, false},
    {"fuse-addsub-2reg-const1", OPCODES("ADD[WX]r[rs]"), OPCODES("ADD[WX]ri"), steps_by_one, true},
    {"fuse-addsub-2reg-const1", OPCODES("SUB[WX]r[rs]"), OPCODES("SUB[WX]ri"), steps_by_one, true},
    {0},
};

static bool accesses_memory(const Isa *isa, const Instr *instr) {
    return (instr->flags & (IS_LOAD | IS_STORE)) || opcode_in(isa, instr, OPCODES("PRF*"));
}

/* In 64 bits. With the zero register to add, it only multiplies. */
static bool multiplies_and_accumulates(const Isa *isa, const Instr *instr) {
    return opcode_in(isa, instr, OPCODES("MADDXrrr", "MSUBXrrr", "[SU]MADDLrrr", "[SU]MSUBLrrr")) &&
           !has_register(isa, instr, 3, "xzr");
}

static const Erratum erratum_835769 = {"erratum 835769", "cortex-a53", "fix-cortex-a53-835769",
                                       accesses_memory, multiplies_and_accumulates};

static const Mutation pre_ra_mutations[] = {
    {.kind = MUTATION_COPIES}, {.kind = MUTATION_LOAD_CLUSTERS}, {.kind = MUTATION_STORE_CLUSTERS},
    {.kind = MUTATION_FUSION}, {.kind = MUTATIONS_END},
};

static const Mutation post_ra_mutations[] = {{.kind = MUTATION_FUSION}, {.kind = MUTATIONS_END}};

const SchedHooks aarch64_scheduling = {
    .schedules_both_ends = true,
    .uses_alias_analysis = true,
    .mutations = {pre_ra_mutations, post_ra_mutations},
    .fusions = fusions,
    .erratum = &erratum_835769,
    .is_boundary = is_boundary,
    .frame_needs = frame_needs,
    .address = address_of,
    .formula = aarch64_formula,
    .may_cluster = may_cluster,
    .stores_ascend = stores_ascend,
};
