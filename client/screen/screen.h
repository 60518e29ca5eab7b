// The full-screen client.
#pragma once

#include "client/options.h"

enum { SCREEN_UNUSABLE = -1 };

// Runs until the person leaves, and returns the exit code; or SCREEN_UNUSABLE, having done
// nothing, if the terminal cannot show a full screen.
int screen_run(const Options *options);
