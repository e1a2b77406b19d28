/* targets/riscv/respelling.c: the spellings of RISC-V that only GNU as takes. */
#include "targets/riscv/riscv.h"

#include "language/asm/respell.h"
#include "language/asm/words.h"

/* llvm-mc knows one version of each extension, and for one name that it lacks it would forget all:
 *     "rv64i2p0_m2p0_zba1p0"      is sent as      "rv64i"; .option arch, +m; .option arch, +zba */
static void split_extensions(Respelling *respelling, Str name) {
    const char *end = str_end(name) - 1, *first_gap = str_find(name, "_");
    if (*end != '"')
        return;
    for (const char *at = name.text + strlen("\"rv64"); at < end; at++) {
        const char *major_end = skip_chars(at, CHAR_DIGIT);
        if (*at == '_') {
            respell(respelling, (Str){at, 1},
                    at == first_gap ? "\"; .option arch, +" : "; .option arch, +");
        } else if (major_end > at && *major_end == 'p' && char_is(major_end[1], CHAR_DIGIT)) {
            const char *version = at;
            at = skip_chars(major_end + 1, CHAR_DIGIT) - 1;
            respell(respelling, str_between(version, at + 1), "");
        } else if (major_end > at) {
            at = major_end - 1;
        }
    }
    if (first_gap)
        respell(respelling, (Str){end, 1}, "");
}

/* A short form takes only some registers and offsets, so code that is to be renamed is read with
 * the long ones:      c.add a0, a1      is sent as      add a0, a0, a1 */
static void lengthen(Respelling *respelling) {
    Str whole = respelling->mnemonic, name = str_between(whole.text + strlen("c."), str_end(whole));
    bool repeats = asm_word_is(name, "add$|addi$|addiw$|addw$|addi16sp$|sub|and|or$|xor$|slli$|"
                                     "srli$|srai$|mul$|not$|zext.|sext.|");
    bool is_access = asm_word_is(name, "lb|lh|lw|ld|sb$|sh$|sw|sd|fl|fs|");
    if (!repeats && !is_access &&
        !asm_word_is(name, "addi4spn$|li$|lui$|mv$|beqz$|bnez$|j|ebreak$|unimp$|") &&
        !(asm_word_is(name, "nop$|") && !respelling->operand_count))
        return;
    if (asm_word_is(name, "addi4|addi16|"))
        name.size = strlen("addi");
    else if (is_access && to_lower(str_end(name)[-1]) == 'p')
        name.size -= strlen("sp");
    Str first = repeats && respelling->operand_count ? respelling->operands[0] : str_of("");
    respell(respelling, whole,
            arena_printf(&respelling->listing->scratch, "%.*s %.*s%s", STR_ARG(name),
                         STR_ARG(first), first.size ? "," : ""));
}

void riscv_respell(Respelling *respelling) {
    if (respelling->operand_count == 2 && asm_word_is(respelling->mnemonic, ".attribute$|") &&
        asm_word_is(respelling->operands[1], "\"rv64|\"rv32|"))
        split_extensions(respelling, respelling->operands[1]);
    else if (asm_word_is(respelling->mnemonic, "vmcpy.m$|"))
        respell(respelling, respelling->mnemonic, "vmmv.m");
    else if (asm_is_for_renaming(respelling->listing) && asm_word_is(respelling->mnemonic, "c.|"))
        lengthen(respelling);
}
