#include "report/explain/pick.h"

#include "report/explain/words.h"

/* The rest are only counted, so that a pick of a huge region stays a page long. */
enum {
    MOST_SENTENCES = 16,
    MOST_FIGURES = 12,
    MOST_PENDING = 256
};

static const char *const side_names[] = {[TOP] = "top", [BOTTOM] = "bottom"};

static void begin_pick(PickNotes *notes) {
    notes->number++;
    notes->between.loser = NO_NODE;
    for (Side side = TOP; side <= BOTTOM; side++) {
        ZoneNotes *zone = &notes->zones[side];
        zone->first_cycle = notes->scheduler->zones[side].cycle;
        zone->policy = (CandPolicy){0};
        zone->contests.count = 0;
        zone->kept = NO_NODE;
    }
}

static void note_in_zone(ZoneNotes *zone, const Event *event) {
    if (event->kind == EVENT_HAZARD)
        zone->hazards[event->node] = event->hazard;
    else if (event->kind == EVENT_POLICY)
        zone->policy = event->policy;
    else if (event->kind == EVENT_SEARCH && event->winner)
        zone->kept = event->winner->node;
}

static void note_contest(PickNotes *notes, const Event *event) {
    Contest contest = {event->winner->node, event->loser->node, event->rung, event->winner_figure,
                       event->loser_figure};
    if (event->zone)
        (void)VEC_PUSH(notes->arena, &notes->zones[event->zone->side].contests, contest);
    else
        notes->between = contest;
}

bool pick_note(PickNotes *notes, const ListScheduler *scheduler, const Event *event) {
    if (event->kind == EVENT_PREPARED) {
        notes->scheduler = scheduler;
        for (Side side = TOP; side <= BOTTOM; side++)
            notes->zones[side].hazards =
                ARENA_NEW(notes->arena, Hazard, scheduler->dag->node_count);
    }
    if (notes->arena->failed)
        return false;
    if (event->kind == EVENT_PICKING) {
        begin_pick(notes);
    } else if (event->kind == EVENT_CONTEST && event->loser) {
        note_contest(notes, event);
    } else if (event->kind == EVENT_PICK) {
        notes->node = event->winner->node;
        notes->side = event->winner->zone->side;
    } else if (event->zone) {
        note_in_zone(&notes->zones[event->zone->side], event);
    }
    return !notes->arena->failed;
}

/* Under READY_AT_ONCE nothing waits for the clock, so its cycles mean nothing. */
static const char *zone_place(const Terminal *term, const SchedBoundary *zone) {
    if (zone->ready_rule == READY_AT_ONCE)
        return side_names[zone->side];
    return term_format(term, "%s, cycle %u", side_names[zone->side], zone->cycle);
}

const char *pick_place(const Terminal *term, const PickNotes *notes) {
    return zone_place(term, &notes->scheduler->zones[notes->side]);
}

typedef struct {
    const Terminal *term;
    const PickNotes *notes;
    const Dag *dag;
    uint32_t indent;
    Sentences sentences;
} Teller;

PRINTF_LIKE(2, 3) static void say(Teller *teller, const char *format, ...) {
    va_list values;
    va_start(values, format);
    Sentence sentence = {teller->indent, term_vformat(teller->term, format, values)};
    va_end(values);
    (void)VEC_PUSH(teller->term->arena, &teller->sentences, sentence);
}

/* " on TOP-PATH (height: 9 against 4, 2)", for contests of one rung. */
static const char *grounds(const Terminal *term, Side side, const Contest *contests,
                           uint32_t count) {
    const Rung *rung = contests[0].rung;
    if (!rung)
        return " by its place in the queue, as no rung tells them apart";
    bool all_alike = true;
    const char *figures = "";
    for (uint32_t i = 0; i < count; i++) {
        all_alike &= contests[i].loser_figure == contests[0].loser_figure;
        if (i < MOST_FIGURES)
            figures = term_format(term, "%s%s%lld", figures, i ? ", " : "",
                                  (long long)contests[i].loser_figure);
    }
    if (all_alike)
        figures = term_format(term, "%lld", (long long)contests[0].loser_figure);
    return term_format(term, " on %s (%s: %lld against %s%s)", rung->name[side],
                       rung->measure[side], (long long)contests[0].winner_figure, figures,
                       !all_alike && count > MOST_FIGURES ? ", ..." : "");
}

