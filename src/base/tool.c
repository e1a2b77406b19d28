#include "base/tool.h"

#include "base/file.h"
#include "base/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define LLVM_RELEASE "22"

enum {
    STANDARD_FILES = 3
};

/* The tool's input, output and errors are files in memory, not pipes, so neither side ever waits
 * for the other or gets a SIGPIPE. They close on exec, lest another thread's tool inherit them. */
static int open_files(int *files, Str input) {
    for (int i = 0; i < STANDARD_FILES; i++) {
        files[i] = memfd_create("bbsched", MFD_CLOEXEC);
        if (files[i] < 0)
            return errno;
    }
    for (size_t done = 0; done < input.size;) {
        ssize_t count =
            pwrite(files[STDIN_FILENO], input.text + done, input.size - done, (off_t)done);
        if (count < 0)
            return errno;
        done += (size_t)count;
    }
    return 0;
}

static int read_back(Arena *arena, int file, Str *text) {
    /* NOLINTNEXTLINE(clang-analyzer-unix.StdCLibraryFunctions): a failed memfd_create set errno */
    return lseek(file, 0, SEEK_SET) < 0 ? errno : file_read(arena, file, text);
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

typedef struct {
    char **command, **environment;
    const int *files; /* the first of its standard files; it inherits the others */
    int file_count;
    pid_t group; /* the process group to join, or 0 to lead a new one */
} Launch;

static int spawn(const Launch *launch, pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    for (int i = 0; i < launch->file_count && !error; i++)
        error = posix_spawn_file_actions_adddup2(&actions, launch->files[i], i);
    if (!error)
        error = posix_spawnattr_init(&attributes);
    if (!error) {
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        posix_spawnattr_setpgroup(&attributes, launch->group);
        error = posix_spawnp(child, launch->command[0], &actions, &attributes, launch->command,
                             launch->environment);
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static int wait_for(pid_t child, int *status) {
    while (waitpid(child, status, 0) < 0)
        if (errno != EINTR)
            return errno;
    return 0;
}

/* The tool must not outlive this process, but a library may not install signal handlers, and none
 * would see SIGKILL. So the tool joins the process group of a watchdog, which reads from a pipe
 * that only we hold open. However we end, the pipe closes, and the watchdog kills its group. */
typedef struct {
    pid_t process;
    int lifeline; /* our end of the pipe */
} Watchdog;

static int watchdog_start(Watchdog *watchdog) {
    char *command[] = {"/bin/sh", "-c", "read -r line; kill -s KILL -- -$$", NULL};
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return errno;
    watchdog->lifeline = ends[1];
    Launch launch = {command, (char *[]){NULL}, ends, .file_count = 1};
    int error = spawn(&launch, &watchdog->process);
    close(ends[0]);
    if (error)
        close(ends[1]);
    else /* posix_spawn may return before the child has made its group */
        setpgid(watchdog->process, watchdog->process);
    return error;
}

static void watchdog_stop(const Watchdog *watchdog) {
    kill(watchdog->process, SIGKILL);
    wait_for(watchdog->process, NULL);
    close(watchdog->lifeline);
}

/* A few lines can ask an assembler for a billion repetitions, so the tool runs under limits. */
static void set_limits(pid_t child, size_t input_size) {
    rlim_t bytes = ((rlim_t)1 << 30) + 64 * input_size, seconds = 20 + (input_size >> 17);
    prlimit(child, RLIMIT_DATA, &(struct rlimit){bytes, bytes}, NULL);
    prlimit(child, RLIMIT_CPU, &(struct rlimit){seconds, seconds}, NULL);
    prlimit(child, RLIMIT_FSIZE, &(struct rlimit){MAX_FILE_BYTES, MAX_FILE_BYTES}, NULL);
    prlimit(child, RLIMIT_CORE, &(struct rlimit){0, 0}, NULL);
}

static int run_to_end(char **command, const int *files, size_t input_size, int *status) {
    Watchdog watchdog = {0};
    int error = watchdog_start(&watchdog);
    if (error)
        return error;
    pid_t child = 0;
    Launch launch = {command, environ, files, STANDARD_FILES, watchdog.process};
    error = spawn(&launch, &child);
    if (error == ENOENT) {
        *strrchr(command[0], '-') = '\0'; /* the name without its release */
        error = spawn(&launch, &child);
    }
    if (!error) {
        set_limits(child, input_size);
        error = wait_for(child, status);
    }
    watchdog_stop(&watchdog);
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
    if (error == ECHILD)
        return diag_fail(
            diag, FAULT_USAGE,
            "cannot learn how %s ended: this program ignores SIGCHLD, or reaps every child", name);
    return diag_fail(diag, FAULT_INPUT, "cannot run %s: %s", name, strerror(error));
}

bool tool_run(Arena *arena, const char *name, const char *const *arguments, Str input,
              ToolResult *result, Diag *diag) {
    int files[STANDARD_FILES] = {-1, -1, -1}, status = 0;
    char **command = make_command(arena, name, arguments);
    int error = command ? open_files(files, input) : ENOMEM;
    if (!error)
        error = run_to_end(command, files, input.size, &status);
    if (!error && WIFEXITED(status))
        error = read_back(arena, files[STDOUT_FILENO], &result->output);
    if (!error && WIFEXITED(status))
        error = read_back(arena, files[STDERR_FILENO], &result->errors);
    for (int i = 0; i < STANDARD_FILES && files[i] >= 0; i++)
        close(files[i]);
    if (error)
        return explain(name, error, diag);
    if (!WIFEXITED(status))
        return diag_fail(diag, FAULT_INPUT, "%s crashed, or ran out of memory or time (%s)", name,
                         strsignal(WTERMSIG(status)));
    result->succeeded = WEXITSTATUS(status) == 0;
    return true;
}
