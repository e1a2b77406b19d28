#include "language/asm/unfolded.h"

#include "base/source.h"

Unfolded unfolded_start(Listing *listing) {
    const Source *file = listing->file;
    Unfolded unfolded = {listing, file, file->text, .text.arena = &listing->scratch};
    listing->scratch.failed |= !VEC_PUSH(listing->arena, &listing->folds, (Fold){0});
    (void)VEC_PUSH(&listing->scratch, &unfolded.places, (FoldPlace){0});
    return unfolded;
}

/* Returns where `text` went. */
static Extent put_line(Unfolded *unfolded, const Written *written, Str text) {
    Splice *splice = &unfolded->text;
    if (!unfolded->fold) {
        uint32_t offset = splice->text.count;
        unfolded->copied = next_line(str_end(text));
        splice_copy(splice, unfolded->file, str_between(text.text, unfolded->copied));
        return (Extent){offset, (uint32_t)text.size};
    }
    Str end = str_of(source_newline(unfolded->file));
    if (splice->text.count && splice->text.items[splice->text.count - 1] != '\n')
        splice_add(splice, written->file, written->at, end); /* which the file's last line lacks */
    uint32_t offset = splice->text.count;
    if (written->is_part)
        splice_add(splice, written->file, written->at,
                   unfolded->places.items[unfolded->fold].indentation);
    splice_add(splice, written->file, written->at, trimmed(text.text, str_end(text)));
    splice_add(splice, written->file, written->at, end);
    return (Extent){offset, splice->text.count - offset - 1};
}

static void begin_fold(Unfolded *unfolded, Fold fold, Str indentation) {
    Listing *listing = unfolded->listing;
    FoldPlace place = {{unfolded->text.text.count, 0}, indentation};
    fold.parent = unfolded->fold;
    if (VEC_PUSH(&listing->scratch, &unfolded->places, place) &&
        VEC_PUSH(listing->arena, &listing->folds, fold))
        unfolded->fold = listing->folds.count - 1;
    else
        listing->scratch.failed = true;
}

void unfolded_end(Unfolded *unfolded) {
    if (unfolded->listing->scratch.failed)
        return;
    Extent *expansion = &unfolded->places.items[unfolded->fold].expansion;
    expansion->size = unfolded->text.text.count - expansion->offset;
    unfolded->fold = unfolded->listing->folds.items[unfolded->fold].parent;
}

Entry *unfolded_add(Unfolded *unfolded, uint32_t written, Str text) {
    Listing *listing = unfolded->listing;
    if (listing->scratch.failed)
        return &unfolded->spare;
    Entry entry = {written, .is_stray = !unfolded->fold && text.text != unfolded->copied};
    if (entry.is_stray)
        begin_fold(unfolded, (Fold){0}, (Str){0});
    entry.fold = unfolded->fold;
    if (!listing->scratch.failed)
        entry.text = put_line(unfolded, &listing->written.items[written], text);
    if (entry.is_stray)
        unfolded_end(unfolded);
    unfolded->last_text = text;
    if (listing->scratch.failed || !VEC_PUSH(&listing->scratch, &unfolded->entries, entry))
        return &unfolded->spare;
    return &unfolded->entries.items[unfolded->entries.count - 1];
}

void unfolded_extend(Unfolded *unfolded, uint32_t written, Str text) {
    if (!unfolded->listing->scratch.failed)
        unfolded->entries.items[unfolded->entries.count - 1].closer =
            put_line(unfolded, &unfolded->listing->written.items[written], text);
}

static FileLine place_of(const Written *written) {
    return written ? (FileLine){written->file->path, written->number} : (FileLine){0};
}

