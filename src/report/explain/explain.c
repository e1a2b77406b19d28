#include "report/explain/explain.h"

#include "report/explain/pick.h"
#include "report/explain/words.h"

enum {
    MOST_MATCHES = 32 /* in one region; each costs a replay */
};

/* Where and when the strategy put a node. */
typedef struct {
    bool has_clock;
    Side side;
    uint32_t cycle;
} Placement;

/* Picks in a row that passed over the explained node for the same reason. */
typedef struct {
    uint32_t first, last;
    const char *text;
} Spell;

typedef struct {
    Terminal term; /* with an arena of its own, which is emptied after each pick and each stall */
    const View *view;
    uint32_t *issued;      /* by node: its cycle in the final order */
    Placement *placements; /* by node */
    ReadyRule ready_rule;
    PickNotes notes;
    NodeId subject; /* the one node to explain, or NO_NODE */
    bool is_subject_placed;
    Spell spell;
} Explainer;

static void drop_scratch(Explainer *explainer) {
    explainer->view->arena->failed |= explainer->term.arena->failed;
    arena_reset(explainer->term.arena);
}

static void print_heading(const Terminal *term, const char *text) {
    fputc('\n', term->out);
    term_printf(term, STYLE_HEADING, "%s\n", text);
}

/* The picks */

static void print_pick(const Explainer *explainer) {
    const Terminal *term = &explainer->term;
    const PickNotes *notes = &explainer->notes;
    term_printf(term, STYLE_MARKED, "  Pick %u (%s): SU(%u)", notes->number,
                pick_place(term, notes), notes->node);
    term_printf(
        term, STYLE_PLAIN, "  %s\n",
        instr_brief(term, explainer->view->setup, explainer->view->dag->nodes[notes->node].instr));
    Sentences sentences = pick_sentences(term, notes);
    for (uint32_t i = 0; i < sentences.count; i++) {
        uint32_t indent = 4 + 2 * sentences.items[i].indent;
        term_paragraph(term, indent, indent + 4, "%s", sentences.items[i].text);
    }
}

static void end_spell(Explainer *explainer) {
    Spell spell = explainer->spell;
    if (spell.first == spell.last && *spell.text)
        term_paragraph(&explainer->term, 2, 8, "Pick %u: %s", spell.first, spell.text);
    else if (*spell.text)
        term_paragraph(&explainer->term, 2, 8, "Picks %u-%u: %s", spell.first, spell.last,
                       spell.text);
    explainer->spell = (Spell){.text = ""};
}

static void follow_subject(Explainer *explainer) {
    const PickNotes *notes = &explainer->notes;
    if (notes->node == explainer->subject) {
        end_spell(explainer);
        print_pick(explainer);
        explainer->is_subject_placed = true;
        return;
    }
    const char *text = pick_passed_over(&explainer->term, notes, explainer->subject);
    if (strcmp(text, explainer->spell.text) != 0) {
        end_spell(explainer);
        const char *kept = arena_printf(explainer->view->arena, "%s", text);
        explainer->spell = (Spell){.first = notes->number, .text = kept ? kept : ""};
    }
    explainer->spell.last = notes->number;
}

static void print_legend(const Terminal *term, const ListStrategy *strategy) {
    if (strategy->ready_rule == READY_AT_ONCE)
        term_paragraph(term, 2, 2, "This strategy keeps no clock, and pays no heed to stalls.");
    if (strategy->direction != DIRECTION_TOP_DOWN)
        term_paragraph(
            term, 2, 2, "At the bottom, the first pick is the last instruction%s.",
            strategy->ready_rule == READY_AT_ONCE ? "" : ", and cycles count back from the end");
}

/* With a buffer, a node may be picked before it can issue. */
static void note_issue(Explainer *explainer, NodeId node, uint32_t cycle) {
    Placement *placement = &explainer->placements[node];
    bool is_told = explainer->subject == NO_NODE || explainer->subject == node;
    if (is_told && placement->has_clock && cycle > placement->cycle)
        term_paragraph(&explainer->term, 4, 8,
                       "SU(%u) cannot issue yet, so the clock moves on to cycle %u.", node, cycle);
    placement->cycle = cycle;
}

