#include "schedule/optimal/moves.h"

bool moves_init(Moves *moves, Arena *arena, const Problem *problem, const Guard *guard) {
    *moves = (Moves){.problem = problem,
                     .guard = guard,
                     .items = ARENA_NEW(arena, Move, problem->task_count),
                     .room = ARENA_NEW(arena, int32_t, guard ? guard->set_count : 0)};
    return moves->items && moves->room;
}

/* True if the task takes no issue slot and no unit, so that it cannot delay another. */
static bool is_weightless(const Task *task) {
    return !task->cost.micro_ops && task->hold_count == 1 && !task->cost.ends_group &&
           !task->cost.bank;
}

/* True if `filler` could issue and be out of the way before `move` issues. Then nothing is lost by
 * moving it up into that gap, from wherever it would have gone. */
static bool fills_gap(const Problem *problem, const State *state, TaskTime filler, TaskTime move) {
    const Task *task = &problem->tasks[filler.task], *other = &problem->tasks[move.task];
    if (filler.cycle == move.cycle)
        return is_weightless(task) && (!is_weightless(other) || filler.task < move.task);
    EACH_HOLD (hold, task)
        if (filler.cycle + hold->end - hold->acquire > move.cycle)
            return false;
    uint32_t harmless = other->cost.writes_in_order
                            ? move.cycle + other->cost.first_write
                            : max_u32(state->stage.written, move.cycle + problem->first_write);
    return !task->cost.writes_in_order || filler.cycle + task->cost.latency <= harmless;
}

/* True if the two ask the same of the machine, and all that waits for `id` waits at least as long
 * for `twin`. Then they can change places in any order that has `id` first. */
static bool is_more_urgent_twin(const Problem *problem, TaskId twin, TaskId id) {
    const Task *task = &problem->tasks[id];
    if (twin > id || problem->tasks[twin].kind != task->kind)
        return false;
    for (uint32_t i = 0; i < task->succs.count; i++)
        if (problem_distance(problem, twin, task->succs.items[i].task) <
            (int32_t)task->succs.items[i].latency)
            return false;
    return true;
}

static bool rules_out(const Moves *moves, const State *state, const Move *better, TaskTime move) {
    const Problem *problem = moves->problem;
    if (better->issue.cycle > move.cycle || better->issue.task == move.task)
        return false;
    if (problem->rules & RULE_LEFT_SHIFT && better->may_go_sooner &&
        fills_gap(problem, state, better->issue, move))
        return true;
    /* Twins hold different values, so changing places changes the pressure. */
    return problem->rules & RULE_SYMMETRY && !moves->guard &&
           is_more_urgent_twin(problem, better->issue.task, move.task);
}

static void add_move(Moves *moves, const State *state, const ReservationTable *table,
                     const int32_t *room, TaskId id) {
    const Guard *guard = moves->guard;
    bool takes_room = false;
    if (guard) {
        memcpy(moves->room, room, guard->set_count * sizeof *room);
        if (!guard_issue(guard, state->left, id, moves->room))
            return;
        for (uint32_t set = 0; set < guard->set_count; set++)
            takes_room |= moves->room[set] < room[set];
    }
    moves->items[moves->count++] = (Move){
        .issue = {id, state_start(moves->problem, state, table, id)}, .may_go_sooner = !takes_room};
}

uint32_t moves_find(Moves *moves, const State *state, const int32_t *room) {
    const ReservationTable *table = state_table(moves->problem, state);
    uint32_t comparisons = 0;
    moves->count = 0;
    EACH_TASK (id, moves->problem, state->ready) {
        add_move(moves, state, table, room, id);
        comparisons += 1 + state->waits.count + state->in_flight.count * state->in_flight.count;
    }
    Move *end = moves->items + moves->count;
    for (Move *move = moves->items; move < end; move++)
        for (const Move *other = moves->items; other < end && !move->needless;
             other++, comparisons++)
            move->needless = rules_out(moves, state, other, move->issue);
    return comparisons;
}
