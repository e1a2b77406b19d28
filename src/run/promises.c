/* run/promises.c: what the user promises about the memory accesses of assembly, and what a further
 * promise, or -expand-macros, would gain. */
#include "run/stages.h"

#include "machine/target/general.h"

static bool read_restricted(Run *run, const Program *program, Diag *diag) {
    const Isa *isa = program->isa;
    const WordList *names = &run->result->options.restricted;
    GeneralRegisters general;
    if (!general_registers_init(run->arena, isa, &general))
        return diag_no_memory(diag);
    for (uint32_t i = 0; i < names->count; i++) {
        Reg reg = program->language->find_register(run->arena, isa, str_of(names->items[i]));
        uint32_t number = reg == NOT_FOUND ? NOT_FOUND : general_number(&general, reg);
        if (number == NOT_FOUND || general.registers[number] != reg)
            return diag_fail(diag, FAULT_USAGE,
                             "-restrict takes %u-bit general registers of %s, such as %s, not '%s'",
                             isa->target->pointer_bits, isa->name,
                             program->language->spell_register(isa, general.registers[0]),
                             names->items[i]);
        run->result->options.dag.restricted |= 1U << number;
    }
    return true;
}

bool promises_read(Run *run, Diag *diag) {
    RunOptions *options = &run->result->options;
    const Program *program = run->programs[0]->program;
    options->dag.plain_memory |= options->restricted.count > 0;
    if (!options->dag.plain_memory)
        return true;
    if (!program->language->hides_access_kinds)
        return diag_fail(
            diag, FAULT_USAGE,
            "-%s is a promise about assembly; %s says for itself what its accesses are",
            options->restricted.count ? "restrict" : "assume-plain-memory",
            program->language->name);
    return read_restricted(run, program, diag);
}

/* The length of the strategy's order under other promises, if that is less than `cycles`; else 0.
 */
static uint32_t length_under(const View *view, DagOptions options, uint32_t cycles) {
    Workspace workspace = *view->workspace;
    workspace.scope.options = options;
    View other = *view;
    other.workspace = &workspace;
    other.dag = other.strategy_dag = workspace_build_dag(&workspace, view->arena, view->region);
    if (other.dag && view->setup->strategy->wants_plain_dag)
        other.strategy_dag = workspace_build_plain_dag(&workspace, view->arena, view->region);
    Bound bound;
    Schedule schedule;
    Timing timing;
    Proposal proposal = {0};
    if (!other.strategy_dag || !bound_of(view->arena, other.dag, &bound) ||
        bound.cycles >= cycles || !view_schedule(&other, NULL, &schedule) ||
        !timing_of(view->arena, other.dag,
                   order_to_write(&other, schedule.order, view->options->expands_macros, &proposal),
                   &timing))
        return 0;
    return timing.length < cycles ? timing.length : 0;
}

/* What a region does with memory. */
typedef struct {
    uint32_t accesses;
    bool has_store;
    GeneralSet accessed_through;
} Pointers;

/* Of the registers that an address is based on, the first is the likeliest to be the pointer. */
static Pointers pointers_of(const Dag *dag, const GeneralRegisters *general) {
    Pointers pointers = {0};
    GeneralSet stack = general_overlapped(general, general->isa->stack_pointer);
    for (NodeId node = 0; node < dag->node_count; node++) {
        const Instr *instr = dag->nodes[node].instr;
        GeneralSet based_on = instr->access_count ? instr->accesses->based_on : 0;
        GeneralSet first = based_on & stack ? 0 : based_on & -based_on;
        pointers.accesses += instr->access_count;
        pointers.accessed_through |= first;
        pointers.has_store |= (instr->flags & IS_STORE) != 0;
    }
    return pointers;
}

static const char *spell(Arena *arena, const Language *language, const GeneralRegisters *general,
                         GeneralSet set) {
    const char *text = "";
    for (uint32_t number = 0; text && number < general->count; number++)
        if (set >> number & 1)
            text = arena_printf(arena, "%s%s%s", text, *text ? "," : "",
                                language->spell_register(general->isa, general->registers[number]));
    return text;
}

/* A promise must gain on the strategy's own order too, or the gain is not its doing. */
bool promises_weigh(Worker *worker, const View *view, Outcome *outcome) {
    GeneralRegisters general;
    if (!general_registers_init(view->arena, view->dag->model->isa, &general))
        return false;
    Pointers pointers = pointers_of(view->dag, &general);
    if (pointers.accesses < 2)
        return true;
    PromiseGain *gain = &outcome->gain;
    DagOptions options = view->dag->scope->options;
    uint32_t cycles = min_u32(outcome->cycles, outcome->review.proposed_cycles);
    if (!options.plain_memory) {
        options.plain_memory = true;
        gain->with_plain_memory = length_under(view, options, cycles);
        cycles = gain->with_plain_memory ? gain->with_plain_memory : cycles;
    }
    if (pointers.has_store && (pointers.accessed_through & ~options.restricted)) {
        options.restricted |= pointers.accessed_through;
        gain->with_restrict = length_under(view, options, cycles);
    }
    if (gain->with_restrict)
        gain->restricted =
            spell(worker->kept, view->setup->program->language, &general, options.restricted);
    return !view->arena->failed && !worker->kept->failed;
}

bool expansion_weigh(const View *view, const Proposal *proposal, Outcome *outcome) {
    const NodeId *order = proposal->schedule.order;
    if (view->options->expands_macros || ties_hold(view->dag, order, false))
        return true;
    Timing timing;
    if (!timing_of(view->arena, view->dag, order_to_write(view, order, true, &(Proposal){0}),
                   &timing))
        return false;
    if (timing.length < min_u32(outcome->cycles, outcome->review.proposed_cycles))
        outcome->gain.with_macros_expanded = timing.length;
    return !view->arena->failed;
}
