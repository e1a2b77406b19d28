/* language/asm/defines.c: which of the preprocessor's macros are the same in every configuration.
 *
 *     #define SRC x1          fixed
 *     #ifdef __APPLE__
 *     #define TMP x17         fixed up to the #else, and varies after that
 *     #else
 *     #define TMP x18
 *     #endif
 *     #define BOTH SRC, TMP   varies, through TMP
 * A name is fixed at a line if its last definition above, run or skipped, lies in an arm that is
 * still open there: no configuration comes to the line another way. In textbooks: the definition
 * dominates the use. What -D or the compiler defines always varies. */
#include "language/asm/elsewhere.h"

#include "base/limits.h"
#include "language/asm/words.h"

enum {
    LONGEST_PASTE = 64,
    MOST_PASTED_WORDS = 3
};

typedef struct {
    uint32_t first, end; /* the lines for which its arm is open */
    Str value;           /* it has no text for #undef */
    Str parameters;
} Definition;

typedef struct {
    Str word;
    VEC(Definition) definitions; /* in order */
    uint32_t visit;              /* the last search that saw it */
    enum {
        NOT_ASKED,
        INERT,
        NOT_INERT
    } inertness;
} Name;

struct Defines {
    Listing *listing;
    NameMap numbers, prefixes; /* of the names; the second is for `##` */
    VEC(Name) names;
    uint32_t visit;
    VEC(Str) texts, words; /* that a search has yet to look through, and has seen */
    Arena words_arena;
};

/* The preprocessor's words have no dot or dollar. An empty one means the end. */
static Str take_word(Str *text) {
    const char *start = text->text, *end = str_end(*text);
    while (start < end && (!char_is(*start, CHAR_NAME) || *start == '-' || *start == '$'))
        start++;
    const char *at = start;
    while (at < end && char_is(*at, CHAR_NAME) && *at != '-' && *at != '$')
        at++;
    *text = str_between(at, end);
    return str_between(start, at);
}

static Name *find_name(const Defines *defines, Str word) {
    uint32_t number = names_get(&defines->numbers, word);
    return number == NOT_FOUND ? NULL : &defines->names.items[number];
}

static void define(Defines *defines, Str word, Definition definition) {
    Arena *arena = &defines->listing->scratch;
    if (!word.size)
        return;
    if (!find_name(defines, word) && VEC_PUSH(arena, &defines->names, (Name){.word = word}))
        (void)names_put(arena, &defines->numbers, word, defines->names.count - 1);
    Name *name = find_name(defines, word);
    if (name)
        (void)VEC_PUSH(arena, &name->definitions, definition);
    while (--word.size && !str_starts(word, "__") &&
           names_get(&defines->prefixes, word) == NOT_FOUND)
        (void)names_put(arena, &defines->prefixes, word, 0);
}

static uint32_t end_of_arm(const Written *written, uint32_t arm) {
    while (arm && written[arm - 1].is_guard)
        arm = written[arm - 1].arm;
    return arm ? written[arm - 1].partner : UINT32_MAX;
}

/* It counts up to line `end` at most. */
static void read_definition(Defines *defines, uint32_t n, uint32_t end) {
    const Written *written = defines->listing->written.items;
    const char *start = NULL;
    asm_hash_of(written[n].at, &start);
    Str value = str_between(start, str_end(written[n].text)), word = take_word(&value);
    const char *parameters_end = *value.text == '(' ? str_find(value, ")") : NULL;
    Str parameters = str_between(value.text, parameters_end ? parameters_end + 1 : value.text);
    value = str_between(str_end(parameters), str_end(value));
    define(defines, word,
           (Definition){n, min_u32(end, end_of_arm(written, written[n].arm)),
                        written[n].hash == HASH_DEFINE ? value : (Str){0}, parameters});
}

Defines *defines_find(Listing *listing) {
    static const char *const by_place[] = {"__LINE__", "__COUNTER__"};
    Defines *defines = ARENA_NEW(&listing->scratch, Defines, 1);
    if (!defines)
        return NULL;
    defines->listing = listing;
    Definition unknown = {.value = str_of("?")};
    for (size_t i = 0; listing->is_preprocessed && i < COUNT_OF(by_place); i++)
        define(defines, str_of(by_place[i]), unknown);
    for (uint32_t i = 0; i < listing->predefined.count; i++)
        define(defines, listing->predefined.items[i], unknown);
    /* A file that a macro names may be another elsewhere, and so is like an arm. */
    for (uint32_t n = 0, end = 0; n < listing->written.count; n++) {
        const Written *written = &listing->written.items[n];
        end = written->is_computed && n >= end ? written->parts_end : end;
        if (written->hash == HASH_DEFINE || written->hash == HASH_UNDEF)
            read_definition(defines, n, n < end ? end : UINT32_MAX);
    }
    return listing->scratch.failed ? NULL : defines;
}

uint32_t defines_count(const Defines *defines) {
    return defines->names.count;
}

uint32_t defines_take(const Defines *defines, Str *text) {
    for (Str word; defines->names.count && (word = take_word(text)).size;) {
        uint32_t number = names_get(&defines->numbers, word);
        if (number != NOT_FOUND)
            return number;
    }
    return NOT_FOUND;
}

bool defines_value(const Defines *defines, uint32_t number, uint32_t index, Str *parameters,
                   Str *value) {
    const Name *name = &defines->names.items[number];
    if (index == name->definitions.count)
        return false;
    Str text = name->definitions.items[index].value;
    *parameters = name->definitions.items[index].parameters;
    *value = text.text ? text : str_of("");
    return true;
}

