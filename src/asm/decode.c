/* asm/decode.c: asking llvm-mc what each line is.
 *
 * Line n goes to it behind a label of ours, which comes back before all that the line became:
 *     .Lbbs7:
 *         add x0, x1, #4      // <MCInst #1731 ADDXri
 *                             //  <MCOperand Reg:X0> ...
 * So macros, pseudo-instructions and conditions need no code here. */
#include "asm/listing.h"

#include "support/limits.h"
#include "system/tool.h"

#include <ctype.h>
#include <stdlib.h>

#define MARKER ".Lbbs"

enum {
    LONGEST_MARKER = sizeof(MARKER "4294967295:\n"),
    LONGEST_REGISTER = 128
};

/* `.print` would write into the middle of the output, and `.loc` fails in a snippet. */
static bool is_sent(const Line *line) {
    if (line->label_count || line->is_compound)
        return true;
    return line->statement.size && !asm_is_directive(line, ".loc$|.print$|");
}

static Str make_input(Listing *listing) {
    size_t room = listing->source->size + ((size_t)listing->lines.count + 1) * LONGEST_MARKER;
    char *start = arena_take(&listing->scratch, room, 1), *at = start;
    if (!start)
        return (Str){0};
    uint32_t number = 1;
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        Line *line = &listing->lines.items[n];
        if (!is_sent(line))
            continue;
        if (!line->is_in_body) {
            at += snprintf(at, LONGEST_MARKER, MARKER "%u:\n", n);
            number++;
        }
        line->number = number++;
        for (size_t i = 0; line->is_compound && i < line->text.size; i++)
            number += line->text.text[i] == '\n';
        at = mempcpy(at, line->text.text, line->text.size);
        *at++ = '\n';
    }
    at += snprintf(at, LONGEST_MARKER, MARKER "%u:\n", listing->lines.count);
    return str_between(start, at);
}

/* Where the user's file has what llvm-mc reports as "<stdin>:LINE:COLUMN". */
static const char *locate(const Listing *listing, const char *report) {
    const char *at = strstr(report, "<stdin>:");
    uint64_t number = 0, column = 1;
    if (!at || !accept(&at, "<stdin>:") || !accept_number(&at, &number))
        return NULL;
    if (accept(&at, ":") && !accept_number(&at, &column))
        column = 1;
    const Line *line = NULL;
    for (uint32_t n = 0; n < listing->lines.count; n++)
        if (listing->lines.items[n].number && listing->lines.items[n].number <= number)
            line = &listing->lines.items[n];
    if (!line)
        return NULL;
    const char *place = line->text.text;
    for (uint64_t i = line->number; i < number && line_end(place) < str_end(line->text); i++)
        place = next_line(place);
    for (; column > 1 && !char_is(*place, CHAR_LINE_END); column--)
        place++;
    return place;
}

static size_t count_of(const char *text, const char *wanted) {
    size_t count = 0;
    for (; (text = strstr(text, wanted)); text++)
        count++;
    return count;
}

static bool report_failure(const Listing *listing, const ToolResult *result) {
    const char *errors = result->errors.text, *found = strstr(errors, "error: ");
    const char *message = found ? found + strlen("error: ") : errors;
    const char *line = message;
    while (line > errors && line[-1] != '\n')
        line--;
    /* An error in a macro is followed by the place of its use, one in a file preceded by it. */
    const char *at = locate(listing, line);
    bool looks_foreign = !listing->target.triple.size &&
                         count_of(errors, "error: ") >= count_of(result->output.text, "<MCInst");
    return diag_error(listing->diag, listing->source, at ? at : locate(listing, errors),
                      "%.*s%s%s%s", STR_ARG(trimmed(message, line_end(message))),
                      looks_foreign ? "; if this is not " : "",
                      looks_foreign ? listing->isa->name : "",
                      looks_foreign ? " assembly, name its target with -mtriple" : "");
}

static bool run_assembler(Listing *listing, Str *output) {
    Arena *scratch = &listing->scratch;
    const AsmTarget *target = &listing->target;
    const char *path = listing->source->path, *slash = strrchr(path, '/');
    /* Only the part after the architecture is the user's, since they may spell that "x86-64". */
    Str system = target->triple;
    for (bool is_found = false; system.size && !is_found; system.text++, system.size--)
        is_found = system.text[0] == '-' && !str_starts(system, "-64");
    const char *arguments[] = {
        "-show-inst",
        arena_printf(scratch, "-triple=%s-%.*s", listing->isa->name, STR_ARG(system)),
        arena_printf(scratch, "-mcpu=%.*s", STR_ARG(target->cpu)),
        arena_printf(scratch, "-mattr=%s,%.*s", listing->dialect->features,
                     STR_ARG(target->features)),
        arena_printf(scratch, "-I=%.*s.", slash ? (int)(slash + 1 - path) : 0, path),
        listing->dialect->option,
        NULL,
    };
    Str input = make_input(listing);
    if (scratch->failed)
        return diag_no_memory(listing->diag);
    ToolResult result = {0};
    if (!tool_run(scratch, "llvm-mc", arguments, input, &result, listing->diag))
        return false;
    *output = result.output;
    return result.succeeded || report_failure(listing, &result);
}

