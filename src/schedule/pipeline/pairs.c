/* schedule/pipeline/pairs.c: a body of two iterations, with one test.
 *
 *     1:  lw   a3, 0(a1)           1:  lw   a3, 0(a1)
 *         addi a1, a1, 4               add  a4, a4, a3
 *         add  a4, a4, a3              lw   a3, 4(a1)
 *         bne  a1, a5, 1b              addi a1, a1, 8
 *                                      add  a4, a4, a3
 *                                      bne  a1, a5, 1b
 * That saves instructions. And a CPU that writes its results in order waits once in each pass,
 * where a quick instruction follows a slow one, so two iterations share that wait. It is right if
 * the trip count is even, so an odd one first runs one iteration alone. In textbooks: unrolling,
 * with preconditioning. Read next: schedule/pipeline/expand.c. */
#include "schedule/pipeline/body.h"

#include "machine/target/formula.h"

static bool is_spare(const Body *body, uint32_t operation) {
    return operation == body->counter->spare || operation + 1 == body->operations.count;
}

/* Whether the operation runs between the two increments in the pair's first iteration or second. */
static bool lies_between(uint32_t operation, bool is_second, uint32_t increment) {
    return is_second ? operation < increment : operation > increment;
}

/* The first increment can go if only accesses read its result, whose offsets can make up for it. */
static uint32_t merged_location(const Body *body, uint32_t increment) {
    const Isa *isa = body->locations->isa;
    const Instr *instrs = body->operations.instrs;
    uint32_t location = doubled_location(body->locations, body->operations, increment);
    for (uint32_t i = 0; i < body->operations.count && location != NOT_FOUND; i++) {
        if (i == increment || (i > increment && is_spare(body, i)) ||
            !count_mentions(body->locations, &instrs[i], location, false))
            continue;
        Sum step = formula_of(isa, &instrs[increment]).value;
        if (step.kind != SUM_EXACT || !access_may_float(body, &instrs[i], (Location)location) ||
            !instr_takes_offset(body->locations->hooks, isa, &instrs[i],
                                formula_of(isa, &instrs[i]).address.offset + step.offset))
            return NOT_FOUND;
    }
    return location;
}

static void merge_increments(const Body *body, uint32_t increment, uint32_t location) {
    const Instr *instrs = body->operations.instrs;
    for (BodyNode *node = body->nodes; node < body->nodes + body->count; node++) {
        node->is_doubled |= node->operation == increment;
        if (lies_between(node->operation, node->is_second, increment) &&
            count_mentions(body->locations, &instrs[node->operation], location, false))
            node->lag = formula_of(body->locations->isa, &instrs[increment]).value.offset;
    }
}

void body_lay_out_pair(Body *body) {
    uint32_t count = body->operations.count;
    body->count = 0;
    for (uint32_t i = 0; i < 2 * count; i++)
        if (i >= count || !(is_spare(body, i) || merged_location(body, i) != NOT_FOUND))
            body->nodes[body->count++] =
                (BodyNode){.operation = (uint16_t)(i % count), .is_second = i >= count};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t location = merged_location(body, i);
        if (location != NOT_FOUND)
            merge_increments(body, i, location);
    }
}
