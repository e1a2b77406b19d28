/* schedule/mutation/latencies.c: giving the edges of a finished DAG the latencies of a core's
 * corrections. The DAG remembers why each changed, for the reports.
 * Read first: machine/target/corrections.h. */
#include "schedule/mutation/mutation.h"

static bool are_one_pointer(AliasAnalysis *analysis, Str a, Str b) {
    IrLocation first = {alias_value(analysis, a), UNKNOWN_SIZE, false};
    IrLocation second = {alias_value(analysis, b), UNKNOWN_SIZE, false};
    return first.pointer && second.pointer &&
           alias_overlap(analysis, first, second) == OVERLAP_CERTAIN;
}

/* Whether the load surely starts at the store's address. */
static bool is_reload(const Scope *scope, const Instr *store, const Instr *load) {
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
               are_one_pointer(scope->alias, written->name, read->name);
    default:
        return false;
    }
}

/* The edge as it should be. */
static Adjustment adjusted(const Dag *dag, const Corrections *core, NodeId from, SDep edge) {
    const SUnit *writer = &dag->nodes[from];
    const Instr *later = dag->nodes[edge.node].instr;
    const char *reason = NULL;
    if (edge.kind == EDGE_DATA) {
        Dependence dependence = {dag->model,          dag->model->isa, writer->instr, later,
                                 writer->sched_class, edge.reg,        edge.latency};
        reason = correct_latency(core, &dependence);
        edge.latency = (uint16_t)dependence.latency;
    } else if (edge.kind == EDGE_OUTPUT && core->writes_twice) {
        reason = "this core can write one register twice in a cycle";
        edge.latency = 0;
    } else if (edge.kind == EDGE_MEMORY && core->reload_latency &&
               is_reload(dag->scope, writer->instr, later)) {
        reason = "the load reads what the store wrote";
        edge.latency = (uint16_t)core->reload_latency;
    }
    return (Adjustment){from, edge, reason};
}

/* The edge's other end is searched from the back, where the edges from the earliest nodes are. */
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

/* As in LLVM, the edges to the exit stay as they are. */
void mutate_latencies(Graph *graph, const Corrections *core) {
    Dag *dag = graph->dag;
    for (NodeId from = 0; from < dag->node_count; from++) {
        SDepList *succs = &dag->nodes[from].succs;
        for (uint32_t i = 0; i < succs->count; i++) {
            SDep *edge = &succs->items[i];
            if (edge->node == dag->node_count)
                continue;
            Adjustment adjustment = adjusted(dag, core, from, *edge);
            if (adjustment.edge.latency == edge->latency)
                continue;
            *edge = adjustment.edge;
            set_twin_latency(dag, from, edge);
            VEC_PUSH(graph->arena, &dag->adjustments, adjustment);
        }
    }
}
