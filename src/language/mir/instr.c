/* language/mir/instr.c: one instruction.
 *
 *     %5:gpr32 = nsw ADDSWri killed %4, 1, 0, implicit-def $nzcv :: (...) ; a comment
 *     defs       flags opcode operands                              accesses
 * The result is the instruction that LLVM would build from the line, which is not quite what is
 * written: implicit operands go last, and those that the opcode always has are added. */
#include "language/mir/reader.h"

#include "base/limits.h"
#include "language/mir/mir.h"
#include "language/mir/plain.h"

enum {
    NO_FP_EXCEPTION = RAISES_FP_EXCEPTION /* as an instruction's flag, it clears the opcode's */
};

static const Keyword instr_flags[] = {
    KEYWORD("frame-setup", IS_FRAME_SETUP),
    KEYWORD("frame-destroy", IS_FRAME_SETUP),
    KEYWORD("nofpexcept", NO_FP_EXCEPTION),
    KEYWORD("nsw", 0),
    KEYWORD("nuw", 0),
    KEYWORD("nusw", 0),
    KEYWORD("exact", 0),
    KEYWORD("disjoint", 0),
    KEYWORD("inbounds", 0),
    KEYWORD("nneg", 0),
    KEYWORD("samesign", 0),
    KEYWORD("nnan", 0),
    KEYWORD("ninf", 0),
    KEYWORD("nsz", 0),
    KEYWORD("arcp", 0),
    KEYWORD("contract", 0),
    KEYWORD("afn", 0),
    KEYWORD("reassoc", 0),
    KEYWORD("nomerge", 0),
    KEYWORD("unpredictable", 0),
    KEYWORD("noconvergent", 0),
    {{0}, 0},
};

static const Keyword special_opcodes[] = {
    KEYWORD("CFI_INSTRUCTION", IS_CFI),
    KEYWORD("INLINEASM", IS_INLINE_ASM),
    KEYWORD("INLINEASM_BR", IS_INLINE_ASM),
    {{0}, 0},
};

/* The bits of inline asm's second operand. In LLVM: InlineAsm::Extra_HasSideEffects and so on. */
enum {
    ASM_HAS_SIDE_EFFECTS = 1,
    ASM_MAY_LOAD = 8,
    ASM_MAY_STORE = 16
};

static const char *skip_remarks(const char *at) {
    while (at[0] == '/' && at[1] == '*') {
        const char *end = at + 2;
        while (!char_is(*end, CHAR_LINE_END) && !(end[0] == '*' && end[1] == '/'))
            end++;
        if (*end != '*')
            break;
        at = skip_blanks(end + 2);
    }
    return at;
}

/* Blanks, and the comments in the manner of C with which llc explains an operand. */
static inline const char *skip_space(const char *at) {
    at = skip_blanks(at);
    return *at == '/' ? skip_remarks(at) : at;
}

static bool check_operand_count(Reader *reader) {
    return reader->operands.count <= MAX_OPERANDS ||
           READER_ERROR(reader, reader->instr.text.text, "more than %d operands", MAX_OPERANDS);
}

/* defs = [register operand ("," register operand)* "="] */
static bool read_defs(Reader *reader) {
    if (mir_take_plain_def(reader))
        return true;
    Operand operand = mir_begin_operand(reader);
    if (reader->at == reader->instr.text.text && !starts_register(reader->at))
        return true;
    for (;; operand = mir_begin_operand(reader)) {
        operand.flags |= OPERAND_DEF;
        if (!mir_read_register_operand(reader, operand))
            return false;
        const char *separator = skip_blanks(reader->at);
        if (*separator != ',' && *separator != '=')
            return READER_ERROR(reader, separator, "expected '=' after the results");
        reader->at = skip_blanks(separator + 1);
        if (*separator == '=')
            return true;
    }
}

