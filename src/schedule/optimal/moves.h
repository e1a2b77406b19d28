/* schedule/optimal/moves.h: which of the ready tasks are worth trying next.
 *
 * A move issues one ready task. It is needless if another move is sure to lead to an order that is
 * no longer. Two rules find such moves:
 *   - Left shift. If A could issue in cycle 3 and be out of the way before B can issue in cycle 5,
 *     there is no point in taking B next and leaving cycle 3 empty.
 *   - Symmetry. Twins are tasks that ask the same of the machine, such as two loads. If all that
 *     waits for one waits as long for the other, the other can go first.
 * Each rule prefers the move that issues sooner, or at a tie the more urgent task, so two moves
 * never rule each other out. Read next: schedule/optimal/estimate.h. */
#pragma once

#include "schedule/optimal/guard.h"
#include "schedule/optimal/state.h"

typedef struct {
    TaskTime issue;
    bool may_go_sooner; /* it needs no more registers than it frees */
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

/* Lists the moves from a state. `room` is the guard's count of free registers there. Returns the
 * number of comparisons made, which count against the budget. */
uint32_t moves_find(Moves *moves, const State *state, const int32_t *room);
