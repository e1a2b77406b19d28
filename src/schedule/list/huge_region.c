#include "schedule/list/huge_region.h"

#include "base/heap.h"
#include "schedule/list/hazard.h"

enum {
    MOST_CLASSES = 14
};

/* The summary of HUGE_NODES pending nodes in a row. It is made when it is first needed. */
typedef struct {
    bool is_made;
    uint32_t class_count;             /* 0 if the chunk has too many classes to sum up */
    NodeId first_ready[MOST_CLASSES]; /* of each class */
} Chunk;

struct HugeQueue {
    Chunk *chunks;
    NodeId *longest; /* a heap of nodes by the chain ahead of them, made when it is first needed */
    uint32_t longest_count;
};

HugeQueue *huge_queue_new(Arena *arena, const Dag *dag) {
    HugeQueue *huge = dag->node_count >= HUGE_NODES ? ARENA_NEW(arena, HugeQueue, 1) : NULL;
    if (huge) {
        huge->chunks = ARENA_NEW(arena, Chunk, dag->node_count / HUGE_NODES + 1);
        huge->longest = arena_take(arena, dag->node_count, sizeof(NodeId));
    }
    return huge;
}

bool huge_keep_input_order(const SchedTask *task, NodeId *order) {
    if (task->dag->node_count < HUGE_NODES || task->observer)
        return false;
    for (NodeId node = 0; node < task->dag->node_count; node++)
        order[node] = node;
    return true;
}

/* Chunks */

static bool meet_same_hazards(const SUnit *a, const SUnit *b) {
    return a->sched_class == b->sched_class && a->micro_ops == b->micro_ops;
}

static Chunk sum_up(const SchedBoundary *zone, const NodeId *first) {
    const SUnit *nodes = zone->dag->nodes;
    Chunk chunk = {.is_made = true};
    for (const NodeId *node = first; node < first + HUGE_NODES; node++) {
        uint32_t i = 0;
        while (i < chunk.class_count &&
               !meet_same_hazards(&nodes[chunk.first_ready[i]], &nodes[*node]))
            i++;
        if (i == MOST_CLASSES)
            return (Chunk){.is_made = true};
        if (i == chunk.class_count)
            chunk.first_ready[chunk.class_count++] = *node;
        else if (zone->ready_cycle[*node] < zone->ready_cycle[chunk.first_ready[i]])
            chunk.first_ready[i] = *node;
    }
    return chunk;
}

/* The summary of the chunk that starts at this position of Pending, or NULL if there is none. */
static const Chunk *chunk_at(const SchedBoundary *zone, uint32_t position) {
    if (position % HUGE_NODES != 0 || zone->pending.count - position < HUGE_NODES)
        return NULL;
    Chunk *chunk = &zone->huge->chunks[position / HUGE_NODES];
    if (!chunk->is_made)
        *chunk = sum_up(zone, &zone->pending.items[position]);
    return chunk->class_count ? chunk : NULL;
}

/* A removal changes the node's own chunk, and the last one, from which the gap is filled. */
void huge_forget_chunks(const SchedBoundary *zone, NodeId node) {
    zone->huge->chunks[zone->pending.position[node] / HUGE_NODES].is_made = false;
    zone->huge->chunks[(zone->pending.count - 1) / HUGE_NODES].is_made = false;
}

/* Skipping */

/* None of the nodes can issue before this cycle. It is 0 if one of them has no hazard. */
static uint32_t blocked_until(const SchedBoundary *zone, const NodeId *nodes, uint32_t count) {
    uint32_t until = UINT32_MAX;
    for (uint32_t i = 0; i < count && until > 0; i++) {
        Hazard hazard = boundary_check_hazard(zone, nodes[i]);
        /* One node's bank says nothing of the others in its class. */
        until = hazard.kind == HAZARD_BANK ? 0 : min_u32(until, hazard.until);
    }
    return until;
}

uint32_t huge_first_unblocked_chunk(SchedBoundary *zone, uint32_t position) {
    if (zone->scheduler->observer || zone->available.count >= zone->queue_limit)
        return position;
    for (;; position += HUGE_NODES) {
        const Chunk *chunk = chunk_at(zone, position);
        if (!chunk || !blocked_until(zone, chunk->first_ready, chunk->class_count))
            return position;
        /* release_pending would have done this for each node that it checked. */
        for (uint32_t i = 0; i < chunk->class_count; i++)
            zone->min_ready_cycle =
                min_u32(zone->min_ready_cycle, zone->ready_cycle[chunk->first_ready[i]]);
    }
}

uint32_t huge_first_hazard_end(const SchedBoundary *zone, uint32_t cycle) {
    if (zone->scheduler->observer)
        return cycle;
    uint32_t until = UINT32_MAX;
    for (uint32_t position = 0; position < zone->pending.count && until > cycle;) {
        const Chunk *chunk = chunk_at(zone, position);
        until = min_u32(until, chunk ? blocked_until(zone, chunk->first_ready, chunk->class_count)
                                     : blocked_until(zone, &zone->pending.items[position], 1));
        position += chunk ? HUGE_NODES : 1;
    }
    return max_u32(cycle, until);
}

/* The longest chain */

static bool has_longer_chain(const void *zone, const void *a, const void *b) {
    return boundary_latency_ahead(zone, *(const NodeId *)a) >
           boundary_latency_ahead(zone, *(const NodeId *)b);
}

/* An unplaced node that is in no queue waits for one that is, and the chain ahead of that one is at
 * least as long. So the longest chain of any unplaced node is the answer, whatever the queues hold.
 */
uint32_t huge_max_latency(const SchedBoundary *zone) {
    const HeapOrder order = {sizeof(NodeId), has_longer_chain, zone};
    HugeQueue *huge = zone->huge;
    if (huge->longest_count == 0) {
        for (NodeId node = 0; node < zone->dag->node_count; node++)
            huge->longest[huge->longest_count++] = node;
        heap_make(order, huge->longest, huge->longest_count);
    }
    while (zone->scheduler->is_placed[huge->longest[0]])
        heap_pop(order, huge->longest, huge->longest_count--);
    return boundary_latency_ahead(zone, huge->longest[0]);
}
