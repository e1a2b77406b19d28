#include "verify/prover.h"

static State copy_state(const Prover *prover, State state) {
    state.contents =
        arena_copy(prover->arena, state.contents, prover->location_count * sizeof *state.contents);
    state.done = arena_copy(prover->arena, state.done, prover->count * sizeof *state.done);
    return state;
}

static const char *check_exit(const Prover *prover, const State *state) {
    if (prover->answer->replacement->is_loop && !state->is_leaving)
        return "the code ends where the loop goes on";
    for (uint32_t node = 0; node < prover->count; node++)
        if (state->done[node].count != state->begun)
            return "an iteration is left unfinished";
    for (uint32_t location = 0; location < prover->location_count; location++) {
        Content found = state->contents[location];
        bool is_live = location < LOCATION_COUNT ? set_has(prover->answer->live_out, location)
                                                 : !found.count || found.names->writer != UNWRITTEN;
        if (is_live && !content_is(found, held_before(prover, 0, state->begun, location)))
            return "a register that is live afterwards has another value";
    }
    return NULL;
}

/* Keeps the names that `later` has too, so many iterations on. Returns whether any are lost. */
static bool forget_others(const Prover *prover, Content *content, Content later, int32_t shift) {
    Content old = *content;
    Instance *kept = ARENA_NEW(prover->arena, Instance, old.count);
    *content = (Content){kept, 0};
    for (uint32_t i = 0; kept && i < old.count; i++) {
        Instance name = old.names[i];
        name.iteration += name.writer == UNWRITTEN ? 0 : shift;
        if (content_is(later, name))
            kept[content->count++] = old.names[i];
    }
    return content->count < old.count;
}

/* Sets `*has_changed` if something had to be forgotten. */
static const char *meet_at_head(const Prover *prover, const State *state, bool *has_changed) {
    const State *head = &prover->at_head;
    int32_t shift = state->begun - head->begun;
    for (uint32_t node = 0; node < prover->count; node++)
        if (state->is_leaving || shift <= 0 || (state->trips != TRIPS_UNKNOWN && shift % 2) ||
            state->done[node].count - shift != head->done[node].count ||
            state->done[node].ahead != head->done[node].ahead)
            return "the kernel does not run whole iterations";
    prover->proof->kernel_iterations = (uint32_t)shift;
    for (uint32_t location = 0; location < prover->location_count; location++)
        *has_changed |=
            forget_others(prover, &head->contents[location], state->contents[location], shift);
    return NULL;
}

static const char *follow(Prover *prover, State state, uint32_t at);

static uint32_t limit_of(const Prover *prover) {
    return min_u32(prover->answer->end, prover->answer->written->functions->instr_count);
}

static const char *jump(Prover *prover, State state, uint32_t at) {
    uint32_t target = prover->answer->written->settings[at].target;
    if (!prover->budget-- || target < prover->answer->first || target > limit_of(prover) ||
        (target <= at && (target != prover->head || !prover->at_head.done)))
        return "a branch leads out of the code";
    if (target > at)
        return follow(prover, state, target);
    bool has_changed = false;
    const char *offence = meet_at_head(prover, &state, &has_changed);
    if (offence || !has_changed)
        return offence;
    state = copy_state(prover, prover->at_head);
    return prover->arena->failed ? NULL : follow(prover, state, target);
}

static bool has_same_condition(const Instr *a, const Instr *b) {
    bool is_same_one = a->opcode == b->opcode;
    for (uint32_t k = 0; is_same_one && k < a->explicit_count; k++)
        is_same_one = a->operands[k].kind != OPERAND_IMMEDIATE ||
                      a->operands[k].value == b->operands[k].value;
    return is_same_one;
}

/* Follows the way that is taken, and leaves `state` as it is on the other. */
static const char *branch(Prover *prover, State *state, uint32_t at) {
    const Instr *old = &prover->loop[prover->count - 1], *new = &prover->code[at];
    bool is_taken_to_leave =
        prover->hooks->are_opposite && prover->hooks->are_opposite(prover->isa, old, new);
    if (state->is_leaving || (!is_taken_to_leave && !has_same_condition(old, new)))
        return "a branch is on another condition";
    State taken = copy_state(prover, *state);
    if (prover->arena->failed)
        return NULL;
    State *leaving = is_taken_to_leave ? &taken : state,
          *going_on = is_taken_to_leave ? state : &taken;
    leaving->is_leaving = true;
    going_on->begun++;
    pass_needless_test(prover, going_on);
    return jump(prover, taken, at);
}

