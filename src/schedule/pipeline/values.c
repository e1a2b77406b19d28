/* schedule/pipeline/values.c: the values of a body, and which of them must share registers.
 *
 *     fmul v4.4s, v1.4s, v2.4s
 *     fmla v4.4s, v3.4s, v0.4s          tied to the product: the two are a chain in one register
 *     fmul v5.4s, v2.4s, v0.4s
 *     st2  { v4.4s, v5.4s }, [x0]       a list: that chain and v5 are a group, and stay neighbours
 * The code as it was written meets all such rules, so each value simply keeps its distance in
 * registers from the others of its group. */
#include "schedule/pipeline/body.h"

#include "base/scan.h"
#include "machine/target/formula.h"
#include "schedule/dag/latency.h"

typedef struct {
    Arena *arena;
    Body *body;
    BodyExtent extent;
    uint32_t *last;    /* by location: the last value so far, or else of the iteration before */
    uint32_t *parents; /* by value, for union and find */
    BankSet *places;   /* by value: where it may be */
    bool *is_fixed;    /* likewise */
} Finder;

static uint32_t root_of(const Finder *finder, uint32_t value) {
    while (finder->parents[value] != value)
        value = finder->parents[value] = finder->parents[finder->parents[value]];
    return value;
}

static void unite(const Finder *finder, uint32_t a, uint32_t b) {
    finder->parents[root_of(finder, a)] = root_of(finder, b);
}

static void add_values(Finder *finder) {
    Body *body = finder->body;
    for (uint32_t node = 0; node < body->count; node++) {
        Footprints footprints = body->nodes[node].footprints;
        body->nodes[node].first_value = body->values.count;
        for (uint32_t k = 0; k < footprints.count; k++) {
            const Footprint *result = &footprints.items[k];
            for (uint32_t i = 0; result->is_written && i < result->list.count; i++) {
                finder->last[result->list.items[i]] = body->values.count;
                (void)VEC_PUSH(finder->arena, &body->values,
                               (BodyValue){(uint16_t)node, (uint16_t)k, result->list.items[i],
                                           .is_early = result->is_early});
            }
        }
        body->nodes[node].end_value = body->values.count;
    }
}

static void restrict_value(const Finder *finder, uint32_t v, const Footprint *operand) {
    const BodyValue *value = &finder->body->values.items[v];
    BankSet places =
        operand->starts ? operand->starts << (value->location - operand->list.items[0]) : 0;
    finder->places[v] &= places | location_bit(value->location);
    finder->is_fixed[v] |= !places && !value_is_flags(value);
}

static bool is_named_once(const Body *body, uint32_t node, Location location) {
    Str text = body->operations.settings[body->nodes[node].operation].printed;
    uint32_t count = 0;
    for (const char *at = text.text; at < str_end(text); at++) {
        Str word = word_at(at);
        LocationRun run =
            word.size ? body->locations->hooks->read_register(word) : (LocationRun){0};
        count += location >= run.first && location < run.first + run.count;
        at += word.size;
    }
    return count == 1;
}

/* The value that the node writes to the register that it reads as operand `k`, if they are tied.
 * The text can tie them too: `mov z0.s, p0/m, z1.s` stands for `sel z0.s, p0, z1.s, z0.s`. And an
 * early result that overlaps an input does so in a way that is allowed, which a tie keeps. */
static uint32_t tied_value(const Body *body, uint32_t node, uint32_t k, Location location) {
    const Isa *isa = body->locations->isa;
    IdList tied = isa->opcodes[body->units[node].instr->opcode].tied_uses;
    for (uint32_t v = body->nodes[node].first_value; v < body->nodes[node].end_value; v++) {
        const BodyValue *value = &body->values.items[v];
        if (value->location == location &&
            (value->operand == k || value->is_early ||
             (k && value->operand < tied.count && isa_ids(isa, tied)[value->operand] == k) ||
             is_named_once(body, node, location)))
            return v;
    }
    return NOT_FOUND;
}

