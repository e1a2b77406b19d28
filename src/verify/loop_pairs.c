/* verify/loop_pairs.c: new code that tests for its end only in every other iteration.
 *
 * It must start with a test of the bit that machine/target/counter.h names. Down either way of
 * that, we know which iterations can be the last. Any other is followed by the next, so its test
 * counts as run. An increment by twice the step counts as that of two iterations. */
#include "verify/prover.h"

uint32_t read_parity_test(const Prover *prover, uint32_t at, uint32_t end, ParityTest *test) {
    const CounterHooks *hooks = prover->hooks->counting;
    if (!prover->is_counted || at >= end ||
        !hooks->read_test(prover->answer->locations, &prover->code[at], end - at, test))
        return 0;
    for (uint32_t i = 1; i < hooks->test_size(*test); i++)
        if (prover->answer->written->settings[at + i].follows_wall)
            return 0;
    return hooks->test_size(*test);
}

bool is_test_of_counter(const Prover *prover, ParityTest test) {
    ParityTest even = prover->counter.even;
    return test.bit == even.bit && ((test.counter == even.counter && test.bound == even.bound) ||
                                    (test.counter == even.bound && test.bound == even.counter));
}

bool may_be_last(const State *state, int32_t iteration) {
    return state->trips == TRIPS_UNKNOWN || (iteration % 2 == 1) == (state->trips == TRIPS_EVEN);
}

void pass_needless_test(const Prover *prover, State *state) {
    int32_t iteration = state->begun - 1;
    if (may_be_last(state, iteration))
        return;
    mark_as_run(state, prover->count - 1, iteration);
    if (prover->counter.spare != prover->count - 1)
        mark_as_run(state, prover->counter.spare, iteration);
    state->begun++;
}

bool is_doubled(const Prover *prover, uint32_t node, const Instr *new) {
    const CounterHooks *hooks = prover->hooks->counting;
    const Instr *old = &prover->loop[node];
    int64_t step =
        hooks && old->opcode == new->opcode ? hooks->addition(prover->isa, old).amount : 0;
    return step && hooks->addition(prover->isa, new).amount == 2 * step &&
           doubled_location(prover->answer->locations, prover->answer->replacement->operations,
                            node) != NOT_FOUND;
}
