/* run/check/new_code.c: -check of assembly that is renamed or pipelined.
 *
 * The two files are walked side by side. Each loop that the pipeliner could take, and each region,
 * goes to the proof of verify/loop.h, which also finds where its new code ends. Whatever stands
 * between them must be as it was, and each branch and label must still lead to the same place. */
#include "run/check/parts.h"

#include "base/scan.h"
#include "machine/target/write_backs.h"
#include "run/pipelining.h"
#include "verify/loop.h"

typedef struct {
    Pipeliner pipeliner;
    const Program *input, *answer;
    uint32_t at;      /* in the answer */
    uint32_t *places; /* by instruction of the input, and for its end: where the answer has it */
    VEC(uint32_t) branches; /* outside the loops, in pairs: the input's, and the answer's */
    Grade *grade;
    Offence *offence;
} Walk;

static bool is_wall(const Instr *instr) {
    return (instr->flags & IS_DEBUG) && !instr->pin;
}

static uint32_t past_walls(const Program *program, uint32_t at) {
    while (at < program->functions->instr_count && is_wall(&program->functions->instrs[at]))
        at++;
    return at;
}

static bool blame(const Walk *walk, uint32_t at, const char *message) {
    const Function *function = walk->answer->functions;
    *walk->offence =
        (Offence){message, at < function->instr_count ? function->instrs[at].text.text : NULL};
    return false;
}

/* A `nop` may part an erratum's pair. */
static void skip_padding(Walk *walk, const Instr *next) {
    const Function *function = walk->answer->functions;
    const RenameHooks *hooks = walk->pipeliner.locations.hooks;
    bool may_pad = hooks->is_padding && !(next && hooks->is_padding(walk->input->isa, next));
    walk->at = past_walls(walk->answer, walk->at);
    while (may_pad && walk->at < function->instr_count &&
           hooks->is_padding(walk->input->isa, &function->instrs[walk->at]))
        walk->at = past_walls(walk->answer, walk->at + 1);
}

static bool is_same_operand(const Walk *walk, const Operand *old, const Operand *new) {
    const Language *language = walk->input->language;
    if (old->kind != new->kind)
        return false;
    if (old->kind == OPERAND_SYMBOL)
        return str_equal(language->symbol_text(walk->input, old),
                         language->symbol_text(walk->answer, new));
    return old->kind == OPERAND_REGISTER ? old->reg == new->reg : old->value == new->value;
}

static bool pass_pinned(Walk *walk, uint32_t i) {
    const Instr *old = &walk->input->functions->instrs[i];
    skip_padding(walk, old);
    if (walk->at == walk->answer->functions->instr_count)
        return blame(walk, walk->at, "the answer ends before the input does");
    const Instr *new = &walk->answer->functions->instrs[walk->at];
    bool is_branch = walk->input->settings[i].target != NOT_FOUND;
    bool is_same = old->opcode == new->opcode && old->explicit_count == new->explicit_count &&
                   (old->opcode != UNKNOWN_OPCODE || str_equal(old->text, new->text));
    for (uint32_t k = 0; is_same && k < old->explicit_count; k++)
        is_same = (is_branch && old->operands[k].kind == OPERAND_SYMBOL) ||
                  is_same_operand(walk, &old->operands[k], &new->operands[k]);
    if (!is_same)
        return blame(walk, walk->at,
                     "the input has another instruction here, which must stay in place");
    Arena *scratch = &walk->pipeliner.scratch;
    walk->at++;
    return !is_branch || (VEC_PUSH(scratch, &walk->branches, i) &&
                          VEC_PUSH(scratch, &walk->branches, walk->at - 1));
}

/* If a loop fails both with its write-backs whole and split, the proof that got further is shown.
 */
static bool pass_new_code(Walk *walk, uint32_t first, uint32_t end, bool is_loop,
                          LoopProof *proof) {
    Pipeliner *pipeliner = &walk->pipeliner;
    CodeReplacement replacement = {first, end, is_loop,
                                   .operations = operations_between(walk->input, first, end)};
    LoopAnswer answer = {&pipeliner->scope, &pipeliner->locations,
                         &replacement,      live_after(pipeliner, end),
                         walk->answer,      walk->at,
                         NOT_FOUND};
    Arena arena = {0};
    *proof = verify_loop(&arena, &answer);
    if (proof->offence && is_loop &&
        write_backs_split(&arena, &pipeliner->locations, replacement.operations,
                          &replacement.operations)) {
        LoopProof split = verify_loop(&arena, &answer);
        *proof = !split.offence || split.run_count > proof->run_count ? split : *proof;
    }
    pipeliner->scratch.failed |= arena.failed;
    arena_free(&arena);
    walk->at = proof->end;
    return !pipeliner->scratch.failed &&
           (!proof->offence || blame(walk, proof->at, proof->offence));
}

static bool pass_loop(Walk *walk, const LoopOutcome *loop, LoopGrade *grade) {
    LoopProof proof;
    if (!pass_new_code(walk, loop->first, loop->end, true, &proof))
        return false;
    Span kernel = {proof.kernel_first, proof.kernel_end, NULL};
    *grade = (LoopGrade){loop, pipeliner_time(&walk->pipeliner, walk->answer, kernel, true) /
                                   proof.kernel_iterations};
    return true;
}

