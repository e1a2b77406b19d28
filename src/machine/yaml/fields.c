#include "machine/yaml/fields.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <strings.h>

enum {
    LONGEST_NAME = 1000,
    MOST_WARNINGS = 100,
};

bool reader_ok(Reader *reader) {
    if (!reader->failed && (reader->arena->failed || reader->scratch->failed))
        reader->failed = !diag_no_memory(reader->diag);
    return !reader->failed;
}

void reader_fail(Reader *reader, const Item *at, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *message = arena_vprintf(reader->scratch, format, values);
    va_end(values);
    if (!reader_ok(reader))
        return;
    if (reader->setting)
        diag_fail(reader->diag, FAULT_USAGE, "-set=%s: %s", reader->setting, message);
    else
        diag_error(reader->diag, at->source, at->at, "%s", message);
    reader->failed = true;
}

/* A setting is applied to each CPU of a run, and is worth one warning. */
static void warn_of_setting(Reader *reader, const char *problem) {
    Diag *diag = reader->diag;
    const char *message = arena_printf(reader->scratch, "-set=%s: %s", reader->setting, problem);
    for (uint32_t i = 0; message && i < diag->warnings.count; i++)
        if (strcmp(diag->warnings.items[i].message, message) == 0)
            return;
    if (message)
        diag_warn(diag, NULL, NULL, "%s", message);
}

void reader_warn(Reader *reader, const Item *at, const char *format, ...) {
    if (reader->warning_count > MOST_WARNINGS)
        return;
    va_list values;
    va_start(values, format);
    const char *message = arena_vprintf(reader->scratch, format, values);
    va_end(values);
    if (!reader_ok(reader))
        return;
    if (reader->setting)
        warn_of_setting(reader, message);
    else if (reader->warning_count++ < MOST_WARNINGS)
        diag_warn(reader->diag, at->source, at->at, "%s", message);
    else
        diag_warn(reader->diag, at->source, at->at, "this and later entries have no effect either");
    reader->failed = reader->diag->fault == FAULT_MEMORY;
}

void reader_unknown(Reader *reader, const Item *name, const char *what, const char *nearest) {
    reader_fail(reader, name, "unknown %s '%s'%s", what, name->text,
                diag_hint(reader->diag, nearest));
}

static void expected(Reader *reader, const Item *item, const char *what) {
    static const char *const found[] = {
        [ITEM_EMPTY] = "nothing", [ITEM_LIST] = "a list", [ITEM_MAP] = "a mapping"};
    const char *subject = item->key ? item->key->text : "this";
    if (item->kind == ITEM_SCALAR)
        reader_fail(reader, item, "%s must be %s, not '%.80s'", subject, what, item->text);
    else
        reader_fail(reader, item, "%s must be %s, not %s", subject, what, found[item->kind]);
}

Items read_list(Reader *reader, const Item *item) {
    if (!item || item->kind == ITEM_EMPTY || !reader_ok(reader))
        return (Items){0};
    return item->kind == ITEM_LIST ? (Items){item->parts.items, item->parts.count}
                                   : (Items){item, 1};
}

static Items read_map(Reader *reader, const Item *item) {
    if (item && item->kind != ITEM_MAP && item->kind != ITEM_EMPTY)
        expected(reader, item, "a mapping, like {Key: value}");
    return item && reader_ok(reader) ? (Items){item->parts.items, item->parts.count} : (Items){0};
}

Items read_named(Reader *reader, const Item *item) {
    Items values = read_map(reader, item);
    EACH_ITEM (reader, value, values)
        read_name(reader, value->key);
    return reader_ok(reader) ? values : (Items){0};
}

void expect_keys(Reader *reader, const Item *item, const char *const *keys) {
    Items values = read_map(reader, item);
    EACH_ITEM (reader, value, values)
        read_word(reader, value->key, "key", keys);
}

