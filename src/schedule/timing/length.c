#include "schedule/timing/length.h"

#include "schedule/timing/occupancy.h"

/* The machine after some nodes have issued. */
typedef struct {
    const Dag *dag;
    uint32_t *issued;      /* by node */
    Occupancy *occupancy;  /* by resource */
    uint32_t cycle, slots; /* the first cycle with room, and the micro-ops that are in it */
    WaitKind closed_by;    /* why that is not the cycle of the last node, if it is not */
    uint32_t written;      /* when the last result of `writer` comes */
    NodeId previous, writer;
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

/* Waiting for one resource can run into a later hold on another, so ask until all agree. */
static void wait_for_resources(const Pipeline *pipeline, const SUnit *node, Start *start) {
    uint32_t asked = 0;
    do {
        asked = start->cycle;
        for (uint32_t i = 0; i < node->use_count; i++) {
            const ResourceUse *use = &node->uses[i];
            if (!use_span(use))
                continue;
            NodeId blocker = NO_NODE;
            uint32_t gap = occupancy_next_gap(&pipeline->occupancy[use->resource],
                                              pipeline->dag->model->resources[use->resource].units,
                                              start->cycle + use->acquire, use_span(use), &blocker);
            delay(start, gap - use->acquire, WAIT_RESOURCE, blocker, use->resource);
        }
    } while (start->cycle != asked);
}

static Start earliest_start(const Pipeline *pipeline, const SUnit *node) {
    const Model *model = pipeline->dag->model;
    Start start = {pipeline->cycle, {pipeline->closed_by, pipeline->previous, NO_RESOURCE}};
    for (uint32_t i = 0; i < node->preds.count; i++) {
        const SDep *edge = &node->preds.items[i];
        if (edge_is_hard(edge))
            delay(&start, pipeline->issued[edge->node] + edge->latency, WAIT_EDGE, edge->node,
                  NO_RESOURCE);
    }
    if (node_writes_in_order(model, node))
        delay(&start, excess_u32(pipeline->written, node->first_write), WAIT_WRITE_ORDER,
              pipeline->writer, NO_RESOURCE);
    bool too_wide = pipeline->slots + node->micro_ops > model->issue_width;
    if (pipeline->slots && (too_wide || node->begins_group))
        delay(&start, pipeline->cycle + 1, too_wide ? WAIT_ISSUE_WIDTH : WAIT_GROUP,
              pipeline->previous, NO_RESOURCE);
    wait_for_resources(pipeline, node, &start);
    return start;
}

static void take_slots(Pipeline *pipeline, const SUnit *node, uint32_t cycle) {
    uint32_t width = pipeline->dag->model->issue_width;
    uint32_t slots = (cycle == pipeline->cycle ? pipeline->slots : 0) + node->micro_ops;
    pipeline->cycle = cycle + slots / width;
    pipeline->slots = slots % width;
    pipeline->closed_by = slots >= width ? WAIT_ISSUE_WIDTH : WAIT_NONE;
    if (node->ends_group && pipeline->slots) {
        pipeline->cycle++;
        pipeline->slots = 0;
        pipeline->closed_by = WAIT_GROUP;
    }
}

static bool issue_node(Arena *arena, Pipeline *pipeline, NodeId id, uint32_t cycle) {
    const SUnit *node = &pipeline->dag->nodes[id];
    pipeline->issued[id] = cycle;
    pipeline->previous = id;
    if (node_writes_in_order(pipeline->dag->model, node)) {
        pipeline->written = cycle + node->latency;
        pipeline->writer = id;
    }
    take_slots(pipeline, node, cycle);
    for (uint32_t i = 0; i < node->use_count; i++) {
        const ResourceUse *use = &node->uses[i];
        if (use_span(use) && !occupancy_hold(arena, &pipeline->occupancy[use->resource],
                                             cycle + use->acquire, cycle + use_end(use), id))
            return false;
    }
    return true;
}

bool timing_of(Arena *arena, const Dag *dag, const NodeId *order, Timing *timing) {
    uint32_t *issue = ARENA_NEW(arena, uint32_t, dag->node_count);
    Wait *waits = ARENA_NEW(arena, Wait, dag->node_count);
    Pipeline pipeline = {.dag = dag,
                         .issued = ARENA_NEW(arena, uint32_t, dag->node_count),
                         .occupancy = ARENA_NEW(arena, Occupancy, dag->model->resource_count),
                         .previous = NO_NODE,
                         .writer = NO_NODE};
    if (!issue || !waits || !pipeline.issued || !pipeline.occupancy)
        return false;
    *timing = (Timing){.issue = issue, .waits = waits};
    for (uint32_t position = 0; position < dag->node_count; position++) {
        NodeId id = order ? order[position] : position;
        Start start = earliest_start(&pipeline, &dag->nodes[id]);
        if (!issue_node(arena, &pipeline, id, start.cycle))
            return false;
        issue[position] = start.cycle;
        waits[position] = start.wait;
        timing->length = max_u32(timing->length, start.cycle + node_duration(&dag->nodes[id]));
    }
    return true;
}
