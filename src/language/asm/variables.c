/* language/asm/variables.c: whether a file tells a debugger where its local variables are.
 *
 *     .section .debug_abbrev
 *     .uleb128 5;  .uleb128 0x34;  .byte 0      entries of kind 5 are variables, with no children,
 *     .uleb128 0x2;  .uleb128 0x17              and have a location
 *     .byte 0;  .byte 0
 * New registers would make that false. Lines, scopes and globals, which are all that -g1 and
 * -gline-tables-only describe, stay true. The numbers are from DWARF 5, section 7.5. */
#include "language/asm/live.h"

enum {
    TAG_FORMAL_PARAMETER = 0x05,
    TAG_VARIABLE = 0x34,
    AT_LOCATION = 0x02,
    AT_EXTERNAL = 0x3f,
    FORM_IMPLICIT_CONST = 0x21
};

typedef struct {
    const Line *line, *end;
} Fields;

/* Compilers write one to a line, and a large one as a string. The section ends in zeros. */
static uint64_t next_field(Fields *fields) {
    for (; fields->line < fields->end && !asm_is_directive(fields->line, SECTION_DIRECTIVES);
         fields->line++) {
        if (!asm_is_directive(fields->line, DATA_DIRECTIVES))
            continue;
        const char *value = skip_blanks(str_end(word_at(fields->line++->statement.text)));
        return char_is(*value, CHAR_DIGIT) ? strtoull(value, NULL, 0) : UINT64_MAX;
    }
    return 0;
}

/* A table that we cannot read may have any. */
static bool describes_locals(Fields fields) {
    bool is_read = false;
    for (; next_field(&fields); is_read = true) {
        uint64_t tag = next_field(&fields);
        bool has_location = false, is_external = false;
        if (next_field(&fields) > 1)
            return true;
        for (uint64_t attribute = 1; attribute;) {
            attribute = next_field(&fields);
            has_location |= attribute == AT_LOCATION;
            is_external |= attribute == AT_EXTERNAL;
            if (next_field(&fields) == FORM_IMPLICIT_CONST)
                next_field(&fields);
        }
        if (has_location && !is_external && (tag == TAG_FORMAL_PARAMETER || tag == TAG_VARIABLE))
            return true;
    }
    return !is_read;
}

bool asm_locates_variables(const Listing *listing) {
    const Line *end = listing->lines.items + listing->lines.count;
    bool has_entries = false, has_table = false;
    for (const Line *line = listing->lines.items; line < end; line++) {
        if (asm_is_directive(line, ".cv_def_range$|"))
            return true;
        if (!asm_is_directive(line, ".section$|.pushsection$|"))
            continue;
        has_entries |= str_find(line->statement, "debug_info") != NULL;
        if (!str_find(line->statement, "debug_abbrev"))
            continue;
        has_table = true;
        if (describes_locals((Fields){line + 1, end}))
            return true;
    }
    return has_entries && !has_table;
}
