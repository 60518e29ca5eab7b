// The two line protocols that bots speak, from the referee's side. No I/O.
#pragma once

#include "client/bot/settings.h"

// What one running bot has been told of one game.
typedef struct {
    Dialect dialect;
    bool is_greeted; // Gomocup: it has answered START
    int known;       // how many of the game's moves it has made or been told of
} Conversation;

typedef enum {
    EXPECT_GREETING,
    EXPECT_REPLAYED, // a move that was made already, offered as the only legal one
    EXPECT_MOVE,
} Expectation;

// Appends the next thing to say to a bot that is to move in `game`, and says what should come
// back. For EXPECT_REPLAYED, that is `game->moves[conversation->known - 1]`.
Expectation dialect_prompt(Conversation *conversation, const Game *game, int ms, Buffer *out);

// Whether a line from the bot is one to pass over: blank, or Gomocup's MESSAGE or DEBUG.
bool dialect_is_aside(Dialect dialect, const char *line);
bool dialect_is_greeting(const char *line);

// Reads "row col" or "x,y", which a comment may follow. Returns the rest of the line, or NULL.
// A place off the board reads as -1.
const char *dialect_read_cell(Dialect dialect, const char *line, Rules rules, int *cell);

// Appends a cell, without a line end.
void dialect_write_cell(Dialect dialect, int cell, Rules rules, Buffer *out);

// Reads two integers with spaces or a comma between. Returns the rest, or NULL.
const char *dialect_read_pair(const char *text, long *first, long *second);
