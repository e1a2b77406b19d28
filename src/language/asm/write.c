/* language/asm/write.c: the user's file, with its passages in a new order.
 *
 * Each instruction that moves takes the slot of another. The slot keeps its labels and its
 * indentation, and gets the lead and the body of the newcomer. */
#include "language/asm/listing.h"

#include "base/source.h"

typedef struct {
    FILE *out;
    const char *copied;   /* how far the source has been dealt with */
    const char *line_end; /* the file's own kind */
    SourceLine current;   /* in the output */
    TextEdits edits;      /* those that are yet to be made */
} Writer;

static void put(const Writer *writer, Str text) {
    fwrite(text.text, 1, text.size, writer->out);
}

static void copy_up_to(Writer *writer, const char *end) {
    put(writer, str_between(writer->copied, end));
    writer->copied = end;
}

static bool is_current(const Writer *writer, SourceLine line) {
    return line.loc.text == writer->current.loc.text &&
           line.is_statement == writer->current.is_statement;
}

/* A copy has only the place and the discriminator. The other options are about one address. */
static void repeat_loc(Writer *writer, SourceLine line) {
    const char *end = line.loc.text + strlen(".loc");
    while (char_is(*skip_blanks(end), CHAR_DIGIT))
        end = str_end(word_at(skip_blanks(end)));
    fputc('\t', writer->out);
    put(writer, str_between(line.loc.text, end));
    if (line.is_statement != writer->current.is_statement)
        fprintf(writer->out, " is_stmt %d", line.is_statement);
    Str discriminator = loc_option(line.loc, "discriminator");
    if (discriminator.size)
        fprintf(writer->out, " discriminator %.*s", STR_ARG(discriminator));
    writer->current = line;
}

static void put_lead(Writer *writer, const Passage *passage) {
    Str lead = passage->lead, first = passage->first_loc;
    if (!first.size && passage->own.loc.text && !is_current(writer, passage->own)) {
        repeat_loc(writer, passage->own);
        fputs(writer->line_end, writer->out);
    }
    if (first.size && passage->before.is_statement != writer->current.is_statement &&
        !loc_option(first, "is_stmt").size) {
        put(writer, str_between(lead.text, str_end(first)));
        fprintf(writer->out, " is_stmt %d", passage->before.is_statement);
        lead = str_between(str_end(first), str_end(lead));
    }
    put(writer, lead);
    writer->current = passage->own;
}

static void fill_slot(Writer *writer, uint32_t position, const Passage *slot,
                      const Passage *passage) {
    copy_up_to(writer, slot->lead.text);
    put_lead(writer, passage);
    put(writer, str_between(str_end(slot->lead), slot->body.text));
    text_edits_put(&writer->edits, position, passage->body, writer->out);
    writer->copied = str_end(slot->body);
}

/* What follows the slot must find the line table as the slot's first owner left it. */
static void restore_loc(Writer *writer, const Passage *slot) {
    bool is_needed = slot->lends_loc || slot->own.is_statement != writer->current.is_statement;
    if (is_needed && slot->own.loc.text && !is_current(writer, slot->own)) {
        fputs(writer->line_end, writer->out);
        repeat_loc(writer, slot->own);
    }
}

bool asm_write(Arena *scratch, const Rewrite *rewrite, FILE *out) {
    (void)scratch;
    const Program *program = rewrite->program;
    const Source *source = program->source;
    const uint32_t *sequence = rewrite->functions->sequence,
                   count = program->functions->instr_count;
    const char *first_end = line_end(source->text);
    bool is_crlf = first_end > source->text && first_end[-1] == '\r';
    Writer writer = {out, source->text, .line_end = is_crlf ? "\r\n" : "\n",
                     .edits = rewrite->functions->edits};
    if (source->has_byte_order_mark)
        fputs(BYTE_ORDER_MARK, out);
    bool follows_slot = false; /* directly, and one that was filled anew */
    for (uint32_t i = 0; i < count; i++) {
        if (sequence[i] == i && !text_edits_start_at(&writer.edits, i))
            continue;
        const Passage *slot = &program->passages[i];
        if (!follows_slot)
            writer.current = slot->before;
        fill_slot(&writer, i, slot, &program->passages[sequence[i]]);
        follows_slot = i + 1 < count && sequence[i + 1] != i + 1 &&
                       slot[1].lead.text == next_line(str_end(slot->body));
        if (!follows_slot)
            restore_loc(&writer, slot);
    }
    copy_up_to(&writer, source->text + source->size);
    return true;
}
