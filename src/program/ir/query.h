/* program/ir/query.h: a question of alias analysis, and a memo of the answers so far.
 *
 * A chain of n selects has 2^n paths, but leads to only n different questions. The memo lets each
 * be worked out once. It also notices when a loop leads a question back to itself:
 *
 *     %a = phi ptr [ @x, %entry ], [ %b, %loop ]
 *     %b = phi ptr [ @y, %entry ], [ %a, %loop ]
 *
 * %a and %b are apart if @x and @y are, and if %b and %a were on the trip before. That is a proof
 * by induction, so the second time the memo answers NO_ALIAS, as a hypothesis. If the question then
 * comes out otherwise, the attempt has failed. All that it proved is dropped, and the next attempt
 * knows that question as MAY_ALIAS. LLVM's BasicAA reasons by the same induction. */
#pragma once

#include "program/ir/value.h"

typedef enum {
    MAY_ALIAS,     /* nothing is proved */
    NO_ALIAS,      /* no byte is in both */
    PARTIAL_ALIAS, /* some byte is */
    MUST_ALIAS,    /* they start at the same address */
} AliasResult;

/* An access of this size may lie anywhere in its object, before its pointer too. */
#define ANY_SIZE UINT64_MAX

typedef struct {
    IrValue *pointer;
    uint64_t size;
    bool is_scalable; /* `size` is multiplied by vscale */
} MemoryLocation;

typedef struct {
    MemoryLocation a, b;
    /* The pointers may come from different trips round a loop. In LLVM: MayBeCrossIteration. */
    bool any_trips;
} AliasQuery;

/* All zeros is an empty memo. */
typedef struct {
    VEC(struct MemoEntry) entries;
    VEC(uint32_t) proved; /* the entries that the present attempt has proved something of */
    bool has_failed;      /* a hypothesis of the present attempt was false */
} AliasMemo;

/* Either gives the result for the query, asked in either order, and returns NOT_FOUND; or returns
 * an entry, for the caller to work out the result and pass both to memo_close. */
uint32_t memo_open(Arena *arena, AliasMemo *memo, const AliasQuery *query, AliasResult *result);

/* Returns the result to go on with. */
AliasResult memo_close(Arena *arena, AliasMemo *memo, uint32_t entry, AliasResult result);

/* Call it when the outermost question has its result. False if that must not be believed. */
bool memo_end_attempt(AliasMemo *memo);

static inline void memo_clear(AliasMemo *memo) {
    memo->entries.count = 0;
}
