/* language/iloc/write.c: the user's file again, with its operations in a new order.
 *
 *     with interlocks              without them
 *     load r1 => r2   // x         [ load r1 => r2 ; loadI 4 => r3 ]   // x
 *     loadI 4 => r3                [ nop ; nop ]
 * An operation takes along the comment after it, and the lines of comment above it. What stands
 * above a block's first operation stays there: course scripts read a file's opening comments.
 * The `nop`s of the input only padded its old order, so they are left out. */
#include "language/iloc/iloc.h"

#include "base/scan.h"
#include "base/source.h"

/* Some of the file's remarks, which are its lines with no code, and the comments after `nop`s. */
typedef struct {
    uint32_t first, end;
} Remarks;

/* The text around one operation. */
typedef struct {
    Remarks above;
    Str indent, comment;
} Surroundings;

/* The text before a block's first operation. */
typedef struct {
    Remarks above;
    Str label; /* if it shares a line with code: that line, up to the colon */
} BlockHead;

typedef struct {
    const Rewrite *rewrite;
    const Function *function;
    FunctionRewrite changes;
    VEC(Str) remarks;
    Surroundings *around; /* by instruction */
    BlockHead *heads;     /* by block */
    uint32_t taken;       /* the remarks that have found their owner */

    FILE *out;
    const char *newline;
    bool has_begun;
    Str label; /* for the next line of code */
} Writer;

/* Finding what belongs to whom */

static Remarks take_remarks(Writer *writer) {
    Remarks remarks = {writer->taken, writer->remarks.count};
    writer->taken = remarks.end;
    return remarks;
}

static bool is_on(const IlocLine *line, const Instr *instr) {
    return instr->text.text >= line->code.text && instr->text.text < str_end(line->code);
}

/* Returns the first instruction that is on a later line. */
static uint32_t survey_code(Writer *writer, const IlocLine *line, const char *indent,
                            uint32_t instr) {
    const Function *function = writer->function;
    for (uint32_t first = instr;
         instr < function->instr_count && is_on(line, &function->instrs[instr]); instr++)
        writer->around[instr] =
            (Surroundings){take_remarks(writer), str_between(indent, line->code.text),
                           instr == first ? line->comment : (Str){0}};
    return instr;
}

static bool survey(Writer *writer, Arena *arena) {
    const Function *function = writer->function;
    writer->around = ARENA_NEW(arena, Surroundings, function->instr_count);
    writer->heads = ARENA_NEW(arena, BlockHead, function->block_count);
    uint32_t instr = 0, begun = 0, lines_left = 0;
    const char *at = writer->rewrite->program->source->text;
    for (; *at && !arena->failed; at = next_line(at)) {
        IlocLine line = iloc_line_at(at);
        const char *indent = line.label.size && line.code.size ? strchr(at, ':') + 1 : at;
        if (!line.code.size)
            VEC_PUSH(arena, &writer->remarks, str_between(at, str_end(line.comment)));
        if (line.label.size || (line.code.size && !lines_left)) {
            lines_left = function->blocks[begun].line_count;
            writer->heads[begun++] = (BlockHead){take_remarks(writer), str_between(at, indent)};
        }
        if (!line.code.size)
            continue;
        lines_left--;
        uint32_t next = survey_code(writer, &line, indent, instr);
        if (next == instr && str_find(line.comment, "//"))
            VEC_PUSH(arena, &writer->remarks,
                     str_between(skip_blanks(line.comment.text), str_end(line.comment)));
        instr = next;
    }
    return !arena->failed;
}

/* Writing */

static void put(const Writer *writer, Str text) {
    fprintf(writer->out, "%.*s", STR_ARG(text));
}

static void begin_line(Writer *writer) {
    fputs(writer->has_begun ? writer->newline : "", writer->out);
    writer->has_begun = true;
}

static void put_remarks(Writer *writer, Remarks remarks, bool keeps_blank_lines) {
    for (uint32_t i = remarks.first; i < remarks.end; i++) {
        ALLOCATED(writer->remarks.items);
        Str remark = writer->remarks.items[i];
        if (keeps_blank_lines || trimmed(remark.text, str_end(remark)).size) {
            begin_line(writer);
            put(writer, remark);
        }
    }
}

