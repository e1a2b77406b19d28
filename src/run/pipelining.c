#include "run/pipelining.h"

#include "program/isa/targets.h"

enum {
    /* A region that is no loop runs less often, and gets this part of a loop's budget. */
    REGION_SHARE = 8,
    /* A move takes time in proportion to the nodes. So a small loop can afford those of a larger
     * one, and beyond some size the moves grow no more. */
    FEWEST_NODES_IN_BUDGET = 100,
    MOST_NODES_IN_BUDGET = 400
};

static bool read_reserved(Pipeliner *pipeliner) {
    const Program *program = pipeliner->input->program;
    const WordList *names = &pipeliner->options->reserved;
    for (uint32_t i = 0; i < names->count; i++) {
        Str name = str_of(names->items[i]);
        Reg reg = program->language->find_register(&pipeliner->scratch, program->isa, name);
        LocationSet set =
            reg == NOT_FOUND ? (LocationSet){0} : location_set_of(&pipeliner->locations, reg);
        if (reg == NOT_FOUND)
            set_add_run(&set, pipeliner->locations.hooks->read_register(name));
        if (!set_size(set))
            return diag_fail(pipeliner->diag, FAULT_USAGE,
                             "-reserve takes registers of %s that could be renamed, not '%s'",
                             program->isa->name, name.text);
        pipeliner->reserved = set_union(pipeliner->reserved, set);
    }
    for (Reg reg = 1; reg < program->isa->register_count; reg++) {
        LocationSet set = location_set_of(&pipeliner->locations, reg);
        /* A pair is reserved if either half is, as Arm's r12 and sp. */
        bool is_whole = (set_size(set) == 1 || program->isa->registers[reg].units.count == 1) &&
                        (reg == program->isa->stack_pointer ||
                         !isa_registers_overlap(program->isa, reg, program->isa->stack_pointer));
        if (bits_has(pipeliner->scope.reserved, reg) && is_whole && !set.of[FLAGS_BANK])
            pipeliner->reserved = set_union(pipeliner->reserved, set);
    }
    return true;
}

bool pipeliner_open(Pipeliner *pipeliner, const Machine *machine) {
    const Program *program = pipeliner->input->program;
    return scope_init(&pipeliner->scope, &pipeliner->scratch, program, program->functions, machine,
                      pipeliner->options->dag) &&
           (!program->settings ||
            (locations_init(&pipeliner->scratch, program->isa, &pipeliner->locations) &&
             read_reserved(pipeliner)));
}

/* Even a loop of one stage may need copies after it, and any code a `nop`. */
static void drop_if_too_large(const Program *program, CodeReplacement *replacement) {
    if (replacement_size(replacement) > replacement->end - replacement->first &&
        !program->settings[replacement->first].may_grow)
        replacement->step_count = 0;
}

static bool find_code(Pipeliner *pipeliner, BodyExtent extent, bool may_overlap,
                      Pipeline *pipeline) {
    const RunOptions *options = pipeliner->options;
    uint32_t count = extent.end - extent.first;
    extent.live_in =
        pipeliner->input->program->settings[extent.first].live_before[options->assumes_abi];
    extent.live_out = live_after(pipeliner, extent.end);
    extent.reserved = pipeliner->reserved;
    uint64_t moves =
        options->pipeliner_budget *
        min_u32(max_u32(count, extent.is_loop ? FEWEST_NODES_IN_BUDGET : 0), MOST_NODES_IN_BUDGET);
    PipelineTask task = {&pipeliner->scope,
                         &pipeliner->locations,
                         erratum_in_force(&pipeliner->scope),
                         extent,
                         may_overlap,
                         extent.is_loop ? moves : moves / REGION_SHARE};
    Arena scratch = {0};
    bool is_found = pipeline_find(pipeliner->run->arena, &scratch, &task, pipeline);
    arena_free(&scratch);
    if (is_found)
        drop_if_too_large(pipeliner->input->program, &pipeline->replacement);
    return is_found;
}

static bool add_change(Pipeliner *pipeliner, const Pipeline *pipeline, LoopOutcome *loop,
                       Span span) {
    return !pipeline->replacement.step_count ||
           VEC_PUSH(&pipeliner->scratch, &pipeliner->changes,
                    (Change){pipeline->replacement, loop, span, pipeline->written_ticks,
                             .ticks = pipeline->ticks});
}

static bool try_loop(Pipeliner *pipeliner, LoopOutcome *loop) {
    const Program *program = pipeliner->input->program;
    loop->may_overlap = pipeliner->options->pipelines && program->settings[loop->first].may_grow;
    if (!find_code(pipeliner, (BodyExtent){loop->first, loop->end, .is_loop = true},
                   loop->may_overlap, &loop->pipeline))
        return false;
    loop->written_interval =
        pipeliner_time(pipeliner, program, (Span){loop->first, loop->end, NULL}, true);
    loop->verdict = loop->pipeline.replacement.step_count ? LOOP_PIPELINED
                    : loop->pipeline.written_ticks <= pipeline_bound(&loop->pipeline)
                        ? LOOP_AT_BOUND
                        : LOOP_NO_GAIN;
    return !pipeliner->scratch.failed && add_change(pipeliner, &loop->pipeline, loop, (Span){0});
}

