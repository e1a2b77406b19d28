/* base/heap.h: a binary heap in the caller's array. The item that outranks all others is items[0].
 *
 *     heap_push(order, items, count++, &item);    the array must have room for it
 *     heap_pop(order, items, count--);            drops items[0]
 *
 * Items that tie come out in the same order as from std::push_heap, pop_heap and make_heap in GCC's
 * C++ library. The strategies ilpmax and ilpmin need that to give llc's schedules.
 * The functions are inline, so that the compiler can specialise them for each caller's order. */
#pragma once

#include "base/basics.h"

#include <assert.h>

enum {
    MAX_HEAP_ITEM_SIZE = 32
};

typedef struct {
    size_t item_size;
    bool (*outranks)(const void *context, const void *a, const void *b); /* false on a tie */
    const void *context;
} HeapOrder;

static inline void *heap_at(HeapOrder order, void *items, uint32_t position) {
    return (char *)items + position * order.item_size;
}

/* Puts `item` into the hole, or into one of the hole's ancestors up to `root`. */
static inline void heap_sift_up(HeapOrder order, void *items, uint32_t root, uint32_t hole,
                                const void *item) {
    for (; hole > root; hole = (hole - 1) / 2) {
        const void *parent = heap_at(order, items, (hole - 1) / 2);
        if (!order.outranks(order.context, item, parent))
            break;
        memcpy(heap_at(order, items, hole), parent, order.item_size);
    }
    memcpy(heap_at(order, items, hole), item, order.item_size);
}

/* Fills the hole at `root` with the item at `from`, by Floyd's method. The hole first sinks to a
 * leaf, past the better child or on a tie the right one. The item then rises from there. */
static inline void heap_sift_down(HeapOrder order, void *items, uint32_t count, uint32_t root,
                                  uint32_t from) {
    _Alignas(max_align_t) char item[MAX_HEAP_ITEM_SIZE];
    assert(order.item_size <= sizeof item);
    memcpy(item, heap_at(order, items, from), order.item_size);
    uint32_t hole = root;
    for (uint32_t child; (child = 2 * hole + 1) < count; hole = child) {
        if (child + 1 < count && !order.outranks(order.context, heap_at(order, items, child),
                                                 heap_at(order, items, child + 1)))
            child++;
        memcpy(heap_at(order, items, hole), heap_at(order, items, child), order.item_size);
    }
    heap_sift_up(order, items, root, hole, item);
}

/* `count` is the number of items before the call. `item` must lie outside items[0 ... count]. */
static inline void heap_push(HeapOrder order, void *items, uint32_t count, const void *item) {
    heap_sift_up(order, items, 0, count, item);
}

static inline void heap_pop(HeapOrder order, void *items, uint32_t count) {
    heap_sift_down(order, items, count - 1, 0, count - 1);
}

/* Makes a heap of items in any order, or repairs one whose ranks have changed. */
static inline void heap_make(HeapOrder order, void *items, uint32_t count) {
    for (uint32_t root = count / 2; root-- > 0;)
        heap_sift_down(order, items, count, root, root);
}