/* Where the end is not given: a path ends once it has done all, and any copies that it needs. */
static bool ends_at(const Prover *prover, const State *state, uint32_t at) {
    const Instr *next = &prover->code[at];
    if (at < prover->least_end)
        return false;
    for (uint32_t node = 0; node < prover->count; node++)
        if (state->done[node].count != state->begun)
            return (next->flags & IS_BOUNDARY) && next->pin && !(next->flags & IS_TERMINATOR) &&
                   !instr_sets_mode(prover->hooks, prover->isa, next) &&
                   !(prover->hooks->is_padding && prover->hooks->is_padding(prover->isa, next));
    return !check_exit(prover, state) || (next->flags & IS_DEBUG) ||
           !instr_copied(prover->hooks, prover->isa, next);
}

static const char *follow(Prover *prover, State state, uint32_t at) {
    const char *offence = NULL;
    for (uint32_t start = at; at < limit_of(prover) && !offence && !prover->arena->failed &&
                              !ends_at(prover, &state, at);
         at++) {
        const Instr *instr = &prover->code[at];
        prover->proof->at = instr->flags & IS_DEBUG && !instr->pin ? prover->proof->at : at;
        if (at == prover->head && !prover->at_head.done)
            prover->at_head = copy_state(prover, state);
        else if (at == prover->head && at != start)
            return "the kernel has a second way in";
        if ((instr->flags & IS_DEBUG) && instr->pin)
            return "an instruction cannot be read";
        if (instr->flags & IS_DEBUG)
            continue;
        if (prover->hooks->is_jump && prover->hooks->is_jump(prover->isa, instr))
            return jump(prover, state, at);
        offence = run_instruction(prover, &state, at);
        prover->proof->run_count++;
        if (!offence && (instr->flags & IS_TERMINATOR))
            offence = branch(prover, &state, at);
    }
    prover->proof->end = max_u32(prover->proof->end, at);
    return offence || prover->arena->failed ? offence : check_exit(prover, &state);
}

/* Each way of a test of the parity reaches the kernel with other iterations in flight. */
static const char *follow_from_start(Prover *prover, State state) {
    uint32_t at = prover->answer->first;
    while (at < limit_of(prover) && (prover->code[at].flags & IS_DEBUG) && !prover->code[at].pin)
        at++;
    ParityTest test;
    uint32_t size = read_parity_test(prover, at, limit_of(prover), &test);
    if (!size)
        return follow(prover, state, prover->answer->first);
    prover->proof->at = at + size - 1;
    if (!is_test_of_counter(prover, test) || prover->head < at + size)
        return "a branch is on another bit than that which says if the trip count is even";
    if (test.scratch != NOT_FOUND)
        state.contents[test.scratch] = (Content){0};
    State taken = copy_state(prover, state);
    if (prover->arena->failed)
        return NULL;
    bool jumps_if_even = test.jumps_if_set == prover->counter.even.jumps_if_set;
    taken.trips = jumps_if_even ? TRIPS_EVEN : TRIPS_ODD;
    state.trips = jumps_if_even ? TRIPS_ODD : TRIPS_EVEN;
    pass_needless_test(prover, &taken);
    pass_needless_test(prover, &state);
    const char *offence = jump(prover, taken, at + size - 1);
    prover->at_head = (State){0};
    return offence || prover->arena->failed ? offence : follow(prover, state, at + size);
}

/* Pairs the instructions of the new code with the steps. */
static bool read_steps(Prover *prover) {
    const LoopAnswer *answer = prover->answer;
    const CodeStep *step = answer->replacement->steps,
                   *end = step + answer->replacement->step_count;
    for (uint32_t at = answer->first; at < answer->end; at++) {
        if (prover->code[at].flags & IS_DEBUG)
            continue;
        while (step < end && step->kind == STEP_LABEL)
            step++;
        if (step == end || (step->kind == STEP_OPERATION && step->operation >= prover->count))
            return false;
        prover->meant[at - answer->first] = step++;
    }
    return true;
}

