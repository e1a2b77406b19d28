/* schedule/strategy/converge.c: LLVM's strategy, in which the top and bottom zones grow until they
 * meet.
 *
 * For each pick, a zone with one available node has no choice, and takes it. Otherwise each zone
 * sets itself a policy (converge_policy.c), finds its best node by the ladder (converge_ladder.c),
 * and the two winners meet in a final. After register allocation the ladder is shorter, and only
 * the top zone is used unless an option says otherwise.
 * In LLVM: GenericScheduler and PostGenericScheduler. */
#include "schedule/strategy/converge.h"

#include "machine/target/target.h"
#include "schedule/list/events.h"
#include "schedule/pressure/tracker.h"

/* Going one way, only the pass after register allocation has a policy. */
static CandPolicy policy_alone(ListScheduler *scheduler, SchedBoundary *zone) {
    return choose_policy(scheduler, zone, NULL);
}

/* A zone that lost the last final keeps its winner, figures and all, unless something has changed
 * that LLVM watches for. After register allocation the policy decides that, and nothing else. */
static Candidate best_of_zone(ListScheduler *scheduler, Side side, CandPolicy policy) {
    SchedBoundary *zone = &scheduler->zones[side];
    Converge *state = state_of(scheduler);
    Candidate *best = &state->best[side];
    if (best->node == NO_NODE || scheduler->is_placed[best->node] || zone->has_arrivals ||
        policy.reduce_latency || policy.avoid || policy.demand)
        *best =
            list_pick_node_from_queue(scheduler, side, state->is_pre_ra ? policy : (CandPolicy){0});
    else
        EMIT(scheduler, .kind = EVENT_SEARCH, .zone = zone, .winner = best);
    zone->has_arrivals = false;
    return *best;
}

static Candidate choose_at_both_ends(ListScheduler *scheduler) {
    Candidate only = list_pick_only_choice(scheduler, BOTTOM);
    if (only.node == NO_NODE)
        only = list_pick_only_choice(scheduler, TOP);
    if (only.node != NO_NODE)
        return only;
    SchedBoundary *top = &scheduler->zones[TOP], *bottom = &scheduler->zones[BOTTOM];
    CandPolicy bottom_policy = choose_policy(scheduler, bottom, top);
    CandPolicy top_policy = choose_policy(scheduler, top, bottom);
    Candidate best = best_of_zone(scheduler, BOTTOM, bottom_policy);
    Candidate challenger = best_of_zone(scheduler, TOP, top_policy);
    list_try_candidate(scheduler, &best, &challenger);
    return best;
}

/* Pressure */

static void open_trackers(ListScheduler *scheduler) {
    const SchedTask *task = scheduler->task;
    scheduler->pressure = trackers_open(task->arena, scheduler->dag, scheduler->is_placed);
    if (scheduler->pressure && scheduler->strategy->direction == DIRECTION_TOP_DOWN &&
        !find_ranges(task, scheduler->pressure->has_range))
        task->arena->failed = true;
}

static void appraise(ListScheduler *scheduler, Candidate *candidate) {
    candidate->pressure =
        trackers_delta(scheduler->pressure, candidate->zone->side, candidate->node);
}

static void follow_pick(ListScheduler *scheduler, const Candidate *pick) {
    Converge *state = state_of(scheduler);
    while (state->first_unplaced != pick->node && scheduler->is_placed[state->first_unplaced])
        state->first_unplaced++;
    state->pick_was_moved = state->first_unplaced != pick->node;
    if (!scheduler->pressure)
        return;
    if (state->pick_was_moved)
        trackers_note_move(scheduler->pressure, pick->node);
    trackers_step(scheduler->pressure, pick->zone->side, pick->node);
    EMIT(scheduler, .kind = EVENT_PRESSURE, .zone = pick->zone, .node = pick->node);
}

/* Copies */

/* Moves a node of the same zone to just before the one at `*anchor`, and keeps track of that one.
 */
