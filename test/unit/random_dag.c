#include "random_dag.h"

enum {
    MOST_KINDS = 5
};

/* Resource 1 is a group: whoever uses 2 or 3 uses it too. */
static const Model *random_model(Arena *arena, Random *random) {
    Model *model = ARENA_NEW(arena, Model, 1);
    Resource *resources = ARENA_NEW(arena, Resource, MOST_RESOURCES);
    *model = (Model){.issue_width = random_between(random, 1, 4),
                     .writes_in_order = !random_one_in(random, 3),
                     .intervals = random_one_in(random, 4),
                     .resources = resources,
                     .resource_count = random_between(random, 4, 6)};
    for (uint32_t i = 2; i < model->resource_count; i++)
        resources[i].units = (uint16_t)random_between(random, 1, 2);
    resources[1].units = resources[2].units + resources[3].units;
    return model;
}

static ResourceUse random_use(Random *random, const Model *model, uint32_t resource) {
    uint32_t acquire = model->intervals ? random_between(random, 0, 3) : resource == 4;
    uint32_t span = random_one_in(random, 3) ? random_between(random, 0, 5) : 1;
    uint32_t repeat_rate = random_one_in(random, 8) ? random_between(random, 1, 4) : 0;
    return (ResourceUse){(ResourceId)resource, (uint16_t)acquire, (uint16_t)(acquire + span),
                         (uint16_t)repeat_rate};
}

static SUnit random_kind(Arena *arena, Random *random, const Model *model) {
    ResourceUse *uses = ARENA_NEW(arena, ResourceUse, model->resource_count);
    SUnit kind = {.uses = uses,
                  .micro_ops = random_one_in(random, 4) ? random_between(random, 0, 5) : 1,
                  .latency = random_between(random, 0, 7),
                  .begins_group = random_one_in(random, 8),
                  .ends_group = random_one_in(random, 8),
                  .retires_out_of_order = random_one_in(random, 5)};
    kind.first_write =
        random_one_in(random, 4) ? random_between(random, 0, kind.latency) : kind.latency;
    bool uses_group = random_one_in(random, 4);
    for (uint32_t resource = 2; resource < model->resource_count; resource++) {
        if (random_one_in(random, 3)) {
            uses[kind.use_count++] = random_use(random, model, resource);
            uses_group |= resource <= 3;
        }
    }
    if (uses_group)
        uses[kind.use_count++] = random_use(random, model, 1);
    return kind;
}

static void add_edge(Arena *arena, SUnit *nodes, NodeId from, NodeId to, uint32_t latency,
                     EdgeKind kind) {
    SDep edge = {.node = from, .latency = (uint16_t)latency, .kind = (uint8_t)kind};
    VEC_PUSH(arena, &nodes[to].preds, edge);
    edge.node = to;
    VEC_PUSH(arena, &nodes[from].succs, edge);
}

const Dag *random_dag(Arena *arena, Random *random, uint32_t node_count) {
    Dag *dag = ARENA_NEW(arena, Dag, 1);
    SUnit *nodes = ARENA_NEW(arena, SUnit, node_count + 1), kinds[MOST_KINDS];
    *dag = (Dag){.model = random_model(arena, random), .node_count = node_count, .nodes = nodes};
    uint32_t kind_count = random_between(random, 1, MOST_KINDS),
             sparseness = random_between(random, 2, 7);
    for (uint32_t i = 0; i < kind_count; i++)
        kinds[i] = random_kind(arena, random, dag->model);
    for (NodeId id = 0; id < node_count; id++)
        nodes[id] = kinds[random_between(random, 0, kind_count - 1)];
    bool has_banks = random_one_in(random, 3);
    for (NodeId id = 0; has_banks && id < node_count; id++)
        nodes[id].bank = (uint8_t)random_between(random, 0, 2);
    for (NodeId to = 1; to <= node_count; to++) {
        for (NodeId from = 0; from < to; from++) {
            if (random_one_in(random, sparseness)) {
                bool is_data = random_one_in(random, 2);
                add_edge(arena, nodes, from, to,
                         is_data ? nodes[from].latency : random_between(random, 0, 2),
                         is_data ? EDGE_DATA : EDGE_MEMORY);
            } else if (to < node_count && random_one_in(random, 20)) {
                add_edge(arena, nodes, to, from, 9, EDGE_ARTIFICIAL); /* must be ignored */
            }
        }
    }
    return dag;
}

