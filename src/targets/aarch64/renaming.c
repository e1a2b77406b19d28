/* targets/aarch64/renaming.c: AArch64's registers, offsets and branches, for the pipeliner. */
#include "targets/aarch64/aarch64.h"

#include "base/scan.h"
#include "machine/target/footprint.h"

#include <inttypes.h>

enum {
    REGISTERS = 32,
    LARGEST_SCALED = 4095,
    UNSCALED_REACH = 256,
    PAIR_REACH = 64
};

static bool name_root(Bank bank, uint32_t number, char *name, size_t size) {
    if (bank == FLAGS_BANK)
        snprintf(name, size, "nzcv");
    else
        snprintf(name, size, "%c%u", bank == GENERAL_BANK ? 'w' : 'b', number);
    return bank == FLAGS_BANK ? number == 0
                              : bank != VECTOR_BANK && number < REGISTERS - (bank == GENERAL_BANK);
}

/* x3, w3, q3, v3.4s */
static LocationRun read_register(Str word) {
    const char *at = word.text + 1;
    uint64_t number = 0;
    if (!strchr("wxbhsdqvz", *word.text) || !accept_number(&at, &number) || number >= REGISTERS ||
        (at != str_end(word) && *at != '.'))
        return (LocationRun){0};
    Bank bank = strchr("wx", *word.text) ? GENERAL_BANK : FLOATING_BANK;
    return (LocationRun){location_in(bank, (uint32_t)number), 1};
}

static const char *spell_register(Arena *arena, Str word, Location location) {
    Str suffix = str_between(skip_chars(word.text + 1, CHAR_DIGIT), str_end(word));
    return arena_printf(arena, "%c%d%.*s", *word.text, location % BANK_SIZE, STR_ARG(suffix));
}

/* These write one lane, whose number is their only immediate: INSvi32gpr, LD2i16_POST. Of
 * `mov v0.s[1], v2.s[3]` it is the first. */
static void refine_footprints(const Isa *isa, const Instr *instr, uint16_t mode,
                              Footprints *footprints) {
    Str name = instr_name(isa, instr);
    uint64_t bits = 64;
    (void)mode;
    if (starts_with_any(name, "INSvi|LD1i|LD2i|LD3i|LD4i|")) {
        const char *at = strchr(name.text, 'i') + 1;
        (void)accept_number(&at, &bits);
    } else if (!str_is(name, "FMOVXDHighr")) {
        return;
    }
    const Operand *lane = instr->operands;
    while (lane->kind == OPERAND_REGISTER)
        lane++;
    uint64_t size = bits / 8, first = *name.text == 'F' ? size : size * (uint64_t)lane->value;
    footprint_write_parts(isa, instr, *footprints, str_find(name, "_POST") ? 1 : 0,
                          (Parts)(((1U << size) - 1) << first));
}

/* Offsets */

static bool fits_scaled(const Isa *isa, const Instr *instr, int64_t offset) {
    int64_t size = isa->opcodes[instr->opcode].access_width;
    return offset >= 0 && offset % size == 0 && offset / size <= LARGEST_SCALED;
}

/* `ldr` has a scaled offset that is not negative, and `ldur` a small one in bytes. */
static bool takes_offset(const Isa *isa, const Instr *instr, int64_t offset) {
    const Opcode *opcode = &isa->opcodes[instr->opcode];
    Str name = instr_name(isa, instr);
    int64_t scale = opcode->offset_scale;
    if (!scale || (opcode->flags & IS_SCALABLE) || str_end(name)[-1] != 'i')
        return false;
    if (starts_with_any(name, "LDP|STP|LDNP|STNP|"))
        return offset % scale == 0 && offset / scale >= -PAIR_REACH && offset / scale < PAIR_REACH;
    return starts_with_any(name, "LDR|STR|LDUR|STUR|") &&
           (fits_scaled(isa, instr, offset) ||
            (offset >= -UNSCALED_REACH && offset < UNSCALED_REACH));
}

static const char *spell_offset(Arena *arena, const Isa *isa, const Instr *instr, Str text,
                                int64_t offset) {
    const char *open = str_find(text, "["), *rest = text.text + strlen("ld");
    if (!open || str_end(text)[-1] != ']')
        return NULL;
    bool is_single = !starts_with_any(instr_name(isa, instr), "LDP|STP|LDNP|STNP|");
    bool is_unscaled = is_single && !fits_scaled(isa, instr, offset);
    rest += is_single && to_lower(*rest) == 'u';
    const char *number = offset ? arena_printf(arena, ", #%" PRId64, offset) : "";
    return arena_printf(arena, "%.2s%s%.*s%s]", text.text, is_unscaled ? "u" : "",
                        STR_ARG(str_between(rest, open + strcspn(open, ",]"))),
                        number ? number : "");
}

/* LDRQui and LDURQi. */
static bool are_forms(Str a, Str b) {
    Str scaled = a.text[2] == 'U' ? b : a, unscaled = a.text[2] == 'U' ? a : b;
    return starts_with_any(scaled, "LDR|STR|") && starts_with_any(unscaled, "LDUR|STUR|") &&
           *a.text == *b.text && a.size == b.size && str_is((Str){str_end(scaled) - 2, 2}, "ui") &&
           memcmp(scaled.text + 2, unscaled.text + 3, a.size - 4) == 0;
}