static void notify(void *context, const ListScheduler *scheduler, const Event *event) {
    Explainer *explainer = context;
    if (!pick_note(&explainer->notes, scheduler, event))
        return;
    bool is_whole = explainer->subject == NO_NODE;
    if (event->kind == EVENT_STARTED) {
        explainer->ready_rule = scheduler->strategy->ready_rule;
        print_heading(&explainer->term, is_whole ? "The picks" : "How it was picked");
        print_legend(&explainer->term, scheduler->strategy);
    } else if (event->kind == EVENT_PICK && is_whole) {
        print_pick(explainer);
    } else if (event->kind == EVENT_PICK && !explainer->is_subject_placed) {
        follow_subject(explainer);
    } else if (event->kind == EVENT_MOVE && (is_whole || event->node == explainer->subject)) {
        term_paragraph(&explainer->term, 4, 8,
                       "SU(%u) is then moved next to SU(%u), to keep the life of a physical "
                       "register short.",
                       event->node, explainer->notes.node);
    } else if (event->kind == EVENT_ISSUE) {
        explainer->placements[event->node] = (Placement){explainer->ready_rule != READY_AT_ONCE,
                                                         event->zone->side, event->zone->cycle};
    } else if (event->kind == EVENT_ISSUED) {
        note_issue(explainer, event->node, event->cycle);
        drop_scratch(explainer);
    }
}

static void print_search(const Terminal *term, const Outcome *outcome) {
    print_heading(term, "The search");
    term_paragraph(term, 2, 2,
                   "This order was not made pick by pick: it is the best that the search found.");
    if (outcome->bound.kind == BOUND_SEARCH)
        term_paragraph(term, 2, 2, "In %llu steps, it ruled out any length below %u.",
                       (unsigned long long)outcome->steps, outcome->bound.cycles);
    else
        term_paragraph(term, 2, 2, "No length below %u is possible, because of %s.",
                       outcome->bound.cycles, bound_cause(term, outcome));
    if (!outcome_is_optimal(outcome))
        term_paragraph(term, 2, 2, "It did not settle whether there is one below %u.",
                       outcome->cycles);
}

static bool explain_choices(Explainer *explainer, NodeId subject) {
    const View *view = explainer->view;
    if (view->setup->strategy == &optimal_strategy) {
        print_search(&explainer->term, view->outcome);
        return true;
    }
    explainer->notes = (PickNotes){.arena = view->arena};
    explainer->subject = subject;
    explainer->is_subject_placed = false;
    explainer->spell = (Spell){.text = ""};
    return view_replay(view, &(Observer){notify, explainer});
}

/* The stalls */

/* The cause of the stall at this position, if it is one that the strategy's clock does not model.
 */
static const char *blind_spot(const Explainer *explainer, uint32_t position) {
    const Model *model = explainer->view->dag->model;
    Wait wait = explainer->view->timing.waits[position];
    if (wait.kind == WAIT_WRITE_ORDER)
        return "does not know this rule";
    if (explainer->ready_rule == READY_TO_ISSUE)
        return NULL;
    if (wait.kind == WAIT_BANK)
        return "overlooks this conflict";
    if (wait.kind == WAIT_EDGE && model->micro_op_buffer > 1)
        return "leaves operands to the out-of-order buffer";
    if (wait.kind == WAIT_RESOURCE &&
        model->resources[wait.resource].buffer_size != BUFFER_RESERVED)
        return "does not book a unit that has a buffer";
    return NULL;
}

/* How far the final order is behind the top zone's clock, at a position that the top filled. */
static int64_t lag_at(const Explainer *explainer, uint32_t position) {
    NodeId node = explainer->view->outcome->order[position];
    return (int64_t)explainer->issued[node] - explainer->placements[node].cycle;
}

/* A sentence on why the zone's cycle and the order's come to differ here, or "" if they do not. */
static const char *clock_remark(const Explainer *explainer, uint32_t position) {
    const Terminal *term = &explainer->term;
    Placement placement = explainer->placements[explainer->view->outcome->order[position]];
    const char *cause = blind_spot(explainer, position);
    if (!placement.has_clock || position == 0)
        return "";
    if (placement.side == BOTTOM)
        return cause ? term_format(term, " The scheduler %s.", cause) : "";
    int64_t lag = lag_at(explainer, position), before = lag_at(explainer, position - 1);
    if (lag > 0 && lag > before && cause)
        return term_format(term, " The scheduler %s, and counted on cycle %u.", cause,
                           placement.cycle);
    if (lag < 0 && lag < before)
        return term_format(term, " The scheduler's own books had no room for it before cycle %u.",
                           placement.cycle);
    return "";
}

/* "Cycles 3-5 are empty" */
static const char *empty_cycles(const Terminal *term, uint32_t first, uint32_t end) {
    return end == first + 1 ? term_format(term, "Cycle %u is empty", first)
                            : term_format(term, "Cycles %u-%u are empty", first, end - 1);
}

