/* asm/offsets.c: finding an address that is a label in code plus a distance.
 *
 *     adr x0, g+4          .set h, g+4          .quad g+4
 * Each names an instruction that has no label to guard it. We search what llvm-mc printed, for
 * there macros are expanded, `1f` and `.` have names, and an expression has no blanks. */
#include "asm/listing.h"

#define SECTION_DIRECTIVES ".section$|.text$|.data$|.bss$|"

typedef struct {
    NameMap numbers;
    VEC(bool) is_code;
    uint32_t settled; /* the labels from this one on wait for what follows them */
} Labels;

static void settle(Labels *labels, bool is_code) {
    while (labels->settled < labels->is_code.count)
        labels->is_code.items[labels->settled++] = is_code;
}

/* A label is of a kind with what follows it or, at the end of a section, with what came before. */
static bool find_labels(Listing *listing, Labels *labels) {
    bool is_code = false;
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        const Line *line = &listing->lines.items[n];
        Str output = line->other_count ? line->output : (Str){0};
        for (const char *at = output.text; output.size && at < str_end(output);
             at = next_line(at)) {
            Str word = asm_symbol_at(at + (*at == '\t'));
            if (asm_is_printed_label(at)) {
                if (names_get(&labels->numbers, word) == NOT_FOUND &&
                    !(names_put(&listing->scratch, &labels->numbers, word, labels->is_code.count) &&
                      VEC_PUSH(&listing->scratch, &labels->is_code, false)))
                    return false;
            } else if (starts_with_any(word, SECTION_DIRECTIVES)) {
                settle(labels, is_code);
                is_code = false;
            } else if (*at == '\t' && !starts_with_any(word, PLAIN_DIRECTIVES)) {
                is_code = *word.text != '.' || str_is(word, ".inst");
                settle(labels, is_code);
            }
        }
        if (!output.size && line->end > line->first) {
            is_code = true;
            settle(labels, is_code);
        }
    }
    settle(labels, is_code);
    return true;
}

/* The distance between two labels is no offset. Nor is `.LVL3-1`, which gcc tells a debugger. */
static bool has_offset(const Labels *labels, Str name) {
    const char *after = str_end(name) + strspn(str_end(name), ")");
    bool is_moved = name.text[-1] == '+' || *after == '+' || *after == '-';
    uint32_t number = is_moved ? names_get(&labels->numbers, name) : NOT_FOUND;
    if (number == NOT_FOUND || !labels->is_code.items[number] || str_starts(name, ".LVL"))
        return false;
    return name.text[-1] == '+' || *after == '+' ||
           names_get(&labels->numbers, asm_symbol_at(after + 1)) == NOT_FOUND;
}

/* An instruction's distance from its own label is known exactly, and is left to effects.c. */
static bool prints_offset(const Labels *labels, Str output) {
    Str own_label = {0};
    for (const char *start = output.text; output.size && start < str_end(output);
         start = next_line(start)) {
        const char *end = start + strcspn(start, "\"\n");
        bool is_instr = start[0] == '\t' && start[1] != '.';
        bool has_sign = *start != ' ' && start + strcspn(start, "+-\n") < end;
        for (const char *at = start; has_sign && at < end;) {
            Str name = asm_symbol_at(at);
            bool is_own = is_instr && str_equal(name, own_label) && at[-1] != '+';
            if (name.size && !is_own && has_offset(labels, name))
                return true;
            at += name.size ? name.size : 1;
        }
        own_label = asm_is_printed_label(start) ? asm_symbol_at(start) : (Str){0};
    }
    return false;
}

bool asm_find_code_offset(Listing *listing, const Line **found) {
    Labels labels = {0};
    if (!find_labels(listing, &labels))
        return false;
    for (uint32_t n = 0; labels.is_code.count && !*found && n < listing->lines.count; n++)
        if (prints_offset(&labels, listing->lines.items[n].output))
            *found = &listing->lines.items[n];
    return true;
}
