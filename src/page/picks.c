/* page/picks.c: an observer that records each pick: the queues as the strategy saw them, its
 * reasons in words, and what the pick wrote into ReservedCycles. */
#include "page/record.h"
#include "report/explain_pick.h"

typedef struct {
    Terminal term; /* with an arena of its own, which is emptied after each pick */
    PickNotes notes;
    json_t *picks;
    json_t *bookings, *moves; /* of the last pick, which owns them */
    bool is_consulted[2];     /* by Side, for the coming pick */
    bool failed;
} Recorder;

static json_t *record_zone(const Recorder *recorder, Side side) {
    const Zone *zone = &recorder->notes.scheduler->zones[side];
    Direction direction = recorder->notes.scheduler->recipe->direction;
    if (direction == (side == TOP ? DIRECTION_BOTTOM_UP : DIRECTION_TOP_DOWN))
        return json_null();
    return json_pack("{sI sb sb so so}", "cycle", (json_int_t)zone->cycle, "hasClock",
                     zone->gate != GATE_OPEN, "isConsulted", recorder->is_consulted[side],
                     "available", json_numbers(zone->available.items, zone->available.count),
                     "pending", json_numbers(zone->pending.items, zone->pending.count));
}

/* [indent, text] for each. */
static json_t *record_sentences(const Recorder *recorder) {
    Sentences sentences = pick_sentences(&recorder->term, &recorder->notes);
    json_t *array = json_array();
    for (uint32_t i = 0; i < sentences.count; i++)
        array =
            json_appended(array, json_pack("[io]", (int)sentences.items[i].indent,
                                           json_phrase(&recorder->term, sentences.items[i].text)));
    return array;
}

static void record_pick(Recorder *recorder, const Event *event) {
    Side side = event->zone->side;
    const char *reason = event->flag ? "ONLY1" : event->rung ? event->rung->name[side] : "FIRST";
    json_t *pick = json_pack("{si si so s[oo] so s[] s[]}", "node", (int)event->node, "side",
                             (int)side, "reason", json_phrase(&recorder->term, reason), "zones",
                             record_zone(recorder, TOP), record_zone(recorder, BOTTOM), "sentences",
                             record_sentences(recorder), "bookings", "moves");
    recorder->bookings = json_object_get(pick, "bookings");
    recorder->moves = json_object_get(pick, "moves");
    recorder->picks = json_appended(recorder->picks, pick);
    recorder->failed |= !recorder->picks || recorder->term.arena->failed;
    arena_reset(recorder->term.arena);
}

/* [slot, what it now holds]. */
static json_t *record_booking(const Terminal *term, const Reserved *reserved, uint32_t slot) {
    const char *text = reserved->intervals ? "" : term_format(term, "%u", reserved->cycles[slot]);
    for (uint32_t i = 0; reserved->intervals && i < reserved->intervals[slot].count; i++) {
        Interval span = reserved->intervals[slot].items[i];
        text = term_format(term, "%s%s[%lld, %lld)", text, i ? " " : "", (long long)span.begin,
                           (long long)span.end);
    }
    return json_pack("[is]", (int)slot, text);
}

static void notify(void *context, const ListScheduler *scheduler, const Event *event) {
    Recorder *recorder = context;
    recorder->failed |= !pick_note(&recorder->notes, scheduler, event);
    if (recorder->failed)
        return;
    if (event->kind == EVENT_PICKING)
        recorder->is_consulted[TOP] = recorder->is_consulted[BOTTOM] = false;
    else if (event->kind == EVENT_QUEUES)
        recorder->is_consulted[event->zone->side] = true;
    else if (event->kind == EVENT_PICK)
        record_pick(recorder, event);
    else if (event->kind == EVENT_BOOK)
        recorder->failed = json_array_append_new(
            recorder->bookings,
            record_booking(&recorder->term, &event->zone->reserved, event->slot));
    else if (event->kind == EVENT_MOVE)
        recorder->failed = json_array_append_new(recorder->moves, json_integer(event->node));
}

json_t *record_picks(const Terminal *term, const View *view) {
    Arena scratch = {0};
    Recorder recorder = {.term = *term, .notes.arena = view->arena, .picks = json_array()};
    recorder.term.arena = &scratch;
    bool makes_picks = !view->outcome->is_left_alone && view->setup->strategy != &optimal_strategy;
    bool done = !makes_picks || (view_replay(view, &(Observer){notify, &recorder}) &&
                                 !recorder.failed && !scratch.failed);
    arena_free(&scratch);
    if (done)
        return recorder.picks;
    json_decref(recorder.picks);
    return NULL;
}
