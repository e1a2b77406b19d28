#include "schedule/optimal/problem.h"

#include <stdlib.h>

bool window_of_order(Arena *arena, const Dag *dag, const NodeId *order, Window *window) {
    uint32_t count = dag->node_count, *positions = ARENA_NEW(arena, uint32_t, count);
    *window = (Window){dag, arena_copy(arena, order, count * sizeof *order), positions, 0, count};
    for (uint32_t at = 0; positions && at < count; at++)
        positions[order[at]] = at;
    return positions && window->order;
}

/* The cycles by which `second` must follow `first` for their results to come in order. */
static uint32_t write_lag(const Model *model, const SUnit *first, const SUnit *second) {
    bool applies = node_writes_in_order(model, first) && node_writes_in_order(model, second);
    return applies ? excess_u32(first->latency, second->first_write) : 0;
}

static Task describe_task(const Dag *dag, NodeId id) {
    IssueCost cost = node_issue_cost(dag->model, &dag->nodes[id]);
    return (Task){.node = id, .cost = cost, .tail = cost.duration};
}

/* Raises the task's tail to what its successors need. The tasks are still in the window's order
 * here, and those after this one have their tails. */
static void follow_chains(const Problem *problem, Task *task) {
    const Dag *dag = problem->window.dag;
    const SUnit *node = &dag->nodes[task->node];
    for (uint32_t i = 0; i < node->succs.count; i++) {
        const SDep *edge = &node->succs.items[i];
        uint32_t offset = window_offset(&problem->window, edge->node);
        if (!edge_is_hard(edge) || offset >= problem->task_count)
            continue;
        uint32_t lag = max_u32(edge->latency, write_lag(dag->model, node, &dag->nodes[edge->node]));
        task->tail = max_u32(task->tail, lag + problem->tasks[offset].tail);
    }
}

static int by_urgency(const void *left, const void *right) {
    const Task *a = left, *b = right;
    if (a->tail != b->tail)
        return a->tail > b->tail ? -1 : 1;
    return a->node < b->node ? -1 : 1;
}

/* Makes the tasks, finds their tails from the last one up, and sorts them by urgency. */
static void list_tasks(Problem *problem, const Problem *earlier) {
    const Window *window = &problem->window;
    for (uint32_t offset = window->count; offset-- > 0;) {
        Task *task = &problem->tasks[offset];
        *task = describe_task(window->dag, window->order[window->first + offset]);
        if (earlier)
            task->tail = earlier->tasks[earlier->task_at[offset]].tail;
        follow_chains(problem, task);
        if (task->cost.writes_in_order)
            problem->first_write = min_u32(problem->first_write, task->cost.first_write);
    }
    qsort(problem->tasks, problem->task_count, sizeof(Task), by_urgency);
    for (TaskId id = 0; id < problem->task_count; id++)
        problem->task_at[window_offset(window, problem->tasks[id].node)] = id;
}

/* What the region's nodes, taken together, ask of one resource. */
typedef struct {
    uint32_t users, first_acquire, last_acquire;
    bool outlasts_issue; /* some use is not just one cycle, tied to an issue slot */
    uint32_t pool;       /* ISSUE_POOL if it needs none of its own */
} Usage;

static void add_use(Usage *usage, const SUnit *node, const ResourceUse *use) {
    usage->first_acquire =
        usage->users++ ? min_u32(usage->first_acquire, use->acquire) : use->acquire;
    usage->last_acquire = max_u32(usage->last_acquire, use->acquire);
    usage->outlasts_issue |= use_end(use) > 1 || !node->micro_ops;
}

/* Makes a pool of each resource that can run out. One cannot if it has a unit for each of its
 * users, or a unit for each issue slot and is only held in the cycle of issue. */
static bool find_pools(Problem *problem, Arena *arena, const Dag *dag, Usage *usages) {
    const Model *model = dag->model;
    for (TaskId id = 0; id < problem->task_count; id++) {
        const SUnit *node = &dag->nodes[problem->tasks[id].node];
        for (uint32_t i = 0; i < node->use_count; i++)
            if (use_span(&node->uses[i]))
                add_use(&usages[node->uses[i].resource], node, &node->uses[i]);
    }
    if (!VEC_PUSH(arena, &problem->pools, (Pool){.units = model->issue_width}))
        return false;
    for (uint32_t resource = 0; resource < model->resource_count; resource++) {
        Usage *usage = &usages[resource];
        uint32_t units = model->resources[resource].units;
        if (usage->users <= units || (units >= model->issue_width && !usage->outlasts_issue))
            continue;
        Pool pool = {(ResourceId)resource, units, problem->unit_count, usage->first_acquire,
                     usage->first_acquire != usage->last_acquire};
        usage->pool = problem->pools.count;
        problem->unit_count += units;
        problem->monotone &= !pool.staggered;
        if (!VEC_PUSH(arena, &problem->pools, pool))
            return false;
    }
    return true;
}

