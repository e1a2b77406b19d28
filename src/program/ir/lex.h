/* program/ir/lex.h: the tokens of LLVM IR, one at a time.
 *
 *     %p = load ptr, ptr @"a b", !tbaa !3      %(p) = load ptr , ptr @("a b") , !(tbaa) !(3)
 *
 * A lexer is a small value over a slice of text: copy it to look ahead. It accepts any bytes. */
#pragma once

#include "base/arena.h"
#include "base/basics.h"

/* The kind of any other token is its first character: a sigil (% @ ! #), a quote, or a sign. */
enum {
    TOKEN_END = 0,
    TOKEN_WORD = 'w' /* a keyword, a number or a label */
};

typedef struct {
    char kind;
    Str text;          /* without its sigil, but with any quotes */
    const char *start; /* of this token */
    const char *after; /* the end of the token before */
    const char *end;
} IrLexer;

void ir_next(IrLexer *lexer);

static inline IrLexer ir_lex(Str text) {
    const char *start = text.size ? text.text : "";
    IrLexer lexer = {.text = {start, 0}, .end = start + text.size};
    ir_next(&lexer);
    return lexer;
}

/* The word or the quoted string that starts at `at`; empty if neither does. */
Str ir_name_at(const char *at, const char *end);

/* Passes one token or, from an opening bracket, all up to its partner. */
void ir_skip(IrLexer *lexer);

/* Passes all that comes before the next comma or closing bracket of this level. */
void ir_skip_item(IrLexer *lexer);

/* At a parenthesis, passes the group and returns what is inside. Elsewhere, returns nothing. */
Str ir_parenthesised(IrLexer *lexer);

/* Passes a decimal integer of up to 64 bits. A negative one comes in two's complement. */
bool ir_accept_number(IrLexer *lexer, uint64_t *number);

/* A token's text without its quotes. */
Str ir_unquoted(Str text);

/* The name that a token spells, with escapes such as \01 decoded. */
Str ir_name(Arena *arena, Str text);

static inline bool ir_at_word(const IrLexer *lexer, const char *word) {
    return lexer->kind == TOKEN_WORD && str_is(lexer->text, word);
}

static inline bool ir_accept(IrLexer *lexer, char kind) {
    if (lexer->kind != kind)
        return false;
    ir_next(lexer);
    return true;
}

static inline bool ir_accept_word(IrLexer *lexer, const char *word) {
    return ir_at_word(lexer, word) && ir_accept(lexer, TOKEN_WORD);
}

/* The text from this token on. */
static inline Str ir_rest(const IrLexer *lexer) {
    return str_between(lexer->start, lexer->end);
}

static inline bool ir_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline const char *ir_skip_blanks(const char *at, const char *end) {
    while (at < end && (unsigned char)*at <= ' ')
        at++;
    return at;
}

static inline const char *ir_line_end(const char *at, const char *end) {
    const char *newline = memchr(at, '\n', (size_t)(end - at));
    return newline ? newline : end;
}
