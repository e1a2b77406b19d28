#include "program/ir/query.h"

typedef enum {
    ENTRY_UNASKED,
    ENTRY_OPEN,       /* it is being worked out */
    ENTRY_HYPOTHESIS, /* and has been met again on the way */
    ENTRY_ANSWERED,
} EntryState;

/* The entries form a tree whose root is entry 0. Each two bits of a query's hash choose a child. */
typedef struct MemoEntry {
    AliasQuery query;
    uint32_t children[4]; /* 0 for none */
    EntryState state;
    AliasResult result;
} MemoEntry;

static bool same_location(const MemoryLocation *a, const MemoryLocation *b) {
    return a->pointer == b->pointer && a->size == b->size && a->is_scalable == b->is_scalable;
}

static bool same_query(const AliasQuery *p, const AliasQuery *q) {
    return ((same_location(&p->a, &q->a) && same_location(&p->b, &q->b)) ||
            (same_location(&p->a, &q->b) && same_location(&p->b, &q->a))) &&
           p->any_trips == q->any_trips;
}

static uint64_t hash_location(const MemoryLocation *location) {
    const uint64_t golden_ratio = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = ((uintptr_t)location->pointer + location->size * golden_ratio) * golden_ratio;
    return hash ^ (hash >> 32);
}

/* Adds the entry if it is new. NOT_FOUND if memory runs out. */
static uint32_t find_entry(Arena *arena, AliasMemo *memo, const AliasQuery *query) {
    uint64_t hash = hash_location(&query->a) + hash_location(&query->b);
    uint32_t at = 0, count = memo->entries.count;
    for (; count > 0; hash >>= 2) {
        const MemoEntry *entry = &memo->entries.items[at];
        if (same_query(&entry->query, query))
            return at;
        if (entry->children[hash % 4] == 0)
            break;
        at = entry->children[hash % 4];
    }
    if (!VEC_PUSH(arena, &memo->entries, (MemoEntry){.query = *query}))
        return NOT_FOUND;
    memo->entries.items[at].children[hash % 4] = count;
    return count;
}

uint32_t memo_open(Arena *arena, AliasMemo *memo, const AliasQuery *query, AliasResult *result) {
    *result = MAY_ALIAS;
    uint32_t index = find_entry(arena, memo, query);
    if (index == NOT_FOUND)
        return NOT_FOUND;
    MemoEntry *entry = &memo->entries.items[index];
    if (entry->state == ENTRY_UNASKED) {
        entry->state = ENTRY_OPEN;
        return index;
    }
    if (entry->state == ENTRY_OPEN)
        entry->state = ENTRY_HYPOTHESIS;
    *result = entry->state == ENTRY_HYPOTHESIS ? NO_ALIAS : entry->result;
    return NOT_FOUND;
}

AliasResult memo_close(Arena *arena, AliasMemo *memo, uint32_t index, AliasResult result) {
    MemoEntry *entry = &memo->entries.items[index];
    if (entry->state == ENTRY_HYPOTHESIS && result != NO_ALIAS) {
        memo->has_failed = true;
        result = MAY_ALIAS;
    }
    /* MAY_ALIAS outlives a failed attempt: with fewer hypotheses, no more could be proved. */
    if (result != MAY_ALIAS && !VEC_PUSH(arena, &memo->proved, index))
        result = MAY_ALIAS;
    entry->state = ENTRY_ANSWERED;
    return entry->result = result;
}

bool memo_end_attempt(AliasMemo *memo) {
    bool has_failed = memo->has_failed;
    for (uint32_t i = 0; has_failed && i < memo->proved.count; i++)
        memo->entries.items[memo->proved.items[i]].state = ENTRY_UNASKED;
    memo->proved.count = 0;
    memo->has_failed = false;
    return !has_failed;
}
