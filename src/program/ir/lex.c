#include "program/ir/lex.h"

#include <ctype.h>
#include <stdlib.h>

/* By ASCII code: `w` continues a word, `s` is a sigil, and ( and ) open and close brackets. */
static const char classes[256] = "                                "
                                 " s sws  () w ww wwwwwwwwww  ( ) "
                                 "swwwwwwwwwwwwwwwwwwwwwwwwww( ) w"
                                 " wwwwwwwwwwwwwwwwwwwwwwwwww( )  ";

static char class_of(char c) {
    return classes[(unsigned char)c];
}

static const char *word_end(const char *at, const char *end) {
    while (at < end && class_of(*at) == 'w')
        at++;
    return at;
}

/* A quote inside a string is written \22, so the next one closes it. */
static const char *string_end(const char *at, const char *end) {
    const char *quote = memchr(at + 1, '"', (size_t)(end - at - 1));
    return quote ? quote + 1 : end;
}

Str ir_name_at(const char *at, const char *end) {
    return str_between(at, at < end && *at == '"' ? string_end(at, end) : word_end(at, end));
}

void ir_next(IrLexer *lexer) {
    const char *end = lexer->end;
    lexer->after = lexer->text.text + lexer->text.size;
    const char *at = ir_skip_blanks(lexer->after, end);
    while (at < end && *at == ';')
        at = ir_skip_blanks(ir_line_end(at, end), end);
    lexer->start = at;
    if (at == end) {
        lexer->kind = TOKEN_END;
        lexer->text = (Str){at, 0};
    } else if (class_of(*at) == 'w') {
        lexer->kind = TOKEN_WORD;
        lexer->text = str_between(at, word_end(at + 1, end));
    } else if (class_of(*at) == 's') {
        lexer->kind = *at;
        lexer->text = ir_name_at(at + 1, end);
    } else {
        lexer->kind = *at;
        lexer->text = str_between(at, *at == '"' ? string_end(at, end) : at + 1);
    }
}

void ir_skip(IrLexer *lexer) {
    int depth = 0;
    do {
        depth += (class_of(lexer->kind) == '(') - (class_of(lexer->kind) == ')');
        ir_next(lexer);
    } while (depth > 0 && lexer->kind != TOKEN_END);
}

void ir_skip_item(IrLexer *lexer) {
    while (lexer->kind != TOKEN_END && lexer->kind != ',' && class_of(lexer->kind) != ')')
        ir_skip(lexer);
}

Str ir_parenthesised(IrLexer *lexer) {
    if (lexer->kind != '(')
        return (Str){0};
    const char *start = lexer->start + 1;
    ir_skip(lexer);
    return str_between(start, lexer->after - (lexer->after[-1] == ')'));
}

bool ir_accept_number(IrLexer *lexer, uint64_t *number) {
    if (lexer->kind != TOKEN_WORD)
        return false;
    bool negative = lexer->text.text[0] == '-';
    uint64_t value = 0;
    for (size_t i = negative; i < lexer->text.size; i++) {
        char digit = lexer->text.text[i];
        if (!ir_is_digit(digit) || !multiply_u64(value, 10, &value) ||
            !add_u64(value, (uint64_t)(digit - '0'), &value))
            return false;
    }
    *number = negative ? -value : value;
    ir_next(lexer);
    return true;
}

Str ir_unquoted(Str text) {
    return text.size >= 2 && text.text[0] == '"' ? (Str){text.text + 1, text.size - 2} : text;
}

Str ir_name(Arena *arena, Str text) {
    Str raw = ir_unquoted(text);
    if (raw.size == text.size || !memchr(raw.text, '\\', raw.size))
        return raw;
    char *name = arena_copy(arena, raw.text, raw.size);
    if (!name)
        return raw;
    size_t size = 0;
    for (const char *at = name; at < name + raw.size; at++) {
        char c = *at;
        if (c == '\\' && at[1] == '\\') {
            at++;
        } else if (c == '\\' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            c = (char)strtol((char[]){at[1], at[2], 0}, NULL, 16);
            at += 2;
        }
        name[size++] = c;
    }
    return (Str){name, size};
}
