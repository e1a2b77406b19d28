/* Running a tool, with the shell as the tool. test/signal_test.py covers the command line. */
#include "harness.h"

#include "base/tool.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    THREADS = 4,
    PIPE_IN_SCRIPT = 9
};

static bool run_script(const char *script) {
    Arena arena = {0};
    Diag diag = {0};
    ToolResult result = {0};
    bool ran =
        tool_run(&arena, "sh", (const char *[]){"-c", script, NULL}, (Str){0}, &result, &diag);
    diag_clear(&diag);
    arena_free(&arena);
    return ran && result.succeeded;
}

static void leaves_no_child_behind(void) {
    CU_ASSERT(run_script("exit 0"));
    CU_ASSERT_FALSE(run_script("kill -s KILL $$"));
    CU_ASSERT(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD);
}

static void passes_arguments_as_they_are(void) {
    Arena arena = {0};
    Diag diag = {0};
    ToolResult result = {0};
    const char *arguments[] = {"-c", "cat; printf '[%s]' \"$@\"", "sh", "a  b", "$HOME;*", "",
                               NULL};
    CU_ASSERT(tool_run(&arena, "sh", arguments, str_of("input"), &result, &diag));
    CU_ASSERT(str_is(result.output, "input[a  b][$HOME;*][]"));
    arena_free(&arena);
}

static void sets_limits(void) {
    CU_ASSERT(run_script("test $(ulimit -t) = 20 && test $(ulimit -c) = 0"));
    CU_ASSERT(run_script("test $(ulimit -f) != unlimited && test $(ulimit -d) = 1048576"));
}

static void tells_a_missing_tool_from_one_that_fails(void) {
    Arena arena = {0};
    Diag diag = {0};
    ToolResult result = {0};
    const char *arguments[] = {"-c", "echo no library >&2; exit 127", NULL};
    CU_ASSERT(tool_run(&arena, "sh", arguments, (Str){0}, &result, &diag) && !result.succeeded);
    CU_ASSERT_FALSE(tool_run(&arena, "no-such-tool", arguments, (Str){0}, &result, &diag));
    diag_clear(&diag);
    arena_free(&arena);
}

static void *run_slow_script(void *unused) {
    run_script("printf r >&9; sleep 60; printf s >&9");
    return unused;
}

static void be_a_client_with_threads(int writer) {
    dup2(writer, PIPE_IN_SCRIPT);
    pthread_t thread;
    for (int i = 1; i < THREADS; i++)
        pthread_create(&thread, NULL, run_slow_script, NULL);
    run_slow_script(NULL);
    _exit(1);
}

/* Each tool says that it runs, and holds the pipe open until it ends. */
static void the_tools_of_all_threads_end_with_their_process(void) {
    int ends[2];
    CU_ASSERT_FATAL(pipe(ends) == 0);
    pid_t client = fork();
    CU_ASSERT_FATAL(client >= 0);
    if (client == 0)
        be_a_client_with_threads(ends[1]);
    close(ends[1]);
    char said = 0;
    for (int i = 0; i < THREADS; i++)
        CU_ASSERT(read(ends[0], &said, 1) == 1 && said == 'r');
    kill(client, SIGKILL);
    waitpid(client, NULL, 0);
    CU_ASSERT_EQUAL(read(ends[0], &said, 1), 0);
    close(ends[0]);
}

RUN_TESTS(TEST(leaves_no_child_behind), TEST(passes_arguments_as_they_are), TEST(sets_limits),
          TEST(tells_a_missing_tool_from_one_that_fails),
          TEST(the_tools_of_all_threads_end_with_their_process))
