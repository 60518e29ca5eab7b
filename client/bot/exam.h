// `gato check`: plays every line that an opponent could against a 3x3 bot, starting and replying.
#pragma once

#include "client/bot/findings.h"

// Prints the report, and returns the exit code.
int exam_run(const BotSettings *settings);