static void add_input(Finder *finder, uint32_t node, uint32_t k, BodyInput input) {
    Body *body = finder->body;
    BodyValue *value = &body->values.items[input.value];
    value->is_carried |= input.distance;
    uint32_t latency = operand_is_def(&body->units[node].instr->operands[k])
                           ? 0
                           : simulated_latency(body->scope, &body->units[value->writer],
                                               value->operand, &body->units[node], k);
    (void)(VEC_PUSH(finder->arena, &value->readers,
                    (ValueReader){(uint16_t)node, input.distance}) &&
           VEC_PUSH(finder->arena, &body->nodes[node].inputs, input));
    body_depend(
        finder->arena, body,
        (Dep){value->writer, (uint16_t)node, (uint16_t)latency, .distance = input.distance});
}

/* A register that is tied or listed with one of another iteration, or of none, stays where that is.
 */
static void read_operand(Finder *finder, uint32_t node, uint32_t k) {
    Body *body = finder->body;
    const Footprint *operand = &body->nodes[node].footprints.items[k];
    LocationList list = operand->list;
    uint32_t first = NOT_FOUND;
    bool reaches_out = false;
    for (uint32_t i = 0; i < list.count; i++) {
        uint32_t value = finder->last[list.items[i]];
        reaches_out |= value == NOT_FOUND;
        if (value == NOT_FOUND)
            continue;
        BodyInput input = {value, value >= body->nodes[node].first_value};
        uint32_t tied = tied_value(body, node, k, list.items[i]);
        add_input(finder, node, k, input);
        restrict_value(finder, value, operand);
        unite(finder, value, first = first == NOT_FOUND ? value : first);
        unite(finder, value, tied == NOT_FOUND ? value : tied);
        reaches_out |= input.distance != (first >= body->nodes[node].first_value) ||
                       (input.distance && tied != NOT_FOUND);
    }
    if (reaches_out && first != NOT_FOUND)
        finder->is_fixed[first] = true;
}

static void follow_node(Finder *finder, uint32_t node) {
    const Body *body = finder->body;
    const Instr *instr = body->units[node].instr;
    const BodyNode *own = &body->nodes[node];
    const Operand *floating =
        own->floats_on == NO_POINTER ? NULL : formula_of(body->locations->isa, instr).address.base;
    for (uint32_t k = 0; k < own->footprints.count; k++)
        if (own->footprints.items[k].is_read && &instr->operands[k] != floating)
            read_operand(finder, node, k);
    for (uint32_t v = own->first_value; v < own->end_value; v++) {
        const BodyValue *value = &body->values.items[v];
        restrict_value(finder, v, &own->footprints.items[value->operand]);
        if (v > own->first_value && value[-1].operand == value->operand)
            unite(finder, v, v - 1);
        finder->is_fixed[v] |=
            (own->increments != NO_POINTER &&
             body->pointers.items[own->increments].location == value->location) ||
            !set_has(body->pool, value->location);
        finder->last[value->location] = v;
    }
}

/* There is no way to copy the flags. If they outlast the loop or an iteration, their writers keep
 * their order. Any other value can be copied back if it is a register by itself. */
static void find_live_out(const Finder *finder) {
    const Body *body = finder->body;
    for (uint32_t v = 0; v < body->values.count; v++) {
        BodyValue *value = &body->values.items[v];
        value->is_live_out = finder->last[value->location] == v &&
                             (value->location >= LOCATION_COUNT ||
                              set_has(finder->extent.live_out, value->location));
        if (value->is_live_out && value->location < LOCATION_COUNT) {
            BankSet single = body->locations->single.of[value->location / BANK_SIZE];
            finder->places[v] &=
                single & location_bit(value->location) ? single : location_bit(value->location);
        }
    }
    for (uint32_t v = 0; v < body->values.count; v++) {
        Location location = body->values.items[v].location;
        const BodyValue *last = &body->values.items[finder->last[location]];
        finder->is_fixed[v] |= value_is_flags(last) && (last->is_live_out || last->is_carried);
    }
}

