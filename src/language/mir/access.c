/* language/mir/access.c: the memory operands after an instruction's `::`.
 *
 *     (volatile load (s32) from %ir.p + 4, align 2, !tbaa !6)
 *      flags         type  place          remarks
 * In LLVM: MachineMemOperand. */
#include "language/mir/reader.h"

#include "base/limits.h"

#define ORDERED (ACCESS_ATOMIC | ACCESS_ORDERED)

static const Keyword access_flags[] = {
    KEYWORD("load", ACCESS_LOADS),
    KEYWORD("store", ACCESS_STORES),
    KEYWORD("dereferenceable", ACCESS_DEREFERENCEABLE),
    KEYWORD("invariant", ACCESS_INVARIANT),
    KEYWORD("volatile", ACCESS_VOLATILE),
    KEYWORD("non-temporal", 0),
    KEYWORD("unordered", ACCESS_ATOMIC),
    KEYWORD("monotonic", ORDERED),
    KEYWORD("acquire", ORDERED),
    KEYWORD("release", ORDERED),
    KEYWORD("acq_rel", ORDERED),
    KEYWORD("seq_cst", ORDERED),
    KEYWORD("unknown-size", 0),
    {{0}, 0},
};

static const Keyword prepositions[] = {
    KEYWORD("from", 0),
    KEYWORD("into", 0),
    KEYWORD("on", 0),
    {{0}, 0},
};

static const Keyword named_places[] = {
    KEYWORD("stack", PLACE_STACK),
    KEYWORD("got", PLACE_GOT),
    KEYWORD("constant-pool", PLACE_CONSTANT_POOL),
    KEYWORD("jump-table", PLACE_JUMP_TABLE),
    KEYWORD("call-entry", PLACE_CALL_ENTRY),
    KEYWORD("unknown-address", PLACE_UNKNOWN),
    {{0}, 0},
};

static bool accept_times(const char **at) {
    *at = skip_blanks(*at);
    bool found = accept(at, "x");
    *at = skip_blanks(*at);
    return found;
}

/* type = element | "<" ["vscale" "x"] number "x" element ">"; element = "s32", "p0" and the like.
 * Any other type leaves the size unknown. */
static void size_from_type(const Target *target, Access *access, const char *at) {
    uint64_t count = 1, bits = 0;
    if (accept(&at, "<")) {
        if (accept(&at, "vscale") && accept_times(&at))
            access->flags |= ACCESS_SCALABLE;
        if (!accept_number(&at, &count) || !accept_times(&at))
            return;
    }
    bool is_pointer = *at == 'p';
    at = skip_chars(at, CHAR_LOWER);
    if (!accept_number(&at, &bits) || count > UINT32_MAX || bits > UINT32_MAX)
        return;
    if (is_pointer) /* 270 and 271 are the address spaces of __ptr32 */
        bits = bits == 270 || bits == 271 ? 32 : target->pointer_bits;
    access->size = (count * bits + 7) / 8;
}

/* Flags, ordering and type, up to the place. */
static bool read_properties(Reader *reader, Access *access) {
    for (;; reader->at = skip_blanks(reader->at)) {
        const char *start = reader->at;
        if (*start == '"' || *start == '(' || accept(&reader->at, "syncscope")) {
            if (!mir_skip_group(reader))
                return false;
            if (*start == '(')
                size_from_type(reader->isa->target, access, skip_blanks(start + 1));
            else if (str_is(str_between(start, reader->at), reader->isa->target->no_pair_flag))
                access->flags |= ACCESS_NO_PAIR;
        } else if (char_is(*start, CHAR_DIGIT)) {
            accept_number(&reader->at, &access->size); /* in bytes, before LLVM 13 */
        } else {
            Str word = word_at(start);
            if (!word.size || find_keyword(prepositions, word))
                return true;
            const Keyword *flag = find_keyword(access_flags, word);
            if (flag)
                access->flags |= (uint16_t)flag->meaning;
            else if (!mir_note_unknown(reader, UNKNOWN_KEYWORD, word))
                return false;
            reader->at = str_end(word);
        }
    }
}

/* "%ir." name | "@" name | "&" name | "`" constant "`" */
static bool read_value_name(Reader *reader, Access *access) {
    const char *start = reader->at;
    bool has_sigil =
        accept(&reader->at, "%ir.") || accept(&reader->at, "@") || accept(&reader->at, "&");
    if (!has_sigil && *start != '`')
        return READER_ERROR(reader, start, "expected an address, such as %%ir.p or %%stack.0");
    bool is_lost = *reader->at == '<'; /* %ir.<badref> */
    if (!(has_sigil && !is_lost ? mir_skip_name(reader) : mir_skip_group(reader)))
        return false;
    access->name = str_between(start, reader->at);
    if (is_lost)
        access->place = PLACE_UNKNOWN;
    return true;
}

