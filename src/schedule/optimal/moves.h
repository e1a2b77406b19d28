/* schedule/optimal/moves.h: which of the ready tasks are worth trying next.
 *
 * A move is needless if some other move is sure to lead to an order that is no longer. Each rule
 * prefers the move that issues sooner, or at a tie the more urgent task, so two moves never rule
 * each other out. Read next: schedule/optimal/estimate.h. */
#pragma once

#include "schedule/optimal/guard.h"
#include "schedule/optimal/state.h"

typedef struct {
    Mark issue;
    bool may_go_sooner; /* moving it up in an order takes no register from anything */
    bool needless;
} Move;

typedef struct {
    const Problem *problem;
    const Guard *guard; /* NULL if registers do not matter */
    Move *items;
    uint32_t count;
    int32_t *room; /* scratch for the guard */
} Moves;

/* False if memory ran out. */
bool moves_init(Moves *moves, Arena *arena, const Problem *problem, const Guard *guard);

/* Lists the moves from a state in which the guard has `room`. Returns the comparisons made. */
uint32_t moves_find(Moves *moves, const State *state, const int32_t *room);
