#include "schedule/optimal/beam.h"

#include "schedule/optimal/estimate.h"
#include "schedule/optimal/moves.h"

#include <stdlib.h>

enum {
    COMPARISONS_PER_STEP = 48, /* so that a step takes about as long however crowded a layer is */
    LAYERS_AHEAD = 10,         /* a layer this costly is taken to be followed by so many more */
};

/* The first tasks of an order, linked from the last one backwards. The empty prefix has no
 * `before`. */
typedef struct Prefix {
    const struct Prefix *before;
    TaskId task;
} Prefix;

/* A node of the search tree: a prefix, and the state after it. */
typedef struct Entry {
    State state;
    struct Entry *next; /* in its bucket */
    Prefix prefix;
    int64_t urgency; /* the sum of the tails of the tasks issued */
    int64_t rank;    /* lower is better */
    uint32_t serial;
    bool dominated;
    int32_t counters[]; /* the estimator's, then the guard's room */
} Entry;

/* The entries whose prefixes have one number of tasks. */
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
    Entry *candidate; /* the entry that is being considered */
    size_t entry_size;
    uint32_t room_at; /* in Entry.counters */
    Layer layers[2];
    uint32_t dropped; /* the least bound of a state that did not fit, or Beam.below */
    uint64_t effort;  /* in comparisons */
} BeamSearch;

static uint64_t steps_taken(const BeamSearch *search) {
    return search->effort / COMPARISONS_PER_STEP;
}

static bool open_layer(Layer *layer, uint32_t parents) {
    arena_reset(&layer->arena);
    *layer = (Layer){.arena = layer->arena, .bucket_bits = 3};
    while (UINT64_C(1) << layer->bucket_bits < UINT64_C(4) * parents)
        layer->bucket_bits++;
    layer->buckets = ARENA_NEW(&layer->arena, Entry *, (size_t)1 << layer->bucket_bits);
    return layer->buckets != NULL;
}

static bool is_dominated(BeamSearch *search, const Entry *rival, const State *state) {
    for (; rival; rival = rival->next, search->effort += 2)
        if (state_dominates(search->problem, &rival->state, state))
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

/* Adds the candidate to the layer if it is worth following. False if memory ran out. */
static bool offer(BeamSearch *search, Layer *layer) {
    Entry *candidate = search->candidate;
    Entry **bucket = &layer->buckets[candidate->state.hash >> (64 - layer->bucket_bits)];
    if (is_dominated(search, *bucket, &candidate->state))
        return true;
    int64_t guess = estimate(&search->estimator, &candidate->state, candidate->counters);
    if (candidate->state.bound >= search->beam->below)
        return true;
    Entry *entry = arena_copy(&layer->arena, candidate, search->entry_size);
    if (!entry || !state_copy(&entry->state, &layer->arena, search->problem, &candidate->state))
        return false;
    entry->rank = guess - entry->urgency * CYCLE_PARTS / 2;
    entry->serial = layer->entries.count;
    if (search->problem->rules & RULE_DOMINANCE) {
        unlink_dominated(search->problem, bucket, &entry->state);
        entry->next = *bucket;
        *bucket = entry;
    }
    return VEC_PUSH(&layer->arena, &layer->entries, entry);
}

static void apply_move(BeamSearch *search, const Entry *from, const Prefix *prefix,
                       TaskTime issue) {
    Entry *candidate = search->candidate;
    state_advance(search->problem, &from->state, issue, &candidate->state);
    candidate->prefix = (Prefix){prefix, issue.task};
    candidate->urgency = from->urgency + search->problem->tasks[issue.task].tail;
    memcpy(candidate->counters, from->counters, search->entry_size - sizeof(Entry));
    estimator_issue(&search->estimator, issue.task, candidate->counters);
    if (search->beam->guard)
        guard_issue(search->beam->guard, from->state.left, issue.task,
                    candidate->counters + search->room_at);
    search->effort += COMPARISONS_PER_STEP;
}

/* Extends the entry by each useful move, into the next layer. False if memory ran out. */
static bool expand(BeamSearch *search, const Entry *entry, Layer *next) {
    Prefix *prefix = ARENA_NEW(&search->arena, Prefix, 1); /* outlives the entry's layer */
    if (!prefix)
        return false;
    *prefix = entry->prefix;
    search->effort += moves_find(&search->moves, &entry->state, entry->counters + search->room_at);
    for (const Move *move = search->moves.items; move < search->moves.items + search->moves.count;
         move++) {
        if (move->needless)
            continue;
        apply_move(search, entry, prefix, move->issue);
        if (!offer(search, next))
            return false;
    }
    return true;
}

static void drop_entries(BeamSearch *search, Layer *layer, uint32_t from) {
    for (uint32_t i = from; i < layer->entries.count; i++)
        search->dropped = min_u32(search->dropped, layer->entries.items[i]->state.bound);
    layer->entries.count = from;
}

static int by_rank(const void *left, const void *right) {
    const Entry *a = *(Entry *const *)left, *b = *(Entry *const *)right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return a->serial < b->serial ? -1 : 1;
}

/* Removes the dominated entries, and then the worst until the layer fits the width. */
static void trim(BeamSearch *search, Layer *layer) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < layer->entries.count; i++)
        if (!layer->entries.items[i]->dominated)
            layer->entries.items[kept++] = layer->entries.items[i];
    layer->entries.count = kept;
    if (kept <= search->beam->width)
        return;
    qsort((void *)layer->entries.items, kept, sizeof(Entry *), by_rank);
    drop_entries(search, layer, search->beam->width);
}

