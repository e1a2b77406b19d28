/* schedule/optimal/state.h: what the first part of an order, a prefix, leaves behind for the rest.
 *
 * How the rest fares depends only on which tasks are left and on what still holds them back: the
 * clock, the units in use, and the results on their way. So two prefixes that leave the same tasks
 * can be compared. If one is nowhere later than the other, it dominates it, and the other can be
 * forgotten. Take a load L and an add A of latency 1, on a core of width 1. "L A"
 * dominates "A L": the clock is the same, and the load's result comes a cycle sooner.
 *
 * A state issues tasks with the functions that timing_of uses, from schedule/timing/issue_stage.h
 * and reservations.h. It keeps only what can still matter, so that it is cheap to copy and to
 * compare. Read next: schedule/optimal/moves.h. */
#pragma once

#include "schedule/optimal/problem.h"

typedef struct {
    TaskId task;
    uint32_t cycle;
} TaskTime;

typedef struct {
    TaskTime *items;
    uint32_t count;
} TaskTimes;

typedef struct {
    IssueStage stage;
    uint32_t bound;         /* no order that begins like this is shorter */
    uint64_t hash;          /* of `left` */
    uint64_t *left, *ready; /* sets of tasks: not issued; and of those, with no predecessor left */
    Cycle *free_at;         /* by unit of a pool that is not staggered; ascending within it */
    TaskTimes waits;        /* tasks that a link holds back, and until when; ascending by task */
    TaskTimes in_flight;    /* the tasks that still hold a staggered pool: kind, and issue cycle */
} State;

/* The state before any of the tasks `left` issues. It has enough memory to be the `next` of
 * state_advance. `left` must have the successors of each of its tasks. False if memory ran out. */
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
void state_advance(const Problem *problem, const State *state, TaskTime issue, State *next);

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
