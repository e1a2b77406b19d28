#include "run/result/like_llc.h"

#include "base/scan.h"
#include "program/ir/ir.h"
#include "program/isa/llc_defaults.h"
#include "run/result/scratch.h"

static bool has_named(const Machine *machine, const char *feature) {
    return feature && machine_has(machine, feature);
}

static bool llc_runs(Pass pass, const Machine *machine, const Function *function) {
    const LlcDefaults *defaults = llc_defaults_of(machine->isa);
    if (defaults && has_named(machine, defaults->min_size_feature) &&
        ir_has_attribute(function->ir, "minsize"))
        return false;
    if (pass == PASS_PRE_RA)
        return true;
    return defaults && !has_named(machine, defaults->no_post_ra_feature) &&
           (has_named(machine, defaults->post_ra_feature) ||
            (defaults->post_ra_models &&
             starts_with_any(str_of(machine->model->name), defaults->post_ra_models)));
}

bool pass_is_enabled(const RunOptions *options, const Machine *machine, const Function *function) {
    PassSwitch enabled = options->llc.enabled[options->dag.pass];
    if (enabled != PASS_BY_DEFAULT)
        return enabled == PASS_ENABLED;
    return options->like != LIKE_LLC || llc_runs(options->dag.pass, machine, function);
}

/* The walk */

typedef struct WalkEntry {
    const Function *function;
    Str document;
    uint32_t first, end; /* in Setup.regions */
} WalkEntry;

/* A module keeps its functions in one array. Those that it lacks go last. */
static int compare_entries(const void *first, const void *second) {
    const Function *a = ((const WalkEntry *)first)->function,
                   *b = ((const WalkEntry *)second)->function;
    if (a->ir == b->ir)
        return (a > b) - (a < b);
    return !a->ir ? +1 : !b->ir || a->ir < b->ir ? -1 : +1;
}

bool llc_walk_open(LlcWalk *walk, const Result *result) {
    const Setup *setup = result_first_asked(result);
    const Program *program = setup->program;
    *walk = (LlcWalk){.setup = setup, .left = program->function_count};
    walk->entries = ARENA_NEW(&walk->arena, WalkEntry, program->function_count);
    if (!walk->entries)
        return false;
    const char *at = NULL;
    for (uint32_t f = 0, region = 0; f < program->function_count; f++) {
        WalkEntry entry = {&program->functions[f], llc_next_document(program, &at), region, region};
        while (entry.end < setup->region_count &&
               setup->regions[entry.end].function == entry.function)
            entry.end++;
        region = entry.end;
        walk->entries[f] = entry;
    }
    qsort(walk->entries, program->function_count, sizeof(WalkEntry), compare_entries);
    return true;
}

/* The old pass manager runs a pass's analyses before the pass can decline. */
static bool has_intervals(const RunOptions *options, bool is_scheduled) {
    const LlcOptions *llc = &options->llc;
    bool is_asked_for = llc->is_named[PASS_PRE_RA] || !llc->names_idle_pass;
    return options->dag.pass == PASS_PRE_RA && is_asked_for &&
           (is_scheduled || !llc->has_new_manager);
}

bool llc_walk_next(LlcWalk *walk) {
    const Setup *setup = walk->setup;
    const RunOptions *options = setup->options;
    const WalkEntry *entry = &walk->entries[setup->program->function_count - walk->left--];
    const Machine *machine = setup->machines[entry->function - setup->program->functions];
    bool is_scheduled = pass_is_enabled(options, machine, entry->function) &&
                        !ir_has_attribute(entry->function->ir, "optnone");
    walk->first = entry->first;
    walk->end = entry->end;
    walk->function = (LlcFunction){.scope = &walk->scope,
                                   .document = entry->document,
                                   .is_scheduled = is_scheduled,
                                   .has_intervals = has_intervals(options, is_scheduled),
                                   .simplifies = options->llc.simplifies};
    arena_reset(&walk->function_arena);
    return scope_init(&walk->scope, &walk->function_arena, setup->program, entry->function, machine,
                      options->dag) &&
           llc_open(&walk->function);
}

