#include "client/screen/tty/rescue.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "common/memory.h"

static const int CRASHES[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};

// A signal handler takes no argument, so this alone cannot be passed around.
static struct {
    volatile sig_atomic_t is_armed;
    struct termios settings;
    char undo_codes[256];
    struct sigaction earlier[COUNT_OF(CRASHES)];
} saved;

static void restore_terminal(void) {
    if (!saved.is_armed)
        return;
    tcsetattr(STDIN_FILENO, TCSANOW, &saved.settings);
    ssize_t written = write(STDOUT_FILENO, saved.undo_codes, strlen(saved.undo_codes));
    (void)written; // nothing more can be done
    rescue_disarm();
}

static void on_crash(int number) {
    restore_terminal();
    raise(number);
}

void rescue_arm(const char *undo_codes) {
    if (saved.is_armed || tcgetattr(STDIN_FILENO, &saved.settings) != 0)
        return;
    if (!saved.undo_codes[0])
        atexit(restore_terminal);
    snprintf(saved.undo_codes, sizeof saved.undo_codes, "%s", undo_codes);
    struct sigaction action = {.sa_handler = on_crash};
    for (int i = 0; i < COUNT_OF(CRASHES); i++)
        sigaction(CRASHES[i], &action, &saved.earlier[i]);
    saved.is_armed = 1;
}

void rescue_disarm(void) {
    if (!saved.is_armed)
        return;
    saved.is_armed = 0;
    for (int i = 0; i < COUNT_OF(CRASHES); i++)
        sigaction(CRASHES[i], &saved.earlier[i], NULL);
}