/* Branches */

static const char *invert(Str mnemonic) {
    static const char *const pairs[][2] = {
        {"b.eq", "b.ne"}, {"b.hs", "b.lo"}, {"b.mi", "b.pl"}, {"b.vs", "b.vc"}, {"b.hi", "b.ls"},
        {"b.ge", "b.lt"}, {"b.gt", "b.le"}, {"cbz", "cbnz"},  {"tbz", "tbnz"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (str_is(mnemonic, pairs[i][0]) || str_is(mnemonic, pairs[i][1]))
            return pairs[i][str_is(mnemonic, pairs[i][0])];
    return NULL;
}

static bool are_opposite(const Isa *isa, const Instr *a, const Instr *b) {
    Str first = instr_name(isa, a), second = instr_name(isa, b);
    if (str_is(first, "Bcc"))
        return a->opcode == b->opcode && (a->operands->value ^ b->operands->value) == 1;
    return starts_with_any(first, "CBZ|CBNZ|TBZ|TBNZ|") &&
           starts_with_any(second, "CBZ|CBNZ|TBZ|TBNZ|") && *first.text == *second.text &&
           first.size != second.size && str_end(first)[-1] == str_end(second)[-1] &&
           (*first.text == 'C' || a->operands[1].value == b->operands[1].value);
}

static uint32_t reach(const Isa *isa, const Instr *instr) {
    Str name = instr_name(isa, instr);
    if (starts_with_any(name, "TBZ|TBNZ|"))
        return 1U << 13;
    if (starts_with_any(name, "Bcc$|BCcc$|CBZ|CBNZ|ADR$|") ||
        (starts_with_any(name, "LDR|PRFM|") && str_end(name)[-1] == 'l'))
        return 1U << 18;
    return str_starts(name, "CB") ? 1U << 8 : UINT32_MAX;
}

static uint32_t width_rank(Str name) {
    return *name.text == 'z' ? 3 : *name.text == 'q' ? 2 : 1;
}

/* Code that has only scalars may run where NEON is not allowed, as in SME's streaming mode. */
static const char *spell_copy(Arena *arena, Location to, Location from, Str written) {
    if (to / BANK_SIZE == GENERAL_BANK)
        return arena_printf(arena, "mov\tx%d, x%d", to, from);
    return arena_printf(arena,
                        *written.text == 'z'   ? "mov\tz%d.d, z%d.d"
                        : *written.text == 'q' ? "mov\tv%d.16b, v%d.16b"
                                               : "fmov\td%d, d%d",
                        to % BANK_SIZE, from % BANK_SIZE);
}

static const Operand *copied(const Isa *isa, const Instr *instr) {
    Str name = instr_name(isa, instr);
    if (str_is(name, "FMOVDr"))
        return &instr->operands[1];
    bool is_copy = str_is(name, "ORRXrs")
                       ? has_register(isa, instr, 1, "xzr") && has_immediate(instr, 3, 0)
                       : starts_with_any(name, "ORRv16i8$|ORR_ZZZ$|") &&
                             instr->operands[1].reg == instr->operands[2].reg;
    return is_copy ? &instr->operands[2] : NULL;
}

static bool is_jump(const Isa *isa, const Instr *instr) {
    return str_is(instr_name(isa, instr), "B");
}

static bool is_padding(const Isa *isa, const Instr *instr) {
    Str name = instr_name(isa, instr);
    return str_is(name, "NOP") || (str_is(name, "HINT") && has_immediate(instr, 0, 0));
}

/* A callee keeps only the low half of v8 to v15, but a renamed value would take all of one. x8 has
 * the address of a large result, and x15 or x18 that of an enclosing frame. x18 may be the
 * system's. */
const RenameHooks aarch64_renaming = {
    .name_root = name_root,
    .convention = {.arguments = {{[GENERAL_BANK] = BANK_RUN(0, 8) | BANK_RUN(15, 15),
                                  [FLOATING_BANK] = BANK_RUN(0, 7)}},
                   .results = {{[GENERAL_BANK] = BANK_RUN(0, 1), [FLOATING_BANK] = BANK_RUN(0, 3)}},
                   .preserved = {{[GENERAL_BANK] = BANK_RUN(18, 30),
                                  [FLOATING_BANK] = BANK_RUN(8, 15)}},
                   .preserved_by_variants = {{[FLOATING_BANK] = BANK_RUN(0, 23)}},
                   .variant_directive = ".variant_pcs",
                   .reserved = {{[GENERAL_BANK] = BANK_RUN(18, 18) | BANK_RUN(29, 30)}}},
    .refine_footprints = refine_footprints,
    .read_register = read_register,
    .spell_register = spell_register,
    .takes_offset = takes_offset,
    .spell_offset = spell_offset,
    .are_forms = are_forms,
    .split_write_back = aarch64_split_write_back,
    .counting = &aarch64_counting,
    .invert = invert,
    .are_opposite = are_opposite,
    .reach = reach,
    .spell_copy = spell_copy,
    .copied = copied,
    .width_rank = width_rank,
    .jump = "b",
    .is_jump = is_jump,
    .is_padding = is_padding,
};
