/* strategy/source.c: the input order, and the shortest example of a strategy.
 *
 * The gate is open, so a node is Available as soon as its predecessors are placed, stall or no
 * stall. The one rung then takes whichever came first. Read next: strategy/critical_path.c. */
#include "sched/list.h"

static const Rung ladder[] = {NODE_ORDER_RUNG, {.compare = NULL}};

static bool run(const SchedTask *task, Schedule *schedule) {
    Recipe recipe = {
        .direction = DIRECTION_TOP_DOWN,
        .gate = GATE_OPEN,
        .ignores_hints = true,
        .ladder = ladder,
    };
    if (task->observer)
        return list_schedule(task, &recipe, schedule->order);
    /* Nobody asks for the reasons, and the result is known. */
    for (NodeId node = 0; node < task->dag->node_count; node++)
        schedule->order[node] = node;
    return true;
}

const Strategy source_strategy = {.name = "source", .summary = "the input order", .run = run};
