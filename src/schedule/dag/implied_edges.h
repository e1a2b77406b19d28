/* schedule/dag/implied_edges.h: a short cut for huge regions. It changes no schedule.
 *
 * If a -> b and b -> c are memory edges, a -> c says nothing new. LLVM adds it all the same, which
 * makes hundreds of edges a node. So from SMALLEST_PRUNED_REGION nodes on, each access remembers
 * which of the next thousand it leads to, and gets no edge to those. */
#pragma once

#include "schedule/dag/region.h"

enum {
    SMALLEST_PRUNED_REGION = 1000,
    REACH_WORDS = 17
};

/* A set of accesses, by their ordinals, which count from the end of the region. The words are a
 * ring: ordinal n is in word n / 64 % REACH_WORDS, and only the newest ones are kept. */
typedef struct {
    uint32_t ordinal; /* of the access that leads to them */
    uint64_t words[REACH_WORDS];
} Reach;

typedef struct {
    Reach **reaches; /* by node; NULL in a smaller region */
    uint32_t access_count;
} ImpliedEdges;

static inline ImpliedEdges implied_edges_open(Arena *arena, uint32_t node_count) {
    bool is_pruned = node_count >= SMALLEST_PRUNED_REGION;
    return (ImpliedEdges){.reaches = is_pruned ? ARENA_NEW(arena, Reach *, node_count) : NULL};
}

/* The set of the next access, which holds only itself. NULL in a smaller region, or if memory ran
 * out. */
static inline Reach *implied_edges_add(ImpliedEdges *implied, Arena *arena, NodeId node) {
    Reach *reach = implied->reaches ? ARENA_NEW(arena, Reach, 1) : NULL;
    if (reach) {
        implied->reaches[node] = reach;
        reach->ordinal = implied->access_count++;
        bits_add(reach->words, reach->ordinal % (64 * REACH_WORDS));
    }
    return reach;
}

static inline bool reach_keeps(const Reach *reach, uint32_t word) {
    return reach->ordinal / 64 - word < REACH_WORDS;
}

static inline bool reach_includes(const Reach *from, const Reach *to) {
    uint32_t word = to->ordinal / 64;
    return reach_keeps(from, word) && (from->words[word % REACH_WORDS] >> (to->ordinal % 64) & 1);
}

static inline void reach_extend(Reach *reach, const Reach *successor) {
    for (uint32_t word = successor->ordinal / 64; word != UINT32_MAX && reach_keeps(reach, word);
         word--)
        reach->words[word % REACH_WORDS] |= successor->words[word % REACH_WORDS];
}