static const char *why(const Terminal *term, const Rung *rung) {
    return rung ? term_format(term, ": %s", rung->why) : "";
}

/* A rung's reason is given once in a pick. */
static const char *why_if_new(const Teller *teller, const Rung *rung) {
    for (uint32_t i = 0; rung && i < teller->sentences.count; i++)
        if (strstr(teller->sentences.items[i].text, rung->why))
            return "";
    return why(teller->term, rung);
}

static bool same_grounds(const Contest *a, const Contest *b) {
    return a->winner == b->winner && a->rung == b->rung && a->winner_figure == b->winner_figure;
}

/* The last winner is the zone's best, so going backwards tells what matters most first. */
static void tell_contests(Teller *teller, Side side) {
    const ContestList *all = &teller->notes->zones[side].contests;
    Arena *arena = teller->term->arena;
    bool *is_told = ARENA_NEW(arena, bool, all->count);
    Contest *alike = ARENA_NEW(arena, Contest, all->count);
    NodeId *losers = ARENA_NEW(arena, NodeId, all->count);
    if (!is_told || !alike || !losers)
        return;
    uint32_t untold = all->count, told_sentences = 0;
    for (uint32_t last = all->count; last-- > 0 && told_sentences < MOST_SENTENCES;) {
        if (is_told[last])
            continue;
        uint32_t count = 0;
        for (uint32_t i = 0; i <= last; i++)
            if (same_grounds(&all->items[i], &all->items[last])) {
                is_told[i] = true;
                losers[count] = all->items[i].loser;
                alike[count++] = all->items[i];
            }
        bool is_best = alike[0].winner == all->items[all->count - 1].winner;
        say(teller, "SU(%u) %s %s%s%s.", alike[0].winner, is_best ? "beats" : "had beaten",
            words_nodes(teller->term, teller->dag, losers, count),
            grounds(teller->term, side, alike, count), why_if_new(teller, alike[0].rung));
        untold -= count;
        told_sentences++;
    }
    if (untold)
        say(teller, "%u more lost before them.", untold);
}

static const char *pending_for(const Terminal *term, const PickNotes *notes, Side side,
                               NodeId node) {
    const SchedBoundary *zone = &notes->scheduler->zones[side];
    return words_hazard(term, notes->scheduler, zone, node, boundary_check_hazard(zone, node));
}

/* Nodes that wait for the same thing share a sentence. */
static void tell_pending(Teller *teller, Side side) {
    const ReadyQueue *pending = &teller->notes->scheduler->zones[side].pending;
    uint32_t count = min_u32(pending->count, MOST_PENDING), untold = pending->count;
    const char *causes[MOST_PENDING];
    for (uint32_t i = 0; i < count; i++)
        causes[i] = pending_for(teller->term, teller->notes, side, pending->items[i]);
    for (uint32_t first = 0, told_sentences = 0; first < count; first++) {
        const char *cause = causes[first];
        if (!cause || told_sentences++ >= 2 * MOST_SENTENCES)
            continue;
        NodeId alike[MOST_PENDING];
        uint32_t alike_count = 0;
        for (uint32_t i = first; i < count; i++)
            if (causes[i] && strcmp(causes[i], cause) == 0) {
                alike[alike_count++] = pending->items[i];
                causes[i] = NULL;
            }
        say(teller, "Pending: %s wait%s %s.",
            words_nodes(teller->term, teller->dag, alike, alike_count), alike_count == 1 ? "s" : "",
            cause);
        untold -= alike_count;
    }
    if (untold)
        say(teller, "Pending: %u more.", untold);
}

