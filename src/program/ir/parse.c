/* program/ir/parse.c: from the text of one instruction, constant or global to its IrValue.
 *
 * A value learns its type from the place that uses it, where IR always repeats it, so an
 * instruction that we do not know still has a width. Grammar rules stand above the functions. */
#include "base/limits.h"
#include "program/ir/traits.h"
#include "program/ir/type.h"

typedef struct {
    IrBody *body;
    IrLexer lexer;
    IrValue *value;
    unsigned depth; /* of constants within constants */
    IrValues operands;
} Parser;

typedef struct {
    Str word;
    IrOp op;
    bool (*parse)(Parser *parser); /* what follows the word and its flags */
} Syntax;

#define WORD(text) {text, sizeof(text) - 1}

static const Syntax *find_syntax(const IrLexer *lexer);
static bool parse_instruction(Parser *parser);

static const struct {
    Str word;
    uint32_t flags;
} keywords[] = {
    {WORD("inbounds"), IR_INBOUNDS | IR_NSW},
    {WORD("nuw"), IR_NUW},
    {WORD("nsw"), IR_NSW},
    {WORD("nusw"), IR_NSW},
    {WORD("nneg"), IR_NNEG},
    {WORD("disjoint"), IR_DISJOINT},
    {WORD("volatile"), IR_VOLATILE},
    {WORD("dso_local"), IR_LOCAL},
    {WORD("private"), IR_LOCAL},
    {WORD("internal"), IR_LOCAL},
    {WORD("hidden"), IR_LOCAL},
    {WORD("protected"), IR_LOCAL},
    {WORD("external"), IR_EXTERNAL},
    {WORD("extern_weak"), IR_EXTERNAL | IR_INTERPOSABLE},
    {WORD("weak"), IR_INTERPOSABLE},
    {WORD("linkonce"), IR_INTERPOSABLE},
    {WORD("common"), IR_INTERPOSABLE},
};

/* By the start of the name that follows `llvm.`. */
static const struct {
    const char *prefix;
    IrOp op;
    uint32_t flags;
} intrinsics[] = {
    {"umin.", OP_UMIN, 0},
    {"umax.", OP_UMAX, 0},
    {"smin.", OP_SMIN, 0},
    {"smax.", OP_SMAX, 0},
    {"vscale.", OP_VSCALE, 0},
    {"dbg.", OP_DEBUG, 0},
    {"threadlocal.address", OP_CALL, IR_FORWARDS},
    {"aarch64.irg.p", OP_CALL, IR_FORWARDS},
    {"aarch64.tagp", OP_CALL, IR_FORWARDS},
    {"ptrmask", OP_CALL, IR_FORWARDS | IR_MASKS},
    {"launder.invariant.group", OP_CALL, IR_FORWARDS | IR_SAME_ADDRESS},
    {"strip.invariant.group", OP_CALL, IR_FORWARDS | IR_SAME_ADDRESS},
    /* For these the flag stands only if the last argument says so. */
    {"memcpy.p", OP_CALL, IR_VOLATILE},
    {"memcpy.inline", OP_CALL, IR_VOLATILE},
    {"memmove.p", OP_CALL, IR_VOLATILE},
    {"memset.p", OP_CALL, IR_VOLATILE},
    {"memset.inline", OP_CALL, IR_VOLATILE},
};

/* Passes the words that come before a type, and returns the last. */
static Str parse_flags(Parser *parser) {
    IrLexer *lexer = &parser->lexer;
    Str word = {0};
    while (lexer->kind == TOKEN_WORD && !ir_at_type(lexer)) {
        word = lexer->text;
        for (size_t i = 0; i < COUNT_OF(keywords); i++)
            if (str_equal(word, keywords[i].word)) {
                parser->value->flags |= keywords[i].flags;
                break;
            }
        ir_next(lexer);
        if (lexer->start == lexer->after) /* inrange(0, 8), thread_local(localexec) */
            ir_parenthesised(lexer);
    }
    return word;
}

