/* targets/riscv/renaming.c: RISC-V's registers, offsets and branches, for the pipeliner.
 * The vector registers have rules of their own: see vector_footprints.c. */
#include "targets/riscv/riscv.h"

#include "base/scan.h"
#include "machine/target/locations.h"

#include <inttypes.h>

enum {
    REGISTERS = 32,
    OFFSET_REACH = 2048
};

static const char *const names[BANK_COUNT][REGISTERS] = {
    [GENERAL_BANK] = {"zero", "ra", "sp", "gp", "tp",  "t0",  "t1", "t2", "s0", "s1", "a0",
                      "a1",   "a2", "a3", "a4", "a5",  "a6",  "a7", "s2", "s3", "s4", "s5",
                      "s6",   "s7", "s8", "s9", "s10", "s11", "t3", "t4", "t5", "t6"},
    [FLOATING_BANK] = {"ft0", "ft1", "ft2",  "ft3",  "ft4", "ft5", "ft6",  "ft7",
                       "fs0", "fs1", "fa0",  "fa1",  "fa2", "fa3", "fa4",  "fa5",
                       "fa6", "fa7", "fs2",  "fs3",  "fs4", "fs5", "fs6",  "fs7",
                       "fs8", "fs9", "fs10", "fs11", "ft8", "ft9", "ft10", "ft11"},
    [VECTOR_BANK] = {"v0",  "v1",  "v2",  "v3",  "v4",  "v5",  "v6",  "v7",  "v8",  "v9",  "v10",
                     "v11", "v12", "v13", "v14", "v15", "v16", "v17", "v18", "v19", "v20", "v21",
                     "v22", "v23", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31"},
};

static const char *name_of_location(Location location) {
    return names[location / BANK_SIZE][location % BANK_SIZE];
}

static bool name_root(Bank bank, uint32_t number, char *name, size_t size) {
    snprintf(name, size,
             bank == GENERAL_BANK  ? "x%u"
             : bank == VECTOR_BANK ? "v%u"
                                   : "f%u_h",
             number);
    return bank != FLAGS_BANK && number < REGISTERS && location_in(bank, number) != 0;
}

static LocationRun read_register(Str word) {
    for (Bank bank = 0; bank < BANK_COUNT; bank++)
        for (uint32_t number = bank == GENERAL_BANK; *names[bank] && number < REGISTERS; number++)
            if (str_is(word, names[bank][number]))
                return (LocationRun){location_in(bank, number), 1};
    return (LocationRun){0};
}

static const char *spell_register(Arena *arena, Str word, Location location) {
    (void)arena;
    (void)word;
    return name_of_location(location);
}

static bool takes_offset(const Isa *isa, const Instr *instr, int64_t offset) {
    return !str_starts(instr_name(isa, instr), "C_") && offset >= -OFFSET_REACH &&
           offset < OFFSET_REACH;
}

/* lw a0, 8(a1). A short form, `c.lw`, may not take the offset. */
static const char *spell_offset(Arena *arena, const Isa *isa, const Instr *instr, Str text,
                                int64_t offset) {
    const char *comma = str_find(text, ","), *base = str_find_last(text, '(');
    (void)isa;
    (void)instr;
    if (!comma || !base || base < comma || text.text[1] == '.')
        return NULL;
    return arena_printf(arena, "%.*s%" PRId64 "%.*s",
                        STR_ARG(str_between(text.text, skip_blanks(comma + 1))), offset,
                        STR_ARG(str_between(base, str_end(text))));
}

static const char *invert(Str mnemonic) {
    static const char *const pairs[][2] = {
        {"beq", "bne"},   {"blt", "bge"},   {"bltu", "bgeu"},
        {"beqz", "bnez"}, {"bltz", "bgez"}, {"bgtz", "blez"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (str_is(mnemonic, pairs[i][0]) || str_is(mnemonic, pairs[i][1]))
            return pairs[i][str_is(mnemonic, pairs[i][0])];
    return NULL;
}

static bool are_opposite(const Isa *isa, const Instr *a, const Instr *b) {
    static const char *const pairs[] = {"BEQ$|BNE$|", "BLT$|BGE$|", "BLTU$|BGEU$|"};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (starts_with_any(instr_name(isa, a), pairs[i]) &&
            starts_with_any(instr_name(isa, b), pairs[i]))
            return a->opcode != b->opcode;
    return false;
}

/* An assembler turns a standard branch that does not reach into a `jal`, but not a vendor's. */
static uint32_t reach(const Isa *isa, const Instr *instr) {
    if (starts_with_any(instr_name(isa, instr), "NDS_B|"))
        return 512 / 4;
    if (starts_with_any(instr_name(isa, instr), "CV_B|QC_B|QC_E_B|"))
        return 4096 / 6;
    return starts_with_any(instr_name(isa, instr), "BEQ|BNE|BLT|BGE|JAL$|C_B|C_J$|") ? 1U << 18
                                                                                     : UINT32_MAX;
}

/* LLVM's names for a floating-point register end in _h, _f, _d and _q. */
static uint32_t width_rank(Str name) {
    return str_end(name)[-1] == 'q' ? 3 : str_end(name)[-1] == 'd' ? 2 : 1;
}

/* A CPU may lack the wider moves. */
static const char *spell_copy(Arena *arena, Location to, Location from, Str written) {
    char width = str_end(written)[-1];
    const char *mnemonic = to / BANK_SIZE == GENERAL_BANK  ? "mv"
                           : to / BANK_SIZE == VECTOR_BANK ? "vmv1r.v"
                           : width == 'q'                  ? "fmv.q"
                           : width == 'd'                  ? "fmv.d"
                                                           : "fmv.s";
    return arena_printf(arena, "%s\t%s, %s", mnemonic, name_of_location(to),
                        name_of_location(from));
}

/* `fmv.h`, and any such move of Zfinx, may lose a part of what width_rank takes for one size. */
static const Operand *copied(const Isa *isa, const Instr *instr) {
    Str name = instr_name(isa, instr);
    bool is_copy = str_is(name, "ADDI") ? has_immediate(instr, 2, 0)
                                        : starts_with_any(name, "FSGNJ_S$|FSGNJ_D$|FSGNJ_Q$|") &&
                                              instr->operands[1].reg == instr->operands[2].reg;
    return is_copy || str_is(name, "VMV1R_V") ? &instr->operands[1] : NULL;
}

static bool is_jump(const Isa *isa, const Instr *instr) {
    return str_is(instr_name(isa, instr), "JAL") && has_register(isa, instr, 0, "x0");
}

/* t2 or t3 has the address of an enclosing frame, and t0 is the link register of millicode. Older
 * compilers pass vectors in registers without saying `.variant_cc`. */
const RenameHooks riscv_renaming = {
    .name_root = name_root,
    .convention = {.arguments = {{[GENERAL_BANK] = BANK_RUN(5, 5) | BANK_RUN(7, 7) |
                                                   BANK_RUN(10, 17) | BANK_RUN(28, 28),
                                  [FLOATING_BANK] = BANK_RUN(10, 17),
                                  [VECTOR_BANK] = BANK_RUN(0, 0) | BANK_RUN(8, 23)}},
                   .results = {{[GENERAL_BANK] = BANK_RUN(10, 11),
                                [FLOATING_BANK] = BANK_RUN(10, 11),
                                [VECTOR_BANK] = BANK_RUN(0, 0) | BANK_RUN(8, 23)}},
                   .preserved = {{[GENERAL_BANK] =
                                      BANK_RUN(1, 4) | BANK_RUN(8, 9) | BANK_RUN(18, 27),
                                  [FLOATING_BANK] = BANK_RUN(8, 9) | BANK_RUN(18, 27)}},
                   .preserved_by_variants = {{[VECTOR_BANK] = BANK_RUN(1, 7) | BANK_RUN(24, 31)}},
                   .variant_directive = ".variant_cc",
                   .reserved = {{[GENERAL_BANK] = BANK_RUN(1, 4) | BANK_RUN(8, 8)}}},
    .refine_footprints = riscv_refine_footprints,
    .mode_after = riscv_mode_after,
    .plain_encodings = ".option norvc",
    .exact_encodings = ".option exact",
    .read_register = read_register,
    .spell_register = spell_register,
    .takes_offset = takes_offset,
    .spell_offset = spell_offset,
    .counting = &riscv_counting,
    .invert = invert,
    .are_opposite = are_opposite,
    .reach = reach,
    .spell_copy = spell_copy,
    .copied = copied,
    .width_rank = width_rank,
    .jump = "j",
    .is_jump = is_jump,
};