/* flag* opcode. A word that we do not know is a flag if an opcode follows it. */
static bool read_opcode(Reader *reader, Str *name) {
    uint32_t flags = 0, opcode = NOT_FOUND;
    for (;;) {
        *name = word_at(reader->at);
        if (!name->size || char_is(*name->text, CHAR_DIGIT))
            return READER_ERROR(reader, reader->at, "expected an opcode");
        reader->at = skip_blanks(str_end(*name));
        bool may_be_flag = char_is(*name->text, CHAR_LOWER);
        const Keyword *flag = may_be_flag ? find_keyword(instr_flags, *name) : NULL;
        if (flag) {
            flags |= flag->meaning;
            continue;
        }
        opcode =
            recent_find(reader->recent_opcodes, reader->source, reader->isa, NAME_OF_OPCODE, *name);
        Str next = opcode == NOT_FOUND && may_be_flag ? word_at(reader->at) : (Str){0};
        if (!next.size ||
            (!find_keyword(instr_flags, next) && isa_find_opcode(reader->isa, next) == NOT_FOUND))
            break;
        if (!mir_note_unknown(reader, UNKNOWN_KEYWORD, *name))
            return false;
    }
    Instr *instr = &reader->instr;
    instr->opcode = opcode == NOT_FOUND ? UNKNOWN_OPCODE : (OpcodeId)opcode;
    const Keyword *special = find_keyword(special_opcodes, *name);
    instr->flags |= (reader->isa->opcodes[instr->opcode].flags & ~(flags & NO_FP_EXCEPTION)) |
                    (flags & IS_FRAME_SETUP) | (special ? special->meaning : 0);
    return opcode != NOT_FOUND || mir_note_unknown(reader, UNKNOWN_OPCODE_NAME, *name);
}

/* operands = [operand ("," operand)*] */
static bool read_operands(Reader *reader) {
    reader->at = skip_space(reader->at);
    if (char_is(*reader->at, CHAR_END) || *reader->at == ':' || *reader->at == '{')
        return true;
    while (!mir_take_plain_uses(reader)) {
        if (!mir_read_operand(reader))
            return false;
        reader->at = skip_space(reader->at);
        if (*reader->at != ',')
            return true;
        reader->at = skip_space(reader->at + 1);
        if (reader->at[0] == ':' && reader->at[1] == ':') /* llc lets this comma pass */
            return true;
        if (char_is(*reader->at, CHAR_END | CHAR_SEPARATOR))
            return READER_ERROR(reader, reader->at, "expected an operand after ','");
    }
    return true;
}

/* Returns how many operands come before the first implicit one, after moving the explicit ones
 * there. Inline asm keeps its order, because its operands come in groups. */
static uint32_t put_implicit_last(Reader *reader) {
    Operand *operands = reader->operands.items;
    uint32_t explicit_count = 0;
    for (uint32_t i = 0; i < reader->operands.count; i++) {
        if (operands[i].flags & OPERAND_IMPLICIT) {
            if (reader->instr.flags & IS_INLINE_ASM)
                break;
            continue;
        }
        if (i != explicit_count) {
            Operand moved = operands[i];
            memmove(&operands[explicit_count + 1], &operands[explicit_count],
                    (i - explicit_count) * sizeof moved);
            operands[explicit_count] = moved;
        }
        explicit_count++;
    }
    return explicit_count;
}

/* Unless an operand writes, or as the case may be reads, that very register already. */
bool mir_add_implicit(Reader *reader, Reg reg, uint16_t flags) {
    for (uint32_t i = 0; i < reader->operands.count; i++) {
        const Operand *operand = &reader->operands.items[i];
        if (operand->kind == OPERAND_REGISTER && operand->reg == reg &&
            !((operand->flags ^ flags) & OPERAND_DEF))
            return true;
    }
    Operand added = {OPERAND_REGISTER, flags | OPERAND_IMPLICIT, .reg = reg};
    return READER_PUSH(reader, &reader->operands, added) && check_operand_count(reader);
}

static bool add_implicit_list(Reader *reader, IdList list, uint16_t flags) {
    for (uint32_t i = 0; i < list.count; i++)
        if (!mir_add_implicit(reader, isa_ids(reader->isa, list)[i], flags))
            return false;
    return true;
}

