/* language/mir/operand.c: one operand of an instruction.
 *
 * Registers, immediates, frame indices and masks are understood. Of the rest the scheduler needs
 * only to know where they end. */
#include "language/mir/reader.h"

const Keyword mir_register_flags[] = {
    KEYWORD("renamable", 0),
    KEYWORD("killed", OPERAND_KILLED),
    KEYWORD("implicit", OPERAND_IMPLICIT),
    KEYWORD("implicit-def", OPERAND_IMPLICIT | OPERAND_DEF),
    KEYWORD("dead", OPERAND_DEAD),
    KEYWORD("undef", OPERAND_UNDEF),
    KEYWORD("early-clobber", OPERAND_EARLY_CLOBBER),
    KEYWORD("def", OPERAND_DEF),
    KEYWORD("internal", OPERAND_INTERNAL),
    KEYWORD("debug-use", 0),
    {{0}, 0},
};

/* These stand among the operands, each with one value, but are none. */
static const Keyword annotations[] = {
    KEYWORD("debug-location", 0),
    KEYWORD("debug-instr-number", 0),
    KEYWORD("pre-instr-symbol", 0),
    KEYWORD("post-instr-symbol", 0),
    KEYWORD("heap-alloc-marker", 0),
    KEYWORD("pcsections", 0),
    KEYWORD("mmra", 0),
    KEYWORD("cfi-type", 0),
    KEYWORD("deactivation-symbol", 0),
    {{0}, 0},
};

static const Keyword float_types[] = {
    KEYWORD("float", 0),    KEYWORD("double", 0), KEYWORD("half", 0), KEYWORD("bfloat", 0),
    KEYWORD("x86_fp80", 0), KEYWORD("fp128", 0),  {{0}, 0},
};

bool mir_skip_group(Reader *reader) {
    const char *end = skip_group(reader->at);
    if (!end)
        return READER_ERROR(reader, reader->at, "this '%c' is not closed", *reader->at);
    reader->at = end;
    return true;
}

bool mir_skip_name(Reader *reader) {
    const char *end = skip_name(reader->at);
    if (!end)
        return *reader->at == '"' ? mir_skip_group(reader)
                                  : READER_ERROR(reader, reader->at, "expected a name");
    reader->at = end;
    return true;
}

/* metadata = "!" [word] [group] */
bool mir_skip_metadata(Reader *reader) {
    reader->at = skip_chars(reader->at + 1, CHAR_WORD);
    char next = *reader->at;
    return (next != '(' && next != '{' && next != '"') || mir_skip_group(reader);
}

/* offset = [("+" | "-") number] */
bool mir_read_offset(Reader *reader, int64_t *offset) {
    const char *sign = skip_blanks(reader->at);
    if (*sign != '+' && *sign != '-')
        return true;
    uint64_t size = 0;
    reader->at = skip_blanks(sign + 1);
    if (!accept_number(&reader->at, &size) || size > INT64_MAX)
        return READER_ERROR(reader, sign, "expected a 64-bit offset after '%c'", *sign);
    *offset = *sign == '-' ? -(int64_t)size : (int64_t)size;
    return true;
}

/* number ["." name] */
static bool read_id(Reader *reader, uint64_t *number) {
    const char *start = reader->at;
    if (!accept_number(&reader->at, number) || *number > UINT32_MAX)
        return READER_ERROR(reader, start, "expected a 32-bit number");
    return !accept(&reader->at, ".") || mir_skip_name(reader);
}

/* What follows "%bb.". */
bool mir_read_block_reference(Reader *reader, bool is_edge) {
    BlockReference reference = {reader->at - strlen("%bb."), .block = reader->blocks.count - 1,
                                .is_edge = is_edge};
    return read_id(reader, &reference.number) &&
           READER_PUSH(reader, &reader->references, reference);
}

/* What follows "%stack." or "%fixed-stack.". The tiny form declares an object by using it. */
bool mir_read_frame_index(Reader *reader, bool is_fixed, int64_t *index) {
    StackList *list = is_fixed ? &reader->fixed_stack : &reader->stack;
    const char *start = reader->at;
    uint64_t number = 0;
    if (!read_id(reader, &number))
        return false;
    uint32_t found = numbering_find(&list->numbers, number);
    if (found == NOT_FOUND) {
        if (!reader->is_tiny)
            return READER_ERROR(reader, start, "no object with this id is in the '%s:' list",
                                is_fixed ? "fixedStack" : "stack");
        found = list->objects.count;
        if (!numbering_add(&reader->scratch, &list->numbers, number, found) ||
            !READER_PUSH(reader, &list->objects, (StackObject){.is_aliased = true}))
            return diag_no_memory(reader->diag);
    }
    *index = is_fixed ? -1 - (int64_t)found : found;
    return true;
}

