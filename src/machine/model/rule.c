/* machine/model/rule.c: parses rules into words, and tries them on instructions.
 *
 * A rule is [word count, where its text starts, a tree of nodes, the text]. A node is
 * [kind, word count, arguments or children], so skipping one is an addition. */
#include "machine/model/rule.h"

#include "base/limits.h"
#include "machine/model/machine.h"

#include <ctype.h>
#include <stdlib.h>

enum {
    HEAD_WORDS = 2,  /* of a rule and of a node */
    MAX_QUOTED = 40, /* bytes of the user's text in a message */
    LARGEST_COUNT = 32,
    /* Two subjects that are numbers, and take the place of an operand's index. */
    COUNT_OF_OPERANDS = MAX_OPERANDS,
    COUNT_OF_WORDS = MAX_OPERANDS + 1,
};

typedef enum {
    NODE_ANY,      /* children */
    NODE_ALL,      /* children; `always` has none */
    NODE_NOT,      /* one child */
    NODE_ASSEMBLY, /* nothing */
    NODE_FEATURE,  /* feature */
    NODE_SAME,     /* operand, operand */
    NODE_KIND,     /* operand, OperandKind */
    NODE_PHYSICAL, /* operand */
    NODE_VIRTUAL,  /* operand */
    NODE_REGISTER, /* operand, register */
    NODE_CLASS,    /* operand, register class */
    NODE_RANGE,    /* operand, lowest, highest, mask */
} NodeKind;

static const struct {
    const char *name;
    NodeKind node;
    OperandKind kind;
} operand_kinds[] = {
    {"register", NODE_KIND, OPERAND_REGISTER},   {"physical", NODE_PHYSICAL, OPERAND_REGISTER},
    {"virtual", NODE_VIRTUAL, OPERAND_REGISTER}, {"immediate", NODE_KIND, OPERAND_IMMEDIATE},
    {"global", NODE_KIND, OPERAND_GLOBAL},       {"frame-index", NODE_KIND, OPERAND_FRAME_INDEX},
    {"symbol", NODE_KIND, OPERAND_SYMBOL},
};

typedef struct {
    Arena *arena;
    const Isa *isa;
    Str text;
    Str token; /* the next one; empty at the end of the text */
    uint32_t depth;
    RuleWords *words;
    RuleError *error;
} Parser;

/* What a test is about: `op3`, `op3 & 7` or `words`. */
typedef struct {
    uint32_t operand;
    int32_t mask;
    bool is_number;
} Subject;

/* Tokens */

static bool starts_pair(const char *at, const char *end) {
    Str rest = str_between(at, end);
    return str_starts(rest, "..") || str_starts(rest, "==") || str_starts(rest, "!=");
}

/* Features have names like `sse4.2` and `fuse-aes`. */
static bool is_word_byte(char byte) {
    return isalnum((unsigned char)byte) || (byte & 0x80) || (byte && strchr("_-.$", byte));
}

static void advance(Parser *p) {
    const char *end = p->text.text + p->text.size;
    const char *start = p->token.text + p->token.size;
    while (start < end && isspace((unsigned char)*start))
        start++;
    const char *at = start;
    while (at < end && is_word_byte(*at) && !starts_pair(at, end))
        at++;
    if (at == start && at < end)
        at += starts_pair(at, end) ? 2 : 1;
    p->token = str_between(start, at);
}

static bool accept(Parser *p, const char *token) {
    if (!str_is(p->token, token))
        return false;
    advance(p);
    return true;
}

static bool fail(Parser *p, const char *message) {
    *p->error = (RuleError){message, (size_t)(p->token.text - p->text.text)};
    return false;
}

static bool expected(Parser *p, const char *what) {
    if (p->token.size == 0)
        return fail(p, arena_printf(p->arena, "expected %s at the end of the rule", what));
    if (p->token.size > MAX_QUOTED || iscntrl((unsigned char)p->token.text[0]))
        return fail(p, arena_printf(p->arena, "expected %s", what));
    return fail(p, arena_printf(p->arena, "expected %s, not '%.*s'", what, STR_ARG(p->token)));
}

static bool unknown(Parser *p, const char *what, const Suggestion *suggestion) {
    if (!suggestion->nearest)
        return expected(p, what);
    return fail(p, arena_printf(p->arena, "'%.*s' is not %s; did you mean '%s'?", STR_ARG(p->token),
                                what, suggestion->nearest));
}

/* Words. A failed allocation is left in the arena, for rule_parse to find. */

static void emit(Parser *p, RuleWord word) {
    (void)VEC_PUSH(p->arena, p->words, word);
}

