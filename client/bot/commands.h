// The commands for bot authors: `bot`, `check` and `engine`.
#pragma once

enum { NOT_A_BOT_COMMAND = -1 };

// Runs the command if it is one of these, and returns the exit code.
int bot_command_run(int argc, char **argv);
