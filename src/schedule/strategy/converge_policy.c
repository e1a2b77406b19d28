/* schedule/strategy/converge_policy.c: is the region held back by latency, or by a resource?
 *
 * The answer changes as the zones grow, and turns rungs of the ladder on and off.
 * In LLVM: GenericSchedulerBase::setPolicy and computeCyclicCriticalPath. */
#include "schedule/dag/carried.h"
#include "schedule/list/events.h"
#include "schedule/strategy/converge.h"

/* An estimate of the cycles from a use in one iteration, through the def, to the use in the next.
 */
static uint32_t round_trip(const SUnit *use, const SUnit *def) {
    return min_u32(excess_u32(def->depth + def->latency, use->depth),
                   excess_u32(use->height + def->latency, def->height));
}

static uint32_t find_cyclic_path(Arena *arena, const Dag *dag) {
    CarriedDeps deps = dag_carried_deps(arena, dag);
    uint32_t longest = 0;
    for (uint32_t i = 0; i < deps.count; i++)
        longest = max_u32(longest, round_trip(&dag->nodes[deps.items[i].edge.node],
                                              &dag->nodes[deps.items[i].from]));
    return longest;
}

/* An out-of-order core hides a loop's latency by overlapping iterations, but only as many as its
 * buffer holds. */
static bool overflows_buffer(const ListScheduler *scheduler) {
    const SchedRemainder *remainder = &scheduler->remainder;
    if (!scheduler->cyclic_path || scheduler->cyclic_path >= scheduler->critical_path ||
        !scheduler->dag->model->has_classes)
        return false;
    double work = (double)remainder->counts[NO_RESOURCE];
    double recurrence = (double)scheduler->cyclic_path * remainder->cycle_factor;
    double iteration = recurrence > work ? recurrence : work;
    double buffer = (double)scheduler->dag->model->micro_op_buffer * remainder->micro_op_factor;
    return (double)scheduler->critical_path * remainder->cycle_factor * work > buffer * iteration;
}

void measure_paths(ListScheduler *scheduler) {
    const Dag *dag = scheduler->dag;
    const NodeQueue *roots = &scheduler->zones[BOTTOM].available;
    scheduler->critical_path = dag->nodes[dag->node_count].depth;
    for (uint32_t i = 0; i < roots->count; i++)
        scheduler->critical_path =
            max_u32(scheduler->critical_path, dag->nodes[roots->items[i]].depth);
    if (scheduler->pressure && scheduler->task->options->cyclic_path &&
        dag->model->micro_op_buffer && region_is_in_loop(dag->region)) {
        scheduler->cyclic_path = find_cyclic_path(scheduler->task->arena, dag);
        scheduler->latency_bound_loop = overflows_buffer(scheduler);
    }
}

/* The resource with the most work that is not this zone's, and how much that is. */
static uint64_t busiest_outside(const SchedBoundary *outside, ResourceId *busiest) {
    const Model *model = outside->dag->model;
    uint64_t most = 0;
    for (ResourceId r = 0; r < model->resource_count && model->has_classes; r++) {
        uint64_t count = outside->executed[r] + outside->remainder->counts[r];
        if (count > most) {
            most = count;
            *busiest = r;
        }
    }
    return most;
}

CandPolicy choose_policy(const ListScheduler *scheduler, SchedBoundary *zone,
                         const SchedBoundary *outside) {
    uint32_t latency = boundary_remaining_latency(zone);
    ResourceId busiest = NO_RESOURCE;
    uint64_t outside_work = outside ? busiest_outside(outside, &busiest) : 0;
    bool outside_limited = outside_work > ((uint64_t)latency + 1) * zone->remainder->cycle_factor;
    bool is_late = zone->cycle && (uint64_t)zone->cycle + latency > scheduler->critical_path;
    const Converge *state = state_of(scheduler);

    CandPolicy policy = {.reduce_latency = !outside_limited && (is_late || !state->is_pre_ra)};
    if (zone->critical_resource != busiest) { /* else there is no work to trade between them */
        policy.avoid = zone->resource_limited ? zone->critical_resource : NO_RESOURCE;
        policy.demand = outside_limited ? busiest : NO_RESOURCE;
    }
    EMIT(scheduler, .kind = EVENT_POLICY, .zone = zone, .policy = policy, .latency = latency,
         .is_limiting = outside_limited, .resource = busiest);
    return policy;
}
