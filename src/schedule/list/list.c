#include "schedule/list/list.h"

#include "schedule/list/events.h"

#include <assert.h>

static const Candidate no_candidate = {.node = NO_NODE};

Verdict compare_node_order(const ListScheduler *scheduler, const Candidate *a, const Candidate *b) {
    (void)scheduler;
    if (a->zone != b->zone)
        return (Verdict){0};
    return a->zone->side == TOP ? prefer_lower(a->node, b->node) : prefer_higher(a->node, b->node);
}

/* Choosing */

static void tell_contest(const ListScheduler *scheduler, const Candidate *best,
                         const Candidate *challenger, const Rung *rung, Verdict verdict) {
    bool won = verdict.order < 0;
    Candidate winner = won ? *challenger : *best;
    winner.reason = won ? rung : winner.reason;
    EMIT(scheduler, .kind = EVENT_CONTEST,
         .zone = best->zone == challenger->zone ? best->zone : NULL, .winner = &winner,
         .loser = won ? best : challenger, .rung = verdict.order ? rung : NULL,
         .winner_figure = won ? verdict.a : verdict.b, .loser_figure = won ? verdict.b : verdict.a,
         .challenger_won = won);
}

bool list_try_candidate(ListScheduler *scheduler, Candidate *best, const Candidate *challenger) {
    if (best->node == NO_NODE) {
        *best = *challenger;
        EMIT(scheduler, .kind = EVENT_CONTEST, .zone = best->zone, .winner = best,
             .challenger_won = true);
        return true;
    }
    const Rung *rung = scheduler->strategy->ladder;
    Verdict verdict = {0};
    while (rung->compare && (verdict = rung->compare(scheduler, challenger, best)).order == 0)
        rung++;
    if (verdict.order > 0 && (!best->reason || rung < best->reason))
        best->reason = rung;
    if (scheduler->observer)
        tell_contest(scheduler, best, challenger, rung, verdict);
    if (verdict.order < 0) {
        *best = *challenger;
        best->reason = rung;
    }
    return verdict.order < 0;
}

Candidate list_pick_only_choice(ListScheduler *scheduler, Side side) {
    SchedBoundary *zone = &scheduler->zones[side];
    boundary_update_queues(zone);
    if (zone->available.count > 1)
        return no_candidate;
    return (Candidate){.node = zone->available.items[0], .zone = zone, .is_only_choice = true};
}

Candidate list_pick_node_from_queue(ListScheduler *scheduler, Side side, CandPolicy policy) {
    const SchedBoundary *zone = &scheduler->zones[side];
    EMIT(scheduler, .kind = EVENT_SEARCH, .zone = zone, .policy = policy);
    Candidate best = no_candidate;
    for (uint32_t i = 0; i < zone->available.count; i++) {
        Candidate challenger = {.node = zone->available.items[i], .zone = zone, .policy = policy};
        if (scheduler->strategy->appraise)
            scheduler->strategy->appraise(scheduler, &challenger);
        list_try_candidate(scheduler, &best, &challenger);
    }
    return best;
}

static Candidate choose_in_one_zone(ListScheduler *scheduler) {
    Side side = scheduler->strategy->direction == DIRECTION_TOP_DOWN ? TOP : BOTTOM;
    Candidate only = list_pick_only_choice(scheduler, side);
    if (only.node != NO_NODE)
        return only;
    const ListStrategy *strategy = scheduler->strategy;
    return list_pick_node_from_queue(
        scheduler, side,
        strategy->policy ? strategy->policy(scheduler, &scheduler->zones[side]) : (CandPolicy){0});
}

/* Releasing */

/* The edges that lead from a node away from the zone's end. */
static const SDepList *edges_away(const SchedBoundary *zone, NodeId node) {
    return zone->side == TOP ? &zone->dag->nodes[node].succs : &zone->dag->nodes[node].preds;
}

static bool heeds(const ListScheduler *scheduler, const SDep *edge) {
    return edge_is_hard(edge) || !scheduler->strategy->ignores_hints;
}

static void count_edges(ListScheduler *scheduler) {
    SchedBoundary *top = &scheduler->zones[TOP], *bottom = &scheduler->zones[BOTTOM];
    for (NodeId node = 0; node < scheduler->dag->node_count; node++) {
        const SDepList *succs = &scheduler->dag->nodes[node].succs;
        for (uint32_t i = 0; i < succs->count; i++) {
            const SDep *edge = &succs->items[i];
            if (!heeds(scheduler, edge))
                continue;
            (edge_is_weak(edge) ? top->weak_left : top->edges_left)[edge->node]++;
            (edge_is_weak(edge) ? bottom->weak_left : bottom->edges_left)[node]++;
        }
    }
}