static bool add_virtual(Reader *reader, Reg *reg) {
    *reg = reader->virtuals.count | VIRTUAL_BIT;
    return READER_PUSH(reader, &reader->virtuals, (VirtualRegister){.register_class = NO_CLASS});
}

bool mir_numbered_virtual(Reader *reader, uint64_t number, Reg *reg) {
    uint32_t index = numbering_find(&reader->virtual_numbers, number);
    *reg = index | VIRTUAL_BIT;
    return index != NOT_FOUND ||
           (add_virtual(reader, reg) && numbering_add(&reader->scratch, &reader->virtual_numbers,
                                                      number, virtual_index(*reg))) ||
           diag_no_memory(reader->diag);
}

static bool named_virtual(Reader *reader, Str name, Reg *reg) {
    *reg = names_get(&reader->named_virtuals, name);
    return *reg != NOT_FOUND ||
           (mir_check_spelling(reader, name) && add_virtual(reader, reg) &&
            names_put(&reader->scratch, &reader->named_virtuals, name, *reg)) ||
           diag_no_memory(reader->diag);
}

static bool read_virtual_register(Reader *reader, Reg *reg) {
    const char *start = reader->at, *at = start + 1;
    uint64_t number = 0;
    bool is_numbered = *start == '%' && accept_number(&at, &number) && !char_is(*at, CHAR_NAME);
    if (!is_numbered)
        at = *start == '%' && start[1] == '"' ? skip_name(at) : skip_chars(at, CHAR_NAME);
    if (!at || at == start + 1)
        return READER_ERROR(reader, start, "expected a register's name after '%c'", *start);
    if (is_numbered && number > UINT32_MAX)
        return READER_ERROR(reader, start, "a register's number must fit in 32 bits");

    Str text = str_between(start, at);
    reader->at = at;
    if (str_is(text, "$noreg")) {
        *reg = 0;
        return true;
    }
    if (!(is_numbered ? mir_numbered_virtual(reader, number, reg)
                      : named_virtual(reader, text, reg)))
        return false;
    reader->virtuals.items[virtual_index(*reg)].name = text;
    return true;
}

/* register = "%" number | "%" name | "$" name. A stand-alone model has only virtual ones. */
bool mir_read_register(Reader *reader, Reg *reg) {
    const char *start = reader->at + 1;
    if (*reader->at == '%' || reader->isa->is_stand_alone || !char_is(*start, CHAR_NAME))
        return read_virtual_register(reader, reg);
    reader->at = skip_chars(start, CHAR_NAME);
    Str name = str_between(start, reader->at);
    *reg =
        recent_find(reader->recent_registers, reader->source, reader->isa, NAME_OF_REGISTER, name);
    if (*reg != NOT_FOUND)
        return true;
    *reg = 0;
    return mir_note_unknown(reader, UNKNOWN_REGISTER, name);
}

/* `_` is no class yet. A stand-alone model has one class, whatever the file calls it. */
static uint32_t class_of_bank(const Isa *isa, Str name) {
    for (const RegisterBank *bank = isa->target->banks; bank && bank->name; bank++)
        if (str_is(name, bank->name))
            return isa_find_class(isa, str_of(bank->register_class));
    return NOT_FOUND;
}

bool mir_state_class(Reader *reader, Reg reg, Str name) {
    if (str_is(name, "_") || reader->isa->is_stand_alone)
        return true;
    uint32_t found =
        recent_find(reader->recent_classes, reader->source, reader->isa, NAME_OF_CLASS, name);
    if (found == NOT_FOUND)
        found = class_of_bank(reader->isa, name);
    if (found == NOT_FOUND)
        return mir_note_unknown(reader, UNKNOWN_CLASS, name);
    reader->virtuals.items[virtual_index(reg)].register_class = (uint16_t)found;
    return true;
}

