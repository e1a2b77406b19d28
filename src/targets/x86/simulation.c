/* targets/x86/simulation.c: what the simulator must know of x86-64. */
#include "targets/x86/x86.h"

#include "base/scan.h"

enum {
    STACK_SLOT = 8 /* bytes */
};

/* A push or pop of 8 bytes. Of one with a memory operand, only the stack's side is followed. */
static void describe_stack_access(const Isa *isa, const Instr *instr, Str name, Site *site) {
    bool pushes = starts_with_any(name, "PUSH64|PUSHP64|");
    if (!pushes && !starts_with_any(name, "POP64|POPP64|"))
        return;
    for (uint32_t i = 0; i < instr->operand_count; i++) {
        const Operand *operand = &instr->operands[i];
        if (i < instr->explicit_count || !operand_is_use(operand) ||
            operand->reg != isa->stack_pointer)
            continue;
        Sum moved = {SUM_EXACT, .base = operand, .offset = pushes ? -STACK_SLOT : STACK_SLOT};
        *site = (Site){.formula = {pushes ? moved : sum_with_index(operand, NULL, 0), STACK_SLOT,
                                   operand->reg, moved},
                       .loads = !pushes,
                       .stores = pushes};
    }
}

/* Thread-local data, as in `incl %fs:count@tpoff`. */
static void describe_segment_access(const Instr *instr, Site *site) {
    const Operand *part = x86_find_address(instr);
    if (!part || !part[X86_SEGMENT].reg || part[X86_INDEX].reg)
        return;
    site->segment = part[X86_SEGMENT].reg;
    site->formula.address = sum_with_constant(&part[X86_BASE], &part[X86_DISPLACEMENT], 1);
}

static void refine_site(const Isa *isa, const Instr *instr, Site *site) {
    describe_segment_access(instr, site);
    describe_stack_access(isa, instr, str_of(isa_opcode_name(isa, instr->opcode)), site);
}

static const MemoryEffect memory_effects[] = {
    {"LFENCE", OP_FENCES_LOADS, true},
    {"SFENCE", OP_FENCES_STORES, true},
    {"MFENCE", OP_FENCES_LOADS | OP_FENCES_STORES, true},
    {"PUSH16", OP_KEEPS_STACK_POINTER, true},
    {"PUSH64", OP_KEEPS_STACK_POINTER, true},
    {"POP16", OP_KEEPS_STACK_POINTER, true},
    {"POP64", OP_KEEPS_STACK_POINTER, true},
    {"PUSHP64", OP_KEEPS_STACK_POINTER, false},
    {"POPP64", OP_KEEPS_STACK_POINTER, false},
    {"PUSH2", OP_KEEPS_STACK_POINTER, false},
    {"POP2", OP_KEEPS_STACK_POINTER, false},
    {0},
};

static const ClearingClass clearing_classes[] = {
    {"gr32", CLEARS_ALWAYS},
    {"vr128x", CLEARS_IF_ENCODED},
    {"vr256x", CLEARS_IF_ENCODED},
    {0},
};

/* LLVM does not say which values on the stack an x87 instruction reads and writes. */
static bool is_x87(const Isa *isa, const Instr *instr) {
    return isa_list_has_register(isa, isa->opcodes[instr->opcode].implicit_defs, "fpsw");
}

static const Omission x87_stack = {
    is_x87,
    {"Values on the x87 stack are not followed, so no wait for them is counted in ", "."},
};

const SimHooks x86_simulation = {
    .memory_effects = memory_effects,
    .clearing_classes = clearing_classes,
    .split_flags = "eflags",
    .flag_use = x86_flag_use,
    .refine_site = refine_site,
    .has_placeholder_latency = true,
    .omission = &x87_stack,
};
