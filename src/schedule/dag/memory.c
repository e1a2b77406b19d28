#include "schedule/dag/memory.h"

#include "machine/target/access.h"
#include "machine/target/corrections.h"
#include "schedule/dag/addresses.h"
#include "schedule/dag/implied_edges.h"
#include "schedule/dag/latency.h"
#include "schedule/dag/untold_effects.h"

#include <stdlib.h>

enum {
    /* To stay linear, LLVM puts the older half of this many entries behind a made-up barrier. */
    MOST_ENTRIES = 1000,
    /* Past this many, a store makes the barrier wait in place of each load behind it. */
    MOST_HIDDEN_LOADS = 64,
    /* In a huge region, only so many loads of its own address keep an edge from a store. */
    MOST_RELOADS = 8,
};

typedef VEC(NodeId) NodeList;

/* The accesses below the node being visited that touch one object. */
typedef struct {
    Object object; /* PLACE_UNKNOWN for those that may touch any */
    NodeList nodes;
} ObjectAccesses;

/* Objects and their nodes are in the order met, so node ids descend. In LLVM: Value2SUsMap. */
typedef struct {
    VEC(ObjectAccesses) objects;
    uint32_t entry_count;
} AccessMap;

/* No pointer of the program's can reach a private object, such as a spill slot. */
typedef enum {
    STORES,
    LOADS,
    PRIVATE_STORES,
    PRIVATE_LOADS,
    FP_TRAPS,
    MAP_COUNT
} MapId;

struct MemoryState {
    Graph *graph;
    AccessMap maps[MAP_COUNT];
    NodeId barrier;
    bool has_nothing_to_order;
    Footprint **footprints;  /* by node */
    const ByteRange *ranges; /* by node, on a stand-alone model; else NULL */
    NodeList candidates;     /* of the node being visited */
    NodeList hidden_loads;   /* behind the barrier; see wait_across_barrier */
    ImpliedEdges implied;
    UntoldEffects untold;
};

static const Object unknown_object = {.place = PLACE_UNKNOWN};

/* Finding out where an access points is costly. It is needless if the region has only one node that
 * memory orders, or only plain loads, and too few of them to call for a barrier. */
static bool has_nothing_to_order(const Dag *dag) {
    const uint32_t ordered = IS_LOAD | IS_STORE | HAS_SIDE_EFFECTS;
    uint32_t count = 0;
    bool has_only_loads = dag->node_count <= MOST_HIDDEN_LOADS;
    for (const SUnit *node = dag->nodes; node < dag->nodes + dag->node_count; node++) {
        if (!(node->instr->flags & ordered))
            continue;
        count++;
        has_only_loads = has_only_loads && (node->instr->flags & ordered) == IS_LOAD &&
                         !access_is_ordered(dag->model->isa, node->instr);
    }
    return dag->node_count < MOST_ENTRIES && (count < 2 || has_only_loads);
}

MemoryState *memory_open(Graph *graph) {
    uint32_t count = graph->dag->node_count;
    MemoryState *state = ARENA_NEW(graph->arena, MemoryState, 1);
    if (!state)
        return NULL;
    alias_start_region(graph->scope->alias);
    state->graph = graph;
    state->untold = untold_effects_open(graph);
    state->barrier = NO_NODE;
    state->has_nothing_to_order = has_nothing_to_order(graph->dag);
    state->footprints = ARENA_NEW(graph->arena, Footprint *, count);
    state->implied = implied_edges_open(graph->arena, count);
    if (graph->dag->model->isa->is_stand_alone)
        state->ranges = addresses_find(graph->arena, graph->dag);
    return graph->arena->failed ? NULL : state;
}

static uint32_t flags_of(const MemoryState *state, NodeId node) {
    return state->graph->dag->nodes[node].instr->flags;
}

/* The cycles until a load sees what the node stores. In LLVM that is always one. */
static uint32_t store_latency(const MemoryState *state, NodeId store) {
    const Dag *dag = state->graph->dag;
    return dag->model->loads_wait ? max_u32(dag->nodes[store].latency, 1) : 1;
}

