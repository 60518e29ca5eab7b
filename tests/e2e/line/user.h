// Somebody with a home folder of their own, who runs the real gato on pipes.
#pragma once

#include "tests/support/server.h"
#include "tests/support/suite.h"

typedef struct {
    Path home;
    const char *setting; // one more "NAME=value" for the environment, or NULL
} User;

typedef struct {
    char text[256];
} Word;

// One that child_free accepts before it has been started.
#define NO_CHILD \
    { .input = -1, .output = -1, .errors = -1 }

User user_new(void);
void user_free(const User *user);

// `arguments` follow the program's name. It runs in the home folder.
void gato_start(Child *gato, const User *user, const char *const *arguments);

// Gives it all of `input`, which may be NULL, and waits for this exit code.
void gato_run(Child *gato, const User *user, const char *const *arguments, const char *input,
              int exit_code);

// Ends its input, waits for this exit code, and frees it.
void gato_finish(Child *gato, int exit_code);

// Runs it to a failure whose message has this text.
void gato_fails(const User *user, const char *const *arguments, int exit_code, const char *text);

// kill -9.
void gato_crash(Child *gato);

// Waits for each text in turn.
#define EXPECT(gato, ...) gato_expect(gato, WORDS_OF(__VA_ARGS__))
void gato_expect(Child *gato, const char *const *texts);

// Waits for a prompt for a move, and answers it.
void gato_move(Child *gato, const char *move);

// Waits for this text, and returns the word after it.
Word gato_word_after(Child *gato, const char *text);

Word word_of(const char *format, ...) PRINTF_LIKE(1);
int count_in(const char *text, const char *part);

// Ana (X) and Beto (O), two terminals of one user, in a running game on a real server.
typedef struct {
    User user;
    Path database;
    TestServer server;
    Child ana, beto;
    Word room;
} Table;

// Each list may be NULL, and has at most four words.
void table_open(Table *table, const char *const *server_flags, const char *const *create_options);
void table_close(Table *table);

// They move in turn, Ana first, each move a digit.
void table_play(Table *table, const char *moves);
