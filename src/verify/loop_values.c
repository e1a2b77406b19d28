/* verify/loop_values.c: the values of the loop as it was written. Read next: verify/loop_steps.c.
 */
#include "verify/prover.h"

#include "machine/target/formula.h"

static bool writes(const Prover *prover, uint32_t node, uint32_t location) {
    return footprint_writing(prover->footprints[node], location) != NOT_FOUND;
}

Instance held_before(const Prover *prover, uint32_t node, int32_t iteration, uint32_t location) {
    for (uint32_t back = 1; back <= prover->count; back++) {
        uint32_t writer = (node + prover->count - back) % prover->count;
        if (writes(prover, writer, location))
            return (Instance){writer, location, iteration - (back > node)};
    }
    return (Instance){UNWRITTEN, location, 0};
}

bool content_is(Content content, Instance value) {
    for (const Instance *name = content.names; name < content.names + content.count; name++)
        if (name->writer == value.writer && name->location == value.location &&
            name->iteration == value.iteration)
            return true;
    return false;
}

bool find_advance(const Prover *prover, Instance value, int64_t *advance) {
    int64_t step = 0;
    *advance = 0;
    for (uint32_t node = 0; node < prover->count && value.writer < prover->count; node++) {
        if (!writes(prover, node, value.location))
            continue;
        Formula formula = formula_of(prover->isa, &prover->loop[node]);
        Sum sum = formula.value;
        if (sum.kind != SUM_EXACT || !sum.base || sum.base->reg != formula.result || sum.symbol ||
            (sum.index && !prover->isa->registers[sum.index->reg].constant) ||
            !set_has(location_set_of(prover->answer->locations, formula.result), value.location))
            return false;
        step += sum.offset;
        *advance += node <= value.writer ? sum.offset : 0;
    }
    *advance += step * value.iteration;
    return value.writer < prover->count;
}
