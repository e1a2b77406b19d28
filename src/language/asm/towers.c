/* language/asm/towers.c: a file that the preprocessor could never finish.
 *
 *     #define D1 D0 D0         each level doubles the text, and so does a header that includes
 *     #define D2 D1 D1         the next one twice
 * clang is stopped after some seconds in any case. But counting takes no time, if each level is
 * counted once. The count leaves out all that is not certain, such as what lies under a condition,
 * so it is never too high. */
#include "language/asm/written.h"

#include "base/limits.h"
#include "base/source.h"
#include "language/asm/words.h"

enum {
    MOST_WORDS = 100 * MAX_EXPANDED_LINES,
    MOST_STEPS = MAX_EXPANDED_LINES /* after which we leave it to clang */
};

typedef struct {
    Str value;      /* empty if it is not certain */
    uint32_t words; /* that it comes to */
    uint32_t line;  /* 1 + the one for which they were counted */
} Define;

typedef struct {
    Listing *listing;
    NameMap define_numbers, header_numbers;
    VEC(Define) defines;
    VEC(uint32_t) inclusions; /* by header: how many it comes to, with its own */
    uint32_t line, steps;
} Counter;

/* Whether the line lies under no condition, and is none itself. */
static bool is_certain(uint32_t *depth, Hash hash) {
    *depth += hash == HASH_IF;
    bool is_outside = *depth == 0;
    *depth -= hash == HASH_ENDIF && *depth;
    return is_outside;
}

static Hash hash_of_line(const Line *line, const char **rest) {
    return line->statement.size ? asm_hash_of(line->statement.text, rest) : HASH_NONE;
}

/* Macros */

/* A macro with parameters may drop its arguments, so text with a parenthesis counts for nothing. */
static uint32_t count_words(Counter *counter, Str text, uint32_t depth) {
    uint32_t count = 0;
    if (!text.size || depth == MAX_NESTING || str_find(text, "(") || str_find(text, "#"))
        return 0;
    for (Str word; counter->steps < MOST_STEPS && (word = asm_take_word(&text)).size;) {
        uint32_t number = names_get(&counter->define_numbers, word);
        Define *define = number < counter->defines.count ? &counter->defines.items[number] : NULL;
        if (define && define->line != counter->line) {
            *define = (Define){define->value, .line = counter->line};
            define->words = count_words(counter, define->value, depth + 1);
        }
        counter->steps += depth > 0;
        count = min_u32(count + (define ? define->words : 1), MOST_WORDS);
    }
    return count;
}

static void note_define(Counter *counter, Str rest, bool has_value) {
    Arena *arena = &counter->listing->scratch;
    Str name = asm_take_word(&rest);
    Define define = {.value = has_value ? rest : (Str){0}};
    uint32_t number = names_get(&counter->define_numbers, name);
    if (number < counter->defines.count)
        counter->defines.items[number] = define;
    else if (name.size && VEC_PUSH(arena, &counter->defines, define))
        (void)names_put(arena, &counter->define_numbers, name, counter->defines.count - 1);
}

/* Includes */

static uint32_t count_inclusions(Counter *counter, const Source *from, const char *name,
                                 uint32_t depth);

static uint32_t count_in_header(Counter *counter, const Source *header, uint32_t depth) {
    uint32_t count = 1, conditions = 0;
    for (const char *at = header->text, *rest = NULL; *at;) {
        Line line = asm_line_at(counter->listing, at, true);
        Hash hash = hash_of_line(&line, &rest);
        if (is_certain(&conditions, hash) && hash == HASH_INCLUDE)
            count = min_u32(count + count_inclusions(counter, header, rest, depth + 1),
                            MAX_EXPANDED_LINES + 1);
        at = next_line(str_end(line.text));
    }
    return count;
}

/* Only of a header that lies beside the file which names it, since that is where clang looks first.
 * `name` is at its opening quote. */
static uint32_t count_inclusions(Counter *counter, const Source *from, const char *name,
                                 uint32_t depth) {
    Arena *arena = &counter->listing->scratch;
    if (*name != '"' || depth == MAX_NESTING || counter->steps++ >= MOST_STEPS)
        return 0;
    Str file = {name + 1, strcspn(name + 1, "\"\n")};
    const char *path = asm_try_folder(arena, asm_folder_of(from), file);
    Str identity = path ? asm_identify_file(counter->listing, path) : (Str){0};
    if (!identity.size)
        return 0;
    uint32_t number = names_get(&counter->header_numbers, identity);
    if (number < counter->inclusions.count)
        return counter->inclusions.items[number];
    number = counter->inclusions.count;
    if (!VEC_PUSH(arena, &counter->inclusions, 0) ||
        !names_put(arena, &counter->header_numbers, identity, number))
        return 0;
    Diag diag = {0}; /* clang will say what is wrong with it */
    const Source *header = source_read(arena, path, &diag);
    diag_clear(&diag);
    bool may_be_read_once =
        !header || strstr(header->text, "once") || strstr(header->text, "import");
    uint32_t count = may_be_read_once ? 0 : count_in_header(counter, header, depth);
    return counter->inclusions.items[number] = count;
}

bool asm_refuse_towers(Listing *listing) {
    Counter counter = {.listing = listing};
    uint32_t conditions = 0;
    for (const char *at = listing->file->text, *rest = NULL; *at;) {
        Line line = asm_line_at(listing, at, true);
        Hash hash = hash_of_line(&line, &rest);
        bool counts = is_certain(&conditions, hash), is_tower = false;
        counter.line++;
        if (hash == HASH_DEFINE || hash == HASH_UNDEF) {
            note_define(
                &counter,
                str_between(rest, rest < str_end(line.statement) ? str_end(line.statement) : rest),
                counts && hash == HASH_DEFINE);
        } else if (hash == HASH_INCLUDE) {
            counter.define_numbers = (NameMap){0}; /* it may define any of them anew */
            is_tower =
                counts && count_inclusions(&counter, listing->file, rest, 0) > MAX_EXPANDED_LINES;
        } else if (!hash && counts && !names_is_empty(&counter.define_numbers)) {
            is_tower = count_words(&counter, line.statement, 0) == MOST_WORDS;
        }
        if (is_tower)
            return diag_error(listing->diag, listing->file, line.statement.text, TOO_MANY_LINES,
                              MAX_EXPANDED_LINES);
        at = next_line(str_end(line.text));
    }
    return !listing->scratch.failed || diag_no_memory(listing->diag);
}
