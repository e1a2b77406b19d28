/* The verifier of loops accepts right code, and refuses each kind of slip in it.
 *
 * In an answer, `# 3` or `// 3` says which instruction of the loop a line is meant to be. */
#include "harness.h"

#include "api/results.h"
#include "base/scan.h"
#include "verify/loop.h"

typedef struct {
    const char *triple, *option, *value;
    const char *loop, *answer; /* each ends with one instruction that is no part of it */
    LocationSet dead;
} Exercise;

#define VECTORS(first, last) ((LocationSet){{[FLOATING_BANK] = BANK_RUN(first, last)}})

static Bbsched *session_of(const Exercise *exercise, const char *text) {
    Bbsched *session = bbsched_new();
    CU_ASSERT_FATAL(
        !bbsched_set(session, "mtriple", exercise->triple) &&
        !bbsched_set(session, "rename-registers", NULL) &&
        !bbsched_set(session, "pipeliner-budget", "1") &&
        (!exercise->option || !bbsched_set(session, exercise->option, exercise->value)) &&
        !bbsched_read_text(session, "in.s", text, strlen(text)) &&
        !bbsched_run(session, BBSCHED_FOR_REPORT));
    return session;
}

static CodeReplacement replacement_of(Arena *arena, const Program *loop, const char *answer) {
    VEC(CodeStep) steps = {0};
    for (const char *line = answer; *line; line = next_line(line)) {
        const char *end = line_end(line);
        CodeStep step = {.kind = STEP_COPY};
        if (end - line > 3 && end[-2] == ' ' && strchr("/#", end[-3]))
            step = (CodeStep){STEP_OPERATION, .operation = (uint32_t)(end[-1] - '0')};
        if (end > line)
            CU_ASSERT_FATAL(VEC_PUSH(arena, &steps, step));
    }
    uint32_t end = loop->functions->instr_count - 1;
    return (CodeReplacement){
        0, end, true, steps.items, steps.count - 1, .operations = operations_between(loop, 0, end)};
}

/* Judges the answer with `new` in the place of the first `old`. `words` are NULL if it is right. */
static void expect(const Exercise *exercise, const char *old, const char *new, const char *words) {
    Arena arena = {0};
    const char *at = strstr(exercise->answer, old);
    CU_ASSERT_FATAL(at != NULL);
    const char *text = arena_printf(&arena, "%.*s%s%s", (int)(at - exercise->answer),
                                    exercise->answer, new, at + strlen(old));
    Bbsched *before = session_of(exercise, exercise->loop), *after = session_of(exercise, text);
    const Result *result = before->results->result;
    const Program *loop = result->pipelining.program,
                  *written = after->results->result->pipelining.program;
    Scope scope;
    Locations locations;
    CU_ASSERT_FATAL(scope_init(&scope, &arena, loop, loop->functions, result->pipelining.machine,
                               result->options.dag) &&
                    locations_init(&arena, loop->isa, &locations));
    CodeReplacement replacement = replacement_of(&arena, loop, text);
    LoopAnswer answer = {&scope,       &locations,
                         &replacement, set_minus(set_of_all(), exercise->dead),
                         written,      .end = written->functions->instr_count - 1};
    const char *offence = verify_loop(&arena, &answer).offence;
    bool is_expected = words ? offence && strstr(offence, words) : !offence;
    if (!is_expected)
        fprintf(stderr, "with '%s' for '%s': %s\n", new, old, offence ? offence : "proved");
    CU_ASSERT(is_expected && !arena.failed);
    bbsched_free(before);
    bbsched_free(after);
    arena_free(&arena);
}

static Exercise scaling(void) {
    return (Exercise){"aarch64",
                      "restrict",
                      "x0,x1",
                      "1: ldr q1, [x1]\n"
                      "add x1, x1, #16\n"
                      "fmul v1.4s, v1.4s, v0.4s\n"
                      "str q1, [x0], #16\n"
                      "subs x2, x2, #1\n"
                      "b.ne 1b\n"
                      "ret\n",
                      "ldr q2, [x1] // 0\n"
                      "add x1, x1, #16 // 1\n"
                      "subs x2, x2, #1 // 4\n"
                      "b.eq 2f // 5\n"
                      "1: fmul v3.4s, v2.4s, v0.4s // 2\n"
                      "add x1, x1, 16 // 1\n"
                      "ldur q2, [x1, #-16] // 0\n"
                      "subs x2, x2, 1 // 4\n"
                      "str q3, [x0], #16 // 3\n"
                      "b.ne 1b // 5\n"
                      "2: fmul v3.4s, v2.4s, v0.4s // 2\n"
                      "str q3, [x0], 16 // 3\n"
                      "mov v1.16b, v3.16b\n"
                      "ret\n",
                      VECTORS(2, 3)};
}

static void other_instructions_and_values(void) {
    const Exercise exercise = scaling();
    expect(&exercise, "", "", NULL);
    expect(&exercise, "1: fmul", "1: fadd", "is another");
    expect(&exercise, "x2, 1", "x2, 2", "is another");
    expect(&exercise, "v2.4s, v0.4s", "v0.4s, v2.4s", "other values");
    expect(&exercise, "#-16", "#-32", "other values");
    expect(&exercise, "ldur q2", "ldur d2", "is another");
    expect(&exercise, "str q3, [x0], 16", "str q2, [x0], 16", "other values");
    expect(&exercise, "ret", "add x9, x9, #1\nret", "that the input lacks");
    expect(&exercise, "ret", ".inst 0x8b090000\nret", "cannot be read");
}

