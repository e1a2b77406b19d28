#include "report/trace/parts.h"

static void print_loop(const Tracer *tracer) {
    const ListScheduler *scheduler = tracer->scheduler;
    const Model *model = tracer->dag->model;
    unsigned long long factor = model->resource_lcm,
                       work = scheduler->remainder.counts[NO_RESOURCE];
    unsigned long long acyclic = scheduler->critical_path * factor;
    unsigned long long iteration = scheduler->cyclic_path * factor;
    iteration = work > iteration ? work : iteration;
    trace_print(tracer,
                "IssueCycles=%lluc IterCycles=%lluc NumIters=%llu InFlight=%llum BufferLim=%um\n",
                work / factor, iteration / factor, (acyclic + iteration - 1) / iteration,
                (acyclic * work + iteration - 1) / iteration / resource_factor(model, NO_RESOURCE),
                model->micro_op_buffer);
    if (scheduler->latency_bound_loop)
        trace_print(tracer, "  ACYCLIC LATENCY LIMIT\n");
}

void trace_paths(const Tracer *tracer) {
    const ListScheduler *scheduler = tracer->scheduler;
    const Region *region = tracer->dag->region;
    trace_print(tracer, "Critical Path%s %u\n",
                tracer->is_post_ra ? ": (PGS-RR)" : "(GS-RR ):", scheduler->critical_path);
    if (region_is_in_loop(region) && !tracer->is_post_ra && scheduler->task->options->cyclic_path &&
        tracer->dag->model->micro_op_buffer)
        trace_print(tracer, "Cyclic Critical Path: %uc\n", scheduler->cyclic_path);
    if (scheduler->cyclic_path && scheduler->cyclic_path < scheduler->critical_path)
        print_loop(tracer);
}

static unsigned long long work_outside(const SchedBoundary *other, ResourceId resource) {
    return (other->executed[resource] + other->remainder->counts[resource]) /
           resource_factor(other->dag->model, resource);
}

static void print_outside(const Tracer *tracer, const SchedBoundary *other, ResourceId busiest) {
    trace_print(tracer, "  %s.A + Remain MOps: %llu\n", trace_queue_name(other),
                work_outside(other, NO_RESOURCE));
    if (busiest != NO_RESOURCE)
        trace_print(tracer, "  %s.A + Remain CritRes: %llu %s\n", trace_queue_name(other),
                    work_outside(other, busiest), model_resource_name(tracer->dag->model, busiest));
}

static void print_max_latency(const Tracer *tracer, const SchedBoundary *zone,
                              const ReadyQueue *queue) {
    NodeId longest = NO_NODE;
    uint32_t latency = 0;
    for (uint32_t i = 0; i < queue->count; i++)
        if (boundary_latency_ahead(zone, queue->items[i]) > latency) {
            longest = queue->items[i];
            latency = boundary_latency_ahead(zone, longest);
        }
    if (latency)
        trace_print(tracer, "%s.A RemLatency SU(%u) %uc\n", trace_queue_name(zone), longest,
                    latency);
}

static void print_limits(const Tracer *tracer, const Event *event) {
    const SchedBoundary *zone = event->zone;
    const Model *model = tracer->dag->model;
    if (boundary_is_resource_limited(zone))
        trace_print(tracer, "  %s.A ResourceLimited: %s\n", trace_queue_name(zone),
                    trace_resource_name(model, zone->critical_resource));
    if (event->is_limiting)
        trace_print(tracer, "  RemainingLimit: %s\n", trace_resource_name(model, event->resource));
    if (!boundary_is_resource_limited(zone) && !event->is_limiting)
        trace_print(tracer, "  Latency limited both directions.\n");
}

void trace_policy(const Tracer *tracer, const Event *event) {
    const ListScheduler *scheduler = tracer->scheduler;
    const SchedBoundary *zone = event->zone,
                        *other = &scheduler->zones[zone->side == TOP ? BOTTOM : TOP];
    bool looks_outside =
        scheduler->strategy->direction == DIRECTION_BOTH && tracer->dag->model->has_classes;
    if (looks_outside)
        print_outside(tracer, other, event->resource);

    /* LLVM works out the remaining latency only if it needs it, and prints 0 otherwise. */
    bool needs_latency =
        (looks_outside && (event->resource != NO_RESOURCE || work_outside(other, NO_RESOURCE))) ||
        (!tracer->is_post_ra && zone->cycle && zone->cycle <= scheduler->critical_path);
    if (needs_latency) {
        print_max_latency(tracer, zone, &zone->available);
        print_max_latency(tracer, zone, &zone->pending);
    }
    if (event->policy.reduce_latency)
        trace_print(tracer, "  %s.A RemainingLatency %u + %uc > CritPath %u\n",
                    trace_queue_name(zone), needs_latency ? event->latency : 0, zone->cycle,
                    scheduler->critical_path);
    if (zone->critical_resource != event->resource)
        print_limits(tracer, event);
}