static uint32_t open_node(Parser *p, NodeKind kind) {
    uint32_t start = p->words->count;
    emit(p, kind);
    emit(p, 0);
    return start;
}

static bool close_node(Parser *p, uint32_t start) {
    if (p->arena->failed)
        return fail(p, NULL);
    p->words->items[start + 1] = p->words->count - start;
    return true;
}

static bool emit_leaf(Parser *p, NodeKind kind, uint32_t first, uint32_t second) {
    uint32_t start = open_node(p, kind);
    emit(p, first);
    emit(p, second);
    return close_node(p, start);
}

/* The grammar */

/* Decimal, or hexadecimal after 0x. */
static bool read_number(Str text, int32_t *number) {
    char digits[16] = {0};
    if (text.size == 0 || text.size >= sizeof digits)
        return false;
    memcpy(digits, text.text, text.size);
    char *end;
    long long value = strtoll(digits, &end, strpbrk(digits, "xX") ? 16 : 10);
    *number = (int32_t)value;
    return end == digits + text.size && value == *number;
}

static bool parse_number(Parser *p, int32_t *number) {
    if (!read_number(p->token, number))
        return expected(p, "a number of at most 32 bits");
    advance(p);
    return true;
}

/* operand = "op" digits */
static bool accept_operand(Parser *p, uint32_t *operand) {
    int32_t number;
    if (!str_starts(p->token, "op") ||
        !read_number((Str){p->token.text + 2, p->token.size - 2}, &number) || number < 0 ||
        number >= MAX_OPERANDS)
        return false;
    *operand = (uint32_t)number;
    advance(p);
    return true;
}

/* range = number [".." number] */
static bool parse_range(Parser *p, Subject subject, bool many) {
    int32_t low = 0;
    if (!parse_number(p, &low))
        return false;
    int32_t high = low;
    if (many && accept(p, "..")) {
        if (read_number(p->token, &high) && high < low)
            return fail(p, "this range is empty: write its lower end first");
        if (!parse_number(p, &high))
            return false;
    }
    uint32_t start = open_node(p, NODE_RANGE);
    emit(p, subject.operand);
    emit(p, (RuleWord)low);
    emit(p, (RuleWord)high);
    emit(p, (RuleWord)subject.mask);
    return close_node(p, start);
}

static bool unknown_register(Parser *p, Str name, bool or_class) {
    const Isa *isa = p->isa;
    Suggestion suggestion = {.typed = name};
    for (uint32_t i = 1; i < isa->register_count; i++)
        suggestion_offer(&suggestion, isa_name(isa, isa->registers[i].name));
    for (uint32_t i = 0; or_class && i < isa->class_count; i++)
        suggestion_offer(&suggestion, isa_name(isa, isa->classes[i].name));
    return unknown(p, or_class ? "a register or a register class" : "a register", &suggestion);
}

/* value = number | ["$"] register | "noreg"; where `many` are allowed, also range | class */
static bool parse_value(Parser *p, Subject subject, bool many) {
    Str name = p->token;
    if (name.size == 0 || !is_word_byte(name.text[0]))
        return expected(p, "a number or a register");
    if (subject.is_number || isdigit((unsigned char)name.text[0]) || name.text[0] == '-')
        return parse_range(p, subject, many);
    if (name.text[0] == '$')
        name = (Str){name.text + 1, name.size - 1};
    NodeKind kind = NODE_REGISTER;
    uint32_t id = str_is(name, "noreg") ? 0 : isa_find_register(p->isa, name);
    if (id == NOT_FOUND && many) {
        kind = NODE_CLASS;
        id = isa_find_class(p->isa, name);
    }
    if (id == NOT_FOUND)
        return unknown_register(p, name, many);
    advance(p);
    return emit_leaf(p, kind, subject.operand, id);
}

/* set = value | "[" value {"," value} "]" */
static bool parse_set(Parser *p, Subject subject) {
    if (!accept(p, "["))
        return parse_value(p, subject, true);
    uint32_t start = open_node(p, NODE_ANY);
    do {
        if (!parse_value(p, subject, true))
            return false;
    } while (accept(p, ","));
    return accept(p, "]") ? close_node(p, start) : expected(p, "',' or ']'");
}

/* comparand = operand | value */
static bool parse_comparand(Parser *p, Subject subject) {
    uint32_t other;
    if (!subject.is_number && accept_operand(p, &other))
        return emit_leaf(p, NODE_SAME, subject.operand, other);
    return parse_value(p, subject, false);
}

