#include "program/ir/traits.h"

#include "program/ir/type.h"

/* COMPONENT, ... [ret: COMPONENT, ...]     Without `ret:`, the result captures as the rest does. */
static void parse_captures(Str text, IrTraits *traits) {
    unsigned kept = 0, returned = 0, *set = &kept;
    for (IrLexer lexer = ir_lex(text); lexer.kind != TOKEN_END; ir_next(&lexer)) {
        if (ir_at_word(&lexer, "ret"))
            set = &returned;
        else if (ir_at_word(&lexer, "address_is_null"))
            *set |= CAPTURES_NULLNESS;
        else if (ir_at_word(&lexer, "address"))
            *set |= CAPTURES_ADDRESS;
        else if (ir_at_word(&lexer, "read_provenance"))
            *set |= CAPTURES_READ_PROVENANCE;
        else if (lexer.kind == TOKEN_WORD && !ir_at_word(&lexer, "none"))
            *set |= CAPTURES_PROVENANCE;
    }
    traits->not_kept |= (uint8_t)(CAPTURES_ALL & ~kept);
    traits->not_returned |= (uint8_t)(CAPTURES_ALL & ~*set);
}

/* iN FIRST, [iN] END, ...      The attribute has one pair; metadata may have more. */
static void parse_range(Str text, IrTraits *traits) {
    IrRange all = {0};
    IrLexer lexer = ir_lex(text);
    do {
        uint64_t first = 0, end = 0;
        unsigned width = ir_parse_shape(&lexer).width;
        if (width == 0 || !ir_accept_number(&lexer, &first) || !ir_accept(&lexer, ','))
            return;
        if (ir_at_type(&lexer))
            ir_next(&lexer);
        if (!ir_accept_number(&lexer, &end))
            return;
        IrRange range = range_between(first, end - 1, width);
        all = all.width == width ? ir_range_union(all, range) : range;
    } while (ir_accept(&lexer, ','));
    bool has_another = traits->range.width == all.width;
    traits->range = has_another ? ir_range_intersection(traits->range, all) : all;
}

/* [iN] NUMBER */
static void raise_to(uint64_t *bytes, Str text) {
    IrLexer lexer = ir_lex(text);
    uint64_t number = 0;
    if (ir_at_type(&lexer))
        ir_next(&lexer);
    if (ir_accept_number(&lexer, &number) && number > *bytes)
        *bytes = number;
}

/* These are written alike as attributes and as metadata. */
static void add_bound(Str name, Str argument, IrTraits *traits) {
    if (str_is(name, "range"))
        parse_range(argument, traits);
    else if (str_is(name, "dereferenceable"))
        raise_to(&traits->dereferenceable, argument);
    else if (str_is(name, "dereferenceable_or_null"))
        raise_to(&traits->dereferenceable_or_null, argument);
}

void ir_parse_attribute(IrLexer *lexer, IrTraits *traits) {
    Str name = lexer->kind == TOKEN_WORD ? lexer->text : (Str){0};
    ir_next(lexer);
    Str argument = ir_parenthesised(lexer);
    if (str_is(name, "align")) {
        ir_accept_number(lexer, &traits->alignment);
    } else if (str_is(name, "noalias")) {
        traits->is_noalias = true;
    } else if (str_is(name, "returned")) {
        traits->is_returned = true;
    } else if (str_is(name, "captures") || str_is(name, "nocapture")) {
        parse_captures(argument, traits);
    } else if (str_is(name, "byval") || str_is(name, "sret") || str_is(name, "byref")) {
        traits->is_byval |= str_is(name, "byval");
        traits->pointee = argument;
    } else {
        add_bound(name, argument, traits);
    }
}

void ir_parse_attachments(const IrModule *module, Str text, IrTraits *traits) {
    const char *end = text.text + text.size;
    for (const char *at = text.text; (at = memchr(at, '!', (size_t)(end - at))); at++) {
        Str rest = str_between(at, end);
        if (!str_starts(rest, "!range") && !str_starts(rest, "!dereferenceable"))
            continue;
        IrLexer lexer = ir_lex(rest);
        Str name = lexer.text;
        ir_next(&lexer);
        IrLexer tuple = ir_lex(ir_index_get(&module->metadata, lexer.text));
        if (ir_accept(&tuple, '!') && ir_accept(&tuple, '{'))
            add_bound(name, ir_rest(&tuple), traits);
    }
}

/* A call through the wrong prototype, which old C allows, learns nothing from its callee. */
static bool fits(IrPrototype used, Str result, Str parameters) {
    IrLexer call = ir_lex(used.parameters), callee = ir_lex(parameters);
    while (callee.kind != TOKEN_END) {
        if (!str_equal(ir_parse_type_text(&call), ir_parse_type_text(&callee)))
            return false;
        ir_skip_item(&call);
        ir_skip_item(&callee);
        ir_accept(&call, ',');
        ir_next(&callee);
    }
    return (call.kind == TOKEN_END || call.kind == ')') && str_equal(used.result, result);
}

/* declare ATTRIBUTES TYPE @NAME(TYPE ATTRIBUTES, ...) ATTRIBUTES */
void ir_parse_callee(Str header, IrPrototype prototype, IrCall *call, IrTraits *result) {
    IrLexer lexer = ir_lex(header);
    IrTraits merged = *result;
    while (lexer.kind != TOKEN_END && !ir_at_type(&lexer))
        ir_parse_attribute(&lexer, &merged);
    Str result_type = ir_parse_type_text(&lexer);
    if (!ir_accept(&lexer, '@'))
        return;
    Str parameters = ir_parenthesised(&lexer);
    if (!fits(prototype, result_type, parameters))
        return;
    *result = merged;
    call->callee_attributes = ir_rest(&lexer);
    lexer = ir_lex(parameters);
    for (uint32_t i = 0; i < call->arguments.count && lexer.kind != TOKEN_END; i++) {
        ir_parse_shape(&lexer);
        while (lexer.kind != TOKEN_END && !ir_accept(&lexer, ','))
            ir_parse_attribute(&lexer, &call->arguments.items[i]);
    }
}
