/* schedule/pipeline/expand.c: from a kernel to the code of the whole loop.
 *
 * With three stages, A to C, where the number is the iteration:
 *     prologue   A0           and if that was the last iteration, on to an epilogue B0, C0
 *                A1 B0        if that was, on to the epilogue below
 *     kernel     A2 B1 C0     again and again, with the next numbers
 *     epilogue      B2 C1
 *                      C2
 * Each pass ends with the loop's own branch, and each way out has an epilogue that finishes the
 * iterations in flight. So every trip count works, and no instruction runs that the original would
 * not. A kernel with several copies has a way out of each. If the body is a pair, the numbers count
 * pairs, and an odd trip count runs one iteration before all this. Read next: verify/loop.h. */
#include "schedule/pipeline/kernel.h"

#include "machine/target/formula.h"
#include "machine/target/target.h"

/* By pointer: what has been added to it since the loop began. */
typedef struct {
    int64_t of[BANK_SIZE];
} Advances;

typedef struct {
    Arena *arena;
    const Body *body;
    const Solution *solution;
    const uint32_t *cycles;
    int32_t stages, copies;
    VEC(CodeStep) steps;
    Advances advances;
    ParityTest parity;
    bool follows_first; /* of an erratum's pair */
} Expander;

/* It goes above the kernel's label, since the branch back parts the pair already. */
static void add_padding(Expander *expander, LoopPart part) {
    if (!VEC_PUSH(expander->arena, &expander->steps, (CodeStep){STEP_PADDING, .part = part}))
        return;
    CodeStep *last = &expander->steps.items[expander->steps.count - 1];
    if (expander->steps.count > 1 && last[-1].kind == STEP_LABEL && part == PART_KERNEL) {
        *last = last[-1];
        last[-1] = (CodeStep){STEP_PADDING, .part = PART_PROLOGUE};
    }
}

static void add_step(Expander *expander, CodeStep step) {
    const Body *body = expander->body;
    const Isa *isa = body->locations->isa;
    const Instr *instr =
        step.kind == STEP_OPERATION ? &body->operations.instrs[step.operation] : NULL;
    if (body->erratum && instr && expander->follows_first && body->erratum->is_second(isa, instr))
        add_padding(expander, step.part);
    if (step.kind != STEP_LABEL)
        expander->follows_first = body->erratum && instr && body->erratum->is_first(isa, instr);
    (void)VEC_PUSH(expander->arena, &expander->steps, step);
}

static Renaming renaming_of(const Expander *expander, uint32_t value, int32_t iteration) {
    const Body *body = expander->body;
    return (Renaming){body->values.items[value].location,
                      allocated(body, &expander->solution->allocation, value, iteration)};
}

static CodeStep step_of(Expander *expander, uint32_t node, int32_t iteration) {
    const Body *body = expander->body;
    const BodyNode *own = &body->nodes[node];
    uint32_t write_count = own->end_value - own->first_value;
    Renaming *items = ARENA_NEW(expander->arena, Renaming, write_count + own->inputs.count);
    CodeStep step = {STEP_OPERATION,
                     own->operation,
                     {items, items ? write_count : 0},
                     .reads = {items ? items + write_count : NULL, items ? own->inputs.count : 0},
                     .is_second = own->is_second,
                     .is_doubled = own->is_doubled};
    for (uint32_t i = 0; i < step.writes.count; i++)
        items[i] = renaming_of(expander, own->first_value + i, iteration);
    for (uint32_t i = 0; i < step.reads.count; i++)
        items[write_count + i] = renaming_of(expander, own->inputs.items[i].value,
                                             iteration - own->inputs.items[i].distance);
    if (own->increments != NO_POINTER)
        expander->advances.of[own->increments] += own->amount;
    if (own->floats_on == NO_POINTER)
        return step;
    int64_t lag = iteration * body->pointers.items[own->floats_on].step + own->amount -
                  expander->advances.of[own->floats_on];
    step.has_new_offset = lag != 0;
    step.offset = formula_of(body->locations->isa, body->units[node].instr).address.offset + lag;
    return step;
}

/* For the reader, who counts iterations and not pairs. */
static int32_t iteration_shown(const Body *body, const CodeStep *step, int32_t iteration,
                               int32_t last) {
    int32_t each = (int32_t)body_iterations(body), own = each * iteration + step->is_second;
    return step->part == PART_PROLOGUE ? own : own - (each * last + each - 1);
}

/* All of a pass but its branch, as far as its nodes belong to the iterations from 0 to `last`. */
static void add_pass(Expander *expander, LoopPart part, int32_t pass, int32_t last) {
    const Kernel *kernel = &expander->solution->kernel;
    for (uint32_t position = 0; position < body_branch(expander->body); position++) {
        uint32_t node = kernel->order[position];
        int32_t iteration = pass - kernel->stages[node];
        if (iteration < 0 || iteration > last)
            continue;
        CodeStep step = step_of(expander, node, iteration);
        step.part = part;
        step.is_first_copy = part == PART_KERNEL && pass + 1 == expander->stages &&
                             step.is_second == (expander->body->counter != NULL) &&
                             !operation_is_added(&expander->body->operations, step.operation);
        step.cycle = expander->cycles[position];
        step.iteration = iteration_shown(expander->body, &step, iteration, last);
        add_step(expander, step);
    }
}

