#include "language/asm/elsewhere.h"

#include "base/limits.h"
#include "language/asm/words.h"

enum {
    MOST_VISITS = 4 * MAX_EXPANDED_LINES /* of statements and values, for one file */
};

/* A search goes into each macro once. One among the operands means something else to each
 * statement, and so is gone into once for each. */
typedef struct {
    uint32_t visitor; /* the last search or statement that did */
    bool is_wanted;   /* what it found */
} Memo;

typedef struct {
    uint32_t opener, closer; /* lines of the first text */
    Str parameters;          /* with their defaults */
} Body;

typedef struct {
    VEC(Body) bodies;
    Memo memo;
} Macro;

typedef struct Elsewhere {
    NameMap numbers; /* of the macros, in lower case */
    VEC(Macro) macros;
    Memo *call_memos, *operand_memos; /* by the number of a `#define` */
    uint32_t search_count, statement_count, visit_count;
} Elsewhere;

static Macro *find_macro(const Elsewhere *elsewhere, Str name) {
    char lower[LONGEST_WORD];
    uint32_t number = names_get(&elsewhere->numbers, asm_lower_into(name, lower));
    return number == NOT_FOUND ? NULL : &elsewhere->macros.items[number];
}

bool elsewhere_is_macro(const Listing *listing, Str name) {
    return name.size && find_macro(listing->elsewhere, name);
}

/* Finding the bodies */

typedef struct {
    Str statement;
    uint32_t line;
} Opener;

static void add_body(Listing *listing, Elsewhere *elsewhere, Opener opener, uint32_t closer) {
    Arena *arena = &listing->scratch;
    Str name = asm_macro_name(opener.statement), lower = asm_lowered(listing, name);
    if (!lower.size)
        return;
    if (!find_macro(elsewhere, lower) && VEC_PUSH(arena, &elsewhere->macros, (Macro){0}))
        (void)names_put(arena, &elsewhere->numbers, lower, elsewhere->macros.count - 1);
    Macro *macro = find_macro(elsewhere, lower);
    if (macro)
        (void)VEC_PUSH(
            arena, &macro->bodies,
            (Body){opener.line, closer, str_between(str_end(name), str_end(opener.statement))});
}

/* Two arms may each open a macro that one `.endm` closes. The first then seems to go on. */
Elsewhere *elsewhere_start(Listing *listing) {
    Arena *arena = &listing->scratch;
    Elsewhere *elsewhere = ARENA_NEW(arena, Elsewhere, 1);
    VEC(Opener) open = {0};
    for (uint32_t n = 0; elsewhere && n < listing->written.count; n++) {
        const Written *written = &listing->written.items[n];
        Str text = written->hash || written->parts_end ? (Str){written->at, 0} : written->text;
        for (Statement statement; asm_take_statement(listing, &text, &statement);)
            if (asm_is_one_of(statement.text, ".macro$|"))
                (void)VEC_PUSH(arena, &open, (Opener){statement.text, n});
            else if (open.count && asm_is_one_of(statement.text, ".endm$|.endmacro$|"))
                add_body(listing, elsewhere, open.items[--open.count], n);
    }
    for (uint32_t i = 0; i < open.count; i++)
        add_body(listing, elsewhere, open.items[i], listing->written.count - 1);
    if (elsewhere) {
        elsewhere->call_memos = ARENA_NEW(arena, Memo, defines_count(listing->defines) + 1);
        elsewhere->operand_memos = ARENA_NEW(arena, Memo, defines_count(listing->defines) + 1);
    }
    return arena->failed ? NULL : elsewhere;
}

/* Searching. Each function returns whether the visitor said yes to anything. */

typedef struct {
    Listing *listing;
    Elsewhere *elsewhere;
    Visitor *visitor;
    void *context;
    uint32_t depth;
    bool has_given_up;
} Search;

/* `place` says which macro the text lies in. */
static bool visit_text(Search *search, Str text, Possible place);