static bool try_region(Pipeliner *pipeliner, const Region *region) {
    for (uint32_t first = region->first, end = 0; first < region->end; first = end + 1) {
        end = stretch_end(pipeliner, region, first);
        Pipeline pipeline;
        if (stretch_is_candidate(pipeliner, first, end) &&
            !(find_code(pipeliner, (BodyExtent){first, .end = end}, false, &pipeline) &&
              add_change(pipeliner, &pipeline, NULL, span_around(region))))
            return false;
    }
    return true;
}

/* Those that end by `end`, from number `*next` on. */
static bool try_regions(Pipeliner *pipeliner, uint32_t *next, uint32_t end, bool are_wanted) {
    const RegionList *regions = &pipeliner->input->regions;
    for (; *next < regions->count && regions->items[*next].end <= end; ++*next)
        if (are_wanted && !try_region(pipeliner, &regions->items[*next]))
            return false;
    return true;
}

/* A marked region with no branch counts as a loop elsewhere, but has none that could be rewritten.
 */
static bool find_changes(Pipeliner *pipeliner, Pipelining *pipelining) {
    const Function *function = pipeliner->input->program->functions;
    LoopOutcome *loops = ARENA_NEW(pipeliner->run->arena, LoopOutcome, function->loop_count);
    const Block *block = function->blocks;
    uint32_t next = 0;
    pipelining->loops = loops;
    for (uint32_t i = 0; loops && i < function->loop_count; i++) {
        const LoopBody *body = &function->loops[i];
        if (!(function->instrs[body->end - 1].flags & IS_TERMINATOR))
            continue;
        while (block->end <= body->first)
            block++;
        LoopOutcome *loop = &loops[pipelining->loop_count++];
        *loop = (LoopOutcome){block, body->first, .end = body->end};
        bool is_tried = loop_is_candidate(pipeliner, body, loop);
        if (!try_regions(pipeliner, &next, body->first, true) ||
            (is_tried && !try_loop(pipeliner, loop)) ||
            !try_regions(pipeliner, &next, body->end, !is_tried))
            return false;
    }
    return loops && try_regions(pipeliner, &next, function->instr_count, true);
}

static void add_up(const Pipeliner *pipeliner, Pipelining *pipelining) {
    for (uint32_t i = 0; i < pipeliner->changes.count; i++) {
        const Change *change = &pipeliner->changes.items[i];
        if (change->loop)
            continue;
        pipelining->renamed_count++;
        pipelining->written_cycles += change->written_ticks / TICKS_PER_CYCLE;
        pipelining->renamed_cycles += change->ticks / TICKS_PER_CYCLE;
    }
}

static bool replace_code(Pipeliner *pipeliner) {
    Run *run = pipeliner->run;
    const Program *program = pipeliner->input->program;
    const Machine *const *machines =
        model_machines(run->arena, pipeliner->input->model, program, pipeliner->diag);
    Pipelining *pipelining = &run->result->pipelining;
    if (!machines || !pipeliner_open(pipeliner, machines[0]))
        return false;
    *pipelining = (Pipelining){program, .machine = machines[0]};
    if (!find_changes(pipeliner, pipelining))
        return false;
    run->programs[0] = changes_accept(pipeliner);
    if (!run->programs[0])
        return false;
    run->result->region_count = run->programs[0]->regions.count;
    add_up(pipeliner, pipelining);
    return true;
}

bool pipelining_run(Run *run, Diag *diag) {
    const RunOptions *options = &run->result->options;
    const Language *language = run->programs[0]->program->language;
    const char *option = options->pipelines     ? "-run-pass=pipeliner"
                         : options->assumes_abi ? "-assume-abi"
                                                : "-reserve";
    if (!language->replace &&
        (options->pipelines || options->assumes_abi || options->reserved.count))
        return diag_fail(diag, FAULT_USAGE, "%s is for assembly, and this is %s", option,
                         language->name);
    if (!run->programs[0]->is_for_renaming)
        return true;
    if (run->request->choice.models.count > 1 || run->request->sweep.count)
        return diag_fail(diag, FAULT_USAGE,
                         "renaming and pipelining make code for one CPU, so they take no list of "
                         "CPUs and no -sweep");
    Pipeliner pipeliner = {run, options, run->programs[0], .diag = diag};
    bool is_done = replace_code(&pipeliner);
    arena_free(&pipeliner.scratch);
    return is_done || diag_no_memory(diag);
}
