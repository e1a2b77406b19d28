#include "program/ir/type.h"

#include "base/limits.h"

enum {
    WIDEST_INTEGER = 1 << 23
};

/* Far above any real object, and low enough that sums and roundings cannot overflow. */
#define LARGEST_TYPE (UINT64_C(1) << 56)

/* The N of iN, or 0. */
static uint32_t integer_bits(const IrLexer *lexer) {
    if (lexer->kind != TOKEN_WORD || lexer->text.text[0] != 'i')
        return 0;
    uint32_t bits = 0;
    for (size_t i = 1; i < lexer->text.size; i++) {
        if (!ir_is_digit(lexer->text.text[i]) || bits > WIDEST_INTEGER)
            return 0;
        bits = 10 * bits + (uint32_t)(lexer->text.text[i] - '0');
    }
    return bits;
}

static uint32_t float_bits(const IrLexer *lexer) {
    return ir_at_word(lexer, "float")                                 ? 32
           : ir_at_word(lexer, "double")                              ? 64
           : ir_at_word(lexer, "half") || ir_at_word(lexer, "bfloat") ? 16
           : ir_at_word(lexer, "x86_fp80")                            ? 80
           : ir_at_word(lexer, "fp128")                               ? 128
                                                                      : 0;
}

bool ir_at_type(const IrLexer *lexer) {
    if (lexer->kind != TOKEN_WORD)
        return lexer->kind == '%' || lexer->kind == '[' || lexer->kind == '{' || lexer->kind == '<';
    return ir_at_word(lexer, "ptr") || integer_bits(lexer) || float_bits(lexer) ||
           ir_at_word(lexer, "void") || ir_at_word(lexer, "target") || ir_at_word(lexer, "token");
}

/* < [vscale x] COUNT x      Passes it if it is there. */
static bool accept_vector_start(IrLexer *lexer, uint64_t *count, bool *is_scalable) {
    if (lexer->kind != '<')
        return false;
    IrLexer ahead = *lexer;
    ir_next(&ahead);
    *is_scalable = ir_accept_word(&ahead, "vscale") && ir_accept_word(&ahead, "x");
    if (!ir_accept_number(&ahead, count) || !ir_accept_word(&ahead, "x"))
        return false;
    *lexer = ahead;
    return true;
}

IrShape ir_parse_shape(IrLexer *lexer) {
    uint64_t count = 0;
    bool is_scalable = false;
    IrShape shape = {.is_vector = accept_vector_start(lexer, &count, &is_scalable)};
    uint32_t bits = integer_bits(lexer);
    shape.width = bits <= 64 ? (uint8_t)bits : 0;
    shape.is_pointer = !shape.is_vector && ir_at_word(lexer, "ptr");
    bool has_parameters = ir_at_word(lexer, "target");
    ir_skip(lexer);
    shape.is_foreign = ir_accept_word(lexer, "addrspace");
    if (shape.is_foreign || has_parameters)
        ir_skip(lexer);
    while (ir_accept(lexer, '*')) /* as pointers were written until LLVM 16 */
        shape = (IrShape){.is_pointer = !shape.is_vector, .is_vector = shape.is_vector};
    if (shape.is_vector)
        ir_accept(lexer, '>');
    return shape;
}

Str ir_parse_type_text(IrLexer *lexer) {
    const char *start = lexer->start;
    ir_parse_shape(lexer);
    return lexer->start == start ? (Str){0} : str_between(start, lexer->after);
}

static const IrType *parse_type(IrBody *body, IrLexer *lexer, unsigned depth);

static const IrType *keep(IrBody *body, IrType type) {
    type.size = ir_round_up(type.store_size, type.alignment);
    return type.size <= LARGEST_TYPE ? arena_copy(body->arena, &type, sizeof type) : NULL;
}

typedef struct {
    LayoutKind kind;
    uint32_t bits; /* 0 if they are not known */
} Scalar;

static Scalar parse_scalar(const IrBody *body, IrLexer *lexer) {
    Scalar scalar = {LAYOUT_INTEGER, integer_bits(lexer)};
    if (!scalar.bits)
        scalar = (Scalar){LAYOUT_FLOAT, float_bits(lexer)};
    IrShape shape = ir_parse_shape(lexer);
    if (shape.is_pointer)
        return (Scalar){LAYOUT_POINTER, shape.is_foreign ? 0 : body->module->layout.pointer_bits};
    return scalar;
}

