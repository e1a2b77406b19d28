#include "program/isa/pattern.h"

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>

/* regcomp writes a{3} out as aaa and a+ as aa*, and takes exponential time over pieces that can
 * match nothing, as in (a*)*. So a pattern is weighed before it is compiled. */
enum {
    MAX_SIZE = 2000,
    MAX_OPTIONAL_PIECES = 24,
    MAX_GROUP_DEPTH = 16,
};

/* A character, a bracket or a group, with its repetitions written out. */
typedef struct {
    size_t size, optional_pieces;
    bool can_be_empty;
} Piece;

typedef struct {
    Piece closed;          /* its pieces but the last; `can_be_empty` is of its finished branches */
    Piece last;            /* which a repetition would take */
    bool branch_has_solid; /* before `last`, the open branch has a piece that cannot be empty */
} Group;

static const char *skip_brackets(const char *at) {
    at += 1 + (at[1] == '^');
    for (const char *first = at; *at && (*at != ']' || at == first); at++)
        if (*at == '[' && at[1] && strchr(":.=", at[1]) && strchr(at + 2, ']'))
            at = strchr(at + 2, ']');
    return *at ? at : at - 1;
}

static const Piece nothing = {.can_be_empty = true};

static void append(Group *group, Piece piece) {
    group->closed.size += group->last.size;
    group->closed.optional_pieces += group->last.optional_pieces;
    group->branch_has_solid |= !group->last.can_be_empty;
    group->last = piece;
}

static void end_branch(Group *group) {
    append(group, nothing);
    group->closed.can_be_empty |= !group->branch_has_solid;
    group->closed.optional_pieces += !group->branch_has_solid;
    group->closed.size++;
    group->branch_has_solid = false;
}

/* Applies the repetition at `at`, and returns its last character. */
static const char *repeat(Piece *piece, const char *at) {
    size_t least = *at == '+', most = 1 + least;
    if (*at == '{') {
        char *end = NULL;
        least = most = strtoul(at + 1, &end, 10) % 100000; /* regcomp refuses far less */
        if (*end == ',')
            most = isdigit((unsigned char)end[1]) ? strtoul(end + 1, &end, 10) % 100000 : least + 1;
        at = end - 1;
    }
    size_t copies = most > 1 ? most : 1;
    piece->size *= copies;
    piece->optional_pieces = piece->optional_pieces * copies + (most > least ? most - least : 0);
    piece->can_be_empty |= least == 0;
    return at;
}

static const char *check_cost(const char *pattern) {
    Group groups[MAX_GROUP_DEPTH] = {{.last = nothing}}, *group = groups;
    for (const char *at = pattern; *at; at++) {
        if (*at == '(') {
            if (++group == groups + MAX_GROUP_DEPTH)
                return "nests too deeply";
            *group = (Group){.last = nothing};
        } else if (*at == ')') {
            if (group == groups)
                return "has a ')' with no '('";
            end_branch(group--);
            append(group, group[1].closed);
        } else if (*at == '|') {
            end_branch(group);
        } else if (strchr("*+?{", *at)) {
            if (group->last.can_be_empty && *at != '?')
                return "repeats something that can be empty";
            at = repeat(&group->last, at);
        } else if (*at == '\\' && !(at[1] && strchr(".[]()*+?{}|^$\\-", at[1]))) {
            return "has a backslash before an ordinary character; write [0-9] for a digit";
        } else {
            bool is_anchor = *at == '^' || *at == '$';
            at = *at == '[' ? skip_brackets(at) : at + (*at == '\\');
            append(group, (Piece){1, is_anchor, is_anchor});
        }
        if (group->closed.size + group->last.size > MAX_SIZE ||
            group->closed.optional_pieces + group->last.optional_pieces > MAX_OPTIONAL_PIECES)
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

const char *pattern_match(Arena *arena, const Isa *isa, const char *pattern, Anchoring anchoring,
                          OpcodeList *matches) {
    const char *problem = check_cost(pattern);
    const char *anchor = anchoring == ANCHOR_AS_INSTREGEX && *pattern == '^' ? "" : "^";
    const char *anchored = problem ? NULL : arena_printf(arena, "%s(%s)", anchor, pattern);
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
