/* verify/verify.c: the steps for one block, and the order in which a function's blocks take them.
 */
#include "verify/comparison.h"

#include "program/liveness.h"

/* One block */

static Comparison begin(Arena *arena, const Scope *scope, Proof *proof) {
    return (Comparison){.arena = arena,
                        .scope = scope,
                        .isa = scope->machine->isa,
                        .is_iloc = scope->function->lines != NULL,
                        .terms.arena = arena,
                        .access_rule = access_rule_of(scope),
                        .proof = proof};
}

/* The checks go in the answer's order, so an effect that came too early is found after a later
 * offence has ended the run, and takes its place. */
static bool compare(Comparison *c) {
    const char *shortage = NULL;
    uint32_t end = c->flights ? first_without_room(c, &shortage) : c->answer.count;
    bool is_right = run_answer(c, end) && (!shortage || offend(c, end, "%s", shortage));
    is_right = !c->arena->failed && check_effects(c) && is_right && check_locations(c, PHYSICAL) &&
               (c->is_reordering ? check_locations(c, VIRTUAL) : check_live_virtuals(c));
    for (RegisterKind kind = PHYSICAL; kind <= VIRTUAL; kind++) {
        forget_contents(&c->input, kind);
        forget_contents(&c->answer, kind);
    }
    return is_right;
}

/* A reordering */

static bool make_room(RegisterTables *tables, size_t size) {
    if (tables->size < size) {
        tables->contents = ARENA_NEW(tables->arena, Content, 2 * (2 * size));
        tables->size = tables->contents ? 2 * size : 0;
    }
    return !tables->arena->failed;
}

/* The answer's operations are copies of the input's. */
static bool list_reordered(Comparison *c, uint32_t first, uint32_t end, const uint32_t *sequence,
                           uint32_t count) {
    const Instr *instrs = c->scope->function->instrs;
    uint32_t *numbers = arena_take(c->arena, end - first, sizeof(uint32_t));
    Side *answer = &c->answer;
    answer->ops = arena_take(c->arena, count, sizeof(Op));
    answer->reads = c->input.reads;
    answer->writes = c->input.writes;
    if (c->arena->failed)
        return false;
    for (uint32_t op = 0; op < c->input.count; op++)
        numbers[c->input.ops[op].instr - &instrs[first]] = op;
    for (uint32_t i = 0; i < count; i++) {
        if (sequence[i] < first || sequence[i] >= end)
            return offend(c, answer->count, "an instruction comes twice, or from another region");
        if (instrs[sequence[i]].flags & IS_DEBUG)
            continue;
        Op *op = &answer->ops[answer->count++];
        *op = c->input.ops[numbers[sequence[i] - first]];
        op->partner = numbers[sequence[i] - first];
    }
    return true;
}

/* Each instruction of a conditional block must keep its neighbours there. */
static bool keeps_blocks(const Instr *instrs, uint32_t first, const uint32_t *sequence,
                         uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t before = i ? sequence[i - 1] : first - 1;
        uint32_t after = i + 1 < count ? sequence[i + 1] : first + count;
        if (((instrs[sequence[i]].ties & BOUND_BEFORE) && before + 1 != sequence[i]) ||
            ((instrs[sequence[i]].ties & BOUND_AFTER) && after != sequence[i] + 1))
            return false;
    }
    return true;
}

bool verify_reordering(Arena *arena, const Scope *scope, RegisterTables *tables, uint32_t first,
                       uint32_t end, const uint32_t *sequence, uint32_t count, Offence *offence) {
    const Isa *isa = scope->machine->isa;
    for (; count && first < end && sequence[count - 1] == end - 1; end--)
        count--;
    /* On a stand-alone model, the instructions that stayed at the start may compute addresses. */
    for (; count && first < end && *sequence == first && !isa->is_stand_alone; first++, sequence++)
        count--;
    *offence = (Offence){0};
    if (!count && first == end)
        return true;
    if (!make_room(tables, (size_t)isa->unit_count + scope->function->virtual_count + 1))
        return false;
    Proof proof = {0};
    Comparison c = begin(arena, scope, &proof);
    c.is_reordering = true;
    c.input.code = c.answer.code = (Answer){.program = scope->program, .function = scope->function};
    c.input.contents = tables->contents;
    c.answer.contents = tables->contents + tables->size;
    if (isa->is_stand_alone)
        c.facts = ARENA_NEW(arena, Facts, end - first);
    if (list_operations(&c, &c.input, first, end, NULL) &&
        list_reordered(&c, first, end, sequence, count) &&
        (keeps_blocks(scope->function->instrs, first, sequence, count) ||
         offend(&c, 0, "a conditional block is no longer in one piece")))
        compare(&c);
    *offence = proof.offence;
    return !arena->failed && !scope->arena->failed;
}

/* A function */

typedef struct {
    Arena *arena;
    Arena block_arena;
    const Scope *scope;
    PinRule *why_pinned;
    Side input, answer;  /* the parts that last from block to block */
    uint32_t *opposites; /* by block of the input: the answer's, or NOT_FOUND */
    uint32_t *positions;
    Proof *proof;
} Verifier;

