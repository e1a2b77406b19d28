/* verify/loop_steps.c: which instance of the loop's an instruction of the new code is.
 *
 *     ldr s0, [x1, #4]        in iteration 0, this loads what
 *     ldr s1, [x1], #4        this does in iteration 1
 * Without steps to say which is meant, the result gets the name of each instance that the
 * instruction could be. It then counts as the oldest of those that has not run. Read next:
 * verify/loop.c. */
#include "verify/prover.h"

#include "machine/target/formula.h"

#define PASSES "an access passes another that it may conflict with"

typedef struct {
    const Instr *old, *new;
    Footprints was, is;
    uint32_t node;
    int32_t iteration;
    bool is_doubled; /* it is the next iteration's too */
} Match;

/* Whether a base with another value, and another offset, come to the same address. */
static bool has_same_address(const Prover *prover, const State *state, Match match, Sum old) {
    Formula formula = formula_of(prover->isa, match.new);
    LocationList was = match.was.items[old.base - match.old->operands].list,
                 is = match.is.items[old.base - match.old->operands].list;
    if (formula.address.kind != SUM_EXACT || formula.address.symbol || was.count != is.count ||
        !was.count)
        return false;
    Instance wanted = held_before(prover, match.node, match.iteration, was.items[0]);
    Content found = state->contents[is.items[0]];
    int64_t wanted_advance = 0, found_advance = 0;
    for (const Instance *name = found.names; name < found.names + found.count; name++)
        if (name->location == wanted.location && find_advance(prover, wanted, &wanted_advance) &&
            find_advance(prover, *name, &found_advance))
            return wanted_advance + old.offset == found_advance + formula.address.offset;
    return content_is(found, wanted) && old.offset == formula.address.offset;
}

static bool has_same_operand(const Prover *prover, const State *state, Match match, uint32_t k) {
    const Operand *old = &match.old->operands[k], *new = &match.new->operands[k];
    const Program *input = prover->answer->scope->program;
    if (old->kind != new->kind || operand_is_def(old) != operand_is_def(new))
        return false;
    if (old->kind == OPERAND_SYMBOL)
        return str_equal(input->language->symbol_text(input, old),
                         input->language->symbol_text(prover->answer->written, new));
    if (old->kind != OPERAND_REGISTER)
        return match.is_doubled || old->value == new->value;
    LocationList was = match.was.items[k].list, is = match.is.items[k].list;
    if (was.count != is.count || (!was.count && old->reg != new->reg))
        return false;
    /* What has moved must be a run as before, and in a place where the operand may be. */
    if (was.count && old->reg != new->reg &&
        (!locations_are_run(is) || is.items[0] / BANK_SIZE != was.items[0] / BANK_SIZE ||
         !(match.was.items[k].starts & location_bit(is.items[0]))))
        return false;
    for (uint32_t i = 0; i < was.count && match.was.items[k].is_read; i++)
        if (!content_is(state->contents[is.items[i]],
                        held_before(prover, match.node, match.iteration, was.items[i])))
            return false;
    return true;
}

/* The base and the offset of a plain access count only by their sum. Of a branch, only the
 * registers are compared here. */
static bool reads_the_same(const Prover *prover, const State *state, Match match) {
    Formula formula = formula_of(prover->isa, match.old);
    Sum address = formula.address;
    bool is_branch = match.old->flags & IS_TERMINATOR;
    bool has_offset = address.kind == SUM_EXACT && address.base && !address.index &&
                      !address.symbol && formula.value.kind == SUM_UNKNOWN &&
                      instr_takes_offset(prover->hooks, prover->isa, match.old, address.offset);
    if (match.was.count != match.is.count ||
        (match.old->opcode != match.new->opcode && !is_branch &&
         !(has_offset && prover->hooks->are_forms &&
           prover->hooks->are_forms(instr_name(prover->isa, match.old),
                                    instr_name(prover->isa, match.new)))))
        return false;
    for (uint32_t k = 0; k < match.was.count; k++) {
        const Operand *operand = &match.old->operands[k];
        if ((has_offset && (operand == address.base || operand == address.base + 1)) ||
            (is_branch && operand->kind != OPERAND_REGISTER))
            continue;
        if (!has_same_operand(prover, state, match, k))
            return false;
    }
    return !has_offset || has_same_address(prover, state, match, address);
}

