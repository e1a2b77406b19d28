#include "program/ir/scopes.h"

#include <stdlib.h>

typedef struct {
    uint32_t domain, scope; /* the ids of their nodes */
} Member;

struct ScopeList {
    uint32_t count;
    Member members[]; /* sorted, so those of a domain stand together */
};

static int compare_members(const void *a, const void *b) {
    const Member *x = a, *y = b;
    if (x->domain != y->domain)
        return x->domain < y->domain ? -1 : 1;
    return (x->scope > y->scope) - (x->scope < y->scope);
}

/* list = {scope...}      scope = {name, domain, [description]} */
const ScopeList *scopes_list(Arena *arena, const MdNode *list) {
    ScopeList *scopes =
        arena_alloc(arena, 1, sizeof *scopes + list->operand_count * sizeof(Member));
    if (!scopes)
        return NULL;
    for (uint32_t i = 0; i < list->operand_count; i++) {
        const MdNode *scope = md_operand(list, i, MD_TUPLE);
        const MdNode *domain = md_operand(scope, 1, MD_TUPLE);
        if (!domain)
            return NULL;
        scopes->members[scopes->count++] = (Member){domain->id, scope->id};
    }
    qsort(scopes->members, scopes->count, sizeof(Member), compare_members);
    return scopes;
}

static bool contains(const ScopeList *list, const Member *member) {
    return bsearch(member, list->members, list->count, sizeof *member, compare_members) != NULL;
}

bool scopes_are_excluded(const ScopeList *scopes, const ScopeList *noalias) {
    if (!scopes || !noalias)
        return false;
    for (uint32_t i = 0; i < scopes->count;) {
        uint32_t domain = scopes->members[i].domain;
        bool has_all = true;
        for (; i < scopes->count && scopes->members[i].domain == domain; i++)
            has_all = has_all && contains(noalias, &scopes->members[i]);
        if (has_all)
            return true;
    }
    return false;
}
