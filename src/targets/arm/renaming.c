/* targets/arm/renaming.c: Arm's registers, for -rename-registers.
 *
 *     s0 s1 s2 s3      four locations, which are also d0 and d1, and also q0
 *     adds r0, r1      a short form, which takes only r0 to r7
 * Each instruction keeps its opcode, and so its size: a short form keeps to the registers that it
 * can name, and a long one is written with `.w`. Nothing is added either, so there are no copies,
 * and loops are not pipelined. */
#include "targets/arm/assembly.h"

#include "machine/target/footprint.h"

#include <strings.h>

enum {
    LINK = 14,
    SINGLES = 32, /* above these, a location is half of one of d16 to d31 */
};

#define LOW_REGISTERS BANK_RUN(0, 7)

static bool name_root(Bank bank, uint32_t number, char *name, size_t size) {
    if (bank == GENERAL_BANK && number == LINK)
        return snprintf(name, size, "lr");
    if (bank == GENERAL_BANK && number <= 12)
        return snprintf(name, size, "r%u", number);
    if (bank == FLAGS_BANK && number < 2)
        return snprintf(name, size, "%s", number ? "apsr" : "cpsr");
    if (bank == FLOATING_BANK)
        return snprintf(name, size, number < SINGLES ? "s%u" : "d%u",
                        number < SINGLES ? number : number / 2);
    return false;
}

static uint16_t size_of_letter(char letter) {
    return letter == 'q' ? 4 : letter == 'd' ? 2 : letter == 's';
}

static LocationRun read_register(Str word) {
    const char *at = word.text + 1;
    uint64_t number = 0;
    uint16_t size = size_of_letter(*word.text);
    if (str_is(word, "lr"))
        return (LocationRun){location_in(GENERAL_BANK, LINK), 1};
    if (!accept_number(&at, &number) || at != str_end(word))
        return (LocationRun){0};
    if (*word.text == 'r' && number <= 12)
        return (LocationRun){location_in(GENERAL_BANK, (uint32_t)number), 1};
    if (!size || number >= (size == 4 ? 16U : 32U))
        return (LocationRun){0};
    return (LocationRun){location_in(FLOATING_BANK, (uint32_t)number * size), size};
}

static const char *spell_register(Arena *arena, Str word, Location location) {
    unsigned number = location % BANK_SIZE, size = size_of_letter(*word.text);
    if (size)
        return arena_printf(arena, "%c%u", *word.text, number / size);
    return number == LINK ? "lr" : arena_printf(arena, "r%u", number);
}

/* The user's type stays: GNU as has `vmla.s32` where llvm-mc prints `vmla.i32`. */
static const char *spell_mnemonic(Arena *arena, Str own, Str printed) {
    size_t size = (size_t)(skip_chars(printed.text, CHAR_NAME) - printed.text);
    if (skip_chars(own.text, CHAR_NAME) != own.text + size ||
        strncasecmp(own.text, printed.text, size) != 0)
        return NULL;
    bool is_wide = str_is(str_between(printed.text + size, str_end(printed)), ".w");
    return is_wide ? arena_printf(arena, "%.*s.w", (int)size, own.text)
                   : arena_printf(arena, "%.*s", STR_ARG(own));
}

static bool is_in_bank(const Footprint *operand, Bank bank) {
    return operand->list.count && operand->list.items[0] / BANK_SIZE == bank;
}

/* Where an operand may be, beside what its class says. */
static BankSet allowed_starts(Str name, const Footprint *operand, uint32_t index) {
    BankSet own = location_bit(operand->list.items[0]);
    if (is_in_bank(operand, FLOATING_BANK)) {
        if (starts_with_any(name, NEON_LISTS "VMOVRRS$|VMOVSRR$|")) /* which name neighbours */
            return 0;
        /* Code that uses neither q registers nor d16 to d31 may be for a CPU that has none. */
        BankSet lower = BANK_RUN(0, SINGLES - 1);
        return operand->list.count == 2 && (own & lower) ? lower : UINT64_MAX;
    }
    if (str_is(name, "tCMPhir")) /* which becomes another if both are low */
        return own & LOW_REGISTERS ? LOW_REGISTERS : ~LOW_REGISTERS;
    if (str_is(name, "tLDMIA") && !index) /* which writes back unless it loads its base */
        return 0;
    return starts_with_any(name, "LDRD|STRD|") ? 0 : UINT64_MAX; /* Arm's pairs are neighbours */
}

static void refine_footprints(const Isa *isa, const Instr *instr, uint16_t mode,
                              Footprints *footprints) {
    (void)mode;
    for (uint32_t k = 0; k < footprints->count; k++) {
        Footprint *operand = &footprints->items[k];
        if (operand->starts)
            operand->starts &= allowed_starts(instr_name(isa, instr), operand, k);
        if (!operand->is_written || !has_register(isa, instr, k, "cpsr"))
            continue;
        FlagWrite write = flags_write_of(isa, arm_dialect.flags, instr);
        if (write.surely != EVERY_FLAG)
            footprint_write_parts(isa, instr, *footprints, k, write.surely);
    }
}

/* The code to which an exception returns keeps to no convention. `movs pc, lr` is such a return. */
static bool is_return(const Isa *isa, const Instr *instr) {
    return (instr->flags & IS_RETURN) &&
           !starts_with_any(arm_stem(instr_name(isa, instr)), "RFE|ERET$|SUBS_PC_LR$|sysLDM|") &&
           !writes_register(isa, instr, isa_find_register(isa, str_of("cpsr")));
}

/* r12 has the address of an enclosing frame, and lr that to which a tail call returns. Up to four
 * vectors are passed and returned in registers. */
const RenameHooks arm_renaming = {
    .name_root = name_root,
    .convention =
        {
            .arguments = {{[GENERAL_BANK] = BANK_RUN(0, 3) | BANK_RUN(12, LINK),
                           [FLOATING_BANK] = BANK_RUN(0, 15)}},
            .results = {{[GENERAL_BANK] = BANK_RUN(0, 3), [FLOATING_BANK] = BANK_RUN(0, 15)}},
            .preserved = {{[GENERAL_BANK] = BANK_RUN(4, 11), [FLOATING_BANK] = BANK_RUN(16, 31)}},
        },
    .refine_footprints = refine_footprints,
    .read_register = read_register,
    .spell_register = spell_register,
    .spell_mnemonic = spell_mnemonic,
    .is_return = is_return,
};
