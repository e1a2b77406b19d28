#include "report/page/record.h"

#include "machine/model/uses.h"
#include "report/explain/words.h"
#include "report/words/notes.h"
#include "report/words/phrases.h"

static json_t *record_model(const Terminal *term, const Model *model) {
    json_t *resources = json_array();
    for (ResourceId r = 0; r < model->resource_count; r++)
        resources = json_appended(resources, json_pack("{so si}", "name",
                                                       json_phrase(term, resource_brief(model, r)),
                                                       "units", model->resources[r].units));
    return json_pack("{si sb sb so}", "width", (int)model->issue_width, "inOrder",
                     model_is_in_order(model), "intervals", model->intervals, "resources",
                     resources);
}

/* [resource, first cycle, end] for each. */
static json_t *record_uses(const ResourceUse *uses, uint32_t count) {
    json_t *array = json_array();
    for (uint32_t i = 0; i < count; i++)
        if (use_span(&uses[i]))
            array = json_appended(array, json_pack("[iii]", uses[i].resource, uses[i].acquire,
                                                   (int)use_end(&uses[i])));
    return array;
}

/* [predecessor, kind, latency, register] for each, and then why the latency was changed, if it was.
 */
static json_t *record_preds(const Terminal *term, const Dag *dag, const SUnit *node) {
    const SDepList *preds = &node->preds;
    json_t *array = json_array();
    for (uint32_t i = 0; i < preds->count; i++) {
        const SDep *edge = &preds->items[i];
        const char *reg = edge->reg ? words_register(term, dag, edge->reg) : "";
        const char *reason = dag_adjustment(dag, edge->node, (NodeId)(node - dag->nodes), edge);
        array =
            json_appended(array, json_pack("[isios*]", (int)edge->node, edge_kind_name(edge->kind),
                                           edge->latency, json_phrase(term, reg), reason));
    }
    return array;
}

/* On a stand-alone model, a mnemonic that the model does not name borrows a relative's opcode. */
static const char *operation_name(const Terminal *term, const View *view, const SUnit *node,
                                  const char *text) {
    const Isa *isa = view->dag->model->isa;
    if (isa->is_stand_alone && view->setup->program->language->has_mnemonics)
        return term_format(term, "%.*s", (int)strcspn(text, " "), text);
    return isa_opcode_name(isa, node->instr->opcode);
}

/* unpackNode in record.js names the fields. */
static json_t *record_nodes(const Terminal *term, const View *view) {
    const Dag *dag = view->dag;
    Hierarchy hierarchy;
    if (!hierarchy_init(term->arena, dag->model, &hierarchy))
        return NULL;
    json_t *array = json_array();
    for (const SUnit *node = dag->nodes; node < dag->nodes + dag->node_count; node++) {
        UseList stated;
        uses_reduce(&hierarchy, dag->model,
                    node->sched_class ? node->sched_class->uses : (Slice){0}, &stated);
        const char *text = instr_brief(term, view->setup, node->instr);
        array = json_appended(
            array,
            json_pack("[oo[iiiII][iiii]ooo]", json_phrase(term, text),
                      json_phrase(term, operation_name(term, view, node, text)), (int)node->latency,
                      (int)node->first_write, (int)node->micro_ops, (json_int_t)node->depth,
                      (json_int_t)node->height, node->begins_group, node->ends_group,
                      node_writes_in_order(dag->model, node), node->bank,
                      record_uses(node->uses, node->use_count),
                      record_uses(stated.items, stated.count), record_preds(term, dag, node)));
    }
    return array;
}

/* By position: what the node waits for, if that leaves a cycle empty. */
static json_t *record_waits(const Terminal *term, const View *view) {
    uint32_t count = view->dag->node_count;
    uint32_t *issued = ARENA_NEW(view->arena, uint32_t, count);
    if (!issued)
        return NULL;
    for (uint32_t position = 0; position < count; position++)
        issued[view->outcome->order[position]] = view->timing.issue[position];
    json_t *array = json_array();
    for (uint32_t position = 0; position < count; position++) {
        const uint32_t *issue = &view->timing.issue[position];
        bool stalls = position && issue[0] > issue[-1] + 1;
        array = json_appended(
            array, json_phrase(term, stalls ? words_wait(term, view, issued, position) : ""));
    }
    return array;
}

static json_t *record_detail(const Terminal *term, const Result *result, const View *view,
                             const Outcome *best) {
    const Outcome *outcome = view->outcome;
    uint32_t count = view->dag->node_count;
    return json_pack("{so so so so so so so so so}", "model", record_model(term, view->dag->model),
                     "nodes", record_nodes(term, view), "order",
                     json_numbers(outcome->order, count), "issue",
                     json_numbers(outcome->issue, count), "waits", record_waits(term, view),
                     "chain", json_numbers(outcome->bound.chain, outcome->bound.chain_length),
                     "bestOrder", json_numbers(best->order, count), "pressure",
                     record_pressure(term, result, view), "picks", record_picks(term, view));
}

static json_t *record_notes(const Terminal *term, const View *view) {
    Note notes[MOST_NOTES];
    json_t *array = json_array();
    for (uint32_t i = 0, count = notes_on(term, view->setup, view->outcome, notes); i < count; i++)
        array = json_appended(array, json_pack("{ss so}", "name", notes[i].name, "text",
                                               json_phrase(term, notes[i].text)));
    return array;
}

json_t *record_schedule(const Terminal *term, const Result *result, uint32_t region,
                        const View *view) {
    const Outcome *outcome = view->outcome;
    const Outcome *best = result_outcome_with(result, region, view->setup, &optimal_strategy);
    const char *cpu = term_format(term, "%s%s", outcome->machine->name, view->setup->suffix);
    json_t *names = json_pack("{so so}", "cpu", json_phrase(term, cpu), "strategy",
                              json_phrase(term, view->setup->strategy->name));
    if (outcome_lacks_figures(result, outcome))
        return json_pack("{so so}", "names", names, "lack",
                         json_phrase(term, lack_of(term, view->setup, outcome)));
    bool is_drawn = view->dag->node_count <= MOST_NODES_DRAWN;
    return json_pack("{so so sI sI sI sI sb sI so so}", "names", names, "notes",
                     record_notes(term, view), "cycles", (json_int_t)outcome->cycles, "inputCycles",
                     (json_int_t)outcome->input_cycles, "unrenamedCycles",
                     (json_int_t)outcome->unrenamed_cycles, "bestCycles", (json_int_t)best->cycles,
                     "isHeldByPressure", best->held_by_pressure, "lowerBound",
                     (json_int_t)outcome->bound.cycles, "boundCause",
                     json_phrase(term, bound_cause(term, outcome)), "detail",
                     is_drawn ? record_detail(term, result, view, best) : json_null());
}