static void move_before(NodeId **anchor, NodeId node, Side side) {
    if (**anchor == node)
        return;
    NodeId *place = side == TOP ? *anchor - 1 : (*anchor)++;
    for (NodeId carried = node;; place += side == TOP ? -1 : 1) {
        NodeId displaced = *place;
        *place = carried;
        if (displaced == node)
            return;
        carried = displaced;
    }
}

/* A physical register should be live as briefly as can be. So a copy or constant that fills one for
 * the pick alone, or empties one after it, is moved up against the pick. */
static void gather_copies(ListScheduler *scheduler, const Candidate *pick) {
    const Dag *dag = scheduler->dag;
    Side side = pick->zone->side;
    const SDepList *edges =
        side == TOP ? &dag->nodes[pick->node].preds : &dag->nodes[pick->node].succs;
    /* The pick itself, or at the bottom the node after it. */
    uint32_t placed = scheduler->placed[side];
    NodeId *anchor = &scheduler->order[side == TOP ? placed - 1 : dag->node_count - placed + 1];
    for (uint32_t i = 0; i < edges->count; i++) {
        const SDep *edge = &edges->items[i];
        const SUnit *copy = &dag->nodes[edge->node];
        if (edge->kind != EDGE_DATA || !reg_is_physical(edge->reg) || edge->node == dag->node_count)
            continue;
        if ((side == TOP ? copy->succs.count : copy->preds.count) == 1 &&
            (copy->instr->flags & (IS_COPY | IS_MOVE_IMMEDIATE))) {
            move_before(&anchor, edge->node, side);
            if (scheduler->pressure)
                trackers_note_move(scheduler->pressure, edge->node);
            EMIT(scheduler, .kind = EVENT_MOVE, .zone = pick->zone, .node = edge->node);
        }
    }
}

/* The strategy */

static void start(ListScheduler *scheduler) {
    measure_paths(scheduler);
    build_ladder(scheduler, state_of(scheduler)->ladder);
}

static Direction direction_of(const SchedTask *task, bool is_pre_ra) {
    if (task->options->direction != DIRECTION_BY_TARGET)
        return task->options->direction;
    if (!is_pre_ra)
        return DIRECTION_TOP_DOWN;
    return task->dag->scope->target->schedules_both_ends ? DIRECTION_BOTH : DIRECTION_BOTTOM_UP;
}

/* A small region is unlikely to run out of registers, and tracking takes time. */
static bool is_worth_tracking(const Dag *dag) {
    return dag->scope->target->always_tracks_pressure ||
           dag->node_count > dag->scope->integer_registers / 2;
}

static bool run(const SchedTask *task, Schedule *schedule) {
    const Scope *scope = task->dag->scope;
    Converge state = {
        .is_pre_ra = scope->options.pass == PASS_PRE_RA,
        .best = {{.node = NO_NODE}, {.node = NO_NODE}},
    };
    Direction direction = direction_of(task, state.is_pre_ra);
    ListStrategy strategy = {
        .direction = direction,
        .queue_limit = max_u32(task->options->queue_limit, 1),
        .ladder = state.ladder,
        .state = &state,
        .start = start,
        .choose = direction == DIRECTION_BOTH ? choose_at_both_ends : NULL,
        .policy = state.is_pre_ra ? NULL : policy_alone,
        .placed = state.is_pre_ra ? follow_pick : NULL,
        .issued = state.is_pre_ra ? gather_copies : NULL,
    };
    if (state.is_pre_ra && task->options->track_pressure && is_worth_tracking(task->dag)) {
        strategy.prepare = open_trackers;
        strategy.appraise = appraise;
    }
    return list_schedule(task, &strategy, schedule->order);
}

const Strategy converge_strategy = {
    .name = "converge",
    .summary = "LLVM's own: a ladder of heuristics, from both ends",
    .run = run,
};
