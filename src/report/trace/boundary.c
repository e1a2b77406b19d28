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

void trace_reserved(const Tracer *tracer, const ReservedCycles *reserved) {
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
    unsigned long long executed = zone->cycle, critical = boundary_critical_count(zone);
    for (uint32_t resource = 1; resource < model->resource_count; resource++)
        if (zone->executed[resource] / model->resource_lcm > executed)
            executed = zone->executed[resource] / model->resource_lcm;
    trace_print(tracer, "%s.A @%uc\n  Retired: %u\n  Executed: %lluc\n", trace_queue_name(zone),
                zone->cycle, zone->retired, executed);
    trace_print(tracer, "  Critical: %lluc, %llu %s\n", critical / model->resource_lcm,
                critical / resource_factor(model, zone->critical_resource),
                trace_resource_name(model, zone->critical_resource));
    trace_print(tracer, "  ExpectedLatency: %uc\n  - %s limited.\n", zone->expected_latency,
                boundary_is_resource_limited(zone) ? "Resource" : "Latency");
    if (tracer->term.options->dump_reserved_cycles)
        trace_reserved(tracer, &zone->reserved);
}

/* What getNextResourceCycle prints under -misched-detail-resource-booking. */
static void print_lookup(const Tracer *tracer, const SchedBoundary *zone, NodeId node,
                         const ResourceUse *use) {
    const ReservedCycles *reserved = &zone->reserved;
    const Resource *resource = &reserved->model->resources[use->resource];
    if (!tracer->term.options->booking_detail)
        return;
    trace_print(tracer, "  Resource booking (@%uc): \n", zone->cycle);
    trace_reserved(tracer, reserved);
    trace_print(tracer, "  getNextResourceCycle (@%uc): \n", zone->cycle);
    if (resource_books_members(resource))
        return;
    uint32_t first = reserved->reserved_cycles_index[use->resource];
    for (uint32_t unit = 0; unit < resource->units; unit++)
        trace_print(tracer, "    Instance %u available @%uc\n", unit,
                    reserved_next_instance_cycle(reserved, first + unit, use, zone->cycle));
    FreeSlot free_slot =
        reserved_next_resource_cycle(reserved, &tracer->dag->nodes[node], use, zone->cycle);
    trace_print(tracer, "    selecting %s[%u] available @%uc\n",
                model_resource_name(reserved->model, use->resource), free_slot.slot - first,
                free_slot.cycle);
}

/* The look-ups of one hazard check: one for each use, up to the first whose unit is taken. */
static void print_check(const Tracer *tracer, const SchedBoundary *zone, NodeId id) {
    const SUnit *node = &tracer->dag->nodes[id];
    if (!tracer->term.options->booking_detail || !boundary_needs_free_units(zone, node))
        return;
    Hazard hazard = boundary_check_hazard(zone, id);
    if (hazard.kind != HAZARD_NONE && hazard.kind != HAZARD_RESOURCE)
        return;
    for (uint32_t i = 0; i < node->use_count; i++) {
        const ResourceUse *use = &node->uses[i];
        print_lookup(tracer, zone, id, use);
        if (!reserved_is_free(&zone->reserved, node, use, zone->cycle))
            return;
    }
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
    else if (hazard.kind == HAZARD_BANK)
        trace_print(tracer, "  hazard: SU(%u) reported by HazardRec\n", node);
    else if (hazard.kind == HAZARD_RESOURCE)
        trace_print(tracer, "  hazard:  SU(%u) %s[%u]=%uc, is later than CurrCycle = %uc\n", node,
                    model_resource_name(model, hazard.resource),
                    hazard.slot - zone->reserved.reserved_cycles_index[hazard.resource],
                    hazard.until, zone->cycle);
    else
        trace_print(tracer, "  hazard: Available Q is full (size: %u)\n", zone->available.count);
}

static void print_queue(const Tracer *tracer, const SchedBoundary *zone, const ReadyQueue *queue) {
    trace_print(tracer, "Queue %s.%c: ", trace_queue_name(zone),
                queue == &zone->pending ? 'P' : 'A');
    for (uint32_t i = 0; i < queue->count; i++)
        trace_print(tracer, "%u ", queue->items[i]);
    trace_print(tracer, "\n");
}

