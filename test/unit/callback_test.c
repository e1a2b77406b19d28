/* The library in careless hands: NULL arguments, and callbacks that call their own session. */
#include "harness.h"

#include <bbsched/bbsched.h>

#include <stdatomic.h>
#include <string.h>

#define OK(call) CU_ASSERT_EQUAL_FATAL((call), BBSCHED_OK)
#define REFUSED(call) CU_ASSERT_EQUAL((call), BBSCHED_BAD_USAGE)

static const char two_loads[] = "%a = LD %p, 0\n%b = ADD %a, 1\n%c = LD %p, 8\n%d = ADD %c, 1\n";

static Bbsched *toy_session(void) {
    Bbsched *session = bbsched_new();
    CU_ASSERT_FATAL(session != NULL);
    OK(bbsched_set(session, "model", "examples/models/toy.yaml"));
    OK(bbsched_read_text(session, "in.mir", two_loads, strlen(two_loads)));
    return session;
}

static bool error_holds(const Bbsched *session, const char *words) {
    BbschedMessage message;
    return bbsched_message(session, 0, &message) && message.is_error && strstr(message.text, words);
}

static void expect_five_cycles(Bbsched *session) {
    BbschedResult result = {0};
    OK(bbsched_result(session, 0, &result));
    CU_ASSERT_EQUAL(result.cycles, 5);
}

static int64_t tallest(void *context, const BbschedDag *dag, uint32_t node, uint32_t cycle) {
    (void)context;
    (void)cycle;
    return bbsched_dag_node(dag, node).height;
}

/* Makes every call that returns a status, with good arguments. CUnit is not safe in threads. */
static bool refuses_every_call(Bbsched *session) {
    BbschedResult result;
    BbschedModel *model = NULL;
    BbschedStatus statuses[] = {
        bbsched_set(session, "misched", "source"),
        bbsched_add_model(session, "m.yaml", "Version: 1", 10),
        bbsched_read_file(session, "mir-inputs/three-adds.mir"),
        bbsched_read_text(session, "other.mir", "NOP", 3),
        bbsched_add_instruction(session, "NOP", NULL, 0),
        bbsched_add_strategy(session, &(BbschedStrategy){.name = "other", .priority = tallest}),
        bbsched_run(session, BBSCHED_FOR_REPORT),
        bbsched_result(session, 0, &result),
        bbsched_report(session, stdout),
        bbsched_write(session, stdout),
        bbsched_model_load(session, &model),
    };
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
        if (statuses[i] != BBSCHED_BAD_USAGE)
            return false;
    return true;
}

static void a_null_session_is_refused(void) {
    CU_ASSERT(refuses_every_call(NULL));
    CU_ASSERT_FALSE(bbsched_message(NULL, 0, &(BbschedMessage){0}));
    CU_ASSERT_EQUAL(bbsched_result_count(NULL), 0);
    CU_ASSERT_EQUAL(bbsched_language(NULL), BBSCHED_NO_LANGUAGE);
    bbsched_print_messages(NULL, stdout);
    bbsched_on_event(NULL, NULL, NULL);
    bbsched_on_progress(NULL, NULL, NULL);
    bbsched_free(NULL);
}

static void a_null_argument_is_refused_by_name_and_changes_nothing(void) {
    Bbsched *session = toy_session();
    OK(bbsched_run(session, BBSCHED_FOR_REPORT | BBSCHED_FOR_OUTPUT));
    REFUSED(bbsched_set(session, NULL, "x"));
    REFUSED(bbsched_set(session, "mcpu", NULL));
    REFUSED(bbsched_add_model(session, NULL, "x", 1));
    REFUSED(bbsched_add_model(session, "x", NULL, 1));
    REFUSED(bbsched_read_text(session, NULL, "x", 1));
    REFUSED(bbsched_read_text(session, "x", NULL, 1));
    REFUSED(bbsched_add_instruction(session, NULL, NULL, 0));
    REFUSED(bbsched_add_instruction(session, "ADD", NULL, 1));
    REFUSED(bbsched_add_instruction(session, "ADD", &(BbschedOperand){.kind = BBSCHED_USE}, 1));
    REFUSED(bbsched_add_strategy(session, NULL));
    REFUSED(bbsched_add_strategy(session, &(BbschedStrategy){.name = "x"}));
    REFUSED(bbsched_add_strategy(session, &(BbschedStrategy){.priority = tallest}));
    REFUSED(bbsched_result(session, 0, NULL));
    REFUSED(bbsched_report(session, NULL));
    REFUSED(bbsched_write(session, NULL));
    REFUSED(bbsched_read_file(session, NULL));
    CU_ASSERT(error_holds(session, "bbsched_read_file: 'path' is NULL"));
    CU_ASSERT_FALSE(bbsched_message(session, 0, NULL));
    bbsched_print_messages(session, NULL);
    expect_five_cycles(session);
    CU_ASSERT_EQUAL(bbsched_language(session), BBSCHED_MIR);
    OK(bbsched_add_instruction(session, "NOP", NULL, 0));
    bbsched_free(session);
}

typedef struct {
    Bbsched *session;
    atomic_int first_calls, second_calls, wrong_answers;
} Client;

static void run_with(Client *client,
                     int64_t (*priority)(void *, const BbschedDag *, uint32_t, uint32_t)) {
    OK(bbsched_add_strategy(
        client->session,
        &(BbschedStrategy){.name = "mine", .priority = priority, .context = client}));
    OK(bbsched_set(client->session, "misched", "mine"));
    OK(bbsched_run(client->session, BBSCHED_FOR_REPORT));
    CU_ASSERT(client->first_calls > 0 && client->wrong_answers == 0);
}