const Item *require(Reader *reader, const Item *map, const char *key) {
    const Item *value = item_get(map, key);
    if (!value)
        reader_fail(reader, map, "'%s' is missing here", key);
    return value;
}

const char *read_name(Reader *reader, const Item *item) {
    if (!item)
        return "";
    if (item->kind != ITEM_SCALAR)
        expected(reader, item, "a name");
    size_t size = 0;
    while (item->text[size] && !iscntrl((unsigned char)item->text[size]))
        size++;
    if (item->text[size])
        reader_fail(reader, item, "a name cannot hold a tab, line break or control character");
    if (size > LONGEST_NAME)
        reader_fail(reader, item, "a name cannot be longer than %d bytes", LONGEST_NAME);
    return item->text;
}

/* Decimal, even with leading zeros, or hexadecimal. */
static bool parse_digits(const char *text, uint64_t *value) {
    char *end = NULL;
    errno = 0;
    *value = strtoull(text, &end, strncmp(text, "0x", 2) == 0 ? 16 : 10);
    return isdigit((unsigned char)*text) && !*end && errno == 0;
}

int32_t read_number(Reader *reader, const Item *item, int32_t least, int32_t most, int32_t absent) {
    if (!item)
        return absent;
    bool is_negative = item->text[0] == '-';
    uint64_t size = 0;
    if (parse_digits(item->text + (is_negative || item->text[0] == '+'), &size) &&
        size <= INT32_MAX) {
        int32_t value = is_negative ? -(int32_t)size : (int32_t)size;
        if (value >= least && value <= most)
            return value;
    }
    const char *what = arena_printf(reader->scratch, "a whole number from %d to %d", least, most);
    expected(reader, item, what ? what : "");
    return absent;
}

uint64_t read_mask(Reader *reader, const Item *item) {
    uint64_t value = 0;
    if (!parse_digits(item->text, &value))
        expected(reader, item, "a mask of 64 bits");
    return value;
}

bool read_switch(Reader *reader, const Item *item, bool absent) {
    /* YAML's words, and TableGen's bits. */
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; item && i < COUNT_OF(words); i++)
        if (strcasecmp(item->text, words[i]) == 0)
            return i % 2;
    if (item)
        expected(reader, item, "true or false");
    return absent;
}

uint32_t read_word(Reader *reader, const Item *item, const char *what, const char *const *words) {
    if (!item)
        return 0;
    for (uint32_t i = 0; words[i]; i++)
        if (strcmp(item->text, words[i]) == 0)
            return i;
    Suggestion suggestion = {.typed = str_of(read_name(reader, item))};
    const char *all = words[0];
    for (uint32_t i = 0; words[i] && all; i++) {
        suggestion_offer(&suggestion, words[i]);
        if (i)
            all = arena_printf(reader->scratch, "%s, %s", all, words[i]);
    }
    if (suggestion.nearest)
        reader_unknown(reader, item, what, suggestion.nearest);
    reader_fail(reader, item, "unknown %s '%s'; expected one of %s", what, item->text,
                all ? all : "");
    return 0;
}

uint16_t read_row(Reader *reader, const Item *item, const Isa *isa, NameKind kind) {
    static const char *const nouns[NAME_KIND_COUNT] = {
        "opcode", "register", "register class", "register mask", "feature", "CPU"};
    Str name = str_of(read_name(reader, item));
    if (!item || !reader_ok(reader))
        return 0;
    uint32_t row = isa_find(isa, kind, name);
    if (row != NOT_FOUND)
        return (uint16_t)row;
    reader_unknown(reader, item, nouns[kind], isa_suggest(isa, kind, name));
    return 0;
}

NameRef pool_name(Arena *arena, NamePool *pool, const char *name) {
    NameRef start = pool->count;
    for (size_t i = 0; i == 0 || name[i - 1]; i++)
        if (!VEC_PUSH(arena, pool, name[i])) {
            pool->count = start;
            return 0;
        }
    return start;
}
