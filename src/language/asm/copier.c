#include "language/asm/copier.h"

#include "base/scan.h"
#include "base/source.h"

bool copier_open(Arena *arena, const Source *source, TextEdits edits, HiddenText hidden, FILE *out,
                 Copier *copier) {
    *copier = (Copier){out, source_newline(source), .edits = edits};
    for (uint32_t i = 0; i < hidden.count; i++)
        if (hidden.items[i].size &&
            !VEC_PUSH(arena, &copier->edits, (TextEdit){0, hidden.items[i], str_of("")}))
            return false;
    text_edits_sort(&copier->edits);
    if (source->has_byte_order_mark)
        fputs(BYTE_ORDER_MARK, out);
    return true;
}

uint32_t copier_edit_from(const Copier *copier, const char *at) {
    uint32_t low = 0;
    for (uint32_t high = copier->edits.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (str_end(copier->edits.items[middle].old) <= at)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void copier_put(const Copier *copier, Str text) {
    const TextEdits *edits = &copier->edits;
    const char *at = text.text, *end = str_end(text);
    for (uint32_t i = copier_edit_from(copier, at);
         i < edits->count && edits->items[i].old.text < end; i++) {
        const TextEdit *edit = &edits->items[i];
        if (at < edit->old.text)
            fwrite(at, 1, (size_t)(edit->old.text - at), copier->out);
        fwrite(edit->new.text, 1, edit->new.size, copier->out);
        at = str_end(edit->old);
    }
    if (at < end)
        fwrite(at, 1, (size_t)(end - at), copier->out);
}

bool copier_lacks(const Copier *copier, SourceLine line) {
    return line.loc.text && (line.loc.text != copier->current.loc.text ||
                             line.is_statement != copier->current.is_statement);
}

/* A copy has only the place and the discriminator. The other options are about one address. */
void copier_repeat_loc(Copier *copier, SourceLine line) {
    const char *end = str_end(word_at(line.loc.text));
    while (char_is(*skip_blanks(end), CHAR_DIGIT))
        end = str_end(word_at(skip_blanks(end)));
    fputc('\t', copier->out);
    copier_put(copier, str_between(line.loc.text, end));
    if (line.is_statement != copier->current.is_statement)
        fprintf(copier->out, " is_stmt %d", line.is_statement);
    Str discriminator = loc_option(line.loc, "discriminator");
    if (discriminator.size)
        fprintf(copier->out, " discriminator %.*s", STR_ARG(discriminator));
    copier->current = line;
}

void copier_set_line(Copier *copier, SourceLine line) {
    if (copier_lacks(copier, line)) {
        copier_repeat_loc(copier, line);
        fputs(copier->line_end, copier->out);
    }
}

void copier_put_lead(Copier *copier, const Passage *passage) {
    Str lead = passage->lead, first = passage->first_loc;
    if (!first.size)
        copier_set_line(copier, passage->own);
    if (first.size && passage->before.is_statement != copier->current.is_statement &&
        !loc_option(first, "is_stmt").size) {
        copier_put(copier, str_between(lead.text, str_end(first)));
        fprintf(copier->out, " is_stmt %d", passage->before.is_statement);
        lead = str_between(str_end(first), str_end(lead));
    }
    copier_put(copier, lead);
    copier->current = passage->own;
}