/* OPCODE FLAGS ( OPERANDS )  |  null      Those who spell a constant alike share it. */
static IrValue *parse_shared_constant(Parser *parser, IrOp op) {
    IrBody *body = parser->body;
    IrLexer start = parser->lexer, *lexer = &parser->lexer;
    ir_next(lexer);
    if (op == OP_UNKNOWN) {
        while (lexer->kind == TOKEN_WORD)
            ir_accept_word(lexer, "inrange") ? ir_skip(lexer) : ir_next(lexer);
        ir_skip(lexer);
    }
    Str text = str_between(start.start, lexer->after);
    IrValue *value = ir_map_get(&body->constants, text);
    if (value)
        return value;
    value = ir_new_value(body, op);
    ir_map_put(body, &body->constants, text, value);
    if (op == OP_UNKNOWN && parser->depth < MAX_NESTING && !body->arena->failed) {
        Parser inner = {body, ir_lex(text), value, parser->depth + 1, {0}};
        parse_instruction(&inner);
    }
    return value;
}

/* NUMBER | true | false | zeroinitializer | splat (TYPE NUMBER) */
static bool accept_integer(IrLexer *lexer, uint64_t *number) {
    if (ir_accept_word(lexer, "splat")) {
        IrLexer inner = ir_lex(ir_parenthesised(lexer));
        ir_next(&inner);
        return ir_accept_number(&inner, number);
    }
    *number = ir_at_word(lexer, "true");
    return ir_accept_number(lexer, number) || ir_accept_word(lexer, "true") ||
           ir_accept_word(lexer, "false") || ir_accept_word(lexer, "zeroinitializer");
}

static IrValue *parse_constant(Parser *parser, IrShape shape) {
    IrLexer *lexer = &parser->lexer;
    const char *start = lexer->start;
    uint64_t number = 0;
    if (accept_integer(lexer, &number) && shape.width) {
        IrValue *value = ir_new_value(parser->body, OP_INTEGER);
        value->number = number & low_bits(shape.width);
        return value;
    }
    if (lexer->start == start) {
        if (shape.is_pointer && !shape.is_foreign && ir_at_word(lexer, "null"))
            return parse_shared_constant(parser, OP_NULL);
        if (shape.is_pointer && (ir_at_word(lexer, "undef") || ir_at_word(lexer, "poison")))
            return parse_shared_constant(parser, OP_UNDEF);
        if (find_syntax(lexer))
            return parse_shared_constant(parser, OP_UNKNOWN);
        ir_skip(lexer);
    }
    return ir_new_value(parser->body, OP_UNKNOWN);
}

/* %NAME | @NAME | CONSTANT */
static IrValue *parse_value(Parser *parser, IrShape shape) {
    IrBody *body = parser->body;
    IrLexer *lexer = &parser->lexer;
    IrValue *value = NULL;
    if (lexer->kind == '%') {
        uint32_t line = ir_find_line(body, lexer->text);
        value = line == NOT_FOUND ? NULL : ir_line_value(body, line);
        ir_next(lexer);
    } else if (lexer->kind == '@') {
        value = ir_global(body, lexer->text);
        ir_next(lexer);
    } else {
        value = parse_constant(parser, shape);
    }
    if (!value)
        value = ir_new_value(body, OP_UNKNOWN);
    if (!value->shape.width && !value->shape.is_pointer)
        value->shape = shape;
    return value;
}

static bool add_operand(Parser *parser, IrShape shape) {
    parser->value->flags |= shape.is_vector ? IR_HAS_VECTOR : 0;
    if (parser->lexer.kind == TOKEN_END)
        return false;
    IrValue *operand = parse_value(parser, shape);
    return VEC_PUSH(parser->body->arena, &parser->operands, operand);
}

static bool keep_traits(Parser *parser, const IrTraits *traits) {
    const IrTraits *copy = arena_copy(parser->body->arena, traits, sizeof *traits);
    if (copy)
        parser->value->traits = copy;
    return copy != NULL;
}

static bool parse_nothing(Parser *parser) {
    (void)parser;
    return true;
}

/* TYPE VALUE, ...      It ends at whatever is not a type: `to`, `align`, `label`, metadata. */
static bool parse_list(Parser *parser) {
    IrLexer *lexer = &parser->lexer;
    do {
        if (!ir_at_type(lexer))
            return lexer->kind != TOKEN_END && !ir_at_word(lexer, "inrange");
        if (!add_operand(parser, ir_parse_shape(lexer)))
            return false;
    } while (ir_accept(lexer, ','));
    return true;
}

