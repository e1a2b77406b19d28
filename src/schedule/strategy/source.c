/* schedule/strategy/source.c: the input order, and the shortest example of a strategy.
 *
 * Under READY_AT_ONCE a node is Available as soon as its predecessors are placed, even if it would
 * stall. The one rung then takes whichever came first.
 * Read next: schedule/strategy/critical_path.c. */
#include "schedule/list/huge_region.h"

static const Rung ladder[] = {NODE_ORDER_RUNG, {.compare = NULL}};

static const ListStrategy strategy = {
    .direction = DIRECTION_TOP_DOWN,
    .ready_rule = READY_AT_ONCE,
    .queue_limit = UINT32_MAX, /* a full queue could shut the next node out */
    .ignores_hints = true,
    .ladder = ladder,
};

static bool run(const SchedTask *task, Schedule *schedule) {
    if (huge_keep_input_order(task, schedule->order))
        return true;
    return list_schedule(task, &strategy, schedule->order);
}

const Strategy source_strategy = {.name = "source", .summary = "the input order", .run = run};