static bool pass_region(Walk *walk, const Region *region) {
    LoopProof proof;
    uint32_t first = walk->at;
    if (!pass_new_code(walk, region->first, region->end, false, &proof))
        return false;
    Lengths *total = &walk->grade->total;
    total->answer += (uint64_t)pipeliner_time(&walk->pipeliner, walk->answer,
                                              (Span){first, proof.end, NULL}, false);
    total->input += (uint64_t)pipeliner_time(&walk->pipeliner, walk->input,
                                             (Span){region->first, region->end, NULL}, false);
    return true;
}

static bool pass_all(Walk *walk, const Pipelining *pipelining, LoopGrade *grades) {
    const RegionList *regions = &walk->pipeliner.input->regions;
    uint32_t count = walk->input->functions->instr_count, loop = 0, region = 0;
    bool is_right = true;
    for (uint32_t i = past_walls(walk->input, 0); is_right && i < count;
         i = past_walls(walk->input, i)) {
        while (loop < pipelining->loop_count &&
               (pipelining->loops[loop].first < i || !loop_was_tried(&pipelining->loops[loop])))
            loop++;
        while (region < regions->count && regions->items[region].first < i)
            region++;
        walk->places[i] = walk->at = past_walls(walk->answer, walk->at);
        if (loop < pipelining->loop_count && pipelining->loops[loop].first == i) {
            is_right =
                pass_loop(walk, &pipelining->loops[loop], &grades[walk->grade->loop_count++]);
            i = pipelining->loops[loop].end;
        } else if (region < regions->count && regions->items[region].first == i) {
            is_right = pass_region(walk, &regions->items[region]);
            i = regions->items[region].end;
        } else {
            is_right = pass_pinned(walk, i++);
        }
    }
    if (!is_right)
        return false;
    skip_padding(walk, NULL);
    walk->places[count] = walk->at;
    return walk->at == walk->answer->functions->instr_count ||
           blame(walk, walk->at, "there is an instruction that the input lacks");
}

/* Whether only walls and padding lie between the answer's place for `old`, and `new`. */
static bool corresponds(Walk *walk, uint32_t old, uint32_t new) {
    if (new == NOT_FOUND)
        return false;
    walk->at = walk->places[past_walls(walk->input, old)];
    skip_padding(walk, NULL);
    uint32_t place = walk->at;
    walk->at = new;
    skip_padding(walk, NULL);
    return walk->at == place;
}

static bool check_branches(Walk *walk) {
    for (const uint32_t *pair = walk->branches.items;
         pair < walk->branches.items + walk->branches.count; pair += 2)
        if (!corresponds(walk, walk->input->settings[pair[0]].target,
                         walk->answer->settings[pair[1]].target))
            return blame(walk, pair[1], "this branch leads to another place than the input's");
    return true;
}

/* Calls and tables name labels too. A number may name several, and only branches use those. */
static bool check_labels(Walk *walk) {
    const Function *old = walk->input->functions, *new = walk->answer->functions;
    NameMap firsts = {0};
    for (const Block *block = new->blocks; block < new->blocks + new->block_count; block++)
        if (block->name.size && names_get(&firsts, block->name) == NOT_FOUND &&
            !names_put(&walk->pipeliner.scratch, &firsts, block->name, block->first))
            return false;
    for (const Block *block = old->blocks; block < old->blocks + old->block_count; block++) {
        if (!block->name.size || char_is(*block->name.text, CHAR_DIGIT) ||
            (block > old->blocks && str_equal(block->name, block[-1].name)))
            continue;
        uint32_t first = names_get(&firsts, block->name);
        if (first != NOT_FOUND && !corresponds(walk, block->first, first))
            return blame(walk, first,
                         "the label above this stands in another place than the input's");
    }
    return true;
}

bool judge_new_code(Arena *kept, const LoadedProgram *input, const Result *result,
                    const Program *answer, Grade *grade, Offence *offence, Diag *diag) {
    const Pipelining *pipelining = &result->pipelining;
    Walk walk = {{.options = &result->options, .input = input, .diag = diag},
                 input->program,
                 answer,
                 .grade = grade,
                 .offence = offence};
    LoopGrade *loops = ARENA_NEW(kept, LoopGrade, pipelining->loop_count);
    walk.places = ARENA_NEW(&walk.pipeliner.scratch, uint32_t,
                            (size_t)input->program->functions->instr_count + 1);
    bool is_right = loops && walk.places && pipeliner_open(&walk.pipeliner, pipelining->machine) &&
                    pass_all(&walk, pipelining, loops) && check_branches(&walk) &&
                    check_labels(&walk);
    bool is_judged = !walk.pipeliner.scratch.failed && (is_right || offence->message);
    arena_free(&walk.pipeliner.scratch);
    grade->kind = is_right ? GRADE_RIGHT : GRADE_WRONG;
    grade->is_new_code = true;
    grade->loops = loops;
    if (!is_right)
        grade->total = (Lengths){0};
    return is_judged || diag_no_memory(diag);
}
