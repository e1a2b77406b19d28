/* language/asm/write.c: the user's file, with its passages in a new order.
 *
 * Each instruction that moves takes the slot of another. The slot keeps its labels and its
 * indentation, and gets the lead and the body of the newcomer. Instructions that are tied have one
 * slot between them. */
#include "language/asm/listing.h"

#include "base/source.h"
#include "language/asm/copier.h"

typedef struct {
    Copier copier;
    const char *copied; /* how far the source has been dealt with */
    TextEdits edits;    /* of instructions: those that are yet to be made */
    DebugEdits debug;
    uint32_t next_added; /* in debug.lines */
} Writer;

static void copy_up_to(Writer *writer, const char *end) {
    copier_put(&writer->copier, str_between(writer->copied, end));
    writer->copied = end;
}

static void fill_slot(Writer *writer, uint32_t position, const Passage *slot,
                      const Passage *passage) {
    copy_up_to(writer, slot->lead.text);
    copier_put_lead(&writer->copier, passage);
    copier_put(&writer->copier, str_between(str_end(slot->lead), slot->body.text));
    if (text_edits_start_at(&writer->edits, position))
        text_edits_put(&writer->edits, position, passage->body, writer->copier.out);
    else
        copier_put(&writer->copier, passage->body);
    writer->copied = str_end(slot->body);
}

/* What follows the slot must find the line table as the slot's first owner left it. */
static void restore_loc(Writer *writer, const Passage *slot) {
    bool is_needed =
        slot->lends_loc || slot->own.is_statement != writer->copier.current.is_statement;
    if (is_needed && copier_lacks(&writer->copier, slot->own)) {
        fputs(writer->copier.line_end, writer->copier.out);
        copier_repeat_loc(&writer->copier, slot->own);
    }
}

/* Those that belong above, or below, the slot whose last instruction is at `position`. */
static void add_lines(Writer *writer, const Passage *slot, uint32_t position, bool is_after) {
    for (; writer->next_added < writer->debug.lines.count; writer->next_added++) {
        const AddedLine *line = &writer->debug.lines.items[writer->next_added];
        if (line->position > position || (line->is_after && !is_after))
            return;
        copy_up_to(writer, is_after ? str_end(slot->body) : slot->lead.text);
        fprintf(writer->copier.out, "%s%.*s%s", is_after ? writer->copier.line_end : "",
                STR_ARG(line->text), is_after ? "" : writer->copier.line_end);
    }
}

const Passage *passage_at(const Rewrite *rewrite, uint32_t index) {
    const Program *program = rewrite->program;
    uint32_t fold =
        fold_that_ties(program->folds, program->passages[index].fold, rewrite->expands_macros);
    return fold ? &program->folds[fold].passage : &program->passages[index];
}

/* How many instructions the line has that starts with this one. */
static uint32_t size_at(const Rewrite *rewrite, uint32_t index) {
    const Function *function = rewrite->program->functions;
    uint32_t end = index + 1;
    while (end < function->instr_count &&
           are_tied(&function->instrs[end - 1], &function->instrs[end], rewrite->expands_macros))
        end++;
    return end - index;
}

/* Whether only hidden text lies between the two. */
static bool are_adjacent(const Writer *writer, const Passage *slot, const Passage *next) {
    const char *at = next_line(str_end(slot->body));
    const TextEdits *edits = &writer->copier.edits;
    for (uint32_t i = copier_edit_from(&writer->copier, at);
         i < edits->count && edits->items[i].old.text <= at && at < next->lead.text; i++)
        at = str_end(edits->items[i].old);
    return at >= next->lead.text;
}

bool asm_write(Arena *scratch, const Rewrite *rewrite, FILE *out) {
    const Program *program = rewrite->program;
    const Source *source = program->source;
    const uint32_t *sequence = rewrite->functions->sequence,
                   count = program->functions->instr_count;
    Writer writer = {.copied = source->text, .edits = rewrite->functions->edits};
    HiddenText hidden = {0};
    if (!debug_edits_find(scratch, rewrite, &writer.debug) ||
        !folds_hide(scratch, rewrite, &hidden) ||
        !copier_open(scratch, source, writer.debug.edits, hidden, out, &writer.copier))
        return false;
    bool follows_slot = false; /* directly, and one that was filled anew */
    /* The slot of instruction i gets the line that comes to `position` in the new order. */
    for (uint32_t i = 0, position = 0, next = 0; i < count; i = next) {
        uint32_t here = position, newcomer = sequence[here];
        next = i + size_at(rewrite, i);
        position += size_at(rewrite, newcomer);
        const Passage *slot = passage_at(rewrite, i);
        add_lines(&writer, slot, position - 1, false);
        if (newcomer != i || text_edits_start_at(&writer.edits, here)) {
            if (!follows_slot)
                writer.copier.current = slot->before;
            fill_slot(&writer, here, slot, passage_at(rewrite, newcomer));
            follows_slot = next < count && sequence[position] != next &&
                           are_adjacent(&writer, slot, passage_at(rewrite, next));
            if (!follows_slot)
                restore_loc(&writer, slot);
        }
        add_lines(&writer, slot, position - 1, true);
    }
    copy_up_to(&writer, source->text + source->size);
    return true;
}
