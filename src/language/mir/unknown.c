/* language/mir/unknown.c: names that the instruction set lacks.
 *
 * They come from a slip, from another LLVM release or from another target. We cannot know what such
 * an instruction does, so it stays where it is and nothing crosses it. Only at the end of the file
 * can we tell whether that deserves a few warnings, or one error about the target. */
#include "language/mir/reader.h"

enum {
    MOST_WARNINGS = 30
};

static const struct {
    const char *what, *consequence;
} wording[UNKNOWN_KINDS] = {
    [UNKNOWN_OPCODE_NAME] = {"unknown opcode", "stays in place"},
    [UNKNOWN_REGISTER] = {"unknown register", "keeps its instructions in place"},
    [UNKNOWN_CLASS] = {"unknown register class", "is ignored"},
    [UNKNOWN_KEYWORD] = {"unknown flag", "keeps its instructions in place"},
    [UNKNOWN_FORM] = {"opcode", "has other operands in LLVM 22 and stays in place"},
};

/* Text pasted from a slide or a page brings these along. In a name they would make another one that
 * looks the same, and so lose a dependence. */
bool mir_check_spelling(Reader *reader, Str name) {
    static const char look_alikes[] =
        u8"\u00A0|\u2002|\u2003|\u2009|\u200B|\u202F|\u3000|\uFEFF|\uFF0C|";
    for (const char *at = name.text; at < str_end(name); at++)
        if ((*at & 0x80) && starts_with_any(str_between(at, str_end(name)), look_alikes))
            return READER_ERROR(reader, at,
                                "this only looks like a space or a comma; type it again");
    return true;
}

bool mir_note_unknown(Reader *reader, UnknownKind kind, Str name) {
    if (!mir_check_spelling(reader, name))
        return false;
    if (kind != UNKNOWN_CLASS)
        reader->instr.flags |= IS_BOUNDARY | HAS_SIDE_EFFECTS;
    uint32_t index = names_get(&reader->unknown_names[kind], name);
    if (index != NOT_FOUND) {
        reader->unknowns.items[index].count++;
        return true;
    }
    return (names_put(&reader->scratch, &reader->unknown_names[kind], name,
                      reader->unknowns.count) &&
            READER_PUSH(reader, &reader->unknowns, (Unknown){kind, name, 1})) ||
           diag_no_memory(reader->diag);
}

static bool is_known_to(const Isa *isa, const Unknown *unknown) {
    return (unknown->kind == UNKNOWN_OPCODE_NAME &&
            isa_find_opcode(isa, unknown->name) != NOT_FOUND) ||
           (unknown->kind == UNKNOWN_REGISTER &&
            isa_find_register(isa, unknown->name) != NOT_FOUND);
}

/* How many of the program's instructions the other target lacks. */
static uint64_t count_native(const Program *program, const Isa *other) {
    uint64_t count = 0;
    for (uint32_t f = 0; f < program->function_count; f++)
        for (uint32_t i = 0; i < program->functions[f].instr_count; i++) {
            OpcodeId opcode = program->functions[f].instrs[i].opcode;
            count +=
                opcode != UNKNOWN_OPCODE &&
                isa_find_opcode(other, str_of(isa_opcode_name(program->isa, opcode))) == NOT_FOUND;
        }
    return count;
}

/* A file with no triple is another target's if more of it makes sense there than here. */
static bool check_target(Reader *reader, const Program *program) {
    const Isa *best = NULL;
    const Unknown *witness = NULL;
    uint64_t most = 0;
    for (size_t target = 0; isa_builtin(target); target++) {
        const Isa *other = isa_builtin(target);
        const Unknown *first = NULL;
        uint64_t count = 0;
        for (uint32_t i = reader->unknowns.count; i-- > 0;)
            if (is_known_to(other, &reader->unknowns.items[i])) {
                first = &reader->unknowns.items[i];
                count += first->count;
            }
        if (count > most && count > count_native(program, other)) {
            best = other;
            witness = first;
            most = count;
        }
    }
    return !best || READER_ERROR(reader, witness->name.text,
                                 "'%.*s' belongs to %s, not to %s; try -mtriple=%s",
                                 STR_ARG(witness->name), best->name, reader->isa->name, best->name);
}

static const char *nearest(const Isa *isa, const Unknown *unknown) {
    static const NameKind tables[] = {[UNKNOWN_OPCODE_NAME] = NAME_OF_OPCODE,
                                      [UNKNOWN_REGISTER] = NAME_OF_REGISTER,
                                      [UNKNOWN_CLASS] = NAME_OF_CLASS};
    return unknown->kind < COUNT_OF(tables) ? isa_suggest(isa, tables[unknown->kind], unknown->name)
                                            : NULL;
}

bool mir_report_unknowns(Reader *reader, const Program *program) {
    Diag *diag = reader->diag;
    bool may_be_foreign = !reader->is_compiled && !reader->isa->is_stand_alone;
    if (reader->unknowns.count && may_be_foreign && !check_target(reader, program))
        return false;
    for (uint32_t i = 0; i < min_u32(reader->unknowns.count, MOST_WARNINGS); i++) {
        const Unknown *unknown = &reader->unknowns.items[i];
        diag_warn(diag, reader->source, unknown->name.text, "%s '%.*s' %s%s",
                  wording[unknown->kind].what, STR_ARG(unknown->name),
                  wording[unknown->kind].consequence,
                  diag_hint(diag, nearest(reader->isa, unknown)));
    }
    if (reader->unknowns.count > MOST_WARNINGS)
        diag_warn(diag, reader->source, NULL, "and %u more unknown names",
                  reader->unknowns.count - MOST_WARNINGS);
    return diag->fault != FAULT_MEMORY;
}
