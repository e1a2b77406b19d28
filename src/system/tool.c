#include "system/tool.h"

#include "support/limits.h"
#include "system/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define LLVM_RELEASE "22"

/* By the child's descriptor: input, output, errors. All are opened close-on-exec, so that a tool
 * started by another thread does not inherit them. */
typedef struct {
    int theirs[3], ours[3];
} Channels;

static void close_all(const int files[3]) {
    for (int i = 0; i < 3; i++)
        if (files[i] >= 0)
            close(files[i]);
}

/* The input is a file in memory, not a pipe: a tool that stops reading raises no SIGPIPE in us. */
static int open_channels(Channels *channels, Str input) {
    channels->theirs[STDIN_FILENO] = memfd_create("input", MFD_CLOEXEC);
    if (channels->theirs[STDIN_FILENO] < 0)
        return errno;
    for (size_t done = 0; done < input.size;) {
        ssize_t count = pwrite(channels->theirs[STDIN_FILENO], input.text + done, input.size - done,
                               (off_t)done);
        if (count < 0)
            return errno;
        done += (size_t)count;
    }
    for (int i = STDOUT_FILENO; i <= STDERR_FILENO; i++) {
        int ends[2];
        if (pipe2(ends, O_CLOEXEC) != 0)
            return errno;
        channels->ours[i] = ends[0];
        channels->theirs[i] = ends[1];
    }
    return 0;
}

static char **make_command(Arena *arena, const char *name, const char *const *arguments) {
    size_t count = 0;
    while (arguments[count])
        count++;
    char **command = ARENA_NEW(arena, char *, count + 2);
    if (!command)
        return NULL;
    memcpy((void *)(command + 1), (const void *)arguments, count * sizeof *command);
    command[0] = arena_printf(arena, "%s-" LLVM_RELEASE, name);
    return command[0] ? command : NULL;
}

static int start(pid_t *child, char **command, const Channels *channels) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    for (int i = 0; i < 3 && !error; i++)
        error = posix_spawn_file_actions_adddup2(&actions, channels->theirs[i], i);
    if (!error)
        error = posix_spawnp(child, command[0], &actions, NULL, command, environ);
    if (error == ENOENT) {
        *strrchr(command[0], '-') = '\0'; /* the name without its release */
        error = posix_spawnp(child, command[0], &actions, NULL, command, environ);
    }
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* A few lines can ask an assembler for a billion repetitions. Both limits grow with the input. */
static void limit(pid_t child, size_t input_size) {
    rlim_t bytes = ((rlim_t)2 << 30) + 64 * input_size, seconds = 30 + (input_size >> 18);
    prlimit(child, RLIMIT_DATA, &(struct rlimit){bytes, bytes}, NULL);
    prlimit(child, RLIMIT_CPU, &(struct rlimit){seconds, seconds}, NULL);
}

static int collect(Arena *arena, pid_t child, const Channels *channels, Str *texts, int *status) {
    int error = streams_read(arena, 2, &channels->ours[STDOUT_FILENO], texts);
    if (error)
        kill(child, SIGKILL);
    while (waitpid(child, status, 0) < 0)
        if (errno != EINTR)
            return error ? error : errno;
    return error;
}

static bool explain(const char *name, int error, Diag *diag) {
    if (error == ENOMEM)
        return diag_no_memory(diag);
    if (error == ENOENT)
        return diag_fail(diag, FAULT_INPUT,
                         "this input needs %s, which is not on the PATH; on Debian or Ubuntu, "
                         "install the package llvm-" LLVM_RELEASE,
                         name);
    if (error == EFBIG)
        return diag_fail(diag, FAULT_INPUT, "%s printed more than the limit of %d MiB", name,
                         MAX_FILE_BYTES >> 20);
    return diag_fail(diag, FAULT_INPUT, "cannot run %s: %s", name, strerror(error));
}

bool tool_run(Arena *arena, const char *name, const char *const *arguments, Str input,
              ToolResult *result, Diag *diag) {
    Channels channels = {{-1, -1, -1}, {-1, -1, -1}};
    char **command = make_command(arena, name, arguments);
    int error = command ? open_channels(&channels, input) : ENOMEM;
    pid_t child = 0;
    if (!error)
        error = start(&child, command, &channels);
    if (!error)
        limit(child, input.size);
    close_all(channels.theirs);

    Str texts[2] = {0};
    int status = 0;
    if (!error)
        error = collect(arena, child, &channels, texts, &status);
    close_all(channels.ours);
    if (error)
        return explain(name, error, diag);
    if (WIFSIGNALED(status))
        return diag_fail(diag, FAULT_INPUT, "%s crashed, or ran out of memory or time (%s)", name,
                         strsignal(WTERMSIG(status)));
    *result = (ToolResult){WEXITSTATUS(status) == 0, texts[0], texts[1]};
    return true;
}
