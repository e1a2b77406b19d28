#include "verify/loop.h"

#include "machine/target/formula.h"
#include "machine/target/strides.h"

#define UNWRITTEN (NOT_FOUND - 1) /* the loop leaves the register alone */
#define FORGOTTEN NOT_FOUND

typedef struct {
    uint32_t writer;   /* an instruction of the loop, counted from its first; or one of the above */
    uint32_t location; /* that it writes there */
    int32_t iteration; /* -1 for the value that the register has on entry */
} Instance;

typedef struct {
    Instance *contents; /* by location */
    int32_t *done;      /* by instruction of the loop: its instances so far */
    int32_t begun;      /* iterations */
    bool is_leaving;    /* the last branch said that there is no other */
} State;

typedef struct {
    Arena *arena;
    const LoopAnswer *answer;
    const Isa *isa;
    const RenameHooks *hooks;
    const Instr *loop, *code;
    const InstrSetting *settings; /* of the loop */
    Footprints *footprints;       /* likewise */
    uint32_t count, location_count;
    uint32_t *meant; /* by instruction of the new code: that of the loop, or NOT_FOUND */
    Strides strides;
    uint32_t head; /* where the branch back leads, or NOT_FOUND */
    State at_head;
    uint32_t budget; /* of branches, which ends any code that does not settle */
} Prover;

/* The loop as it was */

static bool writes(const Prover *prover, uint32_t node, uint32_t location) {
    return footprint_writing(prover->footprints[node], location) != NOT_FOUND;
}

/* What the location holds just before this instance. */
static Instance held_before(const Prover *prover, uint32_t node, int32_t iteration,
                            uint32_t location) {
    for (uint32_t back = 1; back <= prover->count; back++) {
        uint32_t writer = (node + prover->count - back) % prover->count;
        if (writes(prover, writer, location))
            return (Instance){writer, location, iteration - (back > node)};
    }
    return (Instance){UNWRITTEN, location, 0};
}

static bool is_same(Instance a, Instance b) {
    return a.writer != FORGOTTEN && a.writer == b.writer && a.location == b.location &&
           a.iteration == b.iteration;
}

/* How far the value is from the one that its register had on entry. False unless the loop only adds
 * constants to that register. */
