#include "tests/support/child.h"

#include <criterion/criterion.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

static void make_pipe(int ends[2]) {
    cr_assert_eq(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

void die_with_parent(void) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

static void become(const char *const *argv, const char *const *environment) {
    die_with_parent();
    for (; environment && *environment; environment++) {
        if (strchr(*environment, '='))
            putenv((char *)*environment);
        else
            unsetenv(*environment);
    }
    signal(SIGPIPE, SIG_DFL);
    signal(SIGHUP, SIG_DFL); // the suite itself may run under nohup
    execvp(argv[0], (char *const *)argv);
    _exit(127);
}

void child_start(Child *child, const char *const *argv, const char *const *environment) {
    signal(SIGPIPE, SIG_IGN);
    int input[2], output[2], errors[2];
    make_pipe(input);
    make_pipe(output);
    make_pipe(errors);
    *child = (Child){.pid = fork(), .input = input[1], .output = output[0], .errors = errors[0]};
    if (child->pid == 0) {
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(errors[1], STDERR_FILENO);
        become(argv, environment);
    }
    cr_assert_gt(child->pid, 0);
    close(input[0]);
    close(output[1]);
    close(errors[1]);
}

void child_send(Child *child, const char *text) {
    // A program that exits without reading is judged by its output.
    ssize_t written = write(child->input, text, strlen(text));
    cr_assert(written < 0 || written == (ssize_t)strlen(text));
}

static void close_once(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

void child_close_input(Child *child) {
    close_once(&child->input);
}

static void collect(int *descriptor, Buffer *into) {
    char block[4096];
    ssize_t count = read(*descriptor, block, sizeof block);
    if (count > 0)
        buffer_append(into, block, count);
    else
        close_once(descriptor);
}

// Waits for more output. False once there will be none.
static bool read_more(Child *child, const char *awaited) {
    if (child->output < 0 && child->errors < 0)
        return false;
    struct pollfd pipes[] = {{child->output, POLLIN, 0}, {child->errors, POLLIN, 0}};
    int ready = poll(pipes, 2, PATIENCE_MS);
    cr_assert_neq(ready, 0, "waited in vain for \"%s\".\nstdout: %s\nstderr: %s", awaited,
                  buffer_text(&child->out), buffer_text(&child->err));
    if (pipes[0].revents)
        collect(&child->output, &child->out);
    if (pipes[1].revents)
        collect(&child->errors, &child->err);
    return true;
}

static const char *await(Child *child, const Buffer *stream, size_t from, const char *text) {
    const char *found;
    while (!(found = strstr(buffer_text(stream) + from, text))) {
        bool has_more = read_more(child, text);
        cr_assert(has_more, "it ended without \"%s\".\nstdout: %s\nstderr: %s", text,
                  buffer_text(&child->out), buffer_text(&child->err));
    }
    return found + strlen(text);
}

const char *child_expect(Child *child, const char *text) {
    const char *rest = await(child, &child->out, child->matched, text);
    child->matched = rest - buffer_text(&child->out);
    return rest;
}

void child_expect_error(Child *child, const char *text) {
    await(child, &child->err, 0, text);
}

int child_wait(Child *child) {
    while (read_more(child, "its exit"))
        continue;
    int status = 0;
    pid_t ended = waitpid(child->pid, &status, 0);
    cr_assert_eq(ended, child->pid);
    child->pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void child_free(Child *child) {
    if (child->pid > 0) {
        kill(child->pid, SIGKILL);
        waitpid(child->pid, NULL, 0);
    }
    child->pid = 0;
    close_once(&child->input);
    close_once(&child->output);
    close_once(&child->errors);
    buffer_free(&child->out);
    buffer_free(&child->err);
}

int child_run(Child *child, const char *const *argv, const char *const *environment,
              const char *input) {
    child_start(child, argv, environment);
    child_send(child, input ? input : "");
    child_close_input(child);
    return child_wait(child);
}