/* The first pass is right, and only the next reads what it should not. */
static void a_value_that_is_lost_on_the_way_round(void) {
    Exercise exercise = scaling();
    exercise.dead = VECTORS(2, 4);
    exercise.answer = "ldr q2, [x1] // 0\nadd x1, x1, #16 // 1\nsubs x2, x2, #1 // 4\n"
                      "mov v4.16b, v2.16b\nb.eq 2f // 5\n"
                      "1: fmul v1.4s, v4.4s, v0.4s // 2\nstr q1, [x0], #16 // 3\n"
                      "ldr q2, [x1] // 0\nadd x1, x1, #16 // 1\nsubs x2, x2, #1 // 4\n"
                      "orr v4.16b, v2.16b, v2.16b\nb.ne 1b // 5\n"
                      "2: fmul v1.4s, v2.4s, v0.4s // 2\nstr q1, [x0], #16 // 3\nret\n";
    expect(&exercise, "", "", NULL);
    expect(&exercise, "orr v4.16b, v2.16b, v2.16b\n", "", "other values");
}

static void branches_and_iterations(void) {
    const Exercise exercise = scaling();
    expect(&exercise, "b.eq", "b.lt", "another condition");
    expect(&exercise, "b.eq 2f", "b.ne 2f", "goes on");
    expect(&exercise, "b.eq 2f // 5\n", "", "may not happen");
    expect(&exercise, "b.eq 2f", "b.eq g", "leads out");
    expect(&exercise, "b.ne 1b", "b.eq 1b", "whole iterations");
    expect(&exercise, "b.ne 1b // 5\n", "", "goes on");
    expect(&exercise, "str q3, [x0], #16 // 3\n", "", "whole iterations");
    expect(&exercise, "str q3, [x0], 16 // 3\n", "", "unfinished");
    expect(&exercise, "ret", "ldr q2, [x1] // 0\nret", "may not happen");
}

static void registers_that_are_live_afterwards(void) {
    Exercise exercise = scaling();
    expect(&exercise, "mov v1.16b, v3.16b\n", "", "live afterwards");
    expect(&exercise, "v1.16b, v3.16b", "v1.16b, v2.16b", "live afterwards");
    expect(&exercise, "mov v1.16b, v3.16b", "fmov d1, d3", "lose a part");
    exercise.dead = VECTORS(2, 2);
    expect(&exercise, "", "", "live afterwards");
}

static void accesses_that_pass_each_other(void) {
    Exercise exercise = scaling();
    exercise.option = NULL;
    expect(&exercise, "", "", "may conflict");
    exercise.option = "assume-plain-memory";
    exercise.value = NULL;
    expect(&exercise, "", "", "may conflict");
}

/* The load passes the store of the iteration before. */
static void expect_distance(int offset, const char *words) {
    char loop[200], answer[400];
    snprintf(loop, sizeof loop,
             "1: ld t0, 0(a0)\nsd t0, %d(a0)\naddi a0, a0, 8\nbne a0, a1, 1b\nret\n", offset);
    snprintf(answer, sizeof answer,
             "ld t0, 0(a0) # 0\naddi a0, a0, 8 # 2\nbeq a0, a1, 2f # 3\n"
             "1: ld t1, 0(a0) # 0\nsd t0, %d(a0) # 1\nmv t0, t1\naddi a0, a0, 8 # 2\n"
             "bne a0, a1, 1b # 3\n2: sd t0, %d(a0) # 1\nret\n",
             offset - 8, offset - 8);
    Exercise exercise = {
        "riscv64", "assume-plain-memory", NULL, loop, answer, {{[GENERAL_BANK] = location_bit(6)}}};
    expect(&exercise, "", "", words);
}

static void memory_that_an_iteration_hands_on(void) {
    expect_distance(0, NULL);
    expect_distance(1, "may conflict");
    expect_distance(8, "may conflict");
    expect_distance(15, "may conflict");
    expect_distance(16, NULL);
}

static void writes_that_keep_a_part_of_a_vector(void) {
    const Exercise exercise = {
        "riscv64",
        .loop = "1: vmv.v.i v1, 1\nvadd.vi v1, v3, 2, v0.t\nvadd.vi v1, v5, 3, v0.t\n"
                "addi a0, a0, -1\nbnez a0, 1b\nret\n",
        .answer = "1: addi a0, a0, -1 # 3\nvmv.v.i v1, 1 # 0\nvadd.vi v1, v3, 2, v0.t # 1\n"
                  "vadd.vi v1, v5, 3, v0.t # 2\nbnez a0, 1b # 4\nret\n"};
    expect(&exercise, "", "", NULL);
    expect(&exercise, "vmv.v.i v1, 1 # 0\nvadd.vi v1, v3, 2, v0.t # 1\n",
           "vadd.vi v1, v3, 2, v0.t # 1\nvmv.v.i v1, 1 # 0\n", "other values");
}

RUN_TESTS(TEST(other_instructions_and_values), TEST(a_value_that_is_lost_on_the_way_round),
          TEST(branches_and_iterations), TEST(registers_that_are_live_afterwards),
          TEST(accesses_that_pass_each_other), TEST(memory_that_an_iteration_hands_on),
          TEST(writes_that_keep_a_part_of_a_vector))