static bool has_run(const State *state, uint32_t node, int32_t iteration) {
    int32_t beyond = iteration - state->done[node].count;
    return beyond < 0 || (beyond < MOST_IN_FLIGHT && (state->done[node].ahead >> beyond & 1));
}

/* Straight code may show more than the loop did, such as where its pointers started. */
static bool are_apart_in_code(const Prover *prover, const Instr *earlier, const Instr *later) {
    const InstrSetting *settings = prover->answer->written->settings;
    for (const Instr *instr = earlier; instr < later; instr++)
        if ((instr->flags & IS_TERMINATOR) || settings[instr + 1 - prover->code].follows_wall)
            return false;
    const Instr pair[] = {*earlier, *later};
    return earlier < later &&
           !strides_conflict(&(Strides){prover->answer->scope, pair, (int64_t[2]){0}}, 0, 1, 0);
}

/* Whether one that it must follow has not run. */
static bool passes_an_access(const Prover *prover, const State *state, Match match) {
    for (uint32_t other = 0; other < prover->count && match.old->access_count; other++)
        for (int32_t i = state->done[other].count; i < match.iteration + (other < match.node); i++)
            if (!has_run(state, other, i) && strides_conflict(&prover->strides, other, match.node,
                                                              (uint32_t)(match.iteration - i)))
                return true;
    return false;
}

/* Whether one that must follow it has run. */
static bool was_passed(const Prover *prover, const State *state, Match match) {
    for (uint32_t other = 0; other < prover->count && match.old->access_count; other++)
        for (int32_t i = match.iteration + (other <= match.node); i < state->begun; i++)
            if (has_run(state, other, i) &&
                strides_conflict(&prover->strides, match.node, other,
                                 (uint32_t)(i - match.iteration)) &&
                !(state->begun - i <= MOST_IN_FLIGHT &&
                  are_apart_in_code(prover, state->done[other].latest[i % MOST_IN_FLIGHT],
                                    match.new)))
                return true;
    return false;
}

/* A register that is never renamed may keep a part of what it held, as a sticky flag does. */
static bool overwrites_the_same(const Prover *prover, const State *state, Match match) {
    for (uint32_t k = 0; k < match.was.count; k++) {
        LocationList was = match.was.items[k].list, is = match.is.items[k].list;
        for (uint32_t i = 0; i < was.count && match.was.items[k].is_written; i++)
            if (was.items[i] >= LOCATION_COUNT &&
                !content_is(state->contents[is.items[i]],
                            held_before(prover, match.node, match.iteration, was.items[i])))
                return false;
    }
    return true;
}

/* An early result may overlap an input only as it did in the loop. */
static bool spoils_an_input(Match match) {
    for (uint32_t k = 0; k < match.is.count; k++) {
        const Footprint *was = &match.was.items[k], *is = &match.is.items[k];
        for (uint32_t i = 0; i < is->list.count && !is->is_written && is->is_read; i++) {
            uint32_t result = footprint_writing(match.is, is->list.items[i]);
            if (result != NOT_FOUND && match.is.items[result].is_early &&
                is->list.items[0] - match.is.items[result].list.items[0] !=
                    was->list.items[0] - match.was.items[result].list.items[0])
                return true;
        }
    }
    return false;
}

static Match match_of(const Prover *prover, const State *state, uint32_t node, uint32_t at) {
    InstrContext context = prover->answer->replacement->operations.settings[node].context;
    return (Match){
        &prover->loop[node],
        &prover->code[at],
        prover->footprints[node],
        footprints_of(prover->arena, prover->answer->locations, &prover->code[at], context),
        node,
        state->done[node].count,
        is_doubled(prover, node, &prover->code[at])};
}

