/* program/ir/scopes.h: alias scopes, by the rules of the LangRef's "noalias and alias.scope
 * Metadata".
 *
 * When f(int *restrict p, int *restrict q) is inlined, the call becomes a domain, and p and q each
 * a scope in it. An access lists the scopes that it is in, and those that it stays clear of:
 *     *p = 1      !alias.scope {p}      !noalias {q}
 *     x = *q      !alias.scope {q}      !noalias {p}
 * Two accesses are apart if, in some domain, one stays clear of every scope that the other is in.
 * In LLVM: ScopedNoAliasAAResult. */
#pragma once

#include "program/ir/metadata.h"

typedef struct ScopeList ScopeList;

/* NULL if the list is malformed, or if memory ran out. The result does not point to the nodes. */
const ScopeList *scopes_list(Arena *arena, const MdNode *list);

/* Whether `noalias` has all that `scopes` has of some domain. False if either is NULL. */
bool scopes_are_excluded(const ScopeList *scopes, const ScopeList *noalias);
