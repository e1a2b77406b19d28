/* language/asm/nesting.c: the bodies and the conditions of the first text.
 *
 * Each line that opens one learns its partner: `.macro` its `.endm`, `.if` its `.else`, and that
 * its `.endif`. A body is traced, so that its instructions can move, unless there is a reason here
 * not to. What does not match is left for llvm-mc to complain of. Read next: script.c. */
#include "language/asm/written.h"

#include "base/limits.h"
#include "language/asm/words.h"

enum {
    MOST_TRACED_RUNS = 10000
};

typedef struct {
    uint32_t opener;
    uint32_t outer_arms;
    uint64_t runs; /* with all the repetitions that enclose it */
} Body;

typedef struct {
    Listing *listing;
    VEC(Body) bodies; /* those that are open */
    VEC(uint32_t) arms;
    bool passes_strings; /* some call may have a string for an argument */
} Nesting;

/* Numbers joined by `*` or `<<`. Any other count is left to llvm-mc and the limits that it runs
 * under. */
static uint64_t count_repetitions(const char *at) {
    uint64_t count = 1;
    for (bool shifts = false;;) {
        char *end = NULL;
        uint64_t number = char_is(*(at = skip_blanks(at)), CHAR_DIGIT) ? strtoull(at, &end, 0) : 0;
        if (!end)
            return 1;
        uint64_t factor = !shifts ? number : number < 64 ? 1ULL << number : UINT64_MAX;
        count *= factor > MAX_ITERATIONS ? MAX_ITERATIONS + 1 : factor;
        count = count > MAX_ITERATIONS ? MAX_ITERATIONS + 1 : count;
        at = skip_blanks(end);
        shifts = accept(&at, "<<");
        if (!shifts && !accept(&at, "*"))
            return *at && strchr("-/>&", *at) && !str_starts(str_of(at), "//") ? 1 : count;
    }
}

static bool name_macro(Listing *listing, uint32_t n) {
    Str name = asm_macro_name(listing->lines.items[n].statement);
    if (asm_is_macro(listing, name))
        return true;
    Str lower = asm_lowered(listing, name);
    return (lower.text && names_put(&listing->scratch, &listing->macros, lower, n)) ||
           diag_no_memory(listing->diag);
}

static bool open_body(Nesting *nesting, uint32_t n) {
    Listing *listing = nesting->listing;
    const Line *line = &listing->lines.items[n];
    uint32_t depth = nesting->bodies.count;
    uint64_t runs = depth ? nesting->bodies.items[depth - 1].runs : 1;
    if (asm_is_directive(line, ".rept$|.rep$|"))
        runs *= count_repetitions(str_end(asm_symbol_at(line->statement.text)));
    if (runs > MAX_ITERATIONS)
        return diag_error(listing->diag, listing->source, line->statement.text,
                          "more than %d repetitions", MAX_ITERATIONS);
    if (depth == MAX_MACRO_DEPTH)
        return diag_error(listing->diag, listing->source, line->statement.text,
                          "macros and repetitions nest more than %d deep", MAX_MACRO_DEPTH);
    return LISTING_PUSH(listing, &nesting->bodies, (Body){n, nesting->arms.count, runs}) &&
           (!asm_is_directive(line, ".macro$|") || name_macro(listing, n));
}

static bool is_table(const Listing *listing, uint32_t opener, uint32_t closer) {
    for (uint32_t n = opener + 1; n < closer; n++)
        if (listing->lines.items[n].statement.size &&
            !asm_is_directive(&listing->lines.items[n], DATA_DIRECTIVES))
            return false;
    return !asm_is_directive(&listing->lines.items[opener], ".macro$|");
}

/* An echo would not show the names that they get. */
static bool has_locals(const Listing *listing, uint32_t opener, uint32_t closer) {
    for (uint32_t n = opener + 1; n < closer; n++)
        if (asm_declares_locals(listing, &listing->lines.items[n]))
            return true;
    return false;
}

/* A `:vararg` keeps the quotes of a string, which would end the string of its echo. */
static bool can_trace(const Nesting *nesting, Body body, uint32_t closer) {
    const Listing *listing = nesting->listing;
    const Written *first = &listing->written.items[body.opener],
                  *last = &listing->written.items[closer];
    return !first->is_stray && !last->is_stray && first->file == last->file &&
           first->is_part == last->is_part && !listing->lines.items[closer].label_count &&
           body.runs <= MOST_TRACED_RUNS && !is_table(listing, body.opener, closer) &&
           !has_locals(listing, body.opener, closer) &&
           !(nesting->passes_strings &&
             str_find(listing->lines.items[body.opener].statement, "vararg"));
}

static void leave_untraced(const Listing *listing, uint32_t opener, uint32_t end) {
    for (uint32_t n = opener + 1; n < end; n++)
        listing->written.items[n].is_untraced = true;
}

