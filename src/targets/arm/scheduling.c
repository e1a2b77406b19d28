/* targets/arm/scheduling.c: Arm's conditions, blocks, frames and mutations.
 *
 * Most instructions have a condition: two operands, a code and the flags that it tests.
 *     $r0 = t2ADDri $r0, 1, 14, $noreg, $noreg     add r0, r0, #1
 *     $r0 = t2ADDri $r0, 1, 0, $cpsr, $noreg       addeq r0, r0, #1
 * The last operand is an optional result, `def $cpsr` for `adds`. So all of this shows in the DAG
 * as ordinary registers. Thumb needs an IT before conditional instructions, and Helium a VPT before
 * those with a mask; llc makes each such block a bundle, which moves as one node.
 * Read next: targets/arm/bypasses.c. */
#include "targets/arm/arm.h"
#include "targets/arm/assembly.h"

uint32_t arm_condition(const Isa *isa, const Instr *instr) {
    for (uint32_t m = 0; m < instr->member_count; m++)
        if (arm_condition(isa, &instr->members[m]) != ARM_ALWAYS)
            return arm_condition(isa, &instr->members[m]);
    for (uint32_t i = 1; i < instr->explicit_count; i++) {
        const Operand *code = &instr->operands[i - 1];
        if (code->kind == OPERAND_IMMEDIATE && operand_is_use(code + 1) &&
            has_register(isa, instr, i, "cpsr"))
            return (uint32_t)code->value;
    }
    return ARM_ALWAYS;
}

/* Blocks */

static bool is_it(const Isa *isa, const Instr *instr) {
    return opcode_in(isa, instr, OPCODES("t2IT"));
}

static bool is_boundary(const Isa *isa, const Instr *instr, const Instr *next) {
    return next && !(instr->flags & (IS_DEBUG | IS_ASSEMBLY)) && is_it(isa, next);
}

/* The lowest set bit of the four in a mask ends the block. */
static uint32_t block_size(const Instr *instr, uint32_t index) {
    const Operand *mask = &instr->operands[index];
    bool is_valid = mask->kind == OPERAND_IMMEDIATE && (mask->value & 15);
    return is_valid ? 4 - lowest_one((uint64_t)mask->value) : 4;
}

/* llc makes all of these after it has scheduled. A loop's DLSTP and LCTP turn a mask on and off for
 * every vector instruction, and the entries of a constant pool are laid out already. */
static uint32_t fixed_run(const Isa *isa, const Instr *instr) {
    if (is_it(isa, instr))
        return 1 + block_size(instr, 1);
    if (opcode_in(isa, instr, OPCODES("MVE_VPST", "MVE_VPTv*")))
        return 1 + block_size(instr, 0);
    return opcode_in(isa, instr,
                     OPCODES("MVE_DLSTP*", "MVE_LCTP", "CONSTPOOL_ENTRY", "JUMPTABLE*"));
}

/* A cycle for each member. The IT itself is taken to be free. */
static uint32_t bundle_latency(const Isa *isa, const Instr *bundle) {
    uint32_t latency = 0;
    for (uint32_t m = 0; m < bundle->member_count; m++)
        latency += !is_it(isa, &bundle->members[m]);
    return latency;
}

/* Frames */

static bool is_thumb(const Scope *scope) {
    Str features = ir_attribute(scope->function->ir, "target-features");
    return machine_has(scope->machine, "thumb-mode") ||
           (str_starts(scope->program->triple, "thumb") && !str_find(features, "-thumb-mode"));
}

/* The model's frame pointer is r7. */
static bool frames_with_r11(const Scope *scope) {
    Str triple = scope->program->triple;
    return !str_find(triple, "apple") && (!is_thumb(scope) || str_find(triple, "windows") ||
                                          machine_has(scope->machine, "aapcs-frame-chain"));
}

static FrameNeeds frame_needs(const Scope *scope) {
    enum {
        LARGE_CALL_FRAME = 2047, /* half of what an offset reaches */
        LARGE_THUMB_FRAME = 128  /* Thumb reaches only 255 bytes below the frame pointer */
    };
    const Function *function = scope->function;
    const Frame *frame = &function->frame;
    Str wish = ir_attribute(function->ir, "frame-pointer");
    bool has_pointer =
        needs_frame_pointer(function) || str_is(wish, "reserved") || str_is(wish, "non-leaf");
    bool moves_sp =
        frame->has_variable_size_objects || (frame->max_call_frame_size != UINT32_MAX &&
                                             frame->max_call_frame_size >= LARGE_CALL_FRAME);
    /* A compilation reserves its registers before it knows that size, and again to allocate. */
    bool knows_size = scope->options.pass == PASS_POST_RA || scope->options.rereads_frame;
    return (FrameNeeds){
        .frame_pointer = has_pointer && !frames_with_r11(scope),
        .base_pointer = (moves_sp && needs_realigned_stack(function)) ||
                        (frame->has_variable_size_objects && knows_size &&
                         frame->local_size >= LARGE_THUMB_FRAME && is_thumb(scope)),
        .platform_register = has_pointer && frames_with_r11(scope) ? "r11" : NULL,
    };
}

/* Mutations */

static const FusionRule fusions[] = {
    {"fuse-aes", OPCODES("AESE"), OPCODES("AESMC"), NULL, false},
    {"fuse-aes", OPCODES("AESD"), OPCODES("AESIMC"), NULL, false},
    {"fuse-literals", OPCODES("MOVi16"), OPCODES("MOVTi16"), NULL, false},
    {0},
};

static const Mutation pre_ra_mutations[] = {
    {.kind = MUTATION_COPIES}, {.kind = MUTATION_FUSION}, {.kind = MUTATIONS_END}};

static const Mutation post_ra_mutations[] = {{.kind = MUTATION_FUSION}, {.kind = MUTATIONS_END}};

const SchedHooks arm_scheduling = {
    .uses_alias_analysis = true,
    .mutations = {pre_ra_mutations, post_ra_mutations},
    .corrections = arm_corrections,
    .fusions = fusions,
    .is_boundary = is_boundary,
    .fixed_run = fixed_run,
    .bundle_latency = bundle_latency,
    .frame_needs = frame_needs,
    .formula = arm_formula,
    .program_counter = "pc",
};