static void tell_zone(Teller *teller, Side side) {
    const Terminal *term = teller->term;
    const ListScheduler *scheduler = teller->notes->scheduler;
    const ZoneNotes *notes = &teller->notes->zones[side];
    const SchedBoundary *zone = &scheduler->zones[side];
    NodeId first = zone->available.items[0];
    if (zone->cycle > notes->first_cycle)
        say(teller, "Nothing is available in cycle %u, so the clock moves on: SU(%u) waits %s.",
            notes->first_cycle, first,
            words_hazard(term, scheduler, zone, first, notes->hazards[first]));
    say(teller, "Available: %s%s.", zone->available.count == 1 ? "only " : "",
        words_nodes(term, teller->dag, zone->available.items, zone->available.count));
    const char *aims = words_policy(term, teller->dag->model, notes->policy);
    if (*aims)
        say(teller, "The policy is to %s.", aims);
    if (notes->kept != NO_NODE)
        say(teller, "SU(%u) won the last search here, and stays the best.", notes->kept);
    tell_contests(teller, side);
    tell_pending(teller, side);
}

static const char *between_grounds(const Terminal *term, const PickNotes *notes) {
    if (!notes->between.rung)
        return ", as the bottom wins a tie between the zones";
    return term_format(term, "%s%s", grounds(term, notes->side, &notes->between, 1),
                       why(term, notes->between.rung));
}

Sentences pick_sentences(const Terminal *term, const PickNotes *notes) {
    Teller teller = {term, notes, notes->scheduler->dag, .indent = 0};
    if (notes->between.loser == NO_NODE) {
        tell_zone(&teller, notes->side);
        return teller.sentences;
    }
    say(&teller, "SU(%u) of the %s beats SU(%u) of the %s%s.", notes->node, side_names[notes->side],
        notes->between.loser, side_names[!notes->side], between_grounds(term, notes));
    const Side sides[] = {notes->side, notes->side == TOP ? BOTTOM : TOP};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        teller.indent = 0;
        say(&teller, "At the %s:", zone_place(term, &notes->scheduler->zones[sides[i]]));
        teller.indent = 1;
        tell_zone(&teller, sides[i]);
    }
    return teller.sentences;
}

static const char *fate_in_zone(const Terminal *term, const PickNotes *notes, Side side,
                                NodeId node) {
    const SchedBoundary *zone = &notes->scheduler->zones[side];
    const ZoneNotes *seen = &notes->zones[side];
    bool is_pending = queue_has(&zone->pending, node);
    if (!is_pending && !queue_has(&zone->available, node))
        return NULL;
    if (side != notes->side && notes->between.loser == NO_NODE)
        return notes->scheduler->strategy->direction != DIRECTION_BOTH
                   ? NULL
                   : term_format(term,
                                 "is not considered: the %s has only one choice, and takes it",
                                 side_names[notes->side]);
    if (is_pending)
        return term_format(term, "waits %s", pending_for(term, notes, side, node));
    for (uint32_t i = 0; i < seen->contests.count; i++)
        if (seen->contests.items[i].loser == node)
            return term_format(term, "loses to SU(%u)%s%s", seen->contests.items[i].winner,
                               grounds(term, side, &seen->contests.items[i], 1),
                               why(term, seen->contests.items[i].rung));
    if (seen->kept != NO_NODE && seen->kept != node)
        return term_format(term, "is passed over: SU(%u) won the last search there", seen->kept);
    return term_format(term, "is the best, but loses to the best of the %s%s",
                       side_names[notes->side], between_grounds(term, notes));
}

const char *pick_passed_over(const Terminal *term, const PickNotes *notes, NodeId node) {
    const char *text = "";
    for (Side side = TOP; side <= BOTTOM; side++) {
        const char *fate = fate_in_zone(term, notes, side, node);
        if (fate)
            text = term_format(term, "%s%sAt the %s it %s.", text, *text ? " " : "",
                               side_names[side], fate);
    }
    return text;
}
