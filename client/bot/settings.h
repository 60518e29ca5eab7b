// What the commands for bots were asked for. Whatever was not given is zeroed.
#pragma once

#include "client/bot/dialects/bot.h"
#include "client/options.h"
#include "common/match/statistics.h"

// The values of an option that may be given once for each of two bots.
typedef struct {
    Dialect items[2];
    int count;
} Dialects;

typedef struct {
    const char *items[2];
    int count;
} BotCommands;

typedef struct {
    bool is_given;
    Hypotheses hypotheses;
} SequentialTest;

typedef struct {
    const char *file; // or else they are random
    MaybeInt length;
} OpeningsChoice;

typedef struct {
    Options common; // its `rest` is the bot's command
    char **operands;
    BotCommands bots;
    Dialects dialects;
    int move_ms, start_ms;
    int games, jobs, threads;
    Destination room, tournament;
    OpeningsChoice openings;
    const char *records, *csv, *moves;
    SequentialTest sprt;
    MaybeInt after, pace_ms;
    bool is_json, is_verbose, is_trusted, forgets;
} BotSettings;

// What --tournament names, or else --room.
static inline const Destination *settings_destination(const BotSettings *settings) {
    return *settings->tournament.room.text ? &settings->tournament : &settings->room;
}

// Each of these gives what was asked for, or else the default.

Dialect settings_dialect(const BotSettings *settings, int bot);
// Gomoku where a bot speaks its dialect, and otherwise classic.
Rules settings_rules(const BotSettings *settings);
int settings_move_ms(const BotSettings *settings);
int settings_jobs(const BotSettings *settings); // one for each processor
int settings_seed(const BotSettings *settings); // a new one at each call

// For a command that the user typed, as that bot.
BotSpec settings_spec(const BotSettings *settings, char **words, int bot);

// Gives an engine the threads, and a table that suits searches of so many milliseconds. It keeps
// well within `memory_bytes`, unless that is 0.
void settings_fit_engine(const BotSettings *settings, Engine *engine, int64_t ms,
                         int64_t memory_bytes);
