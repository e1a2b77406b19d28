/* api/details.c: a closer look at one schedule, as data.
 *
 * A result keeps no DAG and no events, so this opens a view, as a report does: it builds the DAG
 * again, and watches the strategy make its picks again. Read next: run/result/view.h. */
#include "api/dag.h"
#include "api/results.h"
#include "run/result/view.h"
#include "schedule/dag/carried.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    BbschedDetails data; /* first, so that a pointer to it leads back here */
    Shared *results;
    Viewer viewer; /* its memory holds the DAG and all the arrays */
} Details;

static void add_carried_edges(const View *view, BbschedDetails *details) {
    CarriedDeps deps = dag_carried_deps(view->arena, view->dag);
    BbschedCarriedEdge *carried = ARENA_NEW(view->arena, BbschedCarriedEdge, deps.count);
    for (uint32_t i = 0; carried && i < deps.count; i++)
        carried[i] = (BbschedCarriedEdge){deps.items[i].from,
                                          public_edge(view->arena, view->dag, &deps.items[i].edge)};
    details->carried = carried;
    details->carried_count = deps.count;
}

static void add_resources(const View *view, BbschedDetails *details) {
    const Model *model = view->dag->model;
    BbschedResource *resources = ARENA_NEW(view->arena, BbschedResource, model->resource_count);
    ReservedCycles reserved;
    if (!resources || !reserved_init(&reserved, view->arena, model, TOP, false))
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

static void add_uses(const View *view, BbschedDetails *details) {
    VEC(BbschedUse) uses = {0};
    for (uint32_t position = 0; position < view->dag->node_count; position++) {
        NodeId id = view->outcome->order[position];
        const SUnit *node = &view->dag->nodes[id];
        uint32_t issue = view->outcome->issue[position];
        for (uint32_t i = 0; i < node->use_count; i++) {
            const ResourceUse *use = &node->uses[i];
            if (use_span(use))
                (void)VEC_PUSH(
                    view->arena, &uses,
                    (BbschedUse){id, use->resource, issue + use->acquire, issue + use_end(use)});
        }
    }
    details->uses = uses.items;
    details->use_count = uses.count;
}

static void add_pressure(const View *view, BbschedDetails *details) {
    const Outcome *outcome = view->outcome;
    BbschedPressure *sets = ARENA_NEW(view->arena, BbschedPressure, outcome->peak_count);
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

static bool add_picks(const View *view, BbschedDetails *details) {
    if (view->setup->strategy == &optimal_strategy) /* a search makes no picks */
        return true;
    PickLog log = {.arena = view->arena, .slot_count = details->slot_count};
    bool done = view_replay(view, &(Observer){log_event, &log});
    details->picks = log.picks.items;
    details->pick_count = log.picks.count;
    return done;
}

static bool fill_in(Details *details, Cell cell) {
    View view;
    if (!viewer_open(&details->viewer, cell.region, cell.setup, &view))
        return false;
    details->data.dag = public_dag(view.arena, view.dag);
    add_carried_edges(&view, &details->data);
    add_resources(&view, &details->data);
    add_uses(&view, &details->data);
    add_pressure(&view, &details->data);
    return !view.arena->failed && add_picks(&view, &details->data) && !view.arena->failed;
}

static bool check_index(const BbschedResults *results, size_t index, Diag *diag) {
    if (index >= bbsched_results_count(results))
        return diag_fail(diag, FAULT_USAGE, "there is no result %zu", index);
    return results->result->options.job != JOB_SIMULATE ||
           diag_fail(diag, FAULT_USAGE, "a simulation makes no schedule, and so has no details");
}

static BbschedDetails *make_details(Bbsched *session, const BbschedResults *results, size_t index) {
    Details *details = calloc(1, sizeof *details);
    if (!details)
        return diag_no_memory(&session->diag), NULL;
    details->results = results->shared;
    shared_hold(details->results);
    details->viewer.result = results->result;
    session_begin_work(session); /* the client's strategy is asked again */
    bool is_filled = fill_in(details, results_cell(results, index));
    if (session_end_work(session) && (is_filled || diag_no_memory(&session->diag)))
        return &details->data;
    bbsched_details_free(&details->data);
    return NULL;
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
    Details *whole = (Details *)details;
    if (!whole)
        return;
    viewer_close(&whole->viewer);
    shared_release(whole->results);
    free(whole);
}
