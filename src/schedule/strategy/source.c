/* schedule/strategy/source.c: the input order, and the shortest example of a strategy.
 *
 * The gate is open, so a node is Available as soon as its predecessors are placed, stall or no
 * stall. The one rung then takes whichever came first. Read next:
 * schedule/strategy/critical_path.c. */
#include "schedule/list/list.h"

static const Rung ladder[] = {NODE_ORDER_RUNG, {.compare = NULL}};

static const ListStrategy strategy = {
    .direction = DIRECTION_TOP_DOWN,
    .ready_rule = READY_AT_ONCE,
    .queue_limit = UINT32_MAX, /* a full queue could shut the next node out */
    .ignores_hints = true,
    .ladder = ladder,
};

static bool run(const SchedTask *task, Schedule *schedule) {
    if (!task->observer) { /* nobody asks for the reasons, and the result is known */
        for (NodeId node = 0; node < task->dag->node_count; node++)
            schedule->order[node] = node;
        return true;
    }
    return list_schedule(task, &strategy, schedule->order);
}

const Strategy source_strategy = {.name = "source", .summary = "the input order", .run = run};
