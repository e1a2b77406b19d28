/* schedule/mutation/clusters.c: keeping loads, or stores, of neighbouring addresses side by side.
 *
 * The accesses are sorted by address. Each is offered one partner, the next that is free and
 * independent of it, and the target says whether the two are worth joining.
 * In LLVM: BaseMemOpClusterMutation. */
#include "machine/target/target.h"
#include "schedule/mutation/mutation.h"

#include <stdlib.h>

/* Past this product of accesses and nodes, searching for paths costs too much. LLVM then sorts the
 * accesses into groups that wait for the same node, and takes those to be independent. */
enum {
    MOST_PATH_WORK = 1001 * 1000
};

typedef struct {
    Address address;
    NodeId node;
    NodeId group;
    uint32_t length; /* of the cluster up to it, once it is someone's partner; else 0 */
} MemOp;

typedef VEC(MemOp) MemOpList;

static int compare_numbers(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

/* Registers first, then the stack, which grows down. */
static int64_t base_key(const Operand *base) {
    return base->kind == OPERAND_REGISTER ? base->reg : (INT64_C(1) << 40) - base->value;
}

static int compare_addresses(const void *first, const void *second) {
    const MemOp *a = first, *b = second;
    const int orders[] = {
        compare_numbers(a->group, b->group),
        compare_numbers(base_key(a->address.base), base_key(b->address.base)),
        compare_numbers(a->address.offset, b->address.offset),
    };
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i])
            return orders[i];
    return compare_numbers(a->node, b->node);
}

static MemOpList find_accesses(Graph *graph, uint32_t load_or_store) {
    const SchedHooks *target = graph->scope->target;
    const Isa *isa = graph->scope->machine->isa;
    MemOpList accesses = {0};
    for (NodeId n = 0; n < graph->dag->node_count; n++) {
        const Instr *instr = graph->dag->nodes[n].instr;
        MemOp access = {.node = n};
        if ((instr->flags & load_or_store) && target->address(isa, instr, &access.address) &&
            access.address.width != UNKNOWN_SIZE &&
            (!target->cluster_opcodes || opcode_in(isa, instr, target->cluster_opcodes)))
            VEC_PUSH(graph->arena, &accesses, access);
    }
    return accesses;
}

static NodeId first_ordering_pred(const Dag *dag, NodeId node, bool loads) {
    const SDepList *preds = &dag->nodes[node].preds;
    for (uint32_t i = 0; i < preds->count; i++) {
        const SDep *edge = &preds->items[i];
        if (edge->kind != EDGE_DATA && edge->kind != EDGE_ARTIFICIAL &&
            (loads || (dag->nodes[edge->node].instr->flags & IS_STORE)))
            return edge->node;
    }
    return dag->node_count;
}

static MemOp *find_partner(Graph *graph, MemOp *access, const MemOp *end, bool check_paths) {
    Reachable reachable = graph_reachable_from(graph, access->node);
    for (MemOp *next = access + 1; next < end && next->group == access->group; next++)
        if (!next->length && !(check_paths && graph_is_reachable(graph, &reachable, next->node)))
            return next;
    return NULL;
}

/* Keeps other nodes from between the two: users of the first load wait for the second too, and
 * whatever the second store waits for, the first does. */
static void close_gap(Graph *graph, NodeId first, NodeId second, bool loads) {
    const SUnit *nodes = graph->dag->nodes;
    const SDepList *edges = loads ? &nodes[first].succs : &nodes[second].preds;
    for (uint32_t i = 0; i < edges->count; i++) {
        NodeId other = edges->items[i].node;
        graph_hint(graph, loads ? second : other, loads ? other : first, EDGE_ARTIFICIAL);
    }
}

static void join(Graph *graph, const MemOp *access, MemOp *partner, bool loads) {
    const Scope *scope = graph->scope;
    uint32_t length = access->length ? access->length + 1 : 2;
    if (!scope->target->may_cluster(scope, &access->address, &partner->address, length))
        return;
    bool swap = !scope->target->clusters_in_address_order && access->node > partner->node;
    NodeId first = swap ? partner->node : access->node,
           second = swap ? access->node : partner->node;
    if (!graph_hint(graph, first, second, EDGE_CLUSTER))
        return;
    close_gap(graph, first, second, loads);
    SUnit *nodes = graph->dag->nodes;
    if (!access->length)
        nodes[access->node].cluster = graph->cluster_count++;
    nodes[partner->node].cluster = nodes[access->node].cluster;
    partner->length = length;
}

void mutate_clusters(Graph *graph, uint32_t load_or_store) {
    if (!graph->scope->options.cluster)
        return;
    MemOpList accesses = find_accesses(graph, load_or_store);
    if (accesses.count < 2)
        return;
    bool loads = load_or_store == IS_LOAD;
    bool check_paths = (uint64_t)accesses.count * graph->dag->node_count < MOST_PATH_WORK;
    for (uint32_t i = 0; i < accesses.count && !check_paths; i++)
        accesses.items[i].group = first_ordering_pred(graph->dag, accesses.items[i].node, loads);
    qsort(accesses.items, accesses.count, sizeof(MemOp), compare_addresses);
    const MemOp *end = accesses.items + accesses.count;
    for (MemOp *access = accesses.items; access < end; access++) {
        MemOp *partner = find_partner(graph, access, end, check_paths);
        if (partner)
            join(graph, access, partner, loads);
    }
}