/* Arm's ADC declares the flags as an implicit result, and also ends in a condition and an optional
 * result, which are both of the flags' class. Then only the optional one is true, and llc drops the
 * other. */
static bool has_optional_result(const Isa *isa, const Opcode *opcode) {
    if (opcode->implicit_defs.count != 1 || opcode->operands.count < 2)
        return false;
    const uint16_t *end = isa_ids(isa, opcode->operands) + opcode->operands.count;
    return end[-1] == end[-2] && end[-1] != NO_CLASS && isa->classes[end[-1]].members.count == 1 &&
           isa_list_has(isa, isa->classes[end[-1]].members, *isa_ids(isa, opcode->implicit_defs));
}

/* Later stages find operands by position, so the declared ones must all be there. */
static bool has_declared_operands(const Reader *reader, const Opcode *opcode, uint32_t count) {
    if (opcode->flags & IS_VARIADIC)
        return true;
    if (count < opcode->operands.count || count < opcode->def_count)
        return false;
    /* Thumb's optional result follows the first. If it is absent, llc writes it as a use. */
    for (uint32_t i = 0; i < opcode->def_count; i++) {
        const Operand *result = &reader->operands.items[i];
        if (!operand_is_def(result) && !(i > 0 && operand_is_use(result) && !result->reg))
            return false;
    }
    return true;
}

/* In a file that llc wrote, another release gave the opcode other operands. Or GlobalISel gave up
 * on the function half way through the instruction, which is nothing to warn of. */
static bool handle_misfit(Reader *reader, const Opcode *opcode, Str name) {
    if (!reader->is_compiled)
        return READER_ERROR(
            reader, name.text, "expected %u result(s) before '=' and %u operand(s) after %.*s",
            opcode->def_count, opcode->operands.count - opcode->def_count, STR_ARG(name));
    reader->instr.opcode = UNKNOWN_OPCODE;
    reader->instr.flags |= IS_BOUNDARY | HAS_SIDE_EFFECTS;
    return reader->has_failed_selection || mir_note_unknown(reader, UNKNOWN_FORM, name);
}

static uint32_t inline_asm_flags(const Reader *reader) {
    const Operand *operands = reader->operands.items;
    bool is_stated = reader->operands.count > 1 && operands[1].kind == OPERAND_IMMEDIATE;
    uint64_t bits = is_stated ? (uint64_t)operands[1].value : UINT64_MAX;
    return (bits & ASM_HAS_SIDE_EFFECTS ? HAS_SIDE_EFFECTS : 0U) |
           (bits & ASM_MAY_LOAD ? IS_LOAD : 0U) | (bits & ASM_MAY_STORE ? IS_STORE : 0U);
}

/* A stand-alone model does not say what its opcodes compute, but the textbook's names do. */
static Computes computes_by_name(const Reader *reader, Str name) {
    static const struct {
        const char *names; /* for starts_with_any */
        uint32_t input_count;
    } meanings[] = {
        [COMPUTES_COPY] = {"LI$|MOV$|COPY$|loadI$|i2i$|", 1},
        [COMPUTES_SUM] = {"ADD$|ADDI$|add$|addI$|", 2},
        [COMPUTES_DIFFERENCE] = {"SUB$|SUBI$|sub$|subI$|", 2},
        [COMPUTES_PRODUCT] = {"MUL$|MULI$|mult$|multI$|", 2},
        [COMPUTES_LEFT_SHIFT] = {"SHL$|SHLI$|lshift$|lshiftI$|", 2},
    };
    const Operand *operands = reader->operands.items;
    uint32_t count = reader->operands.count;
    if (count < 2 || !operand_is_def(operands) || operand_is_def(&operands[1]) ||
        operand_is_def(&operands[count - 1]) || (reader->instr.flags & (IS_LOAD | IS_STORE)))
        return COMPUTES_UNKNOWN;
    for (Computes computes = COMPUTES_COPY; computes < COUNT_OF(meanings); computes++)
        if (count == 1 + meanings[computes].input_count &&
            starts_with_any(name, meanings[computes].names))
            return computes;
    return COMPUTES_UNKNOWN;
}

