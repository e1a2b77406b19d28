/* The public library's contract, through its header alone. */
#include "harness.h"

#include <bbsched/bbsched.h>

#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define OK(call) CU_ASSERT_EQUAL_FATAL((call), BBSCHED_OK)

static const char two_loads[] = "%a = LD %p, 0\n%b = ADD %a, 1\n%c = LD %p, 8\n%d = ADD %c, 1\n";
static const char loads_first[] = "%a = LD %p, 0\n%c = LD %p, 8\n%b = ADD %a, 1\n%d = ADD %c, 1\n";

static Bbsched *toy_session(const char *program) {
    Bbsched *session = bbsched_new();
    CU_ASSERT_PTR_NOT_NULL_FATAL(session);
    OK(bbsched_set(session, "model", "examples/models/toy.yaml"));
    if (program)
        OK(bbsched_read_text(session, "in.mir", program, strlen(program)));
    return session;
}

/* What a call prints, to be freed; NULL if it fails. */
static char *printed(Bbsched *session, BbschedStatus (*print)(Bbsched *, FILE *)) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    BbschedStatus status = print(session, out);
    fclose(out);
    if (status == BBSCHED_OK)
        return text;
    free(text);
    return NULL;
}

static void expect_written(Bbsched *session, const char *expected) {
    char *text = printed(session, bbsched_write);
    CU_ASSERT(text && strcmp(text, expected) == 0);
    free(text);
}

static void schedules_text_in_memory(void) {
    Bbsched *session = toy_session(two_loads);
    OK(bbsched_run(session, BBSCHED_FOR_REPORT | BBSCHED_FOR_OUTPUT));
    BbschedResult result;
    CU_ASSERT_EQUAL(bbsched_result_count(session), 1);
    OK(bbsched_result(session, 0, &result));
    CU_ASSERT(result.input_cycles == 8 && result.cycles == 5 && result.lower_bound == 5);
    CU_ASSERT(memcmp(result.order, (uint32_t[]){0, 2, 1, 3}, sizeof(uint32_t[4])) == 0);
    CU_ASSERT(memcmp(result.issue, (uint32_t[]){0, 1, 3, 4}, sizeof(uint32_t[4])) == 0);
    expect_written(session, loads_first);
    CU_ASSERT_EQUAL(bbsched_result(session, 1, &result), BBSCHED_BAD_USAGE);
    bbsched_free(session);
}

/* The locale has a decimal comma only where German is installed. */
static void reports_alike_in_any_locale_and_leaves_it_set(void) {
    Bbsched *session = toy_session(two_loads);
    OK(bbsched_set(session, "run-pass", "simulate"));
    OK(bbsched_set(session, "format", "csv"));
    OK(bbsched_run(session, BBSCHED_FOR_REPORT));
    char *plain = printed(session, bbsched_report);
    locale_t german = newlocale(LC_ALL_MASK, "de_DE.UTF-8", (locale_t)0);
    locale_t own = german ? german : LC_GLOBAL_LOCALE;
    uselocale(own);
    char *local = printed(session, bbsched_report);
    CU_ASSERT(uselocale(LC_GLOBAL_LOCALE) == own);
    CU_ASSERT(plain && local && strcmp(plain, local) == 0);
    if (german)
        freelocale(german);
    free(plain);
    free(local);
    bbsched_free(session);
}

static void simulates(void) {
    Bbsched *session = bbsched_new();
    const char madd[] = "$x5 = MADDXrrr $x6, $x7, $x5\n";
    OK(bbsched_set(session, "run-pass", "simulate"));
    OK(bbsched_set(session, "mcpu", "tsv110"));
    OK(bbsched_read_text(session, "in.mir", madd, strlen(madd)));
    OK(bbsched_run(session, BBSCHED_FOR_REPORT));
    BbschedResult result;
    OK(bbsched_result(session, 0, &result));
    /* llvm-mca 22.1.8 -mtriple=aarch64 -mcpu=tsv110, on `madd x5, x6, x7, x5` */
    CU_ASSERT_EQUAL(result.simulated_cycles, 106);
    bbsched_free(session);
}

static BbschedStatus add(Bbsched *session, const char *def, const char *opcode, const char *use,
                         int64_t value) {
    BbschedOperand operands[] = {
        {BBSCHED_DEF, def, 0}, {BBSCHED_USE, use, 0}, {BBSCHED_IMMEDIATE, NULL, value}};
    return bbsched_add_instruction(session, opcode, operands, 3);
}

static void builds_one_block_after_another(void) {
    Bbsched *session = toy_session(NULL);
    OK(add(session, "%a", "LD", "%p", 0));
    OK(add(session, "%b", "ADD", "%a", 1));
    CU_ASSERT_EQUAL(add(session, "%x\n%y", "ADD", "%a", 1), BBSCHED_BAD_USAGE);
    CU_ASSERT_EQUAL(add(session, "%x", "ADD ; ", "%a", 1), BBSCHED_BAD_USAGE);
    OK(add(session, "%c", "LD", "%p", 8));
    OK(add(session, "%d", "ADD", "%c", 1));
    OK(bbsched_run(session, BBSCHED_FOR_OUTPUT));
    expect_written(session, loads_first);

    OK(add(session, "%e", "SUB", "%q", -4));
    OK(bbsched_run(session, BBSCHED_FOR_OUTPUT));
    expect_written(session, "%e = SUB %q, -4\n");
    bbsched_free(session);
}