static void release_neighbours(ListScheduler *scheduler, SchedBoundary *zone, NodeId placed) {
    const SDepList *edges = edges_away(zone, placed);
    for (uint32_t i = 0; i < edges->count; i++) {
        const SDep *edge = &edges->items[i];
        NodeId node = edge->node;
        if (!heeds(scheduler, edge))
            continue;
        if (edge_is_weak(edge)) {
            zone->weak_left[node]--;
            continue;
        }
        zone->ready_cycle[node] =
            max_u32(zone->ready_cycle[node], zone->ready_cycle[placed] + edge->latency);
        if (--zone->edges_left[node] == 0 && !scheduler->is_placed[node])
            boundary_release_node(zone, node);
    }
}

/* Both zones are filled, whichever of them is used. */
static void release_roots(ListScheduler *scheduler) {
    SchedBoundary *top = &scheduler->zones[TOP], *bottom = &scheduler->zones[BOTTOM];
    NodeId exit = scheduler->dag->node_count;
    for (NodeId node = 0; node < exit; node++)
        if (!top->edges_left[node])
            boundary_release_node(top, node);
    for (NodeId node = exit; node-- > 0;)
        if (!bottom->edges_left[node])
            boundary_release_node(bottom, node);
    scheduler->is_placed[exit] = true;
    release_neighbours(scheduler, bottom, exit);
}

/* The loop */

static void place(ListScheduler *scheduler, const Candidate *pick) {
    const ListStrategy *strategy = scheduler->strategy;
    assert(pick->zone);
    Side side = pick->zone->side;
    SchedBoundary *zone = &scheduler->zones[side];
    EMIT(scheduler, .kind = EVENT_PICK, .zone = zone, .node = pick->node, .winner = pick,
         .rung = pick->reason);
    boundary_remove_ready(&scheduler->zones[TOP], pick->node);
    boundary_remove_ready(&scheduler->zones[BOTTOM], pick->node);
    uint32_t from_end = scheduler->placed[side]++;
    scheduler->order[side == TOP ? from_end : scheduler->dag->node_count - 1 - from_end] =
        pick->node;
    scheduler->is_placed[pick->node] = true;
    if (strategy->placed)
        strategy->placed(scheduler, pick);
    boundary_bump_node(zone, pick->node);
    if (strategy->issued)
        strategy->issued(scheduler, pick);
    release_neighbours(scheduler, zone, pick->node);
}

static bool init(ListScheduler *scheduler) {
    const SchedTask *task = scheduler->task;
    uint32_t queue_limit = scheduler->strategy->queue_limit;
    scheduler->is_placed = ARENA_NEW(task->arena, bool, task->dag->node_count + 1);
    if (!remainder_init(&scheduler->remainder, task->arena, task->dag))
        return false;
    for (Side side = TOP; side <= BOTTOM; side++) {
        scheduler->zones[side] =
            (SchedBoundary){.side = side,
                            .ready_rule = scheduler->strategy->ready_rule,
                            .dag = task->dag,
                            .remainder = &scheduler->remainder,
                            .scheduler = scheduler,
                            .queue_limit = queue_limit ? queue_limit : DEFAULT_QUEUE_LIMIT};
        if (!boundary_init(&scheduler->zones[side], task->arena, task->options->book_as_llvm16))
            return false;
    }
    count_edges(scheduler);
    if (scheduler->strategy->prepare)
        scheduler->strategy->prepare(scheduler);
    return !task->arena->failed;
}

bool list_schedule(const SchedTask *task, const ListStrategy *strategy, NodeId *order) {
    ListScheduler scheduler = {
        .task = task, .dag = task->dag, .strategy = strategy, .observer = task->observer};
    scheduler.order = order;
    if (!init(&scheduler))
        return false;
    EMIT(&scheduler, .kind = EVENT_PREPARED);
    release_roots(&scheduler);
    if (strategy->start)
        strategy->start(&scheduler);
    if (task->arena->failed)
        return false;
    EMIT(&scheduler, .kind = EVENT_STARTED);

    for (uint32_t left = task->dag->node_count; left > 0; left--) {
        EMIT(&scheduler, .kind = EVENT_PICKING);
        Candidate pick = (strategy->choose ? strategy->choose : choose_in_one_zone)(&scheduler);
        place(&scheduler, &pick);
    }
    EMIT(&scheduler, .kind = EVENT_PICKING);
    EMIT(&scheduler, .kind = EVENT_FINISHED);
    return !task->arena->failed;
}