static void begin_code(Writer *writer, Str indent) {
    begin_line(writer);
    put(writer, writer->label);
    put(writer, writer->label.size && !indent.size ? str_of(" ") : indent);
    writer->label = (Str){0};
}

static const Surroundings *surroundings_at(const Writer *writer, uint32_t position) {
    return &writer->around[writer->changes.sequence[position]];
}

static const Instr *instr_at(const Writer *writer, uint32_t position) {
    return &writer->function->instrs[writer->changes.sequence[position]];
}

static void write_in_order(Writer *writer, const Block *block) {
    for (uint32_t position = block->first; position < block->end; position++) {
        put_remarks(writer, surroundings_at(writer, position)->above, true);
        begin_code(writer, writer->around[position].indent);
        text_edits_put(&writer->changes.edits, position, instr_at(writer, position)->text,
                       writer->out);
        put(writer, surroundings_at(writer, position)->comment);
    }
}

/* Of the positions from `first` up to `end`, the one that issues in the slot; else `end`. */
static uint32_t in_slot(const Writer *writer, uint32_t slot, uint32_t first, uint32_t end) {
    while (first < end && writer->changes.issues[first].slot != slot)
        first++;
    return first;
}

/* One line, with the positions from `first` up to `end`. */
static void write_cycle(Writer *writer, uint32_t first, uint32_t end) {
    uint32_t width = max_u32(writer->rewrite->slot_count, end - first);
    for (uint32_t position = first; position < end; position++)
        put_remarks(writer, surroundings_at(writer, position)->above, false);
    begin_code(writer, (Str){0});
    for (uint32_t slot = 0; slot < width; slot++) {
        uint32_t position = in_slot(writer, slot, first, end);
        fputs(slot ? " ; " : width > 1 ? "[ " : "", writer->out);
        put(writer, position < end ? instr_at(writer, position)->text : str_of(NOP->name));
    }
    fputs(width > 1 ? " ]" : "", writer->out);
    for (uint32_t slot = 0; slot < width; slot++) {
        uint32_t position = in_slot(writer, slot, first, end);
        if (position < end)
            put(writer, surroundings_at(writer, position)->comment);
    }
}

/* The branch, if there is one, comes when all that the block has begun is done. */
static void write_by_cycle(Writer *writer, const Block *block) {
    uint32_t length = writer->changes.lengths[block - writer->function->blocks];
    bool branches = block->end > block->first &&
                    (writer->function->instrs[block->end - 1].flags & IS_TERMINATOR);
    uint32_t first = block->first;
    for (uint32_t cycle = 0; cycle < length; cycle++) {
        uint32_t end = first;
        while (end < block->end - branches && writer->changes.issues[end].cycle == cycle)
            end++;
        write_cycle(writer, first, end);
        first = end;
    }
    if (branches)
        write_cycle(writer, first, block->end);
}

static void write_block(Writer *writer, uint32_t number) {
    const Block *block = &writer->function->blocks[number];
    put_remarks(writer, writer->heads[number].above, true);
    writer->label = writer->heads[number].label;
    if (block->first == block->end && block->line_count) { /* a label needs an operation */
        begin_code(writer, (Str){0});
        fputs(NOP->name, writer->out);
    } else if (writer->rewrite->slot_count) {
        write_by_cycle(writer, block);
    } else {
        write_in_order(writer, block);
    }
}

bool iloc_write(Arena *scratch, const Rewrite *rewrite, FILE *out) {
    const Source *source = rewrite->program->source;
    Writer writer = {.rewrite = rewrite,
                     .function = rewrite->program->functions,
                     .changes = rewrite->functions[0],
                     .out = out,
                     .newline = source_newline(source)};
    if (!survey(&writer, scratch))
        return false;
    fputs(source->has_byte_order_mark ? BYTE_ORDER_MARK : "", out);
    for (uint32_t block = 0; block < writer.function->block_count; block++)
        write_block(&writer, block);
    put_remarks(&writer, take_remarks(&writer), true);
    if (source->text[source->size - 1] == '\n')
        begin_line(&writer);
    return true;
}
