/* report/explain/pick.h: one pick, gathered from the scheduler's events and put into sentences.
 *
 * Pass every event to pick_note. During EVENT_PICK the notes are complete and the queues
 * are as the strategy saw them, so that is the time to ask for the sentences. */
#pragma once

#include "report/words/terminal.h"
#include "schedule/list/events.h"

typedef struct {
    NodeId winner, loser;
    const Rung *rung; /* NULL if all tied */
    int64_t winner_figure, loser_figure;
} Contest;

typedef VEC(Contest) ContestList;

typedef struct {
    uint32_t first_cycle; /* where its clock stood when the pick began */
    CandPolicy policy;
    ContestList contests;
    NodeId kept;     /* the winner of an earlier search, if there was no new one; else NO_NODE */
    Hazard *hazards; /* by node: the last that held it back */
} ZoneNotes;

/* Set `arena`, which must last as long as the replay, and leave the rest 0. */
typedef struct {
    Arena *arena;
    const ListScheduler *scheduler;
    uint32_t number; /* from 1 */
    NodeId node;
    Side side;
    ZoneNotes zones[2];
    Contest between; /* the zones' best; its `loser` is NO_NODE if they did not meet */
} PickNotes;

/* False once memory has run out. */
bool pick_note(PickNotes *notes, const ListScheduler *scheduler, const Event *event);

typedef struct {
    uint32_t indent; /* 0, or 1 for a detail of the last sentence that had 0 */
    const char *text;
} Sentence;

typedef VEC(Sentence) Sentences;

/* "top, cycle 3" */
const char *pick_place(const Terminal *term, const PickNotes *notes);

/* The candidates, what decided between them, and what the pending nodes wait for. */
Sentences pick_sentences(const Terminal *term, const PickNotes *notes);

/* What kept `node` from being this pick, or "" if it was in no queue of a zone in use. */
const char *pick_passed_over(const Terminal *term, const PickNotes *notes, NodeId node);
