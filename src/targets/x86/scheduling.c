/* targets/x86/scheduling.c: x86-64's boundaries, and the compares that fuse with a branch. */
#include "targets/x86/x86.h"

static bool is_boundary(const Isa *isa, const Instr *instr, const Instr *next) {
    (void)isa;
    (void)next;
    return instr->flags & IS_FRAME_SETUP;
}

static FrameNeeds frame_needs(const Scope *scope) {
    const Function *function = scope->function;
    const Frame *frame = &function->frame;
    bool moving_stack = frame->has_variable_size_objects || frame->has_opaque_sp_adjustment;
    return (FrameNeeds){
        .frame_pointer = needs_frame_pointer(function) || moving_stack || frame->has_stack_map ||
                         frame->has_patch_point || frame->has_eh_funclets,
        .base_pointer = moving_stack && needs_realigned_stack(function),
    };
}

/* Sets of condition codes, a bit for each. */
enum {
    ON_UNSIGNED_ORDER = 0x00CC, /* b, ae, be, a */
    ON_EQUALITY = 0x0030,
    ON_SIGNED_ORDER = 0xF000, /* l, ge, le, g */
    ON_ANYTHING = 0xFFFF,
};

/* `branchfusion`, AMD's narrower kind, takes precedence over `macrofusion`. */
static bool macro_fuses(const Pair *pair, unsigned conditions) {
    for (int code = 0; code < 16; code++)
        if (has_immediate(pair->second, 1, code))
            return (conditions >> code & 1) && !machine_has(pair->scope->machine, "branchfusion");
    return false;
}

static bool on_any_condition(const Pair *pair) {
    return macro_fuses(pair, ON_ANYTHING);
}

static bool on_comparison(const Pair *pair) {
    return macro_fuses(pair, ON_EQUALITY | ON_SIGNED_ORDER | ON_UNSIGNED_ORDER);
}

static bool on_signed_comparison(const Pair *pair) {
    return macro_fuses(pair, ON_EQUALITY | ON_SIGNED_ORDER);
}

/* Into a register, from a register, an immediate or memory; or the accumulator's short form. */
#define FORMS(name)                                                                                \
    name "[1368]*r[rim]", name "[1368]*ri8", name "64ri32", name "8i8", name "[136][246]i[13][26]"
#define TEST FORMS("TEST"), "TEST[1368]*mr"
#define CMP FORMS("CMP"), "CMP[1368]*mr"
#define BRANCH OPCODES("JCC_1")

static const FusionRule fusions[] = {
    {"branchfusion", OPCODES(TEST, CMP), BRANCH, NULL, false},
    {"macrofusion", OPCODES(TEST, FORMS("AND")), BRANCH, on_any_condition, false},
    {"macrofusion", OPCODES(CMP, FORMS("ADD"), FORMS("SUB")), BRANCH, on_comparison, false},
    {"macrofusion", OPCODES("INC[1368]*r", "DEC[1368]*r"), BRANCH, on_signed_comparison, false},
    {0},
};

static const Mutation pre_ra_mutations[] = {
    {.kind = MUTATION_COPIES},
    {.kind = MUTATION_BRANCH_FUSION},
    {.kind = MUTATIONS_END},
};

static const Mutation post_ra_mutations[] = {{.kind = MUTATION_BRANCH_FUSION},
                                             {.kind = MUTATIONS_END}};

const SchedHooks x86_scheduling = {
    .orders_stores_totally = true,
    .mutations = {pre_ra_mutations, post_ra_mutations},
    .fusions = fusions,
    .is_boundary = is_boundary,
    .frame_needs = frame_needs,
    .program_counter = "rip",
    .formula = x86_formula,
};