static Reg find_register(const Listing *listing, Str name) {
    char lower[LONGEST_REGISTER];
    if (name.size > sizeof lower)
        return NOT_FOUND;
    for (size_t i = 0; i < name.size; i++)
        lower[i] = (char)tolower((unsigned char)name.text[i]);
    return name.size ? isa_find_register(listing->isa, (Str){lower, name.size}) : 0;
}

/* operand = "Reg:" name | "Imm:" number | "Expr:" text | another kind */
static bool read_operand(Listing *listing, Draft *draft, Str text) {
    const char *at = text.text;
    Operand operand = {.kind = OPERAND_OTHER};
    if (accept(&at, "Reg:")) {
        if (char_is(*at, CHAR_DIGIT))
            return diag_fail(listing->diag, FAULT_INPUT,
                             "this llvm-mc is too old to name registers; on Debian or Ubuntu, "
                             "install the package llvm-22");
        Reg reg = find_register(listing, word_at(at));
        operand = (Operand){OPERAND_REGISTER, .reg = reg == NOT_FOUND ? 0 : reg};
        if (reg == NOT_FOUND)
            asm_pin_draft(draft);
    } else if (accept(&at, "Imm:")) {
        operand = (Operand){OPERAND_IMMEDIATE, .value = strtoll(at, NULL, 10)};
    } else if (accept(&at, "Expr:")) {
        operand.kind = OPERAND_SYMBOL;
        draft->symbol = str_between(at, str_end(text));
        while (draft->symbol.size && str_end(draft->symbol)[-1] == '>')
            draft->symbol.size--;
    }
    return draft->operands.count >= MAX_OPERANDS ||
           LISTING_PUSH(listing, &draft->operands, operand);
}

/* `tag` is the " <MCInst #" on the line at `at`, which is left on the instruction's last line. */
static bool read_instr(Listing *listing, Draft *draft, const char **at, const char *tag) {
    const char *name = skip_blanks(skip_chars(tag + strlen(" <MCInst #"), CHAR_DIGIT));
    Str printed = trimmed(skip_blanks(*at), tag - strlen(listing->comment));
    *draft = (Draft){.name = word_at(name), .printed = printed, .operands = draft->operands};
    draft->operands.count = 0;
    for (const char *next = next_line(tag);; next = next_line(next)) {
        next += strspn(next, " ");
        if (!accept(&next, listing->comment) || !accept(&next, "  <MCOperand "))
            break;
        *at = line_end(next);
        if (!read_operand(listing, draft, str_between(next, *at)))
            return false;
        next = *at;
    }
    return asm_add_effects(listing, draft);
}

/* Ends the lines before line `n`, and begins that one. */
static void advance_to(Listing *listing, uint32_t *current, uint32_t n) {
    for (; *current < n; ++*current) {
        Line *line = &listing->lines.items[*current];
        line->end = listing->instrs.count;
        if (*current + 1 < listing->lines.count)
            line[1].first = line->end;
        if (listing->isa->arch == ARCH_RISCV64 && line->comment.size)
            riscv_read_comment(listing, line->comment);
    }
}

static bool read_output(Listing *listing, const char *at) {
    Draft draft = {0};
    uint32_t current = 0;
    for (; *at && current < listing->lines.count; at = next_line(at)) {
        const char *next = at;
        uint64_t n = 0;
        if (accept(&next, MARKER) && accept_number(&next, &n) && n <= listing->lines.count) {
            advance_to(listing, &current, (uint32_t)n);
            continue;
        }
        Str text = str_between(at, line_end(at));
        if (!text.size || *at == ' ') /* a remark on the instruction before */
            continue;
        const char *tag = at[0] == '\t' && at[1] != '.' ? str_find(text, " <MCInst #") : NULL;
        if (tag && !read_instr(listing, &draft, &at, tag))
            return false;
        listing->last_label = tag ? (Str){0} : asm_symbol_at(text.text);
        if (!tag) {
            listing->lines.items[current].other_count++;
            listing->certain_type = (VectorType){0};
        }
    }
    advance_to(listing, &current, listing->lines.count);
    return true;
}

bool asm_decode(Listing *listing) {
    Str output = {0};
    return run_assembler(listing, &output) && read_output(listing, output.text);
}
