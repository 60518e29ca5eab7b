// One game under review: its verdicts, from a server or worked out here, and the step on show.
#pragma once

#include "client/values/plan.h"
#include "client/values/review.h"
#include "protocol/record.h"

typedef struct {
    ShownReview *shown; // which it fills in; not owned
    Record record;
    Seat reader;
    bool is_stepped;                    // so the verdicts must not move the board
    int review_id, games_id, replay_id; // of requests that a server has yet to answer, or 0
    Review *own_review;                 // while and after it works here
    Engine *engine;
    GameReview verdicts;
    Arena backing, arena;
} Coach;

// False if the game's rules are not known here, or its moves do not follow them.
bool coach_read_replay(const Replay *replay, Record *record);

// Shows the game's end, in place of whatever was open. `game` is 0 for a file.
void coach_open(Coach *coach, const Record *record, int game, Seat reader);

// Clamped to the game.
void coach_go(Coach *coach, int step);

// See session_review_play_out. The move on show has a variation.
void coach_play_out(Coach *coach, int moves);

// Takes over the message's memory. Verdicts of another game make it work here.
void coach_take_verdicts(Coach *coach, const GameReview *verdicts, Arena *backing);
void coach_take_progress(Coach *coach, const Progress *progress);
void coach_take_games(Coach *coach, const GameList *list);

void coach_work_here(Coach *coach);

// Does a slice of that work, short enough for keys to be felt. Returns whether more is left.
bool coach_think(Coach *coach);

// A game against the computer from just before the move on show.
Plan coach_retry_plan(const Coach *coach, Level level);

void coach_clear(Coach *coach);

// A record has only names. This adds the ids that tell two players of one name apart.
void coach_identify(Coach *coach, const Players *players);
