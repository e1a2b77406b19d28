/* Fails each allocation in turn, in sessions that run LLVM's tools. A tool runs only the first time
 * that it is asked something, and after that its answer is repeated. */
#include "failing.h"

#include "base/names.h"

#define tool_run tool_run_really
#define tool_try tool_try_really
#include "base/tool.c" /* NOLINT(bugprone-suspicious-include) */
#undef tool_run
#undef tool_try

static Arena answers;
static NameMap questions;
static VEC(ToolResult) results;

static Str copy_of(Arena *arena, Str text) {
    return (Str){arena_copy(arena, text.text ? text.text : "", text.size), text.size};
}

/* NULL if the tool fails to run. Its allocations are not the session's, and none of them fails. */
static const ToolResult *answer_of(const char *name, const char *const *arguments, Str input) {
    long count = allocations, failing = doomed;
    doomed = 0;
    const char *question = arena_printf(&answers, "%s %zu %.*s", name, input.size, STR_ARG(input));
    for (const char *const *argument = arguments; *argument; argument++)
        question = arena_printf(&answers, "%s %s", question, *argument);
    ToolResult result = {0};
    Diag diag = {0};
    if (names_get(&questions, str_of(question)) == NOT_FOUND &&
        tool_run_really(&answers, name, arguments, input, &result, &diag))
        CU_ASSERT(names_put(&answers, &questions, str_of(question), results.count) &&
                  VEC_PUSH(&answers, &results, result));
    diag_clear(&diag);
    allocations = count;
    doomed = failing;
    uint32_t found = names_get(&questions, str_of(question));
    return found == NOT_FOUND ? NULL : &results.items[found];
}

bool tool_run(Arena *arena, const char *name, const char *const *arguments, Str input,
              ToolResult *result, Diag *diag);

bool tool_run(Arena *arena, const char *name, const char *const *arguments, Str input,
              ToolResult *result, Diag *diag) {
    const ToolResult *answer = answer_of(name, arguments, input);
    if (!answer)
        return diag_fail(diag, FAULT_INPUT, "%s did not run", name);
    *result = (ToolResult){answer->succeeded, false, copy_of(arena, answer->output),
                           copy_of(arena, answer->errors), copy_of(arena, answer->side)};
    return !arena->failed || diag_no_memory(diag);
}

bool tool_try(Arena *arena, const char *name, const char *const *arguments, Str input,
              size_t seconds, ToolResult *result, Diag *diag);

bool tool_try(Arena *arena, const char *name, const char *const *arguments, Str input,
              size_t seconds, ToolResult *result, Diag *diag) {
    (void)seconds;
    return tool_run(arena, name, arguments, input, result, diag);
}

#define REPORT BBSCHED_FOR_REPORT

static void while_reading_a_listing(void) {
    static const char objdump[] = "a.o: file format elf64-x86-64\n"
                                  "Disassembly of section .text:\n"
                                  "0000000000000000 <f>:\n"
                                  "   0: \033[31m/->\033[0m add 0x10(%rip),%rax\n"
                                  "   7: vpandd 0x0(%rdi){1to16},%zmm0,%zmm1\n"
                                  "   d: jne 0 <f>\n"
                                  "   f: frob\n"
                                  "0000000000000010 <g>:\n"
                                  "  10: ret\n";
    static const char marked[] = "   0x10 <f+4>: mov ebx,0x6f\n"
                                 "   0x15 <f+9>: fs addr32 nop\n"
                                 "   0x18 <f+12>: vpandd zmm1,zmm0,DWORD BCST [rip+0x10]\n"
                                 "   0x22 <f+22>: vmulpd zmm3,zmm1,zmm1{rn-sae}\n";
    fail_each(BBSCHED_OK, (Scenario){"in.txt", objdump, REPORT, {{"function", "f"}}});
    fail_each(BBSCHED_OK, (Scenario){"in.txt", marked, REPORT, {{"run-pass", "simulate"}}});
    fail_each(BBSCHED_OK, (Scenario){"in.txt", objdump, BY_HANDLES, {{"mcpu", "atom"}}});
}

static void while_reading_an_object(void) {
    static const char source[] =
        "_Z1fl: auipc a1, 0\n1: call g\naddi a0, a0, -1\nbnez a0, 1b\nret\n";
    char path[] = "/tmp/bbsched-XXXXXX";
    int file = mkstemp(path);
    const char *arguments[] = {"-triple=riscv64", "-mattr=+relax", "-filetype=obj", NULL};
    const ToolResult *object = answer_of("llvm-mc", arguments, str_of(source));
    CU_ASSERT(object && write(file, object->output.text, object->output.size) > 0);
    close(file);
    fail_each(BBSCHED_OK, (Scenario){path, NULL, REPORT, {{"format", "csv"}}});
    fail_each(BBSCHED_OK, (Scenario){path, NULL, REPORT, {{"function", "f"}}});
    fail_each(BBSCHED_BAD_USAGE, (Scenario){path, NULL, REPORT, {{"function", "h"}}});
    unlink(path);
}