static bool find_advance(const Prover *prover, Instance value, int64_t *advance) {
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

/* One instruction */

typedef struct {
    const Instr *old, *new;
    Footprints was, is;
    uint32_t node;
    int32_t iteration;
} Match;

/* Whether a base with another value, and another offset, come to the same address. */
static bool has_same_address(const Prover *prover, const State *state, Match match, Sum old) {
    Formula formula = formula_of(prover->isa, match.new);
    LocationList was = match.was.items[old.base - match.old->operands].list,
                 is = match.is.items[old.base - match.old->operands].list;
    if (formula.address.kind != SUM_EXACT || formula.address.symbol || was.count != is.count ||
        !was.count)
        return false;
    Instance wanted = held_before(prover, match.node, match.iteration, was.items[0]),
             found = state->contents[is.items[0]];
    int64_t wanted_advance = 0, found_advance = 0;
    if (!is_same(wanted, found) &&
        (wanted.location != found.location || !find_advance(prover, wanted, &wanted_advance) ||
         !find_advance(prover, found, &found_advance)))
        return false;
    return wanted_advance + old.offset == found_advance + formula.address.offset;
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
        return old->value == new->value;
    LocationList was = match.was.items[k].list, is = match.is.items[k].list;
    if (was.count != is.count || (!was.count && old->reg != new->reg))
        return false;
    /* What has moved must be a run as before, and in a place where the operand may be. */
    if (was.count && old->reg != new->reg &&
        (!locations_are_run(is) || is.items[0] / BANK_SIZE != was.items[0] / BANK_SIZE ||
         !(match.was.items[k].starts & location_bit(is.items[0]))))
        return false;
    for (uint32_t i = 0; i < was.count && match.was.items[k].is_read; i++)
        if (!is_same(held_before(prover, match.node, match.iteration, was.items[i]),
                     state->contents[is.items[i]]))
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
                      prover->hooks->takes_offset(prover->isa, match.old, address.offset);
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

static bool passes_an_access(const Prover *prover, const State *state, Match match) {
    for (uint32_t other = 0; other < prover->count && match.old->access_count; other++)
        for (int32_t i = state->done[other]; i < match.iteration + (other < match.node); i++)
            if (strides_conflict(&prover->strides, other, match.node,
                                 (uint32_t)(match.iteration - i)))
                return true;
    return false;
}

/* A register that is never renamed may keep a part of what it held, as a sticky flag does. */
static bool overwrites_the_same(const Prover *prover, const State *state, Match match) {
    for (uint32_t k = 0; k < match.was.count; k++) {
        LocationList was = match.was.items[k].list, is = match.is.items[k].list;
        for (uint32_t i = 0; i < was.count && match.was.items[k].is_written; i++)
            if (was.items[i] >= LOCATION_COUNT &&
                !is_same(held_before(prover, match.node, match.iteration, was.items[i]),
                         state->contents[is.items[i]]))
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

static const char *run_operation(const Prover *prover, State *state, uint32_t at) {
    uint32_t node = prover->meant[at - prover->answer->first];
    Match match = {&prover->loop[node],
                   &prover->code[at],
                   prover->footprints[node],
                   footprints_of(prover->arena, prover->answer->locations, &prover->code[at],
                                 prover->settings[node].context),
                   node,
                   state->done[node]};
    if (match.iteration >= state->begun)
        return "an instruction runs for an iteration that may not happen";
    if (!reads_the_same(prover, state, match))
        return "an instruction is another, or reads other values";
    if (!overwrites_the_same(prover, state, match))
        return "the writes of a register that is not renamed change their order";
    if (passes_an_access(prover, state, match))
        return "an access passes another that it may conflict with";
    if (spoils_an_input(match))
        return "a result overlaps an input that it must lie apart from";
    LocationSet written = {0};
    for (uint32_t k = 0; k < match.was.count; k++) {
        LocationList was = match.was.items[k].list, is = match.is.items[k].list;
        for (uint32_t i = 0; i < was.count && match.was.items[k].is_written; i++) {
            if (set_has(written, is.items[i]))
                return "an instruction writes one register twice";
            set_add(&written, is.items[i]);
            state->contents[is.items[i]] = (Instance){node, was.items[i], match.iteration};
        }
    }
    state->done[node]++;
    return NULL;
}

static uint32_t width_rank(const Prover *prover, Reg reg) {
    const Isa *isa = prover->isa;
    return prover->hooks->width_rank(str_of(isa_name(isa, isa->registers[reg].name)));
}

/* Nothing is known of the size of a value from before the loop. */
static bool is_wide_enough(const Prover *prover, Reg reg, Instance value) {
    if (value.writer >= prover->count || value.iteration < 0)
        return false;
    uint32_t result = footprint_writing(prover->footprints[value.writer], value.location);
    return width_rank(prover, prover->loop[value.writer].operands[result].reg) <=
           width_rank(prover, reg);
}

static const char *run_other(const Prover *prover, const State *state, const Instr *instr) {
    const Operand *source = prover->hooks->copied(prover->isa, instr);
    if (!source)
        return prover->hooks->is_padding && prover->hooks->is_padding(prover->isa, instr)
                   ? NULL
                   : "there is an instruction that the loop lacks";
    LocationList to = locations_of(prover->answer->locations, instr->operands),
                 from = locations_of(prover->answer->locations, source);
    if (to.count != 1 || from.count != 1)
        return "a copy is of no single register";
    if (!is_wide_enough(prover, source->reg, state->contents[from.items[0]]))
        return "a copy may lose a part of its value";
    state->contents[to.items[0]] = state->contents[from.items[0]];
    return NULL;
}

/* Paths */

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
        if (state->done[node] != state->begun)
            return "an iteration is left unfinished";
    for (uint32_t location = 0; location < prover->location_count; location++) {
        const Instance *found = &state->contents[location];
        bool is_live = location >= LOCATION_COUNT ? found->writer != UNWRITTEN
                                                  : set_has(prover->answer->live_out, location);
        if (is_live && !is_same(held_before(prover, 0, state->begun, location), *found))
            return "a register that is live afterwards has another value";
    }
    return NULL;
}

/* Sets `*has_changed` if something had to be forgotten. */
static const char *meet_at_head(const Prover *prover, const State *state, bool *has_changed) {
    const State *head = &prover->at_head;
    int32_t shift = state->begun - head->begun;
    for (uint32_t node = 0; node < prover->count; node++)
        if (state->is_leaving || shift <= 0 || state->done[node] - shift != head->done[node])
            return "the kernel does not run whole iterations";
    for (uint32_t location = 0; location < prover->location_count; location++) {
        Instance value = state->contents[location];
        value.iteration -= value.writer < prover->count ? shift : 0;
        if (head->contents[location].writer != FORGOTTEN &&
            !is_same(value, head->contents[location])) {
            head->contents[location].writer = FORGOTTEN;
            *has_changed = true;
        }
    }
    return NULL;
}

static const char *follow(Prover *prover, State state, uint32_t at);

static const char *jump(Prover *prover, State state, uint32_t at) {
    uint32_t target = prover->answer->written->settings[at].target;
    if (!prover->budget-- || target < prover->answer->first || target > prover->answer->end ||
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
    bool is_taken_to_leave = prover->hooks->are_opposite(prover->isa, old, new);
    if (state->is_leaving || (!is_taken_to_leave && !has_same_condition(old, new)))
        return "a branch is on another condition";
    State taken = copy_state(prover, *state);
    State *leaving = is_taken_to_leave ? &taken : state,
          *going_on = is_taken_to_leave ? state : &taken;
    leaving->is_leaving = true;
    going_on->begun++;
    return prover->arena->failed ? NULL : jump(prover, taken, at);
}

static const char *follow(Prover *prover, State state, uint32_t at) {
    const char *offence = NULL;
    for (uint32_t start = at; at < prover->answer->end && !offence && !prover->arena->failed;
         at++) {
        const Instr *instr = &prover->code[at];
        if (at == prover->head && !prover->at_head.done)
            prover->at_head = copy_state(prover, state);
        else if (at == prover->head && at != start)
            return "the kernel has a second way in";
        if ((instr->flags & IS_DEBUG) && instr->pin)
            return "an instruction cannot be read";
        if (instr->flags & IS_DEBUG)
            continue;
        if (prover->hooks->is_jump(prover->isa, instr))
            return jump(prover, state, at);
        bool is_operation = prover->meant[at - prover->answer->first] != NOT_FOUND;
        offence =
            is_operation ? run_operation(prover, &state, at) : run_other(prover, &state, instr);
        if (!offence && (instr->flags & IS_TERMINATOR))
            offence = branch(prover, &state, at);
    }
    return offence || prover->arena->failed ? offence : check_exit(prover, &state);
}

/* Pairs the instructions of the new code with the steps, and finds its kernel. */
static bool read_steps(Prover *prover) {
    const LoopAnswer *answer = prover->answer;
    const CodeStep *step = answer->replacement->steps,
                   *end = step + answer->replacement->step_count;
    for (uint32_t at = answer->first; at < answer->end; at++) {
        if (prover->code[at].flags & IS_DEBUG)
            continue;
        while (step < end && step->kind == STEP_LABEL)
            step++;
        uint32_t node = step < end ? step->operation : NOT_FOUND;
        if (step == end || (step->kind == STEP_OPERATION && node >= prover->count))
            return false;
        prover->meant[at - answer->first] = step++->kind == STEP_OPERATION ? node : NOT_FOUND;
        if (answer->written->settings[at].target <= at)
            prover->head = answer->written->settings[at].target;
    }
    return true;
}

const char *verify_loop(Arena *arena, const LoopAnswer *answer) {
    enum {
        MOST_BRANCHES = 2000
    };
    const CodeReplacement *replacement = answer->replacement;
    Prover prover = {arena,
                     answer,
                     answer->locations->isa,
                     answer->locations->hooks,
                     replacement->operations.instrs,
                     answer->written->functions->instrs,
                     replacement->operations.settings,
                     ARENA_NEW(arena, Footprints, replacement->operations.count),
                     replacement->operations.count,
                     locations_limit(answer->locations),
                     ARENA_NEW(arena, uint32_t, answer->end - answer->first),
                     .head = NOT_FOUND,
                     .budget = MOST_BRANCHES};
    State state = {ARENA_NEW(arena, Instance, prover.location_count),
                   ARENA_NEW(arena, int32_t, prover.count), 1, false};
    if (arena->failed ||
        !strides_find(arena, answer->scope, prover.loop, prover.count, &prover.strides))
        return NULL;
    for (uint32_t location = 0; location < prover.location_count; location++)
        state.contents[location] = (Instance){UNWRITTEN, location, 0};
    for (uint32_t node = 0; node < prover.count; node++) {
        Footprints own = prover.footprints[node] = footprints_of(
            arena, answer->locations, &prover.loop[node], prover.settings[node].context);
        for (const Footprint *result = own.items; result < own.items + own.count; result++)
            for (uint32_t i = 0; i < result->list.count && result->is_written; i++)
                state.contents[result->list.items[i]] = (Instance){node, result->list.items[i], -1};
    }
    return read_steps(&prover) ? follow(&prover, state, answer->first)
                               : "the code has other instructions than were planned";
}
