#include "schedule/optimal/beam.h"

#include "schedule/optimal/estimate.h"
#include "schedule/optimal/moves.h"

#include <stdlib.h>

enum {
    COMPARISONS_PER_STEP = 48, /* so that a step takes about as long however crowded a layer is */
    LAYERS_AHEAD = 10,         /* a layer this costly is taken to be followed by so many more */
};

/* An order, from its last task backwards. The empty order has nothing before it. */
typedef struct Trail {
    const struct Trail *before;
    TaskId task;
} Trail;

typedef struct Entry {
    State state;
    struct Entry *next; /* in its bucket */
    Trail trail;
    int64_t urgency; /* the sum of the tails of the tasks issued */
    int64_t rank;    /* lower is better */
    uint32_t serial;
    bool dominated;
    int32_t tallies[]; /* the estimator's, then the guard's room */
} Entry;

typedef struct {
    Arena arena;
    VEC(Entry *) entries;
    Entry **buckets; /* by the top bits of a state's hash */
    uint32_t bucket_bits;
} Layer;

typedef struct {
    const Problem *problem;
    const Beam *beam;
    Arena arena;
    Estimator estimator;
    Moves moves;
    Entry *draft; /* the entry that is being considered */
    size_t entry_size;
    uint32_t room_at; /* in Entry.tallies */
    Layer layers[2];
    uint32_t dropped; /* the least bound of a state that did not fit, or Beam.below */
    uint64_t effort;  /* in comparisons */
} Sweep;

static uint64_t steps_taken(const Sweep *sweep) {
    return sweep->effort / COMPARISONS_PER_STEP;
}

static bool open_layer(Layer *layer, uint32_t parents) {
    arena_reset(&layer->arena);
    *layer = (Layer){.arena = layer->arena, .bucket_bits = 3};
    while (UINT64_C(1) << layer->bucket_bits < UINT64_C(4) * parents)
        layer->bucket_bits++;
    layer->buckets = ARENA_NEW(&layer->arena, Entry *, (size_t)1 << layer->bucket_bits);
    return layer->buckets != NULL;
}

static bool is_dominated(Sweep *sweep, const Entry *rival, const State *state) {
    for (; rival; rival = rival->next, sweep->effort += 2)
        if (state_dominates(sweep->problem, &rival->state, state))
            return true;
    return false;
}

static void unlink_dominated(const Problem *problem, Entry **link, const State *state) {
    while (*link) {
        Entry *rival = *link;
        rival->dominated = state_dominates(problem, state, &rival->state);
        if (rival->dominated)
            *link = rival->next;
        else
            link = &rival->next;
    }
}

/* Adds the draft to the layer if it is worth following. False if memory ran out. */
static bool offer(Sweep *sweep, Layer *layer) {
    Entry *draft = sweep->draft;
    Entry **bucket = &layer->buckets[draft->state.hash >> (64 - layer->bucket_bits)];
    if (is_dominated(sweep, *bucket, &draft->state))
        return true;
    int64_t guess = estimate(&sweep->estimator, &draft->state, draft->tallies);
    if (draft->state.bound >= sweep->beam->below)
        return true;
    Entry *entry = arena_copy(&layer->arena, draft, sweep->entry_size);
    if (!entry || !state_copy(&entry->state, &layer->arena, sweep->problem, &draft->state))
        return false;
    entry->rank = guess - entry->urgency * CYCLE_PARTS / 2;
    entry->serial = layer->entries.count;
    if (sweep->problem->rules & RULE_HISTORY) {
        unlink_dominated(sweep->problem, bucket, &entry->state);
        entry->next = *bucket;
        *bucket = entry;
    }
    return VEC_PUSH(&layer->arena, &layer->entries, entry);
}

static void draft_move(Sweep *sweep, const Entry *from, const Trail *trail, Mark issue) {
    Entry *draft = sweep->draft;
    state_advance(sweep->problem, &from->state, issue, &draft->state);
    draft->trail = (Trail){trail, issue.task};
    draft->urgency = from->urgency + sweep->problem->tasks[issue.task].tail;
    memcpy(draft->tallies, from->tallies, sweep->entry_size - sizeof(Entry));
    estimator_issue(&sweep->estimator, issue.task, draft->tallies);
    if (sweep->beam->guard)
        guard_issue(sweep->beam->guard, from->state.left, issue.task,
                    draft->tallies + sweep->room_at);
    sweep->effort += COMPARISONS_PER_STEP;
}

static bool expand(Sweep *sweep, const Entry *entry, Layer *next) {
    Trail *trail = ARENA_NEW(&sweep->arena, Trail, 1); /* outlives the entry's layer */
    if (!trail)
        return false;
    *trail = entry->trail;
    sweep->effort += moves_find(&sweep->moves, &entry->state, entry->tallies + sweep->room_at);
    for (const Move *move = sweep->moves.items; move < sweep->moves.items + sweep->moves.count;
         move++) {
        if (move->needless)
            continue;
        draft_move(sweep, entry, trail, move->issue);
        if (!offer(sweep, next))
            return false;
    }
    return true;
}

