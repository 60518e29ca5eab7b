// `gato engine`: gato's own computer as a bot on stdin and stdout, to enter other people's arenas.
#pragma once

#include "client/bot/engine/allowance.h"
#include "client/bot/settings.h"
#include "common/rng.h"

int computer_run(const BotSettings *settings);

// What the two dialects share.
typedef struct {
    const BotSettings *settings;
    Engine *engine;
    Rng rng;
    Game game;
    int64_t memory_bytes; // that the arena allows, or 0 if it has not said
    char line[256];
    uint64_t read_at_ns; // when `line` came in
} Computer;

// The next line of stdin that is not blank, trimmed, or NULL at its end. Of a line that is too
// long, the start.
const char *computer_read(Computer *computer);

// Searches so that the answer can be out within the limits, which count from when the turn began.
int computer_choose(Computer *computer, uint64_t began_ns, TimeLimits time);

// Plays the move and prints it.
void computer_answer(Computer *computer, int cell);

// Each reads stdin to its end, and returns the exit code.
int computer_speak_codingame(Computer *computer);
int computer_speak_gomocup(Computer *computer);
