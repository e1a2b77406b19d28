/* language/asm/respell.c: the respellings that hold on every target, and making them all. */
#include "language/asm/respell.h"

#include "language/asm/words.h"
#include "language/asm/written.h"

#include <strings.h>

/* They are for listings, old debuggers and GNU as's own checks, and add no byte to the code. */
#define IDLE_DIRECTIVES                                                                            \
    ".func$|.endfunc$|.stabs$|.stabn$|.stabd$|.title$|.sbttl$|.list$|.nolist$|.psize$|.eject$|"    \
    ".loc_mark_labels$|.linkonce$|.attach_to_group$|.gnu_attribute$|"

#define CHOICE ".ifeqs \""

enum {
    LONGEST_CHOICE = 1 << 14 /* in bytes: room for some hundred instances of a line */
};

void respell(Respelling *respelling, Str old, const char *replacement) {
    if (replacement)
        (void)VEC_PUSH(&respelling->listing->scratch, &respelling->replacements,
                       (Replacement){old, replacement});
}

void respell_all(Respelling *respelling, const char *lower, const char *replacement) {
    Str text = respelling->text;
    size_t size = strlen(lower);
    for (size_t i = 0; i + size <= text.size; i++)
        if (to_lower(text.text[i]) == *lower && strncasecmp(text.text + i, lower, size) == 0)
            respell(respelling, (Str){text.text + i, size}, replacement);
}

static void find_operands(Respelling *respelling) {
    const char *end = str_end(respelling->text), *start = str_end(respelling->mnemonic);
    int64_t depth = 0;
    respelling->operand_count = 0;
    for (const char *at = start; start < end && at <= end; at++) {
        if (at < end) {
            depth +=
                (*at == '(' || *at == '[' || *at == '{') - (*at == ')' || *at == ']' || *at == '}');
            if (*at != ',' || depth || respelling->operand_count + 1 == MOST_WRITTEN_OPERANDS)
                continue;
        }
        while (start < at && char_is(*start, CHAR_BLANK))
            start++;
        respelling->operands[respelling->operand_count++] = trimmed(start, at);
        start = at + 1;
    }
}

static bool has_only_numbers(Str text) {
    for (Str word; (word = asm_take_word(&text)).size;)
        if (!char_is(*word.text, CHAR_DIGIT))
            return false;
    return true;
}

static void drop_last_commas(Respelling *respelling) {
    Str text = respelling->text;
    const char *end = str_end(text);
    while (end[-1] == ',' || char_is(end[-1], CHAR_BLANK))
        end--;
    if (end < str_end(text))
        respell(respelling, str_between(end, str_end(text)), "");
}

/* While it gathers a body, llvm-mc knows `.endm` and its like only in lower case. */
static void lower_body_directive(Respelling *respelling) {
    Str name = respelling->mnemonic;
    if (!asm_word_is(name, BODY_OPENERS BODY_CLOSERS) ||
        starts_with_any(name, BODY_OPENERS BODY_CLOSERS))
        return;
    Str lower = asm_lowered(respelling->listing, name);
    respell(respelling, name, arena_printf(&respelling->listing->scratch, "%.*s", STR_ARG(lower)));
}

static void respell_directive(Respelling *respelling) {
    Str name = respelling->mnemonic, text = respelling->text;
    lower_body_directive(respelling);
    if (asm_word_is(name, IDLE_DIRECTIVES)) {
        respell(respelling, text, "");
    } else if (asm_word_is(name, ".even$|")) {
        respell(respelling, name, ".balign 2");
    } else if (asm_word_is(name, ".eqv$|")) { /* it looks names up at each use, unlike `.set` */
        if (respelling->operand_count == 2 && has_only_numbers(respelling->operands[1]))
            respell(respelling, name, ".set");
    } else if (asm_word_is(name, ".irp$|.irpc$|")) {
        Str rest = str_between(str_end(name), str_end(text)), parameter = asm_take_word(&rest);
        if (parameter.size &&
            (!rest.size || (*rest.text != '\\' && *skip_blanks(rest.text) != ',')))
            respell(respelling, (Str){rest.text, 0}, ",");
    } else if (asm_word_is(name, DATA_DIRECTIVES ".glob|.p2align|.balign|.align$|")) {
        drop_last_commas(respelling);
    }
}