static void while_reading_macros(void) {
    char path[] = "/tmp/bbsched-XXXXXX", text[1024];
    static const char header[] = "#ifndef H\n#define H\n#define R x1\n#ifdef A\n#define N 1\n"
                                 "#else\n#define N 2\n#endif\n#endif\n";
    int file = mkstemp(path);
    CU_ASSERT(write(file, header, strlen(header)) > 0);
    close(file);
    snprintf(text, sizeof text,
             "#include \"%s\"\n"
             "#define TWO mul x2, x2, x2; add x3, x3, #N\n"
             ".set M, K + 1\n"
             ".macro square r\n.if 1\nmul \\r, \\r, \\r\n.endif\nmul \\r, \\r, \\r\n.endm\n"
             ".macro name n\n.set \\n, 1\nb 1f\n.endm\n"
             ".macro odd r\nfrob \\r, R\n.endm\n"
             "f: square R\nsquare x4\nret\n"
             "#ifdef A\nname K\n#endif\n"
             "1: TWO\nodd x1\n.rept 2\nneg x5, x5\n.endr\n",
             path);
    fail_each(BBSCHED_OK, (Scenario){"in.S", text, BBSCHED_FOR_OUTPUT, {{"expand-macros", "1"}}});
    fail_each(BBSCHED_OK, (Scenario){"in.S", text, BY_HANDLES, {{"D", "A"}}});
    fail_each(BBSCHED_BAD_INPUT,
              (Scenario){"in.S", ".macro m\n.error \"no\"\n.endm\nnop\nm\n", REPORT, {{0}}});
    unlink(path);
}

static void while_pipelining(void) {
    static const char text[] = "f: ldr x5, [x4]\neor x3, x3, x5\nldr x5, [x4, #8]\neor x3, x3, x5\n"
                               "1: ldr s1, [x1] // a\nfmul s1, s1, s0\nstr s1, [x1]\n"
                               "add x1, x1, #4\nsubs x2, x2, #1\nb.ne 1b\nret\n";
    fail_each(BBSCHED_OK, (Scenario){"in.s",
                                     text,
                                     BBSCHED_FOR_OUTPUT,
                                     {{"run-pass", "pipeliner"},
                                      {"mcpu", "cortex-a53"},
                                      {"pipeliner-budget", "1"},
                                      {"assume-abi"},
                                      {"assume-plain-memory"}}});
}

static const char loop[] = "f: 1: ldr s1, [x1], #4\nfmul s1, s1, s0\nstr s1, [x0], #4\n"
                           "subs x2, x2, #1\nb.ne 1b\n2: dmb ish\ncbz x0, 2b\nret\n";

static void while_reporting_on_loops(void) {
    static const char *const options[][2] = {{"explain", "true"},
                                             {"summary", "true"},
                                             {"format", "csv"},
                                             {"format", "json"},
                                             {"format", "html"}};
    for (size_t i = 0; i < COUNT_OF(options); i++)
        fail_each(BBSCHED_OK, (Scenario){"in.s",
                                         loop,
                                         REPORT,
                                         {{"run-pass", "pipeliner"},
                                          {"pipeliner-budget", "1"},
                                          {options[i][0], options[i][1]}}});
}

/* It is here because assembly needs llvm-mc. */
static void the_library_lists_loops(void) {
    Bbsched *session = bbsched_new();
    CU_ASSERT_FATAL(bbsched_set(session, "run-pass", "pipeliner") == BBSCHED_OK &&
                    bbsched_read_text(session, "in.s", loop, strlen(loop)) == BBSCHED_OK &&
                    bbsched_run(session, REPORT) == BBSCHED_OK);
    const BbschedResults *found = bbsched_last_results(session);
    BbschedLoop first, second;
    CU_ASSERT_FATAL(bbsched_results_loop(found, 0, &first) &&
                    bbsched_results_loop(found, 1, &second));
    CU_ASSERT_STRING_EQUAL(first.function, "f");
    CU_ASSERT_STRING_EQUAL(first.verdict, "pipelined");
    CU_ASSERT(first.input_interval == 12 && first.interval == 7 && first.recurrence_bound == 7);
    CU_ASSERT(first.is_optimal && first.input_size == 5 && first.stages == 2 && !first.is_paired);
    CU_ASSERT_STRING_EQUAL(second.verdict, "pinned");
    CU_ASSERT(second.size == 2 && second.interval == 0 && !second.is_optimal);
    CU_ASSERT(!bbsched_results_loop(found, 2, &first) && !bbsched_results_loop(NULL, 0, &first) &&
              !bbsched_results_loop(found, 0, NULL));
    bbsched_free(session);
}

static void the_library_tells_of_pairs(void) {
    static const char copy[] = "1: lw a4, 0(a1)\naddi a4, a4, 1\nsw a4, 0(a0)\naddi a0, a0, 4\n"
                               "addi a1, a1, 4\nbne a1, a2, 1b\nret\n";
    Bbsched *session = bbsched_new();
    BbschedLoop found;
    CU_ASSERT(
        !bbsched_set(session, "run-pass", "pipeliner") &&
        !bbsched_set(session, "mcpu", "sifive-u74") &&
        !bbsched_set(session, "assume-abi", "true") && !bbsched_set(session, "restrict", "a0,a1") &&
        !bbsched_read_text(session, "in.s", copy, strlen(copy)) && !bbsched_run(session, REPORT) &&
        bbsched_results_loop(bbsched_last_results(session), 0, &found) && found.is_paired);
    bbsched_free(session);
}

RUN_TESTS(TEST(while_pipelining), TEST(while_reading_a_listing), TEST(while_reading_an_object),
          TEST(while_reading_macros), TEST(while_reporting_on_loops), TEST(the_library_lists_loops),
          TEST(the_library_tells_of_pairs))
