/* asm/aarch64.c: what LLVM's description of an AArch64 instruction leaves out. */
#include "asm/listing.h"

/* A target given as a number counts in instructions, but for `adr`. */
static void find_reach(Draft *draft) {
    const Operand *target = asm_last_operand(draft);
    if (target->kind != OPERAND_IMMEDIATE)
        return;
    bool is_literal = starts_with_any(draft->name, "LDR|PRFM|") && str_end(draft->name)[-1] == 'l';
    if (str_is(draft->name, "ADR"))
        draft->reach = target->value;
    else if (is_literal || (draft->instr.flags & (IS_TERMINATOR | IS_CALL)))
        draft->reach = 4 * (int64_t)(int32_t)target->value;
    if (is_literal || str_starts(draft->name, "ADR"))
        asm_pin_draft(draft);
}

/* Only [base, #offset]: a form that updates its base says less than it seems to. */
static void find_address(const Listing *listing, Draft *draft) {
    const Opcode *opcode = &listing->isa->opcodes[draft->instr.opcode];
    const Operand *offset = asm_last_operand(draft);
    if (offset->kind == OPERAND_IMMEDIATE && draft->instr.explicit_count >= 3 &&
        !(opcode->flags & IS_SCALABLE) && str_end(draft->name)[-1] == 'i' &&
        starts_with_any(draft->name, "LDR|STR|LDUR|STUR|LDP|STP|LDNP|STNP|"))
        asm_locate_access(draft, offset - 1, (int32_t)offset->value * (int64_t)opcode->offset_scale,
                          opcode->access_width);
}

static bool refine(Listing *listing, Draft *draft) {
    uint32_t accesses = draft->instr.flags & (IS_LOAD | IS_STORE);
    /* What both loads and stores is atomic, or a part of a memory copy. */
    if (accesses == (IS_LOAD | IS_STORE))
        asm_pin_draft(draft);
    draft->pins_next = str_starts(draft->name, "MOVPRFX");
    find_reach(draft);
    if (accesses)
        find_address(listing, draft);
    return true;
}

const Dialect aarch64_dialect = {
    .comment = "//",
    .features = "+all",
    .pinned = "LDA|LDX|LDLA|LDIAPP|LDTX|LD64B|" /* acquire and exclusive */
              "STL|STX|STILP|STTX|ST64B|"       /* release and exclusive */
              "SET|MOPS|GCS|"                   /* parts of a memory set; the guarded stack */
              "LDG|STG|STZG|ST2G|STZ2G|IRG|"    /* memory tags */
              "LDFF|LDNF|GLDFF|RDFFR|WRFFR|"    /* the first-fault register */
              "MRS|MSR|MRRS|SYS|HINT|PAC|AUT|",
    .pinned_registers = "za|zt|ffr|", /* the matrix registers are indexed at run time */
    .pinned_results = "",
    .jumps = "B$|BR|RET|ERET|",
    .has_shapes = true,
    .smallest_size = 4,
    .refine = refine,
    .flags_register = "nzcv",
    .flag_setters = "ADDS|SUBS|ANDS|BICS|FCMP|",
};
