/* schedule/list/huge_region.h: short cuts for huge regions. They change no schedule, and you need
 * not read them to understand one. LLVM has nothing like them.
 *
 * A zone checks every pending node in every cycle, so 100,000 divisions that wait for one divider
 * would take hours. But nodes of one class meet the same hazards, apart from their operands. So a
 * long Pending queue is divided into chunks, and a chunk is summed up by one node of each class:
 * the one that is ready first. If those must all wait, so must the whole chunk. And if everything
 * must wait, the clock can jump to the first cycle in which a hazard ends.
 *
 * An observer is promised every check, so a run that has one skips none. */
#pragma once

#include "schedule/list/list.h"

enum {
    HUGE_NODES = 512,   /* in a region or a queue that counts as huge, and in a chunk */
    HUGE_CYCLES = 4096, /* in a schedule that counts as huge */
};

typedef struct HugeQueue HugeQueue;

/* NULL for a region of ordinary size, or if memory ran out. */
HugeQueue *huge_queue_new(Arena *arena, const Dag *dag);

/* For -misched=source, whose picks would take quadratic time. In a huge region it writes the input
 * order without them, and returns true. */
bool huge_keep_input_order(const SchedTask *task, NodeId *order);

static inline bool has_huge_queue(const SchedBoundary *zone) {
    return zone->pending.count >= HUGE_NODES;
}

/* The longest chain ahead of a node in either queue. The zone must have a huge queue. */
uint32_t huge_max_latency(const SchedBoundary *zone);

/* The slow halves of the three functions below. */
void huge_forget_chunks(const SchedBoundary *zone, NodeId node);
uint32_t huge_first_unblocked_chunk(SchedBoundary *zone, uint32_t position);
uint32_t huge_first_hazard_end(const SchedBoundary *zone, uint32_t cycle);

/* Must be called before a node leaves Pending. */
static inline void huge_note_removal(const SchedBoundary *zone, NodeId node) {
    if (has_huge_queue(zone))
        huge_forget_chunks(zone, node);
}

/* Returns `position` in Pending, or a later one if the nodes between all have hazards. */
static inline uint32_t huge_skip_blocked(SchedBoundary *zone, uint32_t position) {
    return has_huge_queue(zone) && position % HUGE_NODES == 0
               ? huge_first_unblocked_chunk(zone, position)
               : position;
}

/* Returns `cycle`, or a later one if every pending node has a hazard until then. */
static inline uint32_t huge_skip_idle(const SchedBoundary *zone, uint32_t cycle) {
    return cycle >= HUGE_CYCLES ? huge_first_hazard_end(zone, cycle) : cycle;
}
