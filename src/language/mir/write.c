/* language/mir/write.c: the user's file again, with its instructions in a new order.
 *
 * Each instruction leaves a slot: its line, less the indentation and the line end. Writing copies
 * the file and fills each slot with the text of the instruction that now belongs there. So a
 * comment after an instruction travels with it, and everything else stays byte for byte. */
#include "language/mir/mir.h"

#include "base/scan.h"
#include "base/source.h"
#include "language/mir/kills.h"

typedef struct {
    FILE *out;
    const char *copied; /* the file is written up to here */
    Kills kills;
} Writer;

static void put(const Writer *writer, const char *start, const char *end) {
    fwrite(start, 1, (size_t)(end - start), writer->out);
}

static const char *slot_end(const Instr *instr) {
    const Instr *last = instr->member_count ? &instr->members[instr->member_count - 1] : instr;
    const char *at = str_end(last->text);
    if (instr->flags & IS_BUNDLE)
        do
            at = skip_blanks(next_line(at));
        while (*at != '}');
    if (*at != '\n')
        at = line_end(at);
    return at - (at[-1] == '\r');
}

/* Writes the text from `at` as far as the edit, makes it, and returns where the text goes on. */
static const char *put_edited(const Writer *writer, const char *at, const KillEdit *edit) {
    const char *place = edit->operand;
    Str flag = word_at(place);
    while (edit->adds ? str_is(flag, "implicit") : !str_is(flag, "killed")) {
        place = skip_blanks(str_end(flag));
        flag = word_at(place);
    }
    put(writer, at, place);
    if (!edit->adds)
        return skip_blanks(str_end(flag));
    fputs("killed ", writer->out);
    return place;
}

static bool write_stretch(Writer *writer, const Function *function, const uint32_t *sequence,
                          uint32_t first, uint32_t end) {
    if (!kills_move(&writer->kills, function, sequence, first, end))
        return false;
    const KillEdit *edits = writer->kills.edits.items;
    uint32_t next_edit = 0;
    for (uint32_t position = first; position < end; position++) {
        const Instr *old = &function->instrs[position],
                    *new = &function->instrs[sequence[position]];
        put(writer, writer->copied, old->text.text);
        writer->copied = slot_end(old);
        const char *at = new->text.text;
        while (next_edit < writer->kills.edits.count && edits[next_edit].position == position)
            at = put_edited(writer, at, &edits[next_edit++]);
        put(writer, at, slot_end(new));
    }
    return true;
}

/* A stretch is a shortest run of slots whose instructions change places only with each other. */
static bool write_function(Writer *writer, const Function *function, const uint32_t *sequence) {
    for (uint32_t first = 0, end = 0; first < function->instr_count; first = end) {
        end = first + 1;
        for (uint32_t position = first; position < end; position++)
            end = max_u32(end, sequence[position] + 1);
        if (end > first + 1 && !write_stretch(writer, function, sequence, first, end))
            return false;
    }
    return true;
}

bool mir_write(Arena *scratch, const Rewrite *rewrite, FILE *out) {
    const Program *program = rewrite->program;
    const Source *source = program->source;
    Writer writer = {out, source->text, {.arena = scratch, .isa = program->isa}};
    if (source->has_byte_order_mark)
        fputs(BYTE_ORDER_MARK, out);
    bool has_memory = true;
    flockfile(out); /* once, not for each small piece */
    for (uint32_t f = 0; f < program->function_count && has_memory; f++)
        has_memory = write_function(&writer, &program->functions[f], rewrite->sequences[f]);
    put(&writer, writer.copied, source->text + source->size);
    funlockfile(out);
    return has_memory;
}
