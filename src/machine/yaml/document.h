/* machine/yaml/document.h: a model's file as a tree of scalars, lists and mappings.
 *
 * YAML is parsed into this tree, and TableGen and -set are translated to it, so that one reader
 * checks all three. Each item knows where it was written. Read next: machine/yaml/fields.h. */
#pragma once

#include "base/diag.h"

typedef enum {
    ITEM_EMPTY, /* nothing after a key: serves as an empty list or mapping */
    ITEM_SCALAR,
    ITEM_LIST,
    ITEM_MAP,
} ItemKind;

typedef struct Item {
    ItemKind kind;
    const char *text;       /* of a scalar; otherwise "" */
    const struct Item *key; /* in a mapping, the scalar that this is the value of */
    VEC(struct Item) parts; /* of a list or a mapping */
    const Source *source;
    const char *at;
} Item;

/* The one document in the source. No mapping in it repeats a key. */
bool document_parse(Arena *arena, const Source *source, Item *root, Diag *diag);

/* NULL if `map` is NULL, is no mapping, or lacks the key. */
const Item *item_get(const Item *map, const char *key);

/* For building a tree. The new item is placed where `origin` is. A failure is left in the arena. */
Item item_like(const Item *origin, ItemKind kind, const char *text);
void item_append(Arena *arena, Item *list, Item part);
void item_put(Arena *arena, Item *map, const char *key, Item value);