static bool find_holds(const Problem *problem, Task *task, Arena *arena, const Usage *usages) {
    const Dag *dag = problem->window.dag;
    const SUnit *node = &dag->nodes[task->node];
    Hold *holds = ARENA_NEW(arena, Hold, node->use_count + 1);
    if (!holds)
        return false;
    task->holds = holds;
    holds[task->hold_count++] =
        (Hold){ISSUE_POOL, 0, node_issue_cycles(dag->model, node), node->micro_ops};
    for (uint32_t i = 0; i < node->use_count; i++) {
        const ResourceUse *use = &node->uses[i];
        uint32_t pool = usages[use->resource].pool;
        if (!use_span(use) || pool == ISSUE_POOL)
            continue;
        holds[task->hold_count++] = (Hold){pool, use->acquire, use_end(use), use_span(use)};
        if (problem->pools.items[pool].staggered && !VEC_PUSH(arena, &task->staggered, *use))
            return false;
    }
    return true;
}

/* The micro-ops are compared as the work of the first hold. */
static bool ask_the_same(const Task *a, const Task *b) {
    const IssueCost *x = &a->cost, *y = &b->cost;
    return x->latency == y->latency && x->first_write == y->first_write &&
           x->writes_in_order == y->writes_in_order && x->begins_group == y->begins_group &&
           x->ends_group == y->ends_group && x->bank == y->bank && a->hold_count == b->hold_count &&
           memcmp(a->holds, b->holds, a->hold_count * sizeof(Hold)) == 0;
}

/* A kind has the number of its first task. */
static void find_kinds(Problem *problem) {
    for (TaskId id = 0; id < problem->task_count; id++) {
        Task *task = &problem->tasks[id];
        while (!ask_the_same(&problem->tasks[task->kind], task))
            task->kind++;
    }
}

/* Adds the link, and the paths through it to the task's row of distances. */
static bool add_link(Problem *problem, Arena *arena, TaskId from, Link link) {
    uint32_t count = problem->task_count;
    int32_t *row = problem->distances + (size_t)from * count;
    const int32_t *onward = problem->distances + (size_t)link.task * count;
    for (TaskId to = link.task; to < count; to++) {
        int32_t through = onward[to] == NO_PATH ? NO_PATH : onward[to] + (int32_t)link.latency;
        row[to] = through > row[to] ? through : row[to];
    }
    return VEC_PUSH(arena, &problem->tasks[from].succs, link) &&
           VEC_PUSH(arena, &problem->tasks[link.task].preds, from);
}

/* Fills the task's row of distances from the rows below it, and links it to each task that it must
 * precede by more than the links so far imply. `edges` holds its edges' latencies, by task. */
static bool link_task(Problem *problem, Arena *arena, const Dag *dag, TaskId from, int32_t *edges) {
    int32_t *row = problem->distances + (size_t)from * problem->task_count;
    const SUnit *node = &dag->nodes[problem->tasks[from].node];
    row[from] = 0;
    for (TaskId to = from + 1; to < problem->task_count; to++) {
        if (edges[to] == NO_PATH && (row[to] == NO_PATH || row[to] >= (int32_t)node->latency))
            continue;
        int32_t lag = (int32_t)write_lag(dag->model, node, &dag->nodes[problem->tasks[to].node]);
        int32_t latency = lag > edges[to] ? lag : edges[to];
        edges[to] = NO_PATH;
        if (latency > row[to] && !add_link(problem, arena, from, (Link){to, (uint32_t)latency}))
            return false;
    }
    return true;
}

static bool link_tasks(Problem *problem, Arena *arena, const Dag *dag) {
    uint32_t count = problem->task_count;
    int32_t *edges = ARENA_NEW(arena, int32_t, count);
    problem->distances = ARENA_NEW(arena, int32_t, (size_t)count *count);
    if (!problem->distances || !edges)
        return false;
    memset(problem->distances, NO_PATH, (size_t)count * count * sizeof(int32_t));
    memset(edges, NO_PATH, count * sizeof(int32_t));
    for (TaskId id = count; id-- > 0;) {
        const SDepList *succs = &dag->nodes[problem->tasks[id].node].succs;
        for (uint32_t i = 0; i < succs->count; i++) {
            const SDep *edge = &succs->items[i];
            uint32_t offset = window_offset(&problem->window, edge->node);
            if (edge_is_hard(edge) && offset < count &&
                edge->latency > edges[problem->task_at[offset]])
                edges[problem->task_at[offset]] = edge->latency;
        }
        if (!link_task(problem, arena, dag, id, edges))
            return false;
    }
    return true;
}

bool problem_init(Problem *problem, Arena *arena, Window window, uint32_t rules,
                  const Problem *earlier) {
    const Dag *dag = window.dag;
    *problem = (Problem){.window = window,
                         .tasks = ARENA_NEW(arena, Task, window.count),
                         .task_at = ARENA_NEW(arena, TaskId, window.count),
                         .task_count = window.count,
                         .words = (uint32_t)bits_words(window.count),
                         .first_write = UINT16_MAX,
                         .monotone = true};
    Usage *usages = ARENA_NEW(arena, Usage, dag->model->resource_count);
    if (!problem->tasks || !problem->task_at || !usages)
        return false;
    list_tasks(problem, earlier);
    if (!find_pools(problem, arena, dag, usages) ||
        (!problem->monotone && !reservations_init(&problem->scratch, arena, dag->model)))
        return false;
    problem->rules =
        rules & (problem->monotone ? ALL_RULES : RULE_DOMINANCE | RULE_RESOURCES | RULE_BANDS);
    for (TaskId id = 0; id < problem->task_count; id++)
        if (!find_holds(problem, &problem->tasks[id], arena, usages))
            return false;
    find_kinds(problem);
    return link_tasks(problem, arena, dag);
}
