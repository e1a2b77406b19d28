/* program/ir/module.c: one quick pass over a module, to find its definitions.
 *
 * The first character of a line says what it defines. Nearly all the text is function bodies and
 * debug metadata, and memchr passes over both. */
#include "program/ir/module.h"

#include "program/ir/lex.h"

Str ir_index_get(const IrIndex *index, Str name) {
    uint32_t number = names_get(&index->names, name);
    return number == NOT_FOUND ? (Str){0} : index->texts.items[number];
}

static void index_put(Arena *arena, IrIndex *index, Str name, Str text) {
    if (names_get(&index->names, name) == NOT_FOUND && VEC_PUSH(arena, &index->texts, text))
        names_put(arena, &index->names, name, index->texts.count - 1);
}

/* NAME = TEXT */
static void index_assignment(Arena *arena, IrIndex *index, IrLexer lexer) {
    Str name = ir_name(arena, lexer.text);
    ir_next(&lexer);
    if (ir_accept(&lexer, '='))
        index_put(arena, index, name, ir_rest(&lexer));
}

/* NAME, NAME(VALUE) or "NAME"="VALUE"      The name of anything else is empty. */
static IrAttribute parse_attribute(IrLexer *lexer) {
    bool is_named = lexer->kind == TOKEN_WORD || lexer->kind == '"';
    IrAttribute attribute = {.name = is_named ? ir_unquoted(lexer->text) : (Str){0}};
    ir_skip(lexer);
    if (ir_accept(lexer, '=')) {
        attribute.value = ir_unquoted(lexer->text);
        ir_next(lexer);
    } else {
        attribute.value = ir_parenthesised(lexer);
    }
    return attribute;
}

/* attributes #N = { LIST } */
static void index_group(Arena *arena, IrModule *module, IrLexer lexer) {
    Str name = lexer.text;
    if (!ir_accept(&lexer, '#') || !ir_accept(&lexer, '=') || !ir_accept(&lexer, '{') ||
        names_get(&module->group_names, name) != NOT_FOUND)
        return;
    IrGroup group = {0};
    while (lexer.kind != TOKEN_END && lexer.kind != '}')
        if (!VEC_PUSH(arena, &group, parse_attribute(&lexer)))
            return;
    if (VEC_PUSH(arena, &module->groups, group))
        names_put(arena, &module->group_names, name, module->groups.count - 1);
}

/* With -g most lines of a module are debug records, so this spares them the lexer. */
Str ir_index_tuple(Arena *arena, IrIndex *index, Str line) {
    if (!str_starts(line, "!"))
        return (Str){0};
    const char *end = line.text + line.size, *at = line.text + 1;
    while (at < end && ir_is_digit(*at))
        at++;
    Str number = str_between(line.text + 1, at);
    at = ir_skip_blanks(at, end);
    if (!number.size || at == end || *at != '=')
        return (Str){0};
    Str tuple = str_between(ir_skip_blanks(at + 1, end), end);
    if (!str_starts(tuple, "!{") && !str_starts(tuple, "distinct !{"))
        return (Str){0};
    index_put(arena, index, number, tuple);
    return tuple;
}

static void index_metadata(Arena *arena, IrModule *module, Str line) {
    Str tuple = ir_index_tuple(arena, &module->metadata, line);
    if (str_starts(tuple, "!{i32 1, !\"SemanticInterposition\", i32 1"))
        module->has_semantic_interposition = true;
}

/* target datalayout = "..."
 * llc replaces the layout with that of the target and its ABI. A compiler states the width of a
 * pointer wherever ABIs differ, so only such a layout is taken at its word. */
static void read_target(IrModule *module, IrLexer lexer) {
    if (!ir_at_word(&lexer, "datalayout"))
        return;
    ir_next(&lexer);
    if (!ir_accept(&lexer, '='))
        return;
    Str value = ir_unquoted(lexer.text);
    if (str_find(value, "-p:"))
        module->layout = ir_parse_layout(value);
}

/* The brace that closes a body. Only the lines that hold one are read. */
static const char *body_end(const char *at, const char *end) {
    for (const char *brace; (brace = memchr(at, '}', (size_t)(end - at)));) {
        const char *line = brace;
        while (line > at && line[-1] != '\n')
            line--;
        at = ir_line_end(brace, end);
        int depth = 0;
        for (IrLexer lexer = ir_lex(str_between(line, at)); lexer.kind; ir_next(&lexer)) {
            depth += (lexer.kind == '{') - (lexer.kind == '}');
            if (depth < 0)
                return lexer.start;
        }
    }
    return end;
}