static bool print_stall(const Explainer *explainer, uint32_t position) {
    const Terminal *term = &explainer->term;
    const View *view = explainer->view;
    NodeId node = view->outcome->order[position];
    uint32_t cycle = view->timing.issue[position], before = view->timing.issue[position - 1];
    const char *remark = clock_remark(explainer, position);
    if (cycle > before + 1)
        term_paragraph(term, 2, 6, "%s: SU(%u) waits %s.%s", empty_cycles(term, before + 1, cycle),
                       node, words_wait(term, view, explainer->issued, position), remark);
    else if (cycle > before && view->timing.waits[position].kind != WAIT_ISSUE_WIDTH)
        term_paragraph(term, 2, 6, "Cycle %u is not filled: SU(%u) waits %s.%s", before, node,
                       words_wait(term, view, explainer->issued, position), remark);
    else if (*remark)
        term_paragraph(term, 2, 6, "SU(%u) issues in cycle %u.%s", node, cycle, remark);
    else
        return false;
    return true;
}

static void explain_stalls(Explainer *explainer) {
    const Terminal *term = &explainer->term;
    const View *view = explainer->view;
    const Dag *dag = view->dag;
    print_heading(term, "The stalls");
    if (!model_is_in_order(dag->model))
        term_paragraph(term, 2, 2,
                       "These are counted as if the core issued in order. It does "
                       "not, and would hide many of them.");
    bool has_stalls = false;
    for (uint32_t position = 1; position < dag->node_count; position++) {
        has_stalls |= print_stall(explainer, position);
        drop_scratch(explainer);
    }
    uint32_t end = view->timing.issue[dag->node_count - 1] + 1;
    if (end < view->timing.length) {
        NodeId last = 0;
        while (explainer->issued[last] + dag->nodes[last].latency != view->timing.length)
            last++;
        term_paragraph(
            term, 2, 6,
            "%s: everything has issued, but SU(%u) has yet to finish (cycle %u + latency %u).",
            empty_cycles(term, end, view->timing.length), last, explainer->issued[last],
            dag->nodes[last].latency);
    } else if (!has_stalls) {
        term_paragraph(term, 2, 2, "There are none.");
    }
}

/* One instruction */

static void print_whereabouts(const Explainer *explainer, NodeId node) {
    const Terminal *term = &explainer->term;
    const View *view = explainer->view;
    const NodeId *order = view->outcome->order;
    uint32_t position = 0, ready = 0, cycle = explainer->issued[node];
    while (order[position] != node)
        position++;
    print_heading(term, term_format(term, "SU(%u)  %s", node,
                                    instr_brief(term, view->setup, view->dag->nodes[node].instr)));
    term_paragraph(term, 2, 6,
                   "It issues in cycle %u of %u, with %u instruction%s before it; the "
                   "input had %u.",
                   cycle, view->timing.length, position, plural(position), node);
    const char *operands = words_operands(term, view->dag, explainer->issued, node, &ready);
    if (ready > 0)
        term_paragraph(term, 2, 6, "Until cycle %u it waits %s.", ready, operands);
    else
        term_paragraph(term, 2, 6, "Nothing that it depends on holds it back.");
    if (ready == cycle)
        return;
    /* The position is not 0, since the first node issues in cycle 0. */
    if (view->timing.issue[position - 1] > ready)
        term_paragraph(term, 2, 6,
                       "Until cycle %u it waits for its turn: the order puts it after "
                       "SU(%u).",
                       view->timing.issue[position - 1], order[position - 1]);
    if (view->timing.issue[position - 1] < cycle)
        term_paragraph(term, 2, 6, "Until cycle %u it waits %s.", cycle,
                       words_wait(term, view, explainer->issued, position));
}

static bool explain_matches(Explainer *explainer, const char *wanted) {
    const Dag *dag = explainer->view->dag;
    uint32_t matches = 0;
    for (NodeId node = 0; node < dag->node_count; node++) {
        if (!node_is_named(wanted, node, dag->nodes[node].instr) || ++matches > MOST_MATCHES)
            continue;
        print_whereabouts(explainer, node);
        if (!explain_choices(explainer, node))
            return false;
    }
    if (matches > MOST_MATCHES)
        term_paragraph(&explainer->term, 0, 0, "%u more match; ask for one by its number.",
                       matches - MOST_MATCHES);
    return true;
}

bool explain_region(const Terminal *term, const View *view) {
    uint32_t count = view->dag->node_count;
    Arena scratch = {0};
    Explainer explainer = {*term, view, ARENA_NEW(view->arena, uint32_t, count),
                           .placements = ARENA_NEW(view->arena, Placement, count)};
    if (!explainer.issued || !explainer.placements)
        return false;
    explainer.term.arena = &scratch;
    for (uint32_t position = 0; position < count; position++)
        explainer.issued[view->outcome->order[position]] = view->timing.issue[position];

    const char *wanted = term->options->explain;
    bool ok = *wanted ? explain_matches(&explainer, wanted) : explain_choices(&explainer, NO_NODE);
    if (ok && !*wanted)
        explain_stalls(&explainer);
    ok &= !scratch.failed && !view->arena->failed;
    arena_free(&scratch);
    return ok;
}