/* TYPE VALUE, VALUE      A constant repeats the type. */
static bool parse_pair(Parser *parser) {
    if (parser->depth > 0)
        return parse_list(parser) && parser->operands.count == 2;
    IrShape shape = ir_parse_shape(&parser->lexer);
    return add_operand(parser, shape) && ir_accept(&parser->lexer, ',') &&
           add_operand(parser, shape);
}

/* TYPE, TYPE BASE, TYPE INDEX, ... */
static bool parse_gep(Parser *parser) {
    parser->value->text = ir_parse_type_text(&parser->lexer);
    return ir_accept(&parser->lexer, ',') && parse_list(parser) && parser->operands.count > 0;
}

/* TYPE [ VALUE, %BLOCK ], ... */
static bool parse_phi(Parser *parser) {
    IrBody *body = parser->body;
    IrLexer *lexer = &parser->lexer;
    IrShape shape = ir_parse_shape(lexer);
    VEC(uint32_t) incomings = {0};
    while (ir_accept(lexer, '[')) {
        if (!add_operand(parser, shape) || !ir_accept(lexer, ','))
            return false;
        uint32_t label = ir_find_line(body, lexer->text);
        if (label == NOT_FOUND || body->lines.items[label].block == NO_BLOCK ||
            !ir_accept(lexer, '%') || !ir_accept(lexer, ']') ||
            !VEC_PUSH(body->arena, &incomings, body->lines.items[label].block))
            return false;
        parser->value->incomings = incomings.items;
        if (!ir_accept(lexer, ','))
            return parser->depth == 0;
    }
    return lexer->kind == '!' && incomings.count > 0 && parser->depth == 0;
}

/* Only its metadata matters: no answer depends on where a value was loaded from. */
static bool parse_load(Parser *parser) {
    IrTraits traits = {0};
    ir_parse_attachments(parser->body->module, ir_rest(&parser->lexer), &traits);
    bool is_empty =
        !traits.range.width && !traits.dereferenceable && !traits.dereferenceable_or_null;
    return is_empty || keep_traits(parser, &traits);
}

/* The N of a final `, align N`. It is sought from the end, as an initializer may be long. */
static uint64_t final_alignment(Str text) {
    uint64_t alignment = 0;
    for (unsigned fields = 0; fields < 8; fields++) {
        const char *comma = str_find_last(text, ',');
        if (!comma)
            break;
        IrLexer lexer = ir_lex(str_between(comma + 1, str_end(text)));
        if (ir_accept_word(&lexer, "align") && ir_accept_number(&lexer, &alignment))
            break;
        text = str_between(text.text, comma);
    }
    return alignment;
}

/* TYPE ... [, align N] */
static bool parse_allocation(Parser *parser) {
    IrTraits traits = {.pointee = ir_parse_type_text(&parser->lexer)};
    traits.alignment = final_alignment(ir_rest(&parser->lexer));
    return keep_traits(parser, &traits);
}

/* TYPE [, TYPE COUNT] [, align N] */
static bool parse_alloca(Parser *parser) {
    return parse_allocation(parser) && (!ir_accept(&parser->lexer, ',') || parse_list(parser));
}

static bool at_value(const IrLexer *lexer) {
    if (lexer->kind != TOKEN_WORD)
        return lexer->kind != '"' && lexer->kind != '=';
    /* Any other word is an attribute, unless the argument ends after it. */
    IrLexer ahead = *lexer;
    ir_next(&ahead);
    return ahead.kind == ',' || ahead.kind == ')' || ir_at_word(lexer, "splat") ||
           find_syntax(lexer);
}

/* ( TYPE ATTRIBUTES VALUE, ... ) */
static bool parse_arguments(Parser *parser, IrCall *call) {
    IrLexer *lexer = &parser->lexer;
    if (!ir_accept(lexer, '('))
        return false;
    for (; !ir_accept(lexer, ')'); ir_accept(lexer, ',')) {
        IrShape shape = ir_parse_shape(lexer);
        IrTraits traits = {0};
        while (!at_value(lexer))
            ir_parse_attribute(lexer, &traits);
        if (!add_operand(parser, shape) || !VEC_PUSH(parser->body->arena, &call->arguments, traits))
            return false;
        ir_skip_item(lexer);
    }
    return true;
}

