/* language/asm/opening.c: the target and the CPU that a file names in its first directives.
 *
 *     .syntax unified       only 32-bit Arm has this
 *     .cpu cortex-m7
 * llvm-mc must be told both, so we look before it does. What stands in a comment, a condition or a
 * macro may not be meant, and is passed over. */
#include "language/asm/written.h"

enum {
    OPENING_LINES = 100 /* that are not empty or comments */
};

typedef struct {
    const char *at;
    uint32_t line_count;
    uint32_t depth; /* of conditions and macros */
} Opening;

static const char *skip_comments(const char *at) {
    for (;;) {
        at = skip_blanks(at);
        if (accept(&at, "/*")) {
            const char *close = strstr(at, "*/");
            at = close ? close + strlen("*/") : at + strlen(at);
        } else if (*at && (char_is(*at, CHAR_LINE_END) || *at == '@' || accept(&at, "//"))) {
            at = next_line(at);
        } else {
            return at;
        }
    }
}

/* Where one opens, or NULL. It cannot in a string, or in a comment that ends with the line. */
static const char *block_comment_in(Str line) {
    const char *comment = str_find(line, "/*");
    Str before = comment ? str_between(line.text, comment + 1) : (Str){line.text, 0};
    bool is_hidden = str_find(before, "\"") || str_find(before, "@") || str_find(before, "//") ||
                     str_find(before, "# ");
    return is_hidden ? NULL : comment;
}

/* The next directive, or nothing. MIR's `---` ends the search too. */
static Str take_directive(Opening *opening) {
    while (opening->line_count++ < OPENING_LINES) {
        const char *start = skip_comments(opening->at);
        Str line = str_between(start, line_end(start));
        if (!line.size || str_starts(line, "---"))
            break;
        const char *comment = block_comment_in(line);
        opening->at = comment ? comment : next_line(start);
        Hash hash = asm_hash_of(start, NULL);
        if (hash == HASH_IF || asm_is_one_of(line, ".if|.macro$|"))
            opening->depth++;
        else if (hash == HASH_ENDIF || asm_is_one_of(line, ".endif$|.endm|"))
            opening->depth -= opening->depth > 0;
        else if (*start == '.' && !opening->depth)
            return line;
    }
    return (Str){0};
}

Str asm_stated_triple(const Source *source) {
    Opening opening = {.at = source->text};
    for (Str line; (line = take_directive(&opening)).size;)
        for (size_t i = 0; isa_builtin(i); i++) {
            const Dialect *dialect = isa_builtin(i)->target->dialect;
            if (dialect && dialect->stated_triple && dialect->stated_triple(line))
                return str_of(dialect->stated_triple(line));
        }
    return (Str){0};
}

/* `.cpu cortex-m55+nomve` names cortex-m55. */
static const char *follow_cpu_directive(const Source *source, const Isa *isa, Str line,
                                        Diag *diag) {
    const char *at = skip_blanks(line.text + strlen(".cpu"));
    char lower[LONGEST_WORD];
    Str name = asm_lower_into((Str){at, strcspn(at, "+@/; \t\r\n")}, lower);
    uint32_t cpu = isa_find_cpu(isa, name);
    if (cpu != NOT_FOUND)
        return isa_name(isa, isa->cpus[cpu].name);
    const char *other = isa->target->dialect->suitable_cpu(line);
    diag_warn(diag, source, at, "there is no model of this CPU, so %s stands in; -mcpu chooses",
              other ? other : isa->default_cpu);
    return other;
}

const char *asm_stated_cpu(const Source *source, const Isa *isa, Diag *diag) {
    const Dialect *dialect = isa->target->dialect;
    if (!dialect || !dialect->suitable_cpu)
        return NULL;
    const char *suitable = NULL;
    Opening opening = {.at = source->text};
    for (Str line; (line = take_directive(&opening)).size;) {
        if (asm_is_one_of(line, ".cpu$|"))
            return follow_cpu_directive(source, isa, line, diag);
        suitable = suitable ? suitable : dialect->suitable_cpu(line);
    }
    return suitable;
}
