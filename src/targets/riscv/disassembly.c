/* targets/riscv/disassembly.c: how disassemblers print RISC-V. */
#include "targets/riscv/riscv.h"

#include "language/disassembly/notation.h"

/* The longer openings are for `-M no-aliases`. */
static const RoleRow roles[] = {
    {ROLE_PADDING, "nop |c.nop |c.addi zero,0 |addi zero,zero,0 |addi zero, zero, 0x0 |"},
    {ROLE_RETURN,
     "ret |c.jr ra |jalr zero,0(ra) |jalr zero, 0x0(ra) |mret |sret |cm.popret|qc.cm.popret|"},
    {ROLE_TRAP, "unimp |c.unimp |ebreak |c.ebreak |"},
    {ROLE_INDIRECT_JUMP, "jr |c.jr |jalr zero,|"},
    {ROLE_INDIRECT_CALL, "jalr |c.jalr |"},
    {ROLE_BRANCH, "beq|bne|blt|bge|bgt|ble|c.beqz |c.bnez |"},
    {ROLE_BRANCH, "nds.bb|nds.beq|nds.bne|cv.beq|cv.bne|qc.beq|qc.bne|qc.blt|qc.bge|qc.e.b|"},
    {ROLE_JUMP, "j |c.j |qc.e.j |jal zero,|"},
    {ROLE_CALL, "jal |c.jal |qc.e.jal |"},
    {0},
};

/* A number in `auipc` is a distance, which would hold all the code within its reach in place. */
static Str respell(Arena *arena, Str code, const char *symbol) {
    const char *comma = str_starts(code, "auipc") ? str_find(code, ",") : NULL;
    if (!comma || str_find(code, "zero"))
        return code;
    return str_of(arena_printf(arena, "%.*s, %%pcrel_hi(%s)",
                               STR_ARG(str_between(code.text, comma)), symbol));
}

static bool is_tail_call(Str code, Str above) {
    (void)code;
    return str_starts(above, "auipc");
}

static const char *directive_for(Str code) {
    return str_starts(code, "c.") ? ".option rvc" : NULL;
}

static const char telltales[] =
    "a0$|a1$|a2$|a3$|a4$|a5$|a6$|a7$|t0$|t1$|t2$|t3$|t4$|t5$|t6$|ra$|zero$|fa0|fa1|fa2|fa3|fa4|fa5|"
    "ft0|ft1|ld$|lw$|sd$|sw$|li$|mv$|addi|addw|slli|bnez|beqz|vsetvl|";

#define SHARED_FIELDS                                                                              \
    .telltales = telltales, .comment = "#", .prefixes = "", .roles = roles, .respell = respell,    \
    .is_tail_call = is_tail_call, .directive_for = directive_for

const Notation riscv64_notation = {
    .formats = "elf64-littleriscv|elf64-riscv|",
    SHARED_FIELDS,
};

const Notation riscv32_notation = {
    .formats = "elf32-littleriscv|elf32-riscv|",
    .unlikely = "ld$|sd$|lwu$|addw$|addiw$|subw$|mulw$|slliw$|srliw$|sraiw$|sext.w$|",
    SHARED_FIELDS,
};
