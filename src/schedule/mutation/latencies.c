#include "schedule/mutation/latencies.h"

/* Sets the latency at the edge's other end. It is searched from the back, where the edges from the
 * earliest nodes are. */
static void set_twin_latency(Dag *dag, NodeId from, const SDep *edge) {
    SDepList *preds = &dag->nodes[edge->node].preds;
    for (uint32_t i = preds->count; i-- > 0;) {
        SDep *twin = &preds->items[i];
        if (twin->node == from && twin->kind == edge->kind && twin->reg == edge->reg) {
            twin->latency = edge->latency;
            return;
        }
    }
}

static void apply_rules(Graph *graph, const LatencyRule *rules, NodeId from, SDep *edge) {
    Dag *dag = graph->dag;
    Dependence dependence = {graph->scope,      dag->model->isa,
                             &dag->nodes[from], &dag->nodes[edge->node],
                             edge->reg,         edge->latency};
    const char *reason = NULL;
    for (const LatencyRule *rule = rules; rule->latency; rule++) {
        uint32_t latency = rule->kind == edge->kind ? rule->latency(&dependence) : UINT32_MAX;
        if (latency != UINT32_MAX && latency != dependence.latency) {
            dependence.latency = latency;
            reason = rule->reason;
        }
    }
    if (dependence.latency == edge->latency)
        return;
    edge->latency = (uint16_t)dependence.latency;
    set_twin_latency(dag, from, edge);
    VEC_PUSH(graph->arena, &dag->adjustments, (Adjustment){from, *edge, reason});
}

void mutate_latencies(Graph *graph, const LatencyRule *rules) {
    Dag *dag = graph->dag;
    for (NodeId from = 0; from < dag->node_count; from++) {
        SDepList *succs = &dag->nodes[from].succs;
        for (uint32_t i = 0; i < succs->count; i++)
            if (succs->items[i].node != dag->node_count)
                apply_rules(graph, rules, from, &succs->items[i]);
    }
}

static bool are_one_pointer(AliasAnalysis *analysis, Str a, Str b) {
    IrLocation first = {alias_value(analysis, a), UNKNOWN_SIZE, false};
    IrLocation second = {alias_value(analysis, b), UNKNOWN_SIZE, false};
    return first.pointer && second.pointer &&
           alias_overlap(analysis, first, second) == OVERLAP_CERTAIN;
}

bool reloads_stored_value(const Dependence *edge) {
    const Instr *store = edge->from->instr, *load = edge->to->instr;
    if (!(store->flags & IS_STORE) || !(load->flags & IS_LOAD) || !store->access_count ||
        !load->access_count || store->accesses->place != load->accesses->place)
        return false;
    const Access *written = store->accesses, *read = load->accesses;
    switch (written->place) {
    case PLACE_STACK_OBJECT: /* as in LLVM, any part of it will do */
        return written->index == read->index;
    case PLACE_ROOT:
        return written->index == read->index && written->offset == read->offset;
    case PLACE_IR_VALUE:
        return written->offset == read->offset &&
               are_one_pointer(edge->scope->alias, written->name, read->name);
    default:
        return false;
    }
}
