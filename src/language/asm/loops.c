/* language/asm/loops.c: the innermost loops: each runs from a label to a branch back to it. */
#include "language/asm/listing.h"

/* A loop with one path takes the place of any that it overlaps, which was only a jump back from
 * code that is seldom run. Any other yields. */
static bool add_loop(Listing *listing, LoopBody loop) {
    while (listing->loops.count) {
        const LoopBody *last = &listing->loops.items[listing->loops.count - 1];
        if (last->end <= loop.first)
            break;
        if (!loop.has_one_path || last->has_one_path)
            return true;
        listing->loops.count--;
    }
    return LISTING_PUSH(listing, &listing->loops, loop);
}

bool asm_find_loops(Listing *listing) {
    uint32_t count = listing->items.count;
    /* By item: the position after the last branch that jumps ahead to it. */
    uint32_t *skipped_from = ARENA_NEW(&listing->scratch, uint32_t, (size_t)count + 1);
    if (!skipped_from)
        return diag_no_memory(listing->diag);
    uint32_t straight = 0; /* from here to the present item, there is one path */
    for (uint32_t i = 0; i < count; i++) {
        const Item *item = &listing->items.items[i];
        straight = max_u32(straight, skipped_from[i]);
        if (item->target != NOT_FOUND) {
            uint32_t head = listing->labels.items[item->target].item;
            if (head > i)
                skipped_from[head] = i + 1;
            else if (!add_loop(listing, (LoopBody){head, i + 1, head >= straight}))
                return false;
            else
                straight = max_u32(straight, head + 1);
        }
        if (item->ends_flow)
            straight = i + 1;
    }
    return true;
}
