#include "report/explain/words.h"

#include "report/words/phrases.h"

enum {
    LONGEST_LIST = 12
};

/* "SU(3)"; for the exit, "the end of the region". */
static const char *words_node(const Terminal *term, const Dag *dag, NodeId node) {
    return node == dag->node_count ? "the end of the region" : term_format(term, "SU(%u)", node);
}

const char *words_nodes(const Terminal *term, const Dag *dag, const NodeId *nodes, uint32_t count) {
    const char *list = "";
    for (uint32_t i = 0; i < count; i++) {
        if (i == LONGEST_LIST && count > i + 1)
            return term_format(term, "%s and %u more", list, count - i);
        const char *joint = i + 1 == count ? " and " : ", ";
        list = term_format(term, "%s%s%s", list, i ? joint : "", words_node(term, dag, nodes[i]));
    }
    return list;
}

const char *words_register(const Terminal *term, const Dag *dag, Reg reg) {
    const Program *program = dag->scope->program;
    if (reg_is_virtual(reg))
        return term_format(term, "%.*s",
                           STR_ARG(dag->region->function->virtuals[virtual_index(reg)].name));
    return term_format(term, "%s%s", program->language->register_sigil,
                       isa_name(program->isa, program->isa->registers[reg].name));
}

static const char *edge_purpose(const Terminal *term, const Dag *dag, Side side, const SDep *edge) {
    const char *other = words_node(term, dag, edge->node);
    const char *reg = edge->kind <= EDGE_OUTPUT ? words_register(term, dag, edge->reg) : "";
    const char *lead = side == TOP ? "for" : "to stay above";
    switch (edge->kind) {
    case EDGE_DATA:
        return side == TOP ? term_format(term, "for %s from %s", reg, other)
                           : term_format(term, "to deliver %s to %s", reg, other);
    case EDGE_ANTI:
        return side == TOP ? term_format(term, "for %s to read the old %s", other, reg)
                           : term_format(term, "to read %s before %s overwrites it", reg, other);
    case EDGE_OUTPUT:
        return term_format(term, "%s %s, which also writes %s", lead, other, reg);
    case EDGE_MEMORY:
        return term_format(term, "%s %s, which may touch the same memory", lead, other);
    case EDGE_BARRIER:
        if (dag->scope->program->language->hides_access_kinds)
            return term_format(term, "%s %s, as accesses keep their order", lead, other);
        return term_format(term, "%s %s, as one of the two is a barrier", lead, other);
    default:
        if (edge->node == dag->node_count)
            return "to finish by the end of the region";
        return term_format(term, "%s %s, by a hint that keeps a pair together", lead, other);
    }
}

/* The edge is one of `node`'s, and leads to the given side. */
static const char *words_edge(const Terminal *term, const Dag *dag, NodeId node, Side side,
                              const SDep *edge, uint32_t cycle) {
    const char *reason = side == TOP ? dag_adjustment(dag, edge->node, node, edge)
                                     : dag_adjustment(dag, node, edge->node, edge);
    return term_format(term, "%s (cycle %u + latency %u%s%s)", edge_purpose(term, dag, side, edge),
                       cycle, edge->latency, reason ? ", as " : "", reason ? reason : "");
}

/* Of the edges that block a node, the one that is satisfied last. `issued` is by node. */
static const SDep *latest_edge(const SDepList *edges, const uint32_t *issued, bool with_hints) {
    const SDep *latest = NULL;
    for (uint32_t i = 0; i < edges->count; i++) {
        const SDep *edge = &edges->items[i];
        if (with_hints ? edge_is_weak(edge) : !edge_is_hard(edge))
            continue;
        if (!latest || issued[edge->node] + edge->latency > issued[latest->node] + latest->latency)
            latest = edge;
    }
    return latest;
}

const char *words_operands(const Terminal *term, const Dag *dag, const uint32_t *issued,
                           NodeId node, uint32_t *cycle) {
    const SDep *edge = latest_edge(&dag->nodes[node].preds, issued, false);
    *cycle = edge ? issued[edge->node] + edge->latency : 0;
    return edge ? words_edge(term, dag, node, TOP, edge, issued[edge->node]) : "";
}