static bool writes_twice(Footprints footprints) {
    LocationSet written = {0};
    for (const Footprint *own = footprints.items; own < footprints.items + footprints.count; own++)
        for (uint32_t i = 0; i < own->list.count && own->is_written; i++) {
            if (set_has(written, own->list.items[i]))
                return true;
            set_add(&written, own->list.items[i]);
        }
    return false;
}

/* For a match that reads the same. */
static const char *objection_to(const Prover *prover, const State *state, Match match) {
    if (match.is_doubled &&
        (match.iteration + 1 >= state->begun || has_run(state, match.node, match.iteration + 1)))
        return "an increment is doubled for an iteration that may not happen, or has its own";
    if (!overwrites_the_same(prover, state, match))
        return "the writes of a register that is not renamed change their order";
    if (was_passed(prover, state, match))
        return PASSES;
    if (spoils_an_input(match))
        return "a result overlaps an input that it must lie apart from";
    return writes_twice(match.is) ? "an instruction writes one register twice" : NULL;
}

static void name_results(const Prover *prover, const State *state, const Match *matches,
                         uint32_t count) {
    for (uint32_t k = 0; k < matches->is.count; k++)
        for (uint32_t i = 0; i < matches->is.items[k].list.count && matches->is.items[k].is_written;
             i++) {
            Instance *names = ARENA_NEW(prover->arena, Instance, count);
            for (uint32_t n = 0; names && n < count; n++)
                names[n] = (Instance){matches[n].node, matches[n].was.items[k].list.items[i],
                                      matches[n].iteration + matches[n].is_doubled};
            state->contents[matches->is.items[k].list.items[i]] =
                (Content){names, names ? count : 0};
        }
}

void mark_as_run(const State *state, uint32_t node, int32_t iteration) {
    Progress *done = &state->done[node];
    for (done->ahead |= 1U << (iteration - done->count); done->ahead & 1; done->ahead >>= 1)
        done->count++;
}

static void count_as_run(const State *state, Match match) {
    state->done[match.node].latest[match.iteration % MOST_IN_FLIGHT] = match.new;
    mark_as_run(state, match.node, match.iteration);
    if (match.is_doubled)
        mark_as_run(state, match.node, match.iteration + 1);
}

static const char *run_operation(const Prover *prover, const State *state, Match match) {
    if (match.iteration >= state->begun ||
        match.iteration - state->done[match.node].count >= MOST_IN_FLIGHT)
        return "an instruction runs for an iteration that may not happen";
    if (!reads_the_same(prover, state, match))
        return "an instruction is another, or reads other values";
    const char *objection =
        passes_an_access(prover, state, match) ? PASSES : objection_to(prover, state, match);
    if (objection)
        return objection;
    name_results(prover, state, &match, 1);
    count_as_run(state, match);
    return NULL;
}

static uint32_t width_rank(const Prover *prover, Reg reg) {
    const Isa *isa = prover->isa;
    return prover->hooks->width_rank(str_of(isa_name(isa, isa->registers[reg].name)));
}

/* Nothing is known of the size of a value from before the loop. */
static bool is_wide_enough(const Prover *prover, Reg reg, Content content) {
    Instance value = content.count ? *content.names : (Instance){UNWRITTEN, 0, 0};
    if (value.writer >= prover->count || value.iteration < 0)
        return false;
    uint32_t result = footprint_writing(prover->footprints[value.writer], value.location);
    return width_rank(prover, prover->loop[value.writer].operands[result].reg) <=
           width_rank(prover, reg);
}

static const char *run_other(const Prover *prover, const State *state, const Instr *instr) {
    const Operand *source = instr_copied(prover->hooks, prover->isa, instr);
    if (!source)
        return prover->hooks->is_padding && prover->hooks->is_padding(prover->isa, instr)
                   ? NULL
                   : "there is an instruction that the input lacks";
    LocationList to = locations_of(prover->answer->locations, instr->operands),
                 from = locations_of(prover->answer->locations, source);
    if (to.count != 1 || from.count != 1)
        return "a copy is of no single register";
    if (!is_wide_enough(prover, source->reg, state->contents[from.items[0]]))
        return "a copy may lose a part of its value";
    state->contents[to.items[0]] = state->contents[from.items[0]];
    return NULL;
}

