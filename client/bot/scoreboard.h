// What `gato bot` prints: a bar on a terminal, a line for each game elsewhere, and the score.
#pragma once

#include "client/words/phrase.h"
#include "protocol/messages.h"

typedef struct {
    int played, wins, draws, losses; // an aborted game is played, and none of the others
} MatchScore;

typedef struct {
    int wanted;
    bool has_bar;
    MatchScore earlier; // in rooms that the bot has left
    MatchScore total;
} Scoreboard;

void scoreboard_start(Scoreboard *board, int games, bool is_verbose);

// Prints text that ends in a line end, above the bar.
void scoreboard_say(const Scoreboard *board, const char *lines);
void scoreboard_say_line(const Scoreboard *board, Phrase sentence);

// Takes the score from the room's state, so that games missed while offline count too.
void scoreboard_update(Scoreboard *board, const State *state, Mark ours);
void scoreboard_change_room(Scoreboard *board);
void scoreboard_finish(Scoreboard *board);
