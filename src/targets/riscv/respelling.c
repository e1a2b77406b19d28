/* targets/riscv/respelling.c: the spellings of RISC-V that only GNU as takes, or only the
 * simulators of courses: RARS, Venus and Ripes. */
#include "targets/riscv/riscv.h"

#include "language/asm/respell.h"
#include "language/asm/words.h"
#include "machine/target/locations.h"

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

static bool is_register(Str word) {
    bool is_numbered = word.size > 1 && strchr("xf", *word.text) &&
                       skip_chars(word.text + 1, CHAR_DIGIT) == str_end(word);
    return is_numbered || starts_with_any(word, "zero$|fp$|") ||
           riscv_renaming.read_register(word).count;
}

/* A name, a number, a character in quotes, or else one character. */
static Str token_at(const char *at) {
    const char *quoted = at + 1 + (at[1] == '\\');
    if (*at == '\'' && *quoted && quoted[1] == '\'')
        return str_between(at, quoted + 2);
    Str symbol = asm_symbol_at(at);
    return symbol.size ? symbol : (Str){at, 1};
}

static bool is_term(Str token) {
    return *token.text == '\'' || asm_symbol_at(token.text).size;
}

/* Whether no expression could hold both tokens, with a blank between them. */
static bool are_two_operands(Str mnemonic, Str first, Str second) {
    if (is_term(second))
        return is_term(first) || str_is(first, ")");
    /* A label may have a register's name, as in `.word f1 -8`. */
    bool takes_label = asm_word_is(mnemonic, ".|j$|jal$|jump$|call$|tail$|la$|lla$|lga$|");
    return !takes_label && strchr("(%-", *second.text) && !char_is(second.text[1], CHAR_BLANK) &&
           is_register(first);
}

/* The simulators need no commas:      lw t0 -4(sp)      is sent as      lw t0, -4(sp)
 * From a string, a comment, an assignment or a macro's parameter on, the text is left alone. */
static void add_commas(Respelling *respelling) {
    const char *at = str_end(respelling->mnemonic), *end = str_end(respelling->text);
    if (*at == ',' && respelling->mnemonic.size) /* to them, a comma is a blank */
        respell(respelling, (Str){at, 1}, " ");
    for (Str last = {0}; (at = skip_blanks(at)) < end && !strchr("\"/=\\", *at);) {
        Str token = token_at(at);
        if (last.size && str_end(last) < at && are_two_operands(respelling->mnemonic, last, token))
            respell(respelling, (Str){str_end(last), 0}, ",");
        last = str_is(token, ",") ? (Str){0} : token;
        at = str_end(token);
    }
}

/* RARS's `.eqv SIZE 4` may also name a register, or any other text. */
static bool names_number(const Respelling *respelling) {
    Str rest = respelling->operands[0];
    if (respelling->operand_count != 1 || !asm_take_word(&rest).size)
        return false;
    Str value = asm_take_word(&rest);
    return value.size && char_is(*value.text, CHAR_DIGIT) && !rest.size;
}

static void respell_for_simulators(Respelling *respelling) {
    Str name = respelling->mnemonic;
    if (asm_word_is(name, ".equ$|.eqv$|") && respelling->operand_count == 1)
        respell(respelling, (Str){str_end(asm_symbol_at(respelling->operands[0].text)), 0}, ",");
    else if (!str_starts(name, ".") ||
             asm_word_is(name, ".globl$|.byte$|.half$|.word$|.dword$|.float$|.double$|"))
        add_commas(respelling);
    if (asm_word_is(name, ".asciiz$|"))
        respell(respelling, name, ".asciz");
    else if (asm_word_is(name, ".import$|")) /* Venus links that file, and does not include it */
        respell(respelling, respelling->text, "");
    else if (asm_word_is(name, ".eqv$|") && names_number(respelling))
        respell(respelling, name, ".set");
}

void riscv_respell(Respelling *respelling) {
    respell_for_simulators(respelling);
    if (respelling->operand_count == 2 && asm_word_is(respelling->mnemonic, ".attribute$|") &&
        asm_word_is(respelling->operands[1], "\"rv64|\"rv32|"))
        split_extensions(respelling, respelling->operands[1]);
    else if (asm_word_is(respelling->mnemonic, "vmcpy.m$|"))
        respell(respelling, respelling->mnemonic, "vmmv.m");
    else if (asm_is_for_renaming(respelling->listing) && asm_word_is(respelling->mnemonic, "c.|"))
        lengthen(respelling);
}
