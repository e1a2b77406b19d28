/* run/reuse.c: a region that a change of the model does not touch is scheduled only once.
 *
 *     -sweep=WriteLD.Latency=3..6     a region with a load       four schedules
 *                                     a region without one       one schedule, and three copies
 * If two models differ only in what some instructions cost, every stage gets the same figures for a
 * region that has none of them, and so comes to the same end. And an order needs the same registers
 * whatever the model. */
#include "run/stages.h"

#include "simulator/assumption.h"

static bool same_items(const void *a, Slice in_a, const void *b, Slice in_b, size_t size) {
    return in_a.count == in_b.count &&
           (!in_a.count || memcmp((const char *)a + in_a.first * size,
                                  (const char *)b + in_b.first * size, in_a.count * size) == 0);
}

static bool same_costs(const Model *a, const SchedClass *in_a, const Model *b,
                       const SchedClass *in_b) {
    if (!in_a || !in_b)
        return in_a == in_b;
    return in_a->micro_ops == in_b->micro_ops && in_a->begins_group == in_b->begins_group &&
           in_a->ends_group == in_b->ends_group &&
           in_a->retires_out_of_order == in_b->retires_out_of_order &&
           in_a->writes_alike == in_b->writes_alike &&
           same_items(a->writes, in_a->writes, b->writes, in_b->writes, sizeof(Write)) &&
           same_items(a->uses, in_a->uses, b->uses, in_b->uses, sizeof(ResourceUse)) &&
           same_items(a->advances, in_a->advances, b->advances, in_b->advances,
                      sizeof(ReadAdvance));
}

static bool cost_alike(const Machine *a, const Machine *b, const Function *function,
                       const Instr *instrs, uint32_t count) {
    for (const Instr *instr = instrs; instr < instrs + count; instr++) {
        const SchedClass *in_a = machine_class(a, function, instr);
        const SchedClass *in_b = machine_class(b, function, instr);
        if (!same_costs(a->model, in_a, b->model, in_b) ||
            assumption_of(a, instr, in_a) != assumption_of(b, instr, in_b) ||
            (instr->members && !cost_alike(a, b, function, instr->members, instr->member_count)))
            return false;
    }
    return true;
}

/* The region's outcome with the CPU's variant before this one, if only their models differ and this
 * thread has made it. */
static const Outcome *earlier_outcome(const Worker *worker, uint32_t region, uint32_t setup) {
    const Result *result = worker->result;
    bool is_made = result->outcomes && setup >= worker->first_setup + result->strategy_count;
    return is_made && result->setups[setup].changes_only_model
               ? result_outcome(result, region, setup - result->strategy_count)
               : NULL;
}

/* An order that is written or watched must be made, and a client's strategy may do anything. */
static bool may_skip(const Worker *worker, const Setup *setup) {
    return setup->changes_only_costs && !worker->result->rewrite && !worker->request->watch &&
           !setup->strategy->context && !setup->program->language->is_final;
}

bool reuse_outcome(const Worker *worker, uint32_t number, uint32_t setup_number) {
    const Setup *setup = &worker->result->setups[setup_number];
    const Outcome *known = earlier_outcome(worker, number, setup_number);
    if (!known || !known->stands_alone || !may_skip(worker, setup))
        return false;
    const Region *region = &setup->regions[number];
    const Machine *machine = setup->machines[function_number(setup, region)];
    uint32_t count = region->end - region->first + (region_boundary(region) != NULL);
    if (known->machine->model->has_classes != machine->model->has_classes ||
        !cost_alike(known->machine, machine, region->function,
                    &region->function->instrs[region->first], count))
        return false;
    Outcome *outcome = result_outcome(worker->result, number, setup_number);
    *outcome = *known;
    outcome->machine = machine;
    return true;
}

bool reuse_pressure(const Worker *worker, const View *view, Outcome *outcome) {
    const Outcome *known = earlier_outcome(worker, (uint32_t)(view->region - view->setup->regions),
                                           (uint32_t)(view->setup - worker->result->setups));
    if (!known || !known->order || known->machine->isa != outcome->machine->isa ||
        memcmp(known->order, outcome->order, view->dag->node_count * sizeof *known->order) != 0)
        return false;
    outcome->peaks = known->peaks;
    outcome->peak_count = known->peak_count;
    return true;
}