/* Without interlocks, nothing else makes a store land before what follows it. */
static uint32_t order_latency(const MemoryState *state, NodeId from, NodeId to) {
    const Dag *dag = state->graph->dag;
    bool is_exposed = dag->model->isa->lacks_interlocks;
    if (!(flags_of(state, from) & IS_STORE))
        return 0;
    if (is_exposed && (flags_of(state, to) & (IS_LOAD | IS_STORE)) == IS_STORE)
        return output_latency(dag->model, &dag->nodes[from], &dag->nodes[to]);
    return is_exposed || (flags_of(state, to) & IS_LOAD) ? store_latency(state, from) : 0;
}

/* Both must have their footprints. */
static bool may_overlap(const MemoryState *state, NodeId a, NodeId b) {
    return !(state->ranges && ranges_are_apart(&state->ranges[a], &state->ranges[b])) &&
           footprints_may_overlap(state->graph->scope, state->footprints[a], state->footprints[b]);
}

static ObjectAccesses *find_object(AccessMap *map, const Object *object) {
    for (uint32_t i = 0; i < map->objects.count; i++) {
        ObjectAccesses *of_object = &map->objects.items[i];
        if (of_object->object.place == object->place && of_object->object.index == object->index &&
            of_object->object.value == object->value)
            return of_object;
    }
    return NULL;
}

static void remember(MemoryState *state, MapId id, const Object *object, NodeId node) {
    Arena *arena = state->graph->arena;
    AccessMap *map = &state->maps[id];
    ObjectAccesses *of_object = find_object(map, object);
    if (!of_object && VEC_PUSH(arena, &map->objects, (ObjectAccesses){.object = *object}))
        of_object = &map->objects.items[map->objects.count - 1];
    if (of_object && VEC_PUSH(arena, &of_object->nodes, node))
        map->entry_count++;
}

/* Barriers */

static void add_barrier_edge(MemoryState *state, NodeId from, NodeId to) {
    if (to != NO_NODE)
        graph_depend(state->graph, from, to, EDGE_BARRIER, 0, order_latency(state, from, to));
}

static void hide_node(MemoryState *state, NodeId barrier, NodeId node) {
    add_barrier_edge(state, barrier, node);
    if (node != NO_NODE && state->graph->dag->model->loads_wait &&
        (flags_of(state, node) & IS_LOAD))
        VEC_PUSH(state->graph->arena, &state->hidden_loads, node);
}

/* A barrier keeps a store ahead of the loads behind it, but not by the store's latency. */
static void wait_across_barrier(MemoryState *state, NodeId store) {
    Graph *graph = state->graph;
    const NodeList *loads = &state->hidden_loads;
    if (!loads->count || (flags_of(state, state->barrier) & IS_LOAD))
        return;
    if (loads->count > MOST_HIDDEN_LOADS) {
        graph_depend(graph, store, state->barrier, EDGE_BARRIER, 0, store_latency(state, store));
        return;
    }
    for (uint32_t i = 0; i < loads->count; i++) {
        NodeId load = loads->items[i];
        if (!state->footprints[store] || !state->footprints[load] ||
            may_overlap(state, store, load))
            graph_depend(graph, store, load, EDGE_MEMORY, 0, store_latency(state, store));
    }
}

/* Every store above a load of unknown address waits for it, and so for the hidden loads too. */
static void keep_store_latency(MemoryState *state, NodeId node) {
    const Instr *instr = state->graph->dag->nodes[node].instr;
    if (instr->flags & IS_STORE)
        wait_across_barrier(state, node);
    bool has_address = instr->access_count || (state->ranges && state->ranges[node].size);
    if ((instr->flags & IS_LOAD) && !has_address)
        state->hidden_loads.count = 0;
}

/* The barrier gets an edge to each access below it. Those can then be forgotten: an edge to the
 * barrier keeps an earlier access above them all. */