static bool parse_kind(Parser *p, Subject subject) {
    for (size_t i = 0; i < COUNT_OF(operand_kinds); i++)
        if (accept(p, operand_kinds[i].name))
            return emit_leaf(p, operand_kinds[i].node, subject.operand, operand_kinds[i].kind);
    return expected(p, "register, physical, virtual, immediate, frame-index, global or symbol");
}

/* subject = operand | "operands" | "words" */
static bool accept_subject(Parser *p, uint32_t *subject) {
    *subject = accept(p, "operands") ? COUNT_OF_OPERANDS : accept(p, "words") ? COUNT_OF_WORDS : 0;
    return *subject || accept_operand(p, subject);
}

/* test = subject ["&" number] (("==" | "!=") comparand | "in" set) | operand "is" kind */
static bool parse_test(Parser *p) {
    Subject subject = {.mask = -1};
    if (!accept_subject(p, &subject.operand))
        return expected(p, "an operand such as op1, or not, has, assembly or always");
    bool has_mask = accept(p, "&");
    if (has_mask && !parse_number(p, &subject.mask))
        return false;
    subject.is_number = has_mask || subject.operand >= COUNT_OF_OPERANDS;
    if (accept(p, "=="))
        return parse_comparand(p, subject);
    if (accept(p, "!=")) {
        uint32_t start = open_node(p, NODE_NOT);
        return parse_comparand(p, subject) && close_node(p, start);
    }
    if (accept(p, "in"))
        return parse_set(p, subject);
    if (!subject.is_number && accept(p, "is"))
        return parse_kind(p, subject);
    return expected(p, subject.is_number ? "'==', '!=' or 'in'" : "'==', '!=', 'in' or 'is'");
}

static bool parse_feature(Parser *p) {
    uint32_t feature = isa_find_feature(p->isa, p->token);
    if (feature == NOT_FOUND) {
        Suggestion suggestion = {
            .typed = p->token,
            .nearest = p->token.size ? isa_suggest(p->isa, NAME_OF_FEATURE, p->token) : NULL};
        return unknown(p, "a feature", &suggestion);
    }
    advance(p);
    return emit_leaf(p, NODE_FEATURE, feature, 0);
}

static bool parse_any(Parser *p);

/* term = "not" term | "(" any ")" | "has" feature | "assembly" | "always" | test */
static bool parse_term(Parser *p) {
    if (p->depth == MAX_NESTING)
        return fail(p, "this rule is nested too deeply");
    p->depth++;
    bool parsed;
    if (accept(p, "not")) {
        uint32_t start = open_node(p, NODE_NOT);
        parsed = parse_term(p) && close_node(p, start);
    } else if (accept(p, "(")) {
        parsed = parse_any(p) && (accept(p, ")") || expected(p, "'and', 'or' or ')'"));
    } else if (accept(p, "has")) {
        parsed = parse_feature(p);
    } else if (accept(p, "assembly")) {
        parsed = close_node(p, open_node(p, NODE_ASSEMBLY));
    } else if (accept(p, "always")) {
        parsed = close_node(p, open_node(p, NODE_ALL));
    } else {
        parsed = parse_test(p);
    }
    p->depth--;
    return parsed;
}

static bool parse_list(Parser *p, NodeKind kind, bool (*parse_item)(Parser *), const char *joint) {
    uint32_t start = open_node(p, kind);
    do {
        if (!parse_item(p))
            return false;
    } while (accept(p, joint));
    return close_node(p, start);
}

/* all = term {"and" term} */
static bool parse_all(Parser *p) {
    return parse_list(p, NODE_ALL, parse_term, "and");
}

/* any = all {"or" all} */
static bool parse_any(Parser *p) {
    return parse_list(p, NODE_ANY, parse_all, "or");
}

/* Appends the text, with each run of blanks as one space, and a NUL. */
static void emit_text(Parser *p) {
    uint32_t start = p->words->count;
    for (size_t i = 0; i <= p->text.size / sizeof(RuleWord); i++)
        emit(p, 0);
    if (p->arena->failed)
        return;
    char *out = (char *)(p->words->items + start);
    size_t size = 0;
    p->token = (Str){p->text.text, 0};
    for (advance(p); p->token.size; advance(p)) {
        if (size && isspace((unsigned char)p->token.text[-1]))
            out[size++] = ' ';
        memcpy(out + size, p->token.text, p->token.size);
        size += p->token.size;
    }
    p->words->count = start + (uint32_t)(size / sizeof(RuleWord)) + 1;
}

