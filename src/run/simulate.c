/* run/simulate.c: running a region through the simulator, and keeping what is wanted of that. */
#include "run/stages.h"

#include "base/scan.h"
#include "program/isa/targets.h"
#include "simulator/decode.h"

SimTask sim_task_of(const RunOptions *options, const Function *function, const Machine *machine) {
    return (SimTask){.machine = machine,
                     .function = function,
                     .iterations = options->iterations,
                     .without_quirks = !options->mca_quirks,
                     .has_call_latency = options->call_latency != ANY_NUMBER,
                     .call_latency = options->call_latency,
                     .options = options->sim};
}

SimTask region_sim_task(Arena *arena, const RunOptions *options, const Region *region,
                        const NodeId *order, const Machine *machine) {
    SimTask task = sim_task_of(options, region->function, machine);
    task.instrs = region_instrs(arena, region, order);
    task.instr_count = region->node_count;
    return task;
}

SimMemo *worker_memo(Worker *worker) {
    if (!worker->memo)
        worker->memo = memo_new(worker->kept);
    return worker->memo;
}

/* The assembler compresses instructions for the first CPU; another runs the long form. */
static bool is_compressed(const Isa *isa, const Instr *instr) {
    const char *opcodes = isa->target->compressed_opcodes;
    return opcodes && (instr->flags & IS_ASSEMBLY) &&
           starts_with_any(str_of(isa_opcode_name(isa, instr->opcode)), opcodes);
}

static bool is_skipped(const SimTask *task, const Instr *instr) {
    return (task->options.skip & SKIP_UNMODELLED) && !can_decode(task, instr);
}

static const Instr *first_lacked_by(const Machine *machine, const SimTask *task) {
    for (uint32_t i = 0; i < task->instr_count; i++) {
        const Instr *instr = task->instrs[i];
        if (!machine_runs(machine, instr) && !is_compressed(machine->isa, instr) &&
            !is_skipped(task, instr))
            return instr;
    }
    return NULL;
}

/* A CPU must not get credit for an extension that it does not have. */
const Instr *first_unrunnable(const Setup *setup, const SimTask *task) {
    return setup->bare ? first_lacked_by(setup->bare, task) : NULL;
}

static void *keep_array(Arena *arena, const void *items, size_t count, size_t size) {
    return count ? arena_copy(arena, items, count * size) : NULL;
}

static const SimCause *keep_causes(Arena *arena, const SimCause *causes, uint32_t count) {
    SimCause *kept = keep_array(arena, causes, count, sizeof *kept);
    for (uint32_t i = 0; kept && i < count; i++)
        kept[i].name = arena_copy_text(arena, kept[i].name);
    return kept;
}

static const SimRow *keep_rows(Arena *arena, const SimRow *rows, uint32_t count) {
    SimRow *kept = keep_array(arena, rows, count, sizeof *kept);
    for (uint32_t i = 0; kept && i < count; i++)
        kept[i].uses = keep_array(arena, kept[i].uses, kept[i].use_count, sizeof(SimUse));
    return kept;
}

/* The simulator leaves its answer among its working memory, which is many times as large. */
static const Simulation *keep_simulation(Arena *arena, const SimTask *task,
                                         const SimResult *found) {
    Simulation *simulation = ARENA_NEW(arena, Simulation, 1);
    if (!simulation)
        return NULL;
    *simulation =
        (Simulation){task->machine, task->iterations, *found, first_lacked_by(task->machine, task)};
    SimResult *kept = &simulation->figures;
    kept->rows = keep_rows(arena, found->rows, found->row_count);
    kept->timeline =
        keep_array(arena, found->timeline, found->timeline_count, sizeof *found->timeline);
    kept->units = keep_array(arena, found->units, found->unit_count, sizeof *found->units);
    kept->limits = keep_causes(arena, found->limits, found->limit_count);
    kept->stalls = keep_causes(arena, found->stalls, found->stall_count);
    kept->assumption = arena_copy_text(arena, found->assumption);
    kept->bottleneck = arena_copy_text(arena, found->bottleneck);
    return simulation;
}

bool simulate_order(Worker *worker, const Setup *setup, const Region *region, const NodeId *order,
                    Outcome *outcome, Throughput *throughput) {
    Arena *arena = &worker->scratch.arena;
    const Wanted *wanted = &worker->request->wanted;
    bool keeps_details = wanted->simulation_details && !setup->is_reference;
    bool is_unchanged = is_input_order(outcome->order, region->node_count);
    if (order && is_unchanged && outcome->input_simulated.cycles) {
        *throughput = outcome->input_simulated;
        return true;
    }
    SimTask task =
        region_sim_task(arena, &worker->result->options, region, order, outcome->machine);
    /* Reports name the bottleneck of the new order only. */
    task.detail = order || is_unchanged ? DETAIL_BOTTLENECK : DETAIL_CYCLES;
    task.memo = worker_memo(worker);
    if (keeps_details) {
        task.detail = wanted->unit_instances ? DETAIL_INSTANCES : DETAIL_PRESSURE;
        task.timeline_iterations = wanted->timeline_iterations;
        task.is_table = wanted->instruction_tables;
    }
    SimResult found;
    if (!task.instrs || !simulate(arena, &task, &found))
        return false;
    if (keeps_details)
        outcome->simulation = keep_simulation(worker->kept, &task, &found);
    outcome->unsupported = found.unsupported ? found.unsupported : first_unrunnable(setup, &task);
    if (!outcome->unsupported) {
        const char *bottleneck = found.bottleneck ? found.bottleneck : "none";
        *throughput = (Throughput){found.cycles, found.instructions, found.micro_ops,
                                   arena_copy_text(worker->kept, bottleneck)};
        outcome->assumption = arena_copy_text(worker->kept, found.assumption);
    }
    return !worker->kept->failed && !arena->failed;
}

bool simulate_region(Worker *worker, uint32_t number, uint32_t setup_number) {
    const Result *result = worker->result;
    const Setup *setup = &result->setups[setup_number];
    const Region *region = &setup->regions[number];
    if (!region_is_selected(&result->options.selection, setup->program, region))
        return true;
    Outcome *outcome = result_outcome(result, number, setup_number);
    outcome->machine = setup->machines[function_number(setup, region)];
    arena_reset(&worker->scratch.arena);
    return simulate_order(worker, setup, region, NULL, outcome, &outcome->simulated);
}