static const char *words_slot(const Terminal *term, const SchedBoundary *zone, Hazard hazard) {
    const ReservedCycles *reserved = &zone->reserved;
    ResourceId owner = 1; /* a group's booking goes to a slot of one of its members */
    while (reserved->reserved_cycles_index[owner + 1] <= hazard.slot)
        owner++;
    const char *unit = term_format(term, "%s(%u)", resource_brief(reserved->model, owner),
                                   hazard.slot - reserved->reserved_cycles_index[owner]);
    if (owner != hazard.resource)
        unit = term_format(term, "%s of the group %s", unit,
                           resource_brief(reserved->model, hazard.resource));
    NodeId holder = reserved->booked_by[hazard.slot];
    if (reserved->intervals)
        return term_format(term, "for a gap in %s, which SU(%u) booked last", unit, holder);
    if (zone->side == TOP)
        return term_format(term, "for %s, which SU(%u) holds", unit, holder);
    return term_format(term, "to be done with %s before SU(%u) takes it in cycle %u", unit, holder,
                       reserved->reserved_cycles[hazard.slot]);
}

const char *words_hazard(const Terminal *term, const ListScheduler *scheduler,
                         const SchedBoundary *zone, NodeId node, Hazard hazard) {
    const Dag *dag = zone->dag;
    switch (hazard.kind) {
    case HAZARD_LATENCY: {
        const SDep *edge =
            latest_edge(zone->side == TOP ? &dag->nodes[node].preds : &dag->nodes[node].succs,
                        zone->ready_cycle, !scheduler->strategy->ignores_hints);
        return term_format(
            term, "until cycle %u %s", hazard.until,
            words_edge(term, dag, node, zone->side, edge, zone->ready_cycle[edge->node]));
    }
    case HAZARD_RESOURCE:
        return term_format(term, "until cycle %u %s", hazard.until, words_slot(term, zone, hazard));
    case HAZARD_ISSUE_WIDTH:
        return term_format(term, "for a cycle with room for %u micro-op%s: the issue width is %u",
                           dag->nodes[node].micro_ops, plural(dag->nodes[node].micro_ops),
                           dag->model->issue_width);
    case HAZARD_BANK:
        return term_format(term, "for the bank of memory that SU(%u) reads in this cycle",
                           zone->cycle_load);
    case HAZARD_GROUP:
        return term_format(term, "for an empty cycle, to %s an issue group",
                           zone->side == TOP ? "begin" : "end");
    default:
        return term_format(term, "for room in Available, which is limited to %u",
                           zone->queue_limit);
    }
}

const char *words_wait(const Terminal *term, const View *view, const uint32_t *issued,
                       uint32_t position) {
    const Dag *dag = view->dag;
    NodeId node = view->outcome->order[position];
    Wait wait = view->timing.waits[position];
    uint32_t width = dag->model->issue_width, ready = 0;
    switch (wait.kind) {
    case WAIT_EDGE:
        return words_operands(term, dag, issued, node, &ready);
    case WAIT_WRITE_ORDER:
        return term_format(term,
                           "because this core writes results in order, and that of SU(%u) "
                           "comes in cycle %u",
                           wait.node, issued[wait.node] + dag->nodes[wait.node].latency);
    case WAIT_ISSUE_WIDTH:
        if (dag->nodes[wait.node].micro_ops > width)
            return term_format(term, "for the %u micro-ops of SU(%u) to issue, %u a cycle",
                               dag->nodes[wait.node].micro_ops, wait.node, width);
        return term_format(term, "for a cycle with room: the issue width is %u", width);
    case WAIT_GROUP:
        return dag->nodes[wait.node].ends_group
                   ? term_format(term, "because SU(%u) ends an issue group", wait.node)
                   : "because it must begin an issue group";
    case WAIT_BANK:
        return "because another load needs the same bank of memory";
    case WAIT_RESOURCE:
        return term_format(term, "for %s, which SU(%u) holds",
                           resource_brief(dag->model, wait.resource), wait.node);
    default:
        return "";
    }
}

const char *words_policy(const Terminal *term, const Model *model, CandPolicy policy) {
    const char *aims = policy.reduce_latency ? "save latency" : "";
    if (policy.avoid)
        aims = term_format(term, "%s%sspare %s", aims, *aims ? " and " : "",
                           resource_brief(model, policy.avoid));
    if (policy.demand)
        aims = term_format(term, "%s%skeep %s busy", aims, *aims ? " and " : "",
                           resource_brief(model, policy.demand));
    return aims;
}

const char *words_reason(const Terminal *term, const Candidate *pick) {
    if (pick->is_only_choice)
        return "it was the only node available in its zone, so nothing was compared";
    if (!pick->reason)
        return "it came first in its queue, and no rung told it from the others";
    return term_format(term, "it won on %s, as %s", pick->reason->measure[pick->zone->side],
                       pick->reason->why);
}
