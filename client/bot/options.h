// The options of the commands for bots. They are read into a BotSettings.
#pragma once

#include "common/cli/table.h"

extern const CliOption BOT_DIALECT, BOT_MS, BOT_START_MS, BOT_VERBOSE, BOT_JSON, BOT_JOBS;
extern const CliOption BOT_ROOM, BOT_TOURNAMENT, BOT_OPPONENT_LEVEL, BOT_GAMES, BOT_FORGET;
extern const CliOption BOT_COMMAND, BOT_MATCH_GAMES, BOT_OPENINGS, BOT_SPRT, BOT_RECORDS;
extern const CliOption BOT_CHECK_GAMES, BOT_CONTEST_GAMES, BOT_CSV, BOT_TRUST, BOT_CONTEST_SERVER,
    BOT_PACE;
extern const CliOption BOT_MOVES, BOT_AFTER, BOT_ANALYSE_MS;
extern const CliOption BOT_THREADS, BOT_ENGINE_LEVEL, BOT_ENGINE_MS;
