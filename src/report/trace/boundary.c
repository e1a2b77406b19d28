#include "report/trace/parts.h"

static void print_slot(const Tracer *tracer, const ReservedCycles *reserved, uint32_t slot) {
    if (!reserved->intervals) {
        trace_print(tracer, "%u\n", reserved->reserved_cycles[slot]);
        return;
    }
    const IntervalList *taken = &reserved->intervals[slot];
    trace_print(tracer, "{ ");
    for (uint32_t i = 0; i < taken->count; i++)
        trace_print(tracer, "[%lld, %lld), ", (long long)taken->items[i].begin,
                    (long long)taken->items[i].end);
    trace_print(tracer, "}\n");
}

static void print_reserved(const Tracer *tracer, const ReservedCycles *reserved) {
    const Model *model = reserved->model;
    for (uint32_t resource = 1; resource < model->resource_count; resource++)
        for (uint32_t unit = 0; unit < model->resources[resource].units; unit++) {
            trace_print(tracer, "%s(%u) = ", model_resource_name(model, (ResourceId)resource),
                        unit);
            print_slot(tracer, reserved, reserved->reserved_cycles_index[resource] + unit);
        }
}

static void print_state(const Tracer *tracer, const SchedBoundary *zone) {
    const Model *model = tracer->dag->model;
    const SchedRemainder *remainder = zone->remainder;
    unsigned long long executed = zone->cycle, critical = boundary_critical_count(zone);
    for (uint32_t resource = 1; resource < model->resource_count; resource++)
        if (zone->executed[resource] / remainder->cycle_factor > executed)
            executed = zone->executed[resource] / remainder->cycle_factor;
    trace_print(tracer, "%s.A @%uc\n  Retired: %u\n  Executed: %lluc\n", trace_queue_name(zone),
                zone->cycle, zone->retired, executed);
    trace_print(tracer, "  Critical: %lluc, %llu %s\n", critical / remainder->cycle_factor,
                critical / remainder->resource_factor[zone->critical_resource],
                trace_resource_name(model, zone->critical_resource));
    trace_print(tracer, "  ExpectedLatency: %uc\n  - %s limited.\n", zone->expected_latency,
                zone->resource_limited ? "Resource" : "Latency");
    if (tracer->term.options->dump_reserved_cycles)
        print_reserved(tracer, &zone->reserved);
}

static void print_lookup(const Tracer *tracer, const SchedBoundary *zone, NodeId node,
                         const ResourceUse *use) {
    const ReservedCycles *reserved = &zone->reserved;
    const Resource *resource = &reserved->model->resources[use->resource];
    trace_print(tracer, "  Resource booking (@%uc): \n", zone->cycle);
    print_reserved(tracer, reserved);
    trace_print(tracer, "  getNextResourceCycle (@%uc): \n", zone->cycle);
    if (resource->members.count && resource->buffer_size == BUFFER_RESERVED)
        return;
    uint32_t first = reserved->reserved_cycles_index[use->resource];
    for (uint32_t unit = 0; unit < resource->units; unit++)
        trace_print(tracer, "    Instance %u available @%uc\n", unit,
                    reserved_next_free(reserved, first + unit, use, zone->cycle));
    FreeSlot free_slot = reserved_find(reserved, &tracer->dag->nodes[node], use, zone->cycle);
    trace_print(tracer, "    selecting %s[%u] available @%uc\n",
                model_resource_name(reserved->model, use->resource), free_slot.slot - first,
                free_slot.cycle);
}

static void print_hazard(const Tracer *tracer, const SchedBoundary *zone, NodeId node,
                         Hazard hazard) {
    const Model *model = tracer->dag->model;
    if (hazard.kind == HAZARD_LATENCY)
        trace_print(tracer,
                    "  hazard: SU(%u) ReadyCycle = %u is later than CurrCycle = %u on an "
                    "unbuffered resource\n",
                    node, hazard.until, zone->cycle);
    else if (hazard.kind == HAZARD_ISSUE_WIDTH)
        trace_print(tracer,
                    "  hazard:  SU(%u) uops=%u, CurrMOps = %u, CurrMOps + uops > issue width of "
                    "%u\n",
                    node, tracer->dag->nodes[node].micro_ops, zone->cycle_micro_ops,
                    model->issue_width);
    else if (hazard.kind == HAZARD_GROUP)
        trace_print(tracer, "  hazard: SU(%u) must %s group\n", node,
                    zone->side == TOP ? "begin" : "end");
    else if (hazard.kind == HAZARD_RESOURCE)
        trace_print(tracer, "  hazard:  SU(%u) %s[%u]=%uc, is later than CurrCycle = %uc\n", node,
                    model_resource_name(model, hazard.resource),
                    hazard.slot - zone->reserved.reserved_cycles_index[hazard.resource],
                    hazard.until, zone->cycle);
    else
        trace_print(tracer, "  hazard: Available Q is full (size: %u)\n", zone->available.count);
}

