#include "schedule/timing/length.h"

#include "schedule/timing/reservations.h"

/* The machine after some nodes have issued. */
typedef struct {
    const Dag *dag;
    IssueStage stage;
    ReservationTable table;
    uint32_t *issued; /* by node: its cycle */
    /* These only serve to say what a node waits for. */
    NodeId previous, writer; /* the last node, and the last that writes in order */
    WaitKind closed_by;      /* why no node can join `previous` in its cycle, or WAIT_NONE */
} Pipeline;

/* The cycle in which a node can issue, as far as the rules applied so far know. */
typedef struct {
    uint32_t cycle;
    Wait wait;
} Start;

static void delay(Start *start, uint32_t cycle, WaitKind kind, NodeId node, ResourceId resource) {
    if (cycle > start->cycle)
        *start = (Start){cycle, {kind, node, resource}};
}

/* Applies each rule in turn. Resources come last: the other rules allow every cycle after the first
 * that they allow, but a unit that is free now may be held later. */
static Start earliest_start(const Pipeline *pipeline, const SUnit *node, const IssueCost *cost) {
    const IssueStage *stage = &pipeline->stage;
    Start start = {stage->cycle, {pipeline->closed_by, pipeline->previous, NO_RESOURCE}};
    for (uint32_t i = 0; i < node->preds.count; i++) {
        const SDep *edge = &node->preds.items[i];
        if (edge_is_hard(edge))
            delay(&start, pipeline->issued[edge->node] + edge->latency, WAIT_EDGE, edge->node,
                  NO_RESOURCE);
    }
    delay(&start, stage_first_in_order(stage, cost), WAIT_WRITE_ORDER, pipeline->writer,
          NO_RESOURCE);
    WaitKind no_slot = stage_slot_hazard(stage, cost, pipeline->dag->model->issue_width);
    if (no_slot != WAIT_NONE)
        delay(&start, stage->cycle + 1, no_slot, pipeline->previous, NO_RESOURCE);

    Hazard hazard = {0};
    Cycle fit =
        reservations_first_fit(&pipeline->table, node->uses, node->use_count, start.cycle, &hazard);
    delay(&start, (uint32_t)fit, WAIT_RESOURCE, hazard.owner, hazard.resource);
    return start;
}

/* Issues the node as early as it can go. */
static Start issue_node(Pipeline *pipeline, NodeId id) {
    const Model *model = pipeline->dag->model;
    const SUnit *node = &pipeline->dag->nodes[id];
    IssueCost cost = node_issue_cost(model, node);
    Start start = earliest_start(pipeline, node, &cost);
    pipeline->closed_by = stage_issue(&pipeline->stage, &cost, model->issue_width, start.cycle);
    reservations_book(&pipeline->table, node->uses, node->use_count, start.cycle, id);
    pipeline->issued[id] = start.cycle;
    pipeline->previous = id;
    if (cost.writes_in_order)
        pipeline->writer = id;
    return start;
}

bool timing_of(Arena *arena, const Dag *dag, const NodeId *order, Timing *timing) {
    uint32_t *issue = ARENA_NEW(arena, uint32_t, dag->node_count);
    Wait *waits = ARENA_NEW(arena, Wait, dag->node_count);
    Pipeline pipeline = {.dag = dag,
                         .issued = ARENA_NEW(arena, uint32_t, dag->node_count),
                         .previous = NO_NODE,
                         .writer = NO_NODE};
    if (!issue || !waits || !pipeline.issued ||
        !reservations_init(&pipeline.table, arena, dag->model))
        return false;
    for (uint32_t position = 0; position < dag->node_count; position++) {
        Start start = issue_node(&pipeline, order ? order[position] : position);
        issue[position] = start.cycle;
        waits[position] = start.wait;
    }
    *timing = (Timing){.length = pipeline.stage.length, .issue = issue, .waits = waits};
    return !arena->failed;
}