static void add_branch(Expander *expander, LoopPart part, int32_t pass, uint32_t label) {
    uint32_t branch = body_branch(expander->body);
    CodeStep step = step_of(expander, branch, pass);
    step.label = label;
    step.is_inverted = label != LABEL_OF_KERNEL;
    step.part = part;
    step.is_first_copy = !step.is_inverted;
    step.cycle = expander->cycles[branch];
    step.iteration = iteration_shown(expander->body, &step, pass, pass);
    add_step(expander, step);
}

static void add_epilogue(Expander *expander, int32_t last) {
    const Body *body = expander->body;
    for (int32_t pass = last + 1; pass < last + expander->stages; pass++)
        add_pass(expander, PART_EPILOGUE, pass, last);
    uint32_t values[LOCATION_COUNT];
    uint32_t count = allocation_copies_out(body, &expander->solution->allocation, last, values);
    for (uint32_t i = 0; i < count; i++) {
        Renaming away = renaming_of(expander, values[i], last), back = {away.to, away.from};
        uint32_t writer = body->values.items[values[i]].writer;
        add_step(expander, (CodeStep){STEP_COPY, body->nodes[writer].operation,
                                      .reads = {arena_copy(expander->arena, &back, sizeof back), 1},
                                      .part = PART_EPILOGUE});
    }
}

static void add_mark(Expander *expander, CodeStepKind kind, uint32_t label) {
    add_step(expander, (CodeStep){kind, .label = label, .part = PART_EPILOGUE});
}

/* The iteration that is left over is the loop's own code. */
static void add_odd_iteration(Expander *expander) {
    const Body *body = expander->body;
    for (uint32_t line = 0; line < body->locations->hooks->counting->test_size(expander->parity);
         line++)
        add_step(expander,
                 (CodeStep){STEP_PARITY, line, .label = LABEL_OF_PAIRS, .part = PART_ODD});
    for (uint32_t i = 0; i < body->operations.count; i++)
        add_step(expander, (CodeStep){STEP_OPERATION, i, .label = LABEL_OF_END,
                                      .is_inverted = i + 1 == body->operations.count,
                                      .is_second = true, .part = PART_ODD});
    add_mark(expander, STEP_LABEL, LABEL_OF_PAIRS);
}

/* The last pass of the prologue leaves things as the kernel's last copy does. The labels at the two
 * ends keep the scheduler from mixing this code with its neighbours, so that -check can find it. */
static void add_loop(Expander *expander) {
    Advances at_exit[MOST_STAGES + MOST_COPIES];
    int32_t first = expander->stages - 1, last = first + expander->copies - 1;
    if (first || expander->body->counter)
        add_mark(expander, STEP_LABEL, LABEL_OF_PROLOGUE);
    if (expander->body->counter)
        add_odd_iteration(expander);
    for (int32_t pass = 0; pass <= last; pass++) {
        LoopPart part = pass < first ? PART_PROLOGUE : PART_KERNEL;
        if (pass == first)
            add_mark(expander, STEP_LABEL, LABEL_OF_KERNEL);
        add_pass(expander, part, pass, pass);
        add_branch(expander, part, pass,
                   pass == last ? LABEL_OF_KERNEL : LABEL_OF_FIRST_EXIT + (uint32_t)pass);
        at_exit[pass] = expander->advances;
    }
    if (first)
        add_mark(expander, STEP_LABEL, LABEL_OF_FIRST_EXIT + (uint32_t)first - 1);
    add_epilogue(expander, last);
    for (int32_t pass = last; pass-- > 0;) {
        if (pass + 1 == first)
            continue;
        add_mark(expander, STEP_JUMP, LABEL_OF_END);
        add_mark(expander, STEP_LABEL, LABEL_OF_FIRST_EXIT + (uint32_t)pass);
        expander->advances = at_exit[pass];
        add_epilogue(expander, pass);
    }

    if (expander->body->counter ||
        (expander->steps.items &&
         expander->steps.items[expander->steps.count - 1].part == PART_EPILOGUE))
        add_mark(expander, STEP_LABEL, LABEL_OF_END);
}

/* Whether the instruction could be a part of an erratum's pair. One out of sight could, and so
 * could whatever takes the place of one above that may move. */
static bool may_be_in_pair(const Body *body, int64_t index, bool as_first) {
    const Function *function = body->scope->function;
    if (!body->erratum)
        return false;
    if (index < 0 || index >= function->instr_count || body->scope->program->is_marked ||
        function->instrs[index].opcode == UNKNOWN_OPCODE)
        return true;
    const Instr *instr = &function->instrs[index];
    return as_first ? !(instr->flags & IS_BOUNDARY) ||
                          body->erratum->is_first(body->locations->isa, instr)
                    : body->erratum->is_second(body->locations->isa, instr);
}

CodeReplacement kernel_expand(Arena *arena, const Body *body, const Solution *solution,
                              const uint32_t *cycles) {
    Expander expander = {arena,
                         body,
                         solution,
                         cycles,
                         (int32_t)kernel_stage_count(body, &solution->kernel),
                         (int32_t)solution->allocation.copies,
                         .parity = body->counter ? body->counter->even : (ParityTest){0},
                         .follows_first = may_be_in_pair(body, (int64_t)body->first - 1, true)};
    if (body->is_loop)
        add_loop(&expander);
    else
        add_pass(&expander, PART_KERNEL, 0, 0);
    if (expander.follows_first && may_be_in_pair(body, body->end, false))
        add_mark(&expander, STEP_PADDING, 0);
    return (CodeReplacement){
        body->first,          body->end,        body->is_loop,  expander.steps.items,
        expander.steps.count, body->operations, expander.parity};
}