static void drop_entries(Sweep *sweep, Layer *layer, uint32_t from) {
    for (uint32_t i = from; i < layer->entries.count; i++)
        sweep->dropped = min_u32(sweep->dropped, layer->entries.items[i]->state.bound);
    layer->entries.count = from;
}

static int by_rank(const void *left, const void *right) {
    const Entry *a = *(Entry *const *)left, *b = *(Entry *const *)right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return a->serial < b->serial ? -1 : 1;
}

static void trim(Sweep *sweep, Layer *layer) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < layer->entries.count; i++)
        if (!layer->entries.items[i]->dominated)
            layer->entries.items[kept++] = layer->entries.items[i];
    layer->entries.count = kept;
    if (kept <= sweep->beam->width)
        return;
    qsort((void *)layer->entries.items, kept, sizeof(Entry *), by_rank);
    drop_entries(sweep, layer, sweep->beam->width);
}

/* Fills `next` from `layer`, as far as the budget goes. False if memory ran out. */
static bool grow(Sweep *sweep, Layer *layer, Layer *next) {
    if (!open_layer(next, layer->entries.count))
        return false;
    uint32_t done = 0;
    for (; done < layer->entries.count && steps_taken(sweep) < sweep->beam->budget; done++)
        if (!expand(sweep, layer->entries.items[done], next))
            return false;
    drop_entries(sweep, layer, done);
    trim(sweep, next);
    return true;
}

static bool start(Sweep *sweep) {
    const Beam *beam = sweep->beam;
    uint32_t sets = beam->guard ? beam->guard->set_count : 0;
    sweep->room_at = estimator_tally_count(beam->bands);
    sweep->entry_size = sizeof(Entry) + (sweep->room_at + sets) * sizeof(int32_t);
    Entry *draft = sweep->draft = arena_alloc(&sweep->arena, 1, sweep->entry_size);
    if (!draft || !state_init(&draft->state, &sweep->arena, sweep->problem, beam->tasks) ||
        !estimator_init(&sweep->estimator, &sweep->arena, beam->bands, beam->tasks,
                        draft->tallies) ||
        !moves_init(&sweep->moves, &sweep->arena, sweep->problem, beam->guard))
        return false;
    if (sets)
        memcpy(draft->tallies + sweep->room_at, beam->guard->room, sets * sizeof(int32_t));
    return open_layer(&sweep->layers[0], 1) && offer(sweep, &sweep->layers[0]);
}

static bool is_proof_lost(const Sweep *sweep, uint64_t layer_steps, uint32_t layers_left) {
    uint64_t ahead = layer_steps * min_u32(layers_left / 2, LAYERS_AHEAD);
    return sweep->dropped < sweep->beam->below || steps_taken(sweep) + ahead > sweep->beam->budget;
}

/* The entries of the last layer are whole orders. */
static void take_best(const Problem *problem, const Layer *layer, uint32_t count, NodeId *order,
                      BeamResult *result) {
    const Entry *best = NULL;
    for (uint32_t i = 0; i < layer->entries.count; i++) {
        if (layer->entries.items[i]->state.stage.length < result->length) {
            best = layer->entries.items[i];
            result->length = best->state.stage.length;
        }
    }
    if (best && order)
        for (const Trail *trail = &best->trail; trail->before; trail = trail->before)
            order[--count] = problem->tasks[trail->task].node;
}

static bool run(Sweep *sweep, NodeId *order, BeamResult *result) {
    const Beam *beam = sweep->beam;
    uint32_t count = 0, depth = 0;
    for (uint32_t word = 0; word < sweep->problem->words; word++)
        count += count_ones(beam->tasks[word]);
    Layer *layer = &sweep->layers[0];
    for (bool goes_on = true;
         goes_on && depth < min_u32(count, beam->depth) && layer->entries.count;) {
        uint64_t before = steps_taken(sweep);
        Layer *next = &sweep->layers[++depth % 2];
        if (!grow(sweep, layer, next))
            return false;
        layer = next;
        goes_on = !beam->only_to_prove ||
                  !is_proof_lost(sweep, steps_taken(sweep) - before, count - depth);
    }
    *result = (BeamResult){.length = beam->below, .steps = steps_taken(sweep)};
    if (depth == count)
        take_best(sweep->problem, layer, count, order, result);
    drop_entries(sweep, layer, 0);
    result->lower_bound = sweep->dropped;
    return true;
}

bool beam_search(const Beam *beam, NodeId *order, BeamResult *result) {
    Sweep sweep = {.problem = beam->bands->problem, .beam = beam, .dropped = beam->below};
    bool done = start(&sweep) && run(&sweep, order, result);
    arena_free(&sweep.arena);
    arena_free(&sweep.layers[0].arena);
    arena_free(&sweep.layers[1].arena);
    return done;
}
