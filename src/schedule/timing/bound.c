#include "schedule/timing/bound.h"

#include "schedule/timing/issue_stage.h"
#include "schedule/timing/workload.h"

#include <stdlib.h>

/* The longest chains of latencies above a node, and from its issue to the end. */
typedef struct {
    uint32_t head, tail;
    NodeId next; /* on the chain that gives the tail */
} ChainLengths;

static void find_heads(const Dag *dag, ChainLengths *chains) {
    for (NodeId id = 0; id < dag->node_count; id++) {
        const SUnit *node = &dag->nodes[id];
        chains[id] = (ChainLengths){.tail = node_duration(node), .next = NO_NODE};
        for (uint32_t i = 0; i < node->preds.count; i++) {
            const SDep *edge = &node->preds.items[i];
            if (edge_is_hard(edge))
                chains[id].head = max_u32(chains[id].head, chains[edge->node].head + edge->latency);
        }
    }
}

/* Returns the first of the nodes with the longest tail. */
static NodeId find_tails(const Dag *dag, ChainLengths *chains) {
    NodeId longest = dag->node_count - 1;
    for (NodeId id = dag->node_count; id-- > 0;) {
        const SDepList *preds = &dag->nodes[id].preds;
        for (uint32_t i = 0; i < preds->count; i++) {
            const SDep *edge = &preds->items[i];
            if (edge_is_hard(edge) && edge->latency + chains[id].tail > chains[edge->node].tail) {
                chains[edge->node].tail = edge->latency + chains[id].tail;
                chains[edge->node].next = id;
            }
        }
        if (chains[id].tail >= chains[longest].tail)
            longest = id;
    }
    return longest;
}

static bool bound_by_chain(Arena *arena, const ChainLengths *chains, NodeId first, Bound *bound) {
    VEC(NodeId) chain = {0};
    for (NodeId id = first; id != NO_NODE; id = chains[id].next)
        if (!VEC_PUSH(arena, &chain, id))
            return false;
    *bound = (Bound){.cycles = chains[first].tail,
                     .kind = BOUND_CHAIN,
                     .chain = chain.items,
                     .chain_length = chain.count};
    return true;
}

/* Adds the node's jobs to those of each resource. NO_RESOURCE stands for the issue width. */
static bool add_jobs(Arena *arena, const Model *model, const SUnit *node, ChainLengths chains,
                     JobList *jobs) {
    Job issue = {chains.head, node->micro_ops,
                 (int64_t)chains.tail - node_issue_cycles(model, node)};
    if (issue.work && !VEC_PUSH(arena, &jobs[NO_RESOURCE], issue))
        return false;
    for (uint32_t i = 0; i < node->use_count; i++) {
        const ResourceUse *use = &node->uses[i];
        Job hold = {chains.head + use->acquire, use_span(use), (int64_t)chains.tail - use_end(use)};
        if (hold.work && !VEC_PUSH(arena, &jobs[use->resource], hold))
            return false;
    }
    return true;
}

static int by_release(const void *left, const void *right) {
    const Job *a = left, *b = right;
    return (a->release > b->release) - (a->release < b->release);
}

/* No job ends later than if it waited for all the others. */
static int64_t latest_finish(const JobList *jobs, uint32_t units) {
    int64_t work = 0, longest = 0;
    for (const Job *job = jobs->items; job < jobs->items + jobs->count; job++) {
        work += job->work;
        longest = max_i64(longest, job->release + job->follows);
    }
    return longest + (work + units - 1) / units;
}

/* Raises the bound to the time that the resource's jobs need, if that is more. */
static void bound_by_resource(const Model *model, ResourceId resource, JobList *jobs,
                              Bound *bound) {
    bool is_width = resource == NO_RESOURCE;
    uint32_t units = is_width ? model->issue_width : model->resources[resource].units;
    if (jobs->count < 2 || latest_finish(jobs, units) <= bound->cycles)
        return;
    qsort(jobs->items, jobs->count, sizeof(Job), by_release);
    uint32_t cycles = workload_finish(jobs->items, jobs->count, units);
    if (cycles > bound->cycles) {
        bound->cycles = cycles;
        bound->kind = is_width ? BOUND_ISSUE_WIDTH : BOUND_RESOURCE;
        bound->resource = resource;
    }
}

bool bound_up_to(Arena *arena, const Dag *dag, uint32_t length, Bound *bound) {
    const Model *model = dag->model;
    ChainLengths *chains = ARENA_NEW(arena, ChainLengths, dag->node_count);
    if (!chains)
        return false;
    find_heads(dag, chains);
    if (!bound_by_chain(arena, chains, find_tails(dag, chains), bound))
        return false;
    if (bound->cycles == length)
        return true;
    uint32_t list_count = max_u32(model->resource_count, 1);
    JobList *jobs = ARENA_NEW(arena, JobList, list_count);
    for (NodeId id = 0; id < dag->node_count; id++)
        if (!jobs || !add_jobs(arena, model, &dag->nodes[id], chains[id], jobs))
            return false;
    for (uint32_t resource = 0; resource < list_count && bound->cycles != length; resource++)
        bound_by_resource(model, (ResourceId)resource, &jobs[resource], bound);
    return true;
}

bool bound_of(Arena *arena, const Dag *dag, Bound *bound) {
    return bound_up_to(arena, dag, UINT32_MAX, bound);
}
