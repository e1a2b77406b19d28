/* targets/aarch64/shape.c: statements that differ only in which registers they name.
 *
 *     add x3, x3, x7      and      add x9, x9, x1      are both      add xA, xA, xB
 * They have the same opcode, so llvm-mc, whose AArch64 parser is slow, need see only the first;
 * the second is that one's answer with 3 renamed to 9 and 7 to 1. A statement in which a register's
 * number could matter has no shape but itself. */
#include "targets/aarch64/aarch64.h"

enum {
    NO_REGISTER = UINT8_MAX,
    BANK = 32,          /* ids below are x0 and w0 on up, and the rest v0, q0, d0, s0, h0 and b0 */
    GENERAL_COUNT = 29, /* x29 and x30 come back as fp and lr */
};

/* `at` starts a word. If that is a register, gives its id and where its number ends. */
static uint8_t register_at(const char *at, const char **end) {
    bool is_general = *at == 'x' || *at == 'w';
    uint64_t number = 0;
    *end = at + 1;
    if ((!is_general && !strchr("vqdshb", *at)) || !accept_number(end, &number) ||
        char_is(**end, CHAR_NAME) || (at[1] == '0' && *end > at + 2) ||
        number >= (is_general ? GENERAL_COUNT : BANK))
        return NO_REGISTER;
    return (uint8_t)(is_general ? number : BANK + number);
}

static uint32_t position_of(const ShapeRegisters *registers, uint8_t id) {
    uint32_t position = 0;
    while (position < registers->count && registers->ids[position] != id)
        position++;
    return position;
}

/* Lists and pairs must be consecutive, an indexed element may have to lie in v0 to v15, and SVE and
 * SME have such rules throughout. Capitals, ip0 and the like may name a register unseen. And where
 * a symbol may stand, `s1` is no register: in `bl s1`, `ldr x0, s1` or `[x0, :lo12:s1]`. */
static bool numbers_may_matter(Str statement) {
    if (starts_with_any(statement, "casp|rcw|ld64b|st64b|sysp|tlbip|mrrs|msrr|") ||
        starts_with_any(statement, "b.|b |b\t|bl |bl\t|bc.|cb|tbz|tbnz|adr|") ||
        (starts_with_any(statement, "ld|prfm|") && !str_find(statement, "[")))
        return true;
    for (const char *at = statement.text + 1; at < str_end(statement); at++) {
        bool opens_word = !char_is(at[-1], CHAR_WORD);
        if (*at == '{' || *at == '/' || *at == ':' || *at == '(' || *at == '+' ||
            (*at == '#' && !char_is(at[1 + (at[1] == '-')], CHAR_DIGIT)) ||
            (*at >= 'A' && *at <= 'Z') ||
            (*at == '[' && !opens_word && at[-1] != 's' && at[-1] != 'd') ||
            (opens_word && (*at == 'z' || *at == 'p' || *at == '.' || *at == 'i')))
            return true;
    }
    return false;
}

/* Also writes the statement to `key`, unless that is NULL, with a byte for each number. */
static ShapeRegisters scan(Str statement, char *key, size_t *key_size) {
    ShapeRegisters registers = {0};
    for (const char *at = statement.text, *end = NULL; at < str_end(statement); at = end) {
        bool opens_word = at > statement.text && !char_is(at[-1], CHAR_WORD);
        uint8_t id = opens_word ? register_at(at, &end) : NO_REGISTER;
        uint32_t position = position_of(&registers, id);
        if (key)
            key[(*key_size)++] = *at;
        if (id == NO_REGISTER || position == MOST_SHAPE_REGISTERS) {
            end = at + 1;
            continue;
        }
        if (position == registers.count)
            registers.ids[registers.count++] = id;
        if (key)
            key[(*key_size)++] = (char)(0xF8 + position); /* never part of UTF-8 */
    }
    return registers;
}

static Str shape_key(Arena *arena, Str statement) {
    if (numbers_may_matter(statement))
        return statement;
    char *key = arena_take(arena, statement.size, 1);
    size_t size = 0;
    if (key)
        scan(statement, key, &size);
    return (Str){key, size};
}

static ShapeRegisters shape_registers(Str statement) {
    return scan(statement, NULL, NULL);
}

static size_t shape_rename(char *name, size_t size, const ShapeRegisters *from,
                           const ShapeRegisters *to) {
    const char *end = NULL;
    uint32_t position = from->count ? position_of(from, register_at(name, &end)) : 0;
    if (position >= from->count || position >= to->count)
        return size;
    int number = to->ids[position] % BANK;
    size = 1;
    if (number >= 10)
        name[size++] = (char)('0' + number / 10);
    name[size++] = (char)('0' + number % 10);
    return size;
}

const Shapes aarch64_shapes = {shape_key, shape_registers, shape_rename};