static bool may_stand_for(const Prover *prover, const Instr *old, const Instr *new) {
    return old->opcode == new->opcode || (old->flags & new->flags & IS_TERMINATOR) ||
           (old->access_count && new->access_count && prover->hooks->are_forms &&
            prover->hooks->are_forms(instr_name(prover->isa, old), instr_name(prover->isa, new)));
}

typedef struct {
    VEC(Match) matches;
    uint32_t oldest;       /* of those that have not run; or NOT_FOUND */
    const char *objection; /* to one that has not run, and reads the same */
    /* The oldest of those that pass an access. If nothing else fits it is taken, and judged when
     * that access runs. */
    Match passing;
    bool has_namesake;
} Guess;

static void guess_iterations(const Prover *prover, const State *state, Match match, Guess *guess) {
    int32_t end = (int32_t)min_i64(state->begun, match.iteration + MOST_IN_FLIGHT);
    for (match.iteration = (int32_t)max_i64(end - MOST_IN_FLIGHT, 0); match.iteration < end;
         match.iteration++) {
        if (!reads_the_same(prover, state, match))
            continue;
        const char *objection = objection_to(prover, state, match);
        bool is_due = !has_run(state, match.node, match.iteration);
        guess->objection = objection && is_due ? objection : guess->objection;
        bool passes = !objection && passes_an_access(prover, state, match);
        if (passes && is_due && (!guess->passing.old || match.iteration < guess->passing.iteration))
            guess->passing = match;
        if (objection || passes || !VEC_PUSH(prover->arena, &guess->matches, match))
            continue;
        if (is_due && (guess->oldest == NOT_FOUND ||
                       match.iteration < guess->matches.items[guess->oldest].iteration))
            guess->oldest = guess->matches.count - 1;
    }
}

static const char *run_by_guessing(const Prover *prover, const State *state, uint32_t at) {
    const Instr *instr = &prover->code[at];
    Arena scratch = {0};
    Prover guesser = *prover;
    guesser.arena = &scratch;
    Guess guess = {.oldest = NOT_FOUND};
    for (uint32_t node = 0; node < prover->count && !scratch.failed; node++)
        if (may_stand_for(prover, &prover->loop[node], instr)) {
            guess.has_namesake = true;
            guess_iterations(&guesser, state, match_of(&guesser, state, node, at), &guess);
        }
    if (guess.oldest == NOT_FOUND && guess.passing.old) {
        guess.matches.count = 0;
        guess.oldest = VEC_PUSH(&scratch, &guess.matches, guess.passing) ? 0 : NOT_FOUND;
    }
    if (guess.oldest != NOT_FOUND) {
        name_results(prover, state, guess.matches.items, guess.matches.count);
        count_as_run(state, guess.matches.items[guess.oldest]);
    }
    prover->arena->failed |= scratch.failed;
    arena_free(&scratch);
    if (guess.oldest != NOT_FOUND)
        return NULL;
    if (!guess.has_namesake || instr_copied(prover->hooks, prover->isa, instr))
        return run_other(prover, state, instr);
    return guess.objection ? guess.objection
                           : "no instruction of the input that is still to run reads these values";
}

const char *run_instruction(const Prover *prover, const State *state, uint32_t at) {
    if (!prover->meant)
        return run_by_guessing(prover, state, at);
    const CodeStep *step = prover->meant[at - prover->answer->first];
    if (step->kind != STEP_OPERATION)
        return run_other(prover, state, &prover->code[at]);
    Match match = match_of(prover, state, step->operation, at);
    bool is_second = step->is_second && !match.is_doubled;
    while (state->trips != TRIPS_UNKNOWN && (has_run(state, match.node, match.iteration) ||
                                             may_be_last(state, match.iteration) != is_second))
        match.iteration++;
    return run_operation(prover, state, match);
}
