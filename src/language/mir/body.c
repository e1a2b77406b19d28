/* language/mir/body.c: a function's blocks.
 *
 *     bb.1.loop (landing-pad):
 *       successors: %bb.1(0x7c000000), %bb.2
 *       liveins: $x0, $q1:0x3
 *       instructions, one a line
 * A body that starts with an instruction starts with an unwritten `bb.0:`. */
#include "language/mir/reader.h"

#include "base/limits.h"
#include "language/mir/plain.h"
#include "machine/target/target.h"

/* What a bundle does if any of its members does. */
#define BEHAVIOUR                                                                                  \
    (IS_LOAD | IS_STORE | HAS_SIDE_EFFECTS | RAISES_FP_EXCEPTION | IS_CALL | IS_RETURN |           \
     IS_TERMINATOR | ENDS_FLOW | IS_BOUNDARY | IS_FRAME_SETUP)

static Block *last_block(Reader *reader) {
    return &reader->blocks.items[reader->blocks.count - 1];
}

static void pin_fixed_runs(const Isa *isa, Instr *first, const Instr *end) {
    uint32_t left = 0;
    for (Instr *instr = first; instr < end; instr++) {
        if (instr->flags & IS_DEBUG)
            continue;
        uint32_t size = isa->target->scheduling->fixed_run(isa, instr);
        if (left || size > 1)
            instr->pin = PIN_PREFIX;
        left = max_u32(left, size);
        instr->flags |= left ? IS_BOUNDARY : 0;
        left = excess_u32(left, 1);
    }
}

static void end_block(Reader *reader) {
    if (!reader->blocks.count)
        return;
    Block *block = last_block(reader);
    block->end = reader->instrs.count;
    if (reader->isa->target->scheduling->fixed_run && block->first < block->end)
        pin_fixed_runs(reader->isa, &reader->instrs.items[block->first],
                       &reader->instrs.items[block->end]);
    block->live_ins = READER_KEEP(reader, reader->live_ins);
    block->live_in_count = reader->live_ins.count;
    reader->live_ins.count = 0;
}

static bool begin_block(Reader *reader, Block block, const char *at) {
    end_block(reader);
    if (numbering_find(&reader->block_numbers, block.number) != NOT_FOUND)
        return READER_ERROR(reader, at, "there is a bb.%u already", block.number);
    block.first = reader->instrs.count;
    return (numbering_add(&reader->scratch, &reader->block_numbers, block.number,
                          reader->blocks.count) &&
            READER_PUSH(reader, &reader->blocks, block) &&
            READER_PUSH(reader, &reader->states_successors, false)) ||
           diag_no_memory(reader->diag);
}

static bool expect_line_end(Reader *reader) {
    reader->at = skip_blanks(reader->at);
    return char_is(*reader->at, CHAR_END) ||
           READER_ERROR(reader, reader->at, "expected the end of the line");
}

/* header = "bb." number ["." name] ["(" attributes ")"] ":" */
static bool read_header(Reader *reader, const char *start) {
    uint64_t number = 0;
    if (!accept_number(&reader->at, &number) || number > UINT32_MAX)
        return READER_ERROR(reader, start, "expected a 32-bit number after 'bb.'");
    Block block = {.number = (uint32_t)number};
    if (accept(&reader->at, ".")) {
        const char *name = reader->at;
        if (!mir_skip_name(reader))
            return false;
        block.name = str_between(name, reader->at);
    }
    reader->at = skip_blanks(reader->at);
    if (*reader->at == '(' && !mir_skip_group(reader))
        return false;
    reader->at = skip_blanks(reader->at);
    if (!accept(&reader->at, ":"))
        return READER_ERROR(reader, reader->at, "expected ':' after the block's name");
    return expect_line_end(reader) && begin_block(reader, block, start);
}

/* successor = "%bb." number ["." name] ["(" probability ")"] */
static bool read_successor(Reader *reader) {
    if (!accept(&reader->at, "%bb."))
        return READER_ERROR(reader, reader->at, "expected a block, such as %%bb.1");
    if (!mir_read_block_reference(reader, true))
        return false;
    reader->at = skip_blanks(reader->at);
    if (*reader->at != '(')
        return true;
    const char *digits = skip_blanks(reader->at + 1);
    if (char_is(*digits, CHAR_DIGIT))
        reader->references.items[reader->references.count - 1].weight =
            (uint32_t)strtoul(digits, NULL, digits[1] == 'x' ? 16 : 10);
    reader->has_weights = true;
    return mir_skip_group(reader);
}

/* live-in = register [":" lanes] */
static bool read_live_in(Reader *reader) {
    LiveIn live_in = {.lanes = UINT64_MAX};
    if (*reader->at != '$' && *reader->at != '%')
        return READER_ERROR(reader, reader->at, "expected a register, such as $x0");
    if (!mir_read_register(reader, &live_in.reg))
        return false;
    if (accept(&reader->at, ":")) {
        reader->at = skip_blanks(reader->at);
        if (!char_is(*reader->at, CHAR_DIGIT))
            return READER_ERROR(reader, reader->at, "expected a lane mask after ':'");
        char *end = NULL;
        live_in.lanes = strtoull(reader->at, &end, 0);
        reader->at = end;
    }
    return !reg_is_physical(live_in.reg) || READER_PUSH(reader, &reader->live_ins, live_in);
}