static void make_groups(const Finder *finder) {
    Body *body = finder->body;
    BodyValue *values = body->values.items;
    for (uint32_t v = 0; v < body->values.count; v++)
        if (root_of(finder, v) == v &&
            VEC_PUSH(finder->arena, &body->groups,
                     (ValueGroup){values[v].location, .starts = UINT64_MAX}))
            values[v].group = body->groups.count - 1;
    for (uint32_t v = 0; v < body->values.count && !finder->arena->failed; v++) {
        ValueGroup *group = &body->groups.items[values[v].group = values[root_of(finder, v)].group];
        group->lowest = (Location)min_u32(group->lowest, values[v].location);
        group->is_fixed |= finder->is_fixed[v];
        (void)VEC_PUSH(finder->arena, &group->values, v);
    }
    for (uint32_t v = 0; v < body->values.count && !finder->arena->failed; v++) {
        ValueGroup *group = &body->groups.items[values[v].group];
        if (!group->is_fixed)
            group->starts &= finder->places[v] >> (values[v].location - group->lowest);
    }
}

/* `next` takes the register over when all have read `value`. */
static void hand_over(const Finder *finder, const BodyValue *value, const BodyValue *next) {
    Body *body = finder->body;
    bool wraps = next <= value;
    bool rotates = wraps && !body->groups.items[value->group].is_fixed && !value_is_flags(value);
    body_depend(finder->arena, body, (Dep){value->writer, next->writer, 0, wraps, true, rotates});
    for (const ValueReader *reader = value->readers.items;
         reader < value->readers.items + value->readers.count; reader++)
        body_depend(finder->arena, body,
                    (Dep){reader->node, next->writer, 0, (uint8_t)(wraps - reader->distance), true,
                          rotates});
}

static bool share_register(const Body *body, const BodyValue *a, const BodyValue *b) {
    return a->location == b->location &&
           (a->group == b->group ||
            (body->groups.items[a->group].is_fixed && body->groups.items[b->group].is_fixed));
}

static void make_chains(const Finder *finder) {
    const Body *body = finder->body;
    BodyValue *values = body->values.items;
    uint32_t count = body->values.count;
    for (uint32_t v = 0; v < count; v++)
        values[v].chain = v;
    for (uint32_t v = 0; v < count; v++) {
        uint32_t next = v + 1;
        while (next < count && !share_register(body, &values[v], &values[next]))
            next++;
        if (next < count)
            values[next].chain = values[v].chain;
        hand_over(finder, &values[v], &values[next < count ? next : values[v].chain]);
    }
}

void body_find_values(Arena *arena, Body *body, BodyExtent extent) {
    uint32_t limit = locations_limit(body->locations);
    Finder finder = {arena, body, extent, .last = ARENA_NEW(arena, uint32_t, limit)};
    if (!finder.last)
        return;
    memset(finder.last, 0xFF, limit * sizeof *finder.last);
    add_values(&finder);
    uint32_t count = body->values.count;
    finder.parents = ARENA_NEW(arena, uint32_t, count);
    finder.places = ARENA_NEW(arena, BankSet, count);
    finder.is_fixed = ARENA_NEW(arena, bool, count);
    if (arena->failed)
        return;
    LocationSet written = {0};
    for (uint32_t v = 0; v < count; v++) {
        finder.parents[v] = v;
        finder.places[v] = UINT64_MAX;
        set_add(&written, body->values.items[v].location);
    }
    /* A loop that writes a frame pointer has none. Other code may be setting one up. */
    LocationSet special = body->locations->hooks->convention.reserved;
    LocationSet own = body->is_loop ? written : set_minus(written, special);
    LocationSet taken = set_minus(set_union(extent.live_in, special), own);
    body->pool = set_minus(body->locations->all, set_union(taken, extent.reserved));
    for (uint32_t node = 0; node < body->count; node++)
        follow_node(&finder, node);
    find_live_out(&finder);
    make_groups(&finder);
    if (!arena->failed)
        make_chains(&finder);
}