static void hide_behind_barrier(MemoryState *state, MapId id) {
    AccessMap *map = &state->maps[id];
    uint32_t kept = 0;
    for (uint32_t f = 0; f < map->objects.count; f++) {
        ObjectAccesses of_object = map->objects.items[f];
        uint32_t hidden = 0;
        for (; hidden < of_object.nodes.count && of_object.nodes.items[hidden] >= state->barrier;
             hidden++)
            if (of_object.nodes.items[hidden] != state->barrier)
                hide_node(state, state->barrier, of_object.nodes.items[hidden]);
        map->entry_count -= hidden;
        of_object.nodes.count -= hidden;
        if (of_object.nodes.count) {
            memmove(of_object.nodes.items, of_object.nodes.items + hidden,
                    of_object.nodes.count * sizeof(NodeId));
            map->objects.items[kept++] = of_object;
        }
    }
    map->objects.count = kept;
}

static void raise_barrier(MemoryState *state, NodeId node, MapId first, MapId last) {
    if (node < state->barrier) {
        hide_node(state, node, state->barrier);
        state->barrier = node;
    }
    for (MapId id = first; id <= last; id++)
        hide_behind_barrier(state, id);
}

static void gather_nodes(MemoryState *state, const ObjectAccesses *of_object) {
    for (uint32_t i = 0; of_object && i < of_object->nodes.count; i++)
        VEC_PUSH(state->graph->arena, &state->candidates, of_object->nodes.items[i]);
}

static void gather_all(MemoryState *state, MapId id) {
    for (uint32_t i = 0; i < state->maps[id].objects.count; i++)
        gather_nodes(state, &state->maps[id].objects.items[i]);
}

static int compare_descending(const void *a, const void *b) {
    NodeId first = *(const NodeId *)a, second = *(const NodeId *)b;
    return (first < second) - (first > second);
}

/* In LLVM: reduceHugeMemNodeMaps. */
static void halve_if_full(MemoryState *state, MapId first, MapId last) {
    uint32_t entries = 0;
    for (MapId id = first; id <= last; id++)
        entries += state->maps[id].entry_count;
    if (entries < MOST_ENTRIES)
        return;
    state->candidates.count = 0;
    for (MapId id = first; id <= last; id++)
        gather_all(state, id);
    if (state->graph->arena->failed)
        return;
    qsort(state->candidates.items, entries, sizeof(NodeId), compare_descending);
    raise_barrier(state, state->candidates.items[MOST_ENTRIES / 2 - 1], first, last);
}

/* Loads and stores */

static void gather(MemoryState *state, MapId id, const Object *object) {
    gather_nodes(state, find_object(&state->maps[id], object));
}

static MapId map_for(const Object *object, bool stores) {
    if (object->is_private)
        return stores ? PRIVATE_STORES : PRIVATE_LOADS;
    return stores ? STORES : LOADS;
}

/* Lists the later accesses that could conflict with this one, in LLVM's order. */
static void gather_candidates(MemoryState *state, const ObjectList *objects, bool stores) {
    state->candidates.count = 0;
    if (!objects->count) {
        gather_all(state, STORES);
        gather_all(state, PRIVATE_STORES);
        if (stores) {
            gather_all(state, LOADS);
            gather_all(state, PRIVATE_LOADS);
        }
        return;
    }
    for (uint32_t i = 0; i < objects->count; i++) {
        gather(state, map_for(&objects->items[i], true), &objects->items[i]);
        if (stores)
            gather(state, map_for(&objects->items[i], false), &objects->items[i]);
    }
    if (stores)
        gather(state, LOADS, &unknown_object);
    gather(state, STORES, &unknown_object);
}

/* Whether the path through `later` keeps loads as far from the node as its own edges would. */
static bool passes_on_latency(const MemoryState *state, NodeId node, NodeId later) {
    return !(flags_of(state, node) & IS_STORE) || (flags_of(state, later) & IS_LOAD) ||
           store_latency(state, later) >= store_latency(state, node);
}

