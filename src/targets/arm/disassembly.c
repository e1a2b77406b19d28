/* targets/arm/disassembly.c: how disassemblers print Arm and Thumb.
 *
 *     4:  f8df 800c   ldr.w r8, [pc, #12]   @ 14 <f+0x14>      Thumb's encoding is in halves
 *     8:  e8bd8010    pop   {r4, pc}                           and Arm's in whole words
 * Any instruction may have a condition or write pc, so its role takes more than a table. */
#include "targets/arm/assembly.h"

#include "language/disassembly/notation.h"

#define CONDITIONS "eq$|ne$|cs$|hs$|cc$|lo$|mi$|pl$|vs$|vc$|hi$|ls$|ge$|lt$|gt$|le$|"

/* Without `.w`, `.n` or a type. */
static Str mnemonic_of(Str code) {
    return str_between(code.text, skip_chars(code.text, CHAR_NAME));
}

static Str operands_of(Str code) {
    const char *start = skip_blanks(str_end(word_at(code.text)));
    return start < str_end(code) ? str_between(start, str_end(code)) : str_of("");
}

static bool is_conditional(Str mnemonic, const char *stem) {
    return str_starts(mnemonic, stem) &&
           starts_with_any(str_between(mnemonic.text + strlen(stem), str_end(mnemonic)),
                           CONDITIONS);
}

/* One that has a condition goes on to the next instruction, as far as a listing can tell. */
static Role role_of_jump(Str mnemonic, Str operands) {
    if (starts_with_any(mnemonic, "pop$|ldm$|ldmia$|ldmfd$|ldmdb$|") && str_find(operands, "pc}"))
        return ROLE_RETURN;
    if (starts_with_any(mnemonic, "bx$|bxns$|bxaut$|"))
        return str_find(operands, "lr") ? ROLE_RETURN : ROLE_INDIRECT_JUMP;
    if (starts_with_any(mnemonic, "mov$|movs$|ldr$|add$|subs$|") && str_starts(operands, "pc,"))
        return str_find(operands, "lr") || str_find(operands, "[sp") ? ROLE_RETURN
                                                                     : ROLE_INDIRECT_JUMP;
    return starts_with_any(mnemonic, "tbb$|tbh$|") ? ROLE_INDIRECT_JUMP : ROLE_PLAIN;
}

/* lld fills its gaps with d4, which reads as a branch. */
static Role role_of(Str code, Str encoding) {
    Str mnemonic = mnemonic_of(code), operands = operands_of(code);
    if (starts_with_any(mnemonic, "udf$|bkpt$|trap$|") ||
        starts_with_any(encoding, "d4d4$|d4d4d4d4$|"))
        return ROLE_TRAP;
    if (str_is(mnemonic, "nop") || starts_with_any(encoding, "46c0$|0000$|"))
        return ROLE_PADDING;
    if (str_is(mnemonic, "b"))
        return ROLE_JUMP;
    if (is_conditional(mnemonic, "b") ||
        starts_with_any(mnemonic, "cbz$|cbnz$|le$|letp$|wls$|wlstp$|"))
        return ROLE_BRANCH;
    if (starts_with_any(mnemonic, "bl$|blx$|") || is_conditional(mnemonic, "bl"))
        return ROLE_CALL;
    if (str_starts(mnemonic, "adr"))
        return ROLE_ADDRESS;
    if (starts_with_any(mnemonic, "ldr|vldr|") && str_find(operands, "[pc") &&
        !str_starts(operands, "pc,"))
        return ROLE_LOAD;
    return role_of_jump(mnemonic, operands);
}

static uint8_t literal_size(Str code) {
    return str_starts(code, "ldrd") || str_starts(operands_of(code), "d") ? 8 : 4;
}

/* A literal is named as in the source, and so is as free to move. GNU's objdump has the encoding of
 * a floating-point constant in its place, and any other takes the same time. */
static Str respell(Arena *arena, Str code, const char *symbol) {
    const char *constant = starts_with_any(code, "vmov|") ? str_find(code, ", #") : NULL;
    if (constant && str_find(word_at(code.text), ".f") && !str_starts(operands_of(code), "q"))
        return str_of(arena_printf(arena, "%.*s, #1.0", STR_ARG(str_between(code.text, constant))));
    const char *place = starts_with_any(code, "ldr|vldr|") ? str_find(code, "[pc") : NULL;
    if (!place || !starts_with_any(str_between(place, str_end(code)), "[pc]$|[pc, #|"))
        return code;
    return str_of(arena_printf(arena, "%.*s%s", STR_ARG(str_between(code.text, place)), symbol));
}

static const char *mode_of(Str code, Str encoding, uint64_t address) {
    Str word = word_at(code.text), mnemonic = mnemonic_of(code);
    size_t digits = encoding.size ? word_at(encoding.text).size : 0;
    if (digits == 8)
        return ".arm";
    bool has_width = starts_with_any(str_between(str_end(mnemonic), str_end(word)), ".w$|.n$|");
    return digits == 4 || address % 4 || has_width || starts_with_any(mnemonic, "it|cb|") ? ".thumb"
                                                                                          : NULL;
}

static const RoleRow no_roles[] = {{0}};

const Notation arm_notation = {
    .formats = "elf32-littlearm$|elf32-bigarm$|elf32-arm|coff-arm$|mach-o arm$|",
    .telltales = "r0$|r1$|r2$|r3$|r4$|r5$|r6$|r7$|r8$|r9$|r10$|r11$|r12$|lr$|pc$|f32$|i32$|s32$|"
                 "u32$|i16$|s16$|it$|itt|ite|vldr|vstr|vmov|",
    .comment = "@",
    .prefixes = "",
    .roles = no_roles,
    .features = "+v7,+dsp,+hwdiv,+fp-armv8d16",
    .role_of = role_of,
    .respell = respell,
    .literal_size = literal_size,
    .mode_of = mode_of,
};