/* Fills `next` from `layer`, as far as the budget goes. False if memory ran out. */
static bool grow(BeamSearch *search, Layer *layer, Layer *next) {
    if (!open_layer(next, layer->entries.count))
        return false;
    uint32_t done = 0;
    for (; done < layer->entries.count && steps_taken(search) < search->beam->budget; done++)
        if (!expand(search, layer->entries.items[done], next))
            return false;
    drop_entries(search, layer, done);
    trim(search, next);
    return true;
}

static bool start(BeamSearch *search) {
    const Beam *beam = search->beam;
    uint32_t sets = beam->guard ? beam->guard->set_count : 0;
    search->room_at = estimator_counter_count(beam->bands);
    search->entry_size = sizeof(Entry) + (search->room_at + sets) * sizeof(int32_t);
    Entry *candidate = search->candidate = arena_alloc(&search->arena, 1, search->entry_size);
    if (!candidate ||
        !state_init(&candidate->state, &search->arena, search->problem, beam->tasks) ||
        !estimator_init(&search->estimator, &search->arena, beam->bands, beam->tasks,
                        candidate->counters) ||
        !moves_init(&search->moves, &search->arena, search->problem, beam->guard))
        return false;
    if (sets)
        memcpy(candidate->counters + search->room_at, beam->guard->room, sets * sizeof(int32_t));
    return open_layer(&search->layers[0], 1) && offer(search, &search->layers[0]);
}

/* True if the beam has dropped a state that might lead to a shorter order, or grows too fast to
 * finish within the budget. */
static bool is_proof_lost(const BeamSearch *search, uint64_t layer_steps, uint32_t layers_left) {
    uint64_t ahead = layer_steps * min_u32(layers_left / 2, LAYERS_AHEAD);
    return search->dropped < search->beam->below ||
           steps_taken(search) + ahead > search->beam->budget;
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
        for (const Prefix *prefix = &best->prefix; prefix->before; prefix = prefix->before)
            order[--count] = problem->tasks[prefix->task].node;
}

static bool run(BeamSearch *search, NodeId *order, BeamResult *result) {
    const Beam *beam = search->beam;
    uint32_t count = 0, depth = 0;
    for (uint32_t word = 0; word < search->problem->words; word++)
        count += count_ones(beam->tasks[word]);
    Layer *layer = &search->layers[0];
    for (bool goes_on = true;
         goes_on && depth < min_u32(count, beam->depth) && layer->entries.count;) {
        uint64_t before = steps_taken(search);
        Layer *next = &search->layers[++depth % 2];
        if (!grow(search, layer, next))
            return false;
        layer = next;
        goes_on = !beam->only_to_prove ||
                  !is_proof_lost(search, steps_taken(search) - before, count - depth);
    }
    *result = (BeamResult){.length = beam->below, .steps = steps_taken(search)};
    if (depth == count)
        take_best(search->problem, layer, count, order, result);
    drop_entries(search, layer, 0);
    result->lower_bound = search->dropped;
    return true;
}

bool beam_search(const Beam *beam, NodeId *order, BeamResult *result) {
    BeamSearch search = {.problem = beam->bands->problem, .beam = beam, .dropped = beam->below};
    bool done = start(&search) && run(&search, order, result);
    arena_free(&search.arena);
    arena_free(&search.layers[0].arena);
    arena_free(&search.layers[1].arena);
    return done;
}