/* ["." subregister] [":" class] */
static bool read_register_suffixes(Reader *reader, Operand *operand) {
    if (*reader->at == '.') {
        if (!reg_is_virtual(operand->reg))
            return READER_ERROR(reader, reader->at, "only a virtual register takes a sub-register");
        operand->flags |= OPERAND_SUBREGISTER;
        reader->at++;
        if (!mir_skip_name(reader))
            return false;
    }
    const char *colon = skip_blanks(reader->at);
    if (colon[0] != ':' || colon[1] == ':')
        return true;
    reader->at = colon;
    Str name = word_at(skip_blanks(colon + 1));
    if (!name.size || !reg_is_virtual(operand->reg))
        return READER_ERROR(reader, reader->at, "expected a virtual register, ':' and a class");
    reader->at = str_end(name);
    return reader->virtuals.items[virtual_index(operand->reg)].register_class != NO_CLASS ||
           mir_state_class(reader, operand->reg, name);
}

static bool is_type(Str word) {
    return find_keyword(float_types, word) ||
           (word.text[0] == 'i' && word.size > 1 &&
            skip_chars(word.text + 1, CHAR_DIGIT) == str_end(word));
}

/* Whether a word is a flag or an annotation: something of the same operand comes after it. */
static bool qualifies_next(Str word) {
    const char *next = skip_blanks(str_end(word));
    return next != str_end(word) && !char_is(*next, CHAR_END | CHAR_SEPARATOR) && *next != '/' &&
           !is_type(word);
}

/* Begins an operand, and takes the register flags that come first. */
Operand mir_begin_operand(Reader *reader) {
    const char *at = reader->at;
    Operand operand = {.at = (uint32_t)(at - reader->instr.text.text)};
    while (char_is(*at, CHAR_LOWER)) {
        const Keyword *flag = accept_keyword(&at, mir_register_flags);
        if (!flag)
            break;
        operand.flags |= (uint16_t)flag->meaning;
        at = skip_blanks(at);
    }
    reader->at = at;
    return operand;
}

/* register operand = flag* (register suffixes | "_") ["(" tied-def or type ")"] */
bool mir_read_register_operand(Reader *reader, Operand operand) {
    while (char_is(*reader->at, CHAR_LOWER) && qualifies_next(word_at(reader->at))) {
        Str word = word_at(reader->at);
        if (!mir_note_unknown(reader, UNKNOWN_KEYWORD, word))
            return false;
        reader->at = skip_blanks(str_end(word));
        operand.flags |= mir_begin_operand(reader).flags;
    }
    if (!starts_register(reader->at))
        return READER_ERROR(reader, reader->at, "expected a register, such as %%a or $x0");
    if (!accept(&reader->at, "_") &&
        !(mir_read_register(reader, &operand.reg) && read_register_suffixes(reader, &operand)))
        return false;

    const char *group = skip_blanks(reader->at);
    if (*group == '(') {
        reader->at = group;
        if (!mir_skip_group(reader))
            return false;
    }
    return READER_PUSH(reader, &reader->operands, operand);
}

/* As in LLVM, a number from 2^63 up stands for its 64 bits. */
static bool read_immediate(Reader *reader, Operand *operand) {
    const char *start = reader->at;
    bool is_negative = accept(&reader->at, "-");
    const char *digits = reader->at;
    uint64_t size = 0;
    if (accept(&reader->at, "0x")) {
        char *end = NULL;
        size = strtoull(digits, &end, 16);
        reader->at = end;
    } else {
        accept_number(&reader->at, &size);
    }
    if (reader->at == digits || char_is(*reader->at, CHAR_WORD))
        return READER_ERROR(reader, start, "expected a whole number");
    operand->kind = OPERAND_IMMEDIATE;
    operand->value = (int64_t)(is_negative ? -size : size);
    return true;
}

/* symbol = name offset */
static bool read_symbol(Reader *reader, Operand *operand, OperandKind kind) {
    int64_t offset = 0;
    operand->kind = (uint8_t)kind;
    return mir_skip_name(reader) && mir_read_offset(reader, &offset);
}

