// It talks to tmux in control mode, which tells when the screen has changed.
#include "tests/support/tmux.h"

#include <criterion/criterion.h>
#include <fcntl.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>

#include "tests/support/child.h"
#include "tests/support/scratch.h"

enum {
    QUIET_MS = 100, // some changes, such as a new size, come with no output
    LINE_SIZE = 4096,
};

struct Tmux {
    Path home;
    pid_t client;
    int control;
    Buffer unread;
    Buffer reply;
};

static bool receive(Tmux *tmux, int patience_ms) {
    if (poll(&(struct pollfd){.fd = tmux->control, .events = POLLIN}, 1, patience_ms) == 0)
        return false;
    char bytes[16 * 1024];
    ssize_t length = read(tmux->control, bytes, sizeof bytes);
    cr_assert(length > 0, "tmux has ended: %s", buffer_text(&tmux->unread));
    buffer_append(&tmux->unread, bytes, length);
    return true;
}

// With its newline. The line stays at the front of `unread`.
static size_t await_line(Tmux *tmux) {
    while (!strchr(buffer_text(&tmux->unread), '\n'))
        cr_assert(receive(tmux, PATIENCE_MS), "tmux does not answer");
    return strcspn(tmux->unread.bytes, "\n") + 1;
}

static bool line_starts(const Tmux *tmux, const char *word) {
    return strncmp(buffer_text(&tmux->unread), word, strlen(word)) == 0;
}

static const char *await_reply(Tmux *tmux) {
    buffer_free(&tmux->reply);
    for (bool is_inside = false, is_done = false; !is_done;) {
        size_t length = await_line(tmux);
        cr_assert_not(line_starts(tmux, "%error "), "tmux: %s", buffer_text(&tmux->reply));
        is_done = is_inside && line_starts(tmux, "%end ");
        if (is_inside && !is_done)
            buffer_append(&tmux->reply, tmux->unread.bytes, length);
        is_inside = is_inside || line_starts(tmux, "%begin ");
        buffer_consume(&tmux->unread, length);
    }
    return buffer_text(&tmux->reply);
}

const char *tmux_command(Tmux *tmux, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int written = vdprintf(tmux->control, format, arguments);
    va_end(arguments);
    cr_assert(written > 0 && write(tmux->control, "\n", 1) == 1);
    return await_reply(tmux);
}

static void set_environment(const char *home) {
    static const char *const UNWANTED[] = {
        "TMUX",  "STY",     "ENV",      "NO_COLOR",    "GATO_SERVER",    "LANGUAGE",      "LC_ALL",
        "LINES", "COLUMNS", "LC_CTYPE", "LC_MESSAGES", "XDG_STATE_HOME", "XDG_DATA_HOME",
    };
    for (int i = 0; i < COUNT_OF(UNWANTED); i++)
        unsetenv(UNWANTED[i]);
    Buffer path = {0};
    buffer_printf(&path, "%s:%s", GATO_BUILD_DIR, getenv("PATH"));
    setenv("PATH", path.bytes, true);
    setenv("HOME", home, true);
    setenv("LANG", "C.UTF-8", true);
    setenv("SHELL", "/bin/sh", true);
    buffer_free(&path);
}

static void become_client(const char *home, int control) {
    die_with_parent();
    set_environment(home);
    dup2(control, STDIN_FILENO);
    dup2(control, STDOUT_FILENO);
    dup2(control, STDERR_FILENO);
    if (chdir(home) == 0)
        execlp("tmux", "tmux", "-u", "-S", "./.tmux", "-f", ".tmux.conf", "-C", "new-session",
               "PS1='ready> ' exec sh -i", NULL);
    _exit(EXIT_FAILURE);
}

