/* schedule/pipeline/floating.c: accesses that may pass the increments of their pointer.
 *
 *     str q0, [x1, #16]      or      add x1, x1, #32
 *     add x1, x1, #32                str q0, [x1, #-16]
 * So a store can be iterations behind its pointer with no copy of that. It floats as far as its
 * offset can be encoded. In LLVM: MachinePipeliner's changeDependences. */
#include "schedule/pipeline/body.h"

#include "machine/target/formula.h"
#include "schedule/dag/latency.h"

static uint32_t location_of(const Body *body, const Operand *operand) {
    LocationList list = operand ? locations_of(body->locations, operand) : (LocationList){0};
    return list.count == 1 ? list.items[0] : NOT_FOUND;
}

/* The location of `base + constant`, or NOT_FOUND for any other sum. */
static uint32_t sole_base(const Body *body, Sum sum) {
    bool has_index = sum.index && (sum.index->kind != OPERAND_REGISTER ||
                                   locations_of(body->locations, sum.index).count);
    return sum.kind == SUM_EXACT && !has_index && !sum.symbol && !sum.factor
               ? location_of(body, sum.base)
               : NOT_FOUND;
}

static bool is_increment(const Body *body, const Instr *instr, Location location) {
    Formula formula = formula_of(body->locations->isa, instr);
    return formula.result && sole_base(body, formula.value) == location &&
           set_has(location_set_of(body->locations, formula.result), location) &&
           count_mentions(body->locations, instr, location, true) == 1;
}

bool access_may_float(const Body *body, const Instr *instr, Location location) {
    const Isa *isa = body->locations->isa;
    Sum address = instr->access_count ? formula_of(isa, instr).address : (Sum){.kind = SUM_UNKNOWN};
    return sole_base(body, address) == location && !address.index &&
           count_mentions(body->locations, instr, location, false) == 1 &&
           !count_mentions(body->locations, instr, location, true) &&
           instr_takes_offset(body->locations->hooks, isa, instr, address.offset);
}

static bool is_pointer(const Body *body, Location location) {
    bool has_increment = false, has_access = false;
    for (uint32_t node = 0; node < body->count; node++) {
        const Instr *instr = body->units[node].instr;
        if (!count_mentions(body->locations, instr, location, true))
            continue;
        if (!is_increment(body, instr, location) || body->nodes[node].increments != NO_POINTER)
            return false;
        has_increment = true;
    }
    for (uint32_t node = 0; has_increment && node < body->count; node++)
        has_access |= access_may_float(body, body->units[node].instr, location);
    return has_access;
}

static void add_pointer(Arena *arena, Body *body, Location location) {
    Induction pointer = {location, 0};
    for (uint32_t node = 0; node < body->count; node++) {
        const Instr *instr = body->units[node].instr;
        BodyNode *own = &body->nodes[node];
        if (count_mentions(body->locations, instr, location, true)) {
            own->increments = (uint8_t)body->pointers.count;
            own->amount = formula_of(body->locations->isa, instr).value.offset;
            pointer.step += own->amount *= 1 + own->is_doubled;
        } else if (access_may_float(body, instr, location)) {
            own->floats_on = (uint8_t)body->pointers.count;
            own->amount = pointer.step + own->lag;
        }
    }
    (void)VEC_PUSH(arena, &body->pointers, pointer);
}

void body_find_pointers(Arena *arena, Body *body) {
    for (uint32_t node = 0; node < body->count; node++)
        body->nodes[node].floats_on = body->nodes[node].increments = NO_POINTER;
    for (BankSet left = body->locations->all.of[GENERAL_BANK]; left; left &= left - 1)
        if (is_pointer(body, location_in(GENERAL_BANK, lowest_one(left))))
            add_pointer(arena, body, location_in(GENERAL_BANK, lowest_one(left)));
}

/* Goes through the increments that an access would pass, up or down, and ties it to the first that
 * it cannot. */
static void bound(Arena *arena, Body *body, uint32_t access, bool is_up) {
    const Isa *isa = body->locations->isa;
    const Instr *instr = body->units[access].instr;
    Sum address = formula_of(isa, instr).address;
    int64_t offset = address.offset + body->nodes[access].lag;
    int64_t count = body->count, reach = (MOST_STAGES + 1) * count;
    for (int64_t step = 1; step <= reach; step++) {
        int64_t place = reach + access + (is_up ? -step : step);
        uint32_t node = (uint32_t)(place % count);
        BodyNode *increment = &body->nodes[node];
        if (increment->increments != body->nodes[access].floats_on)
            continue;
        increment->latency = data_latency(body->scope, &body->units[node], 0, &body->units[access],
                                          (uint32_t)(address.base - instr->operands));
        offset += is_up ? increment->amount : -increment->amount;
        if (instr_takes_offset(body->locations->hooks, isa, instr, offset))
            continue;
        uint8_t distance = (uint8_t)llabs(place / count - (MOST_STAGES + 1));
        body_depend(arena, body,
                    is_up ? (Dep){(uint16_t)node, (uint16_t)access, 0, distance, true, false}
                          : (Dep){(uint16_t)access, (uint16_t)node, 0, distance, true, false});
        return;
    }
}

void body_bound_floating(Arena *arena, Body *body) {
    for (uint32_t node = 0; node < body->count; node++) {
        if (body->nodes[node].floats_on == NO_POINTER)
            continue;
        bound(arena, body, node, true);
        bound(arena, body, node, false);
    }
}