void llc_walk_close(LlcWalk *walk) {
    arena_free(&walk->function_arena);
    arena_free(&walk->arena);
}

/* Moves */

typedef struct {
    LlcFunction *function;
    const Region *region;
    Standing *standings; /* by line of the region */
    NodeId edges[2];     /* by Side: no unplaced node is further out */
    bool has_picks;
} Mover;

/* llc schedules in place, so a pick moves unless it stands at its zone's edge already. */
static void note_pick(Mover *mover, const ListScheduler *scheduler, NodeId node, Side side) {
    const Region *region = mover->region;
    const Instr *instr = scheduler->dag->nodes[node].instr;
    NodeId *edge = &mover->edges[side];
    while (scheduler->is_placed[*edge])
        *edge = side == TOP ? *edge + 1 : *edge - 1;
    if (*edge != node)
        llc_note_move(mover->function, instr);
    if (*edge != node && side == BOTTOM)
        llc_note_sinking(mover->function, instr, region->first, region->end, mover->standings);
    mover->standings[instr - &region->function->instrs[region->first]] =
        side == TOP ? STANDS_AT_TOP : STANDS_AT_BOTTOM;
    mover->has_picks = true;
}

static void note_event(void *context, const ListScheduler *scheduler, const Event *event) {
    Mover *mover = context;
    if (event->kind == EVENT_PICK)
        note_pick(mover, scheduler, event->node, event->zone->side);
    else if (event->kind == EVENT_MOVE)
        llc_note_move(mover->function, scheduler->dag->nodes[event->node].instr);
}

bool llc_replay_moves(LlcFunction *function, const View *view) {
    const Dag *dag = view->dag;
    const Region *region = view->region;
    if (view->options->dag.pass != PASS_PRE_RA)
        return true;
    Mover mover = {function, region, ARENA_NEW(view->arena, Standing, region->end - region->first),
                   .edges = {[TOP] = 0, [BOTTOM] = dag->node_count - 1}};
    Schedule schedule;
    if (!mover.standings || !view_schedule(view, &(Observer){note_event, &mover}, &schedule))
        return false;
    /* A search makes no picks. */
    for (NodeId node = 0; !mover.has_picks && node < dag->node_count; node++)
        if (schedule.order[node] != node)
            llc_note_move(function, dag->nodes[node].instr);
    return true;
}

/* Before register allocation the flags depend on the moves. After it, every node loses its own. */
static bool note_regions(LlcWalk *walk, Scratch *scratch) {
    const Setup *setup = walk->setup;
    LlcFunction *function = &walk->function;
    bool is_pre_ra = setup->options->dag.pass == PASS_PRE_RA;
    if (!function->is_scheduled || (is_pre_ra && !llc_has_physical_kill(function)))
        return true;
    for (uint32_t i = walk->first; i < walk->end; i++) {
        const Region *region = &setup->regions[i];
        if (region->node_count == 1 ||
            !bisection_picks(&setup->options->sched.bisection, setup->program, region))
            continue;
        View view;
        if (!is_pre_ra)
            memset(&function->has_lost_kills[region->first], true, region->end - region->first);
        else if (!scratch_open_setup(scratch, setup->options, setup, i, &view) ||
                 !llc_replay_moves(function, &view))
            return false;
    }
    return true;
}

bool llc_write(const Result *result, FILE *out) {
    const Rewrite *rewrite = result->rewrite;
    LlcWalk walk;
    Scratch scratch = {0};
    bool done = llc_walk_open(&walk, result);
    llc_write_module(rewrite->program, out);
    while (done && walk.left)
        done = llc_walk_next(&walk) && note_regions(&walk, &scratch) &&
               llc_write_function(
                   &walk.function,
                   rewrite->functions[walk.scope.function - rewrite->program->functions].sequence,
                   out);
    scratch_close(&scratch);
    llc_walk_close(&walk);
    return done;
}
