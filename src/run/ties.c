/* run/ties.c: keeping the instructions of one line, such as a macro's call, in one piece.
 *
 *     written          the strategy's order     with the call in one piece
 *     cube: mul a      mul a                    ldr c
 *           mul b      ldr c                    mul a
 *     ldr c            mul b                    mul b
 * A strategy sees each instruction by itself, so that all are timed, and its order is what
 * -expand-macros would give. The pieces are then list-scheduled with their places in that order for
 * priorities. A conditional block is a piece too. One whose line or block goes on beyond the region
 * stays at its end of it. Read next: language/asm/folds.h. */
#include "run/stages.h"

#include "base/heap.h"

enum {
    LONGEST_MOVE = 8,         /* in pieces */
    MOST_NODES_TIMED = 100000 /* in looking for a shorter order, for one region */
};

/* Which of its nodes gives a piece its priority. */
typedef enum {
    BY_FIRST,
    BY_MIDDLE,
    BY_LAST,
} Anchor;

typedef struct {
    const Dag *dag;
    Arena *arena;
    Arena timing_arena;
    uint32_t count;
    uint32_t *starts;              /* piece p is the nodes from starts[p] up to starts[p + 1] */
    uint32_t *piece_of;            /* by node */
    uint32_t first_free, end_free; /* the pieces that may move */
    NodeId *nodes;                 /* of the last order of pieces that was timed */
    uint64_t nodes_timed;
} Pieces;

static bool is_tied_to_next(const Dag *dag, NodeId node, bool expands_macros) {
    return node + 1 < dag->node_count && is_joined_after(dag->nodes[node].instr, expands_macros) &&
           is_joined_before(dag->nodes[node + 1].instr, expands_macros);
}

static bool starts_tied(const Dag *dag, bool expands_macros) {
    return is_joined_before(dag->nodes[0].instr, expands_macros);
}

static bool ends_tied(const Dag *dag, bool expands_macros) {
    return is_joined_after(dag->nodes[dag->node_count - 1].instr, expands_macros);
}

bool ties_hold(const Dag *dag, const NodeId *order, bool expands_macros) {
    uint32_t last = dag->node_count - 1;
    if (!order || !dag->scope->program->passages)
        return true;
    for (uint32_t i = 0; i <= last; i++)
        if (is_tied_to_next(dag, order[i], expands_macros) &&
            (i == last || order[i + 1] != order[i] + 1))
            return false;
    return (!starts_tied(dag, expands_macros) || order[0] == 0) &&
           (!ends_tied(dag, expands_macros) || order[last] == last);
}

static bool find_pieces(Pieces *pieces, bool expands_macros) {
    const Dag *dag = pieces->dag;
    pieces->starts = ARENA_NEW(pieces->arena, uint32_t, dag->node_count + 1);
    pieces->piece_of = ARENA_NEW(pieces->arena, uint32_t, dag->node_count);
    pieces->nodes = ARENA_NEW(pieces->arena, NodeId, dag->node_count);
    if (pieces->arena->failed)
        return false;
    for (NodeId node = 0; node < dag->node_count; node++) {
        pieces->piece_of[node] = pieces->count;
        if (!is_tied_to_next(dag, node, expands_macros))
            pieces->starts[++pieces->count] = node + 1;
    }
    pieces->first_free = starts_tied(dag, expands_macros);
    pieces->end_free = pieces->count - ends_tied(dag, expands_macros);
    return true;
}

/* The piece that an edge from `piece` makes wait, or NOT_FOUND. */
static uint32_t successor(const Pieces *pieces, uint32_t piece, const SDep *edge) {
    return edge_is_hard(edge) && edge->node < pieces->dag->node_count &&
                   pieces->piece_of[edge->node] != piece
               ? pieces->piece_of[edge->node]
               : NOT_FOUND;
}

/* Also spells the order out, in Pieces.nodes. */
static uint32_t length_of(Pieces *pieces, const uint32_t *order) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < pieces->count; i++)
        for (NodeId node = pieces->starts[order[i]]; node < pieces->starts[order[i] + 1]; node++)
            pieces->nodes[count++] = node;
    pieces->nodes_timed += count;
    Timing timing = {0};
    arena_reset(&pieces->timing_arena);
    pieces->arena->failed |= !timing_of(&pieces->timing_arena, pieces->dag, pieces->nodes, &timing);
    return timing.length;
}

/* List scheduling */

static uint64_t rank_of(const Pieces *pieces, uint32_t piece, const uint32_t *positions,
                        Anchor anchor) {
    if (piece < pieces->first_free || piece >= pieces->end_free)
        return piece < pieces->first_free ? 0 : UINT64_MAX;
    uint32_t first = UINT32_MAX, last = 0;
    for (NodeId node = pieces->starts[piece]; node < pieces->starts[piece + 1]; node++) {
        first = min_u32(first, positions[node]);
        last = max_u32(last, positions[node]);
    }
    uint64_t place = anchor == BY_FIRST ? first : anchor == BY_LAST ? last : first + last;
    return (place + 1) << 32 | piece;
}

static bool comes_first(const void *context, const void *a, const void *b) {
    const uint64_t *ranks = context;
    return ranks[*(const uint32_t *)a] < ranks[*(const uint32_t *)b];
}

