#include "schedule/pipeline/body.h"

#include "machine/target/strides.h"
#include "schedule/dag/latency.h"

void body_depend(Arena *arena, Body *body, Dep dep) {
    if (dep.from == dep.to && (dep.is_reuse || !dep.distance))
        return;
    (void)(VEC_PUSH(arena, &body->nodes[dep.from].succs, body->deps.count) &&
           VEC_PUSH(arena, &body->nodes[dep.to].preds, body->deps.count) &&
           VEC_PUSH(arena, &body->deps, dep));
}

static bool need_same_unit(const Model *model, const SUnit *a, const SUnit *b) {
    for (const ResourceUse *first = a->uses; first < a->uses + a->use_count; first++)
        for (const ResourceUse *second = b->uses; second < b->uses + b->use_count; second++)
            if (first->resource == second->resource &&
                model->resources[first->resource].units == 1 && use_hold(first) && use_hold(second))
                return true;
    return false;
}

/* Where the units allow it, the simulator issues a load beside the store before it. A latency there
 * would make a bound that is none. */
static void order_accesses(Arena *arena, Body *body, uint32_t from, uint32_t to,
                           uint32_t distance) {
    const SUnit *first = &body->units[from], *second = &body->units[to];
    bool waits = (first->instr->flags & IS_STORE) && (second->instr->flags & IS_LOAD) &&
                 need_same_unit(body->scope->machine->model, first, second);
    body_depend(arena, body,
                (Dep){(uint16_t)from, (uint16_t)to, waits, .distance = (uint8_t)distance});
}

static void chain_accesses(Arena *arena, Body *body) {
    uint32_t first = NOT_FOUND, last = NOT_FOUND;
    for (uint32_t node = 0; node < body_branch(body); node++) {
        if (!body->units[node].instr->access_count)
            continue;
        if (last != NOT_FOUND)
            order_accesses(arena, body, last, node, 0);
        first = min_u32(first, last = node);
    }
    if (first != last)
        order_accesses(arena, body, last, first, 1);
}

static bool conflict(const Body *body, const Strides *strides, uint32_t from, uint32_t to,
                     uint32_t distance) {
    const BodyNode *first = &body->nodes[from], *second = &body->nodes[to];
    return strides_conflict(strides, first->operation, second->operation,
                            distance * body_iterations(body) + second->is_second -
                                first->is_second);
}

/* The nearest conflict implies the others, and one beyond MOST_STAGES cannot be passed. */
static void add_memory_deps(Arena *arena, Body *body) {
    uint32_t count = body_branch(body), farthest = body->is_loop ? MOST_STAGES : 0;
    Strides strides;
    if (accesses_keep_their_order(body->scope)) {
        chain_accesses(arena, body);
        return;
    }
    if (!strides_find(arena, body->scope, body->operations.instrs, body->operations.count,
                      &strides))
        return;
    for (uint32_t from = 0; from < count; from++)
        for (uint32_t to = 0; to < count && body->units[from].instr->access_count; to++) {
            uint32_t distance = to <= from;
            while (distance <= farthest && !conflict(body, &strides, from, to, distance))
                distance++;
            if (distance <= farthest && from != to)
                order_accesses(arena, body, from, to, distance);
        }
}

bool body_build(Arena *arena, BodyExtent extent, Body *body) {
    static const Instr no_branch = {.flags = IS_ASSEMBLY};
    body->first = extent.first;
    body->end = extent.end;
    body->is_loop = extent.is_loop;
    body->count = body->operations.count + !extent.is_loop;
    body->units = ARENA_NEW(arena, SUnit, (size_t)body->count * body_iterations(body));
    body->nodes = ARENA_NEW(arena, BodyNode, (size_t)body->count * body_iterations(body));
    if (arena->failed)
        return false;
    for (uint32_t node = 0; node < body->count; node++)
        body->nodes[node].operation = (uint16_t)node;
    if (body->counter)
        body_lay_out_pair(body);
    body->units[body_branch(body)].instr = &no_branch;
    for (uint32_t node = 0; node < body->count - !body->is_loop; node++) {
        uint32_t operation = body->nodes[node].operation;
        const Instr *instr = &body->operations.instrs[operation];
        node_describe(body->scope, instr, &body->units[node]);
        body->nodes[node].footprints = footprints_of(arena, body->locations, instr,
                                                     body->operations.settings[operation].context);
    }
    body_find_pointers(arena, body);
    body_find_values(arena, body, extent);
    if (arena->failed)
        return false;
    body_bound_floating(arena, body);
    add_memory_deps(arena, body);
    return !arena->failed;
}
