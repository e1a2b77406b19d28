#include "model/pattern.h"

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>

enum {
    MAX_PATTERN_SIZE = 2000, /* with its repetitions written out */
    MAX_GROUP_DEPTH = 16,
    MAX_LOOP_DEPTH = 3,
};

/* regcomp writes a{3} out as aaa and a+ as aa*, so a short pattern can exhaust time and memory. */
typedef struct {
    size_t size, last_size; /* of a group so far, and of the atom that a repetition would take */
    unsigned loops, last_loops; /* likewise, how deep repetitions nest */
} Cost;

static const char *skip_brackets(const char *at) {
    at += 1 + (at[1] == '^');
    for (const char *first = at; *at && (*at != ']' || at == first); at++)
        if (*at == '[' && at[1] && strchr(":.=", at[1]) && strchr(at + 2, ']'))
            at = strchr(at + 2, ']');
    return *at ? at : at - 1;
}

/* How many copies the repetition at `*at` makes; moves to its last character. */
static size_t copies(const char **at) {
    size_t most = **at == '+' ? 2 : 1;
    for (bool is_bound = **at == '{'; is_bound && (*at)[1] && **at != '}'; ++*at) {
        size_t number = isdigit((unsigned char)**at) ? strtoul(*at, NULL, 10) : 0;
        if (number >= most)
            most = number < MAX_PATTERN_SIZE ? number + 1 : MAX_PATTERN_SIZE;
    }
    return most;
}

static const char *check_cost(const char *pattern) {
    Cost groups[MAX_GROUP_DEPTH] = {0}, *group = groups;
    for (const char *at = pattern; *at; at++) {
        Cost atom = {.size = 1};
        if (*at == '(') {
            if (++group == groups + MAX_GROUP_DEPTH)
                return "nests too deeply";
            *group = atom;
            continue;
        }
        if (*at == ')') {
            if (group == groups)
                return "has a ')' with no '('";
            atom = *group--;
        } else if (*at == '[') {
            at = skip_brackets(at);
        } else if (*at == '\\' && at[1] && isalnum((unsigned char)*++at)) {
            return "has a backslash before a letter or digit; write [0-9] for a digit";
        } else if (strchr("*+?{", *at) && (at == pattern || at[-1] != '\\')) {
            group->size -= group->last_size;
            atom.loops = group->last_loops + (*at != '?');
            atom.size = 1 + group->last_size * copies(&at);
        }
        group->size += group->last_size = atom.size;
        group->loops = max_u32(group->loops, group->last_loops = atom.loops);
        if (group->size > MAX_PATTERN_SIZE || group->loops > MAX_LOOP_DEPTH)
            return "is too long, or repeats too much";
    }
    return group == groups ? NULL : "has a '(' with no ')'";
}

/* What every match starts with. Comparing that first is many times faster than regexec. */
static Str literal_prefix(const char *pattern) {
    int depth = 0;
    for (const char *at = pattern; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (*at == '[')
            at = skip_brackets(at);
        else if (*at == '\\' || (*at == '|' && depth == 0))
            return (Str){pattern, 0};
    }
    Str prefix = {pattern + (*pattern == '^'), 0};
    while (isalnum((unsigned char)prefix.text[prefix.size]) || prefix.text[prefix.size] == '_')
        prefix.size++;
    const char *after = prefix.text + prefix.size;
    prefix.size -= prefix.size && *after && strchr("*+?{", *after);
    return prefix;
}

const char *pattern_match(Arena *arena, const Isa *isa, const char *pattern, OpcodeList *matches) {
    const char *problem = check_cost(pattern);
    const char *anchored = problem ? NULL : arena_printf(arena, "^(%s)", pattern);
    if (!anchored)
        return problem;
    regex_t regex;
    int error = regcomp(&regex, anchored, REG_EXTENDED | REG_NOSUB);
    if (error) {
        char reason[100];
        regerror(error, &regex, reason, sizeof reason);
        arena->failed |= error == REG_ESPACE;
        return arena_printf(arena, "is not a regular expression: %s", reason);
    }
    Str prefix = literal_prefix(pattern);
    uint32_t before = matches->count;
    for (uint32_t opcode = 1; opcode < isa->opcode_count; opcode++) {
        const char *name = isa_opcode_name(isa, (OpcodeId)opcode);
        if (strncmp(name, prefix.text, prefix.size) == 0 && regexec(&regex, name, 0, NULL, 0) == 0)
            (void)VEC_PUSH(arena, matches, (OpcodeId)opcode);
    }
    regfree(&regex);
    return matches->count > before ? NULL : "matches no opcode";
}