Tmux *tmux_open(int columns, int rows) {
    static const char SETTINGS[] = "set -g default-terminal screen-256color\nset -g status off\n";
    Tmux *tmux = must_alloc(sizeof *tmux);
    tmux->home = scratch_new();
    file_write(path_in(&tmux->home, ".tmux.conf").text, SETTINGS, strlen(SETTINGS));
    int ends[2];
    cr_assert_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    tmux->client = fork();
    cr_assert(tmux->client >= 0);
    if (tmux->client == 0)
        become_client(tmux_home(tmux), ends[1]);
    close(ends[1]);
    tmux->control = ends[0];
    await_reply(tmux);
    tmux_command(tmux, "set -s exit-unattached on");
    tmux_resize(tmux, columns, rows);
    tmux_expect(tmux, "ready>");
    return tmux;
}

void tmux_close(Tmux *tmux) {
    shutdown(tmux->control, SHUT_WR);
    for (char rest[LINE_SIZE]; read(tmux->control, rest, sizeof rest) > 0;)
        continue;
    close(tmux->control);
    waitpid(tmux->client, NULL, 0);
    scratch_remove(&tmux->home);
    buffer_free(&tmux->unread);
    buffer_free(&tmux->reply);
    free(tmux);
}

const char *tmux_home(const Tmux *tmux) {
    return tmux->home.text;
}

void tmux_type(Tmux *tmux, const char *text) {
    Buffer codes = {0};
    for (; *text; text++)
        buffer_printf(&codes, " %02x", (unsigned char)*text);
    tmux_command(tmux, "send-keys -H%s", buffer_text(&codes));
    buffer_free(&codes);
}

void tmux_run(Tmux *tmux, const char *format, ...) {
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    tmux_type(tmux, line);
    tmux_keys(tmux, "Enter");
}

void tmux_keys(Tmux *tmux, const char *names) {
    tmux_command(tmux, "send-keys %s", names);
}

void tmux_click(Tmux *tmux, Spot spot) {
    tmux_expect_value(tmux, "#{mouse_standard_flag}#{mouse_sgr_flag}", "11");
    char report[64];
    snprintf(report, sizeof report, "\033[<0;%d;%dM\033[<0;%d;%dm", spot.column + 1, spot.row + 1,
             spot.column + 1, spot.row + 1);
    tmux_type(tmux, report);
}

void tmux_resize(Tmux *tmux, int columns, int rows) {
    tmux_command(tmux, "resize-window -x %d -y %d", columns, rows);
}

const char *tmux_screen(Tmux *tmux) {
    return tmux_command(tmux, "capture-pane -p");
}

static const char *await_text(Tmux *tmux, const char *command, const char *text, bool is_wanted) {
    uint64_t deadline = uv_hrtime() + (uint64_t)PATIENCE_MS * 1000 * 1000;
    while ((strstr(tmux_command(tmux, "%s", command), text) != NULL) != is_wanted) {
        if (uv_hrtime() > deadline)
            cr_assert_fail("%s: \"%s\" %s. The screen:\n%s", command, text,
                           is_wanted ? "never came" : "never went", tmux_screen(tmux));
        if (tmux->unread.length == 0)
            receive(tmux, QUIET_MS);
    }
    return buffer_text(&tmux->reply);
}

const char *tmux_expect(Tmux *tmux, const char *text) {
    return await_text(tmux, "capture-pane -p", text, true);
}

const char *tmux_expect_gone(Tmux *tmux, const char *text) {
    return await_text(tmux, "capture-pane -p", text, false);
}

void tmux_expect_value(Tmux *tmux, const char *format, const char *value) {
    char command[LINE_SIZE], bracketed[LINE_SIZE];
    snprintf(command, sizeof command, "display-message -p '<%s>'", format);
    snprintf(bracketed, sizeof bracketed, "<%s>", value);
    await_text(tmux, command, bracketed, true);
}

Spot tmux_find(Tmux *tmux, const char *text) {
    const char *screen = tmux_expect(tmux, text);
    Spot spot = {0};
    for (const char *end = strstr(screen, text); screen < end; screen++)
        if (*screen == '\n')
            spot = (Spot){0, spot.row + 1};
        else if ((*screen & 0xC0) != 0x80)
            spot.column++;
    return spot;
}
