/* language/mir/lists.c: a function's virtual registers and stack objects, one row at a time.
 *
 *     - { id: 0, class: gpr32, preferred-register: '' }
 *     - { id: 0, type: spill-slot, offset: -16, size: 8, alignment: 8 }
 * As in LLVM, an index follows the order of the list, whatever the id. */
#include "language/mir/document.h"

const Keyword mir_list_keys[] = {
    KEYWORD("registers", LIST_REGISTERS),
    KEYWORD("stack", LIST_STACK),
    KEYWORD("fixedStack", LIST_FIXED_STACK),
    {{0}, 0},
};

/* The columns of a register's row, and of a stack object's. */
enum {
    ID,
    CLASS,
    PREFERRED
};
enum {
    TYPE = ID + 1,
    OFFSET,
    ALIGNMENT,
    IMMUTABLE,
    ALIASED
};

const Keyword *mir_list_columns(ListKind kind) {
    static const Keyword columns[LIST_KINDS][MAX_COLUMNS + 1] = {
        [LIST_REGISTERS] = {KEYWORD("id", ID), KEYWORD("class", CLASS),
                            KEYWORD("preferred-register", PREFERRED)},
        [LIST_STACK] = {KEYWORD("id", ID), KEYWORD("type", TYPE), KEYWORD("offset", OFFSET),
                        KEYWORD("alignment", ALIGNMENT)},
        [LIST_FIXED_STACK] = {KEYWORD("id", ID), KEYWORD("type", TYPE), KEYWORD("offset", OFFSET),
                              KEYWORD("alignment", ALIGNMENT), KEYWORD("isImmutable", IMMUTABLE),
                              KEYWORD("isAliased", ALIASED)},
    };
    return columns[kind];
}

/* Both leave the result alone if the value is absent. */
bool mir_parse_number(Reader *reader, Str value, const char *at, int64_t *number) {
    if (!value.text)
        return true;
    const char *end = value.text;
    bool is_negative = accept(&end, "-");
    uint64_t size = 0;
    if (!accept_number(&end, &size) || end != str_end(value) || size > INT64_MAX)
        return READER_ERROR(reader, at, "expected a number, not '%.*s'", STR_ARG(value));
    *number = is_negative ? -(int64_t)size : (int64_t)size;
    return true;
}

bool mir_parse_switch(Reader *reader, Str value, const char *at, bool *is_on) {
    static const Keyword spellings[] = {
        KEYWORD("false", false),
        KEYWORD("true", true),
        KEYWORD("False", false),
        KEYWORD("True", true),
        KEYWORD("FALSE", false),
        KEYWORD("TRUE", true),
        {{0}, 0},
    };
    if (!value.text)
        return true;
    const Keyword *spelling = find_keyword(spellings, value);
    if (!spelling)
        return READER_ERROR(reader, at, "expected true or false, not '%.*s'", STR_ARG(value));
    *is_on = spelling->meaning;
    return true;
}

static bool add_register(Reader *reader, const Row *row, uint64_t id) {
    Reg reg = 0;
    if (!mir_numbered_virtual(reader, id, &reg) ||
        (row->values[CLASS].size && !mir_state_class(reader, reg, row->values[CLASS])))
        return false;
    /* To be named as a preference is to appear, and so to get the next index. */
    const char *preferred = row->values[PREFERRED].text;
    if (preferred && accept(&preferred, "%") && accept_number(&preferred, &id))
        return mir_numbered_virtual(reader, id, &reg);
    return true;
}

static bool add_stack_object(Reader *reader, bool is_fixed, const Row *row, uint64_t id) {
    StackList *list = is_fixed ? &reader->fixed_stack : &reader->stack;
    if (numbering_find(&list->numbers, id) != NOT_FOUND)
        return READER_ERROR(reader, row->at, "an earlier object has this id");
    StackObject object = {.is_spill_slot = str_is(row->values[TYPE], "spill-slot")};
    object.is_aliased = !is_fixed && !object.is_spill_slot;
    int64_t alignment = 1;
    if (!mir_parse_number(reader, row->values[OFFSET], row->at, &object.offset) ||
        !mir_parse_number(reader, row->values[ALIGNMENT], row->at, &alignment) ||
        !mir_parse_switch(reader, row->values[IMMUTABLE], row->at, &object.is_immutable) ||
        !mir_parse_switch(reader, row->values[ALIASED], row->at, &object.is_aliased))
        return false;

    Frame *frame = &reader->function.frame;
    frame->has_variable_size_objects |= str_is(row->values[TYPE], "variable-sized");
    if (alignment > (int64_t)frame->max_alignment)
        frame->max_alignment = (uint64_t)alignment;
    return (numbering_add(&reader->scratch, &list->numbers, id, list->objects.count) &&
            READER_PUSH(reader, &list->objects, object)) ||
           diag_no_memory(reader->diag);
}

bool mir_add_row(Reader *reader, ListKind kind, const Row *row) {
    int64_t id = -1;
    if (!mir_parse_number(reader, row->values[ID], row->at, &id))
        return false;
    if (id < 0 || id > UINT32_MAX)
        return READER_ERROR(reader, row->at, "this entry needs an 'id', a 32-bit number");
    return kind == LIST_REGISTERS
               ? add_register(reader, row, (uint64_t)id)
               : add_stack_object(reader, kind == LIST_FIXED_STACK, row, (uint64_t)id);
}
