/* api/details.c: a closer look at one schedule, as data.
 *
 * A result keeps no DAG and no events, so this opens a view, as a report does: it builds the DAG
 * again, and watches the strategy make its picks again. Read next: run/result/view.h. */
#include "api/dag.h"
#include "api/results.h"
#include "schedule/dag/carried.h"

#include <assert.h>

typedef struct {
    BbschedDetails data; /* first, so that a pointer to it leads back here */
    Shared *shared;      /* its arena holds this and the arrays, and it holds the result */
} Details;

static void add_carried_edges(Arena *arena, const View *view, BbschedDetails *details) {
    CarriedDeps deps = dag_carried_deps(arena, view->dag);
    BbschedCarriedEdge *carried = ARENA_NEW(arena, BbschedCarriedEdge, deps.count);
    for (uint32_t i = 0; carried && i < deps.count; i++)
        carried[i] = (BbschedCarriedEdge){deps.items[i].from,
                                          public_edge(arena, view->dag, &deps.items[i].edge)};
    details->carried = carried;
    details->carried_count = deps.count;
}

static void add_resources(Arena *arena, const View *view, BbschedDetails *details) {
    const Model *model = view->dag->model;
    BbschedResource *resources = ARENA_NEW(arena, BbschedResource, model->resource_count);
    ReservedCycles reserved;
    if (!resources || !reserved_init(&reserved, arena, model, TOP, false))
        return;
    for (uint32_t id = 0; id < model->resource_count; id++)
        resources[id] = (BbschedResource){.name = model_resource_name(model, (ResourceId)id),
                                          .units = model->resources[id].units,
                                          .is_group = model->resources[id].members.count > 0};
    details->resources = resources;
    details->resource_count = model->resource_count;
    details->reserved_cycles_index = reserved.reserved_cycles_index;
    details->slot_count = reserved.reserved_cycles_index[model->resource_count];
}

static void add_uses(Arena *arena, const View *view, BbschedDetails *details) {
    VEC(BbschedUse) uses = {0};
    for (uint32_t position = 0; position < view->dag->node_count; position++) {
        NodeId id = view->outcome->order[position];
        const SUnit *node = &view->dag->nodes[id];
        uint32_t issue = view->outcome->issue[position];
        for (uint32_t i = 0; i < node->use_count; i++) {
            const ResourceUse *use = &node->uses[i];
            if (use_span(use))
                (void)VEC_PUSH(
                    arena, &uses,
                    (BbschedUse){id, use->resource, issue + use->acquire, issue + use_end(use)});
        }
    }
    details->uses = uses.items;
    details->use_count = uses.count;
}

static void add_pressure(Arena *arena, const View *view, BbschedDetails *details) {
    const Outcome *outcome = view->outcome;
    BbschedPressure *sets = ARENA_NEW(arena, BbschedPressure, outcome->peak_count);
    for (uint32_t i = 0; sets && i < outcome->peak_count; i++) {
        const Peak *peak = &outcome->peaks[i];
        uint32_t limit = peak->limit == NO_REGISTER_LIMIT ? BBSCHED_NO_LIMIT : peak->limit;
        sets[i] = (BbschedPressure){peak->set, limit, peak->before, peak->after};
    }
    details->pressure = sets;
    details->pressure_count = outcome->peak_count;
}

/* Takes down each pick, with its zone's ReservedCycles once the node has issued. */
typedef struct {
    Arena *arena;
    uint32_t slot_count;
    const char *reason;          /* of the pick that is about to issue */
    const BbschedSlot *slots[2]; /* by Side: as they were after the zone's last pick; or NULL */
    VEC(BbschedPick) picks;
} PickLog;

static bool slot_is_unchanged(const BbschedSlot *old, const ReservedCycles *now, uint32_t slot) {
    if (!now->intervals)
        return old->cycle == now->reserved_cycles[slot];
    const IntervalList *list = &now->intervals[slot];
    bool same = old->interval_count == list->count;
    for (uint32_t i = 0; same && i < list->count; i++)
        same = old->intervals[i].begin == list->items[i].begin &&
               old->intervals[i].end == list->items[i].end;
    return same;
}

static BbschedSlot copy_slot(Arena *arena, const ReservedCycles *reserved, uint32_t slot) {
    static_assert(BBSCHED_NEVER_RESERVED == NEVER_RESERVED, "the cycles are copied as they are");
    if (!reserved->intervals)
        return (BbschedSlot){.cycle = reserved->reserved_cycles[slot]};
    const IntervalList *list = &reserved->intervals[slot];
    BbschedInterval *intervals = ARENA_NEW(arena, BbschedInterval, list->count);
    for (uint32_t i = 0; intervals && i < list->count; i++)
        intervals[i] = (BbschedInterval){list->items[i].begin, list->items[i].end};
    return (BbschedSlot){BBSCHED_NEVER_RESERVED, intervals ? list->count : 0, intervals};
}

