/* schedule/optimal/state.h: what the first part of an order leaves behind for the rest.
 *
 * How the rest fares depends only on which tasks are left and on what still holds them back: the
 * clock, the units in use, and the results on their way. So two beginnings that leave the same
 * tasks can be compared, and if one is nowhere later than the other, the other can be forgotten.
 * These are the rules of schedule/timing/length.h again, in a form that is cheap to copy and to
 * compare; the tests hold the two together. Read next: schedule/optimal/moves.h. */
#pragma once

#include "schedule/optimal/problem.h"

typedef struct {
    TaskId task;
    uint32_t cycle;
} Mark;

typedef struct {
    Mark *items;
    uint32_t count;
} Marks;

typedef struct {
    IssueStage stage;
    uint32_t bound;         /* no order that begins like this is shorter */
    uint64_t hash;          /* of `left` */
    uint64_t *left, *ready; /* sets of tasks: not issued; and of those, with no predecessor left */
    Cycle *free_at;         /* by unit of a pool that is not staggered; ascending within it */
    Marks waits;            /* tasks that a link holds back, and until when; ascending by task */
    Marks holders; /* the kinds of the tasks that hold a staggered pool, and when they issued */
} State;

/* The state before any of the tasks `left` issues, with room to become any other. With a task,
 * `left` must hold its successors. False if memory ran out. */
bool state_init(State *state, Arena *arena, const Problem *problem, const uint64_t *left);

/* A copy that is just large enough. False if memory ran out. */
bool state_copy(State *copy, Arena *arena, const Problem *problem, const State *state);

/* The state's holds on staggered pools, or NULL if the problem has no such pool. A state does not
 * keep this table, which would be slow to copy. It is valid until the next call. */
const ReservationTable *state_table(const Problem *problem, const State *state);

/* The cycle in which a ready task issues if it is next. `table` is the state's. */
uint32_t state_start(const Problem *problem, const State *state, const ReservationTable *table,
                     TaskId id);

/* Makes `next`, from state_init, the state after the task issues in its state_start. */
void state_advance(const Problem *problem, const State *state, Mark issue, State *next);

/* True if both leave the same tasks, and no order of those ends later after `a` than after `b`. */
bool state_dominates(const Problem *problem, const State *a, const State *b);

/* The first member of a set of tasks from `from` on; the task count or more if there is none. */
static inline TaskId next_task(const Problem *problem, const uint64_t *set, TaskId from) {
    uint64_t unseen = UINT64_MAX << from % 64;
    for (uint32_t word = from / 64; word < problem->words; word++, unseen = UINT64_MAX)
        if (set[word] & unseen)
            return word * 64 + lowest_one(set[word] & unseen);
    return problem->task_count;
}

#define EACH_TASK(id, problem, set)                                                                \
    for (TaskId id = next_task(problem, set, 0); (id) < (problem)->task_count;                     \
         (id) = next_task(problem, set, (id) + 1))