/* NULL if memory ran out. */
static uint32_t *schedule_pieces(const Pieces *pieces, const uint32_t *positions, Anchor anchor) {
    const Dag *dag = pieces->dag;
    uint64_t *ranks = ARENA_NEW(pieces->arena, uint64_t, pieces->count);
    uint32_t *waits = ARENA_NEW(pieces->arena, uint32_t, pieces->count);
    uint32_t *ready = ARENA_NEW(pieces->arena, uint32_t, pieces->count), ready_count = 0;
    uint32_t *order = ARENA_NEW(pieces->arena, uint32_t, pieces->count);
    if (pieces->arena->failed)
        return NULL;
    HeapOrder heap = {sizeof *ready, comes_first, ranks};
    for (NodeId node = 0; node < dag->node_count; node++)
        for (uint32_t e = 0; e < dag->nodes[node].succs.count; e++) {
            uint32_t next =
                successor(pieces, pieces->piece_of[node], &dag->nodes[node].succs.items[e]);
            if (next != NOT_FOUND)
                waits[next]++;
        }
    for (uint32_t piece = 0; piece < pieces->count; piece++) {
        ranks[piece] = rank_of(pieces, piece, positions, anchor);
        if (!waits[piece])
            heap_push(heap, ready, ready_count++, &piece);
    }
    for (uint32_t i = 0; ready_count; i++) {
        uint32_t piece = order[i] = ready[0];
        heap_pop(heap, ready, ready_count--);
        for (NodeId node = pieces->starts[piece]; node < pieces->starts[piece + 1]; node++)
            for (uint32_t e = 0; e < dag->nodes[node].succs.count; e++) {
                uint32_t next = successor(pieces, piece, &dag->nodes[node].succs.items[e]);
                if (next != NOT_FOUND && --waits[next] == 0)
                    heap_push(heap, ready, ready_count++, &next);
            }
    }
    return order;
}

/* Improving */

static bool must_precede(const Pieces *pieces, uint32_t piece, uint32_t other) {
    for (NodeId node = pieces->starts[piece]; node < pieces->starts[piece + 1]; node++)
        for (uint32_t e = 0; e < pieces->dag->nodes[node].succs.count; e++)
            if (successor(pieces, piece, &pieces->dag->nodes[node].succs.items[e]) == other)
                return true;
    return false;
}

static void swap_with_next(uint32_t *order, uint32_t position) {
    uint32_t piece = order[position];
    order[position] = order[position + 1];
    order[position + 1] = piece;
}

/* Moves one piece up or down to the first place that shortens the order, or leaves it. */
static bool try_moving(Pieces *pieces, uint32_t *order, uint32_t from, bool is_up,
                       uint32_t *length) {
    uint32_t moves = 0;
    for (; moves < LONGEST_MOVE; moves++) {
        if (is_up ? from - moves == pieces->first_free : from + moves + 1 == pieces->end_free)
            break;
        uint32_t position = is_up ? from - moves - 1 : from + moves;
        if (must_precede(pieces, order[position], order[position + 1]))
            break;
        swap_with_next(order, position);
        uint32_t new_length = length_of(pieces, order);
        if (new_length < *length) {
            *length = new_length;
            return true;
        }
    }
    while (moves--)
        swap_with_next(order, is_up ? from - moves - 1 : from + moves);
    return false;
}

static void improve_pieces(Pieces *pieces, uint32_t *order, uint32_t length) {
    for (bool has_gained = true; has_gained;) {
        has_gained = false;
        for (uint32_t i = pieces->first_free;
             i < pieces->end_free && pieces->nodes_timed < MOST_NODES_TIMED; i++)
            has_gained |= try_moving(pieces, order, i, true, &length) ||
                          try_moving(pieces, order, i, false, &length);
    }
}

/* A list strategy that the user names gets no search on top of its priorities. */
static void order_pieces(Pieces *pieces, const NodeId *proposed, bool searches) {
    uint32_t *positions = ARENA_NEW(pieces->arena, uint32_t, pieces->dag->node_count);
    for (uint32_t i = 0; positions && i < pieces->dag->node_count; i++)
        positions[proposed[i]] = i;
    uint32_t *best = NULL, shortest = UINT32_MAX;
    for (Anchor anchor = BY_FIRST; anchor <= BY_LAST && !pieces->arena->failed; anchor++) {
        uint32_t *order = schedule_pieces(pieces, positions, anchor);
        uint32_t length = order ? length_of(pieces, order) : UINT32_MAX;
        best = length < shortest ? order : best;
        shortest = min_u32(shortest, length);
    }
    if (!best || pieces->arena->failed)
        return;
    if (searches)
        improve_pieces(pieces, best, shortest);
    length_of(pieces, best);
}

static const NodeId *ties_keep(const View *view, const NodeId *order, bool expands_macros) {
    if (ties_hold(view->dag, order, expands_macros))
        return order;
    Pieces pieces = {view->dag, view->arena, .count = 0};
    if (find_pieces(&pieces, expands_macros))
        order_pieces(&pieces, order, view->setup->checks_profit);
    arena_free(&pieces.timing_arena);
    return view->arena->failed ? NULL : pieces.nodes;
}

static bool has_blocks(const Dag *dag) {
    for (NodeId node = 0; node < dag->node_count; node++)
        if (dag->nodes[node].instr->ties & (BOUND_BEFORE | BOUND_AFTER))
            return true;
    return false;
}

const NodeId *order_to_write(const View *view, const NodeId *order, bool expands_macros,
                             Proposal *proposal) {
    proposal->whole = ties_keep(view, order, expands_macros);
    if (!proposal->whole)
        return NULL;
    if (proposal->whole != order)
        proposal->review.decision = has_blocks(view->dag) ? DECISION_BOUND : DECISION_TIED;
    order = errata_avoid(view, proposal->whole, &proposal->review.decision);
    if (ties_hold(view->dag, order, expands_macros))
        return order;
    proposal->review.decision = DECISION_PAST_MENDING;
    return NULL;
}