static const IrType *scalar_type(IrBody *body, Scalar scalar) {
    IrType type = {.store_size = (scalar.bits + 7) / 8,
                   .alignment = ir_alignment(&body->module->layout, scalar.kind, scalar.bits)};
    return scalar.bits ? keep(body, type) : NULL;
}

/* SCALAR > */
static const IrType *parse_vector(IrBody *body, IrLexer *lexer, uint64_t count, bool is_scalable) {
    Scalar scalar = parse_scalar(body, lexer);
    if (scalar.bits == 0 || count > UINT32_MAX || !ir_accept(lexer, '>'))
        return NULL;
    uint64_t bits = count * scalar.bits;
    return keep(body,
                (IrType){.store_size = (bits + 7) / 8,
                         .alignment = ir_alignment(&body->module->layout, LAYOUT_VECTOR, bits),
                         .is_scalable = is_scalable,
                         .element = scalar_type(body, scalar)});
}

/* COUNT x TYPE ] */
static const IrType *parse_array(IrBody *body, IrLexer *lexer, unsigned depth) {
    uint64_t count = 0, size = 0;
    if (!ir_accept_number(lexer, &count) || !ir_accept_word(lexer, "x"))
        return NULL;
    const IrType *element = parse_type(body, lexer, depth + 1);
    if (!element || !ir_accept(lexer, ']') || !multiply_u64(count, element->size, &size))
        return NULL;
    return keep(body, (IrType){.store_size = size,
                               .alignment = element->alignment,
                               .is_scalable = element->is_scalable,
                               .element = element});
}

/* { TYPE, ... }  |  <{ TYPE, ... }> */
static const IrType *parse_structure(IrBody *body, IrLexer *lexer, unsigned depth) {
    bool is_packed = ir_accept(lexer, '<');
    IrType type = {.alignment = 1};
    if (!ir_accept(lexer, '{'))
        return NULL;
    for (; !ir_accept(lexer, '}'); ir_accept(lexer, ',')) {
        const IrType *member = parse_type(body, lexer, depth + 1);
        if (!member || type.store_size > LARGEST_TYPE)
            return NULL;
        uint64_t alignment = is_packed ? 1 : member->alignment;
        IrField field = {member, ir_round_up(type.store_size, alignment)};
        if (!VEC_PUSH(body->arena, &type.fields, field))
            return NULL;
        type.store_size = field.offset + member->size;
        type.is_scalable |= member->is_scalable;
        type.alignment = alignment > type.alignment ? alignment : type.alignment;
    }
    type.store_size = ir_round_up(type.store_size, type.alignment);
    return !is_packed || ir_accept(lexer, '>') ? keep(body, type) : NULL;
}

/* The entry is made first, as NULL, which is what a type that contains itself then finds. */
static const IrType *named_type(IrBody *body, Str name, unsigned depth) {
    uint32_t number = names_get(&body->type_names, name);
    if (number != NOT_FOUND)
        return body->types.items[number];
    number = body->types.count;
    if (!VEC_PUSH(body->arena, &body->types, NULL) ||
        !names_put(body->arena, &body->type_names, name, number))
        return NULL;
    IrLexer lexer = ir_lex(ir_index_get(&body->module->types, name));
    const IrType *type =
        ir_accept_word(&lexer, "type") ? parse_type(body, &lexer, depth + 1) : NULL;
    return body->types.items[number] = type;
}

static const IrType *parse_type(IrBody *body, IrLexer *lexer, unsigned depth) {
    uint64_t count = 0;
    bool is_scalable = false;
    if (depth > MAX_NESTING)
        return NULL;
    const IrType *type = NULL;
    if (accept_vector_start(lexer, &count, &is_scalable)) {
        type = parse_vector(body, lexer, count, is_scalable);
    } else if (ir_accept(lexer, '[')) {
        type = parse_array(body, lexer, depth);
    } else if (lexer->kind == '{' || lexer->kind == '<') {
        type = parse_structure(body, lexer, depth);
    } else if (lexer->kind == '%') {
        type = named_type(body, ir_name(body->arena, lexer->text), depth);
        ir_next(lexer);
    } else {
        type = scalar_type(body, parse_scalar(body, lexer));
    }
    return lexer->kind == '*' ? NULL : type;
}

const IrType *ir_type(IrBody *body, Str text) {
    static const IrType byte = {.size = 1, .store_size = 1, .alignment = 1};
    if (str_is(text, "i8")) /* most GEPs */
        return &byte;
    IrLexer lexer = ir_lex(text);
    return parse_type(body, &lexer, 0);
}