/* Many picks book nothing, and those share the slots of the pick before. */
static const BbschedSlot *copy_slots(PickLog *log, const SchedBoundary *zone) {
    const BbschedSlot *old = log->slots[zone->side];
    uint32_t same = 0;
    while (old && same < log->slot_count && slot_is_unchanged(&old[same], &zone->reserved, same))
        same++;
    if (old && same == log->slot_count)
        return old;
    BbschedSlot *slots = ARENA_NEW(log->arena, BbschedSlot, log->slot_count);
    for (uint32_t slot = 0; slots && slot < log->slot_count; slot++)
        slots[slot] = old && slot_is_unchanged(&old[slot], &zone->reserved, slot)
                          ? old[slot]
                          : copy_slot(log->arena, &zone->reserved, slot);
    return slots;
}

static void log_event(void *context, const ListScheduler *scheduler, const Event *event) {
    (void)scheduler;
    PickLog *log = context;
    if (event->kind == EVENT_PICK)
        log->reason = pick_reason(event->winner);
    if (event->kind != EVENT_ISSUED)
        return;
    Side side = event->zone->side;
    log->slots[side] = copy_slots(log, event->zone);
    (void)VEC_PUSH(
        log->arena, &log->picks,
        (BbschedPick){event->node, event->cycle, side == BOTTOM, log->reason, log->slots[side]});
}

static bool add_picks(Arena *arena, const View *view, BbschedDetails *details) {
    if (view->setup->strategy == &optimal_strategy) /* a search makes no picks */
        return true;
    PickLog log = {.arena = arena, .slot_count = details->slot_count};
    bool done = view_replay(view, &(Observer){log_event, &log});
    details->picks = log.picks.items;
    details->pick_count = log.picks.count;
    return done;
}

/* Opening a function costs time, and a client may ask for each of its many regions in turn. So the
 * session keeps its viewer from one call to the next, and holds the result that it views. */
static bool open_view(Bbsched *session, const BbschedResults *results, size_t index, View *view) {
    if (session->viewer.result != results->result) {
        session_close_viewer(session);
        session->viewer.result = results->result;
        shared_hold(results->result->shared);
    }
    Cell cell = results_cell(results, index);
    return viewer_open(&session->viewer, cell.region, cell.setup, view);
}

static bool fill_in(Arena *arena, const View *view, BbschedDetails *details) {
    details->dag = public_dag(arena, view->dag);
    add_carried_edges(arena, view, details);
    add_resources(arena, view, details);
    add_uses(arena, view, details);
    add_pressure(arena, view, details);
    return !arena->failed && add_picks(arena, view, details);
}

static bool check_index(const BbschedResults *results, size_t index, Diag *diag) {
    if (index >= bbsched_results_count(results))
        return diag_fail(diag, FAULT_USAGE, "there is no result %zu", index);
    return results->result->options.job != JOB_SIMULATE ||
           diag_fail(diag, FAULT_USAGE, "a simulation makes no schedule, and so has no details");
}

static BbschedDetails *make_details(Bbsched *session, const BbschedResults *results, size_t index) {
    Shared *shared = shared_new_empty();
    if (!shared)
        return diag_no_memory(&session->diag), NULL;
    Details *details = ARENA_NEW(&shared->arena, Details, 1);
    if (details)
        details->shared = shared;
    View view;
    session_begin_work(session); /* the client's strategy is asked again */
    bool is_made = details && shared_keep(shared, results->result->shared) &&
                   open_view(session, results, index, &view) &&
                   fill_in(&shared->arena, &view, &details->data);
    is_made &= session_end_work(session);
    return shared_finish(shared, is_made, &session->diag) ? &details->data : NULL;
}

BbschedStatus bbsched_results_details(Bbsched *session, const BbschedResults *results, size_t index,
                                      BbschedDetails **details) {
    if (details)
        *details = NULL;
    Diag *diag = session_begin(session);
    if (diag && CHECK_GIVEN(diag, results) && CHECK_GIVEN(diag, details) &&
        check_index(results, index, diag) && session_status(session) == BBSCHED_OK)
        *details = make_details(session, results, index);
    return session_status(session);
}

void bbsched_details_free(BbschedDetails *details) {
    if (details)
        shared_release(((Details *)details)->shared);
}
