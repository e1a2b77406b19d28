/* program/ir/tags.h: what the front end promised about an access, in its memory operand's metadata.
 *
 *     (load (s64) from %ir.p, !tbaa !17, !alias.scope !13, !noalias !19)
 *
 * The reader turns each reference into a form that is quick to compare, once for each node.
 * Metadata that is malformed promises nothing. In LLVM: AAMDNodes. Read next: program/ir/tbaa.h and
 * program/ir/scopes.h. */
#pragma once

#include "program/ir/scopes.h"
#include "program/ir/tbaa.h"

/* Any of the three may be NULL. */
typedef struct AliasTags {
    const TypePath *type;
    const ScopeList *scopes, *noalias;
} AliasTags;

/* Set `arena`, which gets the results, and `metadata` as it says. Either arena's `failed` tells if
 * memory ran out. */
typedef struct {
    Arena *arena;
    Metadata metadata;
    VEC(struct Meaning) meanings; /* by node id */
} TagReader;

/* `text` is a reference such as `!17`, and must live as long as the reader. */
const TypePath *tags_read_type(TagReader *reader, Str text);
const ScopeList *tags_read_scopes(TagReader *reader, Str text);

/* Whether the types, or the scopes, say that two accesses never touch the same byte. */
static inline bool tags_differ_in_type(const AliasTags *a, const AliasTags *b) {
    return !tbaa_may_alias(a->type, b->type);
}

static inline bool tags_differ_in_scope(const AliasTags *a, const AliasTags *b) {
    return scopes_are_excluded(a->scopes, b->noalias) || scopes_are_excluded(b->scopes, a->noalias);
}
