/* machine/yaml/fields.h: taking numbers, names and lists out of a document, with checks.
 *
 * An error does not unwind. It is recorded, the function returns something harmless, and from then
 * on every list and mapping reads as empty, so callers go straight on and ask once at the end.
 * A NULL item is a key that was left out. Read next: machine/yaml/read.h. */
#pragma once

#include "machine/yaml/document.h"
#include "program/isa/isa.h"

typedef struct {
    Arena *arena;   /* for the result */
    Arena *scratch; /* for the document, and all else that the result does not need */
    Diag *diag;
    const char *setting; /* the -set that is being applied, which errors then blame */
    bool failed;
    uint32_t warning_count;
} Reader;

/* Whether nothing has gone wrong yet. Reports a failed allocation. */
bool reader_ok(Reader *reader);
void reader_fail(Reader *reader, const Item *at, const char *format, ...) PRINTF_LIKE(3, 4);
/* For an entry that is valid and can have no effect. */
void reader_warn(Reader *reader, const Item *at, const char *format, ...) PRINTF_LIKE(3, 4);
/* "unknown resource 'ALV'; did you mean 'ALU'?" */
void reader_unknown(Reader *reader, const Item *name, const char *what, const char *nearest);

typedef struct {
    const Item *items;
    uint32_t count;
} Items;

/* Stops at the first error. */
#define EACH_ITEM(reader, item, list)                                                              \
    for (const Item *item = (list).items;                                                          \
         (list).count && item < (list).items + (list).count && reader_ok(reader); item++)

/* Anything but a list is a list of that one item. */
Items read_list(Reader *reader, const Item *item);
/* The values of a mapping from names of the user's choice. */
Items read_named(Reader *reader, const Item *item);
/* Checks for a mapping with no keys but these; the last is NULL. */
void expect_keys(Reader *reader, const Item *item, const char *const *keys);
/* NULL, and an error, if the key is left out. */
const Item *require(Reader *reader, const Item *map, const char *key);

const char *read_name(Reader *reader, const Item *item);
int32_t read_number(Reader *reader, const Item *item, int32_t least, int32_t most, int32_t absent);
uint64_t read_mask(Reader *reader, const Item *item);
bool read_switch(Reader *reader, const Item *item, bool absent);
/* Its position among `words`, whose last is NULL. */
uint32_t read_word(Reader *reader, const Item *item, const char *what, const char *const *words);
/* The row of that name in one of the Isa's tables. */
uint16_t read_row(Reader *reader, const Item *item, const Isa *isa, NameKind kind);

/* The value of a key, where that is a count. */
static inline uint16_t read_count(Reader *reader, const Item *map, const char *key, int32_t least,
                                  int32_t most, uint32_t absent) {
    return (uint16_t)read_number(reader, item_get(map, key), least, most, (int32_t)absent);
}

/* The pool of NUL-terminated names that a NameRef points into. */
typedef VEC(char) NamePool;
NameRef pool_name(Arena *arena, NamePool *pool, const char *name);