static int64_t look_too_far(void *context, const BbschedDag *dag, uint32_t node, uint32_t cycle) {
    Client *client = context;
    BbschedNode found = bbsched_dag_node(dag, node);
    client->first_calls++;
    CU_ASSERT_STRING_EQUAL(bbsched_dag_node(dag, bbsched_dag_size(dag) + 1).opcode, "");
    CU_ASSERT_STRING_EQUAL(bbsched_dag_pred(dag, node, found.pred_count).kind, "");
    CU_ASSERT_STRING_EQUAL(bbsched_dag_succ(dag, node, found.succ_count).kind, "");
    CU_ASSERT_STRING_EQUAL(bbsched_dag_succ(dag, UINT32_MAX, 0).kind, "");
    return tallest(NULL, dag, node, cycle);
}

static void what_a_dag_lacks_is_empty(void) {
    CU_ASSERT_EQUAL(bbsched_dag_size(NULL), 0);
    CU_ASSERT_STRING_EQUAL(bbsched_dag_node(NULL, 0).opcode, "");
    CU_ASSERT_STRING_EQUAL(bbsched_dag_pred(NULL, 0, 0).kind, "");
    CU_ASSERT_STRING_EQUAL(bbsched_dag_succ(NULL, 0, 0).kind, "");
    Client client = {.session = toy_session()};
    run_with(&client, look_too_far);
    bbsched_free(client.session);
}

static void second_event(void *context, const BbschedEvent *event) {
    (void)event;
    Client *client = context;
    client->second_calls++;
    bbsched_on_event(client->session, NULL, NULL);
}

static void first_event(void *context, const BbschedEvent *event) {
    (void)event;
    Client *client = context;
    client->first_calls++;
    client->wrong_answers += !refuses_every_call(client->session);
    bbsched_on_event(client->session, second_event, client);
}

static void an_observer_replaces_and_removes_itself(void) {
    Client client = {.session = toy_session()};
    bbsched_on_event(client.session, first_event, &client);
    OK(bbsched_run(client.session, BBSCHED_FOR_REPORT));
    CU_ASSERT(client.first_calls == 1 && client.second_calls == 1 && client.wrong_answers == 0);
    CU_ASSERT_FALSE(bbsched_message(client.session, 0, &(BbschedMessage){0}));
    expect_five_cycles(client.session);
    bbsched_free(client.session);
}

static void second_progress(void *context, size_t done, size_t total) {
    Client *client = context;
    client->second_calls++;
    client->wrong_answers += done + 1 >= total; /* more calls must be due */
    bbsched_on_progress(client->session, NULL, NULL);
}

static void first_progress(void *context, size_t done, size_t total) {
    Client *client = context;
    client->first_calls++;
    client->wrong_answers += done >= total || !refuses_every_call(client->session);
    bbsched_on_progress(client->session, second_progress, client);
}

static void a_progress_callback_replaces_and_removes_itself(void) {
    Client client = {.session = toy_session()};
    OK(bbsched_set(client.session, "misched", "converge,source,ilpmax"));
    OK(bbsched_set(client.session, "threads", "1"));
    bbsched_on_progress(client.session, first_progress, &client);
    OK(bbsched_run(client.session, BBSCHED_FOR_REPORT));
    CU_ASSERT(client.first_calls == 1 && client.second_calls == 1 && client.wrong_answers == 0);
    expect_five_cycles(client.session);
    bbsched_free(client.session);
}

static int64_t meddle(void *context, const BbschedDag *dag, uint32_t node, uint32_t cycle) {
    Client *client = context;
    client->first_calls++;
    client->wrong_answers +=
        !refuses_every_call(client->session) || !error_holds(client->session, "a callback cannot");
    bbsched_on_progress(client->session, NULL, NULL);
    return tallest(NULL, dag, node, cycle);
}

static void a_strategy_is_refused_in_several_threads_and_in_a_report(void) {
    Client client = {.session = bbsched_new()};
    OK(bbsched_read_file(client.session, "mir-inputs/butterfly.mir"));
    OK(bbsched_set(client.session, "mcpu", "cortex-a53,cortex-a55,cortex-a510"));
    OK(bbsched_set(client.session, "threads", "3"));
    OK(bbsched_set(client.session, "explain", NULL));
    run_with(&client, meddle);
    client.first_calls = 0;
    FILE *out = fopen("/dev/null", "w");
    CU_ASSERT_FATAL(out != NULL);
    CU_ASSERT_EQUAL(bbsched_report(client.session, out), BBSCHED_OK);
    fclose(out);
    CU_ASSERT(client.first_calls > 0 && client.wrong_answers == 0);
    bbsched_free(client.session);
}

static void free_session(void *session, const BbschedEvent *event) {
    (void)event;
    bbsched_free(session);
}

static void freeing_from_a_callback_fails_the_run_and_keeps_the_session(void) {
    Bbsched *session = toy_session();
    bbsched_on_event(session, free_session, session);
    REFUSED(bbsched_run(session, BBSCHED_FOR_REPORT));
    CU_ASSERT(error_holds(session, "cannot free its session"));
    bbsched_on_event(session, NULL, NULL);
    OK(bbsched_run(session, BBSCHED_FOR_REPORT));
    expect_five_cycles(session);
    bbsched_free(session);
}

RUN_TESTS(TEST(a_null_session_is_refused),
          TEST(a_null_argument_is_refused_by_name_and_changes_nothing),
          TEST(what_a_dag_lacks_is_empty), TEST(an_observer_replaces_and_removes_itself),
          TEST(a_progress_callback_replaces_and_removes_itself),
          TEST(a_strategy_is_refused_in_several_threads_and_in_a_report),
          TEST(freeing_from_a_callback_fails_the_run_and_keeps_the_session))