/* GNU as needs no closing quote: `mov w0, 'a`. llvm-mc would look for one on the next line. */
static void close_character(Respelling *respelling) {
    Str text = respelling->text;
    const char *quote = str_find(text, "'");
    if (!quote || str_find(text, "\"") || str_find_last(text, '\'') != quote)
        return;
    size_t size = 2 + (quote[1] == '\\');
    if (size <= (size_t)(str_end(text) - quote))
        respell(respelling, (Str){quote + size, 0}, "'");
}

static bool is_ascii(Str text) {
    unsigned bits = 0;
    for (size_t i = 0; i < text.size; i++)
        bits |= (unsigned char)text.text[i];
    return !(bits & 0x80);
}

/* gcc writes a name in any script as it is, and llvm-mc wants that in quotes. */
static void quote_names(Respelling *respelling, Str text) {
    const char *lookalike = NULL;
    if (is_ascii(text) || asm_find_lookalike(text, &lookalike))
        return;
    for (Str word; (word = asm_take_word(&text)).size;)
        if (!is_ascii(word))
            respell(respelling, word,
                    arena_printf(&respelling->listing->scratch, "\"%.*s\"", STR_ARG(word)));
}

/* To a parameter that takes all the rest, a last comma may matter. To llvm-mc, a name in another
 * letter case is not the macro's, and may be an instruction's. */
static void respell_call(Respelling *respelling) {
    Listing *listing = respelling->listing;
    char lower[LONGEST_WORD];
    uint32_t n = names_get(&listing->macros, asm_lower_into(respelling->mnemonic, lower));
    if (n >= listing->lines.count)
        return;
    const Line *definition = &listing->lines.items[n];
    if (!asm_mentions(definition->text, "vararg"))
        drop_last_commas(respelling);
    Str name = asm_macro_name(definition->statement);
    if (respelling->complaint.size && name.size == respelling->mnemonic.size &&
        !str_equal(name, respelling->mnemonic))
        respell(respelling, respelling->mnemonic,
                arena_printf(&listing->scratch, "%.*s", STR_ARG(name)));
}

/* In a body, `.Lloop\@:` is a label only once the macro runs, so it opens the statement. */
static Str without_made_label(Str text) {
    Str first = {text.text, strcspn(text.text, ": \t\r\n")};
    if (first.size >= text.size || *str_end(first) != ':' || !str_find(first, "\\"))
        return text;
    const char *start = skip_blanks(str_end(first) + 1);
    return start < str_end(text) ? str_between(start, str_end(text)) : text;
}

static void respell_statement(Respelling *respelling, Str text) {
    const Listing *listing = respelling->listing;
    quote_names(respelling, text);
    text = without_made_label(text);
    respelling->text = text;
    respelling->mnemonic = asm_symbol_at(text.text);
    close_character(respelling);
    if (asm_is_macro(listing, text)) {
        respell_call(respelling);
        return;
    }
    find_operands(respelling);
    if (*text.text == '.')
        respell_directive(respelling);
    if (listing->dialect->respell)
        listing->dialect->respell(respelling);
}

static int compare_places(const void *a, const void *b) {
    Str first = ((const Replacement *)a)->old, second = ((const Replacement *)b)->old;
    return first.text != second.text ? (first.text > second.text) - (first.text < second.text)
                                     : (first.size > second.size) - (first.size < second.size);
}

/* It has no text if memory ran out. */
static Str make_replacements(Respelling *respelling, Str text) {
    Replacement *first = respelling->replacements.items;
    uint32_t count = respelling->replacements.count;
    qsort(first, count, sizeof *first, compare_places);
    size_t room = text.size + 1;
    for (uint32_t i = 0; i < count; i++)
        room += strlen(first[i].replacement);
    char *start = ARENA_NEW(&respelling->listing->scratch, char, room), *at = start;
    const char *copied = text.text;
    if (!start)
        return (Str){0};
    for (const Replacement *next = first; next < first + count; next++) {
        if (next->old.text < copied)
            continue;
        memcpy(at, copied, (size_t)(next->old.text - copied));
        at = stpcpy(at + (next->old.text - copied), next->replacement);
        copied = str_end(next->old);
    }
    memcpy(at, copied, (size_t)(str_end(text) - copied));
    return str_between(start, at + (str_end(text) - copied));
}