/* Passes a function's header up to its name, which it returns. */
static Str function_name(Arena *arena, IrLexer *lexer) {
    while (lexer->kind != '@' && lexer->kind != TOKEN_END)
        ir_next(lexer);
    return ir_name(arena, lexer->text);
}

/* define ... @NAME(PARAMETERS) ATTRIBUTES { BODY }      Returns where it ends. */
static const char *index_function(Arena *arena, IrModule *module, Str rest) {
    IrLexer lexer = ir_lex(rest);
    Str name = function_name(arena, &lexer);
    ir_next(&lexer);
    IrFunction function = {.module = module, .parameters = ir_parenthesised(&lexer)};
    const char *attributes = lexer.start;
    while (lexer.kind != '{' && lexer.kind != TOKEN_END)
        ir_skip(&lexer);
    if (lexer.kind == TOKEN_END)
        return lexer.end;
    function.attributes = str_between(attributes, lexer.start);
    function.body = str_between(lexer.start + 1, body_end(lexer.start + 1, lexer.end));
    index_put(arena, &module->globals, name, str_between(rest.text, lexer.start));
    if (!ir_find_function(module, name) && VEC_PUSH(arena, &module->functions, function))
        names_put(arena, &module->function_names, name, module->functions.count - 1);
    return function.body.text + function.body.size;
}

/* Indexes the definition that starts at `at`, and returns where it ends. */
static const char *index_definition(Arena *arena, IrModule *module, const char *at,
                                    const char *end) {
    Str line = str_between(at, ir_line_end(at, end));
    if (*at == '!') {
        index_metadata(arena, module, line);
        return at + line.size;
    }
    IrLexer lexer = ir_lex(line);
    if (ir_at_word(&lexer, "define"))
        return index_function(arena, module, str_between(at, end));
    if (lexer.kind == '@')
        index_assignment(arena, &module->globals, lexer);
    else if (lexer.kind == '%')
        index_assignment(arena, &module->types, lexer);
    else if (ir_accept_word(&lexer, "declare"))
        index_put(arena, &module->globals, function_name(arena, &lexer), line);
    else if (ir_accept_word(&lexer, "attributes"))
        index_group(arena, module, lexer);
    else if (ir_accept_word(&lexer, "target"))
        read_target(module, lexer);
    return at + line.size;
}

const IrModule *ir_read(Arena *arena, Str text, const char *layout, Diag *diag) {
    IrModule *module = ARENA_NEW(arena, IrModule, 1);
    if (module)
        module->layout = ir_parse_layout(str_of(layout));
    if (module && text.size) {
        const char *end = text.text + text.size;
        for (const char *at = ir_skip_blanks(text.text, end); at < end;)
            at = ir_skip_blanks(index_definition(arena, module, at, end), end);
    }
    if (arena->failed) {
        diag_no_memory(diag);
        return NULL;
    }
    return module;
}

const IrFunction *ir_find_function(const IrModule *module, Str name) {
    uint32_t number = module ? names_get(&module->function_names, name) : NOT_FOUND;
    return number == NOT_FOUND ? NULL : &module->functions.items[number];
}

IrLayout ir_layout(const IrFunction *function, const char *usual) {
    return function ? function->module->layout : ir_parse_layout(str_of(usual));
}

static bool find_in_group(IrGroup group, Str name, Str *value) {
    for (uint32_t i = 0; i < group.count; i++)
        if (str_equal(group.items[i].name, name)) {
            *value = group.items[i].value;
            return true;
        }
    return false;
}

static IrGroup group_named(const IrModule *module, Str name) {
    uint32_t number = names_get(&module->group_names, name);
    return number == NOT_FOUND ? (IrGroup){0} : module->groups.items[number];
}

bool ir_find_attribute(const IrModule *module, Str list, const char *name, Str *value) {
    Str wanted = str_of(name);
    for (IrLexer lexer = ir_lex(list); lexer.kind != TOKEN_END;) {
        if (lexer.kind == '#' && find_in_group(group_named(module, lexer.text), wanted, value))
            return true;
        IrAttribute attribute = parse_attribute(&lexer);
        if (find_in_group((IrGroup){&attribute, 1, 1}, wanted, value))
            return true;
    }
    return false;
}

bool ir_has_attribute(const IrFunction *function, const char *name) {
    Str value;
    return function && ir_find_attribute(function->module, function->attributes, name, &value);
}

Str ir_attribute(const IrFunction *function, const char *name) {
    Str value = {0};
    if (function)
        ir_find_attribute(function->module, function->attributes, name, &value);
    return value;
}