bool rule_parse(Arena *arena, const Isa *isa, Str text, RuleWords *words, RuleError *error) {
    if (text.size == 0)
        text = str_of("");
    Parser p = {arena, isa, text, {text.text, 0}, 0, words, error};
    uint32_t start = words->count;
    emit(&p, 0);
    emit(&p, 0);
    advance(&p);
    if (!parse_any(&p) || (p.token.size && !expected(&p, "'and' or 'or'")))
        return false;
    words->items[start + 1] = words->count - start;
    emit_text(&p);
    words->items[start] = words->count - start;
    return !arena->failed || fail(&p, NULL);
}

bool rule_is_always(const RuleWord *rule) {
    /* A list of one child only wraps that child. */
    const RuleWord *node = rule + HEAD_WORDS;
    while ((node[0] == NODE_ANY || node[0] == NODE_ALL) && node[1] > HEAD_WORDS &&
           node[1] == HEAD_WORDS + node[HEAD_WORDS + 1])
        node += HEAD_WORDS;
    return node[0] == NODE_ALL && node[1] == HEAD_WORDS;
}

const char *rule_text(const RuleWord *rule) {
    return (const char *)(rule + rule[1]);
}

/* Evaluation */

typedef struct {
    const Machine *machine;
    const Function *function;
    const Instr *instr;
} Trial;

static bool same_operand(const Operand *a, const Operand *b) {
    if (a->kind != b->kind)
        return false;
    return a->kind == OPERAND_REGISTER ? a->reg == b->reg
                                       : a->kind == OPERAND_IMMEDIATE && a->value == b->value;
}

static bool in_class(const Trial *trial, Reg reg, uint32_t class) {
    const Isa *isa = trial->machine->isa;
    if (reg_is_virtual(reg))
        return trial->function->virtuals[virtual_index(reg)].register_class == class;
    return isa_list_has(isa, isa->classes[class].members, reg);
}

/* An access of unknown size counts as the largest. */
static uint64_t count_words(const Instr *instr) {
    uint64_t bytes = 0;
    for (uint32_t i = 0; i < instr->access_count; i++)
        bytes += instr->accesses[i].size > UINT32_MAX ? UINT32_MAX : instr->accesses[i].size;
    return bytes / 4;
}

static bool in_range(int64_t value, const RuleWord *arguments) {
    int64_t bits = value & (int32_t)arguments[3];
    return (int32_t)arguments[1] <= bits && bits <= (int32_t)arguments[2];
}

static bool count_passes(const Instr *instr, const RuleWord *arguments) {
    uint64_t count = arguments[0] == COUNT_OF_WORDS ? count_words(instr) : instr->operand_count;
    return in_range(count < LARGEST_COUNT ? (int64_t)count : LARGEST_COUNT, arguments);
}

static bool operand_passes(const Trial *trial, NodeKind kind, const RuleWord *arguments) {
    const Instr *instr = trial->instr;
    if (arguments[0] >= instr->operand_count)
        return arguments[0] >= COUNT_OF_OPERANDS && count_passes(instr, arguments);
    const Operand *operand = &instr->operands[arguments[0]];
    bool is_register = operand->kind == OPERAND_REGISTER;
    switch (kind) {
    case NODE_SAME:
        return arguments[1] < instr->operand_count &&
               same_operand(operand, &instr->operands[arguments[1]]);
    case NODE_KIND:
        return operand->kind == arguments[1];
    case NODE_PHYSICAL:
        return is_register && reg_is_physical(operand->reg);
    case NODE_VIRTUAL:
        return is_register && reg_is_virtual(operand->reg);
    case NODE_REGISTER:
        return is_register && operand->reg == arguments[1];
    case NODE_CLASS:
        return is_register && in_class(trial, operand->reg, arguments[1]);
    default: /* NODE_RANGE */
        return operand->kind == OPERAND_IMMEDIATE && in_range(operand->value, arguments);
    }
}

static bool node_holds(const Trial *trial, const RuleWord *node) {
    const RuleWord *inner = node + HEAD_WORDS;
    switch (node[0]) {
    case NODE_ANY:
    case NODE_ALL: {
        bool decisive = node[0] == NODE_ANY;
        for (; inner < node + node[1]; inner += inner[1])
            if (node_holds(trial, inner) == decisive)
                return decisive;
        return !decisive;
    }
    case NODE_NOT:
        return !node_holds(trial, inner);
    case NODE_ASSEMBLY:
        return trial->instr->flags & IS_ASSEMBLY;
    case NODE_FEATURE:
        return bits_has(trial->machine->features, inner[0]);
    default:
        return operand_passes(trial, (NodeKind)node[0], inner);
    }
}

bool rule_holds(const RuleWord *rule, const Machine *machine, const Function *function,
                const Instr *instr) {
    return node_holds(&(Trial){machine, function, instr}, rule + HEAD_WORDS);
}
