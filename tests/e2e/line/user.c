#include "tests/e2e/line/user.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MAX_WORDS = 24 };

User user_new(void) {
    return (User){scratch_new(), NULL};
}

void user_free(const User *user) {
    scratch_remove(&user->home);
}

static void append_words(const char **words, const char *const *more) {
    while (*words)
        words++;
    while (more && *more)
        *words++ = *more++;
}

void gato_start(Child *gato, const User *user, const char *const *arguments) {
    const char *argv[MAX_WORDS] = {GATO_CLIENT};
    append_words(argv, arguments);
    char home[sizeof user->home.text + 8];
    snprintf(home, sizeof home, "HOME=%s", user->home.text);
    cr_assert_eq(chdir(user->home.text), 0);
    child_start(gato, argv,
                WORDS_OF(home, "XDG_STATE_HOME", "XDG_DATA_HOME", "GATO_SERVER", "LANGUAGE",
                         "LC_ALL", "LC_MESSAGES", "LC_CTYPE", "LANG=C.UTF-8", "TERM=xterm",
                         user->setting));
}

static void expect_exit(Child *gato, int exit_code) {
    child_close_input(gato);
    int code = child_wait(gato);
    cr_assert_eq(code, exit_code, "it exited with %d.\nstdout: %s\nstderr: %s", code,
                 buffer_text(&gato->out), buffer_text(&gato->err));
    cr_assert_null(strchr(buffer_text(&gato->out), '\033'), "an escape code reached a pipe");
    cr_assert_null(strchr(buffer_text(&gato->err), '\033'), "an escape code reached a pipe");
}

void gato_run(Child *gato, const User *user, const char *const *arguments, const char *input,
              int exit_code) {
    gato_start(gato, user, arguments);
    child_send(gato, input ? input : "");
    expect_exit(gato, exit_code);
}

void gato_finish(Child *gato, int exit_code) {
    expect_exit(gato, exit_code);
    child_free(gato);
}

void gato_fails(const User *user, const char *const *arguments, int exit_code, const char *text) {
    Child gato;
    gato_run(&gato, user, arguments, NULL, exit_code);
    child_expect_error(&gato, text);
    child_free(&gato);
}

void gato_crash(Child *gato) {
    kill(gato->pid, SIGKILL);
    gato_finish(gato, 128 + SIGKILL);
}

void gato_expect(Child *gato, const char *const *texts) {
    while (*texts)
        child_expect(gato, *texts++);
}

void gato_move(Child *gato, const char *move) {
    child_expect(gato, "our move");
    child_send(gato, word_of("%s\n", move).text);
}

Word gato_word_after(Child *gato, const char *text) {
    child_expect(gato, text);
    size_t start = gato->matched;
    child_expect(gato, "\n");
    gato->matched = start;
    const char *word = gato->out.bytes + start;
    return word_of("%.*s", (int)strcspn(word, " \n"), word);
}

Word word_of(const char *format, ...) {
    Word word;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(word.text, sizeof word.text, format, arguments);
    va_end(arguments);
    return word;
}

int count_in(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

void table_open(Table *table, const char *const *server_flags, const char *const *create_options) {
    table->user = user_new();
    table->database = path_in(&table->user.home, "server.db");
    const char *flags[MAX_WORDS] = {"--db", table->database.text, "--sync", "normal"};
    append_words(flags, server_flags);
    server_start(&table->server, flags);
    const char *address = table->server.address;
    const char *create[MAX_WORDS] = {"create", "--server", address, "--name", "Ana"};
    append_words(create, create_options);
    gato_start(&table->ana, &table->user, create);
    table->room = gato_word_after(&table->ana, "Room ");
    gato_start(&table->beto, &table->user,
               WORDS_OF("join", table->room.text, "--server", address, "--name", "Beto"));
    EXPECT(&table->ana, "Ana is X and Beto is O. You play X.");
    EXPECT(&table->beto, "Ana is X and Beto is O. You play O.");
}

void table_close(Table *table) {
    child_free(&table->ana);
    child_free(&table->beto);
    child_free(&table->server.child);
    user_free(&table->user);
}

void table_play(Table *table, const char *moves) {
    for (int i = 0; moves[i]; i++) {
        Child *mover = i % 2 ? &table->beto : &table->ana;
        gato_move(mover, word_of("%c", moves[i]).text);
        EXPECT(mover, word_of("You played %c.", moves[i]).text);
    }
}