void unfolded_begin(Unfolded *unfolded, Str name, const Written *definition, bool may_open) {
    Listing *listing = unfolded->listing;
    if (listing->scratch.failed)
        return;
    Entry *call = &unfolded->entries.items[unfolded->entries.count - 1];
    Str text = unfolded->last_text, indentation = {text.text, 0};
    if (text.size)
        indentation = str_between(text.text, skip_blanks(text.text));
    name.text = arena_copy(listing->arena, name.size ? name.text : "", name.size);
    begin_fold(unfolded,
               (Fold){.may_open = may_open && !call->is_stray,
                      .name = name,
                      .called_at = place_of(&listing->written.items[call->written]),
                      .defined_at = place_of(definition)},
               indentation.size ? indentation : str_of("\t"));
    call->calls = unfolded->fold;
}

/* The lines */

static Str text_at(const Source *source, Extent extent) {
    return (Str){source->text + extent.offset, extent.size};
}

/* What goes of a line when `code` does: all of it, if nothing else is on it. */
static Str with_bare_line(const Line *line, Str code) {
    bool is_bare = skip_blanks(line->text.text) == code.text && !line->comment_start;
    if (is_bare)
        return str_between(line->text.text, next_line(str_end(line->text)));
    return line->comment_start ? str_between(code.text, skip_blanks(str_end(code)))
                               : str_between(str_end(line->labels), str_end(code));
}

/* Without the code before it, `# if zero` is no comment to the preprocessor. */
static bool would_bare_directive(const Line *line) {
    return line->comment_start && asm_hash_of(line->comment_start, NULL);
}

/* A call is no statement of its own. If it has parts, they have its labels too. */
static void make_call(Listing *listing, const Entry *entry, Line *line) {
    const Written *written = &listing->written.items[entry->written];
    Fold *fold = &listing->folds.items[entry->calls];
    if (written->parts_end) {
        line->labels.size = 0;
        line->label_count = 0;
    }
    const char *start = skip_blanks(str_end(line->labels));
    Str code = str_between(start, line->code_end > start ? line->code_end : start);
    fold->call = with_bare_line(line, code);
    fold->rest = (Str){str_end(fold->call), 0};
    fold->may_open &= !would_bare_directive(line);
    if (entry->closer.size) {
        Line closer = asm_line_of(listing, text_at(listing->source, entry->closer), false);
        fold->rest = str_between(next_line(str_end(line->text)),
                                 str_end(with_bare_line(&closer, closer.statement)));
        fold->may_open &= !would_bare_directive(&closer);
        line->text = str_between(line->text.text, str_end(closer.text));
    }
    line->statement.size = line->assembled.size = 0;
    line->is_compound = false;
    line->is_wall = written->includes || entry->is_stray || listing->counts_calls;
}

static Line make_line(Listing *listing, const Entry *entry, uint32_t number) {
    Line line =
        asm_line_of(listing, text_at(listing->source, entry->text), listing->is_preprocessed);
    line.original = number;
    line.output = entry->output;
    line.assembled = entry->assembled;
    line.first_refusal = entry->first_refusal;
    line.fold = entry->fold;
    line.calls = entry->calls;
    line.is_dormant = entry->is_dormant;
    line.varies = entry->varies;
    line.is_seam = entry->is_seam;
    line.is_compound |= entry->is_stray;
    if (entry->calls)
        make_call(listing, entry, &line);
    return line;
}

bool unfolded_finish(Unfolded *unfolded) {
    Listing *listing = unfolded->listing;
    const Source *source = splice_finish(&unfolded->text, listing->arena, unfolded->file);
    VEC_RESERVE(&listing->scratch, &listing->lines, unfolded->entries.count);
    if (!source || listing->scratch.failed)
        return diag_no_memory(listing->diag);
    if (*unfolded->copied)
        return diag_error(
            listing->diag, unfolded->file, unfolded->copied,
            "this line is in a body or a condition that another file opens or closes");
    listing->source = source;
    listing->lines.count = unfolded->entries.count;
    for (uint32_t n = 0; n < listing->lines.count; n++)
        listing->lines.items[n] = make_line(listing, &unfolded->entries.items[n], n);
    for (uint32_t f = 1; f < listing->folds.count; f++)
        listing->folds.items[f].expansion = text_at(source, unfolded->places.items[f].expansion);
    return true;
}