static void print_queue(const Tracer *tracer, const SchedBoundary *zone, const NodeQueue *queue) {
    trace_print(tracer, "Queue %s.%c: ", trace_queue_name(zone),
                queue == &zone->pending ? 'P' : 'A');
    for (uint32_t i = 0; i < queue->count; i++)
        trace_print(tracer, "%u ", queue->items[i]);
    trace_print(tracer, "\n");
}

static void print_use(const Tracer *tracer, const SchedBoundary *zone, const Event *event) {
    const ResourceUse *use = event->use;
    const char *name = use ? model_resource_name(tracer->dag->model, use->resource) : "NumMicroOps";
    if (use)
        trace_print(tracer, "  %s +%ux%uu\n", name, use_end(use),
                    zone->remainder->resource_factor[use->resource]);
    if (event->turned_critical)
        trace_print(tracer, "  *** Critical resource %s: %lluc\n", name,
                    (unsigned long long)boundary_critical_count(zone) /
                        zone->remainder->cycle_factor);
    if (use && tracer->term.options->booking_detail)
        print_lookup(tracer, zone, event->node, use);
    if (use && event->cycle > zone->cycle)
        trace_print(tracer, "  Resource conflict: %s[%u] reserved until @%u\n", name,
                    event->slot - zone->reserved.reserved_cycles_index[use->resource],
                    event->cycle);
}

static void print_close(const Tracer *tracer, const SchedBoundary *zone, HazardKind cause) {
    if (cause == HAZARD_GROUP)
        trace_print(tracer, "  Bump cycle to %s group\n", zone->side == TOP ? "end" : "begin");
    else
        trace_print(tracer, "  *** Max MOps %u at cycle %u\n", zone->cycle_micro_ops, zone->cycle);
}

void trace_zone_event(Tracer *tracer, const Event *event) {
    const SchedBoundary *zone = event->zone;
    switch (event->kind) {
    case EVENT_RECHECK:
        trace_print(tracer, "Checking pending node SU(%u)\n", event->node);
        break;
    case EVENT_HAZARD:
        print_hazard(tracer, zone, event->node, event->hazard);
        break;
    case EVENT_AVAILABLE:
        trace_print(tracer, "  Move SU(%u) into Available Q\n", event->node);
        break;
    case EVENT_LOOKUP:
        /* LLVM prints the lookup of a use that is being counted after the count. */
        if (tracer->term.options->booking_detail && tracer->uses_to_count == 0)
            print_lookup(tracer, zone, event->node, event->use);
        break;
    case EVENT_CYCLE:
        trace_print(tracer, "Cycle: %u %s.A\n", zone->cycle, trace_queue_name(zone));
        break;
    case EVENT_QUEUES:
        print_queue(tracer, zone, &zone->pending);
        print_queue(tracer, zone, &zone->available);
        break;
    case EVENT_ISSUE:
        trace_print(tracer, "  Ready @%uc\n", event->cycle);
        if (tracer->dag->model->micro_op_buffer == 1 && event->cycle > zone->cycle)
            trace_print(tracer, "  *** Stall until: %u\n", event->cycle);
        tracer->uses_to_count = tracer->dag->nodes[event->node].use_count;
        break;
    case EVENT_USE:
        print_use(tracer, zone, event);
        tracer->uses_to_count -= event->use != NULL;
        break;
    case EVENT_LATENCY:
        trace_print(tracer, "  %s.A %sLatency SU(%u) %uc\n", trace_queue_name(zone),
                    event->by_depth ? "Top" : "Bot", event->node, event->latency);
        break;
    case EVENT_CLOSE:
        print_close(tracer, zone, event->hazard.kind);
        break;
    case EVENT_ISSUED:
        print_state(tracer, zone);
        break;
    default:
        break;
    }
}
