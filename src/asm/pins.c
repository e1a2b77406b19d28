/* asm/pins.c: instructions that must stay in place because of what surrounds them. */
#include "asm/listing.h"

/* These describe the state just after the instruction before them. */
#define UNWIND_DIRECTIVES ".cfi_|.seh_|"

static void pin_range(const Listing *listing, uint32_t first, uint32_t end) {
    for (uint32_t i = first; i < end; i++)
        listing->instrs.items[i].flags |= IS_BOUNDARY;
}

static bool is_plain_instr(const Listing *listing, const Line *line) {
    return line->end == line->first + 1 && line->statement.size && !line->is_compound &&
           line->other_count <= line->label_count && *line->statement.text != '.' &&
           names_get(&listing->macros, asm_symbol_at(line->statement.text)) == NOT_FOUND;
}

/* A line of data, or what may be one. */
static bool is_opaque(const Listing *listing, const Line *line) {
    if (line->is_in_body || is_plain_instr(listing, line))
        return false;
    if (line->is_compound)
        return true;
    return line->other_count > line->label_count && !asm_is_directive(line, PLAIN_DIRECTIVES) &&
           !memchr(line->statement.text, '=', line->statement.size);
}

/* The next name in `text`, which is shortened; `1b` and `1f` are the label `1`. */
static Str take_name(Str *text) {
    const char *at = text->text, *end = str_end(*text);
    while (at < end && !asm_symbol_at(at).size)
        at++;
    Str name = at < end ? asm_symbol_at(at) : (Str){at, 0};
    *text = str_between(str_end(name) < end ? str_end(name) : end, end);
    if (name.size > 1 && char_is(*name.text, CHAR_DIGIT) && strchr("bf", str_end(name)[-1]))
        name.size--;
    return name;
}

/* A table that lists a label may be about the very instruction there, as a kernel's table of loads
 * that may fault is. Only names that are labels are noted, so that numbers in data cost nothing. */
static bool find_listed_labels(Listing *listing, NameMap *labels, bool **is_listed) {
    uint32_t count = 0;
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        Str text = listing->lines.items[n].labels;
        for (Str name; listing->lines.items[n].label_count && (name = take_name(&text)).size;)
            if (names_get(labels, name) == NOT_FOUND &&
                !names_put(&listing->scratch, labels, name, count++))
                return false;
    }
    *is_listed = ARENA_NEW(&listing->scratch, bool, count);
    for (uint32_t n = 0; *is_listed && n < listing->lines.count; n++) {
        const Line *line = &listing->lines.items[n];
        Str text = str_between(line->statement.text, str_end(line->text));
        if (!is_opaque(listing, line))
            continue;
        for (Str name; (name = take_name(&text)).size;) {
            uint32_t label = names_get(labels, name);
            bool is_number = skip_chars(name.text, CHAR_DIGIT) == str_end(asm_symbol_at(name.text));
            if (label != NOT_FOUND && !is_number)
                (*is_listed)[label] = true;
        }
    }
    return *is_listed;
}

static bool has_listed_label(const Line *line, const NameMap *labels, const bool *is_listed) {
    Str text = line->labels;
    for (Str name; line->label_count && (name = take_name(&text)).size;)
        if (is_listed[names_get(labels, name)])
            return true;
    return false;
}

/* An instruction takes its text from the file if it has a line to itself, else from llvm-mc. */
static bool settle_line(Listing *listing, const Line *line) {
    if (is_plain_instr(listing, line)) {
        listing->instrs.items[line->first].text = line->statement;
        if (str_find(line->comment, "LLVM-MCA-"))
            pin_range(listing, line->first, line->end);
        return true;
    }
    pin_range(listing, line->first, line->end);
    for (uint32_t i = line->first; i < line->end; i++) {
        Str *text = &listing->instrs.items[i].text;
        text->text = arena_copy(listing->arena, text->text, text->size);
    }
    return !listing->arena->failed;
}

static bool pin_by_lines(Listing *listing) {
    NameMap labels = {0};
    bool *is_listed = NULL;
    if (!find_listed_labels(listing, &labels, &is_listed))
        return false;
    uint32_t count = listing->instrs.count;
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        const Line *line = &listing->lines.items[n];
        if (!settle_line(listing, line))
            return false;
        if (has_listed_label(line, &labels, is_listed))
            pin_range(listing, line->first, min_u32(line->first + 1, count));
        if (is_opaque(listing, line) && line->other_count > line->label_count)
            pin_range(listing, line->end, min_u32(line->end + 1, count));
        if (line->first && asm_is_directive(line, UNWIND_DIRECTIVES) &&
            !asm_is_directive(line, ".cfi_startproc|.cfi_endproc|.seh_proc|.seh_endproc|"))
            pin_range(listing, line->first - 1, line->first);
    }
    return true;
}

static bool warn_of_distance(const Listing *listing, const Line *line) {
    diag_warn(listing->diag, listing->source, line->statement.text,
              "this target is a distance, not a label, so the instructions in its reach are not "
              "reordered");
    return listing->diag->fault != FAULT_MEMORY;
}

/* A target given as a distance has no label to guard it, so all that the distance could span stays.
 * Each range adds one to a count at its start and takes one off at its end. */
static bool pin_reaches(Listing *listing) {
    int64_t count = listing->instrs.count, open = 0;
    int32_t *steps = ARENA_NEW(&listing->scratch, int32_t, (size_t)count + 1);
    if (!steps)
        return false;
    for (uint32_t i = 0; i < listing->reaches.count; i++) {
        Reach reach = listing->reaches.items[i];
        int64_t span = reach.bytes / listing->dialect->smallest_size;
        span = span < -count ? -count : span > count ? count : span;
        int64_t first = reach.bytes == INT64_MAX ? 0 : reach.instr + (span < 0 ? span : 0);
        int64_t end = reach.instr + (span > 0 ? span : 0) + 1;
        steps[first < 0 ? 0 : first]++;
        steps[end > count ? count : end]--;
    }
    for (uint32_t i = 0; i < count; i++) {
        open += steps[i];
        if (open > 0)
            pin_range(listing, i, i + 1);
    }

    const Line *line = listing->lines.items;
    while (line->end <= listing->reaches.items[0].instr)
        line++;
    return warn_of_distance(listing, line);
}

static bool pin_by_distances(Listing *listing) {
    const Line *line = NULL;
    if (!asm_find_code_offset(listing, &line))
        return false;
    if (!line)
        return !listing->reaches.count || pin_reaches(listing);
    pin_range(listing, 0, listing->instrs.count);
    return warn_of_distance(listing, line);
}

bool asm_pin(Listing *listing) {
    return (pin_by_lines(listing) && pin_by_distances(listing)) || diag_no_memory(listing->diag);
}