static bool complete(Reader *reader, Str name) {
    Instr *instr = &reader->instr;
    const Opcode *opcode = &reader->isa->opcodes[instr->opcode];
    if (!check_operand_count(reader))
        return false;
    uint32_t count = put_implicit_last(reader);
    instr->explicit_count = (uint16_t)count;
    if (instr->flags & IS_INLINE_ASM)
        instr->flags |= inline_asm_flags(reader);
    if (instr->opcode == UNKNOWN_OPCODE)
        return true;
    if (reader->isa->is_stand_alone)
        instr->computes = (uint8_t)computes_by_name(reader, name);
    if (!has_declared_operands(reader, opcode, count))
        return handle_misfit(reader, opcode, name);
    if (!(opcode->flags & IS_VARIADIC))
        instr->explicit_count = (uint16_t)opcode->operands.count;
    /* A call's implicit operands follow its convention, not its opcode. */
    return (opcode->flags & IS_CALL) ||
           ((has_optional_result(reader->isa, opcode) ||
             add_implicit_list(reader, opcode->implicit_defs, OPERAND_DEF)) &&
            add_implicit_list(reader, opcode->implicit_uses, 0));
}

/* The operands of debug and CFI instructions are about the program, not part of it. */
static void skip_operands(Reader *reader) {
    reader->at = statement_end(reader->at);
    Str rest = trimmed(reader->instr.text.text, reader->at);
    if (str_end(rest)[-1] == '{')
        reader->at = str_end(rest) - 1;
}

/* instruction = defs flag* opcode operands ["::" accesses] ["{"] */
bool mir_read_instr(Reader *reader) {
    Instr *instr = &reader->instr;
    *instr = (Instr){.text.text = reader->at};
    reader->operands.count = reader->accesses.count = 0;
    Str name = {0};
    if (!read_defs(reader) || !read_opcode(reader, &name))
        return false;
    bool is_remark = (instr->flags & (IS_DEBUG | IS_CFI)) && !reader->operands.count;
    if (is_remark)
        skip_operands(reader);
    else if (!read_operands(reader) || (accept(&reader->at, "::") && !mir_read_accesses(reader)))
        return false;

    if (accept(&reader->at, "{"))
        instr->flags |= IS_BUNDLE;
    reader->at = skip_space(reader->at);
    if (!char_is(*reader->at, CHAR_END))
        return READER_ERROR(reader, reader->at, "expected ',' or the end of the line");
    instr->text = trimmed(instr->text.text, reader->at);
    return is_remark || complete(reader, name);
}

bool mir_keep_instr(Reader *reader) {
    Instr *instr = &reader->instr;
    Operand *operands = arena_take(reader->arena, reader->operands.count, sizeof(Operand));
    for (uint32_t i = 0; operands && i < reader->operands.count; i++) {
        const Operand *operand = &reader->operands.items[i];
        operands[i] = *operand;
        if (operand->kind == OPERAND_REGISTER && reg_is_virtual(operand->reg)) {
            VirtualRegister *virtual = &reader->virtuals.items[virtual_index(operand->reg)];
            *(operand->flags & OPERAND_DEF ? &virtual->def_count : &virtual->use_count) += 1;
        }
    }
    instr->operand_count = (uint16_t)reader->operands.count;
    instr->access_count = (uint16_t)reader->accesses.count;
    instr->operands = operands;
    instr->accesses = READER_KEEP(reader, reader->accesses);
    return !reader->arena->failed || diag_no_memory(reader->diag);
}

size_t mir_flag_size(Str text) {
    const uint32_t roles = OPERAND_DEF | OPERAND_IMPLICIT | OPERAND_UNDEF | OPERAND_INTERNAL;
    const char *space = memchr(text.text, ' ', text.size);
    if (!space)
        return 0;
    Str word = str_between(text.text, space);
    const Keyword *flag = find_keyword(mir_register_flags, word);
    bool is_flag = flag ? !(flag->meaning & roles) : find_keyword(instr_flags, word) != NULL;
    return is_flag ? word.size + 1 : 0;
}