static void print_use(const Tracer *tracer, const SchedBoundary *zone, const Event *event) {
    const ResourceUse *use = event->use;
    const Model *model = tracer->dag->model;
    const char *name = use ? model_resource_name(model, use->resource) : "NumMicroOps";
    if (use)
        trace_print(tracer, "  %s +%ux%uu\n", name, use_end(use),
                    resource_factor(model, use->resource));
    if (event->turned_critical)
        trace_print(tracer, "  *** Critical resource %s: %lluc\n", name,
                    (unsigned long long)boundary_critical_count(zone) / model->resource_lcm);
    if (!use)
        return;
    print_lookup(tracer, zone, event->node, use);
    const SUnit *node = &tracer->dag->nodes[event->node];
    FreeSlot unit = reserved_next_resource_cycle(&zone->reserved, node, use, zone->cycle);
    if (unit.cycle > zone->cycle)
        trace_print(tracer, "  Resource conflict: %s[%u] reserved until @%u\n", name,
                    unit.slot - zone->reserved.reserved_cycles_index[use->resource], unit.cycle);
}

/* LLVM calls the greatest depth TopLatency and the greatest height BotLatency, in either zone. */
static void print_latencies(const Tracer *tracer, const SchedBoundary *zone, NodeId id) {
    const SUnit *node = &tracer->dag->nodes[id];
    uint32_t behind = zone->expected_latency, ahead = boundary_dependent_latency(zone);
    if (node->depth > (zone->side == TOP ? behind : ahead))
        trace_print(tracer, "  %s.A TopLatency SU(%u) %uc\n", trace_queue_name(zone), id,
                    node->depth);
    if (node->height > (zone->side == TOP ? ahead : behind))
        trace_print(tracer, "  %s.A BotLatency SU(%u) %uc\n", trace_queue_name(zone), id,
                    node->height);
}

static void print_cycle(const Tracer *tracer, const SchedBoundary *zone, uint32_t cycle) {
    trace_print(tracer, "Cycle: %u %s.A\n", cycle, trace_queue_name(zone));
}

/* The zone passes its full cycles in one move. LLVM passes them one by one, and prints each. */
static void print_full_cycles(const Tracer *tracer, const SchedBoundary *zone, uint32_t end) {
    uint32_t micro_ops = zone->cycle_micro_ops;
    for (uint32_t cycle = zone->cycle; cycle < end; cycle++) {
        if (cycle > zone->cycle)
            print_cycle(tracer, zone, cycle);
        trace_print(tracer, "  *** Max MOps %u at cycle %u\n", micro_ops, cycle);
        micro_ops -= tracer->dag->model->issue_width;
    }
}

void trace_boundary_event(const Tracer *tracer, const Event *event) {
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
    case EVENT_CHECK:
        print_check(tracer, zone, event->node);
        break;
    case EVENT_UNCHANGED: /* LLVM checks them all the same */
        for (uint32_t i = 0; i < zone->available.count; i++)
            print_check(tracer, zone, zone->available.items[i]);
        break;
    case EVENT_BOOKING:
        print_lookup(tracer, zone, event->node, event->use);
        break;
    case EVENT_CYCLE:
        print_cycle(tracer, zone, zone->cycle);
        break;
    case EVENT_QUEUES:
        print_queue(tracer, zone, &zone->pending);
        print_queue(tracer, zone, &zone->available);
        break;
    case EVENT_ISSUE:
        trace_print(tracer, "  Ready @%uc\n", event->cycle);
        if (tracer->dag->model->micro_op_buffer == 1 && event->cycle > zone->cycle)
            trace_print(tracer, "  *** Stall until: %u\n", event->cycle);
        break;
    case EVENT_USE:
        print_use(tracer, zone, event);
        break;
    case EVENT_LATENCY:
        print_latencies(tracer, zone, event->node);
        break;
    case EVENT_GROUP_ENDS:
        trace_print(tracer, "  Bump cycle to %s group\n", zone->side == TOP ? "end" : "begin");
        break;
    case EVENT_CYCLE_FULL:
        print_full_cycles(tracer, zone, event->cycle);
        break;
    case EVENT_ISSUED:
        print_state(tracer, zone);
        break;
    default:
        break;
    }
}