/* False if there is no need to go in, or no room. */
static bool enter(Search *search, Memo *memo, uint32_t visitor) {
    if (memo->visitor == visitor)
        return false;
    *memo = (Memo){.visitor = visitor};
    search->has_given_up |=
        search->depth == MAX_NESTING || search->elsewhere->visit_count > MOST_VISITS;
    search->depth += !search->has_given_up;
    return !search->has_given_up;
}

static bool visit_macro(Search *search, Macro *macro) {
    if (!enter(search, &macro->memo, search->elsewhere->search_count))
        return macro->memo.is_wanted;
    const Written *written = search->listing->written.items;
    for (const Body *body = macro->bodies.items; body < macro->bodies.items + macro->bodies.count;
         body++) {
        for (uint32_t n = body->opener; n <= body->closer; n++) {
            search->elsewhere->visit_count++;
            bool is_lone_opener = n == body->opener && !written[n].is_skipped;
            if (!written[n].hash && !is_lone_opener)
                macro->memo.is_wanted |=
                    visit_text(search, written[n].text, (Possible){.parameters = body->parameters});
        }
        Possible defaults = {{body->parameters, body->parameters},
                             body->parameters,
                             .is_value = true,
                             .is_call = true,
                             .calls_wanted = macro->memo.is_wanted};
        if (str_find(body->parameters, "="))
            search->visitor(search->context, &defaults);
    }
    search->depth--;
    return macro->memo.is_wanted;
}

static bool visit_called_define(Search *search, uint32_t number) {
    Memo *memo = &search->elsewhere->call_memos[number];
    if (!enter(search, memo, search->elsewhere->search_count))
        return memo->is_wanted;
    Possible place = {.is_in_define = true};
    Str value = {0};
    for (uint32_t i = 0;
         defines_value(search->listing->defines, number, i, &place.parameters, &value); i++)
        memo->is_wanted |= visit_text(search, value, place);
    search->depth--;
    return memo->is_wanted;
}

static bool visit_operands(Search *search, Possible possible);

/* `user` is the statement that has the name among its operands. */
static bool visit_values(Search *search, uint32_t number, Possible user) {
    Memo *memo = &search->elsewhere->operand_memos[number];
    if (!enter(search, memo, search->elsewhere->statement_count))
        return memo->is_wanted;
    user.is_value = true;
    for (uint32_t i = 0;
         defines_value(search->listing->defines, number, i, &user.parameters, &user.operands); i++)
        memo->is_wanted |= visit_operands(search, user);
    search->depth--;
    return memo->is_wanted;
}

static bool visit_operands(Search *search, Possible possible) {
    search->elsewhere->visit_count++;
    Str rest = possible.operands;
    for (uint32_t number; (number = defines_take(search->listing->defines, &rest)) != NOT_FOUND;)
        possible.calls_wanted |= visit_values(search, number, possible);
    return search->visitor(search->context, &possible);
}

static bool visit_statement(Search *search, Statement statement, Possible possible) {
    Str operands = statement.text, name = {operands.text, 0};
    if (operands.size && *operands.text != '\\')
        name = asm_take_word(&operands);
    Macro *macro = name.size ? find_macro(search->elsewhere, name) : NULL;
    uint32_t number = defines_take(search->listing->defines, &name);
    possible.statement = statement;
    possible.operands = operands;
    possible.is_call = macro || number != NOT_FOUND;
    possible.calls_wanted |= macro && visit_macro(search, macro);
    possible.calls_wanted |= number != NOT_FOUND && visit_called_define(search, number);
    search->elsewhere->statement_count++;
    return visit_operands(search, possible);
}

static bool visit_text(Search *search, Str text, Possible place) {
    bool is_wanted = false;
    for (Statement statement; asm_take_statement(search->listing, &text, &statement);)
        is_wanted |= visit_statement(search, statement, place);
    return is_wanted;
}

bool elsewhere_visit(Listing *listing, Str text, Visitor *visitor, void *context) {
    Search search = {listing, listing->elsewhere, visitor, context, .depth = 0};
    listing->elsewhere->search_count++;
    visit_text(&search, text, (Possible){0});
    return !search.has_given_up;
}
