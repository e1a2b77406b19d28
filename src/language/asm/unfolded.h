/* language/asm/unfolded.h: the second text, while unfold.c adds to it.
 *
 * A line that is added between unfolded_begin and unfolded_end belongs to that fold's expansion.
 * The others are the user's file, byte for byte. A failed allocation is left in the scratch arena.
 */
#pragma once

#include "base/splice.h"
#include "language/asm/written.h"

typedef struct {
    uint32_t offset, size;
} Extent;

/* A Line in the making. */
typedef struct {
    uint32_t written; /* the line of the first text that it comes from */
    Extent text;
    Extent closer; /* of a repetition's call, which goes on to its `.endr` */
    Str output, assembled;
    uint32_t fold, calls, first_refusal;
    bool is_dormant, varies, is_seam;
    bool is_stray; /* it is no line of the user's, and has no call */
} Entry;

/* Likewise a Fold. */
typedef struct {
    Extent expansion;
    Str indentation; /* of its call */
} FoldPlace;

typedef struct {
    Listing *listing;
    const Source *file;
    const char *copied; /* how far that has been added */
    Splice text;
    VEC(Entry) entries;
    VEC(FoldPlace) places; /* by fold */
    uint32_t fold;         /* the innermost that has begun and not ended */
    Str last_text;
    Entry spare; /* for when memory has run out */
} Unfolded;

Unfolded unfolded_start(Listing *listing);
/* The entry lasts until the next is added. */
Entry *unfolded_add(Unfolded *unfolded, uint32_t written, Str text);
/* Makes the last entry go on to this line. */
void unfolded_extend(Unfolded *unfolded, uint32_t written, Str text);

/* The last entry is the call. `definition` is NULL but for a macro. */
void unfolded_begin(Unfolded *unfolded, Str name, const Written *definition, bool may_open);
void unfolded_end(Unfolded *unfolded);

static inline bool unfolded_may_open(const Unfolded *unfolded) {
    return unfolded->fold && unfolded->listing->folds.items[unfolded->fold].may_open;
}

static inline void unfolded_keep_closed(const Unfolded *unfolded) {
    if (unfolded->fold)
        unfolded->listing->folds.items[unfolded->fold].may_open = false;
}

/* Makes the text the listing's, with its lines and folds. */
bool unfolded_finish(Unfolded *unfolded);