/* list = [item ("," item)*] */
static bool read_list(Reader *reader, bool (*read_item)(Reader *)) {
    if (char_is(*skip_blanks(reader->at), CHAR_END))
        return true;
    do {
        reader->at = skip_blanks(reader->at);
        if (!read_item(reader))
            return false;
        reader->at = skip_blanks(reader->at);
    } while (accept(&reader->at, ","));
    return expect_line_end(reader);
}

/* Moves to the start of the next statement before `end`. YAML's comments count as ours do. */
static bool find_statement(Reader *reader, const char *end) {
    for (; reader->at < end; reader->at = next_line(reader->at)) {
        reader->at = skip_blanks(reader->at);
        if (!char_is(*reader->at, CHAR_END) && *reader->at != '#')
            return true;
    }
    return false;
}

static bool read_members(Reader *reader, const char *end) {
    const char *open = str_end(reader->instr.text) - 1;
    reader->members.count = 0;
    for (;;) {
        reader->at = next_line(reader->at);
        if (!find_statement(reader, end) || accept(&reader->at, "bb."))
            return READER_ERROR(reader, open, "this bundle has no '}' on a line of its own");
        if (accept(&reader->at, "}"))
            return expect_line_end(reader);
        if (reader->members.count == MAX_OPERANDS)
            return READER_ERROR(reader, open, "a bundle of more than %d", MAX_OPERANDS);
        if (!mir_read_instr(reader) || !mir_keep_instr(reader) ||
            !READER_PUSH(reader, &reader->members, reader->instr))
            return false;
        if (reader->instr.flags & IS_BUNDLE)
            return READER_ERROR(reader, reader->at - 1, "a bundle cannot hold another");
    }
}

/* The DAG sees only a bundle's first line. llc lists the members' registers there; a person may
 * not, so whatever is missing is added. */
static bool absorb_member(Reader *reader, const Instr *member) {
    reader->instr.flags |= member->flags & BEHAVIOUR;
    /* Memory operands that leave out this member's would hide it; with none, no access passes. */
    if ((member->flags & (IS_LOAD | IS_STORE)) &&
        !(member->access_count && mir_opcode_is(reader, "BUNDLE")))
        reader->accesses.count = 0;
    for (uint32_t i = 0; i < member->operand_count; i++) {
        const Operand *operand = &member->operands[i];
        if (operand->kind != OPERAND_REGISTER || !operand->reg)
            continue;
        if (operand_reads(operand) && !mir_add_implicit(reader, operand->reg, 0))
            return false;
        if (operand_is_def(operand) && !mir_add_implicit(reader, operand->reg, OPERAND_DEF))
            return false;
    }
    return true;
}

/* bundle = instruction "{" newline (instruction newline)* "}" */
static bool read_bundle(Reader *reader, const char *end) {
    const char *header = reader->instr.text.text;
    if (!read_members(reader, end))
        return false;
    const char *after = reader->at;
    reader->at = header; /* the members have taken its place in the reader */
    if (!mir_read_instr(reader))
        return false;
    reader->at = after;

    for (uint32_t i = 0; i < reader->members.count; i++)
        if (!absorb_member(reader, &reader->members.items[i]))
            return false;
    reader->instr.members = READER_KEEP(reader, reader->members);
    reader->instr.member_count = (uint16_t)reader->members.count;
    return true;
}

static bool read_statement(Reader *reader, const char *end) {
    const char *start = reader->at;
    if (accept(&reader->at, "bb."))
        return read_header(reader, start);
    if (!reader->blocks.count && !begin_block(reader, (Block){0}, start))
        return false;
    if (accept(&reader->at, "successors:")) {
        reader->states_successors.items[reader->blocks.count - 1] = true;
        return read_list(reader, read_successor);
    }
    if (accept(&reader->at, "liveins:")) {
        mir_take_plain_live_ins(reader);
        return read_list(reader, read_live_in);
    }
    return mir_read_instr(reader) &&
           (!(reader->instr.flags & IS_BUNDLE) || read_bundle(reader, end)) &&
           mir_keep_instr(reader) && READER_PUSH(reader, &reader->instrs, reader->instr);
}

bool mir_read_body(Reader *reader, Str body) {
    enum {
        USUAL_LINE = 80 /* bytes of a body for each instruction */
    };
    if (reader->instrs.capacity < body.size / USUAL_LINE / 2)
        VEC_RESERVE(&reader->scratch, &reader->instrs, (uint32_t)(body.size / USUAL_LINE));
    for (reader->at = body.text; find_statement(reader, str_end(body));
         reader->at = next_line(reader->at))
        if (!read_statement(reader, str_end(body)))
            return false;
    end_block(reader);
    return true;
}