static void tells_what_went_wrong_and_goes_on(void) {
    Bbsched *session = toy_session("%a = LD %p, 0\n%b = ADD %a, , 1\n");
    BbschedMessage message;
    CU_ASSERT_EQUAL(bbsched_set(session, "mcpus", "x"), BBSCHED_BAD_USAGE);
    CU_ASSERT_EQUAL(bbsched_run(session, BBSCHED_FOR_REPORT), BBSCHED_BAD_INPUT);
    CU_ASSERT_FATAL(bbsched_message(session, 0, &message));
    CU_ASSERT(message.is_error && message.line == 2 && message.column == 14);
    CU_ASSERT_STRING_EQUAL(message.path, "in.mir");
    CU_ASSERT_FALSE(bbsched_message(session, 1, &message));
    CU_ASSERT_EQUAL(bbsched_result_count(session), 0);
    CU_ASSERT_EQUAL(bbsched_report(session, stdout), BBSCHED_BAD_USAGE);

    OK(bbsched_read_text(session, "in.mir", two_loads, strlen(two_loads)));
    OK(bbsched_run(session, BBSCHED_FOR_REPORT));
    CU_ASSERT_FALSE(bbsched_message(session, 0, &message));
    CU_ASSERT_EQUAL(bbsched_write(session, stdout), BBSCHED_BAD_USAGE);
    bbsched_free(session);
}

static void a_run_keeps_the_options_that_it_began_with(void) {
    Bbsched *session = toy_session(two_loads);
    OK(bbsched_run(session, BBSCHED_FOR_REPORT));
    char *before = printed(session, bbsched_report);
    OK(bbsched_set(session, "format", "json"));
    OK(bbsched_set(session, "set", "LD.Latency=9"));
    char *after = printed(session, bbsched_report);
    CU_ASSERT(before && after && strcmp(before, after) == 0);
    free(before);
    free(after);
    bbsched_free(session);
}

/* Prefers whatever comes last in the input, which only the edges keep from reversing the block. */
static int64_t last_first(void *context, const BbschedDag *dag, uint32_t node, uint32_t cycle) {
    (void)context;
    (void)cycle;
    CU_ASSERT_EQUAL(bbsched_dag_size(dag), 4);
    if (strcmp(bbsched_dag_node(dag, node).opcode, "LD") == 0) {
        BbschedEdge edge = bbsched_dag_succ(dag, node, 0);
        CU_ASSERT(edge.node == node + 1 && edge.latency == 3 && !edge.is_hint);
        CU_ASSERT_EQUAL(bbsched_dag_pred(dag, edge.node, 0).node, node);
    }
    return node;
}

static void note_issue(void *context, const BbschedEvent *event) {
    char *log = context;
    if (event->kind == BBSCHED_EVENT_ISSUE)
        snprintf(log + strlen(log), 16, "%u@%u ", event->node, event->cycle);
}

static void runs_a_strategy_and_an_observer_of_the_client(void) {
    Bbsched *session = toy_session(two_loads);
    BbschedStrategy strategy = {.name = "last-first", .priority = last_first};
    char log[128] = "";
    OK(bbsched_add_strategy(session, &strategy));
    CU_ASSERT_EQUAL(bbsched_add_strategy(session, &strategy), BBSCHED_BAD_USAGE);
    OK(bbsched_set(session, "misched", "last-first"));
    bbsched_on_event(session, note_issue, log);
    OK(bbsched_run(session, BBSCHED_FOR_OUTPUT));
    CU_ASSERT_STRING_EQUAL(log, "2@0 0@1 3@3 1@4 ");
    expect_written(session, "%c = LD %p, 8\n%a = LD %p, 0\n%d = ADD %c, 1\n%b = ADD %a, 1\n");
    bbsched_free(session);
}

static void note_progress(void *context, size_t done, size_t total) {
    size_t *calls = context;
    CU_ASSERT(done == *calls && total == 2);
    ++*calls;
}

static void tells_its_progress(void) {
    Bbsched *session = toy_session(two_loads);
    size_t calls = 0;
    OK(bbsched_set(session, "set", "LD.Latency=9"));
    OK(bbsched_set(session, "threads", "1"));
    bbsched_on_progress(session, note_progress, &calls);
    OK(bbsched_run(session, BBSCHED_FOR_REPORT));
    CU_ASSERT_EQUAL(calls, 2); /* with the change, and without it */
    bbsched_free(session);
}