static bool look_at_block(Verifier *v, uint32_t number, Proof *proof, bool is_second_look) {
    arena_reset(&v->block_arena);
    alias_start_region(v->scope->alias);
    Comparison c = begin(&v->block_arena, v->scope, proof);
    c.input = v->input;
    c.answer = v->answer;
    const Function *input = c.input.code.function, *answer = c.answer.code.function;
    const Block *own = c.input.block = &input->blocks[number];
    const Block *other = c.answer.block = &answer->blocks[v->opposites[number]];
    c.is_timed = answer->lines && c.isa->lacks_interlocks;
    c.facts = ARENA_NEW(c.arena, Facts, own->end - own->first);
    bool is_right = list_operations(&c, &c.input, own->first, own->end, v->why_pinned) &&
                    list_operations(&c, &c.answer, other->first, other->end, v->why_pinned) &&
                    (!is_second_look || keeps_names(&c)) && (!answer->lines || plan_flights(&c)) &&
                    compare(&c);
    for (uint32_t op = 0; is_right && op < c.input.count; op++)
        v->positions[c.input.ops[op].instr - input->instrs] =
            (uint32_t)(c.answer.ops[c.input.ops[op].partner].instr - answer->instrs);
    Offence *offence = &proof->offence;
    if (offence->message)
        offence->message = arena_printf(v->arena, "%s", offence->message);
    v->arena->failed |= v->block_arena.failed;
    return is_right && !v->arena->failed;
}

static bool compare_block(Verifier *v, uint32_t number) {
    if (v->opposites[number] == NOT_FOUND || look_at_block(v, number, v->proof, false))
        return true;
    Proof second = {.ends = v->proof->ends};
    if (!v->arena->failed && !look_at_block(v, number, &second, true) && second.offence.message)
        v->proof->offence = second.offence;
    return false;
}

/* In ILOC, `nop`s without a label may be a block, which comes and goes with them. */
static uint32_t next_block(const Function *function, uint32_t number) {
    while (number < function->block_count && !function->blocks[number].name.size &&
           function->blocks[number].first == function->blocks[number].end)
        number++;
    return number;
}

static const char *name_block(Verifier *v, const Function *function, uint32_t number) {
    if (number >= function->block_count)
        return "no more blocks";
    Str name = function->blocks[number].name;
    return name.size ? arena_printf(v->arena, "the block %.*s", STR_ARG(name))
                     : "a block without a label";
}

static bool blame_block(Verifier *v, uint32_t own, uint32_t other) {
    const Function *answer = v->answer.code.function;
    const char *found = name_block(v, answer, other);
    const char *wanted = name_block(v, v->input.code.function, own);
    uint32_t instr = other < answer->block_count ? answer->blocks[other].first : UINT32_MAX;
    if (found && wanted)
        v->proof->offence = (Offence){
            arena_printf(v->arena, "here the answer has %s, but the input has %s", found, wanted),
            answer->instr_count ? answer->instrs[min_u32(instr, answer->instr_count - 1)].text.text
                                : NULL};
    return false;
}

static bool pair_blocks(Verifier *v) {
    const Function *input = v->input.code.function, *answer = v->answer.code.function;
    bool has_labels = input->lines || v->scope->program->language->names_blocks;
    memset(v->opposites, 0xFF, input->block_count * sizeof(uint32_t));
    uint32_t own = next_block(input, 0), other = next_block(answer, 0);
    for (; own < input->block_count && other < answer->block_count;
         own = next_block(input, own + 1), other = next_block(answer, other + 1)) {
        if (has_labels && !str_equal(input->blocks[own].name, answer->blocks[other].name))
            break;
        v->opposites[own] = other;
    }
    /* An answer of nothing but `nop`s lacks operations, not a block. */
    if (input->block_count == 1 && answer->block_count == 1 && !answer->instr_count)
        return v->opposites[0] = 0, true;
    return (own == input->block_count && other == answer->block_count) ||
           blame_block(v, own, other);
}

/* In file order, except that a block waits until one that leads to it has been compared. A register
 * is then written before it is read, and so has found its counterpart. */
static bool compare_blocks(Verifier *v) {
    const Function *function = v->input.code.function;
    uint32_t count = function->block_count;
    bool *is_reached = ARENA_NEW(v->arena, bool, count + 1);
    uint32_t *stack = ARENA_NEW(v->arena, uint32_t, count);
    if (v->arena->failed)
        return false;
    is_reached[0] = true;
    for (uint32_t next = 0; next < count; next++) {
        stack[0] = next;
        for (uint32_t depth = is_reached[next]; depth;) {
            const Block *block = &function->blocks[stack[--depth]];
            if (!compare_block(v, (uint32_t)(block - function->blocks)))
                return false;
            for (uint32_t s = 0; s < block->successor_count; s++) {
                if (!is_reached[block->successors[s]] && block->successors[s] < next)
                    stack[depth++] = block->successors[s];
                is_reached[block->successors[s]] = true;
            }
        }
    }
    for (uint32_t number = 0; number < count; number++)
        if (!is_reached[number] && !compare_block(v, number))
            return false;
    return true;
}

static Side open_side(Arena *arena, Answer code, const struct Liveness *liveness) {
    size_t size = (size_t)code.program->isa->unit_count + code.function->virtual_count + 1;
    return (Side){code, .contents = ARENA_NEW(arena, Content, size), .liveness = liveness};
}

bool verify_function(Arena *arena, const Scope *scope, PinRule *why_pinned, const Answer *answer,
                     Proof *proof) {
    const Function *function = scope->function;
    Verifier v = {
        arena,
        .scope = scope,
        .why_pinned = why_pinned,
        .input = open_side(arena, (Answer){scope->program, function, NULL, NULL}, scope->liveness),
        .answer = open_side(arena, *answer, liveness_find(arena, answer->function)),
        .opposites = ARENA_NEW(arena, uint32_t, function->block_count),
        .positions = ARENA_NEW(arena, uint32_t, function->instr_count),
        .proof = proof};
    *proof = (Proof){.positions = v.positions,
                     .ends = ARENA_NEW(arena, uint32_t, answer->function->instr_count)};
    if (!arena->failed && pair_registers(arena, &v.input, &v.answer) && pair_blocks(&v))
        compare_blocks(&v);
    arena_free(&v.block_arena);
    return !arena->failed && !scope->arena->failed;
}