static void recognise_intrinsic(Parser *parser, Str name) {
    if (!str_starts(name, "llvm."))
        return;
    name = (Str){name.text + strlen("llvm."), name.size - strlen("llvm.")};
    IrValue *value = parser->value;
    for (size_t i = 0; i < COUNT_OF(intrinsics); i++)
        if (str_starts(name, intrinsics[i].prefix)) {
            value->op = (uint8_t)intrinsics[i].op;
            value->flags |= intrinsics[i].flags;
        }
    uint32_t count = parser->operands.count;
    const IrValue *last = count ? parser->operands.items[count - 1] : NULL;
    if (last && last->op == OP_INTEGER && last->number == 0)
        value->flags &= ~(uint32_t)IR_VOLATILE;
}

/* [call] ATTRIBUTES TYPE [(TYPES)] CALLEE ARGUMENTS ATTRIBUTES      The callee is no operand. */
static bool parse_call(Parser *parser) {
    IrBody *body = parser->body;
    IrLexer *lexer = &parser->lexer;
    IrTraits result = {0};
    while (lexer->kind != TOKEN_END && !ir_at_type(lexer))
        ir_parse_attribute(lexer, &result);
    IrPrototype prototype = {.result = ir_parse_type_text(lexer)};
    prototype.parameters = ir_parenthesised(lexer);
    Str callee = lexer->kind == '@' ? ir_name(body->arena, lexer->text) : (Str){0};
    if (find_syntax(lexer))
        return false;
    while (lexer->kind != TOKEN_END && lexer->kind != '(') /* a name, or inline assembly */
        ir_next(lexer);
    if (prototype.parameters.size == 0 && lexer->kind == '(') /* the arguments show the types */
        prototype.parameters = str_between(lexer->start + 1, lexer->end);
    IrCall *call = parser->value->call = ARENA_NEW(body->arena, IrCall, 1);
    if (!call || !parse_arguments(parser, call))
        return false;
    call->attributes = ir_rest(lexer);
    Str header = ir_index_get(&body->module->globals, callee);
    if (str_starts(header, "de"))
        ir_parse_callee(header, prototype, call, &result);
    ir_parse_attachments(body->module, call->attributes, &result);
    recognise_intrinsic(parser, callee);
    return keep_traits(parser, &result);
}

/* The commonest come first. */
static const Syntax syntaxes[] = {
    {WORD("getelementptr"), OP_GEP, parse_gep},
    {WORD("load"), OP_LOAD, parse_load},
    {WORD("phi"), OP_PHI, parse_phi},
    {WORD("store"), OP_STORE, parse_list},
    {WORD("call"), OP_CALL, parse_call},
    {WORD("tail"), OP_CALL, parse_call},
    {WORD("alloca"), OP_ALLOCA, parse_alloca},
    {WORD("add"), OP_ADD, parse_pair},
    {WORD("zext"), OP_ZEXT, parse_list},
    {WORD("sext"), OP_SEXT, parse_list},
    {WORD("shl"), OP_SHL, parse_pair},
    {WORD("select"), OP_SELECT, parse_list},
    {WORD("icmp"), OP_COMPARE, parse_nothing},
    {WORD("invoke"), OP_CALL, parse_call},
    {WORD("sub"), OP_SUB, parse_pair},
    {WORD("mul"), OP_MUL, parse_pair},
    {WORD("and"), OP_AND, parse_pair},
    {WORD("or"), OP_OR, parse_pair},
    {WORD("xor"), OP_XOR, parse_pair},
    {WORD("lshr"), OP_LSHR, parse_pair},
    {WORD("ashr"), OP_ASHR, parse_pair},
    {WORD("udiv"), OP_UDIV, parse_pair},
    {WORD("urem"), OP_UREM, parse_pair},
    {WORD("srem"), OP_SREM, parse_pair},
    {WORD("trunc"), OP_TRUNC, parse_list},
    {WORD("inttoptr"), OP_INTTOPTR, parse_list},
    {WORD("ptrtoint"), OP_UNKNOWN, parse_list}, /* so that such a constant is passed whole */
    {WORD("bitcast"), OP_CAST, parse_list},
    {WORD("addrspacecast"), OP_CAST, parse_list},
    {WORD("extractvalue"), OP_EXTRACT_VALUE, parse_list},
    {WORD("extractelement"), OP_EXTRACT_ELEMENT, parse_list},
    {WORD("atomicrmw"), OP_ATOMIC, parse_list},
    {WORD("cmpxchg"), OP_ATOMIC, parse_list},
    {WORD("va_arg"), OP_VA_ARG, parse_nothing},
    {WORD("ret"), OP_RETURN, parse_nothing},
    {WORD("musttail"), OP_CALL, parse_call},
    {WORD("notail"), OP_CALL, parse_call},
    {WORD("callbr"), OP_CALL, parse_call},
};