/* Under `.altmacro`, `LOCAL a, b` gives each call its own names. We make those with `\@`. */
static void respell_locals(Respelling *respelling, const Line *line, NameMap *locals) {
    Listing *listing = respelling->listing;
    bool declares = asm_declares_locals(listing, line);
    if (!line->is_dormant)
        *locals = (NameMap){0};
    if (declares)
        respell(respelling, line->statement, "");
    Str rest = declares ? line->statement : str_between(line->text.text, line->code_end);
    if (declares)
        asm_take_word(&rest);
    for (Str word; (declares || !names_is_empty(locals)) && (word = asm_take_word(&rest)).size;) {
        bool is_local = names_get(locals, word) != NOT_FOUND;
        if (declares && !is_local)
            (void)names_put(&listing->scratch, locals, word, 0);
        if (!declares && is_local)
            respell(respelling, word,
                    arena_printf(&listing->scratch, ".Llocal_%.*s_\\@", STR_ARG(word)));
    }
}

bool asm_respell(Listing *listing) {
    Respelling respelling = {.listing = listing};
    NameMap locals = {0};
    for (uint32_t n = 0; n < listing->lines.count && !listing->reading.as_mca; n++) {
        Line *line = &listing->lines.items[n];
        if (line->sent.text != line->text.text || line->sent.size != line->text.size)
            continue;
        respelling.replacements.count = 0;
        line->spelling = respelling.state;
        respell_locals(&respelling, line, &locals);
        quote_names(&respelling, line->labels);
        Str rest = line->text;
        if (!line->is_compound && line->statement.size)
            respell_statement(&respelling, line->statement);
        for (Statement next; line->is_compound && asm_take_statement(listing, &rest, &next);)
            if (next.text.size)
                respell_statement(&respelling, next.text);
        if (respelling.replacements.count)
            line->sent = make_replacements(&respelling, line->text);
    }
    return !listing->scratch.failed || diag_no_memory(listing->diag);
}

bool asm_respell_again(Listing *listing, Line *line, Str complaint) {
    Respelling respelling = {listing, .complaint = complaint, .state = line->spelling};
    if (line->sent.text != line->text.text || line->is_compound || !line->statement.size)
        return false;
    respell_statement(&respelling, line->statement);
    Str sent =
        respelling.replacements.count ? make_replacements(&respelling, line->text) : (Str){0};
    line->sent = sent.text ? sent : line->sent;
    return sent.text != NULL;
}

/* The body is one text for all calls, so it gets a condition on what the line has come to:
 *     .ifeqs "movi \r, \n","movi v0.16b, 0xff96"; movi v0.16b, 0x96; .else; movi \r, \n; .endif */
bool asm_respell_instance(Listing *listing, Line *line, Str statement, Str complaint) {
    Respelling respelling = {listing, .complaint = complaint, .state = line->spelling};
    Str rest = line->sent;
    Statement own;
    if (!statement.size || str_find(statement, "\"") || line->sent.size > LONGEST_CHOICE ||
        !asm_take_statement(listing, &rest, &own))
        return false;
    /* An earlier instance has put its condition here, with the line's own text first. */
    bool has_choice = str_starts(own.text, CHOICE);
    const char *start = own.text.text + (has_choice ? strlen(CHOICE) : 0);
    Str pattern = has_choice ? str_between(start, strchr(start, '"')) : own.text;
    Str choices = has_choice ? str_between(own.text.text, str_end(line->sent)) : own.text;
    const char *quoted = arena_printf(&listing->scratch, ",\"%.*s\"", STR_ARG(statement));
    if (!quoted || str_find(pattern, "\"") || str_find(choices, quoted))
        return false;
    respell_statement(&respelling, statement);
    Str respelt =
        respelling.replacements.count ? make_replacements(&respelling, statement) : (Str){0};
    const char *then = listing->punctuation.separator;
    const char *sent =
        !respelt.text
            ? NULL
            : arena_printf(&listing->scratch, "%.*s" CHOICE "%.*s\"%s%s%.*s%s.else%s%.*s%s.endif",
                           STR_ARG(str_between(line->sent.text, own.text.text)), STR_ARG(pattern),
                           quoted, then, STR_ARG(respelt), then, then, STR_ARG(choices), then);
    line->sent = sent ? str_of(sent) : line->sent;
    return sent != NULL;
}