/* No other path implies such an edge, since its latency is still to be raised. */
static bool may_be_lengthened(const MemoryState *state, NodeId node, NodeId later) {
    const SUnit *nodes = state->graph->dag->nodes;
    const Instr *store = nodes[node].instr, *load = nodes[later].instr;
    const Corrections *core = state->graph->scope->corrections;
    return core && core->reload_latency && (store->flags & IS_STORE) && (load->flags & IS_LOAD) &&
           store->access_count && load->access_count &&
           accesses_are_spelt_alike(store->accesses, load->accesses);
}

/* Strikes out the candidates that need no edge. The nearest go first, as they imply the most. */
static void sift_candidates(MemoryState *state, NodeId node) {
    Reach *reach = implied_edges_add(&state->implied, state->graph->arena, node);
    if (state->graph->arena->failed)
        state->candidates.count = 0;
    for (uint32_t i = state->candidates.count, reloads = 0; i-- > 0;) {
        NodeId later = state->candidates.items[i];
        bool is_implied = reach && reach_includes(reach, state->implied.reaches[later]) &&
                          !(may_be_lengthened(state, node, later) && reloads++ < MOST_RELOADS);
        if (is_implied || !may_overlap(state, node, later))
            state->candidates.items[i] = NO_NODE;
        else if (reach && passes_on_latency(state, node, later))
            reach_extend(reach, state->implied.reaches[later]);
    }
}

/* Gives a load or a store its edges to the later accesses, and remembers it for the earlier ones.
 * In LLVM: addChainDependencies. */
static void add_access(MemoryState *state, NodeId node) {
    Graph *graph = state->graph;
    Footprint *footprint = state->footprints[node] = ARENA_NEW(graph->arena, Footprint, 1);
    if (!footprint ||
        !footprint_of(graph->arena, graph->scope, graph->dag->nodes[node].instr, footprint))
        return;
    bool stores = flags_of(state, node) & IS_STORE;
    const ObjectList *objects = &footprint->objects;

    gather_candidates(state, objects, stores);
    sift_candidates(state, node);
    for (uint32_t i = 0; i < state->candidates.count; i++) {
        NodeId later = state->candidates.items[i];
        if (later == NO_NODE)
            continue;
        /* LLVM lets one that both loads and stores follow at once. */
        bool waits = graph->dag->model->loads_wait || !(flags_of(state, later) & IS_STORE);
        graph_depend(graph, node, later, EDGE_MEMORY, 0,
                     waits ? order_latency(state, node, later) : 0);
    }
    keep_store_latency(state, node);

    for (uint32_t i = 0; i < objects->count; i++)
        remember(state, map_for(&objects->items[i], stores), &objects->items[i], node);
    if (!objects->count)
        remember(state, map_for(&unknown_object, stores), &unknown_object, node);
    halve_if_full(state, STORES, LOADS);
    halve_if_full(state, PRIVATE_STORES, PRIVATE_LOADS);
}

void add_memory_edges(MemoryState *state, NodeId node) {
    const Scope *scope = state->graph->scope;
    const Instr *instr = state->graph->dag->nodes[node].instr;
    add_untold_effect_edges(&state->untold, node);
    bool varies = (instr->flags & (IS_LOAD | IS_STORE)) &&
                  ((instr->flags & IS_STORE) || !access_is_invariant(scope->function, instr));
    if ((instr->flags & HAS_SIDE_EFFECTS) ||
        (varies && access_is_ordered(scope->machine->isa, instr))) {
        keep_store_latency(state, node);
        raise_barrier(state, node, STORES, FP_TRAPS);
        return;
    }
    if (instr->flags & RAISES_FP_EXCEPTION) {
        add_barrier_edge(state, node, state->barrier);
        remember(state, FP_TRAPS, &unknown_object, node);
        halve_if_full(state, FP_TRAPS, FP_TRAPS);
    }
    if (varies && !state->has_nothing_to_order) {
        add_barrier_edge(state, node, state->barrier);
        add_access(state, node);
    }
}