/* CUnit is not safe in threads, so this only returns the report. */
static void *compare_cpus(void *threads) {
    Bbsched *session = bbsched_new();
    bool ran = session && !bbsched_set(session, "mcpu", "cortex-a53,cortex-a55,neoverse-n1") &&
               !bbsched_set(session, "misched", "converge,ilpmax") &&
               !bbsched_set(session, "misched-budget", "1000") &&
               !bbsched_set(session, "format", "json") &&
               !bbsched_set(session, "threads", threads) &&
               !bbsched_read_file(session, "mir-inputs/butterfly.mir") &&
               !bbsched_run(session, BBSCHED_FOR_REPORT);
    char *report = ran ? printed(session, bbsched_report) : NULL;
    bbsched_free(session);
    return report;
}

static void sessions_in_threads_give_the_bytes_of_one_alone(void) {
    pthread_t threads[4];
    for (size_t i = 0; i < 4; i++)
        CU_ASSERT_EQUAL_FATAL(pthread_create(&threads[i], NULL, compare_cpus, "3"), 0);
    char *alone = compare_cpus("1");
    for (size_t i = 0; i < 4; i++) {
        void *report = NULL;
        pthread_join(threads[i], &report);
        CU_ASSERT(alone && report && strcmp(alone, report) == 0);
        free(report);
    }
    free(alone);
}

/* One thread's part: it reads a program of its own, and runs that and a shared one. */
typedef struct {
    const BbschedModel *model;
    const BbschedProgram *program;
    const BbschedResults *results; /* to report on, beside its own */
    char *text;                    /* all that it printed; NULL if a call failed */
} Share;

static bool run_and_print(Bbsched *session, const BbschedModel *model,
                          const BbschedProgram *program, FILE *out) {
    BbschedResults *results = NULL;
    BbschedDetails *details = NULL;
    bool done = !bbsched_run_with(session, model, program, BBSCHED_FOR_REPORT | BBSCHED_FOR_OUTPUT,
                                  &results) &&
                !bbsched_results_report(session, results, out) &&
                !bbsched_results_write(session, results, out) &&
                !bbsched_results_details(session, results, 0, &details);
    bbsched_results_free(results);
    for (uint32_t i = 0; done && i < details->pick_count; i++)
        fprintf(out, "%u %s\n", details->picks[i].node, details->picks[i].reason);
    bbsched_details_free(details);
    return done;
}

static void *use_shared_objects(void *argument) {
    Share *share = argument;
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    Bbsched *session = bbsched_new();
    BbschedProgram *own = NULL;
    bool done =
        run_and_print(session, share->model, share->program, out) &&
        !bbsched_program_read_file(session, share->model, "mir-inputs/dot-product.mir", &own) &&
        run_and_print(session, share->model, own, out) &&
        !bbsched_results_report(session, share->results, out);
    bbsched_program_free(own);
    bbsched_free(session);
    fclose(out);
    share->text = done ? text : NULL;
    if (!done)
        free(text);
    return NULL;
}

/* The model names no CPU, so the threads race to apply its setting to that of the functions. */
static void threads_share_a_model_a_program_and_results(void) {
    Bbsched *session = toy_session(two_loads), *loader = bbsched_new();
    BbschedModel *model = NULL;
    BbschedProgram *program = NULL;
    OK(bbsched_set(session, "explain", NULL));
    OK(bbsched_run(session, BBSCHED_FOR_REPORT));
    OK(bbsched_set(loader, "set", "IssueWidth=1"));
    OK(bbsched_model_load(loader, &model));
    OK(bbsched_program_read_file(loader, model, "mir-inputs/butterfly.mir", &program));
    bbsched_free(loader);

    Share alone = {model, program, bbsched_last_results(session), NULL}, shares[4];
    pthread_t threads[4];
    for (size_t i = 0; i < 4; i++) {
        shares[i] = alone;
        CU_ASSERT_FATAL(pthread_create(&threads[i], NULL, use_shared_objects, &shares[i]) == 0);
    }
    for (size_t i = 0; i < 4; i++)
        pthread_join(threads[i], NULL);
    use_shared_objects(&alone);
    CU_ASSERT(alone.text && strstr(alone.text, "with -set"));
    for (size_t i = 0; i < 4; i++) {
        CU_ASSERT(alone.text && shares[i].text && strcmp(alone.text, shares[i].text) == 0);
        free(shares[i].text);
    }
    free(alone.text);
    bbsched_program_free(program);
    bbsched_model_free(model);
    bbsched_free(session);
}

RUN_TESTS(TEST(schedules_text_in_memory), TEST(simulates), TEST(builds_one_block_after_another),
          TEST(tells_what_went_wrong_and_goes_on), TEST(a_run_keeps_the_options_that_it_began_with),
          TEST(runs_a_strategy_and_an_observer_of_the_client), TEST(tells_its_progress),
          TEST(reports_alike_in_any_locale_and_leaves_it_set),
          TEST(sessions_in_threads_give_the_bytes_of_one_alone),
          TEST(threads_share_a_model_a_program_and_results))