static const Syntax *find_syntax(const IrLexer *lexer) {
    for (size_t i = 0; lexer->kind == TOKEN_WORD && i < COUNT_OF(syntaxes); i++)
        if (str_equal(lexer->text, syntaxes[i].word))
            return &syntaxes[i];
    return NULL;
}

static bool finish(Parser *parser, bool is_understood) {
    IrValue *value = parser->value;
    if (is_understood) {
        value->operands = parser->operands.items;
        value->operand_count = parser->operands.count;
    } else {
        value->op = OP_UNKNOWN;
        value->flags = 0;
    }
    return is_understood;
}

/* OPCODE FLAGS OPERANDS      A constant has its operands in parentheses. */
static bool parse_instruction(Parser *parser) {
    const Syntax *syntax = find_syntax(&parser->lexer);
    if (!syntax)
        return finish(parser, false);
    parser->value->op = (uint8_t)syntax->op;
    ir_next(&parser->lexer);
    if (syntax->op != OP_CALL)
        parse_flags(parser);
    return finish(parser,
                  (parser->depth == 0 || ir_accept(&parser->lexer, '(')) && syntax->parse(parser));
}

/* TYPE ATTRIBUTES [%NAME] */
static bool parse_argument(Parser *parser) {
    IrTraits traits = {0};
    parser->value->op = OP_ARGUMENT;
    ir_parse_shape(&parser->lexer);
    while (parser->lexer.kind != TOKEN_END)
        ir_parse_attribute(&parser->lexer, &traits);
    return keep_traits(parser, &traits);
}

/* LINKAGE (global | constant) TYPE ...  |  LINKAGE alias TYPE, ptr VALUE  |  a function's header */
static bool parse_global(Parser *parser) {
    IrValue *value = parser->value;
    IrLexer *lexer = &parser->lexer;
    bool is_function = ir_at_word(lexer, "define") || ir_at_word(lexer, "declare");
    Str kind = is_function ? (Str){0} : parse_flags(parser);
    if (parser->body->module->has_semantic_interposition && !(value->flags & IR_LOCAL))
        value->flags |= IR_INTERPOSABLE;
    if (is_function || str_is(kind, "ifunc")) {
        value->op = OP_FUNCTION;
        return true;
    }
    if (str_is(kind, "alias")) {
        value->op = OP_ALIAS;
        ir_skip_item(lexer);
        if (!ir_accept(lexer, ','))
            return false;
        ir_accept_word(lexer, "ptr"); /* an expression may go without */
        return add_operand(parser, (IrShape){.is_pointer = true});
    }
    value->op = OP_VARIABLE;
    return (str_is(kind, "global") || str_is(kind, "constant")) && parse_allocation(parser);
}

void ir_parse(IrBody *body, IrValue *shell) {
    Parser parser = {.body = body, .lexer = ir_lex(shell->text), .value = shell};
    if (shell->line == NOT_FOUND)
        finish(&parser, parse_global(&parser));
    else if (shell->block == NO_BLOCK)
        finish(&parser, parse_argument(&parser));
    else
        parse_instruction(&parser);
}

IrValue *ir_parse_name(IrBody *body, Str text) {
    Parser parser = {.body = body, .lexer = ir_lex(text)};
    ir_accept(&parser.lexer, '`');
    IrShape shape = {.is_pointer = true};
    if (ir_at_word(&parser.lexer, "ptr"))
        shape = ir_parse_shape(&parser.lexer);
    return ir_parsed(body, parse_value(&parser, shape));
}