/* The last one above the line, or NULL. */
static const Definition *definition_at(const Name *name, uint32_t line) {
    uint32_t low = 0;
    for (uint32_t high = name->definitions.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (name->definitions.items[middle].first <= line)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &name->definitions.items[low - 1] : NULL;
}

/* Searching */

/* Looks through all the names that a text comes to. With `later`, it is for one that has another
 * definition there; else for one that varies. */
typedef struct {
    Defines *defines;
    uint32_t line, later;
    NameList *list; /* if not NULL, it gets all such names, and the search goes on */
    bool pastes, has_found;
} Search;

static void visit(Search *search, Str word) {
    Defines *defines = search->defines;
    Name *name = find_name(defines, word);
    if (!name || name->visit == defines->visit)
        return;
    name->visit = defines->visit;
    const Definition *definition = definition_at(name, search->line);
    bool is_one = search->later ? definition != definition_at(name, search->later)
                                : definition && definition->end <= search->line;
    search->has_found |= is_one && !search->list;
    if (is_one && search->list) {
        (void)VEC_PUSH(&defines->listing->scratch, search->list, name->word);
    } else if (definition && definition->value.size) {
        search->pastes |= str_find(definition->value, "##") != NULL;
        (void)VEC_PUSH(&defines->listing->scratch, &defines->texts, definition->value);
    }
}

/* `##` may join any of the words that were seen into a name. */
static void visit_pasted(Search *search, char *pasted, size_t size, uint32_t count) {
    const Defines *defines = search->defines;
    for (uint32_t i = 0; i < defines->words.count && !search->has_found; i++) {
        Str word = defines->words.items[i];
        if (size + word.size > LONGEST_PASTE)
            continue;
        memcpy(pasted + size, word.text, word.size);
        word = (Str){pasted, size + word.size};
        if (size)
            visit(search, word);
        if (count + 1 < MOST_PASTED_WORDS && names_get(&defines->prefixes, word) != NOT_FOUND)
            visit_pasted(search, pasted, word.size, count + 1);
    }
}

static void look_through(Search *search, Str text, NameMap *seen) {
    Defines *defines = search->defines;
    for (Str word; (word = take_word(&text)).size;)
        if (names_get(seen, word) == NOT_FOUND && names_put(&defines->words_arena, seen, word, 0) &&
            VEC_PUSH(&defines->listing->scratch, &defines->words, word))
            visit(search, word);
}

static bool run_search(Search search, Str text) {
    Defines *defines = search.defines;
    Str rest = text;
    if (defines_take(defines, &rest) == NOT_FOUND)
        return false;
    NameMap seen = {0};
    defines->visit++;
    defines->texts.count = defines->words.count = 0;
    look_through(&search, text, &seen);
    while (defines->texts.count && !search.has_found) {
        look_through(&search, defines->texts.items[--defines->texts.count], &seen);
        if (!defines->texts.count && search.pastes)
            visit_pasted(&search, (char[LONGEST_PASTE]){0}, 0, 0);
    }
    defines->listing->scratch.failed |= defines->words_arena.failed;
    arena_free(&defines->words_arena);
    return search.has_found;
}

bool defines_vary(Defines *defines, Str text, uint32_t line) {
    return run_search((Search){defines, line, .later = 0}, text);
}

void defines_list_varying(Defines *defines, Str text, uint32_t line, NameList *names) {
    run_search((Search){defines, line, .list = names}, text);
}

/* A name that only a macro's argument has put together was never expanded, but would be now. */
bool defines_hold(Defines *defines, Str text, uint32_t line, uint32_t later) {
    const Written *written = &defines->listing->written.items[line];
    Str rest = text;
    for (Str word; defines->names.count && (word = take_word(&rest)).size;) {
        const Name *name = find_name(defines, word);
        const Definition *definition = name ? definition_at(name, later) : NULL;
        if (definition && definition->value.text &&
            ((written->is_part && !written->keeps_names) || !str_find_str(written->text, word)))
            return false;
    }
    return !later || !run_search((Search){defines, line, .later = later}, text);
}

/* Inert text */

static bool is_inert(Defines *defines, Str text, uint32_t depth);

static bool is_inert_name(Defines *defines, Name *name, uint32_t depth) {
    if (name->inertness == NOT_ASKED && depth < MAX_NESTING) {
        name->inertness = NOT_INERT; /* if it comes back to itself */
        bool are_all = true;
        for (uint32_t i = 0; i < name->definitions.count; i++)
            are_all &= is_inert(defines, name->definitions.items[i].value, depth + 1);
        name->inertness = are_all ? INERT : NOT_INERT;
    }
    return name->inertness == INERT;
}

static bool is_inert_statement(Defines *defines, Str statement, uint32_t depth) {
    const Listing *listing = defines->listing;
    Str word = asm_symbol_at(statement.text);
    Name *name = find_name(defines, word);
    if (name)
        return is_inert_name(defines, name, depth);
    if (asm_defined_name(statement).size)
        return true;
    if (*statement.text == '.')
        return !asm_is_one_of(statement, DATA_DIRECTIVES ".reloc$|.tls|.inc|.exitm$|") &&
               !elsewhere_is_macro(listing, word);
    const char *marks = listing->dialect->landing_marks;
    return marks && starts_with_any(word, marks);
}

static bool is_inert(Defines *defines, Str text, uint32_t depth) {
    for (Statement statement; asm_take_statement(defines->listing, &text, &statement);)
        if (statement.text.size && !is_inert_statement(defines, statement.text, depth))
            return false;
    return true;
}

bool defines_are_inert(Defines *defines, Str text) {
    return is_inert(defines, text, 0);
}
