#include "program/ir/tags.h"

/* What a node has been read as. */
typedef struct Meaning {
    const MdNode *node;
    const TypePath *type;
    const ScopeList *scopes;
    bool has_read_type, has_read_scopes;
} Meaning;

/* NULL if the text stands for no node. */
static Meaning *meaning_of(TagReader *reader, Str text) {
    const MdNode *node = md_parse(&reader->metadata, text);
    if (!node)
        return NULL;
    while (reader->meanings.count <= node->id)
        if (!VEC_PUSH(reader->metadata.arena, &reader->meanings, (Meaning){0}))
            return NULL;
    reader->meanings.items[node->id].node = node;
    return &reader->meanings.items[node->id];
}

const TypePath *tags_read_type(TagReader *reader, Str text) {
    Meaning *meaning = meaning_of(reader, text);
    if (!meaning)
        return NULL;
    if (!meaning->has_read_type)
        meaning->type = tbaa_path(reader->arena, meaning->node);
    meaning->has_read_type = true;
    return meaning->type;
}

const ScopeList *tags_read_scopes(TagReader *reader, Str text) {
    Meaning *meaning = meaning_of(reader, text);
    if (!meaning)
        return NULL;
    if (!meaning->has_read_scopes)
        meaning->scopes = scopes_list(reader->arena, meaning->node);
    meaning->has_read_scopes = true;
    return meaning->scopes;
}