static bool is_ready(const Dag *dag, uint64_t placed, NodeId id) {
    EACH_HARD_EDGE (edge, dag->nodes[id].preds)
        if (!bits_has(&placed, edge->node))
            return false;
    return !bits_has(&placed, id);
}

void random_order(Random *random, const Dag *dag, NodeId *order) {
    uint64_t placed = 0;
    for (uint32_t at = 0; at < dag->node_count; at++) {
        do
            order[at] = random_between(random, 0, dag->node_count - 1);
        while (!is_ready(dag, placed, order[at]));
        bits_add(&placed, order[at]);
    }
}

void each_order(const Dag *dag, void (*visit)(void *context, const NodeId *order), void *context) {
    NodeId order[MOST_NODES + 1] = {0}; /* order[at] is the next node to try there */
    uint64_t placed = 0;
    for (uint32_t at = 0; at || order[0] < dag->node_count;) {
        if (at == dag->node_count)
            visit(context, order);
        if (at == dag->node_count || order[at] == dag->node_count) {
            bits_remove(&placed, order[--at]);
            order[at]++;
        } else if (is_ready(dag, placed, order[at])) {
            bits_add(&placed, order[at]);
            order[++at] = 0;
        } else {
            order[at]++;
        }
    }
}

/* From here on: the length of an order, by trying each cycle in turn. It is the check on
 * src/schedule/timing, so it must not use that code. */

typedef struct {
    const Dag *dag;
    const NodeId *order;
    const uint32_t *issue;
    uint32_t count; /* of the nodes that have issued */
} Past;

static uint32_t units_held(const Past *past, ResourceId resource, uint32_t cycle) {
    uint32_t count = 0;
    for (uint32_t at = 0; at < past->count; at++) {
        const SUnit *node = &past->dag->nodes[past->order[at]];
        for (uint32_t i = 0; i < node->use_count; i++)
            count += node->uses[i].resource == resource &&
                     past->issue[at] + node->uses[i].acquire <= cycle &&
                     cycle < past->issue[at] + use_end(&node->uses[i]);
    }
    return count;
}

static bool is_ordered_writer(const Model *model, const SUnit *node) {
    return model->writes_in_order && node->micro_ops > 0 && !node->retires_out_of_order;
}

static bool may_issue(const Past *past, const SUnit *node, uint32_t cycle) {
    const Model *model = past->dag->model;
    for (uint32_t at = 0; at < past->count; at++) {
        const SUnit *earlier = &past->dag->nodes[past->order[at]];
        EACH_HARD_EDGE (edge, node->preds)
            if (edge->node == past->order[at] && past->issue[at] + edge->latency > cycle)
                return false;
        if (is_ordered_writer(model, earlier) && is_ordered_writer(model, node) &&
            past->issue[at] + earlier->latency > cycle + node->first_write)
            return false;
    }
    for (uint32_t i = 0; i < node->use_count; i++) {
        const ResourceUse *use = &node->uses[i];
        for (uint32_t held = cycle + use->acquire; held < cycle + use_end(use); held++)
            if (units_held(past, use->resource, held) >= model->resources[use->resource].units)
                return false;
    }
    return true;
}

static bool is_bank_busy(const Past *past, const SUnit *node, uint32_t cycle) {
    for (uint32_t at = 0; node->bank && at < past->count; at++)
        if (past->issue[at] == cycle && past->dag->nodes[past->order[at]].bank == node->bank)
            return true;
    return false;
}

uint32_t plain_length(const Dag *dag, const NodeId *order, uint32_t *issue) {
    uint32_t width = dag->model->issue_width, cycle = 0, slots = 0, length = 0;
    for (Past past = {dag, order, issue, 0}; past.count < dag->node_count; past.count++) {
        const SUnit *node = &dag->nodes[order[past.count]];
        while ((slots && (slots + node->micro_ops > width || node->begins_group)) ||
               is_bank_busy(&past, node, cycle) || !may_issue(&past, node, cycle)) {
            cycle++;
            slots = 0;
        }
        issue[past.count] = cycle;
        length = max_u32(length, cycle + max_u32(node->latency, 1));
        for (slots += node->micro_ops; slots >= width || (slots && node->ends_group); cycle++)
            slots = excess_u32(slots, width);
    }
    return length;
}