static void close_body(Nesting *nesting, uint32_t n) {
    Body body = nesting->bodies.items[--nesting->bodies.count];
    nesting->arms.count = body.outer_arms;
    nesting->listing->written.items[body.opener].partner = n;
    if (!can_trace(nesting, body, n))
        leave_untraced(nesting->listing, body.opener, n + 1);
}

static bool follow_condition(Nesting *nesting, uint32_t n) {
    Listing *listing = nesting->listing;
    const Line *line = &listing->lines.items[n];
    uint32_t depth = nesting->bodies.count;
    uint32_t outer_arms = depth ? nesting->bodies.items[depth - 1].outer_arms : 0;
    if (!asm_is_directive(line, ".if|")) {
        if (nesting->arms.count == outer_arms)
            return true;
        listing->written.items[nesting->arms.items[--nesting->arms.count]].partner = n;
    }
    if (nesting->arms.count == MAX_NESTING)
        return diag_error(listing->diag, listing->source, line->statement.text,
                          "conditions nest more than %d deep", MAX_NESTING);
    return asm_is_directive(line, ".endif$|") || LISTING_PUSH(listing, &nesting->arms, n);
}

/* The first line from `n` on that is more than a comment, or `end`. */
static uint32_t skip_comments(const Listing *listing, uint32_t n, uint32_t end) {
    for (; n < end; n++) {
        const Written *written = &listing->written.items[n];
        const Line *line = &listing->lines.items[n];
        if (written->hash || written->parts_end || written->is_skipped || line->label_count ||
            line->statement.size)
            break;
    }
    return n;
}

/* For `#ifndef X`, `#define X`, more, and an `#endif` that ends the file, or the same with
 * `.ifndef`: X, and in `*opener` the first line. Else nothing. */
static Str find_guard(const Listing *listing, uint32_t first, uint32_t end, uint32_t *opener) {
    uint32_t n = skip_comments(listing, first, end), second = skip_comments(listing, n + 1, end);
    if (second >= end)
        return (Str){0};
    const Written *written = listing->written.items;
    const char *word = str_find(written[n].text, "ifndef");
    uint32_t closer = written[n].partner;
    if (!word || closer <= second || closer >= end ||
        skip_comments(listing, closer + 1, end) != end ||
        skip_comments(listing, second + 1, end) == closer)
        return (Str){0};
    Str name = asm_symbol_at(skip_blanks(word + strlen("ifndef")));
    *opener = n;
    return name.size && str_find_str(written[second].text, name) ? name : (Str){0};
}

/* The words that the code and the values of `#define` have, and that may stand for a value. */
static void find_used_words(Listing *listing, NameMap *used) {
    for (uint32_t n = 0; n < listing->written.count; n++) {
        const Written *written = &listing->written.items[n];
        Str text =
            written->hash && written->hash != HASH_DEFINE ? (Str){written->at, 0} : written->text;
        if (written->hash == HASH_DEFINE) {
            asm_take_word(&text);
            asm_take_word(&text);
        }
        for (Statement statement; asm_take_statement(listing, &text, &statement);) {
            Str rest = statement.text, name = asm_defined_name(rest);
            for (Str word;
                 !asm_is_one_of(statement.text, ".ifndef$|") && (word = asm_take_word(&rest)).size;)
                if (word.text != name.text && names_get(used, word) == NOT_FOUND)
                    (void)names_put(&listing->scratch, used, word, 0);
        }
    }
}

/* If the code uses the name, the file gives defaults, which a configuration may replace. */
static void find_guards(Listing *listing) {
    Written *written = listing->written.items;
    NameMap used = {0};
    for (uint32_t n = 0, opener = 0; n < listing->written.count; n++) {
        Str name = written[n].includes ? find_guard(listing, n + 1, written[n].parts_end, &opener)
                                       : (Str){0};
        if (name.size && names_is_empty(&used))
            find_used_words(listing, &used);
        if (name.size && names_get(&used, name) == NOT_FOUND)
            written[opener].is_guard = written[written[opener].partner].is_guard = true;
    }
}

static bool passes_strings(const Listing *listing) {
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        Str statement = listing->lines.items[n].statement;
        if (statement.size && *statement.text != '.' && str_find(statement, "\""))
            return true;
    }
    return false;
}

bool asm_find_nesting(Listing *listing) {
    Nesting nesting = {listing, .passes_strings = passes_strings(listing)};
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        Line *line = &listing->lines.items[n];
        line->is_dormant = nesting.bodies.count > 0;
        if (asm_is_directive(line, BODY_OPENERS) && !open_body(&nesting, n))
            return false;
        if (line->is_dormant && asm_is_directive(line, BODY_CLOSERS))
            close_body(&nesting, n);
        if (asm_is_directive(line, CONDITIONS) && !follow_condition(&nesting, n))
            return false;
    }
    if (nesting.bodies.count)
        leave_untraced(listing, nesting.bodies.items[0].opener, listing->lines.count);
    find_guards(listing);
    return !listing->scratch.failed || diag_no_memory(listing->diag);
}
