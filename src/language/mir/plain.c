#include "language/mir/plain.h"

enum {
    MOST_DIGITS = 18, /* any such number fits */
    LONGEST_KEY = 100,
};

/* Operands. Each step returns where it ends, or NULL if the text is not plain. */

static inline const char *scan_flags(const char *at, uint16_t *flags) {
    while (char_is(*at, CHAR_LOWER)) {
        if (accept(&at, "renamable "))
            continue;
        if (accept(&at, "killed "))
            *flags |= OPERAND_KILLED;
        else if (accept(&at, "implicit "))
            *flags |= OPERAND_IMPLICIT;
        else if (accept(&at, "implicit-def "))
            *flags |= OPERAND_IMPLICIT | OPERAND_DEF;
        else if (accept(&at, "dead "))
            *flags |= OPERAND_DEAD;
        else
            break;
    }
    return at;
}

static inline const char *scan_number(const char *at, uint64_t *number) {
    const char *start = at;
    for (*number = 0; char_is(*at, CHAR_DIGIT); at++)
        *number = 10 * *number + (uint64_t)(*at - '0');
    return at > start && at - start <= MOST_DIGITS ? at : NULL;
}

static inline const char *scan_physical(Reader *reader, const char *at, Reg *reg) {
    Str name = str_between(at + 1, skip_chars(at + 1, CHAR_NAME));
    if (!name.size || reader->isa->is_stand_alone)
        return NULL;
    *reg =
        recent_find(reader->recent_registers, reader->source, reader->isa, NAME_OF_REGISTER, name);
    return *reg == NOT_FOUND ? NULL : str_end(name);
}

/* One that has its index and its class already. */
static inline const char *scan_virtual(Reader *reader, const char *at, Reg *reg) {
    uint64_t number = 0;
    const char *end = scan_number(at + 1, &number);
    uint32_t index = end ? numbering_find(&reader->virtual_numbers, number) : NOT_FOUND;
    if (index == NOT_FOUND || char_is(*end, CHAR_NAME) ||
        reader->virtuals.items[index].register_class == NO_CLASS)
        return NULL;
    reader->virtuals.items[index].name = str_between(at, end);
    *reg = index | VIRTUAL_BIT;
    return *end == ':' && char_is(end[1], CHAR_WORD) ? skip_chars(end + 1, CHAR_WORD) : end;
}

/* Fills in the next operand, but does not count it. */
static inline const char *scan_operand(Reader *reader, const char *start, uint16_t flags) {
    if (reader->operands.count == reader->operands.capacity)
        return NULL;
    Operand *operand = &reader->operands.items[reader->operands.count];
    const char *at = scan_flags(start, &flags);
    *operand =
        (Operand){OPERAND_REGISTER, flags, (uint32_t)(start - reader->instr.text.text), .value = 0};
    if (*at == '%')
        return scan_virtual(reader, at, &operand->reg);
    if (*at == '$')
        return scan_physical(reader, at, &operand->reg);
    if (at != start || flags)
        return NULL;
    uint64_t size = 0;
    at = scan_number(at + (*at == '-'), &size);
    operand->kind = OPERAND_IMMEDIATE;
    operand->value = (int64_t)(*start == '-' ? -size : size);
    return at;
}

bool mir_take_plain_def(Reader *reader) {
    const char *at = scan_operand(reader, reader->at, OPERAND_DEF);
    if (!at || !accept(&at, " = "))
        return false;
    reader->operands.count++;
    reader->at = skip_blanks(at);
    return true;
}

bool mir_take_plain_uses(Reader *reader) {
    for (const char *at; (at = scan_operand(reader, reader->at, 0));) {
        bool is_last = *at == '\n' || (at[0] == ' ' && at[1] == ':');
        bool has_next = !is_last && accept(&at, ", ") && *at != '/' &&
                        !char_is(*at, CHAR_BLANK | CHAR_END | CHAR_SEPARATOR);
        if (!is_last && !has_next)
            break;
        reader->operands.count++;
        reader->at = at + (*at == ' ');
        if (is_last)
            return true;
    }
    return false;
}

void mir_take_plain_live_ins(Reader *reader) {
    reader->at = skip_blanks(reader->at);
    while (*reader->at == '$' && reader->live_ins.count < reader->live_ins.capacity) {
        Reg reg = 0;
        const char *at = scan_physical(reader, reader->at, &reg);
        if (!at || !reg || !accept(&at, ", ") || *at != '$')
            return;
        reader->live_ins.items[reader->live_ins.count++] = (LiveIn){reg, UINT64_MAX};
        reader->at = at;
    }
}

/* Facts */

/* A word that YAML takes as it stands, or an empty one. */
static Str plain_word(const char *at) {
    Str word = word_at(at);
    for (size_t i = 0; i < word.size; i++)
        if (at[i] & 0x80)
            return (Str){at, 0};
    return *at == '-' || *at == '.' ? (Str){at, 0} : word;
}

static bool take_frame_entry(Frame *frame, Str key, const char *value) {
    uint64_t number = 0;
    const char *end = scan_number(value, &number);
    const Keyword *size = find_keyword(mir_frame_sizes, key);
    const Keyword *is_on = find_keyword(mir_frame_switches, key);
    if (end && *end == '\n' && !is_on) {
        if (size)
            mir_set_frame_size(frame, size, number);
        return true;
    }
    if (size || !accept(&value, "true\n"))
        return false;
    if (is_on)
        *((bool *)((char *)frame + is_on->meaning)) = true;
    return true;
}

static bool take_entry(Function *function, Str key, const char *value) {
    if (str_is(key, "name") && !function->name.text) {
        function->name = plain_word(value);
        return function->name.size && *str_end(function->name) == '\n';
    }
    if (str_is(key, "hasEHFunclets"))
        return !function->frame.has_eh_funclets && accept(&value, "false\n");
    if (find_keyword(mir_list_keys, key) || str_is(key, "machineMetadataNodes"))
        return accept(&value, "[]\n");
    return str_is(key, "frameInfo") && *value == '\n';
}

bool mir_take_plain_facts(Reader *reader, const Outline *outline) {
    Function function = reader->function;
    bool is_in_frame = false;
    for (uint32_t i = 0; i < outline->lines.count; i++) {
        const char *at = outline->lines.items[i];
        if (i == 0 && accept(&at, "---\n"))
            continue;
        bool is_indented = is_in_frame && accept(&at, "  ");
        Str key = plain_word(at);
        at = str_end(key);
        if (!key.size || key.size > LONGEST_KEY || !accept(&at, ":") || (*at != ' ' && *at != '\n'))
            return false;
        while (*at == ' ')
            at++;
        if (!(is_indented ? take_frame_entry(&function.frame, key, at)
                          : take_entry(&function, key, at)))
            return false;
        is_in_frame = is_indented || str_is(key, "frameInfo");
    }
    reader->function = function;
    return true;
}