/* What starts with "%" and is not a register. Leaves the position alone if this is a register. */
static bool read_reference(Reader *reader, Operand *operand) {
    const char **at = &reader->at;
    bool is_fixed = accept(at, "%fixed-stack.");
    if (is_fixed || accept(at, "%stack.")) {
        operand->kind = OPERAND_FRAME_INDEX;
        return mir_read_frame_index(reader, is_fixed, &operand->value);
    }
    if (accept(at, "%bb."))
        return mir_read_block_reference(
            reader, !reader->states_successors.items[reader->blocks.count - 1] &&
                        !mir_opcode_is(reader, "PHI"));
    if (accept(at, "%const.") || accept(at, "%jump-table."))
        return read_symbol(reader, operand, OPERAND_SYMBOL);
    if (accept(at, "%subreg.") || accept(at, "%ir-block.") || accept(at, "%ir."))
        return mir_skip_name(reader);
    return true;
}

/* An operand that starts with a word: a mask, `i32 7`, `intpred(eq)`, `blockaddress(...) + 4`. */
static bool read_worded(Reader *reader, Operand *operand) {
    Str word = word_at(reader->at);
    reader->at = str_end(word);
    if (*reader->at == '(') {
        int64_t offset = 0;
        if (str_is(word, "CustomRegMask"))
            *operand = (Operand){.kind = OPERAND_MASK, .at = operand->at, .value = -1};
        else if (str_is(word, "blockaddress"))
            operand->kind = OPERAND_SYMBOL;
        return mir_skip_group(reader) && mir_read_offset(reader, &offset);
    }
    if (is_type(word)) {
        reader->at = skip_blanks(reader->at);
        while (char_is(*reader->at, CHAR_WORD) || *reader->at == '+')
            reader->at++;
        return true;
    }
    if (!mir_check_spelling(reader, word))
        return false;
    uint32_t mask = isa_find_mask(reader->isa, word);
    if (mask == NOT_FOUND && !str_starts(word, "csr_") && !reader->is_compiled)
        return READER_ERROR(reader, word.text,
                            "expected an operand; a register is written %%%.*s or $%.*s",
                            STR_ARG(word), STR_ARG(word));
    operand->kind = OPERAND_MASK;
    operand->value = mask == NOT_FOUND ? -1 : (int64_t)mask;
    /* The DAG ignores masks, which is sound only because calls never move. */
    if (mask == NOT_FOUND)
        reader->instr.flags |= IS_BOUNDARY;
    return true;
}

/* Anything but a register; for one of those it leaves the position alone. */
static bool read_value(Reader *reader, Operand *operand) {
    char first = *reader->at;
    if (char_is(first, CHAR_DIGIT) || first == '-')
        return read_immediate(reader, operand);
    switch (first) {
    case '%':
        return read_reference(reader, operand);
    case '@':
    case '&':
        reader->at++;
        return read_symbol(reader, operand, first == '@' ? OPERAND_GLOBAL : OPERAND_SYMBOL);
    case '!':
        return mir_skip_metadata(reader);
    case '<':
        operand->kind = OPERAND_SYMBOL;
        return mir_skip_group(reader) && mir_read_offset(reader, &(int64_t){0});
    default:
        if (starts_register(reader->at))
            return true;
        return char_is(first, CHAR_NAME) ? read_worded(reader, operand)
                                         : READER_ERROR(reader, reader->at, "expected an operand");
    }
}

/* operand = ["target-flags" group] (register operand | value) | annotation value */
bool mir_read_operand(Reader *reader) {
    const char *start = reader->at;
    Operand operand = mir_begin_operand(reader);
    if (reader->at != start || *start == '$' || (*start == '%' && char_is(start[1], CHAR_DIGIT)))
        return mir_read_register_operand(reader, operand);
    Operand value = {OPERAND_OTHER, .at = operand.at};
    if (*start == 't' && accept(&reader->at, "target-flags(")) {
        reader->at--;
        if (!mir_skip_group(reader))
            return false;
        start = reader->at = skip_blanks(reader->at);
    } else if (char_is(*start, CHAR_LOWER) && qualifies_next(word_at(start))) {
        Str word = word_at(start);
        const char *next = skip_blanks(str_end(word));
        bool is_known = find_keyword(annotations, word);
        if (!is_known && (starts_register(next) || find_keyword(mir_register_flags, word_at(next))))
            return mir_read_register_operand(reader, operand);
        reader->at = next;
        return (is_known || mir_note_unknown(reader, UNKNOWN_KEYWORD, word)) &&
               read_value(reader, &value);
    }
    if (!read_value(reader, &value))
        return false;
    return reader->at == start ? mir_read_register_operand(reader, operand)
                               : READER_PUSH(reader, &reader->operands, value);
}