/* No path ends above the last place that a branch up to the kernel's leads to. */
static void find_kernel(Prover *prover) {
    const LoopAnswer *answer = prover->answer;
    uint32_t farthest = answer->first;
    for (uint32_t at = answer->first;
         answer->replacement->is_loop && at < limit_of(prover) && prover->head == NOT_FOUND; at++) {
        uint32_t target = answer->written->settings[at].target;
        farthest = target == NOT_FOUND ? farthest : max_u32(farthest, max_u32(target, at + 1));
        if (target <= at) {
            prover->proof->kernel_first = prover->head = target;
            prover->proof->kernel_end = at + 1;
        }
    }
    prover->least_end = answer->end == NOT_FOUND ? farthest : answer->end;
}

static State state_on_entry(const Prover *prover) {
    State state = {ARENA_NEW(prover->arena, Content, prover->location_count),
                   ARENA_NEW(prover->arena, Progress, prover->count), 1, false, TRIPS_UNKNOWN};
    Instance *names = ARENA_NEW(prover->arena, Instance, prover->location_count);
    for (uint32_t location = 0; !prover->arena->failed && location < prover->location_count;
         location++) {
        names[location] = (Instance){UNWRITTEN, location, 0};
        state.contents[location] = (Content){&names[location], 1};
    }
    for (uint32_t node = 0; !prover->arena->failed && node < prover->count; node++) {
        Footprints own = prover->footprints[node];
        for (const Footprint *result = own.items; result < own.items + own.count; result++)
            for (uint32_t i = 0; i < result->list.count && result->is_written; i++)
                names[result->list.items[i]] = (Instance){node, result->list.items[i], -1};
    }
    return state;
}

static void prove(Arena *arena, const LoopAnswer *answer, LoopProof *proof) {
    enum {
        MOST_BRANCHES = 2000
    };
    const Operations *operations = &answer->replacement->operations;
    Prover prover = {arena,
                     answer,
                     answer->locations->isa,
                     answer->locations->hooks,
                     operations->instrs,
                     answer->written->functions->instrs,
                     ARENA_NEW(arena, Footprints, operations->count),
                     operations->count,
                     locations_limit(answer->locations),
                     answer->replacement->steps
                         ? ARENA_NEW(arena, const CodeStep *, answer->end - answer->first)
                         : NULL,
                     .head = NOT_FOUND,
                     .budget = MOST_BRANCHES,
                     .proof = proof};
    *proof = (LoopProof){.at = answer->first};
    if (arena->failed ||
        !strides_find(arena, answer->scope, prover.loop, prover.count, &prover.strides))
        return;
    for (uint32_t node = 0; node < prover.count; node++)
        prover.footprints[node] = footprints_of(arena, answer->locations, &prover.loop[node],
                                                operations->settings[node].context);
    prover.is_counted = answer->replacement->is_loop &&
                        counter_find(answer->locations, *operations, &prover.counter);
    find_kernel(&prover);
    State state = state_on_entry(&prover);
    if (arena->failed)
        return;
    proof->offence = !prover.meant || read_steps(&prover)
                         ? follow_from_start(&prover, state)
                         : "the code has other instructions than were planned";
}

static bool is_copy_at(const LoopAnswer *answer, const Program *program, uint32_t at) {
    return at < program->functions->instr_count && program->settings[at].printed.size &&
           instr_copied(answer->locations->hooks, program->isa, &program->functions->instrs[at]);
}

/* An epilogue may copy a value to where it is already. Such copies end at a label, and the input
 * does not go on with as many. */
static uint32_t past_spare_copies(const LoopAnswer *answer, uint32_t end) {
    const Program *written = answer->written;
    bool is_in_input = true;
    for (uint32_t at = end; is_copy_at(answer, written, at) && !written->settings[at].follows_wall;
         at++) {
        is_in_input &=
            is_copy_at(answer, answer->scope->program, answer->replacement->end + at - end);
        if (at + 1 == written->functions->instr_count || written->settings[at + 1].follows_wall)
            return is_in_input ? end : at + 1;
    }
    return end;
}

/* The paths must all end in one place, so the first proof only finds that. */
LoopProof verify_loop(Arena *arena, const LoopAnswer *answer) {
    LoopProof proof;
    prove(arena, answer, &proof);
    if (answer->end != NOT_FOUND || proof.offence || !answer->replacement->is_loop)
        return proof;
    LoopAnswer closed = *answer;
    closed.end = past_spare_copies(answer, proof.end);
    prove(arena, &closed, &proof);
    return proof;
}
