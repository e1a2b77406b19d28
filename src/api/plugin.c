/* api/plugin.c: the client's functions that a scheduler calls: observers and strategies. */
#include "api/dag.h"
#include "api/session.h"

void bbsched_on_event(Bbsched *session, void (*notify)(void *context, const BbschedEvent *event),
                      void *context) {
    if (!session)
        return;
    pthread_mutex_lock(&session->callbacks_lock);
    session->callbacks.on_event = notify;
    session->callbacks.event_context = context;
    pthread_mutex_unlock(&session->callbacks_lock);
}

void bbsched_on_progress(Bbsched *session, void (*notify)(void *context, size_t done, size_t total),
                         void *context) {
    if (!session)
        return;
    pthread_mutex_lock(&session->callbacks_lock);
    session->callbacks.on_progress = notify;
    session->callbacks.progress_context = context;
    pthread_mutex_unlock(&session->callbacks_lock);
}

/* They are looked up anew for each call, since the last call may have removed or replaced them. */
static Callbacks current_callbacks(Bbsched *session) {
    pthread_mutex_lock(&session->callbacks_lock);
    Callbacks callbacks = session->callbacks;
    pthread_mutex_unlock(&session->callbacks_lock);
    return callbacks;
}

static const char *hazard_reason(const Event *event) {
    static const char *const reasons[] = {
        [HAZARD_LATENCY] = "latency",       [HAZARD_ISSUE_WIDTH] = "issue width",
        [HAZARD_GROUP] = "issue group",     [HAZARD_BANK] = "memory bank",
        [HAZARD_QUEUE_FULL] = "full queue",
    };
    if (event->hazard.kind == HAZARD_RESOURCE)
        return model_resource_name(event->zone->dag->model, event->hazard.resource);
    return reasons[event->hazard.kind];
}

static void tell_event(void *session, uint32_t region, const Setup *setup, const Event *event) {
    const SchedBoundary *zone = event->kind == EVENT_PICK ? event->winner->zone : event->zone;
    BbschedEvent told;
    if (event->kind == EVENT_HAZARD)
        told = (BbschedEvent){BBSCHED_EVENT_WAIT, .node = event->node, .cycle = zone->cycle,
                              .reason = hazard_reason(event)};
    else if (event->kind == EVENT_PICK)
        told = (BbschedEvent){BBSCHED_EVENT_PICK, .node = event->winner->node, .cycle = zone->cycle,
                              .reason = pick_reason(event->winner)};
    else if (event->kind == EVENT_ISSUED)
        told = (BbschedEvent){BBSCHED_EVENT_ISSUE, .node = event->node, .cycle = event->cycle,
                              .reason = ""};
    else
        return;
    told.region = region;
    told.cpu = zone->dag->scope->machine->name;
    told.strategy = setup->strategy->name;
    told.from_bottom = zone->side == BOTTOM;
    Callbacks callbacks = current_callbacks(session);
    if (callbacks.on_event)
        callbacks.on_event(callbacks.event_context, &told);
}

static void tell_progress(void *session, size_t done, size_t total) {
    Callbacks callbacks = current_callbacks(session);
    if (callbacks.on_progress)
        callbacks.on_progress(callbacks.progress_context, done, total);
}

/* A watched run keeps to one thread, so a run is watched only if the client asks. */
void session_observe(Bbsched *session, Request *request) {
    request->watch = session->callbacks.on_event ? tell_event : NULL;
    request->progress = tell_progress;
    request->watch_context = request->progress_context = session;
}

static int64_t priority_of(const ListScheduler *scheduler, const Candidate *candidate) {
    const BbschedStrategy *strategy = scheduler->task->context;
    const BbschedDag *dag = *(const BbschedDag **)scheduler->strategy->state;
    return strategy->priority(strategy->context, dag, candidate->node, candidate->zone->cycle);
}

static Verdict compare_priority(const ListScheduler *scheduler, const Candidate *a,
                                const Candidate *b) {
    return prefer_higher(priority_of(scheduler, a), priority_of(scheduler, b));
}

static const Rung ladder[] = {
    {{"PRIORITY", "PRIORITY"},
     {"priority", "priority"},
     "the strategy ranks it higher",
     compare_priority},
    NODE_ORDER_RUNG,
    {.compare = NULL},
};

static bool run_plugin(const SchedTask *task, Schedule *schedule) {
    const BbschedStrategy *strategy = task->context;
    const BbschedDag *dag = public_dag(task->arena, task->dag);
    ListStrategy list = {.direction =
                             strategy->from_bottom ? DIRECTION_BOTTOM_UP : DIRECTION_TOP_DOWN,
                         .ready_rule = READY_TO_ISSUE,
                         .ignores_hints = true,
                         .ladder = ladder,
                         .state = (void *)&dag};
    return dag && list_schedule(task, &list, schedule->order);
}

static bool check_strategy(const Bbsched *session, const BbschedStrategy *strategy, Diag *diag) {
    if (!strategy->name || !strategy->name[0] || strpbrk(strategy->name, ", ") ||
        !strategy->priority)
        return diag_fail(diag, FAULT_USAGE,
                         "a strategy needs a priority, and one word as its name");
    Request known = {.strategies = session->strategies.items,
                     .strategy_count = session->strategies.count};
    if (strategy_named(&known, strategy->name, &(Suggestion){.typed = str_of("")}))
        return diag_fail(diag, FAULT_USAGE, "there is already a strategy '%s'", strategy->name);
    return true;
}

BbschedStatus bbsched_add_strategy(Bbsched *session, const BbschedStrategy *strategy) {
    Diag *diag = session_begin(session);
    if (!diag || !CHECK_GIVEN(diag, strategy) || !check_strategy(session, strategy, diag))
        return session_status(session);
    BbschedStrategy *copy = ARENA_NEW(session_arena(session), BbschedStrategy, 1);
    const char *name = arena_printf(session_arena(session), "%s", strategy->name);
    if (copy && name) {
        *copy = *strategy;
        (void)VEC_PUSH(session_arena(session), &session->strategies,
                       (Strategy){.name = name,
                                  .summary = "a client's own strategy",
                                  .run = run_plugin,
                                  .wants_plain_dag = true,
                                  .context = copy});
    }
    return session_status(session);
}