static bool read_place(Reader *reader, Access *access) {
    bool is_fixed = accept(&reader->at, "%fixed-stack.");
    if (is_fixed || accept(&reader->at, "%stack.")) {
        int64_t index = 0;
        bool found = mir_read_frame_index(reader, is_fixed, &index);
        access->place = PLACE_STACK_OBJECT;
        access->index = (int32_t)index;
        return found;
    }
    if (accept(&reader->at, "custom")) {
        reader->at = skip_blanks(reader->at);
        return mir_skip_name(reader);
    }
    access->place = PLACE_IR_VALUE;
    const Keyword *place =
        char_is(*reader->at, CHAR_LOWER) ? find_keyword(named_places, word_at(reader->at)) : NULL;
    if (place) {
        access->place = (Place)place->meaning;
        reader->at = skip_blanks(reader->at + place->word.size);
        if (access->place != PLACE_CALL_ENTRY)
            return true;
    }
    return read_value_name(reader, access);
}

/* attachment = "!" name "!" (number | tuple)      Of any other form, only the name is passed. */
static bool read_attachment(Reader *reader, AliasTags *tags) {
    Str name = word_at(reader->at + 1);
    const char *start = reader->at = skip_blanks(str_end(name));
    if (*start != '!')
        return true;
    if (!mir_skip_metadata(reader))
        return false;
    Str node = str_between(start, reader->at);
    if (str_is(name, "tbaa"))
        tags->type = tags_read_type(&reader->tags, node);
    else if (str_is(name, "alias.scope"))
        tags->scopes = tags_read_scopes(&reader->tags, node);
    else if (str_is(name, "noalias"))
        tags->noalias = tags_read_scopes(&reader->tags, node);
    return true;
}

static bool keep_tags(Reader *reader, Access *access, AliasTags tags) {
    if (tags.type || tags.scopes || tags.noalias) {
        AliasTags *kept = ARENA_NEW(reader->arena, AliasTags, 1);
        if (kept)
            *kept = tags;
        access->tags = kept;
    }
    return !(reader->arena->failed || reader->scratch.failed) || diag_no_memory(reader->diag);
}

/* Of the remarks, only the address space and the alias metadata matter. */
static bool read_remarks(Reader *reader, Access *access, const char *start) {
    AliasTags tags = {0};
    for (;;) {
        reader->at += strcspn(reader->at, ")(\"s!\n");
        uint64_t space = 0;
        if (accept(&reader->at, ")"))
            return keep_tags(reader, access, tags);
        if (char_is(*reader->at, CHAR_LINE_END))
            return READER_ERROR(reader, start, "this '(' is not closed");
        if (*reader->at == '!') {
            if (!read_attachment(reader, &tags))
                return false;
        } else if (accept(&reader->at, "space")) {
            reader->at = skip_blanks(reader->at);
            accept_number(&reader->at, &space);
            access->address_space = (uint16_t)space;
        } else if (!accept(&reader->at, "s") && !mir_skip_group(reader)) {
            return false;
        }
    }
}

/* access = "(" properties [preposition place offset] ("," remark)* ")" */
static bool read_access(Reader *reader) {
    const char *start = reader->at;
    Access access = {.size = UNKNOWN_SIZE};
    if (*start != '(')
        return READER_ERROR(reader, start, "expected a memory operand, such as (load (s32))");
    reader->at = skip_blanks(start + 1);
    if (!read_properties(reader, &access))
        return false;
    if (!(access.flags & (ACCESS_LOADS | ACCESS_STORES)))
        return READER_ERROR(reader, start, "a memory operand needs 'load' or 'store'");
    if (char_is(*reader->at, CHAR_LOWER)) {
        reader->at = skip_blanks(skip_chars(reader->at, CHAR_WORD));
        if (!read_place(reader, &access) || !mir_read_offset(reader, &access.offset))
            return false;
    }
    reader->at = skip_blanks(reader->at);
    if (*reader->at != ',' && *reader->at != ')')
        return READER_ERROR(reader, reader->at, "expected ',' or ')' in a memory operand");
    /* A model of the user's may not say that the opcode touches memory; the file does. */
    reader->instr.flags |= (access.flags & ACCESS_LOADS ? IS_LOAD : 0U) |
                           (access.flags & ACCESS_STORES ? IS_STORE : 0U);
    return read_remarks(reader, &access, start) && READER_PUSH(reader, &reader->accesses, access);
}

/* accesses = access ("," access)* */
bool mir_read_accesses(Reader *reader) {
    do {
        reader->at = skip_blanks(reader->at);
        if (reader->accesses.count == MAX_OPERANDS)
            return READER_ERROR(reader, reader->at, "more than %d memory operands", MAX_OPERANDS);
        if (!read_access(reader))
            return false;
        reader->at = skip_blanks(reader->at);
    } while (accept(&reader->at, ","));
    return true;
}
